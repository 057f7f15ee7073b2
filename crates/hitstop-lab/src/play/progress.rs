//! How far a bout has come: through the player's first pass over its move, and then the aftermath.

use hitstop::MoveId;
use hitstop_files::Scenario;

use super::bout::{DUMMY, GROUND, PLAYER};
use crate::space::Space;

/// For how many ticks after the move a shot or a dead dummy is followed. Either may never stop.
const FLIGHT_TICKS: u32 = 120;
/// The same for a stun, a hold or a follow-up.
const AFTERMATH_TICKS: u32 = 600;

pub(super) struct Progress {
    last_frame: u32,
    /// The move that the first tick played, once there has been one.
    opening: Option<Option<MoveId>>,
    /// The frame that the last tick played. It stays at the last of the pass.
    pub(super) frame: u32,
    has_passed: bool,
    /// Whether a try of the player's has been waiting in the buffer.
    has_tried: bool,
    /// The ticks since the pass ended.
    pub(super) ticks_late: u32,
    pub(super) is_over: bool,
}

impl Progress {
    pub(super) fn new(last_frame: u32) -> Self {
        let (opening, has_passed, has_tried, ticks_late, is_over) = Default::default();
        Self { last_frame, opening, frame: 1, has_passed, has_tried, ticks_late, is_over }
    }

    /// Takes in one tick.
    pub(super) fn follow<D: Space>(&mut self, scenario: &Scenario<D>) {
        let (world, Some((player, dummy))) =
            (scenario.world(), scenario.actor(PLAYER).zip(scenario.actor(DUMMY)))
        else {
            return self.is_over = true;
        };
        let (id, frame) = world.shown(player).map_or((None, 1), |shown| (Some(shown.id), shown.frame));
        // A grab, a reaction or a cancel can cut the move short.
        let is_cut = *self.opening.get_or_insert(id) != id || frame < self.frame;
        if self.has_passed || is_cut {
            (self.has_passed, self.ticks_late) = (true, self.ticks_late + 1);
        } else {
            self.frame = frame;
            self.has_passed = frame >= self.last_frame && world.frozen_ticks(player) == Some(0);
        }

        let is_waiting = world.buffered(player).is_some();
        self.has_tried |= is_waiting;
        let is_acting = is_waiting || ((self.has_tried || is_cut) && world.playing(player).is_some());
        let has_shots = world.actor_count()
            > [PLAYER, DUMMY, GROUND].map(|name| scenario.actor(name)).iter().flatten().count();
        let most_ticks = match world.is_stunned(dummy) {
            true if !world.is_dead(dummy) => AFTERMATH_TICKS,
            _ if is_acting && !world.is_dead(player) => AFTERMATH_TICKS,
            is_stunned if is_stunned || has_shots => FLIGHT_TICKS,
            _ => 0,
        };
        self.is_over = scenario.is_finished() || (self.has_passed && self.ticks_late >= most_ticks);
    }
}
