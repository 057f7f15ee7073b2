//! `HitstopMoveSet`, and the loader that makes one of a `.toml` file.

use std::sync::{Arc, Mutex, OnceLock};

use godot::classes::{IResourceFormatLoader, ResourceFormatLoader, ResourceLoader};
use godot::prelude::*;
use hitstop_files::Asset;
use serde_json::json;

use crate::engine::keys::{document, to_json};
use crate::engine::source::{Source, read_file};

/// Moves and actors from a file: Hitstop's TOML, or an Aseprite, M.U.G.E.N, glTF, Tiled or LDtk file.
///
/// A `.toml` file is one of these as it is. For another format, make a new one and set its `source`. A game that was
/// started from the editor reloads the file when it is saved.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct HitstopMoveSet {
    base: Base<Resource>,
    text: Option<String>,
    described: OnceLock<Arc<Source>>,
    /// The file.
    #[export(file = "*.toml,*.aseprite,*.ase,*.json,*.air,*.def,*.gltf,*.glb,*.tmx,*.tmj,*.ldtk")]
    #[var(get = source_path, set)]
    source: GString,
    /// What another tool's file does not say, such as `{ "scale": 2.0, "loops": ["idle"] }`.
    #[export]
    #[var(set)]
    import_options: VarDictionary,
}

#[godot_api]
impl HitstopMoveSet {
    /// The move set of a file.
    #[func]
    fn from_file(path: GString) -> Gd<Self> {
        let mut set = Self::new_gd();
        set.bind_mut().source = path;
        set
    }

    /// The move set of some TOML. Any files that it uses are relative to `res://`.
    #[func]
    fn from_text(text: GString) -> Gd<Self> {
        let mut set = Self::from_file("res://from_text.toml".into());
        set.bind_mut().text = Some(text.to_string());
        set
    }

    /// Reads the file, and says what is wrong with it and where. That is empty if nothing is.
    #[func]
    fn get_error(&self) -> GString {
        self.origin().load().asset.err().as_deref().unwrap_or_default().into()
    }

    /// Reads the file, and gives the names of its moves.
    #[func]
    fn get_moves(&self) -> PackedStringArray {
        self.names(|asset| asset.document().moves.keys().map(GString::from).collect())
    }

    /// Reads the file, and gives the names of its actors.
    #[func]
    fn get_characters(&self) -> PackedStringArray {
        self.names(|asset| asset.document().actors.iter().map(|it| GString::from(&it.name)).collect())
    }

    #[func(rename = get_source)]
    fn source_path(&self) -> GString {
        self.source.clone()
    }

    #[func]
    fn set_source(&mut self, source: GString) {
        (self.source, self.text) = (source, None);
        self.changed();
    }

    #[func]
    fn set_import_options(&mut self, options: VarDictionary) {
        self.import_options = options;
        self.changed();
    }
}

impl HitstopMoveSet {
    fn changed(&mut self) {
        self.described.take();
        self.base_mut().emit_changed();
    }

    fn names(&self, list: fn(&Asset) -> PackedStringArray) -> PackedStringArray {
        self.origin().load().asset.as_ref().map(list).unwrap_or_default()
    }

    pub fn origin(&self) -> Arc<Source> {
        let describe = || {
            let options = to_json(&self.import_options.to_variant())
                .and_then(|options| {
                    document(json!({ "use": { "file": { "path": "", "options": options } } }))
                })
                .map(|mut document| std::mem::take(&mut document.uses[0].options));
            Arc::new(Source::new(&path_of(&self.source), self.text.clone(), options))
        };
        self.described.get_or_init(describe).clone()
    }
}

/// The inspector stores a file by its UID.
fn path_of(source: &GString) -> String {
    let uids = godot::classes::ResourceUid::singleton();
    let id = Some(source)
        .filter(|it| it.begins_with("uid://"))
        .map(|it| uids.text_to_id(it))
        .filter(|&id| uids.has_id(id));
    id.map_or_else(|| source.to_string(), |id| uids.get_id_path(id).to_string())
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = ResourceFormatLoader)]
struct HitstopMoveSetLoader;

#[godot_api]
impl IResourceFormatLoader for HitstopMoveSetLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        [GString::from("toml")].into()
    }

    fn handles_type(&self, kind: StringName) -> bool {
        kind == "HitstopMoveSet" || kind == "Resource"
    }

    /// Other tools' TOML files have no `format`, and are left alone.
    fn get_resource_type(&self, path: GString) -> GString {
        let path = path.to_string();
        let bytes = path
            .to_lowercase()
            .ends_with(".toml")
            .then(|| read_file(&path).ok())
            .flatten()
            .unwrap_or_default();
        let is_format = |line: &str| {
            line.split('=').next().is_some_and(|key| key.trim_matches(['\u{feff}', ' ', '\t']) == "format")
        };
        if String::from_utf8_lossy(&bytes).lines().any(is_format) { "HitstopMoveSet" } else { "" }.into()
    }

    /// A file with a mistake still loads, so that its scene opens and its actor can show the mistake.
    fn load(
        &self,
        path: GString,
        _original_path: GString,
        _use_sub_threads: bool,
        _cache_mode: i32,
    ) -> Variant {
        HitstopMoveSet::from_file(path).to_variant()
    }
}

static LOADER: Mutex<Option<InstanceId>> = Mutex::new(None);

pub fn add_loader() {
    let loader = HitstopMoveSetLoader::new_gd();
    ResourceLoader::singleton().add_resource_format_loader(&loader);
    LOADER.lock().into_iter().for_each(|mut kept| *kept = Some(loader.instance_id()));
}

pub fn remove_loader() {
    let id = LOADER.lock().ok().and_then(|mut kept| kept.take());
    if let Some(loader) = id.and_then(|id| Gd::<ResourceFormatLoader>::try_from_instance_id(id).ok()) {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
}
