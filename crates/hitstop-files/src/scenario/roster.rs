//! The ids of all that a scenario's script can name, and of who was stunned. They roll back with its world.

use std::collections::HashMap;
use std::sync::Arc;

use hitstop::{ActorDefId, ActorId, AttackId, Dimension, Event, TerrainId, TileMapId, World};
use indexmap::IndexMap;

use crate::document::{TerrainEntry, TilemapEntry};
use crate::{Catalog, Document, Level};

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// By index in the file, for those that have been spawned.
    pub(super) actors: Vec<Option<ActorId>>,
    /// The actors that cues have spawned, in order. Each stays for as long as an event may name it.
    pub(super) spawned: IndexMap<ActorId, Spawned>,
    /// How many of each kind they have spawned.
    counts: HashMap<ActorDefId, u32>,
    /// The last attack that the script started for each actor.
    pub(super) attacks: HashMap<ActorId, AttackId>,
    /// In order, the actors that were stunned as the last tick's contacts were found.
    pub(super) stunned: Vec<ActorId>,
    /// By name. No list is empty.
    pub(super) terrain: IndexMap<String, Vec<TerrainId>>,
    pub(super) tile_maps: IndexMap<String, Vec<TileMapId>>,
}

/// An actor that a cue has spawned.
#[derive(Clone, Debug)]
pub(super) struct Spawned {
    /// Such as `shot#2`.
    pub(super) name: Arc<str>,
    /// The ticks that have ended without it. A sensor reports its exit a tick after it is removed.
    ticks_gone: u8,
}

impl Roster {
    /// Call it once a tick's contacts have been found.
    pub(super) fn note_stuns<D: Dimension>(&mut self, world: &World<D>) {
        self.stunned.clear();
        self.stunned.extend(world.actors().filter(|&actor| world.is_stunned(actor)));
    }

    /// After a tick, names the actors that it spawned, and forgets those that are long gone.
    pub(super) fn follow<D: Dimension>(&mut self, events: &[Event<D>], world: &World<D>, catalog: &Catalog) {
        for event in events {
            if let Event::Spawned(spawning) = event {
                let count =
                    self.counts.entry(spawning.definition).and_modify(|count| *count += 1).or_insert(1);
                let name = format!("{}#{count}", catalog.actor_name(spawning.definition).unwrap_or("?"));
                self.spawned.insert(spawning.actor, Spawned { name: name.into(), ticks_gone: 0 });
            }
        }
        self.spawned.retain(|&id, it| {
            it.ticks_gone += u8::from(!world.contains(id));
            it.ticks_gone <= 2
        });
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
