//! The `ChangeState`s that wait for a command: which moves can be tried from neutral, and the windows that cancel into them.
//!
//! Those of states -3, -2 and -1 are tried in every state, in that order, and a state's own after them.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use indexmap::IndexMap;

use super::meters::POWER;
use super::moves::{Builder, Played};
use super::rise;
use super::schedule::LONGEST_HOLD;
use super::situation::{Outcome, Situation, least_power};
use super::state::{Controller, State};
use super::trigger::{Trigger, Truth};
use super::windows::CONTROL;
use crate::document::{MoveEntry, OpensOn, Stance, WindowEntry};
use crate::import::budget::Budget;
use crate::{Error, limits};

const OUTCOMES: [Outcome; 3] = [Outcome::Nothing, Outcome::Hit, Outcome::Blocked];
const ASSIGNMENTS: [&str; 4] = ["varset", "varadd", "varrandom", "varrangeset"];

/// A `ChangeState`, and the move that it starts.
#[derive(Clone, Copy)]
struct Command<'a> {
    change: &'a Controller,
    target: i32,
}

enum Step<'a> {
    Assign(&'a Controller),
    Enter(Command<'a>),
}

/// The ways into a move that have been found.
#[derive(Clone, Copy, Default)]
struct Ways {
    from_neutral: bool,
    from_ground: bool,
    from_air: bool,
}

impl Ways {
    fn add(&mut self, stance: Option<char>) {
        self.from_ground |= stance != Some('a');
        self.from_air |= matches!(stance, None | Some('a'));
    }
}

struct Finder<'a, 'b> {
    builder: &'b mut Builder<'a>,
    /// What runs in every state.
    steps: Vec<Step<'a>>,
    ways: HashMap<i32, Ways>,
    /// The controllers that have a note, since each is looked at for every state.
    noted: HashSet<*const Controller>,
    work: Budget,
}

impl<'a> Builder<'a> {
    pub(super) fn add_cancels(&mut self, states: &'a [State]) {
        let mut steps = Vec::new();
        for number in [-3, -2, -1] {
            // Ikemen GO runs every state that has such a number.
            let most = if self.character.is_for_ikemen { usize::MAX } else { 1 };
            let shared = states.iter().filter(|state| state.number == Some(number)).take(most);
            steps.extend(shared.flat_map(|state| &state.controllers).filter_map(|it| self.step(it)));
        }
        let work = Budget::new("terms of cancels", limits::SAMPLES);
        let mut finder = Finder { builder: self, steps, ways: HashMap::new(), noted: HashSet::new(), work };
        finder.find_neutral_ways();
        for (number, played) in finder.builder.played.clone() {
            // A large character is still of use without its last cancels.
            if let Err(error) = finder.add_windows(number, &played) {
                let message = format!("cancels left out from this state on, since {}", error.message());
                finder.builder.note(&played.state.place, message);
                break;
            }
        }
        finder.finish();
    }

    fn step(&mut self, controller: &'a Controller) -> Option<Step<'a>> {
        if ASSIGNMENTS.contains(&controller.kind.as_str()) {
            Some(Step::Assign(controller))
        } else if controller.kind != "changestate" {
            None
        } else if controller.has_command() {
            self.command(controller).map(Step::Enter)
        } else {
            self.note(&controller.place, "ChangeState left out, since it waits for no command");
            None
        }
    }

    fn command(&mut self, change: &'a Controller) -> Option<Command<'a>> {
        let name = self.entered_by(change)?.name;
        let paid = self.imported.document.moves[&name].cost.get(POWER).map_or(0, |&it| it.max(0.0) as i64);
        let mut asked = Vec::new();
        change.trigger.given(&mut |term, wanted| {
            asked.extend(least_power(term, wanted));
            None
        });
        if let Some(least) =
            asked.iter().find(|&&least| least != paid).or((asked.is_empty() && paid > 0).then_some(&0))
        {
            let message = format!(
                "this asks for {least} power, but a try of move {name} needs the {paid} that it pays"
            );
            self.note(&change.place, message);
        }
        Some(Command { change, target: change.target()? })
    }
}

impl<'a> Finder<'a, '_> {
    /// When each command is allowed.
    fn run(&self, situation: &mut Situation<'_>, own: &[Command<'a>]) -> Vec<(Command<'a>, Rc<Trigger>)> {
        let mut allowed = Vec::new();
        for step in &self.steps {
            match step {
                Step::Assign(controller) => situation.assign(controller),
                Step::Enter(command) => allowed.push((*command, situation.allows(command.change))),
            }
        }
        allowed.extend(own.iter().map(|&command| (command, situation.allows(command.change))));
        allowed.retain(|(_, trigger)| trigger.certainty() != Some(false));
        allowed
    }

    /// What only the game can know, such as a distance, is left for it to test before it tries the move.
    fn find_neutral_ways(&mut self) {
        for mut situation in Situation::neutral() {
            for (command, trigger) in self.run(&mut situation, &[]) {
                let ways = self.ways.entry(command.target).or_default();
                ways.from_neutral = true;
                ways.add(situation.stance());
                if trigger.certainty().is_none() {
                    let term = trigger.first_unknown().unwrap_or("time");
                    self.note_once(command, || {
                        format!("`{term}` left out: a try from neutral does not test it")
                    });
                }
            }
        }
    }

    fn add_windows(&mut self, number: i32, played: &Played<'a>) -> Result<(), Error> {
        let own = played.state.of_kind("changestate").filter(|change| change.has_command());
        let own: Vec<_> = own.filter_map(|change| self.builder.command(change)).collect();
        let entry = &self.builder.imported.document.moves[&played.name];
        let (control, first_hit) =
            (control_of(entry), entry.runs(&entry.boxes.hit).first().map(|run| run[0]));
        let laps = entry.loop_to.is_some();

        // For each move, and each outcome, whether each frame allows it.
        let mut frames = IndexMap::<i32, [Vec<bool>; 3]>::new();
        let changes = self.steps.iter().map(|step| match step {
            Step::Assign(controller) | Step::Enter(Command { change: controller, .. }) => *controller,
        });
        let terms: u64 = changes.chain(own.iter().map(|it| it.change)).map(|it| it.trigger.terms).sum();
        let outcomes = if first_hit.is_some() { &OUTCOMES[..] } else { &OUTCOMES[..1] };
        for (index, &outcome) in outcomes.iter().enumerate() {
            self.work.spend(terms + control.len() as u64, &played.state.place)?;
            let has_control = Trigger::by_tick(&control, "ctrl");
            let mut situation = Situation::new(number, played.state, has_control, outcome);
            for (command, mut trigger) in self.run(&mut situation, &own) {
                if own.iter().any(|it| std::ptr::eq(it.change, command.change)) {
                    trigger = rise::with_speeds(&trigger, command.change, played, &mut self.work)?;
                }
                let truths = self.by_frame(&trigger, played, laps)?;
                let ways = self.ways.entry(command.target).or_default();
                if truths.contains(&Truth::Yes) {
                    ways.add(situation.stance());
                }
                // The window of `ctrl` lets such a move in already.
                let is_free = ways.from_neutral;
                let open = frames
                    .entry(command.target)
                    .or_insert_with(|| [(); 3].map(|()| vec![false; truths.len()]));
                for (frame, &truth) in truths.iter().enumerate() {
                    match truth {
                        _ if is_free && control[frame] == Truth::Yes => {}
                        Truth::Yes => open[index][frame] = true,
                        Truth::Maybe => self.note_once(command, || {
                            let term = trigger.first_unknown().unwrap_or("time");
                            format!("cancel left out where it depends on `{term}`, as in state {number}")
                        }),
                        Truth::No => {}
                    }
                }
            }
        }
        self.write_windows(played, frames, first_hit)
    }

    /// A frame that is held, or comes round again, allows a cancel only if it does so every time.
    fn by_frame(&mut self, trigger: &Trigger, played: &Played<'_>, laps: bool) -> Result<Vec<Truth>, Error> {
        let (action, frames) = (&played.action, played.action.frames());
        let last_change = trigger.last_change(action);
        let held = action.held_until(last_change.clamp(0, (frames + LONGEST_HOLD).into()) as u32);
        let steps = trigger.terms * u64::from(held.frames()) + action.elements.len() as u64;
        self.work.spend(steps, &played.state.place)?;
        let mut truths = trigger.over(&held);
        let later = truths.split_off(frames as usize);
        if let Some(last) = truths.last_mut().filter(|last| later.iter().any(|truth| truth != *last)) {
            *last = Truth::Maybe;
        }
        if laps && (last_change > frames.into() || truths.windows(2).any(|pair| pair[0] != pair[1])) {
            truths.fill(Truth::Maybe);
        }
        Ok(truths)
    }

    /// One window for all the moves that are allowed on the same frames, after the same outcome.
    fn write_windows(
        &mut self,
        played: &Played<'_>,
        frames: IndexMap<i32, [Vec<bool>; 3]>,
        first_hit: Option<u32>,
    ) -> Result<(), Error> {
        let mut windows = IndexMap::<_, Vec<String>>::new();
        for (target, [missed, hit, blocked]) in frames {
            let name = self.builder.played[&target].name.clone();
            let mut needs_a_miss = false;
            let opens = (0..missed.len()).map(|frame| {
                let is_held = played.action.holds && frame + 1 == missed.len();
                if !first_hit.is_some_and(|first| frame as u32 >= first || is_held) {
                    return missed[frame].then_some(OpensOn::Always);
                }
                needs_a_miss |= missed[frame] && !(hit[frame] && blocked[frame]);
                match (hit[frame], blocked[frame]) {
                    (true, true) if missed[frame] => Some(OpensOn::Always),
                    (true, true) => Some(OpensOn::Contact),
                    (true, false) => Some(OpensOn::Hit),
                    (false, true) => Some(OpensOn::Block),
                    (false, false) => None,
                }
            });
            let mut end = 0;
            for run in opens.collect::<Vec<_>>().chunk_by(PartialEq::eq) {
                let first = end + 1;
                end += run.len() as u32;
                if let Some(on) = run[0] {
                    windows.entry(([first, end], on)).or_default().push(name.clone());
                }
            }
            if needs_a_miss {
                let message = format!("cancel into move {name} left out where it needs the attack to miss");
                self.builder.note(&played.state.place, message);
            }
        }
        let entry = &mut self.builder.imported.document.moves[&played.name];
        let count = (entry.windows.len() + windows.len()) as u64;
        Budget::new("windows in one move", limits::CUES).spend(count, &played.state.place)?;
        windows.sort_by(|(a, _), _, (b, _), _| a.cmp(b));
        entry.windows.extend(windows.into_iter().map(|((frames, on), cancel)| WindowEntry {
            frames: Some(frames),
            on: (on != OpensOn::Always).then_some(on),
            cancel,
            ..WindowEntry::default()
        }));
        Ok(())
    }

    /// Without the commands of state -1, nothing says where a move may be tried.
    fn finish(mut self) {
        let commands = self.steps.iter().filter_map(|step| match step {
            Step::Enter(command) => Some(*command),
            Step::Assign(_) => None,
        });
        let commands: Vec<_> = commands.collect();
        if commands.is_empty() {
            return;
        }
        for command in commands {
            if self.ways.get(&command.target).is_none_or(|ways| !ways.from_ground && !ways.from_air) {
                self.note_once(command, || {
                    "ChangeState left out, since no move is known to allow it".to_owned()
                });
            }
        }
        for (number, played) in &self.builder.played {
            let ways = self.ways.get(number).copied().unwrap_or_default();
            let entry = &mut self.builder.imported.document.moves[&played.name];
            entry.follow_up = !ways.from_neutral;
            entry.from = match (ways.from_ground, ways.from_air) {
                (true, false) => Some(Stance::Ground),
                (false, true) => Some(Stance::Air),
                _ => None,
            };
        }
        self.builder.imported.steps += self.work.spent();
    }

    fn note_once(&mut self, command: Command<'_>, message: impl FnOnce() -> String) {
        if self.noted.insert(command.change) {
            self.builder.note(&command.change.place, message());
        }
    }
}

/// Whether the player has control, on each frame.
fn control_of(entry: &MoveEntry) -> Vec<Truth> {
    let mut truths = vec![Truth::No; entry.frames as usize];
    let windows = entry.windows.iter().filter(|window| window.name.as_deref() == Some(CONTROL));
    for [first, last] in windows.filter_map(|window| window.frames) {
        truths[first as usize - 1..last as usize].fill(Truth::Yes);
    }
    truths
}
