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
        search.meet(victim.slot, || Some(*victim), found);
    }
}

/// A team that is spared, as a faction that the broad phase need not report, unless even misses matter.
#[inline]
pub(super) fn unheeded<D: Dimension>(scene: &Scene<'_, D>, team: Option<u32>, explain: bool) -> Option<u64> {
    team.filter(|_| !explain && !scene.state.ledger.awaits_exits()).map(u64::from)
}

/// An actor that a blow is near.
struct Victim<'f, 'a, D: Dimension> {
    figure: &'f Figure<'a, D>,
    /// The slot of its life.
    life: u32,
    /// Why it is not one of the blow's targets, if that is so.
    spared: Option<MissReason>,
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
    #[inline(always)]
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

    /// Meets the actor in a slot. Its `figure` is made only if a touch could matter.
    #[inline]
    pub(super) fn meet(
        &self,
        slot: u32,
        figure: impl FnOnce() -> Option<Figure<'a, D>>,
        found: &mut Found<D>,
    ) {
        let Swing { scene, blow, .. } = *self.swing;
        let allegiance = scene.allegiance(slot);
        let spared = self.allegiance.spares(&allegiance, blow.rules.targets);
        let matters = spared.is_none() || self.explain || scene.state.ledger.awaits_exits();
        if matters
            && !found.contact_quota.exceeded
            && let Some(figure) = &figure()
        {
            self.meet_boxes(&Victim { figure, life: allegiance.life, spared }, found);
        }
    }

    #[inline]
    fn meet_boxes(&self, victim: &Victim<'_, 'a, D>, found: &mut Found<D>) {
        let mut meet = |place, defence| self.meet_box(victim, (place, defence), found);
        match self.swing.vicinity(victim.figure) {
            Some(vicinity) => vicinity.each(victim.figure, meet),
            None => victim.figure.defences().for_each(|(place, defence)| meet(place, defence)),
        }
    }

    // Kept apart, so that the loop over the boxes that are out of reach stays small.
    #[inline(never)]
    fn meet_box(
        &self,
        &Victim { figure: victim, life, spared }: &Victim<'_, 'a, D>,
        (place, defence): (BoxRef, &'a Defence<D>),
        found: &mut Found<D>,
    ) {
        let Swing { scene, blow, .. } = *self.swing;
        let Some(encounter) = &self.swing.meet(victim, defence, &mut found.work) else { return };
        let (ledger, rules, exposure) =
            (&scene.state.ledger, &defence.rules, scene.exposure(victim.slot, life));
        let key = LogKey { group: blow.group(), life: scene.life_key(life), box_group: rules.group };
        let screened = spared.or_else(|| screen(blow.rules, rules, &exposure));
        let is_candidate = screened.is_none() && self.hindrance.is_none();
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

        let approach = self.swing.approach(encounter);
        let reason = screened
            .or_else(|| {
                self.swing.obstruction(
                    (victim, defence),
                    encounter,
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

        let (is_block, damage) = exposure.toll(blow.rules, blow.damage_and_chip(), rules);
        let life = &scene.definitions[scene.state.actors.definition[life as usize]];
        found.findings.contacts.push(Contact {
            key,
            hitbox: blow.name.place,
            terms: blow.rules.into(),
            attacker_life: self.allegiance.life,
            victim: slot,
            struck: place,
            struck_priority: rules.priority,
            is_shield,
            disarm: rules.disarm,
            is_block,
            damage,
            one_hit: life.one_hit || life.mercy > 0,
            mercy: life.mercy,
            timing: encounter.timing,
            distance: approach.distance,
            turns_back: self.swing.turns_back(encounter, &approach),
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
