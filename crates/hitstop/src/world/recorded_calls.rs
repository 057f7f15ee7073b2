//! Making a recorded call again.

use super::{Phase, World};
use crate::apply::Amendment;
use crate::error::Error;
use crate::fault::require;
use crate::geometry::Dimension;
use crate::recorder::Call;

impl<D: Dimension> World<D> {
    pub(super) fn call(&mut self, call: Call<D>) -> Result<(), Error> {
        match call {
            Call::DefineAll(definitions) => self.define_all(definitions.fill(self.definition_set())?),
            Call::RetainContacts(vetoed) => {
                let mut indexes = 0..;
                self.retain_contacts(|_, _| {
                    indexes.next().is_some_and(|at| vetoed.binary_search(&at).is_err())
                });
                Ok(())
            }
            Call::AmendOutcomes(amendments) => {
                require(self.phase != Phase::Between, "amendments", "made during a step")?;
                self.resolve();
                Amendment::repeat_all(amendments, self.outcomes_mut())
            }
            Call::SpawnWith(definition, spawn) => self.spawn_with(definition, spawn).map(drop),
            Call::Reset(actor, spawn) => self.reset(actor, spawn),
            Call::Remove(actor) => self.remove(actor),
            Call::SetDefinition(actor, definition) => self.set_definition(actor, definition),
            Call::SetData(actor, data) => self.set_data(actor, data),
            Call::SetPosition(actor, position) => self.set_position(actor, position),
            Call::Teleport(actor, position) => self.teleport(actor, position),
            Call::SetVelocity(actor, velocity) => self.set_velocity(actor, velocity),
            Call::SetFacing(actor, facing) => self.set_facing(actor, facing),
            Call::SetRotation(actor, rotation) => self.set_rotation(actor, rotation),
            Call::SetScale(actor, scale) => self.set_scale(actor, scale),
            Call::SetBone(actor, bone, pose) => self.set_bone(actor, bone, pose),
            Call::SetBones(actor, poses) => self.set_bones(actor, &poses),
            Call::Play(actor, move_id) => self.play(actor, move_id).map(drop),
            Call::Stop(actor) => self.stop(actor),
            Call::SetFrame(actor, frame) => self.set_frame(actor, frame),
            Call::TryPlay(actor, move_id, buffer) => self.attempt(actor, move_id, buffer).map(drop),
            Call::StartAttack(actor, ticks, hitbox) => self.start_attack(actor, ticks, hitbox).map(drop),
            Call::Strike(attacker, victim, hitbox) => self.strike(attacker, victim, hitbox).map(drop),
            Call::AddHitbox(attack, hitbox) => self.add_hitbox(attack, hitbox),
            Call::ClearHitboxes(attack) => self.clear_hitboxes(attack),
            Call::SetOverrides(attack, overrides) => self.set_overrides(attack, overrides),
            Call::ClearLog(attack) => self.clear_log(attack),
            Call::EndAttack(attack) => self.end_attack(attack),
            Call::RestartOwnAttack(actor) => self.restart_own_attack(actor).map(drop),
            Call::SetSpeed(actor, speed) => self.set_speed(actor, speed),
            Call::SetTimeScale(actor, time_scale) => self.set_time_scale(actor, time_scale),
            Call::SetWorldTimeScale(time_scale) => self.set_world_time_scale(time_scale),
            Call::SetOwner(actor, owner) => self.set_owner(actor, owner),
            Call::SetTeam(actor, team) => self.set_team(actor, team),
            Call::PinWith(actor, parent, pin) => self.pin_with(actor, parent, pin),
            Call::Unpin(actor) => self.unpin(actor),
            Call::SetHealth(actor, health) => self.set_health(actor, health),
            Call::Revive(actor) => self.revive(actor),
            Call::SetFrozen(actor, ticks) => self.set_frozen(actor, ticks),
            Call::SetInvulnerable(actor, ticks) => self.set_invulnerable(actor, ticks),
            Call::SetMercy(actor, ticks) => self.set_mercy(actor, ticks),
            Call::SetStunned(actor, ticks) => self.set_stunned(actor, ticks),
            Call::SetMeter(actor, meter, value) => self.set_meter(actor, meter, value),
            Call::Release(actor, velocity) => self.release(actor, velocity),
            Call::SetGuards(actor, tags) => self.set_guards(actor, tags),
            Call::SetIgnores(actor, tags) => self.set_ignores(actor, tags),
            Call::SetSwitch(actor, switch, on) => self.set_switch(actor, switch, on),
            Call::SetMover(actor, mover) => self.set_mover(actor, mover),
            Call::DropThrough(actor) => self.drop_through(actor),
            Call::MoveBy(actor, travel) => self.move_by(actor, travel).map(drop),
            Call::AddTerrain(terrain) => self.add_terrain(terrain).map(drop),
            Call::AddMesh(digest, one_way, data) => self
                .add_triangles(self.meshes.find(digest).ok_or(Error::UnknownMesh)?, one_way, data)
                .map(drop),
            Call::RemoveTerrain(id) => self.remove_terrain(id),
            Call::AddTileMap(tiles) => self.add_tiles(tiles).map(drop),
            Call::RemoveTileMap(id) => self.remove_tiles(id),
            Call::SetTile(map, column, row, tile) => self.change_tile(map, column, row, tile),
        }
    }
}
