//! Defining files in a world, and finding what they defined by name.

mod boxes;
mod build;
mod define;
mod entries;
mod generated;
mod labels;
mod names;
mod props;
mod reactions;
mod refusal;
mod settings;
mod timeline;

use std::collections::HashMap;

use hitstop::{ActorDefId, MoveId};
use indexmap::IndexMap;

pub use self::define::FileIds;
pub use self::entries::EntryBuilder;
pub(crate) use self::labels::Labels;
use self::names::Names;
pub use self::props::EventProps;
use self::settings::FileSettings;
use crate::UnknownName;

/// The names of all that files have defined in one world.
///
/// Files that share a catalog agree on their tags, layers, kinds, meters, bones and switches. [Defining](Self::define) a
/// name again points it at a new definition, and what is in play keeps the old one. [`redefine`](Self::redefine)
/// replaces it in play.
///
/// ```
/// use hitstop::World2;
/// use hitstop_files::{Asset, Catalog};
///
/// let (mut world, mut catalog) = (World2::new(), Catalog::new());
/// let asset = Asset::parse("format = 1\nmoves.jab.frames = 12\nactors = [{ name = 'knight' }]", "knight.toml")?;
/// catalog.define(&mut world, &asset)?;
///
/// let knight = world.spawn(catalog.actor_def_id("knight")?, [0., 0.])?;
/// world.play(knight, catalog.move_id("jab")?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    moves: IndexMap<String, MoveId>,
    actors: IndexMap<String, ActorDefId>,
    /// Also has the moves whose names now give others.
    move_names: HashMap<MoveId, String>,
    /// Also has the definitions whose names now give others.
    actor_names: HashMap<ActorDefId, String>,
    names: Names,
    settings: FileSettings,
}

impl Catalog {
    /// A catalog of nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move of this name, for [`World::play`](hitstop::World::play).
    pub fn move_id(&self, name: &str) -> Result<MoveId, UnknownName> {
        self.moves.get(name).copied().ok_or_else(|| UnknownName::new("move", name, self.moves.keys()))
    }

    /// The definition of the actor of this name, for [`World::spawn`](hitstop::World::spawn).
    pub fn actor_def_id(&self, name: &str) -> Result<ActorDefId, UnknownName> {
        self.actors.get(name).copied().ok_or_else(|| UnknownName::new("actor", name, self.actors.keys()))
    }

    /// A bone's number, for [`World::set_bone`](hitstop::World::set_bone).
    pub fn bone(&self, name: &str) -> Result<u32, UnknownName> {
        self.names.bones.number(name)
    }

    /// A switch's number, for [`World::set_switch`](hitstop::World::set_switch).
    pub fn switch(&self, name: &str) -> Result<u32, UnknownName> {
        self.names.switches.number(name)
    }

    /// A meter's number, for [`World::meter`](hitstop::World::meter).
    pub fn meter(&self, name: &str) -> Result<u32, UnknownName> {
        self.names.meters.number(name)
    }

    /// The name of a meter's number.
    pub fn meter_name(&self, meter: u32) -> Option<&str> {
        self.names.meters.name(meter.into())
    }

    /// The mask that has only this tag.
    pub fn tag(&self, name: &str) -> Result<u64, UnknownName> {
        Ok(1 << self.names.tags.number(name)?)
    }

    /// The mask that has only this layer.
    pub fn layer(&self, name: &str) -> Result<u64, UnknownName> {
        Ok(1 << self.names.layers.number(name)?)
    }

    /// The `data` that events carry for boxes of this name. It is never 0.
    pub fn box_data(&self, name: &str) -> Result<u64, UnknownName> {
        self.names.boxes.data(name)
    }

    /// The name of the box whose `data` this is, if it has one. Names take the numbers from 1 up, so give a
    /// box that is made in code a `data` of 0, or of 2^32 or more.
    pub fn box_name(&self, data: u64) -> Option<&str> {
        self.names.boxes.name_of_data(data)
    }

    /// The `cue_data` that events carry for cues of this name. It is never 0.
    pub fn cue_data(&self, name: &str) -> Result<u64, UnknownName> {
        self.names.cues.data(name)
    }

    /// The name of the cue whose `data` this is, if it has one.
    pub fn cue_name(&self, data: u64) -> Option<&str> {
        self.names.cues.name_of_data(data)
    }

    /// The `data` of the windows of this name, for [`World::is_open`](hitstop::World::is_open). It is never 0.
    pub fn window_data(&self, name: &str) -> Result<u64, UnknownName> {
        self.names.windows.data(name)
    }

    /// The name of the window whose `data` this is, if it has one.
    pub fn window_name(&self, data: u64) -> Option<&str> {
        self.names.windows.name_of_data(data)
    }

    /// The mask that has only this kind of move.
    pub fn kind(&self, name: &str) -> Result<u64, UnknownName> {
        Ok(1 << self.names.kinds.number(name)?)
    }

    /// The name under which a move was defined.
    pub fn move_name(&self, id: MoveId) -> Option<&str> {
        self.move_names.get(&id).map(String::as_str)
    }

    /// The name under which a kind of actor was defined.
    pub fn actor_name(&self, id: ActorDefId) -> Option<&str> {
        self.actor_names.get(&id).map(String::as_str)
    }

    /// The name of a bone's number.
    pub fn bone_name(&self, bone: u32) -> Option<&str> {
        self.names.bones.name(bone.into())
    }

    /// The tags in a mask.
    pub fn tag_names(&self, mask: u64) -> impl Iterator<Item = &str> {
        self.names.tags.in_mask(mask)
    }

    /// The layers in a mask.
    pub fn layer_names(&self, mask: u64) -> impl Iterator<Item = &str> {
        self.names.layers.in_mask(mask)
    }

    /// The kinds of move in a mask.
    pub fn kind_names(&self, mask: u64) -> impl Iterator<Item = &str> {
        self.names.kinds.in_mask(mask)
    }

    /// Every move, in the order in which the names were first defined.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (&str, MoveId)> {
        self.moves.iter().map(|(name, &id)| (name.as_str(), id))
    }

    /// Every actor definition, in the order in which the names were first defined.
    pub fn actor_defs(&self) -> impl ExactSizeIterator<Item = (&str, ActorDefId)> {
        self.actors.iter().map(|(name, &id)| (name.as_str(), id))
    }
}
