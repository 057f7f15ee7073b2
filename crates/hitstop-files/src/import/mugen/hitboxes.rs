//! The hitboxes of a state. A `HitDef` gives its values to every `Clsn1` from the frame on which it
//! is armed, and each arming that is certain starts a new group.

use super::hitdef::Values;
use super::schedule::LONGEST_HOLD;
use super::trigger::Truth;
use super::{Character, State};
use crate::document::{BoxEntry, Role};
use crate::import::Note;
use crate::import::air::Action;
use crate::import::budget::Budget;
use crate::import::timeline::Timeline;
use crate::{Error, limits};

/// What the `HitDef`s of a state have done.
#[derive(Clone, Copy, Default)]
struct Arming {
    /// Whether one is sure to have been armed.
    certain: bool,
    /// What all those that might be the last agree on.
    values: Option<Values>,
}

impl Arming {
    /// Follows it with another.
    fn then(&mut self, certain: bool, values: Values) {
        self.certain |= certain;
        self.values = Some(match self.values {
            Some(earlier) if !certain => earlier.shared_with(values),
            _ => values,
        });
    }
}

/// The action as the state plays it. The state's clock runs on while an element is held, so that element lasts until
/// the last frame on which a `HitDef` comes due.
pub(super) fn as_played(state: &State, action: &Action, work: &mut Budget) -> Result<Action, Error> {
    let mut frames = action.frames();
    for hitdef in state.of_kind("hitdef").filter(|_| action.holds) {
        let latest = (action.frames() + LONGEST_HOLD).min(limits::FRAMES);
        let longer = action.held_until(hitdef.trigger.last_change(action).clamp(0, latest.into()) as u32);
        let steps = (hitdef.trigger.terms + 1) * u64::from(longer.frames()) + action.elements.len() as u64;
        work.spend(steps, &hitdef.place)?;
        let rise = hitdef.trigger.over(&longer).windows(2).rposition(|pair| pair[0] < pair[1]);
        frames = frames.max(rise.map_or(0, |index| index as u32 + 2));
    }
    Ok(action.held_until(frames))
}

pub(super) fn of_state(
    state: &State,
    action: &Action,
    character: &Character,
    work: &mut Budget,
    notes: &mut Vec<Note>,
) -> Result<Vec<BoxEntry>, Error> {
    if state.is_idle() {
        let message = "HitDef left out, since nothing hits in a state with `movetype = I`";
        notes.extend(state.of_kind("hitdef").map(|hitdef| Note::new(hitdef.place.clone(), message)));
        return Ok(Vec::new());
    }
    work.spend(action.elements.len() as u64, &state.place)?;
    let armings = armings(state, action, character, work, notes)?;
    let shown =
        action.elements.iter().flat_map(|element| std::iter::repeat_n(element, element.ticks as usize));
    let mut timeline = Timeline::default();
    let mut armed = Arming::default();
    let (mut group, mut group_is_used, mut any_unarmed) = (0, false, false);
    for (arming, element) in armings.iter().zip(shown) {
        if let Some(values) = arming.values {
            armed.then(arming.certain, values);
        }
        if arming.certain && group_is_used {
            (group, group_is_used) = (group + 1, false);
        }
        timeline.advance(1);
        work.spend(element.hit.len() as u64, &state.place)?;
        for &rect in element.hit.iter() {
            let Some(values) = &armed.values else {
                any_unarmed = true;
                continue;
            };
            group_is_used = true;
            let entry = BoxEntry { group: (group > 0).then_some(group), ..values.hitbox(rect) };
            timeline.add(Role::Hit, entry, &state.place)?;
        }
    }

    if any_unarmed {
        let message =
            format!("each Clsn1 of action {} that comes before any HitDef is left out", action.number);
        notes.push(Note::new(state.place.clone(), message));
    } else if !group_is_used && group == 0 {
        notes.push(Note::new(
            state.place.clone(),
            format!("action {} has no Clsn1 to hit with", action.number),
        ));
    }
    note_changes_of_action(state, action, notes);
    Ok(timeline.finish().boxes.hit)
}

pub(super) fn note_changes_of_action(state: &State, action: &Action, notes: &mut Vec<Note>) {
    for change in state.of_kind("changeanim").skip(usize::from(state.first_change().is_some())) {
        let message = format!("ChangeAnim left out: the move plays action {} through", action.number);
        notes.push(Note::new(change.place.clone(), message));
    }
}

/// One for each frame.
fn armings(
    state: &State,
    action: &Action,
    character: &Character,
    work: &mut Budget,
    notes: &mut Vec<Note>,
) -> Result<Vec<Arming>, Error> {
    let mut armings = vec![Arming::default(); action.frames() as usize];
    for hitdef in state.of_kind("hitdef") {
        work.spend((hitdef.trigger.terms + 1) * u64::from(action.frames()), &hitdef.place)?;
        let truths = hitdef.trigger.over(action);
        if truths.iter().all(|&truth| truth == Truth::No) {
            let message = format!("HitDef left out, since no frame of action {} arms it", action.number);
            notes.push(Note::new(hitdef.place.clone(), message));
            continue;
        }
        if truths.contains(&Truth::Maybe) {
            let message = format!(
                "HitDef depends on `{}`: its boxes have only the values shared by all that may be armed",
                hitdef.trigger.first_unknown().unwrap_or("animtime"),
            );
            notes.push(Note::new(hitdef.place.clone(), message));
        }
        let values = Values::new(hitdef, state, character, notes);
        for (arming, truth) in armings.iter_mut().zip(truths).filter(|(_, truth)| *truth != Truth::No) {
            arming.then(truth == Truth::Yes, values);
        }
    }
    Ok(armings)
}
