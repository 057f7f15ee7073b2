//! Defining a file's moves and actors in a world, for the first time or in place of those that it has.

use std::path::Path;

use hitstop::{ActorDefId, Hitbox, MoveId, World};
use indexmap::IndexMap;

use super::Catalog;
use super::build::{build_actor, build_move};
use super::names::Names;
use super::reactions;
use super::refusal::Refusal;
use super::timeline::Timelines;
use crate::diagnostic::Key;
use crate::document::{BoxEntry, Holder, Role};
use crate::{Asset, Document, Error, FileDimension, Place};

/// The ids of one file's moves and actors, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileIds {
    /// Its moves.
    pub moves: IndexMap<String, MoveId>,
    /// Its actor definitions.
    pub actors: IndexMap<String, ActorDefId>,
}

impl Catalog {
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
    /// The world takes each of the file's settings that the game has left at its default. Where files differ, the
    /// greatest holds.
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
        self.define_document(world, (asset, &*asset.fitted_to(world)?), prefix, None).map(drop)
    }

    /// [`Asset::load`] and then [`redefine`](Self::redefine).
    ///
    /// # Errors
    /// As those.
    pub fn reload<D: FileDimension>(
        &mut self,
        world: &mut World<D>,
        path: impl AsRef<Path>,
    ) -> Result<Asset, Error> {
        let asset = Asset::load(path)?;
        self.redefine(world, &asset).map(|()| asset)
    }

    /// A hot reload: as [`define`](Self::define), but a move or an actor whose name the catalog has is
    /// [replaced](World::define_all) under the same id. So the actors and moves that are in play change at once.
    ///
    /// ```
    /// # use hitstop::World2;
    /// # use hitstop_files::{Asset, Catalog};
    /// # let (mut world, mut catalog) = (World2::new(), Catalog::new());
    /// catalog.define(&mut world, &Asset::parse("format = 1\nmoves.jab.frames = 12", "jab.toml")?)?;
    /// let jab = catalog.move_id("jab")?;
    /// catalog.redefine(&mut world, &Asset::parse("format = 1\nmoves.jab.frames = 9", "jab.toml")?)?;
    /// assert_eq!(world.move_def(jab).unwrap().frames(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`define`](Self::define), or if a step is under way.
    pub fn redefine<D: FileDimension>(&mut self, world: &mut World<D>, asset: &Asset) -> Result<(), Error> {
        self.redefine_as(world, asset, "")
    }

    /// As [`redefine`](Self::redefine), for a file that was [defined with a prefix](Self::define_as).
    ///
    /// # Errors
    /// As [`redefine`](Self::redefine).
    pub fn redefine_as<D: FileDimension>(
        &mut self,
        world: &mut World<D>,
        asset: &Asset,
        prefix: &str,
    ) -> Result<(), Error> {
        let known = FileIds { moves: self.moves.clone(), actors: self.actors.clone() };
        self.define_document(world, (asset, &*asset.fitted_to(world)?), prefix, Some(&known)).map(drop)
    }

    /// As [`redefine`](Self::redefine), for files that share names and have no prefix. It replaces only what this
    /// file defined `earlier`, which is the default the first time, and gives the ids for the next time.
    ///
    /// ```
    /// # use hitstop::World2;
    /// # use hitstop_files::{Asset, Catalog, FileIds};
    /// # let (mut world, mut catalog) = (World2::new(), Catalog::new());
    /// let file = |frames| Asset::parse(&format!("format = 1\nmoves.jab.frames = {frames}"), "fighter.toml");
    /// let knight = catalog.redefine_over(&mut world, &file(12)?, &FileIds::default())?;
    /// let ogre = catalog.redefine_over(&mut world, &file(40)?, &FileIds::default())?;
    /// catalog.redefine_over(&mut world, &file(9)?, &knight)?;
    /// assert_eq!([knight, ogre].map(|ids| world.move_def(ids.moves["jab"]).unwrap().frames()), [9, 40]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`redefine`](Self::redefine).
    pub fn redefine_over<D: FileDimension>(
        &mut self,
        world: &mut World<D>,
        asset: &Asset,
        earlier: &FileIds,
    ) -> Result<FileIds, Error> {
        self.define_document(world, (asset, &*asset.fitted_to(world)?), "", Some(earlier))
    }

    /// Whether a world will take the file's definitions.
    pub(crate) fn try_out<D: FileDimension>(asset: &Asset) -> Result<(), Error> {
        Self::new().define_document(&mut World::<D>::new(), (asset, asset.document()), "", None).map(drop)
    }

    fn define_document<D: FileDimension>(
        &mut self,
        world: &mut World<D>,
        (asset, document): (&Asset, &Document),
        prefix: &str,
        replaced: Option<&FileIds>,
    ) -> Result<FileIds, Error> {
        let place = |holder| {
            move |refusal: Refusal| {
                let (file, key) = asset.key_of(holder);
                asset.error(file, &key.join(&refusal.key), refusal.message)
            }
        };
        let full_name =
            |name: &str| if prefix.is_empty() { name.to_owned() } else { format!("{prefix}.{name}") };

        // Ids come first, since moves and actors may refer to each other in circles.
        let (mut set, mut names) = (world.definition_set(), self.names.clone());
        let known_move = |name: &str| replaced?.moves.get(&full_name(name)).copied();
        names.moves = document
            .moves
            .keys()
            .map(|name| (name.clone(), known_move(name).unwrap_or_else(|| set.reserve_move())))
            .collect();
        let known_actor = |name: &str| replaced?.actors.get(&full_name(name)).copied();
        let actor_ids = Vec::from_iter(
            document
                .actors
                .iter()
                .map(|entry| known_actor(&entry.name).unwrap_or_else(|| set.reserve_actor())),
        );

        // Tags are numbered as they are met, and a snapshot depends on their numbers. Windows and reactions come last,
        // so that adding one does not renumber the tags of boxes.
        let (mut moves, mut actors) = (Vec::new(), Vec::new());
        for (name, entry) in &document.moves {
            moves.push(build_move(entry, &mut names).map_err(place(Holder::Move(name)))?);
        }
        for (index, entry) in document.actors.iter().enumerate() {
            let built = build_actor(entry, &mut names).map_err(place(Holder::Actor(index)))?;
            let is_brought = !asset.is_own(Holder::Actor(index)) || entry.in_level && asset.is_imported();
            actors.push(if is_brought { built.brought() } else { built });
        }
        number_script::<D>(asset, document, &mut names)?;
        let timelines = Timelines::new(document, &actor_ids);
        for ((name, entry), built) in document.moves.iter().zip(moves) {
            let added = timelines
                .add(built, entry, &mut names)
                .and_then(|built| Ok(set.set_move(names.moves[name], built)?));
            added.map_err(place(Holder::Move(name)))?;
        }
        for (index, built) in actors.into_iter().enumerate() {
            let added = reactions::add_to_actor(built, &document.actors[index], &mut names)
                .and_then(|built| Ok(set.set_actor(actor_ids[index], built)?));
            added.map_err(place(Holder::Actor(index)))?;
        }
        let settings = self.settings.with(asset, replaced.is_some());
        set.set_settings(settings.applied_to(world.settings(), &self.settings))
            .and_then(|()| world.define_all(set))
            .map_err(|cause| Error::new(Place::file(asset.path()), cause))?;
        self.settings = settings;

        let ids = FileIds {
            moves: names.moves.drain(..).map(|(name, id)| (full_name(&name), id)).collect(),
            actors: document.actors.iter().map(|entry| full_name(&entry.name)).zip(actor_ids).collect(),
        };
        for (name, &id) in &ids.moves {
            self.move_names.insert(id, name.clone());
            self.moves.insert(name.clone(), id);
        }
        for (name, &id) in &ids.actors {
            self.actor_names.insert(id, name.clone());
            self.actors.insert(name.clone(), id);
        }
        self.names = names;
        Ok(ids)
    }

    /// The hitboxes for an entry of the script of a file that has been defined: one for each of its shapes.
    pub(crate) fn hitboxes<D: FileDimension>(&mut self, entry: &BoxEntry) -> Result<Vec<Hitbox<D>>, String> {
        // A grab names moves, and a scenario's file has no prefix.
        std::mem::swap(&mut self.names.moves, &mut self.moves);
        let built = entry.hitboxes(&mut self.names);
        std::mem::swap(&mut self.names.moves, &mut self.moves);
        built.map_err(|refusal| refusal.message)
    }
}

/// Numbers the names that only the script has.
fn number_script<D: FileDimension>(
    asset: &Asset,
    document: &Document,
    names: &mut Names,
) -> Result<(), Error> {
    for (index, command) in document.script.iter().enumerate() {
        let key = Key::top("script").index(index);
        command
            .bone
            .iter()
            .try_for_each(|bone| names.bones.add(bone).map(drop))
            .map_err(|cause| asset.error(0, &key, cause))?;
        for tags in command.guards.iter().chain(&command.ignores) {
            names.tags.add_mask(tags).map_err(|cause| asset.error(0, &key, cause.message))?;
        }
        for (index, entry) in command.hit.iter().enumerate() {
            let refusal = entry.hitboxes::<D>(names).err().map(|it| it.under(&key.of_box(Role::Hit, index)));
            refusal.map_or(Ok(()), |refusal| Err(asset.error(0, &refusal.key, refusal.message)))?;
        }
    }
    Ok(())
}
