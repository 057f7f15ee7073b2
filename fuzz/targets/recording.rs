//! Any bytes are refused, or play to their end in a world that can be saved again.

#![no_main]

use std::sync::LazyLock;

use hitstop::{Dim2, Dim3, Events, Recording, Snapshot};
use hitstop_fuzz::{Edit, patched};
use hitstop_replays::{Brawl, DEPTHS, REACTIONS, Stage, WHOLE_MOVES};

static IN_2D: LazyLock<[Vec<u8>; 4]> = LazyLock::new(starts::<Dim2>);
static IN_3D: LazyLock<[Vec<u8>; 4]> = LazyLock::new(starts::<Dim3>);

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Edit>)| {
    let (start, edits) = (usize::from(input.0), input.1);
    let played = match start & 4 {
        0 => play::<Dim2>(&patched(&IN_2D[start % 4], &edits)),
        _ => play::<Dim3>(&patched(&IN_3D[start % 4], &edits)),
    };
    assert!(played.is_ok() || !edits.is_empty());
});

fn starts<D: Stage>() -> [Vec<u8>; 4] {
    [0, WHOLE_MOVES, REACTIONS, DEPTHS].map(|seed| {
        let mut brawl = Brawl::<D>::after(seed, 10);
        brawl.world.record(1 << 20).expect("that is within the limit");
        (0..8).for_each(|_| _ = brawl.tick());
        brawl.world.recording().expect("it has ticks").to_bytes()
    })
}

fn play<D: Stage>(bytes: &[u8]) -> Result<(), hitstop::Error> {
    let recording = Recording::<D>::from_bytes(bytes)?;
    let (mut world, mut events, mut snapshot) = (recording.start()?, Events::new(), Snapshot::new());
    world.set_explain(true);
    for _ in recording.ticks() {
        recording.step(&mut world, &mut events)?;
    }
    world.save(&mut snapshot).expect("the step has ended");
    let again = Snapshot::<D>::from_bytes(&snapshot.to_bytes()).expect("play keeps a world valid");
    assert_eq!(again.checksum(), world.checksum());
    Ok(())
}
