//! Rebounds, and being pushed out.

use hitstop::{
    ActorDef, ActorId, Event, Hitbox, Hurtbox, Settings, Shape2, Spawn, World2, circle, ray, rect,
};

use crate::support::{add, assert_near, run};

fn add_target(world: &mut World2, shape: Shape2) -> ActorId {
    add(world, ActorDef::new().hurt(Hurtbox::new(shape).push_out(true)), Spawn::at([0., 0.]))
}

fn add_ball(world: &mut World2, sweep: bool, at: [f32; 2], velocity: [f32; 2]) -> ActorId {
    let hitbox = Hitbox::new(circle(0., 0., 2.)).rebound(true).sweep(sweep);
    add(
        world,
        ActorDef::new().hit(hitbox).hurt(Hurtbox::new(circle(0., 0., 1.))),
        Spawn::at(at).velocity(velocity),
    )
}

#[test]
fn the_zone_decides_the_face_and_favours_no_axis() {
    for (end, after) in
        [([-1., 21.5], [3., 3.]), ([-1.5, 21.], [-3., -3.]), ([-1., 21.], [-3., 3.]), ([2., 19.], [3., 3.])]
    {
        let mut world = World2::new();
        add_target(&mut world, rect(0., 0., 40., 20.));
        let ball = add_ball(&mut world, false, [end[0] - 3., end[1] + 3.], [3., -3.]);
        run(&mut world, 1);
        assert_eq!((world.position(ball), world.velocity(ball)), (Some(end), Some(after)));
    }
}

#[test]
fn a_corner_of_two_bricks_turns_it_back_along_both_axes() {
    let mut world = World2::new();
    add_target(&mut world, rect(10., -20., 20., 10.));
    add_target(&mut world, rect(-20., 10., 10., 20.));
    let ball = add_ball(&mut world, true, [0., 4.], [16., 8.]);
    assert_eq!(run(&mut world, 1).len(), 2);
    assert_eq!((world.position(ball), world.velocity(ball)), (Some([8., 8.]), Some([-16., -8.])));
}

#[test]
fn it_is_reflected_from_a_curve() {
    let mut world = World2::new();
    add_target(&mut world, circle(0., 0., 3.));
    let ball = add_ball(&mut world, true, [3., 50.], [0., -100.]);
    run(&mut world, 1);
    assert_near(world.position(ball), [3., 4.]);
    assert_near(world.velocity(ball).map(|velocity| velocity.map(|part| part / 100.)), [0.96, 0.28]);
}

#[test]
fn one_that_is_already_leaving_flies_on() {
    let mut world = World2::new();
    add_target(&mut world, rect(0., 0., 40., 20.));
    let ball = add_ball(&mut world, true, [20., 22.], [1., 5.]);
    assert_eq!(run(&mut world, 1).len(), 1);
    assert_eq!((world.position(ball), world.velocity(ball)), (Some([21., 27.]), Some([1., 5.])));
}

#[test]
fn it_is_pushed_out_of_what_it_cannot_hurt() {
    let mut world = World2::new();
    let target = add_target(&mut world, rect(0., 0., 40., 20.));
    world.set_invulnerable(target, 9).unwrap();
    let ball = add_ball(&mut world, false, [36., 11.], [1., 0.]);
    assert!(run(&mut world, 1).is_empty());
    assert_eq!(world.position(ball), Some([42., 11.]));
}

#[test]
fn history_has_it_where_it_turned_back() {
    let mut world = World2::with_settings(Settings::new().history(4)).unwrap();
    add_target(&mut world, rect(-10., 10., 10., 20.));
    let ball = add_ball(&mut world, true, [0., 0.], [0., 100.]);
    let sniper = add(&mut world, ActorDef::new(), Spawn::at([-50., 8.]));
    run(&mut world, 1);
    world.start_attack(sniper, 1, Hitbox::new(ray(0., 0., 100., 0.)).rewind(1.)).unwrap();
    assert!(matches!(run(&mut world, 1)[..], [Event::Hit(hit)] if hit.victim == ball));
}
