//! What a campaign offers before a run starts.

use std::collections::BTreeMap;

use halfgrid_schemas::content::nfc;
use halfgrid_schemas::pack::{self, Campaign};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::progress::add;
use crate::{Error, Pack, Party, Progress, Table};

/// A campaign of a pack.
#[derive(Clone, Copy, Debug)]
pub struct Outline<'a> {
    pack: &'a Pack,
    pub(super) campaign: &'a Campaign,
}

/// What passing a stage gives.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Reward {
    pub currency: BTreeMap<String, u64>,
    pub items: Vec<String>,
    pub cards: Vec<String>,
    /// The curses that it unlocks.
    pub curses: Vec<String>,
}

impl Reward {
    pub(super) fn sum<'a>(pack: &Pack, parts: impl IntoIterator<Item = &'a Box<pack::Reward>>) -> Self {
        let tables = pack.tables();
        let mut reward = Self::default();
        for part in parts {
            for payment in &part.payments {
                add(&mut reward.currency, &payment.currency, payment.amount.into());
            }
            reward.items.extend(part.items.iter().map(|&item| tables[item].id.clone()));
            reward.cards.extend(part.cards.iter().map(|&card| tables[card].id.clone()));
            reward.curses.extend(part.curses.iter().map(|&curse| tables[curse].id.clone()));
        }
        reward
    }

    pub(super) fn follow(&mut self, pack: &Pack) {
        for (table, ids) in
            [(Table::Items, &mut self.items), (Table::Cards, &mut self.cards), (Table::Curses, &mut self.curses)]
        {
            ids.iter_mut().for_each(|id| pack.follow(table, id));
        }
    }

    /// Its cards belong to the run, and all else to the player.
    pub(super) fn pay(&self, progress: &mut Progress) {
        for (currency, &amount) in &self.currency {
            add(&mut progress.wallet, currency, amount);
        }
        for item in &self.items {
            add(&mut progress.items, item, 1);
        }
        progress.curses.extend(self.curses.iter().cloned());
    }
}

impl<'a> Outline<'a> {
    pub fn new(pack: &'a Pack, campaign: &str) -> Result<Self, Error> {
        let found = pack
            .tables()
            .campaigns
            .iter()
            .flatten()
            .find(|it| it.id == pack.current_id(Table::Campaigns, &nfc(campaign)));
        Ok(Self { pack, campaign: found.ok_or_else(|| Error::NoCampaign(campaign.into()))? })
    }

    /// The most characters that a party may have.
    pub fn party_size(self) -> usize {
        self.campaign.party_size as usize
    }

    /// The campaign's own party, or else the first characters that a new player has.
    pub fn offered_party(self) -> Party {
        match &self.campaign.party[..] {
            [] => Party::of(Progress::default().roster(self.pack).into_iter().take(self.party_size())),
            own => Party::of(own.iter().map(|&unit| &self.pack.tables()[unit].id)),
        }
    }

    /// Every curse that the campaign lists.
    pub fn curses(self) -> Vec<&'a str> {
        self.campaign.curses.iter().map(|&curse| &*self.pack.tables()[curse].id).collect()
    }

    /// The curses that this player may take: those that they have unlocked, and those that no reward unlocks.
    pub fn open_curses(self, progress: &Progress) -> Vec<&'a str> {
        let stages = || self.pack.tables().campaigns.iter().flatten().flat_map(|it| &it.stages);
        let rewards = || stages().flat_map(|it| it.routes.iter().flat_map(|route| &route.reward).chain(&it.reward));
        let is_open = |(index, id): &(&pack::CurseIndex, &str)| {
            progress.has_curse(self.pack, id) || !rewards().any(|reward| reward.curses.contains(index))
        };
        self.campaign.curses.iter().zip(self.curses()).filter(is_open).map(|(_, id)| id).collect()
    }

    /// For each stage, the encounters that it can be. A rest has none.
    pub fn stages(self) -> Vec<Vec<&'a str>> {
        self.campaign.stages.iter().map(|stage| stage.routes.iter().map(|route| &*route.encounter).collect()).collect()
    }

    /// What passing a stage gives, by way of `encounter` unless it is a rest. Stages count from 0.
    pub fn reward(self, stage: usize, encounter: Option<&str>) -> Reward {
        let stage = self.campaign.stages.get(stage);
        let route = stage.and_then(|it| it.routes.iter().find(|route| Some(&*route.encounter) == encounter));
        let parts = stage.and_then(|it| it.reward.as_ref()).into_iter().chain(route.and_then(|it| it.reward.as_ref()));
        Reward::sum(self.pack, parts)
    }
}
