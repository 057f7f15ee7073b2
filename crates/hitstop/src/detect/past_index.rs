//! The broad phase for lag compensation: a grid of each past tick.
//!
//! Players have different lags, so a step may look into most of the ticks that are kept. The past does not change, and
//! each grid is kept for as long as its tick. It depends only on the state, whenever it was built.

use alloc::vec::Vec;

use crate::broad::{Demand, Grid};
use crate::geometry::Dimension;
use crate::role::{Role, Roles};
use crate::scene::{Scene, ceil_ticks};
use crate::state::Record;

/// A grid with no more items than this is not sorted.
const FEW_RECORDS: usize = 32;

/// What a tick's grids were built from.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Source {
    tick: u64,
    /// They cover the tick before as well, if that is kept.
    is_swept: bool,
}

/// The actors of one tick, by the indexes of their records.
#[derive(Clone, Debug, Default)]
pub(super) struct PastTick<D: Dimension> {
    /// It is `None` if they must be built again.
    source: Option<Source>,
    /// Those with hurtboxes or shields. Their faction is their team in the present, which `teams` has for each record.
    pub(super) victims: Grid<D>,
    teams: Vec<Option<u32>>,
    pub(super) solids: Grid<D>,
}

/// A ring buffer of the grids of the ticks that hitboxes have looked into.
#[derive(Clone, Debug, Default)]
pub(super) struct PastIndex<D: Dimension> {
    ring: Vec<PastTick<D>>,
}

impl<D: Dimension> PastIndex<D> {
    /// Call it when the history or the definitions are replaced.
    pub(super) fn discard(&mut self) {
        self.ring.iter_mut().for_each(|past| past.source = None);
    }

    /// The grids for `ticks` ago, which must be above 0 and capped to the history. They cover the actors' travel
    /// to the next tick and, if `swept`, from the one before.
    pub(super) fn get(&mut self, scene: &Scene<'_, D>, ticks: f32, swept: bool) -> &PastTick<D> {
        let (then, ago) = (scene.rewind(ticks), ceil_ticks(ticks));
        let source = Source {
            tick: scene.state.tick - u64::from(ago),
            is_swept: swept && then.before(scene).is_some(),
        };
        self.ring.resize_with(self.ring.len().max(scene.state.ticks_kept() as usize), PastTick::default);
        let place = source.tick % self.ring.len() as u64;
        let past = &mut self.ring[place as usize];

        let team = |record: &Record<D>| {
            scene.is_present(record).then(|| scene.state.actors.team[record.actor.slot as usize])?
        };
        let teams = then.older.records.iter().map(team);
        if past.source == Some(source) && teams.clone().eq(past.teams.iter().copied()) {
            return past;
        }
        past.teams.clear();
        past.teams.extend(teams);
        for (grid, roles) in [(&mut past.victims, Roles::STRUCK), (&mut past.solids, Roles::of(Role::Solid))]
        {
            grid.clear();
            for (place, record) in then.with_roles(scene, roles) {
                let faction = past.teams[place as usize].map(u64::from);
                grid.insert(place, then.probe(scene, record, roles, swept).bounds, faction);
            }
            let is_small = grid.items().len() <= FEW_RECORDS;
            grid.build(is_small.then(Demand::default));
        }
        // The step under way is recorded again if an actor halts in it.
        past.source = (ago > 1).then_some(source);
        past
    }
}
