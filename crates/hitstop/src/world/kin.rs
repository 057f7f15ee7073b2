//! Owners, parents and teams.

use super::World;
use crate::define::Pin;
use crate::error::Error;
use crate::geometry::{Dimension, LIMIT, Transform, bounded};
use crate::ids::ActorId;
use crate::recorder::Call;
use crate::state::{Flags, Orientation};

impl<D: Dimension> World<D> {
    /// Its owner, which may have been removed.
    pub fn owner(&self, actor: ActorId) -> Option<ActorId> {
        self.state.actors.details[self.slot(actor)? as usize].owner
    }

    /// Gives it to another, as when a shot is reflected, or to nobody.
    ///
    /// It takes the owner's root, unless it has a parent, and the owner's team, and hands them down to what
    /// it owns or carries. Given to nobody, it is back on any team of its own. The attack of its own hitboxes
    /// starts afresh; that of its move goes on.
    pub fn set_owner(&mut self, actor: ActorId, owner: Option<ActorId>) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let state = &mut self.state;
        if let Some(owner) = owner {
            state.check_cycle(slot, state.actors.slot(owner)?)?;
        }
        state.actors.details[slot as usize].owner = owner;
        match owner {
            Some(owner) => state.lend_team(slot, owner.slot),
            None => state.restore_team(slot),
        }
        state.restart_own_attack(slot);
        self.note(|| Call::SetOwner(actor, owner));
        self.refresh_kin(slot);
        Ok(())
    }

    /// The actor at the top of its parents and owners: itself, if it has neither. Actors with one root are
    /// kin. The root may have been removed.
    pub fn root(&self, actor: ActorId) -> Option<ActorId> {
        Some(self.state.actors.root(self.slot(actor)?))
    }

    /// Its team, if it has one.
    pub fn team(&self, actor: ActorId) -> Option<u32> {
        self.state.actors.team[self.slot(actor)? as usize]
    }

    /// Puts it on a team, with all that follow its own. With `None` it follows its parent's or owner's, and
    /// with neither it is everyone's enemy.
    pub fn set_team(&mut self, actor: ActorId, team: Option<u32>) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        self.note(|| Call::SetTeam(actor, team));
        self.state.set_team(slot, team);
        self.hand_down(slot);
        Ok(())
    }

    /// The actor that it is pinned to.
    pub fn parent(&self, actor: ActorId) -> Option<ActorId> {
        Some(self.state.actors.id(self.state.pins.parent(self.slot(actor)?)?))
    }

    /// The actor whose life it has: itself, unless it shares a parent's.
    pub fn life(&self, actor: ActorId) -> Option<ActorId> {
        Some(self.state.actors.id(self.state.pins.life(self.slot(actor)?)))
    }

    /// Pins it to a parent, where it stands in the world. It shares the parent's life unless `own_life`.
    /// Its velocity keeps its numbers, and is from then on relative to the parent.
    ///
    /// ```
    /// # use hitstop::{ActorDef, World2};
    /// # let mut world = World2::new();
    /// # let kind = world.define_actor(ActorDef::new())?;
    /// let (boar, arrow) = (world.spawn(kind, [100., 0.])?, world.spawn(kind, [94., 10.])?);
    /// world.pin(arrow, boar, true)?;
    /// assert_eq!(world.position(arrow), Some([-6., 10.]));
    ///
    /// world.set_position(boar, [150., 0.])?;
    /// assert_eq!(world.world_position(arrow), Some([144., 10.]));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn pin(&mut self, actor: ActorId, parent: ActorId, own_life: bool) -> Result<(), Error> {
        self.pin_with(actor, parent, Pin::new().own_life(own_life))
    }

    /// Pins it with more said about how: to a bone, or at a given pose.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Events, Pin, Pose, World2};
    /// # let mut world = World2::new();
    /// # let kind = world.define_actor(ActorDef::new())?;
    /// const HAND: u32 = 0;
    /// let (knight, sword) = (world.spawn(kind, [100., 0.])?, world.spawn(kind, [0., 0.])?);
    /// world.pin_with(sword, knight, Pin::new().bone(HAND).pose(Pose::new([2., 0.])))?;
    ///
    /// world.set_bone(knight, HAND, Pose::new([10., 20.]))?;
    /// world.step(&mut Events::new());
    /// assert_eq!(world.world_position(sword), Some([112., 20.]));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn pin_with(&mut self, actor: ActorId, parent: ActorId, pin: Pin<D>) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        pin.validate()?;
        let state = &mut self.state;
        let (parent_id, parent) = (parent, state.actors.slot(parent)?);
        state.check_cycle(slot, parent)?;
        state.pins.check_depth(Some(slot), parent)?;

        let standing = state.transform(slot).relative_to(&state.transform(parent));
        let relative =
            pin.pose.map_or(standing, |pose| Transform { scale: standing.scale, ..pose.transform() });
        let has_health = self.definitions[state.actors.definition[slot as usize]].health.is_some();
        state.pins.attach(slot, parent, pin.own_life.or(has_health));
        state.actors.mark(slot, Flags::CUSTOM_BOUNDS);
        self.note(|| Call::PinWith(actor, parent_id, pin));
        self.rebase(slot, relative);
        if let Some(bone) = pin.bone {
            self.state.pin_to_bone(slot, bone, self.scene().posed_actor(parent).bone(bone), pin.pose);
        }
        Ok(())
    }

    /// Frees it from any parent, where it stands in the world.
    pub fn unpin(&mut self, actor: ActorId) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let state = &mut self.state;
        if state.pins.parent(slot).is_some() {
            state.owner(slot).map_or(Ok(()), |owner| state.check_cycle(slot, owner))?;
            let in_world = state.transform(slot);
            state.pins.detach(slot);
            state.unpin_team(slot);
            self.note(|| Call::Unpin(actor));
            self.rebase(slot, in_world);
        }
        Ok(())
    }

    /// After an actor's parent has changed, sets its pose in the new space and updates its root and team.
    fn rebase(&mut self, slot: u32, Transform { position, rotation, scale, mirrored }: Transform<D>) {
        let actors = &mut self.state.actors;
        actors.teleport(slot, bounded(position));
        actors.turn(slot, Orientation { rotation, scale: scale.clamp(1.0 / LIMIT, LIMIT), mirrored });
        actors.last_orientation.remove(slot);
        self.state.bone_pins.remove(slot);
        self.refresh_kin(slot);
    }

    pub(super) fn hand_down(&mut self, slot: u32) {
        if self.state.hand_down(slot) {
            self.query_index.forget_teams();
        }
    }

    fn refresh_kin(&mut self, slot: u32) {
        self.state.follow_superior(slot);
        self.hand_down(slot);
    }
}
