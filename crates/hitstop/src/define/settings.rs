//! What holds for a whole world.

use crate::fault::{Fault, require};
use crate::limits::MAX_HISTORY;
use crate::saved::variants;

/// Where +y points. It decides which way is down for gravity, tiles and open edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum YAxis {
    /// Up, as in Bevy and Unity.
    #[default]
    Up,
    /// Down, as on a screen.
    Down,
}

variants!(YAxis { Up = 0, Down = 1 });

keys! {
    /// What holds for a whole world.
    ///
    /// ```
    /// use hitstop::{Settings, World2, YAxis};
    ///
    /// let world = World2::with_settings(Settings::new().y(YAxis::Down).history(12))?;
    /// assert_eq!(world.settings().get_history(), 12);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Settings {
        for Settings in (self) {
            /// Where +y points.
            y, get_y: YAxis as custom = YAxis::Up;
            /// The length within which contacts are tied, so that rounding never picks a winner.
            tolerance, get_tolerance: f32 as amount = 0.001;
            /// A group wins a clash only if its `clash_rank` is higher by more than this.
            clash_margin, get_clash_margin: u32 = 0;
            /// The ticks that are kept for rewinds from code and in queries. The world keeps more if a hitbox in its
            /// definitions needs more.
            history, get_history: u32 = 0;
            /// The most new contacts that a step takes. Past it, those in the thickest crowds wait, and the step gives
            /// an overflow event.
            contact_limit, get_contact_limit: u32 as count = 1_000_000;
        }
    }
    /// The defaults.
    pub const fn new();
    stored Self::validate;
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

impl Settings {
    pub(crate) fn validate(&self) -> Result<(), Fault> {
        require(self.history <= MAX_HISTORY, "history", "at most 4096 ticks")?;
        self.check_keys()
    }
}
