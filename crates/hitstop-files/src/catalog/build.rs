//! Entries of a file as the library's moves and actor definitions.

use hitstop::{ActorDef, Move, Shape};

use super::boxes::with_takes;
use super::names::Names;
use super::refusal::{AtKey, Refusal};
use crate::FileDimension;
use crate::convert::{point, set};
use crate::diagnostic::Key;
use crate::dimension::pose;
use crate::document::{ActorEntry, BoxEntry, Boxes, MoveEntry, MoverEntry, Report, Role};

/// All but its cues and windows.
pub(super) fn build_move<D: FileDimension>(entry: &MoveEntry, names: &mut Names) -> Result<Move<D>, Refusal> {
    let built =
        set!(Move::new(entry.frames), { loop_to: entry.loop_to, props: names.add_props(&entry.props) });
    let mut built = entry.set_move_keys(built, names)?;
    for key in &entry.motion {
        built = built.motion(key.frame, point::<D>(&key.at));
    }
    for &role in &entry.replaces {
        built = built.replaces(role.into());
    }
    for (name, track) in &entry.bones {
        let bone = bone(name, names)?;
        built = track.iter().fold(built, |built, key| D::key(built, bone, key));
    }
    parts_of(&entry.boxes).try_fold(built, |built, (role, index, added, shape)| {
        let [first, last] = added.frames.unwrap_or([1, entry.frames]);
        let built = match role {
            Role::Hit => added.hitbox(shape, names).map(|it| built.hit(first..=last, it)),
            Role::Hurt => added.hurtbox(shape, names).map(|it| built.hurt(first..=last, it)),
            Role::Shield => added.shield(shape, names).map(|it| built.shield(first..=last, it)),
            Role::Solid => added.solid(shape, names).map(|it| built.solid(first..=last, it)),
            Role::Push => added.pushbox(shape, names).map(|it| built.push(first..=last, it)),
            Role::Sensor => added.sensor(shape, names).map(|it| built.sensor(first..=last, it)),
        };
        built.map_err(|refusal| refusal.under(&Key::default().of_box(role, index)))
    })
}

pub(super) fn build_actor<D: FileDimension>(
    entry: &ActorEntry,
    names: &mut Names,
) -> Result<ActorDef<D>, Refusal> {
    let built = set!(D::flat_actor(ActorDef::new(), entry), { props: names.add_props(&entry.props), mover: entry.mover.as_ref().map(MoverEntry::to_mover) });
    let built = with_takes(entry.set_actor_def_keys(built, names)?, &entry.takes, names, ActorDef::takes)?;
    let mut built = entry.reports.iter().fold(built, |built, &report| built.reports(report.into()));
    entry.bone.iter().try_for_each(|name| names.bones.add(name).map(drop)).at_key("bone")?;
    for (name, rest) in &entry.bones {
        built = built.bone(bone(name, names)?, pose(&rest.at, rest.angle, rest.rotation));
    }
    let built = parts_of(&entry.boxes).try_fold(built, |built, (role, index, added, shape)| {
        let built = match role {
            Role::Hit => added.hitbox(shape, names).map(|it| built.hit(it)),
            Role::Hurt => added.hurtbox(shape, names).map(|it| built.hurt(it)),
            Role::Shield => added.shield(shape, names).map(|it| built.shield(it)),
            Role::Solid => added.solid(shape, names).map(|it| built.solid(it)),
            Role::Push => added.pushbox(shape, names).map(|it| built.push(it)),
            Role::Sensor => added.sensor(shape, names).map(|it| built.sensor(it)),
        };
        built.map_err(|refusal| refusal.under(&Key::default().of_box(role, index)))
    })?;
    entry
        .off
        .iter()
        .try_fold(built, |built, name| Ok(built.switch_off(names.switches.add(name).at_key("off")?)))
}

/// Each box with each of its shapes.
fn parts_of<D: FileDimension>(boxes: &Boxes) -> impl Iterator<Item = (Role, usize, &BoxEntry, Shape<D>)> {
    boxes.iter().flat_map(|(role, index, entry)| {
        D::shapes(entry).into_iter().map(move |shape| (role, index, entry, shape))
    })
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

impl From<Report> for hitstop::Report {
    fn from(report: Report) -> Self {
        match report {
            Report::Finished => Self::Finished,
            Report::Bumped => Self::Bumped,
            Report::Dodged => Self::Dodged,
        }
    }
}
