//! Time of impact: the first time in a tick at which two moving shapes touch.
//!
//! Shapes that only translate need one linear [`cast`]. If either turns or grows,
//! [`advancement`](super::advancement) is used.

use super::cast::cast;
use super::dimension::Dimension;
use super::motion::Moving;
use super::pair::{Open, touches};
use super::swing::swing;
use super::vector::Vector;

/// The first contact of two moving shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    /// The time in the tick, from 0 to 1.
    pub(crate) time: f32,
    /// The approximate relative speed of the shapes at the contact, in lengths per tick.
    pub(crate) speed: f32,
}

/// The time of impact. It is `Some` whenever the shapes touch at time 0 or 1. Adds its iterations to `rounds`.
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
