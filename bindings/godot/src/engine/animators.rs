//! Holding a character's animations still during hitstop.

use godot::classes::node::ProcessMode;
use godot::prelude::*;

use super::nodes::find;

/// The property that stops each kind of animator, and its value when stopped. An `AnimationTree` has no speed.
fn brake(node: &Gd<Node>) -> Option<(&'static str, Variant)> {
    if ["AnimationPlayer", "AnimatedSprite2D", "AnimatedSprite3D"].iter().any(|&class| node.is_class(class)) {
        Some(("speed_scale", 0.0.to_variant()))
    } else {
        node.is_class("AnimationTree").then(|| ("process_mode", ProcessMode::DISABLED.to_variant()))
    }
}

/// Animators that have been stopped, each with the value that its brake had.
#[derive(Debug)]
pub struct Paused(Vec<(InstanceId, Variant)>);

impl Paused {
    pub fn among(nodes: Vec<Gd<Node>>) -> Self {
        let pause = |mut node: Gd<Node>| {
            let (property, stopped) = brake(&node)?;
            let before = node.get(property);
            node.set(property, &stopped);
            Some((node.instance_id(), before))
        };
        Self(nodes.into_iter().filter_map(pause).collect())
    }

    /// A speed that the game has set in the meantime stays.
    pub fn resume(self) {
        for (id, before) in self.0 {
            if let Some(mut node) = find(id)
                && let Some((property, stopped)) = brake(&node)
                && node.get(property) == stopped
            {
                node.set(property, &before);
            }
        }
    }
}
