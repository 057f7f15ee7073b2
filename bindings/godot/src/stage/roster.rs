//! The nodes that take part, as they last described themselves. It is never rolled back.

use std::rc::Rc;
use std::sync::Arc;

use godot::prelude::*;
use hitstop::Role;
use rustc_hash::FxHashMap;

use super::{Ordered, Stage};
use crate::axes::Axes;
use crate::engine::keys::Keys;
use crate::engine::source::Source;
use crate::engine::tracks::Flick;

/// What an actor node's inspector says.
#[derive(Debug)]
pub struct ActorSpec {
    pub keys: Keys,
    pub source: Option<Arc<Source>>,
    pub character: String,
    pub shooter: Option<InstanceId>,
    pub pauses_animation: bool,
}

/// What a box node's inspector says.
#[derive(Debug)]
pub struct BoxSpec {
    pub role: Role,
    pub keys: Keys,
    /// The shape owner that holds its `shape`.
    pub own_shape: Option<u32>,
    pub shooter: Option<InstanceId>,
}

#[derive(Clone, Debug)]
pub enum Member {
    /// One that is not awake is out of the tree or disabled. It keeps its health.
    Actor {
        spec: Rc<ActorSpec>,
        is_awake: bool,
    },
    Box {
        spec: Rc<BoxSpec>,
        is_active: bool,
    },
    /// A static body or a tile map layer.
    Wall,
    /// An `AnimationPlayer`.
    Player,
}

#[derive(Debug)]
pub enum Note {
    /// It has come, or has changed.
    Joined(InstanceId, Member),
    Left(InstanceId),
    /// Any node has left the tree.
    Removed(InstanceId),
    /// A box's `active` has changed.
    Switched(InstanceId, bool),
    ShapeChanged(InstanceId),
    /// Another scene has become the current one.
    NewScene,
}

#[derive(Debug, Default)]
pub struct Roster {
    pub members: FxHashMap<InstanceId, (u64, Member)>,
    /// The nodes whose links may be out of date.
    pub unseated: Ordered<InstanceId, ()>,
    /// The changes to each `active` since the last step.
    pub flicks: FxHashMap<InstanceId, Vec<Flick>>,
    /// Numbers the members in the order in which they came.
    arrivals: u64,
}

impl Roster {
    pub fn get(&self, id: InstanceId) -> Option<&Member> {
        self.members.get(&id).map(|(_, member)| member)
    }

    /// Has every member seated again, in the order in which they came.
    pub fn unseat_all(&mut self) {
        let mut members = Vec::from_iter(self.members.iter().map(|(&id, &(arrival, _))| (arrival, id)));
        members.sort_unstable();
        self.unseated = members.into_iter().map(|(_, id)| (id, ())).collect();
        self.flicks.clear();
    }

    fn remove(&mut self, id: InstanceId) {
        self.members.remove(&id);
        self.unseated.insert(id, ());
    }
}

impl<D: Axes> Stage<D> {
    pub(super) fn read(&mut self, note: Note) {
        let roster = &mut self.roster;
        match note {
            Note::Joined(id, member) => {
                roster.arrivals += 1;
                let arrival = roster.members.get(&id).map_or(roster.arrivals, |&(arrival, _)| arrival);
                roster.members.insert(id, (arrival, member));
                roster.unseated.insert(id, ());
            }
            Note::Left(id) => roster.remove(id),
            Note::Removed(id) if matches!(roster.get(id), Some(Member::Wall | Member::Player)) => {
                roster.remove(id)
            }
            Note::Removed(_) => {}
            Note::Switched(id, on) => roster.flicks.entry(id).or_default().push(Flick { on, share: None }),
            Note::ShapeChanged(id) => self.forms.note_change(id),
            Note::NewScene => self.clear(),
        }
    }
}
