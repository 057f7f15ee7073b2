//! Sweet spots that can never win.

use hitstop::Shape;

use super::{Lint, Linter, Subject, hitbox_name};
use crate::FileDimension;
use crate::dimension::point;
use crate::document::{BoxEntry, Role};
use crate::outline::distance;

impl Linter<'_> {
    pub(super) fn shadowed_hitboxes<D: FileDimension>(&mut self) {
        for (holder, boxes) in self.document.holders() {
            for (index, hitbox) in boxes.hit.iter().enumerate() {
                // At equal priority, the one listed first lands.
                let rank = |index: usize, hitbox: &BoxEntry| {
                    (hitbox.priority.unwrap_or(0), std::cmp::Reverse(index))
                };
                let winner = boxes.hit.iter().enumerate().find(|&(other_index, other)| {
                    rank(other_index, other) > rank(index, hitbox)
                        && effect(other) != effect(hitbox)
                        && competes_throughout(other, hitbox)
                        && D::shape(&other.shape)
                            .zip(D::shape(&hitbox.shape))
                            .is_some_and(|(outer, inner)| covers(&outer, &inner))
                });
                if let Some((other_index, other)) = winner {
                    let message = format!(
                        "{} can never land: it lies within {}, which wins whenever both touch",
                        self.describe(holder, index, hitbox),
                        hitbox_name(other_index, other),
                    );
                    let help =
                        format!("give it `priority = {}`", other.priority.unwrap_or(0).saturating_add(1));
                    self.warn(Lint::NeverWins, Subject::Box(holder, Role::Hit, index), message, help);
                }
            }
        }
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
    live && (winner.sweep || !loser.sweep) && filters(winner) == filters(loser)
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
