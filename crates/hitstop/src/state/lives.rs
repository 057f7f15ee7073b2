//! Health, freeze and invulnerability timers, who last hit each life, and each actor's tags and switches.

use crate::ids::ActorId;
use alloc::vec::Vec;

use super::{Clock, Flags, State, Timer};
use crate::define::ActorDef;
use crate::events::Death;
use crate::geometry::Dimension;
use crate::saved::stored;
use crate::storage::{Pool, state};

/// The ticks left on a life's timers. A life has an entry only while one of them runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Timers {
    pub(crate) mercy: Timer,
    pub(crate) invulnerable: Timer,
    /// The frozen steps that have not yet begun.
    pub(crate) freeze: u32,
}

stored!(Timers { mercy, invulnerable, freeze });

/// Who has the credit for a hit, and the team that it was made for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Credit {
    pub(crate) root: ActorId,
    pub(crate) root_data: u64,
    pub(crate) team: Option<u32>,
}

stored!(Credit { root, root_data, team });

/// The health and timers of all lives. Each pool is keyed by the slot of the actor that holds the life.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lives {
    /// A life is dead while its health is 0 or less.
    pub(crate) health: Pool<f32>,
    pub(crate) timers: Pool<Timers>,
    /// The deaths that no step has reported yet.
    pub(crate) deaths: Vec<Death>,
    /// The last hit on each life, for whom its `proxy` hitboxes fight. A game may add one of those at any time.
    pub(crate) last_hits: Pool<Credit>,
}

state!(Lives { health, timers, deaths } since 2 { last_hits = Pool::default() });

impl Lives {
    #[inline]
    pub(crate) fn is_dead(&self, life: u32) -> bool {
        self.health.get(life).is_some_and(|&health| health <= 0.0)
    }

    #[inline]
    pub(crate) fn timers(&self, life: u32) -> Timers {
        self.timers.get(life).copied().unwrap_or_default()
    }

    pub(crate) fn timers_mut(&mut self, life: u32) -> &mut Timers {
        self.timers.entry(life, Timers::default())
    }

    /// Whether the life will be frozen in the next step to begin.
    #[inline]
    pub(crate) fn will_wait(&self, life: u32) -> bool {
        self.timers(life).freeze > 0
    }

    /// Freezes a life for some steps, unless it is already frozen for longer.
    #[inline]
    pub(crate) fn freeze(&mut self, life: u32, steps: u32) {
        if steps > 0 {
            let freeze = &mut self.timers_mut(life).freeze;
            *freeze = steps.max(*freeze);
        }
    }

    /// Counts mercy and invulnerability down by a step, except for the lives that will be frozen in the next.
    #[inline]
    pub(crate) fn advance(&mut self, clock: &Clock) {
        self.timers.retain(|life, timers| {
            if timers.freeze == 0 {
                timers.mercy.count_down(clock.rate(life));
                timers.invulnerable.count_down(clock.rate(life));
            }
            *timers != Timers::default()
        });
    }
}

/// An actor's guard and ignore tags, and its switches. Until the game changes one, its definition's are used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TagsAndSwitches {
    pub(crate) guards: u64,
    pub(crate) ignores: u64,
    /// A bit for each switch that is off, now and in the last step.
    pub(crate) off: u64,
    pub(crate) last_off: u64,
}

stored!(TagsAndSwitches { guards, ignores, off, last_off });

impl TagsAndSwitches {
    #[inline]
    fn of<D: Dimension>(definition: &ActorDef<D>) -> Self {
        Self {
            guards: definition.guards,
            ignores: definition.ignores,
            off: definition.off,
            last_off: definition.off,
        }
    }
}

impl<D: Dimension> State<D> {
    #[inline]
    pub(crate) fn tags_and_switches(&self, slot: u32, definition: &ActorDef<D>) -> TagsAndSwitches {
        self.tags_and_switches.get(slot).copied().unwrap_or_else(|| TagsAndSwitches::of(definition))
    }

    pub(crate) fn tags_and_switches_mut(
        &mut self,
        slot: u32,
        definition: &ActorDef<D>,
    ) -> &mut TagsAndSwitches {
        self.tags_and_switches.entry(slot, TagsAndSwitches::of(definition))
    }

    /// As a step begins, flags the actors whose lives are frozen in it.
    pub(super) fn begin_freezes(&mut self) {
        let mut any = false;
        for (life, timers) in self.lives.timers.iter_mut().filter(|(_, timers)| timers.freeze > 0) {
            timers.freeze -= 1;
            self.actors.mark(life, Flags::FROZEN);
            any = true;
        }
        for slot in self.pins.iter().take_while(|_| any) {
            if self.actors.has(self.pins.life(slot), Flags::FROZEN) {
                self.actors.mark(slot, Flags::FROZEN);
            }
        }
    }

    /// Sets a life's health. If that kills it, a death event is queued.
    pub(crate) fn set_health(&mut self, life: u32, health: f32) {
        if health > 0.0 {
            self.withdraw_death(life);
        } else if !self.lives.is_dead(life) {
            self.lives
                .deaths
                .push(Death { victim: self.actors.id(life), victim_data: self.actors.data(life) });
        }
        self.lives.health.insert(life, health);
    }

    /// Cancels a life's queued death event. Call it before reviving the life, so that no step reports a living
    /// actor as dead.
    pub(crate) fn withdraw_death(&mut self, life: u32) {
        let id = self.actors.id(life);
        if self.lives.is_dead(life)
            && let Some(at) = self.lives.deaths.iter().rposition(|death| death.victim == id)
        {
            self.lives.deaths.swap_remove(at);
        }
    }
}
