//! Where Tiled puts the shapes of objects and tiles.

use tiled::{FillMode, ObjectAlignment, ObjectData, ObjectShape, TileRenderSize, Tileset};

use crate::import::level::{Outline, Transform};

/// A tile, as one cell or object shows it.
#[derive(Clone, Copy)]
pub(super) struct TileView<'a> {
    pub(super) tileset: &'a Tileset,
    pub(super) id: u32,
    /// Diagonal, horizontal and vertical, applied in that order.
    pub(super) flips: [bool; 3],
}

/// An object's own shape, or what it is instead.
pub(super) fn outline(object: &ObjectData) -> Result<Outline, &'static str> {
    match object.shape {
        ObjectShape::Rect { width, height } => Ok(Outline::Rect([width.into(), height.into()])),
        ObjectShape::Ellipse { width, height } => Ok(Outline::Ellipse([width.into(), height.into()])),
        ObjectShape::Capsule { width, height } => Ok(Outline::Capsule([width.into(), height.into()])),
        ObjectShape::Polygon { ref points } => {
            Ok(Outline::Polygon(points.iter().map(|&(x, y)| [x.into(), y.into()]).collect()))
        }
        ObjectShape::Polyline { .. } => Err("a polyline has no inside"),
        ObjectShape::Point(..) | ObjectShape::Text { .. } => Err("a point or a text is no shape"),
    }
}

/// From an object's own space to that of its layer or tile.
pub(super) fn pose(object: &ObjectData) -> Transform {
    Transform::IDENTITY.turned(object.rotation.into()).moved([object.x.into(), object.y.into()])
}

impl TileView<'_> {
    /// The size of its picture, before any flip.
    pub(super) fn size(&self) -> [f64; 2] {
        match self.tileset.get_tile(self.id).and_then(|tile| tile.image_rect) {
            Some(rect) => [rect.width, rect.height].map(f64::from),
            None => [self.tileset.tile_width, self.tileset.tile_height].map(f64::from),
        }
    }

    /// From the tile's space to that of its cell, on whose bottom left corner it stands.
    pub(super) fn in_cell(&self, cell: [f64; 2]) -> Transform {
        let (flipped, size) = self.flipped();
        let placed = match self.tileset.tile_render_size {
            TileRenderSize::Tile => flipped.moved([0.0, cell[1] - size[1]]),
            TileRenderSize::Grid => flipped.then(self.fit(size, cell)),
        };
        placed.moved(self.offset())
    }

    /// From the tile's space to that of the layer of an object that shows it.
    pub(super) fn in_object(&self, object: &ObjectData) -> Transform {
        use ObjectAlignment as To;
        let (flipped, size) = self.flipped();
        let drawn = match object.shape {
            ObjectShape::Rect { width, height } if width != 0.0 && height != 0.0 => {
                [width, height].map(f64::from)
            }
            _ => size,
        };
        let x = match self.tileset.object_alignment {
            To::Top | To::Center | To::Bottom => 0.5,
            To::TopRight | To::Right | To::BottomRight => 1.0,
            _ => 0.0,
        };
        let y = match self.tileset.object_alignment {
            To::TopLeft | To::Top | To::TopRight => 0.0,
            To::Left | To::Center | To::Right => 0.5,
            _ => 1.0,
        };
        let fitted = flipped.moved(self.offset()).then(self.fit(size, drawn));
        fitted.moved([-x * drawn[0], -y * drawn[1]]).then(pose(object))
    }

    fn offset(&self) -> [f64; 2] {
        [self.tileset.offset_x.into(), self.tileset.offset_y.into()]
    }

    /// The flips, which keep the top left corner at the origin, and the size after them.
    fn flipped(&self) -> (Transform, [f64; 2]) {
        let (mut transform, mut size) = (Transform::IDENTITY, self.size());
        if self.flips[0] {
            transform = transform.transposed();
            size.reverse();
        }
        if self.flips[1] {
            transform = transform.scaled([-1.0, 1.0]).moved([size[0], 0.0]);
        }
        if self.flips[2] {
            transform = transform.scaled([1.0, -1.0]).moved([0.0, size[1]]);
        }
        (transform, size)
    }

    fn fit(&self, size: [f64; 2], into: [f64; 2]) -> Transform {
        let mut scale = [0, 1].map(|axis| into[axis] / size[axis].max(1.0));
        if self.tileset.fill_mode == FillMode::PreserveAspectFit {
            scale = [scale[0].min(scale[1]); 2];
        }
        Transform::IDENTITY
            .scaled(scale)
            .moved([0, 1].map(|axis| (into[axis] - size[axis] * scale[axis]) / 2.0))
    }
}
