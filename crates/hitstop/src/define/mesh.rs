//! Triangle meshes, which are the levels of 3D games.

#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) use alloc::rc::{Rc as Shared, Weak};
#[cfg(target_has_atomic = "ptr")]
pub(crate) use alloc::sync::{Arc as Shared, Weak};
use alloc::vec::Vec;
use core::fmt;

use crate::broad::{Probe, StaticTree};
use crate::error::Error;
use crate::fault::{Fault, require};
use crate::geometry::{Aabb, Dim3, Dimension, Plane, Vec3, Vector, vector};
use crate::limits::MAX_TRIANGLES;
use crate::saved::{Reader, Sink, Stored, Value, checksum};

/// Terrain made of triangles: a surface with no inside, which is a wall from both sides.
///
/// Its triangles are indexed once, when it is made. Clones, worlds and snapshots all share them.
///
/// ```
/// use hitstop::{Filter, Mesh, World3};
///
/// let points = [[5., 0., -2.], [5., 0., 2.], [5., 4., 2.], [5., 4., -2.]];
/// let door = Mesh::new(&points, &[[0, 1, 2], [0, 2, 3]])?;
/// let mut world = World3::new();
/// let id = world.add_mesh(&door)?;
/// let is_shut = |world: &World3| world.cast_ray([0., 2., 0.], [20., 2., 0.], Filter::only_walls());
/// assert_eq!(is_shut(&world)?.map(|hit| hit.point), Some([5., 2., 0.]));
///
/// world.remove_terrain(id)?;
/// assert_eq!(is_shut(&world)?, None);
/// # Ok::<(), hitstop::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    pub(crate) triangles: Shared<Triangles<Dim3>>,
    pub(crate) one_way: bool,
    pub(crate) data: u64,
}

impl Mesh {
    /// A mesh in world space. Each triangle is three indexes of `points`, from 0, in either winding. Doubled
    /// triangles do no harm, and those with no area are left out.
    pub fn new(points: &[[f32; 3]], triangles: &[[u32; 3]]) -> Result<Self, Error> {
        require(triangles.len() <= MAX_TRIANGLES as usize, "triangles", "at most 2^24 in one mesh")?;
        let mut kept = Vec::with_capacity(triangles.len());
        for (triangle, indexes) in (0..).zip(triangles) {
            let mut corners = [Vec3::ZERO; 3];
            for (corner, &point) in corners.iter_mut().zip(indexes) {
                let given = points.get(point as usize).ok_or(Error::MissingPoint { triangle, point })?;
                *corner = vector("points", given)?;
            }
            kept.extend(Plane::of(corners).map(|_| corners));
        }
        Ok(Self { triangles: Shared::new(Triangles::new(&kept)), one_way: false, data: 0 })
    }

    accessors!(in (self) {
        /// It is no wall, and stops only movers that come from above.
        one_way, get_one_way: bool;
        /// The game's own number for this piece, which wall events carry.
        data, get_data: u64;
    });

    /// The corners of each triangle, in no particular order.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [[f32; 3]; 3]> {
        self.triangles.corners.iter().map(|corners| corners.map(Vector::to_array))
    }
}

/// A mesh's triangles and their BVH. Only a 3D world has any, but it is generic because the step is.
pub(crate) struct Triangles<D: Dimension> {
    /// In the order of the tree's leaves.
    pub(crate) corners: Vec<[D::Vec; 3]>,
    pub(crate) bounds: Aabb<D>,
    /// A hash of the corners, which stands for them in checksums and snapshots.
    pub(crate) digest: u64,
    /// For each triangle in the order in which they were given, its index in `corners`. The digest and the tree follow
    /// from that order.
    given: Vec<u32>,
    tree: StaticTree<D>,
}

impl<D: Dimension> Triangles<D> {
    fn new(given: &[[D::Vec; 3]]) -> Self {
        let (tree, order) = StaticTree::build(given.iter().map(bounds_of));
        let bounds = given.iter().map(bounds_of).reduce(|all, one| all.union(&one)).unwrap_or_default();
        let (mut corners, mut places) = (Vec::with_capacity(given.len()), alloc::vec![0; given.len()]);
        for at in order {
            places[at] = corners.len() as u32;
            corners.push(given[at]);
        }
        Self { corners, bounds, digest: checksum(&given), given: places, tree }
    }

    /// Visits each triangle whose bounds the probe meets, with its index.
    pub(crate) fn each(&self, probe: &Probe<D>, mut visit: impl FnMut(u32, [D::Vec; 3])) {
        self.tree.search(probe, |at| {
            if probe.meets(&bounds_of(&self.corners[at])) {
                visit(at as u32, self.corners[at]);
            }
            f32::MAX
        });
    }

    /// Visits the triangles along a probe, as [`StaticTree::search`] does.
    #[inline]
    pub(crate) fn each_along(&self, probe: &Probe<D>, mut visit: impl FnMut([D::Vec; 3]) -> f32) {
        self.tree.search(probe, |at| visit(self.corners[at]));
    }
}

#[inline]
fn bounds_of<D: Dimension>(&[a, b, c]: &[D::Vec; 3]) -> Aabb<D> {
    Aabb { min: a.min(b).min(c), max: a.max(b).max(c) }
}

impl<D: Dimension> Value for Shared<Triangles<D>> {
    fn visit(&self, sink: &mut impl Sink) {
        sink.list(self.given.iter().map(|&at| self.corners[at as usize]));
    }
}

impl<D: Dimension> Stored for Shared<Triangles<D>> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let given: Vec<[D::Vec; 3]> = reader.read()?;
        let has_area = |corners: &[D::Vec; 3]| {
            Plane::of(corners.map(|it| Vec3::from_slice(it.to_array::<D::Point>().as_ref()))).is_some()
        };
        reader.require(
            D::Vec::AXES == 3 && given.iter().all(has_area),
            "triangles in 3D, each with some area",
        )?;
        Ok(Self::new(Triangles::new(&given)))
    }
}

impl<D: Dimension> PartialEq for Triangles<D> {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl<D: Dimension> fmt::Debug for Triangles<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} triangles", self.corners.len())
    }
}
