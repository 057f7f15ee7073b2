//! Everything in the level but the hero: where it starts, and what it does on each tick.

use anyhow::Result;
use hitstop::{ActorId, Facing, Rotation2, Spawn, Status2, World2};
use hitstop_files::Catalog;

const BALL_START: [f32; 2] = [770., 80.];
/// How long the hero can stand behind the knight before it turns.
const KNIGHT_PATIENCE: u32 = 60;

pub struct Castle {
    pub knight: ActorId,
    pub lift: ActorId,
    pub ball: ActorId,
    pub golem: ActorId,
    pub eye: ActorId,
    /// Those that are left. The first is the one whose turn it is.
    pub fists: Vec<ActorId>,
    /// For how long the hero has stood behind the knight.
    outflanked: u32,
}

impl Castle {
    pub fn new(world: &mut World2, catalog: &Catalog) -> Result<Self> {
        let mut put =
            |name, spawn| -> Result<_> { Ok(world.spawn_with(catalog.actor_def_id(name)?, spawn)?) };
        for (name, at) in [
            ("lantern", [392., 48.]),
            ("spikes", [512., 16.]),
            ("lantern", [640., 48.]),
            ("brick", [872., 48.]),
            ("brick", [872., 88.]),
            ("lantern", [916., 48.]),
        ] {
            put(name, Spawn::at(at))?;
        }
        let golem = put("golem", Spawn::at([1150., 112.]))?;
        let fist =
            |side: Facing| Spawn::at([54. * side.sign(), 0.]).facing(side).parent(golem).own_life(true);
        Ok(Self {
            knight: put("knight", Spawn::at([320., 48.]).facing(Facing::Left))?,
            lift: put("lift", Spawn::at([584., 48.]))?,
            ball: put("ball", Spawn::at(BALL_START))?,
            golem,
            eye: put("eye", Spawn::at([0., -14.]).parent(golem))?,
            fists: vec![put("fist", fist(Facing::Right))?, put("fist", fist(Facing::Left))?],
            outflanked: 0,
        })
    }

    pub fn think(&mut self, world: &mut World2, catalog: &Catalog, hero: &Status2) -> Result<()> {
        // The lift goes to and fro, and waits at each bank.
        let swing = (world.tick() % 480).abs_diff(240) as f32 - 120.;
        world.set_position(self.lift, [512. + (swing * 0.8).clamp(-72., 72.), 48.])?;
        // A ball that leaves its court comes back.
        if !(610.0..900.).contains(&world.status(self.ball)?.position[0]) {
            world.reset(self.ball, Spawn::at(BALL_START))?;
        }
        if world.contains(self.knight) {
            self.march(world, hero)?;
        }
        if world.contains(self.golem) {
            self.loom(world, catalog, hero)?;
        }
        Ok(())
    }

    /// The knight walks at the hero behind its shield, and is slow to turn.
    fn march(&mut self, world: &mut World2, hero: &Status2) -> Result<()> {
        let knight = world.status(self.knight)?;
        let ahead = (hero.position[0] - knight.position[0]) * knight.facing.sign();
        self.outflanked = if ahead < 0. { self.outflanked + u32::from(hero.grounded) } else { 0 };
        if self.outflanked > KNIGHT_PATIENCE {
            world.set_facing(self.knight, knight.facing.opposite())?;
        }
        if knight.grounded && knight.frozen_ticks == 0 && knight.velocity[1] <= 0. {
            let on_guard =
                (0.0..120.).contains(&ahead) && (220.0..370.).contains(&knight.to_world([10., 0.])[0]);
            world.set_velocity(self.knight, [if on_guard { 0.4 * knight.facing.sign() } else { 0. }, 0.])?;
        }
        Ok(())
    }

    /// The golem slams its fists down by turns. With none left, it opens its eye and shoots.
    fn loom(&mut self, world: &mut World2, catalog: &Catalog, hero: &Status2) -> Result<()> {
        self.fists.retain(|&fist| world.contains(fist));
        world.set_switch(self.eye, catalog.switch("lid")?, !self.fists.is_empty())?;
        let golem = world.status(self.golem)?;
        let awake = hero.position[0] > 960.;

        let mut drift = 0.;
        match self.fists.first() {
            Some(&fist) if world.is_open(fist, catalog.window_data("aim")?) => {
                drift = (hero.position[0] - world.status(fist)?.world_position[0]).clamp(-2., 2.);
            }
            Some(&fist) if awake && world.playing(fist).is_none() => {
                self.fists.rotate_left(1);
                world.play(self.fists[0], catalog.move_id("slam")?)?;
            }
            None if awake => {
                drift = if world.tick() % 240 < 120 { 0.7 } else { -0.7 };
                let ([x, y], [to_x, to_y]) =
                    (world.status(self.eye)?.world_position, hero.to_world([0., 10.]));
                world.set_rotation(self.eye, Rotation2::from_direction([to_x - x, to_y - y]))?;
                _ = world.try_play(self.eye, catalog.move_id("glare")?)?;
            }
            _ => {}
        }
        let x = golem.position[0];
        Ok(world.set_velocity(self.golem, [(x + drift).clamp(970., 1304.) - x, 0.])?)
    }
}
