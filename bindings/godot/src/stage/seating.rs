//! Giving each node that has come, gone or changed its place in the world.

use std::rc::Rc;

use godot::prelude::*;

use super::rig::Rig;
use super::{ActorSpec, BoxSpec, Member, Ordered, Stage};
use crate::axes::Axes;
use crate::engine::nodes::{Spatial, complain, find, scene_tree};
use crate::engine::tracks::Playhead;

/// The homes whose rigs have changed.
type Touched = Ordered<InstanceId, ()>;

impl<D: Axes> Stage<D> {
    /// Only how things stand now counts, so a node that left the tree and came back, as in `reparent`, loses nothing.
    pub fn seat_nodes(&mut self) {
        let mut touched = Touched::default();
        while !self.roster.unseated.is_empty() {
            for (id, ()) in std::mem::take(&mut self.roster.unseated) {
                self.seat(id, &mut touched);
            }
        }
        for &home in touched.keys() {
            self.spawn_or_remove(home);
        }
        // A shooter may have come after its shot.
        for &home in touched.keys() {
            self.give_owner(home);
        }
    }

    fn seat(&mut self, id: InstanceId, touched: &mut Touched) {
        match (self.roster.get(id).cloned(), find(id)) {
            (Some(Member::Actor { spec, is_awake }), Some(node)) => {
                self.seat_actor(&node, spec, is_awake, touched)
            }
            (Some(Member::Box { spec, is_active }), Some(node)) => {
                self.seat_box(&node, spec, is_active, touched)
            }
            (Some(Member::Wall), Some(node)) => self.links.walls.add(node),
            (Some(Member::Player), Some(node)) => {
                self.links.playheads.entry(id).or_insert_with(|| Playhead::new(node.cast()));
            }
            _ => {
                self.unseat_box(id, touched);
                if let Some(rig) = self.links.rigs.get_mut(&id) {
                    rig.actor = None;
                    self.roster.unseated.extend(rig.boxes.iter().map(|it| (it.node, ())));
                    touched.insert(id, ());
                }
                self.links.walls.remove(id, &mut self.library.world);
                self.links.playheads.swap_remove(&id);
            }
        }
    }

    fn seat_actor(&mut self, node: &Gd<Node>, spec: Rc<ActorSpec>, is_awake: bool, touched: &mut Touched) {
        let body = self.family.body_of(node).map(|it| it.instance_id());
        let Some(rig) = self.rig_at(node, touched) else { return };
        rig.set_actor(spec, is_awake);
        // The boxes of its body are now its own, and those of a body that it has left are not.
        for home in [Some(node.instance_id()), body].into_iter().flatten() {
            let boxes = self.links.rigs.get(&home).into_iter().flat_map(|rig| &rig.boxes);
            self.roster.unseated.extend(boxes.map(|it| (it.node, ())));
        }
    }

    fn seat_box(&mut self, node: &Gd<Node>, spec: Rc<BoxSpec>, is_active: bool, touched: &mut Touched) {
        let id = node.instance_id();
        let home = self.family.home(node).unwrap_or_else(|| node.clone());
        if self.links.home_of_box.get(&id) != Some(&home.instance_id()) {
            self.unseat_box(id, touched);
        }
        let Some(rig) = self.rig_at(&home, touched) else { return };
        rig.seat_box(node, spec, is_active);
        if home == *node {
            let current = scene_tree().and_then(|tree| tree.get_current_scene());
            rig.scene = node.get_owner().filter(|it| Some(it) != current.as_ref()).map(|it| it.instance_id());
        }
        self.links.home_of_box.insert(id, home.instance_id());
    }

    fn unseat_box(&mut self, id: InstanceId, touched: &mut Touched) {
        if let Some(home) = self.links.home_of_box.remove(&id)
            && let Some(rig) = self.links.rigs.get_mut(&home)
        {
            rig.unseat_box(id);
            touched.insert(home, ());
        }
    }

    fn rig_at(&mut self, home: &Gd<Node>, touched: &mut Touched) -> Option<&mut Rig> {
        let (id, anchor) = (home.instance_id(), Spatial::of(home.clone())?);
        touched.insert(id, ());
        let rig = self.links.rigs.get_or_insert(id, || Rig::new(id, anchor));
        rig.set_body(self.family.body_of(home));
        Some(rig)
    }

    fn spawn_or_remove(&mut self, home: InstanceId) {
        let Some(rig) = self.links.rigs.get_mut(&home) else { return };
        if rig.actor.is_none() && rig.boxes.is_empty() {
            if let Some(actor) = rig.id {
                // It may have come to the end of its `lifetime`.
                _ = self.library.world.remove(actor);
                self.links.home_of_actor.remove(&actor);
            }
            self.links.rigs.remove(&home);
        } else if rig.id.is_none() {
            rig.update(&mut self.library, &mut self.forms);
            self.links.home_of_actor.extend(rig.id.map(|actor| (actor, home)));
        } else if rig.is_stale {
            rig.update(&mut self.library, &mut self.forms);
        }
    }

    fn give_owner(&mut self, home: InstanceId) {
        let Some((rig, node)) = self.links.rigs.get(&home).zip(find(home)) else { return };
        let owner = match rig.shooter().and_then(find) {
            Some(shooter) => {
                self.family.actor_of(&shooter).or_else(|| self.family.home(&shooter)).or(Some(shooter))
            }
            None => self.family.home_above(&node),
        };
        let owner = owner.and_then(|it| self.links.rigs.get(&it.instance_id())?.id);
        let world = &mut self.library.world;
        if let Some((actor, owner)) = rig.id.zip(owner)
            && world.contains(actor)
            && world.contains(owner)
            && actor != owner
            && world.owner(actor) != Some(owner)
        {
            world.set_owner(actor, Some(owner)).unwrap_or_else(|cause| complain(home, cause));
            // That started its own attack afresh, without the overrides.
            self.links.rigs.get_mut(&home).into_iter().for_each(|rig| rig.is_stale = true);
        }
    }
}
