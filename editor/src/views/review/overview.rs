//! The verdict of every fight, and each character across them all.

use std::sync::Arc;

use eframe::egui::{Grid, Label, RichText, ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_jobs::report::{findings, review_tables};
use halfgrid_lab::Policy;
use halfgrid_lab::review::{Review, Strength, standings};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, picker, study, theme};
use crate::model::commands::command::ProjectCommand;
use crate::model::document::place::{Page, Place, Tab};
use crate::model::tasks::State;
use crate::model::wording::labels;

/// A fight that has been reviewed, or why it can't be.
type Reviewed<'a> = (&'a Key, Result<Arc<Review>, String>);

fn table(ui: &mut Ui, id: &str, titles: &[&str], rows: impl FnOnce(&mut Ui)) {
    Grid::new(id).striped(true).spacing([24.0, 4.0]).show(ui, |ui| {
        titles.iter().for_each(|title| _ = ui.weak(*title));
        ui.end_row();
        rows(ui);
    });
}

fn fights(ui: &mut Ui, cx: Context, reviewed: &[Reviewed]) {
    let [regular, novice, expert] =
        [Policy::Regular, Policy::Novice, Policy::Expert].map(|it| labels::word_of("Policy", it));
    let titles = [say!("reviews-fight"), say!("reviews-verdict"), &regular, &novice, &expert];
    table(ui, "fights", &titles, |ui| {
        for (key, review) in reviewed {
            if ui.link(cx.project.name_of(key)).clicked() {
                cx.send(ProjectCommand::GoTo(Place {
                    tab: Tab::Review,
                    ..Place::new(Page::Definition((*key).clone()))
                }));
            }
            match review {
                Ok(review) => {
                    let verdict = ui.label(findings::verdict(review.rates.verdict));
                    verdict.on_hover_ui(|ui| {
                        let sentences =
                            review.findings.iter().map(|it| study::narrator(cx).finding(&it.found, &review.rates));
                        sentences.for_each(|sentence| _ = ui.label(sentence));
                    });
                    review.rates.players().into_iter().for_each(|(_, rate)| _ = ui.label(rate.to_string()));
                }
                Err(why) => {
                    let text = RichText::new(say!("reviews-unplayable")).color(theme::of(ui).error);
                    ui.add(Label::new(text)).on_hover_text(why);
                }
            }
            ui.end_row();
        }
    });
}

fn characters(ui: &mut Ui, cx: Context, reviewed: &[Reviewed]) {
    let standings = standings(reviewed.iter().flat_map(|(_, review)| review).flat_map(|it| &it.characters));
    if standings.is_empty() {
        return;
    }
    blocks::section(ui, say!("review-characters"));
    blocks::hint(ui, say!("reviews-standings-hint"));
    let titles = ["", say!("reviews-points"), say!("reviews-verdict"), say!("reviews-helps"), say!("reviews-hinders")];
    table(ui, "standings", &titles, |ui| {
        for it in standings {
            ui.scope(|ui| {
                ui.set_width(190.0);
                picker::link(ui, cx, &Key::new(Table::Characters, &it.character));
            });
            ui.label(review_tables::gain(&it));
            let ink = if it.strength == Strength::InLine { theme::of(ui).weak } else { theme::of(ui).warning };
            ui.colored_label(ink, findings::strength(it.strength));
            [it.helps, it.hinders].into_iter().for_each(|count| _ = ui.label(format!("{count} / {}", it.fights)));
            ui.end_row();
        }
    });
}

/// The fights are reviewed one after another, for as long as the page is open.
pub fn all(ui: &mut Ui, cx: Context) {
    let encounters = Vec::from_iter(cx.workspace().definitions(Table::Encounters).map(|it| &it.key));
    if encounters.is_empty() {
        blocks::empty(ui, Icon::Scale, say!("reviews-empty"), None);
        return;
    }
    let mut reviewed = Vec::new();
    for &key in &encounters {
        match cx.project.review(key) {
            State::Done(review) => reviewed.push((key, Ok(review))),
            State::Failed(why) => reviewed.push((key, Err(why))),
            State::Working { done, .. } => {
                let doing = say!("reviews-working", fight = cx.project.name_of(key));
                study::progress(ui, (reviewed.len() as f32 + done) / encounters.len() as f32, &doing);
                break;
            }
        }
    }
    ScrollArea::both().id_salt("reviews").auto_shrink(false).show(ui, |ui| {
        fights(ui, cx, &reviewed);
        blocks::hint(ui, say!("players-are-models"));
        characters(ui, cx, &reviewed);
    });
}
