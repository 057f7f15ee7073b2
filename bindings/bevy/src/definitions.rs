//! Move sets as definitions in the world. All share one catalog, and so agree on tags, layers and bones,
//! while each keeps its own names for moves and actors.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use hitstop::{ActorDefId, MoveId};
use hitstop_files::{Asset, Catalog};

use crate::components::Kind;
use crate::{Actor, BevyDimension, MoveSet};

#[derive(Debug, Default)]
pub(crate) struct Definitions {
    pub(crate) catalog: Catalog,
    /// The catalog's, for a look-up that mostly finds nothing.
    pub(crate) bones: HashMap<String, u32>,
    sets: HashMap<AssetId<MoveSet>, Defined>,
}

#[derive(Debug)]
struct Defined {
    /// The version that was last tried.
    file: Arc<Asset>,
    /// Of the last version that the world took, if it has taken one.
    names: Option<Names>,
}

#[derive(Debug)]
struct Names {
    actors: HashMap<String, ActorDefId>,
    moves: HashMap<String, MoveId>,
    /// If it has actors that are `in_level`, the catalog as it left it, since a later set may take their names.
    level: Option<Catalog>,
}

impl Definitions {
    /// The version of a move set that was last tried.
    pub(crate) fn file(&self, id: AssetId<MoveSet>) -> Option<&Arc<Asset>> {
        self.sets.get(&id).map(|defined| &defined.file)
    }

    /// The catalog in which to look up a move set's actors that are `in_level`.
    pub(crate) fn level_catalog(&self, id: AssetId<MoveSet>) -> &Catalog {
        self.sets.get(&id).and_then(|defined| defined.names.as_ref()?.level.as_ref()).unwrap_or(&self.catalog)
    }

    /// Gives each move of an earlier version, with the one that replaces it. After an error, that version
    /// stays in force.
    pub(crate) fn define<D: BevyDimension>(
        &mut self,
        world: &mut hitstop::World<D>,
        id: AssetId<MoveSet>,
        MoveSet(file): &MoveSet,
    ) -> Result<HashMap<MoveId, MoveId>> {
        let defined = self.sets.entry(id).or_insert_with(|| Defined { file: file.clone(), names: None });
        defined.file = file.clone();
        self.catalog.define(world, file)?;

        let (catalog, document) = (&self.catalog, file.document());
        let actors =
            document.actors.iter().map(|actor| Ok((actor.name.clone(), catalog.actor_def_id(&actor.name)?)));
        let moves = document.moves.keys().map(|name| Ok((name.clone(), catalog.move_id(name)?)));
        let level = document.actors.iter().any(|actor| actor.in_level).then(|| catalog.clone());
        let names =
            Names { actors: actors.collect::<Result<_>>()?, moves: moves.collect::<Result<_>>()?, level };
        self.bones = (0..).map_while(|bone| Some((catalog.bone_name(bone)?.to_owned(), bone))).collect();

        let earlier = defined.names.iter().flat_map(|earlier| &earlier.moves);
        let replaced = earlier.filter_map(|(name, &old)| Some((old, *names.moves.get(name)?))).collect();
        defined.names = Some(names);
        Ok(replaced)
    }

    /// `None` while its move set is not defined.
    pub(crate) fn actor(&self, actor: &Actor) -> Result<Option<ActorDefId>, String> {
        match &actor.0 {
            Kind::Defined(definition) => Ok(Some(*definition)),
            Kind::Named(set, name) => self.find(set, "actor", name, |names| &names.actors),
        }
    }

    /// `None` while the actor's move set is not defined. An actor made in code can play any set's moves.
    pub(crate) fn action(&self, actor: &Actor, name: &str) -> Result<Option<MoveId>, String> {
        match &actor.0 {
            Kind::Defined(_) => self.catalog.move_id(name).map(Some).map_err(|cause| cause.to_string()),
            Kind::Named(set, _) => self.find(set, "move", name, |names| &names.moves),
        }
    }

    fn find<Id: Copy>(
        &self,
        set: &Handle<MoveSet>,
        kind: &str,
        name: &str,
        list: impl Fn(&Names) -> &HashMap<String, Id>,
    ) -> Result<Option<Id>, String> {
        let Some(Defined { file, names: Some(names) }) = self.sets.get(&set.id()) else { return Ok(None) };
        let id = list(names).get(name).copied();
        id.map(Some).ok_or_else(|| format!("{}: there is no {kind} named `{name}`", file.path().display()))
    }
}
