//! What every ROM here links: float routines that are faster than the compiler's, and a panic handler.

#![no_std]

core::arch::global_asm!(include_str!("float.s"), options(raw));

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    agb::println!("{info}");
    loop {
        agb::halt();
    }
}
