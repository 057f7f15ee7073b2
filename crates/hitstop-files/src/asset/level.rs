//! The parts of a file that describe the world itself: its settings and its level.

use std::borrow::Cow;

use hitstop::{ActorId, Mesh, Settings, Terrain, TerrainId, TileMap, TileMapId, World, World2};
use indexmap::IndexMap;

use super::{Asset, flip::flip};
use crate::convert::set;
use crate::diagnostic::Key;
use crate::dimension::{deep_mut, flat_mut, start_of};
use crate::document::{Holder, ShapeEntry, TerrainEntry, TilemapEntry, YAxis};
use crate::validate::spawn_order;
use crate::{Catalog, Document, Error, FileDimension, Place};

/// What [`Asset::add_level`] put in a world, in the order of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// One for each entry of `terrain`.
    pub terrain: Vec<TerrainId>,
    /// For a hull that had to be [split](hitstop::hull_parts), each part but the first, with the index of its entry.
    pub further_parts: Vec<(usize, TerrainId)>,
    /// One for each entry of `tilemaps`.
    pub tile_maps: Vec<TileMapId>,
    /// By name, those that [`Asset::add_level_with_actors`] spawned.
    pub actors: IndexMap<String, ActorId>,
}

impl Level {
    /// Takes it out of the world again, as before a hot reload. What is already gone is passed over.
    ///
    /// # Errors
    /// If a step is under way.
    pub fn remove_from<D: FileDimension>(&self, world: &mut World<D>) -> Result<(), hitstop::Error> {
        let unless_gone = |result| match result {
            Err(hitstop::Error::StaleTerrain(_) | hitstop::Error::StaleTileMap(_)) => Ok(()),
            other => other,
        };
        for &actor in self.actors.values() {
            if world.contains(actor) {
                world.remove(actor)?;
            }
        }
        self.terrain
            .iter()
            .chain(self.further_parts.iter().map(|(_, id)| id))
            .try_for_each(|&id| unless_gone(world.remove_terrain(id)))?;
        let Some(world) = flat_mut(world) else { return Ok(()) };
        self.tile_maps.iter().try_for_each(|&id| unless_gone(world.remove_tile_map(id)))
    }
}

impl Asset {
    /// The file's settings, for [`World::with_settings`].
    pub fn settings(&self) -> Settings {
        let document = &self.document;
        document.set_settings_keys(set!(Settings::new(), { y: document.y.map(hitstop::YAxis::from) }))
    }

    /// An empty world with the file's settings and `time_scale`.
    ///
    /// # Errors
    /// If the library refuses one of those.
    pub fn new_world<D: FileDimension>(&self) -> Result<World<D>, Error> {
        let refused = |cause| Error::new(Place::file(self.path()), cause);
        let mut world = World::with_settings(self.settings()).map_err(refused)?;
        world.set_world_time_scale(self.document.time_scale.unwrap_or(1.)).map_err(refused)?;
        Ok(world)
    }

    /// Adds the file's terrain and tile maps to a world, turned to the world's y.
    ///
    /// # Errors
    /// If the file has other dimensions than the world, or a step is under way.
    pub fn add_level<D: FileDimension>(&self, world: &mut World<D>) -> Result<Level, Error> {
        self.add_walls(world, &*self.fitted_to(world)?)
    }

    fn add_walls<D: FileDimension>(&self, world: &mut World<D>, document: &Document) -> Result<Level, Error> {
        let mut level = Level::default();
        for (index, entry) in document.terrain.iter().enumerate() {
            let mut ids =
                entry.add_to(world).map_err(|cause| self.error(0, &Key::top("terrain"), cause))?.into_iter();
            level.terrain.extend(ids.next());
            level.further_parts.extend(ids.map(|id| (index, id)));
        }
        if let Some(world) = flat_mut(world) {
            for map in &document.tilemaps {
                level
                    .tile_maps
                    .push(map.add_to(world).map_err(|cause| self.error(0, &Key::top("tilemaps"), cause))?);
            }
        }
        Ok(level)
    }

    /// As [`add_level`](Self::add_level), and spawns the actors that are `in_level`, such as the hazards and objects
    /// of an imported level, where the file puts them.
    ///
    /// # Errors
    /// Also if `catalog` has not [defined](Catalog::define) this file in this world, or the world refuses an actor.
    /// None of the level is then left in it.
    pub fn add_level_with_actors<D: FileDimension>(
        &self,
        world: &mut World<D>,
        catalog: &Catalog,
    ) -> Result<Level, Error> {
        let document = self.fitted_to(world)?;
        let actors = self.spawn_level_actors(world, catalog, &document)?;
        Ok(Level { actors, ..self.add_walls(world, &document)? })
    }

    fn spawn_level_actors<D: FileDimension>(
        &self,
        world: &mut World<D>,
        catalog: &Catalog,
        Document { actors, .. }: &Document,
    ) -> Result<IndexMap<String, ActorId>, Error> {
        let mut ids = IndexMap::new();
        // An asset has no cycle.
        for index in
            spawn_order(actors).unwrap_or_default().into_iter().filter(|&index| actors[index].in_level)
        {
            let entry = &actors[index];
            let id_of =
                |name: &str| ids.get(name).copied().ok_or_else(|| format!("`{name}` is not `in_level`"));
            let mut spawn = || -> Result<_, Box<dyn std::error::Error>> {
                let start = set!(start_of(entry), {
                    owner: entry.owner.as_deref().map(id_of).transpose()?,
                    parent: entry.parent.as_deref().map(id_of).transpose()?,
                    bone: entry.bone.as_deref().map(|name| catalog.bone(name)).transpose()?,
                });
                Ok(world.spawn_with(catalog.actor_def_id(&entry.name)?, start)?)
            };
            match spawn() {
                Ok(id) => _ = ids.insert(entry.name.clone(), id),
                Err(cause) => {
                    // These were just spawned, and the last go first, so none can be missing.
                    ids.into_values().rev().for_each(|id| _ = world.remove(id));
                    let (file, key) = self.key_of(Holder::Actor(index));
                    return Err(self.error(file, &key, cause));
                }
            }
        }
        Ok(ids)
    }

    /// The document with its y pointing as the world's does.
    ///
    /// # Errors
    /// If the file has other dimensions than the world.
    pub fn fitted_to<D: FileDimension>(&self, world: &World<D>) -> Result<Cow<'_, Document>, Error> {
        let mut document = Cow::Borrowed(&self.document);
        if document.dimensions() != D::COUNT {
            let message =
                format!("the file is in {}D, but the world is in {}D", document.dimensions(), D::COUNT);
            return Err(self.error(0, &Key::top("dimensions"), message));
        }
        if world.settings().get_y() != self.settings().get_y() {
            // Where a scenario puts its actors is left as it is.
            flip(document.to_mut(), |actor| actor.in_level || !actor.is_placed());
        }
        Ok(document)
    }
}

impl TerrainEntry {
    /// Returns the id of each of its parts.
    pub(crate) fn add_to<D: FileDimension>(
        &self,
        world: &mut World<D>,
    ) -> Result<Vec<TerrainId>, hitstop::Error> {
        if let (ShapeEntry::Mesh(mesh), Some(world)) = (&self.shape, deep_mut(world)) {
            return Ok(vec![
                world.add_mesh(&Mesh::new(&mesh.points, &mesh.triangles)?.one_way(self.one_way))?,
            ]);
        }
        D::shapes(self)
            .into_iter()
            .map(|shape| world.add_terrain(self.set_terrain_keys(Terrain::new(shape))))
            .collect()
    }
}

impl TilemapEntry {
    pub(crate) fn add_to(&self, world: &mut World2) -> Result<TileMapId, hitstop::Error> {
        let columns = self.rows.first().map_or(0, String::len);
        let map = TileMap::new(columns as u32, self.rows.len() as u32, self.tile)
            .position(self.at.unwrap_or_default());
        world.add_tile_map(map, |column, row| {
            Self::tile_of(self.rows[row as usize].as_bytes()[column as usize].into()).unwrap_or_default()
        })
    }
}

impl From<YAxis> for hitstop::YAxis {
    fn from(y: YAxis) -> Self {
        match y {
            YAxis::Up => Self::Up,
            YAxis::Down => Self::Down,
        }
    }
}
