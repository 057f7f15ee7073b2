//! Editing a move or an actor that `extends` another.
//!
//! The lab shows such an entry whole, while its text has only what it adds. So an index into a whole list is turned
//! into one in the text, and an edit to an inherited box becomes an entry of `change`.

use hitstop_files::document::{BoxFilter, ChangeEntry};
use serde_json::{Map, Value as Json, json};

use super::{BoxRef, Editor, Field, Owner};
use crate::file::{Key, Tree, to_json};

impl Editor {
    /// The name of the move or actor that an entry extends.
    pub(crate) fn base_of(&self, owner: &Owner) -> Option<&str> {
        self.draft.tree().get(&owner.key().field("extends"))?.as_str()
    }

    /// Where the text has an item of a whole list, such as `"hit"` or `"cues"`. An inherited item is nowhere.
    pub(crate) fn written_item(&self, owner: &Owner, list: &str, index: usize) -> Option<Key> {
        let inherited = self.draft.asset().inherited(owner.holder(), list);
        Some(owner.key().field(list).index(index.checked_sub(inherited)?))
    }

    /// Says why something that is inherited cannot be changed here.
    pub(super) fn refuse_inherited(&mut self, owner: &Owner, what: &str) {
        let base = self.base_of(owner).unwrap_or_default();
        self.refusal = Some(format!("{what} comes from `{base}`; change it there"));
    }

    /// Sets a key of a move or an actor. Null leaves it out.
    pub(crate) fn set_owner_key(&mut self, owner: &Owner, field: &Field, value: &Json) {
        let key = owner.key().field(field.name);
        self.overrule(
            (owner, field, value),
            self.draft.tree().value_at(&key),
            |editor, value| _ = editor.set(&key, value),
            |editor| owner.to_json(editor.document()),
        );
    }

    /// Sets a key of a box. Null leaves it out.
    pub(crate) fn set_box_key(&mut self, chosen: &BoxRef, field: &Field, value: &Json) {
        let written = match self.written_box(chosen) {
            Some(key) => self.draft.tree().value_at(&key.field(field.name)),
            None => json!(self.change_entry_of(chosen, field.name).map(|(_, entry)| entry.keys))[field.name]
                .clone(),
        };
        self.overrule(
            (&chosen.owner, field, value),
            written,
            |editor, value| editor.change_box(chosen, field.name, value),
            |editor| to_json(&chosen.entry(editor.document())),
        );
    }

    /// Writes a value over the one that is `written`. Leaving a key out can uncover an inherited value, which `false` or `[]` must then overrule.
    fn overrule(
        &mut self,
        (owner, field, value): (&Owner, &Field, &Json),
        written: Json,
        write: impl Fn(&mut Self, &Json),
        read_whole: impl Fn(&Self) -> Json,
    ) {
        let before = self.draft.text().to_owned();
        if value.is_object() {
            let patch = patched(written, &read_whole(self)[field.name], value);
            write(self, &patch);
            if self.refusal.is_none()
                && self.draft.text() == before
                && has_more(&read_whole(self)[field.name], value)
            {
                self.refuse_inherited(owner, &format!("that part of `{}`", field.name));
            }
            return;
        }
        write(self, value);
        if value.is_null() && self.refusal.is_none() && !read_whole(self)[field.name].is_null() {
            match field.blank() {
                Some(blank) => write(self, &blank),
                None if self.draft.text() == before => {
                    self.refuse_inherited(owner, &format!("`{}`", field.name))
                }
                None => {}
            }
        }
    }

    /// Changes a list of keys, such as `motion`. An entry's own list replaces the inherited one, so that is first
    /// copied from `whole`.
    pub(super) fn change_track(
        &mut self,
        (track, whole): (&Key, Json),
        change: impl FnOnce(&mut Tree) -> Option<()>,
    ) -> bool {
        self.change(|tree| {
            if tree.get(track).is_none() && whole.as_array().is_some_and(|keys| !keys.is_empty()) {
                tree.set(track, &whole)?;
            }
            change(tree)
        })
    }

    /// Sets a key of an inherited box, in the entry of `change` that is for that box alone, or else in a new one.
    pub(super) fn change_inherited_box(&mut self, chosen: &BoxRef, field: &str, value: &Json) {
        let list = chosen.owner.key().field("change");
        match self.change_entry_of(chosen, field) {
            Some((index, entry)) if value.is_null() && entry.keys.keys().all(|key| key == field) => {
                self.change(|tree| tree.remove(&list.index(index)));
            }
            Some((index, _)) => _ = self.set(&list.index(index).field(field), value),
            None if value.is_null() => self.refusal = None,
            None => _ = self.add_change(chosen, field, value),
        }
    }

    /// Adds `{ where = ..., field = value }` to `change`, if some `where` picks out the box. Says whether it did.
    pub(super) fn add_change(&mut self, chosen: &BoxRef, field: &str, value: &Json) -> bool {
        let Some(filter) = self.filter_for(chosen) else {
            self.refuse_inherited(&chosen.owner, "this box has no name or frame to itself, and");
            return false;
        };
        let entry = json!({ "where": to_json(&filter), field: value });
        self.change(|tree| tree.insert(&chosen.owner.key().field("change"), None, &entry))
    }

    /// A `where` that matches this inherited box and no other: by its name, or else by one of its frames.
    fn filter_for(&self, chosen: &BoxRef) -> Option<BoxFilter> {
        let entry = chosen.entry(self.document())?;
        let frames = entry.frames.into_iter().flat_map(|[first, last]| first..=last);
        let mut filters = [None].into_iter().chain(frames.map(Some)).map(|frame| {
            let mut filter = BoxFilter::default();
            (filter.role, filter.name, filter.frame) = (Some(chosen.role), entry.name.clone(), frame);
            filter
        });
        filters.find(|filter| self.matches_only(filter, chosen))
    }

    fn matches_only(&self, filter: &BoxFilter, chosen: &BoxRef) -> bool {
        let boxes = chosen.owner.boxes(self.document()).into_iter().flat_map(|boxes| boxes.iter());
        let matched = boxes.filter(|&(role, index, entry)| {
            filter.matches(role, entry) && self.written_item(&chosen.owner, role.key(), index).is_none()
        });
        matched.map(|(role, index, _)| (role, index)).eq([(chosen.role, chosen.index)])
    }

    /// The entry of `change` that has the last word on this box, and its index, if it is for no other box.
    fn change_entry_of(&self, chosen: &BoxRef, field: &str) -> Option<(usize, ChangeEntry)> {
        let name = &chosen.entry(self.document())?.name;
        let changes = self.draft.tree().value_at(&chosen.owner.key().field("change"));
        let changes: Vec<ChangeEntry> = serde_json::from_value(changes).ok()?;
        let is_for_another_name = |entry: &ChangeEntry| {
            let renames = field == "name" || entry.keys.contains_key("name");
            entry.filter.name.is_some() && entry.filter.name != *name && !renames
        };
        let (index, entry) =
            changes.into_iter().enumerate().rfind(|(_, entry)| !is_for_another_name(entry))?;
        (!entry.remove && self.matches_only(&filter_afterward(&entry), chosen)).then_some((index, entry))
    }
}

/// What to write so that a whole table goes from `old` to `new`. Tables are merged with those inherited, so only the
/// keys that differ are added to what is `written`.
fn patched(written: Json, old: &Json, new: &Json) -> Json {
    let (Json::Object(old), Json::Object(new)) = (old, new) else { return new.clone() };
    let mut table = if let Json::Object(table) = written { table } else { Map::new() };
    for (name, value) in new {
        let before = old.get(name).unwrap_or(&Json::Null);
        if before != value && before.as_f64().is_none_or(|number| Some(number) != value.as_f64()) {
            let own = table.entry(name).or_insert(Json::Null);
            *own = patched(own.take(), before, value);
        }
    }
    for (name, value) in old.iter().filter(|(name, _)| !new.contains_key(*name)) {
        // A flag that is inherited is turned off by `false`.
        if table.shift_remove(name).is_none() && *value == true {
            table.insert(name.clone(), false.into());
        }
    }
    table.retain(|_, value| !value.is_null());
    if table.is_empty() { Json::Null } else { table.into() }
}

/// Whether a table has, at any depth, a key that another lacks.
fn has_more(table: &Json, other: &Json) -> bool {
    table
        .as_object()
        .into_iter()
        .flatten()
        .any(|(name, value)| other[name].is_null() || has_more(value, &other[name]))
}

/// A `where` that matches all the boxes of an entry of `change`, once that has set its keys on them.
fn filter_afterward(entry: &ChangeEntry) -> BoxFilter {
    let (mut filter, keys) = (entry.filter.clone(), Json::from(entry.keys.clone()));
    let number = |value: &Json| value.as_u64().and_then(|number| u32::try_from(number).ok());
    filter.name = keys["name"].as_str().map(str::to_owned).or(filter.name);
    filter.group = number(&keys["group"]).or(filter.group);
    if let Some((first, last)) = number(&keys["frames"][0]).zip(number(&keys["frames"][1])) {
        filter.frame = filter.frame.map(|frame| frame.max(first).min(last));
    }
    filter
}
