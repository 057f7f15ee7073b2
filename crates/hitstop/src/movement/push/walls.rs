//! Walls stop the pushboxes of an actor that is no mover, in 2D and 3D.

use super::pair::Pusher;
use crate::broad::Probe;
use crate::detect::{Moment, Obstacles, Scene, Work};
use crate::geometry::{Dimension, Link, Moving, Open, Placed, Vector, first_touch, gap_along, meeting_point};

/// The walls that one push can slide along.
const MOST_SLIDES: usize = 3;
/// The depth that counts as in a wall, for each unit of coordinate.
const SKIN: f32 = 1.0 / (1 << 20) as f32;

/// Where the actor in a slot, with these pushboxes, ends if it is pushed this far from a position.
pub(super) fn slide<D: Dimension>(
    scene: &Scene<'_, D>,
    obstacles: &Obstacles<'_, D>,
    (slot, pushers): (u32, &[Pusher<D>]),
    mut position: D::Vec,
    mut travel: D::Vec,
) -> D::Vec {
    if obstacles.is_empty() {
        return position + travel;
    }
    for _ in 0..MOST_SLIDES {
        let mut first: Option<(f32, D::Vec)> = None;
        for pusher in pushers {
            each_stop(scene, obstacles, (slot, pusher), position, travel, &mut |time, normal| {
                let rank =
                    |(time, normal): (f32, D::Vec)| (time, -normal.size(), normal.dot(travel), normal[1]);
                first = first.filter(|&first| rank(first) <= rank((time, normal))).or(Some((time, normal)));
            });
        }
        let Some((time, normal)) = first else { return position + travel };
        position += travel * time;
        travel = travel * (1.0 - time);
        travel -= normal * travel.dot(normal);
    }
    position
}

/// Visits the fraction of `travel` at which the pushbox goes into each wall, and that wall's normal.
fn each_stop<D: Dimension>(
    scene: &Scene<'_, D>,
    obstacles: &Obstacles<'_, D>,
    (slot, pusher): (u32, &Pusher<D>),
    position: D::Vec,
    travel: D::Vec,
    visit: &mut dyn FnMut(f32, D::Vec),
) {
    let bounds = pusher.bounds(position);
    let probe = Probe::over(bounds.union(&bounds.shifted(travel)));
    let passes = |other| scene.state.pins.outermost(other) == slot;
    obstacles.each(&probe, &passes, &mut Work::default(), &mut |obstacle| {
        let (body, wall) =
            (pusher.placed(scene, Vector::ZERO), obstacle.placed(scene, &Moment::end(position)));
        // Its inside passes over the seams of a floor that it lies on.
        let skin = bounds.max.max(-bounds.min).max_element() * SKIN + 2.0 * scene.settings.tolerance;
        let inside = body.shape.shrunk(skin / body.transform.scale).unwrap_or(*body.shape);
        let way = [Link { from: body.transform, to: body.transform.shifted(travel) }];
        let (moving, still) = (Moving { shape: &inside, path: &way }, [Link::still(wall.transform)]);
        let Some(touch) =
            first_touch(&moving, &Moving { shape: wall.shape, path: &still }, Open::NONE, &mut 0)
        else {
            return;
        };
        let (_, normal) =
            meeting_point(&Placed { shape: &inside, ..moving.at(touch.time) }, &wall, Open::NONE);
        let closing = -travel.dot(normal);
        if closing > travel.size() * 1e-4 {
            visit((gap_along(&body, &wall, normal) / closing).clamp(0.0, touch.time.abs()), normal);
        }
    });
}
