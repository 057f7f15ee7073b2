//! A fight told for people: one line for each event, in columns.

use std::collections::HashSet;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use hitstop_files::document::Props;
use hitstop_files::{Blow, FileDimension, Happening, Number, Record, Scenario};
use hitstop_tools::wording::{brief, brief_gap};
use unicode_width::UnicodeWidthStr;

use super::summary::Summary;
use crate::terminal::{BAD, CAUTION, FAINT, HEADING, count, printable, printable_path};

const BLOCK: Style = AnsiColor::Blue.on_default().bold();
const SENSE: Style = AnsiColor::Cyan.on_default();
const DEATH: Style = AnsiColor::Magenta.on_default().bold();

/// Names longer than this push their line along, and leave the others narrow.
const WIDEST_NAME: usize = 16;

pub(super) struct Log {
    tick_width: usize,
    who_width: usize,
    /// The attacker, victim and reason of the last tick's misses, which are not told again.
    misses: HashSet<[String; 3]>,
    summary: Summary,
}

/// What follows the tick on one line.
struct Line {
    style: Style,
    word: &'static str,
    who: String,
    details: Vec<String>,
}

impl Log {
    pub(super) fn start<D: FileDimension>(out: &mut impl Write, scenario: &Scenario<D>) -> io::Result<Self> {
        let document = scenario.asset().document();
        let actors: Vec<_> = document.actors.iter().filter(|actor| actor.is_placed()).collect();
        let spawns = document.moves.values().flat_map(|entry| &entry.cues).flat_map(|cue| &cue.spawn);
        let widths = actors.iter().map(|actor| actor.name.width());
        let widths = widths.chain(spawns.map(|spawn| spawn.actor.width() + "#1".len()));
        let recorded = document.recording.as_ref().map(|_| WIDEST_NAME / 4 * 3);
        let name_width = widths.chain(recorded).max().unwrap_or(0).min(WIDEST_NAME);
        let tick_width = scenario.ticks().to_string().len().max(4);
        let who_width = 2 * name_width + " → ".width();
        let file = printable_path(scenario.asset().path());
        let (actors, ticks) = (count(actors.len(), "actor"), count(scenario.ticks() as usize, "tick"));
        match recorded {
            Some(_) => writeln!(
                out,
                "{HEADING}{file}{HEADING:#}: {ticks}, from the game's tick {}\n",
                scenario.world().tick() + 1
            )?,
            None => writeln!(out, "{HEADING}{file}{HEADING:#}: {actors}, {ticks}\n")?,
        }
        writeln!(
            out,
            "{HEADING}{:>tick_width$}  {:8}  {:who_width$}  What{HEADING:#}",
            "Tick", "Event", "Who"
        )?;
        Ok(Self { tick_width, who_width, misses: HashSet::new(), summary: Summary::default() })
    }

    pub(super) fn tick<'a, D: FileDimension>(
        &mut self,
        out: &mut impl Write,
        scenario: &Scenario<D>,
        records: impl Iterator<Item = Record<'a>>,
        checksum: Option<String>,
    ) -> io::Result<()> {
        let plays = scenario.commands().flat_map(|command| {
            [("play", &command.play), ("try", &command.try_play)].into_iter().filter_map(|(word, name)| {
                Some(Line { style: FAINT, word, who: command.actor.clone(), details: vec![name.clone()?] })
            })
        });
        let mut lines: Vec<_> = plays.collect();
        let told = std::mem::take(&mut self.misses);
        let life = |name| scenario.actor(name).and_then(|actor| scenario.world().life(actor));
        for record in records {
            self.summary.add(&record);
            if let Happening::Miss { attacker, victim, reason, .. } = &record.event {
                let miss = [*attacker, *victim, reason].map(str::to_owned);
                if life(attacker) == life(victim) || !self.misses.insert(miss.clone()) || told.contains(&miss)
                {
                    continue;
                }
            }
            lines.extend(describe(&record.event));
        }
        lines.extend(checksum.map(|sum| Line {
            style: FAINT,
            word: "checksum",
            who: String::new(),
            details: vec![sum],
        }));

        for (index, Line { style, word, who, details }) in lines.into_iter().enumerate() {
            let tick = if index == 0 { scenario.tick().to_string() } else { String::new() };
            let who = printable(&who);
            let padding = " ".repeat(self.who_width.saturating_sub(who.width()));
            let rest = format!("{who}{padding}  {}", printable(&details.join(", ")));
            let rest_style = if style == FAINT { FAINT } else { Style::new() };
            write!(out, "{tick:>0$}  {style}{word:9}{style:#} ", self.tick_width)?;
            writeln!(out, "{rest_style}{}{rest_style:#}", rest.trim_end())?;
        }
        Ok(())
    }

    pub(super) fn finish<D: FileDimension>(
        self,
        out: &mut impl Write,
        scenario: &Scenario<D>,
    ) -> io::Result<()> {
        self.summary.write(out, scenario)
    }
}

fn describe(event: &Happening<'_>) -> Option<Line> {
    let line = |style, word, who: &[&str], details: Vec<Option<String>>| {
        Some(Line { style, word, who: who.join(" → "), details: details.into_iter().flatten().collect() })
    };
    let named = |name: &Option<&str>| name.map(str::to_owned);
    let ends = |ended: bool| Some(if ended { "ends" } else { "goes on" }.to_owned());
    match event {
        Happening::Hit(blow) => line(BAD, "hit", &[blow.attacker, blow.victim], effects(blow)),
        Happening::Block(blow) => line(BLOCK, "block", &[blow.attacker, blow.victim], effects(blow)),
        Happening::Absorbed { blow, reason, .. } => {
            let details = vec![Some(contact(blow)), Some(explain(reason))];
            line(CAUTION, "absorbed", &[blow.attacker, blow.victim], details)
        }
        Happening::Clash { attacker, other, hitbox, ended, point, .. } => {
            line(CAUTION, "clash", &[attacker, other], vec![Some(at(named(hitbox), point)), ends(*ended)])
        }
        Happening::Wall { attacker, hitbox, ended, point, .. } => {
            line(CAUTION, "wall", &[attacker], vec![Some(at(named(hitbox), point)), ends(*ended)])
        }
        Happening::Died { victim, .. } => line(DEATH, "died", &[victim], Vec::new()),
        Happening::Enter { actor, sensor, life, .. } => {
            line(SENSE, "enter", &[life, actor], vec![named(sensor)])
        }
        Happening::Exit { actor, sensor, life, .. } => {
            line(SENSE, "exit", &[life, actor], vec![named(sensor)])
        }
        Happening::Miss { attacker, victim, reason, .. } => {
            line(FAINT, "miss", &[attacker, victim], vec![Some(explain(reason))])
        }
        Happening::Whiff { attacker, victim, move_name, reason, gap, nearest, .. } => {
            let why = gap.map_or_else(|| explain(reason), |gap| format!("{} short", brief_gap(gap)));
            line(
                CAUTION,
                "whiff",
                &[attacker, victim],
                vec![named(move_name), Some(format!("on tick {nearest}")), Some(why)],
            )
        }
        Happening::Overflow { limit, .. } => line(
            BAD,
            "overflow",
            &[],
            vec![Some(format!("the tick was cut off at its `contact_limit` of {limit}"))],
        ),
        Happening::Landed { actor, speed, .. } => {
            line(FAINT, "landed", &[actor], vec![Some(format!("speed {speed}"))])
        }
        Happening::Crushed { actor, .. } => line(BAD, "crushed", &[actor], Vec::new()),
        Happening::Refused { actor, move_name, reason, .. } => {
            line(CAUTION, "refused", &[actor], vec![named(move_name), Some(explain_refusal(reason))])
        }
        Happening::Cue { actor, name, move_name, frame, props, .. } => {
            let when = move_name.map(|name| format!("frame {frame} of {name}"));
            line(SENSE, "cue", &[actor], vec![named(name), when, table("props", props)])
        }
        Happening::Spawned { actor, owner, .. } => line(SENSE, "spawned", &[owner, actor], Vec::new()),
        Happening::Dodged { actor, attacker, .. } => line(BLOCK, "dodged", &[attacker, actor], Vec::new()),
        Happening::Bumped { actor, normal, .. } => {
            line(FAINT, "bumped", &[actor], vec![unless_zero("normal", normal)])
        }
        Happening::Finished { actor, move_name, .. } => {
            line(FAINT, "finished", &[actor], vec![named(move_name)])
        }
        Happening::Removed { actor, .. } => line(FAINT, "removed", &[actor], Vec::new()),
        Happening::Emptied { life, meter, .. } => line(CAUTION, "emptied", &[life], vec![named(meter)]),
        Happening::Grabbed { actor, victim, .. } => line(BAD, "grabbed", &[actor, victim], Vec::new()),
        Happening::Released { actor, victim, .. } => line(CAUTION, "released", &[actor, victim], Vec::new()),
        Happening::Recovered { life, .. } => line(FAINT, "recovered", &[life], Vec::new()),
        Happening::State {
            actor,
            at: position,
            velocity,
            grounded,
            health,
            move_name,
            frame,
            meters,
            stunned,
            ..
        } => {
            let mut details = vec![
                Some(at(None, position)),
                unless_zero("velocity", velocity),
                grounded.then(|| "grounded".to_owned()),
                health.map(|health| format!("health {health}")),
                move_name.zip(*frame).map(|(name, frame)| format!("frame {frame} of {name}")),
                stunned.then(|| "stunned".to_owned()),
            ];
            details.extend(meters.iter().map(|(name, value)| Some(format!("{name} {value}"))));
            line(FAINT, "state", &[actor], details)
        }
        _ => None,
    }
}

fn effects(blow: &Blow<'_>) -> Vec<Option<String>> {
    let [attacker, victim] = blow.hitstop;
    vec![
        Some(format!("{} damage", blow.damage)),
        Some(contact(blow)),
        unless_zero("knockback", &blow.knockback),
        blow.combo.filter(|&combo| combo > 1).map(|combo| format!("combo {combo}")),
        (blow.hitstop != [0, 0]).then(|| {
            if attacker == victim {
                format!("hitstop {victim}")
            } else {
                format!("hitstop {attacker}/{victim}")
            }
        }),
        (blow.life != blow.victim).then(|| format!("part of {}", blow.life)),
        (blow.owner != blow.attacker).then(|| format!("credited to {}", blow.owner)),
        table("props", &blow.props),
        table("box props", &blow.box_props),
    ]
}

/// The game's own values as JSON, unless there are none.
fn table(name: &str, props: &Props) -> Option<String> {
    (!props.is_empty()).then(|| format!("{name} {}", serde_json::Value::from(props.clone())))
}

/// "fist on head at (4, 50)", with whichever names there are.
fn contact(blow: &Blow<'_>) -> String {
    let boxes = match (blow.hitbox.or(blow.attacker_move), blow.struck) {
        (Some(hitbox), Some(struck)) => Some(format!("{hitbox} on {struck}")),
        (None, Some(struck)) => Some(format!("on {struck}")),
        (hitbox, None) => hitbox.map(str::to_owned),
    };
    at(boxes, &blow.point)
}

fn at(what: Option<String>, point: &[Number]) -> String {
    format!("{}at {}", what.map(|what| what + " ").unwrap_or_default(), vector(point))
}

fn unless_zero(name: &str, parts: &[Number]) -> Option<String> {
    parts.iter().any(|part| part.get() != 0.).then(|| format!("{name} {}", vector(parts)))
}

fn vector(parts: &[Number]) -> String {
    let parts = parts.iter().map(|part| brief(*part).to_string());
    format!("({})", parts.collect::<Vec<_>>().join(", "))
}

/// The word that `expect` takes, and what it means.
fn explain(reason: &str) -> String {
    let meaning = match reason {
        "kin" => "they have the same parent or owner at the top",
        "team" => "they are on the same team",
        "dead" => "the victim has died",
        "layer" => "the box is on no layer of the hitbox's mask",
        "ignored" => "the victim ignores one of the hitbox's tags",
        "invulnerable" => "the victim is in mercy or i-frames, or was made invulnerable",
        "unblockable" => "shields cannot stop this hitbox",
        "behind" => "it came from outside the shield's arc",
        "wall" => "a wall is in the way",
        "ended" => "its group has ended",
        "disarmed" => "a shield has disarmed the attack",
        "already_hit" => "its group has landed on this life before",
        "clashed" => "its group has just lost a clash",
        "pinned" => "a grab cannot hold an actor that is pinned",
        "stunned" => "a grab cannot take this stunned life, or a shield is down in hitstun",
        "meter" => "the hit would drain a meter with `gate` too far",
        "rebounded" => "it had already rebounded from something nearer",
        "vetoed" => "the game vetoed or dropped it",
        "trade" => "the victim hit back with a higher rank",
        "grab" => "its life was hit or held, or another grab was as near",
        "one_hit" => "the victim took a better hit on this tick",
        _ => return reason.to_owned(),
    };
    format!("{reason}: {meaning}")
}

/// The same for a try.
fn explain_refusal(reason: &str) -> String {
    let meaning = match reason {
        "dead" => "it has died",
        "held" => "it is held by a grab",
        "frozen" => "it is in hitstop",
        "stunned" => "it is in hitstun or blockstun",
        "busy" => "no open window cancels into that move",
        "stance" => "that move is only `from` the ground, or only `from` the air",
        "cost" => "its meters cannot pay for that move",
        _ => return reason.to_owned(),
    };
    format!("{reason}: {meaning}")
}
