//! Hit reactions: each blow finds an entry in its life's `reactions`, and the life responds to the best.
//!
//! All are chosen before any takes effect, so that two lives that hit each other both react.

use alloc::vec::Vec;

use crate::apply::{BestBlows, Outcome, Results, Verdict};
use crate::define::{Reaction, ReactsTo, Stun};
use crate::detect::Detected;
use crate::geometry::{Dimension, Vector};
use crate::ids::ActorId;
use crate::scene::Scene;
use crate::state::{Chain, CornerPush, Orientation, State, Stunned};

/// The reactions of one step.
#[derive(Clone, Debug, Default)]
pub(super) struct Reactions {
    best: BestBlows,
    /// The slot of a life, the index of the outcome that it reacts to, and how.
    chosen: Vec<(u32, usize, Reaction)>,
    /// The lives that must turn round, to face what struck them.
    turning: Vec<ActorId>,
}

impl Reactions {
    /// Chooses, while velocities and windows are still those that the blows were judged by.
    pub(super) fn choose<D: Dimension>(&mut self, scene: &Scene<'_, D>, results: &Results<D>) {
        let outcomes = &results.outcomes;
        self.best.clear();
        for (at, outcome) in outcomes.iter().enumerate() {
            if let Some(life) = outcome.struck_life(scene.state)
                && find(scene, results, outcome, life).is_some()
            {
                self.best.offer(life, (outcomes, at), scene.settings.tolerance);
            }
        }
        let chosen = self
            .best
            .iter()
            .filter_map(|(life, at)| Some((life, at, *find(scene, results, &outcomes[at], life)?)));
        self.chosen.extend(chosen);
    }

    /// Has each life react as was chosen, unless it is held.
    pub(super) fn apply<D: Dimension>(
        &mut self,
        (outcomes, detected): (&[Outcome<D>], &Detected<D>),
        tolerance: f32,
        state: &mut State<D>,
    ) {
        for (life, at, reaction) in self.chosen.drain(..) {
            if state.holds.is_held(life) {
                continue;
            }
            react(life, &outcomes[at], &reaction, state);
            if let Some(geometry) = outcomes[at].geometry(detected).filter(|_| reaction.face) {
                let transform = state.transform(life);
                let toward_source =
                    geometry.approach.source + (geometry.tick_time.origin() - transform.position);
                if transform.local_direction(toward_source)[0] < -tolerance {
                    self.turning.push(state.actors.id(life));
                }
            }
        }
    }

    /// Turns lives round once the tick has ended, as the game's own change of facing would.
    pub(super) fn turn<D: Dimension>(&mut self, state: &mut State<D>) {
        for actor in self.turning.drain(..) {
            if let Ok(slot) = state.actors.slot(actor) {
                let orientation = state.actors.orientation[slot as usize];
                state.actors.turn(slot, Orientation { mirrored: !orientation.mirrored, ..orientation });
            }
        }
    }
}

/// The first of a life's reactions whose conditions hold for a blow, unless that one says to ignore it.
fn find<'a, D: Dimension>(
    scene: &Scene<'a, D>,
    results: &Results<D>,
    outcome: &Outcome<D>,
    life: u32,
) -> Option<&'a Reaction> {
    let state = scene.state;
    let blow = if outcome.verdict() == Verdict::Hit { ReactsTo::Hit } else { ReactsTo::Block };
    let is_open = |data| {
        state
            .pins
            .sharing_life(life)
            .flat_map(|slot| scene.open_windows(slot))
            .any(|window| window.data == data)
    };
    let holds = |reaction: &&Reaction| {
        reaction.on == blow
            && reaction.tags.is_none_or(|tags| tags & outcome.hit().tags != 0)
            && reaction.dead.is_none_or(|dead| dead == state.lives.is_dead(life))
            && reaction.air.is_none_or(|air| air == scene.is_in_air(life, || false))
            && reaction
                .emptied
                .is_none_or(|meter| results.meters.emptied.binary_search(&(life, meter)).is_ok())
            && reaction.window.is_none_or(is_open)
    };
    let reactions = &scene.definitions[state.actors.definition[life as usize]].reactions;
    reactions.iter().find(holds).filter(|reaction| !reaction.ignore)
}

fn react<D: Dimension>(life: u32, outcome: &Outcome<D>, reaction: &Reaction, state: &mut State<D>) {
    let hit = outcome.hit();
    let is_hitstun = outcome.verdict() == Verdict::Hit || reaction.emptied.is_some();
    if is_hitstun || reaction.play.is_some() {
        state.interrupt_life(life);
    }
    if let Some(move_id) = reaction.play {
        state.interrupt(life, (move_id, Chain::Reaction));
    }
    let attacker = Some(outcome.attacker_life).filter(|&attacker| attacker == hit.owner);
    let corner_push = reaction.corner_push.map(|factor| CornerPush { factor, attacker });
    let length = reaction.stun.unwrap_or(Stun::Ticks(outcome.stun()));
    state.stun(life, Stunned { corner_push, ..Stunned::new(length, is_hitstun) });
    state.set_world_velocity(life, D::Vec::from_slice(hit.knockback.as_ref()) * reaction.knockback);
}
