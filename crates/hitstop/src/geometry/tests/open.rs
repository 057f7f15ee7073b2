//! Open edges.

use super::at_origin;
use super::random::{Scene, cases};
use crate::geometry::*;

#[test]
fn a_ball_must_get_its_centre_to_an_open_edge() {
    let block = rect(0.0, -10.0, 20.0, 10.0);
    let hits = |x: f32, y: f32, open| touches(&at_origin(&circle(x, y, 4.0)), &at_origin(&block), open);
    let hair = 1.0 / 256.0;
    assert!(hits(0.0, 0.0, Open::LOW_X) && !hits(-hair, 0.0, Open::LOW_X));
    assert!(hits(24.0, 0.0, Open::LOW_X) && !hits(24.0 + hair, 0.0, Open::LOW_X));
    assert!(hits(20.0, 0.0, Open::HIGH_X) && !hits(20.0 + hair, 0.0, Open::HIGH_X));
    assert!(hits(5.0, -10.0, Open::LOW_Y) && !hits(5.0, -10.0 - hair, Open::LOW_Y));
    assert!(hits(5.0, 10.0, Open::HIGH_Y) && !hits(5.0, 10.0 + hair, Open::HIGH_Y));
    assert!(hits(5.0, 14.0, Open::LOW_X | Open::HIGH_X) && !hits(21.0, 0.0, Open::LOW_X | Open::HIGH_X));
    assert!(hits(20.0, 10.0, Open::all()) && !hits(5.0, 11.0, Open::all()));
}

#[test]
fn open_edges_mirror_with_their_box_and_leave_rays_whole() {
    let block = rect(0.0, -10.0, 20.0, 10.0);
    let mirrored = Placed { shape: &block, transform: Transform { mirrored: true, ..Transform::IDENTITY } };
    assert_eq!(gap(&at_origin(&circle(3.0, 0.0, 4.0)), &mirrored, Open::LOW_X), 3.0);
    assert!(touches(&at_origin(&circle(-23.0, 0.0, 4.0)), &mirrored, Open::LOW_X));
    assert!(touches(&at_origin(&ray(-50.0, 0.0, 1.0, 0.0)), &at_origin(&block), Open::LOW_X));
}

/// A point of `a` on the kept side is never nearer to `b` than the gap, and the meeting point is such a one.
#[test]
fn only_the_kept_part_counts() {
    for (seed, mut random) in cases(3000) {
        let scene: Scene<Dim2> = random.scene(seed % 2 == 0);
        let ([a, b], open) = (scene.placed(), Open::from_bits_truncate(random.0.u8(1..16)));
        if a.shape.is_ray() {
            continue;
        }
        let is_kept = |point: Vec2, margin: f32| {
            let Vec2 { x, y } =
                b.transform.local_direction(point - a.transform.point(a.shape.local_center()));
            let sides = [(Open::LOW_X, x), (Open::HIGH_X, -x), (Open::LOW_Y, y), (Open::HIGH_Y, -y)];
            sides.iter().all(|&(side, beyond)| !open.contains(side) || beyond <= margin)
        };
        let (apart, (point, normal)) = (gap(&a, &b, open), meeting_point(&a, &b, open));
        assert!(is_kept(point + normal * apart, 0.05), "seed {seed}: {open:?} {scene:?}");
        for _ in 0..40 {
            let sample = a.nearest_point(a.bounds().center() + random.vector(12.0, false));
            let beaten = is_kept(sample, -1e-4) && super::distance_to(&b, sample) < apart - 1e-3;
            assert!(!beaten, "seed {seed}: {sample:?} is nearer than {apart} in {open:?} {scene:?}");
        }
    }
}
