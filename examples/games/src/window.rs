//! Runs a game at 60 ticks a second on any display, draws between ticks, and loses no key press.

use std::collections::HashSet;
use std::process::exit;

use anyhow::{Context, Result};
use hitstop::World2;
use macroquad::prelude::*;

use crate::{Effects, Options, paint};

const TICK_SECONDS: f32 = 1. / 60.;

/// A game, with its controls and its look.
pub trait App: Sized + 'static {
    /// The window's title.
    const TITLE: &str;

    /// A new game.
    fn new(options: &Options) -> Result<Self>;
    /// Reads the moves and actors again, and plays on with them.
    fn reload(&mut self) -> Result<()>;
    /// Plays one tick.
    fn tick(&mut self, keys: &Keys, effects: &mut Effects) -> Result<()>;
    /// The world whose boxes Tab shows.
    fn world(&self) -> &World2;
    /// The point of the world that is in the middle of the window.
    fn focus(&self, alpha: f32) -> Vec2;
    /// Draws in world space, a share `alpha` of the way from the tick before the last to the last.
    fn draw(&self, alpha: f32) -> Result<()>;
    /// Draws over that, in the space of [`paint::look_at_overlay`].
    fn draw_overlay(&self) -> Result<()>;
}

/// The keyboard, as one tick sees it.
#[derive(Default)]
pub struct Keys {
    pressed: HashSet<KeyCode>,
}

impl Keys {
    /// Whether the key went down since the last tick.
    pub fn pressed(&self, key: KeyCode) -> bool {
        self.pressed.contains(&key)
    }

    /// Whether the key is down, or was tapped since the last tick.
    pub fn held(&self, key: KeyCode) -> bool {
        is_key_down(key) || self.pressed(key)
    }

    /// -1, 0 or 1.
    pub fn axis(&self, negative: KeyCode, positive: KeyCode) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }
}

/// Opens a window and plays until it is closed. An error ends the program.
pub fn run<A: App>() {
    fn fail<T>(error: anyhow::Error) -> T {
        eprintln!("error: {error:#}");
        exit(1)
    }
    let options = Options::parse(std::env::args().skip(1)).unwrap_or_else(fail);
    let window = Conf {
        window_title: A::TITLE.to_owned(),
        window_width: 1280,
        window_height: 720,
        sample_count: 4,
        ..Conf::default()
    };
    macroquad::Window::from_config(window, async { play::<A>(options).await.unwrap_or_else(fail) });
}

async fn play<A: App>(options: Options) -> Result<()> {
    let (mut app, mut effects, mut keys) = (A::new(&options)?, Effects::new(), Keys::default());
    let (mut boxes, screenshot) = (options.boxes, &options.screenshot);
    let (mut paused, mut owed_seconds) = (false, 0.);
    // One of two machines cannot pause, restart or reload by itself.
    let is_local = options.link.is_none();
    while !is_key_pressed(KeyCode::Escape) {
        boxes ^= is_key_pressed(KeyCode::Tab);
        paused ^= is_local && is_key_pressed(KeyCode::P);
        let reread = match get_last_key_pressed().filter(|_| is_local) {
            Some(KeyCode::R) => A::new(&options).map(|fresh| app = fresh),
            Some(KeyCode::L) => app.reload(),
            _ => Ok(()),
        };
        // A mistake in an edited file leaves the game as it was.
        reread.unwrap_or_else(|error| eprintln!("error: {error:#}"));
        keys.pressed.extend(get_keys_pressed());

        // After a stall the game slows down, and does not leap ahead.
        owed_seconds += get_frame_time().min(0.1);
        let due = (owed_seconds / TICK_SECONDS).floor();
        owed_seconds -= due * TICK_SECONDS;
        let ticks = match screenshot {
            Some((tick, _)) => *tick,
            None if paused => is_key_pressed(KeyCode::O).into(),
            None => due as u32,
        };
        for _ in 0..ticks {
            effects.tick();
            app.tick(&keys, &mut effects)?;
            keys.pressed.clear();
        }

        // Boxes are where the last tick left them, so the picture is too while they are shown.
        let alpha = if paused || boxes || screenshot.is_some() { 1. } else { owed_seconds / TICK_SECONDS };
        draw(&app, &effects, alpha, boxes)?;
        if let Some((_, path)) = screenshot {
            return save_screen(path).with_context(|| format!("cannot save {path}"));
        }
        next_frame().await;
    }
    Ok(())
}

fn draw(app: &impl App, effects: &Effects, alpha: f32, boxes: bool) -> Result<()> {
    paint::look_at(app.focus(alpha) + effects.shake_offset());
    app.draw(alpha)?;
    effects.draw();
    if boxes {
        paint::boxes(app.world());
    }
    paint::look_at_overlay();
    app.draw_overlay()
}

fn save_screen(path: &str) -> Result<()> {
    let screen = get_screen_data();
    let opaque = screen.bytes.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let picture = image::RgbImage::from_raw(screen.width.into(), screen.height.into(), opaque);
    Ok(image::imageops::flip_vertical(&picture.context("the screen could not be read")?).save(path)?)
}
