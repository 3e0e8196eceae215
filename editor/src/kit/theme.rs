//! The colours that mean something.

use eframe::egui::{Color32, Ui};
use halfgrid_compiler::{Definition, Diagnostic};

pub const GOOD: Color32 = Color32::from_rgb(70, 170, 100);
pub const BAD: Color32 = Color32::from_rgb(225, 80, 70);
pub const ACCENT: Color32 = Color32::from_rgb(80, 150, 230);
pub const GOLD: Color32 = Color32::from_rgb(225, 165, 40);

pub fn key_color(definition: Option<&Definition>) -> Color32 {
    let rgb = definition.and_then(|it| it.body.as_ref()?.fighter()?.color.as_ref()).map(|color| color.rgb());
    rgb.map_or(Color32::from_gray(150), |[r, g, b]| Color32::from_rgb(r, g, b))
}

/// For text that says what went wrong. egui's own red is hard to read on a dark ground.
pub fn error_ink(ui: &Ui) -> Color32 {
    if ui.visuals().dark_mode { Color32::from_rgb(255, 130, 120) } else { Color32::from_rgb(175, 30, 25) }
}

/// For text that says why something was not done.
pub fn warning_ink(ui: &Ui) -> Color32 {
    if ui.visuals().dark_mode { Color32::from_rgb(245, 185, 80) } else { Color32::from_rgb(140, 80, 0) }
}

pub fn problem_ink(ui: &Ui, problem: &Diagnostic) -> Color32 {
    if problem.is_error() { error_ink(ui) } else { warning_ink(ui) }
}
