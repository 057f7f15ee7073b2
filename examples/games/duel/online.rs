//! Rollback netcode with GGRS. Each machine plays at once with a guess at the other's input. When the real input
//! comes and differs, it goes back to that tick and plays forward again.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use ggrs::{
    DesyncDetection, Frame, GgrsEvent, GgrsRequest, InputPredictor, NonBlockingSocket, P2PSession,
    PlayerType, SessionBuilder, SessionState, UdpNonBlockingSocket,
};
use hitstop_games::Link;

use crate::game::{Duel, Saved};
use crate::input::{Attack, Input};

/// The most ticks that are played on a guess, and so the longest rollback. Past it the game waits.
pub const MAX_ROLLBACK: usize = 8;
/// One's own keys act this many ticks late, which hides as much of the network's delay.
const INPUT_DELAY: usize = 2;
/// The ticks between two comparisons of checksums.
const CHECK_INTERVAL: u32 = 10;
/// After this much silence the other player has left.
const TIMEOUT: Duration = Duration::from_secs(5);

/// The types that GGRS works with.
struct Netcode;

impl ggrs::Config for Netcode {
    type Input = Input;
    type InputPredictor = Self;
    type State = Saved;
    type Address = SocketAddr;
}

impl InputPredictor<Input> for Netcode {
    fn predict(previous: Input) -> Input {
        previous.held()
    }
}

pub struct Online {
    session: P2PSession<Netcode>,
    /// The side that is played here, 0 or 1.
    pub side: usize,
    /// The ticks to sit out, so that a peer that is behind catches up.
    ticks_to_wait: u32,
    /// GGRS takes one input for each frame. A press that comes while the game waits is kept for the next.
    unsent: Attack,
    last_sent: Option<Frame>,
}

impl Online {
    pub fn connect(link: &Link) -> Result<Self> {
        let socket = UdpNonBlockingSocket::bind_to_port(link.port)
            .with_context(|| format!("cannot listen on UDP port {}", link.port))?;
        Self::over(socket, link.peer, link.side, TIMEOUT)
    }

    fn over(
        socket: impl NonBlockingSocket<SocketAddr> + 'static,
        peer: SocketAddr,
        side: usize,
        timeout: Duration,
    ) -> Result<Self> {
        let session = SessionBuilder::new()
            .with_max_prediction_window(MAX_ROLLBACK)
            .with_input_delay(INPUT_DELAY)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECK_INTERVAL })
            .with_disconnect_timeout(timeout)
            .add_player(PlayerType::Local, side)?
            .add_player(PlayerType::Remote(peer), 1 - side)?
            .start_p2p_session(socket)?;
        Ok(Self { session, side, ticks_to_wait: 0, unsent: Attack::None, last_sent: None })
    }

    /// Whether the other machine has answered.
    pub fn has_begun(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    /// Plays the next tick unless it must wait, after any that a rollback plays again. `watch` sees each of them.
    pub fn tick(&mut self, duel: &mut Duel, input: Input, mut watch: impl FnMut(&Duel)) -> Result<()> {
        self.listen()?;
        if !self.has_begun() {
            return Ok(());
        }
        if input.attack != Attack::None {
            self.unsent = input.attack;
        }
        if self.ticks_to_wait > 0 {
            self.ticks_to_wait -= 1;
            return Ok(());
        }
        let frame = self.session.current_frame();
        let is_new_frame = self.last_sent.replace(frame) != Some(frame);
        let attack = if is_new_frame { std::mem::take(&mut self.unsent) } else { Attack::None };
        self.session.add_local_input(self.side, Input { attack, ..input })?;

        for request in self.session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(duel.save()?), Some(duel.checksum()));
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    duel.restore(&*cell.data().with_context(|| format!("tick {frame} was not saved"))?)?;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    duel.tick([inputs[0].0, inputs[1].0])?;
                    watch(duel);
                }
            }
        }
        Ok(())
    }

    fn listen(&mut self) -> Result<()> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            match event {
                GgrsEvent::WaitRecommendation { skip_frames } => self.ticks_to_wait = skip_frames,
                GgrsEvent::Disconnected { addr } => bail!("the player at {addr} has left"),
                GgrsEvent::DesyncDetected { frame, addr, .. } => bail!(
                    "the game at {addr} differs from this one by tick {frame}; \
                     both need the same version and duel.toml, and different sides"
                ),
                _ => {}
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
