//! Reading a map, with its tilesets and templates, as Tiled itself does: an attribute that is left out has its
//! default, and whatever cannot touch a wall is never looked at, so it cannot cause a refusal.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use indexmap::IndexSet;

use super::map::{Content, Labels, Layer, Map, Object, Shape, Tile, Tileset, Tilesets};
use super::properties::add_props;
use super::xml::{Element, length};
use super::{from_json, unpack};
use crate::import::budget::Budget;
use crate::source::{self, Source};
use crate::{Error, Place, limits};

/// Tiled writes no chain longer than a template, a tileset and another template.
const DEPTH: usize = 8;

/// Also gives the other files that were read.
pub(super) fn read(source: &Source<'_>, path: &Path) -> Result<(Map, Vec<PathBuf>), Error> {
    let (root, file) = (parse(&source.text(path)?, path)?, Place::file(path));
    match (root.name.as_str(), root.get("orientation")) {
        ("map", Some("orthogonal")) => {}
        ("map", Some(other)) => {
            return Err(Error::new(
                file,
                format!("the map is {other}; only orthogonal maps can be imported"),
            ));
        }
        _ => return Err(Error::new(file, "this is not a Tiled map")),
    }
    let cell = [root.whole::<u32>("tilewidth", &file)?, root.whole("tileheight", &file)?].map(f64::from);
    if cell.contains(&0.0) {
        return Err(Error::new(file, "the map's tiles have no width or no height"));
    }
    let mut reader = Reader {
        source,
        tilesets: HashMap::new(),
        templates: HashMap::new(),
        companions: IndexSet::new(),
        depth: 0,
        files: Budget::new("tilesets and templates", limits::IMPORTED_FILES),
        bytes: Budget::new("bytes in tilesets and templates", limits::MAX_FILE_BYTES as usize),
        tiles: Budget::new("tiles", limits::TILES),
        copies: Budget::new("bytes of templates", limits::TEMPLATE_BYTES),
    };
    let tilesets = reader.tilesets_of(&root, &file)?;
    let layers = reader.layers_of(&root, cell, &tilesets, path)?;
    let mut labels = Labels::default();
    labels.update(&root);
    Ok((
        Map { labels, cell, tilesets, layers, cells: reader.tiles.spent() },
        reader.companions.into_iter().collect(),
    ))
}

struct Reader<'a> {
    source: &'a Source<'a>,
    tilesets: HashMap<PathBuf, Rc<Tileset>>,
    /// Each with the size of its file, which stands for the cost of a copy.
    templates: HashMap<PathBuf, (Object, u64)>,
    companions: IndexSet<PathBuf>,
    /// How many files are being read inside one another.
    depth: usize,
    files: Budget,
    bytes: Budget,
    tiles: Budget,
    copies: Budget,
}

impl Reader<'_> {
    /// Gives `read` the root of a tileset's or a template's file, and the file's size.
    fn with_file<T>(
        &mut self,
        path: &Path,
        kind: &str,
        read: impl FnOnce(&mut Self, &Element, &Place, u64) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let file = Place::file(path);
        self.files.spend(1, &file)?;
        if self.depth == DEPTH {
            return Err(Error::new(file, "templates and tilesets refer to one another in a circle"));
        }
        let text = self.source.text(path)?;
        self.bytes.spend(text.len() as u64, &file)?;
        self.companions.insert(path.to_owned());
        let root = parse(&text, path)?;
        if root.name != kind {
            return Err(Error::new(file, format!("this is not a Tiled {kind}")));
        }
        self.depth += 1;
        let result = read(self, &root, &file, text.len() as u64);
        self.depth -= 1;
        result
    }

    fn tilesets_of(&mut self, parent: &Element, file: &Place) -> Result<Tilesets, Error> {
        let mut tilesets = Tilesets::default();
        for element in parent.children_named("tileset") {
            let tileset = match element.get("source") {
                None => Rc::new(self.tileset(element, file)?),
                // Such as that for Automapping: built into Tiled, with no file and no shapes.
                Some(source) if source.starts_with(":/") || source.starts_with("qrc:/") => Rc::default(),
                Some(source) => self.tileset_in(source::beside(&file.file, source))?,
            };
            tilesets.0.insert(element.whole("firstgid", file)?, tileset);
        }
        Ok(tilesets)
    }

    fn tileset_in(&mut self, path: PathBuf) -> Result<Rc<Tileset>, Error> {
        if !self.tilesets.contains_key(&path) {
            let tileset =
                self.with_file(&path, "tileset", |reader, root, file, _| reader.tileset(root, file))?;
            self.tilesets.insert(path.clone(), Rc::new(tileset));
        }
        Ok(self.tilesets[&path].clone())
    }

    fn tileset(&mut self, element: &Element, file: &Place) -> Result<Tileset, Error> {
        let name = element.get("name").unwrap_or_default().to_owned();
        let place = file.clone().part(format!("tileset {name:?}"));
        let offset = element.child("tileoffset").map(|offset| offset.pair(["x", "y"], [0.0; 2], &place));
        let mut tileset = Tileset {
            name,
            tile_size: element.pair(["tilewidth", "tileheight"], [0.0; 2], &place)?,
            offset: offset.transpose()?.unwrap_or_default(),
            alignment: alignment(element.get("objectalignment").unwrap_or_default()),
            fits_grid: element.get("tilerendersize") == Some("grid"),
            keeps_aspect: element.get("fillmode") == Some("preserve-aspect-fit"),
            tiles: HashMap::new(),
        };
        // The first JSON form gives a tile's properties apart from the rest of it.
        for element in element.children_named("tile") {
            self.add_to_tile(
                tileset.tiles.entry(element.whole("id", &place)?).or_default(),
                element,
                &place,
            )?;
        }
        Ok(tileset)
    }

    fn add_to_tile(&mut self, tile: &mut Tile, element: &Element, place: &Place) -> Result<(), Error> {
        for group in element.children_named("objectgroup") {
            add_properties(&mut tile.labels.properties, group);
            for shape in group.children_named("object") {
                tile.shapes.push(self.object(shape, &Tilesets::default(), place)?);
            }
        }
        tile.labels.update(element);
        let image = element.child("image");
        if image.is_some() || element.get("image").is_some() {
            // A tile can show just a part of its image.
            let keys = ["width", "height"];
            let whole = image.map(|image| image.pair(keys, [0.0; 2], place)).transpose()?;
            let size = element.pair(keys, whole.unwrap_or_default(), place)?;
            tile.size = Some(size).filter(|size| size.iter().all(|&side| side > 0.0));
            tile.size_is_unknown = tile.size.is_none();
        }
        Ok(())
    }

    fn layers_of(
        &mut self,
        parent: &Element,
        cell: [f64; 2],
        tilesets: &Tilesets,
        path: &Path,
    ) -> Result<Vec<Layer>, Error> {
        let mut layers = Vec::new();
        for element in &parent.children {
            let mut labels = Labels::default();
            labels.update(element);
            let place = Place::file(path).part(format!("layer {:?}", labels.name));
            let mut shift = [0.0; 2];
            let content = match element.name.as_str() {
                "group" => Content::Group(self.layers_of(element, cell, tilesets, path)?),
                "objectgroup" => {
                    let objects = element.children_named("object");
                    let objects = objects.map(|object| self.object(object, tilesets, &place));
                    Content::Objects(objects.collect::<Result<_, _>>()?)
                }
                "layer" => {
                    // Old maps place a tile layer in whole cells.
                    shift = element.pair(["x", "y"], shift, &place)?;
                    Content::Tiles(unpack::cells(element, &mut self.tiles, &place)?)
                }
                _ => continue,
            };
            let offset = element.pair(["offsetx", "offsety"], [0.0; 2], &place)?;
            layers.push(Layer {
                labels,
                offset: [0, 1].map(|axis| offset[axis] + shift[axis] * cell[axis]),
                parallax: element.pair(["parallaxx", "parallaxy"], [1.0; 2], &place)?,
                hidden: matches!(element.get("visible"), Some("0" | "false")),
                content,
            });
        }
        Ok(layers)
    }

    /// A copy of its template, if it has one, with whatever it says itself.
    fn object(&mut self, element: &Element, tilesets: &Tilesets, place: &Place) -> Result<Object, Error> {
        let mut object = match element.get("template") {
            Some(name) => self.template(source::beside(&place.file, name), place)?,
            None => Object::default(),
        };
        object.labels.update(element);
        object.at = element.pair(["x", "y"], [0.0; 2], place)?;
        object.size = element.pair(["width", "height"], object.size, place)?;
        object.rotation = element.number("rotation", place)?.unwrap_or(object.rotation);
        if element.get("gid").is_some() {
            object.tile = tilesets.view(element.whole("gid", place)?);
        }
        for child in &element.children {
            object.shape = match child.name.as_str() {
                "ellipse" => Shape::Ellipse,
                "capsule" => Shape::Capsule,
                "polygon" => Shape::Polygon(corners(child.get("points").unwrap_or_default(), place)?),
                "polyline" => Shape::Polyline,
                "point" => Shape::Point,
                "text" => Shape::Text,
                _ => continue,
            };
        }
        Ok(object)
    }

    fn template(&mut self, path: PathBuf, user: &Place) -> Result<Object, Error> {
        if !self.templates.contains_key(&path) {
            let template = self.with_file(&path, "template", |reader, root, file, bytes| {
                let missing = || Error::new(file.clone(), "the template has no object");
                let tilesets = reader.tilesets_of(root, file)?;
                Ok((reader.object(root.child("object").ok_or_else(missing)?, &tilesets, file)?, bytes))
            })?;
            self.templates.insert(path.clone(), template);
        }
        let (object, bytes) = &self.templates[&path];
        self.copies.spend(*bytes, user)?;
        Ok(object.clone())
    }
}

impl Labels {
    /// Takes on those that an element has.
    fn update(&mut self, element: &Element) {
        // Tiled 1.9 alone wrote `class` for an object's or a tile's `type`. JSON has both where they are empty.
        let given = |key| element.get(key).filter(|text| !text.is_empty()).map(str::to_owned);
        if let Some(name) = given("name") {
            self.name = name;
        }
        if let Some(class) = given("class").or_else(|| given("type")) {
            self.class = class;
        }
        add_properties(&mut self.properties, element);
        add_props(&mut self.props, element);
    }
}

fn add_properties(all: &mut BTreeMap<String, String>, owner: &Element) {
    for property in owner.children_named("properties").flat_map(|list| list.children_named("property")) {
        let default = (property.get("type") == Some("bool")).then_some("false");
        if let (Some(name), Some(value)) = (property.get("name"), property.get("value").or(default)) {
            all.insert(name.to_owned(), value.to_owned());
        }
        add_properties(all, property);
    }
}

/// By its content, since any of Tiled's files can be named `.xml` or `.json`.
fn parse(text: &str, path: &Path) -> Result<Element, Error> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('{') { from_json::parse(text, path) } else { Element::parse(text, path) }
}

fn corners(points: &str, place: &Place) -> Result<Vec<[f64; 2]>, Error> {
    let points = points.split_whitespace();
    Budget::new("corners in one polygon", limits::CORNERS).spend(points.clone().count() as u64, place)?;
    let corner = |point: &str| {
        let corner = point.split_once(',').and_then(|(x, y)| Some([length(x)?, length(y)?]));
        corner.ok_or_else(|| Error::new(place.clone(), format!("`{point:.20}` is not a corner of a polygon")))
    };
    points.map(corner).collect()
}

fn alignment(name: &str) -> [f64; 2] {
    match name {
        "topleft" => [0.0, 0.0],
        "top" => [0.5, 0.0],
        "topright" => [1.0, 0.0],
        "left" => [0.0, 0.5],
        "center" => [0.5, 0.5],
        "right" => [1.0, 0.5],
        "bottom" => [0.5, 1.0],
        "bottomright" => [1.0, 1.0],
        _ => [0.0, 1.0],
    }
}
