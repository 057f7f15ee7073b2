//! When one entry of the hit log expires: `rehit`, `reentry` and contact damage.

use core::num::NonZeroU32;

use crate::define::Rate;
use crate::saved::{stored, variants};

/// Contact damage can land again once the two have been apart for this many ticks.
const TICKS_APART: u8 = 30;

/// The conditions that remove a log entry before its attack ends, so that the attack can hit again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expiry {
    /// It expires after this many ticks.
    pub(crate) rehit: Option<u32>,
    /// It expires once the boxes stop touching.
    pub(crate) reentry: bool,
    /// Contact damage: it expires when the victim's mercy ends, or after [`TICKS_APART`].
    pub(crate) hurts_again: bool,
    /// The hit can start mercy.
    pub(crate) gives_mercy: bool,
    /// The two are known to end this tick touching, as after a rebound.
    pub(crate) ends_touching: bool,
}

/// A log entry that can expire before its attack ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct ExpiringEntry {
    pub(super) ticks: Option<NonZeroU32>,
    pub(super) reentry: bool,
    /// The boxes have touched in this tick, in the sense of its [`Watch`].
    pub(super) touched: bool,
    /// For contact damage, the ticks since they last touched.
    apart: Option<u8>,
    mercy: Mercy,
    /// How much of a tick has passed since `ticks` or `apart` last changed, as the fraction of a [`Rate`].
    spent: u32,
}

stored!(ExpiringEntry { ticks, reentry, touched } since 2 { apart = None, mercy = Mercy::None, spent = 0 });

/// How an entry depends on its victim's mercy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mercy {
    None,
    /// The entry is new. If this tick starts mercy, the entry lasts until that ends.
    Awaited,
    /// The victim is in mercy, and the entry expires when that ends.
    Running,
}

variants!(Mercy { None = 0, Awaited = 1, Running = 2 });

/// Which touches keep a log entry from expiring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Watch {
    Nothing,
    AnyTouch,
    /// Touching as the tick ends.
    TouchAtEnd,
}

impl ExpiringEntry {
    /// It is `None` if the entry lasts as long as its attack.
    #[inline]
    pub(super) fn new(expiry: Expiry) -> Option<Self> {
        let Expiry { rehit, reentry, hurts_again, gives_mercy, ends_touching } = expiry;
        (rehit.is_some() || reentry || hurts_again).then(|| Self {
            ticks: rehit.and_then(NonZeroU32::new),
            reentry,
            touched: hurts_again || reentry && ends_touching,
            apart: hurts_again.then_some(0),
            mercy: if hurts_again && gives_mercy { Mercy::Awaited } else { Mercy::None },
            spent: 0,
        })
    }

    #[inline]
    pub(super) fn watch(&self) -> Watch {
        match self {
            Self { reentry: true, .. } => Watch::TouchAtEnd,
            Self { apart: Some(_), .. } => Watch::AnyTouch,
            _ => Watch::Nothing,
        }
    }

    /// Counts down the `ticks` by what `carry` takes out of the fraction.
    #[inline]
    pub(super) fn count_down(&mut self, carry: impl FnOnce(&mut u32) -> u32) {
        self.ticks =
            self.ticks.and_then(|ticks| NonZeroU32::new(ticks.get().saturating_sub(carry(&mut self.spent))));
    }

    /// Advances an entry for contact damage by one step, in which time apart passes at `rate`. Returns whether the
    /// entry stays.
    #[inline]
    pub(super) fn outlasts_step(
        &mut self,
        in_mercy: impl FnOnce() -> bool,
        rate: impl FnOnce() -> Rate,
    ) -> bool {
        let Some(apart) = &mut self.apart else { return true };
        if core::mem::take(&mut self.touched) {
            (*apart, self.spent) = (0, 0);
        } else {
            *apart = apart.saturating_add(rate().carry(&mut self.spent) as u8);
        }
        let was_running = self.mercy == Mercy::Running;
        self.mercy = if self.mercy != Mercy::None && in_mercy() { Mercy::Running } else { Mercy::None };
        *apart < TICKS_APART && (self.mercy == Mercy::Running || !was_running)
    }
}
