//! Posing bones: by a key where the open move animates them, and otherwise at rest on the actor.

use glam::{EulerRot, Quat};
use hitstop::{Dim2, Dim3};
use hitstop_files::document::{ActorEntry, BoneKey, BonePose, MoveEntry};
use serde_json::{Value as Json, json};

use super::{Editor, Owner, Selection};
use crate::file::{Key, Tree, to_json};
use crate::space::{Joint, Space, numbers, point, tidy};

/// Where a bone is in its actor's space, as the library will place it.
pub(crate) fn joint(
    bone: &str,
    body: Option<&ActorEntry>,
    playing: Option<(&MoveEntry, u32)>,
    dimensions: usize,
) -> Joint {
    let keyed = playing.and_then(|(entry, frame)| match dimensions {
        2 => entry.bone_at(bone, frame).map(Dim2::joint),
        _ => entry.bone_at(bone, frame).map(Dim3::joint),
    });
    let at_rest = |rest: &BonePose| Joint {
        at: point(rest.at.as_deref().unwrap_or_default()),
        rotation: match rest.rotation {
            Some(rotation) => Quat::from_array(rotation).normalize(),
            None => Quat::from_rotation_z(rest.angle.unwrap_or(0.).to_radians()),
        },
    };
    keyed.or_else(|| body?.bones.get(bone).map(at_rest)).unwrap_or_default()
}

impl Joint {
    pub(crate) fn to_pose(self, dimensions: usize) -> BonePose {
        let mut pose = BonePose::default();
        pose.at = Some(numbers(self.at, dimensions));
        if dimensions == 2 {
            pose.angle = Some(tidy(self.rotation.to_euler(EulerRot::ZYX).0.to_degrees()));
        } else {
            pose.rotation = Some(self.rotation.to_array().map(tidy));
        }
        pose
    }
}

impl Editor {
    /// The bones of the body, and any others that the open move animates or puts a box on.
    pub(crate) fn bones(&self) -> Vec<&str> {
        let resting = self.body_entry().into_iter().flat_map(|body| body.bones.keys());
        let animated = self.open_move().into_iter().flat_map(|(_, entry)| entry.bones.keys());
        let carrying = self.boxes().into_iter().filter_map(|(_, entry)| entry.bone.as_ref());
        let mut names: Vec<_> = resting.chain(animated).chain(carrying).map(String::as_str).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// With no bone, the actor's own origin.
    pub(crate) fn joint(&self, bone: Option<&str>, frame: u32) -> Joint {
        let playing = self.open_move().map(|(_, entry)| (entry, frame));
        bone.map(|bone| joint(bone, self.body_entry(), playing, self.dimensions())).unwrap_or_default()
    }

    /// The bone that is selected, or that carries the selected box.
    pub(crate) fn active_bone(&self) -> Option<&str> {
        match self.selection.as_ref()? {
            Selection::Bone(name) => Some(name),
            Selection::Mark(_) => None,
            Selection::Box(chosen) => chosen.entry(self.document())?.bone.as_deref(),
        }
    }

    pub(crate) fn keys_of(&self, bone: &str) -> &[BoneKey] {
        self.open_move().and_then(|(_, entry)| entry.bones.get(bone)).map_or(&[], Vec::as_slice)
    }

    /// The bone's key on this frame, or if the open move does not animate it, its pose at rest.
    pub(crate) fn written_pose(&self, bone: &str) -> Option<Json> {
        match self.keys_of(bone) {
            [] => self.body_entry()?.bones.get(bone).map(to_json),
            keys => keys.iter().find(|key| key.frame == self.frame).map(to_json),
        }
    }

    /// Sets one key of the [`written_pose`](Self::written_pose).
    pub(crate) fn set_pose_key(&mut self, bone: &str, field: &str, value: &Json) {
        match (self.keys_of(bone).iter().position(|key| key.frame == self.frame), self.body) {
            (Some(index), _) => {
                self.change_keys(bone, |tree, track| tree.set(&track.index(index).field(field), value))
            }
            (None, Some(body)) => {
                _ = self.set(&Owner::Actor(body).key().field("bones").field(bone).field(field), value)
            }
            (None, None) => {}
        }
    }

    /// Removes the bone's key on this frame.
    pub(crate) fn unkey_bone(&mut self, bone: &str) {
        if let Some(index) = self.keys_of(bone).iter().position(|key| key.frame == self.frame) {
            self.change_keys(bone, |tree, track| tree.remove(&track.index(index)));
        }
    }

    pub(crate) fn pose_bone(&mut self, bone: &str, joint: Joint) {
        match self.body.filter(|_| self.keys_of(bone).is_empty()) {
            Some(body) => {
                let pose = to_json(&joint.to_pose(self.dimensions()));
                self.set(&Owner::Actor(body).key().field("bones").field(bone), &pose);
            }
            None => self.key_bone(bone, joint),
        }
    }

    /// Gives the open move a key for the bone on this frame.
    pub(crate) fn key_bone(&mut self, bone: &str, joint: Joint) {
        let mut key = json!({ "frame": self.frame });
        for (name, value) in to_json(&joint.to_pose(self.dimensions())).as_object().into_iter().flatten() {
            key[name] = value.clone();
        }
        let place = self.keys_of(bone).binary_search_by_key(&self.frame, |key| key.frame);
        self.change_keys(bone, |tree, track| match place {
            Ok(index) => tree.set(&track.index(index), &key),
            Err(index) => tree.insert(track, Some(index), &key),
        });
    }

    /// `change` is given the list of the open move's keys for the bone.
    fn change_keys(&mut self, bone: &str, change: impl FnOnce(&mut Tree, &Key) -> Option<()>) {
        let Some(owner) = self.open.as_ref().filter(|owner| self.can_change(owner)) else {
            return self.refuse_used();
        };
        let track = owner.key().field("bones").field(bone);
        self.change_track((&track, to_json(&self.keys_of(bone))), |tree| change(tree, &track));
    }
}
