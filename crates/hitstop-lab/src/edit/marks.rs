//! What the open move has on its timeline beside boxes and bones: cues, windows and keys of root motion.

use glam::Vec3;
use hitstop_files::document::MoveEntry;
use serde_json::{Value as Json, json};

use super::{Editor, Selection};
use crate::file::{Key, Tree, to_json};
use crate::space::{numbers, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MarkKind {
    Window,
    Cue,
    Motion,
}

impl MarkKind {
    pub(crate) const ALL: [Self; 3] = [Self::Cue, Self::Window, Self::Motion];

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Window => "window",
            Self::Cue => "cue",
            Self::Motion => "motion key",
        }
    }

    /// The key of a move that lists them.
    pub(crate) fn list(self) -> &'static str {
        match self {
            Self::Window => "windows",
            Self::Cue => "cues",
            Self::Motion => "motion",
        }
    }

    /// The schema's name for one.
    pub(crate) fn definition(self) -> &'static str {
        match self {
            Self::Window => "WindowEntry",
            Self::Cue => "CueEntry",
            Self::Motion => "MotionKey",
        }
    }

    fn count(self, entry: &MoveEntry) -> usize {
        match self {
            Self::Window => entry.windows.len(),
            Self::Cue => entry.cues.len(),
            Self::Motion => entry.motion.len(),
        }
    }
}

/// One cue, window or key of root motion of the open move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub(crate) kind: MarkKind,
    /// In the whole list, which starts with those that are inherited.
    pub(crate) index: usize,
}

impl Mark {
    /// Its first and last frame, if the move has it.
    pub(crate) fn frames(self, entry: &MoveEntry) -> Option<[u32; 2]> {
        Some(match self.kind {
            MarkKind::Window => entry.windows.get(self.index)?.frames.unwrap_or([1, entry.frames]),
            MarkKind::Cue => [entry.cues.get(self.index)?.frame; 2],
            MarkKind::Motion => [entry.motion.get(self.index)?.frame; 2],
        })
    }

    /// Such as `cue fire`, or with no name `cue 2`.
    pub(crate) fn label(self, entry: &MoveEntry) -> String {
        let name = self.to_json(entry)["name"].as_str().map(str::to_owned);
        format!("{} {}", self.kind.noun(), name.unwrap_or_else(|| (self.index + 1).to_string()))
    }

    pub(crate) fn to_json(self, entry: &MoveEntry) -> Json {
        match self.kind {
            MarkKind::Window => to_json(&entry.windows.get(self.index)),
            MarkKind::Cue => to_json(&entry.cues.get(self.index)),
            MarkKind::Motion => to_json(&entry.motion.get(self.index)),
        }
    }
}

impl Editor {
    pub(crate) fn marks(&self, kind: MarkKind) -> impl Iterator<Item = Mark> + use<> {
        let count = self.open_move().map_or(0, |(_, entry)| kind.count(entry));
        (0..count).map(move |index| Mark { kind, index })
    }

    pub(crate) fn mark_frames(&self, mark: Mark) -> Option<[u32; 2]> {
        mark.frames(self.open_move()?.1)
    }

    /// Whether it belongs to the move that the open one extends, and so cannot be changed here.
    pub(crate) fn is_inherited(&self, mark: Mark) -> bool {
        self.open
            .as_ref()
            .is_some_and(|owner| self.written_item(owner, mark.kind.list(), mark.index).is_none())
    }

    /// Selects it, and goes to one of its frames.
    pub(crate) fn select_mark(&mut self, mark: Mark) {
        if let Some([first, last]) = self.mark_frames(mark) {
            self.frame = self.frame.clamp(first, last).min(self.length());
            self.selection = Some(Selection::Mark(mark));
        }
    }

    /// The frame and the travel of each key of root motion.
    pub(crate) fn motion_keys(&self) -> Vec<(u32, Vec3)> {
        let keys = self.open_move().into_iter().flat_map(|(_, entry)| &entry.motion);
        keys.map(|key| (key.frame, point(&key.at))).collect()
    }

    /// How far root motion has carried the actor by a frame, if nothing is in its way.
    pub(crate) fn travel(&self, frame: u32) -> Vec3 {
        let keys = self.motion_keys();
        let (passed, coming) = keys.split_at(keys.partition_point(|&(keyed, _)| keyed <= frame));
        let (first, from) = passed.last().copied().unwrap_or((1, Vec3::ZERO));
        coming
            .first()
            .map_or(from, |&(last, to)| from.lerp(to, (frame - first) as f32 / (last - first) as f32))
    }

    /// Adds one on the present frame, and selects it. A key of root motion starts on the path that there is.
    pub(crate) fn add_mark(&mut self, kind: MarkKind) {
        let (frame, count) = (self.frame, self.marks(kind).count());
        let (index, new) = match kind {
            MarkKind::Window => (count, json!({ "frames": [frame, (frame + 3).min(self.length())] })),
            MarkKind::Cue => (count, json!({ "frame": frame })),
            MarkKind::Motion => match self.motion_keys().binary_search_by_key(&frame, |key| key.0) {
                Ok(index) => return self.select_mark(Mark { kind, index }),
                Err(index) => {
                    let at = numbers(self.travel(frame), self.dimensions());
                    (index, json!({ "frame": frame, "at": to_json(&at) }))
                }
            },
        };
        if self.change_marks(kind, |tree, list| tree.insert(list, (index < count).then_some(index), &new)) {
            self.select_mark(Mark { kind, index });
        }
    }

    /// Sets the key at the end of a path in a mark, such as `["spawn", "at"]`. Null leaves it out.
    pub(crate) fn set_mark_key(&mut self, mark: Mark, path: &[&str], value: &Json) {
        self.change_mark(mark, |tree, key| {
            tree.set(&path.iter().fold(key, |key, name| key.field(name)), value)
        });
    }

    /// Puts it on other frames. A key of root motion stays between its neighbours.
    pub(crate) fn retime_mark(&mut self, mark: Mark, mut frames: [u32; 2]) {
        if mark.kind == MarkKind::Motion {
            let keys = self.motion_keys();
            let earliest = keys.iter().take(mark.index).next_back().map_or(1, |(frame, _)| frame + 1);
            let latest = keys.get(mark.index + 1).map_or(u32::MAX, |(frame, _)| frame - 1);
            frames = frames.map(|frame| frame.clamp(earliest, latest));
        }
        match mark.kind {
            _ if self.mark_frames(mark) == Some(frames) => {}
            MarkKind::Window => self.set_mark_key(mark, &["frames"], &json!(frames)),
            _ => self.set_mark_key(mark, &["frame"], &json!(frames[0])),
        }
    }

    pub(crate) fn place_motion_key(&mut self, index: usize, at: Vec3) {
        let at = to_json(&numbers(at, self.dimensions()));
        self.set_mark_key(Mark { kind: MarkKind::Motion, index }, &["at"], &at);
    }

    pub(crate) fn delete_mark(&mut self, mark: Mark) {
        if !self.change_mark(mark, |tree, key| tree.remove(&key)) {
            return;
        }
        self.selection = None;
        // With its last key the list has gone, which uncovers any root motion that the move inherits.
        if let Some(list) = self.open.as_ref().map(|owner| owner.key().field(mark.kind.list()))
            && mark.kind == MarkKind::Motion
            && self.draft.tree().get(&list).is_none()
            && !self.motion_keys().is_empty()
        {
            self.set(&list, &json!([]));
        }
    }

    /// `change` is given the mark's key in the text.
    fn change_mark(&mut self, mark: Mark, change: impl FnOnce(&mut Tree, Key) -> Option<()>) -> bool {
        let Some(owner) = self.open.clone() else { return false };
        match self.written_item(&owner, mark.kind.list(), mark.index) {
            Some(key) => return self.change_marks(mark.kind, |tree, _| change(tree, key)),
            None if self.can_change(&owner) => {
                self.refuse_inherited(&owner, &format!("this {}", mark.kind.noun()))
            }
            None => self.refuse_used(),
        }
        false
    }

    /// `change` is given the key of their list.
    fn change_marks(&mut self, kind: MarkKind, change: impl FnOnce(&mut Tree, &Key) -> Option<()>) -> bool {
        let Some((owner, (_, entry))) = self.open.as_ref().zip(self.open_move()) else { return false };
        let list = owner.key().field(kind.list());
        if !self.can_change(owner) {
            self.refuse_used();
            false
        } else if kind == MarkKind::Motion {
            self.change_track((&list, to_json(&entry.motion)), |tree| change(tree, &list))
        } else {
            self.change(|tree| change(tree, &list))
        }
    }
}
