//! The travel that moves give to actors: root motion, and the movement of what is pinned to a bone.

use crate::define::{Definitions, FrameTime, Move};
use crate::geometry::{Dimension, Vector, bounded};
use crate::scene::{Rules, Scene};
use crate::state::{Flags, Playing, State};

/// Moves an actor with the bone that it is pinned to.
pub(super) fn follow_bone<D: Dimension>(
    (definitions, settings): Rules<'_, D>,
    state: &mut State<D>,
    slot: u32,
) {
    if let Some((parent, pin)) = state.pins.parent(slot).zip(state.bone_pins.get(slot)) {
        let bone_pose = Scene { definitions, settings, state }.posed_actor(parent).bone(pin.bone);
        state.follow_bone(slot, bone_pose);
    }
}

/// Lists the root motion of each actor that is not frozen, mirrored and turned with it.
pub(super) fn add_root_motion<D: Dimension>(definitions: &Definitions<D>, state: &mut State<D>) {
    let State { actors, playing, root_motion, .. } = state;
    for (slot, playing) in playing.iter().filter(|&(slot, _)| !actors.has(slot, Flags::FROZEN)) {
        let Some(now) = playing.now.filter(|now| !definitions[now.move_id].motion.is_empty()) else {
            continue;
        };
        let travel = untravelled(&definitions[now.move_id], playing, now.time);
        if travel != Vector::ZERO {
            root_motion.insert(slot, bounded(actors.local(slot).direction(travel)));
        }
    }
}

/// The root motion up to `now` that has not been travelled yet. Jumping back adds none.
fn untravelled<D: Dimension>(move_def: &Move<D>, playing: &Playing, now: FrameTime) -> D::Vec {
    let between =
        |from: FrameTime, to: FrameTime| move_def.motion.at(to.max(from)) - move_def.motion.at(from);
    if playing.laps == 0 {
        return between(playing.travelled, now);
    }
    let (start, end) =
        (FrameTime::at(move_def.lap_start()), FrameTime::at(move_def.frames.saturating_add(1)));
    between(playing.travelled, end) + between(start, end) * (playing.laps - 1) as f32 + between(start, now)
}
