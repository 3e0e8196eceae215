//! Trying plays on copies of a battle.

use halfgrid_schemas::Side;
use halfgrid_schemas::content::{Aim, Status};
use halfgrid_schemas::pack::{Op, Rows, When, WhoKind};

use crate::battle::plays::CardPlay;
use crate::battle::state::{Battle, UnitIndex};
use crate::battle::turn::period;
use crate::battle::view::UnitView;

impl Battle {
    /// Replaces the dice, so that a player that looks ahead on a clone can't see the real ones.
    pub fn reseed(&mut self, seed: u64) {
        self.state.seed_dice(seed);
    }

    /// Whether anything has been left to chance since the start or the last [`Battle::reseed`].
    pub fn has_rolled(&self) -> bool {
        self.state.dice.rolled
    }

    /// Every play that the player can pay for and that names what its card needs. Some may still be refused, since
    /// only playing a card shows whether each of its moves is possible.
    pub fn candidate_plays(&self) -> Vec<CardPlay> {
        self.read().candidate_plays(None)
    }

    /// What a card of the hand costs.
    #[inline]
    pub fn price(&self, card: u8) -> u32 {
        self.read().card(card).map_or(0, |card| card.cost)
    }

    /// What a card of the hand is played on.
    #[inline]
    pub fn aim(&self, card: u8) -> Aim {
        self.read().card(card).map_or(Aim::Ally, |card| card.aim.into())
    }

    /// Whether a card of the hand has a step that captures.
    pub fn captures(&self, card: u8) -> bool {
        self.read().card(card).is_some_and(|card| self.read().has_step(card, |op| matches!(op, Op::Capture(_))))
    }

    /// Whether a play only lays zones on an empty cell, and so leaves every unit as it is.
    pub fn touches_nobody(&self, play: CardPlay) -> bool {
        let field = self.read();
        let (Some(card), Some(cell), None) = (field.card(play.card), play.cell, play.unit) else { return false };
        let mut steps = field.pack.tables[card.effect].instructions.iter();
        !self.state.may_have_ended
            && steps.all(|it| matches!(it.op, Op::LayZone(_)) && it.to.kind == WhoKind::Itself)
            && self.state.occupant(Aim::from(card.aim).side(), cell, self.layout.encounter.grid).is_none()
    }

    pub fn candidate_plays_on(&self, ally: UnitIndex) -> Vec<CardPlay> {
        self.read().candidate_plays(Some(ally))
    }

    /// Makes `after` the battle as it would be after a play, in the memory that it has, and says whether that play
    /// would be accepted.
    pub fn try_on(&self, play: CardPlay, after: &mut Self) -> bool {
        self.play_on(play, after, &mut ()).is_ok()
    }
}

impl UnitView<'_> {
    /// The turns between the actions of its intent or weapon.
    #[inline]
    pub fn period(self) -> Option<u32> {
        self.skill().map(period)
    }

    /// Whether its intent or weapon deals damage, so that a fire zone burns it.
    pub fn attacks(self) -> bool {
        self.skill().is_some_and(|it| it.damages)
    }

    /// One bit, from the lowest, for each row of `side` in which another unit's move may change this one's [`Self::aim`].
    pub fn heeded_rows(self, side: Side) -> u8 {
        let me = self.fighter();
        let Some(skill) = self.skill().filter(|skill| skill.aims) else { return 0 };
        let looks_at_allies = matches!(skill.when, When::AllyInRow | When::AllyInFront | When::AllyBehind);
        match skill.range.rows {
            _ if me.is(Status::Confusion) || side == me.side && looks_at_allies => u8::MAX,
            _ if side == me.side => 0,
            Rows::Same if !me.compressed && skill.when != When::EnemyInAdjacentRow => me.rows,
            Rows::Same | Rows::Adjacent | Rows::Cross => me.rows | me.rows << 1 | me.rows >> 1,
            Rows::All => u8::MAX,
        }
    }
}
