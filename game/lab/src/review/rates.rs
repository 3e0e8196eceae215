//! The win rates of the three players, and the verdict that follows from them.

use halfgrid_game::Scenario;
use serde::{Deserialize, Serialize};

use crate::{Estimate, Policy, Sampling, Stopped};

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

/// How likely each verdict is to be the true one, when all four rates may be off at once.
fn chances(estimates: [Estimate; 4]) -> Vec<(Verdict, f64)> {
    const STEPS: usize = 15;
    let errors: [f64; STEPS] = std::array::from_fn(|step| (step as f64 - (STEPS / 2) as f64) * 0.4);
    let weights = errors.map(|z| (-z * z / 2.0).exp());
    let (rates, total) = (estimates.map(|it| errors.map(|z| it.shifted(z))), weights.iter().sum::<f64>());
    let mut chances = Vec::<(Verdict, f64)>::new();
    for point in 0..STEPS.pow(4) {
        let steps = [0, 1, 2, 3].map(|player| point / STEPS.pow(player) % STEPS);
        let verdict = Verdict::of(std::array::from_fn(|player| rates[player][steps[player]]));
        let chance = steps.iter().map(|&step| weights[step] / total).product();
        match chances.iter_mut().find(|(known, _)| *known == verdict) {
            Some((_, sum)) => *sum += chance,
            None => chances.push((verdict, chance)),
        }
    }
    chances
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rates {
    pub passive: Estimate,
    pub novice: Estimate,
    pub regular: Estimate,
    pub expert: Estimate,
    pub verdict: Verdict,
    /// The likeliest verdict that sampling error could make of it instead, if there is one.
    pub or_else: Option<Verdict>,
}

impl Rates {
    pub(super) const POLICIES: [Policy; 4] = [Policy::Passive, Policy::Novice, Policy::Regular, Policy::Expert];

    /// From those of `passive`, `novice`, `regular` and `expert`.
    pub fn new(estimates: [Estimate; 4]) -> Self {
        /// A verdict that is at least this likely stands alone.
        const SURE: f64 = 0.975;
        let verdict = Verdict::of(estimates.map(Estimate::rate));
        let others = Vec::from_iter(chances(estimates).into_iter().filter(|&(other, _)| other != verdict));
        let is_sure = others.iter().map(|(_, chance)| chance).sum::<f64>() <= 1.0 - SURE;
        let or_else =
            others.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| !is_sure).map(|(other, _)| other);
        let [passive, novice, regular, expert] = estimates;
        Self { passive, novice, regular, expert, verdict, or_else }
    }

    /// The three players, `regular` first.
    pub fn players(&self) -> [(Policy, Estimate); 3] {
        [(Policy::Regular, self.regular), (Policy::Novice, self.novice), (Policy::Expert, self.expert)]
    }
}

pub fn rates(scenario: &Scenario, sampling: Sampling) -> Result<Rates, Stopped> {
    let done = [0.0, 0.02, 0.05, 0.15, 1.0];
    let [passive, novice, regular, expert] = std::array::from_fn(|at| {
        let policy = Rates::POLICIES[at];
        sampling.part(done[at], done[at + 1]).suited_to(policy).win_rate(scenario, policy)
    });
    Ok(Rates::new([passive?, novice?, regular?, expert?]))
}
