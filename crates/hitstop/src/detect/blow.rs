//! A blow: one live hitbox, with its attack's overrides applied.

use super::figure::{Figure, Look};
use super::outline::Outline;
use super::scene::{Moment, Path, Scene};
use crate::broad::Probe;
use crate::define::{Amounts, BoxRef, HitRules, Hitbox, Mount, Role};
use crate::geometry::{Dimension, LIMIT, Link, Placed, Pose, Shape, Transform, Vector, place_at};
use crate::ids::AttackId;
use crate::resolve::GroupKey;
use crate::state::{Cue, Flags};

/// Names a blow for as long as the world does not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BlowRef {
    pub(crate) attack: AttackId,
    pub(crate) place: BoxRef,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow<'a, D: Dimension> {
    pub(crate) attacker: &'a Figure<'a, D>,
    pub(crate) name: BlowRef,
    pub(crate) hitbox: &'a Hitbox<D>,
    /// As defined. Read its damage, chip and rewind through the methods that apply the overrides.
    pub(crate) rules: &'a HitRules,
    pub(crate) shape: &'a Shape<D>,
    /// It sweeps on this tick.
    pub(crate) sweeps: bool,
    amounts: Option<&'a Amounts<D>>,
    bone: Option<Pose<D>>,
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// The live hitboxes of an actor and its move.
    #[inline]
    pub(crate) fn blows_of(&self, figure: &Figure<'a, D>) -> impl Iterator<Item = BlowRef> + use<'a, D> {
        let slot = figure.slot;
        let (first_live, serial) =
            self.state.playing.get(slot).map_or((0, 0), |it| (it.first_live, it.attack));
        let own_attack = self.state.actors.own_attack(slot);
        figure.boxes_since::<Hitbox<D>>(first_live).filter_map(move |(place, _)| {
            let attack = if let BoxRef::Own(_) = place { own_attack? } else { AttackId { slot, serial } };
            Some(BlowRef { attack, place })
        })
    }

    /// The live hitboxes that were added from code, whoever's they are.
    pub(crate) fn coded_blows(&self) -> impl Iterator<Item = BlowRef> + use<'a, D> {
        let state = self.state;
        self.coded_blows_if(|attack| state.has_attack(attack))
    }

    /// As `coded_blows`, for the attacks that pass a test. Any that has ended must fail it.
    #[inline]
    pub(super) fn coded_blows_if<F: Fn(AttackId) -> bool>(
        &self,
        runs: F,
    ) -> impl Iterator<Item = BlowRef> + use<'a, D, F> {
        let Self { state, definitions, .. } = *self;
        (0..).zip(&state.attacks.boxes).filter_map(move |(index, coded)| {
            let slot = coded.attack.slot;
            let off = || state.stance(slot, &definitions[state.actors.definition[slot as usize]]).off;
            let live = runs(coded.attack) && coded.hitbox.mount.is_on(off()) && state.is_on_its_frames(coded);
            live.then_some(BlowRef { attack: coded.attack, place: BoxRef::Coded(index) })
        })
    }

    /// `attacker` is the present figure of the blow's actor.
    #[inline(always)]
    pub(crate) fn blow(&self, attacker: &'a Figure<'a, D>, name: BlowRef) -> Blow<'a, D> {
        let attacks = &self.state.attacks;
        let hitbox = match (name.place, attacker.look.playing) {
            (BoxRef::Coded(index), _) => &attacks.boxes[index as usize].hitbox,
            (BoxRef::Move(index), Some((_, action))) => &action.boxes.hit[index as usize],
            (BoxRef::Own(index) | BoxRef::Move(index), _) => &attacker.definition.boxes.hit[index as usize],
        };
        let is_custom = self.state.actors.has(attacker.slot, Flags::CUSTOM_BOUNDS);
        let (shape, amounts) = if is_custom { attacks.overrides(name.attack) } else { (None, None) };
        let (shape, rules) = (shape.unwrap_or(&hitbox.mount.shape), &hitbox.rules);
        let sweeps = rules.sweep
            && !shape.is_ray()
            && self.can_sweep(attacker)
            && self.was_live(attacker, name, &hitbox.mount);
        let bone = hitbox.mount.bone.map(|bone| match (name.place, attacker.look.playing) {
            (BoxRef::Move(_), Some((cue, action))) => {
                // The hitbox of a skipped frame strikes where it would last have been.
                let cue = Cue { frame: cue.frame.min(hitbox.mount.last), ..cue };
                Look { playing: Some((cue, action)), ..attacker.look }.bone(bone)
            }
            _ => attacker.look.bone(bone),
        });
        Blow { attacker, name, hitbox, rules, shape, sweeps, amounts, bone }
    }

    /// Whether a blow has a place to sweep from: it was live in the last step, or its actor is new.
    fn was_live(&self, attacker: &Figure<'a, D>, name: BlowRef, mount: &Mount<D>) -> bool {
        let (state, slot) = (self.state, attacker.slot);
        if state.actors.has(slot, Flags::NEW) {
            return true;
        }
        let playing = state.playing.get(slot).copied().unwrap_or_default();
        let existed = match name.place {
            BoxRef::Own(_) => {
                playing.last.is_none_or(|cue| !self.definitions[cue.action].is_replacing(Role::Hit))
            }
            BoxRef::Move(_) => {
                !playing.restarted && playing.last.is_some_and(|cue| mount.is_in_frames(cue.frame, cue.frame))
            }
            BoxRef::Coded(index) => !state.attacks.boxes[index as usize].new,
        };
        existed && mount.is_on(state.stance(slot, attacker.definition).last_off)
    }
}

impl<'a, D: Dimension> Blow<'a, D> {
    /// The damage of a hit, and that of a block.
    #[inline]
    pub(crate) fn damage_and_chip(&self) -> (f32, f32) {
        let HitRules { damage, chip, .. } = *self.rules;
        let Some(amounts) = self.amounts else { return (damage, chip) };
        let powered = |amount: f32| (amount * amounts.power.unwrap_or(1.0)).min(LIMIT);
        (powered(amounts.damage.unwrap_or(damage)), powered(chip))
    }

    /// In ticks, before it is capped.
    #[inline]
    pub(crate) fn rewind(&self) -> f32 {
        self.amounts.and_then(|amounts| amounts.rewind).unwrap_or(self.rules.rewind)
    }

    /// In the attacker's space.
    #[inline]
    pub(crate) fn knockback(&self) -> D::Vec {
        self.amounts.and_then(|amounts| amounts.knockback).or(self.hitbox.knockback).unwrap_or_default()
    }

    /// Scales its shape about the centre or, for a ray, the start.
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

    /// The end of the tick, seen from the attacker.
    #[inline]
    pub(crate) fn end(&self) -> Moment<D> {
        Moment::end(self.attacker.transform.position)
    }

    /// Adds its way through the tick to an empty path.
    pub(crate) fn trace(&self, scene: &Scene<'a, D>, moment: &Moment<D>, path: &mut Path<D>) {
        scene.trace(self.attacker, self.hitbox.mount.bone, moment, path);
        if let (Some(bone), Some(link)) = (self.bone, path.last_mut()) {
            link.to = bone.transform();
        }
        path.extend(self.sizing().map(Link::still));
    }

    #[inline(always)]
    pub(crate) fn placed(&self, scene: &Scene<'a, D>, moment: &Moment<D>) -> Placed<'a, D> {
        let mut transform = self.attacker.place(None, moment.to);
        if !moment.is_end() || self.bone.is_some() || self.amounts.is_some() {
            transform.assign(&self.space(scene, moment));
        }
        Placed { shape: self.shape, transform }
    }

    fn space(&self, scene: &Scene<'a, D>, moment: &Moment<D>) -> Transform<D> {
        if moment.is_end() {
            let inner = self.bone.map(|bone| bone.transform()).into_iter().chain(self.sizing());
            return inner.fold(self.attacker.place(None, moment.to), |space, inner| space.then(&inner));
        }
        let mut path = Path::new();
        self.trace(scene, moment, &mut path);
        place_at(&path, moment.time)
    }

    /// Where it comes from at a moment, when its own space is `hit`.
    #[inline]
    pub(crate) fn source(&self, scene: &Scene<'a, D>, moment: &Moment<D>, hit: &Transform<D>) -> D::Vec {
        match self.own_source() {
            Some(source) => hit.point(source),
            None => {
                let (bone, heart) = self.attacker.heart();
                scene.place(self.attacker, bone, moment).point(heart)
            }
        }
    }

    /// Where it came from as the tick began, seen from the origin of `moment`.
    pub(crate) fn first_source(&self, scene: &Scene<'a, D>, moment: &Moment<D>) -> D::Vec {
        let (bone, point) =
            self.own_source().map_or(self.attacker.heart(), |source| (self.hitbox.mount.bone, source));
        let bone =
            bone.map_or(Transform::IDENTITY, |bone| scene.last_look(self.attacker).bone(bone).transform());
        let mut path = Path::new();
        scene.trace_actor(self.attacker.slot, &Moment::end(moment.origin()), &mut path);
        place_at(&path, 0.0).then(&bone).point(point)
    }

    #[inline]
    fn own_source(&self) -> Option<D::Vec> {
        self.hitbox.source.or_else(|| self.shape.ends().map(|(start, _)| start))
    }

    /// Covers it: all through the tick if `swept`, or else where it is.
    #[inline]
    pub(crate) fn probe(&self, scene: &Scene<'a, D>, swept: bool) -> Probe<D> {
        if swept && scene.can_sweep(self.attacker) {
            let sized = self.sizing().map_or(self.shape.reach(), |sizing| {
                sizing.position.length() + self.shape.reach() * sizing.scale
            });
            let offset = self.hitbox.mount.bone.zip(self.bone).map_or(0.0, |(bone, now)| {
                now.position.length().max(scene.last_look(self.attacker).bone(bone).position.length())
            });
            return scene.swept_probe(self.attacker.slot, offset + sized);
        }
        let end = self.end();
        probe_of(&self.placed(scene, &end), end.to)
    }
}

/// Covers a shape that is seen from `origin`.
#[inline]
pub(crate) fn probe_of<D: Dimension>(placed: &Placed<'_, D>, origin: D::Vec) -> Probe<D> {
    Outline::of(placed).probe(origin)
}

/// The start and end of a shape that is a ray.
#[inline]
pub(crate) fn ray_ends<D: Dimension>(placed: &Placed<'_, D>) -> Option<(D::Vec, D::Vec)> {
    placed.shape.ends().map(|(from, to)| placed.transform.segment(from, to))
}
