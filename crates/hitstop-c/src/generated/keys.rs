// Generated from the library's key tables by `cargo run --manifest-path bindings/generate/Cargo.toml`.

//! Gives the library's definitions the keys that C structs have.

use super::enumerations::*;
use crate::attacks::HsOverrides;
use crate::boxes::HsBox;
use crate::boxes::HsHitbox;
use crate::definitions::HsActorDef;
use crate::definitions::HsMove;
use crate::enumerations::*;
use crate::grabs::HsGrab;
use crate::memory::zeroed;
use crate::meters::HsMeter;
use crate::movers::HsMover;
use crate::optional::*;
use crate::reactions::HsReaction;
use crate::space::Space;
use crate::status::Failure;
use crate::timeline::HsCue;
use crate::timeline::HsCueSpawn;
use crate::timeline::HsWindow;
use crate::vectors::HsVec;
use crate::world::HsSettings;

impl HsOverrides {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            damage: -1.0,
            power: -1.0,
            size: 0.0,
            rewind: -1.0,
            knockback: HsVec::default(),
            has_knockback: false,
            ..zeroed()
        }
    }

    pub(crate) fn set_overrides_keys<D: Space>(
        &self,
        built: hitstop::Overrides<D>,
    ) -> Result<hitstop::Overrides<D>, Failure> {
        Ok(built
            .with(unless(self.damage, -1.0), hitstop::Overrides::damage)
            .with(unless(self.power, -1.0), hitstop::Overrides::power)
            .with(unless(self.size, 0.0), hitstop::Overrides::size)
            .with(unless(self.rewind, -1.0), hitstop::Overrides::rewind)
            .with(self.has_knockback.then_some(D::point(self.knockback)), hitstop::Overrides::knockback))
    }
}

impl HsHitbox {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            group: 0,
            priority: 0,
            targets: HS_TARGETS_ENEMIES,
            mask: HS_ANY_LAYER,
            tags: 0,
            bypass: HS_BYPASS_NONE,
            unblockable: false,
            damage: 0.0,
            chip: 0.0,
            lethal: false,
            max_hits: 0,
            rehit: 0,
            reentry: HS_TOGGLE_AUTO,
            clash: false,
            clash_rank: 0,
            trade_rank: 0,
            attacker_hitstop: 0,
            victim_hitstop: 0,
            hitstun: 0,
            blockstun: 0,
            sweep: HS_TOGGLE_AUTO,
            rebound: false,
            walls: HS_WALLS_AUTO,
            rewind: 0.0,
            hits_dead: false,
            clashes_with: HS_ANY_TAG,
            durability: 1,
            clash_hitstop: 0,
            blast: 0.0,
            proxy: false,
            knockback: HsVec::default(),
            source: HsVec::default(),
            has_source: false,
            block_knockback: HsVec::default(),
            has_block_knockback: false,
            air_knockback: HsVec::default(),
            has_air_knockback: false,
            recoil: HsVec::default(),
            has_recoil: false,
            prorate: Default::default(),
            drain: Default::default(),
            gain: Default::default(),
            block_drain: Default::default(),
            block_gain: Default::default(),
            ..zeroed()
        }
    }

    pub(crate) fn set_hitbox_keys<D: Space>(
        &self,
        built: hitstop::Hitbox<D>,
    ) -> Result<hitstop::Hitbox<D>, Failure> {
        Ok(built
            .with(Some(self.group), hitstop::Hitbox::group)
            .with(Some(self.priority), hitstop::Hitbox::priority)
            .with(Some(TARGETS.value(self.targets)?), hitstop::Hitbox::targets)
            .with(unless(self.mask, HS_ANY_LAYER), hitstop::Hitbox::mask)
            .with(Some(self.tags), hitstop::Hitbox::tags)
            .with(Some(BYPASS.value(self.bypass)?), hitstop::Hitbox::bypass)
            .with(Some(self.unblockable), hitstop::Hitbox::unblockable)
            .with(Some(self.damage), hitstop::Hitbox::damage)
            .with(Some(self.chip), hitstop::Hitbox::chip)
            .with(Some(self.lethal), hitstop::Hitbox::lethal)
            .with(unless(self.max_hits, 0), hitstop::Hitbox::max_hits)
            .with(unless(self.rehit, 0), hitstop::Hitbox::rehit)
            .with(toggle("reentry", self.reentry)?, hitstop::Hitbox::reentry)
            .with(Some(self.clash), hitstop::Hitbox::clash)
            .with(Some(self.clash_rank), hitstop::Hitbox::clash_rank)
            .with(Some(self.trade_rank), hitstop::Hitbox::trade_rank)
            .with(Some([self.attacker_hitstop, self.victim_hitstop]), hitstop::Hitbox::hitstop)
            .with(Some(self.hitstun), hitstop::Hitbox::hitstun)
            .with(Some(self.blockstun), hitstop::Hitbox::blockstun)
            .with(toggle("sweep", self.sweep)?, hitstop::Hitbox::sweep)
            .with(Some(self.rebound), hitstop::Hitbox::rebound)
            .with(Some(WALLS.value(self.walls)?), hitstop::Hitbox::walls)
            .with(Some(self.rewind), hitstop::Hitbox::rewind)
            .with(Some(self.hits_dead), hitstop::Hitbox::hits_dead)
            .with(unless(self.clashes_with, HS_ANY_TAG), hitstop::Hitbox::clashes_with)
            .with(Some(self.durability), hitstop::Hitbox::durability)
            .with(Some(self.clash_hitstop), hitstop::Hitbox::clash_hitstop)
            .with(Some(self.blast), hitstop::Hitbox::blast)
            .with(Some(self.proxy), hitstop::Hitbox::proxy)
            .with(self.knockback.unless_zero::<D>(), hitstop::Hitbox::knockback)
            .with(self.has_source.then_some(D::point(self.source)), hitstop::Hitbox::source)
            .with(
                self.has_block_knockback.then_some(D::point(self.block_knockback)),
                hitstop::Hitbox::block_knockback,
            )
            .with(
                self.has_air_knockback.then_some(D::point(self.air_knockback)),
                hitstop::Hitbox::air_knockback,
            )
            .with(self.has_recoil.then_some(D::point(self.recoil)), hitstop::Hitbox::recoil)
            .with(self.prorate.entries("prorate")?, hitstop::Hitbox::prorate)
            .with(self.drain.entries("drain")?, hitstop::Hitbox::drain)
            .with(self.gain.entries("gain")?, hitstop::Hitbox::gain)
            .with(self.block_drain.entries("block_drain")?, hitstop::Hitbox::block_drain)
            .with(self.block_gain.entries("block_gain")?, hitstop::Hitbox::block_gain))
    }
}

impl HsBox {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            group: 0,
            priority: 0,
            layers: 0,
            ignores: 0,
            guards: 0,
            multiplier: 1.0,
            armor: 0.0,
            push_out: false,
            disarm: HS_NONE,
            front: HsVec::default(),
            arc: 180.0,
            one_way: false,
            mask: HS_ANY_LAYER,
            ..zeroed()
        }
    }

    pub(crate) fn set_hurtbox_keys<D: Space>(
        &self,
        built: hitstop::Hurtbox<D>,
    ) -> Result<hitstop::Hurtbox<D>, Failure> {
        Ok(built
            .with(Some(self.group), hitstop::Hurtbox::group)
            .with(Some(self.priority), hitstop::Hurtbox::priority)
            .with(Some(self.layers), hitstop::Hurtbox::layers)
            .with(Some(self.ignores), hitstop::Hurtbox::ignores)
            .with(Some(self.guards), hitstop::Hurtbox::guards)
            .with(Some(self.multiplier), hitstop::Hurtbox::multiplier)
            .with(Some(self.armor), hitstop::Hurtbox::armor)
            .with(Some(self.push_out), hitstop::Hurtbox::push_out))
    }

    pub(crate) fn set_shield_keys<D: Space>(
        &self,
        built: hitstop::Shield<D>,
    ) -> Result<hitstop::Shield<D>, Failure> {
        Ok(built
            .with(Some(self.group), hitstop::Shield::group)
            .with(Some(self.priority), hitstop::Shield::priority)
            .with(Some(self.layers), hitstop::Shield::layers)
            .with(Some(self.ignores), hitstop::Shield::ignores)
            .with(unless(self.disarm, HS_NONE), hitstop::Shield::disarm)
            .with(self.front.unless_zero::<D>(), hitstop::Shield::front)
            .with(Some(self.arc), hitstop::Shield::arc))
    }

    pub(crate) fn set_solid_keys<D: Space>(
        &self,
        built: hitstop::Solid<D>,
    ) -> Result<hitstop::Solid<D>, Failure> {
        Ok(built.with(Some(self.one_way), hitstop::Solid::one_way))
    }

    pub(crate) fn set_pushbox_keys<D: Space>(
        &self,
        built: hitstop::Pushbox<D>,
    ) -> Result<hitstop::Pushbox<D>, Failure> {
        Ok(built
            .with(Some(self.layers), hitstop::Pushbox::layers)
            .with(unless(self.mask, HS_ANY_LAYER), hitstop::Pushbox::mask))
    }

    pub(crate) fn set_sensor_keys<D: Space>(
        &self,
        built: hitstop::Sensor<D>,
    ) -> Result<hitstop::Sensor<D>, Failure> {
        Ok(built.with(unless(self.mask, HS_ANY_LAYER), hitstop::Sensor::mask))
    }

    /// A key that is set, though the role has no such key.
    pub(crate) fn stray_key(&self, role: hitstop::Role) -> Option<&'static str> {
        let default = Self::default_keys();
        let keys = [
            (
                "group",
                self.group != default.group,
                matches!(role, hitstop::Role::Hit | hitstop::Role::Hurt | hitstop::Role::Shield),
            ),
            (
                "priority",
                self.priority != default.priority,
                matches!(role, hitstop::Role::Hit | hitstop::Role::Hurt | hitstop::Role::Shield),
            ),
            (
                "layers",
                self.layers != default.layers,
                matches!(role, hitstop::Role::Hurt | hitstop::Role::Shield | hitstop::Role::Push),
            ),
            (
                "ignores",
                self.ignores != default.ignores,
                matches!(role, hitstop::Role::Hurt | hitstop::Role::Shield),
            ),
            ("guards", self.guards != default.guards, matches!(role, hitstop::Role::Hurt)),
            ("multiplier", self.multiplier != default.multiplier, matches!(role, hitstop::Role::Hurt)),
            ("armor", self.armor != default.armor, matches!(role, hitstop::Role::Hurt)),
            ("push_out", self.push_out != default.push_out, matches!(role, hitstop::Role::Hurt)),
            ("disarm", self.disarm != default.disarm, matches!(role, hitstop::Role::Shield)),
            ("front", self.front != default.front, matches!(role, hitstop::Role::Shield)),
            ("arc", self.arc != default.arc, matches!(role, hitstop::Role::Shield)),
            ("one_way", self.one_way != default.one_way, matches!(role, hitstop::Role::Solid)),
            (
                "mask",
                self.mask != default.mask,
                matches!(role, hitstop::Role::Hit | hitstop::Role::Push | hitstop::Role::Sensor),
            ),
        ];
        keys.into_iter().find(|&(_, is_set, applies)| is_set && !applies).map(|(key, ..)| key)
    }
}

impl HsActorDef {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            health: 0.0,
            mercy: 0,
            one_hit: false,
            team: HS_NONE,
            guards: 0,
            ignores: 0,
            recorded: true,
            weight: 1.0,
            speed: 1.0,
            time_scale: 1.0,
            idle: 0,
            lifetime: 0,
            vanish: false,
            ..zeroed()
        }
    }

    pub(crate) fn set_actor_def_keys<D: Space>(
        &self,
        built: hitstop::ActorDef<D>,
    ) -> Result<hitstop::ActorDef<D>, Failure> {
        Ok(built
            .with(unless(self.health, 0.0), hitstop::ActorDef::health)
            .with(Some(self.mercy), hitstop::ActorDef::mercy)
            .with(Some(self.one_hit), hitstop::ActorDef::one_hit)
            .with(unless(self.team, HS_NONE), hitstop::ActorDef::team)
            .with(Some(self.guards), hitstop::ActorDef::guards)
            .with(Some(self.ignores), hitstop::ActorDef::ignores)
            .with(Some(self.recorded), hitstop::ActorDef::recorded)
            .with(Some(self.weight), hitstop::ActorDef::weight)
            .with(Some(self.speed), hitstop::ActorDef::speed)
            .with(Some(self.time_scale), hitstop::ActorDef::time_scale)
            .with(unless(self.idle, 0).map(hitstop::MoveId::from_bits), hitstop::ActorDef::idle)
            .with(unless(self.lifetime, 0), hitstop::ActorDef::lifetime)
            .with(Some(self.vanish), hitstop::ActorDef::vanish))
    }
}

impl HsMove {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            hold: false,
            next: 0,
            land: 0,
            kinds: 0,
            follow_up: false,
            neutral: false,
            from: HS_STANCE_ANY,
            cost: Default::default(),
            ..zeroed()
        }
    }

    pub(crate) fn set_move_keys<D: Space>(
        &self,
        built: hitstop::Move<D>,
    ) -> Result<hitstop::Move<D>, Failure> {
        Ok(built
            .with(Some(self.hold), hitstop::Move::hold)
            .with(unless(self.next, 0).map(hitstop::MoveId::from_bits), hitstop::Move::next)
            .with(unless(self.land, 0).map(hitstop::MoveId::from_bits), hitstop::Move::land)
            .with(Some(self.kinds), hitstop::Move::kinds)
            .with(Some(self.follow_up), hitstop::Move::follow_up)
            .with(Some(self.neutral), hitstop::Move::neutral)
            .with(Some(STANCE.value(self.from)?), hitstop::Move::from)
            .with(self.cost.entries("cost")?, hitstop::Move::cost))
    }
}

impl HsGrab {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            victim: 0,
            at: HsVec::default(),
            bone: HS_NONE,
            stun: Default::default(),
            stunned: false,
            ..zeroed()
        }
    }

    pub(crate) fn set_grab_keys<D: Space>(
        &self,
        built: hitstop::Grab<D>,
    ) -> Result<hitstop::Grab<D>, Failure> {
        Ok(built
            .with(unless(self.victim, 0).map(hitstop::MoveId::from_bits), hitstop::Grab::victim)
            .with(self.at.unless_zero::<D>(), hitstop::Grab::at)
            .with(unless(self.bone, HS_NONE), hitstop::Grab::bone)
            .with(self.stun.length("stun")?, hitstop::Grab::stun)
            .with(Some(self.stunned), hitstop::Grab::stunned))
    }
}

impl HsMeter {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            min: 0.0,
            start: f32::default(),
            has_start: false,
            regain: 0.0,
            delay: 0,
            refill: HS_REFILL_NEVER,
            per_hit: 0.0,
            gate: false,
            air: false,
            scales: false,
            ..zeroed()
        }
    }

    pub(crate) fn set_meter_keys(&self, built: hitstop::Meter) -> Result<hitstop::Meter, Failure> {
        Ok(built
            .with(Some(self.min), hitstop::Meter::min)
            .with(self.has_start.then_some(self.start), hitstop::Meter::start)
            .with(Some(self.regain), hitstop::Meter::regain)
            .with(Some(self.delay), hitstop::Meter::delay)
            .with(Some(REFILL.value(self.refill)?), hitstop::Meter::refill)
            .with(Some(self.per_hit), hitstop::Meter::per_hit)
            .with(Some(self.gate), hitstop::Meter::gate)
            .with(Some(self.air), hitstop::Meter::air)
            .with(Some(self.scales), hitstop::Meter::scales))
    }
}

impl HsMover {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            acceleration: HsVec::default(),
            gravity: 0.0,
            friction: HsVec::default(),
            max_speed: HsVec::default(),
            has_max_speed: false,
            max_fall: -1.0,
            bounce: 0.0,
            top_down: false,
            step: -1.0,
            nudge: -1.0,
            inherit: true,
            ..zeroed()
        }
    }

    pub(crate) fn set_mover_keys<D: Space>(
        &self,
        built: hitstop::Mover<D>,
    ) -> Result<hitstop::Mover<D>, Failure> {
        Ok(built
            .with(Some(D::point(self.acceleration)), hitstop::Mover::acceleration)
            .with(Some(self.gravity), hitstop::Mover::gravity)
            .with(Some(D::point(self.friction)), hitstop::Mover::friction)
            .with(self.has_max_speed.then_some(D::point(self.max_speed)), hitstop::Mover::max_speed)
            .with(unless(self.max_fall, -1.0), hitstop::Mover::max_fall)
            .with(Some(self.bounce), hitstop::Mover::bounce)
            .with(Some(self.top_down), hitstop::Mover::top_down)
            .with(unless(self.step, -1.0), hitstop::Mover::step)
            .with(unless(self.nudge, -1.0), hitstop::Mover::nudge)
            .with(Some(self.inherit), hitstop::Mover::inherit))
    }
}

impl HsReaction {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            on: HS_REACTS_TO_HIT,
            tags: HS_ANY_TAG,
            window: u64::default(),
            has_window: false,
            air: HS_TOGGLE_AUTO,
            emptied: HS_NONE,
            dead: HS_TOGGLE_AUTO,
            ignore: false,
            play: 0,
            stun: Default::default(),
            knockback: 1.0,
            face: false,
            corner_push: -1.0,
            ..zeroed()
        }
    }

    pub(crate) fn set_reaction_keys(&self, built: hitstop::Reaction) -> Result<hitstop::Reaction, Failure> {
        Ok(built
            .with(Some(REACTS_TO.value(self.on)?), hitstop::Reaction::on)
            .with(unless(self.tags, HS_ANY_TAG), hitstop::Reaction::tags)
            .with(self.has_window.then_some(self.window), hitstop::Reaction::window)
            .with(toggle("air", self.air)?, hitstop::Reaction::air)
            .with(unless(self.emptied, HS_NONE), hitstop::Reaction::emptied)
            .with(toggle("dead", self.dead)?, hitstop::Reaction::dead)
            .with(Some(self.ignore), hitstop::Reaction::ignore)
            .with(unless(self.play, 0).map(hitstop::MoveId::from_bits), hitstop::Reaction::play)
            .with(self.stun.length("stun")?, hitstop::Reaction::stun)
            .with(Some(self.knockback), hitstop::Reaction::knockback)
            .with(Some(self.face), hitstop::Reaction::face)
            .with(unless(self.corner_push, -1.0), hitstop::Reaction::corner_push))
    }
}

impl HsCue {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            velocity: HsVec::default(),
            has_velocity: false,
            release: HsVec::default(),
            has_release: false,
            ..zeroed()
        }
    }

    pub(crate) fn set_cue_keys<D: Space>(&self, built: hitstop::Cue<D>) -> Result<hitstop::Cue<D>, Failure> {
        Ok(built
            .with(self.has_velocity.then_some(D::point(self.velocity)), hitstop::Cue::velocity)
            .with(self.has_release.then_some(D::point(self.release)), hitstop::Cue::release))
    }
}

impl HsCueSpawn {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self { at: HsVec::default(), bone: HS_NONE, velocity: HsVec::default(), play: 0, ..zeroed() }
    }

    pub(crate) fn set_cue_spawn_keys<D: Space>(
        &self,
        built: hitstop::CueSpawn<D>,
    ) -> Result<hitstop::CueSpawn<D>, Failure> {
        Ok(built
            .with(self.at.unless_zero::<D>(), hitstop::CueSpawn::at)
            .with(unless(self.bone, HS_NONE), hitstop::CueSpawn::bone)
            .with(self.velocity.unless_zero::<D>(), hitstop::CueSpawn::velocity)
            .with(unless(self.play, 0).map(hitstop::MoveId::from_bits), hitstop::CueSpawn::play))
    }
}

impl HsWindow {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self {
            on: HS_OPENS_ON_ALWAYS,
            guards: 0,
            ignores: 0,
            invulnerable: false,
            multiplier: 1.0,
            extra_stun: 0,
            ..zeroed()
        }
    }

    pub(crate) fn set_window_keys(&self, built: hitstop::Window) -> Result<hitstop::Window, Failure> {
        Ok(built
            .with(Some(OPENS_ON.value(self.on)?), hitstop::Window::on)
            .with(Some(self.guards), hitstop::Window::guards)
            .with(Some(self.ignores), hitstop::Window::ignores)
            .with(Some(self.invulnerable), hitstop::Window::invulnerable)
            .with(Some(self.multiplier), hitstop::Window::multiplier)
            .with(Some(self.extra_stun), hitstop::Window::extra_stun))
    }
}

impl HsSettings {
    /// Each key at its default, and all else zero.
    pub(crate) fn default_keys() -> Self {
        Self { tolerance: 0.001, clash_margin: 0, history: 0, contact_limit: 1_000_000, ..zeroed() }
    }

    pub(crate) fn set_settings_keys(&self, built: hitstop::Settings) -> Result<hitstop::Settings, Failure> {
        Ok(built
            .with(Some(self.tolerance), hitstop::Settings::tolerance)
            .with(Some(self.clash_margin), hitstop::Settings::clash_margin)
            .with(Some(self.history), hitstop::Settings::history)
            .with(Some(self.contact_limit), hitstop::Settings::contact_limit))
    }
}
