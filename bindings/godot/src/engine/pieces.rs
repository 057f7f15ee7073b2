//! Watching a collider's shapes. Godot signals a change to a shape resource, but none to the node that holds it.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::object::ConnectFlags;
use godot::prelude::*;
use rustc_hash::FxHashMap;

use super::form::Form;
use super::nodes::Collider;

/// What a resource was when it was read. A `TileSet` has one too, with no form, to tell when it changes.
#[derive(Debug)]
pub struct Reading {
    pub form: Result<Form, String>,
    resource: InstanceId,
    is_stale: Cell<bool>,
}

/// The latest reading of each shape resource.
#[derive(Debug)]
pub struct Forms {
    readings: FxHashMap<InstanceId, Rc<Reading>>,
    /// Is called with the id of a resource that changes, and must pass it to `note_change`.
    on_change: Callable,
    /// The number of readings at which those that nothing uses are next dropped.
    limit: usize,
    has_changes: bool,
}

impl Forms {
    pub fn new(on_change: Callable) -> Self {
        Self { readings: FxHashMap::default(), on_change, limit: 64, has_changes: false }
    }

    pub fn note_change(&mut self, resource: InstanceId) {
        if let Some(reading) = self.readings.remove(&resource) {
            reading.is_stale.set(true);
            self.has_changes = true;
        }
    }

    /// Whether any resource has changed since the last call.
    pub fn take_changes(&mut self) -> bool {
        std::mem::take(&mut self.has_changes)
    }

    /// Gives the same reading until the resource changes.
    pub fn read(&mut self, mut shape: Gd<Resource>) -> Rc<Reading> {
        if self.readings.len() >= self.limit {
            self.readings.retain(|_, reading| Rc::strong_count(reading) > 1);
            self.limit = 64 + 2 * self.readings.len();
        }
        let resource = shape.instance_id();
        let read = || {
            let on_change = self.on_change.bindv(&varray![resource]);
            if !shape.is_connected("changed", &on_change) {
                shape.connect_flags("changed", &on_change, ConnectFlags::ONE_SHOT);
            }
            Rc::new(Reading { form: Form::of(&shape), resource, is_stale: Cell::new(false) })
        };
        self.readings.entry(resource).or_insert_with(read).clone()
    }
}

/// One shape owner of a collider.
#[derive(Clone, Debug)]
pub struct Piece {
    pub owner: u32,
    pub is_on: bool,
    /// Relative to the collider.
    pub place: Transform3D,
    pub readings: Vec<Rc<Reading>>,
}

impl Piece {
    pub fn new(owner: u32) -> Self {
        Self { owner, is_on: false, place: Transform3D::IDENTITY, readings: Vec::new() }
    }

    pub fn is_stale(&self) -> bool {
        self.readings.iter().any(|reading| reading.is_stale.get())
    }

    pub fn first_resource(&self) -> Option<InstanceId> {
        self.readings.first().map(|it| it.resource)
    }

    /// Reads it again, and says whether its shapes have changed.
    pub fn poll(&mut self, collider: &Collider, forms: &mut Forms) -> bool {
        (self.is_on, self.place) = (collider.is_on(self.owner), collider.place(self.owner));
        let has_changed = collider.first_shape_id(self.owner) != self.first_resource() || self.is_stale();
        if has_changed {
            let shapes =
                (0..collider.shape_count(self.owner)).filter_map(|at| collider.shape(self.owner, at));
            self.readings = shapes.map(|shape| forms.read(shape)).collect();
        }
        has_changed
    }
}
