//! Playing cards.

use halfgrid_schemas::Side;
use halfgrid_schemas::content::Aim;
use halfgrid_schemas::pack::{self, Card};

use super::check::{CardPlay, Fault};
use crate::battle::effects::{Act, Obstacle};
use crate::battle::state::{Battle, BattleMut, Group, Identity, UnitIndex, bits};
use crate::{About, Action, Event, EventKind, Refusal, Sink};

/// A card of the player's hand.
#[derive(Clone, Debug)]
pub struct CardView<'a> {
    pub about: About<'a>,
    pub cost: u32,
    pub aim: Aim,
}

impl<'a> CardView<'a> {
    fn of(card: &'a Card) -> Self {
        Self { about: About::new(&card.id, &card.info), cost: card.cost, aim: card.aim.into() }
    }
}

impl<'a> BattleMut<'a> {
    /// Takes a card from the hand for this turn, or with a deck until it is drawn again.
    #[inline]
    fn take_from_hand(&mut self, position: u8) {
        let (field, cards) = (self.read(), &self.layout.encounter.cards);
        let slot = field.slot(position).unwrap_or_default();
        if self.layout.encounter.deck.is_none() {
            self.state.played |= 1 << slot;
        } else {
            // A replay does not say which of two alike was played, so it must make no difference.
            self.discard(1 << bits(field.held_cards()).find(|&it| cards[it] == cards[slot]).unwrap_or(slot));
        }
    }

    fn pay(&mut self, card: &Card) {
        self.set_cost((self.state.cost - card.cost).into());
    }

    #[inline]
    fn play_on_ally(&mut self, card: &'a Card, unit: UnitIndex, play: CardPlay) -> Option<Obstacle> {
        self.emit(|field| EventKind::CardPlayed { card: card.id.clone(), unit: field.id(unit) });
        self.pay(card);
        let mut act = Act { cell: play.cell, partner: play.with, ..Act::aimed(unit, &card.range, None) };
        self.run(card.effect, 0, &mut act);
        // A cell may be named for any card, so long as that is where the unit ends up.
        let missed = play.cell.filter(|&cell| self.unit(unit).at.core != cell && !self.read().needs_cell(card));
        act.obstacle.or(missed.map(|cell| Obstacle::OutOfReach(unit, cell)))
    }

    #[inline(never)]
    fn play_aimed(&mut self, card: &'a Card, target: Option<UnitIndex>, play: CardPlay) -> Option<Obstacle> {
        let spot = play.cell.map(|cell| (Aim::from(card.aim).side(), cell));
        self.emit(|field| match spot {
            Some((side, cell)) => EventKind::CardAimed { card: card.id.clone(), side, cell },
            None => EventKind::CardPlayed { card: card.id.clone(), unit: field.id(target.unwrap_or_default()) },
        });
        self.pay(card);
        let caster = self.off_board(Identity::Master, Side::Ally);
        let mut act = Act { spot, targets: Some(Group::from_iter(target)), ..Act::aimed(caster, &card.range, None) };
        self.run(card.effect, 0, &mut act);
        act.obstacle
    }
}

impl Battle {
    /// The player's hand.
    pub fn hand(&self) -> impl Iterator<Item = CardView<'_>> {
        let field = self.read();
        bits(field.held_cards()).map(move |slot| CardView::of(field.card_in(slot)))
    }

    /// All the player's cards: those in the hand, and with a deck those in the pile and the discards.
    pub fn cards(&self) -> impl Iterator<Item = CardView<'_>> {
        self.layout.encounter.cards.iter().map(|&card| CardView::of(&self.layout.pack.tables()[card]))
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
        let mut run = BattleMut::new(&self.layout, &mut after.state, sink);
        run.take_from_hand(play.card);
        run.state.deploying = false;
        let obstacle = match play.unit.filter(|_| card.aim == pack::Aim::Ally) {
            Some(ally) => run.play_on_ally(card, ally, play),
            None => run.play_aimed(card, self.read().aimed_at(card, play)?, play),
        };
        if let Some(obstacle) = obstacle {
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
        let [unit, with] = [play.unit, play.with].map(|unit| unit.map_or(Some(None), |unit| id(unit).map(Some)));
        Some(Action::Card {
            card: field.card(play.card)?.id.as_str().into(),
            unit: unit?,
            cell: play.cell,
            with: with?,
        })
    }
}
