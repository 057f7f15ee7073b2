//! What walls do to hitboxes: when one goes into a wall, and whether a wall shelters its victim (line of sight).

mod entry;
mod open_points;
mod sight;

pub(super) use sight::Sight;
