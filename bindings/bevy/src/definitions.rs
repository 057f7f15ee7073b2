//! Move sets as definitions in the world. All share one catalog, and so agree on tags, layers and bones,
//! while each keeps its own names for moves and actors.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use hitstop::{ActorDefId, MoveId};
use hitstop_files::{Asset, Catalog, FileIds, UnknownName};

use crate::components::{Bone, Kind};
use crate::{Actor, BevyDimension, MoveSet};

#[derive(Debug, Default)]
pub(crate) struct Definitions {
    pub(crate) catalog: Catalog,
    /// The catalog's, for a look-up that mostly finds nothing.
    pub(crate) bones: HashMap<String, u32>,
    sets: HashMap<AssetId<MoveSet>, Defined>,
    /// The move set that each kind of actor is from, and its name there.
    origins: HashMap<ActorDefId, (AssetId<MoveSet>, Arc<str>)>,
}

#[derive(Debug)]
struct Defined {
    /// The version that was last tried.
    file: Arc<Asset>,
    /// Of the last version that the world took, if it has taken one.
    ids: Option<FileIds>,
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
        self.sets.get(&id).and_then(|defined| defined.level.as_ref()).unwrap_or(&self.catalog)
    }

    /// Defines a move set, in place of any earlier version of it. After an error, that version stays in force.
    pub(crate) fn define<D: BevyDimension>(
        &mut self,
        world: &mut hitstop::World<D>,
        id: AssetId<MoveSet>,
        MoveSet(file): &MoveSet,
    ) -> Result<(), hitstop_files::Error> {
        let defined =
            self.sets.entry(id).or_insert_with(|| Defined { file: file.clone(), ids: None, level: None });
        defined.file = file.clone();
        let ids =
            self.catalog.redefine_over(world, file, defined.ids.as_ref().unwrap_or(&FileIds::default()))?;

        let catalog = &self.catalog;
        self.bones = (0..).map_while(|bone| Some((catalog.bone_name(bone)?.to_owned(), bone))).collect();
        self.origins.extend(ids.actors.iter().map(|(name, &actor)| (actor, (id, name.as_str().into()))));
        defined.level = file.document().actors.iter().any(|actor| actor.in_level).then(|| catalog.clone());
        defined.ids = Some(ids);
        Ok(())
    }

    /// The component for an actor that a cue or a level has spawned.
    pub(crate) fn component_for(&self, definition: ActorDefId) -> Actor {
        let origin = self.origins.get(&definition).cloned();
        Actor(origin.map_or(Kind::Defined(definition.to_bits()), |(set, name)| Kind::Cued(set, name)))
    }

    /// `None` while its move set is not defined.
    pub(crate) fn actor(&self, actor: &Actor) -> Result<Option<ActorDefId>, String> {
        let (set, name): (_, &str) = match &actor.0 {
            Kind::Defined(bits) => return Ok(Some(ActorDefId::from_bits(*bits))),
            Kind::Named(set, name) => (set.id(), name),
            Kind::Cued(set, name) => (*set, name),
        };
        self.find(set, "actor", name, |ids| ids.actors.get(name).copied())
    }

    /// `None` while the actor's move set is not defined. An actor made in code can play any set's moves.
    pub(crate) fn action(&self, actor: &Actor, name: &str) -> Result<Option<MoveId>, String> {
        let set = match &actor.0 {
            Kind::Defined(_) => {
                return self.catalog.move_id(name).map(Some).map_err(|cause| cause.to_string());
            }
            Kind::Named(set, _) => set.id(),
            Kind::Cued(set, _) => *set,
        };
        self.find(set, "move", name, |ids| ids.moves.get(name).copied())
    }

    pub(crate) fn bone(&self, bone: &Bone) -> Result<u32, UnknownName> {
        match bone {
            Bone::Named(name) => self.catalog.bone(name),
            Bone::Numbered(number) => Ok(*number),
        }
    }

    fn find<Id>(
        &self,
        set: AssetId<MoveSet>,
        kind: &str,
        name: &str,
        look_up: impl Fn(&FileIds) -> Option<Id>,
    ) -> Result<Option<Id>, String> {
        let Some(Defined { file, ids: Some(ids), .. }) = self.sets.get(&set) else { return Ok(None) };
        look_up(ids)
            .map(Some)
            .ok_or_else(|| format!("{}: there is no {kind} named `{name}`", file.path().display()))
    }
}
