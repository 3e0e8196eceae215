//! Changes that would give the fight the win rate that is wanted: small boards in the panel, and ghosts on the grids.

use eframe::egui::{Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_jobs::report::mends::Adviser;
use halfgrid_lab::suggest::Suggestion;
use halfgrid_schemas::Cell;
use halfgrid_schemas::content::{Encounter, Placement, Zone};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::geometry::inset;
use crate::kit::icons::Icon;
use crate::kit::token::Token;
use crate::kit::{blocks, controls, paint, study, theme, thumbnail};
use crate::model::commands::command::AnalysisCommand;
use crate::model::editing::board::is_standing;

/// Says whether it is pointed at.
fn offer(ui: &mut Ui, cx: Context, position: usize, suggestion: &Suggestion, board: &Encounter, words: &str) -> bool {
    let card = blocks::card(ui, |ui| {
        ui.horizontal_top(|ui| {
            let (picture, _) = ui.allocate_exact_size(vec2(116.0, 62.0), Sense::hover());
            thumbnail::board(ui, cx, board, picture);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(blocks::bold(suggestion.rate.to_string()).strong());
                blocks::paragraph(ui, words);
            });
        });
    });
    let (rect, name) = (card.response.rect, say!("suggestion-name", number = position + 1));
    let response = controls::painted(ui, rect, ("suggestion", position), Sense::click(), &name);
    if response.clicked() {
        cx.send(AnalysisCommand::Apply(position));
    }
    let is_lit = response.hovered() || response.has_focus();
    if is_lit {
        ui.painter().rect_stroke(rect, theme::CARD_RADIUS, (2.0, theme::of(ui).accent), StrokeKind::Inside);
    }
    is_lit
}

/// Gives the fight as the suggestion that is pointed at would leave it.
pub fn show(ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter) -> Option<Encounter> {
    ui.horizontal_wrapped(|ui| {
        study::target(ui, cx);
        if controls::button(ui, Icon::Lightbulb, say!("suggest")).on_hover_text(say!("suggest-hint")).clicked() {
            cx.send(AnalysisCommand::Suggest);
        }
    });
    let (wish, state) = cx.project.suggestions(key)?;
    let found = study::searched(ui, cx, state, say!("suggest-working"))?;
    let adviser = Adviser { workspace: cx.workspace(), encounter, language: cx.language() };
    let mut pointed = None;
    for (position, (suggestion, board)) in found.advice.suggestions.iter().zip(&found.boards).enumerate() {
        if offer(ui, cx, position, suggestion, board, &adviser.mends(&suggestion.mends)) {
            pointed = Some(board.clone());
        }
    }
    blocks::hint(ui, adviser.why_none(&found.advice, wish.target).unwrap_or(say!("suggest-how").into()));
    if controls::button(ui, Icon::X, say!("suggest-dismiss")).clicked() {
        cx.send(AnalysisCommand::Dismiss);
    }
    pointed
}

fn only_in<'a, T: PartialEq>(these: &'a [T], those: &'a [T]) -> impl Iterator<Item = &'a T> + Clone {
    these.iter().filter(|it| !those.contains(it))
}

/// Crosses out what `mended` lacks, and draws what it adds as ghosts.
pub fn ghosts(ui: &Ui, cx: Context, field: Field, now: &Encounter, mended: &Encounter) {
    let (painter, palette, wave) = (ui.painter(), theme::of(ui), cx.project.board.wave);
    let place = |it: &Placement| field.rect(it.side, it.footprint());
    let cell = |it: &Zone| field.cell_rect(it.side, Cell::new(it.col, it.row));
    let gone = only_in(&now.placements, &mended.placements).filter(|it| is_standing(now, wave, it));
    for rect in gone.clone().map(place).chain(only_in(&now.zones, &mended.zones).map(cell)) {
        painter.rect_filled(rect, theme::RADIUS, palette.ground.gamma_multiply(0.75));
        paint::cross(painter, rect.center(), rect.size().min_elem() * 0.18, palette.error);
    }
    let outline = |rect: Rect| paint::dashed_outline(painter, inset(rect, 1.0), Stroke::new(2.5, palette.accent));
    let mut faint = painter.clone();
    faint.set_opacity(0.8);
    for it in only_in(&mended.zones, &now.zones) {
        field.zone(ui, it.kind, it.side, Cell::new(it.col, it.row));
        outline(cell(it));
    }
    for it in only_in(&mended.placements, &now.placements).filter(|it| is_standing(mended, wave, it)) {
        Token::unplayed(ui, cx, &it.unit, it.side).draw(&faint, field, place(it));
        outline(place(it));
        if let Some(from) = gone.clone().find(|old| old.unit == it.unit) {
            paint::arc(painter, place(from).center(), place(it).center(), 20.0, palette.accent);
        }
    }
}
