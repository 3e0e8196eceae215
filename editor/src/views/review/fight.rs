//! The review of one fight: its verdict, its findings, its HP by turn, and what each character does to it.

use eframe::egui::{Align, Grid, Layout, RichText, ScrollArea, Ui};
use egui_plot::{Corner, Legend, Line, LineStyle, Plot};
use halfgrid_compiler::Key;
use halfgrid_jobs::report::findings;
use halfgrid_lab::review::{Finding, Found, HpByTurn, Rates, Swap};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::geometry::within;
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls, party, portrait, study, theme};
use crate::model::commands::command::AnalysisCommand;
use crate::model::editing::board::encounter;
use crate::model::tasks::State;

fn icon(found: &Found) -> Icon {
    match found {
        Found::Verdict { .. } => Icon::Scale,
        Found::LostToTurnLimit { .. } => Icon::Hourglass,
        Found::LostToDeaths { .. } | Found::FallsFirst { .. } => Icon::Skull,
        Found::LostToScript { .. } | Found::UnfiredBlock { .. } => Icon::ScrollText,
        Found::MissedGoal { .. } => Icon::Flag,
        Found::NeedlessEnemy { .. } => Icon::Ghost,
        Found::UnplayedCard { .. } => Icon::Layers,
        Found::CheapWin { .. } => Icon::Moon,
        Found::TrivialWith { .. } | Found::HopelessWith { .. } => Icon::User,
    }
}

fn finding(ui: &mut Ui, cx: Context, number: usize, finding: &Finding, rates: &Rates) {
    let row = |ui: &mut Ui| {
        let button = controls::button(ui, Icon::Play, say!("review-watch"));
        controls::name_it(&button, &say!("review-watch-name", number));
        if button.clicked() {
            cx.send(AnalysisCommand::Watch(Box::new(finding.replay.clone())));
        }
        ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            ui.label(icons::text(icon(&finding.found)).color(theme::of(ui).accent));
            blocks::paragraph(ui, study::narrator(cx).finding(&finding.found, rates));
        });
    };
    blocks::card(ui, |ui| ui.with_layout(Layout::right_to_left(Align::Min), row));
}

fn chart(ui: &mut Ui, hp: &HpByTurn) {
    blocks::section(ui, &findings::hp_title(hp));
    let line = |name: &str, shares: &[f64]| {
        Line::new(name, Vec::from_iter((0..).zip(shares).map(|(turn, share)| [f64::from(turn), share * 100.0])))
            .width(2.0)
    };
    let palette = theme::of(ui);
    let plot = study::plot(ui, Plot::new("hp by turn"), say!("review-turn"))
        .legend(Legend::default().position(Corner::LeftBottom));
    plot.height(190.0).show(ui, |plot| {
        plot.line(line(say!("hp-allies"), &hp.allies).color(palette.ally));
        plot.line(line(say!("hp-enemies"), &hp.enemies).color(palette.enemy).style(LineStyle::dashed_dense()));
    });
}

pub fn show(ui: &mut Ui, cx: Context, key: &Key) {
    let Some(review) = study::awaited(ui, cx.project.review(key), say!("review-working")) else { return };
    ScrollArea::vertical().id_salt(key).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(within(ui.available_width() - 10.0, 0.0, 860.0));
        blocks::paragraph(ui, RichText::new(findings::headline(&review.rates)).heading().strong());
        study::players(ui, review.rates.players());
        blocks::hint(ui, say!("players-are-models"));
        ui.add_space(theme::GAP);
        for (number, it) in (1..).zip(&review.findings) {
            finding(ui, cx, number, it, &review.rates);
        }
        chart(ui, &review.hp_by_turn);
    });
}

fn characters(ui: &mut Ui, cx: Context, swaps: &[Swap]) {
    blocks::section(ui, say!("review-characters"));
    blocks::hint(ui, say!("review-characters-hint"));
    Grid::new("characters").min_col_width(0.0).show(ui, |ui| {
        for swap in swaps {
            let key = Key::new(Table::Characters, &swap.character);
            portrait::show(ui, cx, &key, 22.0);
            ui.label(cx.project.name_of(&key));
            ui.label(format!("{}%", halfgrid_lab::percent(swap.rates.with.rate())));
            let gain = RichText::new(format!("{:+}", (swap.rates.gain() * 100.0).round() as i32));
            let (with, without) = (swap.rates.with.to_string(), swap.rates.without.to_string());
            ui.label(if swap.rates.is_clear() { gain.strong() } else { gain.weak() }).on_hover_text(say!(
                "review-swap",
                with,
                without
            ));
            ui.end_row();
        }
    });
}

pub fn inspector(ui: &mut Ui, cx: Context, key: &Key) {
    blocks::section(ui, say!("suggest-title"));
    ui.horizontal_wrapped(|ui| {
        study::target(ui, cx);
        if controls::primary(ui, Some(Icon::Lightbulb), say!("suggest")).clicked() {
            cx.send(AnalysisCommand::Suggest);
        }
    });
    let slots = encounter(cx.workspace(), key).into_iter().flat_map(|it| &it.placements).filter(|it| it.slot);
    let stand_ins = Vec::from_iter(slots.map(|it| &*it.unit));
    if stand_ins.is_empty() {
        blocks::section(ui, say!("review-characters"));
        blocks::hint(ui, say!("review-no-slots"));
        return;
    }
    blocks::section(ui, say!("party"));
    study::lineups(ui, cx, key);
    party::show(ui, cx, &stand_ins, stand_ins.len(), None);
    if let State::Done(review) = cx.project.review(key)
        && !review.characters.is_empty()
    {
        characters(ui, cx, &review.characters);
    }
}
