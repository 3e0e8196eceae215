//! What a playtester is told and asked.

use eframe::egui::Ui;
use halfgrid_words::say;

use super::sheet::send;
use crate::kit::blocks;
use crate::kit::context::Shell;
use crate::kit::modal::{Question, Reply, confirm};
use crate::model::Command;
use crate::model::commands::command::TesterCommand;

pub fn how_to_play(ui: &Ui, shell: Shell) {
    let close = Some(Reply::Cancel);
    let question = Question {
        title: say!("how-to-play"),
        width: 480.0,
        buttons: &[(say!("start-playing"), close)],
        on_enter: close,
        on_escape: close,
        error: None,
    };
    let lines = [say!("how-to-units"), say!("how-to-cards"), say!("how-to-turns"), say!("how-to-send")];
    if question.ask(ui, |ui| lines.into_iter().for_each(|line| _ = blocks::paragraph(ui, line))).is_some() {
        shell.send(Command::CloseDialog);
    }
}

pub fn start_again(ui: &Ui, shell: Shell, error: Option<&str>) {
    let reply = confirm(ui, say!("ask-start-again"), say!("start-over"), error, |ui| {
        _ = blocks::paragraph(ui, say!("starting-again-gives-up"))
    });
    send(shell, reply, || TesterCommand::StartAgain);
}
