//! What the project holds itself to.

use crate::measure::Figures;

pub(super) struct Verdict {
    pub(super) target: String,
    pub(super) measured: f64,
    pub(super) met: bool,
}

/// Leaves out the targets whose scenes or peers were not run.
pub(super) fn judge(figures: &[Figures]) -> impl Iterator<Item = Verdict> {
    let of = |name: &str| figures.iter().find(|figures| figures.scene == name);
    let faster = |scene: &str, least: f64, peer: &str, time: fn(&Figures) -> Option<f64>| {
        let measured = of(scene).and_then(|figures| Some(time(figures)? / figures.hitstop))?;
        let target = format!("{scene}: at least {least} times as fast as {peer}");
        Some(Verdict { target, measured, met: measured >= least })
    };
    let than_parry = |scene, least| faster(scene, least, "parry", |figures| figures.parry);
    let than_rapier = |scene, least| faster(scene, least, "Rapier", |figures| figures.rapier);
    let growth = |most: f64, what: &str, cost: fn(&Figures) -> f64| {
        let measured = cost(of("horde10")?) / cost(of("horde")?);
        let target = format!("horde10: at most {most} times the {what} of horde");
        Some(Verdict { target, measured, met: measured <= most })
    };
    let bullet = |most: f64| {
        let measured =
            of("bullets").map(|Figures { memory, .. }| memory.state as f64 / memory.actors as f64)?;
        let target = format!("bullets: at most {most} bytes of state for each");
        Some(Verdict { target, measured, met: measured <= most })
    };
    let verdicts = [
        than_rapier("duel", 3.),
        than_rapier("rollback", 3.),
        than_parry("horde", 3.),
        than_parry("horde10", 3.),
        than_parry("bullets", 2.),
        than_parry("shooter", 1.2),
        growth(16., "time", |figures| figures.hitstop),
        growth(11., "memory", |figures| figures.memory.world as f64),
        bullet(128.),
    ];
    verdicts.into_iter().flatten()
}
