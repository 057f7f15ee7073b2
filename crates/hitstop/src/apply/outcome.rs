//! A result that the game may amend before it takes effect.

use crate::define::Hitbox;
use crate::detect::{ContactGeometry, Detected};
use crate::error::Error;
use crate::events::{Absorption, Event, Hit};
use crate::fault::check_amount;
use crate::geometry::{Dimension, Vector, vector};
use crate::ids::ActorId;
use crate::scene::Scene;
use crate::state::{Credit, State};

/// What becomes of a contact that has landed. Whichever it is, the contact stays logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It does its damage, freezes both sides, and may start mercy.
    Hit,
    /// It does its damage and freezes both sides.
    Block,
    /// It is reported, and does nothing.
    Absorbed(Absorption),
    /// It is not even reported.
    Dropped,
}

/// A hit, block or absorbed hit that has not yet taken effect: see
/// [`World::outcomes_mut`](crate::World::outcomes_mut).
#[derive(Clone, Debug)]
pub struct Outcome<D: Dimension> {
    pub(super) verdict: Verdict,
    pub(super) hit: Hit<D>,
    pub(crate) attacker_life: ActorId,
    /// The team that the hitbox fought for.
    pub(super) team: Option<u32>,
    /// The ticks of mercy that it starts, if it is a hit that does damage.
    pub(super) mercy: u32,
    /// What it does as a hit and as a block. Both are the game's amount once it has set one.
    pub(super) hit_damage: f32,
    pub(super) block_damage: f32,
    /// The same for its knockback.
    pub(super) hit_knockback: D::Point,
    pub(super) block_knockback: D::Point,
    /// The same for the `hitstun` that it reports.
    pub(super) hit_hitstun: u32,
    pub(super) block_hitstun: u32,
    /// The velocity that it gives the attacker's life, in world space.
    pub(crate) recoil: Option<D::Vec>,
    pub(crate) rebounds: bool,
    pub(crate) is_grab: bool,
    /// The index of its contact's geometry. It is kept here because the game may reorder outcomes.
    pub(super) geometry: u32,
    pub(super) amended: Amended,
}

bitflags::bitflags! {
    /// What the game has set, for a recording to keep.
    #[derive(Clone, Copy, Debug)]
    pub(super) struct Amended: u8 {
        const VERDICT = 1;
        const DAMAGE = 1 << 1;
        const KNOCKBACK = 1 << 2;
        const HITSTOP = 1 << 3;
        const HITSTUN = 1 << 4;
        const BLOCKSTUN = 1 << 5;
    }
}

impl<D: Dimension> Outcome<D> {
    /// What it is.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Its report, as amended so far.
    pub fn hit(&self) -> &Hit<D> {
        &self.hit
    }

    /// Makes it something else. A hit that becomes a block does the hitbox's `chip`, and a block that
    /// becomes a hit does what it would have done unguarded, unless the damage has been set. Its
    /// knockback changes likewise.
    pub fn set_verdict(&mut self, verdict: Verdict) {
        self.verdict = verdict;
        self.amended |= Amended::VERDICT;
        let Hit { damage, knockback, hitstun, .. } = &mut self.hit;
        match verdict {
            Verdict::Hit => {
                (*damage, *knockback, *hitstun) = (self.hit_damage, self.hit_knockback, self.hit_hitstun)
            }
            Verdict::Block => {
                (*damage, *knockback, *hitstun) =
                    (self.block_damage, self.block_knockback, self.block_hitstun);
            }
            Verdict::Absorbed(_) | Verdict::Dropped => {}
        }
    }

    /// Sets the damage that it does, whatever its verdict is or becomes. It cannot be negative.
    pub fn set_damage(&mut self, damage: f32) -> Result<(), Error> {
        check_amount("damage", damage)?;
        (self.hit.damage, self.hit_damage, self.block_damage) = (damage, damage, damage);
        self.amended |= Amended::DAMAGE;
        Ok(())
    }

    /// Sets its knockback, in world space, whatever its verdict is or becomes.
    pub fn set_knockback(&mut self, knockback: impl Into<D::Point>) -> Result<(), Error> {
        let knockback = vector::<D::Vec>("knockback", knockback.into())?.to_array();
        (self.hit.knockback, self.hit_knockback, self.block_knockback) = (knockback, knockback, knockback);
        self.amended |= Amended::KNOCKBACK;
        Ok(())
    }

    /// Sets the ticks for which it freezes the attacker and the victim.
    pub fn set_hitstop(&mut self, ticks: [u32; 2]) {
        self.hit.hitstop = ticks;
        self.amended |= Amended::HITSTOP;
    }

    /// Sets its hitstun.
    pub fn set_hitstun(&mut self, ticks: u32) {
        (self.hit.hitstun, self.hit_hitstun, self.block_hitstun) = (ticks, ticks, ticks);
        self.amended |= Amended::HITSTUN;
    }

    /// Sets its blockstun.
    pub fn set_blockstun(&mut self, ticks: u32) {
        self.hit.blockstun = ticks;
        self.amended |= Amended::BLOCKSTUN;
    }

    /// The slot of the life that it struck, if it is a hit or a block.
    ///
    /// The game had mutable access to the outcomes, and could have swapped in another step's or another world's. So this
    /// and the next two check what they look up.
    #[inline]
    pub(crate) fn struck_life(&self, state: &State<D>) -> Option<u32> {
        state
            .actors
            .slot(self.hit.life)
            .ok()
            .filter(|_| matches!(self.verdict, Verdict::Hit | Verdict::Block))
    }

    #[inline]
    pub(crate) fn geometry<'d>(&self, detected: &'d Detected<D>) -> Option<&'d ContactGeometry<D>> {
        detected
            .geometries
            .get(self.geometry as usize)
            .filter(|geometry| geometry.hitbox.attack == self.hit.attack)
    }

    pub(crate) fn hitbox<'a>(&self, scene: &Scene<'a, D>, detected: &Detected<D>) -> Option<&'a Hitbox<D>> {
        let name = self.geometry(detected)?.hitbox;
        Some(scene.hitbox_definition(&scene.posed_actor(name.attack.slot), name))
    }

    /// Its `hitstun` or its `blockstun`, by its verdict.
    #[inline]
    pub(crate) fn stun(&self) -> u32 {
        if self.verdict == Verdict::Hit { self.hit.hitstun } else { self.hit.blockstun }
    }

    #[inline]
    pub(crate) fn credit(&self) -> Credit {
        Credit { root: self.hit.owner, root_data: self.hit.owner_data, team: self.team }
    }

    #[inline]
    pub(super) fn event(&self) -> Option<Event<D>> {
        match self.verdict {
            Verdict::Hit => Some(Event::Hit(self.hit)),
            Verdict::Block => Some(Event::Block(self.hit)),
            Verdict::Absorbed(reason) => Some(Event::Absorbed(self.hit, reason)),
            Verdict::Dropped => None,
        }
    }
}
