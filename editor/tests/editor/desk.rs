//! An editor with the sample open, and a designer's hands.

use std::path::PathBuf;

use eframe::egui::{Event, Key, Modifiers, Pos2, Role, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use halfgrid_editor::Editor;
use halfgrid_editor::model::Command;
use halfgrid_editor::model::commands::command::ProjectCommand;
use halfgrid_editor::model::document::place::{Page, Place};
use halfgrid_schemas::{Code, Table};

pub const GATE: &str = "encounters/01_village_gate.json";

pub struct Desk {
    pub ui: Harness<'static, Editor>,
    pub storage: tempfile::TempDir,
}

/// The sample, without the expectations of its later fights, which would play thousands of battles after each edit.
fn lay_out_sample(folder: &std::path::Path) {
    halfgrid_sample::Template::Sample.create(folder).unwrap();
    let file = folder.join("expectations.json");
    let mut content = halfgrid_compiler::json::value(&std::fs::read_to_string(&file).unwrap()).unwrap();
    content["expectations"].as_object_mut().unwrap().retain(|id, _| id.starts_with("01_"));
    std::fs::write(file, format!("{content:#}\n")).unwrap();
}

pub fn window(storage: &tempfile::TempDir) -> Harness<'static, Editor> {
    let mut editor = Editor::new(storage.path().into());
    editor.open_sample();
    let builder =
        Harness::builder().with_size(vec2(1600.0, 1200.0)).allow_missing_glyphs().with_accessibility_check(false);
    let mut ui = builder.build_ui_state(|ui, editor: &mut Editor| editor.show(ui), editor);
    ui.run_steps(4);
    ui
}

impl Desk {
    /// The window is gone before the next one opens, with no chance to tidy up.
    pub fn crash(&mut self) {
        self.ui = window(&tempfile::tempdir().unwrap());
        self.ui = window(&self.storage);
    }

    pub fn new() -> Self {
        let storage = tempfile::tempdir().unwrap();
        lay_out_sample(&storage.path().join("sample"));
        Self { ui: window(&storage), storage }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.storage.path().canonicalize().unwrap().join("sample").join(name)
    }

    pub fn on_disk(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        self.ui.state().workspace().unwrap().source(&self.path(name)).map_or("", |it| it.text()).into()
    }

    pub fn errors(&self) -> Vec<Code> {
        self.ui.state().workspace().unwrap().diagnostics().iter().filter(|it| it.is_error()).map(|it| it.code).collect()
    }

    pub fn sees(&self, part: &str) -> bool {
        self.ui.query_all_by_label_contains(part).next().is_some()
    }

    /// Lets background work and the watcher catch up.
    #[track_caller]
    pub fn wait_for(&mut self, part: &str) {
        let end = std::time::Instant::now() + std::time::Duration::from_secs(120);
        while std::time::Instant::now() < end {
            self.ui.step();
            if self.sees(part) {
                return self.ui.run_steps(3);
            }
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        self.missing(part)
    }

    #[track_caller]
    fn missing(&self, label: &str) -> ! {
        use egui_kittest::kittest::NodeT;
        let nodes = self.ui.query_all_by_label_contains("").map(|it| it.accesskit_node());
        panic!("no `{label}` among {:?}", Vec::from_iter(nodes.filter_map(|it| it.label().or(it.value()))))
    }

    #[track_caller]
    pub fn at(&self, label: &str) -> Pos2 {
        self.ui.query_all_by_label(label).next_back().unwrap_or_else(|| self.missing(label)).rect().center()
    }

    pub fn hold(&mut self, from: Pos2, to: Pos2) {
        self.ui.hover_at(from);
        self.ui.drag_at(from);
        for &part in &[0.5, 1.0] {
            self.ui.hover_at(from.lerp(to, part));
        }
        self.ui.run_steps(3);
    }

    pub fn let_go(&mut self, at: Pos2) {
        self.ui.event(Event::PointerButton {
            pos: at,
            button: eframe::egui::PointerButton::Primary,
            pressed: false,
            modifiers: Modifiers::NONE,
        });
        self.ui.run_steps(4);
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        let from = self.at(from);
        let to = self.at(to);
        self.hold(from, to);
        self.let_go(to);
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.ui.query_all_by_label(label).next_back().unwrap_or_else(|| self.missing(label)).click();
        self.ui.run_steps(4);
    }

    /// Two clicks in a row, with a frame between them in which things may move.
    pub fn double_click(&mut self, places: [Pos2; 2]) {
        self.ui.ctx.options_mut(|it| {
            (it.input_options.max_double_click_delay, it.input_options.max_click_dist) = (5.0, 5000.0)
        });
        self.ui.run_steps(45);
        for pos in places {
            self.ui.hover_at(pos);
            self.ui.step();
            self.ui.drag_at(pos);
            self.let_go(pos);
        }
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.ui.key_press_modifiers(modifiers, key);
        self.ui.run_steps(4);
    }

    pub fn enter(&mut self, text: &str) {
        self.press(Modifiers::COMMAND, Key::A);
        self.ui.event(Event::Text(text.into()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    pub fn go(&mut self, name: &str) {
        self.press(Modifiers::COMMAND, Key::P);
        self.enter(name);
    }

    pub fn write(&mut self, text: &str) {
        self.ui.event(Event::Text(text.into()));
        self.ui.run_steps(4);
    }

    pub fn fill(&mut self, label: &str, text: &str) {
        self.begin(label, text);
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// Types over what a box holds, and stays in it.
    #[track_caller]
    pub fn begin(&mut self, label: &str, text: &str) {
        self.ui
            .query_all_by_label(label)
            .rfind(|node| egui_kittest::kittest::NodeT::accesskit_node(node).role() != Role::Label)
            .unwrap()
            .focus();
        self.ui.run_steps(2);
        self.press(Modifiers::COMMAND, Key::A);
        self.write(text);
    }

    pub fn create(&mut self, noun: &str, name: &str) {
        self.ask_for(noun);
        self.enter(name);
    }

    /// Opens the dialog that makes a definition.
    pub fn ask_for(&mut self, noun: &str) {
        self.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::P);
        self.enter(&format!("New {noun}…"));
    }

    pub fn open(&mut self, table: Table, id: &str) {
        self.run(Page::Definition(halfgrid_compiler::Key::new(table, id)));
    }

    pub fn run(&mut self, command: impl Into<Command>) {
        self.ui.state_mut().run(command);
        self.ui.run_steps(4);
    }

    pub fn project(&self) -> &halfgrid_editor::model::project::Project {
        self.ui.state().model().project().unwrap()
    }

    /// Null removes the value.
    pub fn set(&mut self, table: Table, id: &str, path: &[&str], value: serde_json::Value) {
        let key = halfgrid_compiler::Key::new(table, id);
        self.run(halfgrid_editor::model::editing::edit::Edit::set(&key, path, Some(value).filter(|it| !it.is_null())));
    }

    /// A definition with all that it inherits.
    pub fn value(&self, table: Table, id: &str) -> serde_json::Value {
        self.ui.state().workspace().unwrap().definition(table, id).map(|it| it.value()).unwrap_or_default()
    }

    /// Chooses from a drop-down list.
    #[track_caller]
    pub fn pick(&mut self, label: &str, option: &str) {
        self.ui.get_by_role_and_label(Role::ComboBox, label).click();
        self.ui.run_steps(4);
        self.click(option);
    }

    pub fn place(&self) -> &Place {
        &self.ui.state().model().project().unwrap().place
    }

    /// Someone else changes a file, and the editor hears of it.
    pub fn pull(&mut self, name: &str, change: impl FnOnce(&str) -> String) {
        let path = self.path(name);
        halfgrid_compiler::disk::write(&path, change(&self.on_disk(name)).as_bytes()).unwrap();
        self.ui.state_mut().run(ProjectCommand::DiskChanged(vec![path]));
        self.ui.run_steps(4);
    }

    pub fn undo(&mut self) {
        self.press(Modifiers::COMMAND, Key::Z);
    }

    pub fn save(&mut self) {
        self.press(Modifiers::COMMAND, Key::S);
    }
}
