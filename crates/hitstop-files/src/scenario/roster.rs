//! The ids of all that a scenario's script can name, and of who was stunned. They roll back with its world.

use std::collections::HashMap;
use std::sync::Arc;

use hitstop::{ActorId, AttackId, Dimension, TerrainId, TileMapId, World};
use indexmap::IndexMap;

use crate::document::{TerrainEntry, TilemapEntry};
use crate::{Catalog, Document, Level};

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// By index in the file, for those that have been spawned.
    pub(super) actors: Vec<Option<ActorId>>,
    /// The actors that cues or a recording have spawned, in order. Each stays for as long as an event may name it.
    pub(super) spawned: IndexMap<ActorId, Spawned>,
    /// How many of those there have been, by the name of their kind.
    counts: HashMap<String, u32>,
    /// The last attack that the script started for each actor.
    pub(super) attacks: HashMap<ActorId, AttackId>,
    /// In order, the actors that were stunned as the last tick's contacts were found.
    pub(super) stunned: Vec<ActorId>,
    /// By name. No list is empty.
    pub(super) terrain: IndexMap<String, Vec<TerrainId>>,
    pub(super) tile_maps: IndexMap<String, Vec<TileMapId>>,
}

/// An actor that the file does not place.
#[derive(Clone, Debug)]
pub(super) struct Spawned {
    /// Such as `shot#2`.
    pub(super) name: Arc<str>,
    /// The ticks that have ended without it. A sensor reports its exit a tick after it is removed.
    ticks_gone: u8,
}

impl Roster {
    /// Call it once a tick's contacts have been found. It names the actors that the tick's cues have spawned.
    pub(super) fn note_contacts<D: Dimension>(&mut self, world: &World<D>, catalog: &Catalog) {
        self.stunned.clear();
        self.stunned.extend(world.actors().filter(|&actor| world.is_stunned(actor)));
        world.spawnings().for_each(|it| self.add(it.actor, catalog.actor_name(it.definition)));
    }

    /// Call it as a tick ends.
    pub(super) fn forget_the_gone<D: Dimension>(&mut self, world: &World<D>) {
        self.spawned.retain(|&id, it| {
            it.ticks_gone += u8::from(!world.contains(id));
            it.ticks_gone <= 2
        });
    }

    /// Names the actors that a recording has brought into the world.
    pub(super) fn name_newcomers<D: Dimension>(&mut self, world: &World<D>, catalog: &Catalog) {
        for actor in world.actors() {
            if !self.spawned.contains_key(&actor) {
                self.add(actor, world.definition(actor).and_then(|id| catalog.actor_name(id)));
            }
        }
    }

    fn add(&mut self, actor: ActorId, kind: Option<&str>) {
        let kind = kind.unwrap_or("?");
        let count = self.counts.entry(kind.to_owned()).and_modify(|count| *count += 1).or_insert(1);
        self.spawned.insert(actor, Spawned { name: format!("{kind}#{count}").into(), ticks_gone: 0 });
    }

    /// With the level in place, and nobody spawned.
    pub(super) fn new(document: &Document, level: &Level) -> Self {
        let mut roster = Self { actors: vec![None; document.actors.len()], ..Self::default() };
        document.terrain.iter().zip(&level.terrain).for_each(|(entry, &id)| roster.name_terrain(entry, id));
        level.further_parts.iter().for_each(|&(index, id)| roster.name_terrain(&document.terrain[index], id));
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
