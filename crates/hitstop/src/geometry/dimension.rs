//! The two dimensions, and the sealed trait over which everything else is written once.

use core::fmt::Debug;

use super::convex::Special;
use super::polygon_or_sector::PolygonOrSector;
use super::turn::{Complex, Quaternion, Turn};
use super::vector::{Vec2, Vec3, Vector};
use super::volume::Volume;
use crate::fault::Fault;
use crate::saved::{Reader, Sink, Stored};

/// Marks a type as two-dimensional.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dim2;

/// Marks a type as three-dimensional.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dim3;

/// [`Dim2`] or [`Dim3`], for code that serves both. It cannot be implemented elsewhere.
#[allow(private_bounds)]
pub trait Dimension: Space + Copy + Debug + Default + PartialEq + Send + Sync + 'static {
    /// A place or a direction: `[f32; 2]` or `[f32; 3]`.
    type Point: Copy + Debug + Default + PartialEq + AsRef<[f32]> + AsMut<[f32]> + Send + Sync + Stored;
}

/// The private half of [`Dimension`]: the maths types that each dimension uses.
pub(crate) trait Space {
    type Vec: Vector + Stored;
    type Turn: Turn<Self::Vec> + Stored;
    /// Four numbers for each axis, for SIMD.
    type Lanes: Copy + Debug + Default + PartialEq + AsRef<[[f32; 4]]> + AsMut<[[f32; 4]]> + Send + Sync;
    /// The shapes that only this dimension has.
    type Special: Special<Self::Vec, Self::Turn> + Variants;
}

/// How the shapes that only one dimension has are stored. Their tags follow those of the shapes that both have.
pub(crate) trait Variants: Sized {
    fn visit_tagged(&self, sink: &mut impl Sink);
    fn read_tagged(tag: u8, reader: &mut Reader<'_>) -> Result<Self, Fault>;
}

impl Dimension for Dim2 {
    type Point = [f32; 2];
}

impl Space for Dim2 {
    type Vec = Vec2;
    type Turn = Complex;
    type Lanes = [[f32; 4]; 2];
    type Special = PolygonOrSector;
}

impl Dimension for Dim3 {
    type Point = [f32; 3];
}

impl Space for Dim3 {
    type Vec = Vec3;
    type Turn = Quaternion;
    type Lanes = [[f32; 4]; 3];
    type Special = Volume;
}
