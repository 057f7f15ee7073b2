//! How near the attacks came that a failed test expected to land.

use hitstop_files::{Asset, Error, Fields, FileDimension, Happening, Mismatch, Scenario};
use hitstop_tools::text::to_json;
use hitstop_tools::wording;

#[derive(Default)]
pub(super) struct Whiffs(Vec<Whiff>);

struct Whiff {
    attacker: String,
    /// The tick on which it came nearest.
    nearest: u32,
    text: String,
}

/// The entry of a blow that is missing, or that only another attacker's blow resembles.
fn lost_blow(mismatch: &Mismatch) -> Option<&Fields> {
    let is_blow = |entry: &&Fields| {
        matches!(to_json(entry)["event"].as_str(), Some("hit" | "block" | "absorbed" | "clash"))
    };
    let is_lost = mismatch.actual.is_none() || mismatch.differs_in("attacker");
    mismatch.expected.as_ref().filter(is_blow).filter(|_| is_lost && !mismatch.is_forbidden())
}

impl Whiffs {
    /// Plays the scenario again, if a blow is missing.
    pub(super) fn of<D: FileDimension>(asset: &Asset, mismatches: &[Mismatch]) -> Result<Self, Error> {
        let mut whiffs = Vec::new();
        if !mismatches.iter().any(|mismatch| lost_blow(mismatch).is_some()) {
            return Ok(Self(whiffs));
        }
        let mut scenario = Scenario::<D>::new(asset.clone())?;
        scenario.report_whiffs(true);
        while !scenario.is_finished() {
            scenario.step()?;
            for record in scenario.records() {
                if let Happening::Whiff { attacker, nearest, .. } = record.event {
                    let told = |text| Whiff { attacker: attacker.to_owned(), nearest, text };
                    whiffs.extend(wording::whiff(&record.event).map(told));
                }
            }
        }
        Ok(Self(whiffs))
    }

    /// The whiff of the entry's attacker that is nearest to its tick.
    pub(super) fn explain(&self, mismatch: &Mismatch) -> Option<&str> {
        let entry = to_json(lost_blow(mismatch)?);
        let own = self
            .0
            .iter()
            .filter(|whiff| entry["attacker"].as_str().is_none_or(|name| name == whiff.attacker));
        let nearest =
            own.min_by_key(|whiff| entry["tick"].as_u64().map(|tick| tick.abs_diff(whiff.nearest.into())));
        nearest.map(|whiff| whiff.text.as_str())
    }
}
