//! How a life responds to a blow.

use super::known::Known;
use super::{ReactsTo, Stun};
use crate::error::Error;
use crate::ids::MoveId;

keys! {
    /// One way in which a life responds to a hit or a block: a flinch, a launch, a guard break or super armour.
    ///
    /// Each blow finds the first of its life's reactions whose conditions all hold. With no key set, a reaction
    /// matches any hit, stuns for the hit's `hitstun`, and takes its knockback.
    ///
    /// ```
    /// use hitstop::{ActorDef, Events, Hitbox, Hurtbox, Move, Reaction, Refusal, World2, circle};
    ///
    /// let mut world = World2::new();
    /// let (flinch, swipe) = (world.define_move(Move::new(12))?, world.define_move(Move::new(30))?);
    /// let goblin = ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 8.))).reaction(Reaction::new().play(flinch));
    /// let goblin = world.define_actor(goblin)?;
    /// let club = Hitbox::new(circle(0., 0., 20.)).hitstun(12).knockback([3., 0.]);
    /// let club = world.define_actor(ActorDef::new().hit(club))?;
    /// let (goblin, _) = (world.spawn(goblin, [10., 0.])?, world.spawn(club, [0., 0.])?);
    ///
    /// world.step(&mut Events::new());
    /// assert_eq!(world.playing(goblin).map(|playing| playing.id), Some(flinch));
    /// assert_eq!(world.velocity(goblin), Some([3., 0.]));
    /// assert_eq!(world.can_play(goblin, swipe)?, Err(Refusal::Stunned));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Reaction {
        for Reaction in (self) {
            /// Condition: the kind of blow.
            on, get_on: ReactsTo = ReactsTo::Hit;
            /// Condition: the hitbox has one of these tags.
            tags, get_tags: Option<u64> as tags;
            /// Condition: the life had this window open.
            ///
            /// A window is known by its [`data`](crate::Window::data).
            window, get_window: Option<u64> as window;
            /// Condition: the life was, or was not, in the air.
            air, get_air: Option<bool>;
            /// Condition: this meter emptied on this tick. The stun is then hitstun even on a block: a guard break.
            emptied, get_emptied: Option<u32> as meter;
            /// Condition: the life is now, or is not, dead.
            dead, get_dead: Option<bool>;
            /// The life does not react to this blow: poise or super armour.
            ignore, get_ignore: bool;
            /// Stops the life's moves, and starts this one. It stops when the stun ends.
            play, get_play: Option<MoveId>;
            /// How long the life is stunned. Unless set, it is the blow's `hitstun` or `blockstun`.
            stun, get_stun: Option<Stun>;
            /// The life's velocity becomes the blow's knockback times this.
            knockback, get_knockback: f32 as number = 1.0;
            /// It turns to face the blow's source.
            face, get_face: bool;
            /// During the stun, walls do not cancel its sideways velocity, and the attacker is pushed back by this many
            /// times the travel that they prevent. A projectile's owner is not.
            corner_push, get_corner_push: Option<f32> as amount;
        }
    }
    /// A reaction to any hit.
    pub fn new();
}

impl Default for Reaction {
    fn default() -> Self {
        Self::new()
    }
}

impl Reaction {
    pub(super) fn validate(&self, known: Known) -> Result<(), Error> {
        self.check_keys()?;
        self.play.map_or(Ok(()), |id| known.check_move(id))
    }
}
