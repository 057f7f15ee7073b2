//! Convex shapes and the exact tests on them, in 2D and 3D: overlap, distance, contact points and time of impact.
//! No test allocates, and nothing here knows of a world.
//!
//! - Shapes are closed. With whole or 1/256 coordinates, just touching is a contact and a gap of 1/256 is not.
//! - Mirroring a scene about x = 0 mirrors every answer bit for bit, since ties are broken in a shape's own space.
//! - Valid input, however degenerate, gives no NaN, and every loop is bounded.
//!
//! Every shape is a convex *core* plus a radius: a ball's core is a point, and a capsule's is a segment. Balls,
//! axis-aligned boxes and rays have closed-form tests. Every other pair goes through GJK on the two cores, in
//! [`separation`]. Moving shapes start at [`sweep`].

mod aabb;
mod advancement;
mod build;
mod cast;
mod check;
mod clamp;
mod cone;
mod contour;
mod convex;
mod crossing;
mod cuboid;
mod dimension;
mod epa;
mod facets;
mod form;
mod hull;
mod layout;
mod meeting;
mod moving;
mod open;
mod pair;
mod placed;
mod placed_convex;
mod polygon;
mod polygon_or_sector;
mod pose;
mod precise;
mod prism;
mod quickhull;
mod rotation;
mod scalar;
mod sector;
mod separation;
mod shape;
mod sight;
mod simplex;
mod span;
mod sweep;
#[cfg(test)]
mod tests;
mod transform;
mod triangle;
mod turn;
mod vector;
mod volume;
mod wireframe;

pub use build::{
    capsule, capsule3, circle, cone, cuboid, half_circle, half_rhombus, hull, hull_parts, polygon, prism,
    quarter_circle, ray, ray3, rect, rhombus, right_triangle, sector, sphere, turned_cuboid,
};
pub use dimension::{Dim2, Dim3, Dimension};
pub use form::{Form2, Form3};
pub use hull::Hull;
pub use pose::{Pose, Pose2, Pose3};
pub use rotation::{Rotation, Rotation2, Rotation3};
pub use shape::{Shape, Shape2, Shape3};

pub(crate) use aabb::Aabb;
pub(crate) use check::{check_vector, vector};
pub(crate) use clamp::{Extremes, bounded, snapped};
pub(crate) use contour::{gap_along, penetration};
pub(crate) use crossing::Skewer;
pub(crate) use dimension::Space;
pub(crate) use meeting::{entry_point, face_zone, meeting_point};
pub(crate) use moving::{Link, Moving, place_at};
pub(crate) use open::Open;
pub(crate) use pair::{gap, touches};
pub(crate) use placed::Placed;
pub(crate) use precise::Plane;
pub(crate) use scalar::{LIMIT, MAX_SLACK, cos_degrees, sqrt};
pub(crate) use sight::Overlap;
pub(crate) use sweep::first_touch;
pub(crate) use transform::Transform;
#[cfg(test)]
pub(crate) use vector::Vec2;
pub(crate) use vector::{Vec3, Vector};
