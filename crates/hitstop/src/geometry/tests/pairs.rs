//! Properties of every pair of shapes that stand still.

use super::random::{Sample, Scene, cases};
use super::{assert_near, at_origin, distance_to, reflected};
use crate::geometry::moving::Touch;
use crate::geometry::placed_convex::PlacedConvex;
use crate::geometry::*;

fn mirroring_is_exact<D: Sample>() {
    for (seed, mut random) in cases(4000) {
        let (scene, open) = (random.scene::<D>(seed % 2 == 0), random.open());
        let mirror = Scene(scene.0.map(|(shape, transform)| (shape, reflected(&transform))));
        let (from, to): (D::Vec, D::Vec) = (random.vector(12.0, true), random.vector(12.0, true));
        let answers = |scene: &Scene<D>, mirrored: bool| {
            let ([a, b], flip) = (scene.placed(), |v: D::Vec| v.mirrored_if(mirrored));
            let span = b.span(flip(from), flip(to));
            let entry = span.map(|(enter, _)| entry_point(&b, flip(from), flip(to), enter));
            let (bounds, (point, normal)) = (a.bounds(), meeting_point(&a, &b, open));
            (
                (touches(&a, &b, open), gap(&a, &b, open), span, entry.map(|(p, n)| (flip(p), flip(n)))),
                [point, normal, a.nearest_point(flip(from))].map(flip),
                Aabb::<D>::between(flip(bounds.min), flip(bounds.max)),
            )
        };
        assert_eq!(answers(&scene, false), answers(&mirror, true), "seed {seed}: {scene:?}");
    }
}

fn the_meeting_point_is_on_both<D: Sample>() {
    for (seed, mut random) in cases(6000) {
        let (mut scene, open) = (random.scene::<D>(seed % 2 == 0), random.open());
        // Shapes that are apart are brought together along the normal, which tests that too.
        let [a, b] = scene.placed();
        let (apart, (_, normal)) = (gap(&a, &b, open), meeting_point(&a, &b, open));

        scene.0[0].1.position -= normal * apart;
        let [a, b] = scene.placed();
        let (point, normal) = meeting_point(&a, &b, open);
        let off = (distance_to(&a, point), distance_to(&b, point));
        assert!(
            off.0 < 2e-3 && off.1 < 1e-4,
            "seed {seed}: {point:?} is off by {off:?} in {scene:?} {open:?}"
        );
        assert!((normal.length() - 1.0).abs() < 1e-5, "seed {seed}: {normal:?}");
    }
}

fn the_normal_is_the_shortest_way_out<D: Sample>() {
    for (seed, mut random) in cases(3000) {
        let scene = random.scene::<D>(false);
        let [a, b] = scene.placed();
        let (_, normal) = meeting_point(&a, &b, Open::NONE);
        let (a, b) = (PlacedConvex::new(a), PlacedConvex::new(b));
        let best = a.gap_along(&b, normal);
        for _ in 0..30 {
            let other = random.vector::<D::Vec>(1.0, false).normalized().unwrap();
            assert!(
                a.gap_along(&b, other) < best + 0.01,
                "seed {seed}: {other:?} beats {normal:?} in {scene:?}"
            );
        }
    }
}

fn closed_forms_agree_with_the_search<D: Sample>() {
    for (seed, mut random) in cases(6000) {
        let scene = random.scene::<D>(seed % 2 == 0);
        let [a, b] = scene.placed();
        let (first, second) = PlacedConvex::pair(&a, &b, Open::NONE);
        let search = separation::separation(&first, &second).gap.max(0.0);
        for (a, b) in [(&a, &b), (&b, &a)] {
            let direct = gap(a, b, Open::NONE);
            assert!((direct - search).abs() < 1e-4, "seed {seed}: {direct} against {search} in {scene:?}");
            assert!(
                seed % 2 == 1 || (direct == 0.0) == (search < 5e-5),
                "seed {seed}: {direct} against {search} in {scene:?}"
            );
        }
    }
}

fn a_ray_enters_through_the_surface<D: Sample>() {
    for (seed, mut random) in cases(6000) {
        let whole = seed % 2 == 0;
        let scene = random.scene::<D>(whole);
        let ([target, _], from, to) = (scene.placed(), random.vector(20.0, whole), random.vector(8.0, whole));
        let Some((enter, exit)) = target.span(from, to) else { continue };
        assert!(0.0 <= enter && enter <= exit && exit <= 1.0, "seed {seed}: {enter} to {exit}");
        assert!(distance_to(&target, from.lerp(to, exit)) < 1e-3, "seed {seed}: {target:?}");
        let (point, normal) = entry_point(&target, from, to, enter);
        assert!((point - from.lerp(to, enter)).length() < 1e-3, "seed {seed}: {target:?}");
        if enter > 0.0 {
            let out = distance_to(&target, point + normal);
            assert!(
                (out - 1.0).abs() < 1e-3,
                "seed {seed}: {normal:?} at {point:?} from {from:?} {target:?}"
            );
            assert!(
                normal.dot(to - from) < 0.1,
                "seed {seed}: {normal:?} at {point:?} from {from:?} {target:?}"
            );
        }
    }
}

fn bounds_and_reach_are_tight<D: Sample>() {
    for (seed, mut random) in cases(2000) {
        let scene = random.scene::<D>(seed % 2 == 0);
        let [placed, _] = scene.placed();
        let bounds = placed.bounds();
        for axis in 0..D::Vec::AXES {
            for (side, sign) in [(bounds.min, -1.0), (bounds.max, 1.0)] {
                let (mut low, mut high) = (D::Vec::splat(-99.0), D::Vec::splat(99.0));
                (low[axis], high[axis]) = (side[axis] + sign, side[axis] + sign);
                let apart = gap(&placed, &at_origin(&Shape::block(low, high)), Open::NONE);
                assert!((apart - 1.0).abs() < 1e-3, "seed {seed}: {apart} for {placed:?}");
            }
        }
        let farthest = placed.shape.local_nearest(random.vector(99.0, false));
        assert!(farthest.length() <= placed.shape.reach() + 1e-5, "seed {seed}: {placed:?}");
    }
}

fn extreme_sizes_give_numbers<D: Sample>() {
    for (seed, mut random) in cases(4000) {
        let (mut scene, open) = (random.scene::<D>(seed % 2 == 0), random.open());
        for (shape, transform) in &mut scene.0 {
            let mut size = || random.0.choice([1e-40, 1e-20, 1e-6, 1.0, 1e3, 5e5]).unwrap();
            *shape = shape.transformed(&Transform { scale: size(), ..Transform::IDENTITY });
            transform.position = transform.position * size();
            transform.scale *= size().min(LIMIT / shape.reach());
        }
        let [a, b] = scene.placed();
        let (from, to) = (a.transform.position, random.vector(LIMIT, false));
        let (enter, exit) = b.span(from, to).unwrap_or_default();
        let ((point, normal), (entry, out)) = (meeting_point(&a, &b, open), entry_point(&b, from, to, enter));
        let links = [Link {
            from: a.transform,
            to: Transform { position: b.transform.position, ..random.transform(1.0, false) },
        }];
        let (mover, mut rounds) = (Moving { shape: a.shape, links: &links }, 0);
        let touch = first_touch(
            &mover,
            &Moving { shape: b.shape, links: &[Link::still(b.transform)] },
            open,
            &mut rounds,
        );
        let Touch { time, speed } = touch.unwrap_or(Touch { time: 0.0, speed: 0.0 });
        let sum = point + entry + b.nearest_point(from) + mover.bounds().center();
        let numbers = [gap(&a, &b, open), enter, exit, sum.length(), time, speed];
        assert!(numbers.iter().all(|number| number.is_finite()), "seed {seed}: {numbers:?} in {scene:?}");
        assert!([normal, out].iter().all(|n| (n.length() - 1.0).abs() < 1e-4), "seed {seed}: {scene:?}");
        assert!(rounds < 6000, "seed {seed}: {rounds} rounds");
    }
}

/// Near the top of a block, how far the block goes on makes no difference.
fn a_huge_block_acts_like_a_small_one<D: Sample>() {
    for (seed, mut random) in cases(3000) {
        let floor = |size: f32| {
            Shape::<D>::block(D::Vec::splat(-size), D::Vec::from_slice(&[size * 0.7, 0.0, size * 0.9]))
        };
        let size = random.0.choice([1e3, 1e4, 1e6]).unwrap();
        let (small, huge, scene) = (floor(200.0), floor(size), random.scene::<D>(false));
        let [a, _] = scene.placed();
        let height = random.0.choice([-1.0, -0.01, 0.01, 1.0]).unwrap();
        let a =
            Placed { transform: a.transform.shifted(D::Vec::unit(1) * (height - a.bounds().min[1])), ..a };
        let (small, huge) = (at_origin(&small), at_origin(&huge));
        let apart = gap(&a, &huge, Open::NONE);
        assert!(
            (apart - height.max(0.0)).abs() < 1e-3,
            "seed {seed}: {apart} for {height} over {size}: {a:?}"
        );
        let (point, normal) = meeting_point(&a, &huge, Open::NONE);
        let off = (distance_to(&a, point) - apart).abs() + distance_to(&small, point);
        assert!(
            off < 0.01 && (normal - D::Vec::unit(1)).length() < 1e-3,
            "seed {seed}: {normal:?}, {off} off for {height} over {size}: {a:?}"
        );

        let fall = [Link {
            from: a.transform.shifted(random.vector::<D::Vec>(3.0, false) + D::Vec::unit(1) * 9.0),
            to: a.transform,
        }];
        let land = |floor: &Placed<D>| {
            let floor = Moving { shape: floor.shape, links: &[Link::still(floor.transform)] };
            first_touch(&Moving { shape: a.shape, links: &fall }, &floor, Open::NONE, &mut 0)
                .map_or(-1.0, |touch| touch.time)
        };
        assert!(
            (land(&huge) - land(&small)).abs() < 2e-4,
            "seed {seed}: {} against {} over {size}: {a:?}",
            land(&huge),
            land(&small)
        );
    }
}

fn a_long_slope_is_felt_to_a_hundredth<D: Sample>() {
    let floor = Shape::<D>::block(D::Vec::splat(-5e3), D::Vec::from_slice(&[4e3, 0.0, 3e3]));
    for (seed, mut random) in cases(2000) {
        let (scene, tilt) = (
            random.scene::<D>(false),
            Transform { rotation: D::rotation(&mut random), ..Transform::IDENTITY },
        );
        let ([a, _], slope) = (scene.placed(), floor.transformed(&tilt));
        for height in [-3.0, -0.01, 0.01, 3.0] {
            let transform = tilt.then(&a.transform.shifted(D::Vec::unit(1) * (height - a.bounds().min[1])));
            let (a, slope) = (Placed { transform, ..a }, at_origin(&slope));
            for apart in [gap(&a, &slope, Open::NONE), gap(&slope, &a, Open::NONE)] {
                let right = if height < 0.0 { apart == 0.0 } else { (apart - height).abs() < 0.005 };
                assert!(right, "seed {seed}: {apart} for {height}: {a:?}");
            }
        }
    }
}

in_both_dimensions!(
    a_long_slope_is_felt_to_a_hundredth,
    a_huge_block_acts_like_a_small_one,
    mirroring_is_exact,
    the_meeting_point_is_on_both,
    the_normal_is_the_shortest_way_out,
    closed_forms_agree_with_the_search,
    a_ray_enters_through_the_surface,
    bounds_and_reach_are_tight,
    extreme_sizes_give_numbers,
);

#[test]
fn a_flat_scene_gives_the_same_answers_in_3d() {
    let lift = |(shape, flat): (Shape2, Transform<Dim2>)| {
        let point = |[x, y]: [f32; 2], z: f32| [x, y, z];
        let shape = match shape.form() {
            Form2::Rect { min, max } => cuboid(point(min, -99.0), point(max, 99.0)),
            Form2::Circle { center, radius } => sphere(point(center, 0.0), radius),
            Form2::Capsule { a, b, radius } => capsule3(point(a, 0.0), point(b, 0.0), radius),
            Form2::Ray { from, to } => ray3(point(from, 0.0), point(to, 0.0)),
            _ => return None,
        };
        let rotation = Dim3::about_z(flat.rotation.degrees());
        Some((
            shape,
            Transform {
                position: flat.position.resized(),
                rotation,
                scale: flat.scale,
                mirrored: flat.mirrored,
            },
        ))
    };
    for (seed, mut random) in cases(8000) {
        let flat = random.scene::<Dim2>(seed % 2 == 0);
        let [Some(first), Some(second)] = flat.0.map(lift) else { continue };
        let solid = Scene([first, second]);
        let ([a, b], [c, d]) = (flat.placed(), solid.placed());
        let agree = touches(&a, &b, Open::NONE) == touches(&c, &d, Open::NONE);
        assert!(agree || seed % 2 == 1, "seed {seed}: {flat:?}");
        assert!((gap(&a, &b, Open::NONE) - gap(&c, &d, Open::NONE)).abs() < 1e-4, "seed {seed}: {flat:?}");
        if touches(&a, &b, Open::NONE) {
            let (in_2d, in_3d) = (meeting_point(&a, &b, Open::NONE), meeting_point(&c, &d, Open::NONE));
            // Where rounding differs, so may the choice among the points of a deep overlap.
            let moved = if seed % 2 == 0 { (in_3d.0 - in_2d.0.resized()).length() } else { in_3d.0.z.abs() };
            let off = moved + (in_3d.1 - in_2d.1.resized()).length();
            assert!(off < 1e-3, "seed {seed}: {in_2d:?} against {in_3d:?} in {flat:?}");
        }
    }
}

#[test]
fn sparks_fly_from_the_middle_of_the_overlap() {
    let block = rect(0.0, 0.0, 40.0, 20.0);
    for (shape, point, normal) in [
        (circle(4.0, 21.0, 2.0), [4.0, 20.0], [0.0, 1.0]),
        (circle(43.0, 24.0, 5.0), [40.0, 20.0], [0.6, 0.8]),
        (circle(3.0, 10.0, 2.0), [3.0, 10.0], [-1.0, 0.0]),
        (rect(-10.0, 4.0, 2.0, 8.0), [1.0, 6.0], [-1.0, 0.0]),
        (rect(30.0, 20.0, 60.0, 30.0), [35.0, 20.0], [0.0, 1.0]),
        (capsule(10.0, 23.0, 20.0, 23.0, 3.0), [15.0, 20.0], [0.0, 1.0]),
        (polygon(&[[-10.0, 4.0], [2.0, 4.0], [2.0, 8.0], [-10.0, 8.0]]), [1.0, 6.0], [-1.0, 0.0]),
    ] {
        let found = meeting_point(&at_origin(&shape), &at_origin(&block), Open::NONE);
        assert_near(found.0, &point);
        assert_near(found.1, &normal);
    }
}
