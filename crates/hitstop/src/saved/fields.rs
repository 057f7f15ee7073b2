//! Lists of fields and variants that must be complete to compile.

/// Implements [`Value`](super::Value) for a struct. Fields that are `derived` from the others stay out.
macro_rules! value {
    ($name:ident $(<$d:ident>)? { $($field:ident),* $(,)? } $(derived { $($derived:ident),* $(,)? })?) => {
        impl$(<$d: $crate::geometry::Dimension>)? $crate::saved::Value for $name$(<$d>)? {
            #[inline]
            fn show(&self, sink: &mut impl $crate::saved::Sink) {
                let Self { $($field,)* $($($derived: _,)*)? } = self;
                $(sink.field(stringify!($field), $field);)*
            }
        }
    };
}

/// As [`value!`], and implements [`Stored`](super::Stored). Derived fields are read as their defaults, for
/// `reindex` to fill. What is read must pass the `check`, a function of `&Self`.
macro_rules! stored {
    (
        $name:ident $(<$d:ident>)? { $($field:ident),* $(,)? }
        $(derived { $($derived:ident),* $(,)? })?
        $(check $check:expr)?
    ) => {
        $crate::saved::value!($name $(<$d>)? { $($field),* } $(derived { $($derived),* })?);

        impl$(<$d: $crate::geometry::Dimension>)? $crate::saved::Stored for $name$(<$d>)? {
            fn read(reader: &mut $crate::saved::Reader<'_>) -> Result<Self, $crate::error::Fault> {
                let value = Self {
                    $($field: reader.field(stringify!($field))?,)*
                    $($($derived: Default::default(),)*)?
                };
                $(
                    let check: fn(&Self) -> Result<(), $crate::error::Fault> = $check;
                    check(&value)?;
                )?
                Ok(value)
            }
        }
    };
}

/// Implements both traits for an enum without data, given each variant's byte.
macro_rules! variants {
    ($name:ident { $($variant:ident = $tag:literal),* $(,)? }) => {
        impl $crate::saved::Value for $name {
            #[inline]
            fn show(&self, sink: &mut impl $crate::saved::Sink) {
                sink.number(match self {
                    $(Self::$variant => $crate::saved::Number::Tag($tag, stringify!($variant)),)*
                });
            }
        }

        impl $crate::saved::Stored for $name {
            fn read(reader: &mut $crate::saved::Reader<'_>) -> Result<Self, $crate::error::Fault> {
                match reader.read::<u8>()? {
                    $($tag => Ok(Self::$variant),)*
                    _ => Err(reader.unknown_tag()),
                }
            }
        }
    };
}

pub(crate) use {stored, value, variants};
