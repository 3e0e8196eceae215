//! The win rates of the three players, and the verdict that follows from them.

use halfgrid_game::Scenario;
use serde::{Deserialize, Serialize};

use crate::{Bench, Estimate, Policy, Stopped, interval};

/// What kind of fight it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Playing nothing wins 80% or more.
    WonWithoutPlaying,
    /// The novice wins 75% or more, or is near a player who wins 90%.
    Easy,
    /// The best player wins at least 25 points more often than the novice.
    TestOfSkill,
    /// None of the others: all three win sometimes, and about as often.
    MostlyLuck,
    /// The best player wins less than 20%.
    OutOfReach,
}

impl Verdict {
    fn of([passive, novice, regular, expert]: [f64; 4]) -> Self {
        let best = regular.max(expert).max(novice);
        match () {
            () if passive >= 0.8 => Self::WonWithoutPlaying,
            () if best < 0.2 => Self::OutOfReach,
            () if novice >= 0.75 => Self::Easy,
            () if best - novice >= 0.25 => Self::TestOfSkill,
            () if best >= 0.9 => Self::Easy,
            () => Self::MostlyLuck,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rates {
    pub passive: Estimate,
    pub novice: Estimate,
    pub regular: Estimate,
    pub expert: Estimate,
    pub verdict: Verdict,
    /// The verdict that sampling error could make of it instead, if there is one.
    pub or_else: Option<Verdict>,
}

impl Rates {
    pub(super) const POLICIES: [Policy; 4] = [Policy::Passive, Policy::Novice, Policy::Regular, Policy::Expert];

    /// In the order of [`Rates::POLICIES`].
    pub(super) fn new(estimates: [Estimate; 4]) -> Self {
        let rates = estimates.map(Estimate::rate);
        let verdict = Verdict::of(rates);
        let at_an_end = |(index, it): (usize, Estimate)| {
            <[f64; 2]>::from(interval(it.wins, it.battles)).map(|end| {
                let mut rates = rates;
                rates[index] = end;
                Verdict::of(rates)
            })
        };
        let or_else = estimates.into_iter().enumerate().flat_map(at_an_end).find(|&other| other != verdict);
        let [passive, novice, regular, expert] = estimates;
        Self { passive, novice, regular, expert, verdict, or_else }
    }

    /// The three players, `regular` first.
    pub fn players(&self) -> [(Policy, Estimate); 3] {
        [(Policy::Regular, self.regular), (Policy::Novice, self.novice), (Policy::Expert, self.expert)]
    }
}

pub fn rates(scenario: &Scenario, bench: Bench) -> Result<Rates, Stopped> {
    let [passive, novice, regular, expert] = Rates::POLICIES.map(|it| bench.estimate(scenario, it));
    Ok(Rates::new([passive?, novice?, regular?, expert?]))
}
