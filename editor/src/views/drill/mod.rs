//! The page of a charge drill: a timeline to edit, an arena to scrub through, and a live mode to play.

mod arena;
mod inspector;
mod live;
mod timeline;

use eframe::egui::{ComboBox, Slider, Ui};
use halfgrid_game::drill::Input;

use crate::kit::context::Context;
use crate::model::drill::{DrillCommand, Setup};

pub use inspector::inspector;

const MOST_ATTACKS: usize = 12;

#[derive(Default)]
pub struct DrillView {
    /// The input that a click on the timeline places.
    brush: Input,
}

impl DrillView {
    fn toolbar(&mut self, ui: &mut Ui, cx: Context, setup: &Setup) {
        let practice = &cx.project.practice;
        let is_live = practice.live().is_some();
        let button = ui.button(if is_live { "Stop" } else { "Play live" });
        if button.clicked() {
            cx.send(DrillCommand::PlayOrStop);
            // Space is a key of the drill, and would press the button again.
            button.surrender_focus();
        }
        let mut is_slow = practice.is_slow;
        if ui.checkbox(&mut is_slow, "Slow motion").changed() {
            cx.send(DrillCommand::SetSlow(is_slow));
        }
        let mut frame = practice.frame.min(setup.start.frames());
        if ui.add_enabled(!is_live, Slider::new(&mut frame, 0..=setup.start.frames()).text("frame")).changed() {
            cx.send(DrillCommand::ScrubTo(frame));
        }
        for attack in 0..setup.start.attacks().len().min(MOST_ATTACKS) {
            if ui.selectable_label(practice.attack == attack, format!("Attack {}", attack + 1)).clicked() {
                cx.send(DrillCommand::ShowAttack(attack));
            }
        }
        ComboBox::from_id_salt("brush").selected_text(format!("Click places: {}", self.brush)).show_ui(ui, |ui| {
            for &input in Input::ALL {
                ui.selectable_value(&mut self.brush, input, input.word()).on_hover_text(input.about());
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context) {
        let practice = &cx.project.practice;
        let setup = practice.setup(&cx.project.document);
        let setup = match &*setup {
            Ok(setup) => setup,
            Err(why) => {
                ui.label(format!("No preview: {why}."));
                return;
            }
        };
        if practice.live().is_some() {
            live::play(ui, cx);
        }
        ui.horizontal_wrapped(|ui| self.toolbar(ui, cx, setup));
        timeline::show(ui, cx, setup, self.brush);
        let now = practice.now(&cx.project.document, setup);
        arena::show(ui, &setup.start, practice.live().unwrap_or(&now.drill), setup.style.signal_frames);
    }
}
