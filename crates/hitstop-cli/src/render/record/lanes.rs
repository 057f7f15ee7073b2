//! The frame bar of a scenario: what each actor's move does on each tick.

use std::collections::{HashMap, HashSet};

use hitstop::{ActorId, Event, Move, Window, World};
use hitstop_files::{Error, FileDimension, Scenario};

use crate::render::take::{Feature, Lane, Phase};

/// The first actors to play a move or to freeze get the lanes.
const MOST_LANES: usize = 6;

#[derive(Default)]
pub(super) struct Lanes {
    lanes: Vec<Lane>,
    /// The ticks that have been recorded.
    ticks: usize,
}

impl Lanes {
    /// Plays a tick, and records it.
    pub(super) fn step<D: FileDimension>(&mut self, scenario: &mut Scenario<D>) -> Result<(), Error> {
        let world = scenario.world();
        let frozen: HashSet<_> =
            world.actors().filter(|&actor| world.frozen_ticks(actor) > Some(0)).collect();
        let shown = |actor| Some((world.move_attack(actor)?, world.shown(actor)?.frame));
        let before: HashMap<_, _> = world.actors().filter_map(shown).collect();
        let mut features: HashMap<ActorId, Vec<Feature>> = HashMap::new();
        // Only during a step are the open windows those of its tick.
        let events = scenario.step_with(|scenario| {
            let open = |actor| scenario.world().open_windows(actor).flat_map(features_of).collect();
            features.extend(scenario.world().actors().map(|actor| (actor, open(actor))));
        })?;
        for event in events {
            if let Event::Cue(cue) = event {
                features.entry(cue.actor).or_default().push(Feature::Cue);
            }
        }

        let (world, index) = (scenario.world(), self.ticks);
        for (name, actor) in scenario.named_actors() {
            let lane = self.lanes.iter().position(|lane| lane.name == name);
            if lane.is_none() && self.lanes.len() == MOST_LANES {
                continue;
            }
            let played = played(world, actor);
            let is_frozen = frozen.contains(&actor) && (played.is_some() || world.life(actor) == Some(actor));
            let in_move = played.map(|(entry, frame)| Phase::of(frame, &runs(entry)));
            let Some(phase) = is_frozen.then_some(Phase::Frozen).or(in_move) else { continue };
            let lane = lane.unwrap_or_else(|| {
                self.lanes.push(Lane { name: name.to_owned(), ..Lane::default() });
                self.lanes.len() - 1
            });
            let lane = &mut self.lanes[lane];
            lane.phases.resize(index, None);
            lane.phases.push(Some(phase));
            lane.mark(index, features.remove(&actor).unwrap_or_default());
            let earlier = world.move_attack(actor).and_then(|attack| before.get(&attack).copied());
            let travels = played.is_some_and(|(entry, frame)| travels(entry, earlier.unwrap_or(0), frame));
            lane.mark(index, (travels && !is_frozen).then_some(Feature::Motion));
        }
        self.ticks += 1;
        Ok(())
    }

    pub(super) fn finish(mut self) -> Vec<Lane> {
        self.lanes.iter_mut().for_each(|lane| lane.phases.resize(self.ticks, None));
        self.lanes
    }
}

/// The move and the frame that the last tick played.
fn played<D: FileDimension>(world: &World<D>, actor: ActorId) -> Option<(&Move<D>, u32)> {
    let shown = world.shown(actor)?;
    Some((world.move_def(shown.id)?, shown.frame))
}

/// The first and last frames of its hitboxes, in order.
fn runs<D: FileDimension>(played: &Move<D>) -> Vec<[u32; 2]> {
    let mut runs = Vec::from_iter(played.hitboxes().iter().map(|hitbox| hitbox.frames().into_inner().into()));
    runs.sort_unstable();
    runs
}

/// Whether root motion carries an actor whose move goes from one frame to another. A slow move stays within a frame
/// for several ticks, on its way to the next.
fn travels<D: FileDimension>(played: &Move<D>, from: u32, to: u32) -> bool {
    played.motion_at(from) != played.motion_at(if from == to { to + 1 } else { to })
}

/// The rows on which a window is shown.
pub(super) fn features_of(window: &Window) -> Vec<Feature> {
    let cancels = window.get_cancel_any() || window.get_cancel_kinds() != 0 || !window.cancels().is_empty();
    let kinds = [
        (Feature::Invulnerable, window.get_invulnerable() || window.get_ignores() != 0),
        (Feature::Guard, window.get_guards() != 0),
        (Feature::Cancel, cancels),
    ];
    let found: Vec<_> = kinds.into_iter().filter_map(|(feature, has)| has.then_some(feature)).collect();
    if found.is_empty() { vec![Feature::Window] } else { found }
}
