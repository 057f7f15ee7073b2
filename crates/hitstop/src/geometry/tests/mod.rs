//! Seeded properties and worked examples. `HITSTOP_SOAK=10` runs ten times as many cases.

extern crate std;

/// Runs a generic test in each dimension.
macro_rules! in_both_dimensions {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn in_2d() {
                super::$test::<crate::Dim2>();
            }

            #[test]
            fn in_3d() {
                super::$test::<crate::Dim3>();
            }
        }
    )+};
}

mod exact;
mod open;
mod pairs;
mod parry;
mod random;
mod shapes;
mod sweeps;

use super::{Dimension, Placed, Shape, Transform, Vector};

fn at_origin<D: Dimension>(shape: &Shape<D>) -> Placed<'_, D> {
    Placed { shape, transform: Transform::IDENTITY }
}

/// The transform seen in a mirror at x = 0.
fn reflected<D: Dimension>(transform: &Transform<D>) -> Transform<D> {
    Transform { mirrored: true, ..Transform::IDENTITY }.then(transform)
}

fn distance_to<D: Dimension>(placed: &Placed<D>, point: D::Vec) -> f32 {
    (placed.nearest_point(point) - point).length()
}

#[track_caller]
fn assert_near<V: Vector>(actual: V, expected: &[f32]) {
    assert!((actual - V::from_slice(expected)).length() < 2e-4, "{actual:?} is not {expected:?}");
}
