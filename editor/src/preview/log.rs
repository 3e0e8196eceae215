//! The battle log. A hit in it opens its arithmetic.

use eframe::egui::{self, Ui};
use halfgrid_game::EventKind;

use crate::project::Project;

pub fn log(ui: &mut Ui, project: &mut Project) {
    let preview = &project.preview;
    let mut opened = project.preview.opened_hit;
    let Some(now) = preview.now() else { return };
    let told = preview
        .moments
        .iter()
        .take(preview.turn + 1)
        .enumerate()
        .flat_map(|(turn, it)| it.events.iter().enumerate().map(move |(index, event)| ((turn, index), event)));
    let rows: Vec<_> = told
        .filter(|(_, it)| !matches!(it.kind, EventKind::GaugeMoved { .. } | EventKind::CostChanged { .. }))
        .collect();
    let arithmetic = rows.iter().find_map(|(at, event)| {
        if let EventKind::Hit { arithmetic, .. } = &event.kind {
            (Some(*at) == opened).then_some(arithmetic)
        } else {
            None
        }
    });
    ui.add(
        egui::Label::new(
            egui::RichText::new(
                arithmetic.map_or("Battle log (click a hit for its arithmetic)".into(), ToString::to_string),
            )
            .strong(),
        )
        .wrap(),
    );
    egui::ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true).show_rows(
        ui,
        ui.spacing().interact_size.y,
        rows.len(),
        |ui, range| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            for (at, event) in &rows[range] {
                let origin =
                    event.origin.as_ref().map_or(String::new(), |it| format!("   [{}:{}]", it.source, it.line));
                let text = egui::RichText::new(event.tell(&|id| now.battle.label(id, &project.language)) + &origin);
                if ui
                    .selectable_label(
                        opened == Some(*at),
                        if event.kind == EventKind::TurnStarted { text.strong() } else { text },
                    )
                    .clicked()
                {
                    opened = Some(*at);
                }
            }
        },
    );
    project.preview.opened_hit = opened;
}
