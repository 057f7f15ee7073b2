//! Reactions: how the hits of a step move actors, once their damage has been applied.

mod rebound;
mod recoil;

pub(crate) use rebound::Rebounds;
pub(crate) use recoil::Recoils;
