//! Campaigns: the fights of a chapter in order, and what a party takes from one to the next.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CardId, CharacterId, CurseId, Deck, Dict, EncounterId, Id, ItemId};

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
    /// The player picks one of several fights.
    Choice {
        /// The fights to pick from.
        #[schemars(length(min = 1, max = 100))]
        choice: Vec<Route>,
    },
    /// One of several fights is drawn.
    Pool {
        /// The fights to draw from. One that the run has had is left out, unless it has had them all.
        #[schemars(length(min = 1, max = 10_000))]
        pool: Vec<Draw>,
    },
    /// The party recovers.
    Rest {
        /// How much it recovers.
        rest: Rest,
    },
}

impl CampaignStage {
    /// Each fight that it can be, with the reward of that fight alone.
    pub fn fights(&self) -> Vec<(&EncounterId, Option<&Reward>)> {
        match &self.kind {
            StageKind::Fight { fight } => vec![(fight, None)],
            StageKind::Choice { choice } => choice.iter().map(|it| (&it.encounter, it.reward.as_ref())).collect(),
            StageKind::Pool { pool } => pool.iter().map(|it| (&it.encounter, it.reward.as_ref())).collect(),
            StageKind::Rest { .. } => Vec::new(),
        }
    }

    /// Its own reward, and those of its fights.
    pub fn rewards(&self) -> impl Iterator<Item = &Reward> {
        self.reward.iter().chain(self.fights().into_iter().filter_map(|(_, reward)| reward))
    }
}

record! {
    /// One fight that the player may pick.
    Route requires ["encounter"] {
        /// The encounter.
        encounter: EncounterId,
        /// What winning it gives, beside the stage's reward.
        reward: Option<Reward>,
    }
}

record! {
    /// One fight that may be drawn.
    Draw requires ["encounter"] {
        /// The encounter.
        encounter: EncounterId,
        /// How likely it is. A weight of 2 is drawn twice as often as one of 1.
        #[schemars(range(min = 1, max = 1_000_000))]
        weight: u32 = 1,
        /// What winning it gives, beside the stage's reward.
        reward: Option<Reward>,
    }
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
        currency: Dict<Id, u32>,
        /// Items.
        #[schemars(length(max = 64))]
        items: Vec<ItemId>,
        /// Cards that join the party's.
        #[schemars(length(max = 64))]
        cards: Vec<CardId>,
        /// Curses that are unlocked for later runs.
        #[schemars(length(max = 64))]
        curses: Vec<CurseId>,
    }
}
