//! Defining files in a world, and finding what they defined by name.

mod boxes;
mod build;
mod generated;
mod names;
mod refusal;

use std::collections::HashMap;
use std::path::Path;

use hitstop::{ActorDefId, Hitbox, MoveId, World};
use indexmap::IndexMap;

use build::{build_actor, build_move};
use names::Names;
use refusal::Refusal;

use crate::diagnostic::Key;
use crate::document::{BoxEntry, Holder, Role};
use crate::{Asset, Document, Error, FileDimension, UnknownName};

/// The names of all that files have defined in one world.
///
/// Files that share a catalog agree on their tags, layers, bones and switches. Defining a name
/// again, as a hot reload does, points it at the new definition; actors and moves that are under
/// way keep the old one until the game [changes it](World::set_definition).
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
    /// Also has the moves that a reload has replaced.
    move_names: HashMap<MoveId, String>,
    /// Also has the definitions that a reload has replaced.
    actor_names: HashMap<ActorDefId, String>,
    names: Names,
}

impl Catalog {
    /// A catalog of nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// [`Asset::load`] and then [`define`](Self::define).
    ///
    /// # Errors
    /// As those.
    pub fn load<D: FileDimension>(
        &mut self,
        world: &mut World<D>,
        path: impl AsRef<Path>,
    ) -> Result<Asset, Error> {
        let asset = Asset::load(path)?;
        self.define(world, &asset).map(|()| asset)
    }

    /// Defines a file's moves and actors in the world, turned to the world's y. Nothing is spawned.
    ///
    /// # Errors
    /// If the file has other dimensions than the world, or brings too many tags or the like. The
    /// catalog and the world are then as they were.
    pub fn define<D: FileDimension>(&mut self, world: &mut World<D>, asset: &Asset) -> Result<(), Error> {
        self.define_as(world, asset, "")
    }

    /// As [`define`](Self::define), with moves and actors named `prefix.name`, so that two
    /// characters can each have a `jab`. An empty prefix is none.
    ///
    /// # Errors
    /// As [`define`](Self::define).
    pub fn define_as<D: FileDimension>(
        &mut self,
        world: &mut World<D>,
        asset: &Asset,
        prefix: &str,
    ) -> Result<(), Error> {
        self.define_document(world, asset, &*asset.fitted_to(world)?, prefix)
    }

    /// Whether a world will take the file's definitions.
    pub(crate) fn try_out<D: FileDimension>(asset: &Asset) -> Result<(), Error> {
        Self::new().define_document(&mut World::<D>::new(), asset, asset.document(), "")
    }

    fn define_document<D: FileDimension>(
        &mut self,
        world: &mut World<D>,
        asset: &Asset,
        document: &Document,
        prefix: &str,
    ) -> Result<(), Error> {
        let place = |holder| {
            move |refusal: Refusal| {
                let (file, key) = asset.key_of(holder);
                asset.error(file, &key.join(&refusal.key), refusal.message)
            }
        };
        let full_name =
            |name: &str| if prefix.is_empty() { name.to_owned() } else { format!("{prefix}.{name}") };

        let mut names = self.names.clone();
        let mut moves = Vec::new();
        for (name, entry) in &document.moves {
            moves.push((name, build_move(entry, &mut names).map_err(place(Holder::Move(name)))?));
        }
        let mut actors = Vec::new();
        for (index, entry) in document.actors.iter().enumerate() {
            actors.push(build_actor(entry, &mut names).map_err(place(Holder::Actor(index)))?);
        }
        for (index, command) in document.script.iter().enumerate() {
            let key = Key::top("script").index(index);
            for tags in command.guards.iter().chain(&command.ignores) {
                names.tags.add_mask(tags).map_err(|cause| asset.error(0, &key, cause))?;
            }
            for (index, entry) in command.hit.iter().enumerate() {
                let refusal =
                    entry.hitbox::<D>(&mut names).err().map(|it| it.under(&key.of_box(Role::Hit, index)));
                refusal.map_or(Ok(()), |refusal| Err(asset.error(0, &refusal.key, refusal.message)))?;
            }
        }

        // Every asset has been tried out, so a world refuses the first of these or none.
        for (name, built) in moves {
            let id = world.define_move(built).map_err(Refusal::from).map_err(place(Holder::Move(name)))?;
            self.move_names.insert(id, full_name(name));
            self.moves.insert(full_name(name), id);
        }
        for (index, built) in actors.into_iter().enumerate() {
            let id = world.define_actor(built).map_err(Refusal::from).map_err(place(Holder::Actor(index)))?;
            let name = full_name(&document.actors[index].name);
            self.actor_names.insert(id, name.clone());
            self.actors.insert(name, id);
        }
        self.names = names;
        Ok(())
    }

    /// A hitbox of the script of a file that has been defined.
    pub(crate) fn hitbox<D: FileDimension>(&mut self, entry: &BoxEntry) -> Result<Hitbox<D>, String> {
        entry.hitbox(&mut self.names).map_err(|refusal| refusal.message)
    }

    /// The move of this name, for [`World::play`].
    pub fn move_id(&self, name: &str) -> Result<MoveId, UnknownName> {
        self.moves.get(name).copied().ok_or_else(|| UnknownName::new("move", name, self.moves.keys()))
    }

    /// The definition of the actor of this name, for [`World::spawn`].
    pub fn actor_def_id(&self, name: &str) -> Result<ActorDefId, UnknownName> {
        self.actors.get(name).copied().ok_or_else(|| UnknownName::new("actor", name, self.actors.keys()))
    }

    /// A bone's number, for [`World::set_bone`].
    pub fn bone(&self, name: &str) -> Result<u32, UnknownName> {
        self.names.bones.number(name)
    }

    /// A switch's number, for [`World::set_switch`].
    pub fn switch(&self, name: &str) -> Result<u32, UnknownName> {
        self.names.switches.number(name)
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
        Ok(u64::from(self.names.boxes.number(name)?) + 1)
    }

    /// The name of the box whose `data` this is, if it has one. Names take the numbers from 1 up, so give a
    /// box that is made in code a `data` of 0, or of 2^32 or more.
    pub fn box_name(&self, data: u64) -> Option<&str> {
        self.names.boxes.name(data.checked_sub(1)?)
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

    /// Every move, in the order in which the names were first defined.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (&str, MoveId)> {
        self.moves.iter().map(|(name, &id)| (name.as_str(), id))
    }

    /// Every actor definition, in the order in which the names were first defined.
    pub fn actor_defs(&self) -> impl ExactSizeIterator<Item = (&str, ActorDefId)> {
        self.actors.iter().map(|(name, &id)| (name.as_str(), id))
    }
}
