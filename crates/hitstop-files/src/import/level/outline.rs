//! Shapes as level editors draw them, and the terrain that they become when placed.

use super::{convex, rounded};
use crate::document::{ImportRole, ShapeEntry};

/// The corners of the polygon that stands for an ellipse.
const ELLIPSE_CORNERS: u32 = 24;

/// An affine map of the plane.
#[derive(Clone, Copy)]
pub(in crate::import) struct Transform {
    /// Where the unit vectors go.
    axes: [[f64; 2]; 2],
    offset: [f64; 2],
}

impl Transform {
    pub(in crate::import) const IDENTITY: Self = Self { axes: [[1.0, 0.0], [0.0, 1.0]], offset: [0.0; 2] };

    /// This, and then `next`.
    pub(in crate::import) fn then(self, next: Self) -> Self {
        let linear = Self { offset: [0.0; 2], ..next };
        Self { axes: self.axes.map(|axis| linear.apply(axis)), offset: next.apply(self.offset) }
    }

    pub(in crate::import) fn moved(self, offset: [f64; 2]) -> Self {
        self.then(Self { offset, ..Self::IDENTITY })
    }

    pub(in crate::import) fn scaled(self, [x, y]: [f64; 2]) -> Self {
        self.then(Self { axes: [[x, 0.0], [0.0, y]], ..Self::IDENTITY })
    }

    /// With x and y exchanged.
    pub(in crate::import) fn transposed(self) -> Self {
        self.then(Self { axes: [[0.0, 1.0], [1.0, 0.0]], ..Self::IDENTITY })
    }

    /// Turned from +x toward +y, exactly at quarter turns.
    pub(in crate::import) fn turned(self, degrees: f64) -> Self {
        let (mut sin, mut cos) = libm::sincos(degrees.to_radians());
        if degrees % 90.0 == 0.0 {
            (sin, cos) = (sin.round(), cos.round());
        }
        self.then(Self { axes: [[cos, sin], [-sin, cos]], ..Self::IDENTITY })
    }

    fn apply(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.axes[0][axis] * x + self.axes[1][axis] * y + self.offset[axis])
    }

    /// Where a point goes, to a thousandth of a pixel.
    fn place(&self, point: [f64; 2]) -> [f32; 2] {
        self.apply(point).map(rounded)
    }

    /// The factor by which lengths grow, if it is the same along both axes.
    fn even_scale(&self) -> Option<f64> {
        let [x, y] = self.axes.map(|[x, y]| (x * x + y * y).sqrt());
        ((x - y).abs() <= 1e-6 * x).then_some(x)
    }
}

/// A closed shape. Those with a size have their top left corner at the origin.
#[derive(Clone)]
pub(in crate::import) enum Outline {
    Rect([f64; 2]),
    Ellipse([f64; 2]),
    Capsule([f64; 2]),
    Polygon(Vec<[f64; 2]>),
}

impl Outline {
    /// What fills the cell of this size at the origin, if the placed outline is exactly a tile.
    pub(in crate::import) fn as_tile(&self, transform: Transform, cell: [f64; 2]) -> Option<ImportRole> {
        let [right, bottom] = cell.map(rounded);
        let corners = match self {
            Self::Rect(_) | Self::Polygon(_) => self.corners(transform),
            _ => return None,
        };
        let has = [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]].map(|at| corners.contains(&at));
        match (corners.len(), has) {
            (4, [true, true, true, true]) if convex::split(&corners).is_ok() => Some(ImportRole::Solid),
            (3, [false, true, true, true]) => Some(ImportRole::SlopeUp),
            (3, [true, false, true, true]) => Some(ImportRole::SlopeDown),
            _ => None,
        }
    }

    /// Whether terrain can only come close to the placed outline.
    pub(in crate::import) fn is_approximate(&self, transform: Transform) -> bool {
        matches!(self, Self::Ellipse(_) | Self::Capsule(_)) && self.as_round(transform).is_none()
    }

    /// Convex shapes that together cover the placed outline, or why there are none.
    pub(in crate::import) fn convex_shapes(
        &self,
        transform: Transform,
    ) -> Result<Vec<ShapeEntry>, &'static str> {
        if let Some(shape) = self.as_round(transform) {
            return Ok(vec![shape]);
        }
        Ok(convex::split(&self.corners(transform))?.into_iter().map(polygon_or_rect).collect())
    }

    pub(in crate::import) fn corner_count(&self) -> usize {
        match self {
            Self::Rect(_) => 4,
            Self::Ellipse(_) | Self::Capsule(_) => ELLIPSE_CORNERS as usize,
            Self::Polygon(corners) => corners.len(),
        }
    }

    fn as_round(&self, transform: Transform) -> Option<ShapeEntry> {
        let [width, height] = match *self {
            Self::Ellipse(size @ [width, height]) if width == height => size,
            Self::Capsule(size) => size,
            _ => return None,
        };
        let half = width.min(height) / 2.0;
        let radius = Some(rounded(half * transform.even_scale()?)).filter(|&radius| radius > 0.0)?;
        let ([x1, y1], [x2, y2]) =
            (transform.place([half; 2]), transform.place([width - half, height - half]));
        Some(match width == height {
            true => ShapeEntry::Circle([x1, y1, radius]),
            false => ShapeEntry::Capsule(vec![x1, y1, x2, y2, radius]),
        })
    }

    fn corners(&self, transform: Transform) -> Vec<[f32; 2]> {
        let corners = match *self {
            Self::Rect([width, height]) => vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]],
            Self::Ellipse(size) => rounded_rect(size, size.map(|length| length / 2.0)),
            Self::Capsule(size) => rounded_rect(size, [size[0].min(size[1]) / 2.0; 2]),
            Self::Polygon(ref corners) => corners.clone(),
        };
        corners.into_iter().map(|corner| transform.place(corner)).collect()
    }
}

/// Points on the edge of a rectangle whose corners are quarters of an ellipse.
fn rounded_rect(size: [f64; 2], radii: [f64; 2]) -> Vec<[f64; 2]> {
    let steps = ELLIPSE_CORNERS / 4;
    let mut points = Vec::new();
    for (quarter, far) in [[true, true], [false, true], [false, false], [true, false]].into_iter().enumerate()
    {
        for step in 0..=steps {
            let degrees = 90.0 * (quarter as f64 + f64::from(step) / f64::from(steps));
            let direction = Transform::IDENTITY.turned(degrees).axes[0];
            let centre = |axis: usize| if far[axis] { size[axis] - radii[axis] } else { radii[axis] };
            points.push([0, 1].map(|axis| centre(axis) + radii[axis] * direction[axis]));
        }
    }
    points
}

fn polygon_or_rect(corners: Vec<[f32; 2]>) -> ShapeEntry {
    match corners[..] {
        [a, b, c, d] if [b, d] == [[c[0], a[1]], [a[0], c[1]]] || [d, b] == [[c[0], a[1]], [a[0], c[1]]] => {
            ShapeEntry::Rect([a[0].min(c[0]), a[1].min(c[1]), a[0].max(c[0]), a[1].max(c[1])])
        }
        _ => ShapeEntry::Polygon(corners),
    }
}
