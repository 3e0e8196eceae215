//! Verifies one person's log by playing it, and keeps only what a report needs.

use std::collections::{BTreeMap, BTreeSet};

use halfgrid_game::campaign::Outline;
use halfgrid_game::{Action, Error, LoggedBattle, LoggedRun, Outcome, Pack, PlayLog, Session, Table};
use serde::{Deserialize, Serialize};

use crate::review::losses::{Cause, cause};

/// How a battle was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    Deaths,
    TurnLimit,
    Goal,
    Script,
}

/// One battle. Ids are those that the pack has now.
pub struct Attempt {
    pub encounter: String,
    /// Its position among the log's battles.
    pub number: usize,
    /// `None` if it was not played to its end.
    pub is_won: Option<bool>,
    pub defeat: Option<Defeat>,
    /// Whether the person had never played this fight, in any version.
    pub is_first: bool,
    /// Whether the log ends with it.
    pub is_last: bool,
    pub milliseconds: u64,
    /// Only of a first one.
    pub cards: BTreeSet<String>,
    pub characters: BTreeSet<String>,
}

/// What was played on other content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aside {
    pub people: u64,
    pub battles: u64,
    pub runs: u64,
}

pub struct Tester {
    /// The same for two copies of one log, however long each is.
    pub identity: (u32, Option<(String, u64)>),
    /// Rises with all that is added to a log.
    pub length: (usize, usize, u64, usize),
    pub attempts: Vec<Attempt>,
    /// Each with whether it is the person's first of that campaign, and whether it is their last.
    pub runs: Vec<(LoggedRun, bool, bool)>,
    /// By version.
    pub aside: BTreeMap<String, Aside>,
}

impl Tester {
    /// Whether the person won, or `None` if they stopped in the middle. One who gave up and went on has lost.
    pub fn result(attempt: &Attempt) -> Option<bool> {
        attempt.is_won.or((!attempt.is_last).then_some(false))
    }
}

pub struct Verifier<'a> {
    pack: &'a Pack,
    /// The fingerprint of each campaign.
    campaigns: BTreeMap<&'a str, String>,
}

fn is_cheat(action: &Action) -> bool {
    matches!(action, Action::Console { .. })
}

impl<'a> Verifier<'a> {
    pub fn new(pack: &'a Pack) -> Result<Self, Error> {
        let fingerprint = |id| Ok::<_, Error>((id, Outline::new(pack, id)?.lasting_fingerprint()?));
        Ok(Self {
            pack,
            campaigns: pack.ids(Table::Campaigns)?.into_iter().map(fingerprint).collect::<Result<_, _>>()?,
        })
    }

    /// `None` if it was played on other content.
    fn replayed(&self, logged: &LoggedBattle) -> Result<Option<Session>, String> {
        let replay = &logged.replay;
        if replay.plays.iter().any(|it| is_cheat(&it.action)) {
            return Err("has a console command among its plays".into());
        }
        match Session::resume(self.pack, replay, &mut ()) {
            Ok(session) if replay.knows_content() && session.adjustments().is_empty() => {
                let is_alike = session.battle().outcome() == logged.outcome && session.battle().turn() == replay.turn;
                if is_alike { Ok(Some(session)) } else { Err("does not end as the file says".into()) }
            }
            _ if !replay.knows_content() || !matches!(replay.compare(self.pack), Ok(None)) => Ok(None),
            Ok(_) => Err("has plays after its end".into()),
            Err(error) => Err(format!("can't be played: {error}")),
        }
    }

    fn attempt(&self, logged: &LoggedBattle, session: &Session, is_first: bool) -> Attempt {
        let (end, replay) = (session.battle(), session.replay());
        let card = |action: &Action| {
            if let Action::Card { card, .. } = action {
                Some(self.pack.current_id(Table::Cards, card).into())
            } else {
                None
            }
        };
        let members = end.units().filter(|it| is_first && it.member().is_some());
        let defeat = end.outcome().filter(|it| *it != Outcome::Victory).map(|_| match cause(end) {
            Cause::Deaths => Defeat::Deaths,
            Cause::TurnLimit => Defeat::TurnLimit,
            Cause::Goal(..) => Defeat::Goal,
            Cause::Script => Defeat::Script,
        });
        Attempt {
            encounter: self.pack.current_id(Table::Encounters, &replay.encounter).into(),
            number: 0,
            is_won: end.outcome().map(|it| it == Outcome::Victory),
            defeat,
            is_first,
            is_last: false,
            milliseconds: logged.ended.saturating_sub(logged.began),
            cards: logged.replay.plays.iter().filter(|_| is_first).filter_map(|it| card(&it.action)).collect(),
            characters: members.map(|it| it.about().id().into()).collect(),
        }
    }

    /// A log in which anything is not what its content would make of it is refused whole.
    pub fn tester(&self, log: PlayLog) -> Result<Tester, String> {
        log.check_format().map_err(|it| it.to_string())?;
        let first_run = log.runs.first().filter(|_| log.battles.first().is_none_or(|it| it.run.is_some()));
        let first = first_run.map(|it| (it.campaign.clone(), it.seed));
        let first = first.or(log.battles.first().map(|it| (it.replay.encounter.clone(), it.replay.seed)));
        let last_steps = log.battles.last().map_or(0, |it| it.replay.turn as usize + it.replay.plays.len());
        let length = (log.battles.len(), log.runs.len(), log.time, last_steps);
        let mut tester = Tester {
            identity: (log.log, first),
            length,
            attempts: Vec::new(),
            runs: Vec::new(),
            aside: BTreeMap::new(),
        };
        let (mut met, mut lost_runs, mut changed_runs) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (number, logged) in log.battles.iter().enumerate() {
            let is_last = number + 1 == log.battles.len();
            // To have looked at a fight is not to have tried it.
            if logged.outcome.is_none() && logged.replay.turn == 0 && !is_last {
                continue;
            }
            let is_first = met.insert(self.pack.current_id(Table::Encounters, &logged.replay.encounter));
            match self.replayed(logged).map_err(|why| format!("its battle {} {why}", number + 1))? {
                Some(session) => {
                    tester.attempts.push(Attempt { number, is_last, ..self.attempt(logged, &session, is_first) })
                }
                None => {
                    tester.aside.entry(logged.version.clone()).or_default().battles += 1;
                    changed_runs.extend(logged.run);
                }
            }
            lost_runs.extend(logged.run.filter(|_| logged.outcome.is_some_and(|it| it != Outcome::Victory)));
        }
        let (mut met, count) = (BTreeSet::new(), log.runs.len());
        for (number, mut run) in log.runs.into_iter().enumerate() {
            run.campaign = self.pack.current_id(Table::Campaigns, &run.campaign).into();
            let is_first = met.insert(run.campaign.clone());
            if self.campaigns.get(&*run.campaign) != Some(&run.content) || changed_runs.contains(&number) {
                tester.aside.entry(run.version).or_default().runs += 1;
                continue;
            }
            if lost_runs.contains(&number) && run.is_cleared.replace(false) == Some(true) {
                return Err(format!("its run {} is cleared, though a battle of it is lost", number + 1));
            }
            tester.runs.push((run, is_first, number + 1 == count));
        }
        tester.aside.values_mut().for_each(|it| it.people = 1);
        Ok(tester)
    }
}
