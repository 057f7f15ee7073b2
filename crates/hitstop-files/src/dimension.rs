//! The few things that a file says differently in 2D and 3D, so that all else is written once.

use std::any::Any;

use hitstop::{
    ActorDef, Dim2, Dim3, Dimension, Hurtbox, Move, Mover, Pose, Rotation, Shape, Shield, Spawn, World,
};

use crate::convert::{point, set};
use crate::document::{ActorEntry, BoneKey, Facing, MoverEntry, ShapeEntry, Shaped, Side};

/// [`Dim2`] or [`Dim3`], for code that loads files into either kind of world.
#[allow(private_bounds, reason = "the bound seals the trait")]
pub trait FileDimension: Dimension + Convert {
    /// The value of `dimensions` in a file.
    const COUNT: usize;
}

impl FileDimension for Dim2 {
    const COUNT: usize = 2;
}

impl FileDimension for Dim3 {
    const COUNT: usize = 3;
}

pub(crate) trait Convert: Dimension {
    /// See [`shapes_of`].
    fn shapes(entry: &impl Shaped) -> Vec<Shape<Self>>;
    fn mover_shape(entry: &MoverEntry) -> Shape<Self>;
    fn rotation(angle: Option<f32>, quaternion: Option<[f32; 4]>) -> Option<Rotation<Self>>;
    fn key(built: Move<Self>, bone: u32, key: &BoneKey) -> Move<Self>;

    fn open_hurtbox(hurtbox: Hurtbox<Self>, _: Side) -> Hurtbox<Self> {
        hurtbox
    }

    fn open_shield(shield: Shield<Self>, _: Side) -> Shield<Self> {
        shield
    }

    /// Adds the keys that only a 2D actor has.
    fn flat_actor(actor: ActorDef<Self>, _: &ActorEntry) -> ActorDef<Self> {
        actor
    }
}

impl Convert for Dim2 {
    fn shapes(entry: &impl Shaped) -> Vec<Shape<Self>> {
        flat_shape(entry.shape_keys().0).into_iter().collect()
    }

    fn mover_shape(&MoverEntry { rect: [x1, y1, x2, y2], .. }: &MoverEntry) -> Shape<Self> {
        hitstop::rect(x1, y1, x2, y2)
    }

    fn rotation(angle: Option<f32>, _: Option<[f32; 4]>) -> Option<Rotation<Self>> {
        angle.map(Rotation::from_degrees)
    }

    fn key(built: Move<Self>, bone: u32, key: &BoneKey) -> Move<Self> {
        let at = point::<Self>(key.at.as_deref().unwrap_or_default());
        built.key_degrees(bone, key.frame, at, key.angle.unwrap_or(0.))
    }

    fn open_hurtbox(hurtbox: Hurtbox<Self>, side: Side) -> Hurtbox<Self> {
        hurtbox.open(side.into())
    }

    fn open_shield(shield: Shield<Self>, side: Side) -> Shield<Self> {
        shield.open(side.into())
    }

    fn flat_actor(actor: ActorDef<Self>, entry: &ActorEntry) -> ActorDef<Self> {
        set!(actor, { hazard: entry.hazard })
    }
}

impl Convert for Dim3 {
    fn shapes(entry: &impl Shaped) -> Vec<Shape<Self>> {
        let (shape, depth, rotation) = entry.shape_keys();
        let parts = match (shape, depth) {
            (_, Some(depth)) => {
                flat_shape(shape).map(|flat| hitstop::prism(flat, depth)).into_iter().collect()
            }
            (ShapeEntry::Hull(points), None) => hitstop::hull_parts(points),
            _ => deep_shape(shape).into_iter().collect(),
        };
        match rotation {
            Some(quaternion) => turned(parts, Rotation::from_quaternion(quaternion)),
            None => parts,
        }
    }

    fn mover_shape(entry: &MoverEntry) -> Shape<Self> {
        match (entry.capsule, entry.cuboid.unwrap_or_default()) {
            (Some([x1, y1, z1, x2, y2, z2, radius]), _) => {
                hitstop::capsule3([x1, y1, z1], [x2, y2, z2], radius)
            }
            (None, [x1, y1, z1, x2, y2, z2]) => hitstop::cuboid([x1, y1, z1], [x2, y2, z2]),
        }
    }

    fn rotation(_: Option<f32>, quaternion: Option<[f32; 4]>) -> Option<Rotation<Self>> {
        quaternion.map(Rotation::from_quaternion)
    }

    fn key(built: Move<Self>, bone: u32, key: &BoneKey) -> Move<Self> {
        built.key(bone, key.frame, pose(&key.at, key.angle, key.rotation))
    }
}

fn flat_shape(entry: &ShapeEntry) -> Option<Shape<Dim2>> {
    Some(match (entry, entry.numbers()) {
        (ShapeEntry::Rect(_), &[x1, y1, x2, y2]) => hitstop::rect(x1, y1, x2, y2),
        (ShapeEntry::Circle(_), &[x, y, radius]) => hitstop::circle(x, y, radius),
        (ShapeEntry::Capsule(_), &[x1, y1, x2, y2, radius]) => hitstop::capsule(x1, y1, x2, y2, radius),
        (ShapeEntry::Polygon(corners), _) => hitstop::polygon(corners),
        (ShapeEntry::Sector(_), &[x, y, radius, from, to]) => hitstop::sector(x, y, radius, from, to),
        (ShapeEntry::Ray(_), &[x1, y1, x2, y2]) => hitstop::ray(x1, y1, x2, y2),
        _ => return None,
    })
}

fn deep_shape(entry: &ShapeEntry) -> Option<Shape<Dim3>> {
    Some(match (entry, entry.numbers()) {
        (ShapeEntry::Cuboid(_), &[x1, y1, z1, x2, y2, z2]) => hitstop::cuboid([x1, y1, z1], [x2, y2, z2]),
        (ShapeEntry::Sphere(_), &[x, y, z, radius]) => hitstop::sphere([x, y, z], radius),
        (ShapeEntry::Capsule(_), &[x1, y1, z1, x2, y2, z2, radius]) => {
            hitstop::capsule3([x1, y1, z1], [x2, y2, z2], radius)
        }
        (ShapeEntry::Cone(_), &[x1, y1, z1, x2, y2, z2, radius]) => {
            hitstop::cone([x1, y1, z1], [x2, y2, z2], radius)
        }
        (ShapeEntry::Ray(_), &[x1, y1, z1, x2, y2, z2]) => hitstop::ray3([x1, y1, z1], [x2, y2, z2]),
        _ => return None,
    })
}

/// The parts of one shape, turned about the middle of their bounds.
fn turned(parts: Vec<Shape<Dim3>>, rotation: Rotation<Dim3>) -> Vec<Shape<Dim3>> {
    let middle = [0, 1, 2].map(|axis| {
        let ends = parts.iter().map(Shape::bounds).map(|(low, high)| (low[axis], high[axis]));
        ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).map_or(0., |(low, high)| low.midpoint(high))
    });
    let (to_origin, back) = (Pose::new(middle.map(|part| -part)), Pose::new(middle).rotation(rotation));
    parts.into_iter().map(|part| part.posed(to_origin).posed(back)).collect()
}

/// The library's shapes for a box, a piece of terrain or a bare shape. There is one, unless it is a hull that has to be
/// [split](hitstop::hull_parts). There is none for a mesh, or for a shape that is not one of `D`'s. They are not
/// validated.
pub fn shapes_of<D: FileDimension>(entry: &impl Shaped) -> Vec<Shape<D>> {
    D::shapes(entry)
}

impl MoverEntry {
    /// Its body, around the actor's position. It is not validated.
    pub fn to_shape<D: FileDimension>(&self) -> Shape<D> {
        D::mover_shape(self)
    }

    pub(crate) fn to_mover<D: FileDimension>(&self) -> Mover<D> {
        self.set_mover_keys(Mover::new(D::mover_shape(self)))
    }
}

impl From<Side> for hitstop::Side {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
            Side::Top => Self::Top,
            Side::Bottom => Self::Bottom,
        }
    }
}

pub(crate) fn pose<D: FileDimension>(
    at: &Option<Vec<f32>>,
    angle: Option<f32>,
    quaternion: Option<[f32; 4]>,
) -> Pose<D> {
    Pose::new(point::<D>(at.as_deref().unwrap_or_default()))
        .rotation(D::rotation(angle, quaternion).unwrap_or_default())
}

impl ShapeEntry {
    /// The library's shape, or `None` if this is not one of `D`'s. It is not validated.
    pub fn to_shape<D: FileDimension>(&self) -> Option<Shape<D>> {
        D::shapes(self).pop()
    }
}

/// How an actor is spawned, but for its parent and owner.
pub(crate) fn start_of<D: FileDimension>(entry: &ActorEntry) -> Spawn<D> {
    let spawn = Spawn::at(point::<D>(entry.at.as_deref().unwrap_or_default()));
    set!(spawn, {
        own_life: entry.own_life,
        facing: entry.facing.map(hitstop::Facing::from),
        rotation: D::rotation(entry.angle, entry.rotation),
        scale: entry.scale,
        velocity: entry.velocity.as_deref().map(point::<D>),
    })
}

impl From<Facing> for hitstop::Facing {
    fn from(facing: Facing) -> Self {
        match facing {
            Facing::Right => Self::Right,
            Facing::Left => Self::Left,
        }
    }
}

/// The world, if it is in 2D.
pub(crate) fn flat_mut<D: Dimension>(world: &mut World<D>) -> Option<&mut World<Dim2>> {
    (world as &mut dyn Any).downcast_mut()
}

/// Whether it stands on hazard tiles, which only 2D has.
pub(crate) fn is_hazard<D: Dimension>(actor: &ActorDef<D>) -> bool {
    (actor as &dyn Any).downcast_ref::<ActorDef<Dim2>>().is_some_and(|it| it.get_hazard().is_some())
}

/// The world, if it is in 3D.
pub(crate) fn deep_mut<D: Dimension>(world: &mut World<D>) -> Option<&mut World<Dim3>> {
    (world as &mut dyn Any).downcast_mut()
}
