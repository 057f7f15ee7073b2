//! The ids of all that a scenario's script can name. They roll back with its world.

use std::collections::HashMap;

use hitstop::{ActorId, AttackId, TerrainId, TileMapId};
use indexmap::IndexMap;

use crate::document::{TerrainEntry, TilemapEntry};
use crate::{Document, Level};

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// By index in the file, for those that have been spawned.
    pub(super) actors: Vec<Option<ActorId>>,
    /// The last attack that the script started for each actor.
    pub(super) attacks: HashMap<ActorId, AttackId>,
    /// By name. No list is empty.
    pub(super) terrain: IndexMap<String, Vec<TerrainId>>,
    pub(super) tile_maps: IndexMap<String, Vec<TileMapId>>,
}

impl Roster {
    /// With the level in place, and nobody spawned.
    pub(super) fn new(document: &Document, level: &Level) -> Self {
        let mut roster = Self { actors: vec![None; document.actors.len()], ..Self::default() };
        document.terrain.iter().zip(&level.terrain).for_each(|(entry, &id)| roster.name_terrain(entry, id));
        document
            .tilemaps
            .iter()
            .zip(&level.tile_maps)
            .for_each(|(entry, &id)| roster.name_tile_map(entry, id));
        roster
    }

    pub(super) fn name_terrain(&mut self, entry: &TerrainEntry, id: TerrainId) {
        entry.name.iter().for_each(|name| self.terrain.entry(name.clone()).or_default().push(id));
    }

    pub(super) fn name_tile_map(&mut self, entry: &TilemapEntry, id: TileMapId) {
        entry.name.iter().for_each(|name| self.tile_maps.entry(name.clone()).or_default().push(id));
    }
}
