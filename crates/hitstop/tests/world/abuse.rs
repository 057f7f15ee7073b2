//! Random calls with stale ids and extreme numbers: nothing panics, and the world stays one that works.

use fastrand::Rng;
use hitstop::*;

use crate::support::seeds;

const CALLS: u32 = 4000;
const MOST_ACTORS: usize = 12;

/// What differs between the dimensions.
trait Wild: Dimension {
    fn shape(dice: &mut Dice) -> Shape<Self>;
    fn rotation(dice: &mut Dice) -> Rotation<Self>;
    fn only_here(_: &mut World<Self>, _: &mut Dice, _: ActorId) -> Result<(), Error> {
        Ok(())
    }
}

impl Wild for Dim2 {
    fn shape(dice: &mut Dice) -> Shape2 {
        let [a, b, c, d, e] = [0; 5].map(|_| dice.number());
        match dice.0.u8(..7) {
            0 | 1 => rect(a, b, c, d),
            2 => circle(a, b, c.abs()),
            3 => capsule(a, b, c, d, e.abs()),
            4 => polygon(&[[a, b], [c, d], [e, a]]),
            5 => sector(a, b, c.abs(), d, d + dice.0.f32() * 180.),
            _ => ray(a, b, c, d),
        }
    }

    fn rotation(dice: &mut Dice) -> Rotation2 {
        Rotation2::from_degrees(dice.number() * 9.)
    }

    fn only_here(world: &mut World2, dice: &mut Dice, actor: ActorId) -> Result<(), Error> {
        let tiles = [Tile::Empty, Tile::Solid, Tile::OneWay, Tile::SlopeUp, Tile::SlopeDown, Tile::Hazard(0)];
        let map = world.tile_maps().next().map_or(TileMapId::from_bits(0), |(id, _)| id);
        match dice.0.u8(..7) {
            0 | 1 => world
                .set_mover(actor, Mover::new(Self::shape(dice)).gravity(dice.number()).bounce(dice.amount())),
            2 => world.move_by(actor, dice.point::<Self>()).map(drop),
            3 => world.drop_through(actor),
            4 => world.set_tile(map, dice.count(), dice.count(), dice.pick(&tiles)),
            5 => world.remove_tile_map(map),
            _ => {
                let map = TileMap::new(6, 5, dice.amount()).position(dice.point::<Self>());
                world.add_tile_map(map, |_, _| dice.pick(&tiles)).map(drop)
            }
        }
    }
}

impl Wild for Dim3 {
    fn shape(dice: &mut Dice) -> Shape3 {
        let (a, b) = (dice.point::<Self>(), dice.point::<Self>());
        match dice.0.u8(..5) {
            0 => cuboid(a, b),
            1 => sphere(a, dice.amount()),
            2 => capsule3(a, b, dice.amount()),
            3 => turned_cuboid(a, b.map(f32::abs), Self::rotation(dice)),
            _ => ray3(a, b),
        }
    }

    fn rotation(dice: &mut Dice) -> Rotation3 {
        Rotation3::from_quaternion([0; 4].map(|_| dice.number()))
    }
}

struct Dice(Rng);

impl Dice {
    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.0.usize(..from.len())]
    }

    fn number(&mut self) -> f32 {
        let sign = self.pick(&[-1., 1.]);
        sign * match self.0.u8(..100) {
            0 => self.pick(&[f32::NAN, f32::INFINITY, f32::MAX]),
            1..8 => {
                self.pick(&[MAX_VALUE, MAX_VALUE / 3., 1e5, 1. / MAX_VALUE, 1e-20, f32::MIN_POSITIVE, 1e-42])
            }
            8..40 => self.0.u8(..21) as f32,
            _ => self.0.f32() * 20.,
        }
    }

    fn amount(&mut self) -> f32 {
        self.number().abs()
    }

    fn count(&mut self) -> u32 {
        self.pick(&[0, 0, 1, 1, 1, 2, 2, 3, 4, 63, 64, 1023, u32::MAX])
    }

    fn point<D: Wild>(&mut self) -> D::Point {
        let mut point = D::Point::default();
        point.as_mut().fill_with(|| self.number());
        point
    }

    fn pose<D: Wild>(&mut self) -> Pose<D> {
        Pose::new(self.point::<D>()).rotation(D::rotation(self))
    }

    fn hitbox<D: Wild>(&mut self) -> Hitbox<D> {
        let hitbox = Hitbox::new(D::shape(self))
            .damage(self.amount())
            .sweep(self.0.bool())
            .clash(self.0.u8(..4) == 0)
            .rebound(self.0.u8(..4) == 0)
            .reentry(self.0.bool())
            .rehit(self.count().max(1))
            .rewind(if self.0.bool() { 0. } else { self.amount() / 5. })
            .hitstop([self.0.u32(..2), self.count()])
            .walls(self.pick(&[Walls::Ignore, Walls::Clip, Walls::End]))
            .targets(self.pick(&[Targets::Enemies, Targets::All]))
            .knockback(self.point::<D>());
        if self.0.bool() { hitbox.bone(0) } else { hitbox }
    }

    fn actor<D: Wild>(&mut self) -> ActorDef<D> {
        let hurtbox = Hurtbox::new(D::shape(self)).multiplier(self.amount()).push_out(self.0.bool());
        let actor = ActorDef::new().hit(self.hitbox()).hurt(hurtbox.bone(1)).weight(self.amount());
        match self.0.u8(..5) {
            0 => actor.shield(Shield::new(D::shape(self)).front(self.point::<D>()).disarm(self.count())),
            1 => actor.solid(Solid::new(D::shape(self)).one_way(self.0.bool())),
            2 => actor.push(Pushbox::new(D::shape(self))),
            3 => actor.sensor(Sensor::new(D::shape(self)).switch(1)),
            _ => actor.health(self.amount()).mercy(self.count()),
        }
    }
}

/// Ids are never forgotten, so many of them are stale.
struct Vandal<D: Wild> {
    dice: Dice,
    world: World<D>,
    saved: Snapshot<D>,
    events: Events<D>,
    kinds: Vec<ActorDefId>,
    moves: Vec<MoveId>,
    actors: Vec<ActorId>,
    attacks: Vec<AttackId>,
    hits: usize,
}

fn assert_finite(what: &impl std::fmt::Debug) {
    let text = format!("{what:?}");
    assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
}

impl<D: Wild> Vandal<D> {
    fn new(seed: u64) -> Self {
        Self {
            dice: Dice(Rng::with_seed(seed)),
            world: World::with_settings(Settings::new().history(3).contact_limit(40)).unwrap(),
            saved: Snapshot::new(),
            events: Events::new(),
            kinds: vec![ActorDefId::from_bits(0)],
            moves: vec![MoveId::from_bits(0)],
            actors: vec![ActorId::from_bits(0)],
            attacks: vec![AttackId::from_bits(0)],
            hits: 0,
        }
    }

    fn anyone(&mut self) -> ActorId {
        let present: Vec<_> = self.world.actors().collect();
        let is_stale = present.is_empty() || self.dice.0.u8(..10) == 0;
        self.dice.pick(if is_stale { &self.actors } else { &present })
    }

    fn call(&mut self) -> Result<(), Error> {
        let (actor, other) = (self.anyone(), self.anyone());
        let Self { dice, world, .. } = self;
        let attack = dice.pick(&self.attacks[self.attacks.len().saturating_sub(6)..]);
        let spawn = Spawn::at(dice.point::<D>());
        let spawn = dice.pick(&[spawn, spawn, spawn.owner(other), spawn.parent(other)]);
        let filter = Filter::new().walls(dice.0.bool()).rewind(dice.0.f32() * 2.);
        match dice.0.u8(..44) {
            0 => world.define_actor(dice.actor()).map(|id| self.kinds.push(id)),
            1 => {
                let action =
                    Move::new(4).key(0, 1, dice.pose()).key(0, 4, dice.pose()).hit(2.., dice.hitbox());
                world.define_move(action).map(|id| self.moves.push(id))
            }
            2..6 if world.actor_count() < MOST_ACTORS => {
                world.spawn_with(dice.pick(&self.kinds), spawn).map(|id| self.actors.push(id))
            }
            2 | 3 => world.remove(actor),
            4 | 5 => world.reset(actor, spawn),
            6 | 7 => world.set_position(actor, dice.point::<D>()),
            8 => world.teleport(actor, dice.point::<D>()),
            9 => world.set_velocity(actor, dice.point::<D>()),
            10 => world.set_rotation(actor, D::rotation(dice)),
            11 => world.set_facing(actor, dice.pick(&[Facing::Left, Facing::Right])),
            12 => world.set_scale(actor, dice.amount()),
            13 => world.set_bone(actor, dice.count(), dice.pose()),
            14 => world.set_owner(actor, dice.0.bool().then_some(other)),
            15 => world.pin(actor, other, dice.0.bool()),
            16 => world.unpin(actor),
            17 => world.set_team(actor, dice.0.bool().then(|| dice.count())),
            18 => world.set_health(actor, dice.number()),
            36 => world.revive(actor),
            37 => world.set_switch(actor, dice.count(), dice.0.bool()),
            38 => world.clear_log(attack),
            19 => world.set_frozen(actor, dice.0.u32(..2)),
            20 => world.play(actor, dice.pick(&self.moves)).map(|id| self.attacks.push(id)),
            21 => world.set_frame(actor, dice.count()),
            22 => world.start_attack(actor, dice.0.u32(..5), dice.hitbox()).map(|id| self.attacks.push(id)),
            23 => world.set_overrides(attack, Overrides::new().size(dice.amount()).power(dice.amount())),
            24 => world.add_hitbox(attack, dice.hitbox()),
            25 => world.end_attack(attack).or_else(|_| world.set_definition(actor, dice.pick(&self.kinds))),
            26 => {
                let oldest = world.terrain().nth(3).map_or(TerrainId::from_bits(0), |(id, _)| id);
                world.remove_terrain(oldest).or_else(|_| world.add_terrain(D::shape(dice)).map(drop))
            }
            27..30 => D::only_here(world, dice, actor),
            30 => world.cast_shape(D::shape(dice), dice.point::<D>(), filter).map(|hit| assert_finite(&hit)),
            31 => world.cast_ray(dice.point::<D>(), dice.point::<D>(), filter).map(|hit| assert_finite(&hit)),
            32 => world.nearest(dice.point::<D>(), dice.amount(), filter).map(|hit| assert_finite(&hit)),
            33 => world.why_missed(attack, actor).map(|why| assert_finite(&why)),
            34 => world.save(&mut self.saved),
            35 if dice.0.u8(..4) == 0 => world.restore(&self.saved),
            35 => {
                world.set_explain(dice.0.bool());
                world.detect();
                world.retain_contacts(|_, _| dice.0.bool());
                Ok(())
            }
            _ => {
                world.step(&mut self.events).iter().for_each(assert_finite);
                self.hits += self.events.hits().count();
                Ok(())
            }
        }
    }

    /// Reading bytes checks every invariant of the state. The copy must then play on as the world does.
    fn audit(&mut self) {
        let (mut snapshot, mut copy, mut events) = (Snapshot::new(), self.world.clone(), Events::new());
        self.world.step(&mut self.events);
        self.world.save(&mut snapshot).unwrap();
        copy.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
        assert_eq!(copy.step(&mut events), self.world.step(&mut self.events));
        assert_eq!(copy.checksum(), self.world.checksum());
    }
}

fn survives<D: Wild>() {
    let (mut refused, mut hits) = (0, 0);
    for seed in seeds(2) {
        println!("seed {seed}");
        let mut vandal = Vandal::<D>::new(seed);
        for call in 0..CALLS {
            let before = (call % 8 == 0).then(|| vandal.world.checksum());
            if let Err(error) = vandal.call() {
                assert!(
                    before.is_none_or(|before| before == vandal.world.checksum()),
                    "call {call}: {error}"
                );
                refused += 1;
            }
            if call % 100 == 0 {
                vandal.audit();
            }
        }
        hits += vandal.hits;
    }
    assert!(refused > 500 && hits > 100, "{refused} calls refused, and {hits} hits");
}

#[test]
fn a_2d_world_survives_random_calls() {
    survives::<Dim2>();
}

#[test]
fn a_3d_world_survives_random_calls() {
    survives::<Dim3>();
}
