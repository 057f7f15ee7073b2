//! How actors are serialized: slot by slot, not column by column. An empty slot keeps only its generation and
//! serial.

use super::{Actors, Details, Flags, Orientation};
use crate::fault::{Fault, check_factor, require};
use crate::geometry::{Dimension, Vector};
use crate::saved::{Reader, Sink, Stored, Value, stored};
use crate::storage::check_free_list;

stored!(Orientation<D> { rotation, scale, mirrored } check |it| {
    require(it.rotation.renormalized() == it.rotation, "rotation", "a rotation of length 1")?;
    check_factor("scale", it.scale)
});
stored!(Details { data, root, root_data, owner, own_attack, born, serial });

/// Takes the vectors that are saved for each actor, and then the fields that the code below handles itself. Every
/// field must be in one list to compile.
macro_rules! columns {
    ($($column:ident $(.$inner:tt)?),*; $($other:ident),*) => {
        impl<D: Dimension> Actors<D> {
            #[inline]
            fn visit_columns(&self, at: usize, sink: &mut impl Sink) {
                let Self { $($column,)* $($other: _,)* } = self;
                $(sink.field(stringify!($column), &$column[at]);)*
            }

            fn read_columns(&mut self, at: usize, reader: &mut Reader<'_>) -> Result<(), Fault> {
                $(self.$column$(.$inner)?[at] = reader.field(stringify!($column))?;)*
                Ok(())
            }
        }
    };
}

columns!(
    definition.0, position.0, last_position, velocity.0, orientation, team.0, details, flags.0;
    generation, earlier_position, last_orientation, travel, free, runs, are_runs_current, is_at_rest
);

/// One slot of the columns, as a value to serialize.
struct Slot<'a, D: Dimension>(&'a Actors<D>, u32);

impl<D: Dimension> Value for Slot<'_, D> {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        let Self(actors, slot) = *self;
        sink.about(slot);
        sink.field("generation", &actors.generation[slot as usize]);
        if actors.has(slot, Flags::ALIVE) {
            actors.visit_columns(slot as usize, sink);
            sink.field("last_placing", &actors.travel.last_placing(slot));
        } else {
            sink.field("serial", &actors.details[slot as usize].serial);
        }
    }
}

impl<D: Dimension> Value for Actors<D> {
    fn visit(&self, sink: &mut impl Sink) {
        sink.list((0..self.slots()).map(|slot| Slot(self, slot)));
        sink.field("free", &self.free);
        sink.field("last_orientation", &self.last_orientation);
        sink.field("earlier_orientation", &self.travel.earlier_orientation);
        sink.field("walks", &self.travel.walks);
    }
}

impl<D: Dimension> Stored for Actors<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut actors = Self::default();
        reader.occupied = alloc::vec![false; reader.count()? as usize];
        for at in 0..reader.occupied.len() {
            actors.grow();
            actors.generation[at] = reader.field("generation")?;
            reader.occupied[at] = actors.generation[at] & 1 == 1;
            if reader.occupied[at] {
                actors.read_columns(at, reader)?;
                actors.travel.last_placing.resize(at, Vector::ZERO);
                actors.travel.last_placing.push(reader.added_field("last_placing", 2, Default::default)?);
            } else {
                actors.details[at].serial = reader.field("serial")?;
            }
        }
        actors.earlier_position.clone_from(&actors.last_position);
        actors.free = reader.field("free")?;
        check_free_list(&actors.free, reader.occupied.iter().copied())?;
        actors.last_orientation = reader.field("last_orientation")?;
        actors.travel.earlier_orientation = reader.added_field("earlier_orientation", 2, Default::default)?;
        actors.travel.walks = reader.added_field("walks", 2, Default::default)?;
        Ok(actors)
    }
}

/// The flags that are saved. `ALIVE` follows from the generation, `CUSTOM_BOUNDS` is derived, and `FROZEN` is clear
/// between steps.
const LASTING: [(&str, Flags); 4] = [
    ("new", Flags::NEW),
    ("jumped", Flags::JUMPED),
    ("own_team", Flags::OWN_TEAM),
    ("superior", Flags::SUPERIOR),
];

const _: () = {
    let [(_, a), (_, b), (_, c), (_, d)] = LASTING;
    let others = Flags::ALIVE.union(Flags::CUSTOM_BOUNDS).union(Flags::FROZEN);
    assert!(others.union(a).union(b).union(c).union(d).is_all(), "a snapshot must account for every flag");
};

impl Value for Flags {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        for (name, flag) in LASTING {
            sink.field(name, &self.contains(flag));
        }
    }
}

impl Stored for Flags {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut flags = Self::ALIVE;
        for (name, flag) in LASTING {
            flags.set(flag, reader.field(name)?);
        }
        if reader.format == 1 {
            // Format 1 stored `CUSTOM_BOUNDS` here.
            reader.read::<bool>()?;
        }
        Ok(flags)
    }
}
