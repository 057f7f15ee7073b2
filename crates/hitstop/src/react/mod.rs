//! Reactions: how the hits of a step move actors, once their damage has been applied.

mod rebound;

pub(crate) use rebound::Rebounds;
