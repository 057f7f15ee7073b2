//! One tick, whole or in phases.

use alloc::vec::Vec;

use super::{Phase, World};
use crate::apply::{self, Amendment, Outcome};
use crate::detect::{ContactGeometry, Detail, Parties};
use crate::events::{Event, Events, MissReason, Overflow, Spawning};
use crate::geometry::{Dimension, Vector};
use crate::ids::{ActorId, AttackId};
use crate::react::Moment;
use crate::recorder::Call;
use crate::scene::{Scene, Work};
use crate::{contact, resolve, timeline};

/// A hitbox that touches a box that it can strike, before it is known whether it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<D: Dimension> {
    /// The attack that the hitbox belongs to.
    pub attack: AttackId,
    /// The actor that carries the hitbox.
    pub attacker: ActorId,
    /// The actor that carries the box.
    pub victim: ActorId,
    /// The game's number for `attacker`.
    pub attacker_data: u64,
    /// The game's number for `victim`.
    pub victim_data: u64,
    /// The game's number for the hitbox.
    pub hitbox_data: u64,
    /// The game's number for the box.
    pub box_data: u64,
    /// The game's number for the properties of the hitbox.
    pub hitbox_props: u32,
    /// The game's number for the properties of the box.
    pub box_props: u32,
    /// The box is a shield, not a hurtbox.
    pub on_shield: bool,
    /// When in the tick they touched, from 0 to 1. For a ray, the fraction of its length.
    pub time: f32,
    /// Where the hit comes from, in world space.
    pub source: D::Point,
    /// The box's nearest point or, for a ray, where it goes in. Cast from `source` to here to learn
    /// whether the engine's own geometry is in the way.
    pub target: D::Point,
}

impl<D: Dimension> World<D> {
    /// Plays one tick, and gives its events in place of those that were in `events`.
    ///
    /// It is [`detect`](Self::detect), [`resolve`](Self::resolve) and [`apply`](Self::apply) in a row.
    /// The events do not borrow the world, so the game can change it while it reads them.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Event, Events, Hitbox, Hurtbox, World2, circle};
    /// # let mut world = World2::new();
    /// # let slime = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 8.))))?;
    /// # let shot = world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 1.)).max_hits(1)))?;
    /// # world.spawn(slime, [0., 0.])?;
    /// # let shot = world.spawn(shot, [5., 0.])?;
    /// let mut events = Events::new();
    /// for event in world.step(&mut events) {
    ///     if let Event::Hit(hit) = event {
    ///         world.remove(hit.attacker)?;
    ///     }
    /// }
    /// assert!(!world.contains(shot));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn step<'e>(&mut self, events: &'e mut Events<D>) -> &'e [Event<D>] {
        self.find_contacts(false);
        self.resolve();
        self.apply(events)
    }

    /// Begins a step, unless one is under way: things move, and contacts are found.
    ///
    /// Until [`apply`](Self::apply), the world can be read but not changed.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Events, Hitbox, Hurtbox, World2, circle};
    /// # let (mut world, mut events) = (World2::new(), Events::new());
    /// # let dummy = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 8.))))?;
    /// # let blast = world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 40.)).damage(10.)))?;
    /// # world.spawn(dummy, [20., 0.])?;
    /// # world.spawn(blast, [0., 0.])?;
    /// # let mesh_between = |_: [f32; 2], _: [f32; 2]| false;
    /// world.detect();
    /// world.retain_contacts(|_, contact| !mesh_between(contact.source, contact.target));
    /// world.resolve();
    /// for outcome in world.outcomes_mut() {
    ///     let falloff = 1. - outcome.hit().distance / 48.;
    ///     outcome.set_damage(outcome.hit().damage * falloff)?;
    /// }
    /// world.apply(&mut events);
    /// assert_eq!(events.hits().map(|hit| hit.damage).sum::<f32>(), 7.5);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn detect(&mut self) {
        self.find_contacts(true);
        if self.phase == Phase::Detected {
            self.detected.lists.contacts.sort_unstable_by_key(contact::Contact::listing_order);
        }
    }

    /// As `detect`, but they are left in the order of the search, which no result depends on. Unless it
    /// `lists_contacts` for the game, it may leave out some that cannot land.
    fn find_contacts(&mut self, lists_contacts: bool) {
        if self.phase != Phase::Between {
            return;
        }
        self.note_start_of_step();
        let Self { settings, definitions, state, movement, .. } = self;
        let rules = (&*definitions, &*settings);
        self.timeline.play(rules, state, &mut self.history_budget, movement);
        self.advance.releases.end_holds(
            Moment::AfterCues,
            rules,
            (state, movement),
            &mut self.timeline.events,
        );
        timeline::begin_travel(definitions, state);
        movement.advance(rules, state);
        state.record(definitions);
        self.detector.detect(
            rules,
            state,
            Detail { explain: self.explain, lists_contacts },
            &mut self.detected,
        );
        self.query_index.discard();
        self.phase = Phase::Detected;
    }

    /// The actors that cues have spawned in the step under way, before its events report them. They may be among the
    /// [`contacts`](Self::contacts), so an engine makes its objects for them now.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Cue, CueSpawn, Events, Move, World2};
    /// # let mut world = World2::new();
    /// # let (wizard, fireball) = (world.define_actor(ActorDef::new())?, world.define_actor(ActorDef::new())?);
    /// # let wizard = world.spawn(wizard, [0., 0.])?;
    /// let cast = world.define_move(Move::new(30).cue(1, Cue::new().spawn(CueSpawn::new(fireball))))?;
    /// world.play(wizard, cast)?;
    /// world.detect();
    /// assert!(world.spawnings().map(|it| (it.definition, it.owner)).eq([(fireball, wizard)]));
    /// world.apply(&mut Events::new());
    /// assert_eq!(world.spawnings().count(), 0);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn spawnings(&self) -> impl Iterator<Item = Spawning> {
        self.timeline.events.iter().filter_map(|event| match event {
            Event::Spawned(spawning) => Some(*spawning),
            _ => None,
        })
    }

    /// The contacts that were detected and have not yet been resolved: by attack, hitbox, victim and box.
    pub fn contacts(&self) -> impl ExactSizeIterator<Item = Contact<D>> {
        let pending = if self.phase == Phase::Detected { &self.detected.lists.contacts[..] } else { &[] };
        pending.iter().map(|contact| self.describe(&self.detected.geometries[contact.geometry as usize]))
    }

    /// Vetoes those of the [`contacts`](Self::contacts) for which `keep` is false, taking them in that
    /// order. They are not logged, so they may land on a later tick.
    pub fn retain_contacts(&mut self, mut keep: impl FnMut(&Self, &Contact<D>) -> bool) {
        if self.phase != Phase::Detected {
            return;
        }
        let (mut kept, mut vetoed) = (0, Vec::new());
        for at in 0..self.detected.lists.contacts.len() {
            let geometry = self.detected.lists.contacts[at].geometry;
            if keep(self, &self.describe(&self.detected.geometries[geometry as usize])) {
                self.detected.lists.contacts.swap(kept, at);
                kept += 1;
            } else {
                self.note_miss(geometry, MissReason::Vetoed);
                vetoed.extend(self.recorder.is_some().then_some(at as u32));
            }
        }
        self.detected.lists.contacts.truncate(kept);
        if !vetoed.is_empty() {
            self.note(|| Call::RetainContacts(vetoed));
        }
    }

    /// Decides which contacts land, after [`detect`](Self::detect) if that has not been called.
    pub fn resolve(&mut self) {
        self.find_contacts(false);
        if self.phase != Phase::Detected {
            return;
        }
        let Self { settings, definitions, state, detected, results, .. } = self;
        resolve::resolve(
            &mut detected.lists,
            &mut state.ledger,
            &mut results.decisions,
            settings,
            state.tick,
        );
        results.report(&Scene { definitions, settings, state }, &detected.geometries);
        while let Some((geometry, reason)) = self.results.decisions.dropped.pop() {
            self.note_miss(geometry, reason);
        }
        self.phase = Phase::Resolved;
    }

    /// The hits, blocks and absorbed hits that were resolved and have not yet been applied.
    pub fn outcomes(&self) -> &[Outcome<D>] {
        &self.results.outcomes
    }

    /// The [`outcomes`](Self::outcomes), to amend: for armour, counter-hits or combo scaling.
    pub fn outcomes_mut(&mut self) -> &mut [Outcome<D>] {
        &mut self.results.outcomes
    }

    /// Amends each of the [`outcomes`](Self::outcomes) with the world at hand to read, after any earlier phase that
    /// has not been called. Nothing of this step has been applied to it yet.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Events, Hitbox, Hurtbox, World2, circle};
    /// # let (mut world, mut events) = (World2::new(), Events::new());
    /// # let ogre = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 8.))).health(15.))?;
    /// # let axe = world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 40.)).damage(5.)))?;
    /// # let (ogre, _) = (world.spawn(ogre, [20., 0.])?, world.spawn(axe, [0., 0.])?);
    /// // An execution: double damage against the wounded.
    /// world.amend_outcomes(|world, outcome| match world.health(outcome.hit().life) {
    ///     Some(health) if health < 20. => outcome.set_damage(outcome.hit().damage * 2.),
    ///     _ => Ok(()),
    /// })?;
    /// world.apply(&mut events);
    /// assert_eq!(world.health(ogre), Some(5.));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn amend_outcomes<E>(
        &mut self,
        mut amend: impl FnMut(&Self, &mut Outcome<D>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.resolve();
        for at in 0..self.results.outcomes.len() {
            let mut outcome = self.results.outcomes[at].clone();
            amend(self, &mut outcome)?;
            self.results.outcomes[at] = outcome;
        }
        Ok(())
    }

    /// Ends a step, after any earlier phase that has not been called. Damage, freezes and reactions take effect, and
    /// the events replace those that were in `events`.
    pub fn apply<'e>(&mut self, events: &'e mut Events<D>) -> &'e [Event<D>] {
        self.resolve();
        self.note_amendments();
        let Self { settings, definitions, state, detected, results, .. } = self;
        let (rules, list) = ((&*definitions, &*settings), &mut events.list);
        list.clear();
        list.append(&mut self.timeline.events);
        apply::apply(results, detected, rules, state, list);
        self.reactor.react((results, detected), rules, (state, &mut self.movement), list);
        apply::note_moves(results, definitions, state);
        self.detector.revisit(rules, state, self.reactor.moved(), detected);
        apply::note_touches(detected, state, list);
        self.movement.report(state, list);
        if detected.overflowed() || self.movement.overflowed() || self.timeline.overflowed {
            list.push(Event::Overflow(Overflow { limit: settings.contact_limit }));
        }
        self.advance.end_tick(rules, (state, &mut self.movement), !detected.contact_quota.exceeded, list);
        self.reactor.face_sources(state);
        events.sort();
        self.end_step();
        self.note_end_of_step();
        events
    }

    /// The work that the last step did.
    pub fn work(&self) -> Work {
        Work { log_entries: self.state.ledger.len() as u64, ..self.detected.work }
    }

    pub(super) fn end_step(&mut self) {
        self.results.outcomes.clear();
        self.movement.note_change_of_all();
        self.query_index.discard();
        self.phase = Phase::Between;
    }

    #[inline]
    fn note_amendments(&mut self) {
        let outcomes = self.recorder.as_ref().map_or(&[][..], |_| &self.results.outcomes);
        let amendments = Vec::from_iter(outcomes.iter().filter_map(Amendment::of));
        if !amendments.is_empty() {
            self.note(|| Call::AmendOutcomes(amendments));
        }
    }

    fn note_miss(&mut self, geometry: u32, reason: MissReason) {
        if self.explain {
            let geometry = &self.detected.geometries[geometry as usize];
            let miss = self.scene().miss(geometry.hitbox, &geometry.struck, reason);
            self.detected.misses.push(miss);
        }
    }

    fn describe(&self, geometry: &ContactGeometry<D>) -> Contact<D> {
        let Parties {
            attack,
            attacker,
            victim,
            attacker_data,
            victim_data,
            hitbox_data,
            box_data,
            hitbox_props,
            box_props,
        } = self.scene().parties(geometry.hitbox, &geometry.struck);
        let origin = geometry.tick_time.origin();
        Contact {
            attack,
            attacker,
            victim,
            attacker_data,
            victim_data,
            hitbox_data,
            box_data,
            hitbox_props,
            box_props,
            on_shield: geometry.struck.is_shield,
            time: geometry.time,
            source: (geometry.approach.source + origin).to_array(),
            target: (geometry.approach.target + origin).to_array(),
        }
    }
}
