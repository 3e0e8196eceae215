//! What a kind of problem means, and how it is mended.

use eframe::egui::{RichText, Ui};
use halfgrid_schemas::Code;

use crate::kit::blocks;
use crate::kit::context::Shell;
use crate::kit::modal::Question;
use crate::model::Command;

pub fn show(ui: &Ui, shell: Shell, code: Code) {
    let close = Some(());
    let title = &format!("About “{code}”");
    let question =
        Question { title, width: 640.0, buttons: &[("Close", close)], on_enter: close, on_escape: close, error: None };
    let paragraphs = |ui: &mut Ui| {
        for paragraph in halfgrid_compiler::explain(code).split("\n\n") {
            let is_example = paragraph.lines().any(|line| line.starts_with("  "));
            blocks::paragraph(
                ui,
                if is_example {
                    RichText::new(paragraph).monospace()
                } else {
                    RichText::new(paragraph.replace('\n', " ").replace('`', ""))
                },
            );
        }
    };
    if question.ask(ui, paragraphs).is_some() {
        shell.send(Command::CloseDialog);
    }
}
