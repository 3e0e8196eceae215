//! Dragging a unit from the palette, about the grids, or by its handle. Whether it fits is the compiler's word.

use eframe::egui::{self, Align2, Color32, Ui};
use halfgrid_compiler::{Change, ChangeError, Key};
use halfgrid_schemas::content::Encounter;
use halfgrid_schemas::{Cell, Code, Footprint, Side, Size};

use super::edits;
use crate::field::Field;
use crate::paint::{self, BAD, GOLD, GOOD};
use crate::project::Project;

enum Carried {
    New(String),
    /// A placement, and how far from its core cell it was taken hold of.
    Placed(usize, Cell),
    Handle(usize),
}

pub struct Drag {
    carried: Carried,
    over: Option<(Side, Footprint)>,
    /// What would be wrong there, and whether that forbids the drop.
    fault: Option<(String, bool)>,
}

impl Drag {
    fn new(carried: Carried) -> Self {
        Self { carried, over: None, fault: None }
    }

    pub fn placing(unit: String) -> Self {
        Self::new(Carried::New(unit))
    }

    pub fn moving(index: usize, grip: Cell) -> Self {
        Self::new(Carried::Placed(index, grip))
    }

    pub fn resizing(index: usize) -> Self {
        Self::new(Carried::Handle(index))
    }

    fn landing(
        &self,
        project: &Project,
        encounter: &Encounter,
        (side, cell): (Side, Cell),
    ) -> Option<(Side, Footprint)> {
        Some(match &self.carried {
            Carried::New(unit) => (side, Footprint::new(cell, edits::usual_size(&project.document.workspace, unit))),
            Carried::Placed(index, grip) => (
                side,
                Footprint::new(
                    Cell::new((cell.col - grip.col).max(1), (cell.row - grip.row).max(1)),
                    encounter.placements.get(*index)?.size,
                ),
            ),
            Carried::Handle(index) => {
                let it = encounter.placements.get(*index).filter(|it| it.side == side)?;
                (
                    side,
                    Footprint::new(
                        it.footprint().core,
                        Size::new((cell.row - it.row).max(0) + 1, (cell.col - it.col).max(0) + 1)?,
                    ),
                )
            }
        })
    }

    /// Makes the drop's change, and gives the placements that it touches.
    fn drop_on(
        &self,
        change: &mut Change,
        key: &Key,
        encounter: &Encounter,
        selected: &[usize],
        (side, at): (Side, Footprint),
    ) -> Result<Vec<usize>, ChangeError> {
        match self.carried {
            Carried::New(ref unit) => edits::append(change, key, encounter, &[edits::placement(unit, side, at)]),
            Carried::Handle(index) => edits::set_size(change, key, index, at.size).map(|()| vec![index]),
            Carried::Placed(index, _) => {
                let it = &encounter.placements[index];
                edits::shift(
                    change,
                    key,
                    encounter,
                    selected,
                    Cell::new(at.core.col - it.col, at.core.row - it.row),
                    side != it.side,
                )
                .map(|()| selected.into())
            }
        }
    }
}

fn heat(ui: &Ui, project: &mut Project, key: &Key, side: Side, index: usize, field: Field) {
    for cell in Cell::all(field.grid) {
        let Some(Some(rate)) = project.odds.rate(ui.ctx(), &project.document, key, Some((index, cell))) else {
            continue;
        };
        let rect = field.cell_rect(side, cell).shrink(2.0);
        let color = if rate < 0.5 {
            BAD.lerp_to_gamma(GOLD, rate as f32 * 2.0)
        } else {
            GOLD.lerp_to_gamma(GOOD, rate as f32 * 2.0 - 1.0)
        };
        ui.painter().rect_filled(rect, 3.0, color.gamma_multiply(0.85));
        paint::text(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            format!("{:.0}%", rate * 100.0),
            15.0,
            Color32::BLACK,
        );
    }
}

pub fn follow(ui: &Ui, project: &mut Project, key: &Key, encounter: &Encounter, field: Field) {
    let Some(mut drag) = project.board.drag.take() else { return };
    let (pointer, held, cancelled) = ui
        .input(|input| (input.pointer.interact_pos(), input.pointer.any_down(), input.key_pressed(egui::Key::Escape)));
    let over = pointer.and_then(|at| drag.landing(project, encounter, field.cell_at(at)?));
    let selected = Vec::from_iter(project.board.selected.iter().copied());
    if over != drag.over {
        let document = &project.document;
        let mut change = project.document.workspace.change();
        let touched =
            over.and_then(|spot| drag.drop_on(&mut change, key, encounter, &selected, spot).ok()).unwrap_or_default();
        let mut trial = document.workspace.clone();
        trial.set_texts(change.into_texts());
        drag.fault = edits::fault(&document.workspace, &trial, key, &touched)
            .map(|it| (it.message.clone(), matches!(it.code, Code::Overlap | Code::OutOfBounds)));
        drag.over = over;
        project.document.trial = Some(trial);
        ui.ctx().request_repaint();
    }
    if held && !cancelled {
        if let Carried::Placed(index, _) = drag.carried
            && let Some(it) = encounter.placements.get(index)
        {
            heat(ui, project, key, it.side, index, field);
        }
        if let Some((side, at)) = over {
            let rect = field.rect(side, at);
            let color = if drag.fault.is_some() { BAD } else { GOOD };
            ui.painter().rect(rect, 6.0, color.gamma_multiply(0.3), (3.0, color), egui::StrokeKind::Inside);
            paint::plate(
                ui.painter(),
                rect.center_top() - egui::vec2(0.0, 5.0),
                drag.fault.clone().map_or(format!("{} fits", at.size), |it| it.0),
                Color32::BLACK,
                color.lerp_to_gamma(Color32::WHITE, 0.55),
            );
        }
        project.board.drag = Some(drag);
        return;
    }
    project.document.trial = None;
    project.odds.drop_heat();
    match (over.filter(|_| !cancelled), &drag.fault) {
        (Some(_), Some((reason, true))) => project.document.notice = format!("Not placed: {reason}"),
        (Some(spot), _) => {
            let name = if matches!(drag.carried, Carried::New(_)) { "Place" } else { "Move" };
            let board = &mut project.board;
            project.document.edit(name, None, |change| {
                drag.drop_on(change, key, encounter, &selected, spot)
                    .map(|touched| board.selected = touched.into_iter().collect())
            });
        }
        _ => {}
    }
    ui.ctx().request_repaint();
}
