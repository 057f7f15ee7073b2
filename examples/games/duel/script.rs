//! A scripted round that shows every rule. `--demo` plays it, and `cargo test` checks it.

use anyhow::Result;

use crate::game::{Duel, Input};

/// From a tick of a scene on, a side holds these keys.
type Keys = (u32, usize, Input);

/// The fighters walk until they are `gap` apart, and then press their keys.
struct Scene {
    gap: f32,
    keys: &'static [Keys],
}

const SCENE_TICKS: u32 = 130;
const REST: Input = Input { walk: 0., jump: false, guard: false, attack: None };
const GUARD: Input = Input { guard: true, ..REST };
const SLASH: Input = Input { attack: Some("slash"), ..REST };
const GRAB: Input = Input { attack: Some("grab"), ..REST };
const CAST: Input = Input { attack: Some("cast"), ..REST };

const SCENES: &[Scene] = &[
    Scene { gap: 54., keys: &[(0, 0, SLASH)] },
    Scene { gap: 84., keys: &[(0, 0, SLASH)] },
    Scene { gap: 64., keys: &[(0, 1, GUARD), (12, 0, SLASH), (60, 1, REST)] },
    Scene { gap: 54., keys: &[(0, 0, SLASH), (6, 1, GUARD), (12, 1, SLASH)] },
    Scene { gap: 116., keys: &[(0, 0, SLASH), (0, 1, SLASH)] },
    Scene { gap: 36., keys: &[(0, 0, GRAB), (0, 1, GRAB)] },
    Scene { gap: 36., keys: &[(0, 1, GUARD), (12, 0, GRAB), (30, 1, REST)] },
    Scene { gap: 160., keys: &[(0, 0, CAST)] },
    Scene { gap: 160., keys: &[(0, 0, CAST), (0, 1, CAST)] },
    Scene { gap: 160., keys: &[(0, 1, CAST), (25, 0, SLASH)] },
    Scene { gap: 160., keys: &[(0, 1, CAST), (40, 0, GUARD), (50, 0, REST)] },
    Scene { gap: 50., keys: &[(0, 0, SLASH), (4, 1, SLASH)] },
    Scene { gap: 84., keys: &[(0, 0, SLASH)] },
    Scene { gap: 84., keys: &[(0, 0, SLASH)] },
];

#[derive(Default)]
pub struct Script {
    scene: usize,
    /// Ticks since the fighters took their places.
    tick: u32,
    held: [Input; 2],
}

impl Script {
    /// Both sides' inputs for the next tick, until the script ends.
    pub fn inputs(&mut self, duel: &Duel) -> Result<Option<[Input; 2]>> {
        let Some(scene) = SCENES.get(self.scene) else { return Ok(None) };
        if self.tick == 0 {
            let offset = duel.status(1)?.position[0] - duel.status(0)?.position[0];
            let excess = offset.abs() - scene.gap;
            if excess.abs() > 0.1 {
                let walk = (excess / 4.).clamp(-1., 1.) * offset.signum();
                return Ok(Some([Input { walk, ..REST }, Input { walk: -walk, ..REST }]));
            }
        }
        self.held = self.held.map(|held| Input { attack: None, ..held });
        for &(_, side, input) in scene.keys.iter().filter(|&&(tick, ..)| tick == self.tick) {
            self.held[side] = input;
        }
        self.tick += 1;
        if self.tick == SCENE_TICKS {
            (self.scene, self.tick) = (self.scene + 1, 0);
        }
        Ok(Some(self.held))
    }
}

#[cfg(test)]
mod tests {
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
            scenes[scene].1 = duel.fighters.each_ref().map(|side| duel.world.health(side.actor).unwrap());
        }
        let expected = [
            (vec![Hit], [100., 91.]),           // Close up, the blade lands.
            (vec![SweetSpot], [100., 73.]),     // The tip does double.
            (vec![Guard], [100., 72.]),         // A guard takes only chip damage.
            (vec![Parry, Hit], [91., 72.]),     // A parry takes none, and leaves time to strike back.
            (vec![Clash, Clash], [91., 72.]),   // Two swords.
            (vec![Clash, Clash], [91., 72.]),   // Two grabs.
            (vec![Throw], [91., 57.]),          // A grab goes through a guard.
            (vec![Burn], [91., 48.]),           // A fireball.
            (vec![Fizzle, Fizzle], [91., 48.]), // Two of them.
            (vec![Fizzle], [91., 48.]),         // A sword cuts one down, and goes on.
            (vec![Reflect, Burn], [91., 39.]),  // A parried one burns its caster.
            (vec![Counter], [91., 25.5]),       // A hit on a wind-up does half as much again.
            (vec![SweetSpot], [91., 7.5]),
            (vec![SweetSpot, Knockout], [91., -10.5]),
        ];
        assert_eq!(scenes, expected);
        assert_eq!(duel.fighters.map(|fighter| fighter.wins), [1, 0]);
        Ok(())
    }

    /// What happens when the two start `gap` apart, and press these keys.
    fn play(gap: f32, keys: &[Keys]) -> Result<(Duel, Vec<Effect>)> {
        let (mut duel, mut shown) = (Duel::new()?, Vec::new());
        duel.world.teleport(duel.fighters[1].actor, [duel.status(0)?.position[0] + gap, 0.])?;
        for now in 0..SCENE_TICKS {
            let mut inputs = [REST; 2];
            keys.iter().filter(|key| key.0 == now).for_each(|&(_, side, input)| inputs[side] = input);
            duel.tick(inputs)?;
            shown.extend(duel.effects.iter().map(|&(effect, _)| effect));
        }
        Ok((duel, shown))
    }

    #[test]
    fn a_slash_is_cancelled_into_a_fireball_only_if_it_hits() -> Result<()> {
        // The second press comes in the hitstop, and waits for its end.
        let keys = [(2, 0, SLASH), (14, 0, CAST)];
        assert_eq!(play(54., &keys)?.1, [Hit, Burn]);
        let (duel, shown) = play(140., &keys)?;
        assert_eq!((shown, duel.status(0)?.position[0].round()), (vec![], -62.), "a miss only steps forward");
        Ok(())
    }

    #[test]
    fn two_opponents_fight_round_after_round_inside_the_arena() -> Result<()> {
        let (mut duel, mut sides) = (Duel::new()?, [Opponent::new(0, 1), Opponent::new(1, 2)]);
        for _ in 0..30_000 {
            duel.tick([sides[0].input(&duel)?, sides[1].input(&duel)?])?;
            for [x, y] in [duel.status(0)?.position, duel.status(1)?.position] {
                assert!(x.abs() < 232. && y >= 0., "at {x}, {y} on tick {}", duel.world.tick());
            }
        }
        let wins = duel.fighters.map(|fighter| fighter.wins);
        assert!(wins.iter().all(|&wins| wins >= 3), "{wins:?}");
        Ok(())
    }
}
