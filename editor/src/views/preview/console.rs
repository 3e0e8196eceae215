//! The console, where `bs@` commands are typed into the preview.

use eframe::egui::{Key, Modifiers, TextEdit, Ui};
use halfgrid_compiler::Completions;
use halfgrid_game::{Action, Play};

use crate::kit::context::Context;
use crate::kit::{blocks, entry};
use crate::model::playback::battle::PreviewCommand;
use halfgrid_jobs::packs;
use halfgrid_words::say;

const MOST_OFFERED: usize = 4;

#[derive(Default)]
pub struct Console {
    line: String,
    history: Vec<String>,
    /// How far back in the history the line is.
    back: usize,
    error: Option<String>,
}

impl Console {
    fn recall(&mut self, back: usize) {
        self.back = back.min(self.history.len());
        self.line = self.history.get(self.history.len() - self.back).cloned().unwrap_or_default();
    }

    /// A line that does not compile stays in the box, with the reason beneath it.
    fn enter(&mut self, cx: Context) {
        let play = Play { turn: 1, action: Action::Console { console: self.line.trim().into() } };
        self.error = packs::pack(cx.workspace(), cx.project.preview.scope(), std::slice::from_ref(&play))
            .err()
            .map(|why| why.to_string());
        if self.error.is_none() {
            self.history.push(std::mem::take(&mut self.line));
            self.back = 0;
            cx.send(PreviewCommand::Act(play.action));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context) {
        let id = ui.scope_id().with("console");
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let pressed = |key| has_focus && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let Completions { span, words, .. } = cx.workspace().complete_line(&self.line);
        let typed = self.line.clone();
        if pressed(Key::ArrowUp) {
            self.recall(self.back + 1);
        } else if pressed(Key::ArrowDown) {
            self.recall(self.back.saturating_sub(1));
        } else if pressed(Key::Tab)
            && let Some((word, _)) = words.first()
        {
            self.line.replace_range(span.start.., word);
        }
        if self.line != typed {
            let end = self.line.chars().count();
            entry::select(ui, id, end, end);
        }

        let label = ui.label(say!("command-or-skill-line"));
        let edit = TextEdit::singleline(&mut self.line)
            .id(id)
            .code_editor()
            .desired_width(f32::INFINITY)
            .hint_text("bs@KILL_ALL*1");
        let response = ui.add(edit).labelled_by(label.id);
        for (word, about) in words.iter().take(MOST_OFFERED).filter(|_| has_focus) {
            ui.weak(if about.starts_with(word) { about } else { word });
        }
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            self.enter(cx);
            response.request_focus();
        }
        if let Some(error) = &self.error {
            blocks::problem(ui, true, error);
        }
    }
}
