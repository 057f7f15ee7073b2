//! The search for combos, a slice on each frame.

use std::sync::Arc;

use hitstop_files::{Asset, Error};
use hitstop_tools::combos::{Combo, Findings, Search, Setup};

/// In ticks played. It is a tenth of the program's.
const BUDGET: u64 = 300_000;
/// A combo is shown for this many ticks after its last hit.
const AFTERMATH: u32 = 40;

pub(crate) struct Combos {
    /// The version of the file that is searched.
    pub(crate) asset: Arc<Asset>,
    /// From 0 to 1.
    pub(crate) progress: f32,
    /// Until it is over.
    search: Option<Search>,
    pub(crate) findings: Option<Result<Findings, Error>>,
}

impl Combos {
    pub(crate) fn start(asset: &Arc<Asset>, distance: Option<f32>, corner: bool) -> Self {
        let (search, findings) = match Search::new(asset, Setup { distance, corner, budget: BUDGET }) {
            Ok(search) => (Some(search), None),
            Err(error) => (None, Some(Err(error))),
        };
        Self { asset: Arc::clone(asset), progress: 0., search, findings }
    }

    /// Does a slice of the work, and says whether there is more.
    pub(crate) fn advance(&mut self) -> bool {
        match self.search.as_mut().map(Search::advance) {
            Some(Ok(Some(spent))) => self.progress = spent as f32 / BUDGET as f32,
            Some(Ok(None)) => self.stop(),
            Some(Err(error)) => (self.search, self.findings) = (None, Some(Err(error))),
            None => {}
        }
        self.search.is_some()
    }

    /// Makes do with what has been found so far.
    pub(crate) fn stop(&mut self) {
        self.findings = self.search.take().map(|search| search.findings());
    }

    /// A scenario that shows one.
    pub(crate) fn scene(&self, combo: &Combo) -> Result<Arc<Asset>, Error> {
        let mut document = combo.scenario.clone();
        (document.ticks, document.expect) = (document.ticks.map(|ticks| ticks + AFTERMATH), None);
        Asset::from_document(document, self.asset.path()).map(Arc::new)
    }
}
