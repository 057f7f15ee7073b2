//! Which character a node belongs to.

use godot::prelude::*;

use super::nodes::Spatial;

/// The classes that matter, in one dimension.
#[derive(Debug)]
pub struct Family {
    actor: GString,
    body: GString,
    static_body: GString,
}

impl Family {
    pub fn new(axes: usize) -> Self {
        let [actor, body, static_body] = ["HitstopActor", "PhysicsBody", "StaticBody"]
            .map(|name| GString::from(&format!("{name}{axes}D")));
        Self { actor, body, static_body }
    }

    pub fn is_static(&self, node: &Gd<Node>) -> bool {
        node.is_class(&self.static_body)
    }

    /// The actor that is its child, if it has one.
    pub fn actor_of(&self, node: &Gd<Node>) -> Option<Gd<Node>> {
        node.get_children().iter_shared().find(|child| child.is_class(&self.actor))
    }

    /// The nearest actor or physics body at or above a node. A body that has an actor as its child gives that. The
    /// search stops at a node that is `top_level`, which does not move with what is above it.
    pub fn home(&self, node: &Gd<Node>) -> Option<Gd<Node>> {
        for node in std::iter::successors(Some(node.clone()), |node| node.get_parent()) {
            if node.is_class(&self.actor) {
                return Some(node);
            }
            if node.is_class(&self.body) {
                return self.actor_of(&node).or(Some(node));
            }
            if Spatial::of(node).is_some_and(|it| it.is_top_level()) {
                break;
            }
        }
        None
    }

    /// The physics body that a home is, or that it is the actor of.
    pub fn body_of(&self, home: &Gd<Node>) -> Option<Gd<Node>> {
        let is_its_own =
            |parent: &Gd<Node>| parent.is_class(&self.body) && self.actor_of(parent).as_ref() == Some(home);
        if home.is_class(&self.body) { Some(home.clone()) } else { home.get_parent().filter(is_its_own) }
    }

    /// The home that a home is inside, as a shot that is a child of its shooter is. Scenery owns nobody.
    pub fn home_above(&self, home: &Gd<Node>) -> Option<Gd<Node>> {
        let top = self.body_of(home).unwrap_or_else(|| home.clone());
        self.home(&top.get_parent()?).filter(|above| !self.is_static(above))
    }

    /// The nodes at and under a character's top node, without any other characters among them.
    pub fn members(&self, home: &Gd<Node>) -> Vec<Gd<Node>> {
        let mut members = vec![self.body_of(home).unwrap_or_else(|| home.clone())];
        let is_stranger =
            |node: &Gd<Node>| node != home && (node.is_class(&self.actor) || node.is_class(&self.body));
        let mut next = 0;
        while let Some(children) = members.get(next).map(|node| node.get_children()) {
            members.extend(children.iter_shared().filter(|child| !is_stranger(child)));
            next += 1;
        }
        members
    }
}
