//! The end of a battle: its outcome, each unit's figures, and ways to keep it.

use eframe::egui::{Align, Align2, Area, Frame, Grid, Id, Layout, Rect, RichText, ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::{Battle, Outcome, Presence, UnitView};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{controls, portrait, theme};
use crate::model::commands::command::{ProjectCommand, TesterCommand};
use crate::model::playback::campaign::CampaignCommand;
use crate::model::wording::labels;

fn row(ui: &mut Ui, cx: Context, battle: &Battle, unit: UnitView) {
    ui.horizontal(|ui| {
        portrait::show(ui, cx, &Key::new(Table::Units, unit.about().id()), 18.0);
        ui.label(RichText::new(cx.teller().unit(battle, &unit.id())).color(theme::of(ui).side(unit.side())));
    });
    ui.label(match unit.presence() {
        Presence::Fallen => say!("fell").into(),
        Presence::Captured => say!("captured").into(),
        _ => say!("hp-of-most", hp = unit.hp(), most = unit.max_hp()),
    });
    let tally = unit.tally();
    [tally.damage, tally.healing, tally.actions.into(), tally.idles.into()]
        .into_iter()
        .for_each(|figure| _ = ui.label(figure.to_string()));
    ui.end_row();
}

pub fn download(ui: &mut Ui, cx: Context) {
    if controls::button(ui, Icon::Download, say!("download-my-play")).clicked() {
        cx.send(TesterCommand::Download);
    }
}

fn buttons(ui: &mut Ui, cx: Context, key: &Key) {
    if key.table == Table::Campaigns && controls::primary(ui, Some(Icon::ArrowRight), say!("go-on")).clicked() {
        cx.send(CampaignCommand::Conclude);
    }
    if cx.shell.model.is_playtest {
        if key.table == Table::Encounters && controls::primary(ui, Some(Icon::RotateCcw), say!("play-again")).clicked()
        {
            cx.send(TesterCommand::StartAgain);
        }
        return download(ui, cx);
    }
    if controls::button(ui, Icon::ListChecks, say!("keep-as-expectation"))
        .on_hover_text(say!("you-are-told-if-edit"))
        .clicked()
    {
        cx.send(ProjectCommand::KeepAsExpectation);
    }
    let label = if cx.shell.model.host().holds_projects() { say!("download-replay") } else { say!("save-replay") };
    if controls::button(ui, Icon::Save, label).clicked() {
        cx.send(ProjectCommand::SaveReplay);
    }
}

/// It lies over `field`. Says whether it was closed.
pub fn show(ui: &Ui, cx: Context, key: &Key, battle: &Battle, field: Rect) -> bool {
    let palette = theme::of(ui);
    let (icon, ink) = if battle.outcome() == Some(Outcome::Victory) {
        (Icon::Trophy, palette.good)
    } else {
        (Icon::Skull, palette.error)
    };
    let outcome = battle.outcome().map_or(say!("halted").into(), |outcome| labels::word_of("Outcome", outcome));
    let body = |ui: &mut Ui| {
        let room = ui.ctx().content_rect().size();
        ui.set_width(crate::kit::geometry::within(room.x - 48.0, 200.0, 470.0));
        let heading = ui.horizontal(|ui| {
            ui.label(icons::text(icon).color(ink));
            ui.label(
                RichText::new(say!("outcome-after-turns", outcome, turns = say!("count-turn", count = battle.turn())))
                    .heading()
                    .color(ink),
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                key.table == Table::Encounters && controls::icon_button(ui, Icon::X, say!("close-result")).clicked()
            })
            .inner
        });
        ui.horizontal_wrapped(|ui| buttons(ui, cx, key));
        if room.min_elem() < 520.0 {
            return heading.inner;
        }
        let height = (field.height() - 110.0).max(40.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(
            ui,
            |ui| {
                ui.spacing_mut().interact_size.y = 18.0;
                Grid::new("figures").striped(true).spacing([14.0, 3.0]).show(ui, |ui| {
                    [say!("unit"), say!("hp-left"), say!("damage"), say!("healing"), say!("acted"), say!("idled")]
                        .into_iter()
                        .for_each(|title| _ = ui.weak(title));
                    ui.end_row();
                    let fought = battle
                        .units()
                        .filter(|unit| !matches!(unit.presence(), Presence::OffBoard | Presence::Waiting));
                    fought.for_each(|unit| row(ui, cx, battle, unit));
                });
            },
        );
        heading.inner
    };
    let area = Area::new(Id::unique("result")).pivot(Align2::CENTER_CENTER).fixed_pos(field.center());
    area.show(ui.ctx(), |ui| Frame::window(ui.style()).inner_margin(12.0).show(ui, body).inner).inner
}
