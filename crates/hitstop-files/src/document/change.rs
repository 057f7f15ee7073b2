//! Entries of `change`, which alter the boxes that a move or an actor inherits.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BoxEntry, Props, Role};

/// Sets keys on the inherited boxes that match, or drops them. Matching none is an error.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ChangeEntry {
    /// Which boxes it is for. Of those, it takes the ones whose role has all the keys that it sets.
    #[serde(rename = "where", default)]
    pub filter: BoxFilter,
    /// Drops the boxes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub remove: bool,
    /// The keys to set, which are those of a box.
    #[serde(flatten)]
    #[schemars(skip)]
    pub keys: Props,
}

/// The boxes that have all that is given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct BoxFilter {
    /// Their role.
    pub role: Option<Role>,
    /// Their name.
    pub name: Option<String>,
    /// Their group.
    pub group: Option<u32>,
    /// A frame on which they are live.
    #[schemars(range(min = 1))]
    pub frame: Option<u32>,
}

impl BoxFilter {
    /// Whether a box has all that is given.
    pub fn matches(&self, role: Role, entry: &BoxEntry) -> bool {
        self.role.is_none_or(|wanted| wanted == role)
            && (self.name.is_none() || self.name == entry.name)
            && self.group.is_none_or(|group| role.has_key("group") && group == entry.group.unwrap_or(0))
            && self.frame.is_none_or(|frame| entry.is_live_on(frame))
    }
}
