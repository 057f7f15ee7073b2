//! Recording a scenario or a level, and finding where its action is.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use hitstop::{ActorId, PlacedBox, Role, Shape, World};
use hitstop_files::{Asset, Error, FileDimension, Happening, Number, Scenario};
use hitstop_tools::sprite::Sprites;
use hitstop_tools::wording::{brief, brief_gap};

use super::lanes::Lanes;
use super::{Budget, figures, file_name, span, sprites_of, y_is_up};
use crate::render::take::{Body, Bounds, Contact, Figure, Label, Lane, Moment, Scene, Take};

/// Labels, and events, on one tick. More would hide the boxes.
const MOST_NOTES: usize = 24;

pub(super) fn record<D: FileDimension>(
    asset: &Asset,
    sprites: &Sprites,
    part: Option<RangeInclusive<u32>>,
) -> Result<Take, Error>
where
    Body: From<Shape<D>>,
{
    let mut scenario = Scenario::<D>::new(asset.clone())?;
    let [first, last] = span(asset, part, scenario.ticks(), "tick")?;
    let mut budget = Budget::default();
    (1..first).try_for_each(|_| scenario.step().map(drop))?;
    scenario.report_whiffs(true);

    let (mut moments, mut lanes, mut framing) = (Vec::new(), Lanes::default(), Framing::default());
    // Each with the index of the first moment that has it.
    let mut levels = Vec::new();
    for number in first..=last {
        lanes.step(&mut scenario)?;
        let world = scenario.world();
        if number == first || scenario.has_edited_level() {
            budget.gather(asset, level_of(world).filter(|_| number > first))?;
            levels.push((moments.len(), Vec::from_iter(level_of(world))));
        }
        let boxes = budget.gather(asset, world.boxes())?;
        let (contacts, caption) = events(&scenario);
        let scene = Scene { contacts, caption, ..scene(&scenario, sprites, &boxes, &mut budget)? };
        framing.add(&scenario, &boxes, &scene);
        moments.push(Moment { number, scene });
    }
    let bounds = framing.finish(&levels[0].1);
    // Of a large mesh, only what is around the action is drawn.
    let is_drawn = |figure: &Figure| {
        !matches!(figure.body, Body::Triangle(_)) || bounds.is_near(&figure.body.bounds(), bounds.longest())
    };
    levels.iter_mut().for_each(|(_, level)| level.retain(is_drawn));
    levels.dedup_by(|later, earlier| later.1 == earlier.1);
    // A level that changes cannot be a part of the backdrop.
    let level = match &mut levels[..] {
        [(_, only)] => budget.gather(asset, only.drain(..))?,
        _ => {
            for (index, Moment { scene, .. }) in moments.iter_mut().enumerate() {
                let (_, level) = &levels[levels.partition_point(|(start, _)| *start <= index) - 1];
                scene.figures.splice(..0, budget.gather(asset, level.iter().cloned())?);
            }
            Vec::new()
        }
    };
    Ok(take::<D>(asset, bounds, level, moments, lanes.finish()))
}

/// The whole level, and the actors before their first tick.
pub(super) fn level<D: FileDimension>(asset: &Asset, sprites: &Sprites) -> Result<Take, Error>
where
    Body: From<Shape<D>>,
{
    let mut document = asset.document().clone();
    (document.ticks, document.expect) = (Some(1), None);
    let is_scenario = asset.document().ticks.is_some();
    let mut scenario = Scenario::<D>::new(if is_scenario {
        asset.clone()
    } else {
        Asset::from_document(document, asset.path())?
    })?;
    scenario.spawn_due()?;
    let mut budget = Budget::default();
    let level = budget.gather(asset, level_of(scenario.world()))?;
    let boxes = budget.gather(asset, scenario.world().boxes())?;
    let scene = scene(&scenario, sprites, &boxes, &mut budget)?;
    let figures = level.iter().chain(&scene.figures).map(|figure| figure.body.bounds());
    let bounds = figures.chain(scene.origins.iter().map(Bounds::at)).reduce(Bounds::with).unwrap_or_default();
    Ok(take::<D>(asset, bounds, level, vec![Moment { number: 1, scene }], Vec::new()))
}

fn take<D: FileDimension>(
    asset: &Asset,
    bounds: Bounds,
    level: Vec<Figure>,
    moments: Vec<Moment>,
    lanes: Vec<Lane>,
) -> Take {
    Take {
        title: file_name(asset),
        clock: "tick",
        is_3d: D::COUNT == 3,
        y_is_up: y_is_up(asset),
        bounds,
        level,
        moments,
        lanes,
    }
}

/// All but the level and the events.
fn scene<D: FileDimension>(
    scenario: &Scenario<D>,
    sprites: &Sprites,
    boxes: &[PlacedBox<D>],
    budget: &mut Budget,
) -> Result<Scene, Error>
where
    Body: From<Shape<D>>,
{
    let (asset, world) = (scenario.asset(), scenario.world());
    let origins = world.actors().filter_map(|actor| Some(Bounds::at(world.world_position(actor)?).min));
    Ok(Scene {
        sprites: sprites_of(asset, sprites, world, scenario.catalog()),
        figures: budget.gather(asset, movers(world))?.into_iter().chain(figures(boxes)).collect(),
        origins: budget.gather(asset, origins)?,
        labels: labels(scenario, boxes),
        ..Scene::default()
    })
}

/// The bounds of the action. A ray, or a shot that misses, counts only where it starts.
#[derive(Default)]
struct Framing {
    bounds: Option<Bounds>,
    seen: HashSet<ActorId>,
}

impl Framing {
    fn add<D: FileDimension>(&mut self, scenario: &Scenario<D>, boxes: &[PlacedBox<D>], scene: &Scene) {
        let world = scenario.world();
        let bodies: HashSet<_> = boxes
            .iter()
            .filter(|placed| placed.role != Role::Hit)
            .map(|placed| world.life(placed.actor))
            .collect();
        let counts = |actor: ActorId| {
            !self.seen.contains(&actor)
                || bodies.contains(&world.life(actor))
                || world.velocity(actor) == Some(D::Point::default())
        };
        let shapes = boxes.iter().filter(|placed| !placed.shape.is_ray() && counts(placed.actor));
        let origins =
            world.actors().filter(|&actor| counts(actor)).filter_map(|actor| world.world_position(actor));
        let movers = scene.figures.iter().filter(|figure| figure.is_hollow && figure.role == Role::Solid);
        self.bounds = (shapes.map(|placed| Bounds::between(placed.shape.bounds())))
            .chain(movers.map(|mover| mover.body.bounds()))
            .chain(scene.sprites.iter().map(|sprite| sprite.bounds))
            .chain(origins.map(Bounds::at))
            .chain(scene.contacts.iter().map(|contact| Bounds::at(contact.at)))
            .chain(self.bounds)
            .reduce(Bounds::with);
        self.seen.extend(world.actors());
    }

    /// The level is shown whole unless that would make the action less than half its size.
    fn finish(self, level: &[Figure]) -> Bounds {
        let whole = level.iter().map(|figure| figure.body.bounds()).chain(self.bounds).reduce(Bounds::with);
        let action =
            self.bounds.filter(|action| whole.is_some_and(|whole| whole.longest() > 2.0 * action.longest()));
        action.or(whole).unwrap_or_default()
    }
}

fn level_of<D: FileDimension>(world: &World<D>) -> impl Iterator<Item = Figure>
where
    Body: From<Shape<D>>,
{
    world.level_shapes().map(|part| Figure { role: part.role, is_hollow: false, body: part.shape.into() })
}

fn movers<D: FileDimension>(world: &World<D>) -> impl Iterator<Item = Figure>
where
    Body: From<Shape<D>>,
{
    let shapes = world.actors().filter_map(|actor| world.mover_shape(actor));
    shapes.map(|shape| Figure { role: Role::Solid, is_hollow: true, body: shape.into() })
}

/// One for each life, over its hurtboxes, or else over all its boxes.
fn labels<D: FileDimension>(scenario: &Scenario<D>, boxes: &[PlacedBox<D>]) -> Vec<Label> {
    let world = scenario.world();
    let mut bounds = HashMap::new();
    for placed in boxes.iter().filter(|placed| !placed.shape.is_ray()) {
        let own = Bounds::between(placed.shape.bounds());
        let key = (world.life(placed.actor), placed.role == Role::Hurt);
        bounds.entry(key).and_modify(|all: &mut Bounds| *all = all.with(own)).or_insert(own);
    }
    let lives = scenario.named_actors().filter(|&(_, actor)| world.life(actor) == Some(actor));
    let labels = lives.take(MOST_NOTES).map(|(name, actor)| {
        let over = [true, false].iter().find_map(|&is_hurt| bounds.get(&(Some(actor), is_hurt)).copied());
        let health = world.health(actor).map(|health| format!(" {}", brief(health.max(0.0).into())));
        let doing = world.shown(actor).and_then(|shown| {
            // The prefix from `use` is mostly the same for all.
            let name = scenario.catalog().move_name(shown.id)?;
            let short =
                name.split_once('.').map(|(_, short)| short).filter(|short| short.parse::<i64>().is_err());
            Some(format!("{} {}", short.unwrap_or(name), shown.frame))
        });
        Label {
            over: over.unwrap_or(Bounds::at(world.world_position(actor).unwrap_or_default())),
            name: format!("{name}{}", health.unwrap_or_default()),
            doing: doing.unwrap_or_default(),
        }
    });
    labels.collect()
}

/// The last tick's points of contact, and its caption.
fn events<D: FileDimension>(scenario: &Scenario<D>) -> (Vec<Contact>, String) {
    let (mut contacts, mut sentences) = (Vec::new(), Vec::new());
    for record in scenario.records().take(MOST_NOTES) {
        let mut mark = |point: &[Number], text: String| {
            let at = Bounds::at(point.iter().map(|part| part.get()).collect::<Vec<_>>()).min;
            contacts.push(Contact { at, text });
        };
        sentences.push(match &record.event {
            Happening::Hit(blow) => {
                mark(&blow.point, format!("hit {}", brief(blow.damage)));
                format!("{} hits {} for {}", blow.attacker, blow.victim, brief(blow.damage))
            }
            Happening::Block(blow) => {
                mark(&blow.point, "block".into());
                format!("{} blocks {}", blow.victim, blow.attacker)
            }
            Happening::Absorbed { blow, reason, .. } => {
                mark(&blow.point, "absorbed".into());
                format!("{} absorbs {} ({reason})", blow.victim, blow.attacker)
            }
            Happening::Clash { attacker, other, point, .. } => {
                mark(point, "clash".into());
                format!("{} and {} clash", attacker.min(other), attacker.max(other))
            }
            Happening::Wall { attacker, point, .. } => {
                mark(point, "wall".into());
                format!("{attacker} strikes a wall")
            }
            Happening::Died { victim, .. } => format!("{victim} dies"),
            Happening::Enter { actor, life, .. } => format!("{life} enters {actor}"),
            Happening::Exit { actor, life, .. } => format!("{life} leaves {actor}"),
            Happening::Crushed { actor, .. } => format!("{actor} is crushed"),
            Happening::Cue { actor, name: Some(name), .. } => format!("{actor}: {name}"),
            Happening::Spawned { actor, owner, .. } => format!("{owner} spawns {actor}"),
            Happening::Dodged { actor, attacker, .. } => format!("{actor} dodges {attacker}"),
            Happening::Refused { actor, move_name: Some(name), reason, .. } => {
                format!("{actor} cannot play {name} ({reason})")
            }
            Happening::Whiff { attacker, victim, gap: Some(gap), .. } => {
                format!("{attacker} fell {} short of {victim}", brief_gap(*gap))
            }
            Happening::Whiff { attacker, victim, reason, .. } => {
                format!("{attacker} passed through {victim} ({reason})")
            }
            Happening::Overflow { limit, .. } => format!("cut off at {limit} contacts"),
            _ => continue,
        });
    }
    contacts.dedup();
    sentences.dedup();
    (contacts, sentences.join("; "))
}
