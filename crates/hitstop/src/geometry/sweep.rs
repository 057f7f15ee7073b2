//! The first moment in a tick at which two moving shapes touch: a straight cast, unless one turns or grows.

use super::cast::cast;
use super::dimension::Dimension;
use super::motion::Moving;
use super::pair::{Open, touches};
use super::swing::swing;
use super::vector::Vector;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    /// From 0 to 1.
    pub(crate) time: f32,
    /// About how far the contact travels in a tick, relative to the other shape.
    pub(crate) speed: f32,
}

/// `Some` whenever the shapes touch at time 0 or 1. Adds the iterations that it took to `rounds`.
#[inline]
pub(crate) fn first_touch<D: Dimension>(
    a: &Moving<D>,
    b: &Moving<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<Touch> {
    if !(a.is_straight() && b.is_straight()) {
        return swing(a, b, open, rounds);
    }
    let ([a_start, a_end], [b_start, b_end]) = (a.ends(), b.ends());
    let to = a_end.transform.position - (b_end.transform.position - b_start.transform.position);
    let time = if touches(&a_start, &b_start, open) {
        0.0
    } else {
        cast(&a_start, to, &b_start, open, rounds).or_else(|| touches(&a_end, &b_end, open).then_some(1.0))?
    };
    Some(Touch { time, speed: (to - a_start.transform.position).length() })
}
