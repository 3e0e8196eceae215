//! The window itself: its title, its size, and the effects that only it can have.

use std::time::Duration;

use eframe::egui::{Context, Rect, ThemePreference, ViewportCommand, gui_zoom};
use halfgrid_words::say;

use crate::kit::menu;
use crate::model::commands::command::Effect;
use crate::model::{Command, Model};
use crate::platform::Platform;

/// How soon after it changes the window's shape is stored, so that it comes back after a crash too.
const SOON: Duration = Duration::from_secs(1);
const NOW_AND_THEN: Duration = Duration::from_secs(30);

/// What eframe stores of the window.
#[derive(PartialEq)]
struct Shape {
    rect: Option<Rect>,
    size: Rect,
    zoom: f32,
    theme: ThemePreference,
}

#[derive(Default)]
pub struct Window {
    title: String,
    shape: Option<Shape>,
    is_unstored: bool,
}

impl Window {
    pub fn follow(&mut self, ctx: &Context, platform: &dyn Platform, model: &Model) {
        let unsaved = if model.has_unsaved_work() { format!(" ({})", say!("unsaved")) } else { String::new() };
        let project = model.project().map(|it| format!("{}{unsaved} - ", it.workspace().package().id));
        let title = format!("{}halfgrid", project.unwrap_or_default());
        if title != self.title {
            self.title.clone_from(&title);
            platform.set_title(ctx, title);
        }
        let shape = Shape {
            rect: ctx.input(|input| input.viewport().outer_rect),
            size: ctx.viewport_rect(),
            zoom: ctx.zoom_factor(),
            theme: ctx.options(|options| options.theme_preference),
        };
        if self.shape.as_ref().is_some_and(|known| *known != shape) {
            self.is_unstored = true;
            // eframe stores only at the end of a frame, and an idle window draws none.
            ctx.request_repaint_after(2 * SOON);
        }
        self.shape = Some(shape);
    }

    pub fn storing_interval(&self) -> Duration {
        if self.is_unstored { SOON } else { NOW_AND_THEN }
    }

    pub fn stored(&mut self) {
        self.is_unstored = false;
    }
}

/// Gives the command that follows from it.
pub fn carry_out(ctx: &Context, platform: &dyn Platform, model: &Model, effect: Effect) -> Option<Command> {
    match effect {
        Effect::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        Effect::Copy(text) => platform.copy(ctx, text),
        Effect::Paste => platform.ask_for_clipboard(ctx),
        Effect::Theme(theme) => ctx.set_theme(menu::preference(theme)),
        Effect::ZoomIn => gui_zoom::zoom_in(ctx),
        Effect::ZoomOut => gui_zoom::zoom_out(ctx),
        Effect::ActualSize => ctx.set_zoom_factor(1.0),
        Effect::SystemPicker(purpose) => {
            let paths = platform.pick(&purpose, &model.suggestion(&purpose))?;
            return Some(Command::Answer(Box::new(Command::Picked(purpose, paths))));
        }
    }
    None
}
