//! Fields that are set where they would mean nothing. They are refused, as a file's are, so that none is
//! ignored in silence.

use hitstop::Role;
use hitstop_files::document::Role as FileRole;

use crate::boxes::HsBox;
use crate::status::Failure;

/// Refuses a field that is not at its default, if the role has no such key in a file.
pub(crate) fn check_keys(role: Role, from: &HsBox) -> Result<(), Failure> {
    let word = role.to_string();
    let Some(role) = FileRole::ALL.iter().find(|role| role.key() == word) else { return Ok(()) };
    let default = HsBox::default();
    let is_given = [
        ("group", from.group != default.group),
        ("priority", from.priority != default.priority),
        ("multiplier", from.multiplier != default.multiplier),
        ("armor", from.armor != default.armor),
        ("front", [from.front.x, from.front.y, from.front.z] != [0.0; 3]),
        ("arc", from.arc != default.arc),
        ("disarm", from.disarm != default.disarm),
        ("open", from.open_left || from.open_right || from.open_top || from.open_bottom),
        ("push_out", from.push_out),
        ("one_way", from.one_way),
        ("layers", from.layers != default.layers),
        ("ignores", from.ignores != default.ignores),
        ("guards", from.guards != default.guards),
        ("mask", from.mask != default.mask),
    ];
    match is_given.into_iter().find(|&(key, is_given)| is_given && !role.has_key(key)) {
        Some((key, _)) => Err(Failure::invalid(format!("a box whose `role` is {word} has no `{key}`"))),
        None => Ok(()),
    }
}

/// Whether a box gives either end of its frames. From 1 to the end is the same as giving none.
pub(crate) fn has_frames(first: u32, last: u32) -> bool {
    first > 1 || last != 0
}

/// Refuses frames on one of an actor's own boxes.
pub(crate) fn check_no_frames(first: u32, last: u32) -> Result<(), Failure> {
    if has_frames(first, last) {
        let message = "an actor's own boxes have no `first_frame` or `last_frame`: put the box in a move";
        return Err(Failure::invalid(message));
    }
    Ok(())
}
