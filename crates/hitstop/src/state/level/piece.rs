//! One piece of terrain: a convex shape or a mesh.
//!
//! A mesh's triangles are shared and never change, so a snapshot in memory holds only a pointer to them, and its bytes
//! only their digest. [`KnownMeshes`] finds them again from that.

use alloc::collections::BTreeMap;

use crate::define::{Shared, Terrain, Triangles, Weak};
use crate::fault::Fault;
use crate::geometry::Dimension;
use crate::saved::{Reader, Sink, Stored, Value};

#[derive(Clone, Debug)]
pub(crate) struct Piece<D: Dimension> {
    /// For a mesh, the shape is its bounds.
    pub(crate) terrain: Terrain<D>,
    /// The digest of its mesh, if it is one.
    pub(crate) digest: Option<u64>,
    /// Every mesh in a world has these. One that was read from bytes has none until it is restored.
    pub(crate) triangles: Option<Shared<Triangles<D>>>,
}

impl<D: Dimension> Value for Piece<D> {
    fn visit(&self, sink: &mut impl Sink) {
        self.terrain.visit(sink);
        sink.added_field("mesh", 2, &self.digest, || None);
    }
}

impl<D: Dimension> Stored for Piece<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok(Self { terrain: reader.read()?, digest: reader.added_field("mesh", 2, || None)?, triangles: None })
    }
}

/// The meshes that a world has had, by digest. It keeps none of them alive.
#[derive(Clone, Debug, Default)]
pub(crate) struct KnownMeshes<D: Dimension> {
    meshes: BTreeMap<u64, Weak<Triangles<D>>>,
    /// When it has this many, those that are gone are forgotten.
    tidy_at: usize,
}

impl<D: Dimension> KnownMeshes<D> {
    pub(crate) fn note(&mut self, triangles: &Shared<Triangles<D>>) {
        if self.meshes.len() >= self.tidy_at {
            self.meshes.retain(|_, mesh| mesh.strong_count() > 0);
            self.tidy_at = 2 * self.meshes.len();
        }
        self.meshes.insert(triangles.digest, Shared::downgrade(triangles));
    }

    pub(crate) fn find(&self, digest: u64) -> Option<Shared<Triangles<D>>> {
        self.meshes.get(&digest)?.upgrade()
    }
}
