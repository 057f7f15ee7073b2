//! The keys of the script that change the level.

use super::refused::Refused;
use crate::dimension::flat_mut;
use crate::document::{Command, TilemapEntry};
use crate::{FileDimension, Scenario, UnknownName};

impl<D: FileDimension> Scenario<D> {
    pub(super) fn edit_level(&mut self, command: &Command) -> Result<(), Refused> {
        let (world, roster) = (&mut self.world, &mut self.roster);
        for name in &command.remove_level {
            let (terrain, maps) = (roster.terrain.swap_remove(name), roster.tile_maps.swap_remove(name));
            if terrain.is_none() && maps.is_none() {
                let known = roster.terrain.keys().chain(roster.tile_maps.keys());
                return Err(UnknownName::new("terrain or tile map", name, known).into());
            }
            terrain.into_iter().flatten().try_for_each(|id| world.remove_terrain(id))?;
            if let Some(world) = flat_mut(world) {
                maps.into_iter().flatten().try_for_each(|id| world.remove_tile_map(id))?;
            }
        }
        for entry in &command.terrain {
            entry.add_to(world)?.into_iter().for_each(|id| roster.name_terrain(entry, id));
        }

        let Some(world) = flat_mut(world) else { return Ok(()) };
        for entry in &command.tilemaps {
            roster.name_tile_map(entry, entry.add_to(world)?);
        }
        for change in &command.tiles {
            let map = match &change.map {
                Some(name) => {
                    let unknown = || UnknownName::new("tile map", name, roster.tile_maps.keys());
                    roster.tile_maps.get(name).ok_or_else(unknown)?[0]
                }
                None => world.tile_maps().next().ok_or_else(|| Refused("there is no tile map".into()))?.0,
            };
            let tile = change.tile.chars().next().and_then(TilemapEntry::tile_of).unwrap_or_default();
            world.set_tile(map, change.column, change.row, tile)?;
        }
        Ok(())
    }
}
