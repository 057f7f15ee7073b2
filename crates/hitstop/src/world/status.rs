//! All that a game's logic usually asks about an actor, in one call.

use super::World;
use crate::define::Facing;
use crate::error::Error;
use crate::events::MoveFrame;
use crate::geometry::{Dimension, Transform, Vector};
use crate::ids::{ActorDefId, ActorId};

/// An actor as it stood when [`World::status`] was called.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Status<D: Dimension> {
    /// The kind of actor that it is.
    pub definition: ActorDefId,
    /// Its position, relative to its parent if it has one.
    pub position: D::Point,
    /// Which way it faces, relative to its parent if it has one.
    pub facing: Facing,
    /// Its position in the world, whether or not it has a parent.
    pub world_position: D::Point,
    /// Which way it faces in the world, whether or not it has a parent.
    pub world_facing: Facing,
    /// What is added to its position on each tick, relative to its parent if it has one.
    pub velocity: D::Point,
    /// It is a mover that stood on the ground when it last moved.
    pub grounded: bool,
    /// The health of its life, if that has any.
    pub health: Option<f32>,
    /// Its life has died.
    pub dead: bool,
    /// The coming steps in which its life is frozen.
    pub frozen_ticks: u32,
    /// The ticks of mercy that its life has left.
    pub mercy_ticks: u32,
    /// Its life is stunned or held.
    pub stunned: bool,
    /// The hits that its life has taken since it was last out of hitstun.
    pub combo: u32,
    /// The frame that the next step will play, as [`World::playing`] gives it.
    pub playing: Option<MoveFrame>,
    /// The frame to draw, as [`World::shown`] gives it.
    pub shown: Option<MoveFrame>,
    transform: Transform<D>,
}

impl<D: Dimension> Status<D> {
    /// Where a point of the actor's space is in the world: scaled, mirrored, turned and moved as its boxes are.
    pub fn to_world(&self, point: impl Into<D::Point>) -> D::Point {
        self.transform.point(Vector::from_slice(point.into().as_ref())).to_array()
    }
}

impl<D: Dimension> World<D> {
    /// Reads an actor that the game expects to be there, so that one `?` serves for all of it. The result
    /// does not borrow the world.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Facing, Spawn, World2};
    /// # let mut world = World2::new();
    /// # let fireball = world.define_actor(ActorDef::new())?;
    /// # let wizard = world.spawn_with(fireball, Spawn::at([100., 0.]).facing(Facing::Left))?;
    /// let caster = world.status(wizard)?;
    /// let ahead = caster.world_facing.sign();
    /// let from_the_hand = Spawn::at(caster.to_world([12., 20.])).velocity([4. * ahead, 0.]);
    /// let shot = world.spawn_with(fireball, from_the_hand.owner(wizard))?;
    /// assert_eq!((world.position(shot), world.velocity(shot)), (Some([88., 20.]), Some([-4., 0.])));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn status(&self, actor: ActorId) -> Result<Status<D>, Error> {
        let state = &self.state;
        let slot = state.actors.slot(actor)?;
        let (transform, timers) = (state.transform(slot), state.lives.timers(state.pins.life(slot)));
        Ok(Status {
            definition: state.actors.definition[slot as usize],
            position: state.actors.position[slot as usize].to_array(),
            facing: Facing::of(state.actors.orientation[slot as usize].mirrored),
            world_position: transform.position.to_array(),
            world_facing: Facing::of(transform.mirrored),
            velocity: state.actors.velocity[slot as usize].to_array(),
            grounded: state.bodies.get(slot).is_some_and(|body| body.surfaces.ground.is_some()),
            health: self.health(actor),
            dead: self.is_dead(actor),
            frozen_ticks: timers.freeze,
            mercy_ticks: timers.mercy.ticks,
            stunned: self.is_stunned(actor),
            combo: state.combo(state.pins.life(slot)),
            playing: self.playing(actor),
            shown: self.shown(actor),
            transform,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{ActorDef, Error, Events, Facing, Mover, Spawn, World2, rect};

    #[test]
    fn a_mover_is_grounded_once_it_has_landed() -> Result<(), Error> {
        let mut world = World2::new();
        world.add_terrain(rect(-9., -9., 9., 0.))?;
        let kind =
            world.define_actor(ActorDef::new().mover(Mover::new(rect(-1., 0., 1., 2.)).gravity(1.)))?;
        let faller = world.spawn(kind, [0., 2.])?;
        for landed in [false, true] {
            world.step(&mut Events::new());
            assert_eq!(world.status(faller)?.grounded, landed);
        }
        Ok(())
    }

    #[test]
    fn a_pinned_actor_has_its_pose_in_both_spaces_and_its_parents_life() -> Result<(), Error> {
        let mut world = World2::new();
        let kind = world.define_actor(ActorDef::new().health(50.))?;
        let boss = world.spawn_with(kind, Spawn::at([100., 0.]).facing(Facing::Left).scale(2.))?;
        let arm = world.spawn_with(kind, Spawn::at([10., 5.]).parent(boss).own_life(false))?;
        world.set_health(boss, 20.)?;
        world.set_frozen(boss, 3)?;

        let status = world.status(arm)?;
        assert_eq!((status.position, status.facing), ([10., 5.], Facing::Right));
        assert_eq!((status.world_position, status.world_facing), ([80., 10.], Facing::Left));
        assert_eq!(status.to_world([1., 1.]), [78., 12.]);
        assert_eq!((status.health, status.frozen_ticks), (Some(20.), 3));

        world.remove(boss)?;
        assert_eq!(world.status(arm), Err(Error::StaleActor(arm)));
        Ok(())
    }
}
