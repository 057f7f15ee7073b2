//! Finds a mover's contacts: the sides of barriers that it touches at one position and time.
//!
//! On a barrier's face there is one contact. At its corner there are several, and the mover is clear of the barrier
//! if it stays outside any one of them. So the corner at a seam between tiles adds no constraint to that of the
//! face beside it.

use super::barrier::{FLOOR, Quarter, SKIN, Side, Source};
use super::contact::Contact;
use super::math::{cross, greatest, level_dot, level_length};
use super::nearby::Nearby;
use crate::events::{Surface, Surfaces, Wall};
use crate::geometry::{Dimension, Vector};

/// Two sides whose normals have a greater cosine than this are neighbouring facets of one curve: 32 degrees.
const SMOOTH: f32 = 0.85;

impl<D: Dimension> Nearby<'_, D> {
    pub(super) fn contacts(&self) -> &[Contact<D::Vec>] {
        &self.buffers.contacts
    }

    /// The contacts, grouped by barrier. A barrier is left out if none of its contacts stops a mover.
    pub(super) fn obstacles(&self) -> impl Iterator<Item = &[Contact<D::Vec>]> {
        self.contacts()
            .chunk_by(|a, b| a.barrier == b.barrier)
            .filter(|sides| sides.iter().any(Contact::stops))
    }

    /// Finds the contacts at a position. Returns whether that position is inside a wall.
    pub(super) fn touch(&mut self, at: D::Vec) -> bool {
        self.cover(at, at);
        self.touched_at = at;
        let mut contacts = core::mem::take(&mut self.buffers.contacts);
        contacts.clear();
        let mut is_inside = false;
        for place in 0..self.count() {
            let (barrier, first) = (self.barrier(place), contacts.len());
            let (source, skin) = (*barrier.source, barrier.skin);
            let is_near = barrier.sides(at, D::Vec::ZERO).all(|(side, gap, _)| {
                if gap.abs() <= skin {
                    let pace = self.pace(&source);
                    contacts.push(Contact {
                        source,
                        side,
                        barrier: Some(place as u32),
                        gap,
                        is_face: true,
                        pace: pace.unwrap_or_default(),
                        speed: pace.map_or(0.0, |pace| pace.dot(side.normal)),
                        slack: pace.map_or(0.0, |_| skin * 0.5),
                        is_soft: false,
                    });
                    return true;
                }
                gap.is_sign_negative()
            });
            if !is_near || self.passes(&source) {
                contacts.truncate(first);
                continue;
            }
            match &mut contacts[first..] {
                [] => is_inside |= !source.one_way,
                [_] => {}
                sides => {
                    let first = sides[0].side;
                    let is_smooth =
                        |side: &Side<D::Vec>| D::Vec::AXES == 3 && side.normal.dot(first.normal) > SMOOTH;
                    let is_face =
                        sides.iter().all(|it| it.side.quarter() == first.quarter() || is_smooth(&it.side));
                    sides.iter_mut().for_each(|contact| contact.is_face = is_face);
                }
            }
        }
        self.buffers.contacts = contacts;
        if self.walks() && self.contacts().len() > 1 && !self.contacts().iter().any(Contact::bears) {
            let wedge = self.wedge();
            self.buffers.contacts.extend(wedge);
        }
        is_inside
    }

    /// A virtual floor, for a mover that is wedged among faces that are each too steep to stand on. It is level, or in 3D
    /// it follows the groove between two of them.
    fn wedge(&self) -> Option<Contact<D::Vec>> {
        let walls = || self.faces().filter(|contact| contact.side.is_wall());
        let rank = |contact: &&Contact<D::Vec>| {
            (contact.side.normal.y(), self.firmness(contact), self.lean(contact.side.normal))
        };
        let first = greatest(walls(), rank)?;
        let a = first.side.normal;
        let second = greatest(walls().filter(|wall| level_dot(wall.side.normal, a) < 0.0), rank)?;
        let b = second.side.normal;
        let narrows = level_length(a) * b.y() + level_length(b) * a.y() > SKIN;
        let faces = [first, second].into_iter().filter(|_| narrows && first.pace == second.pace);
        let face = greatest(faces, |contact| (contact.side.normal.y(), self.lean(contact.side.normal)))?;

        let mut normal = D::Vec::unit(1);
        if D::Vec::AXES == 3 {
            let groove: D::Vec = cross(a, b).normalized()?.resized();
            let downhill = groove * -groove.y();
            // A steep groove holds it only if a third face ends it.
            let is_pit = || walls().any(|wall| wall.side.normal.dot(downhill) < -4.0 * SKIN);
            let floor = (normal + downhill).normalized().filter(|floor| floor.y() >= FLOOR);
            normal = floor.or_else(|| is_pit().then_some(normal))?;
        }
        let side = Side { point: self.touched_at + self.lag(&face.source).unwrap_or_default(), normal };
        Some(Contact { side, barrier: None, gap: 0.0, speed: face.pace.dot(normal), ..*face })
    }

    /// The contacts that it rests against. Corners do not count, or the tiles of a wall would be floors and those
    /// of a floor would be walls.
    pub(super) fn faces(&self) -> impl Iterator<Item = &Contact<D::Vec>> {
        self.contacts().iter().filter(|contact| contact.is_face && contact.stops())
    }

    /// Updates `surfaces` with the best face in each direction, among those for which `test` holds.
    pub(super) fn note_surfaces(&self, surfaces: &mut Surfaces<D>, test: impl Fn(&Contact<D::Vec>) -> bool) {
        let mut best: [Option<&Contact<D::Vec>>; 6] = [None; 6];
        for contact in self.faces().filter(|contact| test(contact)) {
            let held = &mut best[contact.side.quarter() as usize];
            *held = greatest(held.iter().copied().chain([contact]), |contact| self.firmness(contact));
        }
        for Contact { source, side, .. } in best.into_iter().flatten() {
            *facing(surfaces, side) = Some(self.surface(source, side));
        }
    }

    /// Ranks the contacts in one direction: solid before one-way, then the closest, then the most squarely touched.
    pub(super) fn firmness(&self, contact: &Contact<D::Vec>) -> (bool, f32, [f32; 2], f32, Wall, u64) {
        let Contact { source: Source { one_way, wall, data, .. }, side, gap, .. } = *contact;
        let across = match side.quarter() {
            Quarter::Ground | Quarter::Ceiling => [0, 2],
            Quarter::Left | Quarter::Right => [1, 2],
            Quarter::Back | Quarter::Front => [1, 0],
        };
        let inset = contact.barrier.map_or([0.0; 2], |place| {
            let barrier = self.barrier(place as usize);
            let at = barrier.lag.map_or(self.touched_at, |lag| self.touched_at + lag);
            let inset = |axis: usize| (at[axis] - barrier.min[axis]).min(barrier.max[axis] - at[axis]);
            across.map(|axis| if axis < D::Vec::AXES { inset(axis) } else { 0.0 })
        });
        (!one_way, -gap, inset, side.normal.y().abs(), wall, data)
    }
}

/// The field of `surfaces` that a side belongs in.
pub(super) fn facing<'a, D: Dimension>(
    surfaces: &'a mut Surfaces<D>,
    side: &Side<D::Vec>,
) -> &'a mut Option<Surface<D>> {
    match side.quarter() {
        Quarter::Ground => &mut surfaces.ground,
        Quarter::Ceiling => &mut surfaces.ceiling,
        Quarter::Left => &mut surfaces.left,
        Quarter::Right => &mut surfaces.right,
        Quarter::Back => &mut surfaces.back,
        Quarter::Front => &mut surfaces.front,
    }
}
