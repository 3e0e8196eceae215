//! The preview as a playtester has it, on a phone that is held either way or on a larger screen. It never goes back a turn.

use eframe::egui::{Align, Frame, Label, Layout, Panel, RichText, ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::battle::PreviewView;
use super::{campaign, card};
use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::icons::Icon;
use crate::kit::threats::Threats;
use crate::kit::{blocks, controls, goals, theme};
use crate::model::Command;
use crate::model::commands::command::TesterCommand;
use crate::model::commands::dialog::Dialog;
use crate::model::playback::battle::{Moment, PreviewCommand};
use crate::model::wording;

/// Two cards and a scroll bar.
const SIDE_WIDTH: f32 = 2.0 * card::SIZE.x + 22.0;
/// Two lines.
const NOTE_HEIGHT: f32 = 38.0;

fn bare(panel: Panel) -> Panel {
    panel.frame(Frame::NONE).show_separator_line(false).resizable(false)
}

fn header(ui: &mut Ui, cx: Context, title: &str) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let again = if cx.project.has_play_under_way() {
                Command::Ask(Dialog::StartAgain)
            } else {
                TesterCommand::StartAgain.into()
            };
            let buttons = [
                (Icon::CircleQuestionMark, say!("how-to-play"), Command::Ask(Dialog::HowToPlay)),
                (Icon::RotateCcw, say!("start-again"), again),
                (Icon::Download, say!("download-my-play"), TesterCommand::Download.into()),
            ];
            buttons
                .into_iter()
                .filter(|(icon, name, _)| controls::icon_button(ui, *icon, name).clicked())
                .for_each(|it| cx.send(it.2));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(title).heading().strong()).truncate())
            });
        });
    });
}

impl PreviewView {
    fn turn_bar(&mut self, ui: &mut Ui, cx: Context, now: &Moment, is_playing: bool) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .add_enabled_ui(!now.battle.is_over(), |ui| controls::primary(ui, None, say!("next-turn")))
                    .inner
                    .clicked()
                {
                    if is_playing { self.clock.skip() } else { cx.send(PreviewCommand::Step) }
                }
                let cost = blocks::bold(say!("cost-cost", cost = now.battle.cost())).size(17.0).strong();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(cost).truncate()));
            });
        });
    }

    /// A finger can't point, so this says what a tooltip would: of the card that is held, or of the unit that was tapped.
    fn note(&self, ui: &mut Ui, cx: Context, now: &Moment) {
        ui.style_mut().override_font_id = Some(crate::kit::fonts::plain(theme::BODY));
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (0.0, 1.0);
        let (battle, teller) = (&now.battle, cx.teller());
        let tapped = self.tapped.and_then(|it| battle.unit_at(it)).filter(|it| it.stands());
        ScrollArea::vertical().id_salt("note").min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
            match (self.hand.about_held(cx, battle), tapped) {
                (Some(about), _) => _ = blocks::paragraph(ui, format!("{} {about}", self.hand.prompt(battle))),
                (None, Some(unit)) => {
                    let plan = now.reading().intention(unit.index()).map(|it| teller.forecast(battle, unit, it));
                    let signs = crate::kit::token::signs(cx, unit).into_iter().map(|it| it.meaning);
                    let parts = Vec::from_iter(plan.into_iter().chain(signs)).join(" · ");
                    blocks::paragraph(
                        ui,
                        format!(
                            "{}, {}. {parts}",
                            unit.name(cx.language()),
                            say!("hp-of-most", hp = unit.hp(), most = unit.max_hp())
                        ),
                    );
                }
                (None, None) => {
                    let (turn, limit) = (battle.turn() + u32::from(!battle.is_over()), battle.turn_limit());
                    blocks::hint(ui, format!("{} {}", say!("turn-of-limit", turn, limit), self.hand.prompt(battle)));
                    goals::show(ui, cx, battle);
                }
            }
        });
    }

    pub fn for_tester(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        let preview = &cx.project.preview;
        let Some(replay) = preview.replay().filter(|_| preview.scope() == Some(key)) else {
            header(ui, cx, cx.project.name_of(key));
            return campaign::between_fights(ui, cx, key);
        };
        let (timeline, title) =
            (preview.timeline(&cx.project.document), cx.teller().name(Table::Encounters, &replay.encounter));
        let turn = self.follow(cx, &timeline);
        let Some(now) = timeline.moments.get(turn) else {
            header(ui, cx, title);
            return timeline.troubles.iter().for_each(|it| _ = blocks::problem(ui, true, wording::quoted(it)));
        };
        let played = self.clock.advance(ui, &now.events, preview.speed);
        let (size, is_playing) = (ui.available_size(), played.is_some());
        let is_upright = size.y > size.x;
        if is_upright {
            header(ui, cx, title);
            bare(Panel::bottom("turn"))
                .exact_size(theme::FINGER + 2.0)
                .show(ui, |ui| self.turn_bar(ui, cx, now, is_playing));
            bare(Panel::bottom("hand"))
                .exact_size(card::SIZE.y + 10.0)
                .show(ui, |ui| self.hand.row(ui, cx, &now.battle, true));
        } else {
            bare(Panel::right("hand")).exact_size(SIDE_WIDTH).show(ui, |ui| {
                header(ui, cx, "");
                bare(Panel::bottom("turn"))
                    .exact_size(theme::FINGER + 2.0)
                    .show(ui, |ui| self.turn_bar(ui, cx, now, is_playing));
                self.hand.block(ui, cx, &now.battle);
            });
        }
        bare(Panel::top("note")).exact_size(NOTE_HEIGHT).show(ui, |ui| self.note(ui, cx, now));
        let area = ui.available_rect_before_wrap();
        let field =
            if is_upright { Field::upright(area, now.battle.grid()) } else { Field::fit(area, now.battle.grid()) };
        self.stage(ui, cx, key, (&timeline, turn), played, field);
        if let Some(unit) = self.tapped.filter(|_| !is_playing && !self.hand.is_held()) {
            Threats { field, battle: &now.battle, reading: now.reading() }.blows(ui, unit);
        }
    }
}
