//! Recording a running game.

use crate::memory;
use crate::status::HsStatus;
use crate::world::HsWorld;

/// Has the world keep its latest ticks, in a ring of about this many bytes: at most 48 MiB. With 0 it stops, and forgets
/// them. It changes no result, but steps then allocate.
#[unsafe(no_mangle)]
pub extern "C" fn hs_record(world: Option<&mut HsWorld>, bytes: u32) -> HsStatus {
    call!(world, |it| it.world.record(bytes as usize)?)
}

/// Copies out what has been recorded, as the bytes of a `.hitrec` file for the `hitstop` program and the lab.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_recording(
    world: Option<&HsWorld>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let written = it.catalog.recording(&it.world)?.to_bytes();
        unsafe { memory::write_plain(written.into_iter(), (bytes, capacity), count) }?;
    })
}
