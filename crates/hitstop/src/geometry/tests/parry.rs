//! Agreement with parry, away from the boundary.

use alloc::vec::Vec;

use super::random::{Sample, cases};
use crate::geometry::*;

trait Peer: Sample {
    /// Parry's distance between two shapes where they stand.
    fn distance(a: &Shape<Self>, b: &Shape<Self>) -> f32;
    /// The fraction of a segment at which parry finds that it enters a shape.
    fn entry(shape: &Shape<Self>, from: Self::Point, to: Self::Point) -> Option<f32>;
}

macro_rules! peer {
    ($dimension:ident, $parry:ident, $convert:ident) => {
        impl Peer for $dimension {
            fn distance(a: &Shape<Self>, b: &Shape<Self>) -> f32 {
                let ((first, a), (second, b)) = ($convert(a), $convert(b));
                $parry::query::details::distance_support_map_support_map(
                    &first.inv_mul(&second),
                    a.support(),
                    b.support(),
                )
            }

            fn entry(shape: &Shape<Self>, from: Self::Point, to: Self::Point) -> Option<f32> {
                use $parry::math::Vector;
                let (pose, shape) = $convert(shape);
                shape
                    .cast(&pose, &$parry::query::Ray::new(from.into(), Vector::from(to) - Vector::from(from)))
            }
        }
    };
}

peer!(Dim2, parry2d, convert2);
peer!(Dim3, parry3d, convert3);

struct Flat(parry2d::shape::SharedShape);

impl Flat {
    fn support(&self) -> &dyn parry2d::shape::SupportMap {
        self.0.as_support_map().unwrap()
    }

    fn cast(&self, pose: &parry2d::math::Pose, ray: &parry2d::query::Ray) -> Option<f32> {
        self.0.cast_ray(pose, ray, 1.0, true)
    }
}

/// One of parry's shapes, or the hull of some points, which may be too flat for it to make a polyhedron of.
enum Deep {
    Own(parry3d::shape::SharedShape),
    Cloud(Vec<parry3d::math::Vector>),
}

impl parry3d::shape::SupportMap for Deep {
    fn local_support_point(&self, direction: parry3d::math::Vector) -> parry3d::math::Vector {
        match self {
            Self::Own(shape) => shape.as_support_map().unwrap().local_support_point(direction),
            Self::Cloud(points) => parry3d::utils::point_cloud_support_point(direction, points),
        }
    }
}

impl Deep {
    fn support(&self) -> &Self {
        self
    }

    fn cast(&self, pose: &parry3d::math::Pose, ray: &parry3d::query::Ray) -> Option<f32> {
        use parry3d::query::{
            details::local_ray_intersection_with_support_map_with_params as cast, gjk::VoronoiSimplex,
        };
        match self {
            Self::Own(shape) => shape.cast_ray(pose, ray, 1.0, true),
            Self::Cloud(_) => {
                cast(self, &mut VoronoiSimplex::new(), ray, 1.0, true).map(|hit| hit.time_of_impact)
            }
        }
    }
}

fn convert2(shape: &Shape2) -> (parry2d::math::Pose, Flat) {
    use parry2d::{math::Pose, shape::SharedShape};
    let shape = match shape.form() {
        Form2::Circle { center, radius } => {
            return (Pose::from_translation(center.into()), Flat(SharedShape::ball(radius)));
        }
        Form2::Capsule { a, b, radius } => SharedShape::capsule(a.into(), b.into(), radius),
        Form2::Ray { from, to } => SharedShape::segment(from.into(), to.into()),
        // Parry has no sector, and this many sides are within 0.001 of the arc.
        _ => {
            let mut points: Vec<parry2d::math::Vector> = shape.outline(400).map(Into::into).collect();
            let corners = points.iter().zip(points.iter().cycle().skip(1));
            if corners.map(|(a, b)| (*a - points[0]).perp_dot(*b - points[0])).sum::<f32>() < 0.0 {
                points.reverse();
            }
            SharedShape::convex_polyline_unmodified(points).unwrap_or(SharedShape::ball(f32::NAN))
        }
    };
    (Pose::IDENTITY, Flat(shape))
}

fn convert3(shape: &Shape3) -> (parry3d::math::Pose, Deep) {
    use parry3d::math::{Pose, Rotation, Vector};
    use parry3d::shape::SharedShape;
    let cloud = |points| (Pose::IDENTITY, Deep::Cloud(points));
    let (pose, own) = match shape.form() {
        Form3::Sphere { center, radius } => {
            (Pose::from_translation(center.into()), SharedShape::ball(radius))
        }
        Form3::Capsule { a, b, radius } => (Pose::IDENTITY, SharedShape::capsule(a.into(), b.into(), radius)),
        Form3::Ray { from, to } => (Pose::IDENTITY, SharedShape::segment(from.into(), to.into())),
        Form3::Cuboid { min, max } => {
            let half = (Vector::from(max) - Vector::from(min)) / 2.0;
            (Pose::from_translation(Vector::from(min) + half), SharedShape::cuboid(half.x, half.y, half.z))
        }
        Form3::TurnedCuboid { center, half_extents: [x, y, z], rotation } => {
            let pose = Pose::from_parts(center.into(), Rotation::from_array(rotation.quaternion()));
            (pose, SharedShape::cuboid(x, y, z))
        }
        Form3::Cone { tip, base, radius } => {
            let (tip, base) = (Vector::from(tip), Vector::from(base));
            let pose = Pose::from_parts(
                tip.midpoint(base),
                Rotation::from_rotation_arc(Vector::Y, (tip - base).normalize()),
            );
            (pose, SharedShape::cone(tip.distance(base) / 2.0, radius))
        }
        Form3::Triangle([a, b, c]) => (Pose::IDENTITY, SharedShape::triangle(a.into(), b.into(), c.into())),
        Form3::Hull(hull) => return cloud(hull.corners().iter().map(|&corner| corner.into()).collect()),
        // Parry has no prism, and this many sides are within 0.005 of an arc.
        Form3::Prism { outline, depth, pose } => {
            let space = pose.transform();
            let ends = |[x, y]: [f32; 2]| {
                depth.map(|z| space.point(Vec3::new(x, y, z)).to_array::<[f32; 3]>().into())
            };
            return cloud(outline.outline(160).flat_map(ends).collect());
        }
    };
    (pose, Deep::Own(own))
}

fn distances_agree<D: Peer>() {
    let (mut touching, mut apart) = (0, 0);
    for (seed, mut random) in cases(3000) {
        let scene = random.scene::<D>(false);
        let [a, b] = scene.placed();
        let theirs = D::distance(&a.shape.transformed(&a.transform), &b.shape.transformed(&b.transform));
        let ours = gap(&a, &b, Open::NONE);
        // Parry's search stops within about a thousandth of the distance.
        assert!(
            (ours - theirs).abs() < 0.02 + theirs * 0.002,
            "seed {seed}: {ours} against {theirs} in {scene:?}"
        );
        *if touches(&a, &b, Open::NONE) { &mut touching } else { &mut apart } += 1;
    }
    assert!(touching > 300 && apart > 300, "{touching} touching, {apart} apart");
}

fn rays_agree<D: Peer>() {
    let mut hits = 0;
    for (seed, mut random) in cases(3000) {
        let scene = random.scene::<D>(false);
        let ([target, _], from, to) =
            (scene.placed(), random.vector(20.0, false), random.vector(20.0, false));
        let (shape, ray) = (target.shape.transformed(&target.transform), Shape::segment(from, to));
        let ours = target.span(from, to);
        if ray.distance(&shape) > 0.01 {
            assert_eq!(ours, None, "seed {seed}");
            assert_eq!(D::entry(&shape, from.to_array(), to.to_array()), None, "seed {seed}");
        } else if shape.shrunk(0.05).is_some_and(|inner| inner.touches(&ray)) {
            let (enter, exit) = ours.unwrap();
            for (start, end, ours) in [(from, to, enter), (to, from, 1.0 - exit)] {
                let theirs = D::entry(&shape, start.to_array(), end.to_array()).unwrap();
                assert!((ours - theirs).abs() < 0.002, "seed {seed}: {ours} against {theirs} in {shape:?}");
            }
            hits += 1;
        }
    }
    assert!(hits > 100, "{hits} hits");
}

/// A sweep begins to touch when parry says that the shapes, put there, have just met.
fn sweeps_agree<D: Peer>() {
    let mut hits = 0;
    for (seed, mut random) in cases(1500) {
        let scene = random.scene::<D>(false);
        let ([a, b], away) = (scene.placed(), random.vector::<D::Vec>(30.0, false));
        let links = [Link { from: a.transform.shifted(away), to: a.transform.shifted(-away) }];
        let (moving, still) = (Moving { shape: a.shape, links: &links }, [Link::still(b.transform)]);
        let touch = first_touch(&moving, &Moving { shape: b.shape, links: &still }, Open::NONE, &mut 0);
        let target = b.shape.transformed(&b.transform);
        let apart = |time| D::distance(&a.shape.transformed(&moving.at(time).transform), &target);
        let end = touch.map_or(1.0, |touch| touch.time);
        if touch.is_some() {
            assert!(apart(end) < 0.03, "seed {seed}: {} apart in {scene:?}", apart(end));
            hits += 1;
        }
        for time in [0.3, 0.5, 0.9].map(|share| share * end) {
            let is_clear = end == 0.0 || apart(time) > 0.0 || gap(&moving.at(time), &b, Open::NONE) < 0.03;
            assert!(
                is_clear && (end == 0.0 || !touches(&moving.at(time), &b, Open::NONE)),
                "seed {seed}: {scene:?}"
            );
        }
    }
    assert!(hits > 300, "{hits} hits");
}

in_both_dimensions!(distances_agree, rays_agree, sweeps_agree);
