//! A victim's condition: the health, timers, tags, windows, resistances, stun and meters by which a hit on it is judged.

use super::{LiveHitbox, Scene};
use crate::contact::{Exposure, Restraint};
use crate::define::{Features, Hitbox, Meter, Window, YAxis};
use crate::geometry::{Dimension, LIMIT};
use crate::state::{Blows, Due};

impl<'a, D: Dimension> Scene<'a, D> {
    /// How exposed an actor, whose life is in slot `life`, is to a hitbox.
    #[inline]
    pub(crate) fn exposure(&self, slot: u32, life: u32, hitbox: &LiveHitbox<'_, D>) -> Exposure {
        let state = self.state;
        let current =
            state.tags_and_switches(slot, &self.definitions[state.actors.definition[slot as usize]]);
        let timers = state.lives.timers(life);
        let mut exposure = Exposure {
            health: state.lives.health.get(life).copied(),
            in_mercy: timers.mercy.is_running(),
            invulnerable: timers.invulnerable.is_running(),
            guards: current.guards,
            ignores: current.ignores,
            multiplier: 1.0,
            extra_stun: 0,
            restraint: self.restraint(life),
            is_gated: false,
        };
        if self.definitions.uses(Features::WINDOWS | Features::TAKES | Features::METERS | Features::STALING) {
            self.add_windows_and_takes(&mut exposure, slot, life, hitbox.rules.tags);
            self.add_meters(&mut exposure, life, hitbox.definition);
            exposure.multiplier *= 1.0 - state.staleness(hitbox.name.attack, self.definitions);
        }
        exposure
    }

    #[inline]
    pub(crate) fn restraint(&self, life: u32) -> Restraint {
        match self.state.stuns.get(life) {
            None => Restraint::Free,
            Some(_) if self.state.holds.is_held(life) => Restraint::Held,
            Some(stun) if stun.is_hitstun => Restraint::Hitstun,
            Some(_) => Restraint::Blockstun,
        }
    }

    fn add_meters(&self, exposure: &mut Exposure, life: u32, hitbox: &Hitbox<D>) {
        for (number, meter) in self.definitions[self.state.actors.definition[life as usize]].meters() {
            let value = self.state.meters.value(life, number, meter);
            if meter.scales {
                exposure.multiplier = (exposure.multiplier * (value / meter.max)).clamp(0.0, LIMIT);
            }
            exposure.is_gated |= meter.gate
                && self.is_exposed(life, meter)
                && !meter.affords(value, hitbox.drain_of(number, meter));
        }
    }

    /// During a step, whether hitboxes act on one of a life's meters.
    pub(crate) fn is_exposed(&self, life: u32, meter: &Meter) -> bool {
        !meter.air || self.is_in_air(life, || false)
    }

    fn add_windows_and_takes(&self, exposure: &mut Exposure, slot: u32, life: u32, tags: u64) {
        let takes = |slot: u32| self.definitions[self.state.actors.definition[slot as usize]].takes.of(tags);
        exposure.multiplier = (takes(life) * if slot == life { 1.0 } else { takes(slot) }).min(LIMIT);
        for part in
            self.state.pins.sharing_life(life).take_while(|_| self.definitions.uses(Features::WINDOWS))
        {
            for window in self.open_windows(part) {
                exposure.invulnerable |= window.invulnerable;
                exposure.extra_stun = exposure.extra_stun.saturating_add(window.extra_stun);
                exposure.multiplier = (exposure.multiplier * window.multiplier).min(LIMIT);
                if part == slot {
                    exposure.guards |= window.guards;
                    exposure.ignores |= window.ignores;
                }
            }
        }
    }

    /// The windows of an actor's move that are open. Between steps, the next step's frame counts.
    pub(crate) fn open_windows(&self, slot: u32) -> impl Iterator<Item = &'a Window> + use<'a, D> {
        let open = self.state.playing.get(slot).and_then(|playing| {
            let due = self.state.due(slot, playing, self.definitions);
            let blows =
                if matches!(due, Due::Stays | Due::Advances(..)) { playing.blows } else { Blows::default() };
            let played = playing.after(due)?;
            let windows = self.definitions[played.move_id].windows.iter();
            Some(windows.filter(move |window| blows.opens(window, played.time.frame)))
        });
        open.into_iter().flatten()
    }

    /// Whether a life is in the air: it is a mover, not top-down, that is rising or is off the floor.
    /// `finds_floor` is asked about a mover that was off the floor when it last moved, or has never moved.
    pub(crate) fn is_in_air(&self, life: u32, finds_floor: impl FnOnce() -> bool) -> bool {
        let state = self.state;
        let body =
            state.bodies.get(life).filter(|body| !body.mover.top_down && state.pins.parent(life).is_none());
        let along_y = state.actors.velocity[life as usize][1];
        let is_rising = if self.settings.y == YAxis::Up { along_y > 0.0 } else { along_y < 0.0 };
        body.is_some_and(|body| is_rising || body.surfaces.ground.is_none() && !finds_floor())
    }
}
