//! The role of a layer, a tile or an object.

use tiled::{Properties, PropertyValue};

use crate::document::ImportRole;
use crate::import::level::implied_role;
use crate::import::names::Names;

/// What the names of a thing, and of the things around it, say that it is.
#[derive(Clone, Copy, Default)]
pub(super) struct Claim {
    /// By the user's `roles`.
    pub(super) given: Option<ImportRole>,
    /// By the usual words.
    pub(super) implied: Option<ImportRole>,
}

impl Claim {
    /// A boolean property that is true counts as a name. One such as `solid = false` denies a role.
    pub(super) fn new(given: &Names<ImportRole>, names: &[&str], properties: &Properties) -> Self {
        let flags = |wanted: bool| {
            let found = properties.iter().filter(|(_, value)| **value == PropertyValue::BoolValue(wanted));
            let mut found: Vec<_> = found.map(|(name, _)| name.as_str()).collect();
            found.sort_unstable();
            found
        };
        let names = [&flags(true), names].concat();
        let implied: Vec<_> = names.iter().filter_map(|name| implied_role(name)).collect();
        let denied = flags(false).into_iter().any(|name| implied_role(name) == Some(ImportRole::Solid));
        let implied = match implied.contains(&ImportRole::OneWay) {
            true => Some(ImportRole::OneWay),
            false => denied.then_some(ImportRole::None).or(implied.first().copied()),
        };
        Self { given: given.find(&names), implied }
    }

    /// The claim of a thing that is inside another.
    pub(super) fn within(self, outer: Self) -> Self {
        Self { given: self.given.or(outer.given), implied: self.implied.or(outer.implied) }
    }

    pub(super) fn role(self) -> Option<ImportRole> {
        self.given.or(self.implied)
    }
}
