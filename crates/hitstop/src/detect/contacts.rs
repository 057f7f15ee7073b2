//! Tests one hitbox against one actor. Each box that it touches goes through the hit log, the filtering rules and
//! line of sight, and becomes a contact or a miss.

use super::encounter::{Encounter, HitboxSweep, Target};
use super::found::{ContactGeometry, Detected, StruckRef};
use crate::broad::Grid;
use crate::contact::{Allegiance, Contact, ContactRules, Exposure, VictimView, screen};
use crate::define::{BoxRef, Defence, Targets};
use crate::events::MissReason;
use crate::geometry::Dimension;
use crate::scene::{LiveHitbox, Obstacles, PosedActor, Scene, TimeView};
use crate::state::{LogKey, Watch};

/// What a pass over the hitboxes looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Contacts, clashes and walls.
    Everything,
    /// Contacts, and the reason for each miss.
    Misses,
    /// Contacts with actors that rest where they rebounded or stopped.
    Resting,
    /// Only the logged boxes that are still touched as the tick ends.
    Lingering,
}

/// Adds to `detected` the contacts and misses that a step would find between one hitbox and one victim.
pub(crate) fn rehearse<'a, D: Dimension>(
    scene: &Scene<'a, D>,
    blow: &LiveHitbox<'a, D>,
    victim: &PosedActor<'a, D>,
    found: &mut Detected<D>,
) {
    let obstacles = Obstacles::new(scene, None).rewound(blow.rewind(), None);
    Search::run(&HitboxSweep::new(scene, blow), &obstacles, Purpose::Misses, found, |search, found| {
        search.meet(victim.slot, || Some(*victim), found);
    });
}

/// The faction that the broad phase may skip for an attacker that spares `team`. It is `None` when touching a
/// teammate matters: to explain misses, or to keep a `reentry` log entry.
#[inline]
pub(super) fn unheeded<D: Dimension>(scene: &Scene<'_, D>, team: Option<u32>, explain: bool) -> Option<u64> {
    team.filter(|_| !explain && !scene.state.ledger.awaits_exits()).map(u64::from)
}

/// An actor that the broad phase found near a hitbox.
struct Victim<'f, 'a, D: Dimension> {
    figure: &'f PosedActor<'a, D>,
    /// The slot of its life.
    life: u32,
    /// Why the hitbox does not target it, if it does not.
    spared: Option<MissReason>,
}

/// One hitbox's search for victims.
pub(super) struct Search<'a, D: Dimension> {
    swing: &'a HitboxSweep<'a, D>,
    obstacles: &'a Obstacles<'a, D>,
    allegiance: Allegiance,
    /// Why the hitbox cannot hit anything, if it cannot.
    hindrance: Option<MissReason>,
    purpose: Purpose,
    explain: bool,
}

impl<'a, D: Dimension> Search<'a, D> {
    /// Sets up a search and passes it to `meet_all`, which calls `meet` for each candidate. Does nothing if no
    /// touch by this hitbox could matter.
    #[inline(always)]
    pub(super) fn run(
        swing: &'a HitboxSweep<'a, D>,
        obstacles: &'a Obstacles<'a, D>,
        purpose: Purpose,
        found: &mut Detected<D>,
        meet_all: impl FnOnce(&Self, &mut Detected<D>),
    ) {
        let HitboxSweep { scene, blow, .. } = *swing;
        let (ledger, limit) = (&scene.state.ledger, scene.settings.contact_limit);
        let explain = purpose == Purpose::Misses && found.misses.len() < limit as usize;
        let hindrance = ledger.hindrance(blow.group());
        found.contact_quota.begin_search();
        if hindrance.is_some() && !explain && !ledger.awaits_exits() || found.contact_quota.is_spent() {
            return;
        }
        let allegiance = scene.allegiance(blow.attacker.slot);
        // A ray must find all its victims to know which are nearest, and only those count toward the contact limit.
        let pierces =
            blow.rules.max_hits.filter(|_| found.contact_quota.is_rationed() && blow.shape.is_ray());
        let before = pierces.map(|most| (most, found.begin_ray()));
        meet_all(&Self { swing, obstacles, allegiance, hindrance, purpose, explain }, found);
        if let Some((most, before)) = before {
            found.end_ray(before, most.saturating_sub(ledger.logged(blow.group())), scene.settings);
        }
    }

    /// Runs the broad phase for this hitbox alone: calls `meet` with the key of each item of `grid` that it may
    /// touch.
    #[inline]
    pub(super) fn among(
        &self,
        grid: &Grid<D>,
        found: &mut Detected<D>,
        mut meet: impl FnMut(u32, &mut Detected<D>),
    ) {
        let HitboxSweep { scene, blow, .. } = *self.swing;
        let team = self.allegiance.team.filter(|_| blow.rules.targets == Targets::Enemies);
        let seen = grid.search_while(&self.swing.probe(), unheeded(scene, team, self.explain), |key| {
            meet(key, found);
            !found.contact_quota.is_spent()
        });
        found.work.candidates += seen;
    }

    /// Tests the hitbox against the actor in a slot. `posed` is called only if a touch could matter.
    #[inline]
    pub(super) fn meet(
        &self,
        slot: u32,
        figure: impl FnOnce() -> Option<PosedActor<'a, D>>,
        found: &mut Detected<D>,
    ) {
        let HitboxSweep { scene, blow, .. } = *self.swing;
        let allegiance = scene.allegiance(slot);
        let spared = self.allegiance.spares(&allegiance, blow.rules.targets);
        let matters = spared.is_none() || self.explain || scene.state.ledger.awaits_exits();
        if matters
            && !found.contact_quota.is_spent()
            && let Some(figure) = &figure()
        {
            let life = allegiance.life;
            scene.each_stand(
                figure,
                || self.swing.probe(),
                |figure| self.meet_boxes(&Victim { figure, life, spared }, found),
            );
        }
    }

    #[inline]
    fn meet_boxes(&self, victim: &Victim<'_, 'a, D>, found: &mut Detected<D>) {
        let mut meet = |place, defence| self.meet_box(victim, (place, defence), found);
        match self.swing.vicinity(victim.figure) {
            Some(vicinity) => vicinity.each(victim.figure, meet),
            None => victim.figure.defences().for_each(|(place, defence)| meet(place, defence)),
        }
    }

    // Not inlined, so that the loop over the boxes that are out of reach stays small.
    #[inline(never)]
    fn meet_box(
        &self,
        victim @ &Victim { figure, life, spared }: &Victim<'_, 'a, D>,
        (place, defence): (BoxRef, &'a Defence<D>),
        found: &mut Detected<D>,
    ) {
        let (swing @ HitboxSweep { scene, blow, .. }, target) = (self.swing, (figure, defence));
        let Some(first) = swing.meet(target, &mut found.work) else { return };
        let (ledger, rules) = (&scene.state.ledger, &defence.rules);
        let key = LogKey { group: blow.group(), life: scene.life_key(life), box_group: rules.group };
        let logged = ledger.entry(key);
        if self.lingers(logged, target, &first) {
            found.findings.lingering.push(key);
        }
        if self.purpose == Purpose::Lingering || logged.is_some() && !self.explain {
            return;
        }
        let exposure = scene.exposure(figure.slot, life);
        let screened = spared.or_else(|| screen(blow.rules, rules, &exposure));
        if !self.explain && screened.or(self.hindrance).is_some() {
            return;
        }

        let too_late = self.hindrance.or(logged.map(|_| MissReason::AlreadyHit));
        let reached = screened.map_or_else(|| self.reach(target, first, found), Err);
        let (slot, is_shield) = (figure.slot, rules.is_shield);
        let struck =
            StruckRef { slot, definition: figure.definition_id, cue: figure.cue(), is_shield, place };
        match reached.and_then(|reached| too_late.map_or(Ok(reached), Err)) {
            Ok(reached) => self.add_contact(victim, (key, struck, defence), &exposure, reached, found),
            Err(reason) => found.misses.extend(self.explain.then(|| scene.miss(blow.name, &struck, reason))),
        }
    }

    /// Whether a touch keeps its log entry from expiring. That includes the entry that it is about to make.
    #[inline]
    fn lingers(&self, logged: Option<Watch>, target: Target<'_, 'a, D>, first: &Encounter<'a, D>) -> bool {
        let ends_touching = || first.swept.is_none() || self.swing.meet_at_end(target).is_some();
        match logged {
            _ if self.purpose == Purpose::Resting => false,
            Some(Watch::Nothing) => false,
            Some(Watch::AnyTouch) => true,
            Some(Watch::TouchAtEnd) => ends_touching(),
            None => self.swing.blow.hitbox.get_reentry() && ends_touching(),
        }
    }

    /// Checks a shield's arc and line of sight. Returns the touch that can land and whether the box's nearest point
    /// is in sight, or else the reason for the miss.
    #[inline]
    fn reach(
        &self,
        target @ (_, defence): Target<'_, 'a, D>,
        first: Encounter<'a, D>,
        found: &mut Detected<D>,
    ) -> Result<(Encounter<'a, D>, bool), MissReason> {
        if defence.front.is_some() && self.swing.is_behind(target, &first) {
            Err(MissReason::Behind)
        } else if self.obstacles.is_empty() {
            Ok((first, true))
        } else {
            self.swing.past_cover(target, first, self.obstacles, &mut found.work).ok_or(MissReason::Wall)
        }
    }

    #[inline]
    fn add_contact(
        &self,
        &Victim { figure, life, .. }: &Victim<'_, 'a, D>,
        (key, struck, defence): (LogKey, StruckRef, &'a Defence<D>),
        exposure: &Exposure,
        (encounter, in_sight): (Encounter<'a, D>, bool),
        found: &mut Detected<D>,
    ) {
        let HitboxSweep { scene, blow, .. } = *self.swing;
        let view = match figure.era {
            _ if self.purpose == Purpose::Resting => VictimView::Resting,
            TimeView::Past { .. } => VictimView::Past,
            _ => VictimView::Travelling,
        };
        // Contacts from before the victim came to rest were found by the first pass.
        let is_new =
            || found.findings.halts.is_beyond_expected(figure.slot, encounter.when, scene.settings.tolerance);
        if view == VictimView::Resting && !is_new() || !found.contact_quota.take(scene.settings.contact_limit)
        {
            return;
        }
        let (approach, rules) = (self.swing.approach(&encounter), &defence.rules);
        let (is_block, damage) = exposure.toll(blow.rules, blow.damage_and_chip(), rules);
        let life = &scene.definitions[scene.state.actors.definition[life as usize]];
        let rest = self.swing.rebound((figure, defence), &encounter);
        found.may_halt |= rest.is_some();
        found.findings.contacts.push(Contact {
            key,
            hitbox: blow.name.place,
            terms: ContactRules::new(blow.rules, blow.name.place),
            attacker_life: self.allegiance.life,
            victim: struck.slot,
            view,
            struck: struck.place,
            struck_priority: rules.priority,
            is_shield: struck.is_shield,
            disarm: rules.disarm,
            is_block,
            damage,
            one_hit: life.one_hit || life.mercy > 0,
            mercy: life.mercy,
            timing: encounter.timing,
            when: encounter.when,
            distance: approach.distance,
            in_sight,
            turns_back: rest.is_some(),
            site: found.sites.len() as u32,
            progress: Default::default(),
        });
        found.sites.push(ContactGeometry {
            blow: blow.name,
            struck,
            time: encounter.timing.time,
            moment: encounter.moment,
            hit_space: encounter.hit.transform,
            struck_space: encounter.struck.transform,
            approach,
            rest,
        });
    }
}
