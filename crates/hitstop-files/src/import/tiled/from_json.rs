//! Tiled's JSON as the XML that says the same, since `tiled` reads only that.
//!
//! The two forms share the names of their plain values. Only the nesting differs.

use serde_json::Value;

use super::xml::Element;

/// A map, a tileset or a template.
pub(super) fn root(value: &Value) -> Element {
    match (value.get("orientation"), value.get("object")) {
        (Some(_), _) => convert("map", value),
        (_, Some(_)) => convert("template", value),
        _ => convert("tileset", value),
    }
}

fn convert(name: &str, value: &Value) -> Element {
    let mut element = Element::new(name);
    // An object cannot be read before the tilesets that it refers to.
    element.children.extend(items(value, "tilesets").map(|tileset| convert("tileset", tileset)));
    for key in ["tileset", "object", "objectgroup", "tileoffset"] {
        element.children.extend(value.get(key).map(|child| convert(key, child)));
    }
    element.children.extend(items(value, "tiles").map(tile));
    element.children.extend(items(value, "layers").map(layer));
    element.children.extend(items(value, "objects").map(|object| convert("object", object)));
    element.children.extend(shape(value));
    if value.get("properties").is_some() {
        let children = items(value, "properties").map(property).collect();
        element.children.push(Element { children, ..Element::new("properties") });
    }
    for (key, value) in value.as_object().into_iter().flatten() {
        if key != "data" && !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase()) {
            element.attributes.extend(text(value).map(|text| (key.clone(), text)));
        }
    }
    element
}

fn items<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    value[key].as_array().into_iter().flatten()
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(flag) => Some(u8::from(*flag).to_string()),
        _ => None,
    }
}

fn property(value: &Value) -> Element {
    let mut element = convert("property", value);
    if let Some(flag) = value["value"].as_bool() {
        element.set("value", flag.to_string());
    }
    element
}

fn tile(value: &Value) -> Element {
    let mut element = convert("tile", value);
    if let (Some(width), Some(height)) = (text(&value["imagewidth"]), text(&value["imageheight"])) {
        let mut image = Element::new("image");
        image.set("width", width);
        image.set("height", height);
        element.children.push(image);
    }
    element
}

fn layer(value: &Value) -> Element {
    let mut element = match value["type"].as_str() {
        Some("group") => convert("group", value),
        Some("objectgroup") => convert("objectgroup", value),
        Some("imagelayer") => convert("imagelayer", value),
        _ => convert("layer", value),
    };
    element.attributes.shift_remove("type");
    if element.name == "layer" {
        let mut data = tiles("data", value);
        data.children = items(value, "chunks").map(|chunk| tiles("chunk", chunk)).collect();
        data.set("encoding", value["encoding"].as_str().unwrap_or("csv"));
        data.set("compression", value["compression"].as_str().unwrap_or_default());
        element.children.push(data);
    }
    element
}

/// The `data` of a layer or a chunk: base64, or a list of numbers.
fn tiles(name: &str, value: &Value) -> Element {
    let mut element = Element::new(name);
    for key in ["x", "y", "width", "height"] {
        element.set(key, value[key].to_string());
    }
    element.text = match &value["data"] {
        Value::String(base64) => base64.clone(),
        numbers => numbers.to_string().trim_matches(['[', ']']).to_owned(),
    };
    element
}

fn shape(object: &Value) -> Option<Element> {
    let kinds = ["ellipse", "capsule", "point", "text", "polygon", "polyline"];
    let kind = kinds.into_iter().find(|&kind| !matches!(object[kind], Value::Null | Value::Bool(false)))?;
    let points: Vec<_> = items(object, kind).map(|point| format!("{},{}", point["x"], point["y"])).collect();
    let mut element = Element::new(kind);
    element.set("points", points.join(" "));
    Some(element)
}
