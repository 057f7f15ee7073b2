//! Terrain and tile maps, which can be edited during play.

use super::World;
use crate::define::{Mesh, Shared, Terrain, Tile, TileMap, Triangles};
use crate::error::Error;
use crate::fault::require;
use crate::geometry::{Dim2, Dim3, Dimension, Shape};
use crate::ids::{TerrainId, TileMapId};
use crate::recorder::Call;
use crate::state::{Piece, Tiles};

impl<D: Dimension> World<D> {
    /// Adds a [`Terrain`], or a plain shape as one.
    pub fn add_terrain(&mut self, terrain: impl Into<Terrain<D>>) -> Result<TerrainId, Error> {
        self.check_between_steps()?;
        let terrain = terrain.into();
        terrain.validate()?;
        self.note(|| Call::AddTerrain(terrain));
        Ok(self.add_piece(Piece { terrain, digest: None, triangles: None }))
    }

    pub(super) fn add_triangles(
        &mut self,
        triangles: Shared<Triangles<D>>,
        one_way: bool,
        data: u64,
    ) -> Result<TerrainId, Error> {
        self.check_between_steps()?;
        self.note(|| Call::AddMesh(triangles.digest, one_way, data));
        self.recorder.iter_mut().for_each(|recorder| recorder.add_mesh(&triangles));
        self.meshes.note(&triangles);
        let terrain =
            Terrain { one_way, data, shape: Shape::block(triangles.bounds.min, triangles.bounds.max) };
        Ok(self.add_piece(Piece { terrain, digest: Some(triangles.digest), triangles: Some(triangles) }))
    }

    fn add_piece(&mut self, piece: Piece<D>) -> TerrainId {
        let (slot, generation) = self.state.level.edit_terrain(|pieces| pieces.insert(piece));
        TerrainId { slot, generation }
    }

    /// Removes a piece of terrain, or a mesh.
    pub fn remove_terrain(&mut self, id: TerrainId) -> Result<(), Error> {
        self.check_between_steps()?;
        let removed = self.state.level.edit_terrain(|pieces| pieces.remove(id.slot, id.generation));
        removed.ok_or(Error::StaleTerrain(id))?;
        self.note(|| Call::RemoveTerrain(id));
        Ok(())
    }

    /// Every piece of terrain but the meshes, in order of id.
    pub fn terrain(&self) -> impl Iterator<Item = (TerrainId, &Terrain<D>)> {
        let convex = self.state.level.terrain().iter().filter(|(.., piece)| piece.digest.is_none());
        convex.map(|(slot, generation, piece)| (TerrainId { slot, generation }, &piece.terrain))
    }
}

impl World<Dim3> {
    /// Adds a [`Mesh`] as a piece of terrain. It copies no triangles, so a level can be streamed in during play.
    pub fn add_mesh(&mut self, mesh: &Mesh) -> Result<TerrainId, Error> {
        self.add_triangles(Shared::clone(&mesh.triangles), mesh.one_way, mesh.data)
    }

    /// Every mesh, in order of id.
    pub fn meshes(&self) -> impl Iterator<Item = (TerrainId, Mesh)> {
        self.state.level.terrain().iter().filter_map(|(slot, generation, piece)| {
            let Terrain { one_way, data, .. } = piece.terrain;
            Some((
                TerrainId { slot, generation },
                Mesh { triangles: piece.triangles.clone()?, one_way, data },
            ))
        })
    }
}

impl World<Dim2> {
    /// Adds a tile map, which `tile_at` fills. That is given each column from the left and row from the top.
    ///
    /// ```
    /// use hitstop::{Tile, TileMap, World2};
    ///
    /// let rows = ["#..#", "####"].map(str::as_bytes);
    /// let mut world = World2::new();
    /// let map = world.add_tile_map(TileMap::new(4, 2, 16.), |column, row| {
    ///     if rows[row as usize][column as usize] == b'#' { Tile::Solid } else { Tile::Empty }
    /// })?;
    /// assert_eq!(world.tile(map, 1, 0), Some(Tile::Empty));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn add_tile_map(
        &mut self,
        map: TileMap,
        mut tile_at: impl FnMut(u32, u32) -> Tile,
    ) -> Result<TileMapId, Error> {
        self.check_between_steps()?;
        map.validate()?;
        let mut tiles = Tiles::new(map, self.settings.y);
        for row in 0..map.rows {
            (0..map.columns).try_for_each(|column| tiles.set(column, row, tile_at(column, row)))?;
        }
        self.add_tiles(tiles)
    }

    /// Removes a tile map.
    pub fn remove_tile_map(&mut self, id: TileMapId) -> Result<(), Error> {
        self.remove_tiles(id)
    }

    /// Every tile map, in order of id.
    pub fn tile_maps(&self) -> impl Iterator<Item = (TileMapId, TileMap)> {
        self.state
            .level
            .maps()
            .iter()
            .map(|(slot, generation, tiles)| (TileMapId { slot, generation }, tiles.map))
    }

    /// The tile in a column from the left and a row from the top.
    pub fn tile(&self, map: TileMapId, column: u32, row: u32) -> Option<Tile> {
        self.state.level.maps().get(map.slot, map.generation)?.get(column, row).ok()
    }

    /// Changes one tile.
    pub fn set_tile(&mut self, map: TileMapId, column: u32, row: u32, tile: Tile) -> Result<(), Error> {
        self.change_tile(map, column, row, tile)
    }
}

/// Only a 2D world has tiles, but these are generic because playing a recording is.
impl<D: Dimension> World<D> {
    pub(super) fn add_tiles(&mut self, tiles: Tiles<D>) -> Result<TileMapId, Error> {
        self.begin_map_change()?;
        require(tiles.y == self.settings.y, "y", "the world's")?;
        self.note(|| Call::AddTileMap(tiles.clone()));
        let (slot, generation) = self.state.level.edit_maps(|maps| maps.insert(tiles));
        Ok(TileMapId { slot, generation })
    }

    pub(super) fn remove_tiles(&mut self, id: TileMapId) -> Result<(), Error> {
        self.begin_map_change()?;
        let removed = self.state.level.edit_maps(|maps| maps.remove(id.slot, id.generation));
        removed.ok_or(Error::StaleTileMap(id))?;
        self.note(|| Call::RemoveTileMap(id));
        Ok(())
    }

    pub(super) fn change_tile(
        &mut self,
        map: TileMapId,
        column: u32,
        row: u32,
        tile: Tile,
    ) -> Result<(), Error> {
        self.check_between_steps()?;
        let change = |tiles: &mut Tiles<D>| tiles.set(column, row, tile);
        let set = self.state.level.edit_maps(|maps| maps.edit(map.slot, map.generation, change));
        set.ok_or(Error::StaleTileMap(map))??;
        self.note(|| Call::SetTile(map, column, row, tile));
        Ok(())
    }

    /// A hazard is indexed for queries with the bounds of all the maps.
    fn begin_map_change(&mut self) -> Result<(), Error> {
        self.query_index.discard();
        self.check_between_steps()
    }
}
