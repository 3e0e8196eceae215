//! The one check of a card's play, and why it is refused.

use halfgrid_schemas::content::{Aim, Direction, Status};
use halfgrid_schemas::pack::{self, Card, Op, WhoKind};
use halfgrid_schemas::{Cell, Footprint, Side};

use crate::Refusal;
use crate::battle::effects::Obstacle;
use crate::battle::state::{BattleRef, Presence, UnitIndex};

/// A card's play by positions instead of ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardPlay {
    /// A position in [`Battle::hand`](crate::Battle::hand).
    pub card: u8,
    /// `None` for a card that is aimed at a cell.
    pub unit: Option<UnitIndex>,
    pub cell: Option<Cell>,
    pub with: Option<UnitIndex>,
}

/// Why a play can't be made. It costs nothing to make, and becomes a [`Refusal`] only if a player has to be told.
#[derive(Clone, Copy)]
pub enum Fault {
    Over,
    NotInHand(u8),
    /// These two have the card's place in the encounter's list.
    AlreadyPlayed(usize),
    TooCostly(usize),
    NotStanding(UnitIndex, Side),
    Hidden(UnitIndex),
    NeedsUnit,
    NeedsAim,
    NobodyThere(Cell),
    Needless(Key),
    Move(Obstacle),
}

/// A key of a play.
#[derive(Clone, Copy)]
pub enum Key {
    Unit,
    Cell,
    With,
}

impl<'a> BattleRef<'a> {
    pub fn has_step(self, card: &Card, is_it: impl Fn(&Op) -> bool) -> bool {
        self.pack.tables[card.effect].instructions.iter().any(|it| is_it(&it.op))
    }

    pub(super) fn needs_cell(self, card: &Card) -> bool {
        self.has_step(card, |op| matches!(op, Op::Move(step) if Direction::from(step.direction).needs_cell()))
    }

    pub(super) fn needs_partner(self, card: &Card) -> bool {
        self.has_step(card, |op| matches!(op, Op::Swap(_)))
    }

    #[inline]
    pub fn standing(self, unit: UnitIndex, side: Side) -> Result<UnitIndex, Fault> {
        let is_one = self.state.units.get(unit.position()).is_some_and(|it| it.side == side && it.stands());
        if is_one { Ok(unit) } else { Err(Fault::NotStanding(unit, side)) }
    }

    #[inline]
    pub(super) fn payable(self, position: u8) -> Result<&'a Card, Fault> {
        let slot = self.slot(position).ok_or(Fault::NotInHand(position))?;
        match self.card_in(slot) {
            _ if self.state.is_over() => Err(Fault::Over),
            _ if self.state.played & 1 << slot != 0 => Err(Fault::AlreadyPlayed(slot)),
            card if card.cost > self.state.cost => Err(Fault::TooCostly(slot)),
            card => Ok(card),
        }
    }

    /// The unit that an aimed card is played on, or that stands on its cell.
    pub(super) fn aimed_at(self, card: &Card, play: CardPlay) -> Result<Option<UnitIndex>, Fault> {
        let (aim, grid) = (Aim::from(card.aim), self.layout.encounter.grid);
        match (play.unit, play.cell) {
            _ if play.with.is_some() => Err(Fault::Needless(Key::With)),
            (Some(_), _) if aim.is_cell() => Err(Fault::Needless(Key::Unit)),
            (_, cell) if aim.is_cell() => {
                let cell =
                    cell.filter(|&it| Footprint::new(it, Default::default()).fits(grid)).ok_or(Fault::NeedsAim)?;
                let steps = &self.pack.tables[card.effect].instructions;
                match self.state.occupant(aim.side(), cell, grid) {
                    None if steps.iter().all(|it| it.to.kind == WhoKind::Targets) => Err(Fault::NobodyThere(cell)),
                    occupant => Ok(occupant),
                }
            }
            (None, _) => Err(Fault::NeedsUnit),
            (_, Some(_)) => Err(Fault::Needless(Key::Cell)),
            (Some(unit), None) => match self.standing(unit, aim.side())? {
                unit if self.unit(unit).is(Status::Stealth) => Err(Fault::Hidden(unit)),
                unit => Ok(Some(unit)),
            },
        }
    }

    /// All that can be known of a play before its steps run. Only running them shows whether each move is possible.
    #[inline]
    pub fn check(self, play: CardPlay) -> Result<&'a Card, Fault> {
        let card = self.payable(play.card)?;
        if card.aim != pack::Aim::Ally {
            return self.aimed_at(card, play).map(|_| card);
        }
        self.standing(play.unit.ok_or(Fault::NeedsUnit)?, Side::Ally)?;
        match play.with.map(|partner| self.standing(partner, Side::Ally)).transpose()? {
            Some(_) if !self.needs_partner(card) => Err(Fault::Needless(Key::With)),
            _ => Ok(card),
        }
    }

    /// The refusal for a unit that does not stand.
    pub fn absence(self, unit: UnitIndex) -> Refusal {
        let refusal = if self.unit(unit).presence == Presence::Waiting { Refusal::NotArrived } else { Refusal::Fallen };
        refusal(self.id(unit))
    }

    pub fn explain(self, fault: Fault) -> Refusal {
        match fault {
            Fault::Over => Refusal::Over,
            Fault::NotInHand(position) => Refusal::NotInHand(position.to_string()),
            Fault::AlreadyPlayed(slot) => Refusal::AlreadyPlayed(self.card_in(slot).id.clone()),
            Fault::TooCostly(slot) => {
                let card = self.card_in(slot);
                Refusal::TooCostly { card: card.id.clone(), cost: card.cost, have: self.state.cost }
            }
            Fault::NotStanding(unit, side) => match self.state.units.get(unit.position()) {
                None => Refusal::NoUnit(unit.position().to_string()),
                Some(fighter) if fighter.side == side => self.absence(unit),
                Some(_) if side == Side::Ally => Refusal::NotAlly(self.id(unit)),
                Some(_) => Refusal::NotEnemy(self.id(unit)),
            },
            Fault::Hidden(unit) => Refusal::Hidden(self.id(unit)),
            Fault::NeedsUnit => Refusal::NeedsUnit,
            Fault::NeedsAim => Refusal::NeedsAim,
            Fault::NobodyThere(cell) => Refusal::NobodyThere(cell),
            Fault::Needless(key) => Refusal::Needless(["unit", "cell", "with"][key as usize]),
            Fault::Move(obstacle) => self.refusal(obstacle),
        }
    }
}
