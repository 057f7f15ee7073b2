//! LDtk projects: each IntGrid layer of each level becomes a tile map, at its place in the world.
//!
//! The few keys that matter are declared here, because the crates that are generated from LDtk's
//! schema each read only one version of it.

use std::collections::BTreeMap;
use std::path::Path;

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;

use super::budget::Budget;
use super::level::{self, Grid, Level};
use super::names::{Names, list, words};
use super::{Imported, json};
use crate::document::{ImportOptions, ImportRole};
use crate::{Error, Place, limits};

/// Words in the name of a value that is no wall.
const OPEN: [&str; 12] =
    ["ladder", "rope", "vine", "water", "lava", "acid", "spike", "hazard", "door", "trigger", "air", "empty"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Project {
    defs: Definitions,
    #[serde(default)]
    worlds: Vec<World>,
    world_layout: Option<String>,
    #[serde(default)]
    levels: Vec<LevelEntry>,
}

#[derive(Deserialize)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition {
    uid: i64,
    #[serde(default)]
    int_grid_values: Vec<ValueDefinition>,
}

#[derive(Deserialize)]
struct ValueDefinition {
    /// Old files number values by their order, from 1.
    value: Option<u32>,
    identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct World {
    identifier: String,
    world_layout: Option<String>,
    levels: Vec<LevelEntry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LevelEntry {
    identifier: String,
    world_x: Option<i32>,
    world_y: Option<i32>,
    #[serde(default)]
    world_depth: i32,
    px_wid: u32,
    px_hei: u32,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    columns: u32,
    #[serde(rename = "__cHei")]
    rows: u32,
    #[serde(rename = "__gridSize")]
    cell: std::num::NonZeroU32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    x: i32,
    #[serde(rename = "__pxTotalOffsetY", default)]
    y: i32,
    layer_def_uid: i64,
    int_grid_csv: Option<Vec<u32>>,
    int_grid: Option<Vec<OldCell>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldCell {
    coord_id: u32,
    /// Counted from 0.
    v: u16,
}

struct Reader<'a> {
    path: &'a Path,
    /// The name of each value, by the layer's id and the value.
    value_names: BTreeMap<(i64, u32), String>,
    given: Names<ImportRole>,
    /// The role of each value that has been met, by the same key.
    roles: IndexMap<(i64, u32), ImportRole>,
    other_layers: IndexSet<String>,
    tiles: Budget,
    level: Level,
}

pub(super) fn import(path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let Project { defs, mut worlds, world_layout, levels } = json::read(path)?;
    if worlds.is_empty() {
        worlds.push(World { identifier: "World".into(), world_layout, levels });
    }
    let mut value_names = BTreeMap::new();
    for layer in defs.layers {
        for (number, value) in (1..).zip(layer.int_grid_values) {
            value_names
                .insert((layer.uid, value.value.unwrap_or(number)), value.identifier.unwrap_or_default());
        }
    }
    let mut reader = Reader {
        path,
        value_names,
        given: Names::roles(path, options, level::ROLES)?,
        roles: IndexMap::new(),
        other_layers: IndexSet::new(),
        tiles: Budget::new("tiles", limits::TILES),
        level: Level::new(),
    };
    let mut companions = Vec::new();
    let mut files = Budget::new("level files", limits::IMPORTED_FILES);
    for (entry, at) in reader.choose(&worlds, options.level.as_deref())? {
        match (&entry.layer_instances, &entry.external_rel_path) {
            (None, Some(relative)) => {
                files.spend(1, &Place::file(path))?;
                let file = path.with_file_name(relative);
                reader.add_level(&json::read(&file)?, at, &file)?;
                companions.push(file);
            }
            _ => reader.add_level(entry, at, path)?,
        }
    }
    reader.given.finish(path)?;
    if !reader.other_layers.is_empty() {
        let message = format!("layers left out, since they are not IntGrids: {}", list(reader.other_layers));
        reader.level.note(&Place::file(path), message);
    }
    Ok(Imported { companions, ..reader.level.finish(&Place::file(path)) })
}

impl Reader<'_> {
    /// The levels to take, and where the top left corner of each goes.
    fn choose<'w>(
        &mut self,
        worlds: &'w [World],
        wanted: Option<&str>,
    ) -> Result<Vec<(&'w LevelEntry, [f64; 2])>, Error> {
        let file = Place::file(self.path);
        let all_levels = || worlds.iter().flat_map(|world| &world.levels);
        let is_wanted = |name: &str| wanted.is_some_and(|wanted| wanted.eq_ignore_ascii_case(name));
        if let Some(entry) = all_levels().find(|entry| is_wanted(&entry.identifier)) {
            return Ok(vec![(entry, [0.0; 2])]);
        }
        let Some(world) = worlds.iter().find(|world| wanted.is_none() || is_wanted(&world.identifier)) else {
            let names =
                worlds.iter().map(|world| &world.identifier).chain(all_levels().map(|e| &e.identifier));
            let message = format!("there is no level or world named {:?}", wanted.unwrap_or_default());
            return Err(Error::new(file, message).with_help(format!("its names are: {}", list(names))));
        };
        if wanted.is_none() && worlds.len() > 1 {
            let others = list(worlds[1..].iter().map(|world| &world.identifier));
            self.level.note(&file, format!("worlds left out, unless `level` names one: {others}"));
        }
        // Levels at different depths lie over one another.
        let depth = world.levels.first().map(|entry| entry.world_depth);
        let (taken, others): (Vec<_>, Vec<_>) =
            world.levels.iter().partition(|e| Some(e.world_depth) == depth);
        if !others.is_empty() {
            let others = list(others.iter().map(|entry| &entry.identifier));
            self.level
                .note(&file, format!("levels at other depths left out, unless `level` names one: {others}"));
        }
        let mut next = [0.0; 2];
        let place = |entry: &'w LevelEntry| {
            let mut at = next;
            match world.world_layout.as_deref() {
                Some("LinearHorizontal") | None => next[0] += f64::from(entry.px_wid),
                Some("LinearVertical") => next[1] += f64::from(entry.px_hei),
                Some(_) => at = [entry.world_x, entry.world_y].map(|part| part.unwrap_or(0).into()),
            }
            (entry, at)
        };
        Ok(taken.into_iter().map(place).collect())
    }

    fn add_level(&mut self, entry: &LevelEntry, at: [f64; 2], file: &Path) -> Result<(), Error> {
        for layer in entry.layer_instances.iter().flatten() {
            if layer.kind != "IntGrid" {
                self.other_layers.insert(layer.name.clone());
                continue;
            }
            let place =
                Place::file(file).part(format!("level {:?}, layer {:?}", entry.identifier, layer.name));
            self.tiles.spend(u64::from(layer.columns) * u64::from(layer.rows), &place)?;
            let mut grid = Grid {
                origin: [at[0] + f64::from(layer.x), at[1] + f64::from(layer.y)],
                cell: [layer.cell.get().into(); 2],
                cells: Vec::new(),
            };
            for (index, value) in filled_cells(layer, &place)? {
                let role = self.role(layer, value);
                if role != ImportRole::None {
                    grid.cells
                        .push(([index % layer.columns, index / layer.columns].map(|part| part as i32), role));
                }
            }
            self.level.add_grid(&grid, &place)?;
        }
        Ok(())
    }

    /// Decides on a value when it is first met, with a note unless the user gave its role.
    fn role(&mut self, layer: &Layer, value: u32) -> ImportRole {
        let key = (layer.layer_def_uid, value);
        *self.roles.entry(key).or_insert_with(|| {
            let name = self.value_names.get(&key).map_or("", String::as_str);
            let full = format!("{}/{value}", layer.name);
            if let Some(role) = self.given.find(&[name, &full, &value.to_string(), &layer.name]) {
                return role;
            }
            let has =
                |list: &[&str]| words(name).iter().any(|word| list.contains(&word.trim_end_matches('s')));
            let by_layer = level::implied_role(&layer.name);
            let by_name = (has(&OPEN).then_some(ImportRole::None))
                .or(level::implied_role(name))
                .or(has(&["platform"]).then_some(ImportRole::OneWay));
            let (role, how) = match (by_name, by_layer) {
                (None, Some(role)) | (_, Some(role @ ImportRole::None)) => (role, "by its layer's name"),
                (Some(role), _) => (role, "by its name"),
                (None, None) => (ImportRole::Solid, "since no name says otherwise"),
            };
            let message = match role {
                ImportRole::None => format!("left out, {how}"),
                _ => format!("taken as `{}`, {how}", role.key()),
            };
            let part =
                if name.is_empty() { format!("value {full}") } else { format!("value {full} {name:?}") };
            self.level.note(&Place::file(self.path).part(part), message);
            role
        })
    }
}

/// The index and the value of each cell that is not empty.
fn filled_cells(layer: &Layer, place: &Place) -> Result<Vec<(u32, u32)>, Error> {
    let count = layer.columns * layer.rows;
    match (&layer.int_grid_csv, &layer.int_grid) {
        (Some(values), _) if values.len() == count as usize => {
            Ok((0..).zip(values.iter().copied()).filter(|&(_, value)| value != 0).collect())
        }
        (None, Some(cells)) if cells.iter().all(|cell| cell.coord_id < count) => {
            Ok(cells.iter().map(|cell| (cell.coord_id, u32::from(cell.v) + 1)).collect())
        }
        _ => Err(Error::new(
            place.clone(),
            format!("its values do not fit its {} by {} cells", layer.columns, layer.rows),
        )),
    }
}
