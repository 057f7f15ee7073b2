//! Move sets as assets. Files are read through Bevy's asset sources, so they load and reload wherever
//! other assets do.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::Path;
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use hitstop_files::document::ImportOptions;

/// A Hitstop file: actors for [`Actor`](crate::Actor), their moves, and terrain for [`Level`](crate::Level).
///
/// The asset server loads one from any format that can be [imported](hitstop_files::import), with the files that it
/// uses or names, and again when any of those is saved. The loader's settings are [`ImportOptions`].
#[derive(Asset, TypePath, Clone, Debug)]
pub struct MoveSet(pub(crate) Arc<hitstop_files::Asset>);

impl MoveSet {
    /// What the file says.
    pub fn file(&self) -> &hitstop_files::Asset {
        &self.0
    }
}

impl From<hitstop_files::Asset> for MoveSet {
    fn from(file: hitstop_files::Asset) -> Self {
        Self(Arc::new(file))
    }
}

#[derive(TypePath)]
pub(crate) struct MoveSetLoader;

impl AssetLoader for MoveSetLoader {
    type Asset = MoveSet;
    type Settings = ImportOptions;
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        options: &ImportOptions,
        context: &mut LoadContext<'_>,
    ) -> Result<MoveSet> {
        let path = context.path().clone();
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let mut fetched = HashMap::from([(path.path().to_owned(), Ok(bytes))]);

        // Parsing cannot wait for a file, so it is tried again with those that it turns out to need.
        loop {
            let mut wanted = BTreeSet::new();
            let read = |file: &Path| match fetched.get(file) {
                Some(read) => read.clone().map_err(|cause: String| io::Error::other(cause)),
                None => {
                    wanted.insert(file.to_owned());
                    Err(io::ErrorKind::WouldBlock.into())
                }
            };
            let parsed = hitstop_files::Asset::load_from_with(path.path(), options, read);
            if wanted.is_empty() {
                // `Debug` lists every mistake, with its help.
                return Ok(parsed.map_err(|mistakes| format!("{mistakes:?}"))?.into());
            }
            for file in wanted {
                let used = AssetPath::from_path_buf(file.clone()).with_source(path.source().clone_owned());
                fetched.insert(file, context.read_asset_bytes(used).await.map_err(|cause| cause.to_string()));
            }
        }
    }

    /// A `Handle<MoveSet>` picks this loader by its type, so it leaves the other extensions to the plugins that draw them.
    fn extensions(&self) -> &[&str] {
        &["hitstop.toml"]
    }
}
