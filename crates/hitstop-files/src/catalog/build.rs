//! Entries of a file as the library's moves and actor definitions.

use hitstop::{ActorDef, Move};

use super::names::Names;
use super::refusal::{AtKey, Refusal};
use crate::FileDimension;
use crate::convert::set;
use crate::diagnostic::Key;
use crate::dimension::pose;
use crate::document::{ActorEntry, MoveEntry, Role};

pub(super) fn build_move<D: FileDimension>(entry: &MoveEntry, names: &mut Names) -> Result<Move<D>, Refusal> {
    let mut built = set!(Move::new(entry.frames), { loop_to: entry.frame_after_last() });
    for &role in &entry.replaces {
        built = built.replaces(role.into());
    }
    for (name, track) in &entry.bones {
        let bone = bone(name, names)?;
        built = track.iter().fold(built, |built, key| D::key(built, bone, key));
    }
    entry.boxes.iter().try_fold(built, |built, (role, index, added)| {
        let [first, last] = added.frames.unwrap_or([1, entry.frames]);
        let built = match role {
            Role::Hit => added.hitbox(names).map(|it| built.hit(first..=last, it)),
            Role::Hurt => added.hurtbox(names).map(|it| built.hurt(first..=last, it)),
            Role::Shield => added.shield(names).map(|it| built.shield(first..=last, it)),
            Role::Solid => added.solid(names).map(|it| built.solid(first..=last, it)),
            Role::Push => added.pushbox(names).map(|it| built.push(first..=last, it)),
            Role::Sensor => added.sensor(names).map(|it| built.sensor(first..=last, it)),
        };
        built.map_err(|refusal| refusal.under(&Key::default().of_box(role, index)))
    })
}

pub(super) fn build_actor<D: FileDimension>(
    entry: &ActorEntry,
    names: &mut Names,
) -> Result<ActorDef<D>, Refusal> {
    let mut built = entry.set_actor_def_keys(D::flat_actor(ActorDef::new(), entry), names)?;
    for (name, rest) in &entry.bones {
        built = built.bone(bone(name, names)?, pose(&rest.at, rest.angle, rest.rotation));
    }
    let built = entry.boxes.iter().try_fold(built, |built, (role, index, added)| {
        let built = match role {
            Role::Hit => added.hitbox(names).map(|it| built.hit(it)),
            Role::Hurt => added.hurtbox(names).map(|it| built.hurt(it)),
            Role::Shield => added.shield(names).map(|it| built.shield(it)),
            Role::Solid => added.solid(names).map(|it| built.solid(it)),
            Role::Push => added.pushbox(names).map(|it| built.push(it)),
            Role::Sensor => added.sensor(names).map(|it| built.sensor(it)),
        };
        built.map_err(|refusal| refusal.under(&Key::default().of_box(role, index)))
    })?;
    entry
        .off
        .iter()
        .try_fold(built, |built, name| Ok(built.switch_off(names.switches.add(name).at_key("off")?)))
}

fn bone(name: &str, names: &mut Names) -> Result<u32, Refusal> {
    names.bones.add(name).at_key(name).map_err(|refusal| refusal.under(&Key::top("bones")))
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
