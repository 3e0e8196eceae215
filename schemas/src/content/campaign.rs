//! Campaigns: the fights of a chapter in order, and what a party takes from one to the next.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CardId, CharacterId, CurrencyId, CurseId, Deck, Dict, EncounterId, ItemId, OfferId};

record! {
    /// Stages that one party goes through in order. A run ends with its first lost fight.
    Campaign requires ["stages"] {
        /// The stages, in order.
        #[schemars(length(max = 200))]
        stages: Vec<CampaignStage>,
        /// The party that a new player is offered, and that simulations take. The default is the first characters.
        #[schemars(length(max = 25))]
        party: Vec<CharacterId>,
        /// The most characters that a party may have. The default is `rules.max_allies`.
        #[schemars(range(min = 1, max = 25))]
        party_size: Option<u32>,
        /// The cards that the party starts with.
        #[schemars(length(max = 64))]
        cards: Vec<CardId>,
        /// How the hand is drawn, in each fight that has no deck of its own. Absent means that all cards are in the hand.
        deck: Option<Deck>,
        /// The curses that may be taken at the start. One that a reward unlocks must be unlocked first.
        #[schemars(length(max = 64))]
        curses: Vec<CurseId>,
        /// What goes from one fight to the next.
        carry: Carry,
        /// The percent of its HP with which a fallen character gets up.
        #[schemars(range(min = 1, max = 100))]
        #[schemars(extend("x-unit" = "percent"))]
        revive_percent: u32 = 25,
    }
}

record! {
    /// What goes from one fight to the next.
    Carry {
        /// Whether wounds stay.
        hp: bool = true,
        /// Whether the fallen stay down, until a rest revives them.
        fallen: bool = true,
        /// Whether a card that was won stays for the whole run, and not just for the next fight.
        cards: bool = true,
    }
}

/// One stop of a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CampaignStage {
    #[serde(flatten)]
    pub kind: StageKind,
    /// What the player gets for passing it.
    pub reward: Option<Reward>,
}

/// What happens at a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum StageKind {
    /// One fight.
    Fight {
        /// The encounter.
        fight: EncounterId,
    },
    /// The player picks one of several fights or offers.
    Choice {
        /// The ways to pick from.
        #[schemars(length(min = 1, max = 100))]
        choice: Vec<Route>,
    },
    /// One of several fights or offers is drawn.
    Pool {
        /// The ways to draw from. One that the run has had is left out, unless it has had them all.
        #[schemars(length(min = 1, max = 10_000))]
        pool: Vec<Draw>,
    },
    /// A shop, an event or another decision.
    Offer {
        /// The offer.
        offer: OfferId,
    },
    /// The party recovers.
    Rest {
        /// How much it recovers.
        rest: Rest,
    },
}

/// One way through a stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way<'a> {
    Fight(&'a EncounterId),
    Offer(&'a OfferId),
}

impl CampaignStage {
    /// Each way through it, with the reward of that way alone. A rest has none.
    pub fn ways(&self) -> Vec<(Way<'_>, Option<&Reward>)> {
        match &self.kind {
            StageKind::Fight { fight } => vec![(Way::Fight(fight), None)],
            StageKind::Offer { offer } => vec![(Way::Offer(offer), None)],
            StageKind::Choice { choice } => choice.iter().map(|it| (it.stop.way(), it.reward.as_ref())).collect(),
            StageKind::Pool { pool } => pool.iter().map(|it| (it.stop.way(), it.reward.as_ref())).collect(),
            StageKind::Rest { .. } => Vec::new(),
        }
    }

    /// Each fight that it can be, with the reward of that fight alone.
    pub fn fights(&self) -> Vec<(&EncounterId, Option<&Reward>)> {
        let fight = |(way, reward)| if let Way::Fight(id) = way { Some((id, reward)) } else { None };
        self.ways().into_iter().filter_map(fight).collect()
    }

    /// Its own reward, and those of its ways.
    pub fn rewards(&self) -> impl Iterator<Item = &Reward> {
        self.reward.iter().chain(self.ways().into_iter().filter_map(|(_, reward)| reward))
    }

    /// Each offer that it can be, and the drafts of its rewards.
    pub fn offers(&self) -> impl Iterator<Item = &OfferId> {
        let own = self.ways().into_iter().filter_map(|(way, _)| if let Way::Offer(id) = way { Some(id) } else { None });
        own.chain(self.rewards().flat_map(|it| &it.draft))
    }
}

/// Where a way leads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Stop {
    /// A fight.
    Fight {
        /// The encounter.
        encounter: EncounterId,
    },
    /// A shop, an event or another decision.
    Offer {
        /// The offer.
        offer: OfferId,
    },
}

impl Stop {
    pub fn way(&self) -> Way<'_> {
        match self {
            Self::Fight { encounter } => Way::Fight(encounter),
            Self::Offer { offer } => Way::Offer(offer),
        }
    }
}

/// One way that the player may pick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Route {
    #[serde(flatten)]
    pub stop: Stop,
    /// What passing it gives, beside the stage's reward.
    pub reward: Option<Reward>,
}

/// One way that may be drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Draw {
    #[serde(flatten)]
    pub stop: Stop,
    /// How likely it is. A weight of 2 is drawn twice as often as one of 1.
    #[serde(default = "super::unlock::once")]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub weight: u32,
    /// What passing it gives, beside the stage's reward.
    pub reward: Option<Reward>,
}

record! {
    /// What a party recovers between fights.
    Rest {
        /// The percent of its full HP that each standing character regains.
        #[schemars(range(max = 100))]
        #[schemars(extend("x-unit" = "percent"))]
        heal_percent: u32 = 50,
        /// Whether the fallen get up first.
        revive: bool,
    }
}

record! {
    /// What the player gets.
    Reward {
        /// The amount of each currency.
        currency: Dict<CurrencyId, u32>,
        /// Items for the player to keep. A relic for the whole party is carried for the run instead.
        #[schemars(length(max = 64))]
        items: Vec<ItemId>,
        /// Cards that join the party's.
        #[schemars(length(max = 64))]
        cards: Vec<CardId>,
        /// Curses that are unlocked for later runs.
        #[schemars(length(max = 64))]
        curses: Vec<CurseId>,
        /// An offer that is made next, such as one card of three.
        draft: Option<OfferId>,
    }
}
