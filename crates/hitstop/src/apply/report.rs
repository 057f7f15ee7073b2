//! Builds the hit, clash and wall events, with their points and normals in world space.

use super::outcome::Amended;
use super::{Outcome, Verdict};
use crate::contact::{Contact, WallEntry};
use crate::define::{BoxRef, Features, Hitbox};
use crate::detect::{ClashGeometry, ContactGeometry, WallGeometry};
use crate::events::{Clash, Hit, WallHit};
use crate::geometry::{Dimension, Open, Placed, Transform, Vector, entry_point, face_zone, meeting_point};
use crate::ids::{HitId, pack};
use crate::scene::{LiveHitbox, Scene, ray_ends};
use crate::state::GroupKey;
use crate::storage::mix;

#[inline]
pub(super) fn outcome<D: Dimension>(
    scene: &Scene<'_, D>,
    contact: &Contact,
    geometry: &ContactGeometry<D>,
) -> Outcome<D> {
    let (state, actors) = (scene.state, &scene.state.actors);
    let attacker = scene.posed_actor(geometry.hitbox.attack.slot);
    let (hitbox, defence) = (scene.hitbox(&attacker, geometry.hitbox), scene.defence(&geometry.struck));
    let hit = Placed { shape: hitbox.shape, transform: geometry.hit_space };
    let struck = Placed { shape: &defence.mount.shape, transform: geometry.struck_space };
    let (point, normal) = match ray_ends(&hit) {
        Some((from, to)) => entry_point(&struck, from, to, geometry.time),
        None => meeting_point(&hit, &struck, defence.open_edges(scene.settings.y)),
    };
    // A strike has no surface, so its normal points back at the attacker.
    let is_strike = matches!(geometry.struck.place, BoxRef::Coded(_));
    let toward_source = || (geometry.approach.source - point).normalized();
    let normal = is_strike.then(toward_source).flatten().unwrap_or(normal);
    let face = || face_zone(&hit, &struck, scene.settings.tolerance).filter(|_| !hitbox.shape.is_ray());
    let normal = hitbox.rules.rebound.then(face).flatten().unwrap_or(normal);

    let (victim, life) = (contact.victim, contact.key.life);
    let space = scene.place(&attacker, None, &geometry.tick_time, hitbox.follow(scene));
    let mut knockbacks = [space.direction(hitbox.knockback()); 2];
    let Hitbox { air_knockback, block_knockback, recoil, .. } = hitbox.definition;
    if air_knockback.is_some() || block_knockback.is_some() || hitbox.rules.blast != 0.0 {
        knockbacks = varied_knockbacks(scene, (&hitbox, &space), geometry, knockbacks[0]);
    }
    let [hit_knockback, block_knockback] = knockbacks.map(Vector::to_array);
    let (credit, exposure) = (hitbox.credit(scene), || scene.exposure(victim, life.slot, &hitbox));
    let extra_stun = if scene.definitions.uses(Features::EXTRA_STUN) { exposure().extra_stun } else { 0 };
    let (hit_hitstun, block_hitstun) =
        (hitbox.rules.hitstun.saturating_add(extra_stun), hitbox.rules.hitstun);
    let hit = Hit {
        id: identity(scene, contact.key.group, [pack(life.slot, life.born), contact.key.box_group.into()]),
        attack: geometry.hitbox.attack,
        attacker: actors.id(attacker.slot),
        owner: credit.root,
        victim: actors.id(victim),
        life: actors.id(life.slot),
        attacker_data: actors.data(attacker.slot),
        owner_data: credit.root_data,
        victim_data: actors.data(victim),
        life_data: actors.data(life.slot),
        hitbox_data: hitbox.definition.mount.data,
        box_data: defence.mount.data,
        hitbox_props: hitbox.definition.mount.props,
        box_props: defence.mount.props,
        attacker_move: attacker.played().map(|played| scene.move_frame(played)),
        victim_move: state
            .playing
            .get(victim)
            .and_then(|playing| playing.now)
            .map(|played| scene.move_frame(played)),
        on_shield: contact.is_shield,
        damage: contact.damage,
        knockback: if contact.is_block { block_knockback } else { hit_knockback },
        point: (point + geometry.tick_time.origin()).to_array(),
        normal: normal.to_array(),
        time: geometry.time,
        distance: contact.distance,
        tags: hitbox.rules.tags,
        hitstop: hitbox.rules.hitstop,
        hitstun: if contact.is_block { block_hitstun } else { hit_hitstun },
        blockstun: hitbox.rules.blockstun,
        combo: 0,
    };
    let landed = if contact.is_block { Verdict::Block } else { Verdict::Hit };
    let (damage, chip) = hitbox.damage_and_chip();
    let unblocked = || exposure().hit_damage(hitbox.rules, damage, &defence.rules);
    Outcome {
        hit_damage: if contact.is_block { unblocked() } else { contact.damage },
        block_damage: chip,
        hit_knockback,
        block_knockback,
        recoil: recoil.map(|recoil| space.direction(recoil)),
        hit_hitstun,
        block_hitstun,
        team: credit.team,
        verdict: contact.progress.absorbed.map_or(landed, Verdict::Absorbed),
        hit,
        attacker_life: actors.id(contact.attacker_life),
        mercy: if contact.rules.bypasses { 0 } else { contact.mercy },
        rebounds: contact.rules.rebound,
        is_grab: contact.is_grab,
        geometry: contact.geometry,
        amended: Amended::empty(),
    }
}

/// The knockback of a hit and that of a block, for a hitbox that has more than its `usual` one. `space` is the
/// attacker's.
fn varied_knockbacks<'a, D: Dimension>(
    scene: &Scene<'a, D>,
    (hitbox, space): (&LiveHitbox<'a, D>, &Transform<D>),
    geometry: &ContactGeometry<D>,
    usual: D::Vec,
) -> [D::Vec; 2] {
    let victim = geometry.struck.slot;
    let in_air =
        hitbox.definition.air_knockback.filter(|_| scene.is_in_air(scene.state.pins.life(victim), || false));
    let knockbacks =
        [in_air, hitbox.definition.block_knockback].map(|own| own.map_or(usual, |own| space.direction(own)));
    if hitbox.rules.blast == 0.0 {
        return knockbacks;
    }
    // A hazard's heart is on the tile that was struck.
    let heart =
        match scene.posed_actor_at(victim, hitbox.rewind()).filter(|it| it.definition.hazard.is_none()) {
            Some(posed) => scene.heart(&posed, &geometry.tick_time, hitbox.follow_others()),
            None => geometry.struck_space.point(scene.defence(&geometry.struck).mount.shape.local_center()),
        };
    let outward = (heart - geometry.approach.source).normalized().unwrap_or_default();
    knockbacks.map(|knockback| knockback + outward * hitbox.rules.blast)
}

pub(super) fn clash<D: Dimension>(
    scene: &Scene<'_, D>,
    geometry: &ClashGeometry<D>,
    ended: bool,
) -> Clash<D> {
    let actors = &scene.state.actors;
    let [attacker, opponent] = geometry.hitboxes.map(|name| scene.posed_actor(name.attack.slot));
    let (own, other) =
        (scene.hitbox(&attacker, geometry.hitboxes[0]), scene.hitbox(&opponent, geometry.hitboxes[1]));
    let [a, b] = [(own.shape, geometry.spaces[0]), (other.shape, geometry.spaces[1])]
        .map(|(shape, transform)| Placed { shape, transform });
    let (point, normal) = meeting_point(&a, &b, Open::NONE);
    Clash {
        id: identity(scene, own.group(), [0, 0]),
        attack: own.name.attack,
        attacker: actors.id(attacker.slot),
        other: actors.id(opponent.slot),
        attacker_data: actors.data(attacker.slot),
        other_data: actors.data(opponent.slot),
        hitbox_data: own.definition.mount.data,
        other_hitbox_data: other.definition.mount.data,
        hitbox_props: own.definition.mount.props,
        other_hitbox_props: other.definition.mount.props,
        ended,
        point: (point + geometry.tick_time.origin()).to_array(),
        normal: normal.to_array(),
    }
}

pub(super) fn wall<D: Dimension>(
    scene: &Scene<'_, D>,
    entry: &WallEntry,
    WallGeometry { hitbox: name, face, .. }: &WallGeometry<D>,
) -> WallHit<D> {
    let (actors, attacker) = (&scene.state.actors, scene.posed_actor(name.attack.slot));
    let mount = &scene.hitbox(&attacker, *name).definition.mount;
    WallHit {
        id: identity(scene, entry.group, [0, 1]),
        attack: name.attack,
        attacker: actors.id(attacker.slot),
        wall: face.wall,
        attacker_data: actors.data(attacker.slot),
        hitbox_data: mount.data,
        hitbox_props: mount.props,
        wall_data: face.data,
        ended: entry.ends,
        point: face.point.to_array(),
        normal: face.normal.to_array(),
    }
}

/// An event's id: a hash of the tick, the group, and `what` it met. No life packs to 0, so clashes and walls use
/// that.
fn identity<D: Dimension>(scene: &Scene<'_, D>, group: GroupKey, what: [u64; 2]) -> HitId {
    let words = [scene.state.tick, group.attack.to_bits(), group.number.into(), what[0], what[1]];
    HitId(words.into_iter().fold(0, mix))
}
