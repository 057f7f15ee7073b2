//! Timing. Contenders take turns at rounds, and each keeps its best time for each lap of a round, so that
//! other work on the machine counts against none of them.

use std::time::Duration;

use anyhow::{Context, Result};

use crate::contenders::{Memory, Purpose};
use crate::scenes::{LAPS, Lineup, Player, Scene};

/// The ticks that go untimed while logs, history and buffers fill.
const WARM_UP: u32 = 70;

/// Times are in microseconds a tick.
pub struct Figures {
    pub scene: &'static str,
    pub hitstop: f64,
    pub parry: Option<f64>,
    pub rapier: Option<f64>,
    /// Hitstop's, in an average tick.
    pub hits: f64,
    pub memory: Memory,
}

/// Without `with_peers`, only Hitstop plays.
pub fn measure(scene: &Scene, with_peers: bool) -> Result<Figures> {
    let Lineup { mut hitstop, peers } = (scene.start)(Purpose::Timing)?;
    let mut peers = peers.map(|peer| Some((peer.filter(|_| with_peers)?, Best::new())));
    // A scene with few rounds has slow ticks.
    lap(&mut *hitstop, WARM_UP.min(scene.rounds * LAPS as u32))?;

    let (mut best, mut hits) = (Best::new(), 0);
    for _ in 0..scene.rounds {
        hits += best.race(&mut *hitstop, scene.ticks)?;
        for (peer, best) in peers.iter_mut().flatten() {
            best.race(&mut **peer, scene.ticks)?;
        }
    }
    let ticks = f64::from(scene.ticks) * LAPS as f64;
    let microseconds = |best: &Best| best.0.iter().sum::<Duration>().as_secs_f64() * 1e6 / ticks;
    let [parry, rapier] = peers.map(|peer| peer.map(|(_, best)| microseconds(&best)));
    Ok(Figures {
        scene: scene.name,
        hitstop: microseconds(&best),
        parry,
        rapier,
        hits: hits as f64 / (ticks * f64::from(scene.rounds)),
        memory: hitstop.memory()?.context("Hitstop's memory was not measured")?,
    })
}

/// A contender's least time for each lap.
struct Best([Duration; LAPS]);

impl Best {
    fn new() -> Self {
        Self([Duration::MAX; LAPS])
    }

    /// Plays a round with this many ticks to a lap, and gives the number of results.
    fn race(&mut self, player: &mut dyn Player, ticks: u32) -> Result<usize> {
        self.0.iter_mut().try_fold(0, |all, best| {
            let (time, found) = lap(player, ticks)?;
            *best = time.min(*best);
            Ok(all + found)
        })
    }
}

/// Gives the time taken and the number of results.
fn lap(player: &mut dyn Player, ticks: u32) -> Result<(Duration, usize)> {
    (0..ticks).try_fold((Duration::ZERO, 0), |(time, found), _| {
        Ok((time + player.tick()?, found + player.found().len()))
    })
}
