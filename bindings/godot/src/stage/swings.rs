//! Hitboxes that are switched on and off. Those of an actor that come on in one tick are one attack.
//!
//! Each shape rides a bone at the point that it turns about, so the library sweeps its true arc. The library sweeps no
//! hitbox on the tick on which it is added, so on that tick copies of the shape are laid along the arc, edge to edge.

use godot::builtin::math::ApproxEq;
use godot::prelude::*;
use hitstop::{ActorId, AttackId, Hitbox, Role};
use rustc_hash::FxHashMap;

use super::rig::Rig;
use super::rig_box::{Part, RigBox};
use super::{Library, Outcome};
use crate::axes::Axes;
use crate::engine::motion::Arc;
use crate::engine::tracks::Flick;

/// The most copies of a shape along one arc.
const COPIES: f32 = 48.0;

/// By node: the switches that were thrown in this tick.
pub type Flicks = FxHashMap<InstanceId, Vec<Flick>>;

#[derive(Clone, Debug)]
pub struct Swing {
    pub attack: AttackId,
    /// Its hitboxes must be added again.
    pub is_stale: bool,
}

/// A hitbox, and whether it is a copy that lasts for one tick.
type Laid<D> = (Hitbox<D>, bool);

impl Rig {
    /// Starts, poses and ends its attacks, for the coming step.
    pub fn swing<D: Axes>(&mut self, library: &mut Library<D>, flicks: &Flicks) -> Outcome {
        let Some(actor) = self.id else { return Ok(()) };
        let mut starting = Vec::new();
        for (at, it) in self.boxes.iter_mut().enumerate().filter(|(_, it)| it.role == Role::Hit) {
            let (is_live, is_fresh) = it.advance_switches(flicks);
            if it.is_standing && self.age > 0 && (is_fresh || !it.is_on()) {
                (it.is_standing, self.is_stale) = (false, true);
            }
            if let Some(left) = it.attack.take_if(|_| is_fresh || !is_live) {
                self.swings.iter_mut().for_each(|swing| swing.is_stale |= swing.attack == left);
            }
            if is_live && !it.is_standing && it.attack.is_none() {
                starting.push(at);
            }
        }
        let outcome = self.go_on(library, actor).and(self.start(library, actor, &starting));
        for part in self.boxes.iter_mut().filter(|it| it.role == Role::Hit).flat_map(|it| &mut it.parts) {
            part.swing.before = Some((part.pose, part.is_mirrored()));
            part.is_reshaped = false;
        }
        outcome
    }

    fn go_on<D: Axes>(&mut self, library: &mut Library<D>, actor: ActorId) -> Outcome {
        let is_empty = |swing: &mut Swing| self.boxes.iter().all(|it| it.attack != Some(swing.attack));
        for swing in self.swings.extract_if(.., is_empty) {
            if library.world.is_running(swing.attack) {
                library.world.end_attack(swing.attack)?;
            }
        }
        for swing in &mut self.swings {
            let attack = swing.attack;
            let mut members = Vec::from_iter(self.boxes.iter_mut().filter(|it| it.attack == Some(attack)));
            if swing.is_stale || members.iter().flat_map(|it| &it.parts).any(Part::needs_laying::<D>) {
                library.world.clear_hitboxes(attack)?;
                let laid = lay(library, actor, self.actor.as_deref(), &mut members)?;
                // The attack's frame is not known, so copies stay until the next tick clears them.
                swing.is_stale = laid.iter().any(|&(_, is_copy)| is_copy);
                laid.into_iter().try_for_each(|(hitbox, _)| library.world.add_hitbox(attack, hitbox))?;
            } else {
                members
                    .iter()
                    .flat_map(|it| &it.parts)
                    .try_for_each(|part| part.pose_bone(library, actor))?;
            }
        }
        Ok(())
    }

    fn start<D: Axes>(&mut self, library: &mut Library<D>, actor: ActorId, starting: &[usize]) -> Outcome {
        if starting.is_empty() {
            return Ok(());
        }
        let members = self.boxes.iter_mut().enumerate().filter(|(at, _)| starting.contains(at));
        let mut members = Vec::from_iter(members.map(|(_, it)| it));
        let mut laid = lay(library, actor, self.actor.as_deref(), &mut members)?.into_iter();
        let Some((first, _)) = laid.next() else { return Ok(()) };
        let attack = library.world.start_attack(actor, u32::MAX, first)?;
        members.iter_mut().for_each(|it| it.attack = Some(attack));
        self.swings.push(Swing { attack, is_stale: false });
        for (hitbox, is_copy) in laid {
            library.world.add_hitbox_on(attack, 1..=if is_copy { 1 } else { u32::MAX }, hitbox)?;
        }
        Ok(())
    }
}

/// The hitboxes of the parts that are on, each part's before its copies.
fn lay<D: Axes>(
    library: &mut Library<D>,
    actor: ActorId,
    actor_spec: Option<&super::ActorSpec>,
    members: &mut [&mut RigBox],
) -> Outcome<Vec<Laid<D>>> {
    let mut laid = Vec::new();
    for it in members {
        for part in &mut it.parts {
            let arc = part.arc();
            part.swing.pivot = part.swing.window.map(|_| arc.pivot);
            let Some(window) = part.swing.window else { continue };
            part.pose_bone(library, actor)?;
            let pattern = library.swung_hitbox(&it.spec, part.is_mirrored(), actor_spec)?.data(it.data);
            let on_bone = pattern.bone(library.bone(part.slot)?);
            let shapes = part.shapes(Transform3D::IDENTITY.translated(-arc.pivot));
            laid.extend(shapes.iter().map(|&shape| (on_bone.shape(shape), false)));

            let (corners, width) = part.extent::<D>();
            let travel =
                corners.iter().fold(0.0, |most, &it| arc.travel(it).max(most)) * (window.to - window.from);
            // Where it was on the last tick has been tested, unless it was off then.
            let copies = (travel / width - 0.01).ceil().clamp(0.0, COPIES) as u8;
            for copy in u8::from(!window.is_fresh)..copies {
                let pose =
                    arc.at(window.from + (window.to - window.from) * f32::from(copy) / f32::from(copies));
                let pose = D::pose(pose.translated_local(arc.pivot));
                laid.extend(shapes.iter().map(|shape| (pattern.shape(shape.posed(pose)), true)));
            }
        }
    }
    Ok(laid)
}

impl RigBox {
    /// Finds each part's window. Says whether any has one, and whether the box begins a new attack.
    fn advance_switches(&mut self, flicks: &Flicks) -> (bool, bool) {
        let of =
            |node: Option<InstanceId>| node.and_then(|it| flicks.get(&it)).map_or(&[][..], Vec::as_slice);
        let was_on = self.switch.was_on && self.parts.iter().any(|part| part.swing.switch.was_on);
        let whole = self.switch.advance(self.is_active, of(Some(self.node)));
        let (mut is_live, mut is_fresh) = (false, !was_on || whole.is_some_and(|it| it.is_fresh));
        for part in &mut self.parts {
            let part_was_on = part.swing.switch.was_on;
            let own =
                part.swing.switch.advance(part.piece.is_on, of(part.node.filter(|&it| it != self.node)));
            // Shapes that take over from each other are one attack, but one that starts again is another.
            is_fresh |= part_was_on && own.is_some_and(|it| it.is_fresh);
            // A shape that has stood still has nothing left to strike on its way to being switched off.
            let is_still = || part.swing.before.is_none_or(|(pose, _)| pose.approx_eq(&part.pose));
            let window = whole.zip(own).and_then(|(whole, own)| whole.and(own));
            part.swing.window =
                window.filter(|it| part.has_shape() && (it.is_fresh || !it.is_over || !is_still()));
            is_live |= part.swing.window.is_some();
        }
        (is_live, is_fresh)
    }
}

impl Part {
    /// Its way since the last tick. A flip is no movement.
    fn arc(&self) -> Arc {
        let before = self.swing.before.filter(|&(_, was_mirrored)| was_mirrored == self.is_mirrored());
        Arc::new(before.map_or(self.pose, |(pose, _)| pose), self.pose)
    }

    /// Two opposite corners of its bounds in its own space, and its least width.
    fn extent<D: Axes>(&self) -> ([Vector3; 2], f32) {
        let bounds = self.shapes::<D>(Transform3D::IDENTITY).into_iter().map(|shape| shape.bounds());
        let bounds = bounds.map(|(min, max)| [D::vector(min), D::vector(max)]);
        let [min, max] = bounds.reduce(|[a, b], [c, d]| [a.coord_min(c), b.coord_max(d)]).unwrap_or_default();
        let width = (max - min).to_array().into_iter().take(D::COUNT).fold(f32::MAX, f32::min);
        ([min, max], width.max((max - min).length() / COPIES))
    }

    /// Whether it has come, gone or changed, or turns about another point than its bone's.
    fn needs_laying<D: Axes>(&self) -> bool {
        match (self.swing.window, self.swing.pivot) {
            (Some(_), Some(pivot)) => {
                let has_turned = self.swing.before.is_some_and(|(pose, _)| pose.basis != self.pose.basis);
                self.is_reshaped || has_turned && self.arc().bulge(pivot) > self.extent::<D>().1 / 8.0
            }
            (window, pivot) => window.is_some() || pivot.is_some(),
        }
    }

    fn pose_bone<D: Axes>(&self, library: &mut Library<D>, actor: ActorId) -> Outcome {
        let Some((window, pivot)) = self.swing.window.zip(self.swing.pivot) else { return Ok(()) };
        let pose = if window.is_over { self.arc().at(window.to) } else { self.pose };
        let bone = library.bone(self.slot)?;
        Ok(library.world.set_bone(actor, bone, D::pose(pose.translated_local(pivot)))?)
    }
}
