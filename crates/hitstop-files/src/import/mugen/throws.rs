//! Throws as grabs. The `HitDef` puts the thrower in the state `p1stateno`, which carries the victim by `TargetBind`,
//! hurts it by `TargetLifeAdd`, and lets go by a `TargetState` whose `velset` sends it flying.

use std::collections::HashMap;

use super::actor::{FALLING, LYING};
use super::constant::{constant, integer};
use super::moves::{Builder, Played, named_window};
use super::schedule::Schedule;
use super::state::{Controller, State};
use super::syntax::split_outside_brackets;
use crate::Error;
use crate::document::{BoneKey, BoxEntry, CueEntry, GrabEntry, ShapeEntry, StunEntry};

/// The thrower's bone that carries the victim, and the layer by which its blows find only that victim.
const HELD: &str = "held";

/// What the thrower's state does to the victim. Ticks count from 0.
struct Hold {
    /// The tick of the `TargetState`, and the state that it names.
    release: (usize, i32),
    /// Where the victim is on each tick up to the release.
    path: Vec<[f64; 2]>,
    /// The tick and damage of each blow.
    blows: Vec<(usize, f64)>,
}

impl<'a> Builder<'a> {
    pub(super) fn add_throws(&mut self, states: &'a [State]) -> Result<(), Error> {
        // Of two states with one number, the first counts.
        let states: HashMap<_, _> = states.iter().rev().filter_map(|it| Some((it.number?, it))).collect();
        for played in self.played.values().cloned().collect::<Vec<_>>() {
            let is_alone = played.state.of_kind("hitdef").count() == 1;
            for hitdef in played.state.of_kind("hitdef") {
                let keys = ["p1stateno", "p2stateno"].into_iter().filter(|key| !hitdef.text(key).is_empty());
                let keys: Vec<_> = keys.map(|key| format!("`{key}`")).collect();
                let cause = match hitdef.text("attr").ends_with('t') {
                    _ if keys.is_empty() => continue,
                    false => "it is no throw",
                    true if !is_alone => "its state has another HitDef",
                    true => match self.add_throw(&played, hitdef, &states)? {
                        Ok(()) => continue,
                        Err(cause) => cause,
                    },
                };
                self.note(&hitdef.place, format!("{} left out, since {cause}", keys.join(" and ")));
            }
        }
        Ok(())
    }

    /// The inner error is why the throw stays a plain hit.
    fn add_throw(
        &mut self,
        attempt: &Played<'a>,
        hitdef: &Controller,
        states: &HashMap<i32, &State>,
    ) -> Result<Result<(), &'static str>, Error> {
        let Some(thrower) = integer(hitdef.text("p1stateno")).and_then(|it| self.played.get(&it)).cloned()
        else {
            return Ok(Err("the thrower's state has no move"));
        };
        let victim = integer(hitdef.text("p2stateno")).and_then(|number| states.get(&number));
        let action = victim.and_then(|state| integer(state.of_kind("changeanim2").next()?.text("value")));
        let Some(action) = action.filter(|number| self.actions.contains_key(number)) else {
            return Ok(Err("the victim's state starts no action by ChangeAnim2"));
        };
        let Some(hold) =
            Schedule::new(thrower.state, &thrower.action, &mut self.work, &mut self.imported.notes)?
                .hold()?
        else {
            return Ok(Err("no TargetBind and TargetState are sure to carry the victim and let it go"));
        };
        let Some(velocity) = states.get(&hold.release.1).and_then(|state| release_velocity(state, hitdef))
        else {
            return Ok(Err("`velset` and `p2facing` do not say which way the victim flies"));
        };

        let dot = self.dot();
        let lying = self.imported.document.moves.contains_key(LYING).then(|| LYING.to_owned());
        let victim = self.add_action(&format!("thrown-{action}"), &[action], |entry| {
            entry.land = lying;
            entry.windows.push(named_window(FALLING));
            entry.boxes.hurt.push(BoxEntry { layers: vec![HELD.to_owned()], ..dot });
        })?;
        self.add_hold(&thrower, &hold, velocity)?;
        let grab = GrabEntry {
            play: Some(thrower.name),
            victim,
            bone: Some(HELD.to_owned()),
            stun: Some(StunEntry::Landed),
            stunned: !hitdef.text("hitflag").contains('-'),
            ..GrabEntry::default()
        };
        for hitbox in &mut self.imported.document.moves[&attempt.name].boxes.hit {
            hitbox.grab = Some(grab.clone());
        }
        Ok(Ok(()))
    }

    /// A box of one of the character's own units.
    fn dot(&self) -> BoxEntry {
        BoxEntry::new(ShapeEntry::Circle([0.0, 0.0, self.character.velocity_scale as f32]))
    }

    fn add_hold(&mut self, thrower: &Played<'_>, hold: &Hold, velocity: [f64; 2]) -> Result<(), Error> {
        let scaled =
            |vector: [f64; 2]| vector.map(|it| (it * self.character.velocity_scale + 0.0) as f32).into();
        let dot = self.dot();
        let entry = &mut self.imported.document.moves[&thrower.name];
        // Two throws may share the state.
        if entry.bones.contains_key(HELD) {
            return Ok(());
        }
        // Keys are blended, so there is one on each side of a jump.
        let path = &hold.path;
        let is_key = |&tick: &usize| {
            tick == 0
                || path[tick - 1] != path[tick]
                || path.get(tick + 1).is_some_and(|it| *it != path[tick])
        };
        let key =
            |tick| BoneKey { frame: tick as u32 + 1, at: Some(scaled(path[tick])), ..BoneKey::default() };
        entry.bones.insert(HELD.to_owned(), (0..path.len()).filter(is_key).map(key).collect());

        // The victim is still bound on the tick of the `TargetState`.
        let frame = (hold.release.0 as u32 + 2).min(entry.frames);
        entry.cues.push(CueEntry { frame, release: Some(scaled(velocity)), ..CueEntry::default() });
        let groups = entry.boxes.hit.iter().map(|hitbox| hitbox.group.unwrap_or(0) + 1).max().unwrap_or(0);
        entry.boxes.hit.extend(hold.blows.iter().zip(groups..).map(|(&(tick, damage), group)| BoxEntry {
            frames: Some([tick as u32 + 1; 2]),
            bone: Some(HELD.to_owned()),
            group: (group > 0).then_some(group),
            mask: Some(vec![HELD.to_owned()]),
            damage: Some(damage as f32),
            unblockable: true,
            sweep: Some(false),
            ..dot.clone()
        }));
        self.boxes.spend((hold.blows.len() + path.len()) as u64, &thrower.state.place)
    }
}

impl Schedule<'_> {
    fn hold(&mut self) -> Result<Option<Hold>, Error> {
        let state = self.state;
        let mut releases = Vec::new();
        for controller in state.of_kind("TargetState") {
            let first = self.ticks_of("TargetState", controller)?.first().copied();
            releases.extend(first.zip(integer(controller.text("value"))));
        }
        let Some(release) = releases.into_iter().min().filter(|&(tick, _)| tick < self.frames) else {
            return Ok(None);
        };

        let mut places = self.per_tick(None)?;
        for controller in state.of_kind("TargetBind") {
            let Some(at) = pair(controller.text("pos")) else {
                self.note(&controller.place, "TargetBind left out, since its `pos` is computed".to_owned());
                continue;
            };
            self.ticks_of("TargetBind", controller)?.into_iter().for_each(|tick| places[tick] = Some(at));
        }
        let Some(mut latest) = places.iter().flatten().next().copied() else { return Ok(None) };
        let path = places[..=release.0].iter().map(|at| {
            latest = at.unwrap_or(latest);
            latest
        });
        let path = path.collect();

        let mut blows = Vec::new();
        for controller in state.of_kind("TargetLifeAdd") {
            let Some([Some(value)]) = self.constants("TargetLifeAdd", controller, ["value"]) else {
                continue;
            };
            let ticks = self.ticks_of("TargetLifeAdd", controller)?;
            if value > 0.0 || ticks.iter().any(|&tick| tick > release.0) {
                let message = "TargetLifeAdd left out, since it heals or comes after the release";
                self.note(&controller.place, message.to_owned());
            } else {
                blows.extend(ticks.into_iter().map(|tick| (tick, 0.0 - value.trunc())));
            }
        }
        Ok(Some(Hold { release, path, blows }))
    }
}

/// In the thrower's space. The `velset` is in the victim's, whom a `p2facing` of 1 turns toward the thrower.
fn release_velocity(flight: &State, hitdef: &Controller) -> Option<[f64; 2]> {
    let [x, y] = match flight.of_kind("velset").find(|it| it.trigger.is_state_start()) {
        Some(set) => [constant(set.text("x"))?, constant(set.text("y"))?],
        None => pair(flight.parameters.get("velset")?)?,
    };
    match integer(hitdef.text("p2facing")).map_or(0, i32::signum) {
        0 => (x == 0.0).then_some([x, y]),
        facing => Some([-f64::from(facing) * x, y]),
    }
}

/// Two constants, each 0 if it is not given.
fn pair(text: &str) -> Option<[f64; 2]> {
    let parts = split_outside_brackets(text, ",");
    let part =
        |index: usize| parts.get(index).filter(|it| !it.is_empty()).map_or(Some(0.0), |it| constant(it));
    Some([part(0)?, part(1)?])
}
