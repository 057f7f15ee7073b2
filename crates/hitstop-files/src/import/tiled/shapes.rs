//! Where Tiled puts the shapes of objects and tiles.

use super::map::{Object, TileView};
use crate::import::level::Transform;

impl Object {
    /// From its own space to that of its layer or tile.
    pub(super) fn pose(&self) -> Transform {
        Transform::IDENTITY.turned(self.rotation).moved(self.at)
    }
}

impl TileView {
    /// The size of its picture, before any flip.
    pub(super) fn size(&self) -> [f64; 2] {
        self.tile().and_then(|tile| tile.size).unwrap_or(self.tileset.tile_size)
    }

    /// From the tile's space to that of its cell, on whose bottom left corner it stands.
    pub(super) fn in_cell(&self, cell: [f64; 2]) -> Transform {
        let (drawn, size) = self.drawn();
        if self.tileset.fits_grid {
            drawn.then(self.fit(size, cell))
        } else {
            drawn.moved([0.0, cell[1] - size[1]])
        }
    }

    /// From the tile's space to that of an object that shows it.
    pub(super) fn in_object(&self, object: &Object) -> Transform {
        let (drawn, size) = self.drawn();
        let shown = if object.size.contains(&0.0) { size } else { object.size };
        drawn
            .then(self.fit(size, shown))
            .moved([0, 1].map(|axis| -self.tileset.alignment[axis] * shown[axis]))
    }

    /// The flips, which keep the top left corner at the origin, and then the tileset's offset, which grows and
    /// shrinks with the tile. Also gives the size after the flips.
    fn drawn(&self) -> (Transform, [f64; 2]) {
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
        (transform.moved(self.tileset.offset), size)
    }

    fn fit(&self, size: [f64; 2], into: [f64; 2]) -> Transform {
        let mut scale = [0, 1].map(|axis| into[axis] / size[axis].max(1.0));
        if self.tileset.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
        }
        Transform::IDENTITY
            .scaled(scale)
            .moved([0, 1].map(|axis| (into[axis] - size[axis] * scale[axis]) / 2.0))
    }
}
