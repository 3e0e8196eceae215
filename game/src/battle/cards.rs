//! Playing cards, and listing the ways in which they can be played.

use arrayvec::ArrayVec;
use halfgrid_schemas::content::Direction;
use halfgrid_schemas::pack::{Card, Op, WhoKind};
use halfgrid_schemas::{Cell, Side};

use super::movement::Obstacle;
use super::script::Act;
use super::state::{Group, Ix, Presence};
use super::{Battle, Field, Run};
use crate::{About, Action, Event, EventKind, Refusal, Sink};

/// A card's play by positions instead of ids, for callers that try very many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CardPlay {
    /// A position in [`Battle::hand`].
    pub card: u8,
    /// A unit, as [`UnitView::index`](crate::UnitView::index) gives it.
    pub unit: u8,
    pub cell: Option<Cell>,
    pub with: Option<u8>,
}

/// A card of the player's hand.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CardView<'a> {
    pub about: About<'a>,
    pub cost: u32,
}

impl<'a> Field<'a> {
    pub fn card(self, slot: u8) -> Option<&'a Card> {
        self.stage.encounter.cards.get(usize::from(slot)).map(|&card| &self.pack.tables.cards[card as usize])
    }

    /// Whether a card's play must name a cell, and whether it must name a partner.
    fn needs(self, card: &Card) -> (bool, bool) {
        let ops =
            || self.pack.tables.routines[card.effect as usize].instructions.iter().map(|instruction| &instruction.op);
        (
            ops().any(|op| matches!(op, Op::Move(step) if Direction::from(step.direction).needs_cell())),
            ops().any(|op| matches!(op, Op::Swap(_))),
        )
    }

    /// The refusal for a unit that does not stand.
    pub fn absence(self, unit: Ix) -> Refusal {
        let refusal = if self.unit(unit).presence == Presence::Waiting { Refusal::NotArrived } else { Refusal::Fallen };
        refusal(self.id(unit))
    }

    #[inline]
    pub fn is_standing_ally(self, unit: Ix) -> bool {
        self.state.units.get(usize::from(unit)).is_some_and(|it| it.side == Side::Ally && it.stands())
    }

    pub fn standing_ally(self, unit: Ix) -> Result<Ix, Refusal> {
        match self.state.units.get(usize::from(unit)) {
            None => Err(Refusal::NoUnit(unit.to_string())),
            Some(fighter) if fighter.side != Side::Ally => Err(Refusal::NotAlly(self.id(unit))),
            Some(fighter) if !fighter.stands() => Err(self.absence(unit)),
            Some(_) => Ok(unit),
        }
    }

    fn payable(self, slot: u8) -> Result<&'a Card, Refusal> {
        let card = self.card(slot).ok_or_else(|| Refusal::NotInHand(slot.to_string()))?;
        if self.state.is_over() {
            Err(Refusal::Over)
        } else if self.state.played & 1 << slot != 0 {
            Err(Refusal::AlreadyPlayed(card.id.clone()))
        } else if card.cost > self.state.cost {
            Err(Refusal::TooCostly { card: card.id.clone(), cost: card.cost, have: self.state.cost })
        } else {
            Ok(card)
        }
    }

    /// The cells that a card's first step can take a unit to, if that step is a move that needs one.
    fn destinations(self, card: &Card, unit: Ix) -> ArrayVec<Cell, 25> {
        let first = self.pack.tables.routines[card.effect as usize].instructions.first();
        match first.map(|first| (&first.op, first.to.kind)) {
            Some((Op::Move(step), WhoKind::Itself)) if Direction::from(step.direction).needs_cell() => {
                self.reachable(unit, step.direction, step.distance)[1..].iter().map(|&(cell, _)| cell).collect()
            }
            _ => Cell::all(self.stage.encounter.grid).collect(),
        }
    }
}

impl Run<'_> {
    /// Pays for a card and runs it. After an error the battle is half changed.
    fn carry_out(&mut self, card: &Card, play: CardPlay) -> Result<(), Obstacle> {
        let CardPlay { unit, cell, with: partner, .. } = play;
        self.state.played |= 1 << play.card;
        self.state.deploying = false;
        self.emit(|field| EventKind::CardPlayed { card: card.id.clone(), unit: field.id(unit) });
        self.set_cost((self.state.cost - card.cost).into());
        let mut act = Act { cell, partner, ..Act::aimed(unit, &card.range, None) };
        self.run(card.effect, 0, &mut act);
        act.obstacle.map_or(Ok(()), Err)?;
        // A cell may be named for any card, so long as that is where the unit ends up.
        if let Some(cell) = cell.filter(|&cell| self.unit(unit).at.core != cell && !self.field().needs(card).0) {
            return Err(Obstacle::OutOfReach(unit, cell));
        }
        self.settle();
        Ok(())
    }
}

impl Battle {
    /// The player's hand.
    pub fn hand(&self) -> impl Iterator<Item = CardView<'_>> {
        self.cards().map(|card| CardView { about: About::new(&card.id, &card.info), cost: card.cost })
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = &Card> {
        self.stage.encounter.cards.iter().map(|&card| &self.stage.pack.tables().cards[card as usize])
    }

    /// What the player has to pay for cards with.
    pub fn cost(&self) -> u32 {
        self.state.cost
    }

    /// Why a card of the hand can't be paid for now, if it can't.
    pub fn card_refusal(&self, card: u8) -> Option<Refusal> {
        self.field().payable(card).err()
    }

    /// Every play that the player can pay for and that names what its card needs. Some may still be refused, since
    /// only playing a card shows whether each of its moves is possible.
    pub fn candidate_plays(&self) -> Vec<CardPlay> {
        self.candidates(None)
    }

    /// Those of the [`Battle::candidate_plays`] that are on the ally with this index.
    pub fn candidate_plays_on(&self, unit: u8) -> Vec<CardPlay> {
        self.candidates(Some(unit))
    }

    fn candidates(&self, only: Option<Ix>) -> Vec<CardPlay> {
        let field = self.field();
        let mut plays = Vec::with_capacity(64);
        let allies = Group::from_iter(self.state.side(Side::Ally).map(|(ally, _)| ally));
        let allies = allies.iter().copied();
        for (slot, card) in (0..).zip(self.cards()) {
            if self.is_over() || self.state.played & 1 << slot != 0 || card.cost > self.state.cost {
                continue;
            }
            let (needs_cell, needs_partner) = field.needs(card);
            for unit in allies.clone().filter(|&unit| only.is_none_or(|only| only == unit)) {
                let play = CardPlay { card: slot, unit, cell: None, with: None };
                let mut add = |play: CardPlay| {
                    if needs_partner {
                        let partners = allies.clone().filter(|&ally| ally != unit);
                        plays.extend(partners.map(|ally| CardPlay { with: Some(ally), ..play }));
                    } else {
                        plays.push(play);
                    }
                };
                if needs_cell {
                    for cell in field.destinations(card, unit) {
                        add(CardPlay { cell: Some(cell), ..play });
                    }
                } else {
                    add(play);
                }
            }
        }
        plays
    }

    /// The plays of cards that would be accepted now.
    pub fn legal_plays(&self) -> Vec<Action> {
        let legal = self.candidate_plays().into_iter().filter(|&play| self.after(play).is_ok());
        legal.filter_map(|play| self.describe(play)).collect()
    }

    /// The battle as it would be after a play.
    pub fn after(&self, play: CardPlay) -> Result<Self, Refusal> {
        self.try_card(play, &mut ())
    }

    /// Plays a card. If it is refused, nothing changes and no event is sent.
    pub fn play_card(&mut self, play: CardPlay, sink: &mut dyn Sink) -> Result<(), Refusal> {
        let mut events = Vec::<Event>::new();
        *self = if sink.listens() { self.try_card(play, &mut events) } else { self.after(play) }?;
        for event in events {
            sink.emit(event);
        }
        Ok(())
    }

    fn try_card(&self, play: CardPlay, sink: &mut dyn Sink) -> Result<Self, Refusal> {
        let field = self.field();
        let card = field.payable(play.card)?;
        let unit = field.standing_ally(play.unit)?;
        let partner = play.with.map(|partner| field.standing_ally(partner)).transpose()?;
        if partner.is_some() && !field.needs(card).1 {
            return Err(Refusal::Needless("with"));
        }
        let mut next = self.clone();
        let mut run = Run::new(&self.stage, &mut next.state, sink);
        run.carry_out(card, CardPlay { unit, with: partner, ..play })
            .map_err(|obstacle| run.field().refusal(obstacle))?;
        drop(run);
        Ok(next)
    }

    /// Makes `after` the battle as it would be after one of the [`Battle::candidate_plays`], and says whether that
    /// would be accepted. It is [`Battle::after`] for callers that try very many: it keeps the memory of `after`, which
    /// is of no use if the play is refused.
    pub fn try_on(&self, play: CardPlay, after: &mut Self) -> bool {
        let field = self.field();
        let is_ally = |unit: Ix| field.is_standing_ally(unit);
        let Ok(card) = field.payable(play.card) else { return false };
        if !is_ally(play.unit) || play.with.is_some_and(|partner| !is_ally(partner) || !field.needs(card).1) {
            return false;
        }
        after.clone_from(self);
        Run::new(&self.stage, &mut after.state, &mut ()).carry_out(card, play).is_ok()
    }

    /// The same play by ids, as a plays file holds it. `None` if it names a card or unit that this battle lacks.
    pub fn describe(&self, play: CardPlay) -> Option<Action> {
        let field = self.field();
        let id = |unit: Ix| (usize::from(unit) < self.state.units.len()).then(|| field.id(unit).into());
        let with = play.with.map_or(Some(None), |partner| id(partner).map(Some))?;
        Some(Action::Card {
            card: field.card(play.card)?.id.as_str().into(),
            unit: id(play.unit)?,
            cell: play.cell,
            with,
        })
    }
}
