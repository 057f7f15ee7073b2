//! One actor of the world, and the nodes that it stands for.

use std::rc::Rc;

use godot::prelude::*;
use hitstop::{ActorDefId, ActorId, Overrides, Role, Spawn, World};
use rustc_hash::FxHashSet;

use super::frame::Frame;
use super::recipe::{BoxRecipe, Recipe};
use super::rig_box::{FIRST_DATA, Part, RigBox, Seat};
use super::swings::Swing;
use super::switch::Switch;
use super::{ActorSpec, BoxSpec, Library, Outcome};
use crate::axes::Axes;
use crate::engine::nodes::{Collider, Spatial, complain};
use crate::engine::pieces::Forms;

/// The steps for which a new shot sweeps wherever it goes. After them its last move tells a flight from a teleport.
pub const YOUTH: u8 = 2;

/// The physics body that an actor moves with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Character(InstanceId),
    Static,
    Other(InstanceId),
}

#[derive(Clone, Debug)]
pub struct Rig {
    pub home: InstanceId,
    pub anchor: Rc<Spatial>,
    /// It stays when a `lifetime` removes the actor, so that it is not spawned again.
    pub id: Option<ActorId>,
    /// Unless its home is a body or a lone box.
    pub actor: Option<Rc<ActorSpec>>,
    pub is_awake: bool,
    pub body: Option<Body>,
    /// For a lone box: the instanced scene that it was saved in.
    pub scene: Option<InstanceId>,
    pub boxes: Vec<RigBox>,
    pub swings: Vec<Swing>,
    pub frame: Frame,
    /// The steps since it was spawned or woken, up to [`YOUTH`].
    pub age: u8,
    /// Its definition may no longer be the right one.
    pub is_stale: bool,
    /// Its boxes have never changed and are all on, so a tick need only see that they are as they were.
    pub is_calm: bool,
    has_changed: bool,
    /// The keys of its actor node have changed.
    is_edited: bool,
    /// It does not sweep from where it was.
    pub has_jumped: bool,
    /// The attack of its own hitboxes has been given a damage and a knockback.
    has_overrides: bool,
    /// An error has been printed, which would otherwise come again on each tick.
    has_complained: bool,
}

impl Rig {
    pub fn new(home: InstanceId, anchor: Spatial) -> Self {
        Self {
            home,
            anchor: Rc::new(anchor),
            id: None,
            actor: None,
            is_awake: true,
            body: None,
            scene: None,
            boxes: Vec::new(),
            swings: Vec::new(),
            frame: Frame::of(Transform3D::IDENTITY, 3),
            age: 0,
            is_stale: true,
            is_calm: false,
            has_changed: false,
            is_edited: true,
            has_jumped: false,
            has_overrides: false,
            has_complained: false,
        }
    }

    pub fn shooter(&self) -> Option<InstanceId> {
        match &self.actor {
            Some(actor) => actor.shooter,
            None => self.boxes.iter().find_map(|it| it.spec.shooter),
        }
    }

    pub fn set_actor(&mut self, spec: Rc<ActorSpec>, is_awake: bool) {
        if is_awake != self.is_awake || !self.actor.as_ref().is_some_and(|it| Rc::ptr_eq(it, &spec)) {
            self.mark_edited();
        }
        if is_awake && !self.is_awake {
            (self.age, self.has_jumped) = (0, true);
        }
        (self.actor, self.is_awake) = (Some(spec), is_awake);
    }

    pub fn set_body(&mut self, node: Option<Gd<Node>>) {
        let is = |node: &Gd<Node>, kind: &str| {
            ["2D", "3D"].iter().any(|axes| node.is_class(&format!("{kind}{axes}")))
        };
        let body = node.map(|node| match node.instance_id() {
            id if is(&node, "CharacterBody") => Body::Character(id),
            _ if is(&node, "StaticBody") => Body::Static,
            id => Body::Other(id),
        });
        self.is_stale |= std::mem::replace(&mut self.body, body) != body;
    }

    pub fn mark_edited(&mut self) {
        (self.is_stale, self.is_edited, self.has_complained) = (true, true, false);
    }

    /// Has the next update spawn a new actor for it.
    pub fn start_again(&mut self) {
        self.boxes.iter_mut().for_each(|it| it.attack = None);
        self.swings.clear();
        (self.id, self.age, self.is_stale, self.is_edited) = (None, 0, true, true);
    }

    /// Adds a box, or brings it up to date.
    pub fn seat_box(&mut self, node: &Gd<Node>, spec: Rc<BoxSpec>, is_active: bool) {
        let Some(handles) = Spatial::of(node.clone()).zip(Collider::of(node.clone())) else { return };
        let id = node.instance_id();
        self.is_calm = false;
        let is_child = node.get_parent().is_some_and(|parent| parent.instance_id() == self.home);
        let seat = if id == self.home {
            Seat::Home
        } else if is_child {
            Seat::Child
        } else {
            Seat::Far
        };
        let at = self.boxes.iter().position(|it| it.node == id).unwrap_or_else(|| {
            let taken = FxHashSet::from_iter(self.boxes.iter().map(|it| it.data));
            self.boxes.push(RigBox {
                node: id,
                handles: Rc::new(handles),
                spec: spec.clone(),
                role: spec.role,
                seat,
                data: (FIRST_DATA..).find(|data| !taken.contains(data)).unwrap_or(FIRST_DATA),
                is_active,
                switch: Switch::default(),
                is_standing: false,
                attack: None,
                parts: Vec::new(),
            });
            self.boxes.len() - 1
        });

        let taken = FxHashSet::from_iter(self.boxes.iter().flat_map(|it| &it.parts).map(|part| part.slot));
        let mut free_slots = (0..).filter(|slot| !taken.contains(slot));
        let it = &mut self.boxes[at];
        let (collider, mut known) = (&it.handles.1, std::mem::take(&mut it.parts));
        for owner in collider.owners() {
            let node = collider.owner_node(owner);
            it.parts.push(
                match known.iter().position(|part| (part.piece.owner, part.node) == (owner, node)) {
                    Some(at) => known.swap_remove(at),
                    None => Part::new(owner, node, free_slots.next().unwrap_or_default()),
                },
            );
        }
        let is_edited = !Rc::ptr_eq(&it.spec, &spec) || !known.is_empty();
        for part in &mut it.parts {
            part.is_reshaped |= is_edited;
            part.is_own = spec.own_shape == Some(part.piece.owner);
            if is_edited && part.is_own {
                part.piece.readings.clear();
            }
        }
        self.is_stale |= it.is_defined() && (is_edited || it.is_active != is_active);
        (it.spec, it.seat, it.is_active) = (spec, seat, is_active);
    }

    pub fn unseat_box(&mut self, id: InstanceId) {
        for gone in self.boxes.extract_if(.., |it| it.node == id) {
            self.is_stale |= gone.is_defined();
            self.swings.iter_mut().for_each(|swing| swing.is_stale |= Some(swing.attack) == gone.attack);
        }
    }

    pub fn complain_of(&mut self, outcome: Outcome) {
        if let Err(cause) = outcome
            && !std::mem::replace(&mut self.has_complained, true)
        {
            complain(self.home, cause);
        }
    }

    /// Reads its nodes, and tells the world where its actor is and what boxes it has, but for its swings.
    pub fn update<D: Axes>(&mut self, library: &mut Library<D>, forms: &mut Forms) {
        if self.id.is_none_or(|id| library.world.contains(id)) && (self.is_awake || self.is_stale) {
            let has_turned = self.is_awake && self.poll(forms, D::COUNT);
            let outcome = self.tell(library, has_turned);
            self.complain_of(outcome);
        }
    }

    /// Its actor, if there is nothing to tell the world but where that is.
    pub fn calm_actor(&self) -> Option<ActorId> {
        self.id.filter(|_| self.is_calm && self.is_awake && !self.is_stale && !self.has_jumped)
    }

    /// Passes on a calm rig's turn, flip or change of scale, unless its node has been stretched. Says whether it did.
    pub fn turn<D: Axes>(&mut self, global: Transform3D, world: &mut World<D>, actor: ActorId) -> bool {
        let frame = Frame::of(global, D::COUNT);
        let is_done = frame.stretch == self.frame.stretch && frame.orient(world, actor).is_ok();
        if is_done {
            self.frame = frame;
        }
        is_done
    }

    /// Says whether the actor has turned, or changed its facing or scale.
    fn poll(&mut self, forms: &mut Forms, axes: usize) -> bool {
        let global = self.anchor.global();
        let has_turned = global.basis != self.frame.basis;
        if has_turned {
            self.frame = Frame::of(global, axes);
        }
        self.frame.origin = global.origin;
        for it in &mut self.boxes {
            it.poll(&self.frame, forms, axes);
            if self.age == 0 && it.role == Role::Hit && it.is_standing != it.is_on() {
                (it.is_standing, self.is_stale) = (it.is_on(), true);
            }
            if it.is_defined() {
                // A box that is baked into the definition is cheapest, so only those that move get a bone. It must be
                // posed before it is used, or the box would sweep from the actor's origin.
                let will_move = it.seat == Seat::Far || it.is_standing && it.seat != Seat::Home;
                for part in &mut it.parts {
                    self.has_changed |= self.age > 0 && !part.is_new && (part.has_moved || part.is_reshaped);
                    if !part.is_boned && (will_move || part.has_moved && self.age > 0 && !part.is_new) {
                        (part.is_boned, part.has_moved, self.is_stale) = (true, true, true);
                    }
                    self.is_stale |=
                        std::mem::take(&mut part.is_reshaped) || part.has_moved && !part.is_boned;
                    part.is_new = false;
                }
            }
        }
        let is_calm =
            |it: &RigBox| it.seat != Seat::Far && it.is_defined() && it.parts.iter().all(Part::is_on);
        self.is_calm = self.age >= YOUTH && !self.has_changed && self.boxes.iter().all(is_calm);
        has_turned
    }

    fn tell<D: Axes>(&mut self, library: &mut Library<D>, has_turned: bool) -> Outcome {
        let position = D::point(self.frame.origin);
        let definition = if std::mem::take(&mut self.is_stale) || self.id.is_none() {
            Some(self.define(library)?)
        } else {
            None
        };
        let (id, is_new) = match (self.id, &definition) {
            (Some(id), _) => (id, false),
            (None, Some((definition, _))) => {
                (*self.id.insert(library.world.spawn_with(*definition, Spawn::at(position))?), true)
            }
            (None, None) => return Ok(()),
        };
        let world = &mut library.world;
        if std::mem::take(&mut self.has_jumped) {
            world.teleport(id, position)?;
            if self.age == 0 && !is_new {
                world.restart_own_attack(id)?;
            }
        } else if self.age == 0 && !is_new && !self.is_shot() {
            // A character is often put in its place after it has been added.
            world.teleport(id, position)?;
        }
        world.set_position(id, position)?;
        if has_turned || is_new {
            self.frame.orient(world, id)?;
        }
        for part in self.boxes.iter_mut().filter(|it| it.is_defined()).flat_map(|it| &mut it.parts) {
            if (std::mem::take(&mut part.has_moved) || is_new) && part.is_boned {
                let bone = library.bone(part.slot)?;
                library.world.set_bone(id, bone, D::pose(part.pose))?;
            }
        }
        definition.map_or(Ok(()), |(definition, overrides)| {
            self.take_definition(library, id, definition, overrides)
        })
    }

    /// It strikes, and cannot be struck.
    pub fn is_shot(&self) -> bool {
        self.boxes.iter().all(|it| it.role != Role::Hurt) && self.boxes.iter().any(|it| it.is_standing)
    }

    fn define<D: Axes>(&self, library: &mut Library<D>) -> Outcome<(ActorDefId, Option<Overrides<D>>)> {
        let mut recipe = Recipe::new(self.home, self.actor.as_deref());
        recipe.is_awake = self.is_awake;
        recipe.has_mover = self.body.is_none();
        recipe.sweeps = self.age < YOUTH && self.is_shot();
        for it in self.boxes.iter().filter(|it| self.is_awake && it.is_active && it.is_defined()) {
            for part in it.parts.iter().filter(|part| part.is_on()) {
                recipe.boxes.push(BoxRecipe {
                    node: it.node,
                    spec: &it.spec,
                    data: it.data,
                    is_mirrored: part.is_mirrored(),
                    bone: part.is_boned.then(|| library.bone(part.slot)).transpose()?,
                    shapes: part.shapes(if part.is_boned { Transform3D::IDENTITY } else { part.pose }),
                });
            }
        }
        library.definition(&recipe)
    }

    fn take_definition<D: Axes>(
        &mut self,
        library: &mut Library<D>,
        id: ActorId,
        definition: ActorDefId,
        overrides: Option<Overrides<D>>,
    ) -> Outcome {
        let world = &mut library.world;
        let health = |world: &World<D>| world.actor_def(world.definition(id)?)?.get_health();
        let earlier_health = health(world);
        if world.definition(id) != Some(definition) {
            world.set_definition(id, definition)?;
        }
        if let Some(most) = health(world).filter(|&it| Some(it) != earlier_health)
            && world.health(id) == earlier_health
        {
            // One that is unhurt stays so when its `max_health` changes.
            world.set_health(id, most)?;
        }
        if let Some(attack) = world.own_attack(id)
            && (overrides.is_some() || self.has_overrides)
        {
            self.has_overrides = overrides.is_some();
            world.set_overrides(attack, overrides.unwrap_or_default())?;
        }
        match self.actor.as_deref().filter(|_| std::mem::take(&mut self.is_edited)) {
            Some(spec) => library.set_live_keys(id, spec, self.is_awake),
            None => Ok(()),
        }
    }
}
