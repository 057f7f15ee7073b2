//! Static bodies and tile map layers, as terrain.
//!
//! Godot does not say when a body, its shapes or a cell changes, so each tick reads them all.

use std::rc::Rc;

use godot::classes::TileMapLayer;
use godot::prelude::*;
use hitstop::{Error, TerrainId, World};
use rustc_hash::FxHashMap;

use super::Ordered;
use crate::axes::Axes;
use crate::engine::form::Form;
use crate::engine::motion::has_size;
use crate::engine::nodes::{Collider, Spatial, complain};
use crate::engine::pieces::{Forms, Piece, Reading};
use crate::engine::tiles;

/// A wall in this group is read once, and again only by `refresh_walls`.
const FIXED_GROUP: &str = "hitstop_fixed";

/// A layer of more cells takes a third of a millisecond or more to read, which is worth a warning.
const MANY_CELLS: usize = 1 << 16;

#[derive(Clone, Debug)]
pub struct Walls {
    /// The physics layers whose bodies and tiles are walls.
    pub mask: u32,
    nodes: Ordered<InstanceId, WallNode>,
    /// Shared with snapshots, since it seldom changes.
    node_of: Rc<FxHashMap<TerrainId, InstanceId>>,
}

#[derive(Clone, Debug)]
struct WallNode {
    handles: Rc<(Gd<Node>, Spatial)>,
    kind: Kind,
    /// Where it was when its terrain was made. It is `None` while the node is no wall.
    place: Option<Transform3D>,
    terrain: Rc<[TerrainId]>,
    /// It has been read since it came, or since the walls were forgotten.
    is_read: bool,
    has_warned: bool,
}

#[derive(Clone, Debug)]
enum Kind {
    /// Each piece is with whether it is one-way.
    Body {
        collider: Rc<Collider>,
        pieces: Vec<(Piece, bool)>,
    },
    Tiles {
        layer: Rc<Gd<TileMapLayer>>,
        data: Rc<PackedByteArray>,
        tile_set: Option<Rc<Reading>>,
    },
}

impl Default for Walls {
    fn default() -> Self {
        Self { mask: u32::MAX, nodes: Ordered::default(), node_of: Rc::default() }
    }
}

impl Walls {
    pub fn node_of(&self, terrain: TerrainId) -> Option<InstanceId> {
        self.node_of.get(&terrain).copied()
    }

    pub fn ids(&self) -> impl Iterator<Item = InstanceId> {
        self.nodes.keys().copied()
    }

    pub fn add(&mut self, node: Gd<Node>) {
        let kind = match (Collider::of(node.clone()), node.clone().try_cast()) {
            (Some(collider), _) => Kind::Body { collider: Rc::new(collider), pieces: Vec::new() },
            (_, Ok(layer)) => Kind::Tiles { layer: Rc::new(layer), data: Rc::default(), tile_set: None },
            _ => return,
        };
        let Some(spatial) = Spatial::of(node.clone()) else { return };
        let id = node.instance_id();
        self.nodes.entry(id).or_insert(WallNode {
            handles: Rc::new((node, spatial)),
            kind,
            place: None,
            terrain: Rc::default(),
            is_read: false,
            has_warned: false,
        });
    }

    pub fn remove<D: Axes>(&mut self, id: InstanceId, world: &mut World<D>) {
        if let Some(wall) = self.nodes.swap_remove(&id) {
            remove_terrain(&wall.terrain, &mut self.node_of, world);
        }
    }

    /// Has the next update make all terrain again.
    pub fn forget(&mut self) {
        for wall in self.nodes.values_mut() {
            wall.is_read = false;
            // No transform equals this one.
            wall.place = Some(Transform3D::IDENTITY.translated(Vector3::splat(f32::NAN)));
        }
    }

    /// Makes anew the terrain of each node that has changed.
    pub fn update<D: Axes>(&mut self, world: &mut World<D>, forms: &mut Forms, is_paused: bool) {
        let fixed = StringName::from(FIXED_GROUP);
        for (&id, wall) in &mut self.nodes {
            let is_fixed = wall.handles.0.is_in_group(&fixed);
            if std::mem::replace(&mut wall.is_read, true) && is_fixed {
                continue;
            }
            let has_changed = wall.poll(forms, self.mask, is_paused);
            if !is_fixed {
                wall.warn_if_slow();
            }
            if !has_changed {
                continue;
            }
            remove_terrain(&wall.terrain, &mut self.node_of, world);
            let mut refusal = None;
            let added = wall.add_terrain(world, self.mask).into_iter();
            wall.terrain = added.filter_map(|it| it.map_err(|cause| refusal = Some(cause)).ok()).collect();
            Rc::make_mut(&mut self.node_of).extend(wall.terrain.iter().map(|&terrain| (terrain, id)));
            refusal.into_iter().for_each(|cause| complain(id, format!("a part of it is no wall: {cause}")));
        }
    }
}

fn remove_terrain<D: Axes>(
    terrain: &[TerrainId],
    node_of: &mut Rc<FxHashMap<TerrainId, InstanceId>>,
    world: &mut World<D>,
) {
    for id in terrain {
        if let Some(node) = Rc::make_mut(node_of).remove(id) {
            world.remove_terrain(*id).unwrap_or_else(|cause| complain(node, cause));
        }
    }
}

impl WallNode {
    /// Says whether anything has changed.
    fn poll(&mut self, forms: &mut Forms, mask: u32, is_paused: bool) -> bool {
        let (node, spatial) = &*self.handles;
        let is_wall = match &self.kind {
            Kind::Body { collider, .. } => collider.layer() & mask != 0 && (is_paused || node.can_process()),
            Kind::Tiles { layer, .. } => {
                let collides = |tile_set| tiles::physics_layers(&tile_set, mask).next().is_some();
                layer.is_enabled()
                    && layer.is_collision_enabled()
                    && layer.get_tile_set().is_some_and(collides)
            }
        };
        let place = is_wall.then(|| spatial.global()).filter(|&it| has_size(it));
        let mut has_changed = std::mem::replace(&mut self.place, place) != place;
        match &mut self.kind {
            _ if place.is_none() => {}
            Kind::Body { collider, pieces } => {
                let owners = collider.owners();
                if !owners.iter().eq(pieces.iter().map(|(piece, _)| &piece.owner)) {
                    *pieces = owners.into_iter().map(|owner| (Piece::new(owner), false)).collect();
                    has_changed = true;
                }
                for (piece, one_way) in pieces {
                    let before = (piece.is_on, piece.place, *one_way);
                    *one_way = collider.is_one_way(piece.owner);
                    if piece.poll(collider, forms) {
                        has_changed = true;
                        let errors = piece.readings.iter().filter_map(|it| it.form.as_ref().err());
                        errors.for_each(|error| {
                            godot_warn!("Hitstop: {} is no wall: {error}", node.get_path())
                        });
                    }
                    has_changed |= before != (piece.is_on, piece.place, *one_way);
                }
            }
            Kind::Tiles { layer, data, tile_set } => {
                let now = layer.get_tile_map_data_as_array();
                if now.as_slice() != data.as_slice() {
                    (*data, has_changed) = (Rc::new(now), true);
                }
                let before =
                    std::mem::replace(tile_set, layer.get_tile_set().map(|it| forms.read(it.upcast())));
                has_changed |= before.as_ref().map(Rc::as_ptr) != tile_set.as_ref().map(Rc::as_ptr);
            }
        }
        has_changed
    }

    fn warn_if_slow(&mut self) {
        if let Kind::Tiles { layer, data, .. } = &self.kind
            && data.len() / tiles::CELL_BYTES > MANY_CELLS
            && !std::mem::replace(&mut self.has_warned, true)
        {
            godot_warn!(
                "Hitstop: {} has so many cells that reading them slows each tick. Put it in the group `{FIXED_GROUP}`, \
                 and call `Hitstop2D.refresh_walls()` after you change it.",
                layer.get_path()
            );
        }
    }

    fn add_terrain<D: Axes>(&self, world: &mut World<D>, mask: u32) -> Vec<Result<TerrainId, Error>> {
        let mut terrain = Vec::new();
        let mut add = |form: &Form, place: Transform3D, one_way: bool| {
            terrain.extend(D::add_walls(world, form, place, one_way));
        };
        match (&self.kind, self.place) {
            (_, None) => {}
            (Kind::Body { pieces, .. }, Some(place)) => {
                for (piece, one_way) in
                    pieces.iter().filter(|(piece, _)| piece.is_on && has_size(piece.place))
                {
                    let forms = piece.readings.iter().filter_map(|it| it.form.as_ref().ok());
                    forms.for_each(|form| add(form, place * piece.place, *one_way));
                }
            }
            (Kind::Tiles { layer, data, .. }, Some(place)) => {
                tiles::forms(layer, data.as_slice(), mask)
                    .iter()
                    .for_each(|(form, one_way)| add(form, place, *one_way));
            }
        }
        terrain
    }
}
