//! Spatial queries: ray casts, shape casts, overlaps, the nearest thing, and `why_missed`. None changes the world.
//!
//! Results are sorted by distance and then by id, so they do not depend on whether the actors were found through
//! the broad phase or one by one.

mod asked;
mod cast;
mod filter;
mod hit;
mod index;
mod proximity;
mod why;

pub use filter::Filter;
pub use hit::{QueryHit, Thing};
pub(crate) use index::QueryIndex;
pub use why::Why;
pub(crate) use why::why_missed;

use core::cell::Cell;

use crate::broad::{Order, Probe, Wanted};
use crate::contact::Allegiance;
use crate::define::{Defence, Targets};
use crate::detect::Vicinity;
use crate::error::Error;
use crate::geometry::{Dimension, Placed, Vector};
use crate::role::Roles;
use crate::scene::{Obstacle, Obstacles, Outline, PosedActor, Scene, Work};

/// The context of one query: a scene, and the filter that says what in it counts.
pub(crate) struct Query<'a, D: Dimension> {
    scene: &'a Scene<'a, D>,
    /// The broad-phase index, if the game has prepared one. Without it, every actor is tested.
    index: Option<&'a QueryIndex<D>>,
    obstacles: Obstacles<'a, D>,
    filter: Filter,
    asker: Option<Allegiance>,
    /// Only the first hit is wanted.
    wants_first: bool,
    /// The fraction or the distance beyond which no box matters any more.
    limit: Cell<f32>,
}

impl<'a, D: Dimension> Query<'a, D> {
    pub(crate) fn new(
        scene: &'a Scene<'a, D>,
        index: Option<&'a QueryIndex<D>>,
        filter: Filter,
    ) -> Result<Self, Error> {
        let asker = filter.asker.map(|asker| scene.state.actors.slot(asker)).transpose()?;
        index.inspect(|index| index.note_query());
        let obstacles =
            Obstacles::new(scene, index.and_then(|index| index.solids(scene))).rewound(filter.rewind, None);
        Ok(Self {
            scene,
            index,
            obstacles,
            filter,
            asker: asker.map(|slot| scene.allegiance(slot)),
            wants_first: false,
            limit: Cell::new(f32::MAX),
        })
    }

    /// The same query, which may skip what comes after its first hit.
    pub(crate) fn for_first(self) -> Self {
        Self { wants_first: true, ..self }
    }

    /// Notes a hit at this fraction or distance, so that a search for the first may skip what is farther.
    fn note_hit(&self, measure: f32) {
        if self.wants_first {
            self.limit.set(self.limit.get().min(measure));
        }
    }

    /// Visits each box that passes the filter and that the probe may touch, placed relative to `origin`. If the probe is
    /// a ray, `ray` has its travel from there.
    fn each_box(
        &self,
        (probe, order): (&Probe<D>, Order),
        (origin, ray): (D::Vec, Option<D::Vec>),
        mut visit: impl FnMut(u32, &Defence<D>, &Placed<'_, D>),
    ) {
        let Self { scene, filter, .. } = *self;
        if !filter.hurtboxes && !filter.shields {
            return;
        }
        let outline =
            Outline { bounds: probe.bounds.shifted(-origin), ray: ray.map(|to| (Vector::ZERO, to)) };
        let mut boxes_of = |posed: PosedActor<'_, D>| {
            scene.each_instance(
                &posed,
                || *probe,
                |posed| {
                    let mut visit_box = |_, defence: &Defence<D>| {
                        if filter.admits(&defence.rules) {
                            let transform = posed.place(defence.mount.bone, origin);
                            visit(posed.slot, defence, &Placed { shape: &defence.mount.shape, transform });
                        }
                    };
                    if posed.has_several_defences() {
                        Vicinity::new(&outline, &posed.place(None, origin)).each(posed, visit_box);
                    } else {
                        posed.defences().for_each(|(place, defence)| visit_box(place, defence));
                    }
                },
            );
        };

        let rewind = scene.capped_rewind(filter.rewind);
        if rewind > 0.0 {
            let then = scene.rewind(rewind);
            for (_, record) in then.records(scene) {
                if self.admits(record.actor.slot)
                    && probe.meets(&then.probe(scene, record, Roles::STRUCK, false).bounds)
                {
                    boxes_of(then.posed_actor(scene, record));
                }
            }
            if !scene.definitions.has_unrecorded {
                return;
            }
        }
        let mut in_present = |slot| {
            if let Some(posed) = scene.unrewound(slot, rewind).filter(|_| self.admits(slot)) {
                boxes_of(posed);
            }
        };
        match self.index {
            Some(index) => {
                let spared =
                    self.asker.and_then(|asker| asker.team).filter(|_| filter.targets == Targets::Enemies);
                index.search((scene, probe), (order, Wanted { spared, mask: filter.get_mask() }), |slot| {
                    in_present(slot);
                    self.limit.get()
                });
            }
            None => scene
                .state
                .actors
                .iter()
                .filter(|&slot| scene.may_meet(slot, Roles::STRUCK, probe))
                .for_each(in_present),
        }
    }

    /// Visits each wall that the probe may touch, if the filter takes walls.
    fn each_wall(&self, probe: &Probe<D>, mut visit: impl FnMut(&Obstacle<'_, D>)) {
        if self.filter.walls {
            self.obstacles.each(probe, &|slot| self.is_kin(slot), &mut Work::default(), &mut visit);
        }
    }

    fn admits(&self, slot: u32) -> bool {
        let other = self.scene.allegiance(slot);
        self.asker.is_none_or(|asker| asker.spares(&other, self.filter.targets).is_none())
            && (self.filter.dead || !self.scene.state.lives.is_dead(other.life))
    }

    fn is_kin(&self, slot: u32) -> bool {
        self.asker.is_some_and(|asker| asker.spares(&self.scene.allegiance(slot), Targets::Others).is_some())
    }
}
