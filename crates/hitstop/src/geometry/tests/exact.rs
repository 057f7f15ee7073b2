//! Just touching is a contact, and a gap of 1/256 is not.

use super::random::{Sample, cases};
use super::{assert_near, at_origin};
use crate::geometry::placed_convex::PlacedConvex;
use crate::geometry::*;

const HAIR: f32 = 1.0 / 256.0;

/// Stands the two so that their extreme points along a direction coincide. Along an axis or a 3-4-5 slope,
/// and with radii that are multiples of 5, every coordinate is a multiple of 1/256.
fn every_pair_touches_exactly<D: Sample>() {
    for (seed, mut random) in cases(10_000) {
        let mut scene = random.scene::<D>(true);
        for (shape, _) in &mut scene.0 {
            let scale = 5.0 * f32::from(random.0.u16(1..400)) * HAIR;
            *shape = shape.transformed(&Transform { scale, ..Transform::IDENTITY });
        }
        let slope = D::Vec::from_slice(if random.0.bool() { &[1.0, 0.0] } else { &[0.6, 0.8] });
        let direction = D::quarter_turns(&mut random).apply(slope);
        let extreme = |placed: Placed<D>, direction: D::Vec| {
            PlacedConvex::new(placed).support(direction) + direction * placed.radius()
        };
        let [a, b] = scene.placed();
        let shift = extreme(b, direction) - extreme(a, -direction);
        let on_grid = D::Vec::from_fn(|i| (shift[i] * 256.0).round() * HAIR);
        if (shift - on_grid).size() > shift.size() * f32::EPSILON {
            continue; // The end of an arc at 45 degrees.
        }
        let touching = Placed { transform: a.transform.shifted(on_grid), ..a };
        let apart = Placed { transform: touching.transform.shifted(direction * HAIR), ..a };
        for (a, expected) in [(touching, true), (apart, false)] {
            let found = (touches(&a, &b, Open::NONE), touches(&b, &a, Open::NONE));
            assert_eq!(found, (expected, expected), "seed {seed}: {a:?} {b:?}");
        }
    }
}

fn a_huge_floor_keeps_the_gap<D: Sample>() {
    let floor = Shape::<D>::block(D::Vec::splat(-1e6), D::Vec::from_slice(&[1e6, 0.0, 1e6]));
    for (seed, mut random) in cases(2000) {
        let scene = random.scene::<D>(true);
        let [a, _] = scene.placed();
        let lowest = a.bounds().min[1];
        for (height, expected) in [(-1.0, true), (0.0, true), (HAIR, false)] {
            let a = Placed { transform: a.transform.shifted(D::Vec::unit(1) * (height - lowest)), ..a };
            let (floor, over) = (at_origin(&floor), a.bounds().min[1]);
            if over == height {
                let found = (touches(&a, &floor, Open::NONE), touches(&floor, &a, Open::NONE));
                assert_eq!(found, (expected, expected), "seed {seed}: {a:?} at {height}");
            }
        }
    }
}

fn quarter_turns_are_exact<D: Sample>() {
    for (seed, mut random) in cases(500) {
        let (parent, inner) = (random.transform::<D>(99.0, true), random.transform::<D>(99.0, true));
        let point = random.vector(99.0, true);
        let placed = parent.then(&inner).point(point);
        assert_eq!(placed, parent.point(inner.point(point)), "seed {seed}");
        assert!(D::Vec::all(|i| placed[i].fract() == 0.0), "seed {seed}: {placed:?}");
        assert_eq!(parent.then(&inner).relative_to(&parent).point(point), inner.point(point), "seed {seed}");
    }
}

fn a_million_units_of_ray_find_a_thin_target<D: Sample>() {
    let (from, to) = (D::Vec::from_slice(&[-3e5, -4e5]), D::Vec::from_slice(&[3e5, 4e5]));
    let (ahead, aside) = (D::Vec::from_slice(&[0.6, 0.8]), D::Vec::from_slice(&[0.8, -0.6]));
    for along in [-700.0, 0.0, 33.3] {
        for (off, expected) in [(0.0, true), (0.009, true), (0.012, false), (-0.012, false)] {
            let center = ahead * along + aside * off;
            for shape in
                [Shape::<D>::ball(center, 0.01), Shape::segment(center - aside * 0.01, center + aside * 0.01)]
            {
                assert_eq!(at_origin(&shape).span(from, to).is_some(), expected, "{shape:?}");
            }
        }
    }
    let wall = Shape::<D>::block(D::Vec::from_slice(&[30.0, -99.0]), D::Vec::from_slice(&[30.0, 99.0]));
    let (enter, _) = at_origin(&wall).span(from, to).unwrap();
    let (point, normal) = entry_point(&at_origin(&wall), from, to, enter);
    assert_near(point, &[30.0, 40.0]);
    assert_near(normal, &[-1.0, 0.0]);
}

fn a_segment_of_no_length_is_a_point<D: Sample>() {
    for (seed, mut random) in cases(2000) {
        let scene = random.scene::<D>(true);
        let ([placed, _], point) = (scene.placed(), random.vector(8.0, true));
        let inside = super::distance_to(&placed, point) < 1e-5;
        assert_eq!(
            placed.span(point, point),
            inside.then_some((0.0, 1.0)),
            "seed {seed}: {point:?} {placed:?}"
        );
    }
}

in_both_dimensions!(
    every_pair_touches_exactly,
    a_huge_floor_keeps_the_gap,
    quarter_turns_are_exact,
    a_million_units_of_ray_find_a_thin_target,
    a_segment_of_no_length_is_a_point,
);

#[test]
fn a_slanted_side_is_closed() {
    let ramp = right_triangle(0.0, 0.0, 400.0, 300.0);
    for step in 1..200 {
        let (x, y) = (step as f32 * 500.0 * HAIR, 300.0 - step as f32 * 375.0 * HAIR);
        for (lift, expected) in [(0.0, true), (HAIR, false)] {
            let y = y + lift;
            for shape in [
                circle(x + 3.0, y + 4.0, 5.0),
                capsule(x + 3.0, y + 4.0, x + 7.0, y + 1.0, 5.0),
                rect(x, y, x + 9.0, y + 9.0),
                ray(x, y, x + 4.0, y - 3.0),
                ray(x, y + 9.0, x, y),
                sector(x + 3.0, y + 4.0, 5.0, 180.0, 270.0),
                polygon(&[[x, y], [x + 4.0, y - 3.0], [x + 9.0, y + 9.0]]),
            ] {
                assert_eq!((shape.touches(&ramp), ramp.touches(&shape)), (expected, expected), "{shape:?}");
            }
        }
    }
}

#[test]
fn angles_are_symmetric() {
    for whole in -720..=720 {
        let degrees = whole as f32 * 0.5;
        let [cos, sin] = Rotation2::from_degrees(degrees).direction();
        assert_eq!(Rotation2::from_degrees(-degrees).direction(), [cos, -sin]);
        assert_eq!(Rotation2::from_degrees(180.0 - degrees).direction(), [-cos, sin]);
        assert_eq!(cos_degrees(degrees), cos);
        assert_near(Vec2::new(cos, sin), &Rotation2::from_radians(degrees.to_radians()).direction());
    }
    assert_eq!([0.0, 90.0, 180.0, 270.0].map(cos_degrees), [1.0, 0.0, -1.0, 0.0]);
}
