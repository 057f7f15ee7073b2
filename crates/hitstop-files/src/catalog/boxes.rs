//! Entries of a file as the library's boxes, key by key.

use hitstop::{Hitbox, Hurtbox, Pushbox, Sensor, Shape, Shield, Solid};

use super::names::{Names, TooMany};
use crate::FileDimension;
use crate::dimension::point;
use crate::document::{BoxEntry, Bypass, Targets, Walls};

/// Calls each setter whose value is given, so that the library alone knows the defaults.
macro_rules! set {
    ($built:expr, { $($setter:ident: $value:expr),* $(,)? }) => {{
        let mut built = $built;
        $(if let Some(value) = $value {
            built = built.$setter(value);
        })*
        built
    }};
}
pub(crate) use set;

/// The keys that every role has.
macro_rules! mount {
    ($built:expr, $entry:expr, $names:expr) => {
        set!($built, {
            bone: $entry.bone.as_deref().map(|name| $names.bones.add(name)).transpose()?,
            switch: $entry.switch.as_deref().map(|name| $names.switches.add(name)).transpose()?,
            data: $entry.name.as_deref().map(|name| $names.boxes.add(name).map(|number| u64::from(number) + 1)).transpose()?,
        })
    };
}

pub(super) fn hitbox<D: FileDimension>(
    shape: Shape<D>,
    entry: &BoxEntry,
    names: &mut Names,
) -> Result<Hitbox<D>, TooMany> {
    let hitbox = Hitbox::new(shape)
        .tags(names.tags.add_mask(&entry.tags)?)
        .lethal(entry.lethal)
        .unblockable(entry.unblockable)
        .clash(entry.clash)
        .rebound(entry.rebound);
    Ok(set!(mount!(hitbox, entry, names), {
        group: entry.group,
        priority: entry.priority,
        damage: entry.damage,
        chip: entry.chip,
        hitstop: entry.hitstop,
        hitstun: entry.hitstun,
        blockstun: entry.blockstun,
        knockback: entry.knockback.as_deref().map(point::<D>),
        source: entry.source.as_deref().map(point::<D>),
        mask: layer_mask(entry, names)?,
        sweep: entry.sweep,
        rewind: entry.rewind,
        max_hits: entry.max_hits,
        rehit: entry.rehit,
        reentry: entry.reentry,
        clash_rank: entry.clash_rank,
        trade_rank: entry.trade_rank,
        targets: entry.targets.map(|targets| match targets {
            Targets::Enemies => hitstop::Targets::Enemies,
            Targets::Others => hitstop::Targets::Others,
            Targets::All => hitstop::Targets::All,
        }),
        walls: entry.walls.map(|walls| match walls {
            Walls::Ignore => hitstop::Walls::Ignore,
            Walls::Clip => hitstop::Walls::Clip,
            Walls::End => hitstop::Walls::End,
            Walls::Stop => hitstop::Walls::Stop,
        }),
        bypass: entry.bypass.map(|bypass| match bypass {
            Bypass::Mercy => hitstop::Bypass::Mercy,
            Bypass::All => hitstop::Bypass::All,
        }),
    }))
}

pub(super) fn hurtbox<D: FileDimension>(
    shape: Shape<D>,
    entry: &BoxEntry,
    names: &mut Names,
) -> Result<Hurtbox<D>, TooMany> {
    let hurtbox = (entry.open.iter().copied())
        .fold(Hurtbox::new(shape), D::open_hurtbox)
        .push_out(entry.push_out)
        .layers(names.layers.add_mask(&entry.layers)?)
        .ignores(names.tags.add_mask(&entry.ignores)?)
        .guards(names.tags.add_mask(&entry.guards)?);
    Ok(set!(mount!(hurtbox, entry, names), {
        group: entry.group,
        priority: entry.priority,
        multiplier: entry.multiplier,
        armor: entry.armor,
    }))
}

pub(super) fn shield<D: FileDimension>(
    shape: Shape<D>,
    entry: &BoxEntry,
    names: &mut Names,
) -> Result<Shield<D>, TooMany> {
    let shield = (entry.open.iter().copied())
        .fold(Shield::new(shape), D::open_shield)
        .layers(names.layers.add_mask(&entry.layers)?)
        .ignores(names.tags.add_mask(&entry.ignores)?);
    Ok(set!(mount!(shield, entry, names), {
        group: entry.group,
        priority: entry.priority,
        front: entry.front.as_deref().map(point::<D>),
        arc: entry.arc,
        disarm: entry.disarm,
    }))
}

pub(super) fn solid<D: FileDimension>(
    shape: Shape<D>,
    entry: &BoxEntry,
    names: &mut Names,
) -> Result<Solid<D>, TooMany> {
    Ok(mount!(Solid::new(shape).one_way(entry.one_way), entry, names))
}

pub(super) fn pushbox<D: FileDimension>(
    shape: Shape<D>,
    entry: &BoxEntry,
    names: &mut Names,
) -> Result<Pushbox<D>, TooMany> {
    Ok(mount!(Pushbox::new(shape), entry, names))
}

pub(super) fn sensor<D: FileDimension>(
    shape: Shape<D>,
    entry: &BoxEntry,
    names: &mut Names,
) -> Result<Sensor<D>, TooMany> {
    Ok(set!(mount!(Sensor::new(shape), entry, names), { mask: layer_mask(entry, names)? }))
}

fn layer_mask(entry: &BoxEntry, names: &mut Names) -> Result<Option<u64>, TooMany> {
    entry.mask.as_deref().map(|layers| names.layers.add_mask(layers)).transpose()
}
