//! Logs the digests of float arithmetic, to be compared with a desktop's.

#![no_std]
#![no_main]

use rom as _;

#[agb::entry]
fn main(_gba: agb::Gba) -> ! {
    for (name, digest) in game::arithmetic::digests() {
        agb::println!("{name} {digest:08x}");
    }
    loop {
        agb::halt();
    }
}
