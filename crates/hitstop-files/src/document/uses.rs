//! Entries of `use`: another file, and the choices with which it is imported.

use std::fmt;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Role;
use crate::UnknownName;

/// Another file: `"path"`, or `{ path = "path", options = { ... } }`.
#[derive(Clone, Debug, Default, PartialEq, JsonSchema)]
#[schemars(extend("type" = ["string", "object"], "required" = ["path"]))]
#[non_exhaustive]
pub struct UseEntry {
    /// The file, relative to the one that uses it.
    pub path: String,
    /// How it is imported.
    pub options: ImportOptions,
    /// Its actors stand where it puts them. Without this they are only definitions, unless they are `in_level`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub place: bool,
    /// `[z1, z2]`: brings a 2D file into a 3D one, with each shape as a prism between these.
    pub depth: Option<[f32; 2]>,
}

impl UseEntry {
    /// A file that is imported with no options.
    pub fn new(path: impl Into<String>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }
}

/// What another tool's file does not say. An option that means nothing to the format is an error.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ImportOptions {
    /// What the layers, slices, tiles, objects or bones with these names become. Letter case does not
    /// matter, `*` stands for any text, and the first name that matches decides.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub roles: IndexMap<String, ImportRole>,
    /// Ticks in a second (Aseprite, glTF). Default 60.
    pub rate: Option<u32>,
    /// Every length is multiplied by this. Default 1.
    pub scale: Option<f32>,
    /// `[x, y]`: the point of the canvas that is the actor's position (Aseprite).
    pub origin: Option<[f32; 2]>,
    /// A slice is live only on frames with a key of its own (Aseprite).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keyed_slices: bool,
    /// Each colour on a layer is a box of its own (Aseprite).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub split_colors: bool,
    /// The moves that loop; all others play once (Aseprite, glTF). Names match as in `roles`.
    pub loops: Option<Vec<String>>,
    /// The one level or world to take (LDtk).
    pub level: Option<String>,
    /// The bone whose travel along x and z becomes each move's root `motion` (glTF).
    pub root: Option<String>,
}

/// What a named part of another tool's file becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ImportRole {
    /// A hitbox.
    Hit,
    /// A hurtbox.
    Hurt,
    /// A shield.
    Shield,
    /// A solid box; in a level, a solid tile or terrain.
    Solid,
    /// A push box.
    Push,
    /// A sensor.
    Sensor,
    /// In a level, a platform that stops only what comes from above.
    OneWay,
    /// In a level, the tile `/`.
    SlopeUp,
    /// In a level, the tile `\`.
    SlopeDown,
    /// Nothing: it is left out, without a note.
    None,
    /// In a level, something that hurts and is no wall, such as spikes.
    Hazard,
    /// In a level, a wall that hurts.
    SolidHazard,
    /// In a level, an object or an entity that is an actor with no boxes.
    Actor,
}

impl ImportRole {
    pub(crate) const ALL: [Self; 13] = [
        Self::Hit,
        Self::Hurt,
        Self::Shield,
        Self::Solid,
        Self::Push,
        Self::Sensor,
        Self::OneWay,
        Self::SlopeUp,
        Self::SlopeDown,
        Self::Hazard,
        Self::SolidHazard,
        Self::Actor,
        Self::None,
    ];

    /// The role of the box that it makes, if it makes one.
    pub(crate) fn box_role(self) -> Option<Role> {
        match self {
            Self::Hit => Some(Role::Hit),
            Self::Hurt => Some(Role::Hurt),
            Self::Shield => Some(Role::Shield),
            Self::Solid => Some(Role::Solid),
            Self::Push => Some(Role::Push),
            Self::Sensor => Some(Role::Sensor),
            _ => None,
        }
    }

    /// How it is written in a file.
    pub fn key(self) -> &'static str {
        match self {
            Self::OneWay => "one_way",
            Self::SlopeUp => "slope_up",
            Self::SlopeDown => "slope_down",
            Self::Hazard => "hazard",
            Self::SolidHazard => "solid_hazard",
            Self::Actor => "actor",
            other => other.box_role().map_or("none", Role::key),
        }
    }
}

impl std::str::FromStr for ImportRole {
    type Err = UnknownName;

    /// Reads a [key](Self::key).
    fn from_str(key: &str) -> Result<Self, UnknownName> {
        let unknown = || UnknownName::new("role", key, Self::ALL.map(Self::key));
        Self::ALL.into_iter().find(|role| role.key() == key).ok_or_else(unknown)
    }
}

/// The long form of a [`UseEntry`].
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct UseTable {
    path: String,
    #[serde(default, skip_serializing_if = "is_default")]
    options: ImportOptions,
    #[serde(default, skip_serializing_if = "is_default")]
    place: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    depth: Option<[f32; 2]>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Serialize for UseEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if is_default(&self.options) && !self.place && self.depth.is_none() {
            return serializer.serialize_str(&self.path);
        }
        UseTable {
            path: self.path.clone(),
            options: self.options.clone(),
            place: self.place,
            depth: self.depth,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for UseEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PathOrTable)
    }
}

/// Unlike an untagged enum, keeps the message and the place of a mistake inside the table.
struct PathOrTable;

impl<'de> Visitor<'de> for PathOrTable {
    type Value = UseEntry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a path, or a table with `path` and `options`")
    }

    fn visit_str<E: de::Error>(self, path: &str) -> Result<UseEntry, E> {
        Ok(UseEntry::new(path))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<UseEntry, A::Error> {
        let UseTable { path, options, place, depth } =
            UseTable::deserialize(MapAccessDeserializer::new(map))?;
        Ok(UseEntry { path, options, place, depth })
    }
}
