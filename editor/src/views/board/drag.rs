//! Dragging a unit from the palette, about the grids, or by its handle.

use std::time::Duration;

use eframe::egui::{Align2, Key as Press, Sense, StrokeKind, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_schemas::content::Encounter;
use halfgrid_schemas::{Cell, Footprint, Side, Size};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::geometry::inset;
use crate::kit::theme::{self, DARK};
use crate::kit::{controls, paint};
use crate::model::editing::board::{self, BoardCommand, Carried, Landing, Spot, Trial, usual_size};
use crate::model::tasks::State;
use crate::model::wording;

const HEAT_REFRESH: Duration = Duration::from_millis(40);

pub struct Drag {
    carried: Carried,
    /// How far from its core cell a placement was taken hold of.
    grip: Cell,
    /// The revision at which it began. After any change, a position in the placements may be another unit's.
    revision: u64,
}

/// The win rate on each cell, from dark to bright, so that it reads without telling hues apart.
fn paint_heat(ui: &Ui, field: Field, side: Side, state: &State<Vec<(Cell, halfgrid_lab::Estimate)>>) {
    for &(cell, estimate) in state.best().iter().flatten().flat_map(|cells| cells.iter()) {
        let rect = inset(field.cell_rect(side, cell), 2.0);
        let color = DARK.panel.lerp_to_gamma(DARK.accent, estimate.rate() as f32);
        let (painter, ink) = (ui.painter(), theme::ink_on(color));
        painter.rect_filled(rect, theme::RADIUS, color.gamma_multiply(0.92));
        let rate = format!("{}%", estimate.percent());
        let [low, high] = estimate.range();
        let range = format!("{low}–{high}");
        let words = say!("wins-rate-range-on-column", rate, range, column = cell.col, row = cell.row);
        paint::text(painter, rect.center() + vec2(0.0, 3.0), Align2::CENTER_BOTTOM, rate, 15.0, ink);
        paint::text(painter, rect.center() + vec2(0.0, 3.0), Align2::CENTER_TOP, range, 11.0, ink);
        controls::painted(ui, rect, ("heat", cell), Sense::empty(), &words);
    }
    if let State::Failed(why) = state {
        let corner = field.cell_rect(side, Cell::new(2, 1)).center_top();
        paint::plate(ui.painter(), corner, wording::quoted(&say!("no-win-rates-why", why)), DARK.warning);
    }
    if state.is_working() {
        ui.ctx().request_repaint_after(HEAT_REFRESH);
    }
}

fn ghost(ui: &Ui, field: Field, trial: &Trial) {
    let Landing { side, at, .. } = trial.landing;
    let rect = field.rect(side, at);
    let color = if trial.fault.is_some() { DARK.error } else { DARK.good };
    ui.painter().rect(rect, 7.0, color.gamma_multiply(0.3), (3.0, color), StrokeKind::Inside);
    let words =
        trial.fault.as_ref().map_or_else(|| say!("size-fits", size = at.size), |fault| wording::quoted(&fault.message));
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

    fn heat(&self, ui: &Ui, cx: Context, key: &Key, encounter: &Encounter, field: Field) {
        let (trial, count) = (cx.project.board.trial.as_ref(), encounter.placements.len());
        let (side, placement, workspace) = match (&self.carried, trial) {
            (&Carried::Placed(index), _) if index < count => {
                (encounter.placements[index].side, index, Some(cx.workspace()))
            }
            // A new unit is first tried where it is held over a free cell. From there it can be moved like any other.
            (Carried::New(_), Some(trial)) => {
                let is_added = board::encounter(&trial.workspace, key).is_some_and(|it| it.placements.len() > count);
                (trial.landing.side, count, Some(&trial.workspace).filter(|_| is_added && trial.fault.is_none()))
            }
            _ => return,
        };
        let pointed = trial.filter(|it| it.landing.side == side).map(|it| it.landing.at.core);
        if let Some(state) = cx.project.heat_map((key, side, placement), workspace, pointed) {
            paint_heat(ui, field, side, &state);
        }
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
        self.heat(ui, cx, key, encounter, field);
        if let Some(trial) = trial {
            ghost(ui, field, trial);
        }
        true
    }
}
