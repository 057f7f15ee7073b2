//! Random shapes and places, from seeds.

use alloc::vec::Vec;

use super::std;
use crate::geometry::shape::Kind;
use crate::geometry::vector::Vec3;
use crate::geometry::*;

pub(super) struct Random(pub(super) fastrand::Rng);

/// One generator for each case, so that a failure can be repeated from its seed alone.
pub(super) fn cases(count: u64) -> impl Iterator<Item = (u64, Random)> {
    let soak =
        std::env::var("HITSTOP_SOAK").map_or(1, |times| times.parse().expect("HITSTOP_SOAK is a count"));
    (0..count * soak).map(|seed| (seed, Random(fastrand::Rng::with_seed(seed))))
}

/// What differs between the dimensions.
pub(super) trait Sample: Dimension {
    fn special(random: &mut Random, whole: bool) -> Shape<Self>;
    fn rotation(random: &mut Random) -> Rotation<Self>;
    fn quarter_turns(random: &mut Random) -> Rotation<Self>;
    fn about_z(degrees: f32) -> Rotation<Self>;
}

impl Random {
    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    pub(super) fn one_in(&mut self, count: u32) -> bool {
        self.0.u32(..count) == 0
    }

    /// Whole numbers make ties, flush sides and degenerate shapes common.
    fn number(&mut self, size: f32, whole: bool) -> f32 {
        if whole { (self.between(-size, size) / 2.0).round() * 2.0 } else { self.between(-size, size) }
    }

    pub(super) fn vector<V: Vector>(&mut self, size: f32, whole: bool) -> V {
        V::from_slice(&[(); 3].map(|()| self.number(size, whole)))
    }

    pub(super) fn shape<D: Sample>(&mut self, whole: bool) -> Shape<D> {
        let (a, b, radius) =
            (self.vector(8.0, whole), self.vector(8.0, whole), self.number(5.0, whole).abs());
        let shape = match self.0.u32(..7) {
            0 => Shape::ball(a, radius),
            1 | 2 => Shape::block(a, b),
            3 => Shape::new(Kind::Capsule { a, b, radius }),
            4 => Shape::segment(a, b),
            _ => D::special(self, whole),
        };
        assert_eq!(shape.validate(), Ok(()), "{shape:?}");
        shape
    }

    pub(super) fn transform<D: Sample>(&mut self, spread: f32, whole: bool) -> Transform<D> {
        Transform {
            position: self.vector(spread, whole),
            rotation: match (self.one_in(3), whole) {
                (true, _) => Rotation::IDENTITY,
                (false, true) => D::quarter_turns(self),
                (false, false) => D::rotation(self),
            },
            scale: if whole { self.0.u8(1..4).into() } else { self.between(0.5, 2.0) },
            mirrored: self.0.bool(),
        }
    }

    pub(super) fn open(&mut self) -> Open {
        if self.one_in(3) { Open::from_bits_truncate(self.0.u8(..)) } else { Open::NONE }
    }

    /// Two shapes near each other.
    pub(super) fn scene<D: Sample>(&mut self, whole: bool) -> Scene<D> {
        Scene([(); 2].map(|()| (self.shape(whole), self.transform(6.0, whole))))
    }
}

#[derive(Debug)]
pub(super) struct Scene<D: Dimension>(pub(super) [(Shape<D>, Transform<D>); 2]);

impl<D: Dimension> Scene<D> {
    pub(super) fn placed(&self) -> [Placed<'_, D>; 2] {
        self.0.each_ref().map(|(shape, transform)| Placed { shape, transform: *transform })
    }
}

impl Sample for Dim2 {
    fn special(random: &mut Random, whole: bool) -> Shape2 {
        let Vec2 { x, y } = random.vector(6.0, whole);
        if random.0.bool() {
            let (from, width) = match whole {
                true => (f32::from(random.0.i8(-8..8)) * 45.0, f32::from(random.0.u8(..5)) * 45.0),
                false => (random.between(-360.0, 360.0), random.between(1.0, 180.0)),
            };
            sector(x, y, random.number(12.0, whole).abs(), from, from + width)
        } else if whole {
            polygon(&[(); 3].map(|()| random.vector::<Vec2>(8.0, true).to_array()))
        } else {
            let (width, height, count) =
                (random.between(-8.0, 8.0), random.between(1.0, 8.0), random.0.u8(3..=32));
            let on_ellipse = |i: u8| {
                let degrees = (f32::from(i) + random.between(0.0, 0.7)) * 360.0 / f32::from(count);
                let [cos, sin] = Rotation2::from_degrees(degrees).direction();
                [x + width * cos, y + height * sin]
            };
            polygon(&(0..count).map(on_ellipse).collect::<Vec<_>>())
        }
    }

    fn rotation(random: &mut Random) -> Rotation2 {
        Rotation2::from_degrees(random.between(-180.0, 180.0))
    }

    fn quarter_turns(random: &mut Random) -> Rotation2 {
        Rotation2::from_degrees(f32::from(random.0.i8(-4..4)) * 90.0)
    }

    fn about_z(degrees: f32) -> Rotation2 {
        Rotation2::from_degrees(degrees)
    }
}

impl Sample for Dim3 {
    fn special(random: &mut Random, whole: bool) -> Shape3 {
        let rotation = if whole { Self::quarter_turns(random) } else { Self::rotation(random) };
        let (center, half): (Vec3, Vec3) = (random.vector(6.0, whole), random.vector(6.0, whole));
        let [center, half, other] = [center, half, half.abs()].map(Vector::to_array::<[f32; 3]>);
        match random.0.u32(..6) {
            0 => turned_cuboid(center, other, rotation),
            1 => cone(center, half, random.number(6.0, whole).abs()),
            2 => {
                let count = random.0.usize(4..=24);
                hull(&Vec::from_iter((0..count).map(|_| random.vector::<Vec3>(6.0, whole).to_array())))
            }
            3 => Shape::triangle([(); 3].map(|()| random.vector(8.0, whole))),
            _ => {
                let outline = core::iter::repeat_with(|| random.shape::<Dim2>(whole)).find(|it| !it.is_ray());
                prism(outline.unwrap(), [center[2], half[2]]).posed(Pose::new([0.0; 3]).rotation(rotation))
            }
        }
    }

    fn rotation(random: &mut Random) -> Rotation3 {
        Rotation3::from_quaternion([(); 4].map(|()| random.between(-1.0, 1.0)))
    }

    fn quarter_turns(random: &mut Random) -> Rotation3 {
        let turns = [(); 3].map(|()| {
            let axis: [f32; 3] = Vec3::unit(random.0.usize(..3)).to_array();
            Rotation3::from_axis_degrees(axis, f32::from(random.0.i8(-4..4)) * 90.0)
        });
        turns[0].compose(&turns[1]).compose(&turns[2])
    }

    fn about_z(degrees: f32) -> Rotation3 {
        Rotation3::from_axis_degrees([0.0, 0.0, 1.0], degrees)
    }
}
