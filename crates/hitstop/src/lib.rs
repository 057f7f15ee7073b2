//! The combat layer of an action game.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod geometry;

pub use geometry::{
    Dim2, Dim3, Dimension, Form2, Form3, Pose, Pose2, Pose3, Rotation, Rotation2, Rotation3, Shape, Shape2,
    Shape3, ShapeError, capsule, capsule3, circle, cuboid, half_circle, half_rhombus, polygon,
    quarter_circle, ray, ray3, rect, rhombus, right_triangle, sector, sphere, turned_cuboid,
};
