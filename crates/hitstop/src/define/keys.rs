//! Key tables: the one place in which a key of a definition is declared.
//!
//! A table is a struct with a row for each field, in the order of its snapshot layout:
//!
//! ```text
//! /// Its group ends once it has landed this many times.
//! max_hits, get_max_hits: Option<u32> as count;
//! /// The ticks on which its group can lose a clash before it ends.
//! durability, get_durability: u32 as count = 1, since 2;
//! ```
//!
//! | Part | Meaning |
//! |---|---|
//! | The comment | Documents the key in Rust, and its first paragraph in the schema, the manual and the C header. |
//! | `max_hits, get_max_hits` | The field and its setter, and its getter. A row with no getter is a plain field. |
//! | The type | `Option`, `Toggle` and `LocalVector` are unset until their setter is called. `MeterAmounts` is set from pairs. |
//! | `as count` | Its [kind](super::kinds), which says how it is checked, and how files and C spell it. |
//! | `= 1` | Its default, unless that is the type's own. |
//! | `since 2` | The snapshot format that added it. Add rows at the end of a table, with the newest [`FORMAT`](crate::saved::FORMAT). Raise that first if a release has written it. |
//! | `derived` | It follows from the other fields, and so is not hashed or written. |
//!
//! [`keys!`] makes the field, default, setter, getter, check, hash and bytes. `bindings/generate` reads the same rows,
//! and writes the file form, the C structs and all that follows from those.

/// Declares a struct from a key table, with `new`, `check_keys`, [`Value`](crate::saved::Value) and
/// [`Stored`](crate::saved::Stored).
///
/// Each section names the public types that get its setters, and the way from them to this struct. If the table ends
/// with `stored` and a check, what is read must pass that. Otherwise the call that is given it checks it.
macro_rules! keys {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident $(<$d:ident $(= $usual:ident)?>)? {
            $(for $($owner:ident $(<$owner_d:ident>)?),+ in $path:tt $rows:tt)+
        }
        $($rest:tt)*
    ) => {
        keys!(@struct [$(#[$meta])* $vis] $name [$($d $(= $usual)?)?] [$($rows)+] $($rest)*);
        $($(accessors!(for $owner $(<$owner_d>)? in $path $rows);)+)+
    };
    (
        @struct [$($head:tt)*] $name:ident [$($d:ident $(= $usual:ident)?)?]
        [$({$(
            $(#[$doc:meta])*
            $key:ident $(, $get:ident)?: $type:tt $(<$($inner:ty),+>)? $(as $kind:ident)? $(= $default:expr)?
            $(, $when:ident $($format:literal)?)?;
        )*})+]
        $(#[$new_doc:meta])*
        $new_vis:vis $($qualifier:ident)+ ($($parameter:tt)*);
        $(stored $check:expr;)?
    ) => {
        $($head)* struct $name $(<$d: Dimension $(= $usual)?>)? {
            $($(pub(crate) $key: $type $(<$($inner),+>)?,)*)+
        }

        impl $(<$d: Dimension>)? $name $(<$d>)? {
            $(#[$new_doc])*
            $new_vis $($qualifier)+ ($($parameter)*) -> Self {
                Self { $($($key: keys!(@default $type $($default)?),)*)+ }
            }

            /// Checks each key by its kind.
            #[allow(dead_code, reason = "a table may have nothing to check")]
            pub(crate) fn check_keys(&self) -> Result<(), $crate::fault::Fault> {
                $($(keys!(@check $key, self.$key, $type $($kind)?);)*)+
                Ok(())
            }
        }

        impl $(<$d: Dimension>)? $crate::saved::Value for $name $(<$d>)? {
            #[inline]
            fn visit(&self, sink: &mut impl $crate::saved::Sink) {
                $($(keys!(@visit sink, $key, self.$key, [$type $($default)?] $($when $($format)?)?);)*)+
            }
        }

        impl $(<$d: Dimension>)? $crate::saved::Stored for $name $(<$d>)? {
            fn read(reader: &mut $crate::saved::Reader<'_>) -> Result<Self, $crate::fault::Fault> {
                let value = Self { $($($key: keys!(@read reader, $key, [$type $($default)?] $($when $($format)?)?),)*)+ };
                $($check(&value)?;)?
                Ok(value)
            }
        }
    };

    (@default Option) => { None };
    (@default $type:tt) => { Default::default() };
    (@default $type:tt $default:expr) => { $default };

    (@check $key:ident, $value:expr, $type:tt) => {};
    (@check $key:ident, $value:expr, LocalVector $kind:ident) => { keys!(@check $key, $value, Option $kind) };
    (@check $key:ident, $value:expr, Option $kind:ident) => {
        $value.iter().try_for_each(|value| $crate::define::kinds::$kind(stringify!($key), value))?
    };
    (@check $key:ident, $value:expr, $type:tt $kind:ident) => { $crate::define::kinds::$kind(stringify!($key), &$value)? };

    (@visit $sink:ident, $key:ident, $value:expr, $default:tt) => { $sink.field(stringify!($key), &$value) };
    (@visit $sink:ident, $key:ident, $value:expr, $default:tt derived) => {};
    (@visit $sink:ident, $key:ident, $value:expr, [$($default:tt)+] since $format:literal) => {
        $sink.added_field(stringify!($key), $format, &$value, || keys!(@default $($default)+))
    };

    (@read $reader:ident, $key:ident, $default:tt) => { $reader.field(stringify!($key))? };
    (@read $reader:ident, $key:ident, $default:tt derived) => { Default::default() };
    (@read $reader:ident, $key:ident, [$($default:tt)+] since $format:literal) => {
        $reader.added_field(stringify!($key), $format, || keys!(@default $($default)+))?
    };
}

/// Gives a type a chaining setter and a getter for each row of a table that names a getter.
macro_rules! accessors {
    (for $owner:ident<D> in $path:tt $rows:tt) => {
        impl<D: Dimension> $owner<D> { accessors!(in $path $rows); }
    };
    (for $owner:ident $(<$d:ident>)? in $path:tt $rows:tt) => {
        impl $owner $(<$d>)? { accessors!(in $path $rows); }
    };
    (in $path:tt {$(
        $(#[$doc:meta])*
        $key:ident $(, $get:ident)?: $type:tt $(<$($inner:ty),+>)? $(as $kind:ident)? $(= $default:expr)?
        $(, $when:ident $($format:literal)?)?;
    )*}) => {$(
        accessors!(
            @row [$(#[$doc])* $(#[doc = concat!("\nThe default is `", stringify!($default), "`.")])?]
            $path $key $($get)?: $type $(<$($inner),+>)?
        );
    )*};

    // For each type: what the setter takes and stores, and what the getter gives.
    (@row $docs:tt $path:tt $key:ident: $($plain_field:tt)+) => {};
    (@row $docs:tt $path:tt $key:ident $get:ident: Option<$type:ty>) => {
        accessors!(@pair $docs $path $key: $type => Some($key), $get: Option<$type> => $key);
    };
    (@row $docs:tt $path:tt $key:ident $get:ident: Toggle) => {
        accessors!(@pair $docs $path $key: bool => $key.into(), $get: bool => $key == $crate::define::Toggle::On);
    };
    (@row $docs:tt $path:tt $key:ident $get:ident: LocalVector<$d:ty>) => {
        accessors!(
            @pair $docs $path $key: impl Into<D::Point> => Some($crate::geometry::Vector::from_slice($key.into().as_ref())),
            $get: Option<D::Point> => $key.map($crate::geometry::Vector::to_array)
        );
    };
    (@row $docs:tt $path:tt $key:ident $get:ident: MeterAmounts) => {
        accessors!(
            @pair $docs $path $key: impl IntoIterator<Item = (u32, f32)> => MeterAmounts::of($key),
            $get: impl Iterator<Item = (u32, f32)> => $key.iter()
        );
    };
    (@row $docs:tt $path:tt $key:ident $get:ident: PerAxis<$d:ty>) => {
        accessors!(
            @pair $docs $path $key: impl Into<D::Point> => $crate::geometry::Vector::from_slice($key.into().as_ref()),
            $get: D::Point => $crate::geometry::Vector::to_array($key)
        );
    };
    (@row $docs:tt $path:tt $key:ident $get:ident: [f32; 2]) => {
        accessors!(@pair $docs $path $key: impl Into<[f32; 2]> => $key.into(), $get: [f32; 2] => $key);
    };
    (@row $docs:tt $path:tt $key:ident $get:ident: $type:ty) => {
        accessors!(@pair $docs $path $key: $type => $key, $get: $type => $key);
    };
    (
        @pair [$($docs:tt)*] (self $(.$field:ident)*)
        $key:ident: $given:ty => $stored:expr, $get:ident: $got:ty => $read:expr
    ) => {
        $($docs)*
        #[must_use]
        pub fn $key(mut self, $key: $given) -> Self {
            self $(.$field)* .$key = $stored;
            self
        }

        #[doc = concat!("The value of [`", stringify!($key), "`](Self::", stringify!($key), ").")]
        pub fn $get(&self) -> $got {
            let $key = self $(.$field)* .$key;
            $read
        }
    };
}
