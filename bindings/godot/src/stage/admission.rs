//! Vetoes the contacts that the nodes' collision layers do not allow.

use hitstop::World;

use super::Links;
use super::rig::Rig;
use super::rig_box::{FIRST_DATA, RigBox};
use crate::axes::Axes;

/// The box node on one side of a contact.
type Side<'a> = (&'a Rig, &'a RigBox);

impl Links {
    pub(super) fn veto_contacts<D: Axes>(&self, world: &mut World<D>) {
        // In a crowd each link from an actor to its box is a cache miss. Short loops let those of many contacts overlap.
        let boxes = Vec::from_iter(
            world.contacts().flat_map(|it| [(it.attacker, it.hitbox_data), (it.victim, it.box_data)]),
        );
        let rigs = Vec::from_iter(boxes.iter().map(|(actor, data)| {
            self.rigs.get(self.home_of_actor.get(actor).filter(|_| *data >= FIRST_DATA)?)
        }));
        let sides = Vec::from_iter(
            rigs.into_iter()
                .zip(boxes)
                .map(|(rig, (_, data))| Some((rig?, rig?.boxes.iter().find(|it| it.data == data)?))),
        );
        let mut pairs = sides.as_chunks().0.iter();
        world.retain_contacts(|_, _| match pairs.next() {
            Some(&[Some(a), Some(b)]) => can_meet(a, b),
            _ => true,
        });
    }
}

/// Two box nodes meet if either would have seen the other as an area. Lone boxes of one scene never do.
fn can_meet((a_rig, a): Side, (b_rig, b): Side) -> bool {
    let are_strangers = a_rig.scene.is_none() || a_rig.scene != b_rig.scene;
    let (a, b) = (&a.handles.1, &b.handles.1);
    are_strangers && (a.mask() & b.layer() != 0 || b.mask() & a.layer() != 0)
}
