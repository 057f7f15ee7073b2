//! Plays the golden replays, and compares them with `checksums.txt`, or with `--write` replaces that file.
//!
//! WebAssembly has nowhere to print, so the exit status is the number of the first line that differs.

use std::process::ExitCode;

use hitstop::{Dim2, Dim3, Snapshot};
use hitstop_replays::{Brawl, Stage};

const SEEDS: u64 = 6;
const TICKS: u32 = 600;
const TICKS_PER_LINE: u32 = 100;

fn main() -> std::io::Result<ExitCode> {
    let mut lines = vec!["fight  tick  checksum          bytes     events and queries".to_owned()];
    for seed in 0..SEEDS {
        lines.extend(replay::<Dim2>("2D", seed));
        lines.extend(replay::<Dim3>("3D", seed));
    }
    if std::env::args().any(|argument| argument == "--write") {
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/checksums.txt"), lines.join("\n") + "\n")?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut golden = include_str!("../checksums.txt").lines();
    for (number, line) in (1..=u8::MAX).zip(lines.iter().map(|line| Some(line.as_str())).chain([None])) {
        let expected = golden.next();
        if line != expected {
            eprintln!("expected {}\nfound    {}", expected.unwrap_or("nothing"), line.unwrap_or("nothing"));
            return Ok(number.into());
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn replay<D: Stage>(name: &str, seed: u64) -> Vec<String> {
    let mut brawl = Brawl::<D>::new(seed);
    brawl.world.set_explain(seed % 2 == 1);
    // Debug text has every field, and tells any two floats apart.
    let mut told = crc32fast::Hasher::new();
    let line = |_| {
        for _ in 0..TICKS_PER_LINE {
            told.update(format!("{:?}", brawl.tick()).as_bytes());
            told.update(format!("{:?}", brawl.queries()).as_bytes());
        }
        // The fight goes on from its own bytes, so each platform reads them as well as writes them.
        let bytes = brawl.snapshot().to_bytes();
        let read = Snapshot::from_bytes(&bytes).expect("the bytes were just written");
        brawl.world.restore(&read).expect("the snapshot is of this world");
        let crc = u32::from_le_bytes(*bytes.last_chunk().expect("the bytes end in a CRC"));
        let (tick, checksum) = (brawl.world.tick(), brawl.world.checksum());
        format!("{name} {seed}   {tick:4}  {checksum:016x}  {crc:08x}  {:08x}", told.clone().finalize())
    };
    (0..TICKS / TICKS_PER_LINE).map(line).collect()
}
