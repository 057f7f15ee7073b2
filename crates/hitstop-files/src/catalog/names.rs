//! Names in files, and the numbers and masks that stand for them in a world.

use indexmap::IndexSet;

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

    pub(crate) fn add_mask(&mut self, names: &[String]) -> Result<u64, TooMany> {
        names.iter().try_fold(0, |mask, name| Ok(mask | 1 << self.add(name)?))
    }

    pub(super) fn number(&self, name: &str) -> Result<u32, UnknownName> {
        let unknown = || UnknownName::new(self.kind, name, &self.names);
        self.names.get_index_of(name).map(|number| number as u32).ok_or_else(unknown)
    }

    pub(super) fn name(&self, number: u64) -> Option<&str> {
        self.names.get_index(number.try_into().ok()?).map(String::as_str)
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
}

impl Default for Names {
    fn default() -> Self {
        Self {
            tags: Numbering::new("tag", limits::NAMES_IN_A_MASK),
            layers: Numbering::new("layer", limits::NAMES_IN_A_MASK),
            bones: Numbering::new("bone", hitstop::MAX_BONES as usize),
            switches: Numbering::new("switch", hitstop::MAX_SWITCHES as usize),
            boxes: Numbering::new("box", u32::MAX as usize),
        }
    }
}
