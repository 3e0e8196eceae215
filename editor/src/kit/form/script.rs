//! The box in which script lines are typed, with what could come next beneath it.

use eframe::egui::{self, Id, Key, Modifiers, Response, RichText, TextEdit, Ui};
use halfgrid_compiler::{Completions, Workspace, describe_built_in};

use crate::kit::code::{self, Mark};
use crate::kit::entry;

const WIDTH: f32 = 560.0;
const MOST_OFFERED: usize = 24;

pub struct ScriptBox<'a> {
    pub workspace: &'a Workspace,
    pub id: Id,
    pub marks: &'a [Mark],
    /// Whether it is a whole script. The lines of an attribute or a buff have no blocks.
    pub has_blocks: bool,
}

impl ScriptBox<'_> {
    pub fn show(&self, ui: &mut Ui, text: &mut String) -> Response {
        let focused = ui.memory(|memory| memory.has_focus(self.id));
        let cursor = self.cursor(ui, text);
        let line_start = text[..cursor].rfind('\n').map_or(0, |end| end + 1);
        let line = text[line_start..cursor].to_owned();
        let Completions { span, mut words, .. } = self.workspace.complete_line(&line);
        if line.trim_start().starts_with("//") {
            words.clear();
        }
        let begun = line_start + span.start..cursor;
        let tab = focused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab));

        let mut layouter =
            |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| code::highlight(ui, text.as_str(), true, self.marks);
        let edit = TextEdit::multiline(text).id(self.id).code_editor().desired_width(WIDTH).layouter(&mut layouter);
        let mut response = ui.add(edit.desired_rows(if self.has_blocks { 12 } else { 4 }));

        // A click on an offer takes the focus, so the offers stay until another box has had it.
        let last_focused = Id::unique("script box");
        if focused {
            ui.data_mut(|data| data.insert_temp(last_focused, self.id));
        }
        if !self.has_blocks && ui.data(|data| data.get_temp(last_focused)) != Some(self.id) {
            return response;
        }
        ui.set_max_width(WIDTH);
        let block = if self.has_blocks { self.block_menu(ui) } else { None };
        for about in line.split(['*', '#']).filter_map(describe_built_in) {
            ui.label(about.replace('\n', "   "));
        }
        let chosen = offer(ui, &words).or(words.first().filter(|_| tab));

        if let Some(opening) = block {
            let gap = if text.trim().is_empty() { "" } else { "\n\n" };
            *text = format!("{}{gap}{opening}\n", text.trim_end());
            self.go_on_at(ui, text, &mut response);
            text.push_str("\n[CMD_END]");
        } else if let Some((word, usage)) = chosen.filter(|_| !response.changed()) {
            let separator = usage.strip_prefix(word).and_then(|rest| rest.matches(['*', '#']).next()).unwrap_or("");
            let after = text.split_off(begun.end);
            text.replace_range(begun, &format!("{word}{separator}"));
            self.go_on_at(ui, text, &mut response);
            text.push_str(&after);
        }
        response
    }

    /// In bytes. It is at the end of a box that has not been typed in.
    fn cursor(&self, ui: &Ui, text: &str) -> usize {
        let range = TextEdit::load_state(ui.ctx(), self.id).and_then(|state| state.cursor.char_range());
        let byte = range.and_then(|range| text.char_indices().nth(range.primary.index.into()));
        byte.map_or(text.len(), |(at, _)| at)
    }

    /// Reports a change, and puts the cursor after `before`.
    fn go_on_at(&self, ui: &Ui, before: &str, response: &mut Response) {
        let caret = before.chars().count();
        entry::select(ui, self.id, caret, caret);
        response.request_focus();
        response.mark_changed();
    }

    /// The first line of a new block, once its trigger is chosen.
    fn block_menu(&self, ui: &mut Ui) -> Option<String> {
        const OPENING: &str = "[CMD_BEGIN]#";
        let mut chosen = None;
        let menu = ui.menu_button("Add a block", |ui| {
            for (trigger, about) in self.workspace.complete_line(OPENING).words {
                if ui.button(format!("{trigger}: {about}")).clicked() {
                    chosen = Some(format!("{OPENING}{trigger}{}", if trigger == "hp_pct" { "##50" } else { "#" }));
                }
            }
        });
        menu.response.on_hover_text("Blocks run for a unit that has this as its attached script.");
        chosen
    }
}

/// Shows words as buttons, and gives the one that was clicked.
fn offer<'w>(ui: &mut Ui, words: &'w [(String, String)]) -> Option<&'w (String, String)> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for entry @ (word, note) in words.iter().take(MOST_OFFERED) {
            let about = describe_built_in(word).unwrap_or_else(|| note.clone());
            let button = ui.button(RichText::new(word).monospace());
            let button = if about.is_empty() { button } else { button.on_hover_text(about) };
            if button.clicked() {
                chosen = Some(entry);
            }
        }
        if !words.is_empty() {
            ui.weak("Tab takes the first.");
        }
    });
    chosen
}
