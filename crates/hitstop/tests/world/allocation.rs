//! A warm step allocates nothing.

use hitstop::*;

use crate::brawl::{Brawl, Plane, Staging};

/// The fight is played once to warm the buffers, and then again from its start.
fn allocations<D: Plane>(explain: bool, staging: Staging) -> u64 {
    let staging = Staging { seed: 1, ..staging };
    let (mut warm, mut again) = (Brawl::<D>::new(staging), Brawl::<D>::new(staging));
    let (mut start, mut events, mut hits) = (Snapshot::new(), Events::new(), 0);
    warm.world.set_explain(explain);
    warm.world.save(&mut start).unwrap();
    let mut play = |brawl: &mut Brawl<D>| {
        for _ in 0..60 {
            brawl.direct();
            brawl.world.step(&mut events);
            hits += events.hits().count();
        }
    };
    let cold = allocation_counter::measure(|| play(&mut warm));
    again.world = warm.world;
    again.world.restore(&start).unwrap();
    let count = allocation_counter::measure(|| play(&mut again)).count_total;
    assert!(cold.count_total > 0 && hits > 100);
    count
}

#[test]
fn a_warm_step_and_the_calls_before_it_allocate_nothing() {
    for staging in Staging::each_kind() {
        assert_eq!(
            [
                allocations::<Dim2>(false, staging),
                allocations::<Dim2>(true, staging),
                allocations::<Dim3>(false, staging)
            ],
            [0; 3]
        );
    }
}

#[test]
fn a_crowd_that_comes_and_goes_allocates_nothing_once_warm() {
    let (mut world, mut events) = (World2::new(), Events::new());
    let shape = circle(0., 0., 6.);
    let imp = world
        .define_actor(ActorDef::new().hurt(Hurtbox::new(shape)).hit(Hitbox::new(shape).damage(1.)).health(3.))
        .unwrap();
    let place = |number: usize| [(number % 20) as f32 * 10., (number / 20) as f32 * 10.];
    let mut imps: Vec<_> = (0..200).map(|number| world.spawn(imp, place(number)).unwrap()).collect();
    let mut play = || {
        for tick in 0..200 {
            for number in (tick % 10..200).step_by(10) {
                world.remove(imps[number]).unwrap();
                imps[number] = world.spawn(imp, place(number)).unwrap();
            }
            assert!(!world.step(&mut events).is_empty());
        }
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
