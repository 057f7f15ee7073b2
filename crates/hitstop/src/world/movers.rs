//! Movers: their values, what they touch, and moving one by hand.

use super::World;
use crate::define::Mover;
use crate::error::Error;
use crate::events::{Moved, Surfaces};
use crate::geometry::{Dimension, Shape, Transform, Vector, vector};
use crate::ids::ActorId;
use crate::recorder::Call;
use crate::scene::Scene;

impl<D: Dimension> World<D> {
    /// Its values as a mover, if it is one.
    pub fn mover(&self, actor: ActorId) -> Option<Mover<D>> {
        Some(self.state.bodies.get(self.slot(actor)?)?.mover)
    }

    /// A mover's body where it stands in the world, for drawing.
    pub fn mover_shape(&self, actor: ActorId) -> Option<Shape<D>> {
        let Transform { position, scale, .. } = self.state.transform(self.slot(actor)?);
        Some(self.mover(actor)?.body().transformed(&Transform { scale, ..Transform::at(position) }))
    }

    /// Gives one actor its own values as a mover: less gravity while jump is held, a lower rect to crouch.
    /// With `None` it is no longer one, and passes through everything.
    pub fn set_mover(&mut self, actor: ActorId, mover: impl Into<Option<Mover<D>>>) -> Result<(), Error> {
        let (slot, mover) = (self.slot_to_change(actor)?, mover.into());
        mover.as_ref().map_or(Ok(()), Mover::validate)?;
        self.note(|| Call::SetMover(actor, mover));
        self.state.set_mover(slot, mover);
        Ok(())
    }

    /// Whether it is a mover that stood on the ground when it last moved.
    pub fn is_grounded(&self, actor: ActorId) -> bool {
        self.surfaces(actor).is_some_and(|surfaces| surfaces.ground.is_some())
    }

    /// The ground, walls and ceiling that a mover touched when it last moved, pressed against or not.
    pub fn surfaces(&self, actor: ActorId) -> Option<Surfaces<D>> {
        Some(self.state.bodies.get(self.slot(actor)?)?.surfaces)
    }

    /// Has a mover fall through any one-way platform that it stands on, with all the pieces that continue
    /// its surface. It still lands on the next.
    pub fn drop_through(&mut self, actor: ActorId) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        self.state.bodies.get_mut(slot).ok_or(Error::NotMover(actor))?.dropping = true;
        self.note(|| Call::DropThrough(actor));
        Ok(())
    }

    /// Moves a mover now, sliding along what it meets, for a game that keeps its own velocity.
    ///
    /// It follows a slope down only if `travel` points down at all. Steps still carry and push it. One that is held
    /// goes nowhere.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Mover, World2, rect};
    /// # let mut world = World2::new();
    /// # let hero = world.define_actor(ActorDef::new().mover(Mover::new(rect(-3., 0., 3., 12.))))?;
    /// # let hero = world.spawn(hero, [0., 0.])?;
    /// world.add_terrain(rect(10., -50., 20., 50.))?;
    /// let moved = world.move_by(hero, [100., 5.])?;
    /// assert_eq!(moved.travel, [7., 5.]);
    /// assert!(moved.met.right.is_some());
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn move_by(&mut self, actor: ActorId, travel: impl Into<D::Point>) -> Result<Moved<D>, Error> {
        self.slot_to_change(actor)?;
        let slot = self.free_mover(actor)?;
        let travel: D::Vec = vector("travel", travel.into())?;
        self.note(|| Call::MoveBy(actor, travel.to_array()));
        let Self { definitions, settings, state, movement, .. } = self;
        if state.holds.is_held(slot) {
            return Ok(Moved { travel: D::Point::default(), met: Surfaces::default() });
        }
        let from = state.actors.position[slot as usize];
        let moved = movement.move_by((definitions, settings), state, slot, travel);
        state.actors.note_walk(slot, from);
        moved.ok_or(Error::NotMover(actor))
    }

    /// Whether a mover would be clear of every wall if it had these values: whether it has room to stand up.
    ///
    /// It changes nothing, but it uses the world's buffers, and during a step it gives [`Error::MidStep`].
    pub fn has_room(&mut self, actor: ActorId, mover: Mover<D>) -> Result<bool, Error> {
        self.check_between_steps()?;
        let slot = self.free_mover(actor)?;
        mover.validate()?;
        let Self { definitions, settings, state, movement, .. } = self;
        Ok(movement.has_room(&Scene { definitions, settings, state }, slot, &mover))
    }

    fn free_mover(&self, actor: ActorId) -> Result<u32, Error> {
        let slot = self.state.actors.slot(actor)?;
        let is_free = self.state.bodies.get(slot).is_some() && self.state.pins.parent(slot).is_none();
        if is_free { Ok(slot) } else { Err(Error::NotMover(actor)) }
    }
}
