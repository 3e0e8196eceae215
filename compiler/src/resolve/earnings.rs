//! What a player can earn in a project's campaigns. Where that can't be told without playing, it is taken that they can.

use halfgrid_schemas::content::{COINS, Campaign, CampaignStage, Encounter, Gift};
use halfgrid_schemas::{Side, Table};
use rustc_hash::FxHashSet;

use super::lowered::Lowered;
use super::notes::{Mention, Slot};
use crate::catalog::index::Catalog;
use crate::diagnostic::key::Key;

#[derive(Default)]
pub struct Earnings<'a> {
    /// The ids of units that are met as enemies, and of those that are met where something can capture.
    pub enemies: FxHashSet<&'a str>,
    pub capturable: FxHashSet<&'a str>,
    pub currencies: FxHashSet<&'a str>,
    /// The curses that rewards unlock.
    pub curses: FxHashSet<&'a str>,
    pub most_curses_at_once: usize,
}

/// What some definitions, and all that they use, can do in a fight.
#[derive(Default)]
struct Powers<'a> {
    brought: Vec<&'a str>,
    captures: bool,
}

fn powers<'a>(catalog: &'a Catalog, lowered: &'a Lowered, keys: impl Iterator<Item = Key>) -> Powers<'a> {
    let mut powers = Powers::default();
    let slots = keys.filter_map(|key| Slot::of(catalog, &key)).collect();
    for mention in lowered.closure(catalog, slots).flat_map(|(_, notes)| &notes.mentions) {
        powers.captures |= mention.kind == Mention::Captures;
        powers.brought.extend((mention.kind == Mention::Spawns).then_some(&*mention.name));
    }
    powers
}

impl<'a> Earnings<'a> {
    /// `None` for a project with no campaign, whose host game chooses the fights.
    pub fn of_campaigns(catalog: &'a Catalog, lowered: &'a Lowered) -> Option<Self> {
        let mut earnings = None;
        for campaign in catalog.definitions(Table::Campaigns).filter_map(|it| it.body.as_ref()?.campaign()) {
            earnings.get_or_insert_with(Self::default).add_campaign(catalog, lowered, campaign);
        }
        earnings
    }

    fn add_campaign(&mut self, catalog: &'a Catalog, lowered: &'a Lowered, campaign: &'a Campaign) {
        self.most_curses_at_once = self.most_curses_at_once.max(campaign.curses.len());
        let rewards = || campaign.stages.iter().flat_map(CampaignStage::rewards);
        for reward in rewards() {
            self.currencies.extend(reward.currency.iter().filter(|(_, amount)| **amount > 0).map(|(it, _)| &**it));
            self.curses.extend(reward.curses.iter().map(|it| &**it));
        }
        let offers = || campaign.stages.iter().flat_map(CampaignStage::offers);
        let made = offers().filter_map(|id| catalog.get(Table::Offers, id)?.definition.body.as_ref()?.offer());
        for gift in made.flat_map(|it| &it.options).flat_map(|it| &it.gives) {
            self.currencies.extend(if let Gift::Currency { currency, .. } = gift { Some(&**currency) } else { None });
        }
        let cards =
            campaign.cards.iter().chain(rewards().flat_map(|it| &it.cards)).map(|it| Key::new(Table::Cards, it));
        let relics = rewards().flat_map(|it| &it.items).map(|it| Key::new(Table::Items, it));
        let won = cards.chain(relics).chain(offers().map(|it| Key::new(Table::Offers, it)));
        let cast = [Table::Characters, Table::Weapons].into_iter().flat_map(|table| catalog.definitions(table));
        let party = powers(catalog, lowered, won.chain(cast.map(|it| it.key.clone())));
        for id in FxHashSet::from_iter(campaign.stages.iter().flat_map(CampaignStage::fights).map(|(id, _)| id)) {
            let Some(definition) = catalog.get(Table::Encounters, id).map(|entry| &entry.definition) else { continue };
            let own = powers(catalog, lowered, [definition.key.clone()].into_iter());
            if let Some(encounter) = definition.body.as_ref().and_then(|body| body.encounter()) {
                self.add_fight(catalog, encounter, &own.brought, own.captures || party.captures);
            }
        }
    }

    fn add_fight(&mut self, catalog: &Catalog, encounter: &'a Encounter, brought: &[&'a str], captures: bool) {
        let placed = encounter.placements.iter().filter(|it| it.side == Side::Enemy);
        for (unit, own_coins) in
            placed.map(|it| (&*it.unit, it.figures.coins)).chain(brought.iter().map(|&it| (it, None)))
        {
            self.enemies.insert(unit);
            self.capturable.extend(captures.then_some(unit));
            let coins =
                own_coins.or_else(|| Some(catalog.get(Table::Units, unit)?.definition.body.as_ref()?.fighter()?.coins));
            self.currencies.extend(coins.is_some_and(|coins| coins > 0).then_some(COINS));
        }
    }
}
