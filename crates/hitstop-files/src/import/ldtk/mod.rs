//! LDtk projects. Each IntGrid layer of each level becomes a tile map at its place in the world, as does a layer of
//! tiles that have roles. Each entity becomes an actor, with its fields as `props`.

mod layout;
mod project;
mod roles;

use std::collections::HashMap;
use std::path::Path;

use indexmap::IndexMap;

use super::budget::Budget;
use super::level::{self, Grid, Level, Placed};
use super::names::list;
use super::props::PropsBudget;
use super::{Imported, json};
use crate::document::{ImportOptions, ImportRole, ShapeEntry};
use crate::source::{self, Source};
use crate::{Error, Place, limits};
use project::{Entity, EntityDefinition, Field, Layer, LevelEntry, Project, World};
use roles::Roles;

struct Reader<'a> {
    roles: Roles<'a>,
    entities: HashMap<i64, &'a EntityDefinition>,
    /// The names of the layers that are only pictures as a rule, and whether each had a tile with a role.
    picture_layers: IndexMap<String, bool>,
    tiles: Budget,
    props: PropsBudget,
    level: Level,
}

pub(super) fn import(source: &Source<'_>, path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let file = Place::file(path);
    let Project { defs, mut worlds, world_layout, levels } = json::read(source, path)?;
    if worlds.is_empty() {
        worlds.push(World { identifier: "World".into(), world_layout, levels });
    }
    let mut reader = Reader {
        roles: Roles::new(path, &defs, options)?,
        entities: defs.entities.iter().map(|entity| (entity.uid.0, entity)).collect(),
        picture_layers: IndexMap::new(),
        tiles: Budget::new("tiles", limits::TILES),
        props: PropsBudget::new(),
        level: Level::new(),
    };
    let mut companions = Vec::new();
    let mut files = Budget::new("level files", limits::IMPORTED_FILES);
    // Each level is asked for even after one has failed, so that a store which cannot wait learns of all at once.
    let mut unread = None;
    for (entry, at) in layout::place(&worlds, options.level.as_deref(), &mut reader.level, &file)? {
        match &entry.external_rel_path {
            Some(relative) if entry.layer_instances.as_ref().is_none_or(Vec::is_empty) => {
                files.spend(1, &file)?;
                let file = source::beside(path, relative);
                match json::read(source, &file) {
                    Ok(entry) if unread.is_none() => reader.add_level(&entry, at, &file)?,
                    read => unread = unread.or(read.err()),
                }
                companions.push(file);
            }
            _ => reader.add_level(entry, at, path)?,
        }
    }
    unread.map_or(Ok(()), Err)?;
    let Reader { roles, mut picture_layers, mut level, .. } = reader;
    roles.finish()?.into_iter().for_each(|note| level.note(&note.place, note.message));
    picture_layers.retain(|_, has_roles| !*has_roles);
    if !picture_layers.is_empty() {
        level.note(&file, format!("layers left out, being only pictures: {}", list(picture_layers.keys())));
    }
    let why_no_walls =
        "walls come from IntGrid values, or from a layer of tiles that is given the role `solid`";
    Ok(Imported { companions, ..level.finish(&file, why_no_walls) })
}

impl Reader<'_> {
    fn add_level(&mut self, entry: &LevelEntry, at: [f64; 2], file: &Path) -> Result<(), Error> {
        let fields = list(those_set(&entry.field_instances).map(|field| &field.name));
        if !fields.is_empty() {
            let place = Place::file(file).part(format!("level {:?}", entry.identifier));
            self.level.note(&place, format!("fields left out, since only an actor has `props`: {fields}"));
        }
        for layer in entry.layer_instances.iter().flatten() {
            let place =
                Place::file(file).part(format!("level {:?}, layer {:?}", entry.identifier, layer.name));
            let origin = [at[0] + layer.x, at[1] + layer.y];
            if layer.cell.0 == 0 {
                return Err(Error::new(place, "its cells have no size"));
            }
            let cells: Vec<_> = match layer.kind.as_str() {
                "Entities" => {
                    let mut entities = layer.entity_instances.iter();
                    entities.try_for_each(|entity| self.add_entity(entity, layer, origin, &place))?;
                    continue;
                }
                "IntGrid" => {
                    self.tiles.spend(u64::from(layer.columns.0) * u64::from(layer.rows.0), &place)?;
                    let values = filled_cells(layer, &place)?.into_iter();
                    values.map(|(at, value)| (at, self.roles.of_value(layer, value))).collect()
                }
                _ => {
                    let cell =
                        |pixel: json::Whole<i32>| i64::from(pixel.0).div_euclid(layer.cell.0.into()) as i32;
                    let tiles = layer.grid_tiles.iter();
                    let cells: Vec<_> = tiles
                        .map(|tile| {
                            (tile.px.map(cell), self.roles.of_tile(layer, tile.t.unwrap_or_default().0))
                        })
                        .collect();
                    let has_roles = cells.iter().any(|&(_, role)| role != ImportRole::None);
                    *self.picture_layers.entry(layer.name.clone()).or_default() |= has_roles;
                    cells
                }
            };
            self.add_cells(cells, origin, layer.cell.0.into(), &place)?;
        }
        Ok(())
    }

    fn add_cells(
        &mut self,
        cells: Vec<([i32; 2], ImportRole)>,
        origin: [f64; 2],
        tile: f64,
        place: &Place,
    ) -> Result<(), Error> {
        let mut grid = Grid { origin, tile, cells: Vec::new() };
        let half = tile as f32 / 2.0;
        for (at, role) in cells {
            let wall = if role == ImportRole::SolidHazard { ImportRole::Solid } else { role };
            grid.cells.extend(level::wall_tile(wall).map(|tile| (at, tile)));
            if matches!(role, ImportRole::Hazard | ImportRole::SolidHazard) {
                let boxes = [(role, ShapeEntry::Rect([-half, -half, half, half]))];
                let too_many = || Error::new(place.clone(), "there are hazards on grids of too many sizes");
                grid.cells.push((at, self.level.hazard_tile(&boxes, place)?.ok_or_else(too_many)?));
            }
        }
        self.level.add_grid(grid, place)
    }

    /// The actor's position is the entity's pivot, and a role gives it a box that fills the entity.
    fn add_entity(
        &mut self,
        entity: &Entity,
        layer: &Layer,
        origin: [f64; 2],
        place: &Place,
    ) -> Result<(), Error> {
        let unknown = EntityDefinition::default();
        let definition = entity.def_uid.and_then(|id| self.entities.get(&id.0).copied()).unwrap_or(&unknown);
        let size = [entity.width.unwrap_or(definition.width), entity.height.unwrap_or(definition.height)];
        let pivot = entity.pivot.unwrap_or([definition.pivot_x, definition.pivot_y]);
        let rect @ [left, top, right, bottom] = [0, 1, 2, 3]
            .map(|index| (((index / 2) as f64 - pivot[index % 2]) * size[index % 2] + 0.0) as f32);
        let shape = match definition.render_mode == "Ellipse" && size[0] == size[1] {
            true => ShapeEntry::Circle([(left + right) / 2.0, (top + bottom) / 2.0, (right - left) / 2.0]),
            false => ShapeEntry::Rect(rect),
        };
        let boxes = match self.roles.of_entity(layer, entity) {
            ImportRole::None => return Ok(()),
            ImportRole::Actor => Vec::new(),
            role @ (ImportRole::SlopeUp | ImportRole::SlopeDown) => vec![(role, level::slope(rect, role))],
            role @ ImportRole::OneWay => vec![(role, ShapeEntry::Rect(rect))],
            role @ ImportRole::SolidHazard => vec![(ImportRole::Solid, shape.clone()), (role, shape)],
            role => vec![(role, shape)],
        };
        let at = [0, 1].map(|axis| origin[axis] + entity.px[axis]);
        let props = those_set(&entity.field_instances)
            .map(|field| (field.name.clone(), field.value.clone()))
            .collect();
        self.props.spend(&props, place)?;
        self.level.add_actor(Placed { name: &entity.name, at, boxes, props, ..Placed::default() }, place)
    }
}

fn those_set(fields: &[Field]) -> impl Iterator<Item = &Field> {
    fields.iter().filter(|field| !field.value.is_null())
}

/// The column and row, and the value, of each cell that is not empty.
fn filled_cells(layer: &Layer, place: &Place) -> Result<Vec<([i32; 2], u32)>, Error> {
    let [columns, rows] = [layer.columns.0, layer.rows.0];
    let at = |index: u32| [index % columns, index / columns].map(|part| part as i32);
    match (&layer.int_grid_csv, &layer.int_grid) {
        (Some(values), _) if values.len() == (columns * rows) as usize => {
            let filled = (0..).zip(values).filter(|(_, value)| value.0 != 0);
            Ok(filled.map(|(index, value)| (at(index), value.0)).collect())
        }
        (None, Some(cells)) if cells.iter().all(|cell| cell.coord_id.0 < columns * rows) => {
            Ok(cells.iter().map(|cell| (at(cell.coord_id.0), u32::from(cell.v.0) + 1)).collect())
        }
        _ => Err(Error::new(place.clone(), format!("its values do not fit its {columns} by {rows} cells"))),
    }
}
