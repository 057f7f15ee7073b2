//! Random choices that are the same on 32 and 64 bits.

use hitstop::{Dimension, Pose};

use crate::Stage;

/// A seeded source of choices.
#[derive(Debug)]
pub struct Dice(fastrand::Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub(crate) fn below(&mut self, end: u32) -> u32 {
        self.0.u32(..end)
    }

    pub(crate) fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// In hundredths, which `f32` does not hold exactly, so that rounding is put to the test.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> f32 {
        self.0.i32(low * 100..=high * 100) as f32 / 100.
    }

    pub(crate) fn point<D: Dimension>(&mut self, within: i32) -> D::Point {
        let mut point = D::Point::default();
        point.as_mut().fill_with(|| self.between(-within, within));
        point
    }

    pub(crate) fn pose<D: Stage>(&mut self) -> Pose<D> {
        Pose::new(self.point::<D>(6)).rotation(D::rotation(self))
    }
}
