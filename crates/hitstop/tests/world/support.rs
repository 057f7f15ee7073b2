//! Short ways to set a 2D scene and read what happened.

use hitstop::*;

pub(crate) use crate::common::{add_tiles, assert_near, between, seeds};

pub(crate) fn body() -> ActorDef2 {
    ActorDef::new().hurt(Hurtbox::new(rect(-8., 0., 8., 32.)))
}

pub(crate) fn hazard(hitbox: Hitbox2) -> ActorDef2 {
    ActorDef::new().hit(hitbox)
}

/// Reaches a `body` that stands up to 48 ahead.
pub(crate) fn fist() -> Hitbox2 {
    Hitbox::new(rect(8., 20., 40., 28.)).damage(10.)
}

pub(crate) trait Stage<D: Dimension> {
    fn add(&mut self, definition: ActorDef<D>, at: D::Point) -> ActorId {
        self.add_with(definition, Spawn::at(at))
    }
    fn add_with(&mut self, definition: ActorDef<D>, spawn: Spawn<D>) -> ActorId;
    fn perform(&mut self, actor: ActorId, action: Move<D>) -> AttackId;
    /// The events of one step.
    fn next(&mut self) -> Vec<Event<D>>;

    fn hits(&mut self) -> Vec<Hit<D>> {
        self.next()
            .into_iter()
            .filter_map(|event| if let Event::Hit(hit) = event { Some(hit) } else { None })
            .collect()
    }

    fn victims(&mut self) -> Vec<ActorId> {
        self.hits().iter().map(|hit| hit.victim).collect()
    }

    /// Which of the next steps, counted from 1, have a hit.
    fn hit_ticks(&mut self, steps: u32) -> Vec<u32> {
        (1..=steps).filter(|_| !self.hits().is_empty()).collect()
    }

    fn wall_hits(&mut self) -> Vec<WallHit<D>> {
        self.next()
            .into_iter()
            .filter_map(|event| if let Event::Wall(hit) = event { Some(hit) } else { None })
            .collect()
    }
}

impl<D: Dimension> Stage<D> for World<D> {
    fn add_with(&mut self, definition: ActorDef<D>, spawn: Spawn<D>) -> ActorId {
        let definition = self.define_actor(definition).unwrap();
        self.spawn_with(definition, spawn).unwrap()
    }

    fn perform(&mut self, actor: ActorId, action: Move<D>) -> AttackId {
        let action = self.define_move(action).unwrap();
        self.play(actor, action).unwrap()
    }

    fn next(&mut self) -> Vec<Event<D>> {
        self.step(&mut Events::new()).to_vec()
    }
}
