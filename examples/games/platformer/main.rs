//! A short platformer. The rules are in `game.rs` and `castle.rs`, and the boxes in `platformer.toml`.

mod castle;
mod game;
mod script;
mod view;

use anyhow::{Result, ensure};
use hitstop::World2;
use hitstop_games::{App, Effects, Keys, Options};
use macroquad::prelude::{KeyCode, Vec2};

use crate::game::{Input, Platformer};
use crate::script::Script;
use crate::view::View;

struct Program {
    game: Platformer,
    view: View,
    script: Option<Script>,
}

fn read(keys: &Keys) -> Input {
    use KeyCode::*;
    Input {
        run: (keys.axis(Left, Right) + keys.axis(A, D)).clamp(-1., 1.),
        jump: [Space, Z, Up, W].into_iter().any(|key| keys.held(key)),
        down: keys.held(Down) || keys.held(S),
        attack: keys.pressed(X) || keys.pressed(J),
    }
}

impl App for Program {
    const TITLE: &str = "Hitstop platformer";

    fn new(options: &Options) -> Result<Self> {
        ensure!(options.link.is_none(), "only the duel is played online");
        Ok(Self {
            game: Platformer::new()?,
            view: View::default(),
            script: options.demo.then(Script::default),
        })
    }

    fn reload(&mut self) -> Result<()> {
        Ok(self.game.catalog.reload(&mut self.game.world, game::FILE).map(drop)?)
    }

    fn tick(&mut self, keys: &Keys, effects: &mut Effects) -> Result<()> {
        let scripted = self.script.as_mut().map_or(Ok(None), |script| script.input(&self.game))?;
        self.game.tick(scripted.unwrap_or_else(|| read(keys)))?;
        self.view.watch(&self.game, effects)
    }

    fn world(&self) -> &World2 {
        &self.game.world
    }

    fn focus(&self, alpha: f32) -> Vec2 {
        self.view.focus(alpha)
    }

    fn draw(&self, alpha: f32) -> Result<()> {
        self.view.draw(&self.game, alpha)
    }

    fn draw_overlay(&self) -> Result<()> {
        self.view.draw_overlay(&self.game)
    }
}

fn main() {
    hitstop_games::run::<Program>();
}
