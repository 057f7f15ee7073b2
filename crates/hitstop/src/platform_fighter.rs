//! Knockback that grows with the victim's damage, as in platform fighters. It needs the
//! `platform-fighter` feature.
//!
//! The game keeps each fighter's percent, and amends each outcome before it takes effect. A hitbox gives
//! the damage and the direction, and a [`Launch`] says how hard.
//!
//! ```
//! use hitstop::platform_fighter::{Launch, Victim};
//! use hitstop::{ActorDef, Events, Hitbox, Hurtbox, Rotation2, World2, circle};
//!
//! let mut world = World2::new();
//! let fighter = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 8.))))?;
//! let (a, b) = (world.spawn(fighter, [0., 0.])?, world.spawn(fighter, [12., 0.])?);
//!
//! // A hitbox's `data` is its place in the game's table of launches.
//! let launches = [Launch::new(30., 112.)];
//! let upward = Rotation2::from_degrees(90.).direction();
//! world.start_attack(a, 1, Hitbox::new(circle(8., 0., 6.)).damage(18.).knockback(upward).data(0))?;
//!
//! let mut percent = 80.;
//! world.resolve();
//! for outcome in world.outcomes_mut() {
//!     launches[outcome.hit().hitbox_data as usize].amend(outcome, Victim::new(75., percent))?;
//! }
//! let mut events = Events::new();
//! world.apply(&mut events);
//!
//! let hit = events.hits().next().unwrap();
//! percent += hit.damage;
//! assert_eq!((percent, hit.knockback.map(f32::round), hit.hitstun), (98., [0., 226.], 90));
//! assert_eq!(world.frozen_ticks(b), Some(9));
//! # Ok::<(), hitstop::Error>(())
//! ```
//!
//! With damage `d`, percent after the hit `p` and weight `w`, and every count of ticks rounded down:
//!
//! | | Formula |
//! |---|---|
//! | knockback | `((p/10 + p*d/20) * 200/(w + 100) * 1.4 + 18) * growth/100 + base`; times 0.667 if crouching; at most 2500 |
//! | hitstun | `0.4 * knockback` |
//! | hitstop | `d/3 + 3`; for the victim, then times 1.5 if electric, and then 2/3 if crouching |
//! | blockstun | `(0.45 * d + 2) * 200/201` |
//!
//! Knockback is in units of its own, which the game scales to a speed.

use crate::apply::{Outcome, Verdict};
use crate::error::Error;
use crate::fault::check_amount;
use crate::geometry::{Dimension, Vector};

const MOST_KNOCKBACK: f32 = 2500.0;

/// How hard one hitbox launches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    base: f32,
    growth: f32,
    fixed_knockback: Option<f32>,
    electric: bool,
}

/// A fighter at the moment before it is hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Victim {
    weight: f32,
    percent: f32,
    crouching: bool,
}

/// What the formulas give for one hit. Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reaction {
    /// The strength of the launch, from 0 to 2500.
    pub knockback: f32,
    /// For how long the victim cannot act.
    pub hitstun: u32,
    /// For how long the attacker and the victim freeze.
    pub hitstop: [u32; 2],
    /// For how long the victim cannot act, had it blocked.
    pub blockstun: u32,
}

impl Victim {
    /// One that is standing. A middling `weight` is 100, and `percent` is the damage taken so far.
    pub const fn new(weight: f32, percent: f32) -> Self {
        Self { weight, percent, crouching: false }
    }

    accessors!(in (self) {
        /// It takes less knockback and hitstop.
        crouching, get_crouching: bool;
    });
}

impl Launch {
    /// `base` is added to any launch, and `growth` is the percentage of the rest that counts.
    pub const fn new(base: f32, growth: f32) -> Self {
        Self { base, growth, fixed_knockback: None, electric: false }
    }

    accessors!(in (self) {
        /// It launches the same at any percent: the formula takes this for `d`, and 10 for `p`.
        fixed_knockback, get_fixed_knockback: Option<f32>;
        /// It freezes the victim for longer.
        electric, get_electric: bool;
    });

    /// Works out the formulas. It is an error if a number is negative, NaN or over 2^24.
    pub fn reaction(&self, damage: f32, victim: Victim) -> Result<Reaction, Error> {
        check_amount("damage", damage)?;
        check_amount("base", self.base)?;
        check_amount("growth", self.growth)?;
        check_amount("fixed_knockback", self.fixed_knockback.unwrap_or_default())?;
        check_amount("weight", victim.weight)?;
        check_amount("percent", victim.percent)?;

        let (percent, power) =
            self.fixed_knockback.map_or((victim.percent + damage, damage), |fixed| (10.0, fixed));
        let wound = (percent / 10.0 + percent * power / 20.0) * 200.0 / (victim.weight + 100.0);
        let standing = (wound * 1.4 + 18.0) * self.growth / 100.0 + self.base;
        let knockback = (standing * if victim.crouching { 0.667 } else { 1.0 }).min(MOST_KNOCKBACK);

        let hitstop = (damage / 3.0) as u32 + 3;
        let shocked = if self.electric { hitstop * 3 / 2 } else { hitstop };
        Ok(Reaction {
            knockback,
            hitstun: (knockback * 0.4) as u32,
            hitstop: [hitstop, if victim.crouching { shocked * 2 / 3 } else { shocked }],
            blockstun: ((damage * 0.45 + 2.0) * 200.0 / 201.0) as u32,
        })
    }

    /// Gives a hit the knockback, hitstun and hitstop of the [`reaction`](Self::reaction) to its damage.
    ///
    /// Its knockback keeps its direction, and stays zero if it has none. Any other outcome is left as it is:
    /// a block's damage is only its chip, so ask `reaction` for its blockstun with the full damage.
    pub fn amend<D: Dimension>(&self, outcome: &mut Outcome<D>, victim: Victim) -> Result<(), Error> {
        if outcome.verdict() != Verdict::Hit {
            return Ok(());
        }
        let reaction = self.reaction(outcome.hit().damage, victim)?;
        let direction = D::Vec::from_slice(outcome.hit().knockback.as_ref()).normalized().unwrap_or_default();
        outcome.set_knockback((direction * reaction.knockback).to_array::<D::Point>())?;
        outcome.set_hitstun(reaction.hitstun);
        outcome.set_hitstop(reaction.hitstop);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ActorDef, Events, Hit3, Hitbox, Hitbox3, Hurtbox, World3, sphere};

    const GUARDED: u64 = 1;

    fn amended(change: impl FnOnce(Hitbox3) -> Hitbox3) -> Result<Hit3, Error> {
        let mut world = World3::new();
        let body =
            world.define_actor(ActorDef::new().hurt(Hurtbox::new(sphere([0.; 3], 1.)).guards(GUARDED)))?;
        let attacker = world.spawn(body, [0.; 3])?;
        world.spawn(body, [0.; 3])?;
        world.start_attack(attacker, 1, change(Hitbox::new(sphere([0.; 3], 1.)).damage(9.)))?;
        world.resolve();
        let outcome = &mut world.outcomes_mut()[0];
        Launch::new(50., 0.).electric(true).amend(outcome, Victim::new(100., 0.))?;
        let hit = *outcome.hit();
        world.apply(&mut Events::new());
        Ok(hit)
    }

    #[test]
    fn a_hit_keeps_its_direction_and_a_block_is_left_alone() -> Result<(), Error> {
        let hit = amended(|hitbox| hitbox.knockback([0., 0., -3.]))?;
        assert_eq!((hit.knockback, hit.hitstun, hit.hitstop), ([0., 0., -50.], 20, [6, 9]));
        assert_eq!(amended(|hitbox| hitbox)?.knockback, [0.; 3]);
        let block = amended(|hitbox| hitbox.knockback([0., 0., -3.]).tags(GUARDED))?;
        assert_eq!((block.knockback, block.hitstun, block.hitstop), ([0., 0., -3.], 0, [0, 0]));
        Ok(())
    }

    #[test]
    fn huge_numbers_are_capped_and_bad_ones_refused() {
        let most = crate::MAX_VALUE;
        let reaction =
            Launch::new(most, most).electric(true).reaction(most, Victim::new(0., most).crouching(true));
        assert_eq!(reaction.map(|reaction| (reaction.knockback, reaction.hitstun)), Ok((2500., 1000)));
        for bad in [-1., f32::NAN, f32::INFINITY] {
            assert!(Launch::new(0., 100.).reaction(1., Victim::new(bad, 0.)).is_err());
            assert!(Launch::new(0., bad).reaction(1., Victim::new(100., 0.)).is_err());
        }
    }
}
