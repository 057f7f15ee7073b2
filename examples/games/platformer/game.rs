//! The rules of the platformer. Nothing here knows of keys or pixels.

use anyhow::Result;
use hitstop::{ActorId, Event, Event2, Events2, Hit2, Spawn, Status2, World2};
use hitstop_files::Catalog;

use crate::castle::Castle;

// Speeds are in units a tick.
const RUN_SPEED: f32 = 2.;
const JUMP_SPEED: f32 = 6.;
/// A jump still works if it is pressed this long before landing, or after leaving a ledge.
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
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

/// The hero's timers, in ticks.
#[derive(Default)]
struct Timers {
    jump_wanted: u32,
    footing: u32,
    /// Until the player can steer again.
    knocked: u32,
}

pub struct Platformer {
    pub world: World2,
    pub catalog: Catalog,
    pub hero: ActorId,
    pub castle: Castle,
    pub checkpoint: [f32; 2],
    /// What happened on the last tick, and where.
    pub cues: Vec<(Cue, [f32; 2])>,
    timers: Timers,
    jump_was_held: bool,
    events: Events2,
}

impl Platformer {
    pub fn new() -> Result<Self> {
        let (mut world, mut catalog) = (World2::new(), Catalog::new());
        let file =
            catalog.load(&mut world, concat!(env!("CARGO_MANIFEST_DIR"), "/platformer/platformer.toml"))?;
        file.add_level(&mut world)?;
        let castle = Castle::new(&mut world, &catalog)?;
        let hero = world.spawn(catalog.actor_def_id("hero")?, START)?;
        let (cues, timers, events) = Default::default();
        Ok(Self {
            world,
            catalog,
            hero,
            castle,
            checkpoint: START,
            cues,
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

    pub fn tick(&mut self, input: Input) -> Result<()> {
        self.cues.clear();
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
        if timers.knocked == 0 {
            x += (input.run * RUN_SPEED - x) * if hero.grounded { 0.35 } else { 0.2 };
            if timers.jump_wanted > 0 && timers.footing > 0 {
                (y, timers.jump_wanted, timers.footing) = (JUMP_SPEED, 0, 0);
                self.cues.push((Cue::Jump, hero.position));
            } else if y > 2. && !input.jump {
                y *= 0.8;
            }
        }
        for timer in [&mut timers.jump_wanted, &mut timers.footing, &mut timers.knocked] {
            *timer = timer.saturating_sub(1);
        }
        self.world.set_velocity(self.hero, [x, y])?;

        if hero.playing.is_none() {
            self.world.set_facing(self.hero, hero.facing.toward(input.run))?;
            if input.attack {
                let name = if input.down && !hero.grounded { "plunge" } else { "slash" };
                self.world.play(self.hero, self.catalog.move_id(name)?)?;
            }
        }
        Ok(())
    }

    fn react(&mut self, event: &Event2) -> Result<()> {
        match event {
            Event::Hit(hit) if hit.victim == self.hero => self.take_hit(hit)?,
            Event::Hit(hit) => {
                let cue = match self.kind(hit.victim) {
                    Some("ball") => Cue::Bat,
                    Some("eye") => Cue::WeakSpot,
                    _ => Cue::Strike,
                };
                if matches!(self.kind(hit.victim), Some("ball" | "knight")) {
                    let share = if cue == Cue::Bat { 1. } else { 0.4 };
                    self.world.set_velocity(hit.victim, hit.knockback.map(|speed| speed * share))?;
                }
                self.cues.push((cue, hit.point));
                self.bounce_off(hit, 0.)?;
            }
            Event::Block(hit) => {
                self.cues.push((Cue::Blocked, hit.point));
                self.bounce_off(hit, 2.)?;
            }
            Event::Wall(wall) => match self.kind(wall.attacker) {
                Some("hero") => {
                    self.cues.push((Cue::Recoil, wall.point));
                    self.world.set_frozen(self.hero, 3)?;
                    self.knock([-2. * self.hero()?.facing.sign(), self.hero()?.velocity[1]], 7)?;
                }
                Some("fist") => self.cues.push((Cue::Slam, wall.point)),
                Some("bolt") => self.world.remove(wall.attacker)?,
                _ => {}
            },
            Event::Died(death) if death.victim != self.hero && self.world.contains(death.victim) => {
                let cue = if death.victim == self.castle.golem { Cue::Victory } else { Cue::Destroyed };
                let body = self.world.boxes_of(death.victim).next();
                self.cues.extend(body.map(|placed| (cue, placed.shape.center())));
                self.world.remove(death.victim)?;
            }
            Event::Enter(sensed)
                if sensed.life == self.hero && self.kind(sensed.actor) == Some("lantern") =>
            {
                let lantern = self.world.status(sensed.actor)?.position;
                if lantern[0] > self.checkpoint[0] {
                    self.checkpoint = lantern;
                    self.cues.push((Cue::Checkpoint, lantern));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn take_hit(&mut self, hit: &Hit2) -> Result<()> {
        self.cues.push((Cue::Hurt, hit.point));
        self.world.stop(self.hero)?;
        if self.catalog.box_name(hit.hitbox_data) == Some("spikes") {
            self.world.teleport(self.hero, self.checkpoint)?;
            return self.knock([0., 0.], 14);
        }
        let (hero, attacker) = (self.hero()?, self.world.status(hit.attacker)?);
        if self.kind(hit.attacker) == Some("bolt") {
            self.world.remove(hit.attacker)?;
        }
        let away = hero.facing.opposite().toward(hero.position[0] - attacker.world_position[0]);
        self.knock([2. * away.sign(), 3.], 14)
    }

    /// A plunge springs up from what it struck, and a slash is thrown back at `speed`.
    fn bounce_off(&mut self, hit: &Hit2, speed: f32) -> Result<()> {
        let hero = self.hero()?;
        match self.catalog.box_name(hit.hitbox_data) {
            Some("plunge") => self.knock([hero.velocity[0], 5.], 6),
            Some("sword") if speed > 0. => self.knock([-speed * hero.facing.sign(), hero.velocity[1]], 7),
            _ => Ok(()),
        }
    }

    fn knock(&mut self, velocity: [f32; 2], ticks: u32) -> Result<()> {
        self.timers.knocked = ticks;
        Ok(self.world.set_velocity(self.hero, velocity)?)
    }
}
