//! Lists of fields and variants that must be complete to compile.
//!
//! What a later snapshot format adds goes at the end of its list, under `since` and that format's number:
//!
//! ```text
//! stored!(Body { mover, surfaces } since 2 { drift = Vec2::ZERO } derived { cache });
//! ```
//!
//! Bytes of an older format lack the field, and it takes the value given. A definition's hash leaves it out
//! while it has that value, so definitions that do not use a new key keep the hash that they had.

/// Implements [`Value`](super::Value) for a struct. Fields that are `derived` from the others stay out.
macro_rules! value {
    (
        $name:ident $(<$d:ident>)? { $($field:ident),* $(,)? }
        $(since $format:literal { $($added:ident = $default:expr),* $(,)? })*
        $(derived { $($derived:ident),* $(,)? })?
    ) => {
        impl$(<$d: Dimension>)? $crate::saved::Value for $name$(<$d>)? {
            #[inline]
            fn visit(&self, sink: &mut impl $crate::saved::Sink) {
                let Self { $($field,)* $($($added,)*)* $($($derived: _,)*)? } = self;
                $(sink.field(stringify!($field), $field);)*
                $($(sink.added_field(stringify!($added), $format, $added, || $default);)*)*
            }
        }
    };
}

/// As [`value!`], and implements [`Stored`](super::Stored). Derived fields are read as their defaults, for
/// `reindex` to fill. What is read must pass the `check`, a function of `&Self`.
macro_rules! stored {
    (
        $name:ident $(<$d:ident>)? { $($field:ident),* $(,)? }
        $(since $format:literal { $($added:ident = $default:expr),* $(,)? })*
        $(derived { $($derived:ident),* $(,)? })?
        $(check $check:expr)?
    ) => {
        $crate::saved::value!(
            $name $(<$d>)? { $($field),* }
            $(since $format { $($added = $default),* })*
            $(derived { $($derived),* })?
        );

        impl$(<$d: Dimension>)? $crate::saved::Stored for $name$(<$d>)? {
            fn read(reader: &mut $crate::saved::Reader<'_>) -> Result<Self, $crate::fault::Fault> {
                let value = Self {
                    $($field: reader.field(stringify!($field))?,)*
                    $($($added: reader.added_field(stringify!($added), $format, || $default)?,)*)*
                    $($($derived: Default::default(),)*)?
                };
                $(
                    let check: fn(&Self) -> Result<(), $crate::fault::Fault> = $check;
                    check(&value)?;
                )?
                Ok(value)
            }
        }
    };
}

/// Implements both traits for an enum without data, given each variant's byte. To an older format, a variant
/// that was added `since` is the one with byte 0.
macro_rules! variants {
    (
        $name:ident { $($variant:ident = $tag:literal),* $(,)? }
        $(since $format:literal { $($added:ident = $added_tag:literal),* $(,)? })*
    ) => {
        impl $crate::saved::Value for $name {
            #[inline]
            fn visit(&self, sink: &mut impl $crate::saved::Sink) {
                sink.number(match self {
                    $(Self::$variant => $crate::saved::Number::Tag($tag, stringify!($variant)),)*
                    $($(Self::$added => {
                        let tag = if sink.format() >= $format { $added_tag } else { 0 };
                        $crate::saved::Number::Tag(tag, stringify!($added))
                    })*)*
                });
            }
        }

        impl $crate::saved::Stored for $name {
            fn read(reader: &mut $crate::saved::Reader<'_>) -> Result<Self, $crate::fault::Fault> {
                match reader.read::<u8>()? {
                    $($tag => Ok(Self::$variant),)*
                    $($($added_tag if reader.format >= $format => Ok(Self::$added),)*)*
                    _ => Err(reader.unknown_tag()),
                }
            }
        }
    };
}

pub(crate) use {stored, value, variants};
