//! The check that all contenders do the same work.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::contenders::{Purpose, Touch};
use crate::scenes::{LAPS, Lineup, PEERS, Player, Scene};

/// Plays one round, and gives the number of overlaps, which each peer must have found too.
pub fn check(scene: &Scene) -> Result<usize> {
    let Lineup { mut hitstop, mut peers, close_calls } = (scene.start)(Purpose::Checking)?;
    let ours = overlaps(&mut *hitstop, scene)?;
    ensure!(!ours.is_empty(), "{}: nothing touched", scene.name);
    for (name, peer) in PEERS.iter().zip(&mut peers) {
        let theirs = overlaps(&mut **peer, scene)?;
        let disputed = ours.symmetric_difference(&theirs).count();
        ensure!(
            disputed as f64 <= ours.len() as f64 * close_calls,
            "{}: Hitstop and {name} differ on {disputed} of {} overlaps. The first that only Hitstop found is \
             {:?}, and that only {name} found {:?}",
            scene.name,
            ours.len(),
            ours.difference(&theirs).next(),
            theirs.difference(&ours).next(),
        );
    }
    Ok(ours.len())
}

/// Each with its tick.
fn overlaps(player: &mut dyn Player, scene: &Scene) -> Result<BTreeSet<(u32, Touch)>> {
    let mut all = BTreeSet::new();
    for tick in 1..=scene.ticks * LAPS as u32 {
        player.tick()?;
        all.extend(player.found().iter().map(|&touch| (tick, touch)));
    }
    Ok(all)
}
