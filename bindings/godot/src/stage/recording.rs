//! Recording the fight, with actors named after their nodes.

use godot::prelude::*;

use super::{Outcome, Stage};
use crate::axes::Axes;

impl<D: Axes> Stage<D> {
    pub fn record(&mut self, bytes: usize) -> Outcome {
        self.library.world.record(bytes)?;
        self.recorded_bytes = bytes;
        Ok(())
    }

    /// Nodes that are alike share a kind of actor, which takes the name of the first.
    pub fn recording(&self) -> Outcome<Vec<u8>> {
        let (world, catalog) = (&self.library.world, &self.library.catalog);
        let mut kinds = Vec::from_iter(self.links.rigs.values().filter_map(|rig| {
            let kind = world.definition(rig.id?).filter(|&kind| catalog.actor_name(kind).is_none())?;
            Some((kind, Gd::<Node>::try_from_instance_id(rig.home).ok()?.get_name().to_string()))
        }));
        kinds.sort_by_key(|&(kind, _)| kind);
        kinds.dedup_by_key(|&mut (kind, _)| kind);
        Ok(catalog.recording_with(world, kinds)?.to_bytes())
    }
}
