//! The barriers around one mover, which are [gathered](super::gather) once for a short move, and leg by leg for a long
//! one.
//!
//! Their order is not saved state, so any choice among them must go by their values.

use super::barrier::{Barrier, Entry, FLOOR, Key, SKIN, Side, Source};
use super::buffers::{Gathered, NearbyBuffers};
use super::math::{greatest, largest, largest_of, upright};
use super::solids::Solids;
use crate::broad::Probe;
use crate::events::Surface;
use crate::geometry::{Aabb, Dimension, Vector};
use crate::scene::Scene;
use crate::state::Body;

/// The default `step` as a fraction of a mover's height, and the default `nudge` as a fraction of its width.
pub(super) const DEFAULT_FORGIVENESS: f32 = 1.0 / 64.0;

/// At which time the solids are placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::movement) enum Stage {
    /// They move through the tick along with the mover.
    Moving,
    /// They stand where they end the tick.
    Moved,
    /// They stand where the last step left them. A solid that the game has since placed moves only in the next
    /// step.
    Between,
}

/// The context of one move of one mover: its size, and the barriers around it. Positions are those of the mover,
/// with y up.
pub(super) struct Nearby<'a, D: Dimension> {
    pub(super) scene: &'a Scene<'a, D>,
    /// The index of solids. Without it, every actor is tested.
    pub(super) solids: Option<&'a Solids<D>>,
    pub(super) stage: Stage,
    pub(super) slot: u32,
    /// Its index among the crates, if it is one and the crates are being simulated.
    pub(super) own_crate: Option<u32>,
    /// Its state before this move.
    pub(super) body: &'a Body<D>,
    /// Its position before this move.
    pub(super) first: D::Vec,
    /// The corners of its bounds, relative to its position.
    pub(super) min: D::Vec,
    pub(super) max: D::Vec,
    /// The radius of a capsule. It is 0 for a box.
    pub(super) radius: f32,
    /// The largest absolute coordinate of its bounds.
    pub(super) extent: f32,
    /// Its `step` and `nudge`, as lengths in the world.
    pub(super) step: f32,
    pub(super) nudge: f32,
    /// The direction along x that is behind it, 1 or -1. Only this breaks a tie between left and right, so that a
    /// mirrored scene plays mirrored.
    pub(super) back: f32,
    /// The fraction of the tick that remains.
    pub(super) left: f32,
    /// The contact tolerance. It covers the rounding of every position that the mover has had in this move.
    pub(super) skin: f32,
    /// The position at which the present contacts were found.
    pub(super) touched_at: D::Vec,
    /// The box of positions for which every barrier has been gathered.
    covered: Option<(D::Vec, D::Vec)>,
    pub(super) buffers: &'a mut NearbyBuffers<D>,
}

impl<'a, D: Dimension> Nearby<'a, D> {
    /// `position` is in world space.
    pub(super) fn new(
        scene: &'a Scene<'a, D>,
        (solids, stage): (Option<&'a Solids<D>>, Stage),
        (slot, body, position): (u32, &'a Body<D>, D::Vec),
        buffers: &'a mut NearbyBuffers<D>,
    ) -> Self {
        let (settings, mover) = (scene.settings, &body.mover);
        let orientation = &scene.state.actors.orientation[slot as usize];
        let scale = orientation.scale;
        let [a, b] =
            [mover.min, mover.max].map(|at| upright(settings.y, if scale == 1.0 { at } else { at * scale }));
        let (min, max) = (a.min(b), a.max(b));
        let length = |given: Option<f32>, axis: usize| {
            let length =
                given.map_or_else(|| (max[axis] - min[axis]) * DEFAULT_FORGIVENESS, |given| given * scale);
            largest([length, settings.tolerance])
        };
        buffers.movements.clear();
        buffers.passed.clear();
        buffers.legs.clear();
        buffers.platform.clear();
        let mut nearby = Self {
            scene,
            solids,
            stage,
            slot,
            own_crate: None,
            body,
            first: upright(settings.y, position),
            min,
            max,
            extent: largest([largest_of(min), largest_of(max)]),
            radius: if D::Vec::AXES == 3 && mover.is_round { (max.x() - min.x()) * 0.5 } else { 0.0 },
            step: length(mover.step, 1),
            nudge: length(mover.nudge, 0),
            back: if orientation.mirrored { 1.0 } else { -1.0 },
            left: 1.0,
            skin: 0.0,
            touched_at: D::Vec::ZERO,
            covered: None,
            buffers,
        };
        nearby.thicken_skin(nearby.first);
        nearby
    }

    /// Converts a vector from world space to y-up, or back.
    pub(super) fn upright(&self, vector: D::Vec) -> D::Vec {
        upright(self.scene.settings.y, vector)
    }

    /// The size of the mover's bounds.
    pub(super) fn size(&self) -> D::Vec {
        self.max - self.min
    }

    /// The middle of the mover's base, relative to its position.
    pub(super) fn feet(&self) -> D::Vec {
        ((self.min + self.max) * 0.5).with(1, self.min.y())
    }

    /// Ranks vectors that tie otherwise: the one that goes farther backward, and then farther along z.
    #[inline]
    pub(super) fn lean(&self, vector: D::Vec) -> (f32, f32) {
        (vector.x() * self.back, vector.z())
    }

    /// Whether it stands on floors. To a top-down mover they are just more walls.
    pub(super) fn walks(&self) -> bool {
        !self.body.mover.top_down
    }

    pub(super) fn surface(&self, source: &Source, side: &Side<D::Vec>) -> Surface<D> {
        let Source { wall, data, one_way, .. } = *source;
        Surface { wall, data, normal: self.upright(side.normal).to_array(), one_way }
    }

    /// Grows the skin to cover the rounding at this position too.
    pub(super) fn thicken_skin(&mut self, at: D::Vec) {
        self.skin = largest([self.skin, (largest_of(at) + self.extent) * SKIN]);
    }

    /// The number of barriers gathered. Their indexes are valid until the next [`cover`](Self::cover).
    pub(super) fn count(&self) -> usize {
        self.buffers.barriers.len()
    }

    #[inline]
    pub(super) fn barrier(&self, place: usize) -> Barrier<'_, D::Vec> {
        let Gathered { source, min, max, slants, roughness } = &self.buffers.barriers[place];
        Barrier {
            source,
            min: *min,
            max: *max,
            slants: &self.buffers.slants[slants.clone()],
            skin: if roughness.to_bits() == 0 { self.skin } else { self.skin + roughness },
            lag: self.lag(source),
        }
    }

    pub(super) fn passes(&self, source: &Source) -> bool {
        self.buffers.passed.contains(&source.key())
    }

    /// The gathered barriers, except those that the mover passes through.
    pub(super) fn barriers(&self) -> impl Iterator<Item = Barrier<'_, D::Vec>> {
        (0..self.count()).map(|place| self.barrier(place)).filter(|barrier| !self.passes(barrier.source))
    }

    /// Lets the mover pass through each gathered barrier for which `test` holds.
    pub(super) fn pass(&mut self, test: impl Fn(&Self, &Barrier<'_, D::Vec>) -> bool) {
        for place in 0..self.count() {
            let barrier = self.barrier(place);
            if test(self, &barrier) && !self.passes(barrier.source) {
                self.buffers.passed.push(barrier.source.key());
            }
        }
    }

    /// Whether it can move instantly between two covered positions without being stopped.
    pub(super) fn is_clear(&self, from: D::Vec, to: D::Vec) -> bool {
        !self.barriers().any(|barrier| {
            barrier.entry(from, to - from).is_some_and(|Entry { side, .. }| {
                let depth = (side.snap(to, barrier.lag) - to).dot(side.normal);
                barrier.source.stops_at(&side) && depth > barrier.skin
            })
        })
    }

    /// The multiple of `direction` that takes a point out of all walls, and the side by which it leaves the last.
    /// It is `None` if that is more than `most`. A point that is in no wall has no side.
    pub(super) fn exit_along(
        &self,
        from: D::Vec,
        direction: D::Vec,
        most: f32,
    ) -> Option<(f32, Option<Side<D::Vec>>)> {
        let (mut times, mut last) = (0.0, None);
        // Walls are convex, so none is left twice.
        for _ in 0..=self.count() {
            let at = from + direction * times;
            let inside = self.barriers().filter(|barrier| barrier.contains(at));
            let exits = inside.map(|barrier| {
                let (more, side) =
                    barrier.exit(at, direction).unwrap_or((f32::MAX, Side { point: at, normal: direction }));
                (more, Side { point: side.point - barrier.lag.unwrap_or_default(), ..side })
            });
            let Some((more, side)) = greatest(exits, |(more, side)| (*more, side.normal.y())) else {
                return Some((times, last));
            };
            // A move that is lost in rounding would be repeated for ever.
            if times + more > most || times + more == times {
                break;
            }
            (times, last) = (times + more, Some(side));
        }
        None
    }

    /// Makes sure that every barrier between two positions has been gathered, with those within a step or a nudge
    /// of that line.
    pub(super) fn cover(&mut self, from: D::Vec, to: D::Vec) {
        let (low, high) = (from.min(to), from.max(to));
        let holds = |(min, max): (D::Vec, D::Vec)| D::Vec::all(|i| min[i] <= low[i] && high[i] <= max[i]);
        if !self.covered.is_some_and(holds) {
            self.cover_anew(from, to);
        }
    }

    /// Makes the next [`cover`](Self::cover) gather again.
    pub(super) fn uncover(&mut self) {
        self.covered = None;
    }

    /// Gathers again. It is not inlined, since most calls of `cover` do not need it.
    #[inline(never)]
    fn cover_anew(&mut self, from: D::Vec, to: D::Vec) {
        let (low, high, extent) = (from.min(to), from.max(to), self.extent);
        let spare = extent * 0.03125;
        let (span, margin) = (
            high - low,
            spare + largest([self.step, self.nudge]) + self.radius * (1.0 - FLOOR) + self.skin * 8.0,
        );
        let probe = if (0..D::Vec::AXES).filter(|&axis| span[axis] > 8.0 * extent).count() > 1 {
            self.covered = None;
            Probe::along(self.upright(from), self.upright(to), extent + margin)
        } else {
            let (spare, margin) = (D::Vec::splat(spare), D::Vec::splat(margin));
            self.covered = Some((low - spare, high + spare));
            let [a, b] = [low + self.min - margin, high + self.max + margin].map(|at| self.upright(at));
            Probe::over(Aabb::between(a, b))
        };
        self.gather(&probe);
    }

    /// Extends a gathered barrier backward by `offset`, so that it fills the space that it sweeps through.
    pub(super) fn stretch(&mut self, key: Key, offset: D::Vec) {
        let NearbyBuffers { barriers, slants, .. } = self.buffers;
        for barrier in barriers.iter_mut().filter(|barrier| barrier.source.key() == key) {
            (barrier.min, barrier.max) =
                (barrier.min.min(barrier.min - offset), barrier.max.max(barrier.max - offset));
            for side in slants[barrier.slants.clone()].iter_mut().filter(|side| side.normal.dot(offset) < 0.0)
            {
                side.point -= offset;
            }
        }
    }
}
