//! A run's decisions between fights.

use std::collections::BTreeMap;

use halfgrid_schemas::content::{COINS, Goods, OfferKind, wider_languages};
use halfgrid_schemas::pack::{self, GoodsKind, OfferOption};
use schemars::JsonSchema;
use serde::Serialize;

use super::save::Visit;
use super::{Companion, Run, gifts};
use crate::dice::Dice;
use crate::error::Closed;
use crate::progress::add;
use crate::{Error, Member, Party, Progress, RunError, Table};

/// The offer that is open.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct OfferView {
    /// Its name and description are the definition's.
    pub offer: String,
    pub kind: OfferKind,
    pub options: Vec<OptionView>,
    pub can_leave: bool,
}

/// One option, as it stands for this party.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct OptionView {
    pub id: String,
    /// Its line as it was written, if it has one, and that line by language.
    pub text: Option<String>,
    pub translations: BTreeMap<String, String>,
    pub gives: Vec<Goods>,
    pub price: BTreeMap<String, u64>,
    /// The percent of its full HP that each standing member loses.
    pub hp_cost: u32,
    pub requires: Vec<Goods>,
    /// If there are any, the player picks one: it gets the goods, or leaves a full party for a newcomer.
    pub members: Vec<String>,
    /// Why it can't be taken now.
    pub closed: Option<Closed>,
}

impl OptionView {
    /// Its line in `language`, else as it was written.
    pub fn text(&self, language: &str) -> Option<&str> {
        wider_languages(language).find_map(|it| self.translations.get(it)).or(self.text.as_ref()).map(|it| &**it)
    }

    pub(super) fn of(option: &OfferOption) -> Self {
        let goods = |all: &[pack::Goods]| {
            Vec::from_iter(all.iter().map(|it| Goods { kind: it.kind.into(), id: it.id.clone(), amount: it.amount }))
        };
        let mut price = BTreeMap::new();
        option.price.iter().for_each(|it| add(&mut price, &it.currency, it.amount.into()));
        Self {
            id: option.id.clone(),
            text: option.text.first().map(|it| it.text.clone()),
            translations: option.text.iter().skip(1).map(|it| (it.language.clone(), it.text.clone())).collect(),
            gives: goods(&option.gives),
            price,
            hp_cost: option.hp_cost,
            requires: goods(&option.requires),
            members: Vec::new(),
            closed: None,
        }
    }
}

impl Run {
    /// The currencies that last only for this run.
    pub fn purse(&self) -> &BTreeMap<String, u64> {
        &self.state.purse
    }

    /// The offers that the run has met, with what was shown and taken.
    pub fn visits(&self) -> &[Visit] {
        &self.state.visits
    }

    /// Coins with no definition are counted for the run and for the player, and a run spends only its own.
    fn is_in_purse(&self, currency: &str) -> bool {
        self.pack.lasts(currency).map_or(currency == COINS, |lasts| !lasts)
    }

    /// How much of a currency the run can spend.
    pub fn funds(&self, currency: &str, progress: &Progress) -> u64 {
        let counts = if self.is_in_purse(currency) { &self.state.purse } else { &progress.wallet };
        let current = |id| self.pack.current_id(Table::Currencies, id);
        counts.iter().filter(|(id, _)| current(id) == current(currency)).fold(0, |sum, it| it.1.saturating_add(sum))
    }

    pub(super) fn add_to_purse(&mut self, currency: &str, amount: u64) {
        if amount > 0 && self.is_in_purse(currency) {
            add(&mut self.state.purse, self.pack.current_id(Table::Currencies, currency), amount);
        }
    }

    pub(super) fn earn(&mut self, currency: &str, amount: u64, progress: &mut Progress) {
        self.add_to_purse(currency, amount);
        if self.pack.lasts(currency) != Some(false) {
            add(&mut progress.wallet, currency, amount);
        }
    }

    /// Every member, unhurt, with the run's cards and relics.
    pub(super) fn whole_party(&self) -> Party {
        Party {
            members: self.state.party.iter().map(|it| Member { hp: None, ..it.member.clone() }).collect(),
            cards: self.cards().map(Into::into).collect(),
            relics: self.state.relics.clone(),
            deck: None,
        }
    }

    fn has(&self, goods: &pack::Goods, progress: &Progress) -> bool {
        let (id, mut party) = (&*goods.id, self.state.party.iter());
        match goods.kind {
            GoodsKind::Member => party.any(|it| !it.fallen && *it.member.character == *id),
            GoodsKind::Card => self.cards().any(|card| card == id),
            GoodsKind::Item => party.flat_map(|it| &it.member.relics).chain(&self.state.relics).any(|it| **it == *id),
            GoodsKind::Curse => self.state.curses.iter().any(|curse| curse == id),
            GoodsKind::Currency => self.funds(id, progress) >= goods.amount.into(),
            _ => false,
        }
    }

    /// The members that may be picked for it, or why it is closed whatever it costs.
    fn takers(&self, option: &OfferOption, party: &Party, progress: &Progress) -> Result<Vec<String>, Closed> {
        if !option.requires.iter().all(|it| self.has(it, progress)) {
            return Err(Closed::Unmet);
        }
        let fits = |picked| gifts::given(&self.pack, party, &option.gives, picked).is_some();
        if !gifts::needs_member(&self.pack, &option.gives, party.members.len() >= self.outline().party_size()) {
            return if fits(None) { Ok(Vec::new()) } else { Err(Closed::NoUse) };
        }
        let members = party.members.iter().map(|it| &*it.character).filter(|id| fits(Some(id)));
        Some(Vec::from_iter(members.map(String::from))).filter(|all| !all.is_empty()).ok_or(Closed::NoUse)
    }

    /// Draws what an offer shows, from among the options that this party could use.
    pub(super) fn open(&mut self, stage: usize, id: &str, mut dice: Dice, progress: &Progress) {
        let Some(offer) = self.pack.offer(id) else { return };
        let mut shown = vec![offer.shows == 0; offer.options.len()];
        if offer.shows > 0 {
            let party = self.whole_party();
            let mut weights = Vec::from_iter(offer.options.iter().map(|it| it.weight));
            let mut left = offer.shows;
            while let Some(at) = dice.by_weight(weights.iter().copied()).filter(|_| left > 0) {
                (weights[at], shown[at]) = (0, self.takers(&offer.options[at], &party, progress).is_ok());
                left -= u32::from(shown[at]);
            }
        }
        let shown = Vec::from_iter(offer.options.iter().zip(shown).filter(|it| it.1).map(|(it, _)| it.id.clone()));
        let is_open = !shown.is_empty();
        self.state.visits.push(Visit { stage, offer: offer.id.clone(), shown, taken: Vec::new(), is_open });
    }

    pub(super) fn open_visit(&self) -> Option<&Visit> {
        self.state.visits.iter().find(|it| it.is_open)
    }

    fn view(&self, visit: &Visit, option: &OfferOption, party: &Party, progress: &Progress) -> OptionView {
        let (view, takers) = (OptionView::of(option), self.takers(option, party, progress));
        let is_too_costly = view.price.iter().any(|(currency, &price)| self.funds(currency, progress) < price);
        let taken = visit.taken.contains(&option.id).then_some(Closed::Taken);
        let closed = taken.or(takers.as_ref().err().copied()).or(is_too_costly.then_some(Closed::TooCostly));
        OptionView { members: takers.unwrap_or_default(), closed, ..view }
    }

    /// The offer that is open. It is drawn once, so it stays the same when the run is saved and resumed.
    pub fn offer(&self, progress: &Progress) -> Option<OfferView> {
        let visit = self.open_visit()?;
        let (offer, party) = (self.pack.offer(&visit.offer)?, self.whole_party());
        let shown = offer.options.iter().filter(|it| visit.shown.contains(&it.id));
        let options = Vec::from_iter(shown.map(|it| self.view(visit, it, &party, progress)));
        let must_choose = offer.kind == pack::OfferKind::Event && options.iter().any(|it| it.closed.is_none());
        Some(OfferView { offer: offer.id.clone(), kind: offer.kind.into(), options, can_leave: !must_choose })
    }

    /// Takes an option of the open offer. `member` is one of the option's `members`, if it has any.
    pub fn choose(&mut self, option: &str, member: Option<&str>, progress: &mut Progress) -> Result<(), Error> {
        let (visit, pack, party) = (self.open_visit().ok_or(RunError::NoOffer)?, self.pack.clone(), self.whole_party());
        let (offer, missing) =
            (pack.offer(&visit.offer).ok_or(RunError::NoOffer)?, || RunError::NoOption(option.into()));
        let packed =
            offer.options.iter().find(|it| it.id == option && visit.shown.contains(&it.id)).ok_or_else(missing)?;
        let (chosen, gives) = (self.view(visit, packed, &party, progress), &packed.gives);
        if let Some(reason) = chosen.closed {
            return Err(RunError::Closed { option: option.into(), reason }.into());
        }
        let member = member.map(|id| pack.current_id(Table::Characters, id));
        if member.is_some() && chosen.members.is_empty() {
            return Err(RunError::NoMemberPicked(option.into()).into());
        }
        if !chosen.members.is_empty() && chosen.members.iter().all(|it| Some(&**it) != member) {
            return Err(RunError::WhichMember { option: option.into(), members: chosen.members.clone() }.into());
        }
        self.become_party(gifts::given(&pack, &party, gives, member).ok_or_else(missing)?)?;
        progress.follow(&pack);
        for (currency, price) in &chosen.price {
            let counts = if self.is_in_purse(currency) { &mut self.state.purse } else { &mut progress.wallet };
            counts.get_mut(currency).into_iter().for_each(|have| *have = have.saturating_sub(*price));
        }
        let full_hp = self.full_hp()?;
        self.state.party.iter_mut().zip(full_hp).for_each(|(it, full_hp)| it.hurt(chosen.hp_cost, full_hp));
        for goods in gives {
            match goods.kind {
                GoodsKind::Currency => self.earn(&goods.id, goods.amount.into(), progress),
                GoodsKind::Item if pack.bearer(&goods.id).is_none() => add(&mut progress.items, &goods.id, 1),
                GoodsKind::Revive => self.recover(0, true)?,
                GoodsKind::Heal => self.recover(goods.amount, false)?,
                _ => {}
            }
        }
        if let Some(visit) = self.state.visits.iter_mut().find(|it| it.is_open) {
            visit.taken.push(option.into());
            visit.is_open = offer.kind == pack::OfferKind::Shop;
        }
        self.settle(progress);
        Ok(())
    }

    /// Declines the open offer, or leaves the shop.
    pub fn leave(&mut self, progress: &mut Progress) -> Result<(), Error> {
        if !self.offer(progress).ok_or(RunError::NoOffer)?.can_leave {
            return Err(RunError::MustChoose.into());
        }
        self.state.visits.iter_mut().filter(|it| it.is_open).take(1).for_each(|it| it.is_open = false);
        self.settle(progress);
        Ok(())
    }

    /// Takes on what was added to [`Run::whole_party`]. A member whose full HP changes keeps its wounds.
    pub(super) fn become_party(&mut self, party: Party) -> Result<(), Error> {
        let (was_full, held) = (self.full_hp()?, self.cards().count());
        let before = std::mem::take(&mut self.state.party);
        self.state.party = party.members.into_iter().map(|member| Companion { member, fallen: false }).collect();
        self.state.relics = party.relics;
        let cards = if self.campaign().carries_cards { &mut self.state.cards } else { &mut self.state.lent_cards };
        cards.extend(party.cards.into_iter().skip(held));
        let full_hp = self.full_hp()?;
        for (now, full_hp) in self.state.party.iter_mut().zip(full_hp) {
            if let Some(at) = before.iter().position(|it| it.member.character == now.member.character) {
                now.fallen = before[at].fallen;
                now.set_hp(before[at].member.hp.map_or(full_hp, |hp| i64::from(hp) + full_hp - was_full[at]), full_hp);
            }
        }
        Ok(())
    }
}
