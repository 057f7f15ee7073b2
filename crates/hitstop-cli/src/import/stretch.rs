//! A stretch of a recording, as a scenario that passes `hitstop test`.

use std::ops::RangeInclusive;

use hitstop_files::{Asset, Error, Place};
use hitstop_tools::expect;

/// Any file but a recording stays as it is.
pub(super) fn cut(asset: Asset, ticks: Option<RangeInclusive<u32>>) -> Result<Asset, Error> {
    let mut document = asset.document().clone();
    let Some((recording, length)) = document.recording.as_mut().zip(document.ticks) else {
        let refusal = || Error::new(Place::file(asset.path()), "`--ticks` is only for a recording");
        return if ticks.is_some() { Err(refusal()) } else { Ok(asset) };
    };
    let (first, last) = ticks.map_or((1, length), RangeInclusive::into_inner);
    if first > length {
        return Err(Error::new(
            Place::file(asset.path()),
            format!("there is no tick {first}: the last is {length}"),
        ));
    }
    recording.from = Some(recording.from.unwrap_or(1) + first - 1);
    (document.ticks, document.expect) = (Some(last.min(length) - first + 1), None);

    let mut entries = Vec::new();
    expect::play(&Asset::from_document(document.clone(), asset.path())?, |record| {
        entries.extend(expect::required(record))
    })?;
    document.expect = Some(entries);
    Asset::from_document(document, asset.path())
}
