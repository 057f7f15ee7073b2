//! A lab on a file in a folder of its own, and the hands to work it.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use hitstop_files::document::BoxEntry;
use hitstop_files::{Asset, Document};
use hitstop_lab::Lab;
use tempfile::TempDir;

/// The jab reaches to x = 40, and a dummy's body begins 8 before its position.
pub(crate) const FIGHTER: &str = r#"# A fighter.
format = 1

[moves.jab] # Quick.
frames = 12
hit = [
  # It lands once.
  { name = "fist", frames = [4, 6], rect = [12, 20, 40, 30], damage = 6, chip = 1, hitstun = 12, blockstun = 5, knockback = [2, 1] }, # Tuned.
]

[[actors]]
name = "fighter"
health = 50
hurt = [{ name = "body", rect = [-8, 0, 8, 48] }]
"#;

pub(crate) const SHADING: &str = "Shade where it gets hit";

/// The left of the inspector, and the heights outside which a widget may have scrolled out of sight there.
const INSPECTOR: (f32, Range<f32>) = (970., 60.0..950.);

pub(crate) struct Driver {
    pub(crate) harness: Harness<'static, Lab>,
    folder: TempDir,
    backups: TempDir,
}

impl Driver {
    /// Opens `text` as `fighter.toml`.
    pub(crate) fn on(text: &str) -> Self {
        Self::among(&[("fighter.toml", text.as_bytes())])
    }

    /// Writes the files and opens the first, or with none the example.
    pub(crate) fn among(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        let first = files.first().map(|(name, _)| folder.path().join(name));
        let backups = tempfile::tempdir().unwrap();
        Self { harness: harness(first.as_deref(), &backups), folder, backups }
    }

    /// Cuts the program off, and starts it afresh.
    pub(crate) fn reopen(&mut self, path: impl AsRef<Path>) {
        self.restart(Some(&self.folder.path().join(path)));
    }

    pub(crate) fn restart(&mut self, file: Option<&Path>) {
        *self.harness.state_mut() = Lab::new(None, None);
        self.harness = self.another(file);
    }

    /// A second lab, which runs beside this one.
    pub(crate) fn another(&self, file: Option<&Path>) -> Harness<'static, Lab> {
        harness(file, &self.backups)
    }

    pub(crate) fn backup_count(&self) -> usize {
        fs::read_dir(&self.backups).unwrap().count()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn on_disk(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Changes a file as another program would, and lets the lab notice.
    pub(crate) fn write(&mut self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
        self.harness.run_steps(12);
    }

    pub(crate) fn text(&self) -> &str {
        self.harness.state().text()
    }

    pub(crate) fn document(&self) -> Document {
        Document::parse(self.text(), "draft").unwrap()
    }

    /// A hitbox of the first move.
    pub(crate) fn hitbox(&self, index: usize) -> BoxEntry {
        self.document().moves[0].boxes.hit[index].clone()
    }

    /// How many things `hitstop test` finds wrong in a 2D scenario.
    pub(crate) fn mismatches(&self, name: &str) -> usize {
        let asset = Asset::load(self.path(name)).unwrap();
        hitstop_files::Scenario::<hitstop::Dim2>::new(asset).unwrap().verify().unwrap().len()
    }

    /// The last widget of this name, which is the one on top.
    #[track_caller]
    pub(crate) fn widget<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.harness.get_all_by_label(name).next_back().unwrap()
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub(crate) fn sees(&self, text: &str) {
        self.harness.get_all_by_label_contains(text).next();
    }

    /// For what another thread works out.
    #[track_caller]
    pub(crate) fn waits_for(&mut self, text: &str) {
        let deadline = Instant::now() + Duration::from_secs(300);
        while !self.shows(text) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(50));
            self.harness.step();
        }
        self.sees(text);
    }

    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) {
        let corner = self.widget(name).rect().left_bottom();
        if corner.x > INSPECTOR.0 && !INSPECTOR.1.contains(&corner.y) {
            self.widget(name).scroll_to_me();
            self.harness.run_steps(10);
        }
        self.widget(name).click();
        self.harness.run_steps(3);
    }

    pub(crate) fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(3);
    }

    /// Replaces what a field holds, and presses Enter.
    #[track_caller]
    pub(crate) fn fill(&mut self, name: &str, text: &str) {
        self.widget(name).focus();
        self.harness.run_steps(2);
        self.press(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// Answers a question about a path with a file in the folder.
    pub(crate) fn fill_path(&mut self, name: &str) {
        self.fill("Path", &self.path(name).display().to_string());
    }

    pub(crate) fn click_at(&mut self, button: PointerButton, point: [f32; 2]) {
        let pos = self.on_screen(point);
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
        self.harness.run_steps(3);
    }

    /// Presses and releases within one frame, as a tap on a touchpad does.
    pub(crate) fn tap(&mut self, name: &str) {
        let (pos, button) = (self.widget(name).rect().center(), PointerButton::Primary);
        self.harness.hover_at(pos);
        self.harness.step();
        let events = [true, false].map(|pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(3);
    }

    /// From one point of the canvas to another.
    pub(crate) fn drag(&mut self, from: [f32; 2], to: [f32; 2]) {
        self.drag_on_screen(self.on_screen(from), self.on_screen(to));
    }

    /// Drags a bar of the timeline by some frames, holding it at a fraction of its width.
    pub(crate) fn drag_bar(&mut self, name: &str, held_at: f32, by: f32, frames: f32) {
        let bar = self.widget(&format!("Frames of {name}")).rect().shrink(4.);
        let from = bar.left_center() + vec2(bar.width() * held_at, 0.);
        self.drag_on_screen(from, from + vec2(self.widget("Ruler").rect().width() * by / frames, 0.));
    }

    pub(crate) fn drag_on_screen(&mut self, from: Pos2, to: Pos2) {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.6));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.harness.run_steps(3);
    }

    /// The ends of the straight lines that were last drawn.
    pub(crate) fn lines(&self) -> Vec<[Pos2; 2]> {
        let ends = |drawn: &eframe::epaint::ClippedShape| match drawn.shape {
            eframe::egui::Shape::LineSegment { points, .. } => Some(points),
            _ => None,
        };
        self.harness.output().shapes.iter().filter_map(ends).collect()
    }

    pub(crate) fn on_screen(&self, point: [f32; 2]) -> Pos2 {
        self.harness.state().on_screen(point).unwrap()
    }
}

fn harness(file: Option<&Path>, backups: &TempDir) -> Harness<'static, Lab> {
    let builder = Harness::builder().with_size(vec2(1280., 1000.)).with_step_dt(0.05);
    let mut harness = builder
        .build_ui_state(|ui, lab: &mut Lab| lab.show(ui), Lab::new(file, Some(backups.path().to_owned())));
    // Shading keeps a core busy, so only the test of it has it on.
    if let Some(shading) = harness.query_by_label(SHADING) {
        shading.click();
    }
    harness.run_steps(2);
    harness
}
