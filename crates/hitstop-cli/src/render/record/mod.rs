//! Playing a file in a real world, and keeping what that shows. Nothing is worked out a second time.

mod action;
mod lanes;
mod scenario;

use std::ops::RangeInclusive;

use hitstop::{ActorId, Facing, PlacedBox, Role, Shape, World};
use hitstop_files::{Asset, Catalog, Error, FileDimension, Place};
use hitstop_tools::sprite::Sprites;

use super::take::{Body, Bounds, Figure, Sprite, Take};

/// Ticks or frames in one picture.
const MOST_MOMENTS: u32 = 3_600;
/// Boxes and parts of the level, each box counting on every tick.
const MOST_FIGURES: usize = 500_000;

#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Scenario,
    Level,
    Move { name: &'a str, actor: Option<&'a str> },
}

impl<'a> Subject<'a> {
    pub(super) fn choose(
        asset: &'a Asset,
        name: Option<&'a str>,
        actor: Option<&'a str>,
    ) -> Result<Self, Error> {
        let document = asset.document();
        let names: Vec<_> = document.moves.keys().map(String::as_str).collect();
        match (name, &names[..]) {
            (Some(name), _) => Ok(Self::Move { name, actor }),
            _ if document.ticks.is_some() => Ok(Self::Scenario),
            (None, &[name]) => Ok(Self::Move { name, actor }),
            (None, []) if document.terrain.len() + document.tilemaps.len() + document.actors.len() > 0 => {
                Ok(Self::Level)
            }
            (None, []) => {
                Err(refuse(asset, "the file has no moves, no level, and no `ticks` to make it a scenario"))
            }
            (None, _) => {
                let more = if names.len() > 8 { ", and more that `hitstop frames` lists" } else { "" };
                let help = format!("`--move` picks one of {}{more}", names[..names.len().min(8)].join(", "));
                Err(refuse(asset, format!("the file has {} moves", names.len())).with_help(help))
            }
        }
    }
}

pub(super) fn record<D: FileDimension>(
    asset: &Asset,
    sprites: &Sprites,
    subject: Subject<'_>,
    part: Option<RangeInclusive<u32>>,
) -> Result<Take, Error>
where
    Body: From<Shape<D>>,
{
    match subject {
        Subject::Scenario => scenario::record::<D>(asset, sprites, part),
        Subject::Level => scenario::level::<D>(asset, sprites),
        Subject::Move { name, actor } => action::record::<D>(asset, sprites, name, actor, part),
    }
}

/// The moments to draw, of `length` in all.
fn span(
    asset: &Asset,
    part: Option<RangeInclusive<u32>>,
    length: u32,
    clock: &str,
) -> Result<[u32; 2], Error> {
    let (first, last) = part.map_or((1, length), RangeInclusive::into_inner);
    let last = last.min(length);
    if first > last {
        Err(refuse(asset, format!("there is no {clock} {first}: the last is {length}")))
    } else if last - first >= MOST_MOMENTS {
        let message = format!("{} {clock}s are more than the limit of {MOST_MOMENTS}", last - first + 1);
        Err(refuse(asset, message).with_help("`--ticks` draws a part of it"))
    } else {
        Ok([first, last])
    }
}

/// Counts figures against the limit as they are gathered.
#[derive(Default)]
struct Budget(usize);

impl Budget {
    fn gather<T>(&mut self, asset: &Asset, items: impl Iterator<Item = T>) -> Result<Vec<T>, Error> {
        let items: Vec<_> = items.take(MOST_FIGURES + 1 - self.0).collect();
        self.0 += items.len();
        if self.0 > MOST_FIGURES {
            let message = format!("there are more shapes to draw than the limit of {MOST_FIGURES}");
            return Err(refuse(asset, message).with_help("`--ticks` draws a part of it"));
        }
        Ok(items)
    }
}

/// In the order of drawing, with hitboxes on top.
fn figures<D: FileDimension>(boxes: &[PlacedBox<D>]) -> Vec<Figure>
where
    Body: From<Shape<D>>,
{
    let figure = |placed: &PlacedBox<D>| Figure {
        role: placed.role,
        is_hollow: !placed.live,
        body: placed.shape.into(),
    };
    let mut figures: Vec<_> = boxes.iter().map(figure).collect();
    figures.sort_by_key(|figure| {
        [Role::Hurt, Role::Shield, Role::Hit].iter().position(|&role| role == figure.role)
    });
    figures
}

/// The picture of each actor that plays a move. One that plays none has the file's first, if it has a hurtbox: a shot
/// is unlikely to look like the sprite.
fn sprites_of<D: FileDimension>(
    asset: &Asset,
    sprites: &Sprites,
    world: &World<D>,
    catalog: &Catalog,
) -> Vec<Sprite> {
    let sprite = |actor: ActorId| {
        let status = world.status(actor).ok()?;
        let playing = status.shown.and_then(|shown| Some((catalog.move_name(shown.id)?, shown.frame)));
        let has_body = playing.is_some() || !world.actor_def(status.definition)?.hurtboxes().is_empty();
        let (picture, length) = sprites.picture(asset, playing).filter(|_| has_body)?;
        let (at, length) = (Bounds::at(status.world_position).min, length * world.scale(actor)?);
        let steps = [status.world_facing.sign() * length, if y_is_up(asset) { -length } else { length }];
        let corner = |share: f32| {
            let along = |axis: usize| {
                at[axis] + (picture.offset[axis] + share * picture.size[axis] as f32) * steps[axis]
            };
            [along(0), along(1), at[2]]
        };
        let is_mirrored = status.world_facing == Facing::Left;
        Some(Sprite {
            picture: picture.clone(),
            bounds: Bounds::between((corner(0.0), corner(1.0))),
            is_mirrored,
        })
    };
    world.actors().filter_map(sprite).collect()
}

fn refuse(asset: &Asset, message: impl std::fmt::Display) -> Error {
    Error::new(Place::file(asset.path()), message)
}

fn y_is_up(asset: &Asset) -> bool {
    asset.settings().get_y() == hitstop::YAxis::Up
}

fn file_name(asset: &Asset) -> String {
    asset.path().file_name().unwrap_or_default().display().to_string()
}
