//! Characters against souls and second weapons as heat tables, and what each level and relic adds.

use eframe::egui::{Align, Align2, Grid, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
use halfgrid_compiler::Key;
use halfgrid_jobs::report::builds::Grid as Pairings;
use halfgrid_lab::Paired;
use halfgrid_lab::review::Builds;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::{blocks, controls, fonts, paint, picker, players, study, theme};
use crate::model::document::place::Page;
use crate::model::tasks::State;

const CELL: Vec2 = vec2(66.0, 26.0);
const NAME_WIDTH: f32 = 140.0;
/// A gain of so much has the full colour.
const HOTTEST: f32 = 0.3;
/// No more characters or pieces than this are drawn.
const MOST_SHOWN: usize = 40;

/// The sign and the figure say it all, and the colour only leads the eye. A gain within chance has none.
fn cell(ui: &mut Ui, name: &str, rates: Option<Paired>) {
    let (rect, _) = ui.allocate_exact_size(CELL, Sense::hover());
    let palette = theme::of(ui);
    let Some(rates) = rates else {
        paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, say!("own-soul"), theme::SMALL, palette.weak);
        return;
    };
    let hot = if rates.gain() > 0.0 { palette.accent } else { palette.error };
    let heat = if rates.is_clear() { (rates.gain().abs() as f32 / HOTTEST).min(1.0) * 0.8 + 0.2 } else { 0.0 };
    let fill = palette.raised.lerp_to_gamma(hot, heat);
    ui.painter().rect_filled(rect, theme::RADIUS, fill);
    let (gain, margin) =
        (format!("{:+}", (rates.gain() * 100.0).round() as i64), format!("{:.0}", rates.margin() * 100.0));
    let ink = if rates.is_clear() { theme::ink_on(fill) } else { palette.weak };
    paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, &gain, theme::BODY, ink);
    let words = say!("build-adds", name, gain, margin, with = rates.with.percent(), without = rates.without.percent());
    controls::painted(ui, rect, name, Sense::hover(), &words).on_hover_text(words);
}

fn heading(ui: &mut Ui, cx: Context, key: Key) {
    let (rect, _) = ui.allocate_exact_size(vec2(CELL.x, 32.0), Sense::hover());
    let name = cx.project.name_of(&key);
    let galley = paint::fitted(ui.painter(), name, fonts::plain(theme::SMALL), CELL.x, 2, Align::Center);
    ui.painter().galley(Rect::center_bottom(&rect) - vec2(0.0, galley.size().y), galley, theme::of(ui).ink);
    let about = || format!("{name}: {}", cx.teller().sentence(&key).unwrap_or_default());
    if controls::painted(ui, rect, &key, Sense::click(), name).on_hover_ui(|ui| _ = ui.label(about())).clicked() {
        cx.send(Page::Definition(key.clone()));
    }
}

fn heat_table(ui: &mut Ui, cx: Context, builds: &Builds, table: Table, title: &str) {
    let Pairings { pieces, rows } = Pairings::of(builds, table);
    if pieces.is_empty() {
        return;
    }
    blocks::section(ui, title);
    ScrollArea::horizontal().id_salt(table).show(ui, |ui| {
        Grid::new(table).spacing([3.0, 3.0]).min_col_width(0.0).show(ui, |ui| {
            ui.allocate_space(vec2(NAME_WIDTH, 0.0));
            pieces.iter().take(MOST_SHOWN).for_each(|it| heading(ui, cx, Key::new(table, &it.id)));
            ui.end_row();
            for (character, pairings) in rows.iter().take(MOST_SHOWN) {
                let key = Key::new(Table::Characters, character);
                picker::link(ui, cx, &key);
                for (piece, pairing) in pieces.iter().zip(pairings).take(MOST_SHOWN) {
                    let name = format!("{} + {}", cx.project.name_of(&key), cx.teller().name(table, &piece.id));
                    cell(ui, &name, pairing.map(|it| it.rates));
                }
                ui.end_row();
            }
        });
    });
    if pieces.len().max(rows.len()) > MOST_SHOWN {
        blocks::hint(ui, say!("only-first-are-shown", count = MOST_SHOWN));
    }
}

fn upgrades(ui: &mut Ui, cx: Context, builds: &Builds) {
    blocks::section(ui, say!("levels-and-relics"));
    let across = ((ui.available_width() / (CELL.x + 190.0)) as usize).max(1);
    Grid::new("upgrades").spacing([6.0, 3.0]).min_col_width(0.0).show(ui, |ui| {
        for row in builds.upgrades.chunks(across) {
            for it in row {
                let name = study::narrator(cx).piece(&it.piece);
                cell(ui, &name, Some(it.rates));
                if ui.link(name).clicked() {
                    cx.send(Page::Definition(Key::new(it.piece.table, &it.piece.id)));
                }
            }
            ui.end_row();
        }
    });
}

pub fn show(ui: &mut Ui, cx: Context) {
    blocks::section(ui, say!("which-builds-are-too-good"));
    players::policy(ui, cx);
    let state = cx.project.builds();
    if let State::Working { done, .. } = state {
        study::progress(ui, done, say!("comparing-builds"));
    }
    let builds = match state.best() {
        Ok(Some(builds)) => builds,
        Ok(None) => return,
        Err(why) => {
            blocks::problem(ui, true, say!("cannot-be-played", why));
            return;
        }
    };
    if builds.fights == 0 {
        blocks::hint(ui, say!("no-fight-has-slot"));
        return;
    }
    blocks::hint(ui, say!("points-added-to-win-rate", battles = builds.battles, fights = builds.fights));
    study::narrator(cx).builds(&builds).into_iter().for_each(|finding| _ = blocks::problem(ui, false, finding));
    heat_table(ui, cx, &builds, Table::Souls, say!("with-another-soul"));
    heat_table(ui, cx, &builds, Table::Weapons, say!("with-second-weapon"));
    if !builds.upgrades.is_empty() {
        upgrades(ui, cx, &builds);
    }
}
