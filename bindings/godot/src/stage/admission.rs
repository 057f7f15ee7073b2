//! Vetoes the contacts that the nodes do not allow: by collision layers, or since a box has changed unseen.

use std::hint::black_box;

use hitstop::World;

use super::Links;
use super::rig_box::FIRST_DATA;
use crate::axes::Axes;
use crate::engine::pieces::Forms;

/// The box node on one side of a contact.
#[derive(Clone, Copy)]
struct Side {
    /// The place of its rig, and its own among that one's boxes.
    rig: usize,
    at: usize,
}

impl Links {
    pub(super) fn veto_contacts<D: Axes>(&mut self, world: &mut World<D>, forms: &mut Forms) {
        // In a crowd each link from an actor to its shapes is a cache miss. Short loops let those of many contacts overlap.
        let boxes = Vec::from_iter(
            world.contacts().flat_map(|it| [(it.attacker, it.hitbox_data), (it.victim, it.box_data)]),
        );
        let rigs = Vec::from_iter(boxes.iter().map(|(actor, data)| {
            self.rigs.get_index_of(self.home_of_actor.get(actor).filter(|_| *data >= FIRST_DATA)?)
        }));
        let sides = Vec::from_iter(rigs.into_iter().zip(boxes).map(|(rig, (_, data))| {
            Some(Side { rig: rig?, at: self.rigs[rig?].boxes.iter().position(|it| it.data == data)? })
        }));
        let parts = sides.iter().flatten().flat_map(|it| &self.rigs[it.rig].boxes[it.at].parts);
        black_box(parts.filter(|part| part.piece.is_stale()).count());

        let mut pairs = sides.as_chunks().0.iter();
        world.retain_contacts(|_, _| pairs.next().is_none_or(|&pair| self.admits(pair, forms, D::COUNT)));
    }

    /// Two box nodes meet if either would have seen the other as an area. Lone boxes of one scene never do.
    fn admits(&mut self, sides: [Option<Side>; 2], forms: &mut Forms, axes: usize) -> bool {
        let confirm = |it: Side| self.rigs.visit(it.rig, |rig| rig.confirm(it.at, forms, axes));
        let are_current = sides.into_iter().flatten().map(confirm).fold(true, |all, it| all & it);
        let [Some(a), Some(b)] = sides else { return are_current };
        let [(a_scene, a), (b_scene, b)] =
            [a, b].map(|it| (self.rigs[it.rig].scene, &self.rigs[it.rig].boxes[it.at].handles.1));
        let are_strangers = a_scene.is_none() || a_scene != b_scene;
        are_current && are_strangers && (a.mask() & b.layer() != 0 || b.mask() & a.layer() != 0)
    }
}
