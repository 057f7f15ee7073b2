//! Playing a route as a scenario, from which come all the figures that are reported.

use hitstop::Event;
use hitstop_files::document::Command;
use hitstop_files::{Asset, Document, Error, FileDimension, Number, Scenario};
use serde::Serialize;

use super::fight::Turn;
use super::routes::Route;
use super::stage::Stage;
use crate::expect::required;

/// A combo that goes round an infinite until the victim dies is cut short at about this many ticks.
const MOST_TICKS: u32 = 100_000;
/// An infinite is reported only if it holds for this many laps.
const PROVING_LAPS: u32 = 3;

/// Whether a route ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// It does.
    Combo,
    /// Its lap can be repeated for ever.
    Infinite,
}

/// A route that was found. It serialises as a line of `hitstop combos --json`.
#[derive(Debug, Serialize)]
pub struct Combo {
    /// Whether it ends.
    pub kind: Kind,
    /// The moves that are tried.
    pub moves: Vec<String>,
    /// When each move is tried.
    pub ticks: Vec<u32>,
    /// The hits on the victim.
    pub hits: u32,
    /// Their damage in all.
    pub damage: Number,
    /// Of an infinite, how many of the last `moves` are its lap.
    pub lap: Option<usize>,
    /// How far apart the two start.
    pub distance: Number,
    /// A scenario that plays it up to its last hit, and expects that.
    #[serde(skip)]
    pub scenario: Document,
}

impl Combo {
    /// Such as `jab@1 [hook@9] for ever`.
    pub fn route(&self) -> String {
        let tries =
            Vec::from_iter(self.moves.iter().zip(&self.ticks).map(|(name, tick)| format!("{name}@{tick}")));
        let (way_in, lap) = tries.split_at(tries.len().saturating_sub(self.lap.unwrap_or(0)));
        match self.kind {
            Kind::Combo => way_in.join(" "),
            Kind::Infinite => format!("{} [{}] for ever", way_in.join(" "), lap.join(" ")),
        }
    }
}

pub(super) struct Replayer<'a> {
    pub(super) stage: &'a Stage,
    /// The names of the moves that turns refer to.
    pub(super) moves: &'a [&'a str],
}

impl Replayer<'_> {
    /// Any lap is repeated until the victim dies, or else played once.
    pub(super) fn combo<D: FileDimension>(&self, route: &Route) -> Result<Combo, Error> {
        let damage: f32 = route.lap.iter().map(|turn| turn.damage).sum();
        let health = self.stage.document.actors[self.stage.victim].health.filter(|_| damage > 0.);
        let room = MOST_TICKS / route.lap.iter().map(|turn| turn.ticks).sum::<u32>().max(1);
        let laps = health.map_or(1, |health| room.min((health / damage).ceil() as u32));
        self.play::<D>(self.stage.document.clone(), &unrolled(route, laps))
    }

    /// It is `None` if the lap does not really repeat, because it depends on something that the search cannot see.
    pub(super) fn infinite<D: FileDimension>(&self, route: &Route) -> Result<Option<Combo>, Error> {
        let whole = |document: Document, laps: u32| {
            let turns = unrolled(route, laps);
            let combo = self.play::<D>(document, &turns)?;
            Ok::<_, Error>((combo.hits == turns.iter().map(|turn| turn.hits).sum::<u32>()).then_some(combo))
        };
        if whole(self.stage.deathless(), PROVING_LAPS)?.is_none() {
            return Ok(None);
        }
        let mortal = whole(self.stage.document.clone(), 1)?;
        let combo = if mortal.is_some() { mortal } else { whole(self.stage.deathless(), 1)? };
        let lap = Some(route.lap.iter().filter(|turn| turn.tried.is_some()).count());
        Ok(combo.map(|combo| Combo { kind: Kind::Infinite, lap, ..combo }))
    }

    /// The combo is cut at its last hit, which may be an early one that kills.
    fn play<D: FileDimension>(&self, mut document: Document, turns: &[Turn]) -> Result<Combo, Error> {
        let (stage, mut ticks) = (self.stage, 0);
        for turn in turns {
            document.script.extend(turn.tried.map(|index| {
                let mut command = Command::default();
                (command.tick, command.actor) = (ticks + 1, stage.name(stage.attacker).to_owned());
                command.try_play = Some(self.moves[index as usize].to_owned());
                command
            }));
            ticks += turn.ticks;
        }
        document.ticks = Some(ticks);

        let mut scenario = Scenario::<D>::new(Asset::from_document(document.clone(), &stage.path)?)?;
        let (mut hits, mut damage, mut last, mut expect) = (0, 0., 1, Vec::new());
        while !scenario.is_finished() {
            scenario.step()?;
            expect.extend(scenario.records().filter_map(|record| required(&record)));
            let Some(victim) = scenario.actor(stage.name(stage.victim)) else { break };
            for event in scenario.events() {
                if let Event::Hit(hit) = event
                    && hit.life == victim
                {
                    (hits, damage, last) = (hits + 1, damage + hit.damage, scenario.tick());
                }
            }
            if hits > 0 && (scenario.world().is_dead(victim) || !scenario.world().is_in_hitstun(victim)) {
                break;
            }
        }
        document.script.retain(|command| command.tick <= last);
        expect.retain(|entry| entry.tick <= Some(last));
        (document.ticks, document.expect) = (Some(last), Some(expect));
        Ok(Combo {
            kind: Kind::Combo,
            moves: document.script.iter().filter_map(|command| command.try_play.clone()).collect(),
            ticks: document.script.iter().map(|command| command.tick).collect(),
            hits,
            damage: damage.into(),
            lap: None,
            distance: stage.distance().into(),
            scenario: document,
        })
    }
}

fn unrolled(route: &Route, laps: u32) -> Vec<Turn> {
    [&route.way_in[..], &route.lap.repeat(laps as usize)].concat()
}
