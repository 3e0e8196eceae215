//! A look at the board as a card that only moves would leave it, without the cost of playing the card.

use halfgrid_schemas::Cell;
use halfgrid_schemas::pack::{Card, Direction, Op, Trigger, WhoKind, Written};

use super::state::Ix;
use super::{Battle, CardPlay, Field};

/// Where a play takes an ally. Two plays that lead to the same board have the same shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shift {
    pub unit: u8,
    pub to: Cell,
    /// The ally that stands there, and takes the other's place.
    pub partner: Option<u8>,
}

impl<'a> Field<'a> {
    /// A card's only step, if that moves the ally that it is played on to a cell that is known beforehand.
    fn lone_move(self, card: &Card) -> Option<&'a Op> {
        let [only] = &self.pack.tables.routines[card.effect as usize].instructions[..] else { return None };
        let is_foreseeable = match &only.op {
            Op::Move(step) => step.col == 0 && (step.distance == 1 || !self.steps(step.direction).is_empty()),
            op => matches!(op, Op::Swap(_)),
        };
        (is_foreseeable && only.to.kind == WhoKind::Itself && only.written() == Written::Step).then_some(&only.op)
    }

    fn exchange(self, unit: Ix, partner: Ix) -> Option<Shift> {
        self.may_swap(unit, partner).ok()?;
        let (unit, partner) = (unit.min(partner), unit.max(partner));
        Some(Shift { unit, to: self.unit(partner).at.core, partner: Some(partner) })
    }

    fn arrival(self, unit: Ix, direction: Direction, named: Option<Cell>) -> Option<Shift> {
        self.free_to_move(unit).ok()?;
        let to = match named {
            Some(cell) => self.room_for(unit, cell).map(|()| cell),
            None => self.next_cell(unit, direction),
        };
        Some(Shift { unit, to: to.ok()?, partner: None })
    }
}

impl Battle {
    /// One bit for each card of the hand whose play can now change nothing but where the ally and its partner stand,
    /// and whether they are rooted or stunned there.
    pub fn cards_that_only_move(&self) -> u64 {
        if self.state.shaken || self.state.triggers & 1 << Trigger::InAbnormal as u32 != 0 {
            return 0;
        }
        let moving = (0..).zip(self.cards()).filter(|(_, card)| self.field().lone_move(card).is_some());
        moving.fold(0, |cards, (slot, _)| cards | 1_u64 << slot)
    }

    /// Where one of the [`Battle::candidate_plays`] of one of the [`Battle::cards_that_only_move`] leads. `None` if it
    /// would be refused.
    pub fn shift(&self, play: CardPlay) -> Option<Shift> {
        let field = self.field();
        if !field.is_standing_ally(play.unit) || play.with.is_some_and(|it| !field.is_standing_ally(it)) {
            return None;
        }
        match field.lone_move(field.card(play.card)?)? {
            Op::Move(step) => field.arrival(play.unit, step.direction, play.cell),
            _ => field.exchange(play.unit, play.with.filter(|&partner| partner != play.unit)?),
        }
    }

    /// Shows `look` the battle with its allies shifted, and puts them back. `None` for a shift that does not fit it.
    pub fn glimpse<T>(&mut self, shift: Shift, look: impl FnOnce(&Self) -> T) -> Option<T> {
        let field = self.field();
        let fits = |partner| field.is_standing_ally(partner) && field.exchange(shift.unit, partner) == Some(shift);
        if !field.is_standing_ally(shift.unit)
            || !shift.partner.map_or_else(|| field.room_for(shift.unit, shift.to).is_ok(), fits)
        {
            return None;
        }
        let grid = self.stage.encounter.grid;
        let from = field.unit(shift.unit).at.core;
        let state = &mut self.state;
        let (board, row_counts, order) = (state.board, state.row_counts, state.order);
        state.lift(shift.unit);
        if let Some(partner) = shift.partner {
            state.lift(partner);
            state.put(partner, from, grid);
        }
        state.put(shift.unit, shift.to, grid);
        let seen = look(self);
        let state = &mut self.state;
        (state.board, state.row_counts, state.order) = (board, row_counts, order);
        state.units[usize::from(shift.unit)].set_core(from, grid);
        if let Some(partner) = shift.partner {
            state.units[usize::from(partner)].set_core(shift.to, grid);
        }
        Some(seen)
    }
}
