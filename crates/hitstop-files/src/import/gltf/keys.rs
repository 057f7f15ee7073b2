//! A bone's pose on every frame, as the few keys that give the same when blended.

use super::math::{NO_TURN, Quaternion, Vector, distance, lerp, nearest, rounded, unit};
use crate::document::BoneKey;

/// How far a blended quaternion may be from the sampled one: about a quarter of a degree.
const TURN_TOLERANCE: f64 = 0.002;
/// The longest run of frames that is tried as one blend, which bounds the work.
const LONGEST_BLEND: usize = 32;
const ROTATION_PLACES: u32 = 4;

/// How exactly lengths are kept, which follows the size of the model.
#[derive(Clone, Copy)]
pub(super) struct Precision {
    tolerance: f64,
    places: u32,
}

impl Precision {
    /// A thousandth of `size`, written with enough places for a tenth of that.
    pub(super) fn new(size: f64) -> Self {
        let places = (0..9).find(|&places| size * f64::from(10_u32.pow(places)) >= 1e4).unwrap_or(9);
        Self { tolerance: size / 1000.0, places }
    }

    pub(super) fn round(self, length: f64) -> f32 {
        rounded(length, self.places)
    }
}

/// `poses` is not empty, and starts with frame 1.
pub(super) fn keys(mut poses: Vec<(Vector, Quaternion)>, precision: Precision) -> Vec<BoneKey> {
    let mut previous = NO_TURN;
    for (_, rotation) in &mut poses {
        *rotation = nearest(*rotation, previous);
        previous = *rotation;
    }
    let is_near = |(at, rotation): (Vector, Quaternion), frame: usize| {
        distance(at, poses[frame].0) <= precision.tolerance
            && distance(rotation, poses[frame].1) <= TURN_TOLERANCE
    };
    let blends = |from: usize, to: usize| {
        (from + 1..to).all(|frame| {
            let fraction = (frame - from) as f64 / (to - from) as f64;
            let at = lerp(poses[from].0, poses[to].0, fraction);
            let rotation = unit(lerp(poses[from].1, nearest(poses[to].1, poses[from].1), fraction));
            rotation.is_some_and(|rotation| is_near((at, rotation), frame))
        })
    };

    // The last key holds to the end of the move.
    let end = poses.len() - 1;
    let last = (0..end).rfind(|&frame| !is_near(poses[end], frame)).map_or(0, |frame| frame + 1);
    let next =
        |&from: &usize| (from + 1..=last).take(LONGEST_BLEND).take_while(|&to| blends(from, to)).last();
    let key = |frame: usize| BoneKey {
        frame: frame as u32 + 1,
        at: Some(poses[frame].0.map(|part| precision.round(part)).into()),
        rotation: Some(poses[frame].1.map(|part| rounded(part, ROTATION_PLACES))),
        ..BoneKey::default()
    };
    std::iter::successors(Some(0), next).map(key).collect()
}
