//! Plays the golden fights, and compares them with two files.
//!
//! - `outcomes.txt` hashes what each fight decides. Only a corrected rule may change it, with `--write-outcomes`.
//! - `checksums.txt` hashes its state and snapshots, and so changes with any new state. `--write` replaces it.
//!
//! `--short` plays only the start of each fight, for builds that are many times as slow, and writes nothing.
//!
//! WebAssembly has nowhere to print, so the exit status is 1 if the outcomes differ, and 2 if the checksums do.

mod outcomes;

use std::process::ExitCode;

use hitstop::{Dim2, Dim3, Snapshot};
use hitstop_replays::{Brawl, DEPTHS, REACTIONS, Stage, WHOLE_MOVES};

use self::outcomes::Outcomes;

const SEEDS: [u64; 9] = [0, 1, 2, 3, 4, 5, WHOLE_MOVES, WHOLE_MOVES + 1, REACTIONS];
const TICKS: u32 = 600;
const SHORT_TICKS: u32 = 200;
const TICKS_PER_LINE: u32 = 100;

/// A line of each file.
type Lines = [String; 2];

fn main() -> std::io::Result<ExitCode> {
    let has_flag = |flag| std::env::args().any(|argument| argument == flag);
    let ticks = if has_flag("--short") { SHORT_TICKS } else { TICKS };
    let mut lines =
        vec![["fight  tick  outcomes".to_owned(), "fight  tick  checksum          bytes".to_owned()]];
    for seed in SEEDS {
        lines.extend(replay::<Dim2>("2D", seed, ticks));
        lines.extend(replay::<Dim3>("3D", seed, ticks));
    }
    lines.extend(replay::<Dim3>("3D", DEPTHS, ticks));
    let files = [
        ("outcomes.txt", "--write-outcomes", include_str!("../outcomes.txt")),
        ("checksums.txt", "--write", include_str!("../checksums.txt")),
    ];
    for (index, (name, flag, golden)) in files.into_iter().enumerate() {
        let found: String = lines.iter().map(|lines| format!("{}\n", lines[index])).collect();
        let golden: String =
            golden.split_inclusive('\n').filter(|line| tick_of(line) <= Some(ticks)).collect();
        if has_flag(flag) && ticks == TICKS {
            std::fs::write(format!("{}/{name}", env!("CARGO_MANIFEST_DIR")), found)?;
        } else if found != golden {
            let (expected, found) =
                golden.lines().zip(found.lines()).find(|(a, b)| a != b).unwrap_or_default();
            eprintln!("{name} differs\nexpected {expected}\nfound    {found}");
            return Ok(ExitCode::from(index as u8 + 1));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The heading has none.
fn tick_of(line: &str) -> Option<u32> {
    line.split_whitespace().nth(2)?.parse().ok()
}

fn replay<D: Stage>(name: &str, seed: u64, ticks: u32) -> Vec<Lines> {
    let mut brawl = Brawl::<D>::new(seed);
    brawl.world.set_explain(seed % 2 == 1);
    let mut outcomes = Outcomes::default();
    let lines = |_| {
        for _ in 0..TICKS_PER_LINE {
            brawl.tick().iter().for_each(|event| outcomes.add_event(event));
            brawl.queries().iter().for_each(|answer| outcomes.add_answer(answer));
            outcomes.add_actors(&brawl.world);
            if seed >= WHOLE_MOVES {
                outcomes.add_drawing(&brawl.world);
            }
            if seed >= REACTIONS {
                outcomes.add_conditions(&brawl.world);
            }
        }
        // The fight goes on from its own bytes, so each platform reads them as well as writes them.
        let bytes = brawl.snapshot().to_bytes();
        let read = Snapshot::from_bytes(&bytes).expect("the bytes were just written");
        brawl.world.restore(&read).expect("the snapshot is of this world");
        let crc = u32::from_le_bytes(*bytes.last_chunk().expect("the bytes end in a CRC"));
        let start = format!("{name} {seed:<3}{:5}", brawl.world.tick());
        [
            format!("{start}  {:08x}", outcomes.hash()),
            format!("{start}  {:016x}  {crc:08x}", brawl.world.checksum()),
        ]
    };
    (0..ticks / TICKS_PER_LINE).map(lines).collect()
}
