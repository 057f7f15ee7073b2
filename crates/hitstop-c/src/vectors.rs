//! Points, rotations and poses, as C has them in both dimensions.

use hitstop::Rotation3;

/// A point or a vector. A 2D world ignores `z`, and gives 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HsVec {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A 2D world uses `degrees`, from +x toward +y, and a 3D world the quaternion. All zeros is no turn.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsRotation {
    pub degrees: f32,
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

/// A bone's place in its actor's space.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsPose {
    pub at: HsVec,
    pub rotation: HsRotation,
}

impl Default for HsRotation {
    fn default() -> Self {
        Self { degrees: 0.0, x: 0.0, y: 0.0, z: 0.0, w: 1.0 }
    }
}

impl HsVec {
    pub(crate) fn of(point: impl AsRef<[f32]>) -> Self {
        let point = point.as_ref();
        Self { x: point[0], y: point[1], z: point.get(2).copied().unwrap_or(0.0) }
    }

    pub(crate) fn xyz(self) -> [f32; 3] {
        [self.x, self.y, self.z]
    }
}

impl HsRotation {
    pub(crate) fn of_3d(rotation: Rotation3) -> Self {
        let [x, y, z, w] = rotation.quaternion();
        Self { degrees: 0.0, x, y, z, w }
    }

    pub(crate) fn in_3d(self) -> Rotation3 {
        let quaternion = [self.x, self.y, self.z, self.w];
        if quaternion == [0.0; 4] { Rotation3::default() } else { Rotation3::from_quaternion(quaternion) }
    }
}
