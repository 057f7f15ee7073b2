//! The names that a recording carries, so that tools can show it in the game's own words.

use hitstop::{ActorDefId, Dimension, MoveId, Recording, World};
use serde::{Deserialize, Serialize};

use super::Catalog;
use super::names::{Names, Numbering, TooMany};

/// A part of the recording's format, as JSON. A key that is absent is empty.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Labels {
    /// By the bits of their ids, in order.
    moves: Vec<(u64, String)>,
    actors: Vec<(u64, String)>,
    /// Tags, layers, bones, switches, boxes, kinds, cues, windows and meters, each list in order of number.
    numbered: Vec<Vec<String>>,
    props: Vec<String>,
}

fn numberings(names: &mut Names) -> [&mut Numbering; 9] {
    let Names { tags, layers, bones, switches, boxes, kinds, cues, windows, meters, props: _, moves: _ } =
        names;
    [tags, layers, bones, switches, boxes, kinds, cues, windows, meters]
}

impl Catalog {
    /// [`World::recording`], with this catalog's names.
    ///
    /// # Errors
    /// As that.
    pub fn recording<D: Dimension>(&self, world: &World<D>) -> Result<Recording<D>, hitstop::Error> {
        self.recording_with(world, [])
    }

    /// As [`recording`](Self::recording), with names too for kinds of actor that were defined in code.
    ///
    /// # Errors
    /// As that.
    pub fn recording_with<D: Dimension>(
        &self,
        world: &World<D>,
        kinds: impl IntoIterator<Item = (ActorDefId, String)>,
    ) -> Result<Recording<D>, hitstop::Error> {
        let actors = self.actor_names.clone().into_iter().chain(kinds);
        let mut labels = Labels {
            moves: self.move_names.iter().map(|(id, name)| (id.to_bits(), name.clone())).collect(),
            actors: actors.map(|(id, name)| (id.to_bits(), name)).collect(),
            numbered: numberings(&mut self.names.clone())
                .map(|it| it.names().map(str::to_owned).collect())
                .into(),
            props: self.names.props.iter().map(ToString::to_string).collect(),
        };
        [&mut labels.moves, &mut labels.actors].into_iter().for_each(|names| names.sort_unstable());
        Ok(world.recording()?.labels(serde_json::to_vec(&labels).unwrap_or_default()))
    }
}

impl Labels {
    /// Bytes that are not labels are the game's own, and name nothing.
    pub(crate) fn read(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_default()
    }

    /// A catalog of the definitions that the world has. Those with no name are `move1`, `move2` and so on, or `actor`.
    pub(crate) fn catalog_for<D: Dimension>(&self, world: &World<D>) -> Result<Catalog, TooMany> {
        let name = |names: &[(u64, String)], bits: u64| {
            names.binary_search_by_key(&bits, |it| it.0).ok().map(|at| names[at].1.clone())
        };
        let mut catalog = Catalog::new();
        for id in (1..).map(MoveId::from_bits).take_while(|&id| world.move_def(id).is_some()) {
            let name = name(&self.moves, id.to_bits()).unwrap_or_else(|| format!("move{}", id.to_bits()));
            catalog.moves.insert(name.clone(), id);
            catalog.move_names.insert(id, name);
        }
        for id in (1..).map(ActorDefId::from_bits).take_while(|&id| world.actor_def(id).is_some()) {
            let name = name(&self.actors, id.to_bits());
            catalog.actors.extend(name.clone().map(|name| (name, id)));
            catalog.actor_names.insert(id, name.unwrap_or_else(|| "actor".to_owned()));
        }
        for (numbering, names) in numberings(&mut catalog.names).into_iter().zip(&self.numbered) {
            names.iter().try_for_each(|name| numbering.add(name).map(drop))?;
        }
        catalog.names.props.extend(self.props.iter().map(|json| json.as_str().into()));
        Ok(catalog)
    }
}
