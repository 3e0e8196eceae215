//! The battle log. A hit in it opens its arithmetic.

use eframe::egui::{Label, RichText, ScrollArea, TextWrapMode, Ui};
use halfgrid_game::{Event, EventKind};

use crate::kit::context::Context;
use crate::model::preview::Moment;

#[derive(Default)]
pub struct Log {
    /// The row that was last clicked.
    opened: Option<usize>,
}

impl Log {
    /// `played` are the moments up to the one that is shown.
    pub fn show(&mut self, ui: &mut Ui, cx: Context, played: &[Moment]) {
        let Some(now) = played.last() else { return };
        let is_told = |it: &&Event| !matches!(it.kind, EventKind::GaugeMoved { .. } | EventKind::CostChanged { .. });
        let rows = Vec::from_iter(played.iter().flat_map(|moment| &moment.events).filter(is_told));
        let title = match self.opened.and_then(|row| rows.get(row)).map(|event| &event.kind) {
            Some(EventKind::Hit { arithmetic, .. }) => arithmetic.to_string(),
            _ => "Battle log (click a hit for its arithmetic)".into(),
        };
        ui.add(Label::new(RichText::new(title).strong()).wrap());

        let scrolled = ScrollArea::vertical().id_salt("log").auto_shrink(false).min_scrolled_height(0.0);
        scrolled.stick_to_bottom(true).show_rows(ui, ui.spacing().interact_size.y, rows.len(), |ui, shown| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            for (row, event) in rows.iter().enumerate().skip(shown.start).take(shown.len()) {
                let origin =
                    event.origin.as_ref().map_or(String::new(), |it| format!("   [{}:{}]", it.source, it.line));
                let text = RichText::new(event.tell(&|id| now.battle.label(id, cx.language())) + &origin);
                let text = if event.kind == EventKind::TurnStarted { text.strong() } else { text };
                if ui.selectable_label(self.opened == Some(row), text).clicked() {
                    self.opened = Some(row);
                    ui.ctx().request_repaint();
                }
            }
        });
    }
}
