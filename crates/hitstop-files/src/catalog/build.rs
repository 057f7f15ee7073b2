//! Entries of a file as the library's moves and actor definitions.

use hitstop::{ActorDef, Move, Shape};

use super::boxes::{self, set};
use super::names::{Names, TooMany};
use crate::FileDimension;
use crate::diagnostic::Key;
use crate::dimension::pose;
use crate::document::{ActorEntry, BoxEntry, MoveEntry, Role};

/// Why an entry cannot be defined.
pub(crate) struct Refusal {
    /// From the entry down.
    pub(crate) key: Key,
    pub(crate) message: String,
}

impl Refusal {
    pub(crate) fn at(key: Key) -> impl FnOnce(TooMany) -> Self {
        |TooMany(message)| Self { key, message }
    }
}

impl From<hitstop::Error> for Refusal {
    fn from(error: hitstop::Error) -> Self {
        match error {
            hitstop::Error::InvalidBox { role, index, fault, .. } => {
                Self { key: Key::top(&role.to_string()).index(index as usize), message: fault.to_string() }
            }
            other => Self { key: Key::default(), message: other.to_string() },
        }
    }
}

pub(super) fn build_move<D: FileDimension>(entry: &MoveEntry, names: &mut Names) -> Result<Move<D>, Refusal> {
    let mut built = set!(Move::new(entry.frames), { loop_to: entry.frame_after_last() });
    for &role in &entry.replaces {
        built = built.replaces(role.into());
    }
    for (name, track) in &entry.bones {
        let bone = names.bones.add(name).map_err(Refusal::at(Key::top("bones").field(name)))?;
        for key in track {
            built = D::key(built, bone, key);
        }
    }
    entry.boxes.iter().try_fold(built, |built, (role, index, added)| {
        let [first, last] = added.frames.unwrap_or([1, entry.frames]);
        with_shape(role, index, added, |shape| {
            Ok(match role {
                Role::Hit => built.hit(first..=last, boxes::hitbox(shape, added, names)?),
                Role::Hurt => built.hurt(first..=last, boxes::hurtbox(shape, added, names)?),
                Role::Shield => built.shield(first..=last, boxes::shield(shape, added, names)?),
                Role::Solid => built.solid(first..=last, boxes::solid(shape, added, names)?),
                Role::Push => built.push(first..=last, boxes::pushbox(shape, added, names)?),
                Role::Sensor => built.sensor(first..=last, boxes::sensor(shape, added, names)?),
            })
        })
    })
}

pub(super) fn build_actor<D: FileDimension>(
    entry: &ActorEntry,
    names: &mut Names,
) -> Result<ActorDef<D>, Refusal> {
    let built = ActorDef::new()
        .one_hit(entry.one_hit)
        .guards(names.tags.add_mask(&entry.guards).map_err(Refusal::at(Key::top("guards")))?)
        .ignores(names.tags.add_mask(&entry.ignores).map_err(Refusal::at(Key::top("ignores")))?);
    let mut built = set!(D::flat_actor(built, entry), {
        health: entry.health,
        team: entry.team,
        mercy: entry.mercy,
        recorded: entry.recorded,
        weight: entry.weight,
    });
    for (name, rest) in &entry.bones {
        let bone = names.bones.add(name).map_err(Refusal::at(Key::top("bones").field(name)))?;
        built = built.bone(bone, pose(&rest.at, rest.angle, rest.rotation));
    }
    entry.boxes.iter().try_fold(built, |built, (role, index, added)| {
        with_shape(role, index, added, |shape| {
            Ok(match role {
                Role::Hit => built.hit(boxes::hitbox(shape, added, names)?),
                Role::Hurt => built.hurt(boxes::hurtbox(shape, added, names)?),
                Role::Shield => built.shield(boxes::shield(shape, added, names)?),
                Role::Solid => built.solid(boxes::solid(shape, added, names)?),
                Role::Push => built.push(boxes::pushbox(shape, added, names)?),
                Role::Sensor => built.sensor(boxes::sensor(shape, added, names)?),
            })
        })
    })
}

/// Hands `add` the box's shape, and places any refusal at the box.
fn with_shape<D: FileDimension, T>(
    role: Role,
    index: usize,
    entry: &BoxEntry,
    add: impl FnOnce(Shape<D>) -> Result<T, TooMany>,
) -> Result<T, Refusal> {
    let refuse = |message| Refusal { key: Key::default().of_box(role, index), message };
    let shape =
        D::shape(&entry.shape).ok_or_else(|| refuse(format!("the shape is not one of {}D", D::COUNT)))?;
    add(shape).map_err(|TooMany(message)| refuse(message))
}

impl From<Role> for hitstop::Role {
    fn from(role: Role) -> Self {
        match role {
            Role::Hit => Self::Hit,
            Role::Hurt => Self::Hurt,
            Role::Shield => Self::Shield,
            Role::Solid => Self::Solid,
            Role::Push => Self::Push,
            Role::Sensor => Self::Sensor,
        }
    }
}
