//! Recording one move, played by an actor that starts alone at the origin.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use hitstop::{ActorDef, Events, Shape, World};
use hitstop_files::document::MoveEntry;
use hitstop_files::{Asset, Catalog, Error, FileDimension, Number};
use hitstop_tools::sprite::Sprites;

use super::lanes::features_of;
use super::{Budget, figures, file_name, refuse, span, sprites_of, y_is_up};
use crate::render::take::{Body, Bounds, Feature, Lane, Moment, Phase, Scene, Take};

pub(super) fn record<D: FileDimension>(
    asset: &Asset,
    sprites: &Sprites,
    name: &str,
    actor: Option<&str>,
    part: Option<RangeInclusive<u32>>,
) -> Result<Take, Error>
where
    Body: From<Shape<D>>,
{
    let (document, refused) = (asset.document(), |cause: hitstop::Error| refuse(asset, cause));
    let (mut world, mut catalog) =
        (World::<D>::with_settings(asset.settings()).map_err(refused)?, Catalog::new());
    catalog.define(&mut world, asset)?;
    let action = catalog.move_id(name).map_err(|cause| refuse(asset, cause))?;
    let entry = &document.moves[name];
    let [first, last] = span(asset, part, entry.frames, "frame")?;

    let definition = match actor.or_else(|| Some(&asset.player_of(name)?.name)) {
        Some(actor) => {
            world.actor_def(catalog.actor_def_id(actor).map_err(|cause| refuse(asset, cause))?).cloned()
        }
        None => None,
    };
    // Each step shows one frame, and the actor stays for them all.
    let definition = definition.unwrap_or_else(ActorDef::new).speed(1.0).time_scale(1.0).lifetime(last + 1);
    let definition = world.define_actor(definition).map_err(refused)?;
    let player = world.spawn(definition, D::Point::default()).map_err(refused)?;
    // With nothing to strike, a window that waits for a blow would never open.
    let windows = world.move_def(action).map(|played| played.windows().to_vec()).unwrap_or_default();

    let (mut budget, mut events, mut moments) = (Budget::default(), Events::new(), Vec::new());
    let (runs, mut lane, mut bounds) = (entry.runs(&entry.boxes.hit), Lane::default(), Bounds::default());
    world.play(player, action).map_err(refused)?;
    for number in 1..=last {
        // Only its root motion carries it. Neither gravity nor a hitbox that strikes its own side may hold it up.
        world.set_invulnerable(player, 1).and_then(|()| world.set_frozen(player, 0)).map_err(refused)?;
        let earlier: HashSet<_> = world.actors().filter(|&actor| actor != player).collect();
        world.step(&mut events);
        let (travel, mut position) = (entry.travel_at(number), D::Point::default());
        position.as_mut().copy_from_slice(&travel[..D::COUNT]);
        world.teleport(player, position).map_err(refused)?;
        if number < first {
            continue;
        }
        let boxes = budget.gather(asset, world.boxes())?;
        // What it spawns counts only where it starts.
        let framed = boxes.iter().filter(|placed| !earlier.contains(&placed.actor));
        let framed = framed.map(|placed| Bounds::between(placed.shape.bounds()));
        let sprites = sprites_of(asset, sprites, &world, &catalog);
        let framed = framed.chain(sprites.first().map(|sprite| sprite.bounds));
        bounds = framed.fold(bounds.with(Bounds::at(travel)), Bounds::with);

        let open = windows.iter().filter(|window| window.frames().contains(&number));
        lane.mark(moments.len(), open.flat_map(features_of));
        lane.mark(moments.len(), entry.cues.iter().any(|cue| cue.frame == number).then_some(Feature::Cue));
        lane.mark(moments.len(), (travel != entry.travel_at(number - 1)).then_some(Feature::Motion));
        lane.phases.push(Some(Phase::of(number, &runs)));
        let (figures, caption) = (figures(&boxes), caption(entry, number));
        moments.push(Moment {
            number,
            scene: Scene { sprites, figures, origins: vec![travel], caption, ..Scene::default() },
        });
    }

    Ok(Take {
        title: format!("{name}, from {}", file_name(asset)),
        clock: "frame",
        is_3d: D::COUNT == 3,
        y_is_up: y_is_up(asset),
        bounds,
        level: Vec::new(),
        moments,
        lanes: vec![lane],
    })
}

/// The names of a frame's cues, its hitboxes with their damage, and its windows: "step, shin 7, heel 12".
fn caption(entry: &MoveEntry, frame: u32) -> String {
    let cues = entry.cues.iter().filter(|cue| cue.frame == frame);
    let cues = cues.filter_map(|cue| cue.name.clone().or_else(|| Some(cue.spawn.as_ref()?.actor.clone())));
    let hitboxes =
        entry.boxes.hit.iter().filter(|hitbox| hitbox.is_live_on(frame)).filter_map(|hitbox| {
            match (&hitbox.name, hitbox.damage.map(Number::from)) {
                (Some(name), Some(damage)) => Some(format!("{name} {damage}")),
                (None, Some(damage)) => Some(format!("{damage} damage")),
                (name, None) => name.clone(),
            }
        });
    let windows = entry
        .windows
        .iter()
        .filter(|it| it.frames.is_none_or(|[first, last]| (first..=last).contains(&frame)));
    let mut parts: Vec<_> =
        cues.chain(hitboxes).chain(windows.filter_map(|window| window.name.clone())).take(8).collect();
    parts.dedup();
    parts.join(", ")
}
