//! How far a chain's hitboxes go from where their actor began, with its bones and root motion.

use hitstop::Shape;

use super::chain::Chain;
use crate::document::BoxEntry;
use crate::outline::{Animated, at_rest, sampled};
use crate::{Document, FileDimension};

/// Along +x in 2D, and along x or z either way in 3D.
pub(super) fn reach<D: FileDimension>(document: &Document, chain: &Chain<'_>) -> Option<f32> {
    let (mut start, mut farthest) = ([0.; 3], None::<f32>);
    for entry in chain.links.iter().map(|link| link.entry) {
        let position = |frame| {
            let travel = entry.travel_at(frame);
            std::array::from_fn(|axis| start[axis] + travel[axis])
        };
        let of_box = |hitbox: &BoxEntry| {
            let [first, last] = hitbox.frames.unwrap_or([1, entry.frames]);
            if let Some(animated) = Animated::<D>::new(entry, hitbox) {
                let animated = &animated;
                let on = |frame| {
                    animated
                        .shapes
                        .iter()
                        .map(move |it| extent(&it.posed(animated.pose(frame)), position(frame)))
                };
                return animated.frames().flat_map(on).reduce(f32::max);
            }
            let shapes = at_rest::<D>(document, hitbox);
            let frames = sampled([first, if entry.motion.is_empty() { first } else { last }]);
            frames
                .flat_map(|frame| shapes.iter().map(move |shape| extent(shape, position(frame))))
                .reduce(f32::max)
        };
        farthest = entry.boxes.hit.iter().filter_map(of_box).chain(farthest).reduce(f32::max);
        start = position(entry.frames);
    }
    farthest
}

fn extent<D: FileDimension>(shape: &Shape<D>, [x, _, z]: [f32; 3]) -> f32 {
    let (low, high) = shape.bounds();
    match (low.as_ref(), high.as_ref()) {
        (&[left, _, back], &[right, _, front]) => (x + right).max(z + front).max(-x - left).max(-z - back),
        (_, high) => x + high[0],
    }
}
