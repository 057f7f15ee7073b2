//! Everything that a menu or a key can ask for, and the bars at the top and the bottom of the window.

use std::path::PathBuf;

use eframe::egui::{
    Align, Button, Event, Key, KeyboardShortcut, Label, Layout, MenuBar, Modifiers, Panel, RichText, Ui,
    ViewportCommand,
};
use glam::Vec2;

use super::{Dialog, Lab, file_name, theme};
use crate::edit::Selection;
use crate::file::{Draft, Saved};
use crate::play::{Combos, save_as_test};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    Open,
    OpenFile(PathBuf),
    /// These files take the place of those in memory. With none, the example opens.
    #[cfg(target_family = "wasm")]
    OpenFolder(crate::file::disk::Folder),
    Save,
    SaveAs,
    SaveTest,
    SearchCombos,
    /// By its index among those that were found.
    PlayCombo(usize),
    /// Pauses at this tick.
    GoTo(u32),
    ChooseSprite,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Duplicate,
    Delete,
    Rename,
    Play,
    Step(i64),
    Fit,
    Help,
}

impl Command {
    fn leaves_the_file(&self) -> bool {
        match self {
            Self::OpenFile(_) | Self::Quit => true,
            #[cfg(target_family = "wasm")]
            Self::OpenFolder(_) => true,
            _ => false,
        }
    }
}

const fn key(modifiers: Modifiers, key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(modifiers, key))
}

const COMMAND: Modifiers = Modifiers::COMMAND;
const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

type Item = (&'static str, Command, Option<KeyboardShortcut>);

const MENUS: [(&str, &[Item]); 4] = [
    (
        "File",
        &[
            ("Open…", Command::Open, key(COMMAND, Key::O)),
            ("Save", Command::Save, key(COMMAND, Key::S)),
            ("Save as…", Command::SaveAs, key(COMMAND_SHIFT, Key::S)),
            ("Choose a sprite…", Command::ChooseSprite, None),
            #[cfg(not(target_family = "wasm"))]
            ("Quit", Command::Quit, key(COMMAND, Key::Q)),
        ],
    ),
    (
        "Edit",
        &[
            ("Undo", Command::Undo, key(COMMAND, Key::Z)),
            ("Redo", Command::Redo, key(COMMAND_SHIFT, Key::Z)),
            ("Cut box", Command::Cut, key(COMMAND, Key::X)),
            ("Copy box", Command::Copy, key(COMMAND, Key::C)),
            ("Duplicate box", Command::Duplicate, key(COMMAND, Key::D)),
            ("Delete selection", Command::Delete, key(PLAIN, Key::Delete)),
            ("Rename move…", Command::Rename, key(PLAIN, Key::F2)),
        ],
    ),
    (
        "View",
        &[
            ("Play or pause", Command::Play, key(PLAIN, Key::Space)),
            ("Previous frame", Command::Step(-1), key(PLAIN, Key::Comma)),
            ("Next frame", Command::Step(1), key(PLAIN, Key::Period)),
            ("First frame", Command::Step(-(1 << 32)), key(PLAIN, Key::Home)),
            ("Last frame", Command::Step(1 << 32), key(PLAIN, Key::End)),
            ("Fit to the window", Command::Fit, key(PLAIN, Key::F)),
            ("Search for combos", Command::SearchCombos, None),
        ],
    ),
    ("Help", &[("Mouse and keys", Command::Help, key(PLAIN, Key::F1))]),
];

/// Keys that no menu shows.
const ALIASES: [Item; 2] =
    [("", Command::Redo, key(COMMAND, Key::Y)), ("", Command::Delete, key(PLAIN, Key::Backspace))];

impl Lab {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) -> Option<Command> {
        let mut asked = None;
        MenuBar::new().ui(ui, |ui| {
            for (title, items) in MENUS {
                ui.menu_button(title, |ui| {
                    for (label, command, shortcut) in items {
                        let keys = shortcut.map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
                        if ui
                            .add_enabled(self.can_run(command), Button::new(*label).shortcut_text(keys))
                            .accessible_name(*label)
                            .clicked()
                        {
                            asked = Some(command.clone());
                        }
                    }
                    #[cfg(target_family = "wasm")]
                    if title == "File" {
                        asked = self.other_files(ui).or(asked.take());
                    }
                });
            }
            let draft = &self.editor.draft;
            ui.separator();
            ui.strong(file_name(draft.path()));
            if draft.is_example() {
                ui.weak("the example");
            } else if draft.is_imported() {
                ui.weak("imported").on_hover_text("Saving makes a .toml file, and leaves this one as it is.");
            }
            if draft.is_edited() {
                ui.colored_label(theme::CAUTION, "not saved");
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.canvas.options(ui, &self.editor));
        });
        asked
    }

    pub(super) fn status_bar(&self, ui: &mut Ui) -> Option<Command> {
        let mut asked = None;
        ui.horizontal(|ui| match (&self.editor.refusal, &self.news) {
            (Some(refusal), _) => {
                _ = ui.add(
                    Label::new(RichText::new(format!("Not done: {refusal}")).color(theme::BAD)).truncate(),
                )
            }
            (None, Some((news, file))) => {
                ui.colored_label(theme::GOOD, news);
                asked = file.clone().filter(|_| ui.button("Open it").clicked()).map(Command::OpenFile);
            }
            (None, None) => {
                _ = ui.add(Label::new(RichText::new(self.canvas.hint(&self.editor)).weak()).truncate())
            }
        });
        asked
    }

    pub(super) fn trouble_bar(&self, ui: &mut Ui) {
        let errors = self.editor.draft.trouble().into_iter().flat_map(|error| error.iter().take(5));
        let mut errors = errors.chain(self.bench.sprites.errors()).chain(self.backup.error()).peekable();
        if errors.peek().is_some() {
            Panel::top("trouble").resizable(false).show(ui, |ui| {
                for error in errors {
                    let help = error.help().map(|help| format!(" ({help})")).unwrap_or_default();
                    ui.colored_label(theme::BAD, format!("{error}{help}"));
                }
                if self.editor.draft.trouble().is_some() {
                    ui.weak("This is the last good state. The file is read again when it changes.");
                }
            });
        }
    }

    pub(super) fn take_keys(&mut self, ui: &Ui) {
        if ui.input(|input| input.pointer.any_pressed()) {
            self.editor.refusal = None;
            self.news.take_if(|(_, file)| file.is_none());
        }
        if self.dialog.is_some()
            || self.editor.draft.conflict().is_some()
            || ui.input(|input| input.pointer.any_down())
        {
            return;
        }
        // While a field is being typed in, only the keys of the File menu are the lab's.
        let is_typing = ui.ctx().text_edit_focused() || self.last_focus.is_some();
        let menus = MENUS.iter().take(if is_typing { 1 } else { MENUS.len() }).flat_map(|(_, items)| *items);
        let aliases = ALIASES;
        let mut items: Vec<_> = menus.chain(aliases.iter().filter(|_| !is_typing)).collect();
        // A shortcut also matches with Shift held, so those that need it go first.
        items.sort_by_key(|(.., keys)| !keys.is_some_and(|keys| keys.modifiers.shift));
        for (_, command, keys) in items {
            if keys.is_some_and(|keys| ui.input_mut(|input| input.consume_shortcut(&keys))) {
                self.run(ui, command.clone());
            }
        }
        if !is_typing {
            self.take_arrows(ui);
            self.canvas.take_keys(ui, &mut self.editor);
            for event in ui.input(|input| input.events.clone()) {
                match event {
                    Event::Cut => self.run(ui, Command::Cut),
                    Event::Copy => self.run(ui, Command::Copy),
                    Event::Paste(text) => self.editor.paste_boxes(&text),
                    _ => {}
                }
            }
        }
    }

    /// Arrows move the selected box, or with none step through the frames.
    fn take_arrows(&mut self, ui: &Ui) {
        let arrows = [
            (Key::ArrowLeft, -Vec2::X),
            (Key::ArrowRight, Vec2::X),
            (Key::ArrowUp, Vec2::Y),
            (Key::ArrowDown, -Vec2::Y),
        ];
        for (arrow, direction) in arrows {
            let steps = if ui.input(|input| input.modifiers.shift) { 10. } else { 1. };
            if ui.input_mut(|input| input.consume_key(PLAIN, arrow)) {
                match self.editor.selected_box() {
                    Some(_) => self.editor.nudge(self.canvas.grid_steps(direction * steps)),
                    None => self.run(ui, Command::Step((direction.x * steps) as i64)),
                }
            }
        }
    }

    fn can_run(&self, command: &Command) -> bool {
        match command {
            Command::Undo => self.editor.draft.can_undo(),
            Command::Redo => self.editor.draft.can_redo(),
            Command::Delete => matches!(self.editor.selection, Some(Selection::Box(_) | Selection::Mark(_))),
            Command::Cut | Command::Copy | Command::Duplicate => self.editor.selected_box().is_some(),
            Command::Rename => self.editor.open_move().is_some(),
            _ => true,
        }
    }

    /// Runs a command, once the user has said what becomes of any edits that it would drop.
    pub(super) fn run(&mut self, ui: &Ui, command: Command) {
        if command.leaves_the_file() && self.editor.draft.is_edited() {
            self.dialog = Some(Dialog::Unsaved(command));
        } else if self.can_run(&command) {
            self.force(ui, command);
        }
    }

    pub(super) fn force(&mut self, ui: &Ui, command: Command) {
        let editor = &mut self.editor;
        self.news = None;
        match command {
            Command::Open => self.dialog = Some(Dialog::open(&editor.draft)),
            Command::OpenFile(path) => match Draft::open(&path) {
                Ok(draft) => {
                    self.backup.clear();
                    self.switch_to(draft);
                    self.dialog = self.backup.leftover(Some(&path)).map(Dialog::Recover);
                }
                Err(error) => self.dialog = Some(Dialog::Failed(error)),
            },
            #[cfg(target_family = "wasm")]
            Command::OpenFolder(folder) => self.open_folder(folder),
            Command::Save => self.save_and(ui, None),
            Command::SaveAs => self.dialog = Some(Dialog::save_as(&editor.draft, None)),
            Command::SaveTest if editor.draft.is_edited() || editor.draft.is_example() => {
                self.save_and(ui, Some(command))
            }
            Command::SaveTest => match self.bench.bout.as_ref().map(|bout| save_as_test(editor, bout)) {
                Some(Ok(test)) => {
                    self.news = Some((format!("Wrote the test {}", test.path.display()), Some(test.path)));
                    self.dialog = (!test.remarks.is_empty()).then_some(Dialog::AboutTest(test.remarks));
                }
                Some(Err(error)) => self.dialog = Some(Dialog::Failed(error)),
                None => {}
            },
            Command::SearchCombos => {
                let (distance, corner) = self.bench.combo_setup;
                self.bench.combos = Some(Combos::start(editor.draft.asset(), distance, corner));
                editor.show(None);
            }
            Command::PlayCombo(index) => self.play_combo(index),
            Command::GoTo(tick) => (editor.frame, self.transport.is_playing) = (tick, false),
            Command::ChooseSprite => self.dialog = Some(Dialog::sprite(&editor.draft)),
            Command::Quit => {
                self.may_close = true;
                self.backup.clear();
                ui.ctx().send_viewport_cmd(ViewportCommand::Close);
            }
            Command::Undo => editor.undo(),
            Command::Redo => editor.redo(),
            Command::Cut | Command::Copy => {
                ui.ctx().copy_text(editor.copy_box().unwrap_or_default());
                if command == Command::Cut {
                    editor.delete_box();
                }
            }
            Command::Duplicate => editor.duplicate_box(),
            Command::Delete => match editor.selection {
                Some(Selection::Mark(mark)) => editor.delete_mark(mark),
                _ => editor.delete_box(),
            },
            Command::Rename => self.dialog = editor.open_move().map(|(name, _)| Dialog::rename(name)),
            Command::Play => self.transport.toggle(),
            Command::Step(by) => self.transport.step(editor, &mut self.bench, by),
            Command::Fit => self.canvas.fit(),
            Command::Help => self.dialog = Some(Dialog::Help),
        }
        self.catch_up();
        ui.ctx().request_repaint();
    }

    fn play_combo(&mut self, index: usize) {
        let scene =
            |combos: &Combos| Some(combos.scene(combos.findings.as_ref()?.as_ref().ok()?.combos.get(index)?));
        match self.bench.combos.as_ref().and_then(scene) {
            Some(Ok(scene)) => {
                self.editor.show(None);
                (self.editor.preview, self.transport.is_playing) = (Some(scene), true);
                self.canvas.fit();
            }
            Some(Err(error)) => self.dialog = Some(Dialog::Failed(error)),
            None => {}
        }
    }

    /// Saves, asking where if need be, and if that succeeds runs `next`.
    pub(super) fn save_and(&mut self, ui: &Ui, next: Option<Command>) {
        match self.editor.draft.save() {
            Ok(Saved::Done) => self.saved(ui, next),
            Ok(Saved::NeedsPath) => self.dialog = Some(Dialog::save_as(&self.editor.draft, next)),
            Ok(Saved::Conflict) => {}
            Err(error) => self.dialog = Some(Dialog::Failed(error)),
        }
    }

    pub(super) fn saved(&mut self, ui: &Ui, next: Option<Command>) {
        self.news = Some((format!("Saved {}", self.editor.draft.path().display()), None));
        self.catch_up();
        if let Some(next) = next {
            self.force(ui, next);
        }
    }
}
