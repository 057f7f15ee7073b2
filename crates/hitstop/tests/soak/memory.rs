//! A fight that never ends, in which everything comes and goes: the heap holds no more at the end than it
//! did early on.

use std::collections::VecDeque;

use fastrand::Rng;
use hitstop::*;

use crate::common::{between, soak};
use crate::space::Space;

const TICKS: u64 = 5000;
const FIGHTERS: usize = 5;
const SHOTS: usize = 6;

/// The fight is measured in this many parts, and buffers have the first two in which to reach their size.
const PARTS: u64 = 10;

struct Fight<D: Space> {
    rng: Rng,
    world: World<D>,
    events: Events<D>,
    snapshot: Snapshot<D>,
    fighter: ActorDefId,
    buckler: ActorDefId,
    shot: ActorDefId,
    swing: MoveId,
    fighters: [ActorId; FIGHTERS],
    /// Oldest first.
    shots: VecDeque<ActorId>,
    rubble: TerrainId,
    spawned: u64,
    /// Hits, blocks, clashes, walls, deaths and sensor exits.
    counts: [u64; 6],
}

fn spot<D: Dimension>(rng: &mut Rng, reach: f32) -> D::Point {
    let mut point = D::Point::default();
    point.as_mut().fill_with(|| between(rng, -reach, reach));
    point
}

impl<D: Space> Fight<D> {
    fn new() -> Result<Self, Error> {
        let mut rng = Rng::with_seed(1);
        let mut world = World::with_settings(Settings::new().history(4))?;
        let fighter = ActorDef::new()
            .hurt(Hurtbox::new(D::ball(6.)).bone(0))
            .push(Pushbox::new(D::ball(4.)))
            .sensor(Sensor::new(D::ball(8.)))
            .health(60.);
        let fighter = world.define_actor(fighter)?;
        let buckler = world.define_actor(ActorDef::new().shield(Shield::new(D::ball(4.)).disarm(2)))?;
        let tip = Hitbox::new(D::ball(2.)).damage(4.).sweep(true).clash(true).max_hits(2).walls(Walls::End);
        let shot = world.define_actor(ActorDef::new().hit(tip))?;
        let blade = Hitbox::new(D::ball(9.)).bone(1).damage(9.).hitstop([1, 2]).rehit(3);
        let swing = world.define_move(Move::new(8).hit(2..=7, blade))?;

        // It outlasts all its victims, so its log and its sensor's list must forget them.
        let aura =
            ActorDef::new().hit(Hitbox::new(D::ball(99.)).damage(1.)).sensor(Sensor::new(D::ball(99.)));
        let aura = world.define_actor(aura)?;
        world.spawn(aura, D::Point::default())?;

        Ok(Self {
            fighters: [(); FIGHTERS].map(|()| world.spawn(fighter, spot::<D>(&mut rng, 20.)).unwrap()),
            rubble: world.add_terrain(D::ball(3.))?,
            shots: VecDeque::with_capacity(SHOTS),
            events: Events::new(),
            snapshot: Snapshot::new(),
            spawned: 0,
            counts: [0; 6],
            rng,
            world,
            fighter,
            buckler,
            shot,
            swing,
        })
    }

    /// Puts a new fighter in another's place. Its team is one that has never been seen.
    fn replace(&mut self, number: usize) -> Result<(), Error> {
        let Self { rng, world, .. } = self;
        let spawn = Spawn::at(spot::<D>(rng, 20.)).team(self.spawned as u32);
        world.remove(self.fighters[number])?;
        self.fighters[number] = world.spawn_with(self.fighter, spawn)?;
        let held = Spawn::at(spot::<D>(rng, 8.)).parent(self.fighters[number]);
        world.spawn_with(self.buckler, held.own_life(rng.bool()))?;
        self.spawned += 2;
        Ok(())
    }

    fn shoot(&mut self, owner: ActorId) -> Result<(), Error> {
        let Self { rng, world, shots, .. } = self;
        let spawn = Spawn::at(spot::<D>(rng, 20.)).velocity(spot::<D>(rng, 6.)).owner(owner);
        let oldest = if shots.len() == SHOTS { shots.pop_front() } else { None };
        let shot = match oldest.filter(|&shot| world.contains(shot)) {
            Some(pooled) if rng.bool() => world.reset(pooled, spawn).map(|()| pooled)?,
            oldest => {
                oldest.map_or(Ok(()), |shot| world.remove(shot))?;
                self.spawned += 1;
                world.spawn_with(self.shot, spawn)?
            }
        };
        shots.push_back(shot);
        world
            .set_overrides(world.own_attack(shot).unwrap(), Overrides::new().power(2.).rewind(rng.f32() * 3.))
    }

    fn direct(&mut self) -> Result<(), Error> {
        let number = self.rng.usize(..FIGHTERS);
        let actor = self.fighters[number];
        self.shoot(actor)?;
        let Self { rng, world, .. } = self;
        match rng.u8(..16) {
            _ if world.is_dead(actor) => self.replace(number),
            0 => self.replace(number),
            1..4 => world.set_position(actor, spot::<D>(rng, 20.)),
            4..6 => {
                world.set_bones(actor, &[(); 4].map(|()| Pose::new(spot::<D>(rng, 5.)))[..rng.usize(1..5)])
            }
            6..8 => world.play(actor, self.swing).map(drop),
            8 => {
                let attack = world.play(actor, self.swing)?;
                world.set_overrides(attack, Overrides::new().shape(D::ball(12.)))
            }
            9 | 10 => {
                world.start_attack(actor, 4, Hitbox::new(D::ball(12.)).damage(3.).reentry(true)).map(drop)
            }
            11 => world.pin(self.shots[0], actor, true).or_else(|_| world.set_invulnerable(actor, 3)),
            12 => world.set_owner(self.shots[self.shots.len() - 1], Some(self.fighters[0])),
            13 => world.set_guards(actor, rng.u64(..2)),
            14 => world.save(&mut self.snapshot),
            _ => {
                world.remove_terrain(self.rubble)?;
                self.rubble = world.add_terrain(D::ball(5.).posed(Pose::new(spot::<D>(rng, 20.))))?;
                Ok(())
            }
        }
    }

    fn play(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.direct().unwrap();
            for event in self.world.step(&mut self.events) {
                self.counts[match event {
                    Event::Hit(_) => 0,
                    Event::Block(_) => 1,
                    Event::Clash(_) => 2,
                    Event::Wall(_) => 3,
                    Event::Died(_) => 4,
                    Event::Exit(_) => 5,
                    _ => continue,
                }] += 1;
            }
        }
    }
}

fn stays_flat<D: Space>() {
    let ticks = TICKS * soak();
    let mut fight = None;
    let mut bytes = allocation_counter::measure(|| fight = Some(Fight::<D>::new().unwrap())).bytes_current;
    let mut fight = fight.unwrap();
    let held = [(); PARTS as usize].map(|()| {
        bytes += allocation_counter::measure(|| fight.play(ticks / PARTS)).bytes_current;
        bytes
    });

    let (name, Fight { spawned, counts, world, .. }) = (std::any::type_name::<D>(), fight);
    println!("{name}: {} ticks, {spawned} spawned, events {counts:?}, bytes held {held:?}", world.tick());
    assert!(spawned > ticks / 2 && counts.iter().all(|&count| count > ticks / 500));
    // A rare crowd may still double a buffer. Any leak makes five times as much by the end as after two parts.
    assert!(held.iter().all(|&bytes| bytes <= held[1] + held[1] / 4));
}

#[test]
fn a_2d_fight_holds_its_memory_flat() {
    stays_flat::<Dim2>();
}

#[test]
fn a_3d_fight_holds_its_memory_flat() {
    stays_flat::<Dim3>();
}
