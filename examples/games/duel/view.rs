//! How the duel looks. It reads the game, and never changes it.

mod hud;

use anyhow::{Context, Result};
use hitstop::Role;
use hitstop_games::Effects;
use hitstop_games::paint::{self, INK, PAPER, disc, glow, mix, polygon, stroke};
use macroquad::prelude::*;

pub use self::hud::Players;
use crate::game::{Duel, Effect};
use crate::online::MAX_ROLLBACK;

const COATS: [Color; 2] = [Color::from_hex(0x3fc1e8), Color::from_hex(0xf2c14e)];
const FLAME: Color = Color::from_hex(0xff8a3c);
const ICE: Color = Color::from_hex(0xa8ecff);
const ROSE: Color = Color::from_hex(0xff5d7e);
const SWORD_LENGTH: f32 = 46.;
/// For how many ticks the length of a combo stays up after it has ended.
const COMBO_TICKS: u32 = 60;

#[derive(Default)]
pub struct View {
    /// For each side, the health that its bar still shows as just lost.
    fading_health: [f32; 2],
    /// For each side, its sword's grip and direction on the last few frames of a swing.
    trails: [Vec<(Vec2, Vec2)>; 2],
    /// For each side, the hits of its latest combo, and the ticks for which that is still shown.
    combos: [(u32, u32); 2],
    /// The effects of the ticks that a rollback could play again.
    sparked: Vec<(u64, Effect)>,
}

/// Where to draw a fighter's bone, and where it points.
fn bone(duel: &Duel, side: usize, name: &str, alpha: f32) -> Result<(Vec2, Vec2)> {
    let pose = duel.world.interpolate_bone(duel.fighters[side], duel.catalog.bone(name)?, alpha);
    let pose = pose.context("a fighter is gone")?;
    Ok((pose.position.into(), Vec2::from(pose.to_world([1., 0.])) - Vec2::from(pose.position)))
}

impl View {
    pub fn focus(&self) -> Vec2 {
        vec2(0., 90.)
    }

    /// Starts the effects of the tick that was just played, but for those that it gave before a rollback.
    pub fn spark(&mut self, duel: &Duel, effects: &mut Effects) {
        let tick = duel.world.tick();
        self.sparked.retain(|&(then, _)| then + MAX_ROLLBACK as u64 >= tick);
        let known = self.sparked.len();
        for &(effect, at) in &duel.effects {
            if self.sparked[..known].contains(&(tick, effect)) {
                continue;
            }
            self.sparked.push((tick, effect));
            let (caption, force, color) = match effect {
                Effect::Hit => (None, 1.4, ROSE),
                Effect::SweetSpot => (Some("SWEET SPOT"), 3., GOLD),
                Effect::Counter => (Some("COUNTER"), 2.5, ROSE),
                Effect::Launch => (Some("LAUNCH"), 2., ROSE),
                Effect::Super => (None, 3.5, GOLD),
                Effect::Guard => (None, 0.7, ICE),
                Effect::GuardBreak => (Some("GUARD BREAK"), 3.5, ICE),
                Effect::Grab => (None, 0.7, PAPER),
                Effect::Tech => (Some("TECH"), 1.2, PAPER),
                Effect::Parry => (Some("PARRY"), 2., ICE),
                Effect::Reflect => (Some("REFLECT"), 2., ICE),
                Effect::Clash => (Some("CLASH"), 1.6, PAPER),
                Effect::Throw => (Some("THROW"), 2., ROSE),
                Effect::Burn => (None, 2., FLAME),
                Effect::Fizzle => (None, 1., FLAME),
                Effect::Knockout => (None, 5., PAPER),
            };
            effects.impact(at.into(), Vec2::Y * 0.5, force, color);
            if let Some(caption) = caption {
                effects.caption(caption, vec2(at[0], at[1].max(60.) + 22.), color);
            }
        }
    }

    /// Takes in the passing of one tick.
    pub fn watch(&mut self, duel: &Duel, effects: &mut Effects) -> Result<()> {
        for side in 0..2 {
            let me = duel.status(side)?;
            self.combos[side] = match (duel.status(1 - side)?.combo, self.combos[side]) {
                (0, (hits, ticks)) => (hits, ticks.saturating_sub(1)),
                (hits, _) => (hits, COMBO_TICKS),
            };
            let (trail, sword) = (&mut self.trails[side], bone(duel, side, "sword", 1.)?);
            let is_cutting = matches!(duel.doing(side), Some(("slash" | "launcher" | "super", _)))
                && duel.world.boxes_of(duel.fighters[side]).any(|placed| placed.role == Role::Hit);
            if is_cutting && trail.last() != Some(&sword) {
                trail.push(sword);
            } else if !is_cutting && !trail.is_empty() {
                trail.remove(0);
            }
            if me.frozen_ticks > 0 {
                continue;
            }
            self.fading_health[side] = (self.fading_health[side] - 0.4).max(me.health.unwrap_or(0.));
            if me.grounded && me.velocity[0].abs() > 2. {
                effects.dust(me.position.into(), 1, PAPER);
            }
        }
        for fireball in duel.fireballs() {
            effects.dust(duel.world.status(fireball)?.position.into(), 1, FLAME);
        }
        Ok(())
    }

    pub fn draw(&self, duel: &Duel, alpha: f32) -> Result<()> {
        draw_stage(self.focus());
        for (side, trail) in self.trails.iter().enumerate() {
            draw_trail(trail, COATS[side]);
            draw_fighter(duel, side, alpha)?;
        }
        for shot in duel.fireballs().filter_map(|fireball| duel.world.interpolate(fireball, alpha)) {
            polygon(&[[0., 8.], [-26., 0.], [0., -8.]].map(|at| shot.to_world(at).into()), ROSE);
            draw_flame(shot.position.into(), 8.);
        }
        Ok(())
    }
}

fn draw_stage(focus: Vec2) {
    paint::sky(focus, Color::from_hex(0xd9605e), Color::from_hex(0x1f1a45));
    glow(vec2(-96., 128.), 70., FLAME);
    disc(vec2(-96., 128.), 30., Color::from_hex(0xffc98f));
    paint::hills(focus, 0., 40., vec2(70., 70.), Color::from_hex(0x683a66));
    paint::hills(focus, 0., 14., vec2(46., 56.), Color::from_hex(0x42294f));
    draw_rectangle(-1000., -500., 2000., 500., INK);
    draw_rectangle(-1000., -10., 2000., 10., Color::from_hex(0x2c1f38));
    draw_rectangle(-1000., -1.5, 2000., 1.5, Color::from_hex(0xb4687a));
    for outward in [-1., 1.] {
        draw_rectangle(232. * outward, -10., 800. * outward, 800., INK);
        stroke(vec2(232. * outward, 128.), vec2(216. * outward, 128.), 1., INK);
        glow(vec2(218. * outward, 118.), 22., FLAME);
        stroke(vec2(218. * outward, 121.), vec2(218. * outward, 116.), 5., FLAME);
    }
}

fn draw_fighter(duel: &Duel, side: usize, alpha: f32) -> Result<()> {
    let (me, time) = (duel.status(side)?, duel.world.tick() as f32);
    let (doing, ahead) = (duel.doing(side), me.facing.sign());
    // Whoever was struck flashes and shudders for as long as the hitstop lasts.
    let struck = me.frozen_ticks > 0 && duel.world.is_in_hitstun(duel.fighters[side]);
    let shudder = Vec2::X * if struck { (time * 2.5).sin() * 1.5 } else { 0. };
    let coat = mix(COATS[side], PAPER, if struck { 0.8 } else { 0. });
    let shade = mix(coat, INK, 0.4);

    let actor = duel.fighters[side];
    let base =
        Vec2::from(duel.world.interpolate(actor, alpha).context("a fighter is gone")?.position) + shudder;
    let bone = |name| bone(duel, side, name, alpha).map(|(at, direction)| (at + shudder, direction));
    let (chest, fist, (grip, blade)) = (bone("chest")?.0, bone("fist")?.0, bone("sword")?);
    // The hips and feet slide forward as the chest comes down in a fall.
    let sprawl = Vec2::X * ahead * (45. - (chest - base).y).max(0.) * 0.4;
    let hip = base + (chest - base) * vec2(0.3, 0.58) + sprawl;
    let up = (chest - hip).normalize();
    let head = chest + up * 11.;
    let foot = |stance: f32| {
        let step = Vec2::from_angle(me.position[0] * -0.14) * stance * vec2(5., 3.);
        let lift = match me.grounded {
            true if me.velocity[0].abs() > 0.5 => step.y.max(0.),
            true => 0.,
            false => 8. + stance * 4.,
        };
        base + vec2(stance * ahead * (11. - sprawl.x.abs() / 2.) + step.x, 3. + lift) + sprawl * 2.4
    };

    draw_ellipse(base.x, -2., 20., 2., 0., INK.with_alpha(0.6));
    draw_limb(chest, fist, 13., -ahead, shade);
    draw_limb(hip, foot(-1.), 16., ahead, shade);
    draw_limb(hip, foot(1.), 16., ahead, coat);
    stroke(hip, chest - up * 3., 6.5, coat);
    stroke(hip + up.perp() * 6. + up * 2., hip - up.perp() * 6. + up * 2., 1.4, INK);
    disc(head, 7., coat);
    let brow = up.perp() * -ahead;
    stroke(head + brow * 6. + up, head + brow + up, 1.5, INK);
    let ribbon =
        |along: f32| head - brow * (6. + along * 3.) + up * (2. + (time * 0.2 - along).sin() * along * 0.5);
    (0..6u8)
        .map(f32::from)
        .for_each(|along| stroke(ribbon(along), ribbon(along + 1.), 1.4 - along * 0.15, ROSE));

    let (edge, tip) = (blade.perp() * 1.7, grip + blade * SWORD_LENGTH);
    polygon(&[grip + edge, tip - blade * 8. + edge, tip, tip - blade * 8. - edge, grip - edge], PAPER);
    stroke(grip + blade * 4. + edge * 2.5, grip + blade * 4. - edge * 2.5, 1.1, shade);
    draw_limb(chest, grip, 13., -ahead, mix(coat, PAPER, 0.25));

    match doing {
        Some((name @ ("parry" | "guard"), _)) => {
            let ward = if name == "parry" { PAPER.with_alpha(0.9) } else { ICE.with_alpha(0.45) };
            let middle = base + vec2(-18. * ahead, 38.);
            draw_arc(middle.x, middle.y, 64, 42., 45. - ahead * 90., 2.5, 90., ward);
        }
        Some(("cast", frame)) if duel.world.is_open(actor, duel.catalog.window_data("windup")?) => {
            draw_flame(fist, frame as f32 / 2.)
        }
        Some(("super", ..=32)) => glow(chest, 44., GOLD),
        Some(("dizzy", _)) => {
            for turn in [0., 2.1, 4.2] {
                disc(head + Vec2::Y * 11. + Vec2::from_angle(time * 0.15 + turn) * vec2(10., 2.5), 1.6, GOLD);
            }
        }
        _ => {}
    }
    Ok(())
}

/// Two segments of `length` that meet in a joint, which bends to the side that `bend` gives.
fn draw_limb(from: Vec2, to: Vec2, length: f32, bend: f32, color: Color) {
    let half = (to - from) / 2.;
    let slack = (length * length - half.length_squared()).max(0.).sqrt();
    let joint = from + half + half.perp().normalize_or_zero() * slack * bend;
    stroke(from, joint, 3.4, color);
    stroke(joint, to, 2.8, color);
}

fn draw_trail(trail: &[(Vec2, Vec2)], color: Color) {
    const SLICES: usize = 6;
    let count = trail.len().saturating_sub(1) * SLICES;
    let slice = |index: usize| {
        let frame = (index / SLICES).min(trail.len() - 2);
        let (from, to, part) = (trail[frame], trail[frame + 1], index as f32 / SLICES as f32 - frame as f32);
        let (grip, blade) = (from.0.lerp(to.0, part), from.1.lerp(to.1, part).normalize());
        let width = 26. * index as f32 / count as f32;
        [grip + blade * (SWORD_LENGTH - width), grip + blade * SWORD_LENGTH]
    };
    for index in 0..count {
        let ([a, b], [d, c]) = (slice(index), slice(index + 1));
        polygon(&[a, b, c, d], mix(color, PAPER, 0.6).with_alpha(0.7 * index as f32 / count as f32));
    }
}

fn draw_flame(at: Vec2, radius: f32) {
    glow(at, radius * 3., FLAME);
    disc(at, radius, FLAME);
    disc(at, radius * 0.6, PAPER);
}
