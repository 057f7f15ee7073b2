//! Hitstun and blockstun: how each begins and ends, and the combo that it counts.

use super::{Chain, State, Timer};
use crate::define::{Definitions, Refill, Stun};
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::saved::{stored, variants};

/// What ends a stun. None ends while its life is held or dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Timer,
    Landed,
    MoveEnds,
}

variants!(Until { Timer = 0, Landed = 1, MoveEnds = 2 });

/// A reaction's `corner_push`, for as long as its stun lasts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CornerPush {
    pub(crate) factor: f32,
    /// The life that struck, if that was the blow's root.
    pub(crate) attacker: Option<ActorId>,
}

stored!(CornerPush { factor, attacker });

/// A life's stun.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stunned {
    pub(crate) until: Until,
    pub(crate) timer: Timer,
    /// Otherwise it is blockstun.
    pub(crate) is_hitstun: bool,
    /// The hits that the life has taken since it was last out of hitstun.
    pub(crate) combo: u32,
    pub(crate) corner_push: Option<CornerPush>,
}

stored!(Stunned { until, timer, is_hitstun, combo, corner_push });

impl Stunned {
    /// A stun that begins in the step under way.
    pub(crate) fn new(length: Stun, is_hitstun: bool) -> Self {
        let (until, timer) = match length {
            Stun::Ticks(ticks) => (Until::Timer, Timer::after_this_tick(ticks)),
            Stun::Landed => (Until::Landed, Timer::default()),
            Stun::Move => (Until::MoveEnds, Timer::default()),
        };
        Self { until, timer, is_hitstun, combo: 0, corner_push: None }
    }
}

impl<D: Dimension> State<D> {
    /// Stuns a life, in place of any stun that it had. One hitstun after another goes on with the same combo.
    pub(crate) fn stun(&mut self, life: u32, stun: Stunned) {
        let combo = if stun.is_hitstun { self.combo(life) } else { 0 };
        self.stuns.insert(life, Stunned { combo, ..stun });
    }

    #[inline]
    pub(crate) fn combo(&self, life: u32) -> u32 {
        self.stuns.get(life).map_or(0, |stun| stun.combo)
    }

    #[inline]
    pub(crate) fn corner_push(&self, life: u32) -> Option<CornerPush> {
        self.stuns.get(life)?.corner_push
    }

    /// Between steps, ends any stun of a life. The reaction's move stops, unless it has just begun by `land`, and the
    /// meters that wait for a recovery refill.
    pub(crate) fn recover(&mut self, life: u32, definitions: &Definitions<D>) {
        if self.stuns.remove(life).is_none() {
            return;
        }
        if self.chain(life, definitions) == Chain::Reaction
            && let Some(playing) = self.playing.get_mut(life)
        {
            playing.end_chain();
        }
        for meter in definitions[self.actors.definition[life as usize]].meters() {
            self.meters.refill(life, meter, Refill::Recovered);
        }
    }
}
