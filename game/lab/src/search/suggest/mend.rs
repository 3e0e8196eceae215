//! One small change to an encounter.

use halfgrid_game::{Cell, Side, Size, ZoneKind};
use serde::{Deserialize, Serialize};

/// `placement`, `zone` and `card` are positions in the lists of the encounter as it is, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Mend {
    MoveEnemy {
        placement: usize,
        to: Cell,
    },
    /// Two enemies change places.
    SwapEnemies {
        placement: usize,
        with: usize,
    },
    /// Another unit takes its place.
    ReplaceEnemy {
        placement: usize,
        unit: String,
    },
    AddEnemy {
        unit: String,
        size: Size,
        at: Cell,
    },
    RemoveEnemy {
        placement: usize,
    },
    MoveZone {
        zone: usize,
        to: Cell,
    },
    AddZone {
        zone_kind: ZoneKind,
        side: Side,
        at: Cell,
        amount: u32,
    },
    RemoveZone {
        zone: usize,
    },
    ReplaceCard {
        card: usize,
        by: String,
    },
    AddCard {
        id: String,
    },
    RemoveCard {
        card: usize,
    },
}

/// What a mend lays its hands on.
#[derive(Clone, Copy, PartialEq)]
enum Subject<'a> {
    Placement(usize),
    Zone(usize),
    Card(usize),
    NewUnit(&'a str),
    NewZone(ZoneKind, Side),
    NewCard(&'a str),
}

impl Mend {
    fn subjects(&self) -> [Option<Subject<'_>>; 2] {
        let (first, second) = match self {
            Self::MoveEnemy { placement, .. }
            | Self::ReplaceEnemy { placement, .. }
            | Self::RemoveEnemy { placement } => (Subject::Placement(*placement), None),
            Self::SwapEnemies { placement, with } => (Subject::Placement(*placement), Some(Subject::Placement(*with))),
            Self::AddEnemy { unit, .. } => (Subject::NewUnit(unit), None),
            Self::MoveZone { zone, .. } | Self::RemoveZone { zone } => (Subject::Zone(*zone), None),
            Self::AddZone { zone_kind, side, .. } => (Subject::NewZone(*zone_kind, *side), None),
            Self::ReplaceCard { card, by } => (Subject::Card(*card), Some(Subject::NewCard(by))),
            Self::AddCard { id } => (Subject::NewCard(id), None),
            Self::RemoveCard { card } => (Subject::Card(*card), None),
        };
        [Some(first), second]
    }

    pub(super) fn shares_a_subject(&self, other: &Self) -> bool {
        self.subjects().into_iter().flatten().any(|it| other.subjects().contains(&Some(it)))
    }

    /// Whether the two can be made together. Two of one unit can be added, but one enemy is not changed twice.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        self != other && (matches!(self, Self::AddEnemy { .. } | Self::AddZone { .. }) || !self.shares_a_subject(other))
    }

    /// How much it changes what the fight is about.
    pub(super) fn weight(&self) -> u32 {
        match self {
            Self::MoveEnemy { .. } | Self::MoveZone { .. } => 1,
            Self::SwapEnemies { .. } | Self::AddCard { .. } | Self::RemoveCard { .. } | Self::ReplaceCard { .. } => 2,
            Self::AddZone { .. } | Self::RemoveZone { .. } | Self::ReplaceEnemy { .. } => 3,
            Self::AddEnemy { .. } | Self::RemoveEnemy { .. } => 4,
        }
    }
}
