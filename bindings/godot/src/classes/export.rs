//! Puts the files of move sets into an exported game. Godot would leave out those that are no resource, and export
//! those that it imports only in its own form.

use std::collections::HashSet;

use godot::classes::{
    EditorExportPlatform, EditorExportPlugin, EditorPlugin, IEditorExportPlugin, IEditorPlugin,
    ResourceLoader,
};
use godot::prelude::*;

use super::move_set::HitstopMoveSet;
use crate::engine::source::read_file;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct HitstopEditorPlugin {
    base: Base<EditorPlugin>,
    exporter: Option<Gd<HitstopExportPlugin>>,
}

#[godot_api]
impl IEditorPlugin for HitstopEditorPlugin {
    fn enter_tree(&mut self) {
        let exporter = self.exporter.insert(HitstopExportPlugin::new_gd()).clone();
        self.base_mut().add_export_plugin(&exporter);
    }

    fn exit_tree(&mut self) {
        if let Some(exporter) = self.exporter.take() {
            self.base_mut().remove_export_plugin(&exporter);
        }
    }
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorExportPlugin)]
struct HitstopExportPlugin {
    base: Base<EditorExportPlugin>,
    added: HashSet<String>,
}

#[godot_api]
impl IEditorExportPlugin for HitstopExportPlugin {
    fn get_name(&self) -> GString {
        "Hitstop".into()
    }

    fn export_begin(&mut self, _features: PackedStringArray, _is_debug: bool, _path: GString, _flags: u32) {
        self.added.clear();
    }

    fn export_file(&mut self, path: GString, kind: GString, _features: PackedStringArray) {
        let is_own_scene = kind == "PackedScene" && (path.ends_with(".tscn") || path.ends_with(".scn"));
        let resource = (is_own_scene || kind == "HitstopMoveSet")
            .then(|| ResourceLoader::singleton().load(&path))
            .flatten();
        for set in resource.into_iter().flat_map(move_sets_in) {
            for file in set.bind().origin().load().files {
                // Godot exports a `.toml` move set itself.
                if path != file.as_str()
                    && let Ok(bytes) = read_file(&file)
                    && self.added.insert(file.clone())
                {
                    self.base_mut().add_file(&file, &PackedByteArray::from(bytes), false);
                }
            }
        }
    }

    fn customize_resource(&mut self, _resource: Gd<Resource>, _path: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _scene: Gd<Node>, _path: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }

    fn supports_platform(&self, _platform: Option<Gd<EditorExportPlatform>>) -> bool {
        true
    }
}

/// The resource itself, or the values of a scene's properties, where they are move sets.
fn move_sets_in(resource: Gd<Resource>) -> Vec<Gd<HitstopMoveSet>> {
    let Some(scene) = resource.clone().try_cast::<PackedScene>().ok().and_then(|it| it.get_state()) else {
        return resource.try_cast().into_iter().collect();
    };
    let properties = (0..scene.get_node_count())
        .flat_map(|node| (0..scene.get_node_property_count(node)).map(move |it| (node, it)));
    properties.filter_map(|(node, index)| scene.get_node_property_value(node, index).try_to().ok()).collect()
}
