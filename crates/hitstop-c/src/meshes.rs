//! Triangle meshes, which are the levels of 3D worlds.

use hitstop::Mesh;

use crate::ids::HsTerrainId;
use crate::memory::{self, versioned};
use crate::status::{Failure, HsStatus, given, guard};
use crate::vectors::HsVec;
use crate::world::{Either, HsWorld};

/// Terrain made of triangles: a surface with no inside, which is a wall from both sides.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsTriMesh {
    pub struct_size: u32,
    /// The corners, in world space.
    pub points: *const HsVec,
    pub point_count: usize,
    /// Three places in `points` for each triangle, counted from 0.
    pub indices: *const u32,
    pub index_count: usize,
    /// It is no wall, and stops only movers that come from above.
    pub one_way: bool,
    /// The game's own number for it.
    pub data: u64,
}

versioned!(HsTriMesh);

impl Default for HsTriMesh {
    fn default() -> Self {
        let (points, indices) = (std::ptr::null(), std::ptr::null());
        Self { struct_size: 0, points, point_count: 0, indices, index_count: 0, one_way: false, data: 0 }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_tri_mesh_init(mesh: *mut HsTriMesh, size: usize) -> HsStatus {
    unsafe { memory::init(mesh, size) }
}

/// Copies and indexes a mesh, and adds it to a 3D world. `hs_remove_terrain` takes it out again. The bytes of a snapshot
/// do not hold its triangles, so a world that restores them must have the same mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_add_mesh(
    world: Option<&mut HsWorld>,
    mesh: *const HsTriMesh,
    id: Option<&mut HsTerrainId>,
) -> HsStatus {
    guard(|| {
        let Either::Three(session) = &mut given(world, "world")?.0 else {
            return Err(Failure::invalid("a 2D world has no meshes"));
        };
        let (mesh, id) = (unsafe { memory::read(mesh) }?, given(id, "id")?);
        let points = unsafe { memory::slice(mesh.points, mesh.point_count, "points") }?;
        let (triangles, []) =
            unsafe { memory::slice(mesh.indices, mesh.index_count, "indices") }?.as_chunks()
        else {
            return Err(Failure::invalid("a mesh needs three indices for each triangle"));
        };
        let built = Mesh::new(&Vec::from_iter(points.iter().map(|point| point.xyz())), triangles)?;
        *id = session.world.add_mesh(&built.one_way(mesh.one_way).data(mesh.data))?.to_bits();
        Ok(())
    })
}
