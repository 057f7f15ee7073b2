//! How the platformer looks. It reads the game, and never changes it.

use anyhow::{Context, Result};
use hitstop::{Dim2, Status2, Tile, World2, WorldPose};
use hitstop_games::Effects;
use hitstop_games::paint::{self, INK, PAPER, VIEW, disc, glow, label, mix, polygon, scatter, stroke};
use macroquad::prelude::*;

use crate::game::{Effect, Platformer};

const EARTH: Color = Color::from_hex(0x1f2238);
const MOSS: Color = Color::from_hex(0x5fc99b);
const STONE: Color = Color::from_hex(0x7f88ab);
const CLAY: Color = Color::from_hex(0xc9764f);
const ROSE: Color = Color::from_hex(0xff5d7e);
const AMBER: Color = Color::from_hex(0xffc857);
const LEVEL_WIDTH: f32 = 1392.;

#[derive(Default)]
pub struct View {
    /// After the tick before the last, and after the last.
    camera_x: [f32; 2],
    /// The hero is this much taller and thinner than at rest. It is negative after a landing.
    stretch: f32,
    was_grounded: bool,
}

impl View {
    pub fn focus(&self, alpha: f32) -> Vec2 {
        vec2(
            self.camera_x[0].lerp(self.camera_x[1], alpha).clamp(VIEW.x / 2., LEVEL_WIDTH - VIEW.x / 2.),
            VIEW.y / 2.,
        )
    }

    /// Takes in one tick.
    pub fn watch(&mut self, game: &Platformer, effects: &mut Effects) -> Result<()> {
        let hero = game.hero()?;
        self.camera_x = [self.camera_x[1], self.camera_x[1].lerp(hero.to_world([24., 0.])[0], 0.07)];
        self.stretch *= 0.82;
        if hero.grounded && !self.was_grounded {
            self.stretch = -0.3;
            effects.dust(hero.position.into(), 6, PAPER);
        }
        self.was_grounded = hero.grounded;

        for &(effect, at) in &game.effects {
            let at = Vec2::from(at);
            let (force, color) = match effect {
                Effect::Jump => {
                    self.stretch = 0.3;
                    effects.dust(at, 4, PAPER);
                    continue;
                }
                Effect::Checkpoint => {
                    effects.caption("CHECKPOINT", at + Vec2::Y * 36., AMBER);
                    continue;
                }
                Effect::Recoil | Effect::Blocked => (0.7, AMBER),
                Effect::Strike | Effect::Bat => (1., PAPER),
                Effect::WeakSpot | Effect::Hurt => (2.2, ROSE),
                Effect::Slam => (2.5, STONE),
                Effect::Destroyed => (3., CLAY),
                Effect::Victory => (8., AMBER),
            };
            effects.impact(at, Vec2::Y * 0.6, force, color);
        }
        Ok(())
    }

    pub fn draw(&self, game: &Platformer, alpha: f32) -> Result<()> {
        draw_backdrop(self.focus(alpha));
        draw_tiles(&game.world);
        for actor in game.world.actors() {
            let status = game.world.status(actor)?;
            let pose = game.world.interpolate(actor, alpha).context("an actor is gone")?;
            let pen = Pen { status, pose, scale: Vec2::ONE, time: game.world.tick() as f32 };
            match game.kind(actor) {
                Some("knight") => draw_knight(&pen),
                Some("golem") => draw_golem(&pen),
                Some("eye") => {
                    draw_eye(&pen, game.world.switch(actor, game.catalog.switch("lid")?) == Some(true))
                }
                Some("fist") => {
                    let knuckles = game.world.interpolate_bone(actor, game.catalog.bone("knuckles")?, alpha);
                    draw_fist(&Pen { pose: knuckles.unwrap_or(pose), ..pen }, game.is_open(actor, "threat")?);
                }
                Some("lantern") => draw_lantern(&pen, status.position[0] <= game.checkpoint[0]),
                Some("hero") => {
                    let swing =
                        status.shown.and_then(|shown| Some((game.catalog.move_name(shown.id)?, shown.frame)));
                    draw_hero(&Pen { scale: vec2(1. - self.stretch, 1. + self.stretch), ..pen }, swing);
                }
                Some(prop) => draw_prop(&pen, prop),
                None => {}
            }
        }
        Ok(())
    }

    pub fn draw_overlay(&self, game: &Platformer) -> Result<()> {
        let hero = game.hero()?;
        for heart in 0..5u8 {
            let at = vec2(-208. + f32::from(heart) * 15., 118.);
            let color = if f32::from(heart) < hero.health.unwrap_or(0.) { ROSE } else { INK };
            for lobe in [-2.6, 2.6] {
                stroke(at + vec2(lobe, 1.), at + vec2(0., -2.), 3., color);
            }
            polygon(&[at + vec2(-4.5, -1.5), at + vec2(0., -6.5), at + vec2(4.5, -1.5)], color);
        }
        let hint = match (game.world.health(game.castle.golem), hero.position[0]) {
            (None, _) => {
                label("THE GOLEM FALLS", vec2(0., 50.), 40., AMBER);
                "Press R to play again."
            }
            (_, ..200.) => "ARROWS run   Z jump   X slash   DOWN+X plunge",
            (_, ..380.) => "The knight is slow to turn.",
            (_, ..620.) => "Ride the lift.",
            (_, ..960.) => "Only the ball breaks bricks.",
            (Some(health), _) => {
                draw_rectangle(-81., 99., 162., 8., INK);
                draw_rectangle(-80., 100., health * 20., 6., AMBER);
                "Break the fists, and the eye opens."
            }
        };
        label(hint, vec2(0., 118.), 12., PAPER);
        label("TAB boxes   P pause   L reload   R restart", vec2(0., -128.), 10., GRAY);
        Ok(())
    }
}

/// Draws in an actor's space, and in white while it is frozen by a blow.
struct Pen {
    status: Status2,
    pose: WorldPose<Dim2>,
    scale: Vec2,
    time: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.pose.to_world(vec2(x, y) * self.scale).into()
    }

    fn tint(&self, color: Color) -> Color {
        mix(color, PAPER.with_alpha(color.a), self.status.frozen_ticks.min(3) as f32 * 0.2)
    }

    fn polygon(&self, corners: &[[f32; 2]], color: Color) {
        polygon(&corners.iter().map(|&[x, y]| self.at(x, y)).collect::<Vec<_>>(), self.tint(color));
    }

    fn block(&self, [x1, y1, x2, y2]: [f32; 4], color: Color) {
        self.polygon(&[[x1, y1], [x2, y1], [x2, y2], [x1, y2]], color);
    }

    fn stroke(&self, [x1, y1, x2, y2]: [f32; 4], radius: f32, color: Color) {
        stroke(self.at(x1, y1), self.at(x2, y2), radius, self.tint(color));
    }

    fn disc(&self, x: f32, y: f32, radius: f32, color: Color) {
        disc(self.at(x, y), radius, self.tint(color));
    }

    fn legs(&self, color: Color) {
        let stride = (self.time * 0.35).sin() * (self.status.velocity[0].abs() * 4.).min(4.);
        for side in [-1., 1.] {
            let step = if self.status.grounded { stride } else { 2. };
            self.stroke([side * 2., 6., side * (2. + step), 1.5], 1.6, color);
        }
    }
}

fn draw_backdrop(focus: Vec2) {
    paint::sky(focus, Color::from_hex(0x4f8f9c), Color::from_hex(0x161a3c));
    for star in 0..70 {
        let at = vec2(focus.x + (scatter(star) - 0.5) * VIEW.x, 130. + scatter(star + 100) * 140.);
        disc(at, 0.3 + scatter(star + 200) * 0.5, PAPER.with_alpha(0.7));
    }
    glow(focus + vec2(160., 66.), 46., STONE);
    disc(focus + vec2(160., 66.), 18., PAPER);
    paint::hills(focus, 0.85, 80., vec2(80., 90.), Color::from_hex(0x30506f));
    paint::hills(focus, 0.6, 56., vec2(24., 60.), Color::from_hex(0x28405c));
    draw_rectangle(focus.x - VIEW.x * 2., -VIEW.y * 2., VIEW.x * 4., VIEW.y * 2., EARTH);
}

fn draw_tiles(world: &World2) {
    for (id, map) in world.tile_maps() {
        for (column, row) in
            (0..map.rows()).flat_map(|row| (0..map.columns()).map(move |column| (column, row)))
        {
            let size = map.tile();
            let corner =
                Vec2::from(map.get_position()) + vec2(column as f32, (map.rows() - 1 - row) as f32) * size;
            let at = |x: f32, y: f32| corner + vec2(x, y) * size;
            let [left, right] = match world.tile(id, column, row) {
                Some(Tile::Solid) => [1., 1.],
                Some(Tile::SlopeUp) => [0., 1.],
                Some(Tile::SlopeDown) => [1., 0.],
                Some(Tile::OneWay) => {
                    stroke(at(0., 0.9), at(1., 0.9), 1.6, CLAY);
                    continue;
                }
                _ => continue,
            };
            let earth = mix(EARTH, INK, scatter((column * 17 + row) as i32) * 0.3);
            polygon(&[at(0., 0.), at(1., 0.), at(1., right), at(0., left)], earth);
            if row > 0 && world.tile(id, column, row - 1) == Some(Tile::Empty) {
                stroke(at(0., left - 0.08), at(1., right - 0.08), 1.3, MOSS);
            }
        }
    }
}

fn draw_hero(pen: &Pen, swing: Option<(&str, u32)>) {
    if pen.status.frozen_ticks == 0 && pen.status.mercy_ticks % 8 >= 5 {
        return;
    }
    let flutter = (pen.time * 0.3).sin() - pen.status.velocity[1] * 0.7;
    pen.polygon(
        &[[1., 14.], [-3., 14.], [-7. - pen.status.velocity[0].abs() * 2., 5. + flutter], [0., 5.]],
        ROSE,
    );
    pen.legs(STONE);
    pen.stroke([0., 8., 0., 11.], 3.8, PAPER);
    pen.disc(0.5, 16.5, 4.8, PAPER);
    pen.stroke([2., 17., 4.4, 17.], 1.1, INK);

    // The arc that the blade travels in degrees, its hub, its length, and how far it has come.
    let (from, to, hub, length, progress) = match swing {
        Some(("slash", frame)) => (100., -15., vec2(0., 11.), 32., frame as f32 / 4.),
        Some(("recoil", frame)) => (100., -15., vec2(0., 11.), 32., 1. + frame as f32 / 4.),
        Some(("plunge", frame)) => (-50., -125., vec2(0., 6.), 26., frame as f32 / 4.),
        _ => return pen.stroke([4., 9., 15., 15.], 0.9, AMBER),
    };
    let point = |part: f32, radius: f32| {
        (hub + Vec2::from_angle(f32::to_radians(from.lerp(to, part))) * radius).to_array()
    };
    let (reached, fade) = (progress.min(1.), (2.5 - progress).clamp(0., 0.8));
    for slice in 0..12u8 {
        let [a, b] = [slice, slice + 1].map(|slice| f32::from(slice) / 12. * reached);
        pen.polygon(
            &[point(a, length), point(b, length), point(b, length - b * 16.), point(a, length - a * 16.)],
            PAPER.with_alpha(fade),
        );
    }
    let ([x1, y1], [x2, y2]) = (point(reached, 5.), point(reached, length - 10.));
    pen.stroke([x1, y1, x2, y2], 0.9, AMBER);
}

fn draw_knight(pen: &Pen) {
    pen.legs(INK);
    pen.stroke([-2., 25., -7., 23.], 2., ROSE);
    pen.stroke([0., 10., 0., 18.], 6.5, STONE);
    pen.block([-6.5, 9., 6.5, 11.], EARTH);
    pen.stroke([1., 19., 5., 19.], 1., INK);
    pen.polygon(&[[6., 25.], [12., 23.], [12., 6.], [9., 0.], [6., 5.]], AMBER);
    pen.disc(11.5, 14., 2., CLAY);
}

fn draw_golem(pen: &Pen) {
    for side in [-1., 1.] {
        pen.polygon(&[[side * 12., 26.], [side * 30., 46.], [side * 24., 14.]], CLAY);
    }
    pen.polygon(
        &[[-14., -20.], [14., -20.], [27., 2.], [22., 24.], [0., 33.], [-22., 24.], [-27., 2.]],
        STONE,
    );
    pen.polygon(&[[0., -20.], [14., -20.], [27., 2.], [22., 24.], [0., 33.]], mix(STONE, INK, 0.2));
    for side in [-1., 1.] {
        pen.stroke([side * 5., 9., side * 17., 15.], 1.6, AMBER);
    }
}

fn draw_eye(pen: &Pen, shut: bool) {
    pen.disc(0., 0., 13., EARTH);
    if shut {
        pen.disc(0., 0., 11., CLAY);
        pen.stroke([-10., 0., 10., 0.], 1., INK);
    } else {
        glow(pen.at(0., 0.), 28., ROSE);
        pen.disc(0., 0., 11., ROSE);
        pen.disc(4., 0., 4., INK);
    }
}

fn draw_fist(pen: &Pen, winding_up: bool) {
    pen.block([-13., -9., 13., 13.], if winding_up { ROSE } else { STONE });
    pen.block([-10., 13., 10., 17.], CLAY);
    for finger in [-9.7, -3.2, 3.2, 9.7] {
        pen.stroke([finger, -10., finger, -3.], 3., mix(STONE, PAPER, 0.3));
    }
}

fn draw_lantern(pen: &Pen, lit: bool) {
    pen.stroke([0., 0., 0., 24.], 0.9, INK);
    if lit {
        glow(pen.at(0., 27.), 22., AMBER);
    }
    pen.stroke([0., 26., 0., 28.], 3., if lit { AMBER } else { STONE });
    pen.polygon(&[[-5., 30.], [5., 30.], [0., 34.]], INK);
}

fn draw_prop(pen: &Pen, kind: &str) {
    match kind {
        "lift" => {
            pen.block([-24., -8., 24., 0.], STONE);
            pen.block([-24., -2., 24., 0.], AMBER);
        }
        "spikes" => (-12..12i8).map(|spike| f32::from(spike) * 8.).for_each(|x| {
            pen.polygon(&[[x, 0.], [x + 8., 0.], [x + 4., 10.]], ROSE);
        }),
        "brick" => (0..5u8).map(|course| f32::from(course) * 8.).for_each(|y| {
            let joint = if y % 16. == 0. { -3. } else { 3. };
            pen.block([-8., y + 0.4, joint - 0.4, y + 7.6], CLAY);
            pen.block([joint + 0.4, y + 0.4, 8., y + 7.6], CLAY);
        }),
        _ => {
            let (radius, color) = if kind == "ball" { (6.5, AMBER) } else { (4., ROSE) };
            glow(pen.at(0., 0.), radius * 2.6, color);
            pen.disc(0., 0., radius, color);
            pen.disc(-radius / 4., radius / 4., radius / 2.5, PAPER);
        }
    }
}
