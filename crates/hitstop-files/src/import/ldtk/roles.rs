//! The roles of IntGrid values, tiles and entities. Each is decided when it is first met, with a note unless the
//! user gave it.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::project::{Definitions, Entity, Layer};
use crate::document::{ImportOptions, ImportRole};
use crate::import::Note;
use crate::import::level::{self, has_word, implied_role};
use crate::import::names::{Names, words};
use crate::{Error, Place};

/// Words in the name of a value that is no wall.
const OPEN: [&str; 7] = ["ladder", "rope", "vine", "water", "door", "air", "empty"];

pub(super) struct Roles<'a> {
    path: &'a Path,
    given: Names<ImportRole>,
    /// The names of each value and of its group, by its layer's id and its number.
    value_names: HashMap<(i64, u32), [&'a str; 2]>,
    /// The enum tags of each tile, by its tileset's id and its own.
    tile_tags: HashMap<(i64, u32), Vec<&'a str>>,
    /// The ids of the layers with parallax, which are not where they are drawn.
    scrolling: HashSet<i64>,
    /// By the layer's id, its tileset's if it has tiles, and the value or the tile.
    cells: HashMap<(i64, Option<i64>, u32), ImportRole>,
    /// By the layer's id and the entity's name.
    entities: HashMap<(i64, String), ImportRole>,
    notes: Vec<Note>,
}

impl<'a> Roles<'a> {
    pub(super) fn new(
        path: &'a Path,
        definitions: &'a Definitions,
        options: &ImportOptions,
    ) -> Result<Self, Error> {
        let mut value_names = HashMap::new();
        for layer in &definitions.layers {
            let groups = layer.int_grid_values_groups.iter();
            let groups: HashMap<_, _> =
                groups.map(|group| (group.uid.0, group.identifier.as_deref())).collect();
            for (number, value) in (1..).zip(&layer.int_grid_values) {
                let group = value.group_uid.and_then(|id| *groups.get(&id.0)?);
                let names = [value.identifier.as_deref(), group].map(Option::unwrap_or_default);
                value_names.insert((layer.uid.0, value.value.map_or(number, |own| own.0)), names);
            }
        }
        let mut tile_tags = HashMap::<_, Vec<_>>::new();
        for tileset in &definitions.tilesets {
            for (tag, id) in
                tileset.enum_tags.iter().flat_map(|tag| tag.tile_ids.iter().map(move |id| (tag, id)))
            {
                tile_tags.entry((tileset.uid.0, id.0)).or_default().push(tag.enum_value_id.as_str());
            }
        }
        let layers = definitions.layers.iter();
        let scrolling = layers.filter(|layer| [layer.parallax_factor_x, layer.parallax_factor_y] != [0.0; 2]);
        Ok(Self {
            path,
            given: Names::roles(path, options, level::ROLES)?,
            value_names,
            tile_tags,
            scrolling: scrolling.map(|layer| layer.uid.0).collect(),
            cells: HashMap::new(),
            entities: HashMap::new(),
            notes: Vec::new(),
        })
    }

    /// A value is solid unless its name, its group's or its layer's says otherwise.
    pub(super) fn of_value(&mut self, layer: &Layer, value: u32) -> ImportRole {
        let key = (layer.layer_def_uid.0, None, value);
        if let Some(&role) = self.cells.get(&key) {
            return role;
        }
        let [name, group] = self.value_names.get(&(key.0, value)).copied().unwrap_or_default();
        let full = format!("{}/{value}", layer.name);
        let part = if name.is_empty() { format!("value {full}") } else { format!("value {full} {name:?}") };
        let given = self.given.find(&[name, &full, &value.to_string(), group, &layer.name]);
        let by_layer = implied_role(&layer.name);
        // A layer called `Background` overrules its values. One called `Water` only stands in for their names.
        let guess =
            (by_layer.filter(|&role| role == ImportRole::None).map(|role| (role, "by its layer's name")))
                .or(implied_by_value(name).map(|role| (role, "by its name")))
                .or(implied_by_value(group).map(|role| (role, "by its group's name")))
                .or(by_layer.or(open(&layer.name)).map(|role| (role, "by its layer's name")))
                .or(Some((ImportRole::Solid, "since no name says otherwise")));
        let role = self.settle(given, guess, layer, part).unwrap_or(ImportRole::None);
        *self.cells.entry(key).or_insert(role)
    }

    /// A tile that was painted by hand counts only by an enum tag, or by `roles`.
    pub(super) fn of_tile(&mut self, layer: &Layer, id: u32) -> ImportRole {
        let tileset = layer.tileset.unwrap_or_default().0;
        let key = (layer.layer_def_uid.0, Some(tileset), id);
        if let Some(&role) = self.cells.get(&key) {
            return role;
        }
        let tags = self.tile_tags.get(&(tileset, id)).map_or(&[][..], Vec::as_slice);
        let given = self.given.find(&[tags, &[&layer.name]].concat());
        let is_decoration = implied_role(&layer.name) == Some(ImportRole::None);
        let tagged = tags.iter().find_map(|tag| Some((implied_role(tag)?, *tag))).filter(|_| !is_decoration);
        let part = format!("layer {:?}, tag {:?}", layer.name, tagged.map_or("", |(_, tag)| tag));
        let guess = tagged.map(|(role, _)| (role, "by its name"));
        let role = self.settle(given, guess, layer, part).unwrap_or(ImportRole::None);
        *self.cells.entry(key).or_insert(role)
    }

    /// An entity is an actor with no boxes, unless it is called a hazard or a sensor.
    pub(super) fn of_entity(&mut self, layer: &Layer, entity: &Entity) -> ImportRole {
        let key = (layer.layer_def_uid.0, entity.name.clone());
        if let Some(&role) = self.entities.get(&key) {
            return role;
        }
        let names = [&entity.name].into_iter().chain(&entity.tags).chain([&layer.name]);
        let names: Vec<_> = names.map(String::as_str).collect();
        let implied = names.iter().find_map(|name| implied_role(name));
        let guess = match implied {
            Some(role @ (ImportRole::Hazard | ImportRole::SolidHazard | ImportRole::Sensor)) => {
                (role, "by name")
            }
            _ => (ImportRole::Actor, "with no boxes"),
        };
        let role =
            self.settle(self.given.find(&names), Some(guess), layer, format!("entity {:?}", entity.name));
        *self.entities.entry(key).or_insert(role.unwrap_or(ImportRole::None))
    }

    /// The role that is given, or else the guess, which comes with its reason.
    fn settle(
        &mut self,
        given: Option<ImportRole>,
        guess: Option<(ImportRole, &str)>,
        layer: &Layer,
        part: String,
    ) -> Option<ImportRole> {
        let (role, reason) = match given {
            Some(role) => (role, ""),
            None if self.scrolling.contains(&layer.layer_def_uid.0) => {
                guess.map(|_| (ImportRole::None, "since its layer has parallax"))?
            }
            None => guess?,
        };
        let is_for_cells = level::wall_tile(role).is_some()
            || matches!(role, ImportRole::Hazard | ImportRole::SolidHazard | ImportRole::None);
        let message = match role {
            _ if !is_for_cells && layer.kind != "Entities" => {
                format!("left out, since only an entity can be `{}`", role.key())
            }
            _ if given.is_some() => return given,
            ImportRole::None => format!("left out, {reason}"),
            _ => format!("taken as `{}`, {reason}", role.key()),
        };
        self.notes.push(Note::new(Place::file(self.path).part(part), message));
        Some(role)
    }

    /// The notes, each once. Fails if an entry of `roles` has matched nothing.
    pub(super) fn finish(mut self) -> Result<Vec<Note>, Error> {
        self.given.finish(self.path)?;
        let mut said = HashSet::new();
        self.notes.retain(|note| said.insert(note.to_string()));
        Ok(self.notes)
    }
}

fn open(name: &str) -> Option<ImportRole> {
    has_word(&words(name), &OPEN).then_some(ImportRole::None)
}

fn implied_by_value(name: &str) -> Option<ImportRole> {
    let platform = || has_word(&words(name), &["platform"]).then_some(ImportRole::OneWay);
    match implied_role(name) {
        hazard @ Some(ImportRole::Hazard | ImportRole::SolidHazard) => hazard,
        other => open(name).or(other).or_else(platform),
    }
}
