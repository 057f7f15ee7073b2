//! The duel under GGRS.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use ggrs::{GgrsError, Message, NonBlockingSocket, PlayerType, SessionBuilder};

use crate::duel::{Config, Duel, input};

/// The checksums of a duel that is played with no network.
fn offline(frames: i32) -> Vec<u64> {
    let mut duel = Duel::new().unwrap();
    (0..frames).for_each(|frame| duel.tick([input(0, frame), input(1, frame)]).unwrap());
    assert!(duel.hits as i32 > frames / 100, "only {} hits", duel.hits);
    duel.checksums
}

#[test]
fn the_sync_test_passes_for_10_000_ticks() {
    let mut session =
        SessionBuilder::<Config>::new().with_check_distance(4).start_synctest_session().unwrap();
    let mut duel = Duel::new().unwrap();
    for frame in 0..10_000 {
        (0..2).for_each(|player| session.add_local_input(player, input(player, frame)).unwrap());
        duel.handle(session.advance_frame().unwrap()).unwrap();
    }
    assert!(duel.rollbacks > 9_900);
    assert!(duel.checksums == offline(10_000));
}

/// A loopback socket that loses a fifth of what it sends, and delays and reorders the rest. Delay is counted
/// in polls and not in time, so a busy machine makes the test slower and no different.
struct BadLine {
    socket: UdpSocket,
    rng: fastrand::Rng,
    /// The polls left, the packet and its address.
    held: Vec<(u32, Vec<u8>, SocketAddr)>,
}

impl NonBlockingSocket<SocketAddr> for BadLine {
    fn send_to(&mut self, message: &Message, address: &SocketAddr) {
        if self.rng.u32(..5) > 0 {
            self.held.push((self.rng.u32(3..9), postcard::to_allocvec(message).unwrap(), *address));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        self.held.iter_mut().for_each(|(polls, ..)| *polls -= 1);
        for (_, packet, address) in self.held.extract_if(.., |(polls, ..)| *polls == 0) {
            self.socket.send_to(&packet, address).unwrap();
        }
        let mut buffer = [0; 4096];
        std::iter::from_fn(|| {
            let (length, from) = self.socket.recv_from(&mut buffer).ok()?;
            Some((from, postcard::from_bytes(&buffer[..length]).unwrap()))
        })
        .collect()
    }
}

#[test]
fn two_peers_agree_through_delay_and_loss() {
    const FRAMES: i32 = 1000;
    const WINDOW: usize = 8;
    const PATIENCE: Duration = Duration::from_secs(600);

    let sockets = [(); 2].map(|()| UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
    let addresses = sockets.each_ref().map(|socket| socket.local_addr().unwrap());
    let mut peers = Vec::new();
    for (player, socket) in sockets.into_iter().enumerate() {
        socket.set_nonblocking(true).unwrap();
        let line = BadLine { socket, rng: fastrand::Rng::with_seed(player as u64), held: Vec::new() };
        let session = SessionBuilder::<Config>::new()
            .with_max_prediction_window(WINDOW)
            .with_disconnect_timeout(PATIENCE)
            .add_player(PlayerType::Local, player)
            .and_then(|builder| builder.add_player(PlayerType::Remote(addresses[1 - player]), 1 - player))
            .and_then(|builder| builder.start_p2p_session(line));
        peers.push((session.unwrap(), Duel::new().unwrap()));
    }

    // A peer is never more than the window past what it has confirmed and replayed.
    let started = Instant::now();
    while peers.iter().any(|(session, _)| session.current_frame() < FRAMES + 2 * WINDOW as i32) {
        assert!(started.elapsed() < PATIENCE, "the peers have stalled");
        for (player, (session, duel)) in peers.iter_mut().enumerate() {
            session.add_local_input(player, input(player, session.current_frame())).unwrap();
            match session.advance_frame() {
                Err(GgrsError::NotSynchronized | GgrsError::PredictionThreshold) => {}
                requests => duel.handle(requests.unwrap()).unwrap(),
            }
        }
        std::thread::sleep(Duration::from_micros(200));
    }

    let expected = offline(FRAMES);
    for (_, duel) in &peers {
        assert!(duel.rollbacks > 20, "only {} rollbacks", duel.rollbacks);
        assert!(duel.checksums[..expected.len()] == expected);
    }
}
