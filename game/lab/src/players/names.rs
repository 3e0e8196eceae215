//! Which simulated player is meant.

use halfgrid_schemas::{OwnName, content};
use serde::{Deserialize, Serialize};

/// The built-in ones are those of [`content::Policy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Policy {
    Passive,
    Random,
    Greedy,
    Search,
    Novice,
    Regular,
    Expert,
    /// One of a project's `players`.
    #[serde(untagged)]
    Own {
        id: OwnName,
        settings: content::Player,
    },
}

impl Policy {
    /// In the order of [`content::Policy::ALL`].
    pub const ALL: &[Self] =
        &[Self::Passive, Self::Random, Self::Greedy, Self::Search, Self::Novice, Self::Regular, Self::Expert];
    /// The three that stand for people.
    pub const MODELS: [Self; 3] = [Self::Novice, Self::Regular, Self::Expert];

    pub fn own(id: &str, settings: content::Player) -> Self {
        Self::Own { id: OwnName::new(id), settings }
    }

    pub fn built_in(self) -> Option<content::Policy> {
        content::Policy::ALL.iter().copied().find(|&it| Self::from(it) == self)
    }

    /// Its word, or its id.
    pub fn word(self) -> &'static str {
        if let Self::Own { id, .. } = self { id.as_str() } else { self.built_in().unwrap_or_default().word() }
    }

    /// Whether it thinks to the battle's end.
    pub fn is_slow(self) -> bool {
        match self {
            Self::Own { settings, .. } => settings.horizon >= FAR_HORIZON,
            _ => matches!(self, Self::Expert | Self::Search),
        }
    }
}

/// An own player who thinks so many turns ahead imagines every way of playing on, as the expert does.
pub const FAR_HORIZON: u32 = 20;

impl From<content::Policy> for Policy {
    fn from(word: content::Policy) -> Self {
        Self::ALL[word as usize]
    }
}

impl std::fmt::Display for Policy {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(self.word())
    }
}
