//! A rate that is known only from a sample.

use serde::{Deserialize, Serialize};

use crate::interval;

/// A win rate, as far as it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate {
    pub wins: u64,
    pub battles: u64,
}

/// A share from 0 to 1 in whole percent. Only all is 100, and only none is 0.
pub fn percent(share: f64) -> u32 {
    let rounded = (share * 100.0).round() as u32;
    if share > 0.0 && share < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

impl Estimate {
    pub fn rate(self) -> f64 {
        self.wins as f64 / self.battles.max(1) as f64
    }

    pub fn percent(self) -> u32 {
        percent(self.rate())
    }

    /// Half the width of the 95% interval.
    pub fn margin(self) -> f64 {
        let (low, high) = interval(self.wins, self.battles);
        (high - low) / 2.0
    }

    /// The [`Estimate::margin`] in whole points, rounded up.
    pub fn points(self) -> f64 {
        (self.margin() * 100.0).ceil()
    }

    /// Whether its whole 95% interval lies below the other's.
    pub fn is_clearly_below(self, other: Self) -> bool {
        interval(self.wins, self.battles).1 < interval(other.wins, other.battles).0
    }
}

/// Such as `62% ±5`.
impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}% ±{}", self.percent(), self.points())
    }
}

impl std::ops::Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { wins: self.wins + other.wins, battles: self.battles + other.battles }
    }
}

/// From whether each battle was won.
impl FromIterator<bool> for Estimate {
    fn from_iter<I: IntoIterator<Item = bool>>(battles: I) -> Self {
        battles.into_iter().fold(Self::default(), |sum, is_won| sum + Self { wins: is_won.into(), battles: 1 })
    }
}
