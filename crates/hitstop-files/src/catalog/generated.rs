// Generated from the library's key tables by `cargo run --manifest-path bindings/generate/Cargo.toml`.

//! Gives the library's definitions the keys that entries have.

use hitstop::Dimension;

use super::names::Names;
use super::refusal::{AtKey, Refusal};
use crate::convert::{point, set};

impl crate::document::ActorEntry {
    pub(crate) fn set_actor_def_keys<D: Dimension>(
        &self,
        built: hitstop::ActorDef<D>,
        names: &mut Names,
    ) -> Result<hitstop::ActorDef<D>, Refusal> {
        Ok(set!(built, {
        health: self.health,
        mercy: self.mercy,
        one_hit: self.one_hit.then_some(true),
        team: self.team,
        guards: Some(names.tags.add_mask(&self.guards).at_key("guards")?),
        ignores: Some(names.tags.add_mask(&self.ignores).at_key("ignores")?),
        recorded: self.recorded,
        weight: self.weight,
        speed: self.speed,
        time_scale: self.time_scale,
        idle: self.idle.as_deref().map(|name| names.move_id(name)).transpose().at_key("idle")?,
        lifetime: self.lifetime,
        vanish: self.vanish.then_some(true),
        }))
    }
}

impl crate::document::MoverEntry {
    pub(crate) fn set_mover_keys<D: Dimension>(&self, built: hitstop::Mover<D>) -> hitstop::Mover<D> {
        set!(built, {
        acceleration: self.acceleration.as_deref().map(point::<D>),
        gravity: self.gravity,
        friction: self.friction.as_deref().map(point::<D>),
        max_speed: self.max_speed.as_deref().map(point::<D>),
        max_fall: self.max_fall,
        bounce: self.bounce,
        top_down: self.top_down.then_some(true),
        step: self.step,
        nudge: self.nudge,
        inherit: self.inherit,
        })
    }
}

impl crate::document::BoxEntry {
    pub(crate) fn set_hitbox_keys<D: Dimension>(
        &self,
        built: hitstop::Hitbox<D>,
        names: &mut Names,
    ) -> Result<hitstop::Hitbox<D>, Refusal> {
        Ok(set!(built, {
        group: self.group,
        priority: self.priority,
        targets: self.targets.map(hitstop::Targets::from),
        mask: self.mask.as_deref().map(|list| names.layers.add_mask(list)).transpose().at_key("mask")?,
        tags: Some(names.tags.add_mask(&self.tags).at_key("tags")?),
        bypass: self.bypass.map(hitstop::Bypass::from),
        unblockable: self.unblockable.then_some(true),
        damage: self.damage,
        chip: self.chip,
        lethal: self.lethal.then_some(true),
        max_hits: self.max_hits,
        rehit: self.rehit,
        reentry: self.reentry,
        clash: self.clash.then_some(true),
        clash_rank: self.clash_rank,
        trade_rank: self.trade_rank,
        hitstop: self.hitstop,
        hitstun: self.hitstun,
        blockstun: self.blockstun,
        sweep: self.sweep,
        rebound: self.rebound.then_some(true),
        walls: self.walls.map(hitstop::Walls::from),
        rewind: self.rewind,
        hits_dead: self.hits_dead.then_some(true),
        clashes_with: self.clashes_with.as_deref().map(|list| names.tags.add_mask(list)).transpose().at_key("clashes_with")?,
        durability: self.durability,
        clash_hitstop: self.clash_hitstop,
        blast: self.blast,
        proxy: self.proxy.then_some(true),
        knockback: self.knockback.as_deref().map(point::<D>),
        source: self.source.as_deref().map(point::<D>),
        block_knockback: self.block_knockback.as_deref().map(point::<D>),
        air_knockback: self.air_knockback.as_deref().map(point::<D>),
        recoil: self.recoil.as_deref().map(point::<D>),
        prorate: Some(names.meters.add_keys(&self.prorate).at_key("prorate")?),
        drain: Some(names.meters.add_keys(&self.drain).at_key("drain")?),
        gain: Some(names.meters.add_keys(&self.gain).at_key("gain")?),
        block_drain: Some(names.meters.add_keys(&self.block_drain).at_key("block_drain")?),
        block_gain: Some(names.meters.add_keys(&self.block_gain).at_key("block_gain")?),
        }))
    }

    pub(crate) fn set_hurtbox_keys<D: Dimension>(
        &self,
        built: hitstop::Hurtbox<D>,
        names: &mut Names,
    ) -> Result<hitstop::Hurtbox<D>, Refusal> {
        Ok(set!(built, {
        group: self.group,
        priority: self.priority,
        layers: Some(names.layers.add_mask(&self.layers).at_key("layers")?),
        ignores: Some(names.tags.add_mask(&self.ignores).at_key("ignores")?),
        guards: Some(names.tags.add_mask(&self.guards).at_key("guards")?),
        multiplier: self.multiplier,
        armor: self.armor,
        push_out: self.push_out.then_some(true),
        }))
    }

    pub(crate) fn set_shield_keys<D: Dimension>(
        &self,
        built: hitstop::Shield<D>,
        names: &mut Names,
    ) -> Result<hitstop::Shield<D>, Refusal> {
        Ok(set!(built, {
        group: self.group,
        priority: self.priority,
        layers: Some(names.layers.add_mask(&self.layers).at_key("layers")?),
        ignores: Some(names.tags.add_mask(&self.ignores).at_key("ignores")?),
        disarm: self.disarm,
        front: self.front.as_deref().map(point::<D>),
        arc: self.arc,
        }))
    }

    pub(crate) fn set_solid_keys<D: Dimension>(&self, built: hitstop::Solid<D>) -> hitstop::Solid<D> {
        set!(built, {
        one_way: self.one_way.then_some(true),
        })
    }

    pub(crate) fn set_pushbox_keys<D: Dimension>(
        &self,
        built: hitstop::Pushbox<D>,
        names: &mut Names,
    ) -> Result<hitstop::Pushbox<D>, Refusal> {
        Ok(set!(built, {
        layers: Some(names.layers.add_mask(&self.layers).at_key("layers")?),
        mask: self.mask.as_deref().map(|list| names.layers.add_mask(list)).transpose().at_key("mask")?,
        }))
    }

    pub(crate) fn set_sensor_keys<D: Dimension>(
        &self,
        built: hitstop::Sensor<D>,
        names: &mut Names,
    ) -> Result<hitstop::Sensor<D>, Refusal> {
        Ok(set!(built, {
        mask: self.mask.as_deref().map(|list| names.layers.add_mask(list)).transpose().at_key("mask")?,
        }))
    }
}

impl crate::document::TerrainEntry {
    pub(crate) fn set_terrain_keys<D: Dimension>(&self, built: hitstop::Terrain<D>) -> hitstop::Terrain<D> {
        set!(built, {
        one_way: self.one_way.then_some(true),
        })
    }
}

impl crate::document::Document {
    pub(crate) fn set_settings_keys(&self, built: hitstop::Settings) -> hitstop::Settings {
        set!(built, {
        tolerance: self.tolerance,
        clash_margin: self.clash_margin,
        history: self.history,
        contact_limit: self.contact_limit,
        })
    }
}

impl crate::document::MoveEntry {
    pub(crate) fn set_move_keys<D: Dimension>(
        &self,
        built: hitstop::Move<D>,
        names: &mut Names,
    ) -> Result<hitstop::Move<D>, Refusal> {
        Ok(set!(built, {
        hold: self.hold.then_some(true),
        next: self.next.as_deref().map(|name| names.move_id(name)).transpose().at_key("next")?,
        land: self.land.as_deref().map(|name| names.move_id(name)).transpose().at_key("land")?,
        kinds: Some(names.kinds.add_mask(&self.kinds).at_key("kinds")?),
        follow_up: self.follow_up.then_some(true),
        neutral: self.neutral.then_some(true),
        from: self.from.map(hitstop::Stance::from),
        cost: Some(names.meters.add_keys(&self.cost).at_key("cost")?),
        }))
    }
}

impl crate::document::MeterEntry {
    pub(crate) fn set_meter_keys(&self, built: hitstop::Meter) -> hitstop::Meter {
        set!(built, {
        min: self.min,
        start: self.start,
        regain: self.regain,
        delay: self.delay,
        refill: self.refill.map(hitstop::Refill::from),
        per_hit: self.per_hit,
        gate: self.gate.then_some(true),
        air: self.air.then_some(true),
        scales: self.scales.then_some(true),
        })
    }
}

impl crate::document::ReactionEntry {
    pub(crate) fn set_reaction_keys(
        &self,
        built: hitstop::Reaction,
        names: &mut Names,
    ) -> Result<hitstop::Reaction, Refusal> {
        Ok(set!(built, {
        on: self.on.map(hitstop::ReactsTo::from),
        tags: self.tags.as_deref().map(|list| names.tags.add_mask(list)).transpose().at_key("tags")?,
        window: self.window.as_deref().map(|name| names.windows.add_data(name)).transpose().at_key("window")?,
        air: self.air,
        emptied: self.emptied.as_deref().map(|name| names.meters.add(name)).transpose().at_key("emptied")?,
        dead: self.dead,
        ignore: self.ignore.then_some(true),
        play: self.play.as_deref().map(|name| names.move_id(name)).transpose().at_key("play")?,
        stun: self.stun.map(hitstop::Stun::from),
        knockback: self.knockback,
        face: self.face.then_some(true),
        corner_push: self.corner_push,
        }))
    }
}

impl crate::document::GrabEntry {
    pub(crate) fn set_grab_keys<D: Dimension>(
        &self,
        built: hitstop::Grab<D>,
        names: &mut Names,
    ) -> Result<hitstop::Grab<D>, Refusal> {
        Ok(set!(built, {
        victim: self.victim.as_deref().map(|name| names.move_id(name)).transpose().at_key("victim")?,
        at: self.at.as_deref().map(point::<D>),
        bone: self.bone.as_deref().map(|name| names.bones.add(name)).transpose().at_key("bone")?,
        stun: self.stun.map(hitstop::Stun::from),
        stunned: self.stunned.then_some(true),
        }))
    }
}

impl crate::document::OverridesEntry {
    pub(crate) fn set_overrides_keys<D: Dimension>(
        &self,
        built: hitstop::Overrides<D>,
    ) -> hitstop::Overrides<D> {
        set!(built, {
        damage: self.damage,
        power: self.power,
        size: self.size,
        rewind: self.rewind,
        knockback: self.knockback.as_deref().map(point::<D>),
        })
    }
}

impl crate::document::CueEntry {
    pub(crate) fn set_cue_keys<D: Dimension>(&self, built: hitstop::Cue<D>) -> hitstop::Cue<D> {
        set!(built, {
        velocity: self.velocity.as_deref().map(point::<D>),
        release: self.release.as_deref().map(point::<D>),
        })
    }
}

impl crate::document::SpawnEntry {
    pub(crate) fn set_cue_spawn_keys<D: Dimension>(
        &self,
        built: hitstop::CueSpawn<D>,
        names: &mut Names,
    ) -> Result<hitstop::CueSpawn<D>, Refusal> {
        Ok(set!(built, {
        at: self.at.as_deref().map(point::<D>),
        bone: self.bone.as_deref().map(|name| names.bones.add(name)).transpose().at_key("bone")?,
        velocity: self.velocity.as_deref().map(point::<D>),
        play: self.play.as_deref().map(|name| names.move_id(name)).transpose().at_key("play")?,
        }))
    }
}

impl crate::document::WindowEntry {
    pub(crate) fn set_window_keys(
        &self,
        built: hitstop::Window,
        names: &mut Names,
    ) -> Result<hitstop::Window, Refusal> {
        Ok(set!(built, {
        on: self.on.map(hitstop::OpensOn::from),
        guards: Some(names.tags.add_mask(&self.guards).at_key("guards")?),
        ignores: Some(names.tags.add_mask(&self.ignores).at_key("ignores")?),
        invulnerable: self.invulnerable.then_some(true),
        multiplier: self.multiplier,
        extra_stun: self.extra_stun,
        }))
    }
}
