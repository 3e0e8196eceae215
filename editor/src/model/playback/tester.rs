//! What is kept of a playtester's visits.

use std::collections::BTreeMap;

use halfgrid_compiler::Key;
use halfgrid_game::{Play, PlayLog};
use serde::{Deserialize, Serialize};

use super::campaign::Route;

/// Where one link was left.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub route: Route,
    pub seed: u64,
    pub plays: Vec<Play>,
    pub turn: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub log: PlayLog,
    /// By fight or campaign.
    pub links: BTreeMap<String, Bookmark>,
}

pub struct Tester {
    /// The fight or campaign of the link.
    pub subject: Key,
    /// Whether the link sets the seed, so that a fight is tried again on the same dice.
    pub has_own_seed: bool,
    pub kept: Kept,
    /// The page's clock, in milliseconds.
    pub now: u64,
}
