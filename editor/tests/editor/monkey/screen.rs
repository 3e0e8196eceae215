//! A window of any size and scale, drawn as far as its triangles.

use std::path::Path;

use eframe::egui::accesskit::Node;
use eframe::egui::{Context, Event, Pos2, RawInput, Rect, Vec2, ViewportId, vec2};
use halfgrid_editor::Editor;
use halfgrid_editor::model::Command;
use halfgrid_editor::model::commands::dialog::Dialog;
use halfgrid_editor::model::notices::Topic;
use halfgrid_editor::model::project::Project;

const SECONDS_A_FRAME: f64 = 0.1;

pub struct Screen {
    pub editor: Editor,
    pub ctx: Context,
    pub pixels: Vec2,
    pub scale: f32,
    time: f64,
    /// The controls of the last frame, if nothing that it showed has changed since.
    pub controls: Vec<Node>,
}

impl Screen {
    pub fn new(storage: &Path) -> Self {
        let mut editor = Editor::new(storage.into());
        editor.open_sample();
        let ctx = Context::default();
        ctx.enable_accesskit();
        Self { editor, ctx, pixels: vec2(1280.0, 720.0), scale: 1.0, time: 0.0, controls: Vec::new() }
    }

    pub fn project(&self) -> &Project {
        self.editor.model().project().unwrap()
    }

    pub fn rect(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.pixels / (self.scale * self.ctx.zoom_factor()))
    }

    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.draw(events.into_iter().collect());
        // The picker leads out of the monkey's own folder, so it is looked at and closed.
        if self.editor.model().asking().is_some_and(|asking| matches!(asking.dialog, Dialog::Pick(_))) {
            self.draw(Vec::new());
            self.editor.run(Command::CloseDialog);
        }
    }

    fn draw(&mut self, events: Vec<Event>) {
        self.time += SECONDS_A_FRAME;
        let mut input =
            RawInput { screen_rect: Some(self.rect()), time: Some(self.time), events, ..Default::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.scale);
        let shown = |editor: &Editor| {
            let it = editor.model().project()?;
            Some((
                it.document.revision(),
                it.place.clone(),
                it.party.clone(),
                it.board.wave,
                it.preview.showing,
                it.language.clone(),
            ))
        };
        let before = shown(&self.editor);
        let mut output = self.ctx.run_ui(input, |ui| self.editor.show(ui));
        let update = output.platform_output.accesskit_update.take().filter(|_| shown(&self.editor) == before);
        self.controls = update.into_iter().flat_map(|it| it.nodes).map(|(_, node)| node).collect();
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point);
        // The editor survives a panic, so it has to be asked whether there was one.
        assert_eq!(self.editor.model().notices().failures.get(&Topic::Crash), None);
    }
}
