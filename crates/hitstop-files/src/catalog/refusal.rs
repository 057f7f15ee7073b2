//! Why an entry cannot be defined, and at which of its keys.

use std::fmt::Display;

use hitstop::Fault;

use crate::diagnostic::Key;

pub(crate) struct Refusal {
    /// From the entry down.
    pub(crate) key: Key,
    pub(crate) message: String,
}

impl Refusal {
    /// The same refusal, for the entry that has this one at `key`.
    pub(crate) fn under(self, key: &Key) -> Self {
        Self { key: key.join(&self.key), ..self }
    }
}

/// Places a failure at a key of the entry.
pub(crate) trait AtKey<T> {
    fn at_key(self, key: &str) -> Result<T, Refusal>;
}

impl<T, E: Display> AtKey<T> for Result<T, E> {
    fn at_key(self, key: &str) -> Result<T, Refusal> {
        self.map_err(|cause| Refusal { key: Key::top(key), message: cause.to_string() })
    }
}

impl<T> AtKey<T> for Result<T, Refusal> {
    fn at_key(self, key: &str) -> Self {
        self.map_err(|refusal| refusal.under(&Key::top(key)))
    }
}

impl From<hitstop::Error> for Refusal {
    fn from(error: hitstop::Error) -> Self {
        match error {
            hitstop::Error::InvalidBox { role, index, fault, .. } => {
                Self { key: Key::top(&role.to_string()).index(index as usize), message: fault.to_string() }
            }
            hitstop::Error::Invalid(fault @ Fault::Value { field, .. }) => {
                Self { key: Key::top(field), message: fault.to_string() }
            }
            other => Self { key: Key::default(), message: other.to_string() },
        }
    }
}
