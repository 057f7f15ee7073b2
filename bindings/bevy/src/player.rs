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
#[derive(Component, Clone, Debug, Default, Reflect)]
#[reflect(Component, Default, Clone, Debug)]
pub struct MovePlayer {
    pub(crate) request: Option<Request>,
    pub(crate) frame_request: Option<u32>,
    /// Made after the other two.
    pub(crate) tried: Option<Try>,
    #[reflect(ignore, clone)]
    pub(crate) shown: Option<MoveFrame>,
    /// Of `shown`, and empty for a move made in code.
    pub(crate) name: String,
    /// Whether the last tick left it in a move that makes it busy, and whether stunned.
    pub(crate) was_busy: bool,
    pub(crate) was_stunned: bool,
}

#[derive(Clone, Debug, Reflect)]
#[reflect(Clone, Debug)]
pub(crate) enum Request {
    Play(Wanted),
    Stop,
}

#[derive(Clone, Debug, Reflect)]
#[reflect(Clone, Debug)]
pub(crate) enum Wanted {
    Named(Cow<'static, str>),
    /// The bits of a [`MoveId`], which can be reflected.
    Defined(u64),
}

#[derive(Clone, Debug, Reflect)]
#[reflect(Clone, Debug)]
pub(crate) struct Try {
    pub(crate) wanted: Wanted,
    /// In ticks.
    pub(crate) buffer: Option<u32>,
}

impl MovePlayer {
    /// A player that starts with this move.
    pub fn playing(name: impl Into<Cow<'static, str>>) -> Self {
        Self { request: Some(Request::Play(Wanted::Named(name.into()))), ..default() }
    }

    /// Ends any move, and starts the one of this name in the actor's move set as a new attack.
    pub fn play(&mut self, name: impl Into<Cow<'static, str>>) {
        self.ask(Request::Play(Wanted::Named(name.into())));
    }

    /// As [`play`](Self::play), for a move made with [`World::define_move`](hitstop::World::define_move).
    pub fn play_defined(&mut self, id: MoveId) {
        self.ask(Request::Play(Wanted::Defined(id.to_bits())));
    }

    /// As [`play`](Self::play), if the actor is free to or a window cancels into the move: call it when a button is
    /// pressed. If not, the tick gives [`MoveRefused`](crate::MoveRefused).
    ///
    /// It replaces any earlier try. It is made after any `play` of the same tick, so it cannot undo a flinch.
    pub fn try_play(&mut self, name: impl Into<Cow<'static, str>>) {
        self.tried = Some(Try { wanted: Wanted::Named(name.into()), buffer: None });
    }

    /// As [`try_play`](Self::try_play), with an input buffer: a try that is refused is repeated for this many `ticks`
    /// more, not counting hitstop. Only running out of time gives the message.
    pub fn try_play_buffered(&mut self, name: impl Into<Cow<'static, str>>, ticks: u32) {
        self.tried = Some(Try { wanted: Wanted::Named(name.into()), buffer: Some(ticks) });
    }

    /// As those two, for a move made in code, with or without the ticks of a `buffer`.
    pub fn try_play_defined(&mut self, id: MoveId, buffer: Option<u32>) {
        self.tried = Some(Try { wanted: Wanted::Defined(id.to_bits()), buffer });
    }

    /// Ends any move.
    pub fn stop(&mut self) {
        self.ask(Request::Stop);
    }

    /// Has the next tick play this frame, as [`World::set_frame`](hitstop::World::set_frame) does.
    pub fn set_frame(&mut self, frame: u32) {
        self.frame_request = Some(frame);
    }

    /// Whether it is stunned, or the next tick will play a move that is neither its `idle` nor `neutral`, or one that it
    /// has just been told to play. If not, the actor is free for another.
    pub fn is_busy(&self) -> bool {
        self.was_stunned
            || self.request.as_ref().map_or(self.was_busy, |request| !matches!(request, Request::Stop))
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
