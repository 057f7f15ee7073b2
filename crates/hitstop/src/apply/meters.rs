//! Applies a tick's blows to meters: all multiplications, then all drains and gains, and then the meter's range.
//!
//! Each meter's changes are sorted by value, so the order of the blows changes no bit of the result.

use alloc::vec::Vec;

use super::{Outcome, Verdict};
use crate::define::{Definitions, Hitbox};
use crate::detect::Detected;
use crate::events::{Depletion, Event};
use crate::geometry::{Dimension, LIMIT};
use crate::scene::{Rules, Scene};
use crate::sort::CompactSort;
use crate::state::State;

/// What a blow does to one meter. They take effect in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Prorate,
    Drain,
    Gain,
}

#[derive(Clone, Copy, Debug)]
struct Change {
    /// The slot of a life, and the number of a meter that it has.
    gauge: (u32, u32),
    effect: Effect,
    amount: f32,
}

/// The changes that one step makes to meters.
#[derive(Clone, Debug, Default)]
pub(crate) struct MeterChanges {
    changes: Vec<Change>,
    /// In order: the slot of the life and the number of each meter that was emptied.
    pub(crate) emptied: Vec<(u32, u32)>,
}

impl MeterChanges {
    pub(super) fn apply<D: Dimension>(
        &mut self,
        (outcomes, detected): (&[Outcome<D>], &Detected<D>),
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        events: &mut Vec<Event<D>>,
    ) {
        let scene = Scene { definitions, settings, state };
        self.changes.clear();
        self.emptied.clear();
        for outcome in outcomes {
            if let Some((life, hitbox)) =
                outcome.struck_life(scene.state).zip(outcome.hitbox(&scene, detected))
            {
                self.list(&scene, outcome, life, hitbox);
            }
        }
        self.changes.compact_sort_by(|a, b| {
            (a.gauge, a.effect).cmp(&(b.gauge, b.effect)).then(a.amount.total_cmp(&b.amount))
        });
        for changes in self.changes.chunk_by(|a, b| a.gauge == b.gauge) {
            if change_gauge(changes, definitions, state) {
                let gauge @ (life, meter) = changes[0].gauge;
                self.emptied.push(gauge);
                let (life, life_data) = (state.actors.id(life), state.actors.data(life));
                events.push(Event::Emptied(Depletion { life, life_data, meter }));
            }
        }
    }

    fn list<D: Dimension>(
        &mut self,
        scene: &Scene<'_, D>,
        outcome: &Outcome<D>,
        life: u32,
        hitbox: &Hitbox<D>,
    ) {
        let (state, is_hit) = (scene.state, outcome.verdict == Verdict::Hit);
        let mut add = |gauge, effect, amount: Option<f32>| {
            self.changes.extend(amount.map(|amount| Change { gauge, effect, amount }));
        };
        let meters = scene.definitions[state.actors.definition[life as usize]].meters();
        for (number, meter) in meters.filter(|(_, meter)| scene.is_exposed(life, meter)) {
            let drain =
                if is_hit { Some(hitbox.drain_of(number, meter)) } else { hitbox.block_drain.get(number) };
            add((life, number), Effect::Prorate, hitbox.prorate.get(number).filter(|_| is_hit));
            add((life, number), Effect::Drain, drain.filter(|&drain| drain != 0.0));
        }
        if let Ok(root) = state.actors.slot(outcome.hit.owner) {
            for (number, gain) in if is_hit { hitbox.gain } else { hitbox.block_gain }.iter() {
                add((state.pins.life(root), number), Effect::Gain, Some(gain));
            }
        }
    }
}

/// Makes all the changes to one meter of one life, if the life has it. Returns whether they emptied it.
fn change_gauge<D: Dimension>(
    changes: &[Change],
    definitions: &Definitions<D>,
    state: &mut State<D>,
) -> bool {
    let (life, number) = changes[0].gauge;
    let Some(meter) = definitions[state.actors.definition[life as usize]].get_meter(number) else {
        return false;
    };
    let gauge = state.meters.gauge(life, number, meter);
    let (before, mut value) = (gauge.value, gauge.value);
    for &Change { effect, amount, .. } in changes {
        value = match effect {
            Effect::Prorate => (value * amount).clamp(-LIMIT, LIMIT),
            Effect::Drain => value - amount,
            Effect::Gain => value + amount,
        };
        if effect == Effect::Drain && amount > 0.0 {
            gauge.delay_regain(meter);
        }
    }
    gauge.value = meter.clamped(value);
    before > meter.min && gauge.value == meter.min
}
