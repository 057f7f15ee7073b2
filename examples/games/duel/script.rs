//! A scripted round that shows every rule. `--demo` plays it, and `cargo test` checks it.

use anyhow::Result;

use crate::game::Duel;
use crate::input::{Attack, Input};

/// From a tick of a scene on, a side holds these keys.
type Keys = (u32, usize, Input);

/// The fighters walk until they are `gap` apart in the middle of the stage, and then press their keys.
struct Scene {
    gap: f32,
    keys: &'static [Keys],
}

/// How long a scene goes on after its last key.
const SETTLE_TICKS: u32 = 110;
const REST: Input = Input::REST;
const GUARD: Input = Input::GUARD;
const SLASH: Input = Input::press(Attack::Slash);
const GRAB: Input = Input::press(Attack::Grab);
const CAST: Input = Input::press(Attack::Cast);
const LAUNCHER: Input = Input::press(Attack::Launcher);
const SUPER: Input = Input::press(Attack::Super);

const SCENES: &[Scene] = &[
    Scene { gap: 54., keys: &[(0, 0, SLASH)] },
    Scene { gap: 84., keys: &[(0, 1, SLASH)] },
    Scene { gap: 54., keys: &[(0, 0, SLASH), (6, 1, GUARD), (22, 1, SLASH)] },
    Scene { gap: 116., keys: &[(0, 0, SLASH), (0, 1, SLASH)] },
    Scene { gap: 36., keys: &[(0, 0, GRAB), (0, 1, GRAB)] },
    Scene { gap: 36., keys: &[(0, 0, GUARD), (12, 1, GRAB), (30, 0, REST)] },
    Scene { gap: 160., keys: &[(0, 0, CAST)] },
    Scene { gap: 160., keys: &[(0, 0, CAST), (0, 1, CAST)] },
    Scene { gap: 160., keys: &[(0, 1, CAST), (25, 0, SLASH)] },
    Scene { gap: 160., keys: &[(0, 1, CAST), (40, 0, GUARD), (50, 0, REST)] },
    Scene { gap: 50., keys: &[(0, 0, SLASH), (4, 1, SLASH)] },
    Scene {
        gap: 40.,
        keys: &[(0, 1, GUARD), (12, 0, SLASH), (50, 0, SLASH), (88, 0, SLASH), (130, 1, REST)],
    },
    Scene { gap: 44., keys: &[(0, 0, LAUNCHER), (20, 0, SLASH), (54, 0, SLASH)] },
    Scene { gap: 60., keys: &[(0, 0, SUPER)] },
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
            let [first, second] = [duel.status(0)?.position[0], duel.status(1)?.position[0]];
            let mark = (scene.gap / 2.).copysign(second - first);
            let offsets = [-mark - first, mark - second];
            if offsets.iter().any(|offset| offset.abs() > 0.05) {
                return Ok(Some(offsets.map(|offset| Input::walk(offset / 2.))));
            }
        }
        self.held = self.held.map(Input::held);
        for &(_, side, input) in scene.keys.iter().filter(|&&(tick, ..)| tick == self.tick) {
            self.held[side] = input;
        }
        self.tick += 1;
        if scene.keys.iter().all(|&(tick, ..)| self.tick >= tick + SETTLE_TICKS) {
            (self.scene, self.tick) = (self.scene + 1, 0);
        }
        Ok(Some(self.held))
    }
}

#[cfg(test)]
mod tests;
