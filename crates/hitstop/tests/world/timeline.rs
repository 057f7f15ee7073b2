//! Cues, windows and endings, as a game's own calls meet them.

use hitstop::*;

use crate::support::*;

fn cues(events: Vec<Event2>) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| if let Event::Cue(cue) = event { Some(cue.played.frame) } else { None })
        .collect()
}

#[test]
fn setting_the_frame_fires_each_cue_once_and_travels_only_forward() {
    let mut world = World2::new();
    let dancer = world.add(ActorDef::new(), [0., 0.]);
    let dance = (1..=9).fold(Move::new(9).motion(9, [8., 0.]), |dance, frame| dance.cue(frame, Cue::new()));
    world.perform(dancer, dance);
    for (frame, fired, x) in
        [(1, vec![1], 0.), (4, vec![2, 3, 4], 3.), (2, vec![], 3.), (5, vec![5], 6.), (5, vec![], 6.)]
    {
        world.set_frame(dancer, frame).unwrap();
        assert_eq!((cues(world.next()), world.position(dancer)), (fired, Some([x, 0.])), "frame {frame}");
    }
}

#[test]
fn a_move_finishes_once_however_the_game_freezes_it() {
    let mut world = World2::new();
    let boxer = world.add(ActorDef::new().reports(Report::Finished), [0., 0.]);
    world.perform(boxer, Move::new(1));
    assert!(matches!(world.next()[..], [Event::Finished(_)]));
    world.set_frozen(boxer, 2).unwrap();
    assert_eq!([world.next(), world.next(), world.next()].concat(), []);

    world.perform(boxer, Move::new(1));
    world.set_frozen(boxer, 9).unwrap();
    assert_eq!(world.next(), []);
    world.set_frozen(boxer, 0).unwrap();
    assert!(matches!(world.next()[..], [Event::Finished(_)]));
}

#[test]
fn what_follows_is_told_before_it_starts() {
    let mut world = World2::new();
    let stand = world.define_move(Move::new(4)).unwrap();
    let recover = world.define_move(Move::new(3).window(1..=1, Window::new().data(7))).unwrap();
    let boxer = world.add(ActorDef::new().idle(stand), [0., 0.]);
    assert_eq!(world.shown(boxer).map(|it| it.id), Some(stand));

    let punch = world.perform(boxer, Move::new(1).next(recover));
    world.next();
    assert_eq!(world.playing(boxer).map(|it| (it.id, it.frame)), Some((recover, 1)));
    assert!(world.is_open(boxer, 7) && !world.is_running(punch));
    world.set_frame(boxer, 2).unwrap();
    assert!(!world.is_open(boxer, 7) && world.move_attack(boxer) != Some(punch));

    world.stop(boxer).unwrap();
    assert_eq!(world.playing(boxer).map(|it| it.id), Some(stand));
}

#[test]
fn a_dead_turret_stops_firing_at_the_end_of_its_lap() {
    let mut world = World2::new();
    let watch = world.define_move(Move::new(3).loop_to(1).cue(1, Cue::new())).unwrap();
    let turret = world.add(ActorDef::new().idle(watch).health(1.), [0., 0.]);
    world.next();
    world.set_health(turret, 0.).unwrap();
    assert_eq!(cues((0..9).flat_map(|_| world.next()).collect()), []);
    world.revive(turret).unwrap();
    assert_eq!(cues(world.next()), [1]);
}

#[test]
fn a_shot_that_spawns_its_own_kind_grows_by_one_generation_a_step() {
    let (mut world, mut counts) = (World2::new(), Vec::new());
    let mut set = world.definition_set();
    let (cell, split) = (set.reserve_actor(), set.reserve_move());
    set.set_actor(cell, ActorDef::new()).unwrap();
    set.set_move(split, Move::new(1).cue(1, Cue::new().spawn(CueSpawn::new(cell).play(split)))).unwrap();
    world.define_all(set).unwrap();
    let first = world.spawn(cell, [0., 0.]).unwrap();
    world.play(first, split).unwrap();
    for _ in 0..4 {
        world.next();
        counts.push(world.actor_count());
    }
    assert_eq!(counts, [2, 3, 4, 5]);
}

#[test]
fn a_spawn_for_which_history_has_no_room_is_reported() {
    let mut world = World2::with_settings(Settings::new().history(MAX_HISTORY)).unwrap();
    let giant = world.define_actor(body().bone(1023, Pose::default())).unwrap();
    let summoner = world.add(ActorDef::new(), [0., 0.]);
    world.perform(summoner, Move::new(1).loop_to(1).cue(1, Cue::new().spawn(CueSpawn::new(giant))));
    let overflows = (0..9).map(|_| matches!(world.next()[0], Event::Overflow(_)));
    assert_eq!(overflows.filter(|&it| it).count(), 2);
    assert_eq!(world.actor_count(), 8);
}

#[test]
fn an_amended_verdict_takes_its_own_knockback_and_opens_its_own_window() {
    let (mut world, mut events) = (World2::new(), Events::new());
    let boxer = world.add(ActorDef::new(), [0., 0.]);
    world.add(body(), [30., 0.]);
    let on = |on, data| Window::new().on(on).data(data);
    let jab = Move::new(5).hit(.., fist().knockback([9., 0.]).block_knockback([2., 0.]));
    world.perform(boxer, jab.window(.., on(OpensOn::Hit, 1)).window(.., on(OpensOn::Block, 2)));
    let block = |_: &World2, outcome: &mut Outcome2| {
        outcome.set_verdict(Verdict::Block);
        Ok::<_, Error>(())
    };
    world.amend_outcomes(block).unwrap();
    assert!(matches!(world.apply(&mut events), [Event::Block(block)] if block.knockback == [2., 0.]));
    assert_eq!([1, 2].map(|data| world.is_open(boxer, data)), [false, true]);
}

#[test]
fn a_strike_lands_once_at_the_heart_and_on_nothing_else() {
    let mut world = World2::new();
    world.add_terrain(rect(100., -99., 110., 99.)).unwrap();
    let witch = world.add(body(), [0., 0.]);
    let knight = world.add(body().shield(Shield::new(rect(-20., 0., 20., 40.))), [300., 0.]);
    let gone = world.add(body(), [30., 0.]);
    world.add(body(), [0., 0.]);
    [knight, gone]
        .into_iter()
        .for_each(|victim| _ = world.strike(witch, victim, fist().mask(4).hitstop([5, 0])).unwrap());
    world.remove(gone).unwrap();
    assert_eq!(world.boxes_of(witch).count(), 1);

    let [hit] = world.hits()[..] else { panic!() };
    assert_eq!((hit.victim, hit.point, hit.normal, hit.distance), (knight, [300., 16.], [-1., 0.], 300.));
    assert_eq!(world.hit_ticks(9), []);
}

#[test]
fn definitions_that_name_what_is_not_there_are_refused() {
    let mut world = World2::new();
    let (no_move, no_actor) = (MoveId::from_bits(9), ActorDefId::from_bits(9));
    let refusals = [
        (Move::new(3).next(no_move), "the move is not one of this world's"),
        (Move::new(3).window(.., Window::new().cancel(no_move)), "the move is not one of this world's"),
        (Move::new(3).cue(1, Cue::new().spawn(CueSpawn::new(no_actor))), "actor definition is not"),
        (Move::new(3).cue(4, Cue::new()), "`cues` must be on frames of the move"),
        (Move::new(3).window(2..=4, Window::new()), "`windows` must be on frames"),
        (Move::new(3).motion(4, [1., 0.]), "`motion` must be on a frame"),
        (Move::new(3).loop_to(1).hold(true), "`hold` must be left out"),
    ];
    for (definition, words) in refusals {
        let said = world.define_move(definition).unwrap_err().to_string();
        assert!(said.contains(words), "{said}");
    }
    let mut set = world.definition_set();
    let unset = set.reserve_move();
    assert_eq!(world.define_all(set), Err(Error::UnknownMove(unset)));
    assert_eq!(world.definitions_hash(), World2::new().definitions_hash());
}
