//! Paths to values in a document.

use std::fmt;

use crate::document::Role;

/// The way from the top of a document to one value, such as `moves.jab.hit[0].rect`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key(pub(super) Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    Field(String),
    Index(usize),
}

impl Key {
    pub(crate) fn top(name: &str) -> Self {
        Self::default().field(name)
    }

    pub(crate) fn field(&self, name: &str) -> Self {
        self.then(Step::Field(name.to_owned()))
    }

    pub(crate) fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    /// A box of the actor or move that this key names.
    pub(crate) fn of_box(&self, role: Role, index: usize) -> Self {
        self.field(role.key()).index(index)
    }

    /// Goes on from here by another key's steps.
    pub(crate) fn join(&self, below: &Self) -> Self {
        Self([&self.0[..], &below.0].concat())
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, step)| match step {
            Step::Field(name) if depth == 0 => write!(f, "{name}"),
            Step::Field(name) => write!(f, ".{name}"),
            Step::Index(index) => write!(f, "[{index}]"),
        })
    }
}
