//! Loading a map with `tiled`, which is handed every file as XML that has been checked against the
//! limits and cut down to what matters here.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tiled::{Loader, Map, ResourceReader};

use super::xml::Element;
use super::{from_json, unpack};
use crate::import::budget::Budget;
use crate::import::json;
use crate::{Error, Place, limits, source};

/// What cannot touch a wall, and could only make `tiled` refuse the file.
const UNUSED: [&str; 4] = ["wangsets", "animation", "terraintypes", "editorsettings"];

/// Tiled writes no chain longer than a map, a template, a tileset and another template.
const DEPTH: usize = 8;

/// Also gives the other files that were read.
pub(super) fn load(path: &Path) -> Result<(Map, Vec<PathBuf>), Error> {
    let files = Files {
        map: path,
        files: Budget::new("tilesets and templates", limits::IMPORTED_FILES),
        tiles: Budget::new("tiles", limits::TILES),
        templates: Budget::new("bytes of templates", limits::TEMPLATE_BYTES),
        companions: Vec::new(),
        infinite: false,
        open: Rc::new(()),
    };
    let mut loader = Loader::with_reader(files);
    let map = loader.load_tmx_map(path).map_err(|cause| match cause {
        tiled::Error::ResourceLoadingError { path, err } => {
            err.downcast().map_or_else(|other| Error::new(Place::file(path), other), |ours| *ours)
        }
        other => {
            Error::new(Place::file(path), format!("the map, or a file that it uses, is malformed: {other}"))
        }
    })?;
    Ok((map, loader.into_inner().1.companions))
}

struct Files<'a> {
    map: &'a Path,
    files: Budget,
    tiles: Budget,
    templates: Budget,
    companions: Vec<PathBuf>,
    infinite: bool,
    /// Each file that is still being read holds a copy, so its count is the depth.
    open: Rc<()>,
}

struct OpenFile {
    xml: Cursor<String>,
    _counted: Rc<()>,
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.xml.read(buffer)
    }
}

impl ResourceReader for Files<'_> {
    type Resource = OpenFile;
    type Error = Error;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, Error> {
        let place = Place::file(path);
        self.files.spend(1, &place)?;
        if Rc::strong_count(&self.open) > DEPTH {
            return Err(Error::new(place, "templates and tilesets refer to one another in a circle"));
        }
        let text = source::read_text(path)?;
        let text = text.trim_start_matches('\u{feff}');
        let mut root = match text.trim_start().starts_with('{') {
            true => from_json::root(&json::parse(text, path)?),
            false => Element::parse(text, path)?,
        };
        if path == self.map {
            self.infinite = root.get("infinite") == Some("1");
            match root.get("orientation") {
                Some("orthogonal") if root.name == "map" => {}
                Some(other) if root.name == "map" => {
                    return Err(Error::new(
                        place,
                        format!("the map is {other}; only orthogonal maps can be imported"),
                    ));
                }
                _ => return Err(Error::new(place, "this is not a Tiled map")),
            }
        } else {
            self.companions.push(path.to_owned());
        }

        self.prepare(&mut root, &place)?;
        Ok(OpenFile { xml: Cursor::new(root.to_string()), _counted: self.open.clone() })
    }
}

impl Files<'_> {
    fn prepare(&mut self, element: &mut Element, file: &Place) -> Result<(), Error> {
        element.children.retain(|child| !UNUSED.contains(&child.name.as_str()));
        match element.name.as_str() {
            "layer" => {
                let place = file.clone().part(format!("layer {:?}", element.get("name").unwrap_or_default()));
                unpack::unpack_layer(element, self.infinite, &mut self.tiles, &place)?;
            }
            // Memory would be reserved for every tile that is claimed. Only those listed matter.
            "tileset" if element.get("source").is_none() => {
                element.children.retain(|child| child.name != "image");
                element.set("tilecount", "0");
                element.set("columns", "0");
            }
            "tileset" | "imagelayer" => {
                element.children.clear();
                element.text.clear();
            }
            "image" => element.set("source", ""),
            "properties" => element.children.retain(|property| property.get("type") == Some("bool")),
            "object" => {
                // Each object gets a copy of its template. One that is missing is reported when it is read.
                if let Some(template) = element.get("template") {
                    let bytes = file.file.with_file_name(template).metadata().map_or(0, |found| found.len());
                    self.templates.spend(bytes, file)?;
                }
                // Under the name `class`, it would lose to a template's.
                if let Some(class) = element.attributes.shift_remove("class") {
                    element.set("type", class);
                }
            }
            "polygon" => {
                let corners = element.get("points").unwrap_or_default().split(' ').count();
                Budget::new("corners in one polygon", limits::CORNERS).spend(corners as u64, file)?;
            }
            _ => {}
        }
        element.children.iter_mut().try_for_each(|child| self.prepare(child, file))
    }
}
