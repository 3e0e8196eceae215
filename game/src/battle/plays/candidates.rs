//! Lists the ways in which the cards of the hand can be played.

use arrayvec::ArrayVec;
use halfgrid_schemas::content::{Aim, Direction};
use halfgrid_schemas::pack::{self, Card, Op, WhoKind};
use halfgrid_schemas::{Cell, Side};

use super::check::CardPlay;
use crate::battle::state::{BattleRef, Group, UnitIndex};

impl BattleRef<'_> {
    /// The cells that a card's first step can take a unit to, if that step is a move that needs one.
    fn destinations(self, card: &Card, unit: UnitIndex) -> ArrayVec<Cell, 25> {
        let first = self.pack.tables[card.effect].instructions.first();
        match first.map(|first| (&first.op, first.to.kind)) {
            Some((Op::Move(step), WhoKind::Itself)) if Direction::from(step.direction).needs_cell() => {
                self.reachable(unit, step.direction, step.distance)[1..].iter().map(|&(cell, _)| cell).collect()
            }
            _ => Cell::all(self.layout.encounter.grid).collect(),
        }
    }

    #[inline(never)]
    fn add_aimed_plays(self, card: &Card, position: u8, plays: &mut Vec<CardPlay>) {
        let (aim, play) = (Aim::from(card.aim), CardPlay { card: position, unit: None, cell: None, with: None });
        let at_cells = Cell::all(self.layout.encounter.grid).map(|cell| CardPlay { cell: Some(cell), ..play });
        let at_units = self.state.side(aim.side()).map(|(unit, _)| CardPlay { unit: Some(unit), ..play });
        plays.extend(at_cells.chain(at_units).filter(|&it| self.aimed_at(card, it).is_ok()));
    }

    /// Every play that passes [`Self::check`] and names what its card needs: all of them, or those on the ally `only`.
    pub fn candidate_plays(self, only: Option<UnitIndex>) -> Vec<CardPlay> {
        let mut plays = Vec::with_capacity(64);
        let allies = Group::from_iter(self.state.side(Side::Ally).map(|(ally, _)| ally));
        for position in 0..self.held_cards().count_ones() as u8 {
            let Ok(card) = self.payable(position) else { continue };
            if card.aim != pack::Aim::Ally {
                if only.is_none() {
                    self.add_aimed_plays(card, position, &mut plays);
                }
                continue;
            }
            let (needs_cell, needs_partner) = (self.needs_cell(card), self.needs_partner(card));
            for &unit in allies.iter().filter(|&&unit| only.is_none_or(|only| only == unit)) {
                let mut add = |cell: Option<Cell>| {
                    let play = CardPlay { card: position, unit: Some(unit), cell, with: None };
                    if needs_partner {
                        let partners = allies.iter().filter(|&&ally| ally != unit);
                        plays.extend(partners.map(|&ally| CardPlay { with: Some(ally), ..play }));
                    } else {
                        plays.push(play);
                    }
                };
                if needs_cell {
                    self.destinations(card, unit).into_iter().map(Some).for_each(add);
                } else {
                    add(None);
                }
            }
        }
        plays
    }
}
