//! Convex hulls, held inline as corners and triangular faces.

use alloc::vec::Vec;
use core::fmt;

use arrayvec::ArrayVec;

use super::check::check_points;
use super::convex::{Convex, block_depth, farthest, longest_chord, nearest_of};
use super::precise::Plane;
use super::quickhull::{Face, Wrapping, wrap};
use super::scalar::{max, min};
use super::span::{Clip, Span};
use super::triangle::Triangle;
use super::vector::{Vec3, Vector};
use crate::fault::ShapeError;
use crate::limits::{MAX_HULL_POINTS, MAX_VERTICES};

/// By Euler's formula, for faces that are all triangles.
const MAX_FACES: usize = 2 * MAX_VERTICES - 4;
/// How often a corner is moved in from each of its faces in turn. Faces at right angles need only one round.
const INSET_ROUNDS: usize = 8;

/// The corners and faces of a [`hull`](crate::hull).
#[derive(Clone, Copy, PartialEq)]
pub struct Hull {
    /// The unused ones are zero.
    corners: [[f32; 3]; MAX_VERTICES],
    faces: [[u8; 3]; MAX_FACES],
    corner_count: u8,
    face_count: u8,
    /// It has no inside, and is just its faces.
    pub(super) is_flat: bool,
    /// Why it could not be built.
    fault: Option<ShapeError>,
}

impl Hull {
    const EMPTY: Self = Self {
        corners: [[0.0; 3]; _],
        faces: [[0; 3]; _],
        corner_count: 0,
        face_count: 0,
        is_flat: true,
        fault: None,
    };

    /// The points that are on its surface and needed there.
    pub fn corners(&self) -> &[[f32; 3]] {
        &self.corners[..self.corner_count.into()]
    }

    /// Its triangles, as indexes of [`corners`](Self::corners), counter-clockwise from outside.
    pub fn faces(&self) -> &[[u8; 3]] {
        &self.faces[..self.face_count.into()]
    }

    pub(super) fn new(points: &[[f32; 3]]) -> Self {
        checked(points).map_or_else(Self::faulty, |points| Self::around(&points))
    }

    /// Hulls that are few enough in corners, and that together are the hull of the points. Each is a patch of the
    /// surface, joined to a point in the middle.
    pub(super) fn parts(points: &[[f32; 3]]) -> Vec<Self> {
        let points = match checked(points) {
            Ok(points) => points,
            Err(fault) => return alloc::vec![Self::faulty(fault)],
        };
        let Wrapping { mut faces, is_flat } = wrap(&points);
        let whole = Self::from_faces(&points, &faces, is_flat);
        if whole.fault.is_none() {
            return alloc::vec![whole];
        }
        let middle = mean(points.iter().copied());
        let (mut patches, mut parts) = (alloc::vec![&mut faces[..]], Vec::new());
        while let Some(patch) = patches.pop() {
            let corners: Vec<_> = used_by(patch).into_iter().map(|at| points[at]).chain([middle]).collect();
            if corners.len() <= MAX_VERTICES {
                parts.push(Self::around(&corners));
                continue;
            }
            let (low, high) = bounds(corners.into_iter());
            let widest = (0..3).find(|&axis| (high - low)[axis] == (high - low).size()).unwrap_or(0);
            let place = |face: &Face| mean(face.iter().map(|&at| points[at]))[widest];
            patch.sort_by(|a, b| place(a).total_cmp(&place(b)));
            patches.extend(<[_; 2]>::from(patch.split_at_mut(patch.len() / 2)));
        }
        parts
    }

    fn around(points: &[Vec3]) -> Self {
        let Wrapping { faces, is_flat } = wrap(points);
        Self::from_faces(points, &faces, is_flat)
    }

    /// Keeps the points that the faces use.
    pub(super) fn from_faces(points: &[Vec3], faces: &[Face], is_flat: bool) -> Self {
        let used = used_by(faces);
        if used.len() > MAX_VERTICES || faces.len() > MAX_FACES {
            return Self::faulty(ShapeError::TooManyCorners);
        } else if used.last().is_none_or(|&last| last >= points.len()) {
            return Self::faulty(ShapeError::HullPoints);
        }
        let mut hull =
            Self { corner_count: used.len() as u8, face_count: faces.len() as u8, is_flat, ..Self::EMPTY };
        for (corner, &at) in hull.corners.iter_mut().zip(&used) {
            *corner = points[at].to_array();
        }
        for (own, face) in hull.faces.iter_mut().zip(faces) {
            *own = face.map(|at| used.partition_point(|&other| other < at) as u8);
        }
        hull
    }

    fn faulty(fault: ShapeError) -> Self {
        Self { fault: Some(fault), ..Self::EMPTY }
    }

    /// With each corner moved by a transform, which may be `mirrored`.
    pub(super) fn mapped(mut self, mirrored: bool, place: impl Fn(Vec3) -> Vec3) -> Self {
        for corner in &mut self.corners[..self.corner_count.into()] {
            *corner = place(Vec3::from_slice(corner)).to_array();
        }
        self.faces.iter_mut().filter(|_| mirrored).for_each(|face| face.swap(1, 2));
        self
    }

    fn points(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.corners().iter().map(|corner| Vec3::from_slice(corner))
    }

    fn triangle(&self, face: &[u8; 3]) -> Triangle {
        Triangle(face.map(|at| Vec3::from_slice(&self.corners[usize::from(at)])))
    }

    fn triangles(&self) -> impl Iterator<Item = Triangle> {
        self.faces().iter().map(|face| self.triangle(face))
    }

    fn planes(&self) -> impl Iterator<Item = Plane> {
        self.triangles().filter_map(|triangle| Plane::of(triangle.0))
    }
}

fn checked(points: &[[f32; 3]]) -> Result<Vec<Vec3>, ShapeError> {
    if !(4..=MAX_HULL_POINTS).contains(&points.len()) {
        return Err(ShapeError::HullPoints);
    }
    let points: Vec<_> = points.iter().map(|point| Vec3::from_slice(point)).collect();
    check_points(&points).map(|()| points)
}

/// The indexes in some faces, in order and once each.
fn used_by(faces: &[Face]) -> Vec<usize> {
    let mut used = faces.as_flattened().to_vec();
    used.sort_unstable();
    used.dedup();
    used
}

fn bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.map(|point| (point, point)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

fn mean(points: impl Iterator<Item = Vec3>) -> Vec3 {
    let (sum, count) = points.fold((Vec3::ZERO, 0.0), |(sum, count), point| (sum + point, count + 1.0));
    sum / max(count, 1.0)
}

impl Convex<Vec3> for Hull {
    fn validate(&self) -> Result<(), ShapeError> {
        self.fault.map_or_else(|| self.points().try_for_each(|point| check_points(&[point])), Err)
    }

    fn support(&self, direction: Vec3) -> Vec3 {
        self.points().reduce(|best, point| farthest(&[best, point], direction)).unwrap_or_default()
    }

    fn nearest_point(&self, point: Vec3) -> Vec3 {
        if self.depth(point) > 0.0 {
            return point;
        }
        nearest_of(self.triangles().map(|triangle| triangle.nearest_point(point)), point)
    }

    fn depth(&self, point: Vec3) -> f32 {
        let (low, high) = bounds(self.points());
        let most = if self.is_flat { 0.0 } else { block_depth(low, high, point) };
        self.planes().fold(most, |least, plane| min(least, -plane.height(point) as f32))
    }

    fn span(&self, from: Vec3, to: Vec3, slack: f32) -> Option<Span> {
        if self.is_flat {
            let spans = self.triangles().filter_map(|triangle| triangle.span(from, to, slack));
            return spans.reduce(|all, part| (min(all.0, part.0), max(all.1, part.1)));
        }
        let (mut clip, (low, high)) = (Clip::new(slack), bounds(self.points()));
        clip.block(low, high, from, to)?;
        self.planes().try_for_each(|plane| clip.plane(plane.height(from) as f32, plane.height(to) as f32))?;
        clip.finish()
    }

    fn reach(&self) -> f32 {
        self.points().map(Vec3::length).fold(0.0, max)
    }

    /// Triangles in one plane are one side.
    fn normals(&self, visit: &mut dyn FnMut(Vec3)) {
        let mut seen = ArrayVec::<Vec3, MAX_FACES>::new();
        for normal in self.planes().map(|plane| plane.normal()) {
            if seen.iter().all(|&other| (other - normal).size() > 1e-6) {
                seen.push(normal);
                [normal, -normal].into_iter().take(1 + usize::from(self.is_flat)).for_each(&mut *visit);
            }
        }
    }

    fn corners(&self, visit: &mut dyn FnMut(Vec3)) {
        self.points().for_each(visit);
    }

    fn edges(&self, visit: &mut dyn FnMut(Vec3, Vec3)) {
        for face in self.faces() {
            let Triangle(corners) = self.triangle(face);
            // Two faces share each edge of a closed surface, and run along it in opposite directions.
            for (from, to) in [(0, 1), (1, 2), (2, 0)] {
                if self.is_flat || face[from] < face[to] {
                    visit(corners[from], corners[to]);
                }
            }
        }
    }

    fn shrunk(&self, skin: f32) -> Option<Self> {
        let middle = mean(self.points());
        if self.depth(middle) <= 2.0 * skin {
            return None;
        }
        let mut offsets = [Vec3::ZERO; MAX_VERTICES];
        let normals: ArrayVec<_, MAX_FACES> =
            self.triangles().map(|it| Plane::of(it.0).map_or(Vec3::ZERO, |plane| plane.normal())).collect();
        for _ in 0..INSET_ROUNDS {
            for (face, &normal) in self.faces().iter().zip(&normals) {
                for at in face.map(usize::from) {
                    offsets[at] -= normal * max(skin + offsets[at].dot(normal), 0.0);
                }
            }
        }
        let (mut inner, planes) = (*self, ArrayVec::<_, MAX_FACES>::from_iter(self.planes()));
        for (corner, (point, offset)) in inner.corners.iter_mut().zip(self.points().zip(offsets)) {
            // A sharp tip is not yet far enough in, and goes the rest of the way toward the middle.
            let share = |plane: Plane| {
                let [own, deepest] = [point + offset, middle].map(|at| plane.height(at) as f32);
                if own > -0.95 * skin { (own + skin) / (own - deepest) } else { 0.0 }
            };
            *corner =
                (point + offset).lerp(middle, planes.iter().copied().map(share).fold(0.0, max)).to_array();
        }
        Some(inner)
    }

    fn core(&self) -> (Vec3, Vec3) {
        longest_chord(&self.points().collect::<ArrayVec<_, MAX_VERTICES>>())
    }
}

impl fmt::Debug for Hull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Hull").field(&self.corners()).finish()
    }
}
