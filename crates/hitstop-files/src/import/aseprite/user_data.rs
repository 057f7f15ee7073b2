//! User data: the text and the typed properties of a tag, a slice, a layer or a cel.
//!
//! The binary form is parsed here, because the loader crate misreads a table within a table, and puts no bound on
//! their depth.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Roles;
use crate::document::Props;
use crate::import::props::remove_unfit;
use crate::limits;

/// The key in `props` for the text. Aseprite's own scripts and sheets call it that.
const TEXT_KEY: &str = "data";

/// Flags of a chunk.
const HAS_TEXT: u32 = 1;
const HAS_COLOR: u32 = 2;
const HAS_PROPERTIES: u32 = 4;

/// The user data of one thing, with the keys that it has in a sheet. Its colour only serves the editor.
#[derive(Default, Deserialize)]
pub(super) struct UserData {
    data: Option<Value>,
    properties: Option<Value>,
}

/// The names of the extensions that have stored properties, by the numbers that one file gives them.
#[derive(Default)]
pub(super) struct Extensions<'a>(HashMap<u32, &'a str>);

impl UserData {
    /// Reads the body of a chunk. The properties of an extension become a table under its name.
    pub(super) fn parse(chunk: &[u8], extensions: &Extensions<'_>) -> Option<Self> {
        let mut reader = Reader { rest: chunk, values: 0 };
        let flags = reader.dword()?;
        let data = if flags & HAS_TEXT == 0 { None } else { Some(reader.text()?.into()) };
        if flags & HAS_COLOR != 0 {
            reader.bytes::<4>()?;
        }
        let mut properties = Props::new();
        if flags & HAS_PROPERTIES != 0 {
            let _size = reader.dword()?;
            for _ in 0..reader.dword()? {
                match (reader.dword()?, reader.table(limits::NESTING)?) {
                    (0, table) => properties.extend(table),
                    (id, table) => _ = properties.insert((*extensions.0.get(&id)?).to_owned(), table.into()),
                }
            }
        }
        Some(Self { data, properties: Some(properties.into()) })
    }

    /// `part` says whose it is, for a note on what is left out.
    pub(super) fn into_props(self, part: &dyn Fn() -> String, roles: &mut Roles<'_>) -> Props {
        let mut props = match self.properties {
            Some(Value::Object(table)) => table,
            _ => Props::new(),
        };
        if let Some(text) = self.data.filter(|text| *text != "") {
            if props.contains_key(TEXT_KEY) {
                roles.note(part(), format!("its text is left out, since a property is named `{TEXT_KEY}`"));
            }
            props.entry(TEXT_KEY).or_insert(text);
        }
        remove_unfit(&mut props).into_iter().for_each(|message| roles.note(part(), message));
        props
    }
}

impl<'a> Extensions<'a> {
    /// Reads the body of a chunk of external files.
    pub(super) fn add(&mut self, chunk: &'a [u8]) -> Option<()> {
        let mut reader = Reader { rest: chunk, values: 0 };
        let (count, _reserved) = (reader.dword()?, reader.bytes::<8>()?);
        for _ in 0..count {
            let (id, _kind) = (reader.dword()?, reader.bytes::<8>()?);
            self.0.insert(id, reader.text().filter(|name| name.len() <= limits::NAME_BYTES)?);
        }
        Some(())
    }
}

/// Takes little-endian values off the front of a chunk.
struct Reader<'a> {
    rest: &'a [u8],
    /// How many it has made. One byte of the file can make one, which takes far more memory.
    values: usize,
}

impl<'a> Reader<'a> {
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.rest.split_off(..N)?.try_into().ok()
    }

    fn word(&mut self) -> Option<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    fn dword(&mut self) -> Option<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn long(&mut self) -> Option<i32> {
        self.bytes().map(i32::from_le_bytes)
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = usize::from(self.word()?);
        str::from_utf8(self.rest.split_off(..length)?).ok()
    }

    /// `depth` is how much deeper tables and lists may nest.
    fn table(&mut self, depth: usize) -> Option<Props> {
        let entry = |reader: &mut Self| {
            let (name, kind) = (reader.text()?.to_owned(), reader.word()?);
            Some((name, reader.value(kind, depth)?))
        };
        (0..self.dword()?).map(|_| entry(self)).collect()
    }

    fn list(&mut self, depth: usize) -> Option<Vec<Value>> {
        let (count, shared_kind) = (self.dword()?, self.word()?);
        let item = |reader: &mut Self| {
            let kind = if shared_kind == 0 { reader.word()? } else { shared_kind };
            reader.value(kind, depth)
        };
        (0..count).map(|_| item(self)).collect()
    }

    /// `kind` is the number of a type in Aseprite's file specification.
    fn value(&mut self, kind: u16, depth: usize) -> Option<Value> {
        self.values = Some(self.values + 1).filter(|&count| count <= limits::USER_DATA_VALUES)?;
        Some(match kind {
            0x01 => (self.bytes()? != [0]).into(),
            0x02 => i8::from_le_bytes(self.bytes()?).into(),
            0x03 => u8::from_le_bytes(self.bytes()?).into(),
            0x04 => i16::from_le_bytes(self.bytes()?).into(),
            0x05 => self.word()?.into(),
            0x06 => self.long()?.into(),
            0x07 => self.dword()?.into(),
            0x08 => i64::from_le_bytes(self.bytes()?).into(),
            0x09 => u64::from_le_bytes(self.bytes()?).into(),
            // Fixed point, with 16 bits of fraction.
            0x0A => (f64::from(self.long()?) / 65_536.0).into(),
            // By way of its digits, so that 0.1 stays 0.1.
            0x0B => f32::from_le_bytes(self.bytes()?).to_string().parse::<f64>().ok()?.into(),
            0x0C => f64::from_le_bytes(self.bytes()?).into(),
            0x0D => self.text()?.into(),
            0x0E => json!({ "x": self.long()?, "y": self.long()? }),
            0x0F => json!({ "width": self.long()?, "height": self.long()? }),
            0x10 => {
                json!({ "x": self.long()?, "y": self.long()?, "width": self.long()?, "height": self.long()? })
            }
            0x11 => self.list(depth.checked_sub(1)?)?.into(),
            0x12 => self.table(depth.checked_sub(1)?)?.into(),
            0x13 => {
                let hex = format!("{:032x}", u128::from_be_bytes(self.bytes()?));
                [0..8, 8..12, 12..16, 16..20, 20..32].map(|range| &hex[range]).join("-").into()
            }
            _ => return None,
        })
    }
}
