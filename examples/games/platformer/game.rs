//! The rules of the platformer. Nothing here knows of keys or pixels.

use anyhow::Result;
use hitstop::{ActorId, Event, Event2, Events2, Hit2, Spawn, Status2, World2};
use hitstop_files::Catalog;
use serde::Deserialize;

use crate::castle::Castle;

pub const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/platformer/platformer.toml");
// Speeds are in units a tick.
const RUN_SPEED: f32 = 2.;
const JUMP_SPEED: f32 = 6.;
/// A jump still works if it is pressed this long before landing, or after leaving a ledge. An attack waits as long.
const GRACE_TICKS: u32 = 6;
const START: [f32; 2] = [56., 48.];

/// What the player does on one tick.
#[derive(Clone, Copy, Default)]
pub struct Input {
    /// From -1 (left) to 1.
    pub run: f32,
    /// Held. Letting go cuts a jump short.
    pub jump: bool,
    pub down: bool,
    /// The key has just gone down.
    pub attack: bool,
}

/// Something for the player to see.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Jump,
    Strike,
    WeakSpot,
    Blocked,
    Recoil,
    Bat,
    Hurt,
    Slam,
    Destroyed,
    Checkpoint,
    Victory,
}

/// The `props` of a box.
#[derive(Default, Deserialize)]
struct Props {
    /// What a hit on this hurtbox shows.
    effect: Option<Effect>,
    /// What this hitbox shows when it meets a wall.
    wall: Option<Effect>,
}

/// The hero's timers, in ticks.
#[derive(Default)]
struct Timers {
    jump_wanted: u32,
    footing: u32,
}

pub struct Platformer {
    pub world: World2,
    pub catalog: Catalog,
    pub hero: ActorId,
    pub castle: Castle,
    pub checkpoint: [f32; 2],
    /// What happened on the last tick, and where.
    pub effects: Vec<(Effect, [f32; 2])>,
    timers: Timers,
    jump_was_held: bool,
    events: Events2,
}

impl Platformer {
    pub fn new() -> Result<Self> {
        let (mut world, mut catalog) = (World2::new(), Catalog::new());
        catalog.load(&mut world, FILE)?.add_level(&mut world)?;
        let castle = Castle::new(&mut world, &catalog)?;
        let hero = world.spawn(catalog.actor_def_id("hero")?, START)?;
        let (effects, timers, events) = Default::default();
        Ok(Self {
            world,
            catalog,
            hero,
            castle,
            checkpoint: START,
            effects,
            timers,
            jump_was_held: false,
            events,
        })
    }

    pub fn hero(&self) -> Result<Status2> {
        Ok(self.world.status(self.hero)?)
    }

    /// What the file calls the actor's kind, unless it is gone.
    pub fn kind(&self, actor: ActorId) -> Option<&str> {
        self.catalog.actor_name(self.world.definition(actor)?)
    }

    /// Whether the actor's move has a window of this name open.
    pub fn is_open(&self, actor: ActorId, window: &str) -> Result<bool> {
        Ok(self.world.is_open(actor, self.catalog.window_data(window)?))
    }

    pub fn tick(&mut self, input: Input) -> Result<()> {
        self.effects.clear();
        self.control(input)?;
        let hero = self.hero()?;
        self.castle.think(&mut self.world, &self.catalog, &hero)?;

        let mut events = std::mem::take(&mut self.events);
        for event in self.world.step(&mut events) {
            self.react(event)?;
        }
        self.events = events;
        Ok(())
    }

    fn control(&mut self, input: Input) -> Result<()> {
        let hero = self.hero()?;
        let (is_reeling, is_springing) =
            (hero.stunned || self.is_open(self.hero, "reeling")?, self.is_open(self.hero, "springing")?);
        if hero.playing.is_none() && !hero.stunned {
            self.world.set_facing(self.hero, hero.facing.toward(input.run))?;
        }
        if input.attack {
            let name = if input.down && !hero.grounded { "plunge" } else { "slash" };
            _ = self.world.try_play_buffered(self.hero, self.catalog.move_id(name)?, GRACE_TICKS)?;
        }
        let timers = &mut self.timers;
        if input.jump && !self.jump_was_held {
            timers.jump_wanted = GRACE_TICKS;
        }
        self.jump_was_held = input.jump;
        if hero.frozen_ticks > 0 {
            return Ok(());
        }
        if hero.dead {
            self.world.reset(self.hero, Spawn::at(self.checkpoint))?;
            return Ok(self.world.set_mercy(self.hero, 70)?);
        }

        let [mut x, mut y] = hero.velocity;
        if hero.grounded {
            timers.footing = GRACE_TICKS;
        }
        let run = if is_reeling { 0. } else { input.run };
        x += (run * RUN_SPEED - x) * if hero.grounded { 0.35 } else { 0.2 };
        if timers.jump_wanted > 0 && timers.footing > 0 && !is_reeling {
            (y, timers.jump_wanted, timers.footing) = (JUMP_SPEED, 0, 0);
            self.effects.push((Effect::Jump, hero.position));
        } else if y > 2. && !(input.jump || is_reeling || is_springing) {
            y *= 0.8;
        }
        for timer in [&mut timers.jump_wanted, &mut timers.footing] {
            *timer = timer.saturating_sub(1);
        }
        Ok(self.world.set_velocity(self.hero, [x, y])?)
    }

    fn react(&mut self, event: &Event2) -> Result<()> {
        let props = self.catalog.event_props::<Props>(event)?;
        match event {
            Event::Hit(hit) if hit.victim == self.hero => self.take_hit(hit)?,
            Event::Hit(hit) => {
                let struck = props.other_box.unwrap_or_default();
                self.effects.push((struck.effect.unwrap_or(Effect::Strike), hit.point));
            }
            Event::Block(hit) => {
                self.effects.push((Effect::Blocked, hit.point));
                if self.catalog.box_name(hit.hitbox_data) == Some("sword") {
                    self.play("recoil")?;
                }
            }
            Event::Wall(wall) => {
                self.effects
                    .extend(props.hitbox.and_then(|props| props.wall).map(|effect| (effect, wall.point)));
                if wall.attacker == self.hero {
                    self.world.set_frozen(self.hero, 3)?;
                    self.play("recoil")?;
                }
            }
            Event::Died(death) if death.victim != self.hero && self.world.contains(death.victim) => {
                let effect =
                    if death.victim == self.castle.golem { Effect::Victory } else { Effect::Destroyed };
                let body = self.world.boxes_of(death.victim).next();
                self.effects.extend(body.map(|placed| (effect, placed.shape.center())));
                self.world.remove(death.victim)?;
            }
            Event::Enter(sensed)
                if sensed.life == self.hero && self.kind(sensed.actor) == Some("lantern") =>
            {
                let lantern = self.world.status(sensed.actor)?.position;
                if lantern[0] > self.checkpoint[0] {
                    self.checkpoint = lantern;
                    self.effects.push((Effect::Checkpoint, lantern));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn take_hit(&mut self, hit: &Hit2) -> Result<()> {
        self.effects.push((Effect::Hurt, hit.point));
        if self.catalog.box_name(hit.hitbox_data) == Some("spikes") {
            self.world.teleport(self.hero, self.checkpoint)?;
        }
        Ok(())
    }

    fn play(&mut self, name: &str) -> Result<()> {
        self.world.play(self.hero, self.catalog.move_id(name)?)?;
        Ok(())
    }
}
