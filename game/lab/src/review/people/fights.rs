//! How people did in one fight.

use std::collections::{BTreeMap, BTreeSet};

use halfgrid_game::Replay;
use serde::{Deserialize, Serialize};

use super::tester::{Attempt, Defeat, Tester};
use super::turning_point::TurningPoint;
use crate::Estimate;

/// A card, a character or a reward. Who takes it is no random sample, so its wins are no measure of its worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Taken {
    pub id: String,
    pub people: u64,
    /// Of those of them who played on to an end.
    pub then_won: Option<Estimate>,
}

pub(super) fn rate(results: impl IntoIterator<Item = Option<bool>>) -> Option<Estimate> {
    Some(Estimate::from_iter(results.into_iter().flatten())).filter(|it| it.battles > 0)
}

/// From one pair for each person who took a thing, with the most taken first.
pub(super) fn taken<'a>(pairs: impl Iterator<Item = (&'a str, Option<bool>)>) -> Vec<Taken> {
    let mut results = BTreeMap::<_, Vec<_>>::new();
    pairs.for_each(|(id, result)| results.entry(id).or_default().push(result));
    let mut all = Vec::from_iter(results.into_iter().map(|(id, it)| Taken {
        id: id.into(),
        people: it.len() as u64,
        then_won: rate(it),
    }));
    all.sort_by_key(|it| std::cmp::Reverse(it.people));
    all
}

/// A lost battle that the expert has gone through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub file: String,
    /// Its place in that file, from 1.
    pub battle: usize,
    /// `None` if the expert would seldom have won it from its start.
    pub turning_point: Option<TurningPoint>,
    pub replay: Replay,
}

impl Loss {
    /// How much of the expert's chance its worst turn cost.
    pub fn cost(&self) -> f64 {
        self.turning_point.map_or(-1.0, TurningPoint::loss)
    }

    /// Its replay, which stops before its worst turn.
    pub fn at_worst_turn(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.turn = self.turning_point.map_or(0, |it| it.turn - 1);
        replay
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightPlay {
    pub encounter: String,
    pub people: u64,
    pub battles: u64,
    /// These count people.
    pub first_try: Option<Estimate>,
    pub at_all: Option<Estimate>,
    /// Those whose log ends here, without a win.
    pub quit: u64,
    /// How the first tries were lost.
    pub defeats: BTreeMap<Defeat, u64>,
    /// The median, of first tries that ended.
    pub seconds: Option<u64>,
    /// In first tries.
    pub cards: Vec<Taken>,
    pub characters: Vec<Taken>,
    /// The novice, the regular player and the expert, with the parties of the first tries.
    pub models: Option<[Estimate; 3]>,
    /// The worst first.
    pub losses: Vec<Loss>,
}

impl FightPlay {
    /// `people` has each person's attempts at it.
    pub fn of(encounter: &str, people: &[Vec<&Attempt>]) -> Self {
        let firsts = Vec::from_iter(people.iter().flatten().copied().filter(|it| it.is_first));
        let mut defeats = BTreeMap::new();
        firsts.iter().filter_map(|it| it.defeat).for_each(|it| *defeats.entry(it).or_default() += 1);
        let mut times = Vec::from_iter(
            firsts.iter().filter(|it| it.is_won.is_some() && it.milliseconds > 0).map(|it| it.milliseconds),
        );
        times.sort_unstable();
        let among = |things: fn(&Attempt) -> &BTreeSet<String>| {
            taken(firsts.iter().flat_map(|it| things(it).iter().map(|id| (&**id, Tester::result(it)))))
        };
        Self {
            encounter: encounter.into(),
            people: people.len() as u64,
            battles: people.iter().flatten().count() as u64,
            first_try: rate(firsts.iter().map(|it| Tester::result(it))),
            at_all: rate(people.iter().map(|own| own.iter().filter_map(|it| Tester::result(it)).max())),
            quit: people.iter().flatten().filter(|it| it.is_last && it.is_won != Some(true)).count() as u64,
            defeats,
            seconds: times.get(times.len() / 2).map(|it| it.div_ceil(1000)),
            cards: among(|it| &it.cards),
            characters: among(|it| &it.characters),
            models: None,
            losses: Vec::new(),
        }
    }

    pub fn gap(&self) -> Option<f64> {
        gap(self.first_try, self.models)
    }
}

/// By how much people win more than the regular player, if the two clearly differ.
pub(super) fn gap(people: Option<Estimate>, models: Option<[Estimate; 3]>) -> Option<f64> {
    let (people, [_, regular, _]) = people.zip(models)?;
    (people.is_clearly_below(regular) || regular.is_clearly_below(people)).then(|| people.rate() - regular.rate())
}
