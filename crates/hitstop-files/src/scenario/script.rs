//! Entries of `actors` and `script` as calls to the world.

use std::any::Any;
use std::fmt;

use hitstop::{ActorId, World2};

use super::Scenario;
use crate::catalog::set;
use crate::dimension::{point, pose, start_of};
use crate::document::{ActorEntry, Command, Facing};
use crate::{FileDimension, UnknownName};

/// Why an entry could not be done, in the words of files.
pub(super) struct Refused(String);

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<hitstop::Error> for Refused {
    fn from(error: hitstop::Error) -> Self {
        Self(match error {
            hitstop::Error::NotPlaying(_) => {
                "the actor's move has ended, so it has no `frame` to set".to_owned()
            }
            hitstop::Error::Cycle(_) => "this makes a cycle: the actor would be its own owner".to_owned(),
            other => other.to_string(),
        })
    }
}

impl From<UnknownName> for Refused {
    fn from(error: UnknownName) -> Self {
        Self(error.to_string())
    }
}

impl<D: FileDimension> Scenario<D> {
    pub(super) fn spawn(&mut self, index: usize, entry: &ActorEntry) -> Result<(), Refused> {
        let spawn = set!(start_of(entry).data(index as u64 + 1), {
            owner: entry.owner.as_deref().map(|name| self.present(name)).transpose()?,
            parent: entry.parent.as_deref().map(|name| self.present(name)).transpose()?,
        });
        self.ids[index] = Some(self.world.spawn_with(self.catalog.actor_def_id(&entry.name)?, spawn)?);
        Ok(())
    }

    pub(super) fn obey(&mut self, command: &Command) -> Result<(), Refused> {
        let actor = self.present(&command.actor)?;
        if let Some(owner) = &command.owner {
            self.world.set_owner(actor, Some(self.present(owner)?))?;
        }
        self.place(actor, command)?;

        let (world, catalog) = (&mut self.world, &self.catalog);
        if let Some(name) = &command.play {
            world.play(actor, catalog.move_id(name)?)?;
        }
        if let Some(frame) = command.frame {
            world.set_frame(actor, frame)?;
        }
        let mask =
            |tags: &[String]| tags.iter().try_fold(0, |mask, name| catalog.tag(name).map(|tag| mask | tag));
        if let Some(tags) = &command.guards {
            world.set_guards(actor, mask(tags)?)?;
        }
        if let Some(tags) = &command.ignores {
            world.set_ignores(actor, mask(tags)?)?;
        }
        if let Some(ticks) = command.invulnerable {
            world.set_invulnerable(actor, ticks)?;
        }
        for (switches, on) in [(&command.off, false), (&command.on, true)] {
            for name in switches {
                world.set_switch(actor, catalog.switch(name)?, on)?;
            }
        }
        if let Some(world) = (world as &mut dyn Any).downcast_mut::<World2>().filter(|_| command.drop_through)
        {
            world.drop_through(actor)?;
        }
        if command.remove {
            world.remove(actor)?;
        }
        Ok(())
    }

    /// The keys that say where an actor and its bones are.
    fn place(&mut self, actor: ActorId, command: &Command) -> Result<(), Refused> {
        let entry = self.names.get_index_of(&command.actor).map(|index| &self.asset.document().actors[index]);
        let is_new = entry.is_some_and(|entry| entry.first_tick() == command.tick);
        let world = &mut self.world;
        if let Some(position) = &command.teleport {
            world.teleport(actor, point::<D>(position))?;
        }
        match &command.at {
            Some(position) if is_new => world.teleport(actor, point::<D>(position))?,
            Some(position) => world.set_position(actor, point::<D>(position))?,
            None => {}
        }
        if let Some(facing) = command.facing {
            world.set_facing(actor, facing.into())?;
        }
        if let Some(rotation) = D::rotation(command.angle, command.rotation) {
            world.set_rotation(actor, rotation)?;
        }
        if let Some(velocity) = &command.velocity {
            world.set_velocity(actor, point::<D>(velocity))?;
        }
        for (name, bone) in &command.bones {
            world.set_bone(actor, self.catalog.bone(name)?, pose(&bone.at, bone.angle, bone.rotation))?;
        }
        Ok(())
    }

    fn present(&self, name: &str) -> Result<ActorId, Refused> {
        self.actor(name).ok_or_else(|| Refused(format!("`{name}` is not in the world")))
    }
}

impl From<Facing> for hitstop::Facing {
    fn from(facing: Facing) -> Self {
        match facing {
            Facing::Right => Self::Right,
            Facing::Left => Self::Left,
        }
    }
}
