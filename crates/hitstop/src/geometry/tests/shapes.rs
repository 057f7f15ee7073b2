//! Building, checking and reading single shapes.

use alloc::vec::Vec;

use super::random::{Sample, cases};
use super::{assert_near, at_origin, distance_to};
use crate::ShapeError;
use crate::geometry::*;

fn ring(count: u16) -> Vec<[f32; 2]> {
    circle(1000.0, 0.0, 10.0).outline(count).collect()
}

#[test]
fn faults_are_named() {
    use ShapeError::*;
    let star: Vec<_> = [0, 2, 4, 1, 3].iter().map(|&i| ring(5)[i]).collect();
    for (shape, fault) in [
        (rect(0.0, f32::NAN, 1.0, 1.0), NotFinite),
        (rect(0.0, 0.0, f32::NAN, 1.0), NotFinite),
        (circle(0.0, 0.0, f32::INFINITY), NotFinite),
        (sector(0.0, 0.0, 1.0, f32::NAN, 0.0), NotFinite),
        (polygon(&[[0.0, 0.0], [1.0, f32::NAN], [0.0, 1.0]]), NotFinite),
        (ray(0.0, 0.0, 2.0 * LIMIT, 0.0), TooLarge),
        (capsule(0.0, 0.0, 1.0, 1.0, -0.5), NegativeRadius),
        (polygon(&[]), TooFewVertices),
        (polygon(&[[0.0, 0.0], [1.0, 1.0]]), TooFewVertices),
        (polygon(&ring(33)), TooManyVertices),
        (polygon(&star), NotConvex),
        (polygon(&[[0.0, 0.0], [4.0, 4.0], [4.0, 0.0], [0.0, 4.0]]), NotConvex),
        (sector(0.0, 0.0, 1.0, 0.0, 181.0), SectorTooWide),
        (sector(0.0, 0.0, 1.0, 90.0, 0.0), SectorTooWide),
        (sector(0.0, 0.0, 1.0, 0.0, 360.0), SectorTooWide),
    ] {
        assert_eq!(shape.validate(), Err(fault), "{shape:?}");
        // Nothing that can be asked of a faulty shape panics.
        let other = capsule(0.0, 0.0, 1.0, 1.0, 1.0);
        core::hint::black_box((shape.distance(&other), other.distance(&shape), shape.center()));
        core::hint::black_box((shape.nearest_point([1.0, 2.0]), shape.outline(8).last()));
    }
    let flat = Rotation3::from_axis_degrees([0.0; 3], 10.0);
    assert_eq!(turned_cuboid([0.0; 3], [1.0; 3], flat).validate(), Err(InvalidRotation));
    assert_eq!(turned_cuboid([0.0; 3], [-1.0; 3], Rotation3::IDENTITY).validate(), Err(NegativeExtent));
    assert!(
        !Rotation2::from_degrees(f32::INFINITY).is_valid() && !Rotation2::from_direction([0.0; 2]).is_valid()
    );
    assert!(!Rotation3::from_quaternion([0.0, f32::NAN, 0.0, 1.0]).is_valid());
}

#[test]
fn untidy_polygons_are_the_same_shape() {
    let untidy = [[0.0, 0.0], [0.0, 0.0], [0.0, 4.0], [2.0, 4.0], [4.0, 4.0], [4.0, 0.0], [0.0, 0.0]];
    let (square, mut closed) = (polygon(&untidy), ring(32));
    closed.push(closed[0]);
    assert_eq!((square.validate(), polygon(&closed)), (Ok(()), polygon(&ring(32))));
    assert_eq!(square.distance(&circle(7.0, 8.0, 1.0)), 4.0);
    let inner = square.shrunk(1.0).unwrap().local_bounds();
    assert_near(inner.min, &[1.0, 1.0]);
    assert_near(inner.max, &[3.0, 3.0]);
    let line = polygon(&[[0.0, 0.0], [2.0, 0.0], [4.0, 0.0]]);
    assert_eq!(
        (line.validate(), line.distance(&circle(9.0, 0.0, 1.0)), line.shrunk(0.1)),
        (Ok(()), 4.0, None)
    );
}

#[test]
fn partial_shapes_have_no_phantom_remainder() {
    for (shape, bounds, inside, outside) in [
        (half_circle(0.0, 0.0, 10.0, 90.0), ([-10.0, 0.0], [10.0, 10.0]), [0.0, 9.0], [0.0, -1.0]),
        (quarter_circle(0.0, 0.0, 10.0, 135.0), ([-10.0, 0.0], [0.0, 10.0]), [-7.0, 7.0], [-8.0, 8.0]),
        (right_triangle(0.0, 0.0, -8.0, 6.0), ([-8.0, 0.0], [0.0, 6.0]), [-4.0, 3.0], [-5.0, 3.0]),
        (rhombus(0.0, 0.0, 8.0, 4.0), ([0.0, 0.0], [8.0, 4.0]), [2.0, 1.0], [1.0, 1.0]),
        (half_rhombus(0.0, 0.0, 4.0, 8.0, 90.0), ([-2.0, 0.0], [2.0, 8.0]), [1.0, 4.0], [1.0, 5.0]),
    ] {
        assert_eq!((shape.validate(), shape.bounds()), (Ok(()), bounds));
        assert!(shape.touches(&circle(inside[0], inside[1], 0.0)), "{shape:?}");
        assert!(!shape.touches(&circle(outside[0], outside[1], 0.0)), "{shape:?}");
    }
}

#[test]
fn what_is_read_builds_the_same_bits() {
    for (seed, mut random) in cases(1000) {
        let (flat, solid) = (Dim2::rotation(&mut random), Dim3::rotation(&mut random));
        assert_eq!(Rotation2::from_direction(flat.direction()), flat, "seed {seed}");
        assert_eq!(Rotation3::from_quaternion(solid.quaternion()), solid, "seed {seed}");
        let shape = Dim2::special(&mut random, seed % 2 == 0);
        let again = match shape.form() {
            Form2::Polygon { vertices } => polygon(vertices),
            Form2::Sector { center: [x, y], radius, from, to } => sector(x, y, radius, from, to),
            other => unreachable!("{other:?}"),
        };
        assert_eq!(again, shape, "seed {seed}");
    }
}

#[test]
fn an_outline_follows_the_surface() {
    for (seed, mut random) in cases(500) {
        let shape = random.shape::<Dim2>(seed % 2 == 0);
        for point in shape.outline(24).map(|point| Vec2::from_slice(&point)) {
            let placed = at_origin(&shape);
            assert!(
                distance_to(&placed, point) < 1e-4 && !placed.contains_strictly(point, 1e-4),
                "seed {seed}"
            );
        }
    }
}

fn shrinking_stays_inside<D: Sample>() {
    for (seed, mut random) in cases(2000) {
        let shape = random.shape::<D>(seed % 2 == 0);
        let probe = random.vector(20.0, false);
        if let Some(inner) = shape.shrunk(0.001) {
            let point = inner.local_nearest(probe);
            assert!(at_origin(&shape).contains_strictly(point, 0.0009), "seed {seed}: {shape:?}");
            let deep = at_origin(&shape).contains_strictly(probe * 0.2, 0.2);
            assert!(!deep || at_origin(&inner).contains_strictly(probe * 0.2, 0.0), "seed {seed}: {shape:?}");
        } else {
            let (a, b) = shape.core();
            let off = distance_to(&at_origin(&Shape::<D>::segment(a, b)), shape.local_nearest(probe));
            // A flat cuboid has no segment that stands for it.
            assert!(D::Vec::AXES == 3 || off < 0.02, "seed {seed}: {shape:?}");
            assert!(distance_to(&at_origin(&shape), a.lerp(b, 0.3)) < 1e-4, "seed {seed}: {shape:?}");
        }
    }
}

fn blending_turns_the_short_way_at_a_constant_speed<D: Sample>() {
    let turned =
        |degrees: f32, mirrored| Transform { rotation: D::about_z(degrees), mirrored, ..Transform::IDENTITY };
    for (from, to, mirrored, expected) in [
        (10.0, 170.0, false, 50.0),
        (350.0, 30.0, true, 0.0),
        (33.0, 213.0, false, 78.0),
        (33.0, -147.0, false, 78.0),
        (33.0, 213.0, true, -12.0),
    ] {
        let (from, to, x) = (turned(from, mirrored), turned(to, mirrored), D::Vec::unit(0));
        assert_near(
            from.blend(&to, 0.25).point(x),
            turned(expected, mirrored).point(x).to_array::<D::Point>().as_ref(),
        );
        assert_eq!((from.blend(&to, 0.0), from.blend(&to, 1.0)), (from, to));
    }
}

in_both_dimensions!(shrinking_stays_inside, blending_turns_the_short_way_at_a_constant_speed);
