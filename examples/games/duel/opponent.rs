//! A rival for playing alone. It makes up its mind only a few times a second, so it can be caught out.

use anyhow::Result;
use fastrand::Rng;

use crate::game::Duel;
use crate::input::{Attack, Input};

pub struct Opponent {
    side: usize,
    random: Rng,
    plan: Input,
    /// Ticks until it thinks again.
    patience: u32,
}

impl Opponent {
    pub fn new(side: usize, seed: u64) -> Self {
        Self { side, random: Rng::with_seed(seed), plan: Input::REST, patience: 40 }
    }

    pub fn input(&mut self, duel: &Duel) -> Result<Input> {
        if self.patience > 0 {
            self.patience -= 1;
            return Ok(self.plan.held());
        }
        self.patience = self.random.u32(8..20);
        self.plan = self.think(duel)?;
        Ok(self.plan)
    }

    fn think(&mut self, duel: &Duel) -> Result<Input> {
        let (me, rival) = (duel.status(self.side)?, duel.status(1 - self.side)?);
        let offset = rival.position[0] - me.position[0];
        let under_fire = duel
            .fireballs()
            .filter_map(|shot| duel.world.status(shot).ok())
            .any(|shot| (0.0..90.).contains(&((me.position[0] - shot.position[0]) * shot.facing.sign())));
        let walk = |toward: f32| Input::walk(toward * offset.signum());
        let (attack, guard) = (Input::press, Input::GUARD);
        let has_super = duel.can_play(self.side, "super")?;

        Ok(match (duel.doing(1 - self.side), offset.abs(), self.random.u32(0..10)) {
            (_, _, 0..7) if under_fire => guard,
            (Some(("down", _)), ..) => walk(-1.),
            (_, ..80., 0..5) if has_super => attack(Attack::Super),
            (Some(("tumble" | "dizzy", _)), ..80., _) => attack(Attack::Slash),
            (Some(("slash" | "launcher" | "super", _)), ..90., _) if self.plan.guard => guard,
            (Some(("slash", ..=8)), ..90., 0..6) => guard,
            (Some(("parry" | "guard", _)), ..44., 0..=7) | (_, ..44., 0..3) => attack(Attack::Grab),
            (Some(("parry" | "guard", _)), _, 0..7) => walk(1.),
            (_, ..56., 3..5) => attack(Attack::Launcher),
            (_, ..80., 0..6) => attack(Attack::Slash),
            (_, ..80., 6) => guard,
            (_, ..80., _) | (_, _, 9) => walk(-1.),
            (_, 130.0.., 0..2) => attack(Attack::Cast),
            (_, ..130., 0) => Input { jump: true, ..walk(1.) },
            _ => walk(1.),
        })
    }
}
