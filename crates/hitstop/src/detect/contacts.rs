//! Tests one hitbox against one actor. Each box that it touches goes through the hit log, the filtering rules and
//! line of sight, and becomes a contact or a miss.

use super::detected::{ContactGeometry, Detected, StruckRef};
use super::encounter::{Encounter, HitboxSweep, Target};
use super::finder::Finder;
use super::ray_limit::is_alone_in_group;
use crate::broad::{Grid, Order, Tree, Wanted};
use crate::contact::{
    Allegiance, Contact, ContactRules, Exposure, GrabAttempt, NearMiss, Timing, VictimView, screen,
    screen_condition,
};
use crate::define::{BoxRef, Defence, Features, Report, Targets};
use crate::events::MissReason;
use crate::geometry::{Dimension, Placed, Transform};
use crate::scene::{LiveHitbox, Obstacles, PosedActor, Scene, TimeView};
use crate::state::{Follow, GroupKey, LogKey, State, Watch};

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
pub(crate) fn dry_run<'a, D: Dimension>(
    scene: &Scene<'a, D>,
    hitbox: &LiveHitbox<'a, D>,
    victim: &PosedActor<'a, D>,
    detected: &mut Detected<D>,
) {
    let obstacles = Obstacles::new(scene, None).rewound(hitbox.rewind(), None);
    Search::run(
        &HitboxSweep::new(scene, hitbox),
        &obstacles,
        Purpose::Misses,
        detected,
        |search, detected| {
            search.meet(victim.slot, || Some(*victim), detected);
        },
    );
}

/// The team that the broad phase may skip for an attacker that spares `team`. It is `None` when touching a
/// teammate matters: to explain misses, or to keep a `reentry` log entry.
#[inline]
pub(super) fn skipped_team<D: Dimension>(
    scene: &Scene<'_, D>,
    team: Option<u32>,
    explain: bool,
) -> Option<u32> {
    team.filter(|_| !explain && !scene.state.ledger.awaits_exits())
}

/// Whether all of a victim's boxes are in a group's hit log, under an entry that no touch can affect. `life` is the slot
/// of the victim's life.
#[inline]
pub(super) fn is_logged_for_good<D: Dimension>(
    scene: &Scene<'_, D>,
    group: GroupKey,
    victim: &PosedActor<'_, D>,
    life: u32,
) -> bool {
    victim.lists().all(|(_, boxes)| boxes.groups == 0)
        && scene.state.ledger.entry(LogKey { group, life: scene.life_key(life), box_group: 0 })
            == Some(Watch::Nothing)
}

/// An actor that the broad phase found near a hitbox.
struct Victim<'f, 'a, D: Dimension> {
    posed: &'f PosedActor<'a, D>,
    /// The slot of its life.
    life: u32,
    /// Why the hitbox does not target it, if it does not.
    spared: Option<MissReason>,
}

/// One hitbox's search for victims.
pub(super) struct Search<'a, D: Dimension> {
    sweep: &'a HitboxSweep<'a, D>,
    obstacles: &'a Obstacles<'a, D>,
    allegiance: Allegiance,
    /// Why the hitbox cannot hit anything, if it cannot.
    disabled_reason: Option<MissReason>,
    /// Its group is held up by a clash that it lost.
    is_stalled: bool,
    purpose: Purpose,
    explain: bool,
}

impl<'a, D: Dimension> Search<'a, D> {
    /// Sets up a search and passes it to `meet_all`, which calls `meet` for each candidate. Does nothing if no
    /// touch by this hitbox could matter.
    #[inline(always)]
    pub(super) fn run(
        sweep: &'a HitboxSweep<'a, D>,
        obstacles: &'a Obstacles<'a, D>,
        purpose: Purpose,
        detected: &mut Detected<D>,
        meet_all: impl FnOnce(&Self, &mut Detected<D>),
    ) {
        let HitboxSweep { scene, hitbox, .. } = *sweep;
        let (ledger, limit) = (&scene.state.ledger, scene.settings.contact_limit);
        let explain = purpose == Purpose::Misses && detected.misses.len() < limit as usize;
        let disabled_reason = ledger.disabled_reason(hitbox.group());
        detected.contact_quota.begin_search();
        if disabled_reason.is_some() && !explain && !ledger.awaits_exits()
            || detected.contact_quota.is_spent()
        {
            return;
        }
        let allegiance = hitbox.allegiance(scene);
        // A ray must find its victims to know which are nearest, and only those count toward the contact limit.
        let is_rationed = detected.contact_quota.is_rationed();
        let counts_later = hitbox.rules.max_hits.is_some() && hitbox.shape.is_ray();
        let before = (counts_later && (is_rationed || detected.rays.may_trim)).then(|| detected.begin_ray());
        let is_stalled = ledger.is_stalled(hitbox.group());
        let search = Self { sweep, obstacles, allegiance, disabled_reason, is_stalled, purpose, explain };
        meet_all(&search, detected);
        if let Some(before) = before {
            if is_rationed || detected.has_several_meetings(before) && is_alone_in_group(scene, hitbox) {
                detected.trim_ray(before, search.hits_left(), scene.settings);
            } else {
                detected.count_ray(before, scene.settings);
            }
        }
    }

    fn hits_left(&self) -> u32 {
        let HitboxSweep { scene, hitbox, .. } = *self.sweep;
        hitbox
            .rules
            .max_hits
            .map_or(u32::MAX, |most| most.saturating_sub(scene.state.ledger.logged(hitbox.group())))
    }

    /// As [`among`](Self::among) for the grid of a pass, whose keys are slots, by way of its `finder`.
    #[inline]
    pub(super) fn among_targets(
        &self,
        (grid, finder): (&Grid<D>, &mut Finder<D>),
        detected: &mut Detected<D>,
        meet: impl FnMut(u32, &mut Detected<D>),
    ) {
        match finder.tree(self.sweep.scene, grid) {
            Some(tree) => self.in_tree(tree, detected, &mut { meet }),
            None => {
                let before = detected.work.candidates;
                self.among(grid, detected, meet);
                finder.count(detected.work.candidates - before);
            }
        }
    }

    #[inline(never)]
    fn in_tree(
        &self,
        tree: &Tree<D>,
        detected: &mut Detected<D>,
        meet: &mut dyn FnMut(u32, &mut Detected<D>),
    ) {
        let HitboxSweep { scene, hitbox, .. } = *self.sweep;
        let State { ledger, actors, .. } = scene.state;
        // A touch that cannot land still counts if it is to be explained, or keeps a log entry from expiring.
        let is_own = actors.own_attack(hitbox.attacker.slot) == Some(hitbox.name.attack);
        let needs_all = self.explain || ledger.awaits_exits() || is_own && ledger.may_hold_contact_damage();
        let mask = hitbox.rules.mask.filter(|_| !needs_all && !hitbox.definition.get_reentry());
        let (probe, wanted) = (&self.sweep.probe(), Wanted { spared: self.skipped_team(), mask });

        let Detected { rays, contact_quota, .. } = *detected;
        let is_trimmed =
            contact_quota.is_free && rays.may_trim && (!rays.keeps_all || contact_quota.is_rationed());
        if is_trimmed && !needs_all && is_alone_in_group(scene, hitbox) {
            return detected.search_along_ray((tree, probe, wanted), self.hits_left(), meet);
        }
        let tests = tree.search(probe, (Order::Along, wanted), &mut |slot, _| {
            meet(slot, detected);
            if detected.contact_quota.is_spent() { -1.0 } else { f32::MAX }
        });
        detected.work.candidates += tests;
    }

    #[inline]
    fn skipped_team(&self) -> Option<u32> {
        let HitboxSweep { scene, hitbox, .. } = *self.sweep;
        let team = self.allegiance.team.filter(|_| hitbox.rules.targets == Targets::Enemies);
        skipped_team(scene, team, self.explain)
    }

    /// Runs the broad phase for this hitbox alone: calls `meet` with the key of each item of `grid` that it may
    /// touch.
    #[inline]
    pub(super) fn among(
        &self,
        grid: &Grid<D>,
        detected: &mut Detected<D>,
        mut meet: impl FnMut(u32, &mut Detected<D>),
    ) {
        let seen = grid.search_while(&self.sweep.probe(), self.skipped_team().map(u64::from), |key| {
            meet(key, detected);
            !detected.contact_quota.is_spent()
        });
        detected.work.candidates += seen;
    }

    /// Tests the hitbox against the actor in a slot. `posed` is called only if a touch could matter.
    #[inline]
    pub(super) fn meet(
        &self,
        slot: u32,
        posed: impl FnOnce() -> Option<PosedActor<'a, D>>,
        detected: &mut Detected<D>,
    ) {
        let HitboxSweep { scene, hitbox, .. } = *self.sweep;
        let allegiance = scene.allegiance(slot);
        let spared = self.allegiance.spares(&allegiance, hitbox.rules.targets);
        let matters = spared.is_none() || self.explain || scene.state.ledger.awaits_exits();
        if matters
            && !detected.contact_quota.is_spent()
            && let Some(posed) = &posed()
        {
            let life = allegiance.life;
            scene.each_instance(
                posed,
                || self.sweep.probe(),
                |posed| self.meet_boxes(&Victim { posed, life, spared }, detected),
            );
        }
    }

    #[inline]
    fn meet_boxes(&self, victim: &Victim<'_, 'a, D>, detected: &mut Detected<D>) {
        let HitboxSweep { scene, hitbox, .. } = *self.sweep;
        // One lookup may save testing several boxes. That is not tried for a ray, which seldom lasts a second tick.
        let is_worth_asking = victim.posed.has_several_defences() && !self.explain && !hitbox.shape.is_ray();
        if is_worth_asking && is_logged_for_good(scene, hitbox.group(), victim.posed, victim.life) {
            return;
        }
        let mut meet = |place, defence| self.meet_box(victim, (place, defence), detected);
        match self.sweep.vicinity(victim.posed) {
            Some(vicinity) => vicinity.each(victim.posed, meet),
            None => victim.posed.defences().for_each(|(place, defence)| meet(place, defence)),
        }
    }

    /// Makes the contact of a strike, which touches its victim's heart wherever that is.
    pub(super) fn strike(&self, slot: u32, detected: &mut Detected<D>) {
        let HitboxSweep { scene, hitbox, .. } = *self.sweep;
        let (posed, allegiance, bare) =
            (&scene.posed_actor(slot), scene.allegiance(slot), &scene.definitions.bare);
        let (tick_time, timing) = (hitbox.end(), Timing::END);
        let transform = Transform::at(scene.heart(posed, &tick_time, Follow::Steady));
        let [hit, struck] = [hitbox.shape, &bare.mount.shape].map(|shape| Placed { shape, transform });
        let victim = Victim {
            posed,
            life: allegiance.life,
            spared: self.allegiance.spares(&allegiance, hitbox.rules.targets),
        };
        let encounter = Encounter { timing, when: timing, tick_time, hit, struck, swept: None };
        self.judge(&victim, (BoxRef::Coded(0), bare), encounter, detected);
    }

    // Not inlined, so that the loop over the boxes that are out of reach stays small.
    #[inline(never)]
    fn meet_box(
        &self,
        victim: &Victim<'_, 'a, D>,
        (place, defence): (BoxRef, &'a Defence<D>),
        detected: &mut Detected<D>,
    ) {
        if let Some(first) = self.sweep.meet((victim.posed, defence), &mut detected.work) {
            self.judge(victim, (place, defence), first, detected);
        }
    }

    /// Turns a touch into a contact or a miss.
    #[inline(always)]
    fn judge(
        &self,
        victim @ &Victim { posed, life, spared }: &Victim<'_, 'a, D>,
        (place, defence): (BoxRef, &'a Defence<D>),
        first: Encounter<'a, D>,
        detected: &mut Detected<D>,
    ) {
        let (&HitboxSweep { scene, hitbox, .. }, target) = (self.sweep, (posed, defence));
        let (ledger, rules) = (&scene.state.ledger, &defence.rules);
        let key = LogKey { group: hitbox.group(), life: scene.life_key(life), box_group: rules.group };
        let logged = ledger.entry(key);
        if self.lingers(logged, target, &first) {
            detected.lists.lingering.push(key);
        }
        if self.purpose == Purpose::Lingering || logged.is_some() && !self.explain {
            return;
        }
        let exposure = scene.exposure(posed.slot, life, hitbox);
        let screened = spared.or_else(|| screen(hitbox.rules, rules, &exposure));
        if !self.explain && (screened.or(self.disabled_reason).is_some() || self.is_stalled) {
            let is_evaded = matches!(screened, Some(MissReason::Ignored | MissReason::Invulnerable));
            if scene.definitions.uses(Features::DODGES) && is_evaded && !exposure.in_mercy {
                self.add_near_miss(target, key, first, detected);
            }
            return;
        }

        let grab = hitbox.definition.grab.as_ref().map(|grab| GrabAttempt {
            takes_stunned: grab.stunned,
            is_pinned: scene.state.pins.parent(life).is_some(),
        });
        let too_late = self
            .disabled_reason
            .or(logged.map(|_| MissReason::AlreadyHit))
            .or(self.is_stalled.then_some(MissReason::Clashed))
            .or_else(|| screen_condition(grab, rules, &exposure));
        let reached = screened.map_or_else(|| self.reach(target, first, detected), Err);
        let (slot, is_shield) = (posed.slot, rules.is_shield);
        let struck =
            StruckRef { slot, definition: posed.definition_id, played: posed.played(), is_shield, place };
        match reached.and_then(|reached| too_late.map_or(Ok(reached), Err)) {
            Ok(reached) => self.add_contact(victim, (key, struck, defence), &exposure, reached, detected),
            Err(reason) => {
                detected.misses.extend(self.explain.then(|| scene.miss(hitbox.name, &struck, reason)))
            }
        }
    }

    /// Notes a touch that a victim has evaded, if its actor or its life reports dodges and no wall was in the way.
    #[cold]
    fn add_near_miss(
        &self,
        target: Target<'_, 'a, D>,
        key: LogKey,
        first: Encounter<'a, D>,
        detected: &mut Detected<D>,
    ) {
        let Scene { definitions, settings, state } = *self.sweep.scene;
        let reports =
            |&slot: &u32| definitions[state.actors.definition[slot as usize]].is_reporting(Report::Dodged);
        if let Some(actor) = [target.0.slot, key.life.slot].into_iter().find(reports)
            && !state.ledger.is_dodged(key.group, key.life)
            && self.reach(target, first, detected).is_ok()
            && detected.contact_quota.take(settings.contact_limit)
        {
            detected.lists.near_misses.push(NearMiss { key, actor });
        }
    }

    /// Whether a touch keeps its log entry from expiring. That includes the entry that it is about to make.
    #[inline]
    fn lingers(&self, logged: Option<Watch>, target: Target<'_, 'a, D>, first: &Encounter<'a, D>) -> bool {
        let ends_touching = || first.swept.is_none() || self.sweep.meet_at_end(target).is_some();
        match logged {
            _ if self.purpose == Purpose::Resting => false,
            Some(Watch::Nothing) => false,
            Some(Watch::AnyTouch) => true,
            Some(Watch::TouchAtEnd) => ends_touching(),
            None => self.sweep.hitbox.definition.get_reentry() && ends_touching(),
        }
    }

    /// Checks a shield's arc and line of sight. Returns the touch that can land and whether the box's nearest point
    /// is in sight, or else the reason for the miss.
    #[inline]
    fn reach(
        &self,
        target @ (posed, defence): Target<'_, 'a, D>,
        first: Encounter<'a, D>,
        detected: &mut Detected<D>,
    ) -> Result<(Encounter<'a, D>, bool), MissReason> {
        if defence.front.is_some() && self.sweep.is_behind(target, &first) {
            Err(MissReason::Behind)
        } else if self.obstacles.is_empty() || self.is_holding(posed.slot) {
            Ok((first, true))
        } else {
            self.sweep.past_cover(target, first, self.obstacles, &mut detected.work).ok_or(MissReason::Wall)
        }
    }

    /// Whether the hitbox's life holds this actor's. A hold may carry its victim into a wall, which gives no shelter.
    #[inline]
    fn is_holding(&self, slot: u32) -> bool {
        let State { holds, pins, .. } = self.sweep.scene.state;
        !holds.is_empty()
            && holds
                .of_victim(pins.life(slot))
                .is_some_and(|hold| pins.life(hold.actor.slot) == self.allegiance.life)
    }

    #[inline]
    fn add_contact(
        &self,
        &Victim { posed, life, .. }: &Victim<'_, 'a, D>,
        (key, struck, defence): (LogKey, StruckRef, &'a Defence<D>),
        exposure: &Exposure,
        (encounter, in_sight): (Encounter<'a, D>, bool),
        detected: &mut Detected<D>,
    ) {
        let HitboxSweep { scene, hitbox, .. } = *self.sweep;
        let view = match posed.time_view {
            _ if self.purpose == Purpose::Resting => VictimView::Resting,
            TimeView::Past { .. } => VictimView::Past,
            _ => VictimView::Travelling,
        };
        // Contacts from before the victim came to rest were found by the first pass.
        let is_new =
            || detected.lists.halts.is_beyond_expected(posed.slot, encounter.when, scene.settings.tolerance);
        if view == VictimView::Resting && !is_new()
            || !detected.contact_quota.take(scene.settings.contact_limit)
        {
            return;
        }
        let (approach, rules) = (self.sweep.approach(&encounter), &defence.rules);
        let (is_block, damage) = exposure.block_and_damage(hitbox.rules, hitbox.damage_and_chip(), rules);
        let life = &scene.definitions[scene.state.actors.definition[life as usize]];
        let rest = self.sweep.rebound((posed, defence), &encounter);
        detected.may_halt |= rest.is_some();
        let is_grab = hitbox.definition.grab.is_some();
        detected.lists.contacts.push(Contact {
            key,
            hitbox: hitbox.name.place,
            rules: ContactRules::new(hitbox.rules, hitbox.name.place),
            attacker_life: self.allegiance.life,
            is_grab,
            is_grab_by_held: is_grab && scene.state.holds.is_held(self.allegiance.life),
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
            geometry: detected.geometries.len() as u32,
            progress: Default::default(),
        });
        detected.geometries.push(ContactGeometry {
            hitbox: hitbox.name,
            struck,
            time: encounter.timing.time,
            tick_time: encounter.tick_time,
            hit_space: encounter.hit.transform,
            struck_space: encounter.struck.transform,
            approach,
            rest,
        });
    }
}
