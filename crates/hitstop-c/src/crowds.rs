//! Placing many actors by one call.

use hitstop::{ActorId, Error};

use crate::ids::HsActorId;
use crate::memory;
use crate::space::Space;
use crate::status::{Failure, HsStatus};
use crate::vectors::{HsRotation, HsVec};
use crate::world::HsWorld;

/// Calls `set` with each actor and its value. An error says which of them was refused.
unsafe fn set_each<T>(
    (actors, count): (*const HsActorId, usize),
    (values, name): (*const T, &str),
    set: impl FnOnce(&[HsActorId], &[T]) -> Result<(), Error>,
) -> Result<(), Failure> {
    let actors = unsafe { memory::slice(actors, count, "actors") }?;
    set(actors, unsafe { memory::slice(values, count, name) }?).map_err(|error| {
        let Failure(status, message) = error.into();
        let stale = actors.iter().position(|&it| error == Error::StaleActor(ActorId::from_bits(it)));
        let place = stale.map(|index| format!("`actors[{index}]`: ")).unwrap_or_default();
        Failure(status, place + &message)
    })
}

fn pairs<T: Copy, V>(
    actors: &[HsActorId],
    values: &[T],
    convert: impl Fn(T) -> V + Clone,
) -> impl Iterator<Item = (ActorId, V)> + Clone {
    actors.iter().zip(values).map(move |(&actor, &value)| (ActorId::from_bits(actor), convert(value)))
}

/// `hs_set_position` for each of `count` actors. If any is refused, none is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_set_positions(
    world: Option<&mut HsWorld>,
    actors: *const HsActorId,
    positions: *const HsVec,
    count: usize,
) -> HsStatus {
    call!(world, |it| {
        let set = |actors: &_, values: &_| it.world.set_positions(pairs(actors, values, D::point));
        unsafe { set_each((actors, count), (positions, "positions"), set) }?
    })
}

/// `hs_set_velocity` for each of `count` actors. If any is refused, none is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_set_velocities(
    world: Option<&mut HsWorld>,
    actors: *const HsActorId,
    velocities: *const HsVec,
    count: usize,
) -> HsStatus {
    call!(world, |it| {
        let set = |actors: &_, values: &_| it.world.set_velocities(pairs(actors, values, D::point));
        unsafe { set_each((actors, count), (velocities, "velocities"), set) }?
    })
}

/// `hs_set_rotation` for each of `count` actors. If any is refused, none is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_set_rotations(
    world: Option<&mut HsWorld>,
    actors: *const HsActorId,
    rotations: *const HsRotation,
    count: usize,
) -> HsStatus {
    call!(world, |it| {
        let set = |actors: &_, values: &_| it.world.set_rotations(pairs(actors, values, D::rotation));
        unsafe { set_each((actors, count), (rotations, "rotations"), set) }?
    })
}
