//! Moving shapes.

use alloc::vec::Vec;

use super::random::{Random, Sample, cases};
use super::reflected;
use crate::geometry::placed_convex::PlacedConvex;
use crate::geometry::shape::Kind;
use crate::geometry::*;

#[derive(Clone, Debug)]
struct Body<D: Dimension> {
    shape: Shape<D>,
    links: Vec<Link<D>>,
}

impl<D: Sample> Body<D> {
    fn random(random: &mut Random, whole: bool, turning: bool) -> Self {
        let link = |spread: f32, random: &mut Random| {
            let (from, other) = (random.transform(spread, whole), random.transform(spread, whole));
            let rotation = if turning && !random.one_in(3) { other.rotation } else { from.rotation };
            let scale = if turning && random.one_in(4) { other.scale } else { from.scale };
            Link { from, to: Transform { position: other.position, rotation, scale, ..from } }
        };
        let links =
            [25.0, 4.0, 2.0][..random.0.usize(1..=3)].iter().map(|&spread| link(spread, random)).collect();
        Self { shape: random.shape(whole), links }
    }

    fn travelling(shape: Shape<D>, from: &[f32], to: &[f32]) -> Self {
        let [from, to] = [from, to].map(|place| Transform::at(D::Vec::from_slice(place)));
        Self { shape, links: [Link { from, to }].into() }
    }

    fn still(shape: Shape<D>) -> Self {
        Self::travelling(shape, &[], &[])
    }

    fn turning(mut self, degrees: f32) -> Self {
        self.links[0].to.rotation = D::about_z(degrees);
        self
    }

    fn moving(&self) -> Moving<'_, D> {
        Moving { shape: &self.shape, links: &self.links }
    }

    /// The time of the first touch, and the rounds that it took to find.
    fn sweep(&self, other: &Self) -> (Option<f32>, u64) {
        let mut rounds = 0;
        let touch = first_touch(&self.moving(), &other.moving(), Open::NONE, &mut rounds);
        (touch.map(|touch| touch.time), rounds)
    }
}

fn ball<D: Dimension>(center: &[f32], radius: f32) -> Shape<D> {
    Shape::ball(D::Vec::from_slice(center), radius)
}

fn block<D: Dimension>(a: &[f32], b: &[f32]) -> Shape<D> {
    Shape::block(D::Vec::from_slice(a), D::Vec::from_slice(b))
}

fn rod<D: Dimension>(a: &[f32], b: &[f32], radius: f32) -> Shape<D> {
    Shape::new(Kind::Capsule { a: D::Vec::from_slice(a), b: D::Vec::from_slice(b), radius })
}

fn a_sweep_agrees_with_a_thousand_steps<D: Sample>() {
    let mut midway = 0;
    for (seed, mut random) in cases(300) {
        let [a, b] = [(); 2].map(|()| Body::<D>::random(&mut random, seed % 3 == 0, seed % 2 == 0));
        let (open, mut rounds) = (random.open(), 0);
        let touch = first_touch(&a.moving(), &b.moving(), open, &mut rounds).map(|touch| touch.time);
        let gap_at = |t: f32| gap(&a.moving().at(t), &b.moving().at(t), open);
        let overlap_at = |t: f32| {
            let (a, b) = (a.moving().at(t), b.moving().at(t));
            if !touches(&a, &b, open) {
                return 0.0;
            }
            let (first, second) = PlacedConvex::pair(&a, &b, open);
            -first.gap_along(&second, b.transform.local_direction(meeting_point(&a, &b, open).1))
        };
        let stepped = (0..=1000).map(|step| step as f32 / 1000.0).find(|&t| overlap_at(t) > 0.002);
        let scene = (touch, stepped, open, &a, &b);
        // Steps can jump over a graze, so the sweep may be earlier, if they do touch then.
        assert!(touch.is_none_or(|time| gap_at(time) < 2e-3), "seed {seed}: {scene:?}");
        assert!(
            stepped.is_none_or(|step| touch.is_some_and(|time| time <= step + 1e-4)),
            "seed {seed}: {scene:?}"
        );
        if let (Some(time @ f32::MIN_POSITIVE..), 1) = (touch, seed % 2) {
            let error = gap_at(time) + overlap_at(time);
            assert!(error < 3e-4, "seed {seed}: a straight cast is off by {error} in {scene:?}");
        }
        assert!(rounds < 400, "seed {seed}: {rounds} rounds for {scene:?}");
        midway += u32::from(touch.is_some_and(|time| time > 0.0));
    }
    assert!(midway > 30, "{midway} touches after the start");
}

fn mirrored_sweeps_are_exact<D: Sample>() {
    for (seed, mut random) in cases(1000) {
        let mut bodies = [(); 2].map(|()| Body::<D>::random(&mut random, seed % 3 == 0, seed % 2 == 0));
        let open = random.open();
        let sweep = |[a, b]: &[Body<D>; 2]| first_touch(&a.moving(), &b.moving(), open, &mut 0);
        let before = sweep(&bodies);
        for outer in bodies.iter_mut().map(|body| &mut body.links[0]) {
            *outer = Link { from: reflected(&outer.from), to: reflected(&outer.to) };
        }
        assert_eq!(sweep(&bodies), before, "seed {seed}: {bodies:?}");
    }
}

fn bounds_cover_the_whole_tick<D: Sample>() {
    for (seed, mut random) in cases(500) {
        let body = Body::<D>::random(&mut random, seed % 3 == 0, seed % 2 == 0);
        let bounds = body.moving().bounds().grown(1e-4);
        for step in 0..=50 {
            assert_eq!(
                bounds.union(&body.moving().at(step as f32 / 50.0).bounds()),
                bounds,
                "seed {seed}: {body:?}"
            );
        }
    }
}

fn bullets<D: Dimension>() -> [Shape<D>; 4] {
    [
        ball(&[-1.0], 1.0),
        ball(&[], 0.0),
        block(&[-2.0, -1.0, -1.0], &[0.0, 1.0, 1.0]),
        rod(&[-5.0], &[-1.0], 1.0),
    ]
}

fn a_million_units_do_not_tunnel<D: Sample>() {
    let walls = [block(&[0.0, -9.0, -9.0], &[0.0, 9.0, 9.0]), rod(&[0.0, -9.0], &[0.0, 9.0], 0.0)];
    for (bullet, wall) in bullets::<D>().into_iter().flat_map(|bullet| walls.map(|wall| (bullet, wall))) {
        for (start, spin) in
            [(-10.0, 0.0), (-333_333.3, 0.0), (-999_990.0, 0.0), (-10.0, 90.0), (-654_321.0, 90.0)]
        {
            let shot = |y: f32| Body::travelling(bullet, &[start, y], &[start + 1e6, y]).turning(spin);
            let (time, rounds) = shot(0.0).sweep(&Body::still(wall));
            let allowed = if spin == 0.0 { -start * 1e-12 + 1e-10 } else { 2e-6 };
            assert!((time.unwrap() + start / 1e6).abs() <= allowed, "{time:?} for {bullet:?} from {start}");
            let (miss, more) = shot(16.0).sweep(&Body::still(wall));
            assert!(
                miss.is_none() && rounds + more < 100,
                "{miss:?}, {rounds} + {more} rounds for {bullet:?}"
            );
        }
    }
}

fn sliding_along_a_surface_is_a_touch<D: Sample>() {
    let floors = [block(&[0.0, -9.0, -9.0], &[50.0, 0.0, 9.0]), rod(&[0.0, -2.0], &[50.0, -2.0], 2.0)];
    for (bullet, floor) in bullets::<D>().into_iter().flat_map(|bullet| floors.map(|floor| (bullet, floor))) {
        let height = -bullet.local_bounds().min[1];
        let slide = |y: f32| Body::travelling(bullet, &[-100.0, y], &[100.0, y]).sweep(&Body::still(floor)).0;
        assert!(
            slide(height).is_some_and(|time| (0.4995..0.5051).contains(&time)),
            "{bullet:?} on {floor:?}"
        );
        assert_eq!(slide(height + 1.0 / 256.0), None, "{bullet:?} over {floor:?}");
    }
}

fn a_blade_takes_bounded_work<D: Sample>() {
    let blades = [rod::<D>(&[], &[100.0], 1.0), rod(&[], &[3000.0], 1.0)];
    for (blade, clearance) in blades.into_iter().flat_map(|blade| [0.1, 0.004, 0.001].map(|gap| (blade, gap)))
    {
        let sweep = Body::still(blade).turning(179.0);
        let length = blade.reach();
        for (target, most) in [
            (ball(&[0.0, -2.0 - clearance], 1.0), 200),
            (block(&[-0.5, -9.0, -1.0], &[0.5, -1.0 - clearance, 1.0]), 400),
            (block(&[-5e3, -9.0, -1.0], &[5e3, -1.0 - clearance, 1.0]), 400),
            (ball(&[0.0, length + 1.0 + clearance], 1.0), 100),
        ] {
            let (time, rounds) = sweep.sweep(&Body::still(target));
            assert!(
                time.is_none() && rounds < most,
                "{time:?} after {rounds} rounds for {blade:?} {target:?}"
            );
        }
        // Near the hub, where the blade is slow beside its tip.
        let (time, rounds) = sweep.sweep(&Body::still(ball(&[0.0, 4.0], 1.0)));
        assert!((time.unwrap() * 179.0 - 60.0).abs() < 0.02 && rounds < 50, "{time:?} after {rounds} rounds");
    }
}

fn a_blade_on_a_turning_bone_follows_its_arc<D: Sample>() {
    let mut sweep = Body::still(rod::<D>(&[], &[10.0], 0.0)).turning(90.0);
    let elbow = Transform::at(D::Vec::unit(0) * 10.0);
    sweep.links.push(Link { from: elbow, to: Transform { rotation: D::about_z(90.0), ..elbow } });
    // Halfway, the elbow is at 45 degrees and the blade points along +y.
    let tip = [7.071, 17.071];
    let (time, _) = sweep.sweep(&Body::still(ball(&[tip[0], tip[1] - 1.0], 0.01)));
    assert!((time.unwrap() - 0.5).abs() < 0.001, "{time:?}");
    assert_eq!(sweep.sweep(&Body::still(ball(&[tip[0], tip[1] + 0.1], 0.01))).0, None);
}

/// So many joints make the bounds useless, and the budget runs out.
fn a_whip_of_68_links_takes_bounded_work<D: Sample>() {
    let mut whip = Body::still(rod::<D>(&[], &[1.0], 0.1));
    whip.links = (0..68)
        .map(|i| {
            let joint = Transform::at(D::Vec::unit(0));
            Link {
                from: joint,
                to: Transform { rotation: D::about_z(if i % 2 == 0 { 170.0 } else { -170.0 }), ..joint },
            }
        })
        .collect();
    let tip = |t: f32| whip.moving().at(t).transform.position;
    let outward = (tip(0.6) - tip(0.0) * 0.5).normalized().unwrap();
    for (away, expected) in [(0.0, true), (2.0, false)] {
        let (time, rounds) = whip.sweep(&Body::still(Shape::ball(tip(0.6) + outward * away, 0.01)));
        assert!(
            time.is_some_and(|time| (time - 0.6).abs() < 0.01) == expected && time.is_some() == expected,
            "{time:?}"
        );
        assert!(rounds < 3000, "{rounds} rounds");
    }
}

in_both_dimensions!(
    a_whip_of_68_links_takes_bounded_work,
    a_sweep_agrees_with_a_thousand_steps,
    mirrored_sweeps_are_exact,
    bounds_cover_the_whole_tick,
    a_million_units_do_not_tunnel,
    sliding_along_a_surface_is_a_touch,
    a_blade_takes_bounded_work,
    a_blade_on_a_turning_bone_follows_its_arc,
);

#[test]
fn a_blade_that_skims_a_floor_all_tick_takes_bounded_work() {
    let sweep = Body::still(rod::<Dim3>(&[], &[100.0], 1.0)).turning(179.0);
    let (time, rounds) = sweep.sweep(&Body::still(block(&[-200.0, -200.0, -9.0], &[200.0, 200.0, -1.001])));
    assert!(time.is_none() && rounds < 300, "{time:?} after {rounds} rounds");
}
