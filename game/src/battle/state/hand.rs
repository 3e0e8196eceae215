//! Which of the encounter's cards are in the hand.

use halfgrid_schemas::pack::Card;

use super::handles::BattleRef;

/// The positions of the bits that are set, from the lowest.
#[inline]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}

impl<'a> BattleRef<'a> {
    /// One bit for each of the encounter's cards.
    #[inline]
    pub fn all_cards(self) -> u64 {
        u64::MAX.checked_shr(64 - self.layout.encounter.cards.len() as u32).unwrap_or(0)
    }

    #[inline]
    pub fn held_cards(self) -> u64 {
        self.all_cards() & !self.state.away
    }

    /// Where the encounter's list has the card at a position of the hand.
    #[inline]
    pub fn slot(self, position: u8) -> Option<usize> {
        match self.state.away {
            0 => Some(position.into()).filter(|&slot| slot < self.layout.encounter.cards.len()),
            _ => bits(self.held_cards()).nth(position.into()),
        }
    }

    #[inline]
    pub fn card_in(self, slot: usize) -> &'a Card {
        &self.pack.tables[self.layout.encounter.cards[slot]]
    }

    /// The card at a position of the hand.
    #[inline]
    pub fn card(self, position: u8) -> Option<&'a Card> {
        self.slot(position).map(|slot| self.card_in(slot))
    }
}
