//! Offers and their options.

use halfgrid_game::campaign::Closed;
use halfgrid_jobs::report::findings;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Goods, Member, Offer, OfferKind, OfferOption};
use halfgrid_words::say;

use super::teller::{Teller, all_of};

/// A sentence names no more options than this.
const MOST_NAMED: usize = 8;

pub fn closed(why: Closed) -> &'static str {
    match why {
        Closed::Taken => say!("option-taken"),
        Closed::Unmet => say!("option-unmet"),
        Closed::NoUse => say!("option-no-use"),
        Closed::TooCostly => say!("option-too-costly"),
    }
}

impl Teller<'_> {
    pub fn money(self, currency: &str, amount: u64) -> String {
        say!("amount-of-currency", amount, currency = self.name(Table::Currencies, currency))
    }

    pub fn goods(self, goods: &Goods) -> String {
        findings::goods(goods, goods.kind.table().map_or("", |table| self.name(table, &goods.id)))
    }

    pub fn all_goods(self, goods: &[Goods]) -> String {
        if goods.is_empty() {
            say!("goods-nothing").into()
        } else {
            all_of(&Vec::from_iter(goods.iter().map(|it| self.goods(it))))
        }
    }

    /// What a member has gained, piece by piece.
    pub fn build(self, member: &Member) -> Vec<String> {
        let mut pieces = Vec::from_iter(member.second_weapon.iter().map(|id| self.name(Table::Weapons, id).to_owned()));
        pieces
            .extend(self.names(Table::Souls, &member.soul).into_iter().chain(self.names(Table::Items, &member.relics)));
        pieces.extend(member.level.map(|level| say!("build-level", level)));
        pieces.extend(member.weapon_level.map(|level| say!("build-weapon-level", level)));
        pieces.extend(member.second_weapon_level.map(|level| say!("build-second-weapon-level", level)));
        pieces.extend(member.soul_level.map(|level| say!("build-soul-level", level)));
        pieces
    }

    /// `None` for what is free.
    pub fn cost<'p>(self, price: impl Iterator<Item = (&'p str, u64)>, hp_cost: u32) -> Option<String> {
        let money = price.filter(|(_, amount)| *amount > 0).map(|(currency, amount)| self.money(currency, amount));
        let parts = Vec::from_iter(money.chain((hp_cost > 0).then(|| say!("cost-in-hp", hp_cost))));
        (!parts.is_empty()).then(|| all_of(&parts))
    }

    fn option(self, option: &OfferOption) -> String {
        let goods = self.all_goods(&Vec::from_iter(option.goods()));
        let cost =
            self.cost(option.price.iter().map(|(currency, &amount)| (&**currency, amount.into())), option.hp_cost);
        let words = cost.map_or(goods.clone(), |cost| say!("goods-for-cost", goods, cost));
        match Vec::from_iter(option.requires.iter().map(|it| it.goods().0)) {
            needs if needs.is_empty() => words,
            needs => say!("option-only-with", words, needs = self.all_goods(&needs)),
        }
    }

    pub(super) fn offer(self, offer: &Offer) -> String {
        let more = (offer.options.len() > MOST_NAMED).then(|| "…".to_owned());
        let options =
            Vec::from_iter(offer.options.iter().take(MOST_NAMED).map(|it| self.option(it)).chain(more)).join("; ");
        let rule = match offer.kind {
            OfferKind::Draft | OfferKind::Rest => say!("offer-one-or-none"),
            OfferKind::Shop => say!("offer-any"),
            OfferKind::Event => say!("offer-one"),
        };
        match offer.shows.filter(|&shows| (shows as usize) < offer.options.len()) {
            Some(shows) => say!("offer-drawn", rule, shows, options),
            None => say!("offer-whole", rule, options),
        }
    }
}
