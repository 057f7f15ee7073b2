//! A scripted run through the whole level. `--demo` plays it, and `cargo test` checks it.

use anyhow::Result;
use hitstop::Status2;

use crate::game::{Effect, Input, Platformer};

/// One stretch of the run. It gives the keys for a tick, or `None` when it is done.
type Leg = fn(&Platformer, &Status2) -> Option<Input>;

const REST: Input = Input { run: 0., jump: false, down: false, attack: false };
const RIGHT: Input = Input { run: 1., ..REST };
const LEAP: Input = Input { jump: true, ..RIGHT };
const SLASH: Input = Input { attack: true, ..REST };

const LEGS: &[(&str, Leg)] = &[
    ("to the wall", |_, hero| (x(hero) < 104.).then_some(RIGHT)),
    ("strike the wall", |game, _| until(game, Effect::Recoil, SLASH)),
    ("recoil", |_, hero| hero.playing.map(|_| REST)),
    ("over the wall", |_, hero| (x(hero) < 136.).then_some(LEAP)),
    ("to the knight", |game, hero| {
        (x(&game.world.status(game.castle.knight).ok()?) - x(hero) > 42.).then_some(RIGHT)
    }),
    ("strike the shield", |game, _| until(game, Effect::Blocked, SLASH)),
    ("close in", |game, hero| {
        (x(&game.world.status(game.castle.knight).ok()?) - x(hero) > 34. || hero.playing.is_some())
            .then_some(RIGHT)
    }),
    ("plunge on the knight", |game, hero| {
        let dive = hero.velocity[1] < -1.;
        until(
            game,
            Effect::Strike,
            Input {
                down: true,
                attack: dive,
                jump: true,
                ..toward(hero, x(&game.world.status(game.castle.knight).ok()?))
            },
        )
    }),
    ("land behind it", |game, hero| {
        let behind = x(&game.world.status(game.castle.knight).ok()?) + 26.;
        (!hero.grounded).then_some(toward(hero, behind))
    }),
    ("strike its back", |game, hero| Some(duel_with(hero, x(&game.world.status(game.castle.knight).ok()?)))),
    ("into the pit", |game, hero| {
        let lift_is_away = x(&game.world.status(game.castle.lift).ok()?) > 500.;
        until(game, Effect::Hurt, if lift_is_away || !hero.grounded { RIGHT } else { toward(hero, 400.) })
    }),
    ("wait for the lift", |game, hero| {
        (x(&game.world.status(game.castle.lift).ok()?) > 446.).then_some(toward(hero, 408.))
    }),
    ("board", |_, hero| {
        (x(hero) < 436. || hero.velocity[0] > 0.01).then_some(if x(hero) < 436. { RIGHT } else { REST })
    }),
    ("ride", |game, _| (x(&game.world.status(game.castle.lift).ok()?) < 584.).then_some(REST)),
    ("to the court", |_, hero| (x(hero) < 712.).then_some(RIGHT)),
    ("bat the ball", |game, hero| {
        let [ball_x, ball_y] = game.world.position(game.castle.ball)?;
        let in_reach = (8.0..34.).contains(&(ball_x - x(hero))) && ball_y < 70.;
        let lined_up = x(hero) < ball_x - 8. && hero.facing.sign() < 0.;
        let run = if lined_up { RIGHT } else { toward(hero, ball_x - 24.) };
        let barred = game.world.actors().any(|actor| {
            game.kind(actor) == Some("brick") && game.world.position(actor) == Some([872., 48.])
        });
        barred.then_some(Input { attack: in_reach && !lined_up, ..run })
    }),
    ("to the golem", |game, hero| {
        (x(&game.world.status(game.castle.golem).ok()?) - x(hero) > 150.).then_some(RIGHT)
    }),
    ("strike the shut eye", |game, hero| until(game, Effect::Blocked, leap_at_the_eye(game, hero)?)),
    ("break the fists", |game, hero| {
        let fist = *game.castle.fists.first()?;
        Some(match game.world.world_position(fist) {
            Some([at, _]) if game.is_open(fist, "threat").ok()? => {
                toward(hero, at + 30_f32.copysign(1150. - at))
            }
            Some([at, _]) if game.is_open(fist, "stuck").ok()? => duel_with(hero, at),
            _ => REST,
        })
    }),
    ("strike the open eye", leap_at_the_eye),
];

fn x(actor: &Status2) -> f32 {
    actor.world_position[0]
}

fn until(game: &Platformer, awaited: Effect, input: Input) -> Option<Input> {
    game.effects.iter().all(|&(effect, _)| effect != awaited).then_some(input)
}

fn toward(hero: &Status2, place: f32) -> Input {
    let offset = place - x(hero);
    Input { run: if offset.abs() < 3. { 0. } else { (offset / 8.).clamp(-1., 1.) }, ..REST }
}

/// Faces a place, keeps it at the sword's length, and swings.
fn duel_with(hero: &Status2, place: f32) -> Input {
    let offset = place - x(hero);
    Input {
        run: offset.signum() * if offset.abs() > 28. { 1. } else { 0.01 },
        attack: offset.abs() < 36.,
        ..REST
    }
}

fn leap_at_the_eye(game: &Platformer, hero: &Status2) -> Option<Input> {
    let eye = game.world.status(game.castle.eye).ok()?;
    let swing = duel_with(hero, x(&eye));
    Some(Input {
        jump: swing.attack && hero.velocity[1] >= 0.,
        attack: swing.attack && hero.position[1] > 66.,
        ..swing
    })
}

#[derive(Default)]
pub struct Script {
    leg: usize,
}

impl Script {
    /// The input for the next tick, until the script ends.
    pub fn input(&mut self, game: &Platformer) -> Result<Option<Input>> {
        let hero = game.hero()?;
        while let Some((_, leg)) = LEGS.get(self.leg) {
            if let Some(input) = leg(game, &hero) {
                return Ok(Some(input));
            }
            self.leg += 1;
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::game::Effect::*;

    /// What happened on one leg, but for jumps, and the hero on each of its ticks.
    #[derive(Default)]
    struct Record {
        effects: Vec<Effect>,
        hero: Vec<Status2>,
        ball: Vec<Status2>,
        /// At the end of the leg.
        golem_health: Option<f32>,
    }

    impl Record {
        fn distance(&self) -> f32 {
            x(self.hero.last().unwrap()) - x(&self.hero[0])
        }

        fn count(&self, wanted: Effect) -> usize {
            self.effects.iter().filter(|&&effect| effect == wanted).count()
        }
    }

    #[test]
    fn the_scripted_run_meets_everything_in_the_castle() -> Result<()> {
        let (mut game, mut script) = (Platformer::new()?, Script::default());
        let mut legs = HashMap::<_, Record>::new();
        while let Some(input) = script.input(&game)? {
            let name = LEGS[script.leg].0;
            assert!(game.world.tick() < 6000, "stuck on `{name}` at {:?}", game.hero()?.position);
            game.tick(input)?;
            let record = legs.entry(name).or_default();
            record
                .effects
                .extend(game.effects.iter().map(|&(effect, _)| effect).filter(|&effect| effect != Jump));
            record.golem_health = game.world.health(game.castle.golem);
            record.hero.push(game.hero()?);
            record.ball.push(game.world.status(game.castle.ball)?);
        }

        assert_eq!(legs["strike the wall"].effects, [Recoil]);
        assert!(legs["recoil"].distance() < -12.);

        assert_eq!(legs["strike the shield"].effects, [Blocked]);
        assert_eq!(legs["plunge on the knight"].effects, [Strike]);
        assert!(legs["land behind it"].hero[0].velocity[1] > 0., "a plunge springs up");
        assert_eq!(legs["strike its back"].effects, [Strike, Strike, Destroyed]);

        assert_eq!(legs["into the pit"].effects, [Checkpoint, Hurt]);
        assert_eq!(legs["into the pit"].hero.last().unwrap().position, [392., 48.]);
        assert!(legs["ride"].distance() > 100.);
        assert!(legs["ride"].hero.iter().all(|hero| hero.grounded && hero.position[1] == 48.));

        let bounces =
            legs["ride"].ball.windows(2).filter(|pair| pair[0].velocity[1] < -2. && pair[1].velocity[1] > 2.);
        assert!(bounces.count() >= 3);
        assert_eq!(legs["bat the ball"].effects[..3], [Bat, Strike, Destroyed]);
        assert!(legs["bat the ball"].ball.last().unwrap().velocity[0] < 0., "the ball comes back");

        assert_eq!(legs["strike the shut eye"].effects, [Blocked]);
        let fists = &legs["break the fists"];
        assert_eq!((fists.count(Strike), fists.count(Destroyed)), (6, 2));
        assert!(fists.count(Slam) >= 2);
        assert_eq!(fists.golem_health, Some(8.), "a fist's wounds are its own");
        let eye = &legs["strike the open eye"];
        assert_eq!((eye.count(WeakSpot), eye.count(Victory)), (4, 1), "the eye takes double, for the golem");
        assert!(!game.world.contains(game.castle.eye), "the parts go with the whole");
        Ok(())
    }

    #[test]
    fn a_bolt_from_the_open_eye_throws_the_hero_back_and_is_spent() -> Result<()> {
        let mut game = Platformer::new()?;
        game.castle.fists.iter().try_for_each(|&fist| game.world.remove(fist))?;
        game.world.teleport(game.hero, [1100., 48.])?;
        while game.effects.iter().all(|&(effect, _)| effect != Hurt) {
            assert!(game.world.tick() < 120, "the first bolt missed");
            game.tick(REST)?;
        }
        (0..30).try_for_each(|_| game.tick(REST))?;
        assert!((game.hero()?.position[0] - 1070.).abs() < 0.01, "at {:?}", game.hero()?.position);
        assert!(game.world.actors().all(|actor| game.kind(actor) != Some("bolt")));
        Ok(())
    }

    #[test]
    fn no_mashing_of_keys_gets_the_hero_out_of_the_level() -> Result<()> {
        let mut random = fastrand::Rng::with_seed(1);
        for start in [56., 400., 760., 1100.] {
            let (mut game, mut input) = (Platformer::new()?, REST);
            game.world.teleport(game.hero, [start, 48.])?;
            for tick in 0..2000 {
                if tick % 20 == 0 {
                    input = Input {
                        run: random.i8(-1..=1).into(),
                        jump: random.bool(),
                        down: random.bool(),
                        attack: random.bool(),
                    };
                }
                game.tick(input)?;
                let [x, y] = game.hero()?.position;
                assert!((16.0..1376.).contains(&x) && y >= 16., "at {x}, {y} on tick {tick} from {start}");
            }
        }
        Ok(())
    }
}
