//! Hitstop and parry in the hills. Each gives the nearest point of each ray, with its normal.

use anyhow::Result;
use hitstop::{Filter, Mesh, World3};
use parry3d::math::Vector;
use parry3d::query::{Ray, RayCast};
use parry3d::shape::TriMesh;

use super::{Contender, Memory, Purpose, Touch};
use crate::stages::Hills;

pub struct HitstopMesh(World3);

impl Contender for HitstopMesh {
    type Stage = Hills;

    fn new(hills: &Hills, _: Purpose) -> Result<Self> {
        let mut world = World3::new();
        world.add_mesh(&Mesh::new(&hills.points, &hills.triangles)?)?;
        Ok(Self(world))
    }

    fn play(&mut self, hills: &Hills, found: &mut Vec<Touch>) -> Result<()> {
        if hills.reloads {
            *self = Self::new(hills, Purpose::Timing)?;
        }
        for (number, &[from, to]) in hills.rays.iter().enumerate() {
            found.extend(
                self.0
                    .cast_ray(from, to, Filter::new().walls(true))?
                    .map(|hit| Hills::touch(number, hit.fraction)),
            );
        }
        Ok(())
    }

    fn memory(&self) -> Result<Option<Memory>> {
        Memory::of(&self.0).map(Some)
    }
}

pub struct ParryMesh(TriMesh);

impl Contender for ParryMesh {
    type Stage = Hills;

    fn new(hills: &Hills, _: Purpose) -> Result<Self> {
        let points = hills.points.iter().map(|&point| Vector::from(point)).collect();
        Ok(Self(TriMesh::new(points, hills.triangles.to_vec())?))
    }

    fn play(&mut self, hills: &Hills, found: &mut Vec<Touch>) -> Result<()> {
        if hills.reloads {
            *self = Self::new(hills, Purpose::Timing)?;
        }
        for (number, ends) in hills.rays.iter().enumerate() {
            let [from, to] = ends.map(Vector::from);
            let hit = self.0.cast_local_ray_and_get_normal(&Ray::new(from, to - from), 1., true);
            found.extend(hit.map(|hit| Hills::touch(number, hit.time_of_impact)));
        }
        Ok(())
    }
}
