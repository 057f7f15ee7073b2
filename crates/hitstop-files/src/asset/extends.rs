//! `extends` and `change`: makes each entry that starts as a copy of another whole.
//!
//! Lists of boxes, cues and windows are joined as they are. The other keys are merged as JSON, so a new key needs
//! no change here.

use std::collections::HashMap;
use std::mem::take;

use indexmap::{IndexMap, IndexSet};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::diagnostic::{Key, Origin, suggest};
use crate::document::{ActorEntry, BoxEntry, Boxes, ChangeEntry, MoveEntry, Props, Role, ShapeEntry};
use crate::{Error, limits};

/// A move or an actor.
pub(super) trait Heir: Clone + Serialize + DeserializeOwned {
    const KIND: &str;

    /// Its `extends`, `change`, cleared keys and boxes.
    fn parts(&mut self) -> (&mut Option<String>, &mut Vec<ChangeEntry>, &mut Props, &mut Boxes);

    /// Takes from a copy of the `base` what is not merged. Returns the names and lengths of the lists that it took.
    fn take_unmerged(&mut self, base: &mut Self) -> Vec<(&'static str, usize)>;
}

impl Heir for MoveEntry {
    const KIND: &str = "move";

    fn parts(&mut self) -> (&mut Option<String>, &mut Vec<ChangeEntry>, &mut Props, &mut Boxes) {
        (&mut self.extends, &mut self.change, &mut self.cleared, &mut self.boxes)
    }

    fn take_unmerged(&mut self, base: &mut Self) -> Vec<(&'static str, usize)> {
        // A move cannot have both, so giving one replaces the other.
        if self.hold || self.loop_to.is_some() {
            (base.hold, base.loop_to) = (false, None);
        }
        vec![
            ("cues", prepend(&mut self.cues, &mut base.cues)),
            ("windows", prepend(&mut self.windows, &mut base.windows)),
        ]
    }
}

impl Heir for ActorEntry {
    const KIND: &str = "actor";

    fn parts(&mut self) -> (&mut Option<String>, &mut Vec<ChangeEntry>, &mut Props, &mut Boxes) {
        (&mut self.extends, &mut self.change, &mut self.cleared, &mut self.boxes)
    }

    fn take_unmerged(&mut self, base: &mut Self) -> Vec<(&'static str, usize)> {
        base.placed = None;
        // A mover has one shape, so giving one replaces the other.
        if let (Some(own), Some(base)) = (&self.mover, &mut base.mover)
            && (own.cuboid.is_some() || own.capsule.is_some())
        {
            (base.cuboid, base.capsule) = (None, None);
        }
        Vec::new()
    }
}

/// Moves the `inherited` items to the front of a list. Returns their number.
fn prepend<T>(own: &mut Vec<T>, inherited: &mut Vec<T>) -> usize {
    let count = inherited.len();
    own.splice(..0, take(inherited));
    count
}

/// Resolves the entries of one file.
pub(super) struct Inheritance<'a> {
    pub(super) origin: &'a mut Origin,
    /// The bytes that have been copied so far, in all files.
    pub(super) copied: &'a mut usize,
}

impl Inheritance<'_> {
    /// Resolves each of the file's `own` entries, which come with their names and keys, after any that it extends.
    /// One that extends its own name starts from the `used` entry of that name.
    pub(super) fn resolve<T: Heir>(
        &mut self,
        mut own: Vec<(String, Key, &mut T)>,
        used: &IndexMap<&str, &T>,
    ) -> Result<(), Error> {
        let indexes: HashMap<_, _> =
            own.iter().enumerate().rev().map(|(index, (name, ..))| (name.clone(), index)).collect();
        let mut waiting = IndexSet::new();
        for start in 0..own.len() {
            waiting.insert(start);
            while let Some(&index) = waiting.last() {
                let (_, key, entry) = &mut own[index];
                let (extends, changes, ..) = entry.parts();
                let Some(name) = extends.clone() else {
                    if !changes.is_empty() {
                        return Err(self.error(
                            &key.field("change"),
                            "`change` is for the boxes that `extends` brings, which is missing",
                        ));
                    }
                    waiting.pop();
                    continue;
                };
                let key = key.clone();
                let base = match (indexes.get(&name).copied(), used.get(name.as_str())) {
                    (other, Some(&used)) if other.is_none_or(|other| other == index) => used,
                    (Some(other), _) if own[other].2.parts().0.is_none() => &*own[other].2,
                    (Some(other), _) if waiting.insert(other) => continue,
                    (Some(_), _) => {
                        return Err(self.error(
                            &key.field("extends"),
                            format!("`{name}` extends itself: `extends` cannot form a cycle"),
                        ));
                    }
                    (None, _) => {
                        let known = own.iter().map(|(name, ..)| name.as_str()).chain(used.keys().copied());
                        let error = self
                            .error(&key.field("extends"), format!("there is no {} named `{name}`", T::KIND));
                        return Err(error.with_optional_help(suggest(&name, known)));
                    }
                };
                self.spend(&key.field("extends"), size(base))?;
                let base = base.clone();
                self.inherit(&key, own[index].2, base)?;
            }
        }
        Ok(())
    }

    fn inherit<T: Heir>(&mut self, key: &Key, entry: &mut T, mut base: T) -> Result<(), Error> {
        let mut lists = entry.take_unmerged(&mut base);
        let (extends, changes, cleared, own_boxes) = entry.parts();
        let (mut boxes, mut inherited, cleared) = (take(own_boxes), take(base.parts().3), take(cleared));
        *extends = None;
        for (index, change) in take(changes).iter().enumerate() {
            self.change(&key.field("change").index(index), change, &mut inherited)?;
        }
        lists.extend(
            Role::ALL.iter().map(|&role| (role.key(), prepend(boxes.of_mut(role), inherited.of_mut(role)))),
        );
        self.origin.inherited.extend(
            lists.into_iter().filter(|&(_, count)| count > 0).map(|(list, count)| (key.field(list), count)),
        );

        let mut keys = table(&base);
        merge(&mut keys, cleared);
        merge(&mut keys, table(entry));
        *entry = T::deserialize(Value::Object(keys)).map_err(|cause| self.error(key, cause))?;
        *entry.parts().3 = boxes;
        Ok(())
    }

    fn change(&mut self, key: &Key, change: &ChangeEntry, boxes: &mut Boxes) -> Result<(), Error> {
        let is_shape = |key: &&String| ShapeEntry::KEYS.contains(&key.as_str());
        if change.remove && !change.keys.is_empty() {
            return Err(
                self.error(&key.field("remove"), "an entry of `change` either sets keys or has `remove`")
            );
        } else if let [first, second, ..] = Vec::from_iter(change.keys.keys().filter(is_shape))[..] {
            return Err(self.error(key, format!("there are two shapes here, `{first}` and `{second}`")));
        }
        let (mut matched, mut misfit, change_size) = (false, None, size(change));
        for &role in Role::ALL {
            let stray = change.keys.keys().find(|key| !is_shape(key) && !role.has_key(key));
            self.spend(key, boxes.of(role).len())?;
            for mut entry in take(boxes.of_mut(role)) {
                let matches = change.filter.matches(role, &entry);
                misfit = misfit.or(stray.filter(|_| matches).map(|stray| (stray, role)));
                if matches && stray.is_none() {
                    matched = true;
                    if change.remove {
                        continue;
                    }
                    self.spend(key, size(&entry) + change_size)?;
                    let mut keys = table(&entry);
                    if change.keys.keys().any(|key| is_shape(&key)) {
                        let keeps_depth = change.keys.keys().any(|key| is_outline(key, &change.keys[key]));
                        keys.retain(|key, _| !is_shape(&key) && (key != "depth" || keeps_depth));
                    }
                    merge(&mut keys, change.keys.clone());
                    entry = serde_json::from_value::<BoxEntry>(Value::Object(keys))
                        .map_err(|cause| self.error(key, cause))?;
                }
                boxes.of_mut(role).push(entry);
            }
        }
        match misfit {
            _ if matched => Ok(()),
            Some((stray, role)) => {
                Err(self.error(&key.field(stray), format!("unknown key `{stray}` for a {}", role.noun())))
            }
            None => Err(self.error(&key.field("where"), "this entry of `change` matches no inherited box")),
        }
    }

    fn spend(&mut self, key: &Key, bytes: usize) -> Result<(), Error> {
        *self.copied += bytes;
        if *self.copied > limits::INHERITED_BYTES {
            let most = limits::INHERITED_BYTES >> 20;
            return Err(
                self.error(key, format!("`extends` and `change` copy more than the limit of {most} MiB"))
            );
        }
        Ok(())
    }

    fn error(&self, key: &Key, message: impl std::fmt::Display) -> Error {
        self.origin.locator().error(key, message)
    }
}

/// Whether a key and its value are a shape that can have a `depth`.
fn is_outline(key: &str, value: &Value) -> bool {
    ShapeEntry::deserialize(serde_json::json!({ key: value })).is_ok_and(|shape| shape.is_outline())
}

fn size(value: &impl Serialize) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}

fn table(value: &impl Serialize) -> Props {
    match serde_json::to_value(value) {
        Ok(Value::Object(keys)) => keys,
        _ => Props::new(),
    }
}

/// Merges tables at every depth, and replaces other values. A null is a key that is left out.
fn merge(keys: &mut Props, over: Props) {
    for (key, value) in over {
        match (keys.get_mut(&key), value) {
            (_, Value::Null) => {}
            (Some(Value::Object(inner)), Value::Object(over)) => merge(inner, over),
            (_, value) => _ = keys.insert(key, value),
        }
    }
}
