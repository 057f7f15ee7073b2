//! Lag compensation: poses actors as they were some ticks ago, by interpolating between two ticks of history.

use super::{PosedActor, Scene, TimeView};
use crate::broad::Probe;
use crate::geometry::{Aabb, Dimension, Vector};
use crate::role::Roles;
use crate::state::{Flags, Follow, Past, Path, Record};

/// A time in the past: two consecutive recorded ticks, and the fraction from the older to the newer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rewind<'a, D: Dimension> {
    ticks: f32,
    pub(crate) older: &'a Past<D>,
    newer: &'a Past<D>,
    pub(crate) fraction: f32,
}

/// Rounds `ticks` up to a whole number.
pub(crate) fn ceil_ticks(ticks: f32) -> u32 {
    ticks as u32 + u32::from((ticks as u32 as f32) < ticks)
}

impl<'a, D: Dimension> Scene<'a, D> {
    #[inline]
    pub(crate) fn capped_rewind(&self, ticks: f32) -> f32 {
        if ticks > 0.0 { ticks.min(self.state.ticks_kept() as f32) } else { 0.0 }
    }

    /// The time `ticks` ago. `ticks` must be above 0, and capped to the history.
    pub(crate) fn rewind(&self, ticks: f32) -> Rewind<'a, D> {
        let older = ceil_ticks(ticks);
        Rewind {
            ticks,
            older: self.state.past(older),
            newer: self.state.past(older - 1),
            fraction: older as f32 - ticks,
        }
    }

    /// The actor as it is now, if a rewind of `ticks` does not apply to it: `ticks` is 0, or the actor is not
    /// recorded.
    #[inline(always)]
    pub(crate) fn unrewound(&self, slot: u32, ticks: f32) -> Option<PosedActor<'a, D>> {
        let is_recorded = || self.definitions[self.state.actors.definition[slot as usize]].is_recorded();
        (ticks == 0.0 || !is_recorded()).then(|| self.posed_actor(slot))
    }

    /// The actor as a hitbox that rewinds by `ticks` sees it, or `None` if it could not be hit then.
    pub(crate) fn posed_actor_at(&self, slot: u32, ticks: f32) -> Option<PosedActor<'a, D>> {
        let ticks = self.capped_rewind(ticks);
        self.unrewound(slot, ticks).or_else(|| {
            let then = self.rewind(ticks);
            let (_, record) = then.records(self).find(|(_, record)| record.actor.slot == slot)?;
            Some(then.posed_actor(self, record))
        })
    }

    /// Whether the actor of a record is still in the world.
    #[inline]
    pub(crate) fn is_present(&self, record: &Record<D>) -> bool {
        let (actors, slot) = (&self.state.actors, record.actor.slot);
        actors.has(slot, Flags::ALIVE) && actors.details[slot as usize].born == record.born
    }

    /// Whether the actor of a record is still in the world, and still of a kind that is recorded.
    #[inline]
    pub(crate) fn can_be_rewound(&self, record: &Record<D>) -> bool {
        self.is_present(record)
            && self.definitions[self.state.actors.definition[record.actor.slot as usize]].is_recorded()
    }

    fn recorded(&self, past: &'a Past<D>, record: &Record<D>, ticks: f32) -> PosedActor<'a, D> {
        PosedActor {
            slot: record.actor.slot,
            definition_id: record.definition,
            definition: &self.definitions[record.definition],
            bone_source: self.bone_source(record.played, past.bones(record)),
            off: record.off,
            transform: record.transform,
            time_view: TimeView::Past { ticks, newer: None },
        }
    }
}

impl<'a, D: Dimension> Rewind<'a, D> {
    /// The time one tick earlier, if that is kept.
    pub(crate) fn before(&self, scene: &Scene<'a, D>) -> Option<Self> {
        let ago = ceil_ticks(self.ticks) + 1;
        let earlier =
            || Self { ticks: self.ticks + 1.0, older: scene.state.past(ago), newer: self.older, ..*self };
        (ago <= scene.state.ticks_kept()).then(earlier)
    }

    /// The records of the actors that could be hit then and are still in the world, with their indexes.
    pub(crate) fn records(
        &self,
        scene: &Scene<'a, D>,
    ) -> impl Iterator<Item = (u32, &'a Record<D>)> + use<'a, D> {
        let scene = *scene;
        self.with_roles(&scene, Roles::STRUCK).filter(move |(_, record)| scene.can_be_rewound(record))
    }

    /// The records of the actors that had boxes of these roles then, with their indexes.
    pub(crate) fn with_roles(
        &self,
        scene: &Scene<'a, D>,
        roles: Roles,
    ) -> impl Iterator<Item = (u32, &'a Record<D>)> + use<'a, D> {
        let definitions = scene.definitions;
        let records = if definitions.roles.meets(roles) { &self.older.records[..] } else { &[] };
        (0..).zip(records).filter(move |(_, record)| {
            definitions[record.definition].boxes.roles.meets(roles)
                || record.played.is_some_and(|played| definitions[played.move_id].boxes.roles.meets(roles))
        })
    }

    /// Poses a recorded actor. The older tick decides which boxes exist and the facing. Positions and bones are
    /// interpolated toward the newer.
    pub(crate) fn posed_actor(&self, scene: &Scene<'a, D>, record: &Record<D>) -> PosedActor<'a, D> {
        let older = scene.recorded(self.older, record, self.ticks);
        let Some(next) = self.next(record).filter(|_| self.fraction > 0.0) else { return older };
        let newer = Some((scene.bone_source(next.played, self.newer.bones(next)), self.fraction));
        PosedActor {
            transform: self.later_path(record, Follow::Everything).at(self.fraction, [Vector::ZERO; 2]),
            time_view: TimeView::Past { ticks: self.ticks, newer },
            ..older
        }
    }

    /// An actor's path from the older tick to the newer.
    pub(crate) fn later_path(&self, record: &Record<D>, follow: Follow) -> Path<'a, D> {
        let Some(next) = self.next(record) else { return Path::still(record.transform) };
        let mut path = self.newer.path(next, Some(record), follow);
        (path.link.from.mirrored, path.link.to.mirrored) =
            (record.transform.mirrored, record.transform.mirrored);
        path
    }

    /// Covers an actor's boxes of these roles anywhere between the two ticks and, if `swept`, in the tick before
    /// too.
    pub(crate) fn probe(
        &self,
        scene: &Scene<'a, D>,
        record: &Record<D>,
        roles: Roles,
        swept: bool,
    ) -> Probe<D> {
        let later =
            cover_travel(scene, roles, (self.older, record), self.next(record).map(|it| (self.newer, it)));
        let Some(Self { older: past, .. }) = self.before(scene).filter(|_| swept && !record.jumped) else {
            return later;
        };
        let before = past.find(record.actor.slot).filter(|before| before.born == record.born);
        let from = before.map_or((self.older, record), |before| (past, before));
        Probe::over(cover_travel(scene, roles, from, Some((self.older, record))).bounds.union(&later.bounds))
    }

    /// The actor's record on the newer tick, unless it teleported or was reset.
    fn next(&self, record: &Record<D>) -> Option<&'a Record<D>> {
        self.newer.find(record.actor.slot).filter(|next| next.born == record.born && !next.jumped)
    }
}

/// Covers the boxes of two records of one actor, along the whole path from the first to the second.
fn cover_travel<'a, D: Dimension>(
    scene: &Scene<'a, D>,
    roles: Roles,
    from @ (_, older): (&'a Past<D>, &Record<D>),
    to: Option<(&'a Past<D>, &Record<D>)>,
) -> Probe<D> {
    let (past, newer) = to.unwrap_or(from);
    let reach = if older.played.is_none() && newer.played.is_none() && older.definition == newer.definition {
        let own = &scene.definitions[older.definition].boxes;
        let on_bones = roles.iter().any(|role| !own.rough_bounds(role).boned.is_empty());
        own.reach(roles) + if on_bones { older.bone_reach.max(newer.bone_reach) } else { 0.0 }
    } else {
        let [a, b] = [from, (past, newer)].map(|(past, record)| scene.recorded(past, record, 0.0));
        a.reach(roles, &b.bone_source).max(b.reach(roles, &a.bone_source))
    };
    let corners = past.corners(newer).iter().map(|corner| corner.position);
    let bends = corners.chain(newer.placed_at).filter(|_| to.is_some());
    let ends = Aabb::between(older.transform.position, newer.transform.position);
    let travel = bends.fold(ends, |all, point| all.union(&Aabb::around(point, 0.0)));
    Probe::over(travel).grown(reach * older.transform.scale.max(newer.transform.scale))
}
