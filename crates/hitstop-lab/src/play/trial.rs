//! One playing of a bout: what landed, or why nothing did.

use hitstop::{ActorId, Dim2, Dim3, Event, MissReason, Why, World};
use hitstop_files::document::{EventKind, MoveEntry};
use hitstop_files::{Asset, Blow, Error, Happening, Number, Scenario};

use super::bout::{Bout, DUMMY, GROUND, PLAYER};
use super::moment::vector_text;
use super::progress::Progress;
use super::{Entry, Moment, Presence};
use crate::space::{Space, tidy};

/// One frame of the player's move, or one tick of the aftermath.
#[derive(Debug)]
pub(crate) struct Beat {
    /// The two, and what cues had spawned, on the tick that first played the frame.
    pub(crate) player: Option<Presence>,
    pub(crate) dummy: Option<Presence>,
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
    /// The ticks after the move, or 0.
    pub(crate) late: u32,
    pub(crate) headline: String,
    pub(crate) details: String,
}

#[derive(Debug, Default)]
pub(crate) struct Trial {
    /// One for each frame that was played, and then one for each tick of the aftermath.
    beats: Vec<Beat>,
    /// The last frame that was played.
    pub(crate) frames: u32,
    /// All that were played, with those after the move.
    pub(super) ticks: u32,
    pub(crate) findings: Vec<Finding>,
    /// The player, or one of its shots, struck something.
    pub(super) has_landed: bool,
}

impl Trial {
    pub(crate) fn run(bout: &Bout) -> Result<Self, Error> {
        if bout.whole.dimensions() == 2 { Self::play::<Dim2>(bout) } else { Self::play::<Dim3>(bout) }
    }

    /// The ticks that were played after the move.
    pub(crate) fn aftermath(&self) -> u32 {
        self.beats.len() as u32 - self.frames
    }

    /// A frame that the move never reached is shown as the last that it did.
    pub(crate) fn beat(&self, frame: u32, late: u32) -> Option<&Beat> {
        self.beats.get((frame.min(self.frames) + late).checked_sub(1)? as usize)
    }

    /// Each with its frame, plus the ticks by which it is late.
    pub(crate) fn events(&self) -> impl Iterator<Item = (u32, &Entry)> {
        (1..).zip(&self.beats).flat_map(|(frame, beat)| beat.events.iter().map(move |event| (frame, event)))
    }

    fn play<D: Space>(bout: &Bout) -> Result<Self, Error> {
        let mut scenario = Scenario::<D>::new(Asset::from_document(bout.whole.clone(), "the bout")?)?;
        let mut trial = Self::default();
        let mut nearest = (Why::NoHitbox, 1);
        let mut progress = Progress::new(bout.playing.as_ref().map_or(1, |entry| entry.frames));
        let mut combo_damage = 0.;
        while !progress.is_over {
            let mut why = Why::NoHitbox;
            if scenario.actor(DUMMY).and_then(|dummy| scenario.world().combo(dummy)) == Some(0) {
                combo_damage = 0.;
            }
            scenario.step_with(|scenario| {
                let sides = scenario.actor(PLAYER).zip(scenario.actor(DUMMY));
                why = sides.map_or(why, |(player, dummy)| why_missed(scenario.world(), player, dummy));
            })?;
            progress.follow(&scenario);
            let frame = progress.frame;
            trial.frames = frame;
            if (frame + progress.ticks_late) as usize > trial.beats.len() {
                trial.beats.push(Beat::of(&scenario));
            }
            let Some(beat) = trial.beats.last_mut() else { break };
            beat.ticks += 1;
            trial.ticks += 1;
            let hits = scenario.events().iter().filter_map(|event| match event {
                Event::Hit(hit) if Some(hit.life) == scenario.actor(DUMMY) => Some(hit.damage),
                _ => None,
            });
            combo_damage += hits.sum::<f32>();
            let effect = Effect { stun: Stun::of(&scenario, bout), combo_damage };
            // A mover lands as soon as it is put on the ground.
            for record in
                scenario.records().filter(|record| record.tick > 1 || record.kind() != EventKind::Landed)
            {
                let entry = Entry::of(&record);
                trial.has_landed |= entry.is_players_blow();
                trial.findings.push(finding(&record.event, &entry, &progress, bout.playing.as_ref(), effect));
                beat.events.push(entry);
            }
            if closeness(why) > closeness(nearest.0) {
                nearest = (why, frame);
            }
        }
        // Blows come before cues and the like.
        trial.findings.sort_by_key(|finding| !finding.kind.is_counted());
        if !trial.has_landed {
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
        let [player, dummy, _] = [PLAYER, DUMMY, GROUND].map(&mut take);
        Self { player, dummy, spawned, ticks: 0, events: Vec::new() }
    }
}

/// What the blows of one tick have done to the dummy.
#[derive(Clone, Copy)]
struct Effect {
    stun: Stun,
    /// Of all the hits since it was last out of hitstun.
    combo_damage: f32,
}

#[derive(Clone, Copy)]
enum Stun {
    /// It has no reactions, so a game would apply the blow's own stun.
    AsReported,
    Ticks(u32),
    /// It lasts until a landing, or the end of a move or of a hold.
    Open,
}

impl Stun {
    fn of<D: Space>(scenario: &Scenario<D>, bout: &Bout) -> Self {
        let (world, Some(dummy)) = (scenario.world(), scenario.actor(DUMMY)) else { return Self::Open };
        match world.stunned_ticks(dummy) {
            None => Self::Open,
            Some(_) if bout.whole.actors[1].reactions.is_empty() => Self::AsReported,
            Some(ticks) => Self::Ticks(ticks),
        }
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
    Finding { kind: EventKind::Miss, frame, late: 0, headline, details }
}

fn explain(reason: MissReason) -> &'static str {
    match reason {
        MissReason::Layer => "none of the dummy's `layers` is in its `mask`",
        MissReason::Ignored => "the dummy `ignores` one of its `tags`",
        MissReason::Wall => "a wall is in the way",
        MissReason::Stunned => "a grab needs `stunned` to catch a dummy that is stunned",
        MissReason::Meter => "it would drain a meter with `gate` below its `min`",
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
    effect: Effect,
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
        let stun = match effect.stun {
            Stun::AsReported => Some(stun),
            Stun::Ticks(ticks) => Some(ticks),
            Stun::Open => None,
        };
        let advantage = |(entry, stun): (&MoveEntry, u32)| entry.frame_advantage(frame, blow.hitstop, stun);
        if let Some(advantage) = playing.zip(stun).and_then(advantage) {
            let remark = if stun == Some(0) { ", with no stun" } else { "" };
            details += &format!("\nFrame advantage {advantage:+}{remark}");
        }
        if let Some(hits @ 2..) = blow.combo {
            details += &format!("\nCombo: {hits} hits, {} damage", tidy(effect.combo_damage));
        }
        (format!("{verb}: {} damage", blow.damage), details)
    };
    let (headline, details) = match event {
        Happening::Hit(blow) if blow.owner == PLAYER => landed("Hit", blow, blow.hitstun),
        Happening::Block(blow) if blow.owner == PLAYER => landed("Blocked", blow, blow.blockstun),
        _ => (entry.text.clone(), format!("On {when}")),
    };
    Finding { kind: entry.kind, frame, late: progress.ticks_late, headline, details }
}
