//! What a playtester sees above the battle.

use eframe::egui::{Align, Label, Layout, RichText, Ui};
use halfgrid_compiler::Key;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls};
use crate::model::commands::command::ProjectCommand;

pub fn header(ui: &mut Ui, cx: Context, key: &Key) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if controls::button(ui, Icon::Download, say!("download-replay"))
                .on_hover_text(say!("send-it-to-designer"))
                .clicked()
            {
                cx.send(ProjectCommand::SaveReplay);
            }
            if controls::button(ui, Icon::RotateCcw, say!("start-again")).clicked() {
                cx.send(ProjectCommand::Play { encounter: key.id.to_string(), seed: cx.project.preview.seed() });
            }
            let name = Label::new(RichText::new(cx.project.name_of(key)).heading().strong()).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name));
        });
    });
    if let Some(description) = cx.project.definition(key).and_then(|it| it.common.description.as_ref()) {
        blocks::hint(ui, description.get(cx.language()));
    }
}
