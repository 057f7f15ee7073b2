//! Recording a scenario, and finding where its action is.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use hitstop::{ActorId, PlacedBox, Role, Shape};
use hitstop_files::{Asset, Error, FileDimension, Happening, Number, Scenario};

use super::{Budget, figures, file_name, span, y_is_up};
use crate::render::take::{Body, Bounds, Contact, Figure, Label, Lane, Moment, Phase, Scene, Take};
use crate::terminal::brief;

/// Rows of the frame bar. The first actors to play a move or to freeze get them.
const MOST_LANES: usize = 6;
/// Labels, and events, on one tick. More would hide the boxes.
const MOST_NOTES: usize = 24;

pub(super) fn record<D: FileDimension>(
    asset: &Asset,
    part: Option<RangeInclusive<u32>>,
) -> Result<Take, Error>
where
    Body: From<Shape<D>>,
{
    let mut scenario = Scenario::<D>::new(asset.clone())?;
    let [first, last] = span(asset, part, scenario.ticks(), "tick")?;
    let mut budget = Budget::default();
    let level = scenario.world().level_shapes();
    let level = level.map(|part| Figure { role: part.role, is_hollow: false, body: part.shape.into() });
    let level = budget.gather(asset, level)?;
    (1..first).try_for_each(|_| scenario.step().map(drop))?;

    let (mut moments, mut lanes, mut framing) = (Vec::new(), Vec::new(), Framing::default());
    for number in first..=last {
        let world = scenario.world();
        let frozen: HashSet<_> =
            world.actors().filter(|&actor| world.frozen_ticks(actor) > Some(0)).collect();
        scenario.step()?;
        let world = scenario.world();
        let boxes = budget.gather(asset, world.boxes())?;
        let origins = world.actors().filter_map(|actor| Some(Bounds::at(world.world_position(actor)?).min));
        let (contacts, caption) = events(&scenario);
        let (figures, origins, labels) =
            (figures(&boxes), budget.gather(asset, origins)?, labels(&scenario, &boxes));
        let mut movers = budget.gather(asset, movers(&scenario))?;
        framing.add(&scenario, &boxes, &movers, &contacts);
        movers.extend(figures);
        extend_lanes(&mut lanes, moments.len(), &scenario, &frozen);
        moments.push(Moment { number, scene: Scene { figures: movers, origins, labels, contacts, caption } });
    }
    lanes.iter_mut().for_each(|lane| lane.phases.resize(moments.len(), None));
    Ok(Take {
        title: file_name(asset),
        clock: "tick",
        is_3d: D::COUNT == 3,
        y_is_up: y_is_up(asset),
        bounds: framing.finish(&level),
        level,
        moments,
        lanes,
    })
}

/// The bounds of the action. A ray, or a shot that misses, counts only where it starts.
#[derive(Default)]
struct Framing {
    bounds: Option<Bounds>,
    seen: HashSet<ActorId>,
}

impl Framing {
    fn add<D: FileDimension>(
        &mut self,
        scenario: &Scenario<D>,
        boxes: &[PlacedBox<D>],
        movers: &[Figure],
        contacts: &[Contact],
    ) {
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
        self.bounds = (shapes.map(|placed| Bounds::between(placed.shape.bounds())))
            .chain(movers.iter().map(|mover| mover.body.bounds()))
            .chain(origins.map(Bounds::at))
            .chain(contacts.iter().map(|contact| Bounds::at(contact.at)))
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

fn movers<D: FileDimension>(scenario: &Scenario<D>) -> impl Iterator<Item = Figure> {
    scenario.actors().filter_map(|(entry, actor)| {
        let [x1, y1, x2, y2] = entry.mover.as_ref()?.rect;
        let [x, y, _] = Bounds::at(scenario.world().world_position(actor)?).min;
        Some(Figure {
            role: Role::Solid,
            is_hollow: true,
            body: Body::Flat(hitstop::rect(x + x1, y + y1, x + x2, y + y2)),
        })
    })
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
    let lives = scenario.actors().filter(|&(_, actor)| world.life(actor) == Some(actor));
    let labels = lives.take(MOST_NOTES).map(|(entry, actor)| {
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
            name: format!("{}{}", entry.name, health.unwrap_or_default()),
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
            Happening::Overflow { limit, .. } => format!("cut off at {limit} contacts"),
            _ => continue,
        });
    }
    contacts.dedup();
    sentences.dedup();
    (contacts, sentences.join("; "))
}

/// Adds the last tick, which is the moment of this `index`.
fn extend_lanes<D: FileDimension>(
    lanes: &mut Vec<Lane>,
    index: usize,
    scenario: &Scenario<D>,
    frozen: &HashSet<ActorId>,
) {
    let world = scenario.world();
    for (entry, actor) in scenario.actors() {
        let lane = lanes.iter().position(|lane| lane.name == entry.name);
        if lane.is_none() && lanes.len() == MOST_LANES {
            continue;
        }
        let in_move = world.shown(actor).and_then(|shown| {
            let entry = scenario.asset().document().moves.get(scenario.catalog().move_name(shown.id)?)?;
            Some(Phase::of(shown.frame, &entry.runs(&entry.boxes.hit)))
        });
        let is_frozen = frozen.contains(&actor) && (in_move.is_some() || world.life(actor) == Some(actor));
        let Some(phase) = is_frozen.then_some(Phase::Frozen).or(in_move) else { continue };
        let lane = lane.unwrap_or_else(|| {
            lanes.push(Lane { name: entry.name.clone(), phases: Vec::new() });
            lanes.len() - 1
        });
        lanes[lane].phases.resize(index, None);
        lanes[lane].phases.push(Some(phase));
    }
}
