//! A mover's contact with one side of a barrier, and the constraint that it puts on the velocity.

use super::barrier::{SKIN, Side, Source};
use super::math::only_axis;
use crate::geometry::Vector;

/// A side of a barrier that the mover is touching.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact<V> {
    pub(super) source: Source,
    pub(super) side: Side<V>,
    /// Its barrier's index among those gathered. It is `None` for the virtual floor between steep faces.
    pub(super) barrier: Option<u32>,
    pub(super) gap: f32,
    /// It is a face and not a corner. A corner between two sides of one [`Quarter`](super::barrier::Quarter), such
    /// as a crest, counts as a face. In 3D so does one between the facets of a curve.
    pub(super) is_face: bool,
    /// The side's velocity.
    pub(super) pace: V,
    /// The least speed along the normal that the mover can have.
    pub(super) speed: f32,
    /// The rounding error to allow in `speed`.
    pub(super) slack: f32,
    /// It is a crate whose route has yet to make room or to stop, so the mover may overlap it for now.
    pub(super) is_soft: bool,
}

impl<V: Vector> Contact<V> {
    /// Whether the velocity `pace` stays outside it, given the least `speed` along its normal.
    pub(super) fn allows(&self, pace: V, speed: f32) -> bool {
        let normal = self.side.normal;
        let (along, slack) = match only_axis(normal) {
            None => (pace.dot(normal), self.slack + pace.size() * (2.0 * SKIN)),
            // An axis-aligned side needs no multiplication, which matters where floats are emulated.
            Some(axis) => {
                (if normal[axis].is_sign_negative() { -pace[axis] } else { pace[axis] }, self.slack)
            }
        };
        along >= speed || along >= speed - slack
    }

    pub(super) fn stops(&self) -> bool {
        self.source.stops_at(&self.side)
    }

    /// Whether a mover can stand still on it.
    pub(super) fn bears(&self) -> bool {
        self.is_face && self.side.is_floor()
    }
}
