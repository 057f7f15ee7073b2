//! A sword duel for one or two players. The rules are in `game.rs`, and the moves in `duel.toml`.

mod game;
mod opponent;
mod script;
mod view;

use anyhow::Result;
use hitstop::World2;
use hitstop_games::{App, Effects, Keys};
use macroquad::prelude::{KeyCode, Vec2};

use crate::game::{Duel, Input};
use crate::opponent::Opponent;
use crate::script::Script;
use crate::view::View;

/// For each side: left, right, jump, guard, slash, throw and fireball.
const KEYS: [[KeyCode; 7]; 2] = {
    use KeyCode::*;
    [[A, D, W, S, F, G, H], [Left, Right, Up, Down, Comma, Period, Slash]]
};

struct Program {
    duel: Duel,
    view: View,
    script: Option<Script>,
    /// Plays the second side until someone touches its keys.
    opponent: Option<Opponent>,
}

fn read(keys: &Keys, [left, right, jump, guard, slash, grab, cast]: [KeyCode; 7]) -> Input {
    let attacks = [(slash, "slash"), (grab, "grab"), (cast, "cast")];
    Input {
        walk: keys.axis(left, right),
        jump: keys.held(jump),
        guard: keys.held(guard),
        attack: attacks.into_iter().find_map(|(key, name)| keys.pressed(key).then_some(name)),
    }
}

impl App for Program {
    const TITLE: &str = "Hitstop duel";

    fn new(demo: bool) -> Result<Self> {
        let (script, opponent) = (demo.then(Script::default), Some(Opponent::new(1, fastrand::u64(..))));
        Ok(Self { duel: Duel::new()?, view: View::default(), script, opponent })
    }

    fn reload(&mut self) -> Result<()> {
        Ok(self.duel.catalog.reload(&mut self.duel.world, game::FILE).map(drop)?)
    }

    fn tick(&mut self, keys: &Keys, effects: &mut Effects) -> Result<()> {
        let mut inputs = KEYS.map(|side| read(keys, side));
        if KEYS[1].into_iter().any(|key| keys.pressed(key)) {
            self.opponent = None;
        }
        if let Some(opponent) = &mut self.opponent {
            inputs[1] = opponent.input(&self.duel)?;
        }
        if let Some(script) = &mut self.script {
            inputs = script.inputs(&self.duel)?.unwrap_or(inputs);
        }
        self.duel.tick(inputs)?;
        self.view.watch(&self.duel, effects)
    }

    fn world(&self) -> &World2 {
        &self.duel.world
    }

    fn focus(&self, _alpha: f32) -> Vec2 {
        self.view.focus()
    }

    fn draw(&self, alpha: f32) -> Result<()> {
        self.view.draw(&self.duel, alpha)
    }

    fn draw_overlay(&self) -> Result<()> {
        self.view.draw_overlay(&self.duel, self.opponent.is_some())
    }
}

fn main() {
    hitstop_games::run::<Program>();
}
