//! How vectors, rotations and shapes are serialized. A shape stores its constructor's arguments, and is rebuilt
//! from them.

use alloc::vec::Vec;

use super::cone::Cone;
use super::cuboid::TurnedCuboid;
use super::dimension::{Dimension, Variants};
use super::hull::Hull;
use super::polygon::Polygon;
use super::polygon_or_sector::PolygonOrSector;
use super::pose::Pose;
use super::prism::{Prism, Section};
use super::rotation::Rotation;
use super::sector::Sector;
use super::shape::{Kind, Shape};
use super::transform::Transform;
use super::triangle::Triangle;
use super::turn::{Complex, Quaternion};
use super::vector::{Vec2, Vec3};
use super::volume::Volume;
use crate::fault::{Fault, check_factor};
use crate::saved::{Number, Reader, Sink, Stored, Value, stored};

/// Serializes a struct as an array of numbers. One pattern both destructures and constructs it.
macro_rules! arrays {
    ($($name:ident $fields:tt = [$($number:ident),*];)*) => {$(
        impl Value for $name {
            #[inline]
            fn visit(&self, sink: &mut impl Sink) {
                let $name $fields = *self;
                [$($number),*].visit(sink);
            }
        }

        impl Stored for $name {
            fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
                let [$($number),*] = reader.read()?;
                Ok($name $fields)
            }
        }
    )*};
}

arrays! {
    Vec2 { x, y } = [x, y];
    Vec3 { x, y, z } = [x, y, z];
    Complex { cos, sin } = [cos, sin];
    Quaternion { axis: Vec3 { x, y, z }, w } = [x, y, z, w];
}

stored!(Pose<D> { position, rotation });
stored!(Transform<D> { position, rotation, scale, mirrored } check |it| check_factor("scale", it.scale));
stored!(TurnedCuboid { center, half, turn });
stored!(Prism { section, depth, turn, position });

impl<D: Dimension> Value for Rotation<D> {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        self.0.visit(sink);
    }
}

impl<D: Dimension> Stored for Rotation<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let rotation = Self(reader.read()?);
        reader.require(rotation.is_valid(), "a rotation of length 1").map(|()| rotation)
    }
}

impl<D: Dimension> Value for Shape<D> {
    fn visit(&self, sink: &mut impl Sink) {
        match &self.kind {
            Kind::Ball { center, radius } => variant(sink, 0, "ball", (center, radius)),
            Kind::Block(block) => variant(sink, 1, "block", (block.min, block.max)),
            Kind::Capsule { a, b, radius } => variant(sink, 2, "capsule", ([a, b], radius)),
            Kind::Ray { a, b } => variant(sink, 3, "ray", [a, b]),
            Kind::Special(special) => special.visit_tagged(sink),
        }
    }
}

impl<D: Dimension> Stored for Shape<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let shape = match reader.read::<u8>()? {
            0 => Self::ball(reader.read()?, reader.read()?),
            1 => Self::block(reader.read()?, reader.read()?),
            2 => Self::new(Kind::Capsule { a: reader.read()?, b: reader.read()?, radius: reader.read()? }),
            3 => Self::segment(reader.read()?, reader.read()?),
            tag => Self::new(Kind::Special(Variants::read_tagged(tag, reader)?)),
        };
        shape.validate()?;
        Ok(shape)
    }
}

impl Variants for PolygonOrSector {
    fn visit_tagged(&self, sink: &mut impl Sink) {
        variant(sink, 4, "", self);
    }

    fn read_tagged(tag: u8, reader: &mut Reader<'_>) -> Result<Self, Fault> {
        if tag == 4 { reader.read() } else { Err(reader.unknown_tag()) }
    }
}

impl Variants for Volume {
    fn visit_tagged(&self, sink: &mut impl Sink) {
        match self {
            Self::Cuboid(cuboid) => variant(sink, 4, "", cuboid),
            Self::Prism(prism) => variant(sink, 5, "prism", prism),
            Self::Cone(cone) => variant(sink, 6, "cone", ([cone.tip, cone.base], cone.radius)),
            Self::Hull(hull) => variant(sink, 7, "hull", ((hull.corners(), hull.faces()), hull.is_flat)),
            Self::Triangle(triangle) => variant(sink, 8, "triangle", triangle.0),
        }
    }

    fn read_tagged(tag: u8, reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok(match tag {
            4 => Self::Cuboid(reader.read()?),
            5 => Self::Prism(reader.read()?),
            6 => Self::Cone(Cone::new(reader.read()?, reader.read()?, reader.read()?)),
            7 => {
                // The faces are stored, since finding them again might put the corners in another order.
                let (corners, faces): (Vec<Vec3>, Vec<[u8; 3]>) = reader.read()?;
                let faces: Vec<_> = faces.into_iter().map(|face| face.map(usize::from)).collect();
                Self::Hull(Hull::from_faces(&corners, &faces, reader.read()?))
            }
            8 => Self::Triangle(Triangle(reader.read()?)),
            _ => return Err(reader.unknown_tag()),
        })
    }
}

impl Value for Section {
    fn visit(&self, sink: &mut impl Sink) {
        match self {
            Self::Round(ends, radius) => variant(sink, 0, "round", (ends, radius)),
            Self::Other(other) => variant(sink, 1, "", other),
        }
    }
}

impl Stored for Section {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok(if reader.read()? {
            Self::Other(reader.read()?)
        } else {
            Self::Round(reader.read()?, reader.read()?)
        })
    }
}

impl Value for PolygonOrSector {
    fn visit(&self, sink: &mut impl Sink) {
        match self {
            Self::Polygon(polygon) => variant(sink, 0, "polygon", polygon.points()),
            Self::Sector(sector) => {
                variant(sink, 1, "sector", (sector.center, [sector.radius, sector.from, sector.to]));
            }
        }
    }
}

impl Stored for PolygonOrSector {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        match reader.read::<u8>()? {
            0 => Ok(Self::Polygon(Polygon::new(reader.read::<Vec<Vec2>>()?))),
            1 => {
                Ok(Self::Sector(Sector::new(reader.read()?, reader.read()?, reader.read()?, reader.read()?)))
            }
            _ => Err(reader.unknown_tag()),
        }
    }
}

fn variant(sink: &mut impl Sink, tag: u8, name: &'static str, value: impl Value) {
    sink.number(Number::Tag(tag, name));
    value.visit(sink);
}
