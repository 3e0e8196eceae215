//! A rate that is known only from a sample.

use serde::{Deserialize, Serialize};

/// So many standard errors either way hold 95% of a normal distribution.
pub(super) const Z: f64 = 1.959_964;

/// Wilson's 95% interval for a share of `tries`. With up to three successes or failures it would miss a rare event too often,
/// so that end is Poisson's there (Brown, Cai and DasGupta, 2001).
pub fn interval(successes: u64, tries: u64) -> (f64, f64) {
    let lowest = |count: u64| {
        let wilsons = Estimate { wins: count, battles: tries }.shifted(-Z);
        let poissons = [0.0, 0.051, 0.355, 0.818].get(count.min(4) as usize);
        poissons.map_or(wilsons, |mean| wilsons.min(mean / tries.max(1) as f64))
    };
    (lowest(successes), 1.0 - lowest(tries.saturating_sub(successes)))
}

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
    pub fn of_one(is_won: bool) -> Self {
        Self { wins: is_won.into(), battles: 1 }
    }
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

    /// The true rate from which this one would lie `z` standard errors below.
    pub(crate) fn shifted(self, z: f64) -> f64 {
        let (n, rate) = (self.battles.max(1) as f64, self.rate());
        let reach = z * (rate * (1.0 - rate) / n + z * z / (4.0 * n * n)).sqrt();
        ((rate + z * z / (2.0 * n) + reach) / (1.0 + z * z / n)).clamp(0.0, 1.0)
    }

    /// The 95% interval in whole percent, rounded outward.
    pub fn range(self) -> [u32; 2] {
        let (low, high) = interval(self.wins, self.battles);
        [(low * 100.0).floor() as u32, (high * 100.0).ceil() as u32]
    }

    /// Whether the true rate keeps to a band of percentages, or `None` while more battles could still tell otherwise. It is
    /// safe to ask again each time that the battles have doubled.
    pub fn keeps_to(self, [low, high]: [f64; 2]) -> Option<bool> {
        /// About four standard errors, and nearly three.
        const TO_FAIL: f64 = 8.5;
        const TO_PASS: f64 = 3.5;
        /// A rate that is so many points outside must not pass.
        const CAUGHT: f64 = 5.0;
        let percent = self.rate() * 100.0;
        if percent < low - 1e-9 || percent > high + 1e-9 {
            return (self.evidence_against(percent.max(low).min(high)) > TO_FAIL).then_some(false);
        }
        let is_ruled_out = |it: f64| !(0.0..=100.0).contains(&it) || self.evidence_against(it) > TO_PASS;
        (is_ruled_out(low - CAUGHT) && is_ruled_out(high + CAUGHT)).then_some(true)
    }

    /// By Chernoff's bound, a true rate of `percent` strays as far as this with a chance of at most e to the minus that.
    fn evidence_against(self, percent: f64) -> f64 {
        let term = |seen: f64, truth: f64| if seen > 0.0 { seen * (seen / truth).ln() } else { 0.0 };
        self.battles as f64 * (term(self.rate(), percent / 100.0) + term(1.0 - self.rate(), 1.0 - percent / 100.0))
    }

    /// Whether its whole 95% interval lies below the other's.
    pub fn is_clearly_below(self, other: Self) -> bool {
        interval(self.wins, self.battles).1 < interval(other.wins, other.battles).0
    }
}

/// Such as `62% (57–67)`.
impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [low, high] = self.range();
        write!(f, "{}% ({low}–{high})", self.percent())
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
        battles.into_iter().fold(Self::default(), |sum, is_won| sum + Self::of_one(is_won))
    }
}
