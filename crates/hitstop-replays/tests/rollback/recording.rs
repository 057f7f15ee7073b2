//! Recordings: they play as the game did, follow rollbacks, and keep to their size.

use hitstop::{
    ActorDef, BytesError, Error, Event, Events, MAX_RECORDING, Recording, Recording2, Recording3, Snapshot,
    World, World2,
};
use hitstop_replays::{Brawl, DEPTHS, REACTIONS, Stage};

use crate::in_both_dimensions;

const ROOMY: usize = 1 << 24;

/// The events of each tick, from the recording's bytes. Every checksum must be the game's.
fn replay<D: Stage>(game: &World<D>) -> Vec<Vec<Event<D>>> {
    let recording = Recording::<D>::from_bytes(&game.recording().unwrap().to_bytes()).unwrap();
    let mut world = recording.start().unwrap();
    let events = Vec::from_iter(recording.ticks().map(|tick| {
        let events = recording.step(&mut world, &mut Events::new()).unwrap().to_vec();
        assert_eq!(recording.checksum(tick), Some(world.checksum()), "on tick {tick}");
        events
    }));
    assert_eq!(world.checksum(), game.checksum());
    events
}

fn recording_changes_nothing_and_gives_the_same_events<D: Stage>() {
    for seed in [2, REACTIONS, DEPTHS] {
        let mut plain = Brawl::<D>::after(seed, 20);
        let mut recorded = plain.clone();
        recorded.world.record(ROOMY).unwrap();
        let events = Vec::from_iter((0..60).map(|_| plain.tick().to_vec()));
        assert!(events.iter().all(|events| recorded.tick() == events));
        assert_eq!(recorded.world.recording().unwrap().ticks(), 21..=80);
        assert!(replay(&recorded.world) == events && events.concat().len() > 60);
    }
}

/// The wrong guesses leave no trace, and cost no keyframe, though each snapshot is saved in the middle of a tick's calls.
fn rollbacks_give_the_bytes_of_straight_play<D: Stage>() {
    let mut straight = Brawl::<D>::new(REACTIONS);
    straight.world.record(ROOMY).unwrap();
    straight.tick();
    let mut rolled = straight.clone();
    for _ in 0..20 {
        straight.tick();
        rolled.give_commands();
        let snapshot = rolled.snapshot();
        rolled.world.set_world_time_scale(0.5).unwrap();
        (0..2).for_each(|_| _ = rolled.tick());
        rolled.world.detect();
        rolled.world.restore(&snapshot).unwrap();
        rolled.step();
    }
    assert!(rolled.world.recording().unwrap().to_bytes() == straight.world.recording().unwrap().to_bytes());
}

fn a_snapshot_from_elsewhere_is_recorded_whole<D: Stage>() {
    let mut brawl = Brawl::<D>::after(1, 5);
    let (before_the_start, mut other) = (brawl.snapshot(), brawl.clone());
    brawl.tick();
    other.world.set_world_time_scale(0.5).unwrap();
    for brawl in [&mut brawl, &mut other] {
        brawl.world.record(ROOMY).unwrap();
        (0..6).for_each(|_| _ = brawl.tick());
    }
    let from_bytes = Snapshot::from_bytes(&other.snapshot().to_bytes()).unwrap();
    for (snapshot, ticks) in [(other.snapshot(), 7..=13), (from_bytes, 7..=13), (before_the_start, 6..=7)] {
        brawl.world.restore(&snapshot).unwrap();
        (0..2).for_each(|_| _ = brawl.tick());
        assert_eq!(brawl.world.recording().unwrap().ticks(), ticks);
        replay(&brawl.world);
    }
}

in_both_dimensions!(
    recording_changes_nothing_and_gives_the_same_events,
    rollbacks_give_the_bytes_of_straight_play,
    a_snapshot_from_elsewhere_is_recorded_whole,
);

#[test]
fn a_definition_outlasts_the_rollback_of_its_tick() {
    let (mut world, mut events, mut snapshot) = (World2::new(), Events::new(), Snapshot::new());
    world.record(ROOMY).unwrap();
    world.step(&mut events);
    world.save(&mut snapshot).unwrap();
    let kind = world.define_actor(ActorDef::new().health(3.)).unwrap();
    world.step(&mut events);
    world.restore(&snapshot).unwrap();
    world.spawn(kind, [0., 0.]).unwrap();
    world.step(&mut events);
    assert_eq!(replay(&world).len(), 2);
}

#[test]
fn the_ring_keeps_to_its_size_and_always_has_the_latest_ticks() {
    const LIMIT: usize = 40_000;
    let (mut world, mut events) = (World2::new(), Events::new());
    let kind = world.define_actor(ActorDef::new()).unwrap();
    let actor = world.spawn(kind, [0., 0.]).unwrap();
    world.record(LIMIT).unwrap();
    for tick in 1..=400 {
        // Once, the game goes on making calls through a long pause.
        (0..if tick == 390 { 10_000 } else { 50 })
            .for_each(|x| world.set_position(actor, [x as f32, 0.]).unwrap());
        world.step(&mut events);
        let recording = world.recording().unwrap();
        assert!(recording.to_bytes().len() <= LIMIT);
        assert!(*recording.ticks().end() == tick && recording.ticks().count() as u64 >= tick.min(20));
    }
    replay(&world);
}

#[test]
fn what_is_not_a_recording_is_refused_with_its_cause() {
    let mut world = World2::new();
    assert!(world.record(MAX_RECORDING + 1).is_err());
    world.record(ROOMY).unwrap();
    assert_eq!(world.recording().err(), Some(Error::NothingRecorded));
    world.step(&mut Events::new());
    let (bytes, mut snapshot) = (world.recording().unwrap().to_bytes(), Snapshot::new());
    world.save(&mut snapshot).unwrap();

    assert_eq!(Recording3::from_bytes(&bytes).err(), Some(Error::Recording(BytesError::OtherDimension)));
    let message = |bytes: &[u8]| Recording2::from_bytes(bytes).unwrap_err().to_string();
    assert_eq!(message(&snapshot.to_bytes()), "the bytes are not a recording");
    assert_eq!(
        message(&bytes[..bytes.len() - 1]),
        "the recording was cut short or changed after it was written"
    );
    world.record(0).unwrap();
    assert_eq!(world.recording().err(), Some(Error::NothingRecorded));
}
