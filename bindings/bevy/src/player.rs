//! Asking for moves by name, and reading which is being played.

use std::borrow::Cow;

use bevy::prelude::*;
use hitstop::{MoveFrame, MoveId};

/// Plays an actor's moves. What is asked of it is done at the start of the next tick, or when the actor joins.
///
/// ```
/// use bevy_hitstop::MovePlayer;
///
/// let mut player = MovePlayer::default();
/// if !player.is_busy() {
///     player.play("jab");
/// }
/// assert!(player.is_busy());
/// assert_eq!(player.frame(), None, "no tick has played it yet");
/// ```
#[derive(Component, Clone, Debug, Default)]
pub struct MovePlayer {
    pub(crate) request: Option<Request>,
    pub(crate) frame_request: Option<u32>,
    pub(crate) shown: Option<MoveFrame>,
    /// Of `shown`, and empty for a move made in code.
    pub(crate) name: String,
    /// The move has frames left.
    pub(crate) goes_on: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Named(Cow<'static, str>),
    Defined(MoveId),
    Stop,
}

impl MovePlayer {
    /// A player that starts with this move.
    pub fn playing(name: impl Into<Cow<'static, str>>) -> Self {
        Self { request: Some(Request::Named(name.into())), ..default() }
    }

    /// Ends any move, and starts the one of this name in the actor's move set as a new attack.
    pub fn play(&mut self, name: impl Into<Cow<'static, str>>) {
        self.ask(Request::Named(name.into()));
    }

    /// As [`play`](Self::play), for a move made with [`World::define_move`](hitstop::World::define_move).
    pub fn play_defined(&mut self, id: MoveId) {
        self.ask(Request::Defined(id));
    }

    /// Ends any move.
    pub fn stop(&mut self) {
        self.ask(Request::Stop);
    }

    /// Has the next tick play this frame, as [`World::set_frame`](hitstop::World::set_frame) does.
    pub fn set_frame(&mut self, frame: u32) {
        self.frame_request = Some(frame);
    }

    /// Whether the next tick will play a move. If not, the actor is free for another.
    pub fn is_busy(&self) -> bool {
        self.request.as_ref().map_or(self.goes_on, |request| !matches!(request, Request::Stop))
    }

    /// The name of the move that the last tick played, if it came from a move set.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The frame that the last tick played, counted from 1: the one to draw.
    pub fn frame(&self) -> Option<u32> {
        self.shown.map(|shown| shown.frame)
    }

    fn ask(&mut self, request: Request) {
        (self.request, self.frame_request) = (Some(request), None);
    }
}
