//! The data that detection passes to the resolver: contacts, clashes and wall entries, as ids and scalars. It also
//! has the rules that filter contacts by team, layer and tag.
//!
//! Nothing here has a coordinate, so 2D and 3D share every rule that reads it.

mod halts;
mod lists;
mod screen;
mod timing;

pub(crate) use halts::Halts;
pub(crate) use lists::{
    ClashSide, Clashing, Contact, ContactLists, ContactRules, NearMiss, VictimView, WallEntry,
};
pub(crate) use screen::{Allegiance, Exposure, GrabAttempt, Restraint, screen, screen_condition};
pub(crate) use timing::Timing;
