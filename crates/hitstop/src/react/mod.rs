//! What the hits of a step do to motion, once their damage has been applied.

mod rebound;

pub(crate) use rebound::Rebounds;
