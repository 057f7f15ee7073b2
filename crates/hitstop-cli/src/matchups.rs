//! Links and punishes, by frame data alone: a move is in time if its startup fits in the advantage.

use std::collections::HashSet;

use hitstop_files::{Asset, Error, FrameData, Place};

use hitstop_tools::repertoire;

/// Each attack is compared with every other, so their number is bounded.
const MOST_ATTACKS: usize = 4096;

/// The attacks that a free actor can start, the quickest first.
pub(crate) struct Attacks<'a>(Vec<&'a FrameData>);

impl<'a> Attacks<'a> {
    /// `moves` is the frame data of `asset`.
    pub(crate) fn new(asset: &Asset, moves: &'a [FrameData]) -> Result<Self, Error> {
        let (document, asked_for) = (asset.document(), HashSet::<_>::from_iter(repertoire(asset.document())));
        let mut attacks = Vec::from_iter(moves.iter().filter(|data| {
            data.first_active > 0 && asked_for.contains(&*data.name) && !document.moves[&data.name].follow_up
        }));
        if attacks.len() > MOST_ATTACKS {
            let message =
                format!("it has {} attacks, and at most {MOST_ATTACKS} can be compared", attacks.len());
            return Err(Error::new(Place::file(asset.path()), message));
        }
        attacks.sort_by_key(|data| data.first_active);
        Ok(Self(attacks))
    }

    /// Those that hit before the victim of a move has recovered.
    pub(crate) fn links_after(&self, data: &FrameData) -> Vec<&'a str> {
        self.within(data.on_hit.unwrap_or(0))
    }

    /// Those that hit before an actor whose move was blocked has recovered.
    pub(crate) fn punishing(&self, data: &FrameData) -> Vec<&'a str> {
        self.within(-data.on_block.unwrap_or(0))
    }

    fn within(&self, ticks: i64) -> Vec<&'a str> {
        let in_time = self.0.iter().take_while(|data| i64::from(data.first_active) <= ticks);
        in_time.map(|data| data.name.as_str()).collect()
    }
}
