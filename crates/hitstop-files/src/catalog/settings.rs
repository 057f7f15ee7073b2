//! The settings that files give to a world that the game has made.

use std::path::PathBuf;

use hitstop::Settings;

use crate::{Asset, Document};

/// What the files of one catalog ask for.
#[derive(Clone, Debug, Default)]
pub(super) struct FileSettings(Vec<(PathBuf, Stated)>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Stated {
    tolerance: Option<f32>,
    clash_margin: Option<u32>,
    history: Option<u32>,
    contact_limit: Option<u32>,
}

impl FileSettings {
    /// With one more file, which on a reload takes the place of its earlier version.
    pub(super) fn with(&self, asset: &Asset, is_reload: bool) -> Self {
        let &Document { tolerance, clash_margin, history, contact_limit, .. } = asset.document();
        let stated = Stated { tolerance, clash_margin, history, contact_limit };
        let kept = self.0.iter().filter(|(path, _)| !is_reload || path != asset.path()).cloned();
        let added = (stated != Stated::default()).then(|| (asset.path().to_owned(), stated));
        Self(kept.chain(added).collect())
    }

    /// A world's settings, once these files have taken the place of those `before`. A value that those did not give is
    /// the game's own, and stays.
    pub(super) fn applied_to(&self, world: Settings, before: &Self) -> Settings {
        fn follow<T: PartialEq>([world, before, now]: [T; 3]) -> T {
            if world == before { now } else { world }
        }
        let all = [world, before.greatest(), self.greatest()];
        world
            .tolerance(follow(all.map(|it| it.get_tolerance())))
            .clash_margin(follow(all.map(|it| it.get_clash_margin())))
            .history(follow(all.map(|it| it.get_history())))
            .contact_limit(follow(all.map(|it| it.get_contact_limit())))
    }

    /// The greatest of each, so that the order in which files arrive decides nothing.
    fn greatest(&self) -> Settings {
        let (default, stated) = (Settings::new(), || self.0.iter().map(|(_, stated)| stated));
        let most =
            |key: fn(&Stated) -> Option<u32>, default| stated().filter_map(key).max().unwrap_or(default);
        default
            .tolerance(
                stated().filter_map(|it| it.tolerance).reduce(f32::max).unwrap_or(default.get_tolerance()),
            )
            .clash_margin(most(|it| it.clash_margin, default.get_clash_margin()))
            .history(most(|it| it.history, default.get_history()))
            .contact_limit(most(|it| it.contact_limit, default.get_contact_limit()))
    }
}
