//! Drawing and discarding.

use crate::EventKind;
use crate::battle::state::{BattleMut, bits};
use crate::dice::Dice;

impl BattleMut<'_> {
    pub fn deal(&mut self) {
        if let Some(deck) = self.layout.encounter.deck {
            self.state.away = self.read().all_cards();
            self.draw(deck.hand_size);
        }
    }

    /// At a turn's end.
    #[inline]
    pub fn refill_hand(&mut self) {
        if let Some(deck) = self.layout.encounter.deck.filter(|_| !self.state.is_over()) {
            if deck.discards_hand {
                self.discard(self.read().held_cards());
            }
            self.draw(deck.draws.min(deck.hand_size.saturating_sub(self.read().held_cards().count_ones() as u8)));
        }
    }

    pub fn discard(&mut self, cards: u64) {
        self.state.away |= cards;
        self.state.discarded |= cards;
    }

    #[inline(never)]
    fn draw(&mut self, count: u8) {
        let mut dice = Dice::new(self.state.draw_seed);
        for _ in 0..u32::from(count).min(self.state.away.count_ones()) {
            if self.state.away == self.state.discarded {
                self.state.discarded = 0;
                self.emit(|_| EventKind::Reshuffled);
            }
            let pile = self.state.away & !self.state.discarded;
            let slot = bits(pile).nth(dice.between(1, pile.count_ones().into()) as usize - 1).unwrap_or_default();
            self.state.away &= !(1 << slot);
            self.emit(|field| EventKind::CardDrawn { card: field.card_in(slot).id.clone() });
        }
        self.state.dice.rolled |= dice.rolled;
        self.state.draw_seed = dice.between(0, i64::MAX) as u64;
    }
}
