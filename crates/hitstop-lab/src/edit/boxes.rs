//! Finding, adding and changing boxes.

use glam::Vec3;
use hitstop_files::Document;
use hitstop_files::document::{BoxEntry, Role, ShapeEntry};
use serde_json::{Value as Json, json};

use super::{Editor, Figure, Owner, Selection};
use crate::file::{Key, to_json, to_toml};
use crate::space::Hull;

/// One box of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BoxRef {
    pub(crate) owner: Owner,
    pub(crate) role: Role,
    /// Among its owner's boxes of that role, which start with those that it inherits.
    pub(crate) index: usize,
}

impl BoxRef {
    pub(crate) fn entry<'a>(&self, document: &'a Document) -> Option<&'a BoxEntry> {
        self.owner.boxes(document)?.of(self.role).get(self.index)
    }
}

/// A box's name, or else one such as `hit 2`.
pub(crate) fn label(role: Role, index: usize, entry: &BoxEntry) -> String {
    entry.name.clone().unwrap_or_else(|| format!("{} {}", role.key(), index + 1))
}

impl Editor {
    /// The boxes of what is open, and then those of the body that a move does not replace.
    pub(crate) fn boxes(&self) -> Vec<(BoxRef, &BoxEntry)> {
        let of = |owner: Owner| {
            let all = owner.boxes(self.document()).into_iter().flat_map(|boxes| boxes.iter());
            all.map(move |(role, index, entry)| (BoxRef { owner: owner.clone(), role, index }, entry))
        };
        let mut boxes: Vec<_> = self.open.clone().into_iter().flat_map(of).collect();
        if let Some(((_, playing), body)) = self.open_move().zip(self.body) {
            boxes.extend(of(Owner::Actor(body)).filter(|(own, _)| !playing.replaces.contains(&own.role)));
        }
        boxes
    }

    /// The boxes that are live on a frame, in the actor's space.
    pub(crate) fn hulls(&self, frame: u32) -> Vec<(BoxRef, Hull)> {
        let live = self.boxes().into_iter().filter(|(_, entry)| entry.is_live_on(frame));
        live.map(|(chosen, entry)| (chosen, self.hull(entry, frame))).collect()
    }

    pub(crate) fn hull(&self, entry: &BoxEntry, frame: u32) -> Hull {
        Hull::of(entry, self.dimensions()).on(self.joint(entry.bone.as_deref(), frame))
    }

    pub(crate) fn selected_box(&self) -> Option<(&BoxRef, &BoxEntry)> {
        let Some(Selection::Box(chosen)) = &self.selection else { return None };
        Some((chosen, chosen.entry(self.document())?))
    }

    /// Selects a box, and goes to a frame on which it is live.
    pub(crate) fn select(&mut self, chosen: BoxRef) {
        if let Some([first, last]) = chosen.entry(self.document()).and_then(|entry| entry.frames) {
            self.frame = self.frame.clamp(first, last);
        }
        self.selection = Some(Selection::Box(chosen));
    }

    /// Adds a box to what is open. A hitbox is live on the present frame; others are live throughout.
    pub(crate) fn add_shape(&mut self, role: Role, shape: ShapeEntry, bone: Option<String>) {
        let mut entry = match self.model_hitbox().filter(|_| role == Role::Hit) {
            Some(model) => {
                let mut entry = model.clone();
                (entry.shape, entry.name, entry.source, entry.depth, entry.rotation) =
                    (shape, None, None, None, None);
                entry
            }
            None => BoxEntry::new(shape),
        };
        entry.frames = (role == Role::Hit && self.open_move().is_some()).then_some([self.frame; 2]);
        entry.bone = bone;
        if let Some(owner) = self.open.clone() {
            self.add_box(owner, role, entry);
        }
    }

    /// The hitbox whose group and values a new one takes: the selected one, or else the nearest in time. Of those it is
    /// the one that gives way to the others, so that the new one takes no hit from a sweet spot.
    fn model_hitbox(&self) -> Option<&BoxEntry> {
        let owner = self.open.as_ref()?;
        let selected =
            self.selected_box().filter(|(chosen, _)| chosen.role == Role::Hit && chosen.owner == *owner);
        let distance = |entry: &BoxEntry| {
            entry.frames.map_or(0, |[first, last]| self.frame.abs_diff(self.frame.clamp(first, last)))
        };
        let nearest = owner
            .boxes(self.document())?
            .hit
            .iter()
            .min_by_key(|entry| (distance(entry), entry.priority.unwrap_or(0)));
        selected.map(|(_, entry)| entry).or(nearest)
    }

    /// Adds a box and selects it. It is fitted to its owner's frames, and gets a name of its own.
    fn add_box(&mut self, owner: Owner, role: Role, mut entry: BoxEntry) {
        let Some(boxes) = owner.boxes(self.document()).filter(|_| self.can_change(&owner)) else {
            return self.refuse_used();
        };
        let is_taken = |name: &String| boxes.iter().any(|(_, _, other)| other.name.as_ref() == Some(name));
        entry.name = entry.name.map(|name| super::moves::free_name(&name, is_taken));
        let is_move = matches!(owner, Owner::Move(_));
        entry.frames =
            entry.frames.filter(|_| is_move).map(|live| live.map(|frame| frame.min(self.length())));
        let added = BoxRef { index: boxes.of(role).len(), owner, role };
        if self.change(|tree| tree.insert(&added.owner.key().field(role.key()), None, &to_json(&entry))) {
            self.select(added);
        }
    }

    pub(crate) fn refuse_used(&mut self) {
        self.refusal = Some("this belongs to another file; open that to change it".to_owned());
    }

    /// Where the text has a box, unless it is inherited.
    pub(crate) fn written_box(&self, chosen: &BoxRef) -> Option<Key> {
        self.written_item(&chosen.owner, chosen.role.key(), chosen.index)
    }

    pub(super) fn change_box(&mut self, chosen: &BoxRef, field: &str, value: &Json) {
        match self.written_box(chosen) {
            _ if !self.can_change(&chosen.owner) => self.refuse_used(),
            Some(key) => _ = self.set(&key.field(field), value),
            None => self.change_inherited_box(chosen, field, value),
        }
    }

    /// Gives a box another shape of the same kind.
    pub(crate) fn reshape(&mut self, chosen: &BoxRef, figure: &Figure) {
        let shape = figure.entry();
        if chosen.entry(self.document()).is_some_and(|entry| entry.shape != shape) {
            self.change_box(chosen, shape.key(), &to_json(&shape)[shape.key()]);
        }
    }

    pub(crate) fn retime(&mut self, chosen: &BoxRef, live: [u32; 2]) {
        let all = [1, self.length()];
        if chosen.entry(self.document()).is_some_and(|entry| entry.frames.unwrap_or(all) != live) {
            self.change_box(chosen, "frames", &json!(live));
        }
    }

    /// Moves the selected box, by a distance in the actor's space.
    pub(crate) fn nudge(&mut self, by: Vec3) {
        let Some((chosen, entry)) = self.selected_box() else { return };
        let by = self.joint(entry.bone.as_deref(), self.frame).rotation.inverse() * by;
        if let Some(figure) = Figure::of(entry, self.dimensions()) {
            self.reshape(&chosen.clone(), &figure.moved(by, 0.));
        }
    }

    pub(crate) fn duplicate_box(&mut self) {
        if let Some((chosen, entry)) = self.selected_box() {
            self.add_box(chosen.owner.clone(), chosen.role, entry.clone());
        }
    }

    pub(crate) fn delete_box(&mut self) {
        let Some(Selection::Box(chosen)) = self.selection.clone() else { return };
        let is_gone = match self.written_box(&chosen) {
            _ if !self.can_change(&chosen.owner) => return self.refuse_used(),
            Some(key) => self.change(|tree| tree.remove(&key)),
            None => self.add_change(&chosen, "remove", &true.into()),
        };
        if is_gone {
            self.selection = None;
        }
    }

    /// Gives the selected box another role. It keeps the keys that the role has.
    pub(crate) fn recast_box(&mut self, role: Role) {
        let Some((old, entry)) = self.selected_box().filter(|(old, _)| old.role != role) else { return };
        let Json::Object(mut fields) = to_json(entry) else { return };
        fields.retain(|key, _| role.has_key(key) || key == entry.shape.key());
        let index = old.owner.boxes(self.document()).map_or(0, |boxes| boxes.of(role).len());
        let new = BoxRef { owner: old.owner.clone(), role, index };
        let Some(old) = self.written_box(old) else {
            return self.refuse_inherited(&new.owner, "this box's role");
        };
        let list = new.owner.key().field(role.key());
        if self.change(|tree| tree.remove(&old).and_then(|()| tree.insert(&list, None, &fields.into()))) {
            self.select(new);
        }
    }

    /// The selected box as a line of a file, such as `hit = [{ circle = [0, 0, 4] }]`.
    pub(crate) fn copy_box(&self) -> Option<String> {
        let (chosen, entry) = self.selected_box()?;
        Some(format!("{} = [{}]", chosen.role.key(), to_toml(&to_json(entry))))
    }

    /// Adds the boxes in such lines to what is open.
    pub(crate) fn paste_boxes(&mut self, text: &str) {
        let Some(owner) = self.open.clone() else { return };
        match Document::parse(&format!("format = 1\n[moves.pasted]\nframes = 1\n{text}"), "the clipboard") {
            Ok(pasted) => pasted.moves[0].boxes.iter().for_each(|(role, _, entry)| {
                self.add_box(owner.clone(), role, entry.clone());
            }),
            Err(error) => {
                self.refusal = Some(format!("the clipboard does not hold boxes: {}", error.message()))
            }
        }
    }
}
