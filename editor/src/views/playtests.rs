//! What testers have played, beside the simulated players.

use eframe::egui::{Grid, ScrollArea, Ui};
use halfgrid_jobs::report::playtest::{self, Block};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, study, theme};
use crate::model::Command;
use crate::model::analysis::Fitting;
use crate::model::commands::command::PlaytestsCommand;
use crate::model::commands::dialog::Purpose;
use crate::model::tasks::State;
use crate::model::wording;

fn draw(ui: &mut Ui, cx: Context, all: &[Block]) {
    let width = ui.available_width();
    for (number, block) in all.iter().enumerate() {
        match block {
            Block::Heading(title) => blocks::section(ui, title),
            Block::Sentence(sentence) => _ = blocks::paragraph(ui, sentence),
            Block::Loss(sentence, loss) => {
                ui.horizontal_top(|ui| {
                    if controls::button(ui, Icon::Play, say!("open-at-that-turn")).clicked() {
                        cx.send(PlaytestsCommand::Watch(loss.at_worst_turn().into()));
                    }
                    ui.vertical(|ui| blocks::paragraph(ui, sentence));
                });
            }
            Block::Table(rows) => {
                let cells = |ui: &mut Ui| {
                    for (at, row) in rows.cells().iter().enumerate() {
                        row.iter().for_each(|cell| _ = if at == 0 { ui.weak(cell) } else { ui.label(cell) });
                        ui.end_row();
                    }
                };
                let grid = Grid::new(ui.scope_id().with(number)).striped(true).spacing([20.0, 4.0]);
                ScrollArea::horizontal().id_salt(number).max_width(width).show(ui, |ui| grid.show(ui, cells));
                ui.add_space(theme::GAP);
            }
        }
    }
}

fn fitting(ui: &mut Ui, cx: Context) {
    let Some(fit) =
        cx.project.tasks.started::<Fitting>().and_then(|(_, state)| study::awaited(ui, state, say!("fitting-player")))
    else {
        return;
    };
    blocks::card(ui, |ui| {
        ui.push_id("fit", |ui| draw(ui, cx, &playtest::of_fit(Option::as_ref(&fit), study::narrator(cx))));
        if let Some(fit) =
            Option::as_ref(&fit).filter(|_| controls::primary(ui, Some(Icon::Bot), say!("keep-this-player")).clicked())
        {
            cx.send(PlaytestsCommand::Keep(fit.settings));
        }
    });
}

pub fn show(ui: &mut Ui, cx: Context) {
    let state = cx.project.playtest();
    ui.horizontal_wrapped(|ui| {
        let buttons = [
            Some((Icon::FilePlus, say!("add-testers-files"), Command::Pick(Purpose::TestersFiles))),
            Some((Icon::FolderOpen, say!("add-testers-folder"), Command::Pick(Purpose::TestersFolder))),
            state.as_ref().map(|_| (Icon::Bot, say!("fit-a-player"), PlaytestsCommand::Fit.into())),
            state.as_ref().map(|_| (Icon::X, say!("put-files-away"), PlaytestsCommand::Clear.into())),
        ];
        let clicked =
            buttons.into_iter().flatten().filter(|(icon, label, _)| controls::button(ui, *icon, label).clicked());
        clicked.for_each(|(.., command)| cx.send(command));
    });
    let Some(state) = state else {
        blocks::empty(ui, Icon::UserCheck, say!("about-playtests"), None);
        return;
    };
    if let State::Working { done, .. } = state {
        study::progress(ui, done, say!("reading-playtests"));
    }
    ScrollArea::vertical().id_salt("playtests").auto_shrink(false).show(ui, |ui| {
        fitting(ui, cx);
        match state.best() {
            Ok(report) => report.iter().for_each(|it| draw(ui, cx, &playtest::blocks(it, study::narrator(cx)))),
            Err(why) => _ = blocks::problem(ui, true, wording::quoted(&why)),
        }
    });
}
