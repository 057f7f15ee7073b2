//! The places from which a move connects. The bout is played once for each cell of a grid, with the
//! dummy standing there, so the answer has every rule in it. That takes too long for one frame.

use std::iter;
use std::task::Poll;

use glam::{Vec2, Vec3};
use hitstop::{Dim2, Dim3};
use hitstop_files::document::Role;
use hitstop_files::{Asset, Checkpoint, Scenario};

use super::Moment;
use super::bout::{Bout, DUMMY};
use super::progress::Progress;
use super::trial::winner;
use crate::space::{Hull, Space, View, numbers, union};

/// Cells along the longer side of the grid, at most, in each pass.
const PASSES: [f32; 2] = [32., 160.];
/// Where the dummy waits, out of any reach.
const AWAY: Vec3 = Vec3::new(65_536., 0., 0.);

/// A grid over the plane of a view.
#[derive(Debug)]
pub(crate) struct Reach {
    /// The centre of the first cell.
    pub(crate) first: Vec2,
    pub(crate) cell: f32,
    pub(crate) size: [usize; 2],
    /// Row by row from the lowest: the index in [`Bout::hitbox_names`] of the hitbox that lands first.
    pub(crate) winners: Vec<Option<usize>>,
}

/// The work of a survey, a cell at a time. After each pass it gives the result, which is `None` if nothing can connect.
pub(super) type Work = Box<dyn Iterator<Item = Poll<Option<Reach>>>>;

/// A survey of the plane of `view` that passes through `depth`, in cells that are multiples of `step`.
pub(super) struct Task {
    pub(super) bout: Bout,
    pub(super) view: View,
    pub(super) depth: Vec3,
    pub(super) step: f32,
}

impl Task {
    /// Works it out roughly, and then finely.
    pub(super) fn work(self) -> Work {
        let pass = if self.bout.whole.dimensions() == 2 { Self::pass::<Dim2> } else { Self::pass::<Dim3> };
        let nothing = || Box::new(iter::once(Poll::Ready(None))) as Work;
        Box::new(PASSES.into_iter().flat_map(move |cells| pass(&self, cells).unwrap_or_else(nothing)))
    }

    fn pass<D: Space>(&self, cells: f32) -> Option<Work> {
        // One tick goes first, so that there is a dummy to move before anything happens.
        let mut document = self.bout.whole.clone();
        // The range is that of the open move alone, on a dummy that stays where it is put.
        document.script.retain(|command| command.try_play.is_none());
        document.actors[1].mover = None;
        document.script.iter_mut().for_each(|command| command.tick += 1);
        document.actors[1].at = Some(numbers(AWAY, D::COUNT));
        let mut scenario = Scenario::<D>::new(Asset::from_document(document, "the bout").ok()?).ok()?;
        let mut start = Checkpoint::default();
        scenario.step().ok()?;
        scenario.save(&mut start).ok()?;

        let (dummy, names) = (scenario.actor(DUMMY)?, self.bout.hitbox_names());
        let (reach, last_active) = self.grid(&mut scenario, cells)?;
        let (view, depth) = (self.view, self.depth);
        let mut add_cell = move |reach: &mut Reach| {
            let (done, columns) = (reach.winners.len(), reach.size[0]);
            let at = reach.first + Vec2::new((done % columns) as f32, (done / columns) as f32) * reach.cell;
            scenario.restore(&start).ok()?;
            scenario.world_mut().teleport(dummy, D::point(view.lift(at, depth))).ok()?;
            let mut progress = Progress::new(last_active);
            let found = loop {
                scenario.step().ok()?;
                progress.follow(&scenario);
                let found = winner(&scenario);
                if found.is_some() || progress.is_over {
                    break found.and_then(|found| names.iter().position(|name| name == found));
                }
            };
            reach.winners.push(found);
            Some(())
        };
        let mut unfinished = Some(reach);
        Some(Box::new(iter::from_fn(move || {
            let mut reach = unfinished.take()?;
            if reach.winners.len() == reach.size[0] * reach.size[1] {
                return Some(Poll::Ready(Some(reach)));
            }
            unfinished = add_cell(&mut reach).map(|()| reach);
            Some(if unfinished.is_some() { Poll::Pending } else { Poll::Ready(None) })
        })))
    }

    /// An empty grid over all places from which the two could touch, and the last frame with a hitbox.
    fn grid<D: Space>(&self, scenario: &mut Scenario<D>, cells: f32) -> Option<(Reach, u32)> {
        let mut progress = Progress::new(self.bout.playing.as_ref().map_or(1, |entry| entry.frames));
        let (mut blows, mut targets, mut last_active) = (Vec::new(), Vec::new(), 1);
        while !progress.is_over {
            scenario.step().ok()?;
            progress.follow(scenario);
            for actor in Moment::of(scenario).actors {
                // What the dummy spawns is away with it.
                let is_players = actor.at.x < AWAY.x / 2.;
                let roles: &[_] = if is_players { &[Role::Hit] } else { &[Role::Hurt, Role::Shield] };
                let boxes = actor.boxes.iter().filter(|(role, ..)| roles.contains(role));
                let Some(bounds) = Hull::bounds(boxes.map(|(_, hull, _)| hull)) else { continue };
                if is_players {
                    blows.push(bounds);
                    last_active = progress.frame;
                } else if actor.name == DUMMY {
                    targets.push(bounds.map(|corner| corner - AWAY));
                }
            }
        }
        let (mut blows, targets) = (blows.into_iter().reduce(union)?, targets.into_iter().reduce(union)?);
        if self.bout.whole.boxes().any(|entry| entry.sweep != Some(false) && entry.bone.is_some()) {
            // Between two frames a blade that turns goes beyond both.
            let bulge = (blows[1] - blows[0]).max_element() / 2.;
            blows = [blows[0] - bulge, blows[1] + bulge];
        }
        let [low, high] =
            [blows[0] - targets[1], blows[1] - targets[0]].map(|corner| self.view.project(corner));
        let finest = (high - low).max_element() / cells;
        let cell = if finest * 4. > self.step { (finest / self.step).ceil() * self.step } else { finest };
        let first = ((low / cell).floor() - 1.) * cell;
        let size = ((high - first) / cell + 2.).to_array().map(|cells| cells as usize);
        (cell > 0.).then_some((Reach { first, cell, size, winners: Vec::new() }, last_active))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edit::Editor;
    use crate::file::Draft;
    use crate::play::{Dummy, Trial};

    #[test]
    fn each_cell_has_the_hitbox_that_lands_on_a_dummy_standing_there() {
        let editor = Editor::new(Draft::example());
        let mut dummy = Dummy::new(&editor, 1.);
        let bout = Bout::new(&editor, &dummy);
        let names = bout.hitbox_names();
        let task = Task { bout, view: View::Front, depth: Vec3::ZERO, step: 1. };
        let Some(Poll::Ready(Some(reach))) = task.pass::<Dim2>(10.).unwrap().last() else {
            panic!("no reach")
        };
        for (index, winner) in reach.winners.iter().enumerate() {
            let cell = Vec2::new((index % reach.size[0]) as f32, (index / reach.size[0]) as f32);
            dummy.at = (reach.first + cell * reach.cell).extend(0.);
            let trial = Trial::run(&Bout::new(&editor, &dummy)).unwrap();
            let landed = trial.events().find_map(|(_, event)| event.fields["hitbox"].as_str());
            assert_eq!(landed, winner.map(|index| names[index].as_str()), "at {}", dummy.at);
        }
        assert!([None, Some(0), Some(1)].iter().all(|winner| reach.winners.contains(winner)));
    }
}
