//! XML as a tree of bounded depth, which can be checked and changed before `tiled` reads it.

use std::fmt::{self, Write};
use std::path::Path;
use std::str::FromStr;

use indexmap::IndexMap;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use crate::{Error, Place, limits};

#[derive(Default)]
pub(super) struct Element {
    pub(super) name: String,
    pub(super) attributes: IndexMap<String, String>,
    pub(super) children: Vec<Element>,
    pub(super) text: String,
}

impl Element {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }

    pub(super) fn set(&mut self, key: &str, value: impl Into<String>) {
        self.attributes.insert(key.to_owned(), value.into());
    }

    /// An attribute that must be there, and be a whole number.
    pub(super) fn number<T: FromStr>(&self, key: &str, place: &Place) -> Result<T, Error> {
        self.get(key).and_then(|text| text.parse().ok()).ok_or_else(|| {
            Error::new(
                place.clone(),
                format!("the {}'s `{key}` is missing, or not a fitting number", self.name),
            )
        })
    }

    /// The root of a document.
    pub(super) fn parse(text: &str, path: &Path) -> Result<Self, Error> {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.expand_empty_elements(true);
        read_root(&mut reader).map_err(|cause| {
            let before = text.bytes().take(reader.buffer_position());
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            Error::new(Place::file(path).line(line), format!("the XML cannot be read: {cause}"))
        })
    }
}

fn read_root(reader: &mut quick_xml::Reader<&[u8]>) -> Result<Element, Box<dyn std::error::Error>> {
    let mut open = Vec::<Element>::new();
    let mut count = 0;
    loop {
        match (reader.read_event()?, open.last_mut()) {
            (Event::Start(_), _) if count == limits::ELEMENTS => {
                return Err(format!("it has more elements than the limit of {}", limits::ELEMENTS).into());
            }
            (Event::Start(start), _) => {
                count += 1;
                open.push(element(&start)?);
            }
            (Event::Text(text), Some(parent)) => parent.text.push_str(text.unescape()?.trim()),
            (Event::CData(text), Some(parent)) => parent.text.push_str(&String::from_utf8_lossy(&text)),
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parent.children.push(child),
                (root, _) => return Ok(root.ok_or("a tag is closed that was not opened")?),
            },
            (Event::Eof, _) => return Err("the file ends too soon".into()),
            _ => {}
        }
        if open.len() > limits::NESTING {
            return Err(format!("it is nested deeper than the limit of {}", limits::NESTING).into());
        }
    }
}

fn element(start: &BytesStart<'_>) -> Result<Element, Box<dyn std::error::Error>> {
    let mut element = Element::new(str::from_utf8(start.name().into_inner())?);
    // The check for repeated attributes takes quadratic time.
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute?;
        element.set(str::from_utf8(attribute.key.into_inner())?, attribute.unescape_value()?);
    }
    Ok(element)
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}", self.name)?;
        for (key, value) in &self.attributes {
            write!(f, " {key}=\"{}\"", escape(value))?;
        }
        // `tiled` loses its place after a reference to a tileset that has a closing tag.
        if self.children.is_empty() && self.text.is_empty() {
            return f.write_str("/>");
        }
        f.write_char('>')?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "{}</{}>", escape(&self.text), self.name)
    }
}
