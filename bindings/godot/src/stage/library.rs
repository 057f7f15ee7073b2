//! A world, and all that has been defined in it.

use std::rc::Rc;
use std::sync::Arc;

use hitstop::{ActorDefId, ActorId, MoveId, Settings, World, YAxis};
use hitstop_files::document::ActorEntry;
use hitstop_files::{Catalog, FileIds};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Ordered, Outcome};
use crate::axes::Axes;
use crate::engine::source::{Loaded, Source};

pub struct Library<D: Axes> {
    pub world: World<D>,
    /// Shared with the events, which look names up only if they are asked.
    pub catalog: Rc<Catalog>,
    /// By the key of their source.
    files: Ordered<u64, File>,
    /// The file whose moves each kind of actor plays.
    pub(super) file_of: FxHashMap<ActorDefId, u64>,
    /// By a text of all that they were made from.
    pub(super) definitions: FxHashMap<String, ActorDefId>,
    pub(super) complaints: FxHashSet<String>,
    /// The catalog's number for each of the bones that rigs use.
    bones: Vec<u32>,
}

struct File {
    source: Arc<Source>,
    loaded: Loaded,
    /// The last version that had no mistake, or else the mistake.
    defined: Result<Rc<Defined>, String>,
}

/// A move set in a world.
#[derive(Default)]
pub struct Defined {
    pub ids: FileIds,
    /// Turned to the world's y.
    pub actors: Vec<ActorEntry>,
    /// How often it has been reloaded.
    pub version: u32,
}

/// Godot's y points down in 2D, and up in 3D.
pub fn default_settings<D: Axes>() -> Settings {
    Settings::new().y(if D::COUNT == 2 { YAxis::Down } else { YAxis::Up })
}

impl<D: Axes> Default for Library<D> {
    fn default() -> Self {
        Self::new(World::with_settings(default_settings::<D>()).unwrap_or_default())
    }
}

impl<D: Axes> Library<D> {
    pub fn new(world: World<D>) -> Self {
        Self {
            world,
            catalog: Rc::default(),
            files: Ordered::default(),
            file_of: FxHashMap::default(),
            definitions: FxHashMap::default(),
            complaints: FxHashSet::default(),
            bones: Vec::new(),
        }
    }

    /// Defines a move set, the first time.
    pub fn file(&mut self, source: &Arc<Source>) -> Outcome<Rc<Defined>> {
        if !self.files.contains_key(&source.key) {
            let loaded = source.load();
            let defined = self.define(source.key, &loaded, None);
            self.files.insert(source.key, File { source: source.clone(), loaded, defined });
        }
        Ok(self.files[&source.key].defined.clone()?)
    }

    fn define(
        &mut self,
        key: u64,
        loaded: &Loaded,
        earlier: Option<&Defined>,
    ) -> Result<Rc<Defined>, String> {
        let (asset, explain) = (loaded.asset.as_ref()?, |error| format!("{error:?}"));
        let replaced = earlier.map(|it| it.ids.clone()).unwrap_or_default();
        let ids = Rc::make_mut(&mut self.catalog)
            .redefine_over(&mut self.world, asset, &replaced)
            .map_err(explain)?;
        self.file_of.extend(ids.actors.values().map(|&id| (id, key)));
        let actors = asset.fitted_to(&self.world).map_err(explain)?.actors.clone();
        Ok(Rc::new(Defined { ids, actors, version: earlier.map_or(0, |it| it.version + 1) }))
    }

    pub fn has_saved_files(&self) -> bool {
        self.files.values().any(|file| file.loaded.is_stale())
    }

    /// Loads again the files that have been saved, and gives what came of each. One with a mistake stays as it was.
    pub fn reload(&mut self) -> Vec<Result<(), String>> {
        let stale =
            Vec::from_iter(self.files.iter().filter(|(_, file)| file.loaded.is_stale()).map(|(&key, _)| key));
        let reload = |key: u64| {
            let (loaded, earlier) = (self.files[&key].source.load(), self.files[&key].defined.clone());
            let defined = self.define(key, &loaded, earlier.as_deref().ok());
            let outcome = defined.clone().map(drop);
            let file = &mut self.files[&key];
            (file.loaded, file.defined) = (loaded, defined.or_else(|cause| earlier.map_err(|_| cause)));
            outcome
        };
        stale.into_iter().map(reload).collect()
    }

    /// The move of this name, in the move set of an actor.
    pub fn move_of(&self, actor: ActorId, name: &str) -> Outcome<MoveId> {
        let definition = self.world.status(actor)?.definition;
        let file = self
            .file_of
            .get(&definition)
            .and_then(|key| self.files.get(key))
            .ok_or("it has no `move_set`")?;
        let moves = &file.defined.as_ref().map_err(String::as_str)?.ids.moves;
        moves.get(name).copied().ok_or_else(|| unknown("move", name, moves.keys()))
    }

    /// The world's number for one of the bones that rigs use.
    pub fn bone(&mut self, slot: u32) -> Outcome<u32> {
        while self.bones.len() <= slot as usize {
            let name = format!("shape node {}", self.bones.len() + 1);
            self.bones.push(Rc::make_mut(&mut self.catalog).builder(&FileIds::default()).bone(&name)?);
        }
        Ok(self.bones[slot as usize])
    }
}

impl Defined {
    /// With no name, the first, if there is any.
    pub fn character(&self, name: &str) -> Outcome<Option<&ActorEntry>> {
        match self.actors.iter().find(|entry| name.is_empty() || entry.name == name) {
            None if !name.is_empty() => Err(unknown("actor", name, self.ids.actors.keys())),
            found => Ok(found),
        }
    }
}

fn unknown<'a>(
    kind: &str,
    name: &str,
    known: impl Iterator<Item = &'a String>,
) -> Box<dyn std::error::Error> {
    let known = Vec::from_iter(known.take(20).map(String::as_str)).join(", ");
    format!("the move set has no {kind} `{name}`, but has: {known}").into()
}
