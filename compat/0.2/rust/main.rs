//! What was stored with release 0.2. Each scenario has a snapshot from its middle, and a recording of all of it.

use std::fs;
use std::path::{Path, PathBuf};

use hitstop::{Dim2, Dim3, Event, Events, Recording, Snapshot};
use hitstop_files::{Asset, FileDimension, Scenario};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Where the bytes of a snapshot or a recording name their format.
const FORMAT_NUMBER: std::ops::Range<usize> = 8..12;

/// Calls the first on each scenario in 2D, and the second on each in 3D.
fn each_scenario(checks: [fn(Asset) -> Result; 2]) -> Result {
    let mut counts = [0; 2];
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("0.2/files"))? {
        let asset = Asset::load(entry?.path())?;
        if asset.document().ticks.is_some() {
            println!("{}", asset.path().display());
            let index = asset.document().dimensions() - 2;
            counts[index] += 1;
            checks[index](asset)?;
        }
    }
    assert!(counts.iter().all(|&count| count > 1));
    Ok(())
}

fn beside(asset: &Asset, folder: &str, extension: &str) -> PathBuf {
    let name = asset.path().file_name().unwrap();
    asset.path().with_file_name("..").join(folder).join(name).with_extension(extension)
}

/// Its first half has been played.
fn halfway<D: FileDimension>(asset: &Asset, is_recorded: bool) -> Result<Scenario<D>> {
    let mut scenario = Scenario::new(asset.clone())?;
    scenario.world_mut().record(if is_recorded { 1 << 20 } else { 0 })?;
    while scenario.tick() < asset.document().ticks.unwrap() / 2 {
        scenario.step()?;
    }
    Ok(scenario)
}

/// The kind of each event and, for a blow, its damage.
fn gist<D: FileDimension>(events: &[Event<D>]) -> Vec<impl PartialEq + std::fmt::Debug + use<D>> {
    let damage = |event: &Event<D>| match event {
        Event::Hit(hit) | Event::Block(hit) => Some(hit.damage),
        _ => None,
    };
    events.iter().map(|event| (std::mem::discriminant(event), damage(event))).collect()
}

#[test]
fn the_scenarios_go_as_expected() -> Result {
    fn check<D: FileDimension>(asset: Asset) -> Result {
        let mismatches = Scenario::<D>::new(asset)?.verify()?;
        assert!(mismatches.is_empty(), "{mismatches:?}");
        Ok(())
    }
    each_scenario([check::<Dim2>, check::<Dim3>])
}

#[test]
fn the_snapshots_go_on() -> Result {
    fn check<D: FileDimension>(asset: Asset) -> Result {
        let (mut host, mut guest) = (halfway::<D>(&asset, false)?, halfway::<D>(&asset, false)?);
        let old = fs::read(beside(&asset, "snapshots", "bin"))?;
        let snapshot = Snapshot::from_bytes(&old)?;
        let new = snapshot.to_bytes();
        assert!(new == old || new[FORMAT_NUMBER] != old[FORMAT_NUMBER], "the format number must be raised");
        guest.world_mut().restore(&snapshot)?;
        while !host.is_finished() {
            assert_eq!(gist(guest.step()?), gist(host.step()?));
        }
        Ok(())
    }
    each_scenario([check::<Dim2>, check::<Dim3>])
}

#[test]
fn the_recordings_play_as_their_scenarios() -> Result {
    fn check<D: FileDimension>(asset: Asset) -> Result {
        let recording = Recording::<D>::from_bytes(&fs::read(beside(&asset, "recordings", "hitrec"))?)?;
        let (mut world, mut events, mut scenario) =
            (recording.start()?, Events::new(), Scenario::<D>::new(asset)?);
        for _ in recording.ticks() {
            assert_eq!(gist(recording.step(&mut world, &mut events)?), gist(scenario.step()?));
        }
        assert!(scenario.is_finished());
        Ok(())
    }
    each_scenario([check::<Dim2>, check::<Dim3>])
}

#[test]
#[ignore = "stores the snapshots and recordings of scenarios that have none"]
fn write() -> Result {
    fn store<D: FileDimension>(asset: Asset) -> Result {
        let (mut scenario, mut snapshot) = (halfway::<D>(&asset, true)?, Snapshot::new());
        scenario.world().save(&mut snapshot)?;
        while !scenario.is_finished() {
            scenario.step()?;
        }
        let recording = scenario.catalog().recording(scenario.world())?;
        let files = [
            (beside(&asset, "snapshots", "bin"), snapshot.to_bytes()),
            (beside(&asset, "recordings", "hitrec"), recording.to_bytes()),
        ];
        Ok(files
            .into_iter()
            .filter(|(path, _)| !path.exists())
            .try_for_each(|(path, bytes)| fs::write(path, bytes))?)
    }
    each_scenario([store::<Dim2>, store::<Dim3>])
}
