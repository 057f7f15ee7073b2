//! Sweet spots that can never win.

use hitstop::Shape;

use super::{Lint, Linter, Subject, hitbox_name};
use crate::FileDimension;
use crate::convert::point;
use crate::document::{BoxEntry, Role};
use crate::outline::distance;

impl Linter<'_> {
    pub(super) fn shadowed_hitboxes<D: FileDimension>(&mut self) {
        for (holder, boxes) in self.document.holders() {
            let shaped =
                boxes.hit.iter().enumerate().filter_map(|(index, entry)| Candidate::<D>::new(index, entry));
            let candidates: Vec<_> = shaped.collect();
            for loser in &candidates {
                let winner = candidates.iter().find(|winner| winner.shadows(loser));
                if let Some(&Candidate { index: other_index, entry: other, .. }) = winner {
                    let message = format!(
                        "{} can never land: it lies within {}, which wins whenever both touch",
                        self.describe(holder, loser.index, loser.entry),
                        hitbox_name(other_index, other),
                    );
                    let help =
                        format!("give it `priority = {}`", other.priority.unwrap_or(0).saturating_add(1));
                    self.warn(Lint::NeverWins, Subject::Box(holder, Role::Hit, loser.index), message, help);
                }
            }
        }
    }
}

/// A hitbox, with what is compared for every pair worked out once.
struct Candidate<'a, D: FileDimension> {
    index: usize,
    entry: &'a BoxEntry,
    shape: Shape<D>,
    /// Its least and greatest x.
    span: [f32; 2],
}

impl<'a, D: FileDimension> Candidate<'a, D> {
    fn new(index: usize, entry: &'a BoxEntry) -> Option<Self> {
        let [shape] = D::shapes(entry)[..] else { return None };
        let (low, high) = shape.bounds();
        Some(Self { index, entry, shape, span: [low.as_ref()[0], high.as_ref()[0]] })
    }

    fn shadows(&self, loser: &Self) -> bool {
        // At equal priority, the one listed first lands.
        let rank = |hitbox: &Self| (hitbox.entry.priority.unwrap_or(0), std::cmp::Reverse(hitbox.index));
        self.span[0] <= loser.span[0]
            && loser.span[1] <= self.span[1]
            && rank(self) > rank(loser)
            && effect(self.entry) != effect(loser.entry)
            && competes_throughout(self.entry, loser.entry)
            && covers(&self.shape, &loser.shape)
    }
}

/// What a player would notice of which box landed.
fn effect(hitbox: &BoxEntry) -> impl PartialEq {
    (
        hitbox.damage,
        hitbox.chip,
        hitbox.lethal,
        &hitbox.knockback,
        hitbox.hitstop,
        hitbox.hitstun,
        hitbox.blockstun,
        (&hitbox.block_knockback, &hitbox.air_knockback, hitbox.blast, &hitbox.recoil, &hitbox.props),
        (hitbox.meter_tables(), &hitbox.grab),
    )
}

/// Whether `winner` is a candidate whenever `loser` is, their shapes aside.
fn competes_throughout(winner: &BoxEntry, loser: &BoxEntry) -> bool {
    fn filters(hitbox: &BoxEntry) -> impl PartialEq {
        let BoxEntry {
            bone, switch, mask, tags, targets, bypass, unblockable, rewind, walls, source, ..
        } = hitbox;
        (
            hitbox.group.unwrap_or(0),
            bone,
            switch,
            mask,
            tags,
            targets,
            bypass,
            unblockable,
            rewind,
            walls,
            source,
        )
    }
    let live = match loser.frames {
        Some(frames) => frames.iter().all(|&frame| winner.is_live_on(frame)),
        None => winner.frames.is_none(),
    };
    live && (winner.sweep == Some(true) || loser.sweep == Some(false) || winner.sweep == loser.sweep)
        && (winner.hits_dead || !loser.hits_dead)
        // A grab misses the stunned, and a drain may be gated, so the other box has its turn then.
        && (winner.grab.is_none() || loser.grab.is_some())
        && (winner.drain.is_empty() || winner.drain == loser.drain)
        && winner.proxy == loser.proxy
        && filters(winner) == filters(loser)
}

/// Whether `outer` holds the points of `inner` that are outermost in each of many directions.
fn covers<D: FileDimension>(outer: &Shape<D>, inner: &Shape<D>) -> bool {
    const STEPS: [f32; 7] = [-3., -2., -1., 0., 1., 2., 3.];
    let ((low, high), center) = (inner.bounds(), inner.center());
    let size = distance(low.as_ref(), high.as_ref());
    // A ray is met before a box around it, so it wins a tie.
    !inner.is_ray()
        && (0..STEPS.len().pow(D::COUNT as u32)).all(|mut digits| {
            let mut far = point::<D>(center.as_ref());
            for part in far.as_mut() {
                *part += STEPS[digits % STEPS.len()] * 8. * size;
                digits /= STEPS.len();
            }
            let edge = inner.nearest_point(far);
            distance(edge.as_ref(), outer.nearest_point(edge).as_ref()) <= size * 1e-4
        })
}
