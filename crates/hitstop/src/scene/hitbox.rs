//! Live hitboxes: a hitbox on one frame, with its attack's overrides applied. This also decides when one is swept.

use super::visits::Visits;
use super::{BoneTrack, Period, PosedActor, Scene, TickTime, TimeView, Track, Visit, probe_of, ray_ends};
use crate::broad::Probe;
use crate::contact::{Allegiance, Timing};
use crate::define::{Amounts, BoxRef, HitRules, Hitbox, Mount, Toggle, Walls};
use crate::geometry::{Dimension, LIMIT, Open, Placed, Pose, Shape, Transform, Vector, meeting_point};
use crate::ids::AttackId;
use crate::role::Role;
use crate::state::{CodedBox, Credit, Flags, Follow, GroupKey};

/// A handle to a [`LiveHitbox`]. It is valid until the world changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct HitboxRef {
    pub(crate) attack: AttackId,
    pub(crate) place: BoxRef,
    visit: Visit,
}

/// A hitbox that is active in this step, with its attacker, its bone's pose and its attack's overrides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LiveHitbox<'a, D: Dimension> {
    pub(crate) attacker: &'a PosedActor<'a, D>,
    pub(crate) name: HitboxRef,
    pub(crate) definition: &'a Hitbox<D>,
    /// The rules as defined. Read damage, chip and rewind through the methods, which apply the overrides.
    pub(crate) rules: &'a HitRules,
    pub(crate) shape: &'a Shape<D>,
    amounts: Option<&'a Amounts<D>>,
    bone: Option<Pose<D>>,
}

/// Which victims a hitbox is swept against on this tick (continuous collision detection).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sweeps {
    Never,
    /// Only those that travel farther than their own width. The hitbox itself travels only this distance.
    Dashers(f32),
    /// All, because the hitbox travels farther than its own width.
    Fast,
    /// All, because the game set `sweep`.
    Always,
}

impl Sweeps {
    #[inline]
    pub(crate) fn all(self) -> bool {
        matches!(self, Self::Fast | Self::Always)
    }
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// The live hitboxes of an actor and its move.
    pub(crate) fn hitboxes_of(
        &self,
        posed: &PosedActor<'a, D>,
    ) -> impl Iterator<Item = HitboxRef> + use<'a, D> {
        let (scene, posed) = (*self, *posed);
        self.defined_hitboxes(&posed).flat_map(move |(name, mount)| {
            scene.visits(&posed, name.attack, mount).map(move |visit| HitboxRef { visit, ..name })
        })
    }

    /// As `hitboxes_of`, and quicker for a move that has not skipped a frame.
    #[inline]
    pub(crate) fn each_hitbox_of(&self, posed: &PosedActor<'a, D>, mut visit: impl FnMut(HitboxRef)) {
        if self.stretch(posed.slot).is_some() {
            self.hitboxes_of(posed).for_each(&mut visit as &mut dyn FnMut(_));
        } else {
            self.defined_hitboxes(posed).for_each(|(name, _)| visit(name));
        }
    }

    /// Each of the live hitboxes of an actor and its move once, as it is in the present.
    #[inline]
    fn defined_hitboxes(
        &self,
        posed: &PosedActor<'a, D>,
    ) -> impl Iterator<Item = (HitboxRef, &'a Mount<D>)> + use<'a, D> {
        let slot = posed.slot;
        let (frames, serial) =
            self.state.playing.get(slot).map_or(((0, 0), 0), |it| (it.live_frames(), it.attack));
        let own_attack = self.state.actors.own_attack(slot);
        posed.boxes_within::<Hitbox<D>>(frames).filter_map(move |(place, hitbox)| {
            let attack = if let BoxRef::Own(_) = place { own_attack? } else { AttackId { slot, serial } };
            Some((HitboxRef { attack, place, visit: Visit::default() }, &hitbox.mount))
        })
    }

    /// The live hitboxes that were added from code, whoever's they are.
    pub(crate) fn coded_hitboxes(&self) -> impl Iterator<Item = HitboxRef> + use<'a, D> {
        let scene = *self;
        self.state.attacks.boxes.iter().flat_map(move |coded| scene.visits_if_running(coded))
    }

    /// As `coded_hitboxes`, for one actor.
    pub(crate) fn coded_hitboxes_of(&self, slot: u32) -> impl Iterator<Item = HitboxRef> + use<'a, D> {
        let scene = *self;
        self.state.attacks.boxes.of_actor(slot).flat_map(move |coded| scene.visits_if_running(coded))
    }

    fn visits_if_running(
        &self,
        coded @ (_, it): (u32, &CodedBox<D>),
    ) -> impl Iterator<Item = HitboxRef> + use<'a, D> {
        let visits = || self.visits_of_coded(&self.posed_actor(it.attack.slot), coded);
        self.state.has_attack(it.attack).then(visits).into_iter().flatten()
    }

    /// The visits of the coded hitbox with this index, whose attack must be running. It has none unless it is live.
    #[inline]
    pub(crate) fn visits_of_coded(
        &self,
        attacker: &PosedActor<'a, D>,
        (index, coded): (u32, &CodedBox<D>),
    ) -> impl Iterator<Item = HitboxRef> + use<'a, D> {
        let (attack, place, mount) = (coded.attack, BoxRef::Coded(index), &coded.hitbox.mount);
        let is_live =
            coded.victim.is_none() && self.state.is_on_its_frames(coded) && mount.is_on(attacker.off);
        let visits = if is_live { self.visits(attacker, attack, mount) } else { Visits::NONE };
        visits.map(move |visit| HitboxRef { attack, place, visit })
    }

    /// The strikes of the step under way, each with the slot of its victim.
    pub(crate) fn strikes(&self) -> impl Iterator<Item = (HitboxRef, u32)> + use<'a, D> {
        let state = self.state;
        state.attacks.boxes.iter().filter_map(|(index, coded)| {
            let name =
                HitboxRef { attack: coded.attack, place: BoxRef::Coded(index), visit: Visit::default() };
            Some((name, state.actors.slot(coded.victim?).ok()?))
        })
    }

    /// A live hitbox as it was defined, without its attack's overrides. `attacker` is its actor, posed in the present.
    #[inline(always)]
    pub(crate) fn hitbox_definition(&self, attacker: &PosedActor<'a, D>, name: HitboxRef) -> &'a Hitbox<D> {
        match (name.place, attacker.bone_source.playing) {
            (BoxRef::Coded(index), _) => &self.state.attacks.boxes[index].hitbox,
            (BoxRef::Move(index), Some((_, move_def))) => &move_def.boxes.hit[index as usize],
            (BoxRef::Own(index) | BoxRef::Move(index), _) => &attacker.definition.boxes.hit[index as usize],
        }
    }

    /// Looks up a live hitbox. `attacker` is its actor, posed in the present.
    #[inline(always)]
    pub(crate) fn hitbox(&self, attacker: &'a PosedActor<'a, D>, name: HitboxRef) -> LiveHitbox<'a, D> {
        let (attacks, definition) = (&self.state.attacks, self.hitbox_definition(attacker, name));
        let (shape, amounts) = attacks.overrides(name.attack);
        let (shape, rules) = (shape.unwrap_or(&definition.mount.shape), &definition.rules);
        let bone =
            definition.mount.bone.map(|bone| self.bones_on_visit(attacker, name.visit.number).bone(bone));
        LiveHitbox { attacker, name, definition, rules, shape, amounts, bone }
    }
}

impl<'a, D: Dimension> LiveHitbox<'a, D> {
    /// The damage of a hit, and that of a block.
    #[inline]
    pub(crate) fn damage_and_chip(&self) -> (f32, f32) {
        let HitRules { damage, chip, .. } = *self.rules;
        let Some(amounts) = self.amounts else { return (damage, chip) };
        let powered = |amount: f32| (amount * amounts.power.unwrap_or(1.0)).min(LIMIT);
        (powered(amounts.damage.unwrap_or(damage)), powered(chip))
    }

    /// The ticks by which it rewinds its victims, before they are capped to the history.
    #[inline]
    pub(crate) fn rewind(&self) -> f32 {
        self.amounts.and_then(|amounts| amounts.rewind).unwrap_or(self.rules.rewind)
    }

    /// The knockback, in the attacker's space.
    #[inline]
    pub(crate) fn knockback(&self) -> D::Vec {
        self.amounts.and_then(|amounts| amounts.knockback).or(self.definition.knockback).unwrap_or_default()
    }

    /// The transform for a `size` override. It scales the shape about its centre or, for a ray, its start.
    #[inline]
    fn sizing(&self) -> Option<Transform<D>> {
        let scale = self.amounts?.size?;
        let fixed = self.shape.ends().map_or_else(|| self.shape.local_center(), |(start, _)| start);
        Some(Transform { scale, ..Transform::at(fixed - fixed * scale) })
    }

    #[inline]
    pub(crate) fn group(&self) -> GroupKey {
        GroupKey { attack: self.name.attack, number: self.rules.group }
    }

    /// The end of the tick, with the attacker's position as the origin.
    #[inline]
    pub(crate) fn end(&self) -> TickTime<D> {
        TickTime::end(self.attacker.transform.position)
    }

    /// Whether it can strike anything: it has not died, its group has not ended, and it is not disarmed.
    pub(crate) fn is_live(&self, scene: &Scene<'a, D>) -> bool {
        scene.state.ledger.disabled_reason(self.group()).is_none() && !self.has_died(scene)
    }

    /// Whether its life is dead, and it is no `proxy`.
    #[inline]
    pub(crate) fn has_died(&self, scene: &Scene<'a, D>) -> bool {
        !self.rules.proxy && scene.is_dead(self.attacker.slot)
    }

    /// For whom it fights: its actor's root and team or, for a `proxy`, those of the last hit on its life.
    #[inline]
    pub(crate) fn credit(&self, scene: &Scene<'a, D>) -> Credit {
        let (state, slot) = (scene.state, self.attacker.slot);
        let lent = self.rules.proxy.then(|| state.lives.last_hits.get(state.pins.life(slot)).copied());
        lent.flatten().unwrap_or_else(|| {
            let details = &state.actors.details[slot as usize];
            Credit {
                root: details.root,
                root_data: details.root_data,
                team: state.actors.team[slot as usize],
            }
        })
    }

    #[inline]
    pub(crate) fn allegiance(&self, scene: &Scene<'a, D>) -> Allegiance {
        let Credit { root, team, .. } = self.credit(scene);
        Allegiance { life: scene.state.pins.life(self.attacker.slot), root, team }
    }

    #[inline]
    pub(crate) fn sweeps(&self, scene: &Scene<'a, D>) -> Sweeps {
        if self.rules.sweep == Toggle::Off || !self.can_sweep(scene) {
            return Sweeps::Never;
        }
        match (self.rules.sweep, self.shape.is_ray()) {
            // A hitscan shot lasts an instant. Only a beam that already existed can be dashed through.
            (_, true) if scene.state.actors.has(self.attacker.slot, Flags::NEW) => Sweeps::Never,
            (_, true) => Sweeps::Dashers(0.0),
            (Toggle::On, _) => Sweeps::Always,
            _ => self.sweeps_by_speed(scene),
        }
    }

    /// As `sweeps`, but decided by its speed alone.
    #[inline]
    pub(crate) fn sweeps_by_speed(&self, scene: &Scene<'a, D>) -> Sweeps {
        let distance = |hitbox: &Self| hitbox.track(scene).distance(self.shape, hitbox.period(scene));
        let distance = match self.name.visit.number {
            0 => distance(self),
            _ => {
                let visits = scene.visits(self.attacker, self.name.attack, &self.definition.mount);
                let hitboxes =
                    visits.map(|visit| scene.hitbox(self.attacker, HitboxRef { visit, ..self.name }));
                hitboxes.filter(|hitbox| hitbox.can_sweep(scene)).map(|hitbox| distance(&hitbox)).sum()
            }
        };
        let scale = self.attacker.transform.scale * self.amounts.and_then(|it| it.size).unwrap_or(1.0);
        // A hitbox that stops at walls is moved back to the contact, which only a sweep can find.
        let is_fast = distance > 0.0
            && (self.rules.walls == Walls::Stop || distance > self.shape.least_width() * scale);
        if is_fast { Sweeps::Fast } else { Sweeps::Dashers(distance) }
    }

    /// Whether it has an earlier position to sweep from. It has none on the frame on which it appears.
    #[inline]
    pub(crate) fn can_sweep(&self, scene: &Scene<'a, D>) -> bool {
        let Visit { number, previous } = self.name.visit;
        previous != 0
            || number <= 1
                && scene.was_live(self.attacker, Role::Hit, self.name.place, &self.definition.mount)
    }

    /// The part of the tick in which it sweeps.
    #[inline]
    pub(crate) fn period(&self, scene: &Scene<'a, D>) -> Period {
        scene.period_of(self.attacker.slot, self.name.visit)
    }

    /// Which of the game's placings and turns of its own actor its sweep follows.
    #[inline]
    pub(crate) fn follow(&self, scene: &Scene<'a, D>) -> Follow {
        match (self.rules.sweep, self.name.place) {
            (Toggle::On, _) => Follow::Everything,
            (_, BoxRef::Own(_)) if scene.state.bone_pins.get(self.attacker.slot).is_none() => Follow::Steady,
            _ => Follow::SteadyAndTurns,
        }
    }

    /// Which of the game's placings and turns of other actors its sweep follows.
    #[inline]
    pub(crate) fn follow_others(&self) -> Follow {
        if self.rules.sweep == Toggle::On { Follow::Everything } else { Follow::Steady }
    }

    #[inline]
    pub(crate) fn track(&self, scene: &Scene<'a, D>) -> Track<'a, D> {
        self.track_following(scene, self.follow(scene))
    }

    #[inline]
    fn track_following(&self, scene: &Scene<'a, D>, follow: Follow) -> Track<'a, D> {
        let mut track = scene.track(self.attacker, None, follow);
        track.bone = self.bone_track(scene);
        track.sizing = self.sizing();
        track
    }

    #[inline]
    fn bone_track(&self, scene: &Scene<'a, D>) -> Option<BoneTrack<D>> {
        let (bone, to) = self.definition.mount.bone.zip(self.bone)?;
        let (visit @ Visit { number, previous }, attacker) = (self.name.visit, self.attacker);
        if scene.state.stands_still(self.attacker.slot) || !self.can_sweep(scene) {
            return Some(BoneTrack::between(to, to));
        }
        let follow = self.follow(scene);
        let keys = attacker.bone_source.playing.filter(|(_, move_def)| move_def.keyed_frames(bone).is_some());
        let Some(((_, move_def), stretch)) = keys.filter(|_| number != 0).zip(scene.stretch(attacker.slot))
        else {
            return Some(scene.bone_track(attacker, bone, follow));
        };
        let on_visit = |number| attacker.bone_source.at(stretch.time(number));
        let track = match previous {
            0 => scene.bone_track(&PosedActor { bone_source: on_visit(number), ..*attacker }, bone, follow),
            _ if stretch.loops_within(visit) && follow != Follow::Everything => BoneTrack::between(to, to),
            _ => BoneTrack {
                spin: move_def.spin_between(bone, stretch.time(previous), stretch.time(number)),
                ..BoneTrack::between(on_visit(previous).bone(bone), to)
            },
        };
        Some(BoneTrack { during: self.period(scene), ..track })
    }

    #[inline(always)]
    pub(crate) fn placed(&self, scene: &Scene<'a, D>, tick_time: &TickTime<D>) -> Placed<'a, D> {
        let mut transform = self.attacker.place(None, tick_time.to);
        if !tick_time.is_end() || self.bone.is_some() || self.amounts.is_some() {
            transform.assign(&self.space(scene, tick_time));
        }
        Placed { shape: self.shape, transform }
    }

    fn space(&self, scene: &Scene<'a, D>, tick_time: &TickTime<D>) -> Transform<D> {
        if tick_time.is_end() {
            let inner = self.bone.map(|bone| bone.transform()).into_iter().chain(self.sizing());
            return inner.fold(self.attacker.place(None, tick_time.to), |space, inner| space.then(&inner));
        }
        self.track(scene).at(tick_time)
    }

    /// Its source, the point that it comes from, at a time. `hit` is its transform at that time.
    #[inline]
    pub(crate) fn source(&self, scene: &Scene<'a, D>, tick_time: &TickTime<D>, hit: &Transform<D>) -> D::Vec {
        match self.own_source() {
            Some(source) => hit.point(source),
            None => scene.heart(self.attacker, tick_time, self.follow(scene)),
        }
    }

    /// Its source at the start of the tick, relative to the origin of `tick_time`.
    pub(crate) fn first_source(
        &self,
        scene: &Scene<'a, D>,
        tick_time: &TickTime<D>,
        follow: Follow,
    ) -> D::Vec {
        let start = TickTime::end(tick_time.origin()).at(0.0);
        match self.own_source() {
            Some(source) => self.track_following(scene, follow).at(&start).point(source),
            None => scene.heart(self.attacker, &start, follow),
        }
    }

    #[inline]
    fn own_source(&self) -> Option<D::Vec> {
        self.definition.source.or_else(|| self.shape.ends().map(|(start, _)| start))
    }

    /// A broad-phase probe that covers it: all through the tick if `swept`, or else at the end.
    #[inline]
    pub(crate) fn probe(&self, scene: &Scene<'a, D>, swept: bool) -> Probe<D> {
        if swept && !scene.state.stands_still(self.attacker.slot) {
            let sized = self.sizing().map_or(self.shape.reach(), |sizing| {
                sizing.position.length() + self.shape.reach() * sizing.scale
            });
            let offset = self
                .bone_track(scene)
                .map_or(0.0, |it| it.from.position.length().max(it.to.position.length()));
            return match self.attacker.time_view {
                TimeView::OnTile => {
                    let Transform { position, scale, .. } = self.attacker.transform;
                    Probe::around(position, (offset + sized) * scale)
                }
                _ => scene.swept_probe(self.attacker.slot, offset + sized),
            };
        }
        let end = self.end();
        probe_of(&self.placed(scene, &end), end.to)
    }
}

/// If the first shape is a ray, the fraction of its length at which it meets the second. The two must touch.
pub(crate) fn along_ray<D: Dimension>(ray: &Placed<'_, D>, other: &Placed<'_, D>) -> Option<Timing> {
    let (from, to) = ray_ends(ray)?;
    let speed = (to - from).length();
    let grazed = || ((meeting_point(ray, other, Open::NONE).0 - from).length() / speed).min(1.0);
    Some(Timing { time: other.span(from, to).map_or_else(grazed, |(enter, _)| enter.abs()), speed })
}
