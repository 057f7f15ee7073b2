//! 2D and 3D vectors. Every sum runs in a fixed order, x first, so that results are deterministic.

use core::fmt::Debug;
use core::ops::{Add, AddAssign, Div, Index, IndexMut, Mul, Neg, Sub, SubAssign};

use super::scalar::{self, LIMIT, sqrt};

/// The vector operations that code generic over the dimension uses.
pub(crate) trait Vector:
    Copy
    + Debug
    + Default
    + PartialEq
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + AddAssign
    + SubAssign
    + Neg<Output = Self>
    + Mul<f32, Output = Self>
    + Div<f32, Output = Self>
    + Index<usize, Output = f32>
    + IndexMut<usize>
{
    const ZERO: Self;
    const AXES: usize;

    /// Builds a vector from its element on each axis.
    fn from_fn(element: impl Fn(usize) -> f32) -> Self;
    fn dot(self, other: Self) -> f32;
    fn max_element(self) -> f32;
    /// Whether `test` holds on every axis. It does not stop early, so it compiles without branches.
    fn all(test: impl Fn(usize) -> bool) -> bool;

    #[inline]
    fn x(self) -> f32 {
        self[0]
    }

    #[inline]
    fn y(self) -> f32 {
        self[1]
    }

    /// It is 0 in 2D.
    #[inline]
    fn z(self) -> f32 {
        if Self::AXES == 3 { self[2] } else { 0.0 }
    }

    /// With one element replaced.
    #[inline]
    fn with(mut self, axis: usize, element: f32) -> Self {
        self[axis] = element;
        self
    }

    #[inline]
    fn splat(value: f32) -> Self {
        Self::from_fn(|_| value)
    }

    /// The unit vector along an axis.
    #[inline]
    fn unit(axis: usize) -> Self {
        Self::from_fn(|i| if i == axis { 1.0 } else { 0.0 })
    }

    /// Missing elements are 0.
    #[inline]
    fn from_slice(elements: &[f32]) -> Self {
        Self::from_fn(|i| elements.get(i).copied().unwrap_or(0.0))
    }

    #[inline]
    fn to_array<P: Default + AsMut<[f32]>>(self) -> P {
        let mut array = P::default();
        for (i, element) in array.as_mut().iter_mut().enumerate().take(Self::AXES) {
            *element = self[i];
        }
        array
    }

    /// The same vector in another dimension: z is dropped, or is 0.
    #[inline]
    fn resized<V: Vector>(self) -> V {
        V::from_fn(|i| if i < Self::AXES { self[i] } else { 0.0 })
    }

    #[inline]
    fn length_squared(self) -> f32 {
        self.dot(self)
    }

    #[inline]
    fn length(self) -> f32 {
        sqrt(self.length_squared())
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        Self::from_fn(|i| scalar::min(self[i], other[i]))
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        Self::from_fn(|i| scalar::max(self[i], other[i]))
    }

    #[inline]
    fn abs(self) -> Self {
        Self::from_fn(|i| self[i].abs())
    }

    /// The largest absolute element (the maximum norm).
    #[inline]
    fn size(self) -> f32 {
        self.abs().max_element()
    }

    /// With x negated if `mirrored`.
    #[inline]
    fn mirrored_if(mut self, mirrored: bool) -> Self {
        if mirrored {
            self[0] = -self[0];
        }
        self
    }

    /// Exact at 0 and 1, and on any axis where the ends are equal.
    #[inline]
    fn lerp(self, to: Self, t: f32) -> Self {
        Self::from_fn(|i| scalar::lerp(self[i], to[i], t))
    }

    /// `None` for a zero or non-finite vector. Exact along an axis.
    #[inline]
    fn normalized(self) -> Option<Self> {
        let squared = self.length_squared();
        if squared > 1e-30 && squared < 1e30 {
            return Some(self / sqrt(squared));
        }
        let scaled = self / self.size();
        Self::all(|i| scaled[i].is_finite()).then(|| scaled / scaled.length())
    }

    /// Whether every element is finite and within [`LIMIT`].
    #[inline]
    fn in_range(self) -> bool {
        Self::all(|i| self[i].abs() <= LIMIT)
    }
}

/// A unit vector at right angles to `direction`. It lies in the plane of x and y, so 3D agrees with 2D.
pub(crate) fn across<V: Vector>(direction: V) -> V {
    Vec3::new(-direction[1], direction[0], 0.0).normalized().map_or(V::unit(0), Vector::resized)
}

macro_rules! vector {
    ($name:ident, $axes:literal, $first:ident $(, $rest:ident = $index:literal)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub(crate) struct $name {
            pub(crate) $first: f32,
            $(pub(crate) $rest: f32,)+
        }

        impl $name {
            #[inline]
            pub(crate) const fn new($first: f32 $(, $rest: f32)+) -> Self {
                Self { $first $(, $rest)+ }
            }
        }

        impl Vector for $name {
            const ZERO: Self = Self { $first: 0.0 $(, $rest: 0.0)+ };
            const AXES: usize = $axes;

            #[inline]
            fn from_fn(element: impl Fn(usize) -> f32) -> Self {
                Self { $first: element(0) $(, $rest: element($index))+ }
            }

            #[inline]
            fn dot(self, other: Self) -> f32 {
                self.$first * other.$first $(+ self.$rest * other.$rest)+
            }

            #[inline]
            fn max_element(self) -> f32 {
                let most = self.$first;
                $(let most = scalar::max(most, self.$rest);)+
                most
            }

            #[inline]
            fn all(test: impl Fn(usize) -> bool) -> bool {
                test(0) $(& test($index))+
            }
        }

        impl Index<usize> for $name {
            type Output = f32;

            #[inline]
            fn index(&self, axis: usize) -> &f32 {
                debug_assert!(axis < $axes);
                match axis {
                    $($index => &self.$rest,)+
                    _ => &self.$first,
                }
            }
        }

        impl IndexMut<usize> for $name {
            #[inline]
            fn index_mut(&mut self, axis: usize) -> &mut f32 {
                debug_assert!(axis < $axes);
                match axis {
                    $($index => &mut self.$rest,)+
                    _ => &mut self.$first,
                }
            }
        }

        impl Add for $name {
            type Output = Self;

            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.$first + other.$first $(, self.$rest + other.$rest)+)
            }
        }

        impl Sub for $name {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.$first - other.$first $(, self.$rest - other.$rest)+)
            }
        }

        impl AddAssign for $name {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Neg for $name {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                Self::new(-self.$first $(, -self.$rest)+)
            }
        }

        impl Mul<f32> for $name {
            type Output = Self;

            #[inline]
            fn mul(self, factor: f32) -> Self {
                Self::new(self.$first * factor $(, self.$rest * factor)+)
            }
        }

        impl Div<f32> for $name {
            type Output = Self;

            #[inline]
            fn div(self, divisor: f32) -> Self {
                Self::new(self.$first / divisor $(, self.$rest / divisor)+)
            }
        }
    };
}

vector!(Vec2, 2, x, y = 1);
vector!(Vec3, 3, x, y = 1, z = 2);

impl Vec2 {
    /// Positive when `other` lies less than half a turn from `self`, going from +x toward +y.
    #[inline]
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// Turned a quarter from +x toward +y.
    #[inline]
    pub(crate) fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Vec3 {
    #[inline]
    pub(crate) fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }
}
