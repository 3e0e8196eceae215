//! What people played, beside what the simulated players make of the same battles.

use std::collections::BTreeMap;

use halfgrid_compiler::{Change, ChangeError, Key, Workspace};
use halfgrid_game::campaign::Outline;
use halfgrid_game::{LoggedRun, Pack, Replay};
use halfgrid_lab::campaign::CampaignSetup;
use halfgrid_lab::fit::{self, Fit, Stage, Tries};
use halfgrid_lab::review::people::{Aside, Attempt, CampaignPlay, FightPlay, Loss, turning_point};
use halfgrid_lab::{Estimate, Policy, Sampling, Stopped};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Player;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::reading::Reading;
use crate::error::JobError;

/// How many lost battles of each fight the expert goes through.
pub const USUAL_LOSSES: usize = 2;
/// How many first tries at a fight lend their parties to the simulated players, and are fitted to.
const MOST_TRIES: usize = 200;
const MOST_PARTIES: usize = 8;
/// For the novice, the regular player and the expert.
const BATTLES: [u64; 3] = [400, 400, 48];
const RUNS: [u64; 3] = [200, 200, 16];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playtest {
    pub people: usize,
    pub battles: usize,
    /// Files that repeat another, or are an earlier part of one.
    pub copies: usize,
    /// Each file that could not be read, with the cause.
    pub damaged: Vec<(String, String)>,
    /// By version.
    pub set_aside: BTreeMap<String, Aside>,
    /// Those in which people and the regular player clearly differ come first.
    pub fights: Vec<FightPlay>,
    pub campaigns: Vec<CampaignPlay>,
}

/// For each person who played a fight: their file's index, and their attempts.
type People<'a> = Vec<(usize, Vec<&'a Attempt>)>;

fn by_fight<'a>(reading: &'a Reading) -> BTreeMap<&'a str, People<'a>> {
    let mut fights = BTreeMap::<_, People>::new();
    for (file, attempt) in reading.testers.iter().flat_map(|(file, it)| it.attempts.iter().map(move |it| (*file, it))) {
        let people = fights.entry(&*attempt.encounter).or_default();
        people.extend(people.last().is_none_or(|it| it.0 != file).then(|| (file, Vec::new())));
        people.last_mut().into_iter().for_each(|it| it.1.push(attempt));
    }
    fights
}

/// The file and the position of each attempt that is wanted.
fn places(people: &People, is_wanted: impl Fn(&Attempt) -> bool, most: usize) -> Vec<(usize, usize)> {
    let first = |(file, own): &(usize, Vec<&Attempt>)| own.iter().find(|it| is_wanted(it)).map(|it| (*file, it.number));
    people.iter().filter_map(first).take(most).collect()
}

fn first_tries(people: &People) -> Vec<(usize, usize)> {
    places(people, |it| it.is_first && it.is_won.is_some(), MOST_TRIES)
}

fn tries<'a>(
    encounter: &'a str,
    places: &[(usize, usize)],
    replays: &'a BTreeMap<(usize, usize), Replay>,
) -> Tries<'a> {
    Tries { encounter, replays: places.iter().map(|it| &replays[it]).collect() }
}

fn each_model(rate: impl Fn(usize, Policy) -> Result<Estimate, Stopped>) -> Result<[Estimate; 3], Stopped> {
    let [novice, regular, expert] = [0, 1, 2].map(|at| rate(at, Policy::MODELS[at]));
    Ok([novice?, regular?, expert?])
}

fn campaign_models(pack: &Pack, firsts: &[&LoggedRun], sampling: Sampling) -> Result<[Estimate; 3], Stopped> {
    let starts = &firsts[..firsts.len().min(MOST_PARTIES)];
    each_model(|at, policy| {
        (0..).zip(starts).try_fold(Estimate::default(), |sum, (part, run)| {
            let curses = Vec::from_iter(run.curses.iter().map(String::as_str));
            let setup = CampaignSetup { pack, campaign: &run.campaign, party: Some(&run.party), curses: &curses };
            let losses =
                setup.runner()?.losses(policy, sampling.with_battles(RUNS[at]).shard(part, starts.len() as u64))?;
            Ok(sum + losses.iter().map(Option::is_none).collect())
        })
    })
}

impl Playtest {
    /// The expert goes through up to `losses` lost battles of each fight. `so_far` gets the people's figures, which come first.
    pub fn of(reading: &Reading, losses: usize, sampling: Sampling, so_far: &dyn Fn(&Self)) -> Result<Self, JobError> {
        let (pack, fights, testers) = (reading.pack, by_fight(reading), reading.testers.iter().map(|it| &it.1));
        let mut set_aside = BTreeMap::<String, Aside>::new();
        for (version, more) in testers.clone().flat_map(|it| &it.aside) {
            let sum = set_aside.entry(version.clone()).or_default();
            *sum = Aside {
                people: sum.people + more.people,
                battles: sum.battles + more.battles,
                runs: sum.runs + more.runs,
            };
        }
        let mut campaigns = Vec::new();
        for campaign in pack.ids(Table::Campaigns)? {
            let own = testers.clone().map(|it| Vec::from_iter(it.runs.iter().filter(|it| it.0.campaign == campaign)));
            let (people, outline) = (Vec::from_iter(own.filter(|it| !it.is_empty())), Outline::new(pack, campaign)?);
            campaigns.extend((!people.is_empty()).then(|| CampaignPlay::of(campaign, outline, &people)));
        }
        let mut report = Self {
            people: reading.testers.len(),
            battles: testers.clone().map(|it| it.attempts.len()).sum(),
            copies: reading.copies,
            damaged: reading.damaged.clone(),
            set_aside,
            fights: fights
                .iter()
                .map(|(id, people)| FightPlay::of(id, &Vec::from_iter(people.iter().map(|it| it.1.clone()))))
                .collect(),
            campaigns,
        };
        so_far(&report);
        let parts = report.fights.len() + report.campaigns.len();
        for (done, (fight, people)) in report.fights.iter_mut().zip(fights.values()).enumerate() {
            let (firsts, lost) = (first_tries(people), places(people, |it| it.defeat.is_some(), losses));
            let replays = reading.replays(firsts.iter().chain(&lost).copied())?;
            let stage = Stage::of(pack, &tries(&fight.encounter, &firsts, &replays))?;
            let rate = |at: usize, policy| stage.win_rate(policy, sampling.quiet().with_battles(BATTLES[at]));
            fight.models = (!firsts.is_empty()).then(|| each_model(rate)).transpose()?;
            for place @ (file, number) in lost {
                let (replay, file) = (replays[&place].clone(), reading.logs.name(file).into());
                fight.losses.push(Loss {
                    file,
                    battle: number + 1,
                    turning_point: turning_point(pack, &replay, sampling)?,
                    replay,
                });
            }
            fight.losses.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
            sampling.report((done + 1) as f64 / parts as f64);
        }
        for campaign in &mut report.campaigns {
            let firsts =
                testers.clone().flat_map(|it| &it.runs).filter(|it| it.1 && it.0.campaign == campaign.campaign);
            let firsts = Vec::from_iter(firsts.map(|it| &it.0));
            campaign.models =
                (!firsts.is_empty()).then(|| campaign_models(pack, &firsts, sampling.quiet())).transpose()?;
        }
        let size = |it: &FightPlay| it.gap().map_or(0.0, f64::abs);
        report.fights.sort_by(|a, b| size(b).total_cmp(&size(a)));
        Ok(report)
    }
}

impl Reading<'_> {
    /// `None` if there is too little play.
    pub fn fit(&self, sampling: Sampling) -> Result<Option<Fit>, JobError> {
        let firsts = Vec::from_iter(by_fight(self).into_iter().map(|(id, people)| (id, first_tries(&people))));
        let replays = self.replays(firsts.iter().flat_map(|it| &it.1).copied())?;
        Ok(fit::fit(
            self.pack,
            &Vec::from_iter(firsts.iter().map(|(id, places)| tries(id, places, &replays))),
            sampling,
        )?)
    }
}

/// Gives one of the project's players these settings. It is made if it is not there.
pub fn keep_player<'a>(workspace: &'a Workspace, id: &str, settings: Player) -> Result<Change<'a>, ChangeError> {
    let (key, mut change, value) = (Key::new(Table::Players, id), workspace.change(), json!(settings));
    match workspace.definition(key.table, id) {
        _ if halfgrid_schemas::content::Policy::from_word(id).is_some() => return Err(ChangeError::Taken(id.into())),
        Some(_) => {
            value.as_object().into_iter().flatten().try_for_each(|(name, it)| change.set(&key, &[name], Some(it)))?
        }
        None => change.create(&key, Some(value))?,
    }
    Ok(change)
}
