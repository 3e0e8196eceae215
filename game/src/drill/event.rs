//! What happens in a drill.

use std::fmt;

use halfgrid_schemas::Num;
use serde::{Deserialize, Serialize};

use super::Branch;

/// One thing that happened, and the frame that it happened on.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DrillEvent {
    pub frame: u32,
    #[serde(flatten)]
    pub what: Happening,
}

/// What the hero's damage came through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A tap, a plain shot, or a charge that did not branch.
    Basic,
    Branch,
    Skill,
}

/// Why an attack did not land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Defence {
    Branch,
    Dodge,
    Distance,
    /// The hero's `dodge` stat.
    Luck,
    /// The attacker is groggy or has fallen.
    Interrupted,
}

/// What ended a charge or a drift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Interruption {
    Hit,
    Skill,
    /// The direction was let go.
    LetGo,
    /// The drift lasted as long as it can.
    End,
}

impl Interruption {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Hit => "a hit",
            Self::Skill => "a skill",
            Self::LetGo => "letting go",
            Self::End => "its end",
        }
    }
}

/// What happened. `attack` is a position in the drill's attacks, in order of impact.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Happening {
    Signal {
        attack: usize,
        enemy: String,
        branch: Branch,
    },
    ChargeStarted,
    /// The press has lasted long enough to be a hold.
    Held,
    Tapped,
    StageReached {
        stage: usize,
    },
    /// Let go with no branch.
    Released {
        stage: usize,
    },
    ChargeLost {
        /// In English.
        by: &'static str,
        cause: Interruption,
    },
    Branched {
        branch: Branch,
        attack: Option<usize>,
        matched: bool,
        precise: bool,
        stage: usize,
        power: Num,
    },
    Hitstop {
        frames: u32,
    },
    Struck {
        enemy: String,
        damage: i64,
        hp: i64,
        source: Source,
    },
    Missed,
    Killed {
        enemy: String,
    },
    /// A chain passes on to the next target.
    Camera {
        enemy: String,
    },
    OrbLost {
        enemy: String,
        orbs: u32,
    },
    Groggy {
        enemy: String,
        until: u32,
    },
    DriftStopped {
        /// In English.
        by: &'static str,
        cause: Interruption,
        metres: Num,
    },
    Exposed {
        enemy: String,
        part: String,
        until: u32,
    },
    ArmorStripped {
        enemy: String,
        armor: Num,
    },
    NoAmmo,
    Jumped {
        until: u32,
    },
    Avoided {
        attack: usize,
        by: Defence,
        answer: Option<Branch>,
    },
    Hurt {
        attack: usize,
        damage: i64,
        hp: i64,
        answer: Option<Branch>,
    },
}

impl fmt::Display for Happening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Signal { enemy, branch, .. } => write!(f, "{enemy} signals for {branch}"),
            Self::ChargeStarted => write!(f, "the attack button goes down"),
            Self::Held => write!(f, "it is a hold, and can branch"),
            Self::Tapped => write!(f, "a tap"),
            Self::StageReached { stage } => write!(f, "the charge reaches stage {stage}"),
            Self::Released { stage } => write!(f, "released at stage {stage}, with no branch"),
            Self::ChargeLost { by, .. } => write!(f, "the charge is lost to {by}"),
            Self::Branched { branch, matched, precise, stage, power, .. } => {
                let matched = if *matched { "matching" } else { "not matching" };
                let precise = if *precise { ", precise" } else { "" };
                write!(f, "branch {branch}: {matched}{precise}, stage {stage}, power ×{power}")
            }
            Self::Hitstop { frames } => write!(f, "{frames} frames of hitstop"),
            Self::Struck { enemy, damage, hp, .. } => write!(f, "{enemy} takes {damage} ({hp} HP left)"),
            Self::Missed => write!(f, "the hero misses"),
            Self::Killed { enemy } => write!(f, "{enemy} falls"),
            Self::Camera { enemy } => write!(f, "the chain and the camera pass on to {enemy}"),
            Self::OrbLost { enemy, orbs } => write!(f, "{enemy} loses balance ({orbs} orbs left)"),
            Self::Groggy { enemy, until } => write!(f, "{enemy} is groggy until frame {until}"),
            Self::DriftStopped { by, metres, .. } => write!(f, "the drift is stopped by {by} after {metres} m"),
            Self::Exposed { enemy, part, until } => write!(f, "the {part} of {enemy} is exposed until frame {until}"),
            Self::ArmorStripped { enemy, armor } => write!(f, "{enemy} has {armor} armour left"),
            Self::NoAmmo => write!(f, "no ammunition: the aim and the charge stay"),
            Self::Jumped { until } => write!(f, "in the air until frame {until}"),
            Self::Avoided { attack, by, .. } => {
                let how = match by {
                    Defence::Branch => "is stopped by the branch",
                    Defence::Dodge => "is dodged",
                    Defence::Distance => "falls short",
                    Defence::Luck => "misses",
                    Defence::Interrupted => "never comes",
                };
                write!(f, "attack {} {how}", attack + 1)
            }
            Self::Hurt { attack, damage, hp, .. } => {
                write!(f, "attack {} lands for {damage} ({hp} HP left)", attack + 1)
            }
        }
    }
}
