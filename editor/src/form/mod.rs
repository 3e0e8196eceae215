//! One form engine, driven by the schema. It draws a value and collects edits; it never changes the value itself.

mod pictures;
mod script;
mod text;
mod widgets;

use eframe::egui::{self, Id, RichText, Ui};
use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::{Diagnostic, Key, MANIFEST, Workspace};
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Field, Kind, Shape};
use serde_json::{Value, json};

pub use pictures::gauge;

use crate::paint::small_button;
use crate::project::Project;

/// A path, its new value or `None` to remove it, and the control that a gesture goes on in.
pub type Edit = (Vec<String>, Option<Value>, Option<Id>);

pub struct Form<'a> {
    workspace: &'a Workspace,
    table: Option<Table>,
    /// What the definition itself writes, as against what it inherits.
    own: Value,
    problems: Vec<(&'a str, &'a Diagnostic)>,
    /// The pointer of the field to scroll to.
    goal: Option<String>,
    path: Vec<String>,
    pub edits: Vec<Edit>,
}

impl<'a> Form<'a> {
    pub fn new(workspace: &'a Workspace, key: &Key) -> Self {
        let about = |it: &'a Diagnostic| {
            it.subject.as_ref().filter(|(subject, _)| subject == key).map(|(_, pointer)| (&**pointer, it))
        };
        let own = workspace.own_value(key).unwrap_or_default();
        let problems = workspace.diagnostics().iter().filter_map(about).collect();
        Self { workspace, table: Some(key.table), own, problems, goal: None, path: Vec::new(), edits: Vec::new() }
    }

    fn set(&mut self, value: Option<Value>, gesture: Option<Id>) {
        self.edits.push((self.path.clone(), value, gesture));
    }

    pub fn inside(&mut self, step: &str, draw: impl FnOnce(&mut Self)) {
        self.path.push(step.into());
        draw(self);
        self.path.pop();
    }

    /// What controls are called, for screen readers and tests.
    fn name(&self) -> String {
        self.path.join(" ")
    }

    fn is_block(shape: Shape, value: &Value) -> bool {
        shape.type_name() == Some("Lines")
            || shape.type_name() != Some("Text")
                && shape.fixed_length().is_none()
                && matches!(shape.narrowed(value).kind(), Kind::Record(_) | Kind::Dict { .. } | Kind::List(_))
    }

    /// A labelled line, with whatever has parts indented beneath it.
    fn row(&mut self, ui: &mut Ui, label: &str, shape: Shape, written: Option<&Value>, removable: bool) {
        let pointer = join_pointer(&self.path);
        let value = written.or(shape.default());
        let is_own = self.own.pointer(&pointer).is_some();
        let block = value.filter(|value| {
            Self::is_block(shape, value)
                && (written.is_some() || value.as_object().is_some_and(|keys| !keys.is_empty()))
        });
        // A default list of the manifest has no text whose items could be edited, until "Edit" writes it out.
        let unwritten_list = self.table.is_none()
            && !is_own
            && value.is_some_and(|value| value.is_array() && Self::is_block(shape, value));
        let block = block.filter(|_| !unwritten_list);
        let line = ui.horizontal(|ui| {
            let text = if written.is_some() { RichText::new(label).strong() } else { RichText::new(label) };
            let layout = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(egui::vec2(104.0, 18.0), layout, |ui| {
                ui.set_min_width(104.0);
                ui.label(text).on_hover_text(shape.description());
            });
            match value {
                Some(list) if unwritten_list => {
                    ui.label(list.to_string());
                    if small_button(ui, "Edit", &format!("Edit {}", self.name())) {
                        self.set(Some(list.clone()), None);
                    }
                }
                Some(value) => self.control(ui, shape, value),
                None => self.blank(ui, shape),
            }
            if written.is_some() && !is_own && !label.starts_with(char::is_numeric) {
                ui.label(RichText::new(if self.table.is_some() { "inherited" } else { "default" }).italics().weak());
            } else if written.is_some() && removable && small_button(ui, "×", &format!("Remove {}", self.name())) {
                self.set(None, None);
            }
        });
        if self.goal.take_if(|goal| *goal == pointer).is_some() {
            line.response.scroll_to_me(Some(egui::Align::Center));
        }
        // Problems stand below script lines, so that the box keeps still while it is typed in.
        let is_script = shape.type_name() == Some("Lines");
        if !is_script {
            self.tell_problems(ui, &pointer, block.is_none());
        }
        if let Some(value) = block {
            ui.indent(&pointer, |ui| self.parts(ui, shape, value, written.is_some(), &[]));
        }
        if is_script {
            self.tell_problems(ui, &pointer, true);
        }
    }

    fn tell_problems(&self, ui: &mut Ui, pointer: &str, with_parts: bool) {
        let is_here = |at: &str| {
            at.strip_prefix(pointer).is_some_and(|rest| rest.is_empty() || with_parts && rest.starts_with('/'))
        };
        for (_, problem) in self.problems.iter().filter(|(at, _)| is_here(at)) {
            let text = RichText::new(problem.sentence()).color(crate::problems::color(ui, problem));
            ui.add(egui::Label::new(text).wrap());
        }
    }

    /// The rows inside a record, a dictionary or a list. `only` narrows a record to some keys.
    fn parts(&mut self, ui: &mut Ui, shape: Shape, value: &Value, written: bool, only: &[&str]) {
        match (shape.type_name(), shape.narrowed(value).kind()) {
            (Some("Lines"), _) => self.lines(ui, value),
            (name, Kind::Record(fields)) => {
                self.picture(ui, name, value);
                for Field { key, shape, required, .. } in
                    fields.into_iter().filter(|it| it.key != "do" && (only.is_empty() || only.contains(&it.key)))
                {
                    // A default of the whole record can differ from that of its key.
                    let given = value.get(key).filter(|given| written || Some(*given) != shape.default());
                    self.inside(key, |form| form.row(ui, &key.replace('_', " "), shape, given, !required));
                }
            }
            (_, Kind::Dict { value: item, .. }) => {
                for (key, inner) in value.as_object().into_iter().flatten() {
                    self.inside(key, |form| form.row(ui, key, item, Some(inner), true));
                }
            }
            (_, Kind::List(item)) => {
                for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
                    self.inside(&index.to_string(), |form| {
                        form.row(ui, &format!("{}.", index + 1), item, Some(inner), true);
                    });
                }
            }
            _ => {}
        }
    }
}

pub fn apply(project: &mut Project, key: &Key, edits: Vec<Edit>) {
    for (path, value, gesture) in edits {
        project
            .document
            .edit(&format!("Change {}", path.join(" ")), gesture, |change| change.set(key, &path, value.as_ref()));
    }
}

/// The form of a definition, or of the record at `path` in it.
pub fn definition(ui: &mut Ui, project: &mut Project, key: &Key, path: &[&str], only: &[&str]) {
    let workspace = &project.document.workspace;
    let Some(whole) = workspace.definition(key.table, &key.id).map(|it| it.value()) else { return };
    let mut form = Form {
        goal: project.place.field.take(),
        path: path.iter().map(|step| step.to_string()).collect(),
        ..Form::new(workspace, key)
    };
    let only = if workspace.home(key).is_some_and(|home| home.is_script()) { &["lines"] } else { only };
    if let Some((shape, value)) = Shape::of(key.table).at(&whole, path).zip(whole.pointer(&join_pointer(path))) {
        ui.push_id(key, |ui| form.parts(ui, shape, value, true, only));
    }
    let edits = form.edits;
    apply(project, key, edits);
}

/// The form of the manifest.
pub fn settings(ui: &mut Ui, project: &mut Project) {
    let workspace = &project.document.workspace;
    let file = project.document.workspace.root().join(MANIFEST);
    let own =
        workspace.source(&file).and_then(|source| halfgrid_compiler::json::value(source.text())).unwrap_or_default();
    let problems = workspace
        .diagnostics()
        .iter()
        .filter(|it| it.location.path == file)
        .map(|it| (&*it.location.pointer, it))
        .collect();
    let mut form =
        Form { workspace, table: None, own: own.clone(), problems, goal: None, path: Vec::new(), edits: Vec::new() };
    for (key, title) in [("package", "Package"), ("rules", "Rules"), ("lints", "Lints")] {
        let draw = |ui: &mut Ui| {
            Shape::named(title).map(|shape| {
                form.inside(key, |form| form.parts(ui, shape, own.get(key).unwrap_or(&json!({})), true, &[]));
            })
        };
        egui::CollapsingHeader::new(title).default_open(key != "lints").show(ui, draw);
    }
    for (path, value, gesture) in form.edits {
        project.document.edit("Change a setting", gesture, |change| change.set_in_file(&file, &path, value.as_ref()));
    }
}
