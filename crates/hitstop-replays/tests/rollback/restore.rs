use std::collections::BTreeSet;

use hitstop::{
    ActorDef, Error, Event, Events, Hitbox, Move, Settings, Snapshot, Walls, World2, circle, rect,
};
use hitstop_replays::{Brawl, Stage};

use crate::SEEDS;

crate::in_both_dimensions!(a_misprediction_leaves_no_trace, the_fights_have_every_kind_of_event);

fn a_misprediction_leaves_no_trace<D: Stage>() {
    for seed in SEEDS {
        let (mut straight, mut rolled) = (Brawl::<D>::new(seed), Brawl::<D>::new(seed));
        let mut snapshot = Snapshot::new();
        for tick in 0..200 {
            rolled.world.save(&mut snapshot).unwrap();
            // Giving the commands twice makes another future. Some are abandoned in the middle of a step.
            for _ in 0..tick % 3 {
                rolled.give_commands();
                rolled.tick();
            }
            if tick % 4 == 0 {
                rolled.world.resolve();
            }
            rolled.world.restore(&snapshot).unwrap();

            assert_eq!(rolled.queries(), straight.queries(), "seed {seed}, tick {tick}");
            assert_eq!(rolled.tick(), straight.tick(), "seed {seed}, tick {tick}");
            let (one, other) = (rolled.world.checksum(), straight.world.checksum());
            assert_eq!(
                one,
                other,
                "seed {seed}, tick {tick}: {:?}",
                rolled.snapshot().diff(&straight.snapshot())
            );
        }
    }
}

/// The other tests and the golden replays prove only as much as the fights contain.
fn the_fights_have_every_kind_of_event<D: Stage>() {
    let wanted = "Hit Block Clash Wall Died Enter Exit Overflow swept trade one_hit game kin team dead layer \
                  ignored invulnerable unblockable behind wall ended disarmed already_hit vetoed \
                  Cue Spawned Dodged Finished Removed clashed frozen busy stance";
    let of_movers = ["Landed", "Crushed", "Bumped"].into_iter().filter(|_| D::AXES == 2);
    let mut unseen: BTreeSet<_> = wanted.split(' ').chain(of_movers).collect();
    let mut brawls = Vec::from_iter(SEEDS.into_iter().map(Brawl::<D>::new));
    brawls.iter_mut().for_each(|brawl| brawl.world.set_explain(true));
    for _ in 0..400 {
        for event in brawls.iter_mut().flat_map(Brawl::tick) {
            let kind = match event {
                Event::Absorbed(_, reason) => reason.to_string(),
                Event::Refused(refused) => refused.reason.to_string(),
                Event::Miss(miss) => miss.reason.to_string(),
                Event::Hit(hit) if 0. < hit.time && hit.time < 1. => "swept".to_owned(),
                other => format!("{other:?}").split('(').next().unwrap().to_owned(),
            };
            unseen.remove(&*kind);
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("no fight has {unseen:?}");
}

fn world_with(settings: Settings, healths: &[f32], damages: &[f32]) -> World2 {
    let mut world = World2::with_settings(settings).unwrap();
    for &health in healths {
        world.define_actor(ActorDef::new().health(health)).unwrap();
    }
    for &damage in damages {
        world.define_move(Move::new(3).hit(.., Hitbox::new(circle(0., 0., 1.)).damage(damage))).unwrap();
    }
    world
}

#[test]
fn a_snapshot_fits_only_definitions_that_start_with_its_own() {
    let usual = Settings::new();
    let (source, mut snapshot) = (world_with(usual, &[1., 2.], &[5.]), Snapshot::new());
    source.save(&mut snapshot).unwrap();
    assert_eq!(world_with(usual, &[1., 2.], &[5.]).definitions_hash(), source.definitions_hash());

    for (mut world, fits) in [
        (world_with(usual, &[1., 2., 3.], &[5., 6.]), true),
        (world_with(usual, &[1.], &[5.]), false),
        (world_with(usual, &[2., 1.], &[5.]), false),
        (world_with(usual, &[9., 2.], &[5.]), false),
        (world_with(usual, &[1., 2.], &[6., 5.]), false),
        (world_with(usual.clash_margin(1), &[1., 2.], &[5.]), false),
    ] {
        assert_ne!(world.definitions_hash(), source.definitions_hash());
        assert_eq!(world.checksum(), source.checksum());
        world.step(&mut Events::new());
        assert_eq!(world.restore(&snapshot), if fits { Ok(()) } else { Err(Error::SnapshotMismatch) });
        assert_eq!(world.tick(), u64::from(!fits));
    }
}

#[test]
fn an_empty_snapshot_fits_nothing() {
    let read = Snapshot::from_bytes(&hitstop::Snapshot2::new().to_bytes()).unwrap();
    assert_eq!(World2::new().restore(&read), Err(Error::SnapshotMismatch));
}

#[test]
fn indexed_terrain_comes_back() {
    let (mut world, mut events, mut snapshot) = (World2::new(), Events::new(), Snapshot::new());
    let shot =
        world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 1.)).walls(Walls::End))).unwrap();
    let build = |world: &mut World2, y: f32| -> Vec<_> {
        (0..100)
            .map(|x| world.add_terrain(rect(x as f32 * 9., y, x as f32 * 9. + 8., y + 8.)).unwrap())
            .collect()
    };
    let pieces = build(&mut world, 0.);
    world.step(&mut events);
    world.save(&mut snapshot).unwrap();
    pieces.into_iter().for_each(|piece| world.remove_terrain(piece).unwrap());
    build(&mut world, 500.);
    world.step(&mut events);

    world.restore(&snapshot).unwrap();
    world.spawn(shot, [454., 4.]).unwrap();
    assert!(matches!(world.step(&mut events), [Event::Wall(_)]), "{events:?}");
}
