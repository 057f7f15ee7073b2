//! Sparks, rings, captions and shake. They go on through hitstop, and never touch the game.

use std::f32::consts::TAU;

use fastrand::Rng;
use macroquad::prelude::*;

use crate::paint::{self, PAPER};

/// Everything on the screen that is only for show.
pub struct Effects {
    particles: Vec<Particle>,
    shake: f32,
    shake_offset: Vec2,
    random: Rng,
}

struct Particle {
    look: Look,
    at: Vec2,
    velocity: Vec2,
    color: Color,
    age: u32,
    lifetime: u32,
}

enum Look {
    Spark,
    Puff,
    Ring { radius: f32 },
    Caption(String),
}

impl Effects {
    pub(crate) fn new() -> Self {
        Self { particles: Vec::new(), shake: 0., shake_offset: Vec2::ZERO, random: Rng::with_seed(1) }
    }

    /// A flash, a shake and a spray of sparks that leans toward `direction`. A `force` of 1 is a light blow.
    pub fn impact(&mut self, at: Vec2, direction: Vec2, force: f32, color: Color) {
        self.shake = self.shake.max(force * 1.6);
        self.add(Look::Ring { radius: 8. + force * 7. }, at, Vec2::ZERO, color, 12);
        for _ in 0..(force * 10.) as u32 {
            let velocity = (self.any_direction() + direction * 0.7) * (1. + self.random.f32() * (2. + force));
            let lifetime = self.random.u32(10..26);
            self.add(Look::Spark, at, velocity, color, lifetime);
        }
    }

    /// A small cloud.
    pub fn dust(&mut self, at: Vec2, puffs: u32, color: Color) {
        for _ in 0..puffs {
            let velocity = self.any_direction() * vec2(1.2, 0.3) + Vec2::Y * 0.3;
            self.add(Look::Puff, at, velocity, color, 20);
        }
    }

    /// A word that floats up.
    pub fn caption(&mut self, text: &str, at: Vec2, color: Color) {
        self.add(Look::Caption(text.to_owned()), at, Vec2::Y * 1.5, color, 45);
    }

    pub(crate) fn tick(&mut self) {
        self.shake *= 0.84;
        self.shake_offset = self.any_direction() * self.shake;
        self.particles.retain_mut(|particle| {
            particle.at += particle.velocity;
            particle.velocity *= 0.9;
            if matches!(particle.look, Look::Spark) {
                particle.velocity.y -= 0.08;
            }
            particle.age += 1;
            particle.age < particle.lifetime
        });
    }

    pub(crate) fn shake_offset(&self) -> Vec2 {
        self.shake_offset
    }

    pub(crate) fn draw(&self) {
        for &Particle { ref look, at, velocity, color, age, lifetime } in &self.particles {
            let left = 1. - age as f32 / lifetime as f32;
            match look {
                Look::Spark => {
                    let (tail, side) = (at - velocity * 3., velocity.perp().normalize_or_zero() * left * 1.2);
                    draw_triangle(at + side, at - side, tail, paint::mix(color, PAPER, left * left));
                }
                Look::Puff => paint::disc(at, 3.5 * left, color.with_alpha(0.6 * left)),
                Look::Ring { radius } => {
                    paint::disc(at, radius * 0.5 * left.powi(3), PAPER);
                    draw_poly_lines(at.x, at.y, 40, radius * (1. - left * left), 0., 2.5 * left, color);
                }
                Look::Caption(text) => paint::label(text, at, 16., color.with_alpha((left * 4.).min(1.))),
            }
        }
    }

    fn add(&mut self, look: Look, at: Vec2, velocity: Vec2, color: Color, lifetime: u32) {
        self.particles.push(Particle { look, at, velocity, color, age: 0, lifetime });
    }

    fn any_direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.random.f32() * TAU)
    }
}
