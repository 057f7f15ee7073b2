//! Checks on shapes, and on the keys that go with them.

use hitstop::{Dim2, Dim3, Shape};

use super::Checker;
use crate::diagnostic::Key;
use crate::document::{MeshEntry, MoverEntry, ShapeEntry, ShapeTable, Shaped};
use crate::shapes_of;

impl Checker<'_> {
    /// The shape that is one key of `table`.
    pub(super) fn shape(&mut self, table: &Key, entry: &impl Shaped) {
        let (shape, depth, rotation) = entry.shape_keys();
        let (dimensions, field) = (self.document.dimensions(), shape.key());
        self.only_in(3, table, "depth", depth.is_some());
        self.pose(table, &None, None, rotation);
        match shape {
            _ if dimensions == 3 && shape.is_outline() && depth.is_none() => {
                let message = match shape {
                    ShapeEntry::Capsule(_) => "`capsule` needs 7 numbers in 3D, not 5".to_owned(),
                    _ => format!("`{field}` is for 2D, but the file has `dimensions = 3`"),
                };
                self.advise(&table.field(field), message, "`depth = [z1, z2]` makes a 2D shape a prism");
            }
            _ if shape.is_outline() => {}
            _ if dimensions == 3 && depth.is_some() => {
                let help = "it is for a `rect`, `circle`, `polygon`, `sector`, or a `capsule` of 5 numbers";
                self.advise(&table.field("depth"), format!("this `{field}` cannot have a `depth`"), help);
            }
            ShapeEntry::Capsule(numbers) => _ = self.length(table, field, numbers.len(), 2 * dimensions + 1),
            ShapeEntry::Ray(numbers) => _ = self.length(table, field, numbers.len(), 2 * dimensions),
            _ => self.only_in(3, table, field, true),
        }
        if let ShapeEntry::Mesh(mesh) = shape {
            self.mesh(&table.field(field), mesh);
            if rotation.is_some() {
                self.advise(&table.field("rotation"), "a mesh cannot have a `rotation`", "turn its points");
            }
        }
        let validity = match dimensions {
            2 => shapes_of::<Dim2>(entry).iter().try_for_each(Shape::validate),
            _ => shapes_of::<Dim3>(entry).iter().try_for_each(Shape::validate),
        };
        if let (Err(fault), false) = (validity, rotation == Some([0.; 4])) {
            self.report(&table.field(field), fault);
        }
    }

    pub(super) fn no_mesh(&mut self, table: &Key, shape: &ShapeEntry) {
        if let ShapeEntry::Mesh(_) = shape {
            self.advise(&table.field("mesh"), "only terrain can be a `mesh`", "use a `hull`, or several");
        }
    }

    /// The shape of `overrides`, which replaces each hitbox's and so cannot be split.
    pub(super) fn single_shape(&mut self, table: &Key, entry: &ShapeTable) {
        self.shape(table, entry);
        self.no_mesh(table, &entry.shape);
        if shapes_of::<Dim3>(entry).len() > 1 {
            self.report(&table.field("hull"), "a hull in `overrides` can have at most 32 corners");
        }
    }

    fn mesh(&mut self, table: &Key, MeshEntry { points, triangles }: &MeshEntry) {
        let mut corners = triangles.as_flattened().iter().enumerate();
        if let Some((at, point)) = corners.find(|&(_, &point)| point as usize >= points.len()) {
            let message = format!("there is no point {point}: the mesh has {}", points.len());
            self.advise(&table.field("triangles").index(at / 3), message, "points are counted from 0");
        }
    }

    pub(super) fn mover(&mut self, table: &Key, mover: Option<&MoverEntry>) {
        let (key, Some(mover)) = (table.field("mover"), mover) else { return };
        self.vectors(&key, mover.vectors());
        self.vectors(&key, mover.per_axis());
        self.only_in(2, &key, "rect", mover.rect != [0.; 4]);
        self.only_in(3, &key, "cuboid", mover.cuboid.is_some());
        self.only_in(3, &key, "capsule", mover.capsule.is_some());
        let (field, message) = match (self.document.dimensions(), mover.rect, mover.cuboid, mover.capsule) {
            (2, [x1, y1, x2, y2], None, None) if x1 == x2 || y1 == y2 => {
                ("rect", "a mover's `rect` needs a width and a height")
            }
            (2, ..) => return,
            (_, [0., 0., 0., 0.], None, None) => ("cuboid", "a mover needs a `cuboid` or a `capsule` in 3D"),
            (.., Some(_), Some(_)) => ("capsule", "a mover has a `cuboid` or a `capsule`, not both"),
            (.., Some([x1, y1, z1, x2, y2, z2]), _) if x1 == x2 || y1 == y2 || z1 == z2 => {
                ("cuboid", "a mover's `cuboid` needs a width, a height and a depth")
            }
            (.., Some([x1, _, z1, x2, _, z2, _])) if x1 != x2 || z1 != z2 => {
                ("capsule", "a mover's `capsule` must be upright, with the same x and z at both ends")
            }
            (.., Some([.., radius])) if radius <= 0. => {
                ("capsule", "a mover's `capsule` needs a radius above 0")
            }
            _ => return,
        };
        self.report(&key.field(field), message);
    }
}
