//! Any bytes are refused, or make a world that can be played and saved again.

#![no_main]

use std::sync::LazyLock;

use hitstop::{Dim2, Dim3, Snapshot};
use hitstop_fuzz::{Edit, patched};
use hitstop_replays::{Brawl, Stage};

type Starts<D> = [(Brawl<D>, Vec<u8>); 4];

static IN_2D: LazyLock<Starts<Dim2>> = LazyLock::new(starts);
static IN_3D: LazyLock<Starts<Dim3>> = LazyLock::new(starts);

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
    let Ok(snapshot) = Snapshot::from_bytes(&patched(bytes, edits)) else { return };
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
