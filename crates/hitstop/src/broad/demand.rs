//! An estimate of the searches to come, from which a grid chooses its cell size, or decides not to sort at all.

/// The number of probes to come, and their typical width.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Demand {
    pub(super) probes: usize,
    /// The sum of the probes' widths as bit patterns. A float's bits are roughly its logarithm, so their mean gives
    /// about the geometric mean.
    width_bits: u64,
}

impl Demand {
    #[inline]
    pub(crate) fn add(&mut self, probes: usize, width: f32) {
        self.probes += probes;
        self.width_bits += probes as u64 * u64::from(width.to_bits());
    }

    pub(crate) fn usual_width(&self) -> f32 {
        f32::from_bits((self.width_bits / self.probes.max(1) as u64) as u32)
    }
}
