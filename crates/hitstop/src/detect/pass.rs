//! Takes each live hitbox to the victims and walls that it may touch.

use alloc::vec::Vec;
use core::ops::Range;

use super::blow::BlowRef;
use super::contacts::{Search, unheeded};
use super::encounter::Swing;
use super::figure::Figure;
use super::found::Found;
use super::hazards;
use super::scene::Scene;
use super::walls::Obstacles;
use crate::broad::{Grid, Lead, Probe, Sieve};
use crate::define::{Role, Roles, Walls};
use crate::geometry::Dimension;
use crate::resolve::WallEntry;
use crate::state::{Flags, PREFETCH};

/// The blows that need an index of their own.
#[derive(Clone, Debug, Default)]
pub(super) struct Deferred {
    pub(super) clashing: Vec<BlowRef>,
    /// With the ticks by which each is rewound.
    pub(super) rewound: Vec<(f32, BlowRef)>,
}

/// What the blows of one step share.
pub(super) struct Pass<'a, D: Dimension> {
    pub(super) scene: &'a Scene<'a, D>,
    pub(super) targets: &'a Grid<D>,
    pub(super) obstacles: &'a Obstacles<'a, D>,
    pub(super) explain: bool,
}

impl<D: Dimension> Pass<'_, D> {
    /// Looks for the victims of actors that are alike. A plain one is known from its columns alone.
    #[inline]
    pub(super) fn aim(&self, slots: Range<u32>, sieve: &mut Sieve<D>) {
        let (actors, first) = (&self.scene.state.actors, slots.start as usize);
        let own = &self.scene.definitions[actors.definition[first]].boxes;
        if own.acts_alone || actors.has(slots.start, Flags::CUSTOM_BOUNDS) {
            return slots.for_each(|slot| sieve.add_unknown(self.targets, slot));
        }
        let reach = own.reach(Roles::of(Role::Hit));
        let spared = unheeded(self.scene, actors.team[first].filter(|_| own.spares_team), self.explain);
        let span = first..slots.end as usize;
        let places = slots.zip(actors.last_position[span.clone()].iter().zip(&actors.position[span]));
        if own.sweeps {
            sieve.add(
                self.targets,
                places.map(|(slot, (&from, &to))| (slot, Probe::along(from, to, reach))),
                spared,
            );
        } else {
            sieve.add(self.targets, places.map(|(slot, (_, &at))| (slot, Probe::around(at, reach))), spared);
        }
    }

    /// Has each actor that has leads strike with all its blows.
    pub(super) fn follow(&self, leads: &[Lead], deferred: &mut Deferred, found: &mut Found<D>) {
        let (mut followed, mut fetched) = (0, 0);
        for own in leads.chunk_by(|a, b| a.probe == b.probe) {
            followed += own.len();
            if followed > fetched {
                let coming = &leads[fetched..leads.len().min(followed + PREFETCH)];
                let pair = |lead: &Lead| [lead.probe, lead.item().unwrap_or(lead.probe)];
                self.scene.state.prefetch_contacts(coming.iter().map(pair));
                fetched += coming.len();
            }
            if !self.is_dead(own[0].probe) {
                let (attacker, near) = (self.scene.figure(own[0].probe), own[0].item().map(|_| own));
                for name in self.scene.blows_of(&attacker) {
                    self.strike(&attacker, name, near, deferred, found);
                }
            }
        }
    }

    /// Has the hitboxes that were added from code strike.
    pub(super) fn strike_from_code(&self, deferred: &mut Deferred, found: &mut Found<D>) {
        // The tick began by dropping those of attacks that had ended.
        for name in self.scene.coded_blows_if(|attack| !self.is_dead(attack.slot)) {
            self.strike(&self.scene.figure(name.attack.slot), name, None, deferred, found);
        }
    }

    #[inline]
    fn is_dead(&self, slot: u32) -> bool {
        let state = self.scene.state;
        state.lives.is_dead(state.pins.life(slot))
    }

    /// `near` leads to all that the blow may touch, if that is known.
    fn strike(
        &self,
        attacker: &Figure<'_, D>,
        name: BlowRef,
        near: Option<&[Lead]>,
        deferred: &mut Deferred,
        found: &mut Found<D>,
    ) {
        let Self { scene, obstacles, .. } = *self;
        let state = scene.state;
        if let Some(kind) = attacker.definition.hazard {
            return hazards::strike(self, attacker, name, kind, found);
        }
        let blow = scene.blow(attacker, name);
        let (rules, group) = (blow.rules, blow.group());

        if rules.clash && state.ledger.hindrance(group).is_none() {
            deferred.clashing.push(name);
        }
        if rules.walls != Walls::Ignore
            && !state.ledger.has_ended(group)
            && let Some((timing, face)) = obstacles.entered_by(&blow, &mut found.work)
        {
            let (ends, site) = (rules.walls == Walls::End, found.wall_sites.len() as u32);
            found.findings.walls.push(WallEntry { group, hitbox: name.place, ends, timing, site });
            found.wall_sites.push((name, face));
        }

        let rewind = scene.capped_rewind(blow.rewind());
        if rewind > 0.0 {
            deferred.rewound.push((rewind, name));
            if !scene.definitions.has_unrecorded {
                return;
            }
        }
        let swing = Swing::new(scene, &blow);
        let Some(search) = Search::new(&swing, obstacles, self.explain, found) else { return };
        let mut meet = |slot| search.meet(slot, || scene.unrewound(slot, rewind), found);
        match near {
            Some(near) => near.iter().filter_map(|lead| lead.item()).for_each(meet),
            None => found.work.candidates += search.among(self.targets, &mut meet),
        }
    }
}
