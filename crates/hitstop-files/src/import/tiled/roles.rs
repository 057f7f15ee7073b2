//! The role of a layer, a tile or an object.

use super::map::Labels;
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
    /// Its layer has parallax, so it is not where it is drawn, and only `given` counts.
    pub(super) scrolls: bool,
    /// Its layer is hidden.
    pub(super) hidden: bool,
}

impl Claim {
    /// A property that is true counts as a name, and one such as `solid = false` denies a role. `roles` can also
    /// match any other as `NAME=VALUE`, and the thing as `alias`.
    pub(super) fn new(given: &Names<ImportRole>, labels: &Labels, alias: &str) -> Self {
        let (mut names, mut pairs, mut denied) = (Vec::new(), Vec::new(), false);
        for (name, value) in &labels.properties {
            let is_about_walls = || implied_role(name) == Some(ImportRole::Solid);
            // Properties had no types before Tiled 0.16, and text is still the default.
            match value.to_ascii_lowercase().as_str() {
                "true" | "yes" => names.push(name.as_str()),
                "false" | "no" | "none" => denied |= is_about_walls(),
                "1" if name.eq_ignore_ascii_case("solid") => names.push(name),
                "0" if name.eq_ignore_ascii_case("solid") => denied = true,
                _ if name.eq_ignore_ascii_case("type") || name.eq_ignore_ascii_case("collision") => {
                    names.push(value);
                }
                _ => {}
            }
            pairs.push(format!("{name}={value}"));
        }
        names.extend([labels.class.as_str(), &labels.name]);
        let implied: Vec<_> = names.iter().filter_map(|name| implied_role(name)).collect();
        names.extend(pairs.iter().map(String::as_str).chain([alias]));
        Self { given: given.find(&names), implied: combine(&implied, denied), ..Self::default() }
    }

    /// The claim of a thing that is inside another.
    pub(super) fn within(self, outer: Self) -> Self {
        Self {
            given: self.given.or(outer.given),
            implied: self.implied.or(outer.implied),
            scrolls: self.scrolls || outer.scrolls,
            hidden: self.hidden || outer.hidden,
        }
    }
}

/// The role of a thing whose names imply several, and that may be `denied` to be solid.
fn combine(implied: &[ImportRole], denied: bool) -> Option<ImportRole> {
    use ImportRole::{Hazard, OneWay, Sensor, Solid, SolidHazard};
    let has = |role| implied.contains(&role);
    let first = implied.first().copied();
    if has(OneWay) {
        Some(OneWay)
    } else if first == Some(ImportRole::None) {
        first
    } else if has(Hazard) || has(SolidHazard) {
        Some(if (has(Solid) || has(SolidHazard)) && !denied { SolidHazard } else { Hazard })
    } else if has(Sensor) {
        Some(Sensor)
    } else {
        denied.then_some(ImportRole::None).or(first)
    }
}
