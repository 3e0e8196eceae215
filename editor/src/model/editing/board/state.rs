//! The board's tools, and what each of its commands comes to.

use halfgrid_compiler::{Diagnostic, Key, Workspace};
use halfgrid_jobs::report::explanation;
use halfgrid_schemas::content::{Encounter, Placement, ZoneKind};
use halfgrid_schemas::{Cell, Code, Footprint, Side, Size};
use halfgrid_words::say;

use super::command::{BoardCommand, Carried, Landing, Spot};
use super::edits::{Scene, is_standing};
use super::room::usual_size;
use super::{formations, waves};
use crate::model::document::place::{Place, Selection, placement_at};
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Outcome, refuse};

pub fn encounter<'a>(workspace: &'a Workspace, key: &Key) -> Option<&'a Encounter> {
    workspace.definition(key.table, &key.id)?.body.as_ref()?.encounter()
}

/// What would be wrong after a move.
#[derive(Clone, Debug)]
pub struct Fault {
    pub message: String,
    /// Only overlaps and leaving the grid do. Anything else may be a step on the way to a legal board.
    pub forbids: bool,
}

/// What the drag under way would bring, if it were dropped.
pub struct Trial {
    pub landing: Landing,
    pub workspace: Workspace,
    pub fault: Option<Fault>,
}

#[derive(Default)]
pub struct Board {
    /// The cell that the keyboard works on.
    pub cursor: Option<Spot>,
    /// The unit that a click places.
    pub brush: Option<String>,
    /// The zone that a click paints.
    pub zone: Option<ZoneKind>,
    pub trial: Option<Trial>,
    /// The wave that is shown, and that new units join. 0 is the start.
    pub wave: u8,
    pub shows_threats: bool,
}

/// What a command leaves for the project to do.
#[derive(Default)]
pub struct Done {
    pub selection: Option<Selection>,
    pub proposal: Option<Proposal>,
    pub copied: Option<String>,
}

impl Done {
    fn select(selection: impl IntoIterator<Item = usize>) -> Self {
        Self { selection: Some(selection.into_iter().collect()), ..Self::default() }
    }

    fn edit(proposal: Proposal) -> Self {
        Self { selection: Some(proposal.after.selection.clone()), proposal: Some(proposal), copied: None }
    }
}

/// The error that a proposal leaves on the placements that it selects, or brings about elsewhere in the encounter.
fn fault(scene: Scene, proposal: &Proposal, after: &Workspace) -> Option<Fault> {
    let is_old = |it: &Diagnostic| {
        scene.workspace.diagnostics().iter().any(|old| old.code == it.code && old.subject == it.subject)
    };
    let concerns = |it: &&Diagnostic| {
        let Some((_, pointer)) = it.subject.as_ref().filter(|(key, _)| key == scene.key) else { return false };
        let is_on_moved = placement_at(pointer).is_some_and(|index| proposal.after.selection.contains(&index));
        it.is_error() && (is_on_moved || !is_old(it) && it.code != Code::Density)
    };
    let forbids = |it: &Diagnostic| matches!(it.code, Code::Overlap | Code::OutOfBounds);
    let worst = after.diagnostics().iter().filter(concerns).min_by_key(|it| !forbids(it))?;
    Some(Fault {
        message: explanation::headline(worst.code).map_or(&*worst.message, |it| it.trim_end_matches('.')).into(),
        forbids: forbids(worst),
    })
}

/// `not_done` says what was not, such as "Not moved".
fn unless_forbidden(scene: Scene, not_done: &str, proposal: Proposal) -> Outcome<Done> {
    match fault(scene, &proposal, &proposal.tried_on(scene.workspace)) {
        Some(Fault { message, forbids: true }) => refuse(format!("{not_done}: {message}.")),
        _ => Ok(Done::edit(proposal)),
    }
}

fn trial(scene: Scene, landing: Landing) -> Trial {
    match scene.land(&landing) {
        Ok(proposal) => {
            let workspace = proposal.tried_on(scene.workspace);
            Trial { landing, fault: fault(scene, &proposal, &workspace), workspace }
        }
        Err(trouble) => {
            let fault = Some(Fault { message: trouble.to_string(), forbids: true });
            Trial { landing, fault, workspace: scene.workspace.clone() }
        }
    }
}

impl Board {
    /// For another page.
    pub fn clear_tools(&mut self) {
        *self = Self { shows_threats: self.shows_threats, ..Self::default() };
    }

    /// Turns to the wave of the selected unit, if that is not on the field in the one that is shown.
    pub fn show_selection(&mut self, workspace: &Workspace, place: &Place) {
        let Some(encounter) = place.definition().and_then(|key| encounter(workspace, key)) else { return };
        let selected = place.selection.first().and_then(|&index| encounter.placements.get(index));
        if let Some(hidden) = selected.filter(|it| !is_standing(encounter, self.wave, it)) {
            self.wave = hidden.wave.unwrap_or(0);
        }
    }

    pub fn run(&mut self, command: BoardCommand, workspace: &Workspace, key: &Key, place: &Place) -> Outcome<Done> {
        let Some(encounter) = encounter(workspace, key) else {
            return refuse(say!("this-fight-cant-be-read"));
        };
        let scene = Scene { workspace, key, encounter, place, wave: self.wave };
        let selection = &place.selection;
        let selected = || Vec::from_iter(scene.selected().map(|(_, it)| it.clone()));
        let as_text = || Some(serde_json::json!(selected()).to_string());
        Ok(match command {
            BoardCommand::Select(index) => {
                self.cursor = None;
                Done::select([index])
            }
            BoardCommand::Toggle(index) => Done::select(selection ^ &Selection::from([index])),
            BoardCommand::SelectAll => Done::select(scene.standing().map(|(index, _)| index)),
            BoardCommand::Deselect => {
                (self.zone, self.brush) = (None, None);
                Done::select([])
            }
            BoardCommand::Click(spot) if let Some(kind) = self.zone => Done::edit(scene.toggle_zone(kind, spot)?),
            BoardCommand::Click(Spot { side, cell }) if let Some(unit) = self.brush.clone() => {
                let at = Footprint::new(cell, usual_size(workspace, &unit));
                let done = unless_forbidden(
                    scene,
                    say!("not-placed"),
                    scene.land(&Landing { carried: Carried::New(unit), side, at })?,
                )?;
                (self.brush, self.trial) = (None, None);
                done
            }
            BoardCommand::Click(spot) => {
                self.cursor = Some(spot);
                Done::select([])
            }
            BoardCommand::PickUnit(unit) => {
                (self.brush, self.zone) = (Some(unit).filter(|unit| self.brush.as_ref() != Some(unit)), None);
                Done::default()
            }
            BoardCommand::PickZone(kind) => {
                (self.zone, self.brush) = (kind, None);
                Done::default()
            }
            BoardCommand::Try(landing) => {
                self.trial = landing.map(|landing| trial(scene, landing));
                Done::default()
            }
            BoardCommand::Drop(landing) => {
                (self.brush, self.trial) = (None, None);
                unless_forbidden(scene, say!("not-placed"), scene.land(&landing)?)?
            }
            BoardCommand::Nudge(way) if !selection.is_empty() => {
                unless_forbidden(scene, say!("not-moved"), scene.shift(selection, way, false)?)?
            }
            BoardCommand::Nudge(way) | BoardCommand::MoveCursor(way) => {
                self.move_cursor(way, encounter.grid);
                Done::default()
            }
            BoardCommand::Resize(way) => {
                let Some((index, it)) = scene.selected().next() else { return refuse(say!("select-unit-first")) };
                let (rows, cols) = (it.size.rows() + way.row, it.size.cols() + way.col);
                let Some(size) = Size::new(rows, cols) else {
                    return refuse(say!("no-unit-can-be-rows", rows, cols));
                };
                unless_forbidden(scene, say!("not-resized"), scene.resize(index, size)?)?
            }
            BoardCommand::SelectAtCursor => {
                let covers = |it: &Placement, spot: Spot| it.side == spot.side && it.footprint().covers(spot.cell);
                let under = self.cursor.and_then(|spot| scene.standing().find(|(_, it)| covers(it, spot)));
                let under = under.map(|(index, _)| index);
                Done::select(selection.iter().copied().chain(under))
            }
            BoardCommand::UseAtCursor => Done::edit(self.use_at_cursor(scene)?),
            BoardCommand::Copy => Done { copied: as_text(), ..Done::default() },
            BoardCommand::Cut => Done { copied: as_text(), ..Done::edit(scene.remove_selected(say!("cut"))?) },
            BoardCommand::Paste(text) => match serde_json::from_str::<Vec<Placement>>(&text) {
                Ok(copied) if copied.iter().all(|it| !it.unit.is_empty()) => {
                    Done::edit(scene.add_near(say!("paste"), &copied)?)
                }
                _ => return refuse(say!("nothing-was-pasted-clipboard-holds")),
            },
            BoardCommand::Duplicate => Done::edit(scene.add_near(say!("duplicate"), &selected())?),
            BoardCommand::Remove => Done::edit(scene.remove_selected(say!("remove"))?),
            BoardCommand::SetGrid(grid) => Done::edit(scene.set_grid(grid)?),
            BoardCommand::ShowWave(wave) => {
                self.wave = wave;
                Done::select([])
            }
            BoardCommand::AddWave => {
                let (proposal, wave) = waves::add(scene)?;
                self.wave = wave;
                Done::edit(proposal)
            }
            BoardCommand::RemoveWave => Done::edit(waves::remove(scene)?),
            BoardCommand::ApplyFormation(formation) => Done::edit(formations::apply(scene, &formation)?),
            BoardCommand::SaveFormation(id) => Done::edit(formations::save(scene, id.trim())?),
        })
    }

    /// The cursor runs over both grids as one.
    fn move_cursor(&mut self, way: Cell, grid: u8) {
        let last = i16::from(grid);
        self.cursor = Some(match self.cursor {
            None => Spot { side: Side::Ally, cell: Cell::new(1, 1) },
            Some(Spot { side, cell }) => {
                let columns_before = if side == Side::Enemy { last } else { 0 };
                let col = (columns_before + cell.col + way.col).clamp(1, 2 * last);
                let side = if col > last { Side::Enemy } else { Side::Ally };
                Spot { side, cell: Cell::new((col - 1) % last + 1, (cell.row + way.row).clamp(1, last)) }
            }
        });
    }

    fn use_at_cursor(&self, scene: Scene) -> Outcome<Proposal> {
        match (self.cursor, self.zone, &self.brush) {
            (None, ..) => refuse(say!("click-cell-first-or-press")),
            (Some(spot), Some(kind), _) => scene.toggle_zone(kind, spot),
            (Some(Spot { side, cell }), None, Some(unit)) => {
                let (size, unit) = (usual_size(scene.workspace, unit), unit.as_str().into());
                let wanted = Placement { unit, size, side, col: cell.col, row: cell.row, ..Placement::default() };
                scene.add_near(say!("place"), &[wanted])
            }
            (Some(_), None, None) => refuse(say!("pick-unit-in-palette-first")),
        }
    }
}
