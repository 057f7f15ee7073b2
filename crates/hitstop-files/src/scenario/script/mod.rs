//! Entries of `actors` and `script` as calls to the world.

mod attacks;
mod level;
mod refused;

use hitstop::{ActorId, Pin, Spawn};

use self::refused::Refused;
use super::Scenario;
use crate::FileDimension;
use crate::convert::{point, set};
use crate::dimension::{pose, start_of};
use crate::document::{ActorEntry, Command, MoverEntry};

impl<D: FileDimension> Scenario<D> {
    pub(super) fn spawn(&mut self, index: usize, entry: &ActorEntry) -> Result<(), Refused> {
        let start = self.start(index, entry)?;
        self.roster.actors[index] =
            Some(self.world.spawn_with(self.catalog.actor_def_id(&entry.name)?, start)?);
        Ok(())
    }

    pub(super) fn obey(&mut self, command: &Command) -> Result<(), Refused> {
        self.edit_level(command)?;
        if command.actor.is_empty() && !self.names.contains("") {
            return Ok(command.time_scale.map_or(Ok(()), |scale| self.world.set_world_time_scale(scale))?);
        }
        let actor = self.present(&command.actor)?;
        self.renew(actor, command)?;
        self.relate(actor, command)?;
        self.place(actor, command)?;
        self.walk(actor, command)?;
        self.protect(actor, command)?;
        self.play(actor, command)?;
        self.attack(actor, command)?;
        self.try_play(actor, command)?;
        if command.remove {
            self.world.remove(actor)?;
        }
        Ok(())
    }

    fn start(&self, index: usize, entry: &ActorEntry) -> Result<Spawn<D>, Refused> {
        Ok(set!(start_of(entry).data(index as u64 + 1), {
            owner: entry.owner.as_deref().map(|name| self.present(name)).transpose()?,
            parent: entry.parent.as_deref().map(|name| self.present(name)).transpose()?,
            bone: entry.bone.as_deref().map(|name| self.catalog.bone(name)).transpose()?,
        }))
    }

    /// The keys that say what an actor is.
    fn renew(&mut self, actor: ActorId, command: &Command) -> Result<(), Refused> {
        if let Some(name) = &command.definition {
            self.world.set_definition(actor, self.catalog.actor_def_id(name)?)?;
        }
        if command.reset {
            let index = self
                .names
                .get_index_of(&command.actor)
                .ok_or_else(|| Refused("an actor that a cue spawned cannot be `reset`".to_owned()))?;
            self.world.reset(actor, self.start(index, &self.asset.document().actors[index])?)?;
        }
        Ok(())
    }

    /// The keys that say whose an actor is.
    fn relate(&mut self, actor: ActorId, command: &Command) -> Result<(), Refused> {
        if command.owner.is_some() || command.disown {
            self.world
                .set_owner(actor, command.owner.as_deref().map(|name| self.present(name)).transpose()?)?;
        }
        if command.unpin {
            self.world.unpin(actor)?;
        }
        if let Some(parent) = &command.pin {
            let pin = set!(Pin::new(), {
                own_life: command.own_life,
                bone: command.bone.as_deref().map(|name| self.catalog.bone(name)).transpose()?,
                pose: command.pose.as_ref().map(|it| pose(&it.at, it.angle, it.rotation)),
            });
            self.world.pin_with(actor, self.present(parent)?, pin)?;
        }
        if command.team.is_some() || command.leave_team {
            self.world.set_team(actor, command.team)?;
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
        if let Some(scale) = command.scale {
            world.set_scale(actor, scale)?;
        }
        for (name, bone) in &command.bones {
            world.set_bone(actor, self.catalog.bone(name)?, pose(&bone.at, bone.angle, bone.rotation))?;
        }
        Ok(())
    }

    /// The keys of a mover.
    fn walk(&mut self, actor: ActorId, command: &Command) -> Result<(), Refused> {
        let world = &mut self.world;
        if command.mover.is_some() || command.remove_mover {
            world.set_mover(actor, command.mover.as_ref().map(MoverEntry::to_mover))?;
        }
        if command.drop_through {
            world.drop_through(actor)?;
        }
        if let Some(travel) = &command.move_by {
            world.move_by(actor, point::<D>(travel))?;
        }
        Ok(())
    }

    /// The keys of its life, its hold, its tags and its switches.
    fn protect(&mut self, actor: ActorId, command: &Command) -> Result<(), Refused> {
        let (world, catalog) = (&mut self.world, &self.catalog);
        if command.revive {
            world.revive(actor)?;
        }
        command.health.map_or(Ok(()), |health| world.set_health(actor, health))?;
        command.time_scale.map_or(Ok(()), |scale| world.set_time_scale(actor, scale))?;
        command.freeze.map_or(Ok(()), |ticks| world.set_frozen(actor, ticks))?;
        command.mercy.map_or(Ok(()), |ticks| world.set_mercy(actor, ticks))?;
        command.invulnerable.map_or(Ok(()), |ticks| world.set_invulnerable(actor, ticks))?;
        command.stun.map_or(Ok(()), |ticks| world.set_stunned(actor, ticks))?;
        command.release.as_deref().map_or(Ok(()), |velocity| world.release(actor, point::<D>(velocity)))?;
        for (name, &value) in &command.meters {
            let meter = catalog.meter(name).ok().filter(|&meter| world.meter(actor, meter).is_some());
            let meter = meter.ok_or_else(|| Refused(format!("`{}` has no meter `{name}`", command.actor)))?;
            world.set_meter(actor, meter, value)?;
        }
        let mask =
            |tags: &[String]| tags.iter().try_fold(0, |mask, name| catalog.tag(name).map(|tag| mask | tag));
        if let Some(tags) = &command.guards {
            world.set_guards(actor, mask(tags)?)?;
        }
        if let Some(tags) = &command.ignores {
            world.set_ignores(actor, mask(tags)?)?;
        }
        for (switches, on) in [(&command.off, false), (&command.on, true)] {
            for name in switches {
                world.set_switch(actor, catalog.switch(name)?, on)?;
            }
        }
        Ok(())
    }

    /// The keys of its move.
    fn play(&mut self, actor: ActorId, command: &Command) -> Result<(), Refused> {
        command.speed.map_or(Ok(()), |speed| self.world.set_speed(actor, speed))?;
        if command.stop {
            self.world.stop(actor)?;
        }
        if let Some(name) = &command.play {
            self.world.play(actor, self.catalog.move_id(name)?)?;
        }
        Ok(command.frame.map_or(Ok(()), |frame| self.world.set_frame(actor, frame))?)
    }

    fn try_play(&mut self, actor: ActorId, command: &Command) -> Result<(), Refused> {
        let Some(name) = &command.try_play else { return Ok(()) };
        let move_id = self.catalog.move_id(name)?;
        // The step reports a refusal.
        _ = match command.buffer {
            Some(ticks) => self.world.try_play_buffered(actor, move_id, ticks)?,
            None => self.world.try_play(actor, move_id)?,
        };
        Ok(())
    }

    fn present(&self, name: &str) -> Result<ActorId, Refused> {
        self.actor(name).ok_or_else(|| Refused(format!("`{name}` is not in the world")))
    }
}
