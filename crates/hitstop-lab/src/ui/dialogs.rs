//! The questions that must be answered before anything else goes on.

use std::path::{Path, PathBuf};

use eframe::egui::{Grid, Id, Key as KeyCode, Modal, TextEdit, Ui};
use hitstop_files::Error;

use super::{Command, Lab, file_name, theme};
use crate::file::{Draft, Key, Leftover, Side, disk};

const HELP: [(&str, &str); 12] = [
    ("1 to 6, then drag", "Draw a shape. Escape goes back to selecting."),
    ("Click", "Select a box or a bone. Click again for the box beneath."),
    ("Drag", "Move a box, a handle, a bone or the dummy."),
    ("Ctrl and drag", "The same, without snapping."),
    ("Drag a hollow handle", "Add a corner to a polygon."),
    ("Right-click a corner", "Remove it."),
    ("Drag empty space", "Pan. So do the middle and the right button."),
    ("Wheel", "Zoom."),
    ("Arrows", "Move the selected box, or with none step. Shift makes it ten."),
    ("Drag a bar or its end", "Change the frames of a box, a window, a cue or a motion key."),
    ("Ctrl+V", "Paste a box into the open move."),
    ("Drop a file", "Open it."),
];

/// The most keys in conflict that are listed.
const LISTED: usize = 8;

pub(super) enum Dialog {
    /// This command would drop edits.
    Unsaved(Command),
    Prompt(Prompt),
    /// Save as would replace this file. The command follows.
    Replace(PathBuf, Option<Command>),
    /// A lab that was cut off left these edits.
    Recover(Leftover),
    /// What is surprising about the test that was just written.
    AboutTest(Vec<&'static str>),
    Failed(Error),
    Help,
}

/// A line of text to type: a path or a name.
pub(super) struct Prompt {
    purpose: Purpose,
    text: String,
    is_new: bool,
}

enum Purpose {
    Open,
    /// The command follows.
    SaveAs(Option<Command>),
    Sprite,
    Rename,
}

impl Dialog {
    /// What the page of the web lab picks files for, in place of this dialog.
    #[cfg(target_family = "wasm")]
    pub(super) fn wants_files(&self) -> Option<super::Pick> {
        match self {
            Self::Prompt(Prompt { purpose: Purpose::Open, .. }) => Some(super::Pick::Open),
            Self::Prompt(Prompt { purpose: Purpose::Sprite, .. }) => Some(super::Pick::Sprite),
            _ => None,
        }
    }

    fn prompt(purpose: Purpose, text: impl ToString) -> Self {
        Self::Prompt(Prompt { purpose, text: text.to_string(), is_new: true })
    }

    pub(super) fn open(draft: &Draft) -> Self {
        Self::prompt(Purpose::Open, draft.path().with_file_name("").display())
    }

    pub(super) fn sprite(draft: &Draft) -> Self {
        Self::prompt(Purpose::Sprite, draft.path().with_file_name("").display())
    }

    pub(super) fn save_as(draft: &Draft, next: Option<Command>) -> Self {
        Self::prompt(Purpose::SaveAs(next), draft.path().with_extension("toml").display())
    }

    pub(super) fn rename(name: &str) -> Self {
        Self::prompt(Purpose::Rename, name)
    }
}

/// Shows a dialog with a row of buttons, and gives the index of the one pressed. Escape is the last.
fn ask(ui: &Ui, title: &str, buttons: &[&str], body: impl FnOnce(&mut Ui)) -> Option<usize> {
    let modal = Modal::new(Id::unique(title)).show(ui.ctx(), |ui| {
        ui.set_width(520.);
        theme::heading(ui, title);
        ui.add_space(6.);
        body(ui);
        ui.add_space(10.);
        let pressed =
            ui.horizontal(|ui| buttons.iter().map(|label| ui.button(*label).clicked()).collect::<Vec<_>>());
        pressed.inner.iter().position(|&pressed| pressed)
    });
    modal.inner.or(ui.input(|input| input.key_pressed(KeyCode::Escape)).then_some(buttons.len() - 1))
}

impl Lab {
    pub(super) fn show_dialog(&mut self, ui: &Ui) {
        let name = file_name(self.editor.draft.path());
        #[cfg(target_family = "wasm")]
        if self.dialog.as_ref().is_some_and(|dialog| dialog.wants_files().is_some()) {
            return;
        }
        let Some(mut dialog) = self.dialog.take() else { return self.ask_about_conflict(ui, &name) };
        let answer = match &mut dialog {
            Dialog::Unsaved(_) => {
                ask(ui, "Unsaved edits", &["Save", "Discard", "Cancel"], |ui| {
                    ui.label(format!("What you have changed since {name} was opened or saved will be lost, unless you save it."));
                })
            }
            Dialog::Replace(path, _) => ask(ui, "The file exists", &["Replace", "Cancel"], |ui| {
                ui.label(format!("Replace {}?", path.display()));
            }),
            Dialog::Recover(leftover) => {
                ask(ui, "Edits that were never saved", &["Restore", "Discard", "Later"], |ui| {
                    let file =
                        leftover.file().map_or("the example".to_owned(), |file| file.display().to_string());
                    ui.label(format!("The lab was cut off while it had edits to {file}."));
                    ui.weak("Restoring changes nothing on the disk until you save.");
                })
            }
            Dialog::AboutTest(remarks) => ask(ui, "About the new test", &["Close"], |ui| {
                remarks.iter().for_each(|&remark| _ = ui.label(remark));
            }),
            Dialog::Failed(error) => ask(ui, "That did not work", &["Close"], |ui| {
                _ = ui.colored_label(theme::BAD, format!("{error:?}"))
            }),
            Dialog::Help => ask(ui, "Mouse and keys", &["Close"], |ui| {
                Grid::new("help").striped(true).show(ui, |ui| {
                    for (action, effect) in HELP {
                        ui.strong(action);
                        ui.label(effect);
                        ui.end_row();
                    }
                });
            }),
            Dialog::Prompt(prompt) => prompt.show(ui),
        };
        match (dialog, answer) {
            (dialog, None) => self.dialog = Some(dialog),
            (Dialog::Unsaved(next), Some(0)) => self.save_and(ui, Some(next)),
            (Dialog::Unsaved(next), Some(1)) => self.force(ui, next),
            (Dialog::Replace(path, next), Some(0)) => self.save_as(ui, &path, next),
            (Dialog::Recover(leftover), Some(0)) => match self.backup.restore(leftover) {
                Ok(draft) => self.switch_to(draft),
                Err(error) => self.dialog = Some(Dialog::Failed(error)),
            },
            (Dialog::Recover(leftover), Some(1)) => leftover.discard(),
            (Dialog::Prompt(prompt), Some(0)) => self.answer(ui, prompt),
            _ => {}
        }
    }

    fn answer(&mut self, ui: &Ui, Prompt { purpose, text, .. }: Prompt) {
        let mut path = disk::absolute(Path::new(text.trim()));
        match purpose {
            Purpose::Open => self.run(ui, Command::OpenFile(path)),
            Purpose::Rename => self.editor.rename_move(text.trim()),
            Purpose::Sprite => self.set_sprite(&path),
            Purpose::SaveAs(next) => {
                if path.extension().is_none() && !disk::is_folder(&path) {
                    path.set_extension("toml");
                }
                if matches!(disk::length(&path), Ok(Some(_))) && Draft::can_be_saved_as(&path) {
                    self.dialog = Some(Dialog::Replace(path, next));
                } else {
                    self.save_as(ui, &path, next);
                }
            }
        }
    }

    pub(super) fn set_sprite(&mut self, path: &Path) {
        let relative = disk::relative_path(self.editor.draft.path(), path);
        self.editor.set(&Key::top("sprite").field("path"), &relative.into());
        self.editor.selection = None;
    }

    fn save_as(&mut self, ui: &Ui, path: &Path, next: Option<Command>) {
        match self.editor.draft.save_as(path) {
            Ok(()) => self.saved(ui, next),
            Err(error) => self.dialog = Some(Dialog::Failed(error)),
        }
    }

    fn ask_about_conflict(&mut self, ui: &Ui, name: &str) {
        let draft = &mut self.editor.draft;
        let Some(keys) = draft.conflict() else { return };
        let answer = ask(ui, "The file has changed on the disk", &["Load theirs", "Keep mine"], |ui| {
            if keys.is_empty() {
                ui.label(format!(
                    "Another program has changed {name}, and that cannot be merged with what you have here."
                ));
                ui.weak("If you load theirs, Undo brings yours back. If you keep yours, the next save replaces theirs.");
                return;
            }
            ui.label(format!("You and another program have both changed these in {name}:"));
            keys.iter().take(LISTED).for_each(|key| _ = ui.monospace(key.to_string()));
            if keys.len() > LISTED {
                ui.label(format!("and {} more", keys.len() - LISTED));
            }
            ui.weak("The choice is for these alone. Every other change on either side is kept.");
        });
        if let Some(answer) = answer {
            self.dialog = draft.choose([Side::Theirs, Side::Mine][answer]).err().map(Dialog::Failed);
        }
    }
}

impl Prompt {
    fn show(&mut self, ui: &Ui) -> Option<usize> {
        let (title, verb, help) = match self.purpose {
            Purpose::Open => {
                ("Open a file", "Open", "Hitstop, M.U.G.E.N, Aseprite, Tiled, LDtk, glTF or a recording.")
            }
            Purpose::SaveAs(Some(Command::SaveTest)) => {
                ("Save as", "Save", "The test takes its moves from this .toml file, so that is saved first.")
            }
            Purpose::SaveAs(_) => ("Save as", "Save", "A .toml file."),
            Purpose::Sprite => {
                ("Choose a sprite", "Choose", "An Aseprite file, the JSON exported with a sheet, or a PNG.")
            }
            Purpose::Rename => {
                ("Rename the move", "Rename", "This file's script follows. Other files and your game do not.")
            }
        };
        let mut is_entered = false;
        let answer = ask(ui, title, &[verb, "Cancel"], |ui| {
            ui.horizontal(|ui| {
                let is_path = !matches!(self.purpose, Purpose::Rename);
                let field = ui.add(TextEdit::singleline(&mut self.text).desired_width(440.));
                let field = field.accessible_name(if is_path { "Path" } else { "Name" });
                if self.is_new && !ui.is_sizing_pass() {
                    field.request_focus();
                    self.is_new = false;
                }
                is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(KeyCode::Enter));
                #[cfg(not(target_family = "wasm"))]
                if let Some(path) =
                    (is_path && ui.button("Browse…").clicked()).then(|| self.browse()).flatten()
                {
                    (self.text, is_entered) = (path.display().to_string(), true);
                }
            });
            ui.weak(help);
        });
        if is_entered { Some(0) } else { answer }
    }

    #[cfg(not(target_family = "wasm"))]
    fn browse(&self) -> Option<PathBuf> {
        let path = Path::new(&self.text);
        let dialog = rfd::FileDialog::new()
            .set_directory(path.ancestors().find(|folder| folder.is_dir()).unwrap_or(path));
        match self.purpose {
            Purpose::SaveAs(_) => dialog.set_file_name(file_name(path)).save_file(),
            _ => dialog.pick_file(),
        }
    }
}
