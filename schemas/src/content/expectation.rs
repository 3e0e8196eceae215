//! A designer's tests of an encounter.

use super::{Dict, EncounterId, Id, Outcome, Party, Play};

record! {
    /// What should come of an encounter: of one battle with given plays, or of many under a policy.
    Expectation requires ["encounter"] {
        /// The encounter.
        encounter: EncounterId,
        /// The party that fills its slots. Absent means the stand-ins.
        party: Option<Party>,
        /// The seed of the battle, or of the first of many.
        seed: u32 = 1,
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
        /// For many battles: how many. The default is 200.
        #[schemars(range(min = 1, max = 10_000_000))]
        battles: Option<u32>,
        /// For many battles: the lowest and highest win rate, in percent.
        #[schemars(inner(range(min = 0, max = 100)))]
        #[schemars(extend("x-unit" = "percent"))]
        win_rate: Option<[f64; 2]>,
        /// The lowest and highest number of turns; for many battles, their mean.
        #[schemars(inner(range(min = 0)))]
        turns: Option<[f64; 2]>,
    }
}

words! {
    /// How a simulated player chooses cards.
    Policy known as KnownPolicy {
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
