//! The nodes and names that an event is about.

use std::rc::Rc;

use godot::prelude::*;
use hitstop::{ActorDefId, ActorId, MoveId, Wall};
use hitstop_files::Catalog;

use super::Stage;
use crate::axes::Axes;
use crate::engine::keys::from_json;
use crate::engine::nodes::find;

/// An event holds ids and never nodes, so it is safe to keep.
#[derive(Debug)]
pub struct Cast {
    catalog: Rc<Catalog>,
    /// The field that names each node, and whether that has Hitstop's signals.
    nodes: Vec<(&'static str, InstanceId, bool)>,
}

impl Cast {
    pub fn new<D: Axes>(stage: &Stage<D>) -> Self {
        Self { catalog: stage.library.catalog.clone(), nodes: Vec::with_capacity(6) }
    }

    pub fn with_actor<D: Axes>(mut self, stage: &Stage<D>, field: &'static str, actor: ActorId) -> Self {
        let rig = stage.rig_of(actor).map(|rig| (field, rig.home, rig.actor.is_some()));
        self.nodes.extend(rig.or_else(|| Some((field, *stage.links.followers.get(&actor)?, false))));
        self
    }

    pub fn with_box<D: Axes>(
        mut self,
        stage: &Stage<D>,
        field: &'static str,
        actor: ActorId,
        data: u64,
    ) -> Self {
        let found = stage.rig_of(actor).and_then(|rig| rig.boxes.iter().find(|it| it.data == data));
        self.nodes.extend(found.map(|it| (field, it.node, true)));
        self
    }

    pub fn with_wall<D: Axes>(mut self, stage: &Stage<D>, field: &'static str, wall: Wall) -> Self {
        let node = match wall {
            Wall::Terrain(terrain) => stage.links.walls.node_of(terrain),
            Wall::Solid(actor) => stage.rig_of(actor).map(|rig| rig.home),
            _ => None,
        };
        self.nodes.extend(node.map(|node| (field, node, false)));
        self
    }

    /// Each node that gets the event, once, and whether as the one who is hurt.
    pub(super) fn listeners(&self, signal: &str) -> Vec<(InstanceId, bool)> {
        let mut listeners = Vec::new();
        for &(field, node, has_signals) in &self.nodes {
            // Each side of a clash has an event of its own. To be felt, or dodged, is not to feel or to dodge.
            let is_bystander = field.starts_with("other")
                || matches!((signal, field), ("entered" | "exited", "life") | ("dodged", "attacker"));
            let listener = (node, signal == "hit" && matches!(field, "victim" | "life" | "box"));
            if has_signals && !is_bystander && !listeners.contains(&listener) {
                listeners.push(listener);
            }
        }
        listeners
    }

    pub fn node(&self, field: &str) -> Option<Gd<Node>> {
        find(self.nodes.iter().find(|(name, ..)| *name == field)?.1)
    }

    pub fn box_name(&self, field: &str, data: u64) -> StringName {
        self.node(field).map_or_else(|| word(self.catalog.box_name(data)), |node| node.get_name())
    }

    pub fn cue_name(&self, data: u64) -> StringName {
        word(self.catalog.cue_name(data))
    }

    pub fn meter_name(&self, meter: u32) -> StringName {
        word(self.catalog.meter_name(meter))
    }

    pub fn move_name(&self, id: Option<MoveId>) -> StringName {
        word(id.and_then(|id| self.catalog.move_name(id)))
    }

    pub fn actor_name(&self, id: ActorDefId) -> StringName {
        word(self.catalog.actor_name(id))
    }

    pub fn tag_names(&self, mask: u64) -> PackedStringArray {
        self.catalog.tag_names(mask).map(GString::from).collect()
    }

    pub fn props(&self, number: u32) -> VarDictionary {
        let table = self.catalog.props(number).ok().flatten();
        table.and_then(|table| from_json(&table).try_to().ok()).unwrap_or_default()
    }
}

pub(super) fn word(name: Option<&str>) -> StringName {
    name.unwrap_or_default().into()
}
