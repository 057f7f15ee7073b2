//! What is fixed for the life of a world.

use crate::fault::{Fault, check_amount, require};
use crate::limits::MAX_HISTORY;
use crate::saved::{stored, variants};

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

/// What is fixed for the life of a world.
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
    pub(crate) y: YAxis,
    pub(crate) tolerance: f32,
    pub(crate) clash_margin: u32,
    pub(crate) history: u32,
    pub(crate) contact_limit: u32,
}

stored!(Settings { y, tolerance, clash_margin, history, contact_limit } check Self::validate);

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

impl Settings {
    /// The defaults.
    pub const fn new() -> Self {
        Self { y: YAxis::Up, tolerance: 0.001, clash_margin: 0, history: 0, contact_limit: 1_000_000 }
    }

    values! {
        /// Where +y points. The default is up.
        y, get_y: YAxis => y;
        /// The length within which contacts are tied, so that rounding never picks a winner.
        /// The default is 0.001.
        tolerance, get_tolerance: f32 => tolerance;
        /// A group survives a clash only if its rank is higher by more than this. The default is 0.
        clash_margin, get_clash_margin: u32 => clash_margin;
        /// The ticks that are kept for rewinds from code and in queries. The default is 0. The world keeps more if
        /// a hitbox in its definitions needs more.
        history, get_history: u32 => history;
        /// The most new contacts that a step takes. Past it, those in the thickest crowds wait, and the step gives
        /// [`Event::Overflow`](crate::Event::Overflow). The default is 1,000,000.
        contact_limit, get_contact_limit: u32 => contact_limit;
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        check_amount("tolerance", self.tolerance)?;
        require(self.history <= MAX_HISTORY, "history", "at most 4096 ticks")?;
        require(self.contact_limit > 0, "contact_limit", "at least 1")
    }
}
