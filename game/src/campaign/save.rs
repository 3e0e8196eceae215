//! A run, as it is stored.

use halfgrid_schemas::content::CardId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Companion;
use crate::{Outcome, Replay};

/// A saved run. It holds ids and results, so a later change to a fight that is behind it does no harm.
/// Store it in any self-describing serde format, and always together with the player's progress.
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
    pub fought: Vec<Fought>,
    /// The battle that is under way.
    pub battle: Option<Replay>,
}

/// A fight that is behind a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fought {
    pub stage: usize,
    pub encounter: String,
    pub outcome: Outcome,
    pub turns: u32,
}
