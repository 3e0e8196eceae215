//! A designer's tests of an encounter or a campaign.

use super::{CampaignId, Dict, EncounterId, Id, Outcome, Party, Play, PlayerId, UnlockId};

record! {
    /// What should come of one battle with given plays, or of many battles or runs under a policy.
    #[schemars(extend("oneOf" = [{ "required": ["encounter"] }, { "required": ["campaign"] }]))]
    Expectation {
        /// The encounter.
        encounter: Option<EncounterId>,
        /// The campaign, in place of an encounter.
        campaign: Option<CampaignId>,
        /// The party that fills its slots. Absent means the stand-ins, or the party that the campaign offers.
        party: Option<Party>,
        /// The seed of the battle, or of the first of many.
        #[schemars(range(max = 1_000_000_000_000_000_u64))]
        seed: u64 = 1,
        /// For one battle: what the player does.
        plays: Vec<Play>,
        /// For one battle: the turn after which to look. The default is the battle's end.
        after_turn: Option<u32>,
        /// For one battle: how it should end.
        outcome: Option<Outcome>,
        /// For one battle: the HP that each placement should have.
        hp: Dict<Id, u32>,
        /// For many battles: how cards are chosen.
        policy: Option<Policy>,
        /// For many battles: one of the project's own players, in place of `policy`.
        player: Option<PlayerId>,
        /// For many battles: how many battles or runs are played at least. The default is 400, or 100 for `expert` and `search`.
        #[schemars(range(min = 1, max = 10_000_000))]
        battles: Option<u32>,
        /// For many battles: the lowest and highest win rate, in percent.
        #[schemars(inner(range(min = 0, max = 100)))]
        #[schemars(extend("x-unit" = "percent"))]
        win_rate: Option<[f64; 2]>,
        /// The lowest and highest number of turns; for many battles, their mean.
        #[schemars(inner(range(min = 0)))]
        turns: Option<[f64; 2]>,
        /// For a campaign: the lowest and highest share of runs that are cleared, in percent.
        #[schemars(inner(range(min = 0, max = 100)))]
        #[schemars(extend("x-unit" = "percent"))]
        clear_rate: Option<[f64; 2]>,
        /// For a campaign: the unlock whose `runs` are counted.
        unlock: Option<UnlockId>,
        /// For a campaign: the lowest and highest number of runs that `unlock` takes the median player.
        #[schemars(inner(range(min = 1, max = 100)))]
        runs: Option<[f64; 2]>,
    }
}

impl Expectation {
    /// Whether a simulated player plays many battles for it.
    pub fn is_of_many(&self) -> bool {
        self.policy.is_some() || self.player.is_some()
    }
}

words! {
    /// How a simulated player chooses cards.
    Policy {
        /// It plays none.
        Passive = "passive",
        /// It plays legal cards at random.
        Random = "random",
        /// It plays the cards that most improve the position as it stands.
        Greedy = "greedy",
        /// It plays the battle out after each candidate, with dice of its own.
        Search = "search",
        /// It thinks little, and often not at all.
        Novice = "novice",
        /// It tries its few likeliest plays some turns ahead, and seldom slips.
        Regular = "regular",
        /// It tries most plays to the battle's end, several times, and never slips.
        Expert = "expert",
    }
}
