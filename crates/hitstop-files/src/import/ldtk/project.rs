//! The keys of an LDtk project that matter here. They are declared by hand, because the crates that are generated
//! from LDtk's schema each read only one version of it. Lengths are in pixels.

use serde::Deserialize;

use crate::import::json::Whole;

/// What LDtk calls a `uid`.
type Id = Whole<i64>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project {
    pub(super) defs: Definitions,
    #[serde(default)]
    pub(super) worlds: Vec<World>,
    /// These two are for a project with no `worlds`.
    pub(super) world_layout: Option<String>,
    #[serde(default)]
    pub(super) levels: Vec<LevelEntry>,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    pub(super) layers: Vec<LayerDefinition>,
    #[serde(default)]
    pub(super) entities: Vec<EntityDefinition>,
    #[serde(default)]
    pub(super) tilesets: Vec<TilesetDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub(super) uid: Id,
    #[serde(default)]
    pub(super) int_grid_values: Vec<ValueDefinition>,
    #[serde(default)]
    pub(super) int_grid_values_groups: Vec<GroupDefinition>,
    /// 0 for a layer that moves with the level.
    #[serde(default)]
    pub(super) parallax_factor_x: f64,
    #[serde(default)]
    pub(super) parallax_factor_y: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ValueDefinition {
    /// Old files number values by their order, from 1.
    pub(super) value: Option<Whole<u32>>,
    pub(super) identifier: Option<String>,
    pub(super) group_uid: Option<Id>,
}

#[derive(Deserialize)]
pub(super) struct GroupDefinition {
    pub(super) uid: Id,
    pub(super) identifier: Option<String>,
}

/// Old files give an entity's size and pivot only here.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EntityDefinition {
    pub(super) uid: Id,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) pivot_x: f64,
    pub(super) pivot_y: f64,
    pub(super) render_mode: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TilesetDefinition {
    pub(super) uid: Id,
    #[serde(default)]
    pub(super) enum_tags: Vec<EnumTag>,
}

/// The tiles that are marked with one value of an enum.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub(super) enum_value_id: String,
    pub(super) tile_ids: Vec<Whole<u32>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World {
    pub(super) identifier: String,
    pub(super) world_layout: Option<String>,
    pub(super) levels: Vec<LevelEntry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LevelEntry {
    pub(super) identifier: String,
    pub(super) world_x: Option<f64>,
    pub(super) world_y: Option<f64>,
    #[serde(default)]
    pub(super) world_depth: Whole<i32>,
    pub(super) px_wid: f64,
    pub(super) px_hei: f64,
    pub(super) external_rel_path: Option<String>,
    pub(super) layer_instances: Option<Vec<Layer>>,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub(super) name: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
    #[serde(rename = "__cWid")]
    pub(super) columns: Whole<u32>,
    #[serde(rename = "__cHei")]
    pub(super) rows: Whole<u32>,
    #[serde(rename = "__gridSize")]
    pub(super) cell: Whole<u32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub(super) x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub(super) y: f64,
    #[serde(rename = "__tilesetDefUid")]
    pub(super) tileset: Option<Id>,
    pub(super) layer_def_uid: Id,
    pub(super) int_grid_csv: Option<Vec<Whole<u32>>>,
    pub(super) int_grid: Option<Vec<OldCell>>,
    #[serde(default)]
    pub(super) grid_tiles: Vec<GridTile>,
    #[serde(default)]
    pub(super) entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OldCell {
    pub(super) coord_id: Whole<u32>,
    /// Counted from 0.
    pub(super) v: Whole<u16>,
}

#[derive(Deserialize)]
pub(super) struct GridTile {
    /// Its top left corner in its layer.
    pub(super) px: [Whole<i32>; 2],
    /// Its id in its tileset, which the oldest files do not give.
    pub(super) t: Option<Whole<u32>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub(super) name: String,
    #[serde(rename = "__tags", default)]
    pub(super) tags: Vec<String>,
    /// The point of it that `px` places, as a share of its size from the top left.
    #[serde(rename = "__pivot")]
    pub(super) pivot: Option<[f64; 2]>,
    pub(super) def_uid: Option<Id>,
    pub(super) px: [f64; 2],
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
}

/// A custom field of an entity or a level.
#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub(super) name: String,
    /// Null if it is not set.
    #[serde(rename = "__value", default)]
    pub(super) value: serde_json::Value,
}
