//! A two-player fighting game, with the glue that GGRS needs.

use ggrs::{GgrsRequest, PredictRepeatLast};
use hitstop::{
    ActorDef, ActorDefId, ActorId, Dim2, Error, Event, Events, Facing, Hitbox, Hurtbox, Move, MoveId, Pose,
    Rotation2, Shield, Snapshot2, Spawn, Walls, World2, capsule, circle, rect,
};

#[derive(Debug)]
pub(crate) struct Config;

impl ggrs::Config for Config {
    type Input = u8;
    type InputPredictor = PredictRepeatLast;
    type State = Snapshot2;
    type Address = std::net::SocketAddr;
}

/// What a player holds on a frame. It changes every few frames, as a person's input does.
pub(crate) fn input(player: usize, frame: i32) -> u8 {
    fastrand::Rng::with_seed((frame / 5 * 2) as u64 + player as u64).u8(..8)
}

pub(crate) struct Duel {
    world: World2,
    events: Events<Dim2>,
    fighters: [ActorId; 2],
    /// A jab, a slash and a guard.
    moves: [MoveId; 3],
    fireball: ActorDefId,
    /// For each tick, the checksum that it had when it was last played.
    pub(crate) checksums: Vec<u64>,
    /// These count replayed ticks too.
    pub(crate) hits: u32,
    pub(crate) rollbacks: u32,
}

impl Duel {
    pub(crate) fn new() -> Result<Self, Error> {
        let mut world = World2::new();
        let fighter =
            world.define_actor(ActorDef::new().hurt(Hurtbox::new(rect(-8., 0., 8., 32.))).health(100.))?;
        let flame = Hitbox::new(circle(0., 0., 3.)).damage(4.).clash(true).sweep(true).walls(Walls::End);
        let fireball = world.define_actor(ActorDef::new().hit(flame.max_hits(1)))?;
        let hand = |degrees| Pose::new([0., 20.]).rotation(Rotation2::from_degrees(degrees));
        let blade = Hitbox::new(capsule(0., 0., 40., 0., 2.)).bone(0).sweep(true).clash(true).damage(11.5);
        let moves = [
            world.define_move(
                Move::new(9).hit(3..=5, Hitbox::new(rect(8., 20., 36., 28.)).damage(5.).hitstop([3, 3])),
            )?,
            world.define_move(Move::new(16).key(0, 5, hand(80.)).key(0, 9, hand(-40.)).hit(5..=9, blade))?,
            world
                .define_move(Move::new(8).shield(.., Shield::new(rect(6., 0., 12., 34.)).front([1., 0.])))?,
        ];
        world.add_terrain(rect(-200., 0., -150., 99.))?;
        world.add_terrain(rect(150., 0., 200., 99.))?;
        let fighters = [world.spawn(fighter, [-20., 0.])?, world.spawn(fighter, [20., 0.])?];
        let events = Events::new();
        Ok(Self { world, events, fighters, moves, fireball, checksums: Vec::new(), hits: 0, rollbacks: 0 })
    }

    pub(crate) fn handle(&mut self, requests: Vec<GgrsRequest<Config>>) -> Result<(), Error> {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let mut snapshot = Snapshot2::new();
                    self.world.save(&mut snapshot)?;
                    cell.save(frame, Some(snapshot), Some(self.world.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    self.world.restore(&cell.data().expect("GGRS loads only what was saved"))?;
                    self.rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => self.tick([inputs[0].0, inputs[1].0])?,
            }
        }
        Ok(())
    }

    pub(crate) fn tick(&mut self, inputs: [u8; 2]) -> Result<(), Error> {
        self.checksums.truncate(self.world.tick() as usize);
        self.control(0, inputs[0])?;
        self.control(1, inputs[1])?;
        for event in self.world.step(&mut self.events) {
            self.hits += u32::from(matches!(event, Event::Hit(_)));
            let spent = match event {
                Event::Hit(hit) | Event::Block(hit) => hit.attacker,
                Event::Clash(clash) => clash.attacker,
                Event::Wall(wall) => wall.attacker,
                Event::Died(death) => self.world.revive(death.victim).map(|()| death.victim)?,
                _ => continue,
            };
            if self.world.definition(spent) == Some(self.fireball) {
                self.world.remove(spent)?;
            }
        }
        self.checksums.push(self.world.checksum());
        Ok(())
    }

    fn control(&mut self, player: usize, input: u8) -> Result<(), Error> {
        let (world, fighter) = (&mut self.world, self.fighters[player]);
        let x_of = |actor| world.position(actor).expect("fighters are never removed")[0];
        let (x, other) = (x_of(fighter), x_of(self.fighters[1 - player]));
        let (facing, ahead) = if x <= other { (Facing::Right, 1.) } else { (Facing::Left, -1.) };
        if world.playing(fighter).is_some() {
            return Ok(());
        }
        world.set_facing(fighter, facing)?;
        match input {
            0..=2 => world.play(fighter, self.moves[usize::from(input)]).map(drop),
            3 if world.actor_count() < 4 => {
                let spawn = Spawn::at([x, 16.]).velocity([ahead * 7.3, 0.]).owner(fighter);
                world.spawn_with(self.fireball, spawn).map(drop)
            }
            3..=5 => world.set_position(fighter, [(x + ahead * 1.7).clamp(-99., 99.), 0.]),
            _ => world.set_position(fighter, [(x - ahead * 1.3).clamp(-99., 99.), 0.]),
        }
    }
}
