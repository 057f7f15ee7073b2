//! The scripted round, and each mechanic by itself, played with nothing but inputs.

use hitstop::Status2;

use super::*;
use crate::game::Effect::{self, *};
use crate::opponent::Opponent;

#[test]
fn the_scripted_round_shows_every_rule() -> Result<()> {
    let (mut duel, mut script) = (Duel::new()?, Script::default());
    // For each scene, what happened and the health that each side had left.
    let mut scenes = vec![(Vec::<Effect>::new(), [0.; 2]); SCENES.len()];
    while let (scene, Some(inputs)) = (script.scene, script.inputs(&duel)?) {
        assert!(duel.world.tick() < 5000, "stuck in scene {scene}");
        duel.tick(inputs)?;
        scenes[scene].0.extend(duel.effects.iter().map(|&(effect, _)| effect));
        scenes[scene].1 = duel.fighters.map(|actor| tenths(duel.world.health(actor).unwrap()));
    }
    let expected = [
        (vec![Hit], [100., 91.]),                      // Close up, the blade lands.
        (vec![SweetSpot], [82., 91.]),                 // The tip does double.
        (vec![Parry, Hit], [73., 91.]),                // A parry leaves time to strike back.
        (vec![Clash, Clash], [73., 91.]),              // Two swords.
        (vec![Tech, Tech], [73., 91.]),                // Two grabs.
        (vec![Grab, Throw], [58., 91.]),               // A grab goes through a guard.
        (vec![Burn], [58., 82.]),                      // A fireball.
        (vec![Fizzle, Fizzle], [58., 82.]),            // Two of them.
        (vec![Fizzle], [58., 82.]),                    // A sword cuts one down, and goes on.
        (vec![Reflect, Burn], [58., 73.]),             // A parried one burns its caster.
        (vec![Counter], [58., 59.5]),                  // A hit on a wind-up does half as much again.
        (vec![Guard, Guard, GuardBreak], [58., 56.5]), // A guard takes only chip damage.
        (vec![Launch, Hit, Hit], [58., 33.2]),         // 8, then 90% and 80% of 9.
        (vec![Super, Super, Super, Knockout], [58., -4.]),
    ];
    assert_eq!(scenes, expected);
    assert_eq!(duel.score.wins, [1, 0]);
    Ok(())
}

fn tenths(number: f32) -> f32 {
    (number * 10.).round() / 10.
}

/// What came of some keys.
struct Bout {
    duel: Duel,
    shown: Vec<Effect>,
    /// The second fighter after each tick, with the name of its move.
    rival: Vec<(Status2, String)>,
}

impl Bout {
    /// The two start `gap` apart.
    fn new(gap: f32) -> Result<Self> {
        let mut duel = Duel::new()?;
        duel.world.teleport(duel.fighters[1], [duel.status(0)?.position[0] + gap, 0.])?;
        duel.tick([REST; 2])?;
        Ok(Self { duel, shown: Vec::new(), rival: Vec::new() })
    }

    fn play(mut self, keys: &[Keys]) -> Result<Self> {
        let mut inputs = [REST; 2];
        for now in 0..keys.iter().map(|key| key.0).max().unwrap_or(0) + SETTLE_TICKS {
            inputs = inputs.map(Input::held);
            keys.iter().filter(|key| key.0 == now).for_each(|&(_, side, input)| inputs[side] = input);
            self.duel.tick(inputs)?;
            self.shown.extend(self.duel.effects.iter().map(|&(effect, _)| effect));
            self.rival.push((self.duel.status(1)?, self.duel.doing(1).unwrap_or_default().0.to_owned()));
        }
        Ok(self)
    }

    /// The rival's moves, in order.
    fn moves(&self) -> Vec<&str> {
        let mut names = Vec::from_iter(self.rival.iter().map(|(_, name)| name.as_str()));
        names.dedup();
        names
    }

    fn longest_combo(&self) -> u32 {
        self.rival.iter().map(|(rival, _)| rival.combo).max().unwrap_or(0)
    }

    fn height(&self) -> f32 {
        self.rival.iter().map(|(rival, _)| rival.position[1]).fold(0., f32::max)
    }

    fn damage(&self) -> f32 {
        tenths(100. - self.duel.world.health(self.duel.fighters[1]).unwrap())
    }
}

#[test]
fn a_slash_is_cancelled_into_a_fireball_only_if_it_hits() -> Result<()> {
    // The second press comes in the hitstop, and waits for its end.
    let keys = [(2, 0, SLASH), (14, 0, CAST)];
    assert_eq!(Bout::new(54.)?.play(&keys)?.shown, [Hit, Burn]);
    let miss = Bout::new(140.)?.play(&keys)?;
    assert_eq!(
        (miss.duel.status(0)?.position[0].round(), miss.shown),
        (-62., vec![]),
        "it only steps forward"
    );
    Ok(())
}

#[test]
fn a_throw_lifts_a_guarding_rival_over_the_head_and_knocks_it_down() -> Result<()> {
    let bout = Bout::new(36.)?.play(&[(0, 1, GUARD), (12, 0, GRAB), (30, 1, REST)])?;
    assert_eq!(bout.moves(), ["parry", "guard", "held", "down", "stand"]);
    assert!(bout.height() > 30. && bout.damage() == 15.);
    assert!(bout.duel.status(1)?.position[0] < bout.duel.status(0)?.position[0] - 40.);
    Ok(())
}

#[test]
fn a_launcher_starts_a_juggle_that_ends_when_the_points_run_out() -> Result<()> {
    let keys = [(0, 0, LAUNCHER), (20, 0, SLASH), (54, 0, SLASH), (74, 0, LAUNCHER)];
    let bout = Bout::new(44.)?.play(&keys)?;
    assert_eq!((&bout.shown[..], bout.longest_combo()), (&[Launch, Hit, Hit][..], 3));
    assert_eq!(bout.moves(), ["stand", "tumble", "down", "stand"]);
    assert!(bout.height() > 60.);

    // It is the points that end it, and not the reach.
    let mut bout = Bout::new(44.)?.play(&[])?;
    let text =
        std::fs::read_to_string(crate::game::FILE)?.replace("juggle = { max = 2", "juggle = { max = 3");
    bout.duel
        .catalog
        .redefine(&mut bout.duel.world, &hitstop_files::Asset::parse(&text, crate::game::FILE)?)?;
    bout.duel.world.set_meter(bout.duel.fighters[1], bout.duel.catalog.meter("juggle")?, 3.)?;
    assert_eq!(bout.play(&keys)?.longest_combo(), 4);
    Ok(())
}

#[test]
fn hits_fill_the_bar_and_the_super_spends_it() -> Result<()> {
    let mut bout = Bout::new(50.)?.play(&[(0, 0, SUPER)])?;
    assert_eq!(bout.shown, [], "an empty bar does not pay for it");
    for hits in 1..=5 {
        assert!(!bout.duel.can_play(0, "super")?);
        bout = bout.play(&[(0, 0, Input::walk(1.)), (14, 0, SLASH)])?;
        assert_eq!(bout.duel.gauge(0, "super")?, hits as f32 / 5.);
    }
    let bout = bout.play(&[(0, 0, SUPER)])?;
    assert_eq!((&bout.shown[5..], bout.longest_combo()), (&[Super; 3][..], 3));
    assert_eq!(bout.duel.gauge(0, "super")?, 0.);
    Ok(())
}

#[test]
fn a_guard_breaks_under_pressure_but_recovers_in_a_lull() -> Result<()> {
    let pressure = [(0, 1, GUARD), (12, 0, SLASH), (50, 0, SLASH), (88, 0, SLASH), (126, 0, SLASH)];
    let bout = Bout::new(40.)?.play(&pressure)?;
    assert_eq!(bout.shown, [Guard, Guard, GuardBreak, Hit], "the last lands though the key is held");
    assert_eq!(bout.moves()[..4], ["parry", "guard", "dizzy", "reel"]);

    let lull = [(0, 1, GUARD), (12, 0, SLASH), (50, 0, SLASH), (300, 0, SLASH)];
    assert_eq!(Bout::new(40.)?.play(&lull)?.shown, [Guard; 3]);
    Ok(())
}

#[test]
fn a_counter_hit_hurts_more_and_stuns_long_enough_to_link() -> Result<()> {
    let plain = Bout::new(44.)?.play(&[(0, 0, SLASH), (34, 0, SLASH)])?;
    assert_eq!((&plain.shown[..], plain.longest_combo(), plain.damage()), (&[Hit, Hit][..], 1, 18.));
    let counter = Bout::new(44.)?.play(&[(0, 0, SLASH), (4, 1, CAST), (34, 0, SLASH)])?;
    assert_eq!(
        (&counter.shown[..], counter.longest_combo(), counter.damage()),
        (&[Counter, Hit][..], 2, 21.6)
    );
    Ok(())
}

#[test]
fn two_opponents_fight_round_after_round_inside_the_arena() -> Result<()> {
    let (mut duel, mut sides) = (Duel::new()?, [Opponent::new(0, 1), Opponent::new(1, 2)]);
    let mut unseen = vec![Throw, Launch, Super, Counter];
    for _ in 0..30_000 {
        duel.tick([sides[0].input(&duel)?, sides[1].input(&duel)?])?;
        unseen.retain(|wanted| duel.effects.iter().all(|(effect, _)| effect != wanted));
        for [x, y] in [duel.status(0)?.position, duel.status(1)?.position] {
            assert!(x.abs() < 232. && y >= 0., "at {x}, {y} on tick {}", duel.world.tick());
        }
    }
    assert!(duel.score.wins.iter().all(|&wins| wins >= 3), "{:?}", duel.score.wins);
    assert_eq!(unseen, []);
    Ok(())
}
