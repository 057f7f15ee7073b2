//! Recording one move, played by an actor that stands alone at the origin.

use std::ops::RangeInclusive;

use hitstop::{ActorDef, Events, Shape, World};
use hitstop_files::document::MoveEntry;
use hitstop_files::{Asset, Catalog, Error, FileDimension, Number};

use super::{Budget, figures, file_name, refuse, span, y_is_up};
use crate::render::take::{Body, Bounds, Lane, Moment, Phase, Scene, Take};

pub(super) fn record<D: FileDimension>(
    asset: &Asset,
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

    let in_script = document.script.iter().find(|command| command.play.as_deref() == Some(name));
    let actor = actor
        .or(in_script.map(|command| &*command.actor))
        .or(document.actors.first().map(|actor| &*actor.name));
    let definition = match actor {
        Some(actor) => catalog.actor_def_id(actor).map_err(|cause| refuse(asset, cause))?,
        None => world.define_actor(ActorDef::new()).map_err(refused)?,
    };
    let origin = D::Point::default();
    let player = world.spawn(definition, origin).map_err(refused)?;

    let (mut budget, mut events, mut moments) = (Budget::default(), Events::new(), Vec::new());
    world.play(player, action).map_err(refused)?;
    for number in 1..=last {
        // Neither gravity nor a hitbox that strikes its own side may hold it up or carry it off.
        world.set_invulnerable(player, 1).and_then(|()| world.set_frozen(player, 0)).map_err(refused)?;
        world.step(&mut events);
        world.teleport(player, origin).map_err(refused)?;
        if number >= first {
            let figures = figures(&budget.gather(asset, world.boxes())?);
            let scene = Scene {
                figures,
                origins: vec![[0.0; 3]],
                caption: hitboxes(entry, number),
                ..Scene::default()
            };
            moments.push(Moment { number, scene });
        }
    }

    let runs = entry.runs(&entry.boxes.hit);
    let all = moments.iter().flat_map(|moment| &moment.scene.figures);
    Ok(Take {
        title: format!("{name}, from {}", file_name(asset)),
        clock: "frame",
        is_3d: D::COUNT == 3,
        y_is_up: y_is_up(asset),
        bounds: all.map(|figure| figure.body.bounds()).fold(Bounds::default(), Bounds::with),
        level: Vec::new(),
        moments,
        lanes: vec![Lane {
            name: String::new(),
            phases: (first..=last).map(|at| Some(Phase::of(at, &runs))).collect(),
        }],
    })
}

/// The name and damage of each hitbox of a frame: "shin 7, heel 12".
fn hitboxes(entry: &MoveEntry, frame: u32) -> String {
    let live = entry
        .boxes
        .hit
        .iter()
        .filter(|hitbox| hitbox.frames.is_none_or(|[first, last]| (first..=last).contains(&frame)));
    let mut parts: Vec<_> = live
        .filter_map(|hitbox| match (&hitbox.name, hitbox.damage.map(Number::from)) {
            (Some(name), Some(damage)) => Some(format!("{name} {damage}")),
            (None, Some(damage)) => Some(format!("{damage} damage")),
            (name, None) => name.clone(),
        })
        .take(8)
        .collect();
    parts.dedup();
    parts.join(", ")
}
