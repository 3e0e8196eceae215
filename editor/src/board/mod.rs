//! The board: an encounter's two grids, edited by mouse and keyboard.

mod drag;
mod edits;
mod formations;
mod inspector;
mod keys;
mod templates;

use std::collections::BTreeSet;

use eframe::egui::{self, Rect, Sense, Ui, vec2};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Battle;
use halfgrid_schemas::content::{Encounter, ZoneKind};
use halfgrid_schemas::{Cell, Rules, Side, Table};

pub use inspector::inspector;
pub use templates::{TEMPLATES, from_template};

use crate::field::{Field, Token};
use crate::paint::{self, BAD, Bar, GOLD};
use crate::project::Project;
use drag::Drag;

#[derive(Default)]
pub struct Board {
    /// Positions in the encounter's placements.
    pub selected: BTreeSet<usize>,
    /// The cell that the keyboard works on.
    cursor: Option<(Side, Cell)>,
    /// The unit last picked in the palette, which Enter places.
    brush: Option<String>,
    zone: Option<ZoneKind>,
    drag: Option<Drag>,
    palette_search: String,
    formation_id: String,
}

fn encounter(workspace: &Workspace, key: &Key) -> Option<Encounter> {
    workspace.definition(key.table, &key.id)?.body.as_ref()?.encounter().cloned()
}

/// The battle as it would start, from which the board takes HP, countdowns and targets.
fn opening(project: &mut Project, key: &Key) -> Result<Battle, String> {
    project
        .odds
        .scenario(&project.document, key)
        .as_ref()
        .map(|scenario| scenario.start(1, &mut ()))
        .map_err(Clone::clone)
}

fn toolbar(ui: &mut Ui, project: &mut Project, key: &Key, encounter: &Encounter) {
    for grid in Rules::GRIDS {
        if ui.selectable_label(encounter.grid == grid, format!("{grid}×{grid}")).clicked() {
            edits::resize_grid(&mut project.document, key, encounter, grid);
        }
    }
    ui.separator();
    ui.selectable_value(&mut project.board.zone, None, "Select");
    for &kind in ZoneKind::ALL {
        ui.selectable_value(&mut project.board.zone, Some(kind), format!("Paint {kind}")).on_hover_text(kind.about());
    }
    ui.separator();
    ui.menu_button("Formation", |ui| {
        let formations: Vec<_> = project
            .document
            .workspace
            .definitions(Table::Formations)
            .map(|it| (it.key.clone(), it.name(&project.language).to_owned()))
            .collect();
        for (formation, name) in formations {
            if ui.button(format!("Apply {name}")).clicked() {
                formations::apply(&mut project.document, key, encounter, &formation);
            }
        }
    });
}

fn density(ui: &mut Ui, workspace: &Workspace, key: &Key) {
    let Some(Encounter { grid, placements, .. }) = encounter(workspace, key) else { return };
    let density = Rules::density_of(placements.len(), grid);
    let counts = workspace.rules().unit_counts(grid);
    let (verdict, color) = match placements.len() {
        units if units < *counts.start() => (format!("add {}", counts.start() - units), BAD),
        units if units > *counts.end() => (format!("remove {}", units - counts.end()), BAD),
        _ => ("in band".into(), paint::ACCENT),
    };
    let [low, high] = workspace.rules().band(grid);
    paint::bars(
        ui,
        &[Bar {
            label: format!("Density (band {low}–{high}%)"),
            parts: vec![(density, color)],
            note: format!("{density:.1}%, {verdict}"),
        }],
        70.0,
        Some([low, high]),
    );
}

fn tokens(ui: &Ui, project: &mut Project, key: &Key, encounter: &Encounter, field: Field, battle: Option<&Battle>) {
    let workspace = &project.document.workspace;
    let about_it = workspace
        .diagnostics()
        .iter()
        .filter_map(|it| it.subject.as_ref().filter(|(subject, _)| subject == key && it.is_error()));
    let faulty: Vec<_> = about_it.filter_map(|(_, pointer)| crate::problems::placement(pointer)).collect();
    for (index, (it, id)) in encounter.placements.iter().zip(encounter.placement_ids()).enumerate() {
        let definition = workspace.definition(Table::Units, &it.unit);
        let live = battle.and_then(|battle| battle.units().nth(index));
        let hp = live
            .map(|unit| unit.max_hp())
            .or(definition.and_then(|it| Some(it.body.as_ref()?.fighter()?.hp.into())))
            .unwrap_or(0);
        let token = Token {
            side: it.side,
            at: it.footprint(),
            name: definition.map_or(&*it.unit, |it| it.name(&project.language)).into(),
            color: paint::key_color(definition),
            sprite: workspace.sprite(&it.unit).and_then(|path| project.sprites.get(ui.ctx(), path)),
            hp: (hp, hp),
            countdown: live.and_then(|unit| unit.intent()).map(|intent| intent.countdown),
            note: if it.leader { "leader".into() } else { id.clone() },
        };
        let rect = field.rect(it.side, token.at);
        let board = &mut project.board;
        field.token(ui, &token, rect, board.selected.contains(&index));
        if faulty.contains(&index) {
            ui.painter().rect_stroke(rect, 6.0, (2.5, BAD), egui::StrokeKind::Inside);
            paint::cross(ui.painter(), rect.left_center() + vec2(13.0, 0.0), 5.0, BAD);
        }
        if board.zone.is_some() {
            continue;
        }
        let response =
            paint::control(ui, rect, ("token", index), Sense::CLICK | Sense::DRAG, &format!("{id} {}", token.name));
        if response.clicked() || response.drag_started() {
            let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
            if !(adds || response.drag_started() && board.selected.contains(&index)) {
                board.selected.clear();
            }
            board.cursor = None;
            if !board.selected.insert(index) && response.clicked() {
                board.selected.remove(&index);
            }
        }
        if let Some((_, cell)) = ui
            .input(|input| input.pointer.press_origin())
            .filter(|_| response.drag_started())
            .and_then(|origin| field.cell_at(origin))
        {
            board.drag = Some(Drag::moving(index, Cell::new(cell.col - it.col, cell.row - it.row)));
        }
        if board.selected.len() == 1 && board.selected.contains(&index) {
            let handle = Rect::from_center_size(rect.right_bottom() - vec2(4.0, 4.0), vec2(11.0, 11.0));
            ui.painter().rect_filled(handle, 2.0, ui.visuals().strong_text_color());
            if paint::control(ui, handle, "handle", Sense::DRAG, "Resize handle")
                .on_hover_cursor(egui::CursorIcon::ResizeNwSe)
                .drag_started()
            {
                board.drag = Some(Drag::resizing(index));
            }
        }
    }
}

pub fn show(ui: &mut Ui, project: &mut Project, key: &Key) {
    let Some(encounter) = encounter(&project.document.workspace, key) else {
        ui.label("This encounter can't be read. Its problems are below, and the Source tab has its text.");
        return;
    };
    project.board.selected.retain(|&index| index < encounter.placements.len());
    ui.horizontal_wrapped(|ui| toolbar(ui, project, key, &encounter));
    density(ui, project.document.shown(), key);
    let field = Field::fit(ui.available_rect_before_wrap(), encounter.grid);
    let battle = opening(project, key).ok();
    let clicked = field.draw(ui);
    for zone in &encounter.zones {
        field.zone(ui.painter(), zone.kind, zone.side, Cell::new(zone.col, zone.row));
    }
    tokens(ui, project, key, &encounter, field, battle.as_ref());
    for (battle, &index) in battle.iter().zip(project.board.selected.first().filter(|_| project.board.drag.is_none())) {
        let rect = |index: usize| battle.units().nth(index).map(|unit| field.rect(unit.side(), unit.footprint()));
        for (order, target) in battle.forecast(index as u8).into_iter().flat_map(|it| it.targets).enumerate() {
            let Some((from, to)) = rect(index).zip(rect(target.into())) else { continue };
            let edge = |token: Rect| token.shrink2(vec2(9.0, field.cell.y / 2.0));
            let lift = vec2(0.0, -8.0 + 7.0 * order as f32);
            paint::arrow(
                ui.painter(),
                edge(from).clamp(to.center()) + lift,
                edge(to).clamp(from.center()) + lift,
                order > 0,
                GOLD,
            );
        }
    }
    if let Some((side, cell)) = project.board.cursor {
        ui.painter().rect_stroke(
            field.cell_rect(side, cell),
            3.0,
            (2.0, ui.visuals().strong_text_color()),
            egui::StrokeKind::Inside,
        );
    }
    match (clicked, project.board.zone) {
        (Some((side, cell)), Some(kind)) => {
            edits::toggle_zone(&mut project.document, key, &encounter, kind, side, cell);
        }
        (Some(spot), None) => {
            project.board.cursor = Some(spot);
            project.board.selected.clear();
        }
        _ => {}
    }
    drag::follow(ui, project, key, &encounter, field);
    if project.dialog.is_none() && ui.memory(|memory| memory.focused().is_none()) {
        keys::handle(ui, project, key, &encounter);
    }
}
