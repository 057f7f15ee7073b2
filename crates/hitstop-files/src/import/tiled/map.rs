//! The parts of a Tiled map that bear on collision, with tilesets and templates resolved. Lengths are in pixels.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::unpack::Cell;
use crate::document::Props;
use crate::import::level::Outline;

pub(super) struct Map {
    pub(super) labels: Labels,
    /// The width and height of a cell.
    pub(super) cell: [f64; 2],
    pub(super) tilesets: Tilesets,
    pub(super) layers: Vec<Layer>,
    /// The cells of all its layers, empty or not.
    pub(super) cells: u64,
}

/// What a thing is called, which is all that its role can be told by.
#[derive(Clone, Default)]
pub(super) struct Labels {
    pub(super) name: String,
    pub(super) class: String,
    /// Each value as text. The members of a property whose type is a class are listed as the thing's own.
    pub(super) properties: BTreeMap<String, String>,
    /// The same, with their types and their nesting.
    pub(super) props: Props,
}

pub(super) struct Layer {
    pub(super) labels: Labels,
    pub(super) offset: [f64; 2],
    pub(super) parallax: [f64; 2],
    pub(super) hidden: bool,
    pub(super) content: Content,
}

pub(super) enum Content {
    Group(Vec<Layer>),
    Objects(Vec<Object>),
    Tiles(Vec<Cell>),
}

#[derive(Clone, Default)]
pub(super) struct Object {
    pub(super) labels: Labels,
    pub(super) at: [f64; 2],
    /// Clockwise on the screen, in degrees, about `at`.
    pub(super) rotation: f64,
    pub(super) size: [f64; 2],
    pub(super) shape: Shape,
    pub(super) tile: Option<TileView>,
}

#[derive(Clone, Default)]
pub(super) enum Shape {
    #[default]
    Rect,
    Ellipse,
    Capsule,
    Polygon(Vec<[f64; 2]>),
    Polyline,
    Point,
    Text,
}

#[derive(Default)]
pub(super) struct Tileset {
    pub(super) name: String,
    pub(super) tile_size: [f64; 2],
    /// Added to the place where each tile is drawn.
    pub(super) offset: [f64; 2],
    /// The point of a tile object that is its position, as a share of its size from the top left.
    pub(super) alignment: [f64; 2],
    /// In a tile layer, a tile is drawn at the size of the map's cells.
    pub(super) fits_grid: bool,
    /// A tile that is drawn at another size keeps its proportions.
    pub(super) keeps_aspect: bool,
    /// Only those that the file says something about.
    pub(super) tiles: HashMap<u32, Tile>,
}

#[derive(Default)]
pub(super) struct Tile {
    pub(super) labels: Labels,
    /// For a tile of a collection, which has a picture of its own.
    pub(super) size: Option<[f64; 2]>,
    /// It has such a picture, but only the image file knows how large.
    pub(super) size_is_unknown: bool,
    pub(super) shapes: Vec<Object>,
}

/// A tile, as one cell or object shows it.
#[derive(Clone)]
pub(super) struct TileView {
    pub(super) tileset: Rc<Tileset>,
    pub(super) id: u32,
    /// Diagonal, horizontal and vertical, applied in that order.
    pub(super) flips: [bool; 3],
}

/// The tilesets of a map or a template, by the global id of their first tiles.
#[derive(Default)]
pub(super) struct Tilesets(pub(super) BTreeMap<u32, Rc<Tileset>>);

impl Tilesets {
    /// The top four bits of a global id are flags. The lowest of them turns hexagons, and can be left set in
    /// a map of another kind.
    pub(super) fn view(&self, global_id: u32) -> Option<TileView> {
        let id = Some(global_id & 0x0FFF_FFFF).filter(|&id| id != 0)?;
        let (first, tileset) = self.0.range(..=id).next_back()?;
        let flips = [29, 31, 30].map(|bit| global_id >> bit & 1 == 1);
        Some(TileView { tileset: tileset.clone(), id: id - first, flips })
    }
}

impl TileView {
    pub(super) fn tile(&self) -> Option<&Tile> {
        self.tileset.tiles.get(&self.id)
    }
}

impl Labels {
    /// The steps of work that it takes to look at them once.
    pub(super) fn work(&self) -> u64 {
        let texts = self.properties.iter().map(|(name, value)| name.len() + value.len());
        texts.chain([self.name.len() + self.class.len()]).map(|bytes| 1 + bytes as u64 / 64).sum()
    }
}

impl Object {
    /// Its own shape, or why it has none.
    pub(super) fn outline(&self) -> Result<Outline, &'static str> {
        match &self.shape {
            Shape::Polygon(corners) => Ok(Outline::Polygon(corners.clone())),
            Shape::Polyline => Err("a polyline has no inside"),
            Shape::Rect if self.size != [0.0; 2] => Ok(Outline::Rect(self.size)),
            Shape::Ellipse => Ok(Outline::Ellipse(self.size)),
            Shape::Capsule => Ok(Outline::Capsule(self.size)),
            Shape::Rect | Shape::Point | Shape::Text => Err("a point or a text is no shape"),
        }
    }
}
