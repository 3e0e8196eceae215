//! The review of a campaign: how often each player clears it, and the stage that is out of line.

use serde::{Deserialize, Serialize};

use crate::measure::campaign::{CampaignSetup, RunTotals, StageTotals};
use crate::measure::effects::{Effects, effects};
use crate::{Estimate, Policy, Sampling, Stopped};

/// By how much a fight's win rate must differ from both its neighbours' to be out of line.
const OUT_OF_LINE: f64 = 0.2;
/// The last fight is meant to be the hardest, so it is out of line only from here on.
const WALL: f64 = 0.45;

/// A fight that is clearly harder than the stages on both sides of it, or clearly easier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlier {
    /// From 0.
    pub stage: usize,
    pub encounter: String,
    pub policy: Policy,
    pub is_harder: bool,
    /// By runs that come this far, in the state that they come in.
    pub won: Estimate,
    /// The nearest stages with a fight. There is none after it if too few runs get there.
    pub before: Option<Estimate>,
    pub after: Option<Estimate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignReview {
    pub campaign: String,
    /// The runs that each player clears.
    pub novice: Estimate,
    pub regular: Estimate,
    pub expert: Estimate,
    pub outlier: Option<Outlier>,
    /// For `regular`.
    pub effects: Effects,
}

impl Outlier {
    /// How far it is out of line, if it clearly is.
    fn excess(&self) -> Option<f64> {
        let least = match (self.before, self.after) {
            (Some(_), None) if self.is_harder => WALL,
            // The first fight is meant to be the easiest.
            (None, _) if !self.is_harder => return None,
            _ => OUT_OF_LINE,
        };
        let gap = |other: Estimate| {
            let (low, high) = if self.is_harder { (self.won, other) } else { (other, self.won) };
            if low.is_clearly_below(high) { high.rate() - low.rate() } else { 0.0 }
        };
        self.before.into_iter().chain(self.after).map(gap).reduce(f64::min).filter(|&gap| gap >= least)
    }

    /// A spike comes before a dip, since the stage after a spike often looks like one.
    pub fn of(totals: &RunTotals, policy: Policy) -> Option<Self> {
        const FEWEST_RUNS: u64 = 10;
        let stages = totals.stages.iter().map(StageTotals::won);
        let fought = Vec::from_iter(stages.enumerate().filter(|(_, it)| it.battles >= FEWEST_RUNS));
        let mut found = Vec::new();
        for (position, &(stage, _)) in fought.iter().enumerate() {
            let [before, after] = [position.checked_sub(1), Some(position + 1)].map(|at| Some(fought.get(at?)?.1));
            for ((encounter, fight), is_harder) in
                totals.stages[stage].fights.iter().flat_map(|it| [(it, true), (it, false)])
            {
                let it =
                    Self { stage, encounter: encounter.clone(), policy, is_harder, won: fight.won(), before, after };
                found.extend(it.excess().map(|excess| (excess + f64::from(u8::from(is_harder)), it)));
            }
        }
        found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, outlier)| outlier)
    }
}

/// [`Sampling::battles`] is the number of runs. The expert judges the stages if `regular` finds none out of line.
pub fn review_campaign(setup: CampaignSetup, sampling: Sampling) -> Result<CampaignReview, Stopped> {
    let runner = &setup.runner()?;
    let play = |policy: Policy, from: f64, to: f64| runner.totals(policy, sampling.part(from, to).suited_to(policy));
    let totals = [play(Policy::Novice, 0.0, 0.05)?, play(Policy::Regular, 0.05, 0.1)?, play(Policy::Expert, 0.1, 0.7)?];
    let effects = effects(runner, Policy::Regular, sampling.part(0.7, 1.0))?;
    let outlier = Outlier::of(&totals[1], Policy::Regular).or_else(|| Outlier::of(&totals[2], Policy::Expert));
    let [novice, regular, expert] = totals.map(|it| Estimate { wins: it.cleared, battles: it.runs });
    Ok(CampaignReview { campaign: setup.campaign.into(), novice, regular, expert, outlier, effects })
}

impl CampaignReview {
    /// The three players, `regular` first.
    pub fn players(&self) -> [(Policy, Estimate); 3] {
        [(Policy::Regular, self.regular), (Policy::Novice, self.novice), (Policy::Expert, self.expert)]
    }
}
