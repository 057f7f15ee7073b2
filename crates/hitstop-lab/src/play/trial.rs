//! One playing of a bout: what landed, or why nothing did.

use glam::Vec3;
use hitstop::{ActorId, Dim2, Dim3, Event, MissReason, Why, World};
use hitstop_files::document::{EventKind, MoveEntry};
use hitstop_files::{Asset, Blow, Error, Happening, Number, Scenario};

use super::bout::{Bout, DUMMY, PLAYER};
use super::moment::vector_text;
use super::{Entry, Moment, Presence};
use crate::space::Space;

/// For how many ticks after the move the bout goes on, while something that was spawned is still there.
const FOLLOW_TICKS: u32 = 120;

/// One frame of the player's move.
#[derive(Debug)]
pub(crate) struct Beat {
    /// The dummy, on the tick that first played the frame.
    pub(crate) dummy: Option<Presence>,
    /// Where the player was then, and what cues had spawned.
    pub(crate) player_at: Vec3,
    pub(crate) spawned: Vec<Presence>,
    /// How many ticks it lasted, which hitstop makes more than 1.
    pub(crate) ticks: u32,
    events: Vec<Entry>,
}

/// A line of the report.
#[derive(Debug)]
pub(crate) struct Finding {
    pub(crate) kind: EventKind,
    pub(crate) frame: u32,
    pub(crate) headline: String,
    pub(crate) details: String,
}

#[derive(Debug, Default)]
pub(crate) struct Trial {
    beats: Vec<Beat>,
    /// All that were played, with those after the move.
    pub(super) ticks: u32,
    pub(crate) findings: Vec<Finding>,
}

impl Trial {
    pub(crate) fn run(bout: &Bout) -> Result<Self, Error> {
        if bout.whole.dimensions() == 2 { Self::play::<Dim2>(bout) } else { Self::play::<Dim3>(bout) }
    }

    pub(crate) fn beat(&self, frame: u32) -> Option<&Beat> {
        self.beats.get(frame as usize - 1).or(self.beats.last())
    }

    /// Each with its frame.
    pub(crate) fn events(&self) -> impl Iterator<Item = (u32, &Entry)> {
        (1..).zip(&self.beats).flat_map(|(frame, beat)| beat.events.iter().map(move |event| (frame, event)))
    }

    fn play<D: Space>(bout: &Bout) -> Result<Self, Error> {
        let mut scenario = Scenario::<D>::new(Asset::from_document(bout.whole.clone(), "the bout")?)?;
        let mut trial = Self::default();
        let (mut nearest, mut has_landed) = ((Why::NoHitbox, 1), false);
        let mut progress = Progress::new(bout.playing.as_ref().map_or(1, |entry| entry.frames));
        while !progress.is_over {
            let mut why = Why::NoHitbox;
            scenario.step_with(|scenario| {
                let sides = scenario.actor(PLAYER).zip(scenario.actor(DUMMY));
                why = sides.map_or(why, |(player, dummy)| why_missed(scenario.world(), player, dummy));
            })?;
            progress.follow(&scenario);
            let frame = progress.frame;
            if frame as usize > trial.beats.len() {
                trial.beats.push(Beat::of(&scenario));
            }
            let Some(beat) = trial.beats.last_mut() else { break };
            beat.ticks += u32::from(progress.ticks_late == 0);
            trial.ticks += 1;
            for record in scenario.records() {
                let entry = Entry::of(&record);
                has_landed |= entry.is_players_blow();
                trial.findings.push(finding(&record.event, &entry, &progress, bout.playing.as_ref()));
                beat.events.push(entry);
            }
            if closeness(why) > closeness(nearest.0) {
                nearest = (why, frame);
            }
        }
        // Blows come before cues and the like.
        trial.findings.sort_by_key(|finding| !finding.kind.is_counted());
        if !has_landed {
            trial.findings.insert(0, miss(nearest.0, nearest.1));
        }
        Ok(trial)
    }
}

impl Beat {
    fn of<D: Space>(scenario: &Scenario<D>) -> Self {
        let mut spawned = Moment::of(scenario).actors;
        let mut take =
            |name: &str| spawned.iter().position(|actor| actor.name == name).map(|at| spawned.remove(at));
        let (player_at, dummy) = (take(PLAYER).map_or(Vec3::ZERO, |player| player.at), take(DUMMY));
        Self { dummy, player_at, spawned, ticks: 0, events: Vec::new() }
    }
}

/// How far a bout has come: through the player's first pass over some frames, and then the flight of any shots.
pub(super) struct Progress {
    last_frame: u32,
    /// The frame that the last tick played. It stays at the last of the pass.
    pub(super) frame: u32,
    has_passed: bool,
    /// The ticks since the pass ended.
    ticks_late: u32,
    pub(super) is_over: bool,
}

impl Progress {
    pub(super) fn new(last_frame: u32) -> Self {
        Self { last_frame, frame: 1, has_passed: false, ticks_late: 0, is_over: false }
    }

    /// Takes in one tick.
    pub(super) fn follow<D: Space>(&mut self, scenario: &Scenario<D>) {
        let (world, player) = (scenario.world(), scenario.actor(PLAYER));
        if self.has_passed {
            self.ticks_late += 1;
        } else {
            self.frame = player.and_then(|player| world.shown(player)).map_or(1, |shown| shown.frame);
            let is_frozen =
                player.and_then(|player| world.frozen_ticks(player)).is_some_and(|ticks| ticks > 0);
            self.has_passed = self.frame >= self.last_frame && !is_frozen;
        }
        let has_shots = world.actor_count() > [PLAYER, DUMMY].len() && self.ticks_late < FOLLOW_TICKS;
        self.is_over = scenario.is_finished() || (self.has_passed && !has_shots);
    }
}

/// The name of the first hitbox of the player or its shots that landed on the last tick.
pub(super) fn winner<D: Space>(scenario: &Scenario<D>) -> Option<&str> {
    scenario.events().iter().find_map(|event| match event {
        Event::Hit(hit) | Event::Block(hit) if Some(hit.owner) == scenario.actor(PLAYER) => {
            scenario.catalog().box_name(hit.hitbox_data)
        }
        _ => None,
    })
}

/// The best of what the hitboxes of the player, its move and its shots can say.
fn why_missed<D: Space>(world: &World<D>, player: ActorId, dummy: ActorId) -> Why {
    let attackers = world.actors().filter(|&actor| actor == player || world.owner(actor) == Some(player));
    let attacks = attackers.flat_map(|actor| [world.move_attack(actor), world.own_attack(actor)]).flatten();
    let answers = attacks.filter_map(|attack| world.why_missed(attack, dummy).ok());
    answers.fold(Why::NoHitbox, |best, why| if closeness(why) > closeness(best) { why } else { best })
}

/// Orders answers by how near they came to a hit.
fn closeness(why: Why) -> (u8, f32) {
    match why {
        Why::NoTarget => (1, 0.),
        Why::Short { gap, .. } => (2, -gap),
        Why::Passes { .. } => (3, 0.),
        Why::Connects => (4, 0.),
        _ => (0, 0.),
    }
}

fn miss(why: Why, frame: u32) -> Finding {
    let (headline, details) = match why {
        Why::NoHitbox => ("No hitbox".to_owned(), "Draw one on the canvas.".to_owned()),
        Why::Short { gap, .. } => {
            let gap = Number::from(if gap < 1. { gap } else { (gap * 100.).round() / 100. });
            (format!("Miss: {gap} short"), format!("It comes nearest on frame {frame}."))
        }
        Why::Passes { reason, .. } => {
            (format!("Miss: {reason}"), format!("On frame {frame} it touches, but {}.", explain(reason)))
        }
        Why::Connects => {
            ("Miss: ended".to_owned(), format!("On frame {frame} its group ends before it gets there."))
        }
        other => ("Miss".to_owned(), format!("On frame {frame} {other}.")),
    };
    Finding { kind: EventKind::Miss, frame, headline, details }
}

fn explain(reason: MissReason) -> &'static str {
    match reason {
        MissReason::Layer => "none of the dummy's `layers` is in its `mask`",
        MissReason::Ignored => "the dummy `ignores` one of its `tags`",
        MissReason::Wall => "a wall is in the way",
        MissReason::Dead => "the dummy has no health",
        MissReason::Ended | MissReason::Disarmed => "it has already been stopped",
        _ => "it passes through",
    }
}

fn finding(
    event: &Happening<'_>,
    entry: &Entry,
    progress: &Progress,
    playing: Option<&MoveEntry>,
) -> Finding {
    let frame = progress.frame;
    let when = match progress.ticks_late {
        0 => format!("frame {frame}"),
        late => format!("frame {frame} + {late}"),
    };
    let landed = |verb: &str, blow: &Blow<'_>, stun: u32| {
        let on = blow.struck.map(|struck| format!(" on {struck}")).unwrap_or_default();
        let mut details =
            format!("{}{on}, {when}\nKnockback {}", blow.hitbox.unwrap_or("?"), vector_text(&blow.knockback));
        // The hitstop of a shot is not the player's, and a late blow is not this move's.
        let playing = playing.filter(|_| blow.attacker == PLAYER && progress.ticks_late == 0);
        if let Some(advantage) = playing.and_then(|entry| entry.frame_advantage(frame, blow.hitstop, stun)) {
            details +=
                &format!("\nFrame advantage {advantage:+}{}", if stun == 0 { ", with no stun" } else { "" });
        }
        (format!("{verb}: {} damage", blow.damage), details)
    };
    let (headline, details) = match event {
        Happening::Hit(blow) if blow.owner == PLAYER => landed("Hit", blow, blow.hitstun),
        Happening::Block(blow) if blow.owner == PLAYER => landed("Blocked", blow, blow.blockstun),
        _ => (entry.text.clone(), format!("On {when}")),
    };
    Finding { kind: entry.kind, frame, headline, details }
}
