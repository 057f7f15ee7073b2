//! What went wrong and where. Checks name a [`Key`] in a document; only when one fails is the key
//! looked up in the text, for its line and column.

mod error;
mod key;
mod origin;
mod place;
mod unknown;

pub use error::Error;
pub(crate) use key::Key;
pub(crate) use origin::{Locator, Origin};
pub use place::Place;
pub use unknown::UnknownName;

/// Advice for a name that is not among `known`: the nearest, or else all of them if they are few.
pub(crate) fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let known: Vec<_> = known.into_iter().collect();
    match nearest(name, known.iter().copied()) {
        Some(nearest) => Some(format!("did you mean `{nearest}`?")),
        None if (1..=40).contains(&known.len()) => Some(format!("the choices are `{}`", known.join("`, `"))),
        None => None,
    }
}

/// The one of `known` that `name` is most likely a slip for.
pub(crate) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    /// Comparing names takes quadratic time.
    const LONGEST: usize = 100;
    let name = name.chars().take(LONGEST).collect::<String>().to_lowercase();
    let near = known.filter(|other| other.len() <= LONGEST).filter_map(|other| {
        let lower = other.to_lowercase();
        let distance = strsim::osa_distance(&name, &lower);
        let related = name.len().min(lower.len()) >= 3 && (name.contains(&lower) || lower.contains(&name));
        (distance <= name.len().div_ceil(3) || related).then_some((distance, other))
    });
    near.min_by_key(|&(distance, _)| distance).map(|(_, nearest)| nearest)
}
