//! A sword duel for one or two players. The fighting is in `duel.toml`, and `game.rs` plays it.

mod game;
mod input;
mod online;
mod opponent;
mod script;
mod view;

use anyhow::Result;
use hitstop::World2;
use hitstop_games::{App, Effects, Keys, Options};
use macroquad::prelude::{KeyCode, Vec2};

use crate::game::Duel;
use crate::input::{Attack, Input};
use crate::online::Online;
use crate::opponent::Opponent;
use crate::script::Script;
use crate::view::{Players, View};

const ATTACKS: [Attack; 5] = [Attack::Slash, Attack::Grab, Attack::Cast, Attack::Launcher, Attack::Super];

/// For each side: left, right, jump, guard, and then the attacks.
const KEYS: [[KeyCode; 9]; 2] = {
    use KeyCode::*;
    [[A, D, W, S, F, G, H, T, Y], [Left, Right, Up, Down, Comma, Period, Slash, M, N]]
};

struct Program {
    duel: Duel,
    view: View,
    script: Option<Script>,
    /// Plays the second side until someone touches its keys.
    opponent: Option<Opponent>,
    online: Option<Online>,
}

fn read(keys: &Keys, [left, right, jump, guard, attacks @ ..]: [KeyCode; 9]) -> Input {
    let pressed = attacks.into_iter().position(|key| keys.pressed(key));
    Input {
        jump: keys.held(jump),
        guard: keys.held(guard),
        attack: pressed.map_or(Attack::None, |index| ATTACKS[index]),
        ..Input::walk(keys.axis(left, right))
    }
}

impl App for Program {
    const TITLE: &str = "Hitstop duel";

    fn new(options: &Options) -> Result<Self> {
        Ok(Self {
            duel: Duel::new()?,
            view: View::default(),
            script: options.demo.then(Script::default),
            opponent: Some(Opponent::new(1, fastrand::u64(..))),
            online: options.link.as_ref().map(Online::connect).transpose()?,
        })
    }

    fn reload(&mut self) -> Result<()> {
        Ok(self.duel.catalog.reload(&mut self.duel.world, game::FILE).map(drop)?)
    }

    fn tick(&mut self, keys: &Keys, effects: &mut Effects) -> Result<()> {
        let mut inputs = KEYS.map(|side| read(keys, side));
        if let Some(online) = &mut self.online {
            online.tick(&mut self.duel, inputs[0], |duel| self.view.spark(duel, effects))?;
            return self.view.watch(&self.duel, effects);
        }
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
        self.view.spark(&self.duel, effects);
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
        let players = match &self.online {
            Some(online) => Players::Online { side: online.side, has_begun: online.has_begun() },
            None if self.opponent.is_some() => Players::One,
            None => Players::Two,
        };
        self.view.draw_overlay(&self.duel, players)
    }
}

fn main() {
    hitstop_games::run::<Program>();
}
