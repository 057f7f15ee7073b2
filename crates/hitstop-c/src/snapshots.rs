//! Saving, restoring and checksums.

use std::ffi::c_char;

use hitstop::{Dim2, Dim3, Snapshot, Snapshot2, Snapshot3};

use crate::memory;
use crate::space::Space;
use crate::status::{HsStatus, given, guard};
use crate::world::{HAS_3D, HsWorld};

/// All of a world's state at one time. Keep it and save into it again, and that will not allocate.
#[derive(Debug, Default)]
pub struct HsSnapshot {
    /// Whichever was not saved last holds nothing.
    two: Snapshot2,
    three: Snapshot3,
    is_3d: bool,
}

/// A dimension's half of a snapshot.
trait Half: Space {
    fn of(snapshot: &HsSnapshot) -> &Snapshot<Self>;
    fn emptying_the_other(snapshot: &mut HsSnapshot) -> &mut Snapshot<Self>;
}

impl Half for Dim2 {
    fn of(snapshot: &HsSnapshot) -> &Snapshot2 {
        &snapshot.two
    }

    fn emptying_the_other(snapshot: &mut HsSnapshot) -> &mut Snapshot2 {
        if snapshot.is_3d {
            *snapshot = HsSnapshot::default();
        }
        &mut snapshot.two
    }
}

impl Half for Dim3 {
    fn of(snapshot: &HsSnapshot) -> &Snapshot3 {
        &snapshot.three
    }

    fn emptying_the_other(snapshot: &mut HsSnapshot) -> &mut Snapshot3 {
        if !snapshot.is_3d {
            *snapshot = HsSnapshot { is_3d: true, ..HsSnapshot::default() };
        }
        &mut snapshot.three
    }
}

/// Makes a snapshot that holds nothing yet.
#[unsafe(no_mangle)]
pub extern "C" fn hs_snapshot_new(snapshot: Option<&mut *mut HsSnapshot>) -> HsStatus {
    guard(|| given(snapshot, "snapshot").map(|snapshot| *snapshot = Box::into_raw(Box::default())))
}

/// Frees a snapshot. It may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_snapshot_free(snapshot: *mut HsSnapshot) {
    if !snapshot.is_null() {
        drop(unsafe { Box::from_raw(snapshot) });
    }
}

/// Copies all of a world's state into a snapshot.
#[unsafe(no_mangle)]
pub extern "C" fn hs_save(world: Option<&HsWorld>, snapshot: Option<&mut HsSnapshot>) -> HsStatus {
    call!(world, |it| it.world.save(D::emptying_the_other(given(snapshot, "snapshot")?))?)
}

/// Puts the world back as it was saved. The snapshot may be of another with the same definitions.
#[unsafe(no_mangle)]
pub extern "C" fn hs_restore(world: Option<&mut HsWorld>, snapshot: Option<&HsSnapshot>) -> HsStatus {
    call!(world, |it| it.world.restore(D::of(given(snapshot, "snapshot")?))?)
}

/// Copies out a snapshot as bytes, which every platform and every later release can read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_snapshot_to_bytes(
    snapshot: Option<&HsSnapshot>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    guard(|| {
        let snapshot = given(snapshot, "snapshot")?;
        let written =
            if HAS_3D && snapshot.is_3d { snapshot.three.to_bytes() } else { snapshot.two.to_bytes() };
        unsafe { memory::write_plain(written.into_iter(), (bytes, capacity), count) }
    })
}

/// Puts the world as it was when these bytes were saved. Any bytes are safe to give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_restore_bytes(
    world: Option<&mut HsWorld>,
    bytes: *const u8,
    count: usize,
) -> HsStatus {
    call!(world, |it| it
        .world
        .restore(&Snapshot::from_bytes(unsafe { memory::slice(bytes, count, "bytes") }?)?)?)
}

/// Says in which actor and field the world first differs from a snapshot. The text is empty if in none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_diff(
    world: Option<&HsWorld>,
    snapshot: Option<&HsSnapshot>,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let mut now = Snapshot::new();
        it.world.save(&mut now)?;
        let text = now.diff(D::of(given(snapshot, "snapshot")?)).map(|difference| difference.to_string());
        unsafe { memory::write_whole_text(&text.unwrap_or_default(), buffer, capacity, count) }?;
    })
}

/// A hash of all state, for peers to compare between steps.
#[unsafe(no_mangle)]
pub extern "C" fn hs_checksum(world: Option<&HsWorld>, checksum: Option<&mut u64>) -> HsStatus {
    call!(world, |it| *given(checksum, "checksum")? = it.world.checksum())
}

/// A hash of the settings and definitions, for peers to compare once.
#[unsafe(no_mangle)]
pub extern "C" fn hs_definitions_hash(world: Option<&HsWorld>, hash: Option<&mut u64>) -> HsStatus {
    call!(world, |it| *given(hash, "hash")? = it.world.definitions_hash())
}
