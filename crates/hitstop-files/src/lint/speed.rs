//! Hitboxes with `sweep = false` that leave a gap between one tick's place and the next, through which a
//! victim can pass.

use std::collections::{HashMap, HashSet};

use hitstop::{Pose, Shape};

use super::{Lint, Linter, Subject};
use crate::convert::point;
use crate::document::{ActorEntry, BoxEntry, Command, Facing, Holder, Role, SpawnEntry};
use crate::outline::{Animated, at_rest, distance};
use crate::{FileDimension, Number};

impl Linter<'_> {
    /// An actor's own hitboxes and those of the moves that it plays, at the greatest velocity that it is given.
    pub(super) fn fast_actors<D: FileDimension>(&mut self) {
        let document = self.document;
        let mut scripts: HashMap<&str, Vec<&Command>> = HashMap::new();
        for command in &document.script {
            scripts.entry(&command.actor).or_default().push(command);
        }
        let mut spawns: HashMap<&str, Vec<&SpawnEntry>> = HashMap::new();
        document.spawns().for_each(|spawn| spawns.entry(&spawn.actor).or_default().push(spawn));
        let mut warned = HashSet::new();
        for (index, actor) in document.actors.iter().enumerate() {
            let script = scripts.get(actor.name.as_str()).map_or(&[][..], Vec::as_slice);
            let velocities = actor.velocity.iter().chain(script.iter().flat_map(|command| &command.velocity));
            let spawns = spawns.get(actor.name.as_str()).map_or(&[][..], Vec::as_slice);
            let velocities = velocities.chain(spawns.iter().flat_map(|spawn| &spawn.velocity));
            let speed = |velocity: &[f32]| velocity.iter().map(|part| part * part).sum::<f32>();
            let Some(velocity) = velocities.max_by(|a, b| speed(a).total_cmp(&speed(b))) else { continue };
            let step = Pose::new(local_step::<D>(actor, velocity));

            let played = (script.iter().flat_map(|command| [&command.play, &command.try_play]))
                .chain(spawns.iter().map(|spawn| &spawn.play))
                .chain([&actor.idle])
                .filter_map(|name| document.moves.get_key_value(name.as_ref()?));
            let played = played.map(|(name, entry)| (Holder::Move(name), &entry.boxes));
            for (holder, boxes) in played.chain([(Holder::Actor(index), &actor.boxes)]) {
                for (index, hitbox) in boxes.hit.iter().enumerate().filter(|(_, hitbox)| can_tunnel(hitbox)) {
                    if let Some(gap) =
                        gap(&at_rest::<D>(document, hitbox), Pose::new(D::Point::default()), step)
                        && warned.insert((holder, index))
                    {
                        self.tunnels(holder, index, hitbox, gap * actor.scale.unwrap_or(1.), "on each tick");
                    }
                }
            }
        }
    }

    pub(super) fn fast_bones<D: FileDimension>(&mut self) {
        for (name, entry) in &self.document.moves {
            for (index, hitbox) in entry.boxes.hit.iter().enumerate().filter(|(_, hitbox)| can_tunnel(hitbox))
            {
                let Some(animated) = Animated::<D>::new(entry, hitbox) else { continue };
                let mut frames = animated.frames().filter(|frame| animated.is_live_on(frame + 1));
                let jump = frames.find_map(|frame| {
                    Some((frame, gap(&animated.shapes, animated.pose(frame), animated.pose(frame + 1))?))
                });
                if let Some((frame, gap)) = jump {
                    self.tunnels(Holder::Move(name), index, hitbox, gap, &format!("after frame {frame}"));
                }
            }
        }
    }

    fn tunnels(&mut self, holder: Holder<'_>, index: usize, hitbox: &BoxEntry, gap: f32, when: &str) {
        let (hitbox, gap) = (self.describe(holder, index, hitbox), Number::from(gap));
        let message =
            format!("{hitbox} skips a gap of {gap} {when}, so it can pass through anything thinner");
        self.warn(Lint::Tunnels, Subject::Box(holder, Role::Hit, index), message, "take out `sweep = false`");
    }
}

/// A box that is live for a single frame has no earlier place to sweep from.
fn can_tunnel(hitbox: &BoxEntry) -> bool {
    hitbox.sweep == Some(false) && hitbox.frames.is_none_or(|[first, last]| first < last)
}

/// The space that a shape skips between two poses. A ray cannot sweep, so it skips none.
fn gap<D: FileDimension>(parts: &[Shape<D>], from: Pose<D>, to: Pose<D>) -> Option<f32> {
    // The parts of a hull cover for each other, so no one of them tells what the whole skips.
    let [shape] = parts else { return None };
    let (before, after) = (shape.posed(from), shape.posed(to));
    // A blade that turns about its hilt still touches its last place, and skips space at its tip:
    // there the way from one place to the other is in neither.
    let (low, high) = shape.bounds();
    let at_ends = [low, high].map(|corner| {
        let end = shape.nearest_point(corner);
        let [start, finish] = [from, to].map(|pose| place(pose, end));
        let middle = point::<D>(&Vec::from_iter(
            start.as_ref().iter().zip(finish.as_ref()).map(|(a, b)| (a + b) / 2.),
        ));
        let [back, ahead] =
            [&before, &after].map(|place| distance(middle.as_ref(), place.nearest_point(middle).as_ref()));
        if back.min(ahead) > thickness(low.as_ref(), high.as_ref()) { back + ahead } else { 0. }
    });
    let gap = at_ends.into_iter().fold(before.distance(&after), f32::max);
    (!shape.is_ray() && gap > 0.001).then_some(gap)
}

fn place<D: FileDimension>(pose: Pose<D>, local: D::Point) -> D::Point {
    let mut placed = pose.get_rotation().rotate(local);
    placed.as_mut().iter_mut().zip(pose.get_position().as_ref()).for_each(|(part, offset)| *part += offset);
    placed
}

/// The shortest side of some bounds.
fn thickness(low: &[f32], high: &[f32]) -> f32 {
    low.iter().zip(high).map(|(low, high)| high - low).fold(f32::INFINITY, f32::min)
}

/// A tick's travel as the actor's own boxes see it.
fn local_step<D: FileDimension>(actor: &ActorEntry, velocity: &[f32]) -> D::Point {
    let inverse =
        D::rotation(actor.angle.map(|angle| -angle), actor.rotation.map(|[x, y, z, w]| [-x, -y, -z, w]));
    let mut step = inverse.unwrap_or_default().rotate(point::<D>(velocity));
    step.as_mut().iter_mut().for_each(|part| *part /= actor.scale.unwrap_or(1.));
    if actor.facing == Some(Facing::Left) {
        step.as_mut()[0] *= -1.;
    }
    step
}
