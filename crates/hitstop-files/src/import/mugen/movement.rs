//! `VelSet` as cues, and `PosAdd` as root motion. Both have x forward and y down, as the imported file does.

use super::constant::constant;
use super::schedule::Schedule;
use super::state::Controller;
use super::syntax::{single_spaced, split_outside_brackets};
use crate::Error;
use crate::document::{CueEntry, MotionKey};

/// Controllers that move a player, and have no counterpart in a move.
const NOT_IMPORTED: [&str; 7] = ["VelAdd", "VelMul", "Gravity", "PosSet", "PosFreeze", "Turn", "Width"];

/// Along x and y, where given.
type Parts = [Option<f64>; 2];

impl Schedule<'_> {
    /// `scale` multiplies every length.
    pub(super) fn velocity_cues(&mut self, scale: f64) -> Result<Vec<CueEntry>, Error> {
        let state = self.state;
        let mut set: Vec<Parts> = self.per_tick([None; 2])?;
        set[0] = self.starting_velocity();
        for controller in state.of_kind("VelSet") {
            let Some([x, y]) = self.vector("VelSet", controller) else { continue };
            for tick in self.ticks_of("VelSet", controller)? {
                set[tick] = [x.or(set[tick][0]), y.or(set[tick][1])];
            }
        }
        if set.drain(self.frames..).any(|parts| parts != [None; 2]) {
            self.note_held("VelSet");
        }

        // A cue sets the whole velocity. A part that is not given is known only for y, on the ground.
        let usual_y = state.stays_on_the_ground().then_some(0.0);
        let (mut cues, mut is_any_partial) = (Vec::new(), false);
        for (frame, [x, y]) in (1..).zip(set).filter(|(_, parts)| *parts != [None; 2]) {
            match (x, y.or(usual_y)) {
                (Some(x), Some(y)) => {
                    cues.push(CueEntry {
                        frame,
                        velocity: Some(scaled([x, y], scale)),
                        ..CueEntry::default()
                    });
                }
                _ => is_any_partial = true,
            }
        }
        if is_any_partial {
            let message = "VelSet left out where it sets only x or only y, since a cue sets both";
            self.note(&state.place, message.to_owned());
        }
        self.note_other_movement(
            cues.iter().flat_map(|cue| cue.velocity.iter().flatten()).any(|&it| it != 0.0),
        );
        Ok(cues)
    }

    /// Keys are blended, so there is one wherever the travel per frame changes.
    pub(super) fn root_motion(&mut self, scale: f64) -> Result<Vec<MotionKey>, Error> {
        let mut steps = self.per_tick([0.0; 2])?;
        for controller in self.state.of_kind("PosAdd") {
            let Some([x, y]) = self.vector("PosAdd", controller) else { continue };
            for tick in self.ticks_of("PosAdd", controller)? {
                steps[tick] = [steps[tick][0] + x.unwrap_or(0.0), steps[tick][1] + y.unwrap_or(0.0)];
            }
        }
        if steps.drain(self.frames..).any(|step| step != [0.0; 2]) {
            self.note_held("PosAdd");
        }

        let (mut keys, mut travel) = (Vec::new(), [0.0; 2]);
        for (index, step) in steps.iter().enumerate() {
            travel = [travel[0] + step[0], travel[1] + step[1]];
            let next = steps.get(index + 1).unwrap_or(&[0.0; 2]);
            if step != next || (index == 0 && *step != [0.0; 2]) {
                keys.push(MotionKey { frame: index as u32 + 1, at: scaled(travel, scale) });
            }
        }
        Ok(keys)
    }

    /// The `velset` of the `Statedef`.
    fn starting_velocity(&mut self) -> Parts {
        let state = self.state;
        let Some(text) = state.parameters.get("velset").filter(|text| !text.is_empty()) else {
            return [None; 2];
        };
        let parts: Option<Vec<_>> = split_outside_brackets(text, ",").into_iter().map(constant).collect();
        if parts.is_none() {
            self.note(
                &state.place,
                format!("`velset = {}` left out, since it is computed", single_spaced(text)),
            );
        }
        [0, 1].map(|axis| parts.as_ref()?.get(axis).copied())
    }

    fn vector(&mut self, kind: &str, controller: &Controller) -> Option<Parts> {
        let [x, y, z] = self.constants(kind, controller, ["x", "y", "z"])?;
        if z.is_some_and(|z| z != 0.0) {
            self.note(&controller.place, format!("the `z` of {kind} left out"));
        }
        Some([x, y])
    }

    /// `sets_speed` says whether a cue sets the actor going.
    fn note_other_movement(&mut self, sets_speed: bool) {
        let state = self.state;
        for kind in NOT_IMPORTED {
            state
                .of_kind(kind)
                .for_each(|controller| self.note(&controller.place, format!("{kind} left out")));
        }
        if sets_speed && state.letter("physics").is_none_or(|physics| physics == 'n') {
            let message = "`physics = N` left out: the actor's friction and gravity act here too".to_owned();
            self.note(&state.place, message);
        }
    }
}

/// Adding 0 turns -0 into 0.
fn scaled(vector: [f64; 2], scale: f64) -> Vec<f32> {
    vector.map(|part| (part * scale + 0.0) as f32).into()
}
