//! One seed of a fight before and after the changes, played in step.

use eframe::egui::{RichText, ScrollArea, Sense, Slider, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_words::say;

use super::beats::Clock;
use super::{log, scene::Scene};
use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls};
use crate::model::commands::command::ChangesCommand;
use crate::model::playback::battle::Timeline;
use crate::model::wording::{capitalised, labels};

/// Wider than the gap between two grids.
const BETWEEN_VERSIONS: f32 = 56.0;

#[derive(Default)]
pub struct SideBySideView {
    watched: Option<(Key, u64)>,
    turn: usize,
    is_playing: bool,
    clocks: [Clock; 2],
}

fn one_side(ui: &mut Ui, cx: Context, title: &str, timeline: &Timeline, (turn, clock): (usize, &mut Clock)) {
    let Some(end) = timeline.moments.last() else { return };
    let outcome = end.battle.outcome().map_or(String::new(), |it| capitalised(&labels::outcome(it)));
    blocks::section(ui, &say!("version-ends-on-turn", title, outcome, turn = timeline.last_turn()));
    if turn > timeline.last_turn() {
        clock.skip();
    }
    let turn = turn.min(timeline.last_turn());
    let (before, now) = (turn.checked_sub(1).map(|turn| &timeline.moments[turn]), &timeline.moments[turn]);
    let size = vec2(ui.available_width(), (ui.available_width() * 0.6).min(ui.available_height() * 0.6));
    let field = Field::fit(ui.allocate_exact_size(size.max(vec2(0.0, 0.0)), Sense::hover()).0, now.battle.grid());
    field.draw(ui);
    Scene { field, now, playing: before.zip(clock.advance(ui, &now.events, 1.0)), speed: 1.0 }.draw(ui, cx, false);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for event in now.events.iter().filter(|it| log::is_told(it)) {
            blocks::hint(ui, cx.teller().event(&now.battle, event));
        }
    });
}

impl SideBySideView {
    fn go_to(&mut self, turn: usize, is_animated: bool) {
        (self.turn, self.clocks) = (turn, [Clock::new(is_animated), Clock::new(is_animated)]);
    }

    fn controls(&mut self, ui: &mut Ui, last: usize) {
        let (icon, label) = if self.is_playing { (Icon::Pause, say!("pause")) } else { (Icon::Play, say!("play")) };
        self.is_playing ^= controls::primary(ui, Some(icon), label).clicked();
        if controls::icon_button(ui, Icon::StepBack, say!("previous-turn")).clicked() {
            self.is_playing = false;
            self.go_to(self.turn.saturating_sub(1), false);
        }
        let is_due = self.is_playing && !self.clocks.iter().any(Clock::is_running);
        if controls::button(ui, Icon::StepForward, say!("next-turn")).clicked() || is_due {
            self.is_playing &= self.turn < last;
            self.go_to(last.min(self.turn + 1), self.turn < last);
        }
        let mut turn = self.turn;
        let slider = ui.add(Slider::new(&mut turn, 0..=last).show_value(false));
        controls::name_it(&slider, &say!("turn-of-both", turn));
        if turn != self.turn {
            self.go_to(turn, false);
        }
        ui.label(say!("turn-of-both", turn));
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, watched @ (key, seed): &(Key, u64)) {
        let both = cx.project.side_by_side(key, *seed);
        ui.horizontal_wrapped(|ui| {
            if controls::button(ui, Icon::ArrowLeft, say!("back-to-changes")).clicked() {
                self.watched = None;
                return cx.send(ChangesCommand::Watch(None));
            }
            let Ok(both) = &*both else { return };
            if self.watched.as_ref() != Some(watched) {
                (self.watched, self.is_playing) = (Some(watched.clone()), false);
                self.go_to(both.parting, both.parting > 0);
            }
            self.controls(ui, both.last_turn());
            let name = cx.project.name_of(key);
            ui.label(RichText::new(say!("they-part-on-turn", name, seed, turn = both.parting)).weak());
        });
        ui.spacing_mut().item_spacing.x = BETWEEN_VERSIONS;
        match &*both {
            Err(why) => _ = blocks::problem(ui, true, say!("cannot-be-played", why)),
            Ok(both) => ui.columns(2, |columns| {
                for (side, title) in [say!("before"), say!("after")].into_iter().enumerate() {
                    let at = (self.turn, &mut self.clocks[side]);
                    columns[side].push_id(side, |ui| one_side(ui, cx, title, &both.timelines[side], at));
                }
            }),
        }
    }
}
