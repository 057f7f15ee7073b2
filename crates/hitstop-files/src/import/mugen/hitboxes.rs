//! The hitboxes of a state. A `HitDef` gives its values to every `Clsn1` from the frame on which it
//! is armed, and each arming that is certain starts a new group.

use super::hitdef::Values;
use super::trigger::Truth;
use super::{Character, State};
use crate::Error;
use crate::document::{BoxEntry, Role};
use crate::import::Note;
use crate::import::air::Action;
use crate::import::budget::Budget;
use crate::import::timeline::Timeline;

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

pub(super) fn of_state(
    state: &State,
    action: &Action,
    character: &Character,
    work: &mut Budget,
    notes: &mut Vec<Note>,
) -> Result<Vec<BoxEntry>, Error> {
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
    for change in state.of_kind("changeanim").skip(usize::from(state.first_change().is_some())) {
        let message = format!("ChangeAnim left out: the move plays action {} through", action.number);
        notes.push(Note::new(change.place.clone(), message));
    }
    Ok(timeline.finish().boxes.hit)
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
        let values = Values::new(hitdef, character, notes);
        for (arming, truth) in armings.iter_mut().zip(truths).filter(|(_, truth)| *truth != Truth::No) {
            arming.then(truth == Truth::Yes, values);
        }
    }
    Ok(armings)
}
