//! A look at the board as a card that only moves would leave it, without the cost of playing the card.

use halfgrid_schemas::Cell;
use halfgrid_schemas::content::Trigger;
use halfgrid_schemas::pack::{Card, Op, WhoKind, Written};

use crate::battle::plays::CardPlay;
use crate::battle::state::{Battle, BattleRef, UnitIndex};

/// Where a play takes an ally, and the ally that it changes places with. Two plays that lead to the same board have the
/// same shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift([(UnitIndex, Cell); 2]);

impl Shift {
    /// Each ally that moves, and where to.
    #[inline]
    pub fn moves(&self) -> &[(UnitIndex, Cell)] {
        &self.0[..1 + usize::from(self.0[0].0 != self.0[1].0)]
    }
}

impl<'a> BattleRef<'a> {
    /// A card's only step, if that moves the ally that it is played on to a cell that is known beforehand.
    #[inline]
    fn lone_move(self, card: &Card) -> Option<&'a Op> {
        let [only] = &self.pack.tables[card.effect].instructions[..] else { return None };
        let is_foreseeable = match &only.op {
            Op::Move(step) => step.col == 0 && (step.distance == 1 || !self.steps(step.direction).is_empty()),
            op => matches!(op, Op::Swap(_)),
        };
        (is_foreseeable && only.to.kind == WhoKind::Itself && only.written() == Written::Step).then_some(&only.op)
    }
}

impl Battle {
    /// One bit for each card of the hand whose play can now change nothing but where the ally and its partner stand,
    /// and whether they are rooted or stunned there.
    pub fn cards_that_only_move(&self) -> u64 {
        let field = self.read();
        if self.state.may_have_ended || self.state.triggers.contains(Trigger::InAbnormal) {
            return 0;
        }
        let hand = (0..).map_while(|slot| Some((slot, field.card(slot)?)));
        hand.filter(|(_, card)| field.lone_move(card).is_some()).fold(0, |cards, (slot, _)| cards | 1_u64 << slot)
    }

    /// Where one of the [`Battle::candidate_plays`] of one of the [`Battle::cards_that_only_move`] leads. `None` if it
    /// would be refused.
    pub fn shift(&self, play: CardPlay) -> Option<Shift> {
        let (field, unit) = (self.read(), play.unit?);
        Some(Shift(match field.lone_move(field.check(play).ok()?)? {
            Op::Move(step) => [(unit, field.single_move(unit, step.direction, play.cell).ok()?); 2],
            _ => {
                let [one, other] = field.swap_moves(unit, play.with).ok()?;
                if one.0 < other.0 { [one, other] } else { [other, one] }
            }
        }))
    }

    /// Shows `look` the battle with one of its own shifts made, and takes that back.
    pub fn with_shift<T>(&mut self, shift: Shift, look: impl FnOnce(&Self) -> T) -> T {
        let (state, grid) = (&mut self.state, self.layout.encounter.grid);
        let back = Shift(shift.0.map(|(unit, _)| (unit, state.units[unit.position()].at.core)));
        let before = (state.board, state.row_counts, state.order);
        state.shift(shift.moves(), grid);
        let seen = look(self);
        let state = &mut self.state;
        (state.board, state.row_counts, state.order) = before;
        back.moves().iter().for_each(|&(unit, core)| state.units[unit.position()].set_core(core, grid));
        seen
    }
}
