//! The character as an actor: its body, its meters, and the moves and reactions that the engine's common states give it.

use super::meters::{self, FALLS};
use super::moves::{Builder, CROUCHING, named_window};
use crate::Error;
use crate::document::{
    ActorEntry, BoxEntry, MoveEntry, MoverEntry, ReactionEntry, ReactsTo, ShapeEntry, StunEntry,
    TerrainEntry, WindowEntry,
};

/// A window in which any further hit keeps the victim falling.
pub(super) const FALLING: &str = "falling";
/// The move that follows a fall.
pub(super) const LYING: &str = "lying";

/// Standing, turning, crouching, walking, jumping, running and guarding: the actions in which a player has control.
const NEUTRAL_ACTIONS: [i32; 21] =
    [0, 5, 6, 10, 11, 12, 20, 21, 41, 42, 43, 100, 120, 121, 122, 130, 131, 132, 140, 141, 142];
const CROUCHING_ACTIONS: [i32; 6] = [6, 10, 11, 121, 131, 141];
/// The tag that is guarded against, the action of the guard, and the action and move of a block.
const GUARDS: [(&str, i32, i32, &str); 3] = [
    ("air", 132, 152, "block-air"),
    ("low", 131, 151, "block-crouching"),
    ("high", 130, 150, "block-standing"),
];

/// The default `air.hittime`.
const AIR_HITSTUN: u32 = 20;
/// The default `cornerpush.veloff` is this many times the victim's speed.
const CORNER_PUSH: f32 = 1.3;

/// Every stage has its ground at a y of 0.
pub(super) fn ground() -> TerrainEntry {
    let shape = ShapeEntry::Rect([-10_000.0, 0.0, 10_000.0, 10.0]);
    TerrainEntry { fallback: true, ..TerrainEntry::new(shape) }
}

impl Builder<'_> {
    pub(super) fn add_actor(&mut self) -> Result<(), Error> {
        self.mark_neutral_moves();
        let (name, stats) = (self.character.name.clone(), &self.character.stats);
        let ([back, front], height) = (stats.widths, stats.height);
        // A mover is never mirrored. Walls stop the pushbox too.
        let half_width = back.min(front);
        let mut actor = ActorEntry {
            name,
            placed: Some(false),
            health: Some(stats.life),
            idle: self.actions.contains_key(&0).then(|| "0".to_owned()),
            meters: meters::of_actor(stats),
            reactions: [self.deaths()?, self.falls()?, self.hits()?, self.blocks()?].concat(),
            mover: Some(MoverEntry {
                rect: [-half_width, -height, half_width, 0.0],
                gravity: Some(stats.gravity),
                friction: Some(vec![stats.friction, 0.0]),
                ..MoverEntry::default()
            }),
            ..ActorEntry::default()
        };
        actor.boxes.push.push(BoxEntry::new(ShapeEntry::Rect([-back, -height, front, 0.0])));
        if actor.idle.is_none() {
            let place = crate::Place::file(&self.character.actions);
            self.note(&place, "the actor has no `idle`, and so no hurtbox, since there is no action 0");
        }
        self.imported.document.actors.push(actor);
        Ok(())
    }

    fn mark_neutral_moves(&mut self) {
        for number in NEUTRAL_ACTIONS.into_iter().filter(|number| !self.played.contains_key(number)) {
            let Some(entry) = self.imported.document.moves.get_mut(&number.to_string()) else { continue };
            entry.neutral = true;
            entry.windows.extend(CROUCHING_ACTIONS.contains(&number).then(|| named_window(CROUCHING)));
            let guard = GUARDS.iter().find(|&&(_, action, ..)| action == number);
            entry.windows.extend(guard.map(|&(tag, ..)| guard_window(tag)));
        }
    }

    fn deaths(&mut self) -> Result<Vec<ReactionEntry>, Error> {
        let dead = self.add_action("dead", &[5150, 5110], |_| {})?;
        let dying = self.add_action("dying", &[5050], |entry| entry.land.clone_from(&dead))?;
        let death = |play: &Option<String>| ReactionEntry { dead: Some(true), ..playing(play.clone()) };
        Ok(vec![
            ReactionEntry { air: Some(true), ..death(&dying) },
            ReactionEntry { emptied: Some(FALLS[0].to_owned()), ..death(&dying) },
            death(&dead),
            // Chip damage can kill too.
            ReactionEntry { on: Some(ReactsTo::Block), ..death(&dead) },
        ])
    }

    fn falls(&mut self) -> Result<Vec<ReactionEntry>, Error> {
        // Only a `hitflag` with `D` reaches a player who is down.
        let down = WindowEntry { invulnerable: true, ..named_window("down") };
        let getting_up = self.add_action("getting-up", &[5120], |entry| {
            (entry.loop_to, entry.hold) = (None, false);
            entry.windows.push(down.clone());
        })?;
        let frames = self.character.stats.lying_ticks;
        let lying = self.add_action(LYING, &[5110], |entry| {
            entry.boxes.hurt.retain(|hurtbox| hurtbox.is_live_on(1));
            entry.boxes.hurt.iter_mut().for_each(|hurtbox| hurtbox.frames = None);
            (entry.frames, entry.loop_to, entry.hold, entry.next) = (frames, None, false, getting_up);
            entry.windows.push(down);
        })?;
        let falling = self.add_action(FALLING, &[5050, 5030], |entry| {
            entry.land = lying;
            entry.windows.push(named_window(FALLING));
        })?;
        let fall = ReactionEntry { stun: Some(StunEntry::Landed), ..playing(falling) };
        Ok(vec![
            ReactionEntry { emptied: Some(FALLS[0].to_owned()), air: Some(false), ..fall.clone() },
            ReactionEntry { emptied: Some(FALLS[1].to_owned()), ..fall.clone() },
            ReactionEntry { window: Some(FALLING.to_owned()), ..fall },
        ])
    }

    fn hits(&mut self) -> Result<Vec<ReactionEntry>, Error> {
        let in_air = self.add_action("hit-air", &[5030], |_| {})?;
        let crouching =
            self.add_action("hit-crouching", &[5020], |entry| entry.windows.push(named_window(CROUCHING)))?;
        let standing = self.add_action("hit-standing", &[5000], |_| {})?;
        Ok(vec![
            ReactionEntry { air: Some(true), stun: Some(StunEntry::Ticks(AIR_HITSTUN)), ..playing(in_air) },
            ReactionEntry { window: Some(CROUCHING.to_owned()), ..playing(crouching) },
            playing(standing),
        ])
    }

    fn blocks(&mut self) -> Result<Vec<ReactionEntry>, Error> {
        let mut reactions = Vec::new();
        for (tag, _, action, name) in GUARDS {
            let play = self.add_action(name, &[action], |entry: &mut MoveEntry| {
                entry.windows.push(guard_window(tag));
                entry.windows.extend((tag == "low").then(|| named_window(CROUCHING)));
            })?;
            reactions.push(ReactionEntry {
                on: Some(ReactsTo::Block),
                air: (tag == "air").then_some(true),
                window: (tag == "low").then(|| CROUCHING.to_owned()),
                ..playing(play)
            });
        }
        Ok(reactions)
    }
}

fn playing(play: Option<String>) -> ReactionEntry {
    ReactionEntry { play, corner_push: Some(CORNER_PUSH), ..ReactionEntry::default() }
}

fn guard_window(tag: &str) -> WindowEntry {
    WindowEntry { guards: vec![tag.to_owned()], ..named_window("guard") }
}
