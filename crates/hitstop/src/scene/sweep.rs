//! Continuous collision detection for two boxes: the time of impact on each leg of their tracks, in order of time.

use super::{Links, Period, TickTime, Track, Work, legs};
use crate::contact::Timing;
use crate::geometry::{Dimension, Link, Moving, Open, Placed, Shape, Vector, first_touch, touches};

/// `first_touch_where` samples each interval of contact this many times, and then bisects this many times.
const SAMPLES: u8 = 8;
const HALVINGS: u8 = 10;

/// Two shapes on their tracks, to be swept against each other during part of the tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep<'a, D: Dimension> {
    pub(crate) shapes: [&'a Shape<D>; 2],
    pub(crate) tracks: [Track<'a, D>; 2],
    /// The second box's open edges.
    pub(crate) open: Open,
    pub(crate) during: Period,
}

impl<'a, D: Dimension> Sweep<'a, D> {
    /// A time in the tick, with an origin that travels with the first box.
    #[inline]
    pub(crate) fn tick_time(&self, time: f32) -> TickTime<D> {
        self.tracks[0].origin().at(time)
    }

    #[inline]
    pub(crate) fn at(&self, tick_time: &TickTime<D>) -> [Placed<'a, D>; 2] {
        [0, 1].map(|side| Placed { shape: self.shapes[side], transform: self.tracks[side].at(tick_time) })
    }

    #[inline]
    pub(crate) fn first_touch(&self, work: &mut Work) -> Option<Timing> {
        self.legs().find_map(|leg| self.touch_in(leg, false, work))
    }

    /// Whether a touch at time 0 is only where the last step left the two, which that step has already judged.
    #[inline]
    pub(crate) fn is_left_over(&self, first: Timing) -> bool {
        let last = |side: usize| {
            Some(Placed {
                shape: self.shapes[side],
                transform: self.tracks[side].last_place(&self.tick_time(0.0))?,
            })
        };
        first.time == 0.0 && last(0).zip(last(1)).is_some_and(|(a, b)| touches(&a, &b, self.open))
    }

    /// The first time at which the two touch and `test` passes. This is approximate: it tries evenly spaced times
    /// in each interval of contact, and the closest approach.
    pub(crate) fn first_touch_where(
        &self,
        work: &mut Work,
        mut test: impl FnMut(&TickTime<D>, [Placed<'a, D>; 2], &mut Work) -> bool,
    ) -> Option<Timing> {
        self.legs().find_map(|leg| {
            let first = self.touch_in(leg, false, work)?;
            let (start, end) = (first.time, self.touch_in(leg, true, work)?.time.max(first.time));
            let mut passes = |time: f32| {
                let tick_time = self.tick_time(time);
                let [a, b] = self.at(&tick_time);
                (time == start || touches(&a, &b, self.open)) && test(&tick_time, [a, b], work)
            };
            let step = (end - start) / f32::from(SAMPLES);
            let spread = (0..=SAMPLES).take_while(|&sample| sample == 0 || step > 0.0);
            let mut samples = spread.map(|sample| (start + step * f32::from(sample)).min(end));
            let passed = samples.find(|&time| passes(time));
            let mut time =
                passed.or_else(|| Some(self.closest([start, end])).filter(|&time| passes(time)))?;
            let mut failed = (time - step).max(start);
            for _ in 0..if failed < time { HALVINGS } else { 0 } {
                let between = (failed + time) * 0.5;
                *if passes(between) { &mut time } else { &mut failed } = between;
            }
            Some(Timing { time, ..first })
        })
    }

    #[inline]
    fn legs(&self) -> impl Iterator<Item = Period> {
        legs(self.during, |after| self.tracks[0].next_bend(after).min(self.tracks[1].next_bend(after)))
    }

    /// The first touch in a leg or, going `backward`, the last.
    #[inline]
    fn touch_in(&self, leg @ [start, end]: Period, backward: bool, work: &mut Work) -> Option<Timing> {
        let (origin, mut first, mut second) = (self.tick_time(1.0), Links::new(), Links::new());
        self.tracks[0].trace(leg, &origin, &mut first);
        self.tracks[1].trace(leg, &origin, &mut second);
        if backward {
            first.iter_mut().chain(&mut second).for_each(|Link { from, to }| core::mem::swap(from, to));
        }
        let [a, b] = [(self.shapes[0], &first), (self.shapes[1], &second)]
            .map(|(shape, links)| Moving { shape, links });
        let touch = first_touch(&a, &b, self.open, &mut work.sweep_rounds)?;
        let share = if backward { 1.0 - touch.time } else { touch.time.abs() };
        let time = if share >= 1.0 { end } else { (start + (end - start) * share).min(end) };
        Some(Timing { time, speed: touch.speed / (end - start).max(f32::EPSILON) })
    }

    /// The time at which their centres are closest, assuming that they travel straight.
    fn closest(&self, [start, end]: Period) -> f32 {
        let [from, to] = [start, end].map(|time| {
            let [a, b] = self.at(&self.tick_time(time)).map(|it| it.transform.point(it.shape.local_center()));
            a - b
        });
        let (ahead, whole) = (from.dot(from - to), (to - from).length_squared());
        if whole > 0.0 { (start + (end - start) * (ahead / whole).clamp(0.0, 1.0)).min(end) } else { start }
    }
}
