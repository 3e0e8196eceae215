//! Finds the settings with which the planner plays most as some people did.
//!
//! Many players play the battles that the people played. Each battle, theirs or the people's, is summed up in a few figures
//! of its choices and its result, and the player whose figures lie nearest is taken.

use halfgrid_game::{Action, Battle, Error, Outcome, Pack, Play, Replay, Scenario, Side};
use halfgrid_schemas::content::Player;
use serde::{Deserialize, Serialize};

use crate::measure::side_share;
use crate::players::{PlayScorer, Worths};
use crate::{Estimate, Policy, Sampling, Stopped};

/// A fight with fewer first tries is left out, and with fewer such fights nothing is fitted.
pub const FEWEST_PEOPLE: usize = 5;
pub const FEWEST_FIGHTS: usize = 4;
/// Of more fights, the most played are taken.
const MOST_FIGHTS: usize = 12;
const BATTLES: u64 = 80;
const SLIPS: [u32; 9] = [0, 7, 15, 25, 35, 47, 60, 75, 100];

/// Glances, options, horizon, patience, and whether units are weighed.
const WAYS_OF_THINKING: [(u32, u32, u32, u32, bool); 12] = [
    (3, 1, 0, 0, false),
    (9, 1, 0, 0, false),
    (20, 1, 0, 0, false),
    (1000, 1, 0, 0, false),
    (9, 1, 0, 0, true),
    (1000, 1, 0, 2, true),
    (3, 1, 1, 0, true),
    (5, 1, 1, 2, true),
    (9, 2, 2, 2, true),
    (9, 2, 2, 0, true),
    (25, 2, 3, 2, true),
    (25, 4, 5, 3, true),
];
/// They take long, and are tried only where people did better than the last of those.
const DEEP_WAYS: [(u32, u32, u32, u32, bool); 2] = [(60, 8, 10, 3, true), (1000, 16, 30, 0, true)];

/// Whether it was won; the share of HP that the allies kept, less the enemies'; the plays in a turn; the share of turns with
/// none; the share of plays that look worse than none; the share that look better; and the share of plays and ends of turns
/// that passed over a play which looks clearly better.
type Conduct = [f64; 7];
/// What each counts for. Rates are what the player is for, and people make mistakes that no setting does.
const WEIGHTS: Conduct = [1.0, 1.5, 0.15, 0.15, 0.15, 0.15, 0.3];
/// A twentieth of one unit's HP.
const CLEARLY: i64 = 50;
/// No figure is taken to vary less than this from battle to battle.
const LEAST_VARIANCE: f64 = 0.02;

fn conduct(scenario: &Scenario, seed: u64, plays: &[Play]) -> Result<Conduct, Error> {
    let (mut battle, worths) = (scenario.start(seed, &mut ()), Worths::default());
    let [mut made, mut idle, mut worse, mut better, mut passed] = [0.0_f64; 5];
    let (mut scorer, mut spare) = (PlayScorer::default(), battle.clone());
    let mut best_gain = |battle: &mut Battle| {
        let best = scorer.best(battle, battle.candidate_plays(), &mut spare);
        best.and_then(|it| scorer.weigh(battle, it, &mut spare)).map_or(0, |(look, _)| look - scorer.position)
    };
    while !battle.is_over() {
        let (turn, before) = (battle.turn() + 1, made);
        for play in plays.iter().filter(|it| it.turn == turn) {
            let (was, best) = (worths.position(&battle), best_gain(&mut battle));
            battle.play(&play.action, &mut ()).map_err(|reason| Error::Refused { turn, reason })?;
            if matches!(play.action, Action::Card { .. }) {
                let gain = worths.position(&battle) - was;
                (made, worse, better) = (made + 1.0, worse + f64::from(gain < 0), better + f64::from(gain > 0));
                passed += f64::from(best > gain.max(0) + CLEARLY);
            }
        }
        idle += f64::from(made == before);
        passed += f64::from(best_gain(&mut battle) > CLEARLY);
        battle.step(&mut ())?;
    }
    let (turns, margin) =
        (f64::from(battle.turn().max(1)), side_share(&battle, Side::Ally) - side_share(&battle, Side::Enemy));
    let is_won = f64::from(battle.outcome() == Some(Outcome::Victory));
    Ok([
        is_won,
        margin,
        made / turns,
        idle / turns,
        worse / made.max(1.0),
        better / made.max(1.0),
        passed / (made + turns),
    ])
}

/// The mean and the variance of each figure, over the battles of one fight.
#[derive(Clone, Copy)]
struct Summary {
    mean: Conduct,
    variance: Conduct,
    battles: f64,
}

impl Summary {
    fn of(all: &[Conduct]) -> Self {
        let battles = all.len() as f64;
        let mean: Conduct = std::array::from_fn(|at| all.iter().map(|it| it[at]).sum::<f64>() / battles);
        let variance =
            std::array::from_fn(|at| all.iter().map(|it| (it[at] - mean[at]).powi(2)).sum::<f64>() / battles);
        Self { mean, variance, battles }
    }

    fn won(self) -> Estimate {
        Estimate { wins: (self.mean[0] * self.battles).round() as u64, battles: self.battles as u64 }
    }

    /// By how many standard errors each figure is off.
    fn errors(self, people: Self) -> Conduct {
        std::array::from_fn(|at| {
            let variance = ((self.variance[at] + people.variance[at]) / 2.0).max(LEAST_VARIANCE);
            (self.mean[at] - people.mean[at]) / (variance * (1.0 / self.battles + 1.0 / people.battles)).sqrt()
        })
    }
}

/// First tries at one fight that were played to their end.
pub struct Tries<'a> {
    pub encounter: &'a str,
    pub replays: Vec<&'a Replay>,
}

/// Each try's scenario, and the curses that were laid on it.
pub struct Stage(Vec<(Scenario, Vec<Play>)>);

impl Stage {
    pub fn of(pack: &Pack, tries: &Tries) -> Result<Self, Error> {
        let curses =
            |it: &Replay| it.plays.iter().filter(|it| matches!(it.action, Action::Curse { .. })).cloned().collect();
        let scenario = |it: &&Replay| Ok((Scenario::new(pack, tries.encounter, it.party.as_ref())?, curses(it)));
        tries.replays.iter().map(scenario).collect::<Result<_, _>>().map(Self)
    }

    fn played(&self, policy: Policy, sampling: Sampling) -> Result<Summary, Stopped> {
        let all = sampling.each(|seed| {
            let (scenario, curses) = &self.0[seed as usize % self.0.len()];
            let mut battle = scenario.start(seed, &mut ());
            curses.iter().try_for_each(|it| {
                battle.play(&it.action, &mut ()).map_err(|reason| Error::Refused { turn: 1, reason })
            })?;
            conduct(scenario, seed, &[curses.clone(), crate::play_on(&battle, policy, seed)?].concat())
        })?;
        Ok(Summary::of(&all))
    }

    /// With the parties and the curses that the people had.
    pub fn win_rate(&self, policy: Policy, sampling: Sampling) -> Result<Estimate, Stopped> {
        self.played(policy, sampling).map(Summary::won)
    }
}

/// One fight, as the player that is fitted to all the others predicts it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub encounter: String,
    pub people: Estimate,
    pub fitted: Estimate,
    pub regular: Estimate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub settings: Player,
    pub left_out: Vec<Prediction>,
}

impl Fit {
    fn misses(&self) -> impl Iterator<Item = [f64; 2]> {
        self.left_out.iter().map(|it| [it.fitted, it.regular].map(|model| (model.rate() - it.people.rate()).abs()))
    }

    /// Of the fitted player and of the regular one, as shares.
    pub fn mean_misses(&self) -> [f64; 2] {
        [0, 1].map(|at| self.misses().map(|it| it[at]).sum::<f64>() / self.left_out.len() as f64)
    }

    /// Whether the fitted player predicts better than the regular one, or `None` if there is too little play to tell.
    pub fn is_better(&self) -> Option<bool> {
        let ([fitted, regular], count) = (self.mean_misses(), self.left_out.len() as f64);
        let variance = self.misses().map(|[a, b]| (a - b - fitted + regular).powi(2)).sum::<f64>() / (count - 1.0);
        ((fitted - regular).abs() > 2.0 * (variance / count).sqrt()).then_some(fitted < regular)
    }
}

/// A player, and what it did in each fight.
type Candidate = (Player, Vec<Summary>);

/// A miss in the same direction in every fight counts again, since it would be there in the next fight too.
fn distance(played: &[Summary], people: &[Summary], left_out: Option<usize>) -> f64 {
    let fights = played.iter().zip(people).enumerate().filter(|(at, _)| Some(*at) != left_out);
    let errors = Vec::from_iter(fights.map(|(_, (own, people))| own.errors(*people)));
    let of_figure = |at: usize| {
        let (squares, sum) =
            errors.iter().fold((0.0, 0.0), |(squares, sum), it| (squares + it[at].powi(2), sum + it[at]));
        WEIGHTS[at] * (squares + sum * sum / errors.len() as f64)
    };
    (0..WEIGHTS.len()).map(of_figure).sum()
}

fn nearest<'a>(candidates: &'a [Candidate], people: &[Summary], left_out: Option<usize>) -> &'a Candidate {
    let order =
        |a: &&Candidate, b: &&Candidate| distance(&a.1, people, left_out).total_cmp(&distance(&b.1, people, left_out));
    candidates.iter().min_by(order).expect("there are always candidates")
}

/// `None` if there is too little play.
pub fn fit(pack: &Pack, fights: &[Tries], sampling: Sampling) -> Result<Option<Fit>, Stopped> {
    let mut fights = Vec::from_iter(fights.iter().filter(|it| it.replays.len() >= FEWEST_PEOPLE));
    fights.sort_by_key(|it| std::cmp::Reverse(it.replays.len()));
    fights.truncate(MOST_FIGHTS);
    if fights.len() < FEWEST_FIGHTS {
        return Ok(None);
    }
    let stages = fights.iter().map(|it| Stage::of(pack, it)).collect::<Result<Vec<_>, _>>()?;
    let mut people = Vec::new();
    for (tries, Stage(scenarios)) in fights.iter().zip(&stages) {
        let all = tries.replays.iter().zip(scenarios).map(|(it, (scenario, _))| conduct(scenario, it.seed, &it.plays));
        people.push(Summary::of(&all.collect::<Result<Vec<_>, _>>()?));
    }
    let play = |policy, battles| {
        stages.iter().map(|it| it.played(policy, sampling.quiet().with_battles(battles))).collect::<Result<Vec<_>, _>>()
    };
    let candidate = |(glances, options, horizon, patience, weighs_units), slips, battles| {
        let settings = Player { glances, options, horizon, slips, patience, weighs_units };
        play(Policy::own("fitted", settings), battles).map(|played| (settings, played))
    };
    let is_weaker =
        |it: &Candidate| it.1.iter().zip(&people).map(|(own, people)| own.mean[1] - people.mean[1]).sum::<f64>() < 0.0;
    let mut candidates = Vec::<Candidate>::new();
    let mut goes_deeper = true;
    for (done, way) in WAYS_OF_THINKING.into_iter().chain(DEEP_WAYS).enumerate() {
        let is_deep = done >= WAYS_OF_THINKING.len();
        if is_deep && !goes_deeper {
            break;
        }
        // More slips only make a player weaker, so it is enough to go a little past the people.
        let mut weaker = 0;
        for slips in SLIPS.into_iter().step_by(if is_deep { 2 } else { 1 }) {
            let tried = candidate(way, slips, if is_deep { BATTLES / 3 } else { BATTLES })?;
            weaker += usize::from(is_weaker(&tried));
            goes_deeper = if slips == 0 { weaker > 0 } else { goes_deeper };
            candidates.push(tried);
            if weaker > usize::from(!is_deep) + usize::from(!is_deep && slips < SLIPS[2]) {
                break;
            }
        }
        sampling.report((done + 1) as f64 / (WAYS_OF_THINKING.len() + DEEP_WAYS.len()) as f64);
    }
    let regular = play(Policy::Regular, BATTLES)?;
    let predict = |at: usize| Prediction {
        encounter: fights[at].encounter.into(),
        people: people[at].won(),
        fitted: nearest(&candidates, &people, Some(at)).1[at].won(),
        regular: regular[at].won(),
    };
    Ok(Some(Fit {
        settings: nearest(&candidates, &people, None).0,
        left_out: (0..fights.len()).map(predict).collect(),
    }))
}
