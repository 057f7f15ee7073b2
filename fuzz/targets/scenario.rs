//! Any TOML is refused, or can be checked, played and rolled back. The disk is not touched.

#![no_main]

use std::io::ErrorKind;
use std::path::Path;

use hitstop::{Dim2, Dim3, Snapshot};
use hitstop_files::{Asset, FileDimension, Rollback, Scenario};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = Path::new("input.toml");
    let read = |path: &Path| if path == name { Ok(bytes.to_vec()) } else { Err(ErrorKind::NotFound.into()) };
    match Asset::load_from(name, read) {
        Err(error) => drop(error.to_string()),
        Ok(asset) if asset.document().dimensions() == 2 => play::<Dim2>(asset),
        Ok(asset) => play::<Dim3>(asset),
    }
});

fn play<D: FileDimension>(asset: Asset) {
    drop(asset.warnings());
    let Ok(mut scenario) = Scenario::<D>::new(asset) else { return };
    let (mut rollback, mut snapshot) = (Rollback::new(1), Snapshot::new());
    for _ in 0..scenario.ticks().min(12) {
        let Ok(desync) = rollback.step(&mut scenario) else { return };
        assert_eq!(desync, None);
        scenario.records().for_each(drop);
    }
    scenario.world().save(&mut snapshot).expect("no step is under way");
    let read = Snapshot::<D>::from_bytes(&snapshot.to_bytes()).expect("play keeps a world valid");
    assert_eq!(read.checksum(), snapshot.checksum());
}
