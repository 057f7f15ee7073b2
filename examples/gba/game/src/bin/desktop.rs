//! Prints what the console must print too.
//!
//! `desktop play` plays the script, and prints each tick's buttons and checksum.
//! `desktop arithmetic` prints the digests of float arithmetic.

use std::error::Error;

use game::hitstop::{Event, Facing};
use game::{Game, Kind, button};

const TICKS: u32 = 1200;
/// The hero, four enemies and four shots.
const FULL_CAST: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("play") => play(),
        Some("arithmetic") => {
            game::arithmetic::digests().for_each(|(name, digest)| println!("{name} {digest:08x}"));
            Ok(())
        }
        _ => Err("usage: desktop play|arithmetic".into()),
    }
}

/// Fails unless the fight is busy enough to be worth timing.
fn play() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new()?;
    let (mut full_ticks, mut dealt, mut taken, mut deaths) = (0, 0, 0, 0);
    for tick in 0..TICKS {
        let buttons = script(&game, tick)? | button::REPORT;
        let was_full = game.world().actor_count() == FULL_CAST;
        game.tick(buttons, || 0)?;
        println!("{buttons} {:016x}", game.world().checksum());
        full_ticks += u32::from(was_full);
        for event in game.events() {
            match event {
                Event::Hit(hit) if was_full && hit.victim == game.hero() => taken += 1,
                Event::Hit(_) if was_full => dealt += 1,
                Event::Died(_) => deaths += 1,
                _ => {}
            }
        }
    }
    eprintln!(
        "{full_ticks} of {TICKS} ticks had 4 enemies and 4 shots; in those the hero dealt {dealt} hits and \
         took {taken}; deaths in all: {deaths}"
    );
    if [dealt, taken, deaths].contains(&0) { Err("the script's fight is too quiet".into()) } else { Ok(()) }
}

/// Runs at the nearest enemy, jumps at shots and now and then for no reason, and slashes when in reach.
fn script(game: &Game, tick: u32) -> Result<u16, Box<dyn Error>> {
    let hero = game.world().status(game.hero())?;
    let nearest = |kinds: &[Kind]| {
        let figures = game.figures().filter(|figure| kinds.contains(&figure.kind));
        let offsets = figures.map(|figure| [0, 1].map(|axis| figure.position[axis] - hero.position[axis]));
        offsets.min_by_key(|[x, y]| (x.abs() + y.abs()) as u32)
    };
    let mut buttons = 0;
    if let Some([x, _]) = nearest(&[Kind::Crawler, Kind::Bat]) {
        let facing = hero.facing.toward(x);
        if x.abs() > 20. || facing != hero.facing {
            buttons |= if facing == Facing::Left { button::LEFT } else { button::RIGHT };
        } else if tick.is_multiple_of(20) {
            buttons |= button::SWORD;
        }
    }
    let in_danger = nearest(&[Kind::Shot]).is_some_and(|[x, y]| x.abs() < 16. && y.abs() < 8.);
    if in_danger || tick.is_multiple_of(150) {
        buttons |= button::JUMP;
    }
    Ok(buttons)
}
