//! The result of a query, and the order in which results are sorted.

use core::cmp::Ordering;

use super::Query;
use crate::define::Defence;
use crate::events::Wall;
use crate::geometry::{Dimension, Vector};
use crate::ids::ActorId;

/// What a query met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Thing {
    /// One of this actor's shields.
    Shield(ActorId),
    /// One of this actor's hurtboxes.
    Hurtbox(ActorId),
    /// A wall.
    Wall(Wall),
}

/// A box or a wall that a query met. Places and directions are in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct QueryHit<D: Dimension> {
    /// What it is.
    pub thing: Thing,
    /// The game's number for the box, the terrain or the tile map.
    pub data: u64,
    /// The game's number for its actor, or 0 if it has none.
    pub actor_data: u64,
    /// The fraction of its travel that a cast had gone, from 0 to 1. Other queries give 0.
    pub fraction: f32,
    /// How far a cast had gone. Other queries give the distance from the point, or the shape's centre.
    pub distance: f32,
    /// A point on the thing, and on the ray or shape if there is one.
    pub point: D::Point,
    /// The unit vector out of the thing.
    pub normal: D::Point,
}

impl<D: Dimension> QueryHit<D> {
    /// The actor that carries the box, unless it is terrain or a tile.
    pub fn actor(&self) -> Option<ActorId> {
        match self.thing {
            Thing::Shield(actor) | Thing::Hurtbox(actor) | Thing::Wall(Wall::Solid(actor)) => Some(actor),
            Thing::Wall(_) => None,
        }
    }

    /// Nearest first. Only hits that are the same in every field are equal.
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        let key = |hit: &Self| (hit.distance, hit.fraction, hit.thing, hit.data);
        let (own, others) = ((self.point, self.normal), (other.point, other.normal));
        let own = (key(self), own.0.as_ref(), own.1.as_ref());
        own.partial_cmp(&(key(other), others.0.as_ref(), others.1.as_ref())).unwrap_or(Ordering::Equal)
    }

    /// Stores this hit in `first`, unless that holds an earlier one.
    pub(crate) fn keep_if_first(self, first: &mut Option<Self>) {
        if first.is_none_or(|first| self.order(&first).is_lt()) {
            *first = Some(self);
        }
    }
}

impl<D: Dimension> Query<'_, D> {
    pub(super) fn name(&self, slot: u32, defence: &Defence<D>) -> (Thing, u64) {
        let actor = self.scene.state.actors.id(slot);
        (
            if defence.rules.is_shield { Thing::Shield(actor) } else { Thing::Hurtbox(actor) },
            defence.mount.data,
        )
    }

    /// Builds a result. `point` is relative to `origin`.
    pub(super) fn hit(
        &self,
        (thing, data): (Thing, u64),
        [fraction, distance]: [f32; 2],
        origin: D::Vec,
        (point, normal): (D::Vec, D::Vec),
    ) -> QueryHit<D> {
        let (point, normal) = ((point + origin).to_array(), normal.to_array());
        let hit = QueryHit {
            thing,
            data,
            actor_data: 0,
            fraction: fraction.abs(),
            distance: distance.abs(),
            point,
            normal,
        };
        // A rewound query may meet the solid of an actor that has since been removed.
        let actors = &self.scene.state.actors;
        let slot = hit.actor().and_then(|actor| actors.slot(actor).ok());
        QueryHit { actor_data: slot.map_or(0, |slot| actors.data(slot)), ..hit }
    }
}
