//! Each change, under what it was made to.

use eframe::egui::{Align, Layout, RichText, Sense, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_jobs::diff::Difference;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls, picker, theme, thumbnail};
use crate::model::analysis::{Comparison, OneChange};
use crate::model::commands::command::ChangesCommand;
use crate::model::editing::board::encounter;
use crate::model::wording::{capitalised, labels};

const BOARD_WIDTH: f32 = 150.0;
/// So many are listed at first, and so many more with each click.
const AT_ONCE: usize = 200;

fn boards(ui: &mut Ui, cx: Context, comparison: &Comparison, key: &Key) {
    let before = comparison.earlier(cx.workspace(), key).and_then(|key| encounter(&comparison.before.workspace, key));
    let Some((before, after)) = before.zip(encounter(cx.workspace(), key)) else { return };
    let board = |ui: &mut Ui, fight, name: &str| {
        let (rect, response) = ui.allocate_exact_size(vec2(BOARD_WIDTH, BOARD_WIDTH / 2.0), Sense::hover());
        if ui.is_rect_visible(rect) {
            thumbnail::board(ui, cx, fight, rect);
        }
        response.on_hover_text(name);
    };
    ui.horizontal(|ui| {
        board(ui, before, say!("before"));
        ui.label(icons::text(Icon::ArrowRight).weak());
        board(ui, after, say!("after"));
    });
}

fn row(ui: &mut Ui, cx: Context, comparison: &Comparison, change: &OneChange) {
    let (old, key) = (&comparison.before.workspace, change.key.as_ref());
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let name = say!("take-back-change", change = cx.teller().change(old, key, &change.difference));
        if controls::icon_button(ui, Icon::History, &name).clicked() {
            cx.send(ChangesCommand::TakeBack(change.clone().into()));
        }
        ui.vertical(|ui| {
            ui.add_space(3.0);
            blocks::paragraph(ui, capitalised(&cx.teller().difference(old, key, &change.difference)));
            if cx.project.changes.is_theirs(change) {
                blocks::remark(ui, Icon::Users, theme::of(ui).accent, say!("change-is-theirs"));
            }
        });
    });
}

pub fn show(ui: &mut Ui, cx: Context, comparison: &Comparison) {
    blocks::section(ui, &say!("count-change", count = comparison.changes.len()));
    let more = ui.scope_id().with("listed");
    let most = ui.data(|it| it.get_temp(more)).unwrap_or(AT_ONCE).min(comparison.changes.len());
    for changes in comparison.changes[..most].chunk_by(|a, b| a.key == b.key) {
        let key = changes[0].key.as_ref();
        blocks::card(ui, |ui| {
            ui.horizontal(|ui| {
                match key.filter(|key| cx.project.definition(key).is_some()) {
                    Some(key) => picker::link(ui, cx, key),
                    None => _ = ui.label(blocks::bold(cx.teller().changed(&comparison.before.workspace, key))),
                }
                ui.label(RichText::new(key.map_or("", |it| labels::noun(it.table))).small().weak());
            });
            changes.iter().for_each(|change| row(ui, cx, comparison, change));
            let shows_on_board = |it: &OneChange| match &it.difference {
                Difference::Joined { .. } | Difference::Left { .. } | Difference::Moved { .. } => true,
                Difference::Value { path, .. } => {
                    path.last().is_some_and(|it| ["unit", "size", "grid", "side"].contains(&&**it))
                }
                _ => false,
            };
            key.filter(|_| changes.iter().any(shows_on_board))
                .into_iter()
                .for_each(|key| boards(ui, cx, comparison, key));
        });
    }
    let left = comparison.changes.len() - most;
    if left > 0 && ui.link(say!("and-number-more", number = left)).clicked() {
        ui.data_mut(|it| it.insert_temp(more, most + AT_ONCE));
    }
}
