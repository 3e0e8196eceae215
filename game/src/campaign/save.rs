//! A run, as it is stored.

use std::collections::BTreeMap;

use halfgrid_schemas::content::{CardId, Deck, RelicId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stages::KnownStage;
use super::{Companion, Reward};
use crate::{Outcome, Replay, Spoils};

/// A saved run. It holds ids and results, so a later change to a fight that is behind it does no harm.
/// Store it in any self-describing serde format, as part of a [`SavedGame`](super::SavedGame).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Save {
    pub format: u32,
    pub campaign: String,
    pub seed: u64,
    pub curses: Vec<String>,
    /// The stage that is next or under way, from 0. In a lost run, the one at which it was lost.
    pub stage: usize,
    pub lost: bool,
    pub party: Vec<Companion>,
    /// The cards that the party has for the whole run.
    pub cards: Vec<CardId>,
    /// The cards that it has for its next fight only.
    pub lent_cards: Vec<CardId>,
    /// The relics that the whole party carries.
    #[serde(default)]
    pub relics: Vec<RelicId>,
    /// The deck that the party set out with, in place of the campaign's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<Deck>,
    /// The currencies that last only for the run.
    #[serde(default)]
    pub purse: BTreeMap<String, u64>,
    pub fought: Vec<Fought>,
    #[serde(default)]
    pub visits: Vec<Visit>,
    /// The battle that is under way.
    pub battle: Option<Replay>,
    /// The campaign's stages as the run knows them, and then those behind it that are gone. Format 2 has none.
    #[serde(default)]
    pub(super) stages: Vec<KnownStage>,
    /// What the battle has come to, from the moment that it ends until it is concluded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ending {
    pub fought: Fought,
    pub spoils: Spoils,
    pub reward: Reward,
    pub party: Vec<Companion>,
}

/// An offer that a run has come to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Visit {
    pub stage: usize,
    pub offer: String,
    /// The ids of the options that were drawn, and of those that were taken.
    pub shown: Vec<String>,
    pub taken: Vec<String>,
    /// It waits for the player's answer.
    pub is_open: bool,
}

/// A fight that is behind a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Fought {
    pub stage: usize,
    pub encounter: String,
    pub outcome: Outcome,
    pub turns: u32,
}
