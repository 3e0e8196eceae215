//! How a campaign's runs end, what its options do, and how long its unlocks take.

use eframe::egui::{CollapsingHeader, RichText, Ui};
use halfgrid_compiler::Key;
use halfgrid_lab::campaign::MOST_RUNS;
use halfgrid_lab::effects::Effects;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::{blocks, portrait, study};
use crate::model::document::place::Page;
use crate::model::wording::capitalised;

fn effects(ui: &mut Ui, cx: Context, effects: &Effects) {
    let is_in_line = effects.doom.is_none() && effects.options.iter().all(|it| it.merit.is_none());
    for words in study::narrator(cx).effects(effects) {
        if is_in_line {
            blocks::hint(ui, words)
        } else {
            blocks::problem(ui, false, words)
        };
    }
    for options in effects.options.chunk_by(|a, b| a.offer == b.offer) {
        CollapsingHeader::new(cx.teller().name(Table::Offers, &options[0].offer)).id_salt(&options[0].offer).show(
            ui,
            |ui| {
                for it in options {
                    let (goods, clears) = (capitalised(&cx.teller().all_goods(&it.label.gives)), it.effect.clears());
                    let (points, margin) = (format!("{:+.0}", clears.gain() * 100.0), (clears.margin() * 100.0).ceil());
                    let words =
                        RichText::new(say!("option-effect", goods, taken = it.effect.picks.percent(), points, margin));
                    blocks::paragraph(ui, if clears.is_clear() { words } else { words.weak() })
                        .on_hover_text(say!("about-option-effect"));
                }
            },
        );
    }
}

pub fn show(ui: &mut Ui, cx: Context, key: &Key) {
    let runs = match cx.project.runs(key) {
        Ok(None) => {
            ui.label(RichText::new(say!("clear-rate")).heading().strong());
            return;
        }
        Err(why) => {
            blocks::problem(ui, true, say!("cannot-be-played", why));
            return;
        }
        Ok(Some(runs)) => runs,
    };
    ui.label(
        RichText::new(say!("cleared-in-rate-of-runs", rate = halfgrid_lab::percent(runs.clear_rate)))
            .heading()
            .strong(),
    );
    let before = cx.project.runs_before(key).inspect_err(|why| _ = blocks::hint(ui, say!("no-old-rate-why", why)));
    if let Some(before) = before.unwrap_or_default().filter(|it| it.clear_rate != runs.clear_rate) {
        let text =
            RichText::new(say!("was-old", old = format!("{}%", halfgrid_lab::percent(before.clear_rate)))).weak();
        if ui.link(text).on_hover_text(say!("see-what-changed")).clicked() {
            cx.send(Page::Changes);
        }
    }
    blocks::hint(ui, say!("of-runs-simulated-runs", runs = runs.totals.runs));
    super::curve::show(ui, cx, key, &runs.totals);
    blocks::section(ui, say!("campaign-players"));
    if let Some(review) = study::awaited(ui, cx.project.campaign_review(key), say!("campaign-working")) {
        study::players(ui, review.players());
        let words = study::narrator(cx).outlier(&review);
        if review.outlier.is_some() {
            blocks::problem(ui, false, words)
        } else {
            blocks::hint(ui, words)
        };
        effects(ui, cx, &review.effects);
    }
    if !runs.unlocks.is_empty() {
        blocks::section(ui, say!("unlocks"));
    }
    for earning in &runs.unlocks {
        let character = Key::new(Table::Characters, &earning.character);
        let runs = earning.median_runs.map_or(say!("not-in-most-runs-runs", most_runs = MOST_RUNS), |runs| {
            let most = earning.runs.last().filter(|_| earning.runs.len() == earning.players);
            let (fewest, most) = (earning.runs[0], most.map_or(format!("{MOST_RUNS}+"), u32::to_string));
            say!("after-about-runs", runs = say!("count-run", count = runs), players = earning.players, fewest, most)
        });
        ui.horizontal(|ui| {
            portrait::show(ui, cx, &character, 22.0);
            blocks::paragraph(ui, format!("{}, {runs}", cx.project.name_of(&character)));
        });
    }
}
