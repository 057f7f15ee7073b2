//! Shapes as points to pull on. All is in the shape's own space: its bone's, or else its actor's.

use glam::{Vec2, Vec3};
use hitstop_files::document::{ShapeEntry, Shaped};

use crate::space::{View, numbers, point, snap, tidy};

/// A kind of shape, in either dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Block,
    Ball,
    Capsule,
    Polygon,
    Sector,
    Hull,
    Cone,
    Ray,
}

impl Kind {
    pub(crate) const ALL: [Self; 8] = [
        Self::Block,
        Self::Ball,
        Self::Capsule,
        Self::Polygon,
        Self::Sector,
        Self::Ray,
        Self::Cone,
        Self::Hull,
    ];

    /// What it is called, if it exists in that many dimensions.
    pub(crate) fn name(self, dimensions: usize) -> Option<&'static str> {
        Some(match (self, dimensions) {
            (Self::Block, 2) => "Rect",
            (Self::Block, _) => "Cuboid",
            (Self::Ball, 2) => "Circle",
            (Self::Ball, _) => "Sphere",
            (Self::Capsule, _) => "Capsule",
            (Self::Ray, _) => "Ray",
            (Self::Polygon, 2) => "Polygon",
            (Self::Sector, 2) => "Sector",
            (Self::Cone, 3) => "Cone",
            (Self::Hull, 3) => "Hull",
            _ => return None,
        })
    }
}

/// A part of a shape that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handle {
    /// A side or a corner of a block: for each axis, which of its two points moves.
    Sides([Option<usize>; 3]),
    Point(usize),
    /// The middle of the edge after this corner of a polygon, which becomes a new corner.
    Edge(usize),
    Radius,
    /// The start or the end of a sector's arc.
    Arc(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    kind: Kind,
    /// Of its numbers, so 2 for the outline of a prism.
    dimensions: usize,
    /// It has a `rotation` about its own middle, so its points are not where they are seen.
    is_turned: bool,
    points: Vec<Vec3>,
    radius: f32,
    /// In degrees.
    arc: [f32; 2],
}

impl Figure {
    pub(crate) fn of(entry: &impl Shaped, dimensions: usize) -> Option<Self> {
        let (entry, depth, rotation) = entry.shape_keys();
        let dimensions = if depth.is_some() { 2 } else { dimensions };
        let all = entry.numbers();
        let (kind, count) = match entry {
            ShapeEntry::Rect(_) | ShapeEntry::Cuboid(_) => (Kind::Block, 2),
            ShapeEntry::Circle(_) | ShapeEntry::Sphere(_) => (Kind::Ball, 1),
            ShapeEntry::Capsule(_) => (Kind::Capsule, 2),
            ShapeEntry::Polygon(corners) => (Kind::Polygon, corners.len()),
            ShapeEntry::Sector(_) => (Kind::Sector, 1),
            ShapeEntry::Ray(_) => (Kind::Ray, 2),
            ShapeEntry::Cone(_) => (Kind::Cone, 2),
            ShapeEntry::Hull(corners) => (Kind::Hull, corners.len()),
            _ => return None,
        };
        let (coordinates, rest) = all.split_at_checked(count * dimensions)?;
        let [radius, from, to] = point(rest).to_array();
        Some(Self {
            kind,
            dimensions,
            is_turned: rotation.is_some(),
            points: coordinates.chunks(dimensions).map(point).collect(),
            radius,
            arc: [from, to],
        })
    }

    /// The shape that a drag from one point to another draws, if that is more than a click.
    pub(crate) fn drawn(kind: Kind, dimensions: usize, [from, to]: [Vec3; 2], step: f32) -> Option<Self> {
        let [from, to] = [from, to].map(|point| point.map(|part| snap(part, step)));
        let (size, length) = ((to - from).abs(), from.distance(to));
        let rounded = |length: f32| snap(length, step).max(step);
        let mut figure = Self {
            kind,
            dimensions,
            is_turned: false,
            points: vec![from, to],
            radius: rounded(length),
            arc: [0.; 2],
        };
        match kind {
            Kind::Block => {
                // The side that the view cannot show is made as long as the shorter of those that it can.
                let mut sides = size.to_array();
                sides.sort_by(f32::total_cmp);
                let mut depth = Vec3::ZERO;
                if dimensions == 3 && sides[0] < sides[1] / 4. {
                    depth[size.min_position()] = rounded(sides[1] / 2.);
                }
                figure.points = vec![from.min(to) - depth, from.max(to) + depth];
                (sides[1] > 0.).then_some(())?;
            }
            Kind::Ball => figure.points.truncate(1),
            Kind::Capsule => figure.radius = rounded(length / 6.),
            Kind::Polygon => {
                figure.points = vec![from, to.with_y(snap(from.y.midpoint(to.y), step)), from.with_y(to.y)];
                (size.x > 0. && size.y > 0.).then_some(())?;
            }
            Kind::Sector => {
                figure.points.truncate(1);
                figure.arc = [-45., 45.].map(|side| degrees(to - from).round() + side);
            }
            Kind::Cone => figure.radius = rounded(length / 3.),
            Kind::Hull => {
                let (side, other) = (to - from).try_normalize()?.any_orthonormal_pair();
                let waist =
                    [side, other, -side, -other].map(|out| from.midpoint(to) + out * rounded(length / 4.));
                figure.points.extend(waist.map(|point| point.map(|part| snap(part, step))));
            }
            Kind::Ray => {}
        }
        (length > 0.).then_some(figure)
    }

    pub(crate) fn entry(&self) -> ShapeEntry {
        let mut all: Vec<_> = self.points.iter().flat_map(|&point| numbers(point, self.dimensions)).collect();
        let coordinates = all.clone();
        all.extend([self.radius, self.arc[0], self.arc[1]].map(tidy));
        fn first<const N: usize>(all: &[f32]) -> [f32; N] {
            std::array::from_fn(|index| all[index])
        }
        match (self.kind, self.dimensions) {
            (Kind::Block, 2) => ShapeEntry::Rect(first(&all)),
            (Kind::Block, _) => ShapeEntry::Cuboid(first(&all)),
            (Kind::Ball, 2) => ShapeEntry::Circle(first(&all)),
            (Kind::Ball, _) => ShapeEntry::Sphere(first(&all)),
            (Kind::Capsule, _) => ShapeEntry::Capsule(all[..=coordinates.len()].to_vec()),
            (Kind::Polygon, _) => ShapeEntry::Polygon(coordinates.as_chunks().0.to_vec()),
            (Kind::Sector, _) => ShapeEntry::Sector(first(&all)),
            (Kind::Cone, _) => ShapeEntry::Cone(first(&all)),
            (Kind::Hull, _) => ShapeEntry::Hull(coordinates.as_chunks().0.to_vec()),
            (Kind::Ray, _) => ShapeEntry::Ray(coordinates),
        }
    }

    /// The handles that make sense in a view, and where they are. `to_local` turns the view's
    /// directions into the shape's space.
    pub(crate) fn handles(&self, view: View, to_local: glam::Quat) -> Vec<(Handle, Vec3)> {
        let (first, normal) = (self.points[0], to_local * view.normal());
        let across = to_local * view.axes()[0];
        let points = self.points.iter().enumerate().map(|(index, &at)| (Handle::Point(index), at));
        match self.kind {
            // The outline of a prism is only seen from the front.
            _ if self.is_turned || view.orbits() || (self.dimensions == 2 && normal.z.abs() < 0.7) => {
                Vec::new()
            }
            Kind::Block => {
                let depth = normal.abs().max_position();
                let choices = [None, Some(0), Some(1)];
                let pairs = choices.into_iter().flat_map(|a| choices.map(|b| [a, b])).skip(1);
                let handle = |pair: [Option<usize>; 2]| {
                    let mut sides = [None; 3];
                    [sides[(depth + 1) % 3], sides[(depth + 2) % 3]] = pair;
                    let middle = first.midpoint(self.points[1]);
                    let part = |axis: usize| sides[axis].map_or(middle, |end| self.points[end])[axis];
                    (Handle::Sides(sides), Vec3::from_array([0, 1, 2].map(part)))
                };
                pairs.map(handle).collect()
            }
            Kind::Ball => vec![(Handle::Radius, first + across * self.radius)],
            Kind::Capsule | Kind::Cone => {
                let side = normal.cross(self.points[1] - first).normalize_or(across);
                let widest = first.lerp(self.points[1], if self.kind == Kind::Cone { 1. } else { 0.5 });
                points.chain([(Handle::Radius, widest + side * self.radius)]).collect()
            }
            Kind::Polygon => {
                let edges = (0..self.points.len()).map(|index| {
                    (
                        Handle::Edge(index),
                        self.points[index].midpoint(self.points[(index + 1) % self.points.len()]),
                    )
                });
                points.chain(edges).collect()
            }
            Kind::Sector => {
                let on_arc =
                    |degrees: f32| first + (Vec2::from_angle(degrees.to_radians()) * self.radius).extend(0.);
                let [from, to] = self.arc;
                let middle = from + (to - from).rem_euclid(360.) / 2.;
                vec![
                    (Handle::Arc(0), on_arc(from)),
                    (Handle::Arc(1), on_arc(to)),
                    (Handle::Radius, on_arc(middle)),
                ]
            }
            Kind::Ray | Kind::Hull => points.collect(),
        }
    }

    /// The shape with a handle pulled to a point, on a grid of `step`.
    pub(crate) fn pulled(mut self, handle: Handle, to: Vec3, step: f32) -> Self {
        // What the drag does not move is not snapped either.
        let moved = |old: f32, new: f32| if tidy(old) == tidy(new) { old } else { snap(new, step) };
        match handle {
            Handle::Sides(sides) => {
                for (axis, end) in sides.into_iter().enumerate().filter_map(|(axis, end)| Some((axis, end?)))
                {
                    self.points[end][axis] = snap(to[axis], step);
                }
            }
            Handle::Point(index) => {
                self.points[index] = [0, 1, 2].map(|axis| moved(self.points[index][axis], to[axis])).into();
            }
            Handle::Edge(index) => self.points.insert(index + 1, to.map(|part| snap(part, step))),
            Handle::Radius => {
                let (from, along) = (self.points[0], self.points[self.points.len() - 1] - self.points[0]);
                let offset = to - from;
                let away = along.try_normalize().map_or(offset, |along| offset.reject_from_normalized(along));
                self.radius = snap(away.length(), step).max(step);
            }
            Handle::Arc(end) => {
                let (other, sign) = (self.arc[1 - end], if end == 1 { 1. } else { -1. });
                // Past either limit the arc stays at the nearer one.
                let width =
                    ((degrees(to - self.points[0]).round() - other) * sign + 90.).rem_euclid(360.) - 90.;
                self.arc[end] = other + sign * width.clamp(1., 180.);
            }
        }
        self
    }

    pub(crate) fn moved(mut self, by: Vec3, step: f32) -> Self {
        self.points.iter_mut().for_each(|point| *point += by.map(|part| snap(part, step)));
        self
    }

    /// A polygon or a hull with one corner fewer, if that leaves it enough.
    pub(crate) fn without(mut self, corner: usize) -> Option<Self> {
        (matches!(self.kind, Kind::Polygon | Kind::Hull) && self.points.len() > self.dimensions + 1).then(
            || {
                self.points.remove(corner);
                self
            },
        )
    }
}

fn degrees(direction: Vec3) -> f32 {
    direction.truncate().to_angle().to_degrees()
}

#[cfg(test)]
mod tests {
    use glam::{Quat, vec3};

    use super::*;

    #[test]
    fn every_drawn_shape_is_valid_and_stays_put_when_a_handle_does() {
        for (dimensions, kind) in [2, 3].into_iter().flat_map(|count| Kind::ALL.map(|kind| (count, kind))) {
            if kind.name(dimensions).is_none() {
                continue;
            }
            let figure =
                Figure::drawn(kind, dimensions, [vec3(1.2, 2., 0.), vec3(31., 41.9, 0.)], 1.).unwrap();
            let entry = figure.entry();
            let valid = match dimensions {
                2 => entry.to_shape::<hitstop::Dim2>().unwrap().validate(),
                _ => entry.to_shape::<hitstop::Dim3>().unwrap().validate(),
            };
            assert_eq!(valid, Ok(()), "{entry:?}");
            let figure = Figure::of(&entry, dimensions).unwrap();
            for (handle, at) in figure.handles(View::Front, Quat::IDENTITY) {
                let is_same = figure.clone().pulled(handle, at, 1.).entry() == entry;
                assert_eq!(is_same, !matches!(handle, Handle::Edge(_)), "{handle:?} of {entry:?}");
            }
        }
    }

    #[test]
    fn a_sector_stops_at_a_half_circle() {
        let sector = Figure::of(&ShapeEntry::Sector([0., 0., 10., -45., 45.]), 2).unwrap();
        let pulled = sector.pulled(Handle::Arc(1), vec3(-10., 0., 0.), 1.);
        assert_eq!(pulled.entry(), ShapeEntry::Sector([0., 0., 10., -45., 135.]));
    }
}
