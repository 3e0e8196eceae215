//! The console, where `bs@` commands are typed into the preview.

use eframe::egui::{self, Key, Modifiers, Ui};
use halfgrid_compiler::Completions;
use halfgrid_game::{Action, Play};

use crate::project::Project;

#[derive(Default)]
pub struct Console {
    line: String,
    history: Vec<String>,
    /// How far back in the history the line is.
    back: usize,
    error: String,
}

pub fn show(ui: &mut Ui, project: &mut Project) {
    let console = &mut project.preview.console;
    let workspace = &project.document.workspace;
    let id = ui.scope_id().with("console");
    let focused = ui.memory(|memory| memory.has_focus(id));
    let [tab, up, down] = [Key::Tab, Key::ArrowUp, Key::ArrowDown]
        .map(|key| focused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
    let Completions { span, words: found, .. } = workspace.complete_line(&console.line);
    if up || down {
        console.back = (console.back + usize::from(up)).saturating_sub(down.into()).min(console.history.len());
        console.line = console.history.get(console.history.len() - console.back).cloned().unwrap_or_default();
    } else if let Some((word, _)) = found.first().filter(|_| tab) {
        console.line = format!("{}{word}", &console.line[..span.start]);
    }
    if let Some(mut state) = egui::TextEdit::load_state(ui.ctx(), id).filter(|_| tab || up || down) {
        state.cursor.set_char_range(Some(egui::text::CCursorRange::one(egui::text::CCursor::new(
            console.line.chars().count(),
        ))));
        state.store(ui.ctx(), id);
    }
    let label = ui.strong("Console");
    let edit = ui
        .add(egui::TextEdit::singleline(&mut console.line).id(id).code_editor().hint_text("bs@KILL_ALL*1"))
        .labelled_by(label.id);
    for (word, about) in found.iter().take(if focused { 4 } else { 0 }) {
        ui.weak(if about.starts_with(word) { about } else { word });
    }
    if !console.error.is_empty() {
        ui.colored_label(ui.visuals().error_fg_color, &console.error);
    }
    if edit.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        let play = Play { turn: 1, action: Action::Console { console: console.line.trim().into() } };
        console.error = crate::odds::pack(workspace, project.preview.key.as_ref(), std::slice::from_ref(&play))
            .err()
            .unwrap_or_default();
        edit.request_focus();
        if console.error.is_empty() {
            console.history.push(std::mem::take(&mut console.line));
            console.back = 0;
            project.preview.act(play.action);
        }
    }
}
