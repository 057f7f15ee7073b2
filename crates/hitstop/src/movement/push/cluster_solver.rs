//! Separates whole [`clusters`](super::clusters) of pushboxes.
//!
//! Each close pair in a cluster has a separating plane. Its overlap or gap is split among the axes, which gives
//! [rows](super::rows) along each axis. Solving all the rows separates every pair.

use super::clusters::{Clusters, OUTSIDE};
use super::rows::{Gap, Place};
use super::surroundings::Surroundings;
use super::{Crowd, PAIR_ROUNDS, SKIN};
use crate::define::YAxis;
use crate::geometry::{Dimension, Vector};

/// A pair whose normal has less than this component along an axis is in no row along that axis.
const SLIGHT: f32 = 1.0 / 16.0;

/// The most times that rows are solved again as more of their walls are found.
const MOST_TRIES: usize = 4;

/// After this many rounds in which an actor's row has too little room, its pairs are only separated one by one.
const MOST_JAMS: u8 = 2;

/// In each of the first cluster rounds, the fraction of two actors' margins within which they count as close. Most
/// clusters spread little, so farther neighbours are left out until they are needed.
const CLOSENESS: [f32; 3] = [0.0625, 0.125, 0.25];

impl<D: Dimension> Crowd<D> {
    /// Solves the clusters that have an active member, and sets their pushes. Returns whether there were any.
    pub(super) fn part_clusters(&mut self, around: &mut Surroundings<'_, D>, round: u8) -> bool {
        if self.active.iter().all(|&member| self.members[member as usize].jams >= MOST_JAMS) {
            return false;
        }
        let mut clusters = core::mem::take(&mut self.clusters);
        self.find_clusters(
            around,
            &mut clusters,
            CLOSENESS.get(usize::from(round - PAIR_ROUNDS - 1)).copied().unwrap_or(1.0),
        );
        for axis in 0..D::Vec::AXES {
            self.part_rows(around, &mut clusters, axis);
        }
        self.active.retain(|&member| clusters.place[member as usize] == OUTSIDE);
        self.active.extend(&clusters.members);
        self.clusters = clusters;
        true
    }

    /// Finds the clusters and their pairs. A pair is close if its gap is less than `share` of its margins.
    #[inline(never)]
    fn find_clusters(&self, around: &Surroundings<'_, D>, clusters: &mut Clusters<D>, share: f32) {
        let margin = |member: u32| self.members[member as usize].margin();
        let is_cornered = |member: &_, axis, toward| self.is_cornered(around, member, axis, toward);
        clusters.reset(self.members.len());
        for &seed in &self.active {
            if clusters.place[seed as usize] != OUTSIDE || self.members[seed as usize].jams >= MOST_JAMS {
                continue;
            }
            // It overlaps another, so it is not alone.
            let mut place = clusters.enter(seed);
            while let Some(&member) = clusters.members.get(place as usize) {
                for (_, near, other) in self.neighbours.pairs.of(member) {
                    // The pairs of earlier members have been taken already.
                    if clusters.place[other as usize] > place
                        && near.gap < (margin(member) + margin(other)) * share
                    {
                        let places = [clusters.enter(near.members[0]), clusters.enter(near.members[1])];
                        let parting = self.pair(around.scene, near).parting(&is_cornered);
                        if let Some((direction, depth)) = parting {
                            clusters.partings.push((places, direction, depth));
                        }
                    }
                }
                place += 1;
            }
            clusters.rows.ends.push(place);
        }
    }

    #[inline(never)]
    fn part_rows(&mut self, around: &mut Surroundings<'_, D>, clusters: &mut Clusters<D>, axis: usize) {
        let Clusters { members, partings, rows, .. } = clusters;
        rows.gaps.clear();
        for &([a, b], direction, depth) in
            partings.iter().filter(|(_, direction, _)| direction[axis].abs() >= SLIGHT)
        {
            let kept =
                D::Vec::from_fn(|axis| if direction[axis].abs() >= SLIGHT { direction[axis] } else { 0.0 });
            let [behind, front] = if direction[axis] > 0.0 { [b, a] } else { [a, b] };
            rows.gaps.push(Gap {
                behind,
                front,
                depth: depth * (direction[axis].abs() / kept.length_squared()),
            });
        }

        let (state, is_y_up) = (around.scene.state, around.scene.settings.y == YAxis::Up);
        let mut size = 0.0_f32;
        rows.places.clear();
        for member in members.iter().map(|&member| &self.members[member as usize]) {
            let (position, wanted) = (member.position, member.spare[axis]);
            // This tie-break is the same in a scene that is mirrored, or whose y axis is flipped.
            let mut order: [f32; 3] =
                position.mirrored_if(state.actors.orientation[member.slot as usize].mirrored).to_array();
            order[1] = if is_y_up { order[1] } else { -order[1] };
            let room = [if wanted < 0.0 { 0.0 } else { f32::MIN }, if wanted > 0.0 { 0.0 } else { f32::MAX }];
            let (weight, at, order) = (member.weight, position[axis], (order, member.slot));
            rows.places.push(Place { weight, wanted, room, at, order, ..Place::default() });
            size = size.max(position.size() + member.margin());
        }

        let slack = size * (16.0 * SKIN);
        for _ in 0..MOST_TRIES {
            rows.solve(slack);
            let mut is_done = true;
            for (place, &member) in rows.places.iter_mut().zip(members.iter()) {
                let side = usize::from(place.shift > 0.0);
                if place.shift != 0.0 && place.room[side].abs() == f32::MAX && around.has_walls {
                    let from = self.members[member as usize].position;
                    let (to, _) = self.try_push(around, member, D::Vec::unit(axis) * place.shift);
                    let went = to[axis] - from[axis];
                    if (place.shift - went) * place.shift.signum() > slack * 0.25 {
                        (place.room[side], is_done) = (went, false);
                    }
                }
            }
            if is_done {
                break;
            }
        }
        for (place, &member) in rows.places.iter().zip(members.iter()) {
            let member = &mut self.members[member as usize];
            if place.is_jammed {
                member.jams = member.jams.saturating_add(1);
            } else {
                (member.asked.least[axis], member.asked.most[axis]) = (0.0, place.shift);
                if place.shift * member.spare[axis] < 0.0 {
                    member.spare[axis] = 0.0;
                }
            }
        }
    }
}
