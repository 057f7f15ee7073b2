//! Programs written for release 0.1.

mod combat;
mod files;
mod level;
mod snapshots;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The path of a file of this release.
fn stored(name: &str) -> String {
    format!("{}/0.1/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[track_caller]
fn assert_near<const N: usize>(found: [f32; N], expected: [f32; N]) {
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.001), "{found:?} is not {expected:?}");
}
