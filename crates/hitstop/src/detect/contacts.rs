//! One blow against one actor: each box that it touches becomes a contact or a miss.

use super::blow::Blow;
use super::encounter::Swing;
use super::figure::Figure;
use super::found::{Found, Site, StruckRef};
use super::scene::Scene;
use super::walls::Obstacles;
use crate::broad::Grid;
use crate::define::{BoxRef, Defence, Targets};
use crate::events::MissReason;
use crate::geometry::Dimension;
use crate::resolve::{Allegiance, Contact, LogKey, screen};

/// Adds to `found` what a step would find between a blow and a victim, misses included.
pub(crate) fn rehearse<'a, D: Dimension>(
    scene: &Scene<'a, D>,
    blow: &Blow<'a, D>,
    victim: &Figure<'a, D>,
    found: &mut Found<D>,
) {
    let obstacles = Obstacles::new(scene, None);
    let swing = Swing::new(scene, blow);
    if let Some(search) = Search::new(&swing, &obstacles, true, found) {
        search.meet(victim, found);
    }
}

/// A team that is spared, as a faction that the broad phase need not report, unless even misses matter.
#[inline]
pub(super) fn unheeded<D: Dimension>(scene: &Scene<'_, D>, team: Option<u32>, explain: bool) -> Option<u64> {
    team.filter(|_| !explain && !scene.state.ledger.awaits_exits()).map(u64::from)
}

/// A blow in search of victims.
pub(super) struct Search<'a, D: Dimension> {
    swing: &'a Swing<'a, D>,
    obstacles: &'a Obstacles<'a, D>,
    allegiance: Allegiance,
    /// Why it can strike nothing, if that is so.
    hindrance: Option<MissReason>,
    explain: bool,
}

impl<'a, D: Dimension> Search<'a, D> {
    /// `None` if nothing that the blow could touch would matter.
    #[inline]
    pub(super) fn new(
        swing: &'a Swing<'a, D>,
        obstacles: &'a Obstacles<'a, D>,
        explain: bool,
        found: &Found<D>,
    ) -> Option<Self> {
        let Swing { scene, blow, .. } = *swing;
        let ledger = &scene.state.ledger;
        let explain = explain && found.misses.len() < scene.settings.contact_limit as usize;
        let hindrance = ledger.hindrance(blow.group());
        let matters = hindrance.is_none() || explain || ledger.awaits_exits();
        (matters && !found.contact_quota.exceeded).then(|| Self {
            swing,
            obstacles,
            allegiance: scene.allegiance(blow.attacker.slot),
            hindrance,
            explain,
        })
    }

    /// Visits the keys of the grid's items that the blow may touch, and gives how many it looked at.
    #[inline]
    pub(super) fn among(&self, grid: &Grid<D>, visit: impl FnMut(u32)) -> u64 {
        let Swing { scene, blow, .. } = *self.swing;
        let team = self.allegiance.team.filter(|_| blow.rules.targets == Targets::Enemies);
        grid.search(&self.swing.probe(), unheeded(scene, team, self.explain), visit)
    }

    /// Whether a touch on the actor in a slot could matter, so that its figure is worth making.
    #[inline]
    pub(super) fn heeds(&self, slot: u32, found: &Found<D>) -> bool {
        let matters =
            self.spares(slot).is_none() || self.explain || self.swing.scene.state.ledger.awaits_exits();
        matters && !found.contact_quota.exceeded
    }

    #[inline]
    fn spares(&self, slot: u32) -> Option<MissReason> {
        self.allegiance.spares(&self.swing.scene.allegiance(slot), self.swing.blow.rules.targets)
    }

    #[inline]
    pub(super) fn meet(&self, victim: &Figure<'a, D>, found: &mut Found<D>) {
        let vicinity = self.swing.vicinity(victim);
        for (place, defence) in victim.defences() {
            if vicinity.as_ref().is_none_or(|vicinity| vicinity.may_touch(victim, &defence.mount)) {
                self.meet_box(victim, (place, defence), found);
            }
        }
    }

    // Kept apart, so that the loop over the boxes that are out of reach stays small.
    #[inline(never)]
    fn meet_box(
        &self,
        victim: &Figure<'a, D>,
        (place, defence): (BoxRef, &'a Defence<D>),
        found: &mut Found<D>,
    ) {
        let Swing { scene, blow, .. } = *self.swing;
        let ledger = &scene.state.ledger;
        let (life, spared) = (scene.state.pins.life(victim.slot), self.spares(victim.slot));
        let exposure = scene.exposure(victim.slot, life);
        let rules = &defence.rules;
        let key = LogKey { group: blow.group(), life: scene.life_key(life), box_group: rules.group };
        let screened = spared.or_else(|| screen(&blow.rules, rules, &exposure));
        let is_candidate = screened.is_none() && self.hindrance.is_none();
        if !is_candidate && !self.explain && !ledger.awaits_exit(key) {
            return;
        }
        let Some(encounter) = self.swing.meet(victim, defence, &mut found.work) else { return };
        // Pairs that are already logged count too, or a pile of actors would fill the log tick by tick.
        if is_candidate && !found.contact_quota.take(scene.settings.contact_limit) {
            return;
        }
        if ledger.awaits_exit(key) {
            found.findings.lingering.push(key);
        }
        let logged = || ledger.has_logged(key).then_some(MissReason::AlreadyHit);
        if !self.explain && (!is_candidate || logged().is_some()) {
            return;
        }

        let approach = self.swing.approach(&encounter);
        let reason = screened
            .or_else(|| {
                self.swing.obstruction(
                    (victim, defence),
                    &encounter,
                    &approach,
                    self.obstacles,
                    &mut found.work,
                )
            })
            .or(self.hindrance)
            .or_else(|| self.explain.then(logged).flatten());
        let (slot, is_shield) = (victim.slot, rules.is_shield);
        let struck =
            StruckRef { slot, definition: victim.definition_id, cue: victim.cue(), is_shield, place };
        if let Some(reason) = reason {
            found.misses.extend(self.explain.then(|| scene.miss(blow.name, &struck, reason)));
            return;
        }

        let (is_block, damage) = exposure.toll(&blow.rules, rules);
        let life = &scene.definitions[scene.state.actors.definition[life as usize]];
        found.findings.contacts.push(Contact {
            key,
            hitbox: blow.name.place,
            terms: (&blow.rules).into(),
            attacker_life: self.allegiance.life,
            victim: slot,
            struck: place,
            struck_priority: rules.priority,
            is_shield,
            disarm: rules.disarm,
            is_block,
            damage,
            one_hit: life.one_hit || life.mercy > 0,
            timing: encounter.timing,
            distance: approach.distance,
            turns_back: self.swing.turns_back(&encounter, &approach),
            absorbed: None,
            site: found.sites.len() as u32,
        });
        found.sites.push(Site {
            blow: blow.name,
            struck,
            time: encounter.timing.time,
            moment: encounter.moment,
            hit_space: encounter.hit.transform,
            struck_space: encounter.struck.transform,
            approach,
        });
    }
}
