//! Shapes and text, with y up as in the games' worlds.

use hitstop::{Role, Shape2, World2};
use macroquad::prelude::*;

/// How much of the world the window shows. A window of another shape shows more on one axis.
pub const VIEW: Vec2 = vec2(480., 270.);

/// The darkest colour.
pub const INK: Color = Color::from_hex(0x14101f);
/// The lightest colour.
pub const PAPER: Color = Color::from_hex(0xfff6e6);

/// Puts a point of the world in the middle of the window.
pub fn look_at(target: Vec2) {
    let screen = vec2(screen_width(), screen_height());
    let zoom = vec2(2., -2.) * (screen / VIEW).min_element() / screen;
    set_camera(&Camera2D { target, zoom, ..Camera2D::default() });
}

/// Puts the origin in the middle of the window.
pub fn look_at_overlay() {
    look_at(Vec2::ZERO);
}

/// A colour that is `amount` of the way from one to another.
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), amount.clamp(0., 1.)))
}

/// A number in [0, 1) that is always the same for one seed, to scatter scenery.
pub fn scatter(seed: i32) -> f32 {
    fastrand::Rng::with_seed(seed as u64).f32()
}

/// Fills the window with a blend from the horizon's colour up to the zenith's.
pub fn sky(focus: Vec2, horizon: Color, zenith: Color) {
    clear_background(zenith);
    for band in 0..90 {
        let (y, color) = (focus.y - VIEW.y / 2. + band as f32 * 3., mix(horizon, zenith, band as f32 / 90.));
        draw_rectangle(focus.x - VIEW.x * 2., y, VIEW.x * 4., 3., color);
    }
}

/// A range of hills with peaks about `size` apart and high. At a `distance` of 1 it follows the camera.
pub fn hills(focus: Vec2, distance: f32, base: f32, size: Vec2, color: Color) {
    let shift = focus.x * distance;
    let middle = ((focus.x - shift) / size.x) as i32;
    for hill in middle - 14..middle + 14 {
        let seed = hill * 31 + size.x as i32;
        let foot = vec2(shift + (hill as f32 + scatter(seed) * 0.6) * size.x, base);
        let peak = foot + Vec2::Y * size.y * (0.5 + scatter(-seed) * 0.5);
        draw_triangle(foot - Vec2::X * size.x, peak, foot + Vec2::X * size.x, color);
    }
    draw_rectangle(focus.x - VIEW.x * 2., base - VIEW.y * 2., VIEW.x * 4., VIEW.y * 2., color);
}

/// A filled circle.
pub fn disc(center: Vec2, radius: f32, color: Color) {
    draw_poly(center.x, center.y, 40, radius, 0., color);
}

/// A soft light.
pub fn glow(center: Vec2, radius: f32, color: Color) {
    for ring in 1..=8 {
        disc(center, radius * ring as f32 / 8., color.with_alpha(0.06));
    }
}

/// A line with round ends.
pub fn stroke(from: Vec2, to: Vec2, radius: f32, color: Color) {
    fill(&hitstop::capsule(from.x, from.y, to.x, to.y, radius), color);
}

/// A filled convex polygon.
pub fn polygon(corners: &[Vec2], color: Color) {
    for edge in corners[1..].windows(2) {
        draw_triangle(corners[0], edge[0], edge[1], color);
    }
}

/// Any of the library's shapes, filled.
pub fn fill(shape: &Shape2, color: Color) {
    polygon(&shape.outline(32).map(Vec2::from).collect::<Vec<_>>(), color);
}

/// Text that is centred on a point, with a shadow. Its capitals are about half of `size` high.
pub fn label(text: &str, center: Vec2, size: f32, color: Color) {
    let (font_size, scale) = (64, size / 64.);
    let corner = center - vec2(measure_text(text, None, font_size, scale).width / 2., size / 4.);
    let shadow = (corner + vec2(1., -1.) * size / 16., INK.with_alpha(color.a));
    let bold = |(at, color)| [(at, color), (at + Vec2::X * size / 24., color)];
    for (at, color) in [shadow, (corner, color)].into_iter().flat_map(bold) {
        // The negative scale turns the glyphs over for y up, and the aspect turns x back.
        let style =
            TextParams { font_size, font_scale: -scale, font_scale_aspect: -1., color, ..Default::default() };
        draw_text_ex(text, at.x, at.y, style);
    }
}

/// Every box in the world, in one colour for each role.
pub(crate) fn boxes(world: &World2) {
    for placed in world.boxes() {
        let color = Color::from_hex(match placed.role {
            Role::Hit if placed.live => 0xff5a1f,
            Role::Hurt => 0x3aa8ff,
            Role::Shield => 0xffe14a,
            Role::Push => 0xd58cff,
            Role::Sensor => 0x3fe0c0,
            _ => 0xb0b0b0,
        });
        fill(&placed.shape, color.with_alpha(0.25));
        let corners = placed.shape.outline(32);
        for ([x1, y1], [x2, y2]) in corners.clone().zip(corners.cycle().skip(1)) {
            draw_line(x1, y1, x2, y2, 0.6, color);
        }
    }
}
