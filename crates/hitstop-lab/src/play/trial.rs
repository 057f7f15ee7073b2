//! One playing of a bout: what landed, or why nothing did.

use hitstop::{ActorId, Dim2, Dim3, Event, MissReason, Why, World};
use hitstop_files::document::{EventKind, MoveEntry};
use hitstop_files::{Asset, Blow, Error, Happening, Number, Scenario};

use super::bout::{Bout, DUMMY, PLAYER};
use super::moment::vector_text;
use super::{Entry, Moment, Presence};
use crate::space::Space;

/// One frame of the player's move.
#[derive(Debug)]
pub(crate) struct Beat {
    /// The dummy, on the tick that first played the frame.
    pub(crate) dummy: Option<Presence>,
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

    pub(super) fn ticks(&self) -> u32 {
        self.beats.iter().map(|beat| beat.ticks).sum()
    }

    fn play<D: Space>(bout: &Bout) -> Result<Self, Error> {
        let mut scenario = Scenario::<D>::new(Asset::from_document(bout.whole.clone(), "the bout")?)?;
        let mut trial = Self::default();
        let (mut nearest, mut has_landed) = ((Why::NoHitbox, 1), false);
        while !scenario.is_finished() {
            let mut why = Why::NoHitbox;
            scenario.step_with(|scenario| {
                let sides = scenario.actor(PLAYER).zip(scenario.actor(DUMMY));
                why = sides.map_or(why, |(player, dummy)| why_missed(scenario.world(), player, dummy));
            })?;
            let (frame, is_last) = progress(&scenario, bout.playing.as_ref().map_or(1, |entry| entry.frames));
            if frame as usize > trial.beats.len() {
                let dummy = Moment::of(&scenario).actors.into_iter().find(|actor| actor.name == DUMMY);
                trial.beats.push(Beat { dummy, ticks: 0, events: Vec::new() });
            }
            let Some(beat) = trial.beats.last_mut() else { break };
            beat.ticks += 1;
            for record in scenario.records() {
                let entry = Entry::of(&record);
                has_landed |= entry.is_players_blow();
                trial.findings.push(finding(&record.event, &entry, frame, bout.playing.as_ref()));
                beat.events.push(entry);
            }
            if closeness(why) > closeness(nearest.0) {
                nearest = (why, frame);
            }
            if is_last {
                break;
            }
        }
        if !has_landed {
            trial.findings.insert(0, miss(nearest.0, nearest.1));
        }
        Ok(trial)
    }
}

/// The frame that the player showed on the last tick, and whether that ended its first pass through `frames`.
pub(super) fn progress<D: Space>(scenario: &Scenario<D>, frames: u32) -> (u32, bool) {
    let (world, player) = (scenario.world(), scenario.actor(PLAYER));
    let frame = player.and_then(|player| world.shown(player)).map_or(1, |shown| shown.frame);
    let is_frozen = player.and_then(|player| world.frozen_ticks(player)).is_some_and(|ticks| ticks > 0);
    (frame, frame >= frames && !is_frozen)
}

/// The name of the first of the player's hitboxes that landed on the last tick.
pub(super) fn winner<D: Space>(scenario: &Scenario<D>) -> Option<&str> {
    scenario.events().iter().find_map(|event| match event {
        Event::Hit(hit) | Event::Block(hit) if Some(hit.attacker) == scenario.actor(PLAYER) => {
            scenario.catalog().box_name(hit.hitbox_data)
        }
        _ => None,
    })
}

/// The better of what the player's move and its own hitboxes can say.
fn why_missed<D: Space>(world: &World<D>, player: ActorId, dummy: ActorId) -> Why {
    let attacks = [world.move_attack(player), world.own_attack(player)].into_iter().flatten();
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

fn finding(event: &Happening<'_>, entry: &Entry, frame: u32, playing: Option<&MoveEntry>) -> Finding {
    let landed = |verb: &str, blow: &Blow<'_>, stun: u32| {
        let on = blow.struck.map(|struck| format!(" on {struck}")).unwrap_or_default();
        let mut details = format!(
            "{}{on}, frame {frame}\nKnockback {}",
            blow.hitbox.unwrap_or("?"),
            vector_text(&blow.knockback)
        );
        if let Some(advantage) = playing.and_then(|entry| entry.frame_advantage(frame, blow.hitstop, stun)) {
            details +=
                &format!("\nFrame advantage {advantage:+}{}", if stun == 0 { ", with no stun" } else { "" });
        }
        (format!("{verb}: {} damage", blow.damage), details)
    };
    let (headline, details) = match event {
        Happening::Hit(blow) if blow.attacker == PLAYER => landed("Hit", blow, blow.hitstun),
        Happening::Block(blow) if blow.attacker == PLAYER => landed("Blocked", blow, blow.blockstun),
        _ => (entry.text.clone(), format!("Frame {frame}")),
    };
    Finding { kind: entry.kind, frame, headline, details }
}
