//! A seeded fight that uses most rules. It can be staged mirrored, in another spawn order, or flat in 3D.
//!
//! Each actor draws from its own generator, and its data is its number, so that stagings can be compared.

use fastrand::Rng;
use hitstop::*;

use crate::support::{Stage, between};

mod reactive;

const ACTORS: u64 = 14;

/// A dimension in which a 2D scene can be laid.
pub(crate) trait Plane: Dimension {
    fn point(at: [f32; 2]) -> Self::Point;
    fn turn(degrees: f32) -> Rotation<Self>;
    fn block(corners: [f32; 4]) -> Shape<Self>;
    /// A ray if it has no radius.
    fn rod(a: [f32; 2], b: [f32; 2], radius: Option<f32>) -> Shape<Self>;
    fn ball(center: [f32; 2], radius: f32) -> Shape<Self>;
    /// A shape that only 2D has, or a ball.
    fn odd(center: [f32; 2], radius: f32, _degrees: f32) -> Shape<Self> {
        Self::ball(center, radius)
    }
}

impl Plane for Dim2 {
    fn point(at: [f32; 2]) -> [f32; 2] {
        at
    }
    fn turn(degrees: f32) -> Rotation2 {
        Rotation2::from_degrees(degrees)
    }
    fn block([x1, y1, x2, y2]: [f32; 4]) -> Shape2 {
        rect(x1, y1, x2, y2)
    }
    fn rod([x1, y1]: [f32; 2], [x2, y2]: [f32; 2], radius: Option<f32>) -> Shape2 {
        radius.map_or(ray(x1, y1, x2, y2), |radius| capsule(x1, y1, x2, y2, radius))
    }
    fn ball([x, y]: [f32; 2], radius: f32) -> Shape2 {
        circle(x, y, radius)
    }
    fn odd([x, y]: [f32; 2], radius: f32, degrees: f32) -> Shape2 {
        if degrees < 0. {
            sector(x, y, radius, degrees, degrees + 100.)
        } else {
            half_rhombus(x, y, radius, radius, degrees)
        }
    }
}

impl Plane for Dim3 {
    fn point([x, y]: [f32; 2]) -> [f32; 3] {
        [x, y, 0.]
    }
    fn turn(degrees: f32) -> Rotation3 {
        Rotation3::from_axis_degrees([0., 0., 1.], degrees)
    }
    fn block([x1, y1, x2, y2]: [f32; 4]) -> Shape3 {
        cuboid([x1, y1, -50.], [x2, y2, 50.])
    }
    fn rod(a: [f32; 2], b: [f32; 2], radius: Option<f32>) -> Shape3 {
        let (a, b) = (Self::point(a), Self::point(b));
        radius.map_or(ray3(a, b), |radius| capsule3(a, b, radius))
    }
    fn ball(center: [f32; 2], radius: f32) -> Shape3 {
        sphere(Self::point(center), radius)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Staging {
    pub(crate) seed: u64,
    pub(crate) mirrored: bool,
    pub(crate) shuffled: bool,
    /// Only the shapes that 3D has too.
    pub(crate) flat: bool,
    /// Blows come from afar, so that no two victims are tied at a distance of 0.
    pub(crate) untied: bool,
    /// Moves have cues, windows and root motion, and are tried, at any speed.
    pub(crate) whole: bool,
    /// Lives have meters and reactions, and moves grab. It needs `whole`.
    pub(crate) reactive: bool,
}

pub(crate) struct Brawl<D: Dimension> {
    pub(crate) world: World<D>,
    staging: Staging,
    /// By number: the actor, its move, and its generator.
    cast: Vec<(ActorId, MoveId, Rng)>,
}

fn spot(rng: &mut Rng, reach: f32) -> [f32; 2] {
    [between(rng, -reach, reach), between(rng, -reach, reach)]
}

impl Staging {
    /// With plain moves, with whole moves, and with reactions too.
    pub(crate) fn each_kind() -> [Self; 3] {
        [(false, false), (true, false), (true, true)].map(|(whole, reactive)| Self {
            whole,
            reactive,
            ..Self::default()
        })
    }

    pub(crate) fn shape<D: Plane>(self, rng: &mut Rng) -> Shape<D> {
        let ([x, y], radius) = (spot(rng, 12.), between(rng, 2., 12.));
        match rng.u8(..4) {
            0 => D::block([x, y, x + between(rng, 2., 24.), y - between(rng, 2., 24.)]),
            1 => D::rod([x, y], spot(rng, 25.), Some(radius / 3.)),
            2 if !self.flat => D::odd([x, y], radius * 2., between(rng, -180., 180.)),
            _ => D::ball([x, y], radius),
        }
    }

    /// `number` is its data, and makes its damage and clash rank unlike any other's.
    fn hitbox<D: Plane>(self, rng: &mut Rng, number: u64) -> Hitbox<D> {
        let shape =
            if rng.u8(..6) == 0 { D::rod(spot(rng, 5.), spot(rng, 120.), None) } else { self.shape(rng) };
        let mut hitbox = Hitbox::new(shape)
            .data(number)
            .damage(1. + number as f32 / 37.)
            .chip(0.1)
            .group(rng.u32(..2))
            .priority(rng.i32(..2).max(0))
            .tags(rng.u64(..4))
            .clash(rng.u8(..5) == 0)
            .clash_rank((number * 37 % 1009) as i32)
            .trade_rank(rng.i32(0..3))
            .unblockable(rng.u8(..8) == 0)
            .rebound(rng.u8(..10) == 0)
            .hitstop(if rng.u8(..6) == 0 { [rng.u32(..3), rng.u32(..3)] } else { [0, 0] })
            .walls(
                [Walls::Auto, Walls::Auto, Walls::Ignore, Walls::Clip, Walls::End, Walls::Stop]
                    [rng.usize(..6)],
            )
            .targets([Targets::Enemies, Targets::Enemies, Targets::Others, Targets::All][rng.usize(..4)])
            .rewind(if rng.u8(..6) == 0 { between(rng, 0., 4.) } else { 0. })
            .knockback(D::point(spot(rng, 5.)));
        match rng.u8(..6) {
            0 => hitbox = hitbox.max_hits(rng.u32(1..4)),
            1 | 2 => hitbox = hitbox.rehit(rng.u32(1..6)),
            _ => {}
        }
        hitbox = if rng.bool() { hitbox.sweep(rng.u8(..4) > 0) } else { hitbox };
        hitbox = if rng.bool() { hitbox.reentry(rng.bool()) } else { hitbox };
        if self.untied {
            hitbox = hitbox.source(D::point([between(rng, -50., 50.), 400.]));
        }
        if self.whole {
            hitbox = hitbox.durability(rng.u32(1..4)).clash_hitstop(rng.u32(..2)).hits_dead(rng.bool());
            hitbox = hitbox.blast(between(rng, 0., 3.)).block_knockback(D::point(spot(rng, 5.)));
            hitbox = if rng.u8(..6) == 0 { hitbox.recoil(D::point(spot(rng, 3.))) } else { hitbox };
        }
        if self.reactive {
            hitbox = reactive::hitbox(hitbox, rng);
        }
        if rng.bool() { hitbox.bone(0) } else { hitbox }
    }

    fn actor<D: Plane>(self, rng: &mut Rng, number: u64) -> ActorDef<D> {
        let hurtbox =
            |rng: &mut Rng, data| Hurtbox::new(self.shape(rng)).data(data).multiplier(between(rng, 0.5, 2.));
        let mut actor = ActorDef::new()
            .hurt(hurtbox(rng, 1))
            .hurt(hurtbox(rng, 2).bone(1).group(rng.u32(..2)).guards(u64::from(rng.u8(..4) == 0)))
            .hit(self.hitbox(rng, number * 10))
            .health(between(rng, 20., 200.))
            .mercy(if rng.u8(..5) == 0 { 2 } else { 0 })
            .one_hit(rng.u8(..5) == 0);
        match rng.u8(..6) {
            0 => actor = actor.shield(Shield::new(self.shape(rng)).data(3).disarm(2)),
            1 => {
                actor =
                    actor.shield(Shield::new(self.shape(rng)).data(3).front(D::point([1., 0.2])).arc(150.))
            }
            2 => actor = actor.sensor(Sensor::new(self.shape(rng))),
            3 => actor = actor.solid(Solid::new(self.shape(rng))),
            _ => {}
        }
        if self.whole {
            actor = actor.takes(1, between(rng, 0.5, 2.)).speed(between(rng, 0.4, 2.5));
            actor = actor.reports(Report::Finished).reports(Report::Dodged);
        }
        actor
    }

    fn action<D: Plane>(self, rng: &mut Rng, number: u64) -> Move<D> {
        Move::new(6)
            .key(0, 1, Self::pose(rng))
            .key(0, 5, Self::pose(rng))
            .hit(1..=4, self.hitbox(rng, number * 10 + 1))
            .hit(3..=6, self.hitbox(rng, number * 10 + 2))
            .hurt(2..=5, Hurtbox::new(self.shape(rng)).data(4))
    }

    /// Makes a move whole. The shot that it fires is defined in `world`.
    fn complete<D: Plane>(
        self,
        action: Move<D>,
        world: &mut World<D>,
        rng: &mut Rng,
        number: u64,
    ) -> Move<D> {
        let hitbox = self.hitbox(rng, number * 10 + 4).max_hits(1);
        let shot = world.define_actor(ActorDef::new().hit(hitbox).vanish(true).lifetime(3)).unwrap();
        let spawn = CueSpawn::new(shot).bone(0).at(D::point(spot(rng, 9.))).velocity(D::point(spot(rng, 9.)));
        action
            .cue(2, Cue::new().velocity(D::point(spot(rng, 2.))))
            .cue(4, Cue::new().data(number).spawn(spawn))
            .window(2..=3, Window::new().invulnerable(rng.bool()).guards(rng.u64(..3)).multiplier(1.5))
            .window(4.., Window::new().on(OpensOn::Contact).cancel_any(true))
            .motion(4, D::point(spot(rng, 15.)))
    }

    fn pose<D: Plane>(rng: &mut Rng) -> Pose<D> {
        Pose::new(D::point(spot(rng, 10.))).rotation(D::turn(between(rng, -80., 80.)))
    }
}

/// What turns an actor's own values into those of the staging: -1 if it is mirrored and has no parent.
#[derive(Clone, Copy)]
struct Sign(f32);

impl Sign {
    fn spot<D: Plane>(self, rng: &mut Rng, reach: f32) -> D::Point {
        let [x, y] = spot(rng, reach);
        D::point([x * self.0, y])
    }

    fn turn<D: Plane>(self, rng: &mut Rng) -> Rotation<D> {
        D::turn(between(rng, -80., 80.) * self.0)
    }

    fn facing(self, rng: &mut Rng) -> Facing {
        if rng.bool() == (self.0 < 0.) { Facing::Right } else { Facing::Left }
    }
}

impl<D: Plane> Brawl<D> {
    pub(crate) fn new(staging: Staging) -> Self {
        let tolerance = if staging.untied { 0. } else { 0.001 };
        let mut world = World::with_settings(Settings::new().history(4).tolerance(tolerance)).unwrap();
        let (mut level, side) = (Rng::with_seed(staging.seed), if staging.mirrored { -1. } else { 1. });
        for _ in 0..3 {
            let ([x, y], [width, height]) = (spot(&mut level, 70.), spot(&mut level, 25.));
            world.add_terrain(D::block([x * side, y, (x + width) * side, y + height])).unwrap();
        }

        // The last four belong to the first four, and so come later in any order.
        let mut order: Vec<u64> = (0..ACTORS).collect();
        if staging.shuffled {
            level.shuffle(&mut order[..10]);
            level.shuffle(&mut order[10..]);
        }
        let mut cast = vec![None; order.len()];
        for number in order {
            let mut rng = Rng::with_seed(staging.seed * 1000 + number + 1);
            let sign = Self::sign(staging, number);
            let mut spawn = Spawn::at(sign.spot::<D>(&mut rng, if number >= 12 { 20. } else { 70. }))
                .facing(sign.facing(&mut rng))
                .rotation(sign.turn(&mut rng))
                .scale(between(&mut rng, 0.7, 1.4))
                .own_life(number == 13)
                .data(number);
            let superior = || cast[number as usize - 10].as_ref().map(|&(actor, _, _)| actor).unwrap();
            spawn = match number {
                0..4 => spawn.team(number as u32 % 2),
                4..10 => spawn,
                10..12 => spawn.owner(superior()),
                _ => spawn.parent(superior()),
            };
            let mut actor = staging.actor(&mut rng, number);
            if staging.reactive {
                actor = reactive::actor(actor, &mut world, &mut rng);
            }
            let actor = world.add_with(actor, spawn);
            let mut action = staging.action(&mut rng, number);
            if staging.whole {
                action = staging.complete(action, &mut world, &mut rng, number);
            }
            if staging.reactive {
                let hand = staging.hitbox(&mut rng, number * 10 + 5);
                action = reactive::action(action, hand, &mut world, &mut rng);
            }
            let action = world.define_move(action).unwrap();
            cast[number as usize] = Some((actor, action, rng));
        }
        Self { world, staging, cast: cast.into_iter().flatten().collect() }
    }

    fn sign(staging: Staging, number: u64) -> Sign {
        Sign(if staging.mirrored && number < 12 { -1. } else { 1. })
    }

    /// Gives each actor its orders for the next step.
    pub(crate) fn direct(&mut self) {
        let world = &mut self.world;
        for (number, (actor, action, rng)) in (0..).zip(&mut self.cast) {
            let (actor, sign, reach) =
                (*actor, Self::sign(self.staging, number), if number >= 12 { 20. } else { 70. });
            let hitbox = self.staging.hitbox(rng, number * 10 + 3 + 200 * (world.tick() % 5));
            match rng.u8(..16) {
                0..3 => world.set_position(actor, sign.spot::<D>(rng, reach)),
                3 => world.teleport(actor, sign.spot::<D>(rng, reach)),
                4 => {
                    let speed = if rng.u8(..4) == 0 { 15. } else { 3. };
                    world.set_velocity(actor, sign.spot::<D>(rng, speed))
                }
                5 | 6 => world.set_rotation(actor, sign.turn(rng)),
                7 => world.set_facing(actor, sign.facing(rng)),
                8 | 9 => world.set_bones(actor, &[Staging::pose(rng), Staging::pose(rng)]),
                10 if self.staging.whole => world.try_play_buffered(actor, *action, 3).map(drop),
                13 if self.staging.whole => world.set_time_scale(actor, between(rng, 0.3, 2.)),
                10 | 11 => world.play(actor, *action).map(drop),
                12 => world.start_attack(actor, 2, hitbox).map(drop),
                13 => world.restart_own_attack(actor).map(drop),
                14 => world.revive(actor),
                _ => match world.playing(actor).filter(|playing| playing.id == *action) {
                    Some(_) => world.set_frame(actor, rng.u32(1..=6)),
                    None => Ok(()),
                },
            }
            .unwrap();
        }
    }

    pub(crate) fn step(&mut self) -> Vec<Event<D>> {
        self.direct();
        self.world.next()
    }

    /// One step's events and healths, in an order and a form that no staging changes.
    pub(crate) fn account(&mut self) -> Vec<Line> {
        let side = if self.staging.mirrored { -1. } else { 1. };
        let flat = |points: &[D::Point]| {
            points.iter().flat_map(|at| [at.as_ref()[0] * side, at.as_ref()[1]]).collect()
        };
        let line = |what: String, amounts: &[f32], places: &[D::Point]| Line {
            what,
            amounts: amounts.to_vec(),
            places: flat(places),
        };
        let hit = |kind: &str, hit: Hit<D>| {
            let names = [
                hit.attacker_data,
                hit.owner_data,
                hit.hitbox_data,
                hit.victim_data,
                hit.life_data,
                hit.box_data,
            ];
            line(
                format!("{kind} {names:?}"),
                &[hit.damage, hit.time, hit.hitstun as f32, hit.combo as f32],
                &[hit.knockback, hit.point, hit.normal],
            )
        };
        let events = self.step().into_iter().map(|event| match event {
            Event::Hit(it) => hit("hit", it),
            Event::Block(it) => hit("block", it),
            Event::Absorbed(it, reason) => hit(&format!("absorbed {reason}"), it),
            Event::Clash(it) => line(
                format!("clash {:?}", (it.hitbox_data, it.other_hitbox_data, it.ended)),
                &[],
                &[it.point, it.normal],
            ),
            Event::Wall(it) => line(format!("wall {:?}", (it.attacker_data, it.ended)), &[], &[]),
            Event::Died(it) => line(format!("died {}", it.victim_data), &[], &[]),
            Event::Enter(it) => line(format!("enter {:?}", (it.actor_data, it.life_data)), &[], &[]),
            Event::Exit(it) => line(format!("exit {:?}", (it.actor_data, it.life_data)), &[], &[]),
            Event::Refused(it) => line(format!("refused {} {}", it.actor_data, it.reason), &[], &[]),
            Event::Cue(it) => line(format!("cue {} {}", it.actor_data, it.played.frame), &[], &[]),
            Event::Spawned(it) => line(format!("spawned by {}", it.owner_data), &[], &[]),
            Event::Dodged(it) => line(format!("dodged {:?}", (it.actor_data, it.attacker_data)), &[], &[]),
            Event::Finished(it) => line(format!("finished {}", it.actor_data), &[], &[]),
            Event::Removed(_) => line("removed".into(), &[], &[]),
            Event::Emptied(it) => line(format!("emptied {} {}", it.life_data, it.meter), &[], &[]),
            Event::Grabbed(it) => line(format!("grabbed {:?}", (it.actor_data, it.victim_data)), &[], &[]),
            Event::Released(it) => line(format!("released {:?}", (it.actor_data, it.victim_data)), &[], &[]),
            Event::Recovered(it) => line(format!("recovered {}", it.life_data), &[], &[]),
            other => panic!("unexpected {other:?}"),
        });
        let mut lines: Vec<Line> = events.collect();
        lines.sort_by(|a, b| a.partial_cmp(b).unwrap());
        let healths: Vec<f32> =
            self.cast.iter().filter_map(|&(actor, _, _)| self.world.health(actor)).collect();
        lines.push(line("health".into(), &healths, &[]));
        for &(actor, ..) in self.cast.iter().filter(|_| self.staging.reactive) {
            let (meters, status) =
                (self.world.meters(actor).map(|(_, value)| value), self.world.status(actor).unwrap());
            lines.push(line(
                format!("stunned {}", status.stunned),
                &Vec::from_iter(meters),
                &[status.world_position],
            ));
        }
        lines
    }
}

#[derive(Debug, PartialEq, PartialOrd)]
pub(crate) struct Line {
    pub(crate) what: String,
    pub(crate) amounts: Vec<f32>,
    pub(crate) places: Vec<f32>,
}
