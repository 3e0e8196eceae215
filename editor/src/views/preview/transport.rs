//! The controls that play, step and scrub the battle.

use eframe::egui::{Button, Slider, Ui};

use crate::kit::context::Context;
use crate::kit::entry::Number;
use crate::model::command::ProjectCommand;
use crate::model::number::Limits;
use crate::model::preview::PreviewCommand;

const SPEEDS: Limits = Limits { is_whole: false, least: 0.25, most: 8.0 };
/// Every whole number up to this is exact as a float.
const SEEDS: Limits = Limits::whole(0.0, 1e15);

pub fn show(ui: &mut Ui, cx: Context, mut turn: usize, last: usize) {
    let preview = &cx.project.preview;
    let play = if preview.is_playing { "Pause" } else { "Play" };
    for (label, command) in
        [(play, PreviewCommand::PlayOrPause), ("Back", PreviewCommand::StepBack), ("Step", PreviewCommand::Step)]
    {
        if ui.button(label).clicked() {
            cx.send(command);
        }
    }
    if ui.add(Slider::new(&mut turn, 0..=last).text("turn")).changed() {
        cx.send(PreviewCommand::ScrubTo(turn));
    }
    ui.label("speed ×");
    let speed = Number { name: "speed", value: Some(preview.speed.into()), limits: SPEEDS };
    speed.show(ui, cx.shell, |speed, _| PreviewCommand::SetSpeed(speed as f32).into());
    ui.label("seed");
    let seed = Number { name: "seed", value: Some(preview.seed() as f64), limits: SEEDS };
    seed.show(ui, cx.shell, |seed, _| PreviewCommand::SetSeed(seed as u64).into());
    if ui.add_enabled(!preview.plays().is_empty(), Button::new("Clear plays")).clicked() {
        cx.send(PreviewCommand::ClearPlays);
    }
    if ui.button("Save replay").clicked() {
        cx.send(ProjectCommand::SaveReplay);
    }
}
