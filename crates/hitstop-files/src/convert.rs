//! Helpers for turning entries into the library's values.

use hitstop::Dimension;

/// Calls each setter whose value is given, so that the library alone knows the defaults.
macro_rules! set {
    ($built:expr, { $($setter:ident: $value:expr),* $(,)? }) => {{
        let mut built = $built;
        $(if let Some(value) = $value {
            built = built.$setter(value);
        })*
        built
    }};
}
pub(crate) use set;

/// Numbers that are missing are 0.
pub(crate) fn point<D: Dimension>(numbers: &[f32]) -> D::Point {
    let mut point = D::Point::default();
    point.as_mut().iter_mut().zip(numbers).for_each(|(part, &number)| *part = number);
    point
}
