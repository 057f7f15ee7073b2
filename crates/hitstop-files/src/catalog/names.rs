//! Names in files, and the numbers and masks that stand for them in a world.

use std::sync::Arc;

use hitstop::MoveId;
use indexmap::{IndexMap, IndexSet};

use super::refusal::{AtKey, Refusal};
use crate::diagnostic::Key;
use crate::document::Props;
use crate::{UnknownName, limits};

/// Numbers names from 0 as they are first met, so that a reload leaves each with the one it had.
#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    kind: &'static str,
    most: usize,
    names: IndexSet<String>,
}

/// A name that there is no number left for.
pub(crate) type TooMany = String;

impl Numbering {
    fn new(kind: &'static str, most: usize) -> Self {
        Self { kind, most, names: IndexSet::new() }
    }

    pub(crate) fn add(&mut self, name: &str) -> Result<u32, TooMany> {
        let Self { kind, most, .. } = *self;
        match self.names.get_index_of(name) {
            Some(number) => Ok(number as u32),
            None if self.names.len() < most => Ok(self.names.insert_full(name.to_owned()).0 as u32),
            None => Err(format!("`{name}` is one {kind} more than the limit of {most}")),
        }
    }

    /// The `data` for a name: its number plus 1, which leaves 0 for things with no name.
    pub(crate) fn add_data(&mut self, name: &str) -> Result<u64, TooMany> {
        self.add(name).map(|number| u64::from(number) + 1)
    }

    pub(crate) fn add_mask(&mut self, names: &[String]) -> Result<u64, Refusal> {
        names.iter().enumerate().try_fold(0, |mask, (index, name)| match self.add(name) {
            Ok(bit) => Ok(mask | 1 << bit),
            Err(message) => Err(Refusal { key: Key::default().index(index), message }),
        })
    }

    /// A table by name as pairs of a number and a value.
    pub(crate) fn add_keys<T: Copy>(
        &mut self,
        table: &IndexMap<String, T>,
    ) -> Result<Vec<(u32, T)>, Refusal> {
        table.iter().map(|(name, &value)| Ok((self.add(name).at_key(name)?, value))).collect()
    }

    pub(super) fn number(&self, name: &str) -> Result<u32, UnknownName> {
        let unknown = || UnknownName::new(self.kind, name, &self.names);
        self.names.get_index_of(name).map(|number| number as u32).ok_or_else(unknown)
    }

    /// The `data` of a name.
    pub(super) fn data(&self, name: &str) -> Result<u64, UnknownName> {
        Ok(u64::from(self.number(name)?) + 1)
    }

    pub(super) fn name_of_data(&self, data: u64) -> Option<&str> {
        self.name(data.checked_sub(1)?)
    }

    pub(super) fn name(&self, number: u64) -> Option<&str> {
        self.names.get_index(number.try_into().ok()?).map(String::as_str)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub(super) fn in_mask(&self, mask: u64) -> impl Iterator<Item = &str> {
        (0..64).filter(move |bit| mask >> bit & 1 == 1).filter_map(|bit| self.name(bit))
    }
}

/// Every kind of name that becomes a number.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    pub(crate) tags: Numbering,
    pub(crate) layers: Numbering,
    pub(crate) bones: Numbering,
    pub(crate) switches: Numbering,
    pub(crate) boxes: Numbering,
    pub(crate) kinds: Numbering,
    pub(crate) cues: Numbering,
    pub(crate) windows: Numbering,
    pub(crate) meters: Numbering,
    /// Each table of `props`, as JSON text. Its number is its index plus 1.
    pub(crate) props: IndexSet<Arc<str>>,
    /// The moves of the file that is being defined, by their names there.
    pub(crate) moves: IndexMap<String, MoveId>,
}

impl Names {
    pub(crate) fn move_id(&self, name: &str) -> Result<MoveId, UnknownName> {
        self.moves.get(name).copied().ok_or_else(|| UnknownName::new("move", name, self.moves.keys()))
    }

    /// The number for a table of `props`, unless it is empty.
    pub(crate) fn add_props(&mut self, props: &Props) -> Option<u32> {
        let json = (!props.is_empty()).then(|| serde_json::to_string(props).unwrap_or_default())?;
        Some(self.props.insert_full(json.into()).0 as u32 + 1)
    }
}

impl Default for Names {
    fn default() -> Self {
        Self {
            tags: Numbering::new("tag", limits::NAMES_IN_A_MASK),
            layers: Numbering::new("layer", limits::NAMES_IN_A_MASK),
            bones: Numbering::new("bone", hitstop::MAX_BONES as usize),
            switches: Numbering::new("switch", hitstop::MAX_SWITCHES as usize),
            boxes: Numbering::new("box", u32::MAX as usize),
            kinds: Numbering::new("kind of move", limits::NAMES_IN_A_MASK),
            cues: Numbering::new("cue", u32::MAX as usize),
            windows: Numbering::new("window", u32::MAX as usize),
            meters: Numbering::new("meter", hitstop::MAX_METERS as usize),
            props: IndexSet::new(),
            moves: IndexMap::new(),
        }
    }
}
