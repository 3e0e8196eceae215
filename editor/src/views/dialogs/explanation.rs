//! What a kind of problem means, and how it is mended.

use eframe::egui::{RichText, Ui};
use halfgrid_jobs::report::explanation;
use halfgrid_schemas::Code;
use halfgrid_words::say;

use crate::kit::blocks;
use crate::kit::context::Shell;
use crate::kit::modal::Question;
use crate::model::Command;

pub fn show(ui: &Ui, shell: Shell, code: Code) {
    let close = Some(());
    let title = &say!("about-code", code);
    let question = Question {
        title,
        width: 640.0,
        buttons: &[(say!("close"), close)],
        on_enter: close,
        on_escape: close,
        error: None,
    };
    let paragraphs = |ui: &mut Ui| {
        for paragraph in explanation::explain(code).split("\n\n").skip(1) {
            let text = match paragraph.strip_prefix("```json\n") {
                Some(example) => RichText::new(example.trim_end().trim_end_matches('`').trim_end()).monospace(),
                None => RichText::new(paragraph.replace('\n', " ").replace('`', "")),
            };
            blocks::paragraph(ui, text);
        }
    };
    if question.ask(ui, paragraphs).is_some() {
        shell.send(Command::CloseDialog);
    }
}
