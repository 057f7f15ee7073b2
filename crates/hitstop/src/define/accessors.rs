//! The setters and getters that definitions share.

/// For each `setter, getter: Type => field.path;`, a chaining setter with the given docs, and a getter.
macro_rules! values {
    ($($(#[$doc:meta])* $set:ident, $get:ident: $type:ty => $($field:ident).+;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $set(mut self, $set: $type) -> Self {
            self.$($field).+ = $set;
            self
        }

        #[doc = concat!("The value of [`", stringify!($set), "`](Self::", stringify!($set), ").")]
        pub fn $get(&self) -> $type {
            self.$($field).+
        }
    )*};
}

/// As `values!`, for a field that is off until it is set.
macro_rules! options {
    ($($(#[$doc:meta])* $set:ident, $get:ident: $type:ty => $($field:ident).+;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $set(mut self, $set: $type) -> Self {
            self.$($field).+ = Some($set);
            self
        }

        #[doc = concat!("The value of [`", stringify!($set), "`](Self::", stringify!($set), "), if set.")]
        pub fn $get(&self) -> Option<$type> {
            self.$($field).+
        }
    )*};
}

/// As `values!`, for a `Toggle`.
macro_rules! toggles {
    ($($(#[$doc:meta])* $set:ident, $get:ident => $($field:ident).+;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $set(mut self, $set: bool) -> Self {
            self.$($field).+ = $set.into();
            self
        }

        #[doc = concat!("Whether [`", stringify!($set), "`](Self::", stringify!($set), ") was set to true.")]
        pub fn $get(&self) -> bool {
            self.$($field).+ == $crate::define::Toggle::On
        }
    )*};
}

/// As `options!`, for a vector that callers give as an array.
macro_rules! vectors {
    ($($(#[$doc:meta])* $set:ident, $get:ident => $($field:ident).+;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $set(mut self, $set: impl Into<D::Point>) -> Self {
            self.$($field).+ = Some($crate::geometry::Vector::from_slice($set.into().as_ref()));
            self
        }

        #[doc = concat!("The value of [`", stringify!($set), "`](Self::", stringify!($set), "), if set.")]
        pub fn $get(&self) -> Option<D::Point> {
            self.$($field).+.map($crate::geometry::Vector::to_array)
        }
    )*};
}

/// What every kind of box has, given its role, its list in `Boxes` and the path to its `Mount`.
macro_rules! mounted {
    ($name:ident, $role:ident, $list:ident, $($mount:ident).+) => {
        impl<D: Dimension> $name<D> {
            options! {
                /// Puts the box on a bone, so that its shape is in that bone's space.
                bone, get_bone: u32 => $($mount).+.bone;
                /// Ties the box to one of its actor's switches, 0 to 63. It exists only while that is on:
                /// see [`World::set_switch`](crate::World::set_switch).
                switch, get_switch: u32 => $($mount).+.switch;
            }

            values! {
                /// The game's own number for this box, which events carry.
                data, get_data: u64 => $($mount).+.data;
            }

            /// The shape, in the space of its actor or bone.
            pub fn get_shape(&self) -> &Shape<D> {
                &self.$($mount).+.shape
            }

            /// The frames on which a move's box exists. For any other box it is `1..=u32::MAX`.
            pub fn frames(&self) -> core::ops::RangeInclusive<u32> {
                self.$($mount).+.first..=self.$($mount).+.last
            }
        }

        impl<D: Dimension> Mounted<D> for $name<D> {
            const ROLE: $crate::role::Role = $crate::role::Role::$role;

            #[inline]
            fn list(boxes: &$crate::define::Boxes<D>) -> &[Self] {
                &boxes.$list
            }

            #[inline]
            fn mount(&self) -> &Mount<D> {
                &self.$($mount).+
            }

            fn mount_mut(&mut self) -> &mut Mount<D> {
                &mut self.$($mount).+
            }
        }
    };
}

/// The getters for the boxes of an actor or a move.
macro_rules! box_lists {
    () => {
        box_lists! {
            hitboxes: Hitbox => hit;
            hurtboxes: Hurtbox => hurt;
            shields: Shield => shield;
            solids: Solid => solid;
            pushboxes: Pushbox => push;
            sensors: Sensor => sensor;
        }
    };
    ($($get:ident: $type:ident => $list:ident;)*) => {$(
        #[doc = concat!("The ", stringify!($get), ", in the order in which they were added.")]
        pub fn $get(&self) -> &[$type<D>] {
            &self.boxes.$list
        }
    )*};
}
