//! What a move does on one frame.

use super::kinds::LocalVector;
use super::known::Known;
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::{ActorDefId, MoveId};

keys! {
    /// Something that a move does on one frame: an animation event. It fires once in each playing, or once a lap,
    /// however the frame is held or skipped, and gives an [`Event::Cue`](crate::Event::Cue).
    ///
    /// ```
    /// use hitstop::{ActorDef, Cue, CueSpawn, Event, Events, Hitbox, Move, World2, circle};
    ///
    /// let mut world = World2::new();
    /// let fireball = world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 3.))).lifetime(90))?;
    /// let throw = Cue::new().spawn(CueSpawn::new(fireball).at([20., 24.]).velocity([6., 0.]));
    /// let cast = world.define_move(Move::new(30).cue(1, throw))?;
    /// let wizard = world.define_actor(ActorDef::new())?;
    /// let wizard = world.spawn(wizard, [0., 0.])?;
    ///
    /// world.play(wizard, cast)?;
    /// let mut events = Events::new();
    /// let [Event::Cue(_), Event::Spawned(shot)] = world.step(&mut events) else { panic!() };
    /// assert_eq!(world.position(shot.actor), Some([26., 24.]));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Cue<D> {
        for Cue<D> in (self) {
            frame: u32;
            /// The game's own number for this cue, which its event carries.
            data, get_data: u64 as custom;
            /// The game's own number for its properties, which events carry. A catalog gives one to each table of `props`.
            props, get_props: u32 as custom;
            /// Sets the actor's velocity to this, in the actor's space.
            velocity, get_velocity: LocalVector<D> as vector;
            /// Spawns an actor.
            spawn, get_spawn: Option<CueSpawn<D>> as custom;
            /// Ends the actor's hold, and gives the victim this velocity, in the actor's space: a throw.
            release, get_release: LocalVector<D> as vector;
        }
    }
    /// A cue that only gives its event.
    pub fn new();
}

keys! {
    /// An actor that a cue spawns. The cue's actor is its owner, and gives it its facing and rotation. It moves and
    /// strikes in the step in which it is spawned.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct CueSpawn<D> {
        for CueSpawn<D> in (self) {
            actor: ActorDefId = actor;
            /// Where it starts, in the space of the owner or of `bone`.
            at, get_at: LocalVector<D> as impulse;
            /// The owner's bone that `at` is on, as it stands on the cue's frame.
            bone, get_bone: Option<u32> as bone;
            /// Its velocity, in the owner's space.
            velocity, get_velocity: LocalVector<D> as impulse;
            /// A move that it starts with.
            play, get_play: Option<MoveId>;
        }
    }
    /// An actor of this kind, at rest at its owner's position.
    pub fn new(actor: ActorDefId);
}

impl<D: Dimension> Default for Cue<D> {
    fn default() -> Self {
        Self::new()
    }
}

impl<D: Dimension> Cue<D> {
    /// Its frame, once it is in a move.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    pub(super) fn validate(&self, known: Known) -> Result<(), Error> {
        self.check_keys()?;
        let Some(spawn) = &self.spawn else { return Ok(()) };
        spawn.check_keys()?;
        known.check_actor(spawn.actor)?;
        spawn.play.map_or(Ok(()), |id| known.check_move(id))
    }
}

impl<D: Dimension> CueSpawn<D> {
    /// The kind of actor.
    pub fn actor(&self) -> ActorDefId {
        self.actor
    }
}
