//! Points and rotations, and all else that differs between 2D and 3D.

use hitstop::{ActorDef, Dim2, Dim3, Hurtbox, Move, Pose, Rotation, Shape, Shield, Side};
use hitstop_files::FileDimension;

use crate::boxes::HsBox;
use crate::definitions::{HsActorDef, HsKey};
use crate::optional::{HS_NONE, With, unless};
use crate::shapes::{self, HsShape};
use crate::status::Failure;
use crate::{memory, movers};

/// A point or a vector. A 2D world ignores `z`, and gives 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsVec {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A 2D world uses `degrees`, from +x toward +y, and a 3D world the quaternion. All zeros is no turn.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsRotation {
    pub degrees: f32,
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

/// A bone's place in its actor's space.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsPose {
    pub at: HsVec,
    pub rotation: HsRotation,
}

impl Default for HsRotation {
    fn default() -> Self {
        Self { degrees: 0.0, x: 0.0, y: 0.0, z: 0.0, w: 1.0 }
    }
}

impl HsVec {
    pub(crate) fn of(point: impl AsRef<[f32]>) -> Self {
        let point = point.as_ref();
        Self { x: point[0], y: point[1], z: point.get(2).copied().unwrap_or(0.0) }
    }

    pub(crate) fn unless_zero<D: Space>(self) -> Option<D::Point> {
        unless(D::point(self), D::Point::default())
    }
}

impl HsPose {
    pub(crate) fn pose<D: Space>(self) -> Pose<D> {
        Pose::new(D::point(self.at)).rotation(D::rotation(self.rotation))
    }
}

pub(crate) trait Space: FileDimension {
    fn point(vector: HsVec) -> Self::Point;
    fn rotation(rotation: HsRotation) -> Rotation<Self>;
    fn describe_rotation(rotation: Rotation<Self>) -> HsRotation;
    fn add_key(action: Move<Self>, key: &HsKey) -> Move<Self>;
    fn shape(shape: &HsShape) -> Result<Shape<Self>, Failure>;
    fn describe_shape(shape: &Shape<Self>) -> HsShape;

    // These add what only 2D has, or refuse it.
    fn flat_hurtbox(hurtbox: Hurtbox<Self>, from: &HsBox) -> Result<Hurtbox<Self>, Failure>;
    fn flat_shield(shield: Shield<Self>, from: &HsBox) -> Result<Shield<Self>, Failure>;
    unsafe fn flat_actor(actor: ActorDef<Self>, from: &HsActorDef) -> Result<ActorDef<Self>, Failure>;
}

fn open_sides(from: &HsBox) -> impl Iterator<Item = Side> {
    let sides = [
        (from.open_left, Side::Left),
        (from.open_right, Side::Right),
        (from.open_top, Side::Top),
        (from.open_bottom, Side::Bottom),
    ];
    sides.into_iter().filter_map(|(open, side)| open.then_some(side))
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

    fn add_key(action: Move<Self>, &HsKey { bone, frame, pose }: &HsKey) -> Move<Self> {
        action.key_degrees(bone, frame, Self::point(pose.at), pose.rotation.degrees)
    }

    fn shape(shape: &HsShape) -> Result<Shape<Self>, Failure> {
        shapes::flat(shape)
    }

    fn describe_shape(shape: &Shape<Self>) -> HsShape {
        shapes::describe_flat(shape)
    }

    fn flat_hurtbox(hurtbox: Hurtbox<Self>, from: &HsBox) -> Result<Hurtbox<Self>, Failure> {
        Ok(open_sides(from).fold(hurtbox, Hurtbox::open))
    }

    fn flat_shield(shield: Shield<Self>, from: &HsBox) -> Result<Shield<Self>, Failure> {
        Ok(open_sides(from).fold(shield, Shield::open))
    }

    unsafe fn flat_actor(actor: ActorDef<Self>, from: &HsActorDef) -> Result<ActorDef<Self>, Failure> {
        let mover = unsafe { memory::read_optional(from.mover) }?;
        let hazard = unless(from.hazard, HS_NONE).map(|kind| u8::try_from(kind).unwrap_or(u8::MAX));
        Ok(actor.with(mover.map(movers::body), ActorDef::mover).with(hazard, ActorDef::hazard))
    }
}

impl Space for Dim3 {
    fn point(HsVec { x, y, z }: HsVec) -> [f32; 3] {
        [x, y, z]
    }

    fn rotation(HsRotation { x, y, z, w, .. }: HsRotation) -> Rotation<Self> {
        let quaternion = [x, y, z, w];
        if quaternion == [0.0; 4] { Rotation::default() } else { Rotation::from_quaternion(quaternion) }
    }

    fn describe_rotation(rotation: Rotation<Self>) -> HsRotation {
        let [x, y, z, w] = rotation.quaternion();
        HsRotation { degrees: 0.0, x, y, z, w }
    }

    fn add_key(action: Move<Self>, key: &HsKey) -> Move<Self> {
        action.key(key.bone, key.frame, key.pose.pose())
    }

    fn shape(shape: &HsShape) -> Result<Shape<Self>, Failure> {
        shapes::solid(shape)
    }

    fn describe_shape(shape: &Shape<Self>) -> HsShape {
        shapes::describe_solid(shape)
    }

    fn flat_hurtbox(hurtbox: Hurtbox<Self>, from: &HsBox) -> Result<Hurtbox<Self>, Failure> {
        open_sides(from).next().map_or(Ok(hurtbox), |_| Err(Failure::only_2d("open edges")))
    }

    fn flat_shield(shield: Shield<Self>, from: &HsBox) -> Result<Shield<Self>, Failure> {
        open_sides(from).next().map_or(Ok(shield), |_| Err(Failure::only_2d("open edges")))
    }

    unsafe fn flat_actor(actor: ActorDef<Self>, from: &HsActorDef) -> Result<ActorDef<Self>, Failure> {
        let is_flat = !from.mover.is_null() || unless(from.hazard, HS_NONE).is_some();
        if is_flat { Err(Failure::only_2d("movers and hazard tiles")) } else { Ok(actor) }
    }
}
