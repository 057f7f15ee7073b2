//! The check that all contenders do the same work.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::contenders::{Purpose, Touch};
use crate::scenes::{LAPS, Lineup, PEERS, Scene};

/// Plays one round, and gives the number of overlaps, which each peer must have found too.
pub fn check(scene: &Scene) -> Result<usize> {
    let Lineup { mut hitstop, mut peers } = (scene.start)(Purpose::Checking)?;
    let mut overlaps = 0;
    for tick in 1..=scene.ticks * LAPS as u32 {
        hitstop.tick()?;
        let ours: BTreeSet<Touch> = hitstop.found().iter().copied().collect();
        overlaps += ours.len();
        for (name, peer) in PEERS.iter().zip(&mut peers) {
            let Some(peer) = peer else { continue };
            peer.tick()?;
            let theirs = peer.found().iter().copied().collect();
            let disputed: Vec<_> = ours.symmetric_difference(&theirs).copied().collect();
            for answers in disputed.chunk_by(|a, b| a.hitbox == b.hitbox) {
                ensure!(
                    hitstop.is_close_call(answers),
                    "{}, tick {tick}: only one of Hitstop and {name} found each of {answers:?}",
                    scene.name,
                );
            }
        }
    }
    ensure!(overlaps > 0, "{}: nothing touched", scene.name);
    Ok(overlaps)
}
