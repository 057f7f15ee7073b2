//! The command line.

use std::net::{SocketAddr, ToSocketAddrs};

use anyhow::{Context, Result, bail, ensure};

/// What the command line asks for.
#[derive(Default)]
pub struct Options {
    /// The scripted run is played in place of the keys.
    pub demo: bool,
    /// The game is played with another machine.
    pub link: Option<Link>,
    pub(crate) boxes: bool,
    /// The tick of the scripted run to save, and where.
    pub(crate) screenshot: Option<(u32, String)>,
}

/// How to reach the other player.
pub struct Link {
    /// The UDP port to listen on.
    pub port: u16,
    /// Where the other machine listens.
    pub peer: SocketAddr,
    /// The side that is played here: 0 starts on the left, and 1 on the right.
    pub side: usize,
}

impl Options {
    pub(crate) fn parse(mut words: impl Iterator<Item = String>) -> Result<Self> {
        let (mut options, mut port, mut peer, mut side) = (Self::default(), None, None, None);
        while let Some(word) = words.next() {
            let mut value = || words.next().unwrap_or_default();
            match word.as_str() {
                "--demo" => options.demo = true,
                "--boxes" => options.boxes = true,
                "--screenshot" => {
                    let (tick, path) = (value().parse().ok(), Some(value()).filter(|path| !path.is_empty()));
                    options.screenshot =
                        Some(tick.zip(path).context("--screenshot takes a tick and a file")?);
                    options.demo = true;
                }
                "--port" => {
                    let number = value().parse().ok().filter(|&number| number > 0);
                    port = Some(number.context("--port takes a number from 1 to 65535")?);
                }
                "--peer" => peer = Some(address(&value())?),
                "--side" => {
                    let name = value().to_lowercase();
                    let index = ["left", "right"].iter().position(|side| *side == name);
                    side = Some(index.context("--side takes `left` or `right`")?);
                }
                _ => bail!("`{word}` is not one of --demo, --boxes, --screenshot, --port, --peer and --side"),
            }
        }
        options.link = match (port, peer, side) {
            (Some(port), Some(peer), Some(side)) => Some(Link { port, peer, side }),
            (None, None, None) => None,
            _ => bail!("playing online takes all of --port PORT, --peer HOST:PORT and --side left|right"),
        };
        ensure!(options.link.is_none() || !options.demo, "the scripted run cannot be played online");
        Ok(options)
    }
}

/// GGRS's socket speaks only IPv4.
fn address(text: &str) -> Result<SocketAddr> {
    let found = text.to_socket_addrs().with_context(|| format!("--peer takes HOST:PORT, and not `{text}`"));
    found?.find(SocketAddr::is_ipv4).with_context(|| format!("--peer `{text}` has no IPv4 address"))
}
