//! The open move and the training dummy, as a scenario. What is shown, what is shaded and what is
//! saved as a test are all this one scenario. Only in the test do both keep their movers.

use glam::Vec3;
use hitstop::{Dim2, Dim3};
use hitstop_files::Document;
use hitstop_files::document::{
    ActorEntry, BoxEntry, Command, Facing, MoveEntry, MoverEntry, Role, ShapeEntry, YAxis,
};

use super::needs::{bring, moves_of};
use crate::edit::{Editor, joint, label};
use crate::space::{Hull, Space, numbers, point, tidy};

pub(super) const PLAYER: &str = "player";
pub(crate) const DUMMY: &str = "dummy";
pub(super) const GROUND: &str = "ground";

/// The most ticks that a bout is played for: a minute at 60 a second.
pub(super) const MOST_TICKS: u32 = 3_600;
/// A follow-up is given up if it has not started this many ticks after the open move's end.
const FOLLOW_UP_PATIENCE: u32 = 120;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stance {
    Stand,
    /// It has a shield over each of its hurtboxes.
    Guard,
    /// It starts this move on this tick.
    Play(String, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dummy {
    /// The index of the actor that it is a copy of.
    pub(crate) body: Option<usize>,
    pub(crate) at: Vec3,
    pub(crate) stance: Stance,
    /// It faces as the player does, and not back at it.
    pub(crate) back_turned: bool,
    /// The move that the player tries on it next, as soon as a cancel or the end of the open move allows.
    pub(crate) follow_up: Option<String>,
}

impl Dummy {
    /// The move whose first frame it stands in, if its body has no hurtboxes of its own.
    pub(crate) fn idle<'a>(&self, document: &'a Document) -> Option<(&'a String, &'a MoveEntry)> {
        if self
            .body
            .and_then(|index| document.actors.get(index))
            .is_some_and(|body| !body.boxes.hurt.is_empty())
        {
            return None;
        }
        let stands = |entry: &MoveEntry| entry.boxes.hurt.iter().any(|hurtbox| hurtbox.is_live_on(1));
        let is_named_so =
            |name: &str| ["idle", "stand"].iter().any(|word| name.to_lowercase().contains(word));
        let moves = document.moves.iter().filter(|(_, entry)| stands(entry));
        moves.min_by_key(|(name, entry)| (!entry.boxes.hit.is_empty(), !is_named_so(name)))
    }

    pub(super) fn actor(&self, editor: &Editor) -> ActorEntry {
        let (document, dimensions) = (editor.document(), editor.dimensions());
        let mut actor = planted(self.body.and_then(|index| document.actors.get(index)), DUMMY);
        actor.boxes.hit.clear();
        if let Some((_, idle)) = self.idle(document) {
            actor.boxes.hurt.extend(idle.boxes.hurt.iter().filter(|entry| entry.is_live_on(1)).cloned());
            actor.boxes.hurt.iter_mut().for_each(|entry| entry.frames = None);
            for bone in idle.bones.keys() {
                actor
                    .bones
                    .insert(bone.clone(), joint(bone, None, Some((idle, 1)), dimensions).to_pose(dimensions));
            }
        }
        if actor.boxes.hurt.is_empty() {
            actor.boxes.hurt.push(BoxEntry::new(stand_in(document)));
        }
        if self.stance == Stance::Guard {
            for hurtbox in &actor.boxes.hurt {
                let mut shield = BoxEntry::new(hurtbox.shape.clone());
                (shield.depth, shield.rotation) = (hurtbox.depth, hurtbox.rotation);
                (shield.name, shield.bone) = (Some("guard".to_owned()), hurtbox.bone.clone());
                (shield.group, shield.layers, shield.open) =
                    (hurtbox.group, hurtbox.layers.clone(), hurtbox.open.clone());
                actor.boxes.shield.push(shield);
            }
        }
        actor.at = Some(numbers(self.at, dimensions));
        if !self.back_turned {
            actor.facing = (dimensions == 2).then_some(Facing::Left);
            actor.rotation = (dimensions == 3).then_some([0., 1., 0., 0.]);
        }
        actor
    }
}

/// A body for a file that has no hurtboxes: a post about as tall as its hitboxes go.
fn stand_in(document: &Document) -> ShapeEntry {
    let hulls: Vec<_> = document.boxes().map(|entry| Hull::of(entry, document.dimensions())).collect();
    let height = Hull::bounds(&hulls).map_or(0., |[low, high]| high.y.max(-low.y));
    if document.dimensions() == 3 {
        let (top, radius) = (height.max(1.5), tidy(height.max(1.5) / 6.));
        return ShapeEntry::Capsule(vec![0., radius, 0., 0., tidy(top), 0., radius]);
    }
    let height = height.max(32.).ceil();
    let half = (height / 4.).round();
    ShapeEntry::Rect([-half, 0., half, if document.y == Some(YAxis::Down) { -height } else { height }])
}

/// A copy of an actor that is at the origin with no velocity, and is nobody's kin.
fn planted(body: Option<&ActorEntry>, name: &str) -> ActorEntry {
    let mut actor = ActorEntry::default();
    actor.name = name.to_owned();
    if let Some(body) = body.cloned() {
        (actor.boxes, actor.bones, actor.guards, actor.ignores) =
            (body.boxes, body.bones, body.guards, body.ignores);
        (actor.health, actor.mercy, actor.one_hit, actor.weight) =
            (body.health, body.mercy, body.one_hit, body.weight);
        (actor.mover, actor.recorded, actor.takes) = (body.mover, body.recorded, body.takes);
        (actor.meters, actor.reactions, actor.staling) = (body.meters, body.reactions, body.staling);
    }
    actor
}

/// Something for the actors that would fall to stand on where they are. It is one-way, and so shelters nobody.
pub(super) fn ground(scenario: &Document) -> Option<ActorEntry> {
    let down = if scenario.y == Some(YAxis::Down) { 1. } else { -1. };
    let mut ground = ActorEntry::default();
    GROUND.clone_into(&mut ground.name);
    for actor in scenario.actors.iter().filter(|actor| actor.is_placed()) {
        let Some(mover) = &actor.mover else { continue };
        if mover.gravity.unwrap_or(0.) + down * point(mover.acceleration.as_deref().unwrap_or_default()).y
            <= 0.
        {
            continue;
        }
        let ([low, high], at) =
            (extent(mover, scenario.dimensions()), point(actor.at.as_deref().unwrap_or_default()));
        let feet = at.y + if down > 0. { high.y } else { low.y };
        // Wide enough for it to be pushed a few times its width, or knocked back much further.
        let widths = if actor.reactions.is_empty() { 6. } else { 60. };
        let (reach, underside) = (widths * low.abs().max(high.abs()), feet + down * (high.y - low.y) / 8.);
        let (from, to) = (at - reach, at + reach);
        let mut floor = BoxEntry::new(match scenario.dimensions() {
            2 => ShapeEntry::Rect([from.x, underside, to.x, feet]),
            _ => ShapeEntry::Cuboid([from.x, underside, from.z, to.x, feet, to.z]),
        });
        floor.one_way = true;
        ground.boxes.solid.push(floor);
    }
    (!ground.boxes.solid.is_empty()).then_some(ground)
}

/// The lowest and highest corner around a mover.
fn extent(mover: &MoverEntry, dimensions: usize) -> [Vec3; 2] {
    let hull = if dimensions == 2 { Dim2::hull(&mover.to_shape()) } else { Dim3::hull(&mover.to_shape()) };
    Hull::bounds([&hull]).unwrap_or_default()
}

/// A scenario with two actors: the player, who starts the open move on tick 1, and the dummy.
#[derive(Clone, Debug)]
pub(crate) struct Bout {
    /// It has the file's settings, and neither its moves nor its level.
    pub(super) cast: Document,
    /// The same with the moves, what they spawn and the level, and a name for each hitbox. The two have no movers,
    /// so that only their moves carry them from where they are put. But a dummy that reacts or is grabbed must fall and
    /// slide, so it keeps its mover, and has ground to stand on.
    pub(super) whole: Document,
    /// The move that the player plays.
    pub(super) playing: Option<MoveEntry>,
    /// The dummy has reactions, or something grabs.
    reacts: bool,
}

impl Bout {
    pub(crate) fn new(editor: &Editor, dummy: &Dummy) -> Self {
        let file = editor.document();
        let mut cast = Document::default();
        (cast.dimensions, cast.y, cast.history) = (file.dimensions, file.y, file.history);
        (cast.tolerance, cast.clash_margin) = (file.tolerance, file.clash_margin);
        cast.contact_limit = file.contact_limit;
        cast.actors = vec![planted(editor.body_entry(), PLAYER), dummy.actor(editor)];

        let mut cues: Vec<_> = editor.open_move().map(|(name, _)| (PLAYER, name, 1)).into_iter().collect();
        if let Stance::Play(name, tick) = &dummy.stance {
            cues.push((DUMMY, name, *tick));
        }
        let mut wanted = Vec::from_iter(cast.actors.iter_mut().flat_map(moves_of).map(|name| name.clone()));
        for (actor, name, tick) in cues.into_iter().filter(|(_, name, _)| file.moves.contains_key(*name)) {
            let mut command = Command::default();
            (command.tick, command.actor, command.play) = (tick, actor.to_owned(), Some(name.to_owned()));
            cast.script.push(command);
            wanted.push(name.to_owned());
        }
        if let Some(((_, entry), name)) = editor.open_move().zip(dummy.follow_up.as_ref()) {
            let mut command = Command::default();
            (command.tick, command.actor, command.try_play) = (2, PLAYER.to_owned(), Some(name.clone()));
            command.buffer = Some(entry.frames.min(MOST_TICKS) + FOLLOW_UP_PATIENCE);
            cast.script.push(command);
            wanted.push(name.clone());
        }
        let mut whole = cast.clone();
        bring(&mut whole, file, wanted);
        let reacts = !whole.actors[1].reactions.is_empty() || whole.boxes().any(|entry| entry.grab.is_some());
        whole.actors[0].mover = None;
        whole.actors[1].mover.take_if(|_| !reacts);
        whole.actors.extend(ground(&whole));
        (whole.script, whole.ticks) = (cast.script.clone(), Some(MOST_TICKS));
        (whole.terrain, whole.tilemaps) = (file.terrain.clone(), file.tilemaps.clone());
        for boxes in whole
            .moves
            .values_mut()
            .map(|entry| &mut entry.boxes)
            .chain(whole.actors.iter_mut().map(|actor| &mut actor.boxes))
        {
            for (index, hitbox) in boxes.hit.iter_mut().enumerate() {
                hitbox.name = Some(label(Role::Hit, index, hitbox));
            }
        }
        let playing = editor.open_move().map(|(name, _)| whole.moves[name].clone());
        Self { cast, whole, playing, reacts }
    }

    /// Whether there is more to the state of the two than their health.
    pub(crate) fn has_gauges(&self) -> bool {
        self.reacts || self.cast.actors.iter().any(|actor| !actor.meters.is_empty())
    }

    /// The names of the hitboxes, each once, starting with those of the player's move.
    pub(crate) fn hitbox_names(&self) -> Vec<String> {
        let others = self.whole.holders().flat_map(|(_, boxes)| &boxes.hit);
        let hitboxes = self.playing.iter().flat_map(|entry| &entry.boxes.hit).chain(others);
        let mut names = Vec::new();
        for name in hitboxes.filter_map(|hitbox| hitbox.name.clone()) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}
