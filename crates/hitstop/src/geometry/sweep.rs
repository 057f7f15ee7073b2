//! Time of impact: the first time in a tick at which two moving shapes touch.
//!
//! Shapes that only translate need one linear [`cast`]. If either turns or grows,
//! [`advancement`](super::advancement) is used.

use super::advancement::curved_first_touch;
use super::cast::cast;
use super::dimension::Dimension;
use super::moving::{Moving, Touch};
use super::open::Open;
use super::pair::touches;
use super::vector::Vector;

/// The time of impact. It is `Some` whenever the shapes touch at time 0 or 1. Adds its iterations to `rounds`.
#[inline]
pub(crate) fn first_touch<D: Dimension>(
    a: &Moving<D>,
    b: &Moving<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<Touch> {
    if !(a.is_straight() && b.is_straight()) {
        return curved_first_touch(a, b, open, rounds);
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
