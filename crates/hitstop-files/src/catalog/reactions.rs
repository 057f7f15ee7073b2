//! Entries of `meters`, `reactions` and `grab`, as the library's.

use hitstop::{ActorDef, Grab, Meter, Reaction};

use super::names::Names;
use super::refusal::{AtKey, Refusal};
use crate::FileDimension;
use crate::diagnostic::Key;
use crate::document::{ActorEntry, GrabEntry};

/// Adds the entry's meters, reactions and staling.
pub(super) fn add_to_actor<D: FileDimension>(
    mut built: ActorDef<D>,
    entry: &ActorEntry,
    names: &mut Names,
) -> Result<ActorDef<D>, Refusal> {
    for (name, meter) in &entry.meters {
        let number = names.meters.add(name).at_key(name).at_key("meters")?;
        built = built.meter(number, meter.set_meter_keys(Meter::new(meter.max.unwrap_or(0.0))));
    }
    for (index, reaction) in entry.reactions.iter().enumerate() {
        let added = reaction.set_reaction_keys(Reaction::new(), names);
        built = built.reaction(added.map_err(|refusal| refusal.under(&Key::top("reactions").index(index)))?);
    }
    Ok(built.staling(entry.staling.iter().copied()))
}

impl GrabEntry {
    pub(super) fn grab<D: FileDimension>(&self, names: &mut Names) -> Result<Grab<D>, Refusal> {
        let play = names.move_id(self.play.as_deref().unwrap_or_default()).at_key("play")?;
        self.set_grab_keys(Grab::new(play), names)
    }
}
