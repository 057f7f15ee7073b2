//! What the game's calls need of the stage, beyond the world itself.

use std::sync::Arc;

use godot::prelude::*;
use hitstop::{ActorDefId, ActorId, Facing, Filter, Thing, World};

use super::{Cast, Outcome, Stage};
use crate::axes::Axes;
use crate::engine::motion::MIRROR;
use crate::engine::nodes::find;
use crate::engine::source::Source;

/// An actor's position, rotation and facing.
pub(super) fn place_of<D: Axes>(world: &World<D>, actor: ActorId) -> Option<Transform3D> {
    let pose = world.interpolate(actor, 1.0)?;
    let turn = D::basis(pose.rotation);
    Some(Transform3D::new(
        if pose.facing == Facing::Left { turn * MIRROR } else { turn },
        D::vector(pose.position),
    ))
}

impl<D: Axes> Stage<D> {
    /// The actor that a node is, or is a part of.
    pub fn actor_at(&mut self, node: InstanceId) -> Outcome<ActorId> {
        self.seat_nodes();
        let home = match find(node).filter(|_| !self.links.rigs.contains_key(&node)) {
            Some(node) => self.family.home(&node).map(|home| home.instance_id()),
            None => Some(node),
        };
        Ok(home
            .and_then(|home| self.links.rigs.get(&home)?.id)
            .ok_or("it has not been added to the scene tree")?)
    }

    pub fn node_of(&self, actor: ActorId) -> Option<Gd<Node>> {
        Cast::new(self).with_actor(self, "", actor).node("")
    }

    /// The kind of actor that has this name in a move set.
    pub fn kind(&mut self, source: &Arc<Source>, name: &str) -> Outcome<ActorDefId> {
        let file = self.library.file(source)?;
        Ok(file.ids.actors[&file.character(name)?.ok_or("the move set has no actors")?.name])
    }

    pub fn actors_of(
        &mut self,
        source: &Arc<Source>,
        name: &str,
    ) -> Outcome<impl Iterator<Item = ActorId> + use<'_, D>> {
        let (kind, world) = (self.kind(source, name)?, &self.library.world);
        Ok(world.actors().filter(move |&actor| world.definition(actor) == Some(kind)))
    }

    /// The transforms of the [`actors_of`](Self::actors_of) a kind.
    pub fn places_of(&mut self, source: &Arc<Source>, name: &str) -> Outcome<Vec<Transform3D>> {
        let actors = Vec::from_iter(self.actors_of(source, name)?);
        Ok(actors.into_iter().filter_map(|actor| place_of(&self.library.world, actor)).collect())
    }

    /// Has a node follow an actor that has none.
    pub fn attach(&mut self, actor: ActorId, node: InstanceId) -> Outcome {
        if self.rig_of(actor).is_some() {
            return Err("the actor has a node".into());
        }
        self.library.world.status(actor)?;
        self.links.followers.insert(actor, node);
        Ok(())
    }

    /// Removes the actors that no node stands for, and frees the nodes that follow them.
    pub fn clear(&mut self) {
        let world = &mut self.library.world;
        for actor in Vec::from_iter(world.actors().filter(|it| !self.links.home_of_actor.contains_key(it))) {
            // It may have gone with its parent.
            _ = world.remove(actor);
        }
        self.links
            .followers
            .drain(..)
            .filter_map(|(_, node)| find(node))
            .for_each(|mut node| node.queue_free());
    }

    /// Has a node's actor jump to wherever the node is at the next step.
    pub fn note_jump(&mut self, home: InstanceId) {
        self.links.rigs.get_mut(&home).into_iter().for_each(|rig| rig.has_jumped = true);
    }

    /// Gives a node a new actor, as if it had just been added.
    pub fn respawn(&mut self, home: InstanceId) -> Outcome {
        let actor = self.actor_at(home)?;
        // It may have come to the end of its `lifetime`.
        _ = self.library.world.remove(actor);
        self.links.home_of_actor.remove(&actor);
        self.links.rigs.get_mut(&home).into_iter().for_each(|rig| rig.start_again());
        self.roster.unseated.insert(home, ());
        Ok(())
    }

    pub fn wall_mask(&self) -> u32 {
        self.links.walls.mask
    }

    /// Reads all walls again now.
    pub fn refresh_walls(&mut self, mask: u32) {
        self.seat_nodes();
        self.links.walls.mask = mask;
        self.links.walls.forget();
        self.update_walls();
    }

    /// The first hurtbox, shield or wall on a line, as the dictionary that the server's `cast_ray` describes.
    pub fn cast_ray<V: ToGodot>(
        &mut self,
        ends: [D::Point; 2],
        asker: Option<ActorId>,
        vector: fn(D::Point) -> V,
    ) -> Outcome<VarDictionary> {
        let filter = asker.into_iter().fold(Filter::new().walls(true), Filter::asker);
        let Some(hit) = self.library.world.cast_ray(ends[0], ends[1], filter)? else {
            return Ok(VarDictionary::new());
        };
        let cast = match hit.thing {
            Thing::Wall(wall) => Cast::new(self).with_wall(self, "wall", wall),
            _ => hit.actor().into_iter().fold(Cast::new(self), |cast, actor| {
                cast.with_actor(self, "actor", actor).with_box(self, "box", actor, hit.data)
            }),
        };
        let mut found = VarDictionary::new();
        for field in ["actor", "box", "wall"] {
            found.set(field, &cast.node(field).to_variant());
        }
        found.set("actor_id", hit.actor().map_or(0, |it| it.to_bits().cast_signed()));
        found.set("point", &vector(hit.point).to_variant());
        found.set("normal", &vector(hit.normal).to_variant());
        found.set("distance", hit.distance);
        Ok(found)
    }
}
