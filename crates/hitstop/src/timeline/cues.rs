//! Cues (animation events): fires those whose frames a move has reached since the last step.

use alloc::vec::Vec;

use crate::define::{Cue, CueSpawn, Facing, FrameTime, Spawn};
use crate::events::{CueFired, Event, Spawning};
use crate::geometry::{Dimension, Vector, bounded, snapped};
use crate::ids::{AttackId, HitId, pack};
use crate::limits::MAX_SPAWNED;
use crate::scene::{PosedActor, Rules, Scene};
use crate::state::{HistoryBudget, PlayedFrame, Playing, State};
use crate::storage::mix;

/// What firing cues reads and changes.
pub(super) struct Cues<'a, D: Dimension> {
    pub(super) rules: Rules<'a, D>,
    pub(super) state: &'a mut State<D>,
    pub(super) budget: &'a mut HistoryBudget,
    pub(super) events: &'a mut Vec<Event<D>>,
    /// A cue has found no room for its actor.
    pub(super) overflowed: bool,
}

impl<D: Dimension> Cues<'_, D> {
    /// Fires the cues of one actor's move that are due, lap by lap.
    pub(super) fn fire_due(&mut self, slot: u32) {
        let Some(&Playing { now: Some(now), attack, laps, cued, .. }) = self.state.playing.get(slot) else {
            return;
        };
        let move_def = &self.rules.0[now.move_id];
        for lap in 0..=laps {
            let fired = if lap == 0 { cued } else { move_def.lap_start() - 1 };
            let reached = if lap == laps { now.time.frame } else { move_def.frames };
            let due = move_def
                .cues
                .iter()
                .enumerate()
                .skip(move_def.cues.partition_point(|cue| cue.frame <= fired));
            for (index, cue) in due.take_while(|(_, cue)| cue.frame <= reached) {
                let words =
                    [self.state.tick, AttackId { slot, serial: attack }.to_bits(), pack(index as u32, lap)];
                let played = PlayedFrame { time: FrameTime::at(cue.frame), ..now };
                self.fire(slot, played, cue, HitId(words.into_iter().fold(0, mix)));
            }
        }
    }

    fn fire(&mut self, slot: u32, played: PlayedFrame, cue: &Cue<D>, id: HitId) {
        let actors = &self.state.actors;
        self.events.push(Event::Cue(CueFired {
            id,
            actor: actors.id(slot),
            actor_data: actors.data(slot),
            cue_data: cue.data,
            props: cue.props,
            played: self.scene().move_frame(played),
        }));
        if let Some(velocity) = cue.velocity {
            let actors = &mut self.state.actors;
            actors.set_velocity(slot, snapped(bounded(actors.local(slot).direction(velocity))));
        }
        if let Some(velocity) = cue.release {
            self.state.release(slot, velocity);
        }
        if let Some(spawn) = &cue.spawn {
            self.spawn(slot, played.time, spawn);
        }
    }

    fn spawn(&mut self, slot: u32, time: FrameTime, cued: &CueSpawn<D>) {
        let (definitions, actors) = (self.rules.0, &self.state.actors);
        let definition = &definitions[cued.actor];
        if actors.len() >= MAX_SPAWNED as usize
            || self.budget.reserve(self.rules, actors, definition.records(), 0).is_err()
        {
            self.overflowed = true;
            return;
        }
        let (owner, owner_data, posed) = (actors.id(slot), actors.data(slot), self.scene().posed_actor(slot));
        let posed @ PosedActor { transform, .. } =
            PosedActor { bone_source: posed.bone_source.at(time), ..posed };
        let position = bounded(posed.place(cued.bone, Vector::ZERO).point(cued.at.unwrap_or_default()));
        let spawn = Spawn {
            velocity: cued.velocity.map(|velocity| bounded(transform.direction(velocity))),
            facing: Facing::of(transform.mirrored),
            rotation: transform.rotation,
            owner: Some(owner),
            ..Spawn::at(position.to_array::<D::Point>())
        };

        let actor = self.state.spawn(cued.actor, definition, &spawn);
        if let Some(move_id) = cued.play {
            self.state.start_move(actor.slot, move_id);
        }
        if let Some(playing) = self.state.playing.get_mut(actor.slot) {
            playing.cues_wait = playing.now.is_some_and(|now| !definitions[now.move_id].cues.is_empty());
        }
        self.events.push(Event::Spawned(Spawning { actor, definition: cued.actor, owner, owner_data }));
    }

    fn scene(&self) -> Scene<'_, D> {
        Scene { definitions: self.rules.0, settings: self.rules.1, state: self.state }
    }
}
