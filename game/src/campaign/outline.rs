//! What a campaign offers before a run starts.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use halfgrid_schemas::content::nfc;
use halfgrid_schemas::pack::{self, Campaign};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{OptionView, gifts};
use crate::progress::add;
use crate::{Error, Pack, Party, Progress, Scenario, Table};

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
    /// The offers that are made next.
    #[serde(default)]
    pub drafts: Vec<String>,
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
            reward.drafts.extend(part.draft.clone());
        }
        reward
    }

    pub(super) fn follow(&mut self, pack: &Pack) {
        for (table, ids) in [
            (Table::Items, &mut self.items),
            (Table::Cards, &mut self.cards),
            (Table::Curses, &mut self.curses),
            (Table::Offers, &mut self.drafts),
        ] {
            ids.iter_mut().for_each(|id| pack.follow(table, id));
        }
        for (currency, amount) in std::mem::take(&mut self.currency) {
            add(&mut self.currency, pack.current_id(Table::Currencies, &currency), amount);
        }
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
        let fights = |stage: &'a pack::CampaignStage| {
            stage.routes.iter().filter(|it| it.offer.is_none()).map(|route| &*route.encounter).collect()
        };
        self.campaign.stages.iter().map(fights).collect()
    }

    /// The offers that a stage can be. Stages count from 0.
    pub fn offers(self, stage: usize) -> Vec<&'a str> {
        let routes = self.campaign.stages.get(stage).into_iter().flat_map(|it| &it.routes);
        routes.filter_map(|route| route.offer.as_deref()).collect()
    }

    /// What passing a stage gives, by way of `encounter` unless it is a rest.
    pub fn reward(self, stage: usize, encounter: Option<&str>) -> Reward {
        self.reward_by(stage, |route| Some(&*route.encounter) == encounter)
    }

    /// What coming to one of a stage's offers gives.
    pub fn reward_at_offer(self, stage: usize, offer: &str) -> Reward {
        self.reward_by(stage, |route| route.offer.as_deref() == Some(offer))
    }

    fn reward_by(self, stage: usize, is_taken: impl Fn(&&pack::Route) -> bool) -> Reward {
        let stage = self.campaign.stages.get(stage);
        let route = stage.and_then(|it| it.routes.iter().find(is_taken));
        let parts = stage.and_then(|it| it.reward.as_ref()).into_iter().chain(route.and_then(|it| it.reward.as_ref()));
        Reward::sum(self.pack, parts)
    }

    /// A short text that is the same in two packs if nothing but the fights from `stage` on differs in them.
    pub fn fingerprint(self, stage: usize) -> Result<String, Error> {
        let mut hasher = DefaultHasher::new();
        let it = self.pack.tables();
        (self.campaign, &it.offers, &it.currencies, &it.items, &it.curses, &it.unlocks, &it.rules).hash(&mut hasher);
        (&it.units, &it.skills, &it.buffs, &it.cards, &it.scripts, &it.attributes, &it.routines, &it.queries)
            .hash(&mut hasher);
        for id in self.stages().into_iter().take(stage).flatten() {
            self.pack.encounter(id)?.hash(&mut hasher);
        }
        Ok(format!("{:016x}", hasher.finish()))
    }

    /// A short text that is the same on every machine, and in two packs if the campaign plays alike under the same ids.
    pub fn lasting_fingerprint(self) -> Result<String, Error> {
        let cards = Vec::from_iter(self.campaign.cards.iter().map(|&card| &self.pack.tables()[card].id));
        let mut copy =
            Campaign { info: None, cards: Vec::new(), curses: Vec::new(), party: Vec::new(), ..self.campaign.clone() };
        let (mut parts, mut offers) = (vec![format!("{cards:?} {:?}", self.curses())], Vec::new());
        for stage in &mut copy.stages {
            for fight in stage.routes.iter().filter(|it| it.offer.is_none()) {
                parts.push(Scenario::new(self.pack, &fight.encounter, None)?.fingerprint());
            }
            offers.extend(stage.routes.iter().filter_map(|it| it.offer.clone()));
            // A reward holds indices, which any new card or item would shift.
            for reward in stage.routes.iter_mut().map(|it| it.reward.take()).chain([stage.reward.take()]) {
                let Reward { currency, items, cards, curses, drafts } = Reward::sum(self.pack, &reward);
                parts.push(format!("{currency:?} {items:?} {cards:?} {curses:?} {drafts:?}"));
                offers.extend(drafts);
            }
        }
        let without_words = |offer: &pack::Offer| {
            let options = offer.options.iter().map(|it| pack::OfferOption { text: Vec::new(), ..it.clone() }).collect();
            pack::Offer { info: None, options, ..offer.clone() }
        };
        let offers = Some(offers.iter().filter_map(|id| self.pack.offer(id)).map(without_words).collect());
        let used = pack::Pack { campaigns: Some(vec![copy]), offers, names: parts, ..Default::default() };
        Ok(pack::digest(planus::Builder::new().finish(&used, None)))
    }

    /// Every option of an offer, as it is before a party comes to it.
    pub fn options(self, offer: &str) -> Vec<OptionView> {
        self.pack.offer(offer).iter().flat_map(|it| &it.options).map(OptionView::of).collect()
    }

    pub(super) fn option(self, offer: &str, id: &str) -> Option<&'a pack::OfferOption> {
        self.pack.offer(offer)?.options.iter().find(|it| it.id == id)
    }

    /// A party with the members, builds, cards and relics of an option, if it has use for them.
    pub fn party_with(self, party: &Party, offer: &str, option: &str, member: Option<&str>) -> Option<Party> {
        gifts::given(self.pack, party, &self.option(offer, option)?.gives, member)
    }
}
