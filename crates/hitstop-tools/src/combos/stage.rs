//! The scenario that is searched: the file's level and actors, with nothing scripted.

use std::path::PathBuf;

use hitstop::{Dim2, Dim3, Shape};
use hitstop_files::document::{ActorEntry, Facing, ShapeEntry, TerrainEntry};
use hitstop_files::{Asset, Document, Error, FileDimension, Place, shapes_of};

/// The corner's wall is this thick, and reaches this far from the victim in every other direction.
const WALL: f32 = 4096.;

pub(super) struct Stage {
    /// The file that it was made from.
    pub(super) path: PathBuf,
    pub(super) document: Document,
    /// Indices in its `actors`.
    pub(super) attacker: usize,
    pub(super) victim: usize,
}

impl Stage {
    /// With a `distance`, the victim stands that far in front of the attacker.
    pub(super) fn new(asset: &Asset, mut distance: Option<f32>, corner: bool) -> Result<Self, Error> {
        let mut document = asset.document().clone();
        (document.ticks, document.script, document.expect, document.sprite) =
            (Some(1), Vec::new(), None, None);
        let actors = &mut document.actors;
        let is_fighter = |actor: &ActorEntry| actor.is_placed() && !actor.in_level && actor.parent.is_none();
        let mut fighters = (0..actors.len()).filter(|&index| is_fighter(&actors[index]));
        let (attacker, victim) = (fighters.next(), fighters.next());
        let attacker =
            attacker.or_else(|| actors.iter().position(|actor| !actor.in_level)).ok_or_else(|| {
                let help = "add two to `actors`, or `use` it from a file that has them";
                Error::new(Place::file(asset.path()), "the file has no actor to attack with").with_help(help)
            })?;
        let victim = victim.unwrap_or_else(|| {
            distance = distance.or_else(|| Some(half_the_least_reach(asset)));
            actors.push(double(actors, attacker, asset.document().dimensions()));
            actors.len() - 1
        });
        for index in [attacker, victim] {
            (actors[index].placed, actors[index].spawn) = (None, None);
        }
        // What comes later would make the search depend on the tick.
        for late in actors.iter_mut().filter(|actor| actor.first_tick() > 1) {
            (late.placed, late.spawn) = (Some(false), None);
        }

        let mut stage = Self { path: asset.path().to_owned(), document, attacker, victim };
        if let Some(distance) = distance {
            let ahead = if stage.document.actors[attacker].facing == Some(Facing::Left) { -1. } else { 1. };
            let mut at = stage.position(victim);
            at[0] = stage.position(attacker)[0] + ahead * distance;
            stage.document.actors[victim].at = Some(at);
        }
        if corner {
            let wall = stage.corner();
            stage.document.terrain.push(wall);
        }
        Ok(stage)
    }

    /// The same, with a victim that cannot die.
    pub(super) fn deathless(&self) -> Document {
        let mut document = self.document.clone();
        document.actors[self.victim].health = None;
        document
    }

    pub(super) fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(Place::file(&self.path), cause)
    }

    pub(super) fn name(&self, actor: usize) -> &str {
        &self.document.actors[actor].name
    }

    /// How far apart the two stand along x.
    pub(super) fn distance(&self) -> f32 {
        (self.position(self.victim)[0] - self.position(self.attacker)[0]).abs()
    }

    fn position(&self, actor: usize) -> Vec<f32> {
        self.document.actors[actor].at.clone().unwrap_or_else(|| vec![0.; self.document.dimensions()])
    }

    /// A wall that touches the back of the victim's mover or pushboxes, whichever reaches farther.
    fn corner(&self) -> TerrainEntry {
        let (victim, at) = (&self.document.actors[self.victim], self.position(self.victim));
        let away = if at[0] < self.position(self.attacker)[0] { -1. } else { 1. };
        let is_turned =
            victim.facing == Some(Facing::Left) || victim.rotation.is_some_and(|it| it[1].abs() > 0.7);
        let sides =
            if at.len() == 2 { sides::<Dim2>(victim, is_turned) } else { sides::<Dim3>(victim, is_turned) };
        let back = at[0]
            + away * sides.into_iter().map(|x| x * away).fold(0., f32::max) * victim.scale.unwrap_or(1.);
        TerrainEntry::new(match at[..] {
            [_, y, z] => {
                ShapeEntry::Cuboid([back, y - WALL, z - WALL, back + away * WALL, y + WALL, z + WALL])
            }
            _ => ShapeEntry::Rect([back, at[1] - WALL, back + away * WALL, at[1] + WALL]),
        })
    }
}

/// The least and greatest x of each of an actor's pushboxes, and of its mover, which never turns.
fn sides<D: FileDimension>(actor: &ActorEntry, is_turned: bool) -> Vec<f32> {
    let along_x = |shape: Shape<D>| <[_; 2]>::from(shape.bounds()).map(|corner: D::Point| corner.as_ref()[0]);
    let pushboxes = actor.boxes.push.iter().flat_map(shapes_of::<D>).flat_map(along_x);
    let mover = actor.mover.iter().flat_map(|mover| along_x(mover.to_shape()));
    pushboxes.map(|x| if is_turned { -x } else { x }).chain(mover).collect()
}

/// An opponent for a file's only fighter: a copy that faces it.
fn double(actors: &[ActorEntry], of: usize, dimensions: usize) -> ActorEntry {
    let mut double = actors[of].clone();
    while actors.iter().any(|actor| actor.name == double.name) {
        double.name += "-double";
    }
    double.team = None;
    if dimensions == 2 {
        double.facing = Some(if double.facing == Some(Facing::Left) { Facing::Right } else { Facing::Left });
    } else {
        double.rotation = Some([0., 1., 0., 0.]);
    }
    double
}

/// A distance at which every attack is likely to land.
fn half_the_least_reach(asset: &Asset) -> f32 {
    let reaches = asset.frame_data().into_iter().filter_map(|data| Some(data.reach?.get()));
    reaches.filter(|&reach| reach > 0.).reduce(f32::min).unwrap_or(0.) / 2.
}
