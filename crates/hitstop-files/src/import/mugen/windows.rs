//! `CtrlSet` and `NotHitBy` as windows.

use super::constant::constant;
use super::schedule::Schedule;
use super::syntax::single_spaced;
use crate::Error;
use crate::document::{Props, WindowEntry};

/// The window in which a player has control.
pub(super) const CONTROL: &str = "ctrl";

/// A player has two slots for what cannot hit it. These parameters fill them, in M.U.G.E.N.
const SLOTS: [&str; 2] = ["value", "value2"];

impl<'a> Schedule<'a> {
    /// The frames on which the player has control, and so may start any move.
    pub(super) fn control_windows(&mut self) -> Result<Vec<WindowEntry>, Error> {
        let state = self.state;
        let mut changes = self.per_tick(None)?;
        changes[0] = state.parameters.get("ctrl").and_then(|text| constant(text)).map(|value| value != 0.0);
        for controller in state.of_kind("CtrlSet") {
            let Some([Some(value)]) = self.constants("CtrlSet", controller, ["value"]) else { continue };
            self.ticks_of("CtrlSet", controller)?
                .into_iter()
                .for_each(|tick| changes[tick] = Some(value != 0.0));
        }
        let mut has_control = false;
        let by_tick = changes.into_iter().map(|change| {
            has_control = change.unwrap_or(has_control);
            has_control.then_some(())
        });
        let window = |(frames, ())| WindowEntry {
            name: Some(CONTROL.to_owned()),
            frames: Some(frames),
            cancel: vec![WindowEntry::ANY.to_owned()],
            ..WindowEntry::default()
        };
        Ok(self.spans("CtrlSet", by_tick.collect()).into_iter().map(window).collect())
    }

    /// I-frames. Hitboxes do not have the `attr` of their `HitDef`, so protection from only some attacks is a window
    /// that does nothing itself, for the game to ask about.
    pub(super) fn protection_windows(&mut self) -> Result<Vec<WindowEntry>, Error> {
        let window = |(frames, attributes): ([u32; 2], &str)| {
            let invulnerable = is_every_attack(attributes);
            let attributes = single_spaced(&format!("{attributes:.200}")).to_uppercase();
            WindowEntry {
                name: Some("not_hit_by".to_owned()),
                frames: Some(frames),
                invulnerable,
                props: Props::from_iter((!invulnerable).then(|| ("attr".to_owned(), attributes.into()))),
                ..WindowEntry::default()
            }
        };
        let state = self.state;
        for controller in state.of_kind("NotHitBy") {
            if !SLOTS.iter().any(|&slot| controller.parameters.contains_key(slot)) {
                self.note(
                    &controller.place,
                    "NotHitBy left out, since it has no `value` or `value2`".to_owned(),
                );
            }
        }
        let mut windows = Vec::new();
        for slot in SLOTS {
            let by_tick = self.protection(slot)?;
            windows.extend(self.spans("NotHitBy", by_tick).into_iter().map(window));
        }
        Ok(windows)
    }

    /// The attributes that one slot has on each tick. Each `NotHitBy` replaces what was there, for its `time`.
    fn protection(&mut self, slot: &str) -> Result<Vec<Option<&'a str>>, Error> {
        let state = self.state;
        let mut changes = self.per_tick(None)?;
        for controller in state.of_kind("NotHitBy") {
            let Some(attributes) = controller.parameters.get(slot) else { continue };
            let Some([time]) = self.constants("NotHitBy", controller, ["time"]) else { continue };
            let time = time.unwrap_or(1.0);
            if time < 0.0 {
                self.note(&controller.place, "NotHitBy left out, since its `time` is negative".to_owned());
                continue;
            }
            let ticks = self.ticks_of("NotHitBy", controller)?;
            if !ticks.is_empty() && !is_every_attack(attributes) {
                let message = "NotHitBy names only some attacks, so its window protects from none";
                self.note(&controller.place, message.to_owned());
            }
            if ticks.last().is_some_and(|tick| tick + time as usize > changes.len()) && time >= 2.0 {
                self.note(&controller.place, "NotHitBy left out where it outlasts the move".to_owned());
            }
            ticks
                .into_iter()
                .for_each(|tick| changes[tick] = Some((attributes.as_str(), tick + time as usize)));
        }
        let mut latest = None;
        let by_tick = changes.into_iter().enumerate().map(|(tick, change)| {
            latest = change.or(latest);
            latest.filter(|&(_, end)| tick < end).map(|(attributes, _)| attributes)
        });
        Ok(by_tick.collect())
    }

    /// The first and last frame of each run of one value. A held frame keeps its value only if that never changes.
    fn spans<T: Copy + PartialEq>(&mut self, kind: &str, mut by_tick: Vec<Option<T>>) -> Vec<([u32; 2], T)> {
        let last = by_tick[self.frames - 1];
        if by_tick.split_off(self.frames).iter().any(|&later| later != last) {
            by_tick[self.frames - 1] = None;
            self.note_held(kind);
        }
        let mut end = 0;
        let runs = by_tick.chunk_by(|a, b| a == b).filter_map(|run| {
            let first = end + 1;
            end += run.len() as u32;
            Some(([first, end], run[0]?))
        });
        runs.collect()
    }
}

/// Attributes are stances, and then kinds of attack: `sca`, or `, na, sp`. A kind is normal, special, hyper or any,
/// and then attack, throw or projectile.
fn is_every_attack(attributes: &str) -> bool {
    let mut parts = attributes.split(',').map(str::trim);
    let stances = parts.next().unwrap_or_default();
    let kinds: Vec<_> = parts.filter(|kind| !kind.is_empty()).map(str::as_bytes).collect();
    let has = |level: u8, form: u8| kinds.contains(&&[level, form][..]);
    let covers = |form| has(b'a', form) || b"nsh".iter().all(|&level| has(level, form));
    "sca".chars().all(|stance| stances.contains(stance)) && kinds.is_empty()
        || b"atp".iter().all(|&form| covers(form)) && (stances.is_empty() || is_every_attack(stances))
}
