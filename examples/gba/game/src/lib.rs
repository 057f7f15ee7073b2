//! A one-screen platformer's rules, with no screen or buttons: the same code runs on the console and on a desktop.
//!
//! Lengths are pixels, y points down, and an actor's position is the middle of its feet.

#![no_std]

pub mod arithmetic;
mod cast;
mod level;

use hitstop::{ActorId, Error, Event, Events2, Facing, Settings, Spawn, World2, YAxis};

pub use cast::Kind;
use cast::{Cast, HERO_HEALTH, SWORD_FRAMES};
pub use hitstop;
pub use level::{TILE, tiles};

/// The buttons' bits, as in the console's key register.
pub mod button {
    pub const JUMP: u16 = 1 << 0;
    pub const SWORD: u16 = 1 << 1;
    /// Asks the console to log the tick. The rules ignore it.
    pub const REPORT: u16 = 1 << 2;
    pub const RIGHT: u16 = 1 << 4;
    pub const LEFT: u16 = 1 << 5;
}

// Speeds are in pixels a tick, and times in ticks.
const RUN_SPEED: f32 = 1.5;
const JUMP_SPEED: f32 = 4.5;
const PATROL_SPEED: f32 = 0.5;
const SHOT_SPEED: f32 = 1.0;
const RELOAD_TIME: u32 = 30;
const RETURN_TIME: u32 = 90;

const HERO_START: [f32; 2] = [120., 144.];

/// Where an enemy patrols: it starts at `start`, and turns at the two values of x.
struct Post {
    kind: Kind,
    start: [f32; 2],
    turns: [f32; 2],
}

const POSTS: [Post; 4] = [
    Post { kind: Kind::Crawler, start: [24., 144.], turns: [24., 96.] },
    Post { kind: Kind::Crawler, start: [216., 144.], turns: [144., 216.] },
    Post { kind: Kind::Bat, start: [32., 108.], turns: [32., 88.] },
    Post { kind: Kind::Bat, start: [208., 76.], turns: [136., 208.] },
];

/// Who holds a post.
#[derive(Clone, Copy, Default)]
struct Enemy {
    body: Option<ActorId>,
    shot: Option<ActorId>,
    /// Ticks until it returns if it is dead, or else until it fires.
    wait: u32,
}

/// Something to draw.
#[derive(Clone, Copy)]
pub struct Figure {
    pub kind: Kind,
    pub position: [f32; 2],
    pub facing: Facing,
}

pub struct Game {
    world: World2,
    events: Events2,
    cast: Cast,
    hero: ActorId,
    enemies: [Enemy; POSTS.len()],
    held: u16,
    /// Ticks for which the hero is knocked back and ignores the buttons.
    stun: u32,
}

impl Game {
    pub fn new() -> Result<Self, Error> {
        let mut world = World2::with_settings(Settings::new().y(YAxis::Down))?;
        level::add_to(&mut world)?;
        let cast = Cast::define(&mut world)?;
        let hero = world.spawn(cast.hero, HERO_START)?;
        Ok(Self { world, events: Events2::new(), cast, hero, enemies: Default::default(), held: 0, stun: 0 })
    }

    /// Plays one tick with these buttons held. Gives how far `clock` advanced during the world's step.
    pub fn tick(&mut self, buttons: u16, clock: impl Fn() -> u32) -> Result<u32, Error> {
        self.steer_hero(buttons)?;
        for (index, post) in POSTS.iter().enumerate() {
            self.enemies[index] = self.steer_enemy(self.enemies[index], post)?;
        }
        let started = clock();
        self.step();
        let elapsed = clock().wrapping_sub(started);
        self.react()?;
        Ok(elapsed)
    }

    pub fn world(&self) -> &World2 {
        &self.world
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &Events2 {
        &self.events
    }

    pub fn hero(&self) -> ActorId {
        self.hero
    }

    /// The sword while it cuts, the hero unless he is blinking, the enemies and their shots.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        let cuts = self.world.shown(self.hero).is_some_and(|shown| SWORD_FRAMES.contains(&shown.frame));
        let blinks = self.world.mercy_ticks(self.hero).is_some_and(|ticks| ticks & 4 != 0);
        let hero = [(Kind::Sword, cuts.then_some(self.hero)), (Kind::Hero, (!blinks).then_some(self.hero))];
        let enemies = POSTS.iter().zip(&self.enemies);
        let enemies = enemies.flat_map(|(post, enemy)| [(post.kind, enemy.body), (Kind::Shot, enemy.shot)]);
        hero.into_iter().chain(enemies).filter_map(|(kind, actor)| {
            Some(Figure { kind, position: self.world.position(actor?)?, facing: self.world.facing(actor?)? })
        })
    }

    /// Out of line, so that none of its work moves past a reading of the clock.
    #[inline(never)]
    fn step(&mut self) {
        self.world.step(&mut self.events);
    }

    fn steer_hero(&mut self, buttons: u16) -> Result<(), Error> {
        let hero = self.world.status(self.hero)?;
        if hero.frozen_ticks > 0 {
            return Ok(());
        }
        let pressed = buttons & !self.held;
        self.held = buttons;
        if self.stun > 0 {
            self.stun -= 1;
            return Ok(());
        }
        let run = match buttons & (button::LEFT | button::RIGHT) {
            button::LEFT => -RUN_SPEED,
            button::RIGHT => RUN_SPEED,
            _ => 0.,
        };
        let jumps = pressed & button::JUMP != 0 && hero.grounded;
        self.world.set_velocity(self.hero, [run, if jumps { -JUMP_SPEED } else { hero.velocity[1] }])?;
        if hero.playing.is_none() {
            self.world.set_facing(self.hero, hero.facing.toward(run))?;
            if pressed & button::SWORD != 0 {
                self.world.play(self.hero, self.cast.slash)?;
            }
        }
        Ok(())
    }

    fn steer_enemy(&mut self, mut enemy: Enemy, post: &Post) -> Result<Enemy, Error> {
        enemy.wait = enemy.wait.saturating_sub(1);
        let Some(body) = enemy.body else {
            if enemy.wait == 0 {
                let definition = if post.kind == Kind::Bat { self.cast.bat } else { self.cast.crawler };
                let spawn = Spawn::at(post.start).velocity([PATROL_SPEED, 0.]);
                enemy.body = Some(self.world.spawn_with(definition, spawn)?);
                enemy.wait = RELOAD_TIME;
            }
            return Ok(enemy);
        };
        let (Some([x, y]), Some(facing)) = (self.world.position(body), self.world.facing(body)) else {
            return Ok(enemy);
        };
        if if facing == Facing::Left { x <= post.turns[0] } else { x >= post.turns[1] } {
            self.world.set_facing(body, facing.opposite())?;
            self.world.set_velocity(body, [PATROL_SPEED * facing.opposite().sign(), 0.])?;
        }
        if enemy.shot.is_none() && enemy.wait == 0 {
            let aim = facing.toward(self.world.status(self.hero)?.position[0] - x);
            let fall = if post.kind == Kind::Bat { SHOT_SPEED / 4. } else { 0. };
            let spawn = Spawn::at([x, y - 4.]).velocity([SHOT_SPEED * aim.sign(), fall]).facing(aim);
            enemy.shot = Some(self.world.spawn_with(self.cast.shot, spawn.owner(body))?);
        }
        Ok(enemy)
    }

    fn react(&mut self) -> Result<(), Error> {
        for index in 0..self.events.len() {
            match self.events[index] {
                Event::Hit(hit) => {
                    if hit.victim == self.hero {
                        self.world.set_velocity(self.hero, hit.knockback)?;
                        self.stun = hit.hitstun;
                    }
                    self.remove_shot(hit.attacker)?;
                }
                Event::Absorbed(hit, _) => self.remove_shot(hit.attacker)?,
                Event::Died(death) if death.victim == self.hero => {
                    self.world.revive(self.hero)?;
                    self.world.set_health(self.hero, HERO_HEALTH)?;
                    self.world.teleport(self.hero, HERO_START)?;
                }
                Event::Died(death) => {
                    self.world.remove(death.victim)?;
                    for enemy in self.enemies.iter_mut().filter(|enemy| enemy.body == Some(death.victim)) {
                        (enemy.body, enemy.wait) = (None, RETURN_TIME);
                    }
                }
                _ => {}
            }
        }
        // For so small a shot, one tile's lookup does as well as `Walls::End`, at a fraction of the cost.
        for shot in self.enemies.map(|enemy| enemy.shot).into_iter().flatten() {
            if self.world.position(shot).is_some_and(level::is_solid) {
                self.remove_shot(shot)?;
            }
        }
        Ok(())
    }

    /// Does nothing if the actor is no shot.
    fn remove_shot(&mut self, actor: ActorId) -> Result<(), Error> {
        let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.shot == Some(actor)) else {
            return Ok(());
        };
        (enemy.shot, enemy.wait) = (None, enemy.wait.max(RELOAD_TIME));
        self.world.remove(actor)
    }
}
