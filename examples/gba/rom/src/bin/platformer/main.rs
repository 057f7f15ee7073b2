//! The platformer on the console: buttons in, pictures out.

#![no_std]
#![no_main]

mod art;
mod screen;

use agb::input::{Button, ButtonState};
use agb::timer::{Divider, Timer};
use game::{Game, button};
use rom as _;
use screen::Screen;

const CONTROLS: [(Button, u16); 5] = [
    (Button::A, button::JUMP),
    (Button::B, button::SWORD),
    (Button::Select, button::REPORT),
    (Button::Right, button::RIGHT),
    (Button::Left, button::LEFT),
];

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut graphics = gba.graphics.get();
    let screen = Screen::new(&mut graphics);
    let mut timers = gba.timers.timers();
    timers.timer3.set_cascade(true).set_enabled(true);
    timers.timer2.set_divider(Divider::Divider1).set_enabled(true);
    let clock = || cycles(&timers.timer2, &timers.timer3);

    // The stack is in the fast memory, and so the world is too, though not its buffers.
    let mut game = Game::new().expect("the definitions are valid");
    loop {
        let keys = ButtonState::current();
        let buttons = CONTROLS.iter().filter(|(key, _)| keys.is_pressed(*key)).map(|(_, bit)| bit).sum();
        let started = clock();
        let step = game.tick(buttons, clock).expect("the game uses only actors that exist");
        let mut frame = graphics.frame();
        screen.show(&game, &mut frame);
        let whole = clock().wrapping_sub(started);
        frame.commit();
        if buttons & button::REPORT != 0 {
            agb::println!("{buttons} {:016x} {step} {whole}", game.world().checksum());
        }
    }
}

/// Reads a count of cycles from two timers, of which `high` counts the overflows of `low`.
fn cycles(low: &Timer, high: &Timer) -> u32 {
    loop {
        let (upper, lower) = (high.value(), low.value());
        if high.value() == upper {
            return u32::from(upper) << 16 | u32::from(lower);
        }
    }
}
