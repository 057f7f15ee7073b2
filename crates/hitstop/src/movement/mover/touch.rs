//! Finds a mover's contacts: the sides of barriers that it touches at one position and time.
//!
//! On a barrier's face there is one contact. At its corner there are several, and the mover is clear of the barrier
//! if it stays outside any one of them. So the corner at a seam between tiles adds no constraint to that of the
//! face beside it.

use super::barrier::{Quarter, SKIN, Side, Source, UP};
use super::contact::Contact;
use super::math::greatest;
use super::nearby::Nearby;
use crate::events::{Surface, Surfaces, Wall};
use crate::geometry::{Dimension, Vec2, Vector};

impl<D: Dimension> Nearby<'_, D> {
    pub(super) fn contacts(&self) -> &[Contact] {
        &self.buffers.contacts
    }

    /// The contacts, grouped by barrier. A barrier is left out if none of its contacts stops a mover.
    pub(super) fn obstacles(&self) -> impl Iterator<Item = &[Contact]> {
        self.contacts()
            .chunk_by(|a, b| a.barrier == b.barrier)
            .filter(|sides| sides.iter().any(Contact::stops))
    }

    /// Finds the contacts at a position. Returns whether that position is inside a wall.
    pub(super) fn touch(&mut self, at: Vec2) -> bool {
        self.cover(at, at);
        self.touched_at = at;
        let mut contacts = core::mem::take(&mut self.buffers.contacts);
        contacts.clear();
        let mut is_inside = false;
        for place in 0..self.count() {
            let (barrier, first) = (self.barrier(place), contacts.len());
            let (source, skin) = (*barrier.source, barrier.skin);
            let is_near = barrier.sides(at, Vec2::ZERO).all(|(side, gap, _)| {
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
                    let is_face =
                        sides.windows(2).all(|pair| pair[0].side.quarter() == pair[1].side.quarter());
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

    /// A virtual level floor, for a mover that is wedged between two faces that are each too steep to stand on.
    fn wedge(&self) -> Option<Contact> {
        let lowest = |quarter| {
            let faces = self.faces().filter(|contact| contact.side.quarter() == quarter);
            greatest(faces, |contact| (contact.side.normal.y, self.firmness(contact)))
        };
        let (left, right) = (lowest(Quarter::Left)?, lowest(Quarter::Right)?);
        let narrows = left.side.normal.cross(right.side.normal) > SKIN;
        let faces = [left, right].into_iter().filter(|_| narrows && left.pace == right.pace);
        let face = greatest(faces, |contact| (contact.side.normal.y, contact.side.normal.x * self.back))?;
        let side = Side { point: self.touched_at + self.lag(&face.source).unwrap_or_default(), normal: UP };
        Some(Contact { side, barrier: None, gap: 0.0, speed: face.pace.y, ..*face })
    }

    /// The contacts that it rests against. Corners do not count, or the tiles of a wall would be floors and those
    /// of a floor would be walls.
    pub(super) fn faces(&self) -> impl Iterator<Item = &Contact> {
        self.contacts().iter().filter(|contact| contact.is_face && contact.stops())
    }

    /// Updates `surfaces` with the best face in each direction, among those for which `test` holds.
    pub(super) fn note_surfaces(&self, surfaces: &mut Surfaces, test: impl Fn(&Contact) -> bool) {
        let mut best: [Option<&Contact>; 4] = [None; 4];
        for contact in self.faces().filter(|contact| test(contact)) {
            let held = &mut best[contact.side.quarter() as usize];
            *held = greatest(held.iter().copied().chain([contact]), |contact| self.firmness(contact));
        }
        for Contact { source, side, .. } in best.into_iter().flatten() {
            *facing(surfaces, side) = Some(self.surface(source, side));
        }
    }

    /// Ranks the contacts in one direction: solid before one-way, then the closest, then the most squarely touched.
    pub(super) fn firmness(&self, contact: &Contact) -> (bool, f32, f32, f32, Wall, u64) {
        let Contact { source: Source { one_way, wall, data, .. }, side, gap, .. } = *contact;
        let axis = usize::from(matches!(side.quarter(), Quarter::Left | Quarter::Right));
        let inset = contact.barrier.map_or(0.0, |place| {
            let barrier = self.barrier(place as usize);
            let at = self.touched_at[axis];
            let at = barrier.lag.map_or(at, |lag| at + lag[axis]);
            (at - barrier.min[axis]).min(barrier.max[axis] - at)
        });
        (!one_way, -gap, inset, side.normal.y.abs(), wall, data)
    }
}

/// The field of `surfaces` that a side belongs in.
pub(super) fn facing<'a>(surfaces: &'a mut Surfaces, side: &Side) -> &'a mut Option<Surface> {
    match side.quarter() {
        Quarter::Ground => &mut surfaces.ground,
        Quarter::Ceiling => &mut surfaces.ceiling,
        Quarter::Left => &mut surfaces.left,
        Quarter::Right => &mut surfaces.right,
    }
}
