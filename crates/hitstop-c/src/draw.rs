//! Shapes to draw.

use crate::enumerations::{HsRole, ROLES};
use crate::ids::HsActorId;
use crate::memory::{self, versioned};
use crate::shapes::{self, HsShape};
use crate::space::Space;
use crate::status::{HsStatus, given, guard};
use crate::vectors::HsVec;
use crate::world::HsWorld;

/// A box or a piece of the level, in world space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsPlacedBox {
    pub struct_size: u32,
    pub role: HsRole,
    pub shape: HsShape,
    /// False for a hitbox that can strike nothing more.
    pub live: bool,
    /// A piece of the level that stops only movers that come from above.
    pub one_way: bool,
    /// A piece of the level has none.
    pub actor: HsActorId,
    /// The game's own number for the box.
    pub data: u64,
}

versioned!(HsPlacedBox);

/// Copies out every box of every actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_boxes(
    world: Option<&HsWorld>,
    boxes: *mut HsPlacedBox,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let placed = it.world.boxes().map(|placed| HsPlacedBox {
            role: ROLES.number(placed.role),
            actor: placed.actor.to_bits(),
            data: placed.data,
            shape: D::describe_shape(&placed.shape),
            live: placed.live,
            ..HsPlacedBox::default()
        });
        unsafe { memory::write_array(placed, (boxes, size, capacity), count) }?;
    })
}

/// Copies out the terrain and the tiles. Hazards have the role of hitboxes, and each triangle of a mesh is a flat hull.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_level_shapes(
    world: Option<&HsWorld>,
    boxes: *mut HsPlacedBox,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let placed = it.world.level_shapes().map(|piece| HsPlacedBox {
            role: ROLES.number(piece.role),
            shape: D::describe_shape(&piece.shape),
            live: true,
            one_way: piece.one_way,
            ..HsPlacedBox::default()
        });
        unsafe { memory::write_array(placed, (boxes, size, capacity), count) }?;
    })
}

/// Copies out the points of a 2D shape's outline, with about `segments` to a full circle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_outline(
    shape: Option<&HsShape>,
    segments: u16,
    points: *mut HsVec,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    guard(|| {
        let outline = shapes::flat(given(shape, "shape")?)?.outline(segments);
        unsafe { memory::write_plain(outline.map(HsVec::of), (points, capacity), count) }
    })
}

/// Copies out the lines of a 3D shape's wireframe, as two points each, with about `segments` to a full circle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_wireframe(
    shape: Option<&HsShape>,
    segments: u16,
    points: *mut HsVec,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    guard(|| {
        let mut ends = Vec::new();
        shapes::solid(given(shape, "shape")?)?.wireframe(segments, |a, b| ends.extend([a, b].map(HsVec::of)));
        unsafe { memory::write_plain(ends.into_iter(), (points, capacity), count) }
    })
}
