//! Numbers and ids of which most are ordinary, some are extreme, and a few are invalid.

use std::ops::{Deref, DerefMut};

use fastrand::Rng;
use hitstop::{Dimension, MAX_VALUE, Pose};

use crate::space::Space;

pub(crate) struct Dice(pub(crate) Rng);

/// Sets each option on a builder with a chance of one in so many.
macro_rules! vary {
    ($dice:ident, $start:expr, { $($odds:literal => $setter:ident($($argument:expr),*),)* }) => {{
        let mut built = $start;
        $(if $dice.one_in($odds) {
            built = built.$setter($($argument),*);
        })*
        built
    }};
}
pub(crate) use vary;

impl Dice {
    pub(crate) fn one_in(&mut self, odds: u32) -> bool {
        self.u32(..odds) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.usize(..from.len())]
    }

    pub(crate) fn number(&mut self) -> f32 {
        let sign = self.pick(&[-1., 1.]);
        sign * match self.u8(..200) {
            0 => self.pick(&[f32::NAN, f32::INFINITY, f32::MAX, MAX_VALUE.next_up()]),
            1..14 => {
                self.pick(&[MAX_VALUE, MAX_VALUE / 3., 1e5, 1. / MAX_VALUE, 1e-20, f32::MIN_POSITIVE, 1e-42])
            }
            14..80 => self.u8(..21) as f32,
            _ => self.f32() * 20.,
        }
    }

    pub(crate) fn amount(&mut self) -> f32 {
        self.number().abs()
    }

    /// A speed or a time scale.
    pub(crate) fn rate(&mut self) -> f32 {
        if self.one_in(8) { self.pick(&[0., 1e-30, 64., 65.]) } else { self.amount() / 8. }
    }

    pub(crate) fn count(&mut self) -> u32 {
        if self.one_in(8) { self.pick(&[63, 64, 1023, 1024, u32::MAX - 1, u32::MAX]) } else { self.u32(..5) }
    }

    pub(crate) fn rank(&mut self) -> i32 {
        self.pick(&[i32::MIN, -1, 0, 1, 2, i32::MAX])
    }

    pub(crate) fn mask(&mut self) -> u64 {
        self.pick(&[0, 1, 2, 3, 1 << 63, u64::MAX])
    }

    pub(crate) fn point<D: Dimension>(&mut self) -> D::Point {
        let mut point = D::Point::default();
        point.as_mut().fill_with(|| self.number());
        point
    }

    pub(crate) fn pose<D: Space>(&mut self) -> Pose<D> {
        Pose::new(self.point::<D>()).rotation(D::rotation(self))
    }

    /// Mostly one of the last few `known`, which may be stale. Else an id that was never handed out, or not yet.
    pub(crate) fn id<Id: Copy>(&mut self, known: &[Id], from_bits: fn(u64) -> Id) -> Id {
        if known.is_empty() || self.one_in(20) {
            from_bits(u64::from(self.count()) << 32 | u64::from(self.count()))
        } else {
            self.pick(&known[known.len().saturating_sub(8)..])
        }
    }
}

impl Deref for Dice {
    type Target = Rng;

    fn deref(&self) -> &Rng {
        &self.0
    }
}

impl DerefMut for Dice {
    fn deref_mut(&mut self) -> &mut Rng {
        &mut self.0
    }
}
