//! When, within a tick, an `AnimationPlayer` switched a hitbox.
//!
//! A fast animation may pass a third of a swing between two ticks, or all of it. The hitbox's state at each tick does
//! not say where in the arc it came on, or that it did at all. The keys do.

use std::rc::Rc;

use godot::classes::animation::{InterpolationType, LoopMode, TrackType, UpdateMode};
use godot::classes::{Animation, AnimationPlayer, Engine};
use godot::prelude::*;

/// In seconds: the longest frame. An animation that has gone on by more than this was sought, and has played no keys.
const LONGEST_FRAME: f64 = 0.15;
/// In seconds. Godot plays a key that it has all but reached. A key must never be reported a tick after it was played,
/// or it would count twice, so each is taken to be this much earlier.
const EARLY: f64 = 1e-4;

/// A switch that was thrown during a tick.
#[derive(Clone, Copy, Debug)]
pub struct Flick {
    pub on: bool,
    /// When, from 0 to 1, if things moved smoothly from the last tick to this one.
    pub share: Option<f32>,
}

/// A track of `active` or `disabled` that has keys of both values.
#[derive(Debug)]
struct Track {
    node: NodePath,
    /// Each key that changes the value: its time, and whether it switches on.
    keys: Vec<(f64, bool)>,
}

/// What matters of one animation.
#[derive(Debug, Default)]
struct Clip {
    name: GString,
    tracks: Vec<Track>,
    length: f64,
    loops: bool,
    /// No track makes a node jump from one pose to the next.
    is_smooth: bool,
}

impl Clip {
    fn read(name: GString, animation: &Gd<Animation>) -> Self {
        let loops = animation.get_loop_mode() == LoopMode::LINEAR;
        let mut clip =
            Self { name, tracks: Vec::new(), length: animation.get_length().into(), loops, is_smooth: true };
        let is_value = |&track: &i32| {
            animation.track_get_type(track) == TrackType::VALUE && animation.track_is_enabled(track)
        };
        for track in (0..animation.get_track_count()).filter(is_value) {
            let (path, count) =
                (animation.track_get_path(track).to_string(), animation.track_get_key_count(track));
            let Some((node, property)) = path.split_once(':') else { continue };
            let jumps = animation.value_track_get_update_mode(track) == UpdateMode::DISCRETE
                || animation.track_get_interpolation_type(track) == InterpolationType::NEAREST;
            if jumps && matches!(property, "active" | "disabled") {
                let is_on =
                    |key| animation.track_get_key_value(track, key).booleanize() == (property == "active");
                let mut keys = Vec::from_iter(
                    (0..count).map(|key| (animation.track_get_key_time(track, key) - EARLY, is_on(key))),
                );
                keys.dedup_by_key(|(_, on)| *on);
                clip.tracks.extend((keys.len() > 1).then(|| Track { node: node.into(), keys }));
            } else if count > 1
                && ["position", "rotation", "scale", "transform"].iter().any(|it| property.starts_with(it))
            {
                clip.is_smooth &= !jumps;
            }
        }
        clip
    }
}

/// An `AnimationPlayer`, as it was on the last tick.
#[derive(Clone, Debug)]
pub struct Playhead {
    player: Rc<Gd<AnimationPlayer>>,
    clip: Rc<Clip>,
    /// In seconds, if it was playing.
    position: Option<f64>,
    /// How far it went on in the last tick.
    stride: f64,
}

impl Playhead {
    pub fn new(player: Gd<AnimationPlayer>) -> Self {
        Self { player: Rc::new(player), clip: Rc::default(), position: None, stride: 0.0 }
    }

    /// Reports each switch that the player has thrown since the last call, with the node that it is on.
    pub fn advance(&mut self, mut report: impl FnMut(InstanceId, Flick)) {
        let player = &*self.player;
        let name = player.is_playing().then(|| player.get_assigned_animation());
        let mut last = self.position.take();
        if name.as_ref() != Some(&self.clip.name) {
            // It has finished, if it was about to.
            if let Some(last) =
                last.take().filter(|last| !self.clip.loops && last + self.stride * 1.01 >= self.clip.length)
            {
                let is_at_end = name.is_none() || player.get_current_animation_position() == 0.0;
                self.play(last, self.clip.length, is_at_end, &mut report);
            }
            let Some((animation, name)) =
                name.and_then(|name| player.get_animation(&StringName::from(&name)).zip(Some(name)))
            else {
                return;
            };
            self.clip = Rc::new(Clip::read(name, &animation));
        }
        if self.clip.tracks.is_empty() {
            return;
        }

        let (now, speed) = (player.get_current_animation_position(), f64::from(player.get_playing_speed()));
        self.position = Some(now);
        let from = match last {
            Some(last) if last <= now => last,
            Some(last) if self.clip.loops => last - self.clip.length,
            // It has been started, or started again.
            _ => 0.0,
        };
        let is_continued = last.is_some_and(|last| last <= now || self.clip.loops);
        let longest = LONGEST_FRAME * Engine::singleton().get_time_scale().max(1.0) * speed.max(1.0);
        if speed >= 0.0 && now - from <= longest {
            self.stride = if now > from { now - from } else { self.stride };
            self.play(if is_continued { from } else { -2.0 * EARLY }, now, is_continued, &mut report);
        }
    }

    /// Reports the keys after one time, up to another. Times below 0 are in the lap before.
    fn play(&self, from: f64, to: f64, is_continued: bool, report: &mut impl FnMut(InstanceId, Flick)) {
        let laps = [-self.clip.length, 0.0].into_iter().skip(usize::from(!(self.clip.loops && is_continued)));
        for track in &self.clip.tracks {
            let keys =
                laps.clone().flat_map(|lap| track.keys.iter().map(move |&(time, on)| (lap + time, on)));
            // A new playing is a new attack, even if the last one left the hitbox on.
            let start = (from < 0.0 && !is_continued).then_some((from, false));
            for (time, on) in start.into_iter().chain(keys.filter(|&(time, _)| from < time && time <= to)) {
                let share = (is_continued && self.clip.is_smooth)
                    .then(|| ((time + EARLY - from) / (to - from)).min(1.0) as f32);
                if let Some(node) = self.node_at(&track.node) {
                    report(node.instance_id(), Flick { on, share });
                }
            }
        }
    }

    fn node_at(&self, path: &NodePath) -> Option<Gd<Node>> {
        self.player.get_node_or_null(&self.player.get_root_node())?.get_node_or_null(path)
    }
}
