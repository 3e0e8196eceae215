//! The page of a charge drill: a timeline to edit, an arena to scrub through, and a live mode to play.

mod arena;
mod inspector;
mod live;
mod sweep;
mod timeline;

use eframe::egui::{Slider, Ui};
use halfgrid_game::drill::Input;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::picker::{self, Choice, Closed};
use crate::kit::{blocks, controls};
use crate::model::playback::drill::{DrillCommand, Setup};
use crate::model::wording::{self, labels};

pub use inspector::inspector;

const MOST_ATTACKS: usize = 12;

#[derive(Default)]
pub struct DrillView {
    /// The input that a click on the timeline places.
    brush: Input,
}

impl DrillView {
    fn toolbar(&mut self, ui: &mut Ui, cx: Context, setup: &Setup) {
        let practice = &cx.project.drill;
        let is_live = practice.live().is_some();
        let button = if is_live {
            controls::primary(ui, Some(Icon::Square), say!("stop"))
        } else {
            controls::primary(ui, Some(Icon::Play), say!("play-live"))
        };
        if button.clicked() {
            cx.send(DrillCommand::PlayOrStop);
            // Space is a key of the drill, and would press the button again.
            button.surrender_focus();
        }
        let mut is_slow = practice.is_slow;
        if ui.checkbox(&mut is_slow, say!("slow-motion")).changed() {
            cx.send(DrillCommand::SetSlow(is_slow));
        }
        let mut frame = practice.frame.min(setup.start.frames());
        if ui.add_enabled(!is_live, Slider::new(&mut frame, 0..=setup.start.frames()).text(say!("frame"))).changed() {
            cx.send(DrillCommand::ScrubTo(frame));
        }
        for attack in 0..setup.start.attacks().len().min(MOST_ATTACKS) {
            if controls::option(ui, &say!("attack-number", number = attack + 1), practice.attack == attack).clicked() {
                cx.send(DrillCommand::ShowAttack(attack));
            }
        }
        let button = Closed::new(
            say!("input-that-click-places"),
            &say!("click-places-input", input = labels::word_of("Input", self.brush)),
        )
        .show(ui, cx);
        let inputs = || Input::ALL.iter().map(|&input| Choice::new(input, labels::word_of("Input", input))).collect();
        self.brush = picker::list(cx, &button, inputs).unwrap_or(self.brush);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context) {
        let practice = &cx.project.drill;
        let setup = practice.setup(&cx.project.document);
        let setup = match &*setup {
            Ok(setup) => setup,
            Err(why) => {
                blocks::problem(ui, true, wording::quoted(&say!("cannot-be-played", why)));
                return;
            }
        };
        if practice.live().is_some() {
            live::play(ui, cx);
        }
        ui.horizontal_wrapped(|ui| self.toolbar(ui, cx, setup));
        timeline::show(ui, cx, setup, self.brush);
        let now = practice.now(&cx.project.document, setup);
        arena::show(ui, cx, setup, practice.live().unwrap_or(&now.drill));
    }
}
