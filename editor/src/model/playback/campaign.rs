//! One run of a campaign, which the designer plays.

use std::sync::Arc;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::campaign::{GoodsKind, Next, Outline, Run};
use halfgrid_game::{Error, Pack, Party, Play, Progress, PurchaseError, UnlockStatus};
use halfgrid_jobs::{JobError, packs};
use halfgrid_schemas::Table;
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use super::renames::Renames;
use crate::model::document::Document;
use crate::model::memo::Memo;
use crate::model::notices::{Outcome, refuse};
use crate::model::wording::reasons;

#[derive(Clone, Debug, PartialEq)]
pub enum CampaignCommand {
    Enter(String),
    /// Takes the battle in the preview as it has been played, and goes on.
    Conclude,
    /// Anything but a fight.
    Go(Leg),
    ToggleCurse(String),
    /// In the shop between runs.
    Buy(String),
    /// With another seed, and with all that the player keeps.
    Restart,
}

/// A step that has been taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Leg {
    Fight { encounter: String, plays: Vec<Play> },
    Rest,
    Visit(String),
    Choose { option: String, member: Option<String> },
    Leave,
}

/// All that decides a run. It is played again from this whenever the content changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub campaign: Option<Key>,
    pub seed: u64,
    /// `None` is the party that the campaign offers.
    pub party: Option<Party>,
    pub curses: Vec<String>,
    /// What earlier runs have left the player.
    pub progress: Progress,
    pub legs: Vec<Leg>,
    /// The fight that is under way.
    pub entered: Option<String>,
}

/// Where a route has led.
pub struct RunSoFar {
    pub pack: Pack,
    pub run: Run,
    pub progress: Progress,
    /// Why the route could not be followed to its end, after an edit.
    pub detour: Option<String>,
    /// How many of its legs were.
    pub legs: usize,
}

/// All the ways to earn one character.
pub struct Ways {
    pub character: String,
    pub is_unlocked: bool,
    /// How far along the nearest one is.
    pub percent: u32,
    pub unlocks: Vec<UnlockStatus>,
}

impl Ways {
    pub fn of(progress: &Progress, pack: &Pack) -> Vec<Self> {
        let mut all = progress.unlocks(pack);
        all.sort_by(|a, b| a.character.cmp(&b.character));
        let ways = |unlocks: &[UnlockStatus]| Self {
            character: unlocks[0].character.clone(),
            is_unlocked: unlocks.iter().any(|it| it.unlocked),
            percent: unlocks.iter().map(|it| halfgrid_lab::percent(it.goal.share)).max().unwrap_or(0),
            unlocks: unlocks.into(),
        };
        all.chunk_by(|a, b| a.character == b.character).map(ways).collect()
    }
}

#[derive(Default)]
pub struct CampaignPreview {
    pub route: Route,
    so_far: Memo<(u64, Route), Result<RunSoFar, String>>,
}

fn walk(run: &mut Run, progress: &mut Progress, leg: &Leg) -> Result<(), Error> {
    let (encounter, plays) = match leg {
        Leg::Fight { encounter, plays } => (encounter, plays),
        Leg::Rest => return run.rest(progress).map(drop),
        Leg::Visit(offer) => return run.visit(offer, progress).map(drop),
        Leg::Choose { option, member } => return run.choose(option, member.as_deref(), progress),
        Leg::Leave => return run.leave(progress),
    };
    run.enter(encounter, &mut ())?;
    play_until(run, plays, u32::MAX)?;
    run.conclude(progress).map(drop)
}

/// Plays the battle that a run has just entered, to the turn `last` and the plays that follow it.
pub fn play_until(run: &mut Run, plays: &[Play], last: u32) -> Result<(), Error> {
    // The run lays its curses itself, and they are the first of the plays.
    let laid = run.session().map_or(0, |session| session.replay().plays.len());
    let mut plays = plays.iter().skip(laid).peekable();
    while let Some(turn) = run.session().map(|it| it.battle()).filter(|it| !it.is_over()).map(|it| it.turn()) {
        match plays.next_if(|play| play.turn <= turn + 1) {
            Some(play) => run.play(play.action.clone(), &mut ())?,
            None if turn >= last => break,
            None => run.step(&mut ())?,
        }
    }
    Ok(())
}

impl Route {
    pub fn follow_ids(&mut self, renames: Renames) {
        self.campaign.iter_mut().for_each(|it| renames.key(it));
        renames.party(&mut self.party);
        self.curses.iter_mut().for_each(|it| renames.id(Table::Curses, it));
        self.entered.iter_mut().for_each(|it| renames.id(Table::Encounters, it));
        for leg in &mut self.legs {
            match leg {
                Leg::Fight { encounter, plays } => {
                    renames.id(Table::Encounters, encounter);
                    renames.plays(plays);
                }
                Leg::Visit(offer) => renames.id(Table::Offers, offer),
                Leg::Choose { option, member } => {
                    GoodsKind::ALL.iter().filter_map(|kind| kind.table()).for_each(|table| renames.id(table, option));
                    member.iter_mut().for_each(|it| renames.id(Table::Characters, it));
                }
                Leg::Rest | Leg::Leave => {}
            }
        }
    }

    fn start(&self, pack: &Pack, campaign: &str) -> Result<Run, Error> {
        let party = self.party.clone().unwrap_or(Outline::new(pack, campaign)?.offered_party());
        Run::rehearse(pack, campaign, self.seed, &party, &Vec::from_iter(self.curses.iter().map(String::as_str)))
    }

    fn follow(&self, workspace: &Workspace, legs: usize) -> Result<RunSoFar, JobError> {
        let campaign = self.campaign.as_ref().ok_or(JobError::Request("no campaign is open".into()))?;
        let plays = self.legs.iter().flat_map(|leg| if let Leg::Fight { plays, .. } = leg { &plays[..] } else { &[] });
        let pack = packs::pack(workspace, Some(campaign), &Vec::from_iter(plays.cloned()))?;
        let (mut run, mut progress) = (self.start(&pack, &campaign.id)?, self.progress.clone());
        progress.update(&pack);
        for (done, leg) in self.legs.iter().take(legs).enumerate() {
            if let Err(error) = walk(&mut run, &mut progress, leg) {
                let detour = Some(say!("since-edit-stage-stage-goes", stage = run.stage() + 1, error));
                return Ok(RunSoFar { detour, ..self.follow(workspace, done)? });
            }
        }
        let is_offered = |it: &&String| matches!(run.next(), Next::Fight(fights) | Next::Ways { fights, .. } if fights.contains(&it.as_str()));
        if let Some(encounter) = self.entered.as_ref().filter(|_| legs == self.legs.len()).filter(is_offered) {
            run.enter(encounter, &mut ())?;
        }
        Ok(RunSoFar { pack, run, progress, detour: None, legs })
    }
}

impl CampaignPreview {
    /// Starts afresh unless this campaign is being played with this party.
    pub fn follow(&mut self, campaign: &Key, party: Option<&Party>) {
        if self.route.campaign.as_ref() != Some(campaign) || self.route.party.as_ref() != party {
            let Route { campaign: before, seed, curses, progress, .. } = std::mem::take(&mut self.route);
            let (seed, curses) = if before.as_ref() == Some(campaign) { (seed, curses) } else { (1, Vec::new()) };
            self.route = Route {
                campaign: Some(campaign.clone()),
                seed,
                curses,
                party: party.cloned(),
                progress,
                ..Route::default()
            };
        }
    }

    pub fn so_far(&self, document: &Document) -> Arc<Result<RunSoFar, String>> {
        let follow = || self.route.follow(document.workspace(), self.route.legs.len()).map_err(reasons::of_job);
        self.so_far.get((document.revision(), self.route.clone()), follow)
    }

    /// `plays` are those of the battle in the preview.
    pub fn run(&mut self, command: CampaignCommand, document: &Document, plays: &[Play]) -> Outcome {
        let so_far = self.so_far(document);
        let so_far = so_far.as_ref().as_ref().ok();
        so_far.iter().for_each(|it| self.route.legs.truncate(it.legs));
        let route = &mut self.route;
        match command {
            CampaignCommand::Enter(encounter) => route.entered = Some(encounter),
            CampaignCommand::Conclude => {
                route.legs.extend(route.entered.take().map(|encounter| Leg::Fight { encounter, plays: plays.into() }));
            }
            CampaignCommand::Go(leg) => route.legs.push(leg),
            CampaignCommand::Buy(item) => {
                let bought = so_far.map(|it| route.progress.buy(&it.pack, &item)).transpose();
                bought.or_else(|why| match why {
                    PurchaseError::TooCostly { .. } => refuse(say!("option-too-costly")),
                    PurchaseError::NoItem(item) => refuse(say!("item-not-for-sale", item)),
                })?;
            }
            CampaignCommand::ToggleCurse(curse) if route.curses.contains(&curse) => {
                route.curses.retain(|it| *it != curse)
            }
            CampaignCommand::ToggleCurse(curse) => route.curses.push(curse),
            CampaignCommand::Restart => {
                so_far.iter().for_each(|it| route.progress.clone_from(&it.progress));
                (route.seed, route.legs, route.entered) = (route.seed.wrapping_add(1), Vec::new(), None);
            }
        }
        Ok(())
    }
}
