//! The window. Panels read the editor and the bench, and change the file only through the editor.

mod bench;
mod browser;
mod canvas;
mod combos;
mod commands;
mod dialogs;
mod dummy;
mod fields;
mod gauges;
mod inspector;
#[cfg(target_family = "wasm")]
mod page;
mod scenario;
mod theme;
mod timeline;
mod transport;

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{CentralPanel, Id, Panel, Pos2, ScrollArea, Ui, ViewportCommand};

use crate::edit::Editor;
use crate::file::{Backup, Draft};
use bench::Bench;
use canvas::Canvas;
use commands::Command;
use dialogs::Dialog;
#[cfg(target_family = "wasm")]
pub(crate) use page::Pick;
use transport::Transport;

/// Seconds between two looks at the disk.
const POLL: f64 = 0.4;

/// The whole of the lab.
pub struct Lab {
    editor: Editor,
    backup: Backup,
    bench: Bench,
    canvas: Canvas,
    transport: Transport,
    dialog: Option<Dialog>,
    /// What was last done, and a file that it made.
    news: Option<(String, Option<PathBuf>)>,
    filter: String,
    title: String,
    last_poll: f64,
    last_focus: Option<Id>,
    may_close: bool,
}

impl Lab {
    /// Opens a file, or else the example. A file that cannot be opened is shown as its error.
    /// Unsaved edits are kept in the folder `backups`, and any that were left there are offered.
    pub fn new(file: Option<&Path>, backups: Option<PathBuf>) -> Self {
        let mut lab =
            Self::with(file.map_or_else(Draft::example, Draft::open_or_broken), Backup::new(backups));
        lab.dialog = lab.backup.leftover(file).map(Dialog::Recover);
        lab
    }

    /// Goes on to another draft.
    fn switch_to(&mut self, draft: Draft) {
        *self = Self::with(draft, std::mem::take(&mut self.backup));
    }

    fn with(draft: Draft, backup: Backup) -> Self {
        let editor = Editor::new(draft);
        let canvas = Canvas::new(&editor);
        Self {
            bench: Bench::new(&editor, canvas.grid),
            editor,
            backup,
            canvas,
            transport: Transport::default(),
            dialog: None,
            news: None,
            filter: String::new(),
            title: String::new(),
            last_poll: 0.,
            last_focus: None,
            may_close: false,
        }
    }

    /// The file as saving would write it.
    pub fn text(&self) -> &str {
        self.editor.draft.text()
    }

    /// Where the first view of the canvas shows a point of its plane.
    pub fn on_screen(&self, point: [f32; 2]) -> Option<Pos2> {
        self.canvas.on_screen(point.into())
    }

    /// Runs one frame of the interface.
    pub fn show(&mut self, ui: &mut Ui) {
        theme::apply(ui);
        self.watch(ui);
        self.take_keys(ui);
        combos::advance(ui, &mut self.editor, &mut self.bench);
        self.transport.advance(ui, &mut self.editor, &mut self.bench);
        self.catch_up();

        let mut asked = None;
        Panel::top("menu").show(ui, |ui| asked = self.menu_bar(ui));
        Panel::bottom("status").show(ui, |ui| asked = self.status_bar(ui).or(asked.take()));
        self.trouble_bar(ui);
        let Self { editor, bench, canvas, transport, filter, .. } = self;
        Panel::left("browser").default_size(250.).size_range(200.0..=420.).show(ui, |ui| {
            if editor.open.is_some() {
                let panel = Panel::bottom("dummy")
                    .resizable(false)
                    .exact_size((ui.available_height() * 0.55).min(400.));
                panel
                    .frame(theme::section())
                    .show(ui, |ui| asked = dummy::show(ui, editor, bench).or(asked.take()));
            }
            asked = browser::show(ui, editor, filter).or(asked.take());
        });
        Panel::right("inspector").default_size(310.).size_range(260.0..=520.).show(ui, |ui| {
            match editor.open {
                Some(_) => {
                    let area = ScrollArea::vertical().auto_shrink(false);
                    area.show(ui, |ui| asked = inspector::show(ui, editor, bench).or(asked.take()));
                }
                None => asked = scenario::show(ui, editor, bench).or(asked.take()),
            }
        });
        editor.reconcile();
        let timeline = match editor.open {
            Some(_) => Panel::bottom("timeline").resizable(true).default_size(250.).min_size(110.),
            None => Panel::bottom("ticks").resizable(false).exact_size(80.),
        };
        if editor.open.is_some() || editor.scene().document().ticks.is_some() {
            timeline.show(ui, |ui| {
                transport.show(ui, editor, bench);
                timeline::show(ui, editor, bench, transport);
            });
        }
        gauges::show(ui, editor, bench);
        bench.refresh(editor, canvas.grid);
        CentralPanel::no_frame().show(ui, |ui| canvas.show(ui, editor, bench, transport));

        if let Some(command) = asked {
            self.run(ui, command);
        }
        self.show_dialog(ui);
        self.end_frame(ui);
    }

    fn catch_up(&mut self) {
        self.editor.reconcile();
        self.bench.refresh(&self.editor, self.canvas.grid);
    }

    /// Looks at the disk, at files dropped on the window, and at a request to close it.
    fn watch(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        if now - self.last_poll >= POLL && !ui.input(|input| input.pointer.any_down()) {
            self.last_poll = now;
            let was_empty =
                self.editor.draft.trouble().is_some() && self.editor.document().holders().next().is_none();
            if self.editor.draft.poll() {
                self.news =
                    Some(("The file changed on the disk, and was merged with your edits.".to_owned(), None));
            }
            self.bench.sprites.poll();
            if was_empty && self.editor.draft.trouble().is_none() {
                self.editor.start();
                self.canvas = Canvas::new(&self.editor);
                self.bench = Bench::new(&self.editor, self.canvas.grid);
            }
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(POLL));
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.run(ui, Command::OpenFile(path));
        }
        if ui.input(|input| input.viewport().close_requested())
            && !self.may_close
            && self.editor.draft.is_edited()
        {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
            self.run(ui, Command::Quit);
        }
    }

    fn end_frame(&mut self, ui: &Ui) {
        // One drag, or the typing in one field, is one step to undo.
        let focus = ui.memory(|memory| memory.focused()).filter(|_| ui.ctx().text_edit_focused());
        let is_typing = std::mem::replace(&mut self.last_focus, focus) == focus && focus.is_some();
        if !is_typing && !ui.input(|input| input.pointer.any_down()) {
            self.editor.draft.settle();
        }
        let draft = &self.editor.draft;
        if !self.may_close && !ui.input(|input| input.pointer.any_down()) {
            self.backup.follow(draft);
        }
        let title =
            format!("{}{} - Hitstop lab", if draft.is_edited() { "*" } else { "" }, file_name(draft.path()));
        if title != self.title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if !self.bench.is_current(&self.editor) {
            ui.ctx().request_repaint();
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
