//! One box node, and where its shapes are in its actor's space.

use std::rc::Rc;

use godot::prelude::*;
use hitstop::{AttackId, Role, Shape};

use super::BoxSpec;
use super::frame::Frame;
use super::switch::{Switch, Window};
use crate::axes::Axes;
use crate::engine::form::Form;
use crate::engine::motion::{has_size, split};
use crate::engine::nodes::{Collider, Spatial, complain};
use crate::engine::pieces::{Forms, Piece};

/// The `data` of a rig's first box. The names in move sets have the numbers below.
pub const FIRST_DATA: u64 = 1 << 32;

/// How a box's transform is found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    /// It is the actor.
    Home,
    /// It is a child of the actor's node, so its own transform is exact.
    Child,
    /// By way of the world.
    Far,
}

#[derive(Clone, Debug)]
pub struct RigBox {
    pub node: InstanceId,
    /// Shared, since a snapshot is copied after its nodes may have been freed.
    pub handles: Rc<(Spatial, Collider)>,
    pub spec: Rc<BoxSpec>,
    /// That of its spec, kept here since each tick asks.
    pub role: Role,
    pub seat: Seat,
    pub data: u64,
    pub is_active: bool,
    pub switch: Switch,
    /// It is a hitbox that has been on since its actor's first step, and so is one of the actor's own. Any other
    /// hitbox strikes in a swing.
    pub is_standing: bool,
    pub attack: Option<AttackId>,
    pub parts: Vec<Part>,
}

/// One shape owner of a box.
#[derive(Clone, Debug)]
pub struct Part {
    pub piece: Piece,
    /// The `CollisionShape`, which animations switch.
    pub node: Option<InstanceId>,
    /// It is the box's own `shape`.
    pub is_own: bool,
    /// Which of the rig's bones it may use.
    pub slot: u32,
    /// In the actor's space, as it was read, and then as a pose and a stretch.
    place: Transform3D,
    pub pose: Transform3D,
    stretch: Basis,
    has_size: bool,
    /// It has yet to be read for the first time.
    pub is_new: bool,
    /// Its pose has changed since the world was last told.
    pub has_moved: bool,
    /// Its shape has changed since then, or it has come or gone.
    pub is_reshaped: bool,
    /// It has moved during play, so it rides a bone.
    pub is_boned: bool,
    /// Its shape resource has changed during play.
    is_animated: bool,
    pub swing: SwingPart,
}

/// What a part of a hitbox remembers from tick to tick.
#[derive(Clone, Debug, Default)]
pub struct SwingPart {
    pub switch: Switch,
    /// When it was on, in this tick.
    pub window: Option<Window>,
    /// Its pose at the end of the last tick, and whether it was mirrored.
    pub before: Option<(Transform3D, bool)>,
    /// If an attack has it: the point of its own space at which its bone is.
    pub pivot: Option<Vector3>,
}

impl RigBox {
    /// Whether it is in its actor's definition.
    pub fn is_defined(&self) -> bool {
        self.role != Role::Hit || self.is_standing
    }

    pub fn is_on(&self) -> bool {
        self.is_active && self.parts.iter().any(Part::is_on)
    }

    pub fn poll(&mut self, frame: &Frame, forms: &mut Forms, axes: usize) {
        let (spatial, collider) = &*self.handles;
        let place = match self.seat {
            Seat::Home => frame.stretch,
            Seat::Child => frame.stretch * spatial.local(),
            Seat::Far => frame.local(spatial.global()),
        };
        for part in &mut self.parts {
            let (was_on, is_unread) = (part.is_on(), part.piece.readings.is_empty());
            // Nothing but its resource can change the box's own `shape` unannounced.
            let is_steady = part.is_own && !is_unread && !part.piece.is_stale();
            if !is_steady && part.piece.poll(collider, forms) {
                (part.is_reshaped, part.is_animated) = (true, !is_unread);
                let errors = part.piece.readings.iter().filter_map(|it| Form::fault_as_box(&it.form));
                errors.for_each(|error| complain(self.node, error));
            }
            part.put(place * part.piece.place, axes);
            part.is_reshaped |= part.is_on() != was_on;
        }
    }
}

impl Part {
    pub fn new(owner: u32, node: Option<InstanceId>, slot: u32) -> Self {
        Self {
            piece: Piece::new(owner),
            node,
            is_own: false,
            slot,
            place: Transform3D::IDENTITY,
            pose: Transform3D::IDENTITY,
            stretch: Basis::IDENTITY,
            has_size: true,
            is_new: true,
            has_moved: false,
            is_reshaped: true,
            is_boned: false,
            is_animated: false,
            swing: SwingPart::default(),
        }
    }

    pub fn is_on(&self) -> bool {
        self.piece.is_on && self.has_shape()
    }

    pub fn has_shape(&self) -> bool {
        self.has_size && !self.piece.readings.is_empty()
    }

    pub fn is_mirrored(&self) -> bool {
        self.stretch.rows[0].x < 0.0
    }

    fn put(&mut self, place: Transform3D, axes: usize) {
        if place != self.place {
            (self.place, self.has_size) = (place, has_size(place));
            if self.has_size {
                let (pose, stretch) = split(place, axes);
                self.has_moved |= pose != self.pose;
                self.is_reshaped |= stretch != self.stretch;
                (self.pose, self.stretch) = (pose, stretch);
            }
        }
    }

    /// Its shapes, as they are if it has this pose.
    pub fn shapes<D: Axes>(&self, pose: Transform3D) -> Vec<Shape<D>> {
        let place = pose * Transform3D::new(self.stretch, Vector3::ZERO);
        let forms = self.piece.readings.iter().filter_map(|reading| reading.form.as_ref().ok());
        forms
            .flat_map(|form| {
                if self.is_animated { D::shapes(&form.coarse(), place) } else { D::shapes(form, place) }
            })
            .collect()
    }
}
