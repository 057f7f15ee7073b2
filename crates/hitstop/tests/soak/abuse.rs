//! Random calls with stale ids and extreme numbers: nothing panics, and the world stays one that works.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use hitstop::*;

use crate::calls::{self, Call, Notes};
use crate::common::seeds;
use crate::definitions::settings;
use crate::dice::Dice;
use crate::reads::{self, check_actor, finite};
use crate::space::{self, Space};

const WORLDS: u64 = 2;
const CALLS_ON_EACH: u32 = 2500;
const CALLS_BETWEEN_AUDITS: u32 = 100;
const CROWD: usize = 64;
const RECORDED_BYTES: usize = 30_000;
/// Playing a recording back at each audit costs more than the calls do, so a long soak does it only in these first worlds.
const RECORDED_WORLDS: u64 = 16;

const EVENTS: &[&str] = &[
    "Hit",
    "Block",
    "Absorbed",
    "Landed",
    "Crushed",
    "Clash",
    "Wall",
    "Died",
    "Enter",
    "Exit",
    "Miss",
    "Refused",
    "Cue",
    "Spawned",
    "Dodged",
    "Finished",
    "Removed",
    "Emptied",
    "Grabbed",
    "Released",
    "Recovered",
];

/// What the calls came to, to show that they reached more than the checks of their arguments.
#[derive(Default)]
struct Tally {
    calls: u32,
    refused: u32,
    hits: usize,
    /// The names of the calls that were accepted, and of the events that were given.
    seen: BTreeSet<String>,
}

struct Vandal<D: Space> {
    dice: Dice,
    world: World<D>,
    /// It has the same definitions, and is given the world's state only as bytes.
    understudy: World<D>,
    /// How many of the kinds and the moves the understudy has.
    learnt: [usize; 2],
    notes: Notes<D>,
    is_recorded: bool,
}

impl<D: Space> Vandal<D> {
    fn new(seed: u64) -> Self {
        let mut dice = Dice(Rng::with_seed(seed));
        let mut world = std::iter::repeat_with(|| World::with_settings(settings(&mut dice)))
            .find_map(Result::ok)
            .unwrap();
        let (understudy, is_recorded) = (world.clone(), seed < RECORDED_WORLDS);
        world.record(if is_recorded { RECORDED_BYTES } else { 0 }).unwrap();
        Self { dice, understudy, learnt: [0; 2], world, notes: Notes::new(), is_recorded }
    }

    fn call(&mut self, call: Call<D>, tally: &mut Tally) {
        let Self { dice, world, notes, .. } = self;
        notes.choose_subjects(world, dice);
        let hashes = |world: &World<D>| (world.checksum(), world.definitions_hash());
        let before = dice.one_in(4).then(|| hashes(world));
        tally.calls += 1;
        match (call.make)(notes, world, dice) {
            Ok(()) => _ = tally.seen.insert(call.name.to_owned()),
            Err(error) => {
                assert!(before.is_none_or(|before| before == hashes(world)), "it changed the world: {error}");
                tally.refused += 1;
            }
        }
        // Actors that spawn their own kind multiply on every step, and cannot be left until the next audit.
        if world.actor_count() > CROWD {
            calls::thin_out(world);
        }
        let events = std::mem::take(&mut notes.events);
        tally.hits += events.hits().count();
        for event in &events {
            finite(event);
            tally.seen.extend(format!("{event:?}").split('(').next().map(str::to_owned));
        }
    }

    /// Reading bytes checks every invariant of the state. Whatever its buffers held, the understudy must
    /// then play on as the world does.
    fn audit(&mut self) {
        let Self { world, understudy, learnt, notes, .. } = self;
        let (mut snapshot, mut events, mut echoes) = (Snapshot::new(), Events::new(), Events::new());
        if world.save(&mut snapshot) == Err(Error::MidStep) {
            world.apply(&mut events);
            world.save(&mut snapshot).unwrap();
        }
        assert_eq!(world.actors().count(), world.actor_count());
        assert_eq!(world.settings(), understudy.settings());
        world.actors().for_each(|actor| check_actor(world, actor).unwrap());

        let mut set = understudy.definition_set();
        notes.kinds[learnt[0]..].iter().for_each(|&kind| assert_eq!(set.reserve_actor(), kind));
        notes.moves[learnt[1]..].iter().for_each(|&action| assert_eq!(set.reserve_move(), action));
        notes
            .kinds
            .iter()
            .for_each(|&kind| set.set_actor(kind, world.actor_def(kind).unwrap().clone()).unwrap());
        notes.moves.iter().for_each(|&id| set.set_move(id, world.move_def(id).unwrap().clone()).unwrap());
        understudy.define_all(set).unwrap();
        *learnt = [notes.kinds.len(), notes.moves.len()];
        D::share_meshes(world, understudy);
        understudy.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();

        // Only the world may be explaining its misses, which must change nothing else.
        let played = world.step(&mut events).iter().filter(|event| !matches!(event, Event::Miss(_)));
        assert_eq!(understudy.step(&mut echoes), played.copied().collect::<Vec<_>>());
        if understudy.checksum() != world.checksum() {
            let mut echo = Snapshot::new();
            world.save(&mut snapshot).and(understudy.save(&mut echo)).unwrap();
            panic!("the understudy has strayed: {:?}", snapshot.diff(&echo));
        }
        if self.is_recorded {
            check_recording(world);
        }
        calls::thin_out(world);
    }
}

/// A call that is left out of recordings, or played wrongly, gives another checksum.
fn check_recording<D: Space>(world: &World<D>) {
    let recording = Recording::<D>::from_bytes(&world.recording().unwrap().to_bytes()).unwrap();
    let mut replayed = recording.start().unwrap();
    replayed.set_explain(world.tick().is_multiple_of(2));
    for tick in recording.ticks() {
        recording.step(&mut replayed, &mut Events::new()).unwrap();
        assert_eq!(
            recording.checksum(tick),
            Some(replayed.checksum()),
            "tick {tick} of {:?}",
            recording.ticks()
        );
    }
    assert_eq!(
        (replayed.checksum(), replayed.definitions_hash()),
        (world.checksum(), world.definitions_hash())
    );
}

fn survives<D: Space>() {
    let lists = [
        calls::definitions_and_level(),
        calls::actors(),
        calls::attacks(),
        calls::steps_and_saves(),
        reads::all(),
        D::calls(),
        space::mover_calls(),
    ];
    let deck: Vec<_> = lists.concat().into_iter().flat_map(|call| vec![call; call.weight]).collect();
    let (mut tally, mut broken) = (Tally::default(), Vec::new());
    for seed in seeds(WORLDS) {
        let mut vandal = Vandal::<D>::new(seed);
        broken.extend((1..=CALLS_ON_EACH).find_map(|number| {
            let call = vandal.dice.pick(&deck);
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                vandal.call(call, &mut tally);
                if number % CALLS_BETWEEN_AUDITS == 0 {
                    vandal.audit();
                }
            }));
            outcome.is_err().then(|| format!("seed {seed}, call {number}: {}", call.name))
        }));
    }
    assert!(broken.is_empty(), "{broken:#?}");

    let Tally { calls, refused, hits, seen } = tally;
    println!("{}: {calls} calls, {refused} refused, {hits} hits", std::any::type_name::<D>());
    let names = deck.iter().map(|call| &call.name).chain(EVENTS);
    let unseen: BTreeSet<_> = names.filter(|&&name| !seen.contains(name)).collect();
    assert!(unseen.is_empty(), "never accepted, or never given: {unseen:?}");
    assert!((calls / 10..calls / 2).contains(&refused) && hits > calls as usize / 100);
}

#[test]
fn a_2d_world_survives_random_calls() {
    survives::<Dim2>();
}

#[test]
fn a_3d_world_survives_random_calls() {
    survives::<Dim3>();
}
