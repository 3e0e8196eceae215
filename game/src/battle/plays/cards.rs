//! Playing cards, and listing the ways in which they can be played.

use arrayvec::ArrayVec;
use halfgrid_schemas::content::Direction;
use halfgrid_schemas::pack::{Card, Op, WhoKind};
use halfgrid_schemas::{Cell, Side};

use crate::battle::effects::{Act, Obstacle};
use crate::battle::state::{Battle, BattleMut, BattleRef, Group, Presence, UnitIndex};
use crate::{About, Action, Event, EventKind, Refusal, Sink};

/// A card's play by positions instead of ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardPlay {
    /// A position in [`Battle::hand`].
    pub card: u8,
    pub unit: UnitIndex,
    pub cell: Option<Cell>,
    pub with: Option<UnitIndex>,
}

/// A card of the player's hand.
#[derive(Clone, Debug)]
pub struct CardView<'a> {
    pub about: About<'a>,
    pub cost: u32,
}

/// Why a play can't be made. It costs nothing to make, and becomes a [`Refusal`] only if a player has to be told.
#[derive(Clone, Copy)]
pub enum Fault {
    Over,
    NotInHand(u8),
    AlreadyPlayed(u8),
    TooCostly(u8),
    NoStandingAlly(UnitIndex),
    NeedlessPartner,
    Move(Obstacle),
}

impl<'a> BattleRef<'a> {
    #[inline]
    pub fn card(self, slot: u8) -> Option<&'a Card> {
        self.layout.encounter.cards.get(usize::from(slot)).map(|&card| &self.pack.tables[card])
    }

    fn needs_cell(self, card: &Card) -> bool {
        let mut steps = self.pack.tables[card.effect].instructions.iter();
        steps.any(|it| matches!(&it.op, Op::Move(step) if Direction::from(step.direction).needs_cell()))
    }

    fn needs_partner(self, card: &Card) -> bool {
        self.pack.tables[card.effect].instructions.iter().any(|it| matches!(it.op, Op::Swap(_)))
    }

    #[inline]
    pub fn standing_ally(self, unit: UnitIndex) -> Result<UnitIndex, Fault> {
        let is_one = self.state.units.get(unit.position()).is_some_and(|it| it.side == Side::Ally && it.stands());
        if is_one { Ok(unit) } else { Err(Fault::NoStandingAlly(unit)) }
    }

    #[inline]
    fn payable(self, slot: u8) -> Result<&'a Card, Fault> {
        match self.card(slot).ok_or(Fault::NotInHand(slot))? {
            _ if self.state.is_over() => Err(Fault::Over),
            _ if self.state.played & 1 << slot != 0 => Err(Fault::AlreadyPlayed(slot)),
            card if card.cost > self.state.cost => Err(Fault::TooCostly(slot)),
            card => Ok(card),
        }
    }

    /// All that can be known of a play before its steps run. Only running them shows whether each move is possible.
    #[inline]
    pub fn check(self, play: CardPlay) -> Result<&'a Card, Fault> {
        let card = self.payable(play.card)?;
        self.standing_ally(play.unit)?;
        match play.with.map(|partner| self.standing_ally(partner)).transpose()? {
            Some(_) if !self.needs_partner(card) => Err(Fault::NeedlessPartner),
            _ => Ok(card),
        }
    }

    /// The refusal for a unit that does not stand.
    pub fn absence(self, unit: UnitIndex) -> Refusal {
        let refusal = if self.unit(unit).presence == Presence::Waiting { Refusal::NotArrived } else { Refusal::Fallen };
        refusal(self.id(unit))
    }

    pub fn explain(self, fault: Fault) -> Refusal {
        let card = |slot: u8| &self.pack.tables[self.layout.encounter.cards[usize::from(slot)]];
        match fault {
            Fault::Over => Refusal::Over,
            Fault::NotInHand(slot) => Refusal::NotInHand(slot.to_string()),
            Fault::AlreadyPlayed(slot) => Refusal::AlreadyPlayed(card(slot).id.clone()),
            Fault::TooCostly(slot) => {
                Refusal::TooCostly { card: card(slot).id.clone(), cost: card(slot).cost, have: self.state.cost }
            }
            Fault::NoStandingAlly(unit) => match self.state.units.get(unit.position()) {
                None => Refusal::NoUnit(unit.position().to_string()),
                Some(fighter) if fighter.side != Side::Ally => Refusal::NotAlly(self.id(unit)),
                Some(_) => self.absence(unit),
            },
            Fault::NeedlessPartner => Refusal::Needless("with"),
            Fault::Move(obstacle) => self.refusal(obstacle),
        }
    }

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

    /// Every play that passes [`Self::check`] and names what its card needs, on `only` or else on any ally.
    pub fn candidate_plays(self, only: Option<UnitIndex>) -> Vec<CardPlay> {
        let mut plays = Vec::with_capacity(64);
        let allies = Group::from_iter(self.state.side(Side::Ally).map(|(ally, _)| ally));
        for slot in 0..self.layout.encounter.cards.len() as u8 {
            let Ok(card) = self.payable(slot) else { continue };
            let (needs_cell, needs_partner) = (self.needs_cell(card), self.needs_partner(card));
            for &unit in allies.iter().filter(|&&unit| only.is_none_or(|only| only == unit)) {
                let mut add = |cell: Option<Cell>| {
                    let play = CardPlay { card: slot, unit, cell, with: None };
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

impl Battle {
    /// The player's hand.
    pub fn hand(&self) -> impl Iterator<Item = CardView<'_>> {
        let cards = self.layout.encounter.cards.iter().map(|&card| &self.layout.pack.tables()[card]);
        cards.map(|card| CardView { about: About::new(&card.id, &card.info), cost: card.cost })
    }

    /// What the player has to pay for cards with.
    pub fn cost(&self) -> u32 {
        self.state.cost
    }

    /// Why a card of the hand can't be paid for now, if it can't.
    pub fn card_refusal(&self, card: u8) -> Option<Refusal> {
        self.read().payable(card).err().map(|fault| self.read().explain(fault))
    }

    /// The plays of cards that would be accepted now.
    pub fn legal_plays(&self) -> Vec<Action> {
        let mut after = self.clone();
        let legal =
            self.read().candidate_plays(None).into_iter().filter(|&it| self.play_on(it, &mut after, &mut ()).is_ok());
        legal.filter_map(|play| self.describe(play)).collect()
    }

    /// Makes `after` the battle after a play. If that is refused, `after` is of no use.
    #[inline]
    pub(in crate::battle) fn play_on(
        &self,
        play: CardPlay,
        after: &mut Self,
        sink: &mut dyn Sink,
    ) -> Result<(), Fault> {
        let card = self.read().check(play)?;
        after.clone_from(self);
        let CardPlay { unit, cell, with: partner, .. } = play;
        let mut run = BattleMut::new(&self.layout, &mut after.state, sink);
        run.state.played |= 1 << play.card;
        run.state.deploying = false;
        run.emit(|field| EventKind::CardPlayed { card: card.id.clone(), unit: field.id(unit) });
        run.set_cost((run.state.cost - card.cost).into());
        let mut act = Act { cell, partner, ..Act::aimed(unit, &card.range, None) };
        run.run(card.effect, 0, &mut act);
        // A cell may be named for any card, so long as that is where the unit ends up.
        let missed = cell.filter(|&cell| run.unit(unit).at.core != cell && !run.read().needs_cell(card));
        if let Some(obstacle) = act.obstacle.or(missed.map(|cell| Obstacle::OutOfReach(unit, cell))) {
            return Err(Fault::Move(obstacle));
        }
        run.end_if_decided();
        Ok(())
    }

    /// Plays a card. If it is refused, nothing changes and no event is sent.
    pub fn play_card(&mut self, play: CardPlay, sink: &mut dyn Sink) -> Result<(), Refusal> {
        let (mut after, mut events) = (self.clone(), Vec::<Event>::new());
        let held_back: &mut dyn Sink = if sink.listens() { &mut events } else { &mut () };
        self.play_on(play, &mut after, held_back).map_err(|fault| after.read().explain(fault))?;
        *self = after;
        events.into_iter().for_each(|event| sink.emit(event));
        Ok(())
    }

    /// The same play by ids, as a plays file holds it. `None` if it names a card or unit that this battle lacks.
    pub fn describe(&self, play: CardPlay) -> Option<Action> {
        let field = self.read();
        let id = |unit: UnitIndex| (unit.position() < self.state.units.len()).then(|| field.id(unit).into());
        let with = play.with.map_or(Some(None), |partner| id(partner).map(Some))?;
        Some(Action::Card {
            card: field.card(play.card)?.id.as_str().into(),
            unit: id(play.unit)?,
            cell: play.cell,
            with,
        })
    }
}
