//! The bars, the combo count and the keys, drawn over the fight.

use anyhow::Result;
use hitstop_games::paint::{INK, PAPER, label, mix, polygon};
use macroquad::prelude::*;

use super::{COATS, ICE, ROSE, View};
use crate::game::Duel;

const FULL_HEALTH: f32 = 100.;
const KEYS: [&str; 2] = [
    "WASD  F slash  G throw  H fire  T launch  Y super",
    "ARROWS  , slash  . throw  / fire  M launch  N super",
];

/// Who is playing.
#[derive(Clone, Copy)]
pub enum Players {
    One,
    Two,
    Online { side: usize, has_begun: bool },
}

impl View {
    pub fn draw_overlay(&self, duel: &Duel, players: Players) -> Result<()> {
        let (hints, local_keys) = match players {
            Players::One => ([KEYS[0], "COMPUTER: press an arrow to join"], true),
            Players::Two => (KEYS, true),
            Players::Online { side, .. } => {
                ([0, 1].map(|at| if at == side { KEYS[0] } else { "ONLINE" }), false)
            }
        };
        for (side, outward) in [-1., 1.].into_iter().enumerate() {
            self.draw_bars(duel, side, outward)?;
            label(&format!("WINS {}", duel.score.wins[side]), vec2(198. * outward, 103.), 12., COATS[side]);
            label(hints[side], vec2(120. * outward, -112.), 9., COATS[side]);
            if let (hits @ 2.., ticks @ 1..) = self.combos[side] {
                let color = COATS[side].with_alpha((ticks as f32 / 15.).min(1.));
                label(&format!("{hits} HITS"), vec2(170. * outward, 62.), 26., color);
            }
        }
        let more = if local_keys { "   P pause   L reload   R restart" } else { "" };
        let advice = format!("Down guards, and at the last moment parries.   TAB boxes{more}");
        label(&advice, vec2(0., -125.), 10., GRAY);
        if let Players::Online { has_begun: false, .. } = players {
            label("Waiting for the other player", vec2(0., 50.), 20., PAPER);
        }
        if let Some(ticks) = duel.score.round_over {
            label("K.O.", vec2(0., 50.), 64. + 8. * 8u32.saturating_sub(ticks) as f32, PAPER);
        }
        Ok(())
    }

    fn draw_bars(&self, duel: &Duel, side: usize, outward: f32) -> Result<()> {
        // A slanted bar from its top corner nearest the middle, with each fill over the one before.
        let bar = |corner: Vec2, size: Vec2, fills: &[(f32, Color)]| {
            for &(share, color) in [(1., INK)].iter().chain(fills) {
                let (along, down) = (Vec2::X * size.x * share.clamp(0., 1.), vec2(-0.4, -1.) * size.y);
                let corners = [corner, corner + along, corner + along + down, corner + down];
                polygon(&corners.map(|corner| corner * vec2(outward, 1.)), color);
            }
        };
        let health =
            [(self.fading_health[side], ROSE), (duel.status(side)?.health.unwrap_or(0.), COATS[side])];
        bar(vec2(20., 122.), vec2(200., 10.), &health.map(|(health, color)| (health / FULL_HEALTH, color)));

        let guard = duel.gauge(side, "guard")?;
        bar(vec2(15., 109.), vec2(100., 4.), &[(guard, if guard < 0.4 { ROSE } else { ICE })]);
        label("GUARD", vec2(131. * outward, 106.), 9., ICE);

        let power = duel.gauge(side, "super")?;
        let flash = if power < 1. { 0. } else { (duel.world.tick() as f32 * 0.2).sin().abs() };
        bar(vec2(12., 101.), vec2(100., 6.), &[(power, mix(GOLD, PAPER, flash))]);
        label("SUPER", vec2(128. * outward, 97.), 9., if power < 1. { GRAY } else { GOLD });
        Ok(())
    }
}
