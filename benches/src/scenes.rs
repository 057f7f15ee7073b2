//! The scenes, and who plays each.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::contenders::{
    Contender, Hitstop2, Hitstop3, HitstopMesh, HitstopMovers, Memory, Parry2, Parry3, ParryMesh, Purpose,
    Rapier2, Rapier3, RapierMovers, Rollback, Touch,
};
use crate::stages::tower::Tower;
use crate::stages::{Field, Hills, Range, Stage};

/// The laps in a round. parry rebuilds its tree on every tenth tick, so each round pays for that alike.
pub const LAPS: usize = 10;

pub struct Scene {
    pub name: &'static str,
    /// The ticks in one lap: about a millisecond's worth.
    pub ticks: u32,
    pub rounds: u32,
    pub start: fn(Purpose) -> Result<Lineup>,
}

pub const SCENES: [Scene; 14] = [
    scene("duel", 300, 50, |purpose| all::<Hitstop2, Parry2, Rapier2>(Field::duel(), purpose)),
    scene("rollback", 30, 50, |purpose| {
        all::<Rollback<Hitstop2>, Rollback<Parry2>, Rollback<Rapier2>>(Field::duel().into(), purpose)
    }),
    scene("horde", 1, 40, |purpose| all::<Hitstop2, Parry2, Rapier2>(Field::horde(1), purpose)),
    scene("horde10", 1, 8, |purpose| all::<Hitstop2, Parry2, Rapier2>(Field::horde(10), purpose)),
    scene("bullets", 1, 40, |purpose| all::<Hitstop2, Parry2, Rapier2>(Field::bullets(), purpose)),
    scene("shooter", 2, 80, |purpose| all::<Hitstop3, Parry3, Rapier3>(Range::new(0), purpose)),
    scene("horde_giant", 1, 20, |purpose| all::<Hitstop2, Parry2, Rapier2>(Field::giant(), purpose)),
    scene("horde_churn", 1, 40, |purpose| alone::<Hitstop2>(Field::churn(), purpose)),
    scene("horde_push", 1, 40, |purpose| alone::<Hitstop2>(Field::crowd(), purpose)),
    scene("horde_terrain", 1, 40, |purpose| alone::<Hitstop2>(Field::among_terrain(), purpose)),
    scene("shooter_rewind", 2, 80, |purpose| alone::<Hitstop3>(Range::new(64), purpose)),
    scene("movers", 2, 20, |purpose| {
        let peers = [None, Some(player::<RapierMovers>(Tower::new(), purpose)?)];
        Ok(Lineup { peers, ..alone::<HitstopMovers>(Tower::new(), purpose)? })
    }),
    scene("mesh_rays", 1, 40, |purpose| in_hills(Hills::new(purpose, false), purpose)),
    scene("mesh_load", 1, 1, |purpose| in_hills(Hills::new(purpose, true), purpose)),
];

const fn scene(name: &'static str, ticks: u32, rounds: u32, start: fn(Purpose) -> Result<Lineup>) -> Scene {
    Scene { name, ticks, rounds, start }
}

pub const PEERS: [&str; 2] = ["parry", "Rapier"];

pub struct Lineup {
    pub hitstop: Box<dyn Player>,
    /// As in [`PEERS`], or `None` if the scene needs what that one does not have.
    pub peers: [Option<Box<dyn Player>>; 2],
}

/// A contender with a stage of its own.
pub trait Player {
    /// Plays the next tick, and gives the time that the contender took.
    fn tick(&mut self) -> Result<Duration>;
    /// The results of the last tick.
    fn found(&self) -> &[Touch];
    /// See [`Stage::is_close_call`].
    fn is_close_call(&self, answers: &[Touch]) -> bool;
    fn memory(&self) -> Result<Option<Memory>>;
}

struct Staged<C: Contender> {
    contender: C,
    stage: C::Stage,
    found: Vec<Touch>,
}

impl<C: Contender> Player for Staged<C> {
    fn tick(&mut self) -> Result<Duration> {
        self.stage.advance();
        self.found.clear();
        let start = Instant::now();
        self.contender.play(&self.stage, &mut self.found)?;
        Ok(start.elapsed())
    }

    fn found(&self) -> &[Touch] {
        &self.found
    }

    fn is_close_call(&self, answers: &[Touch]) -> bool {
        self.stage.is_close_call(answers)
    }

    fn memory(&self) -> Result<Option<Memory>> {
        self.contender.memory()
    }
}

fn player<C: Contender>(stage: C::Stage, purpose: Purpose) -> Result<Box<dyn Player>> {
    Ok(Box::new(Staged { contender: C::new(&stage, purpose)?, stage, found: Vec::new() }))
}

fn alone<H: Contender>(stage: H::Stage, purpose: Purpose) -> Result<Lineup> {
    Ok(Lineup { hitstop: player::<H>(stage, purpose)?, peers: [None, None] })
}

fn all<H: Contender, P: Contender<Stage = H::Stage>, R: Contender<Stage = H::Stage>>(
    stage: H::Stage,
    purpose: Purpose,
) -> Result<Lineup> {
    let peers = [player::<P>(stage.clone(), purpose)?, player::<R>(stage.clone(), purpose)?].map(Some);
    Ok(Lineup { peers, ..alone::<H>(stage, purpose)? })
}

fn in_hills(hills: Hills, purpose: Purpose) -> Result<Lineup> {
    let peers = [Some(player::<ParryMesh>(hills.clone(), purpose)?), None];
    Ok(Lineup { peers, ..alone::<HitstopMesh>(hills, purpose)? })
}
