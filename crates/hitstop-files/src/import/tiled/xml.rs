//! XML as a tree of bounded size and depth. Tiled's JSON is read into the same tree.

use std::path::Path;

use quick_xml::events::{BytesStart, Event};

use crate::import::json::whole;
use crate::{Error, Place, limits};

#[derive(Default)]
pub(super) struct Element {
    pub(super) name: String,
    pub(super) attributes: Vec<(String, String)>,
    /// For a JSON object within `properties`, the type of each attribute. XML says it in a further attribute.
    pub(super) types: Vec<&'static str>,
    pub(super) children: Vec<Element>,
    pub(super) text: String,
}

impl Element {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Of two attributes with one key, the later counts.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().rfind(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    pub(super) fn set(&mut self, key: &str, value: impl Into<String>) {
        self.attributes.push((key.to_owned(), value.into()));
    }

    pub(super) fn children_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// An attribute that, if it is there, must be a finite number.
    pub(super) fn number(&self, key: &str, place: &Place) -> Result<Option<f64>, Error> {
        let parse = |text| length(text).ok_or_else(|| self.unfit(key, place));
        self.get(key).map(parse).transpose()
    }

    /// Two such attributes, each with a default.
    pub(super) fn pair(&self, keys: [&str; 2], default: [f64; 2], place: &Place) -> Result<[f64; 2], Error> {
        let [x, y] = keys.map(|key| self.number(key, place));
        Ok([x?.unwrap_or(default[0]), y?.unwrap_or(default[1])])
    }

    /// An attribute that must be there, and be a whole number.
    pub(super) fn whole<T: TryFrom<i64>>(&self, key: &str, place: &Place) -> Result<T, Error> {
        self.get(key).and_then(integer).ok_or_else(|| self.unfit(key, place))
    }

    fn unfit(&self, key: &str, place: &Place) -> Error {
        let fault =
            self.get(key).map_or("missing".into(), |text| format!("`{text:.20}`, not a fitting number"));
        Error::new(place.clone(), format!("the {}'s `{key}` is {fault}", self.name))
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

/// A finite number, to the precision that it will have in a world.
pub(super) fn length(text: &str) -> Option<f64> {
    text.trim().parse::<f32>().ok().filter(|number| number.is_finite()).map(f64::from)
}

/// A whole number, which may be written with a fraction of 0.
pub(super) fn integer<T: TryFrom<i64>>(text: &str) -> Option<T> {
    text.trim().parse().ok().and_then(whole)
}

/// Counts the elements of one file, in thirds. An attribute takes about a third of the memory.
#[derive(Default)]
pub(super) struct Tally(usize);

impl Tally {
    pub(super) fn add_element(&mut self) -> Result<(), String> {
        self.0 += 2;
        self.add_attribute()
    }

    pub(super) fn add_attribute(&mut self) -> Result<(), String> {
        self.0 += 1;
        if self.0 > 3 * limits::ELEMENTS {
            let most = limits::ELEMENTS;
            return Err(format!(
                "it has more elements than the limit of {most}, three attributes counting as one"
            ));
        }
        Ok(())
    }
}

fn read_root(reader: &mut quick_xml::Reader<&[u8]>) -> Result<Element, Box<dyn std::error::Error>> {
    let mut open = Vec::<Element>::new();
    let mut tally = Tally::default();
    loop {
        match (reader.read_event()?, open.last_mut()) {
            (Event::Start(start), _) => open.push(element(&start, &mut tally)?),
            (Event::Text(text), Some(parent)) => parent.text.push_str(text.unescape()?.trim()),
            (Event::CData(text), Some(parent)) => parent.text.push_str(&String::from_utf8_lossy(&text)),
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(mut child), Some(parent)) => {
                    child.children.shrink_to_fit();
                    parent.children.push(child);
                }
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

fn element(start: &BytesStart<'_>, tally: &mut Tally) -> Result<Element, Box<dyn std::error::Error>> {
    tally.add_element()?;
    let mut element = Element::new(str::from_utf8(start.name().into_inner())?);
    // The check for repeated attributes takes quadratic time.
    for attribute in start.attributes().with_checks(false) {
        tally.add_attribute()?;
        let attribute = attribute?;
        element.set(str::from_utf8(attribute.key.into_inner())?, attribute.unescape_value()?);
    }
    element.attributes.shrink_to_fit();
    Ok(element)
}
