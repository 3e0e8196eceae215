//! The difference between two rates that were measured on the same seeds. Luck that both share is no part of its error.

use serde::{Deserialize, Serialize};

use super::estimate::{Estimate, Z};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    /// With the change that is asked about, and without it.
    pub with: Estimate,
    pub without: Estimate,
    /// The seeds that one of the two wins and the other does not.
    pub flips: u64,
}

impl Paired {
    /// From whether each seed was won.
    pub fn of(with: &[bool], without: &[bool]) -> Self {
        let flips = with.iter().zip(without).filter(|(a, b)| a != b).count() as u64;
        Self { with: with.iter().copied().collect(), without: without.iter().copied().collect(), flips }
    }

    /// What the change adds to the rate, from −1 to 1.
    pub fn gain(self) -> f64 {
        self.with.rate() - self.without.rate()
    }

    /// Half the width of the gain's 95% interval. One flip each way is added, so that a few are not taken for certainty.
    pub fn margin(self) -> f64 {
        let (pairs, net) = (self.with.battles as f64 + 2.0, self.with.wins as f64 - self.without.wins as f64);
        Z * (self.flips as f64 + 2.0 - net * net / pairs).sqrt() / pairs
    }

    pub fn is_clear(self) -> bool {
        self.gain().abs() > self.margin()
    }
}

impl std::ops::Add for Paired {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { with: self.with + other.with, without: self.without + other.without, flips: self.flips + other.flips }
    }
}

/// The gain in points, such as `+9.0 ±4.1` or `+1.0 ±2.5 (within chance)`.
impl std::fmt::Display for Paired {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let caveat = if self.is_clear() { "" } else { " (within chance)" };
        write!(f, "{:+.1} ±{:.1}{caveat}", self.gain() * 100.0, self.margin() * 100.0)
    }
}
