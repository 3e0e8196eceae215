//! The preview: a battle to step through and play cards in, its log, and the state of its units.

mod console;
mod hand;
mod log;
mod scene;
mod state;
mod transport;

use eframe::egui::{Panel, Ui};

use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::theme;
use crate::model::preview::PreviewCommand;

/// At normal speed.
const SECONDS_A_TURN: f32 = 1.6;

#[derive(Default)]
pub struct PreviewView {
    /// The moment that the passing state below is about.
    showing: u64,
    /// How much of the turn's animation is still to come, from 1 to 0.
    remaining: f32,
    hand: hand::Hand,
    console: console::Console,
    duel: state::Duel,
    log: log::Log,
}

impl PreviewView {
    fn animate(&mut self, ui: &Ui, cx: Context) {
        let preview = &cx.project.preview;
        if std::mem::replace(&mut self.showing, preview.showing) != preview.showing {
            self.remaining = if preview.was_stepped { 1.0 } else { 0.0 };
            self.hand = hand::Hand::default();
        }
        if self.remaining > 0.0 {
            self.remaining -= ui.input(|input| input.stable_dt) * preview.speed / SECONDS_A_TURN;
            ui.ctx().request_repaint();
        } else if preview.is_playing {
            cx.send(PreviewCommand::Step);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context) {
        let timeline = cx.project.preview.timeline(&cx.project.document);
        let turn = cx.project.preview.turn(&timeline);
        self.animate(ui, cx);
        ui.horizontal_wrapped(|ui| transport::show(ui, cx, turn, timeline.last_turn()));
        for trouble in &timeline.troubles {
            ui.colored_label(theme::warning_ink(ui), trouble);
        }
        let Some(now) = timeline.moments.get(turn) else { return };
        Panel::bottom("hand").show(ui, |ui| ui.horizontal_wrapped(|ui| self.hand.cards(ui, cx, &now.battle)));

        let field = Field::fit(ui.available_rect_before_wrap(), now.battle.grid());
        let clicked = field.draw(ui);
        let before = turn.checked_sub(1).filter(|_| self.remaining > 0.0).map(|turn| &timeline.moments[turn].battle);
        scene::Scene::new(field, now, before, 1.0 - self.remaining).draw(ui, cx);
        self.hand.on_field(ui, cx, &now.battle, field, clicked);
    }

    pub fn inspector(&mut self, ui: &mut Ui, cx: Context) {
        let timeline = cx.project.preview.timeline(&cx.project.document);
        let Some(now) = timeline.moments.get(cx.project.preview.turn(&timeline)) else { return };
        self.console.show(ui, cx);
        ui.separator();
        self.duel.show(ui, cx, &now.battle);
        ui.separator();
        state::show(ui, cx, &now.battle);
    }

    pub fn log(&mut self, ui: &mut Ui, cx: Context) {
        let timeline = cx.project.preview.timeline(&cx.project.document);
        let played = timeline.moments.get(..=cx.project.preview.turn(&timeline)).unwrap_or_default();
        self.log.show(ui, cx, played);
    }
}
