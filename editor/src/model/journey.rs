//! A campaign in the editor: one run that the designer plays, and many that a simulated player does.

use std::sync::Arc;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::campaign::{Next, Outline, Run};
use halfgrid_game::{Error, Pack, Party, Play, Progress};
use halfgrid_jobs::{JobError, packs};
use halfgrid_lab::campaign::{Earning, Expedition, RunTotals};
use halfgrid_lab::{Bench, Plan, Policy};
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::job::Errand;
use super::memo::Memo;
use super::telling::reasons;

const RUNS: u64 = 200;
/// Between two batches the work can be called off.
const RUNS_A_BATCH: u64 = 10;
const PLAYERS_FOLLOWED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum JourneyCommand {
    Enter(String),
    /// Takes the battle in the preview as it has been played, and goes on.
    Conclude,
    Rest,
    ToggleCurse(String),
    /// With another seed.
    Restart,
}

/// A stage that has been left behind.
#[derive(Clone, Debug, PartialEq)]
pub enum Leg {
    Fight { encounter: String, plays: Vec<Play> },
    Rest,
}

/// All that decides a run. It is played again from this whenever the content changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub campaign: Option<Key>,
    pub seed: u64,
    /// `None` is the party that the campaign offers.
    pub party: Option<Party>,
    pub curses: Vec<String>,
    pub legs: Vec<Leg>,
    /// The fight that is under way.
    pub entered: Option<String>,
}

/// Where a route has led.
pub struct Whereabouts {
    pub pack: Pack,
    pub run: Run,
    pub progress: Progress,
    /// Why the route could not be followed to its end, after an edit.
    pub detour: Option<String>,
    /// How many of its legs were.
    pub legs: usize,
}

#[derive(Default)]
pub struct Journey {
    pub route: Route,
    whereabouts: Memo<(u64, Route), Result<Whereabouts, String>>,
}

fn walk(run: &mut Run, progress: &mut Progress, leg: &Leg) -> Result<(), Error> {
    let Leg::Fight { encounter, plays } = leg else { return run.rest(progress).map(drop) };
    run.enter(encounter, &mut ())?;
    // The run lays its curses itself, and they are the first of the plays.
    let laid = run.session().map_or(0, |session| session.replay().plays.len());
    let mut plays = plays.iter().skip(laid).peekable();
    while let Some(turn) = run.session().map(|it| it.battle()).filter(|it| !it.is_over()).map(|it| it.turn()) {
        match plays.next_if(|play| play.turn <= turn + 1) {
            Some(play) => run.play(play.action.clone(), &mut ())?,
            None => run.step(&mut ())?,
        }
    }
    run.conclude(progress).map(drop)
}

impl Route {
    fn start(&self, pack: &Pack, campaign: &str) -> Result<Run, Error> {
        let party = self.party.clone().unwrap_or(Outline::new(pack, campaign)?.offered_party());
        Run::rehearse(pack, campaign, self.seed, &party, &Vec::from_iter(self.curses.iter().map(String::as_str)))
    }

    fn follow(&self, workspace: &Workspace, legs: usize) -> Result<Whereabouts, JobError> {
        let campaign = self.campaign.as_ref().ok_or(JobError::Request("no campaign is open".into()))?;
        let plays = self.legs.iter().flat_map(|leg| if let Leg::Fight { plays, .. } = leg { &plays[..] } else { &[] });
        let pack = packs::pack(workspace, Some(campaign), &Vec::from_iter(plays.cloned()))?;
        let (mut run, mut progress) = (self.start(&pack, &campaign.id)?, Progress::default());
        for (done, leg) in self.legs.iter().take(legs).enumerate() {
            if let Err(error) = walk(&mut run, &mut progress, leg) {
                let detour = Some(say!("since-edit-stage-stage-goes", stage = done + 1, error));
                return Ok(Whereabouts { detour, ..self.follow(workspace, done)? });
            }
        }
        let is_offered = |it: &&String| matches!(run.next(), Next::Fight(offered) if offered.contains(&it.as_str()));
        if let Some(encounter) = self.entered.as_ref().filter(|_| legs == self.legs.len()).filter(is_offered) {
            run.enter(encounter, &mut ())?;
        }
        Ok(Whereabouts { pack, run, progress, detour: None, legs })
    }
}

impl Journey {
    /// Starts afresh unless this campaign is being played with this party.
    pub fn follow(&mut self, campaign: &Key, party: Option<&Party>) {
        if self.route.campaign.as_ref() != Some(campaign) || self.route.party.as_ref() != party {
            self.route = Route { campaign: Some(campaign.clone()), seed: 1, party: party.cloned(), ..Route::default() };
        }
    }

    pub fn whereabouts(&self, document: &Document) -> Arc<Result<Whereabouts, String>> {
        let follow = || self.route.follow(document.workspace(), self.route.legs.len()).map_err(reasons::of_job);
        self.whereabouts.get((document.revision(), self.route.clone()), follow)
    }

    /// `plays` are those of the battle in the preview.
    pub fn run(&mut self, command: JourneyCommand, document: &Document, plays: &[Play]) {
        if let Ok(whereabouts) = &*self.whereabouts(document) {
            self.route.legs.truncate(whereabouts.legs);
        }
        let route = &mut self.route;
        match command {
            JourneyCommand::Enter(encounter) => route.entered = Some(encounter),
            JourneyCommand::Conclude => {
                route.legs.extend(route.entered.take().map(|encounter| Leg::Fight { encounter, plays: plays.into() }));
            }
            JourneyCommand::Rest => route.legs.push(Leg::Rest),
            JourneyCommand::ToggleCurse(curse) if route.curses.contains(&curse) => {
                route.curses.retain(|it| *it != curse)
            }
            JourneyCommand::ToggleCurse(curse) => route.curses.push(curse),
            JourneyCommand::Restart => (route.seed, route.legs, route.entered) = (route.seed + 1, Vec::new(), None),
        }
    }
}

/// What comes of many runs.
#[derive(Serialize, Deserialize)]
pub struct Survey {
    pub campaign: Key,
    pub totals: RunTotals,
    pub unlocks: Vec<Earning>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Surveying {
    pub campaign: Key,
    pub party: Option<Party>,
    pub policy: Policy,
}

impl Errand for Surveying {
    type Answer = Survey;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Survey, JobError> {
        let (Self { campaign, party, policy }, is_wanted) = (self, bench.is_wanted);
        let pack = packs::pack(workspace, Some(&campaign), &[])?;
        let party = party.unwrap_or(Outline::new(&pack, &campaign.id)?.offered_party());
        let expedition = Expedition::new(&pack, &campaign.id, &party, &[]);
        let mut totals = RunTotals::default();
        for first in (1..=RUNS).step_by(RUNS_A_BATCH as usize).take_while(|_| is_wanted()) {
            totals = totals.merge(expedition.simulate(Plan::new(policy, first, RUNS_A_BATCH), &|_| ())?);
        }
        let unlocks = expedition.earnings(policy, 1, PLAYERS_FOLLOWED, is_wanted)?.unwrap_or_default();
        Ok(Survey { campaign, totals, unlocks })
    }
}
