//! Any bytes are refused, or make a world that can be played and saved again.
//!
//! The input is a patch to a real snapshot, and the CRC is made right, so that the fuzzer gets past both.

#![no_main]

use std::sync::LazyLock;

use hitstop::{Dim2, Dim3, Snapshot};
use hitstop_replays::{Brawl, Stage};

type Starts<D> = [(Brawl<D>, Vec<u8>); 4];

static IN_2D: LazyLock<Starts<Dim2>> = LazyLock::new(starts);
static IN_3D: LazyLock<Starts<Dim3>> = LazyLock::new(starts);

/// Where to edit, how many bytes to take out there, and what to put in.
type Edit = (u16, u8, Vec<u8>);

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Edit>)| {
    let (start, edits) = (usize::from(input.0), input.1);
    if start & 4 == 0 { play(&IN_2D[start % 4], &edits) } else { play(&IN_3D[start % 4], &edits) }
});

fn starts<D: Stage>() -> Starts<D> {
    [(0, 4), (1, 12), (2, 40), (3, 90)].map(|(seed, ticks)| {
        let mut brawl = Brawl::after(seed, ticks);
        brawl.give_commands();
        let bytes = brawl.snapshot().to_bytes();
        (brawl, bytes)
    })
}

fn play<D: Stage>((brawl, bytes): &(Brawl<D>, Vec<u8>), edits: &[Edit]) {
    let mut bytes = bytes[..bytes.len() - 4].to_vec();
    for (at, removed, inserted) in edits {
        // Most edits keep the length, since any other is seldom accepted.
        let removed = removed.checked_sub(224).map_or(inserted.len(), usize::from);
        let at = usize::from(*at) % (bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + removed), inserted.iter().copied());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());

    let Ok(snapshot) = Snapshot::from_bytes(&bytes) else { return };
    let mut brawl = brawl.clone();
    let before = brawl.world.checksum();
    if brawl.world.restore(&snapshot).is_err() {
        return assert_eq!(brawl.world.checksum(), before);
    }
    assert_eq!(brawl.world.checksum(), snapshot.checksum());
    brawl.world.set_explain(true);
    brawl.queries();
    brawl.world.boxes().for_each(drop);
    brawl.world.level_shapes().for_each(drop);
    brawl.step();
    for _ in 0..3 {
        brawl.tick();
    }
    let again = Snapshot::<D>::from_bytes(&brawl.snapshot().to_bytes()).expect("play keeps a world valid");
    assert_eq!(again.checksum(), brawl.world.checksum());
}
