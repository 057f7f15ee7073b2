//! Building one entry at a time, for an engine whose editor holds the keys that a file would.

use hitstop::{ActorDef, Hitbox, Hurtbox, Pushbox, Sensor, Shape, Shield};

use super::build::build_actor;
use super::names::Names;
use super::refusal::Refusal;
use super::{Catalog, FileIds, reactions};
use crate::document::{ActorEntry, BoxEntry};
use crate::{FileDimension, shapes_of};

/// Turns entries into the library's values, whose names get the numbers that they have in a catalog's files.
///
/// Nothing is turned to the world's y, and it is the world that checks the values. An error is a message, such as that a
/// move is unknown or that there are too many tags.
///
/// ```
/// use hitstop::Hitbox2;
/// use hitstop_files::document::BoxEntry;
/// use hitstop_files::{Catalog, FileIds};
///
/// let (mut catalog, mut entry) = (Catalog::new(), BoxEntry::default());
/// entry.tags.push("fire".into());
/// let flame: Hitbox2 = catalog.builder(&FileIds::default()).hitbox(&entry)?;
/// assert_eq!(flame.get_tags(), catalog.tag("fire")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct EntryBuilder<'a> {
    names: &'a mut Names,
}

impl Catalog {
    /// A builder whose entries may name the moves of `file`.
    pub fn builder(&mut self, file: &FileIds) -> EntryBuilder<'_> {
        self.names.moves.clone_from(&file.moves);
        EntryBuilder { names: &mut self.names }
    }
}

macro_rules! box_builders {
    ($($method:ident: $kind:ident),*) => {$(
        #[doc = concat!("The entry as a [`", stringify!($kind), "`].")]
        pub fn $method<D: FileDimension>(&mut self, entry: &BoxEntry) -> Result<$kind<D>, String> {
            entry.$method(only_shape(entry)?, self.names).map_err(message)
        }
    )*};
}

impl EntryBuilder<'_> {
    box_builders!(hitbox: Hitbox, hurtbox: Hurtbox, shield: Shield, pushbox: Pushbox, sensor: Sensor);

    /// The entry as a kind of actor, with its boxes.
    pub fn actor<D: FileDimension>(&mut self, entry: &ActorEntry) -> Result<ActorDef<D>, String> {
        build_actor(entry, self.names)
            .and_then(|built| reactions::add_to_actor(built, entry, self.names))
            .map_err(message)
    }

    /// The number of a bone, which is new if no file has named it.
    pub fn bone(&mut self, name: &str) -> Result<u32, String> {
        self.names.bones.add(name)
    }
}

/// A hull that has to be split is several boxes, which only an actor's or a move's list can hold.
fn only_shape<D: FileDimension>(entry: &BoxEntry) -> Result<Shape<D>, String> {
    match shapes_of(entry)[..] {
        [shape] => Ok(shape),
        [] => Err(format!("a box cannot be a `{}` in {}D", entry.shape.key(), D::COUNT)),
        _ => Err("this hull has too many corners for a single box".to_owned()),
    }
}

fn message(refusal: Refusal) -> String {
    refusal.message
}
