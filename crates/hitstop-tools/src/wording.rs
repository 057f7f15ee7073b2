//! Lengths and whiffs, as the program and the lab tell them.

use hitstop_files::{Happening, Number};

/// A length to two decimal places, which is as much as a reader wants.
pub fn brief(length: Number) -> Number {
    Number::from(((f64::from(length.get()) * 100.).round() / 100.) as f32)
}

/// As [`brief`], but a small gap is never rounded to nothing.
pub fn brief_gap(gap: Number) -> Number {
    if gap.get() < 1. { gap } else { brief(gap) }
}

/// How near an attack came and when, if the event is a whiff.
pub fn whiff(event: &Happening<'_>) -> Option<String> {
    let Happening::Whiff { attacker, victim, move_name, ref reason, gap, nearest, .. } = *event else {
        return None;
    };
    let attack = move_name.map_or(attacker.to_owned(), |name| format!("{attacker}'s {name}"));
    Some(match gap {
        Some(gap) => format!("{attack} fell {} short of {victim}, on tick {nearest}", brief_gap(gap)),
        None => format!("{attack} passed through {victim} on tick {nearest}: {reason}"),
    })
}
