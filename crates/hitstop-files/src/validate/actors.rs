//! Checks on actors, and the order in which they can be spawned.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::Checker;
use crate::diagnostic::Key;
use crate::document::{ActorEntry, BonePose, Boxes};
use crate::limits;

impl<'a> Checker<'a> {
    pub(super) fn actors(&mut self) {
        let actors = &self.document.actors;
        if !self.limit(&Key::top("actors"), actors.len(), limits::ACTORS, "actors") {
            return;
        }
        let names = self.actor_names();
        for (index, actor) in actors.iter().enumerate() {
            let key = Key::top("actors").index(index);
            if names[actor.name.as_str()] != index {
                self.report(&key.field("name"), format!("the name `{}` is used twice", actor.name));
            }
            self.move_names(&key, actor.moves());
            self.meters_and_reactions(&key, actor);
            if actor.bone.is_some() && actor.parent.is_none() {
                self.report(&key.field("bone"), "`bone` is a bone of the `parent`, which is missing");
            }
            self.pose(&key, &actor.at, actor.angle, actor.rotation);
            self.vector(&key, "velocity", &actor.velocity);
            self.positive(&key, "scale", actor.scale);
            self.mover(&key, actor.mover.as_ref());
            self.only_in(2, &key, "hazard", actor.hazard.is_some());
            self.bone_poses(&key, &actor.bones);
            self.boxes(&key, &actor.boxes, None);
            for (field, name) in elders(actor) {
                let Some(elder) = self.actor(&key.field(field), name, &names) else { continue };
                let (own, elders) = (actor.first_tick(), actors[elder].first_tick());
                if !actor.is_placed() {
                    continue;
                } else if !actors[elder].is_placed() {
                    self.not_placed(&key.field(field), name);
                } else if elders > own {
                    let message =
                        format!("`{name}` is not spawned until tick {elders}, but is needed on tick {own}");
                    self.report(&key.field(field), message);
                }
            }
        }
        if let Err((index, field)) = spawn_order(actors) {
            let message = format!("`{}` is in a cycle of parents and owners", actors[index].name);
            self.report(&Key::top("actors").index(index).field(field), message);
        }
        self.bones_of_boxes();
    }

    pub(super) fn not_placed(&mut self, key: &Key, name: &str) {
        let help = format!(
            "add an actor with `extends = {name:?}`, or give the entry of `use` that brings it `place = true`"
        );
        self.advise(key, format!("`{name}` is only a definition, and is not placed"), &help);
    }

    /// The index of the first actor with each name.
    pub(super) fn actor_names(&self) -> IndexMap<&'a str, usize> {
        let mut names = IndexMap::new();
        for (index, actor) in self.document.actors.iter().enumerate() {
            names.entry(actor.name.as_str()).or_insert(index);
        }
        names
    }

    pub(super) fn actor(&mut self, key: &Key, name: &str, names: &IndexMap<&str, usize>) -> Option<usize> {
        if !names.contains_key(name) {
            self.undefined(key, "actor", name, names.keys().copied());
        }
        names.get(name).copied()
    }

    /// Whether this is a name such as `shot#2`, which an actor that a cue spawns may get.
    pub(super) fn is_spawned_name(name: &str, names: &IndexMap<&str, usize>) -> bool {
        let is_count =
            |count: &str| count.parse::<u32>().is_ok_and(|number| number > 0 && number.to_string() == count);
        !names.contains_key(name)
            && name.rsplit_once('#').is_some_and(|(kind, count)| names.contains_key(kind) && is_count(count))
    }

    pub(super) fn bone_poses(&mut self, table: &Key, bones: &IndexMap<String, BonePose>) {
        for (name, pose) in bones {
            self.pose(&table.field("bones").field(name), &pose.at, pose.angle, pose.rotation);
        }
    }

    /// The bone of a box, a grab, a spawn or a pin must be posed somewhere. Moves in a file with no actors are for a skeleton that
    /// is defined elsewhere.
    fn bones_of_boxes(&mut self) {
        let document = self.document;
        let own_actors = &document.actors[..self.own_actors];
        if own_actors.is_empty() {
            return;
        }
        let posed: IndexSet<&str> = (document.actors.iter().flat_map(|actor| actor.bones.keys()))
            .chain(document.moves.values().chain(self.used.values()).flat_map(|entry| entry.bones.keys()))
            .chain(document.script.iter().flat_map(|command| command.bones.keys()))
            .map(String::as_str)
            .collect();
        let mut check = |table: Key, bone: &Option<String>| {
            if let Some(bone) = bone.as_deref().filter(|bone| !posed.contains(bone)) {
                self.undefined(&table.field("bone"), "bone", bone, posed.iter().copied());
            }
        };
        for (index, actor) in own_actors.iter().enumerate() {
            let key = Key::top("actors").index(index);
            bones_of(&key, &actor.boxes).for_each(|(table, bone)| check(table, bone));
            check(key, &actor.bone);
        }
        for (name, entry) in &document.moves {
            let key = Key::top("moves").field(name);
            bones_of(&key, &entry.boxes).for_each(|(table, bone)| check(table, bone));
            for (index, cue) in entry.cues.iter().enumerate() {
                cue.spawn
                    .iter()
                    .for_each(|spawn| check(key.field("cues").index(index).field("spawn"), &spawn.bone));
            }
        }
    }
}

/// The `bone` of each box and of each grab, with the key of its table.
fn bones_of<'a>(holder: &'a Key, boxes: &'a Boxes) -> impl Iterator<Item = (Key, &'a Option<String>)> {
    boxes.iter().flat_map(|(role, index, entry)| {
        let key = holder.of_box(role, index);
        let of_grab = entry.grab.as_ref().map(|grab| (key.field("grab"), &grab.bone));
        [(key, &entry.bone)].into_iter().chain(of_grab)
    })
}

/// The actors that must be there before this one, each with the key that names it.
pub(super) fn elders(actor: &ActorEntry) -> impl Iterator<Item = (&'static str, &str)> {
    [("parent", &actor.parent), ("owner", &actor.owner)]
        .into_iter()
        .filter_map(|(key, name)| Some((key, name.as_deref()?)))
}

/// Indices of the placed actors by first tick and then as listed, except that parents and owners come before
/// what names them. A cycle gives an actor in it and the key that closes it.
pub(crate) fn spawn_order(actors: &[ActorEntry]) -> Result<Vec<usize>, (usize, &'static str)> {
    let names: HashMap<_, _> =
        actors.iter().enumerate().map(|(index, actor)| (actor.name.as_str(), index)).collect();
    let mut order = IndexSet::new();
    let mut waiting = IndexSet::new();
    for start in 0..actors.len() {
        waiting.insert(start);
        while let Some(&index) = waiting.last() {
            let mut known = elders(&actors[index]).filter_map(|(key, name)| Some((key, *names.get(name)?)));
            match known.find(|(_, elder)| !order.contains(elder)) {
                Some((key, elder)) if !waiting.insert(elder) => return Err((index, key)),
                Some(_) => {}
                None => order.extend(waiting.pop()),
            }
        }
    }
    order.sort_by_key(|&index: &usize| actors[index].first_tick());
    Ok(order.into_iter().filter(|&index| actors[index].is_placed()).collect())
}
