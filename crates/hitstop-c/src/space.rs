//! What is converted differently in 2D and 3D, so that each call is written once.

use std::any::Any;

use hitstop::{Dim2, Dim3, Move, Pose, Rotation, Shape};
use hitstop_files::FileDimension;

use crate::optional::unless;
use crate::shapes::{self, HsShape};
use crate::status::Failure;
use crate::vectors::{HsPose, HsRotation, HsVec};

pub(crate) trait Space: FileDimension {
    fn point(vector: HsVec) -> Self::Point;
    fn rotation(rotation: HsRotation) -> Rotation<Self>;
    fn describe_rotation(rotation: Rotation<Self>) -> HsRotation;
    fn add_key(built: Move<Self>, bone: u32, frame: u32, pose: HsPose) -> Move<Self>;
    fn shape(shape: &HsShape) -> Result<Shape<Self>, Failure>;
    fn describe_shape(shape: &Shape<Self>) -> HsShape;
    fn mover_shape(min: HsVec, max: HsVec, is_capsule: bool) -> Result<Shape<Self>, Failure>;
}

impl Space for Dim2 {
    fn point(HsVec { x, y, .. }: HsVec) -> [f32; 2] {
        [x, y]
    }

    fn rotation(rotation: HsRotation) -> Rotation<Self> {
        Rotation::from_degrees(rotation.degrees)
    }

    fn describe_rotation(rotation: Rotation<Self>) -> HsRotation {
        HsRotation { degrees: rotation.degrees(), ..HsRotation::default() }
    }

    fn add_key(built: Move<Self>, bone: u32, frame: u32, pose: HsPose) -> Move<Self> {
        built.key_degrees(bone, frame, Self::point(pose.at), pose.rotation.degrees)
    }

    fn shape(shape: &HsShape) -> Result<Shape<Self>, Failure> {
        shapes::flat(shape)
    }

    fn describe_shape(shape: &Shape<Self>) -> HsShape {
        shapes::describe_flat(shape)
    }

    fn mover_shape(min: HsVec, max: HsVec, is_capsule: bool) -> Result<Shape<Self>, Failure> {
        match is_capsule {
            true => Err(Failure::invalid("a 2D mover is a rectangle, and cannot be a capsule")),
            false => Ok(hitstop::rect(min.x, min.y, max.x, max.y)),
        }
    }
}

impl Space for Dim3 {
    fn point(vector: HsVec) -> [f32; 3] {
        vector.xyz()
    }

    fn rotation(rotation: HsRotation) -> Rotation<Self> {
        rotation.in_3d()
    }

    fn describe_rotation(rotation: Rotation<Self>) -> HsRotation {
        HsRotation::of_3d(rotation)
    }

    fn add_key(built: Move<Self>, bone: u32, frame: u32, pose: HsPose) -> Move<Self> {
        built.key(bone, frame, pose.pose())
    }

    fn shape(shape: &HsShape) -> Result<Shape<Self>, Failure> {
        shapes::solid(shape)
    }

    fn describe_shape(shape: &Shape<Self>) -> HsShape {
        shapes::describe_solid(shape)
    }

    fn mover_shape(min: HsVec, max: HsVec, is_capsule: bool) -> Result<Shape<Self>, Failure> {
        let bounds = hitstop::cuboid(min.xyz(), max.xyz());
        let (([left, bottom, _], [right, top, _]), [x, _, z]) = (bounds.bounds(), bounds.center());
        let radius = (right - left) / 2.0;
        match is_capsule {
            true if top - bottom < right - left => {
                Err(Failure::invalid("a capsule is at least as high as it is wide"))
            }
            true => Ok(hitstop::capsule3([x, bottom + radius, z], [x, top - radius, z], radius)),
            false => Ok(bounds),
        }
    }
}

impl HsVec {
    pub(crate) fn unless_zero<D: Space>(self) -> Option<D::Point> {
        unless(D::point(self), D::Point::default())
    }
}

impl HsPose {
    pub(crate) fn pose<D: Space>(self) -> Pose<D> {
        Pose::new(D::point(self.at)).rotation(D::rotation(self.rotation))
    }
}

/// Calls a setter that only the 2D form of a definition has, if there is a value for it. `what` names its subject.
pub(crate) fn only_2d<T: Any, Flat: Any + Clone, V>(
    mut built: T,
    what: &str,
    value: Option<V>,
    set: impl FnOnce(Flat, V) -> Flat,
) -> Result<T, Failure> {
    if let Some(value) = value {
        let flat: &mut Flat =
            (&mut built as &mut dyn Any).downcast_mut().ok_or_else(|| Failure::only_2d(what))?;
        *flat = set(flat.clone(), value);
    }
    Ok(built)
}
