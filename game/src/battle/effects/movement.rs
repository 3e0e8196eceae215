//! Moves, swaps and pushes, and what a unit meets where it lands.

use arrayvec::ArrayVec;
use halfgrid_schemas::content::{BattleOption, Status, ZoneKind};
use halfgrid_schemas::pack::Direction;
use halfgrid_schemas::{Cell, Footprint, Side, Stat};

use crate::battle::state::{BattleMut, BattleRef, Fighter, UnitIndex};
use crate::{EventKind, Refusal};

/// Why a move is impossible. It becomes a [`Refusal`] only if a player has to be told.
#[derive(Clone, Copy, Debug)]
pub enum Obstacle {
    Stunned(UnitIndex),
    Rooted(UnitIndex),
    OffGrid(UnitIndex),
    Blocked(UnitIndex),
    OutOfReach(UnitIndex, Cell),
    NothingToChase(UnitIndex),
    NeedsCell,
    NeedsPartner,
    SizesDiffer(UnitIndex, UnitIndex),
}

type Path = ArrayVec<Cell, 25>;

/// A cell of the grid, or one just outside it, in a set of cells with eight to a row.
#[inline]
fn cell_bit(cell: Cell) -> u64 {
    1 << (cell.row * 8 + cell.col)
}

/// A rectangle of cells. Times a [`cell_bit`], it has that cell as its core.
#[inline]
fn cell_block(cols: i16, rows: i16) -> u64 {
    const FIRST_COLUMN: u64 = 0x01_0101_0101;
    (FIRST_COLUMN >> (8 * (5 - rows))) * ((1 << cols) - 1)
}

impl BattleRef<'_> {
    pub fn refusal(self, obstacle: Obstacle) -> Refusal {
        match obstacle {
            Obstacle::Stunned(unit) => Refusal::Stunned(self.id(unit)),
            Obstacle::Rooted(unit) => Refusal::Rooted(self.id(unit)),
            Obstacle::OffGrid(unit) => Refusal::OffGrid(self.id(unit)),
            Obstacle::Blocked(by) => Refusal::Blocked(self.id(by)),
            Obstacle::OutOfReach(unit, cell) => Refusal::OutOfReach { unit: self.id(unit), cell },
            Obstacle::NothingToChase(unit) => Refusal::NothingToChase(self.id(unit)),
            Obstacle::NeedsCell => Refusal::NeedsCell,
            Obstacle::NeedsPartner => Refusal::NeedsPartner,
            Obstacle::SizesDiffer(a, b) => Refusal::SizesDiffer(self.id(a), self.id(b)),
        }
    }

    pub fn free_to_move(self, unit: UnitIndex) -> Result<(), Obstacle> {
        match self.unit(unit) {
            fighter if fighter.is(Status::Stun) => Err(Obstacle::Stunned(unit)),
            fighter if fighter.is(Status::Root) => Err(Obstacle::Rooted(unit)),
            _ => Ok(()),
        }
    }

    /// The two moves by which a unit changes places with another.
    #[inline]
    pub fn swap_moves(self, unit: UnitIndex, partner: Option<UnitIndex>) -> Result<[(UnitIndex, Cell); 2], Obstacle> {
        let is_beside =
            |&it: &UnitIndex| it != unit && self.unit(it).stands() && self.unit(it).side == self.unit(unit).side;
        let partner = partner.filter(is_beside).ok_or(Obstacle::NeedsPartner)?;
        if self.unit(unit).at.size != self.unit(partner).at.size {
            return Err(Obstacle::SizesDiffer(unit, partner));
        }
        self.free_to_move(unit).and(self.free_to_move(partner))?;
        Ok([(unit, self.unit(partner).at.core), (partner, self.unit(unit).at.core)])
    }

    /// The cell that a unit can be put on now: the one that is `given`, or else the next in a direction.
    #[inline]
    pub fn single_move(self, unit: UnitIndex, direction: Direction, given: Option<Cell>) -> Result<Cell, Obstacle> {
        self.free_to_move(unit)?;
        given.map_or_else(|| self.next_cell(unit, direction), |cell| self.room_for(unit, cell).map(|()| cell))
    }

    /// Whether the unit's whole footprint would land on free cells with its core there.
    pub fn room_for(self, unit: UnitIndex, core: Cell) -> Result<(), Obstacle> {
        let Fighter { side, at, .. } = *self.unit(unit);
        let grid = self.layout.encounter.grid;
        let at = Footprint::new(core, at.size);
        if !at.fits(grid) {
            return Err(Obstacle::OffGrid(unit));
        }
        let (rows, corner) = (&self.state.board[side as usize], at.corner());
        for row in &rows[core.row as usize - 1..corner.row as usize] {
            for col in core.col..corner.col + 1 {
                let other = row[(if side == Side::Ally { i16::from(grid) - col } else { col - 1 }) as usize];
                if other != UnitIndex::NOBODY && other != unit {
                    return Err(Obstacle::Blocked(other));
                }
            }
        }
        Ok(())
    }

    /// Whether a single move enters a slow zone, and whether it enters a collapsed row.
    fn hazards(self, side: Side, from: Footprint, to: Footprint) -> (bool, bool) {
        let entered = |cell: Cell| to.covers(cell) && !from.covers(cell);
        let slow =
            self.state.zones.iter().any(|zone| zone.kind == ZoneKind::Slow && zone.side == side && entered(zone.cell));
        let collapsed = |row: i16| self.state.collapsed & 1 << (row - 1) != 0 && !from.rows().contains(&row);
        (slow, side == Side::Ally && self.state.collapsed != 0 && to.rows().any(collapsed))
    }

    /// The next cell of a move that needs no play to say where.
    pub fn next_cell(self, unit: UnitIndex, direction: Direction) -> Result<Cell, Obstacle> {
        let Fighter { side, at, .. } = *self.unit(unit);
        let core = match direction {
            Direction::Forward => at.core.shifted(side.forward(), 0),
            Direction::Back => at.core.shifted(-side.forward(), 0),
            Direction::Sideways | Direction::Diagonal | Direction::Any => return Err(Obstacle::NeedsCell),
            Direction::Chase => {
                let top = at.core.row;
                let bottom = at.corner().row;
                let away = |row: i16| if row < top { row - top } else { (row - bottom).max(0) };
                let rows = (1..=self.layout.encounter.grid.into()).zip(self.state.row_counts[side.other() as usize]);
                match rows.map(|(row, enemies)| (u8::MAX - enemies, away(row).abs(), away(row))).min() {
                    Some((_, 1.., away)) => at.core.shifted(0, away.signum()),
                    _ => return Err(Obstacle::NothingToChase(unit)),
                }
            }
        };
        self.room_for(unit, core).map(|()| core)
    }

    /// The single moves of a direction that needs a play to say where, in columns and rows.
    pub fn steps(self, direction: Direction) -> &'static [(i16, i16)] {
        const STEPS: [(i16, i16); 8] = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        match direction {
            Direction::Sideways => &STEPS[..2],
            Direction::Diagonal => &STEPS[4..],
            Direction::Any if self.layout.has(BattleOption::DiagonalMove) => &STEPS[..],
            Direction::Any => &STEPS[..4],
            Direction::Forward | Direction::Back | Direction::Chase => &[],
        }
    }

    /// The [`cell_bit`] of each cell on which the unit's core has room.
    fn free_cores(self, unit: UnitIndex) -> u64 {
        let Fighter { side, at, .. } = *self.unit(unit);
        let grid = i16::from(self.layout.encounter.grid);
        let mut free = cell_block(grid, grid) * cell_bit(Cell::new(1, 1));
        for (_, other) in self.state.side(side).filter(|&(other, _)| other != unit) {
            free &= !(cell_block(other.at.size.cols(), other.at.size.rows()) * cell_bit(other.at.core));
        }
        let wide_enough = (1..at.size.cols()).fold(free, |cores, col| cores & free >> col);
        (1..at.size.rows()).fold(wide_enough, |cores, row| cores & wide_enough >> (8 * row))
    }

    /// Each cell that up to `distance` single moves reach, nearest first, with the position of the cell before it.
    /// A path ends at a hazard, since the unit can't move on from there.
    pub fn reachable(self, unit: UnitIndex, direction: Direction, distance: u8) -> ArrayVec<(Cell, u8), 25> {
        let Fighter { side, at, .. } = *self.unit(unit);
        let mut found = ArrayVec::new();
        found.push((at.core, 0));
        let mut known = cell_bit(at.core);
        // A cell is closed once the unit can go on from it.
        let mut open = self.free_cores(unit) & !known;
        // The found cells to go on from, each with the moves that are left there.
        let mut queue = ArrayVec::<(u8, u8), 25>::new();
        queue.push((0, distance));
        let mut next = 0;
        while let Some(&(from, left)) = queue.get(next) {
            next += 1;
            let start = found[usize::from(from)].0;
            for &(cols, rows) in self.steps(direction) {
                let to = Cell::new(start.col + cols, start.row + rows);
                if open & cell_bit(to) == 0 {
                    continue;
                }
                if known & cell_bit(to) == 0 {
                    known |= cell_bit(to);
                    found.push((to, from));
                }
                let footprint = |core| Footprint::new(core, at.size);
                if left > 1
                    && self.hazards(side, footprint(start), footprint(to)) == (false, false)
                    && let Some(index) = found.iter().rposition(|&(cell, _)| cell == to)
                {
                    found[index].1 = from;
                    open &= !cell_bit(to);
                    queue.push((index as u8, left - 1));
                }
            }
        }
        found
    }

    fn path_to(self, unit: UnitIndex, direction: Direction, distance: u8, goal: Cell) -> Result<Path, Obstacle> {
        self.room_for(unit, goal)?;
        let start = self.unit(unit).at.core;
        if self.steps(direction).contains(&(goal.col - start.col, goal.row - start.row)) {
            return Ok(Path::from_iter([goal]));
        }
        let found = self.reachable(unit, direction, distance);
        let last = found.iter().position(|&(cell, _)| cell == goal).filter(|&index| index > 0);
        let back = std::iter::successors(last, |&index| Some(usize::from(found[index].1)).filter(|&before| before > 0));
        let mut path: Path = back.map(|index| found[index].0).collect();
        path.reverse();
        if path.is_empty() { Err(Obstacle::OutOfReach(unit, goal)) } else { Ok(path) }
    }
}

impl BattleMut<'_> {
    /// Moves a unit as far as it legally goes. It is an error only if it can't make the first single move.
    pub fn walk(
        &mut self,
        unit: UnitIndex,
        direction: Direction,
        distance: u8,
        goal: Option<Cell>,
    ) -> Result<(), Obstacle> {
        self.read().free_to_move(unit)?;
        let path = match direction {
            Direction::Forward | Direction::Back | Direction::Chase => None,
            Direction::Sideways | Direction::Diagonal | Direction::Any => {
                Some(self.read().path_to(unit, direction, distance, goal.ok_or(Obstacle::NeedsCell)?)?)
            }
        };
        for step in 0..path.as_ref().map_or(distance.into(), Path::len) {
            if !self.unit(unit).stands() {
                break;
            }
            match self.read().single_move(unit, direction, path.as_ref().map(|path| path[step])) {
                Ok(core) => self.relocate(&[(unit, core)], true),
                Err(obstacle) if step == 0 => return Err(obstacle),
                Err(_) => break,
            }
        }
        Ok(())
    }

    pub fn swap(&mut self, unit: UnitIndex, partner: Option<UnitIndex>) -> Result<(), Obstacle> {
        self.read().swap_moves(unit, partner).map(|moves| self.relocate(&moves, true))
    }

    pub fn push(&mut self, unit: UnitIndex) {
        let field = self.read();
        let immune = field.resonates(unit) && !field.stat(unit, Stat::ResonanceKnockbackImmune).is_zero();
        if let (false, Ok(core)) = (immune, field.next_cell(unit, Direction::Back)) {
            self.relocate(&[(unit, core)], true);
        }
    }

    /// Puts one or two units on new cells at once. A deployment meets no `hazards`.
    pub fn relocate(&mut self, moves: &[(UnitIndex, Cell)], hazards: bool) {
        let before: ArrayVec<Footprint, 2> = moves.iter().map(|&(unit, _)| self.unit(unit).at).collect();
        self.state.shift(moves, self.layout.encounter.grid);
        for (&(unit, to), from) in moves.iter().zip(&before) {
            self.emit(|field| EventKind::Moved { unit: field.id(unit), from: from.core, to });
        }
        for (&(unit, to), &from) in moves.iter().zip(&before).filter(|_| hazards) {
            let (slow, collapsed) = self.read().hazards(self.unit(unit).side, from, Footprint::new(to, from.size));
            if slow {
                self.give_status(unit, unit, Status::Root, self.rules.slow_turns);
            }
            if collapsed {
                self.give_status(unit, unit, Status::Stun, self.rules.collapse_stun_turns);
            }
        }
    }
}
