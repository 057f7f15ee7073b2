//! What a hitbox that grabs does once it has hit.

use super::Stun;
use super::kinds::LocalVector;
use super::known::Known;
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::MoveId;

keys! {
    /// Makes a hitbox a grab: when it hits, its actor holds the victim, and carries it until a cue
    /// [releases](crate::Cue::release) it or the holder's move ends. A blow beats a grab, and mutual grabs both fail.
    ///
    /// ```
    /// use hitstop::{ActorDef, Cue, Events, Grab, Hitbox, Hurtbox, Move, World2, rect};
    ///
    /// let (mut world, mut events) = (World2::new(), Events::new());
    /// let toss = world.define_move(Move::new(20).cue(2, Cue::new().release([-6., 0.])))?;
    /// let hand = Hitbox::new(rect(8., 8., 20., 24.)).grab(Grab::new(toss).at([0., 40.]));
    /// let reach = world.define_move(Move::new(10).hit(1..=2, hand))?;
    /// let kind = world.define_actor(ActorDef::new().hurt(Hurtbox::new(rect(-8., 0., 8., 32.))))?;
    /// let (wrestler, victim) = (world.spawn(kind, [0., 0.])?, world.spawn(kind, [24., 0.])?);
    ///
    /// world.play(wrestler, reach)?;
    /// world.step(&mut events);
    /// assert_eq!(world.holder(victim), Some(wrestler));
    /// world.step(&mut events);
    /// assert_eq!(world.position(victim), Some([0., 40.]));
    /// world.step(&mut events);
    /// assert_eq!((world.holder(victim), world.position(victim)), (None, Some([-6., 40.])));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Grab<D> {
        for Grab<D> in (self) {
            play: MoveId = play;
            /// The move that the victim plays, until its stun ends.
            victim, get_victim: Option<MoveId>;
            /// Where the victim is carried, in the space of the holder or of `bone`.
            at, get_at: LocalVector<D> as impulse;
            /// The holder's bone that `at` is on.
            bone, get_bone: Option<u32> as bone;
            /// How long the victim stays stunned once the hold has ended. Unless set, it is 0 ticks.
            stun, get_stun: Option<Stun>;
            /// It can also grab a life that is stunned, and so be part of a combo.
            stunned, get_stunned: bool;
        }
    }
    /// A grab whose holder starts the move `play`, and carries the victim at its own position.
    pub fn new(play: MoveId);
    stored Self::check_keys;
}

impl<D: Dimension> Grab<D> {
    /// The move that the holder starts. The hold lasts through that move's `next` and `land`.
    pub fn get_play(&self) -> MoveId {
        self.play
    }

    pub(super) fn check_moves(&self, known: Known) -> Result<(), Error> {
        self.victim.into_iter().chain([self.play]).try_for_each(|id| known.check_move(id))
    }
}
