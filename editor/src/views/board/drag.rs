//! Dragging a unit from the palette, about the grids, or by its handle.

use eframe::egui::{Align2, Key as Press, Sense, StrokeKind, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_schemas::content::Encounter;
use halfgrid_schemas::{Cell, Footprint, Side, Size};

use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::geometry::inset;
use crate::kit::theme::{self, DARK};
use crate::kit::{controls, paint};
use crate::model::board::{BoardCommand, Carried, Landing, Spot, Trial, usual_size};
use crate::model::odds::{Move, Rate};
use crate::model::telling;

pub struct Drag {
    carried: Carried,
    /// How far from its core cell a placement was taken hold of.
    grip: Cell,
    /// The revision at which it began. After any change, a position in the placements may be another unit's.
    revision: u64,
}

/// The win rate with a placement on each cell of its grid.
fn heat(ui: &Ui, cx: Context, key: &Key, field: Field, side: Side, placement: usize) {
    for cell in Cell::all(field.grid) {
        // A cell with no room has no rate, and the inspector tells of any other failure.
        let Rate::Known(rate) = cx.project.rate(key, Some(Move { placement, to: cell })) else { continue };
        let rect = inset(field.cell_rect(side, cell), 2.0);
        let color = DARK.panel.lerp_to_gamma(DARK.accent, rate as f32);
        ui.painter().rect_filled(rect, theme::RADIUS, color.gamma_multiply(0.92));
        let percent = format!("{:.0}%", rate * 100.0);
        paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, percent, 15.0, theme::ink_on(color));
    }
}

fn ghost(ui: &Ui, field: Field, trial: &Trial) {
    let Landing { side, at, .. } = trial.landing;
    let rect = field.rect(side, at);
    let color = if trial.fault.is_some() { DARK.error } else { DARK.good };
    ui.painter().rect(rect, 7.0, color.gamma_multiply(0.3), (3.0, color), StrokeKind::Inside);
    let words =
        trial.fault.as_ref().map_or_else(|| format!("{} fits", at.size), |fault| telling::quoted(&fault.message));
    let plate = paint::plate(ui.painter(), rect.center_top() - vec2(0.0, 6.0), words.clone(), color);
    controls::painted(ui, plate, "ghost", Sense::empty(), &words);
}

/// Shows where the unit that is picked in the palette would land.
pub fn follow_brush(ui: &Ui, cx: Context, field: Field, hovered: Option<Spot>) {
    let board = &cx.project.board;
    let land = |(unit, Spot { side, cell }): (&String, Spot)| Landing {
        carried: Carried::New(unit.clone()),
        side,
        at: Footprint::new(cell, usual_size(cx.workspace(), unit)),
    };
    let landing = board.brush.as_ref().zip(hovered).map(land);
    match &board.trial {
        Some(trial) if Some(&trial.landing) == landing.as_ref() => ghost(ui, field, trial),
        None if landing.is_none() => {}
        _ => cx.send(BoardCommand::Try(landing)),
    }
}

impl Drag {
    pub fn new(cx: Context, carried: Carried) -> Self {
        Self { carried, grip: Cell::new(0, 0), revision: cx.project.document.revision() }
    }

    pub fn held_at(self, grip: Cell) -> Self {
        Self { grip, ..self }
    }

    fn landing(&self, cx: Context, encounter: &Encounter, spot: Spot) -> Option<Landing> {
        let Spot { side, cell } = spot;
        let at = match &self.carried {
            Carried::New(unit) => Footprint::new(cell, usual_size(cx.workspace(), unit)),
            Carried::Placed(index) => {
                let core = Cell::new((cell.col - self.grip.col).max(1), (cell.row - self.grip.row).max(1));
                Footprint::new(core, encounter.placements.get(*index)?.size)
            }
            Carried::Handle(index) => {
                let core = encounter.placements.get(*index).filter(|it| it.side == side)?.footprint().core;
                Footprint::new(core, Size::new((cell.row - core.row).max(0) + 1, (cell.col - core.col).max(0) + 1)?)
            }
        };
        Some(Landing { carried: self.carried.clone(), side, at })
    }

    /// Says whether the drag goes on.
    pub fn follow(&self, ui: &Ui, cx: Context, key: &Key, encounter: &Encounter, field: Field) -> bool {
        let pointer = ui.input(|input| input.pointer.clone());
        let is_cancelled = ui.input(|input| input.key_pressed(Press::Escape)) || cx.shell.model.is_waiting();
        if is_cancelled || self.revision != cx.project.document.revision() {
            return false;
        }
        let spot = pointer.interact_pos().and_then(|at| field.spot_at(at));
        let landing = spot.and_then(|spot| self.landing(cx, encounter, spot));
        if !pointer.any_down() {
            if let Some(landing) = landing.filter(|_| pointer.any_released()) {
                cx.send(BoardCommand::Drop(landing));
            }
            return false;
        }
        let trial = cx.project.board.trial.as_ref();
        if trial.map(|trial| &trial.landing) != landing.as_ref() {
            cx.send(BoardCommand::Try(landing));
        }
        if let Carried::Placed(index) = self.carried
            && let Some(placement) = encounter.placements.get(index)
        {
            heat(ui, cx, key, field, placement.side, index);
        }
        if let Some(trial) = trial {
            ghost(ui, field, trial);
        }
        true
    }
}
