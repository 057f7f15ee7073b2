//! Two sessions that play each other over UDP on 127.0.0.1, through a bad connection.
//!
//! The connection counts in ticks, and GGRS's timeout is out of reach. GGRS also resends by the clock, so the speed of
//! the machine can change which guesses are made, but not the inputs or what must come of them.

use std::cell::Cell;
use std::net::UdpSocket;
use std::rc::Rc;

use fastrand::Rng;
use ggrs::Message;

use super::*;
use crate::script::Script;

/// The share of ticks on which all that is sent is lost.
const LOSS: f32 = 0.15;
/// In ticks, one way. Since it varies, packets also overtake each other.
const DELAY: std::ops::RangeInclusive<u64> = 3..=9;
/// Rounds of the loop with no tick played, each of a millisecond or more, after which the sessions are stuck.
const PATIENCE: u32 = 60_000;

struct BadSocket {
    socket: UdpSocket,
    seed: u64,
    now: Rc<Cell<u64>>,
    /// Each with the tick on which it goes out.
    delayed: Vec<(u64, SocketAddr, Vec<u8>)>,
}

impl NonBlockingSocket<SocketAddr> for BadSocket {
    fn send_to(&mut self, message: &Message, to: &SocketAddr) {
        let mut random = Rng::with_seed(self.seed << 32 | self.now.get());
        if random.f32() >= LOSS {
            self.delayed.push((
                self.now.get() + random.u64(DELAY),
                *to,
                bincode::serialize(message).unwrap(),
            ));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        for (_, to, bytes) in self.delayed.extract_if(.., |(due, ..)| *due <= self.now.get()) {
            self.socket.send_to(&bytes, to).unwrap();
        }
        let mut buffer = [0; 4096];
        let receive = || {
            let (length, from) = self.socket.recv_from(&mut buffer).ok()?;
            Some((from, bincode::deserialize(&buffer[..length]).unwrap()))
        };
        std::iter::from_fn(receive).collect()
    }
}

struct Machine {
    online: Online,
    duel: Duel,
    /// After each tick, as it was last played.
    checksums: Vec<u128>,
    rollbacks: u32,
    /// The ticks that came out otherwise when they were played again.
    corrections: u32,
    /// The last tick whose keys were pressed.
    pressed: Option<usize>,
}

impl Machine {
    /// Presses one player's keys, early enough for them to act on their ticks.
    fn tick(&mut self, player: usize, inputs: &[[Input; 2]]) -> Result<()> {
        let tick = self.checksums.len() + INPUT_DELAY;
        let input = inputs.get(tick).map_or(Input::REST, |both| both[player]);
        let input = if self.pressed.replace(tick) == Some(tick) { input.held() } else { input };
        let mut has_gone_back = false;
        self.online.tick(&mut self.duel, input, |duel| {
            let Some(before) = self.checksums.get_mut(duel.world.tick() as usize - 1) else {
                return self.checksums.push(duel.checksum());
            };
            has_gone_back = true;
            self.corrections += u32::from(*before != duel.checksum());
            *before = duel.checksum();
        })?;
        self.rollbacks += u32::from(has_gone_back);
        Ok(())
    }
}

/// Plays until both machines have confirmed all of `inputs`.
fn play(duels: [Duel; 2], sides: [usize; 2], inputs: &[[Input; 2]]) -> Result<Vec<Machine>> {
    let sockets = [UdpSocket::bind("127.0.0.1:0")?, UdpSocket::bind("127.0.0.1:0")?];
    let peers = [sockets[1].local_addr()?, sockets[0].local_addr()?];
    let (now, mut machines) = (Rc::new(Cell::new(0)), Vec::new());
    for (index, (socket, duel)) in sockets.into_iter().zip(duels).enumerate() {
        socket.set_nonblocking(true)?;
        let socket = BadSocket { socket, seed: index as u64 + 1, now: Rc::clone(&now), delayed: Vec::new() };
        let online = Online::over(socket, peers[index], sides[index], Duration::from_secs(86_400))?;
        let (checksums, rollbacks, corrections, pressed) = Default::default();
        machines.push(Machine { online, duel, checksums, rollbacks, corrections, pressed });
    }

    // A tick that is further back than the longest rollback is confirmed.
    let played = |machines: &[Machine]| machines[0].checksums.len().min(machines[1].checksums.len());
    let mut idle = 0;
    while played(&machines) <= inputs.len() + MAX_ROLLBACK {
        let before = played(&machines);
        now.set(now.get() + 1);
        machines.iter_mut().enumerate().try_for_each(|(player, machine)| machine.tick(player, inputs))?;
        idle = if played(&machines) == before { idle + 1 } else { 0 };
        assert!(idle < PATIENCE, "stuck after tick {before}");
        if idle > 20 {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
    Ok(machines)
}

/// The scripted run and the start of the next round, on one machine: each tick's inputs, and the checksum after it.
fn offline() -> Result<(Vec<[Input; 2]>, Vec<u128>)> {
    let (mut duel, mut script, mut ticks) = (Duel::new()?, Script::default(), Vec::new());
    while duel.score.wins == [0, 0] || duel.score.round_over.is_some() {
        assert!(ticks.len() < 10_000, "the round does not end");
        let inputs = if ticks.len() < INPUT_DELAY { None } else { script.inputs(&duel)? };
        let inputs = inputs.unwrap_or_default();
        duel.tick(inputs)?;
        ticks.push((inputs, duel.checksum()));
    }
    Ok(ticks.into_iter().unzip())
}

#[test]
fn under_delay_and_loss_both_machines_confirm_the_fight_that_one_would_play() -> Result<()> {
    let (inputs, expected) = offline()?;
    let machines = play([Duel::new()?, Duel::new()?], [0, 1], &inputs)?;
    // A round trip is longer than both input delays, so whichever machine is ahead must guess, and often wrongly.
    let counts = Vec::from_iter(machines.iter().map(|machine| (machine.rollbacks, machine.corrections)));
    assert!(
        counts.iter().any(|&(rollbacks, corrections)| rollbacks >= 20 && corrections >= 50),
        "{counts:?}"
    );
    for (side, machine) in machines.iter().enumerate() {
        let wrong = (0..expected.len()).find(|&index| machine.checksums[index] != expected[index]);
        assert_eq!(wrong, None, "the index of the first wrong checksum on side {side}");
        assert_eq!(machine.duel.score.wins, [1, 0]);
    }
    Ok(())
}

#[test]
fn machines_that_differ_in_their_state_or_take_the_same_side_are_told() -> Result<()> {
    let inputs = [[Input::walk(1.), Input::GUARD]; 600];
    let mut wounded = Duel::new()?;
    wounded.world.set_health(wounded.fighters[0], 99.)?;
    for (second, sides) in [(wounded, [0, 1]), (Duel::new()?, [0, 0])] {
        let error =
            play([Duel::new()?, second], sides, &inputs).err().context("the desync went unnoticed")?;
        assert!(error.to_string().contains("differs from this one"), "{error}");
    }
    Ok(())
}
