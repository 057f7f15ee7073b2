//! Tiled's JSON as the tree that its XML would give, so that one reader serves both.
//!
//! The two forms share the names of their plain values, and only the nesting differs. So the text is first
//! read with no knowledge of Tiled: a plain value is an attribute, and an object, or each object in a list, is
//! a child named by its key. The children are then renamed and regrouped.
//!
//! Before Tiled 1.2, `tiles` and `properties` were objects keyed by id and by name, and not lists.

use std::fmt::{self, Write};
use std::mem::take;
use std::path::Path;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::xml::{Element, Tally};
use crate::Error;
use crate::import::json;

/// Marks a child that was an item of a list. No key of Tiled's has it.
const LISTED: &str = "[]";

/// A map, a tileset or a template.
pub(super) fn parse(text: &str, path: &Path) -> Result<Element, Error> {
    let mut file = Element::default();
    let value =
        Value { key: "", listed: false, is_custom: false, parent: &mut file, tally: &mut Tally::default() };
    json::parse_with(value, text, path)?;
    let root = file.children.pop().unwrap_or_default();
    let name = match (root.get("orientation"), root.child("object")) {
        (Some(_), _) => "map",
        (_, Some(_)) => "template",
        _ => "tileset",
    };
    Ok(regroup(name, root))
}

/// Adds one JSON value to the element that it is in.
struct Value<'a> {
    key: &'a str,
    /// Whether it is an item of the list under `key`.
    listed: bool,
    /// Whether it is within custom properties, whose types are kept.
    is_custom: bool,
    parent: &'a mut Element,
    tally: &'a mut Tally,
}

impl Value<'_> {
    /// `kind` is Tiled's name for its type.
    fn plain<E: de::Error>(self, value: impl fmt::Display, kind: &'static str) -> Result<(), E> {
        if !self.listed {
            self.tally.add_attribute().map_err(E::custom)?;
            self.parent.set(self.key, value.to_string());
            self.parent.types.extend(self.is_custom.then_some(kind));
        } else if self.key == "data" {
            write!(self.parent.text, "{value},").map_err(E::custom)?;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.plain(value, "bool")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.plain(value, "int")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.plain(value, "int")
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        // Unlike `Display`, this keeps `1e300` short.
        self.plain(format_args!("{value:?}"), "float")
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        self.plain(value, "string")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { key, is_custom, parent, tally, .. } = self;
        while items.next_element_seed(Value { key, listed: true, is_custom, parent, tally })?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.tally.add_element().map_err(de::Error::custom)?;
        // A key is copied for each item of its list, and none that matters is long.
        let mut element = Element::new(&format!("{:.64}{}", self.key, if self.listed { LISTED } else { "" }));
        let is_custom = self.is_custom || matches!(self.key, "properties" | "tileproperties");
        while let Some(key) = entries.next_key::<String>()? {
            let value =
                Value { key: &key, listed: false, is_custom, parent: &mut element, tally: self.tally };
            entries.next_value_seed(value)?;
        }
        element.attributes.shrink_to_fit();
        element.children.shrink_to_fit();
        self.parent.children.push(element);
        Ok(())
    }
}

/// Makes `element` the XML element called `name`.
fn regroup(name: &str, mut element: Element) -> Element {
    element.name = name.to_owned();
    let (mut properties, mut chunks) = (Element::new("properties"), Vec::new());
    let (mut polygon, mut polyline) = (String::new(), String::new());
    let point = |at: &Element| format!("{},{} ", at.get("x").unwrap_or("0"), at.get("y").unwrap_or("0"));
    for child in take(&mut element.children) {
        match child.name.clone().as_str() {
            "tilesets[]" => element.children.push(regroup("tileset", child)),
            "tiles[]" => element.children.push(regroup("tile", child)),
            "objects[]" => element.children.push(regroup("object", child)),
            "layers[]" => element.children.push(layer(child)),
            "chunks[]" => chunks.push(with_tiles("chunk", child)),
            "properties[]" => properties.children.push(property(child)),
            "polygon[]" => polygon.push_str(&point(&child)),
            "polyline[]" => polyline.push_str(&point(&child)),
            "properties" => properties.children.extend(members(child)),
            "tiles" => element.children.extend(by_id(child, |tile| regroup("tile", tile))),
            "tileproperties" => element.children.extend(by_id(child, |own| holding("tile", own))),
            key => element.children.push(regroup(key, child)),
        }
    }
    for (kind, points) in [("polygon", polygon), ("polyline", polyline)] {
        if !points.is_empty() {
            element
                .children
                .push(Element { attributes: vec![("points".into(), points)], ..Element::new(kind) });
        }
    }
    for kind in ["ellipse", "capsule", "point"] {
        if element.get(kind) == Some("true") {
            element.children.push(Element::new(kind));
        }
    }
    if let (Some(width), Some(height)) = (element.get("imagewidth"), element.get("imageheight")) {
        let attributes = vec![("width".into(), width.into()), ("height".into(), height.into())];
        element.children.push(Element { attributes, ..Element::new("image") });
    }
    element.children.extend(Some(properties).filter(|all| !all.children.is_empty()));
    element.children.append(&mut chunks);
    element
}

fn layer(source: Element) -> Element {
    let kind =
        ["group", "objectgroup", "imagelayer"].into_iter().find(|&kind| source.get("type") == Some(kind));
    let mut layer = regroup(kind.unwrap_or("layer"), source);
    layer.attributes.retain(|(key, _)| key != "type");
    if kind.is_none() {
        layer = with_tiles("layer", layer);
        let mut data = Element { text: take(&mut layer.text), ..Element::new("data") };
        data.children = layer.children.extract_if(.., |child| child.name == "chunk").collect();
        data.set("encoding", layer.get("encoding").unwrap_or("csv"));
        data.set("compression", layer.get("compression").unwrap_or_default());
        layer.children.push(data);
    }
    layer
}

/// A layer or a chunk, with its `data` as its text. A list of numbers is there already.
fn with_tiles(name: &str, mut element: Element) -> Element {
    element.name = name.to_owned();
    if let Some((_, base64)) = element.attributes.iter_mut().find(|(key, _)| key == "data") {
        element.text = take(base64);
    }
    element
}

/// An item of a list of properties. The value of one whose type is a class is an object.
fn property(mut item: Element) -> Element {
    let mut children = Vec::new();
    for child in take(&mut item.children) {
        match child.name.as_str() {
            "value" => children.append(&mut holding("property", child).children),
            "value[]" => children.push(list_item(child)),
            _ => {}
        }
    }
    Element { attributes: item.attributes, children, ..Element::new("property") }
}

fn list_item(item: Element) -> Element {
    Element { name: "item".into(), ..property(item) }
}

/// An object of names and values, as properties.
fn members(object: Element) -> Vec<Element> {
    let labelled = |name: &str, kind: &str, mut property: Element| {
        property.set("name", name);
        property.set("type", kind);
        property
    };
    let mut members = Vec::new();
    for ((name, value), kind) in object.attributes.into_iter().zip(object.types) {
        let property = Element { attributes: vec![("value".into(), value)], ..Element::new("property") };
        members.push(labelled(&name, kind, property));
    }
    let mut children = object.children.into_iter().peekable();
    while let Some(child) = children.next() {
        let key = child.name.clone();
        members.push(if let Some(name) = key.strip_suffix(LISTED) {
            let rest = std::iter::from_fn(|| children.next_if(|next| next.name == key));
            let children = [child].into_iter().chain(rest).map(list_item).collect();
            labelled(name, "list", Element { children, ..Element::new("property") })
        } else {
            labelled(&key, "class", holding("property", child))
        });
    }
    members
}

/// An element whose properties are the members of `object`.
fn holding(name: &str, object: Element) -> Element {
    let properties = Element { children: members(object), ..Element::new("properties") };
    Element { children: vec![properties], ..Element::new(name) }
}

/// The tiles in an object whose keys are their ids.
fn by_id(object: Element, to_tile: fn(Element) -> Element) -> impl Iterator<Item = Element> {
    object.children.into_iter().map(move |child| {
        let id = child.name.clone();
        let mut tile = to_tile(child);
        tile.set("id", id);
        tile
    })
}
