//! What walls do to hitboxes: when one goes into a wall, and whether a wall shelters its victim (line of sight).

mod entry;
mod sight;
mod way_out;

pub(super) use sight::Sight;
