//! Saving and restoring the world together with its links to nodes.

use hitstop::{Snapshot, World};

use super::{Library, Links, Outcome, Stage};
use crate::axes::Axes;

#[derive(Debug)]
pub struct Saved<D: Axes> {
    pub world: Snapshot<D>,
    links: Links,
    era: u32,
}

impl<D: Axes> Stage<D> {
    pub fn save(&self) -> Outcome<Saved<D>> {
        let mut world = Snapshot::new();
        self.library.world.save(&mut world)?;
        Ok(Saved { world, links: self.links.clone(), era: self.era })
    }

    /// Nodes may have come and gone since, so each that either side knows is seated again.
    pub fn restore(&mut self, saved: &Saved<D>) -> Outcome {
        if saved.era != self.era {
            return Err("the snapshot is from before `reset`".into());
        }
        self.library.world.restore(&saved.world)?;
        self.links = saved.links.clone();
        self.roster.unseat_all();
        let Links { rigs, home_of_box, walls, playheads, .. } = &self.links;
        let boxes = rigs
            .values()
            .flat_map(|rig| &rig.boxes)
            .map(|it| it.node)
            .filter(|it| home_of_box.contains_key(it));
        let actors = rigs.values().filter(|rig| rig.actor.is_some()).map(|rig| rig.home);
        let linked = boxes.chain(actors).chain(walls.ids()).chain(playheads.keys().copied());
        self.roster.unseated.extend(linked.map(|id| (id, ())));
        Ok(())
    }

    /// Starts again with an empty world, which the nodes then join as if they were new.
    pub fn reset(&mut self, mut world: World<D>) -> Outcome {
        world.record(self.recorded_bytes)?;
        self.clear();
        let mask = self.links.walls.mask;
        (self.library, self.links) = (Library::new(world), Links::default());
        self.links.walls.mask = mask;
        self.era += 1;
        self.roster.unseat_all();
        Ok(())
    }
}
