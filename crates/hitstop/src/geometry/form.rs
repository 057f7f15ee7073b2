//! Shapes as plain numbers, for drawing and saving. A form's numbers build the same shape again.

use super::dimension::{Dim2, Dim3};
use super::hull::Hull;
use super::polygon_or_sector::PolygonOrSector;
use super::pose::Pose3;
use super::prism::{Prism, Section};
use super::rotation::{Rotation, Rotation2, Rotation3};
use super::sector::{heading, width};
use super::shape::{Kind, Shape};
use super::vector::{Vec2, Vector};
use super::volume::Volume;

/// What a 2D [`Shape`] is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form2<'a> {
    /// A rectangle along the axes.
    Rect {
        /// The corner of lowest x and y.
        min: [f32; 2],
        /// The corner of highest x and y.
        max: [f32; 2],
    },
    /// A circle.
    Circle {
        /// Its centre.
        center: [f32; 2],
        /// Its radius.
        radius: f32,
    },
    /// Everything within a radius of a segment.
    Capsule {
        /// One end of the segment.
        a: [f32; 2],
        /// The other end.
        b: [f32; 2],
        /// The radius.
        radius: f32,
    },
    /// A convex polygon.
    Polygon {
        /// Its vertices, in either winding.
        vertices: &'a [[f32; 2]],
    },
    /// A slice of a circle.
    Sector {
        /// The circle's centre.
        center: [f32; 2],
        /// The circle's radius.
        radius: f32,
        /// Where the arc starts, in degrees from +x toward +y.
        from: f32,
        /// Where it ends. If this is below `from`, the arc passes 360 on its way.
        to: f32,
    },
    /// A segment with a direction.
    Ray {
        /// Its start.
        from: [f32; 2],
        /// Its end.
        to: [f32; 2],
    },
}

/// What a 3D [`Shape`] is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "shapes are held by value and never allocate")]
pub enum Form3 {
    /// A box along the axes.
    Cuboid {
        /// The corner of lowest x, y and z.
        min: [f32; 3],
        /// The corner of highest x, y and z.
        max: [f32; 3],
    },
    /// A box that is turned about its own centre.
    TurnedCuboid {
        /// Its centre.
        center: [f32; 3],
        /// Half its size along each of its own axes.
        half_extents: [f32; 3],
        /// Its rotation.
        rotation: Rotation3,
    },
    /// A sphere.
    Sphere {
        /// Its centre.
        center: [f32; 3],
        /// Its radius.
        radius: f32,
    },
    /// Everything within a radius of a segment.
    Capsule {
        /// One end of the segment.
        a: [f32; 3],
        /// The other end.
        b: [f32; 3],
        /// The radius.
        radius: f32,
    },
    /// A segment with a direction.
    Ray {
        /// Its start.
        from: [f32; 3],
        /// Its end.
        to: [f32; 3],
    },
    /// A 2D shape that is extruded along z, and then posed.
    Prism {
        /// The shape.
        outline: Shape<Dim2>,
        /// The lower and the higher z.
        depth: [f32; 2],
        /// Where it is then put.
        pose: Pose3,
    },
    /// A cone with a round base.
    Cone {
        /// Its tip.
        tip: [f32; 3],
        /// The middle of its base.
        base: [f32; 3],
        /// The radius of its base.
        radius: f32,
    },
    /// A convex hull.
    Hull(Hull),
    /// One face of a [`Mesh`](crate::Mesh).
    Triangle([[f32; 3]; 3]),
}

impl Shape<Dim2> {
    /// What the shape is made of.
    pub fn form(&self) -> Form2<'_> {
        match &self.kind {
            &Kind::Ball { center, radius } => Form2::Circle { center: center.to_array(), radius },
            Kind::Block(block) => Form2::Rect { min: block.min.to_array(), max: block.max.to_array() },
            &Kind::Capsule { a, b, radius } => Form2::Capsule { a: a.to_array(), b: b.to_array(), radius },
            Kind::Ray { a, b } => Form2::Ray { from: a.to_array(), to: b.to_array() },
            Kind::Special(PolygonOrSector::Polygon(polygon)) => Form2::Polygon { vertices: polygon.points() },
            Kind::Special(PolygonOrSector::Sector(sector)) => Form2::Sector {
                center: sector.center.to_array(),
                radius: sector.radius,
                from: sector.from,
                to: sector.to,
            },
        }
    }

    /// The points of a closed loop around the shape, for a renderer that only draws lines or polygons.
    /// A whole circle gets `segments` sides (at least 4), and an arc its share.
    /// The first point is not repeated.
    ///
    /// ```
    /// let corners: Vec<_> = hitstop::rect(0., 0., 4., 2.).outline(32).collect();
    /// assert_eq!(corners, [[0., 0.], [4., 0.], [4., 2.], [0., 2.]]);
    /// assert_eq!(hitstop::circle(0., 0., 1.).outline(32).count(), 32);
    /// ```
    pub fn outline(&self, segments: u16) -> impl ExactSizeIterator<Item = [f32; 2]> + Clone + use<> {
        let (shape, segments) = (*self, segments.max(4));
        let sides = |degrees: f32| (libm::ceilf(f32::from(segments) * degrees / 360.0) as u16).max(1);
        let (count, sides) = match self.form() {
            Form2::Rect { .. } => (4, 1),
            Form2::Circle { .. } => (usize::from(segments), segments),
            Form2::Capsule { .. } => (2 * (usize::from(sides(180.0)) + 1), sides(180.0)),
            Form2::Polygon { vertices } => (vertices.len(), 1),
            Form2::Sector { from, to, .. } => {
                (usize::from(sides(width(from, to))) + 2, sides(width(from, to)))
            }
            Form2::Ray { .. } => (2, 1),
        };
        (0..count).map(move |index| shape.outline_point(index, sides.into()))
    }

    /// `sides` is how many sides each arc has.
    fn outline_point(&self, index: usize, sides: usize) -> [f32; 2] {
        let on_arc = |center: [f32; 2], radius: f32, from: f32, width: f32, step: usize| {
            let degrees = from + width * step as f32 / sides as f32;
            (Vec2::from_slice(&center) + heading(degrees) * radius).to_array()
        };
        match self.form() {
            Form2::Rect { min, max } => [min, [max[0], min[1]], max, [min[0], max[1]]][index],
            Form2::Circle { center, radius } => on_arc(center, radius, 0.0, 360.0, index),
            Form2::Capsule { a, b, radius } => {
                let along = Rotation2::from_direction([b[0] - a[0], b[1] - a[1]]).degrees();
                match index.checked_sub(sides + 1) {
                    None => on_arc(b, radius, along - 90.0, 180.0, index),
                    Some(step) => on_arc(a, radius, along + 90.0, 180.0, step),
                }
            }
            Form2::Polygon { vertices } => vertices[index],
            Form2::Sector { center, radius, from, to } => index
                .checked_sub(1)
                .map_or(center, |step| on_arc(center, radius, from, width(from, to), step)),
            Form2::Ray { from, to } => [from, to][index],
        }
    }
}

impl Shape<Dim3> {
    /// What the shape is made of.
    pub fn form(&self) -> Form3 {
        match self.kind {
            Kind::Ball { center, radius } => Form3::Sphere { center: center.to_array(), radius },
            Kind::Block(block) => Form3::Cuboid { min: block.min.to_array(), max: block.max.to_array() },
            Kind::Capsule { a, b, radius } => Form3::Capsule { a: a.to_array(), b: b.to_array(), radius },
            Kind::Ray { a, b } => Form3::Ray { from: a.to_array(), to: b.to_array() },
            Kind::Special(Volume::Cuboid(cuboid)) => Form3::TurnedCuboid {
                center: cuboid.center.to_array(),
                half_extents: cuboid.half.to_array(),
                rotation: Rotation(cuboid.turn),
            },
            Kind::Special(Volume::Prism(Prism { section, depth, turn, position })) => {
                let outline = Shape::new(match section {
                    Section::Round([center, b], radius) if center == b => Kind::Ball { center, radius },
                    Section::Round([a, b], radius) => Kind::Capsule { a, b, radius },
                    Section::Other(other) => Kind::Special(other),
                });
                Form3::Prism { outline, depth, pose: Pose3 { position, rotation: Rotation(turn) } }
            }
            Kind::Special(Volume::Cone(cone)) => {
                Form3::Cone { tip: cone.tip.to_array(), base: cone.base.to_array(), radius: cone.radius }
            }
            Kind::Special(Volume::Hull(hull)) => Form3::Hull(hull),
            Kind::Special(Volume::Triangle(triangle)) => Form3::Triangle(triangle.0.map(Vector::to_array)),
        }
    }
}
