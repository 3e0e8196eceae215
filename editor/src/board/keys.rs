//! The board by keyboard.

use eframe::egui::{Event, Key as Press, Modifiers, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Cell, Code, Footprint, Side, Size};

use super::edits;
use crate::project::Project;

pub const HELP: &str = "Arrows move the selection, or the cursor if there is none; with Alt they resize. Space selects the unit under the cursor, and Enter places the palette's unit or paints. Shift+arrows move the cursor alone. Ctrl+A, C, X, V, D and Delete work as usual, between encounters too.";

fn arrow(project: &mut Project, key: &Key, encounter: &Encounter, way: Cell, held: Modifiers) {
    let selected = Vec::from_iter(project.board.selected.iter().copied());
    let last = i16::from(encounter.grid);
    let Some(&first) = selected.first().filter(|_| !held.shift) else {
        // The cursor runs over both grids as one.
        let (side, cell) = project.board.cursor.unwrap_or((Side::Ally, Cell::new(1 - way.col, 1 - way.row)));
        let col = (cell.col + side as i16 * last + way.col).clamp(1, 2 * last);
        project.board.cursor = Some((
            if col > last { Side::Enemy } else { Side::Ally },
            Cell::new((col - 1) % last + 1, (cell.row + way.row).clamp(1, last)),
        ));
        return;
    };
    let document = &mut project.document;
    let size = encounter.placements[first].size;
    let mut change = document.workspace.change();
    let made = match Size::new(size.rows() + way.row, size.cols() + way.col) {
        Some(size) if held.alt => edits::set_size(&mut change, key, first, size),
        _ if held.alt => return,
        _ => edits::shift(&mut change, key, encounter, &selected, way, false),
    };
    let texts = change.into_texts();
    let mut trial = document.workspace.clone();
    trial.set_texts(texts.clone());
    match (
        made,
        edits::fault(&document.workspace, &trial, key, &selected)
            .filter(|it| matches!(it.code, Code::Overlap | Code::OutOfBounds)),
    ) {
        (Err(error), _) => document.notice = error.to_string(),
        (_, Some(fault)) => document.notice = format!("Not moved: {}", fault.message),
        _ => document.apply("Move", None, texts.into_iter().collect()),
    }
}

fn enter(project: &mut Project, key: &Key, encounter: &Encounter) {
    match (project.board.cursor, project.board.zone, project.board.brush.clone()) {
        (Some((side, cell)), Some(kind), _) => {
            edits::toggle_zone(&mut project.document, key, encounter, kind, side, cell);
        }
        (Some((side, cell)), None, Some(unit)) => {
            let wanted = edits::placement(
                &unit,
                side,
                Footprint::new(cell, edits::usual_size(&project.document.workspace, &unit)),
            );
            edits::paste(&mut project.document, key, encounter, &Vec::from_iter(serde_json::from_value(wanted)));
        }
        _ => {}
    }
}

pub fn handle(ui: &Ui, project: &mut Project, key: &Key, encounter: &Encounter) {
    for event in ui.input(|input| input.events.clone()) {
        let chosen =
            Vec::from_iter(project.board.selected.iter().filter_map(|&index| encounter.placements.get(index).cloned()));
        let revision = project.document.revision;
        if matches!(event, Event::Copy | Event::Cut) && !chosen.is_empty() {
            ui.ctx().copy_text(serde_json::json!(chosen).to_string());
        }
        let board = &mut project.board;
        let document = &mut project.document;
        match event {
            Event::Paste(text) => {
                board.selected = edits::paste(
                    document,
                    key,
                    encounter,
                    &serde_json::from_str::<Vec<Placement>>(&text).unwrap_or_default(),
                )
                .into_iter()
                .collect();
            }
            Event::Cut | Event::Key { key: Press::Delete | Press::Backspace, pressed: true, .. } => {
                let doomed = std::mem::take(&mut board.selected);
                document.edit("Delete", None, |change| {
                    doomed.iter().rev().try_for_each(|index| change.set(key, &["placements", &index.to_string()], None))
                });
            }
            Event::Key { key: press, pressed: true, modifiers, .. } => match press {
                Press::D if modifiers.command => {
                    board.selected = edits::paste(document, key, encounter, &chosen).into_iter().collect();
                }
                Press::A if modifiers.command => board.selected = (0..encounter.placements.len()).collect(),
                Press::Escape => (board.selected, board.zone) = Default::default(),
                Press::Space => board.selected.extend(board.cursor.and_then(|(side, cell)| {
                    encounter.placements.iter().position(|it| it.side == side && it.footprint().covers(cell))
                })),
                Press::Enter => enter(project, key, encounter),
                Press::ArrowLeft => arrow(project, key, encounter, Cell::new(-1, 0), modifiers),
                Press::ArrowRight => arrow(project, key, encounter, Cell::new(1, 0), modifiers),
                Press::ArrowUp => arrow(project, key, encounter, Cell::new(0, -1), modifiers),
                Press::ArrowDown => arrow(project, key, encounter, Cell::new(0, 1), modifiers),
                _ => continue,
            },
            _ => continue,
        }
        ui.ctx().request_repaint();
        // `encounter` is now out of date, so no further key of this frame may act on it.
        if project.document.revision != revision {
            return;
        }
    }
}
