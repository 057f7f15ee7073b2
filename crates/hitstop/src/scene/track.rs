//! Tracks: how one box moves through a tick, for sweeps.
//!
//! A track is a chain of transforms: the actor's parents, the actor, a bone, and a hitbox's size. It is split into
//! *legs* at every time at which one of those changes velocity. Within a leg each link travels, turns and grows at
//! a constant rate, which is what the time-of-impact tests need.

use arrayvec::ArrayVec;

use super::{PosedActor, Scene, TickTime, TimeView};
use crate::geometry::{Aabb, Dimension, Link, Moving, Pose, Shape, Transform, Vector, place_at};
use crate::limits::MAX_PIN_DEPTH;
use crate::state::{Flags, Follow, Path, State};

/// The links of one leg, outermost first.
pub(crate) type Links<D> = ArrayVec<Link<D>, { MAX_PIN_DEPTH as usize + 3 }>;

/// The times at which a part of the tick starts and ends.
pub(crate) type Period = [f32; 2];

pub(crate) const WHOLE_TICK: Period = [0.0, 1.0];

/// A spinning bone turns at most this many degrees in a leg, unless that would take more than `MOST_SPIN_LEGS`.
const SPIN_LEG: f32 = 90.0;
const MOST_SPIN_LEGS: f32 = 64.0;

/// The movement of one box through the tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Track<'a, D: Dimension> {
    carrier: Carrier<'a, D>,
    pub(crate) bone: Option<BoneTrack<D>>,
    pub(crate) sizing: Option<Transform<D>>,
    /// A bit for each link, outermost first, that has changed facing since the last step. It is `None` if the actor
    /// does not start where the last step left it, as after a spawn or a jump.
    flips: Option<u128>,
}

/// The part of a track that comes from the actor and its parents.
#[derive(Clone, Copy, Debug)]
enum Carrier<'a, D: Dimension> {
    /// A single path in world space.
    Alone(Path<'a, D>),
    /// The paths of the pinned actor in this slot, and of its parents.
    Pinned(&'a State<D>, u32, Follow),
    /// Two recorded ticks: the first from this fraction to its end, and then the start of the second.
    Rewound([Path<'a, D>; 2], f32),
}

/// A bone's movement during a period, in its actor's space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoneTrack<D: Dimension> {
    pub(crate) from: Pose<D>,
    pub(crate) to: Pose<D>,
    /// The angle that it turns through in degrees, if it does not simply take the short way.
    pub(crate) spin: Option<f32>,
    pub(crate) during: Period,
}

impl<D: Dimension> BoneTrack<D> {
    pub(crate) fn between(from: Pose<D>, to: Pose<D>) -> Self {
        Self { from, to, spin: None, during: WHOLE_TICK }
    }

    #[inline]
    fn at(&self, time: f32) -> Transform<D> {
        let [start, end] = self.during;
        match time {
            _ if time >= end => self.to.transform(),
            _ if time <= start => self.from.transform(),
            _ => self.from.spun_toward(&self.to, self.spin, (time - start) / (end - start)).transform(),
        }
    }

    #[inline]
    fn next_bend(&self, after: f32) -> f32 {
        let [start, end] = self.during;
        let legs =
            self.spin.map_or(1.0, |degrees| libm::ceilf(degrees.abs() / SPIN_LEG).clamp(1.0, MOST_SPIN_LEGS));
        let bends = (0..legs as u8).map(|leg| start + (end - start) * f32::from(leg) / legs);
        bends.chain([end]).find(|&time| time > after).unwrap_or(1.0)
    }
}

impl<'a, D: Dimension> Track<'a, D> {
    pub(crate) fn fixed(transform: Transform<D>) -> Self {
        Self { carrier: Carrier::Alone(Path::still(transform)), bone: None, sizing: None, flips: Some(0) }
    }

    /// Whether it is known not to move.
    #[inline]
    pub(crate) fn is_still(&self) -> bool {
        let stays = |path: &Path<'_, D>| path.link.from == path.link.to && path.corners.is_empty();
        self.bone.is_none_or(|bone| bone.from == bone.to && bone.spin.is_none())
            && match &self.carrier {
                Carrier::Alone(path) => stays(path),
                &Carrier::Pinned(state, slot, follow) => {
                    state.pins.ancestry(slot).all(|slot| stays(&state.path(slot, follow)))
                }
                Carrier::Rewound(..) => false,
            }
    }

    /// The end of the tick, with an origin that travels with the box's actor or its outermost parent.
    #[inline]
    pub(crate) fn origin(&self) -> TickTime<D> {
        let Link { from, to } = match self.carrier {
            Carrier::Alone(path) | Carrier::Rewound([path, _], _) => path.link,
            Carrier::Pinned(state, slot, follow) => state.path(state.pins.outermost(slot), follow).link,
        };
        TickTime { from: from.position, to: to.position, time: 1.0 }
    }

    /// The time at which the leg that starts at `after` ends.
    #[inline]
    pub(crate) fn next_bend(&self, after: f32) -> f32 {
        let corner = match &self.carrier {
            Carrier::Alone(path) => path.next_corner(after),
            &Carrier::Pinned(state, slot, follow) => state
                .pins
                .ancestry(slot)
                .map(|slot| state.path(slot, follow).next_corner(after))
                .fold(1.0, f32::min),
            Carrier::Rewound([earlier, later], fraction) => {
                let split = 1.0 - fraction;
                let before = earlier.corners.iter().map(|corner| corner.time - fraction);
                let mut bends =
                    before.chain([split]).chain(later.corners.iter().map(|corner| split + corner.time));
                bends.find(|&time| time > after).map_or(1.0, |time| time.min(1.0))
            }
        };
        self.bone.map_or(corner, |bone| corner.min(bone.next_bend(after)))
    }

    /// Fills an empty list with the links of one leg, relative to `origin`.
    #[inline]
    pub(crate) fn trace(&self, [start, end]: Period, origin: &TickTime<D>, links: &mut Links<D>) {
        let leg =
            |path: &Path<'_, D>, origin| Link { from: path.at(start, origin), to: path.at(end, origin) };
        match &self.carrier {
            Carrier::Alone(path) => links.push(leg(path, [origin.from, origin.to])),
            &Carrier::Pinned(state, slot, follow) => {
                let mut origin = [origin.from, origin.to];
                for slot in state.pins.chain(slot).into_iter().rev() {
                    links.push(leg(&state.path(slot, follow), core::mem::take(&mut origin)));
                }
            }
            Carrier::Rewound([earlier, later], fraction) => {
                let split = 1.0 - fraction;
                let (path, offset) = if end <= split { (earlier, *fraction) } else { (later, -split) };
                let at = |time: f32| path.at(time + offset, [origin.at(time).origin(); 2]);
                links.push(Link { from: at(start), to: at(end) });
            }
        }
        links.extend(self.bone.map(|bone| Link { from: bone.at(start), to: bone.at(end) }));
        links.extend(self.sizing.map(Link::still));
    }

    /// The box's transform at a time, relative to that time's origin.
    #[inline]
    pub(crate) fn at(&self, tick_time: &TickTime<D>) -> Transform<D> {
        let mut links = Links::new();
        self.trace([tick_time.time; 2], tick_time, &mut links);
        place_at(&links, 1.0)
    }

    /// The box's transform as the last step left it, relative to the origin at the start of this tick. It is `None`
    /// after a spawn or a jump.
    pub(crate) fn last_place(&self, origin: &TickTime<D>) -> Option<Transform<D>> {
        let (flips, mut links) = (self.flips?, Links::new());
        self.trace([0.0; 2], origin, &mut links);
        (0..).zip(&mut links).for_each(|(bit, link)| link.to.mirrored ^= flips >> bit & 1 == 1);
        Some(place_at(&links, 1.0))
    }

    /// About how far the fastest point of a shape on it travels during a period.
    #[inline]
    pub(crate) fn distance(&self, shape: &Shape<D>, during: Period) -> f32 {
        if let (Carrier::Alone(path @ Path { link: Link { from, to }, .. }), None) =
            (&self.carrier, &self.bone)
            && (from.rotation, from.scale, during) == (to.rotation, to.scale, WHOLE_TICK)
        {
            return path.length();
        }
        let origin = TickTime::end(self.origin().to);
        let of_leg = |leg| {
            let mut links = Links::new();
            self.trace(leg, &origin, &mut links);
            let [from, to] = [0.0, 1.0].map(|time| place_at(&links, time));
            shape.greatest_travel(&from, &to)
        };
        legs(during, |after| self.next_bend(after)).map(of_leg).sum()
    }

    /// The swept bounds of a shape on this track over the whole tick, in world space.
    pub(crate) fn bounds(&self, shape: &Shape<D>) -> Aabb<D> {
        legs(WHOLE_TICK, |after| self.next_bend(after)).fold(Aabb::empty(), |all, leg| {
            let mut links = Links::new();
            self.trace(leg, &TickTime::end(Vector::ZERO), &mut links);
            all.union(&Moving { shape, links: &links }.bounds())
        })
    }
}

/// Splits a period into legs. `next_bend` gives the end of the leg that starts at a time, and must be later than
/// that time.
#[inline]
pub(crate) fn legs([start, end]: Period, next_bend: impl Fn(f32) -> f32) -> impl Iterator<Item = Period> {
    let mut next = Some(start);
    core::iter::from_fn(move || {
        let leg = next.map(|start| [start, next_bend(start).min(end)])?;
        next = Some(leg[1]).filter(|&time| time < end);
        Some(leg)
    })
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// The track of a box on this bone, or on none.
    #[inline]
    pub(crate) fn track(&self, posed: &PosedActor<'a, D>, bone: Option<u32>, follow: Follow) -> Track<'a, D> {
        let (state, slot) = (self.state, posed.slot);
        let still = || Track {
            bone: bone.map(|bone| posed.bone(bone)).map(|pose| BoneTrack::between(pose, pose)),
            flips: None,
            ..Track::fixed(posed.transform)
        };
        let (carrier, flips) = match posed.time_view {
            TimeView::Past { ticks, .. } => {
                return self.rewound_track(posed, ticks, bone, follow).unwrap_or_else(still);
            }
            _ if state.stands_still(slot) => return still(),
            TimeView::OnTile => (
                Carrier::Alone(Path::still(posed.transform)),
                (!state.actors.has(slot, Flags::NEW)).then_some(0),
            ),
            TimeView::Present => {
                let carrier = match state.pins.parent(slot) {
                    None => Carrier::Alone(state.path(slot, follow)),
                    Some(_) => Carrier::Pinned(state, slot, follow),
                };
                let actors = &state.actors;
                let flips = state.pins.ancestry(slot).try_fold(0, |flips, slot| {
                    let continues = !actors.has(slot, Flags::NEW)
                        && (follow == Follow::Everything
                            || actors.link_following(slot, follow).from == actors.link(slot).from);
                    continues.then(|| flips << 1 | u128::from(actors.has_jumped(slot)))
                });
                (carrier, flips)
            }
        };
        let bone = bone.map(|bone| self.bone_track(posed, bone, follow));
        Track { carrier, bone, sizing: None, flips }
    }

    /// A bone's movement from its pose in the last step to its pose in `posed`.
    pub(crate) fn bone_track(&self, posed: &PosedActor<'a, D>, bone: u32, follow: Follow) -> BoneTrack<D> {
        let (last, to) = (self.last_bone_source(posed), posed.bone(bone));
        let straight = BoneTrack::between(last.bone(bone), to);
        let goes_on = self.state.playing.get(posed.slot).is_some_and(|playing| !playing.restarted);
        let frames = last.playing.zip(posed.bone_source.playing).filter(|_| goes_on);
        let Some(((before, _), (now, move_def))) = frames else { return straight };
        if before.time < now.time {
            BoneTrack { spin: move_def.spin_between(bone, before.time, now.time), ..straight }
        } else if now.time < before.time && follow != Follow::Everything {
            // A looping move has wrapped around, which is a jump and is not swept.
            BoneTrack::between(to, to)
        } else {
            straight
        }
    }

    /// The track of a rewound actor, or `None` if the history lacks the tick before.
    fn rewound_track(
        &self,
        posed: &PosedActor<'a, D>,
        ticks: f32,
        bone: Option<u32>,
        follow: Follow,
    ) -> Option<Track<'a, D>> {
        let then = self.rewind(ticks);
        let record = then.older.find(posed.slot)?;
        let earlier = then.before(self)?;
        let before = earlier.older.find(posed.slot).filter(|before| before.born == record.born);
        let path = then.older.path(record, before, follow);
        let carrier = match then.fraction {
            0.0 => Carrier::Alone(path),
            fraction => Carrier::Rewound([path, then.later_path(record, follow)], fraction),
        };
        let bone = bone.map(|bone| {
            let start = before.filter(|_| !record.jumped).map(|before| earlier.posed_actor(self, before));
            BoneTrack::between(start.as_ref().unwrap_or(posed).bone(bone), posed.bone(bone))
        });
        let (start, last) = (path.link.from, before.map(|before| before.transform));
        let last = last.filter(|last| Transform { mirrored: start.mirrored, ..*last } == start);
        let flips = last.map(|last| u128::from(last.mirrored != start.mirrored));
        Some(Track { carrier, bone, sizing: None, flips })
    }

    /// How far an actor travels in this tick by its own velocity and its parents'. The game's placings do not
    /// count.
    #[inline]
    pub(crate) fn dash(&self, posed: &PosedActor<'a, D>) -> f32 {
        match posed.time_view {
            TimeView::Present if self.state.pins.parent(posed.slot).is_none() => {
                self.state.path(posed.slot, Follow::Velocity).length()
            }
            _ => self
                .track(posed, None, Follow::Velocity)
                .distance(&Shape::ball(Vector::ZERO, 0.0), WHOLE_TICK),
        }
    }
}
