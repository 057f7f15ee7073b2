//! `hitstop diff` on two peers' recordings.

use std::io::Write;
use std::ops::RangeInclusive;

use hitstop::{ActorId, Recording, Snapshot};
use hitstop_files::{Asset, Error, FileDimension, Place, Scenario};
use serde::Serialize;

use crate::outcome::{Outcome, Status};
use crate::progress;
use crate::terminal::{self, printable};

/// The first tick on which the two differ. It serialises as the line of `--json`.
#[derive(Serialize)]
struct Desync {
    /// As the games counted it.
    tick: u64,
    /// The same, as each recording counts it.
    ticks: [u64; 2],
    /// They share no earlier tick, so the cause may lie before both.
    is_first_shared: bool,
    definitions_differ: bool,
    /// These are `None` if both play the same here.
    actor: Option<String>,
    field: Option<String>,
    values: Option<[String; 2]>,
}

pub(crate) fn run<D: FileDimension>(assets: &[Asset; 2], json: bool) -> Outcome {
    let refuse = |message: String| Error::new(Place::file(assets[1].path()), message);
    let [Some(a), Some(b)] = assets.each_ref().map(Asset::recording::<D>) else {
        return Err(
            refuse("a recording can be compared only with another, of the same dimensions".into()).into()
        );
    };
    let [one, other] = [a.ticks(), b.ticks()];
    let shared = *one.start().max(other.start())..=*one.end().min(other.end());
    if shared.is_empty() {
        return Err(
            refuse(format!("the two share no tick: they have {} and {}", span(&one), span(&other))).into()
        );
    }
    let tick = shared.clone().find(|&tick| a.checksum(tick) != b.checksum(tick));
    let desync = tick.map(|tick| {
        progress::during("playing", None, |_| examine(assets, [a, b], tick, tick == *shared.start()))
    });
    let desync = desync.transpose()?;

    let mut out = terminal::stdout_to_the_end();
    match &desync {
        Some(desync) if json => terminal::write_json(&mut out, desync)?,
        Some(desync) => describe(desync).try_for_each(|line| writeln!(out, "{}", printable(&line)))?,
        None if json => {}
        None => writeln!(out, "The two agree on all that they share: ticks {}.", span(&shared))?,
    }
    out.flush()?;
    Ok(if desync.is_some() { Status::Failed } else { Status::Fine })
}

fn span(ticks: &RangeInclusive<u64>) -> String {
    format!("{} to {}", ticks.start(), ticks.end())
}

/// Plays both up to a tick, and compares them there.
fn examine<D: FileDimension>(
    assets: &[Asset; 2],
    recordings: [&Recording<D>; 2],
    tick: u64,
    is_first_shared: bool,
) -> Result<Desync, Error> {
    let play = |asset: &Asset| {
        let (mut scenario, mut snapshot) = (Scenario::<D>::new(asset.clone())?, Snapshot::new());
        while scenario.world().tick() < tick {
            scenario.step()?;
        }
        scenario.world().save(&mut snapshot).map_err(|cause| Error::new(Place::file(asset.path()), cause))?;
        Ok::<_, Error>((scenario, snapshot))
    };
    let [(a, saved_a), (b, saved_b)] = [play(&assets[0])?, play(&assets[1])?];
    let name = |actor: ActorId| [&a, &b].into_iter().find_map(|it| it.name_of(actor, 0)).map(str::to_owned);
    let difference = saved_a.diff(&saved_b);
    Ok(Desync {
        tick,
        ticks: recordings.map(|it| tick - it.ticks().start() + 1),
        is_first_shared,
        definitions_differ: a.world().definitions_hash() != b.world().definitions_hash(),
        actor: difference.as_ref().and_then(|it| name(it.actor?)),
        field: difference.as_ref().map(|it| it.field.clone()),
        values: difference.map(|it| it.values),
    })
}

fn describe(desync: &Desync) -> impl Iterator<Item = String> {
    let Desync { tick, ticks: [first, second], actor, field, values, .. } = desync;
    let cause = match field.as_ref().zip(values.as_ref()) {
        Some((field, [one, other])) => {
            let of = actor.as_ref().map(|name| format!(" of `{name}`")).unwrap_or_default();
            format!("`{field}`{of} is {one} in the first, and {other} in the second.")
        }
        None => "Both play the same here, so a peer had another release of Hitstop, or other arithmetic."
            .to_owned(),
    };
    let remarks = [
        (desync.definitions_differ, "Their settings or definitions differ."),
        (desync.is_first_shared, "They share no earlier tick, so it may have begun before."),
    ];
    let remarks = remarks.into_iter().filter(|(holds, _)| *holds).map(|(_, remark)| remark.to_owned());
    [
        format!(
            "They desync on the game's tick {tick}, which is {first} of the first and {second} of the second."
        ),
        cause,
    ]
    .into_iter()
    .chain(remarks)
}
