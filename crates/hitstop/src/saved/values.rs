//! [`Value`] and [`Stored`] for numbers, ids and the standard containers.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::{Number, Reader, Sink, Stored, Value};
use crate::fault::Fault;
use crate::ids::{ActorDefId, ActorId, AttackId, MoveId, TerrainId, TileMapId};
use crate::limits::MAX_VALUE;

macro_rules! integers {
    ($($type:ty => $variant:ident),*) => {$(
        impl Value for $type {
            #[inline]
            fn visit(&self, sink: &mut impl Sink) {
                sink.number(Number::$variant(*self));
            }
        }

        impl Stored for $type {
            fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
                reader.take().map(Self::from_le_bytes)
            }
        }
    )*};
}

integers!(u8 => U8, u32 => U32, i32 => I32, u64 => U64);

impl Value for f32 {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        sink.number(Number::F32(*self));
    }
}

impl Stored for f32 {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let value = Self::from_le_bytes(reader.take()?);
        reader.require(value.abs() <= MAX_VALUE, "a number within 2^24 of 0").map(|()| value)
    }
}

impl Value for bool {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        sink.number(Number::Tag(u8::from(*self), if *self { "true" } else { "false" }));
    }
}

impl Stored for bool {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let tag = reader.read::<u8>()?;
        if tag <= 1 { Ok(tag == 1) } else { Err(reader.unknown_tag()) }
    }
}

impl Value for () {
    fn visit(&self, _: &mut impl Sink) {}
}

impl Stored for () {
    fn read(_: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok(())
    }
}

impl<T: Value + ?Sized> Value for &T {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        T::visit(self, sink);
    }
}

impl<T: Value> Value for Option<T> {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        match self {
            None => sink.number(Number::Tag(0, "none")),
            Some(value) => {
                sink.number(Number::Tag(1, ""));
                value.visit(sink);
            }
        }
    }
}

impl<T: Stored> Stored for Option<T> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        reader.read::<bool>()?.then(|| reader.read()).transpose()
    }
}

impl<A: Value, B: Value> Value for (A, B) {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        self.0.visit(sink);
        self.1.visit(sink);
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok((reader.read()?, reader.read()?))
    }
}

impl<T: Value, const N: usize> Value for [T; N] {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        self.iter().for_each(|item| item.visit(sink));
    }
}

impl<T: Stored + Copy + Default, const N: usize> Stored for [T; N] {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut items = [T::default(); N];
        for item in &mut items {
            *item = reader.read()?;
        }
        Ok(items)
    }
}

impl<T: Value> Value for [T] {
    fn visit(&self, sink: &mut impl Sink) {
        sink.list(self.iter());
    }
}

impl<T: Value> Value for Vec<T> {
    fn visit(&self, sink: &mut impl Sink) {
        sink.list(self.iter());
    }
}

impl<T: Stored> Stored for Vec<T> {
    /// The list grows as items are read, so a corrupt count cannot cause a large allocation.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        (0..reader.count()?).map(|_| reader.read()).collect()
    }
}

impl<K: Value, V: Value> Value for BTreeMap<K, V> {
    fn visit(&self, sink: &mut impl Sink) {
        sink.list(self.iter());
    }
}

impl<K: Stored + Ord, V: Stored> Stored for BTreeMap<K, V> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        (0..reader.count()?).map(|_| reader.read()).collect()
    }
}

macro_rules! ids_of_actors {
    ($($name:ident { slot, $count:ident }),*) => {$(
        impl Value for $name {
            #[inline]
            fn visit(&self, sink: &mut impl Sink) {
                let Self { slot, $count } = *self;
                sink.about(slot);
                [slot, $count].visit(sink);
            }
        }

        impl Stored for $name {
            fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
                Ok(Self { slot: reader.slot()?, $count: reader.read()? })
            }
        }
    )*};
}

ids_of_actors!(ActorId { slot, generation }, AttackId { slot, serial });
super::stored!(TerrainId { slot, generation });
super::stored!(TileMapId { slot, generation });

macro_rules! ids_of_definitions {
    ($($name:ident => $kind:literal),*) => {$(
        impl Value for $name {
            #[inline]
            fn visit(&self, sink: &mut impl Sink) {
                self.0.visit(sink);
            }
        }

        impl Stored for $name {
            fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
                let index = reader.read()?;
                reader.require(index < reader.definitions[$kind], "one that was defined").map(|()| Self(index))
            }
        }
    )*};
}

ids_of_definitions!(ActorDefId => 0, MoveId => 1);

impl Value for NonZeroU32 {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        self.get().visit(sink);
    }
}

impl Stored for NonZeroU32 {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let number = Self::new(reader.read()?);
        reader.require(number.is_some(), "at least 1").map(|()| number.unwrap_or(Self::MIN))
    }
}
