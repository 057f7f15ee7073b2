//! The lab in a web worker, which draws on the page's canvas. However long a file takes, the page goes on answering.
//! eframe's own runner needs the page's thread, so this takes its place. `web/src/worker.ts` calls it.

mod input;

use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Context, CursorIcon, FullOutput, Modifiers, OutputCommand, ViewportId};
use eframe::{egui_glow, glow};
use js_sys::{Map, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use crate::file::Edits;
use crate::file::disk::{self, Folder};
use crate::ui::{Lab, Pick};
use input::Input;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: JsError);
}

/// What the page is to do after a frame.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Output {
    file: String,
    is_edited: bool,
    cursor: &'static str,
    /// The seconds until it wants another frame.
    delay: f32,
    is_typing: bool,
    copied: Option<String>,
    pick: Option<Pick>,
}

/// What waits for the next frame, since it may bring up a dialog.
enum Request {
    Receive(Folder, Pick),
    Save,
}

/// The lab, with all that draws it.
#[wasm_bindgen]
pub struct WebLab {
    lab: Lab,
    context: Context,
    painter: egui_glow::Painter,
    modifiers: Modifiers,
    requests: Vec<Request>,
    /// What the page was last given to keep.
    kept: Option<Edits>,
}

#[wasm_bindgen]
impl WebLab {
    /// `files` and `edits` are as another visit left them.
    #[wasm_bindgen(constructor)]
    pub fn new(gl: WebGl2RenderingContext, files: &Map, edits: Option<String>) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| report_error(JsError::new(&panic.to_string()))));
        disk::set_files(folder_of(files));
        let edits: Option<Edits> = edits.as_deref().map(serde_json::from_str).transpose()?;
        #[allow(clippy::arc_with_non_send_sync, reason = "the painter takes nothing else")]
        let painter =
            egui_glow::Painter::new(Arc::new(glow::Context::from_webgl2_context(gl)), "", None, true)?;
        let context = Context::default();
        // The browser zooms.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let lab = Lab::in_page(edits.as_ref());
        Ok(Self { lab, context, painter, modifiers: Modifiers::NONE, requests: Vec::new(), kept: None })
    }

    /// Takes a map of paths to bytes. With no files, the example opens.
    pub fn receive(&mut self, files: &Map, is_sprite: bool) {
        self.requests
            .push(Request::Receive(folder_of(files), if is_sprite { Pick::Sprite } else { Pick::Open }));
    }

    /// As the File menu's Save.
    pub fn save(&mut self) {
        self.requests.push(Request::Save);
    }

    /// The file as one text that needs no other.
    #[wasm_bindgen(js_name = textForLink)]
    pub fn text_for_link(&self) -> String {
        self.lab.text_for_link()
    }

    /// Runs and paints a frame, from JSON to JSON.
    pub fn frame(&mut self, input: &str) -> Result<String, JsError> {
        let input: Input = serde_json::from_str(input)?;
        let (size, raw) = (input.size, input.into_raw(&mut self.modifiers, self.painter.max_texture_side()));
        let output = self.context.run_ui(raw, |ui| {
            for request in self.requests.drain(..) {
                match request {
                    Request::Receive(files, purpose) => self.lab.receive(ui, files, purpose),
                    Request::Save => self.lab.save(ui),
                }
            }
            self.lab.show(ui);
        });
        let FullOutput { platform_output, mut textures_delta, shapes, pixels_per_point, viewport_output } =
            output;
        let primitives = self.context.tessellate(shapes, pixels_per_point);
        self.painter.clear(size, [0., 0., 0., 1.]);
        self.painter.paint_and_update_textures(size, pixels_per_point, &primitives, &mut textures_delta);

        let (pick, draft) = (self.lab.take_pick(), self.lab.draft());
        let copied = platform_output.commands.into_iter().find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text),
            _ => None,
        });
        Ok(serde_json::to_string(&Output {
            file: draft.path().display().to_string(),
            is_edited: draft.is_edited(),
            cursor: css_name(platform_output.cursor_icon),
            delay: viewport_output
                .get(&ViewportId::ROOT)
                .map_or(0., |it| it.repaint_delay.as_secs_f32().min(1.)),
            is_typing: platform_output.ime.is_some(),
            copied,
            pick,
        })?)
    }

    /// The edits to keep for another visit, if they have changed and no drag is under way.
    #[wasm_bindgen(js_name = takeEdits)]
    pub fn take_edits(&mut self) -> Result<Option<String>, JsError> {
        let draft = self.lab.draft();
        let is_kept = self.kept.as_ref().is_some_and(|kept| kept.are_of(draft));
        if is_kept || self.context.input(|input| input.pointer.any_down()) {
            return Ok(None);
        }
        Ok(Some(serde_json::to_string(self.kept.insert(Edits::of(draft)))?))
    }

    /// The files to keep for another visit, if they have changed.
    #[wasm_bindgen(js_name = takeFiles)]
    pub fn take_files(&self) -> Option<Map> {
        disk::take_changed().map(map_of)
    }

    /// The files that have been saved.
    #[wasm_bindgen(js_name = takeDownloads)]
    pub fn take_downloads(&self) -> Map {
        map_of(disk::take_downloads())
    }
}

fn folder_of(files: &Map) -> Folder {
    let mut folder = Folder::new();
    files.for_each(&mut |bytes, path| {
        let path = disk::absolute(Path::new(&path.as_string().unwrap_or_default()));
        folder.insert(path, bytes.unchecked_into::<Uint8Array>().to_vec().into());
    });
    folder
}

fn map_of(folder: Folder) -> Map {
    folder.iter().fold(Map::new(), |map, (path, bytes)| {
        map.set(&path.display().to_string().into(), &Uint8Array::from(&**bytes))
    })
}

fn css_name(cursor: CursorIcon) -> &'static str {
    match cursor {
        CursorIcon::Crosshair => "crosshair",
        CursorIcon::Grab => "grab",
        CursorIcon::Grabbing => "grabbing",
        CursorIcon::Move => "move",
        CursorIcon::PointingHand => "pointer",
        CursorIcon::Text => "text",
        CursorIcon::ResizeHorizontal | CursorIcon::ResizeEast | CursorIcon::ResizeWest => "ew-resize",
        CursorIcon::ResizeVertical | CursorIcon::ResizeNorth | CursorIcon::ResizeSouth => "ns-resize",
        _ => "default",
    }
}
