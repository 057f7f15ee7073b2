//! Cover: applies line of sight to a touch. A swept hitbox that is blocked at its first touch may still land later
//! in the tick, so the rest of its sweep is searched.

use super::encounter::{Encounter, HitboxSweep, Target};
use super::walls::Sight;
use crate::geometry::{Dimension, Placed};
use crate::scene::{Obstacles, TickTime, Work};
use crate::state::Follow;

impl<'a, D: Dimension> HitboxSweep<'a, D> {
    /// The first touch, from `first` on, at which no wall shelters the box, and whether the box's nearest point is
    /// then in sight. It is `None` if walls block the hit.
    #[inline(never)]
    pub(super) fn past_cover(
        &self,
        target @ (victim, defence): Target<'_, 'a, D>,
        first: Encounter<'a, D>,
        obstacles: &Obstacles<'a, D>,
        work: &mut Work,
    ) -> Option<(Encounter<'a, D>, bool)> {
        let open = defence.open_edges(self.scene.settings.y);
        let sight = |tick_time: &TickTime<D>, [hit, struck]: &[Placed<'a, D>; 2]| {
            Sight::new(obstacles, self, victim.slot, tick_time, hit, struck)
        };
        let Some(at_first) = sight(&first.tick_time, &[first.hit, first.struck]) else {
            return Some((first, true));
        };
        let nearest = self.approach(&first).target;
        let in_sight = at_first.sees(nearest, work);
        if in_sight && (self.outline.ray.is_some() || first.hit.nearest_point(nearest) == nearest) {
            return Some((first, true));
        }
        let follow = first.swept.unwrap_or(Follow::Steady);
        if at_first.exempts(self.scene.heart(victim, &first.tick_time, follow), work) {
            return Some((first, true));
        } else if self.outline.ray.is_some() {
            return None;
        }

        let is_exposed = |tick_time: &TickTime<D>, shapes: [Placed<'a, D>; 2], work: &mut Work| {
            Sight::any_shared_point([sight(tick_time, &shapes).as_ref()], shapes, open, work)
        };
        let exposed = match first.swept {
            None => is_exposed(&first.tick_time, [first.hit, first.struck], work).then_some(first)?,
            Some(follow) => {
                let sweep = self.sweep(target, follow);
                let later = sweep.first_touch_where(work, is_exposed);
                let at_end = || {
                    self.meet_at_end(target).filter(|it| is_exposed(&it.tick_time, [it.hit, it.struck], work))
                };
                later.map(|when| self.encounter_at(&sweep, when, follow)).or_else(at_end)?
            }
        };
        let sees_nearest = |sight: Sight<'_, D>| sight.sees(self.approach(&exposed).target, work);
        Some((exposed, sight(&exposed.tick_time, &[exposed.hit, exposed.struck]).is_none_or(sees_nearest)))
    }
}
