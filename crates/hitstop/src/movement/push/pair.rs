//! Two pushboxes: which way they part, and how far. Swapping them turns the answer round, bit for bit.

use crate::define::{BoxRef, Pushbox, YAxis};
use crate::detect::Scene;
use crate::geometry::{Aabb, Dimension, Placed, Shape, Transform, Vector, gap_along, sqrt, way_out};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// Along the axes.
    Block,
    Ball,
    /// A capsule that stands along y, and its radius.
    Pillar(f32),
    Other,
}

/// A pushbox, seen from the actor that it moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pusher<D: Dimension> {
    slot: u32,
    place: BoxRef,
    transform: Transform<D>,
    kind: Kind,
    center: D::Vec,
    half: D::Vec,
}

/// A pushbox, with the position of the actor that it moves and how far that came in this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standing<'a, D: Dimension> {
    pub(super) pusher: &'a Pusher<D>,
    pub(super) position: D::Vec,
    pub(super) travel: D::Vec,
}

impl<D: Dimension> Pusher<D> {
    pub(super) fn new(slot: u32, place: BoxRef, placed: &Placed<'_, D>) -> Self {
        let kind = if placed.upright_block().is_some() {
            Kind::Block
        } else if placed.ball().is_some() {
            Kind::Ball
        } else {
            placed.upright_capsule().map_or(Kind::Other, Kind::Pillar)
        };
        let bounds = placed.bounds();
        let (center, half) = (bounds.center(), (bounds.max - bounds.min) * 0.5);
        Self { slot, place, transform: placed.transform, kind, center, half }
    }

    pub(super) fn bounds(&self, position: D::Vec) -> Aabb<D> {
        Aabb { min: self.center - self.half, max: self.center + self.half }.shifted(position)
    }

    /// Half its least width.
    pub(super) fn girth(&self) -> f32 {
        -(-self.half).max_element()
    }

    pub(super) fn placed<'a>(&self, scene: &Scene<'a, D>, position: D::Vec) -> Placed<'a, D> {
        Placed { shape: self.shape(scene), transform: self.transform.shifted(position) }
    }

    fn shape<'a>(&self, scene: &Scene<'a, D>) -> &'a Shape<D> {
        let figure = scene.figure(self.slot);
        let (boxes, index) = match (self.place, figure.look.playing) {
            (BoxRef::Move(index), Some((_, action))) => (&action.boxes, index),
            (BoxRef::Own(index) | BoxRef::Move(index) | BoxRef::Coded(index), _) => {
                (&figure.definition.boxes, index)
            }
        };
        let Pushbox { mount } = &boxes.push[index as usize];
        &mount.shape
    }
}

/// The unit vector along which `a` leaves `b`, and how deep they overlap on it, if they do.
pub(super) fn parting<D: Dimension>(
    scene: &Scene<'_, D>,
    a: &Standing<D>,
    b: &Standing<D>,
) -> Option<(D::Vec, f32)> {
    let (own, other) = (a.pusher, b.pusher);
    let offset = (a.position - b.position) + (own.center - other.center);
    let overlap = (own.half + other.half) - offset.abs();
    if !D::Vec::all(|axis| overlap[axis] > 0.0) {
        return None;
    }
    // The way along the axes that are kept from `b` to `a`.
    let way = |kept: &dyn Fn(usize) -> bool| {
        let only = |vector: D::Vec| D::Vec::from_fn(|axis| if kept(axis) { vector[axis] } else { 0.0 });
        let came_from = || only(offset - (a.travel - b.travel));
        let is_clear = |way: &D::Vec| way.size() > scene.settings.tolerance;
        let clear = Some(only(offset)).filter(is_clear).or_else(|| Some(came_from()).filter(is_clear));
        clear.and_then(Vector::normalized).unwrap_or_else(|| {
            D::Vec::unit(if kept(0) { 0 } else { 2 }) * backward(scene, own, other, offset[1])
        })
    };
    let along = |way: D::Vec, reach: f32| (way, reach - offset.dot(way));
    let (way, depth) = match (own.kind, other.kind) {
        (Kind::Block, Kind::Block) => {
            let axis = if D::Vec::AXES == 3 && overlap[2] < overlap[0] { 2 } else { 0 };
            along(way(&|kept| kept == axis), own.half[axis] + other.half[axis])
        }
        (Kind::Ball, Kind::Ball) => along(way(&|_| true), own.half[0] + other.half[0]),
        (Kind::Pillar(own_radius), Kind::Pillar(other_radius)) => {
            // They part level with the ground, so that neither climbs the other.
            let radii = own_radius + other_radius;
            let between = (radii - overlap[1]).max(0.0);
            along(way(&|kept| kept != 1), sqrt(radii * radii - between * between))
        }
        _ => {
            let (own, other) =
                (own.placed(scene, Vector::ZERO), other.placed(scene, b.position - a.position));
            let (theirs, ours) =
                (b.pusher.placed(scene, Vector::ZERO), a.pusher.placed(scene, a.position - b.position));
            let (out, depth) = way_out(&own, &other)?;
            let (back, other_depth) = way_out(&theirs, &ours)?;
            match (out - back)
                .normalized()
                .filter(|_| offset.size() > scene.settings.tolerance && out.dot(back) < -0.99)
            {
                Some(way) => (way, depth.min(other_depth)),
                // There is no one shortest way.
                None => {
                    let way = way(&|_| true);
                    (way, -gap_along(&own, &other, way).min(gap_along(&theirs, &ours, -way)))
                }
            }
        }
    };
    (depth > 0.0).then_some((way, depth))
}

/// For two that nothing else tells apart, the sign of the way in which `a` goes: each goes backward,
/// and of two that face alike, the lower does, or else the one with the lower id.
fn backward<D: Dimension>(scene: &Scene<'_, D>, a: &Pusher<D>, b: &Pusher<D>, offset_y: f32) -> f32 {
    let [own, other] = [a, b].map(|pusher| scene.state.transform(pusher.slot).mirrored);
    let is_lower =
        if offset_y == 0.0 { a.slot < b.slot } else { (offset_y < 0.0) == (scene.settings.y == YAxis::Up) };
    if own == (own != other || is_lower) { 1.0 } else { -1.0 }
}
