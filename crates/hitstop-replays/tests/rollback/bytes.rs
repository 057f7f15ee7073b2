use hitstop::{
    ActorDef, BytesError, Dim2, Dim3, Error, Events, Move, Snapshot, Snapshot2, Snapshot3, Spawn, World2,
};
use hitstop_replays::{Brawl, Stage};

crate::in_both_dimensions!(
    a_late_joiner_stays_in_step,
    forged_bytes_are_refused_or_harmless,
    repeated_pinning_leaves_a_world_that_can_be_read
);

/// Changes the bytes, and makes their CRC right again.
fn forged(bytes: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut body = bytes[..bytes.len() - 4].to_vec();
    change(&mut body);
    body.extend(crc32fast::hash(&body).to_le_bytes());
    body
}

fn a_late_joiner_stays_in_step<D: Stage>() {
    for seed in crate::SEEDS {
        let (mut host, mut guest) = (Brawl::<D>::new(seed), Brawl::<D>::new(seed));
        for tick in 0..200 {
            // With commands pending, there is more state than just after a step.
            host.give_commands();
            guest.give_commands();
            if tick % 5 == 0 {
                let bytes = host.snapshot().to_bytes();
                guest = Brawl::new(seed);
                guest.world.restore(&Snapshot::from_bytes(&bytes).unwrap()).unwrap();
                assert!(guest.snapshot().to_bytes() == bytes, "seed {seed}, tick {tick}");
            }
            assert_eq!(guest.step(), host.step(), "seed {seed}, tick {tick}");
            assert_eq!(guest.world.checksum(), host.world.checksum(), "seed {seed}, tick {tick}");
        }
    }
}

/// A quick relative of the fuzzer in `fuzz/`.
fn forged_bytes_are_refused_or_harmless<D: Stage>() {
    let mut brawl = Brawl::<D>::after(hitstop_replays::REACTIONS, 50);
    let (bytes, mut rng) = (brawl.snapshot().to_bytes(), fastrand::Rng::with_seed(5));
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..600 {
        let word = rng.choice([0, 1, 2, 7, u32::MAX, u32::MAX - 1, 0x4b80_0000, 0x7fc0_0000]).unwrap();
        let (at, width) = (rng.usize(13..bytes.len() - 8), rng.choice([1, 4]).unwrap());
        let bytes = forged(&bytes, |body| body[at..at + width].copy_from_slice(&word.to_le_bytes()[..width]));
        let (before, mut read) = (brawl.world.checksum(), Ok(Snapshot::new()));
        let memory = allocation_counter::measure(|| read = Snapshot::from_bytes(&bytes)).bytes_max;
        assert!(memory < 100 * bytes.len() as u64);
        if read.and_then(|snapshot| brawl.world.restore(&snapshot)).is_ok() {
            accepted += 1;
            brawl.queries();
            brawl.tick();
        } else {
            refused += 1;
            assert_eq!(brawl.world.checksum(), before);
        }
    }
    assert!(accepted > 50 && refused > 50, "{accepted} accepted, {refused} refused");
}

#[test]
fn damage_is_noticed_wherever_it_is() {
    let bytes = Brawl::<Dim2>::after(0, 3).snapshot().to_bytes();
    for at in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[at] ^= 1 << (at % 8);
        let expected = Error::Bytes(if at < 8 { BytesError::NotASnapshot } else { BytesError::Damaged });
        assert_eq!(Snapshot2::from_bytes(&flipped).unwrap_err(), expected);
        assert_eq!(Snapshot2::from_bytes(&bytes[..at]).unwrap_err(), expected);
    }
}

#[test]
fn the_header_is_checked() {
    let bytes = Brawl::<Dim3>::after(0, 3).snapshot().to_bytes();
    let refusal =
        |change: fn(&mut Vec<u8>)| Snapshot3::from_bytes(&forged(&bytes, change)).unwrap_err().to_string();
    assert_eq!(&bytes[..13], b"HITSTOP\0\x02\0\0\0\x03");
    assert_eq!(Snapshot2::from_bytes(&bytes).unwrap_err(), Error::Bytes(BytesError::OtherDimension));
    assert_eq!(
        refusal(|body| body[8] = 9),
        "the snapshot has format 9, and this release reads up to format 2"
    );
    assert!(refusal(|body| body.push(0)).ends_with("followed by nothing"));
}

fn bytes_of(world: &World2) -> Vec<u8> {
    let mut snapshot = Snapshot::new();
    world.save(&mut snapshot).unwrap();
    snapshot.to_bytes()
}

/// The refusal of the world's bytes once the last run of the words `from` in them is changed to `to`.
fn refusal(world: &mut World2, from: &[u32], to: &[u32]) -> String {
    let [from, to] =
        [from, to].map(|words| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>());
    let bytes = forged(&bytes_of(world), |body| {
        let at = body.windows(from.len()).rposition(|window| window == from).unwrap();
        body[at..at + to.len()].copy_from_slice(&to);
    });
    Snapshot::from_bytes(&bytes).and_then(|snapshot| world.restore(&snapshot)).unwrap_err().to_string()
}

/// Actors in slots 0 to `count - 1`, of which those from slot 20 on are each below the one before.
fn chain(count: u32, below: fn(Spawn<Dim2>, hitstop::ActorId) -> Spawn<Dim2>) -> World2 {
    let mut world = World2::new();
    let plain = world.define_actor(ActorDef::new()).unwrap();
    let mut above = None;
    for slot in 0..count {
        let spawn = Spawn::at([0., 0.]);
        above =
            world.spawn_with(plain, above.filter(|_| slot >= 20).map_or(spawn, |id| below(spawn, id))).ok();
    }
    world
}

#[test]
fn impossible_kin_are_refused() {
    let mut pinned = chain(84, Spawn::parent);
    assert!(refusal(&mut pinned, &[21, 20], &[21, 22]).contains("`parent` must be"), "a cycle");
    assert!(refusal(&mut pinned, &[21, 20], &[21, 999]).contains("`parent` must be"));
    assert!(refusal(&mut pinned, &[21, 20], &[999, 20]).contains("a slot that exists"));
    assert!(refusal(&mut pinned, &[21, 20], &[22, 20]).contains("once for each actor"));

    let mut owned = chain(24, Spawn::owner);
    assert!(refusal(&mut owned, &[20, 1, 1, 1, 1], &[22]).contains("in no cycle"));
    assert!(refusal(&mut owned, &[20, 1, 1, 1, 1], &[20, 3]).contains("`owner` must be"), "not yet spawned");
    assert!(refusal(&mut owned, &[20, 1, 1, 1, 1], &[5]).contains("`owner` must be"), "not marked");
}

#[test]
fn impossible_values_are_refused() {
    let mut world = chain(20, Spawn::owner);
    // The last move has the id 5, which no other word before its frame has.
    let long = [900; 6].map(|frames| world.define_move(Move::new(frames)).unwrap())[5];
    let actors: Vec<_> = world.actors().collect();
    world.play(actors[0], long).unwrap();
    world.set_frame(actors[0], 777).unwrap();
    world.set_health(actors[0], 12.5).unwrap();
    world.remove(actors[17]).unwrap();
    world.remove(actors[18]).unwrap();
    world.step(&mut Events::new());

    assert!(refusal(&mut world, &[5, 777], &[5, 901]).contains("a frame of the move"));
    assert!(refusal(&mut world, &[5, 777], &[6, 777]).contains("`move_id` must be one that was defined"));
    assert!(refusal(&mut world, &[12.5_f32.to_bits()], &[f32::NAN.to_bits()]).contains("`health` must be"));
    assert!(refusal(&mut world, &[2, 17, 18], &[2, 17, 17]).contains("`free` must be"));
    assert!(refusal(&mut world, &[2, 17, 18], &[2, 17, 3]).contains("`free` must be"));
    assert!(refusal(&mut world, &[2, 17, 18], &[u32::MAX]).contains("no longer than the bytes"));
}

#[test]
fn serde_carries_the_same_bytes() {
    let snapshot = Brawl::<Dim2>::after(0, 30).snapshot();
    let saved = postcard::to_allocvec(&("level 3", &snapshot)).unwrap();
    assert!(saved.ends_with(&snapshot.to_bytes()));
    let (name, read): (&str, Snapshot2) = postcard::from_bytes(&saved).unwrap();
    assert_eq!((name, read.diff(&snapshot)), ("level 3", None));
    assert!(postcard::from_bytes::<(&str, Snapshot3)>(&saved).is_err());
}

/// Each pinning multiplies two rotations, so their rounding would grow until they were rotations no more.
fn repeated_pinning_leaves_a_world_that_can_be_read<D: Stage>() {
    let mut world = Brawl::<D>::after(0, 30).world;
    let actors: Vec<_> = world.actors().collect();
    for &actor in &actors {
        world.set_owner(actor, None).unwrap();
        world.unpin(actor).unwrap();
    }
    for (&actor, &parent) in actors.iter().zip(actors.iter().rev()).cycle().take(40 * actors.len()) {
        if actor != parent {
            world.pin(actor, parent, false).unwrap();
            world.unpin(actor).unwrap();
        }
    }
    let mut snapshot = Snapshot::new();
    world.save(&mut snapshot).unwrap();
    assert_eq!(Snapshot::<D>::from_bytes(&snapshot.to_bytes()).err(), None);
}
