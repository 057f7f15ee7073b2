//! Static bodies and tile map layers, as terrain.

use std::rc::Rc;

use godot::classes::TileMapLayer;
use godot::prelude::*;
use hitstop::{Error, TerrainId, World};
use rustc_hash::FxHashMap;

use super::Ordered;
use super::rota::Rota;
use crate::axes::Axes;
use crate::engine::form::Form;
use crate::engine::motion::has_size;
use crate::engine::nodes::{Collider, Spatial, complain};
use crate::engine::pieces::{Forms, Piece};
use crate::engine::tiles;

/// Godot does not say when a cell changes, and reading one cell costs about as much as reading them all. So a layer is
/// read once in as many ticks as it has this many cells.
const CELLS_A_TICK: usize = 2048;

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
    /// How often its terrain has been made.
    builds: u8,
}

#[derive(Clone, Debug)]
enum Kind {
    Body { collider: Rc<Collider>, pieces: Vec<Piece> },
    Tiles { layer: Rc<Gd<TileMapLayer>>, data: Rc<PackedByteArray>, wait: usize },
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
            (_, Ok(layer)) => Kind::Tiles { layer: Rc::new(layer), data: Rc::default(), wait: 0 },
            _ => return,
        };
        let Some(spatial) = Spatial::of(node.clone()) else { return };
        let id = node.instance_id();
        self.nodes.entry(id).or_insert(WallNode {
            handles: Rc::new((node, spatial)),
            kind,
            place: None,
            terrain: Rc::default(),
            builds: 0,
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
            wall.builds = 0;
            // No transform equals this one.
            wall.place = Some(Transform3D::IDENTITY.translated(Vector3::splat(f32::NAN)));
        }
    }

    /// Makes anew the terrain of each node that has changed.
    pub fn update<D: Axes>(
        &mut self,
        world: &mut World<D>,
        forms: &mut Forms,
        reads_all: bool,
        is_paused: bool,
    ) {
        let rota = Rota::new(self.nodes.len(), world.tick());
        for (index, (&id, wall)) in self.nodes.iter_mut().enumerate() {
            let is_calm = wall.builds == 1 && matches!(wall.kind, Kind::Body { .. });
            if is_calm && !reads_all && !rota.includes(index) || !wall.poll(forms, self.mask, is_paused) {
                continue;
            }
            wall.builds = wall.builds.saturating_add(1);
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
            Kind::Tiles { layer, .. } => layer.is_enabled() && layer.is_collision_enabled(),
        };
        let place = is_wall.then(|| spatial.global()).filter(|&it| has_size(it));
        let mut has_changed = std::mem::replace(&mut self.place, place) != place;
        match &mut self.kind {
            _ if place.is_none() => {}
            Kind::Body { collider, pieces } => {
                let owners = collider.owners();
                if !owners.iter().eq(pieces.iter().map(|piece| &piece.owner)) {
                    (*pieces, has_changed) = (owners.into_iter().map(Piece::new).collect(), true);
                }
                for piece in pieces {
                    let before = (piece.is_on, piece.place);
                    if piece.poll(collider, forms) {
                        has_changed = true;
                        let errors = piece.readings.iter().filter_map(|it| it.form.as_ref().err());
                        errors.for_each(|error| {
                            godot_warn!("Hitstop: {} is no wall: {error}", node.get_path())
                        });
                    }
                    has_changed |= before != (piece.is_on, piece.place);
                }
            }
            Kind::Tiles { wait: wait @ 1.., .. } if !has_changed => *wait -= 1,
            Kind::Tiles { layer, data, wait } => {
                let now = layer.get_tile_map_data_as_array();
                has_changed |= now.as_slice() != data.as_slice();
                (*wait, *data) = (now.len() / tiles::CELL_BYTES / CELLS_A_TICK, Rc::new(now));
            }
        }
        has_changed
    }

    fn add_terrain<D: Axes>(&self, world: &mut World<D>, mask: u32) -> Vec<Result<TerrainId, Error>> {
        let mut terrain = Vec::new();
        let mut add = |form: &Form, place: Transform3D, one_way: bool| {
            terrain.extend(D::add_walls(world, form, place, one_way));
        };
        match (&self.kind, self.place) {
            (_, None) => {}
            (Kind::Body { collider, pieces }, Some(place)) => {
                for piece in pieces.iter().filter(|piece| piece.is_on && has_size(piece.place)) {
                    let forms = piece.readings.iter().filter_map(|it| it.form.as_ref().ok());
                    forms.for_each(|form| add(form, place * piece.place, collider.is_one_way(piece.owner)));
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
