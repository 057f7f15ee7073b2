//! Poses in, contacts out.
//!
//! Detection reads the world and changes nothing in it. Hitboxes are paired only with what they can
//! strike, and an actor's boxes are placed only once its bounds have met another's.

mod blow;
mod clashes;
mod contacts;
mod encounter;
mod figure;
mod found;
mod hazards;
mod outline;
mod pass;
mod rewind;
mod scene;
mod sensors;
mod survey;
mod vicinity;
mod walls;
mod work;

pub(crate) use blow::{Blow, BlowRef, probe_of, ray_ends};
pub(crate) use contacts::rehearse;
pub(crate) use figure::Figure;
pub(crate) use found::{ClashSite, Found, Parties, Site};
pub(crate) use scene::{Moment, Scene};
pub(crate) use survey::Survey;
pub(crate) use walls::{Line, Obstacle, Obstacles, WallFace, inside_of};
pub use work::Work;

use self::pass::{Deferred, Pass};
use crate::broad::{Grid, Sieve};
use crate::geometry::Dimension;

/// Detection's buffers, kept from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Detector<D: Dimension> {
    pub(crate) survey: Survey<D>,
    sieve: Sieve<D>,
    deferred: Deferred,
    /// For the clashing blows, and for each tick of the past that is needed.
    grid: Grid<D>,
}

impl<D: Dimension> Detector<D> {
    pub(crate) fn detect(&mut self, scene: &Scene<'_, D>, explain: bool, found: &mut Found<D>) {
        let Self { survey, sieve, deferred, grid } = self;
        found.clear();
        deferred.clashing.clear();
        deferred.rewound.clear();
        survey.take(scene, false);
        let obstacles = Obstacles::new(scene, Some(&survey.solids));
        let pass = Pass { scene, targets: &survey.targets, obstacles: &obstacles, explain };

        sieve.clear();
        survey.strikers.iter().for_each(|slots| pass.aim(slots.clone(), sieve));
        let (leads, seen) = sieve.finish(&survey.targets);
        found.work.candidates += seen;
        pass.follow(leads, deferred, found);
        pass.strike_from_code(deferred, found);
        rewind::strike(&pass, &mut deferred.rewound, grid, found);
        clashes::find(scene, &deferred.clashing, grid, found);
        sensors::feel(scene, survey, found);
    }
}
