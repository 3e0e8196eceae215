//! A playtester's visit: what their link plays, the log of all that they have played, and keeping both.

use std::collections::BTreeMap;

use halfgrid_compiler::file_stem;
use halfgrid_game::{Action, PlayLog, Replay, Session};
use halfgrid_jobs::packs;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::state::Project;
use crate::model::commands::command::TesterCommand;
use crate::model::document::place::{Page, Place, Tab};
use crate::model::notices::{Notices, Outcome, Topic, Trouble, refuse};
use crate::model::playback::battle::PreviewCommand;
use crate::model::playback::campaign::{CampaignCommand, Route, play_until};
use crate::model::playback::tester::{Bookmark, Kept, Tester};
use crate::model::wording::reasons;

const KEPT: &str = "playtest.json";

fn not_kept(why: impl std::fmt::Display) -> Trouble {
    Trouble::Failed(Topic::Storage, say!("browser-cant-keep", why))
}

impl Project {
    /// Says whether this is the tester's first visit. `random` is the log's number, and the seed if the link has none.
    pub fn welcome_tester(&mut self, id: &str, seed: Option<u64>, random: u32, notices: &mut Notices) -> Outcome<bool> {
        let found =
            [Table::Encounters, Table::Campaigns].into_iter().find_map(|it| self.workspace().definition(it, id));
        let why = || say!("link-leads-to-no-battle", why = say!("this-project-has-no-fight", id));
        let subject = found.ok_or_else(|| Trouble::Failed(Topic::Open, why()))?.key.clone();
        let kept = self.host.load_json::<Kept>(KEPT).unwrap_or_else(|why| {
            notices.report(not_kept(why));
            None
        });
        let is_new = kept.is_none();
        let kept = kept.unwrap_or_else(|| Kept { log: PlayLog::new(random), links: BTreeMap::new() });
        let is_of_link = |it: &&Bookmark| subject.table == Table::Campaigns || seed.is_none_or(|seed| seed == it.seed);
        let fresh = || {
            let seed = seed.unwrap_or(random.into());
            Bookmark {
                seed,
                route: Route { campaign: Some(subject.clone()), seed, ..Route::default() },
                ..Bookmark::default()
            }
        };
        let Bookmark { route, seed: battle_seed, plays, turn } =
            kept.links.get(&subject.to_string()).filter(is_of_link).cloned().unwrap_or_else(fresh);
        (self.party, self.campaign.route) = (route.party.clone(), route);
        self.go(Place { tab: Tab::Preview, ..Place::new(Page::Definition(subject.clone())) });
        self.catch_up(notices);
        if let Some(mut replay) = self.preview.replay().cloned() {
            replay.seed = if subject.table == Table::Campaigns { replay.seed } else { battle_seed };
            replay.plays = if plays.is_empty() { replay.plays } else { plays };
            self.preview.load(&subject, replay);
            self.preview.run(PreviewCommand::ScrubTo(turn), &self.document)?;
        }
        self.tester = Some(Tester { subject, has_own_seed: seed.is_some(), kept, now: 0 });
        Ok(is_new)
    }

    fn testers_place(&self) -> Bookmark {
        let timeline = self.preview.timeline(&self.document);
        let turn = self.preview.turn(&timeline);
        let plays = timeline.made.iter().filter(|it| it.turn as usize <= turn + 1).cloned().collect();
        Bookmark { route: self.campaign.route.clone(), seed: self.preview.seed(), plays, turn }
    }

    fn log(
        &self,
        Tester { subject, kept, now, .. }: &mut Tester,
        at: &Bookmark,
    ) -> Result<(), halfgrid_jobs::JobError> {
        if subject.table == Table::Encounters {
            let replay = Replay::new(&subject.id, at.seed, at.turn as u32, at.plays.clone());
            kept.log.note_battle(
                &Session::resume(&packs::pack(self.workspace(), Some(subject), &[])?, &replay, &mut ())?,
                *now,
            );
        } else if let Ok(so_far) = &*self.campaign.so_far(&self.document) {
            // Until its first step, a run's party is still being chosen.
            let mut run = so_far.run.clone();
            play_until(&mut run, &at.plays, at.turn as u32)?;
            if so_far.legs > 0 || run.session().is_some() {
                kept.log.note_run(&run, *now)?;
            }
        }
        Ok(())
    }

    /// Logs and keeps whatever the tester has done since it was last called.
    pub(super) fn follow_tester(&mut self) -> Outcome {
        let Some(mut tester) = self.tester.take() else { return Ok(()) };
        let (link, at) = (tester.subject.to_string(), self.testers_place());
        let mut outcome = Ok(());
        if tester.kept.links.get(&link) != Some(&at) {
            let logged = self.log(&mut tester, &at).or_else(|why| refuse(reasons::of_job(why)));
            tester.kept.links.insert(link, at);
            outcome = self.host.store_json(KEPT, &tester.kept).map_err(not_kept).and(logged);
        }
        self.tester = Some(tester);
        outcome
    }

    pub(super) fn on_tester(&mut self, command: TesterCommand, notices: &mut Notices) -> Outcome {
        let Some(Tester { subject, has_own_seed, kept, .. }) = &self.tester else { return Ok(()) };
        match command {
            TesterCommand::StartAgain if subject.table == Table::Campaigns => {
                self.campaign.run(CampaignCommand::Restart, &self.document, &[])?;
                self.preview.unload(subject);
            }
            TesterCommand::StartAgain => {
                let seed = self.preview.seed().wrapping_add(u64::from(!has_own_seed));
                self.preview.load(subject, Replay::new(&subject.id, seed, 0, Vec::new()));
            }
            TesterCommand::Download => {
                let name = format!("{}-playtest-{}.json", file_stem(&self.workspace().package().id), kept.log.log);
                let text = serde_json::json!(kept.log).to_string();
                let file =
                    self.host.deliver_inside(self.workspace(), name.as_ref(), text.as_bytes()).map_err(not_kept)?;
                notices.say(say!("send-file-to-designer", file = file.display()));
            }
        }
        Ok(())
    }

    /// Whether starting again would give up something that is under way.
    pub fn has_play_under_way(&self) -> bool {
        let (timeline, so_far) = (self.preview.timeline(&self.document), self.campaign.so_far(&self.document));
        let turn = self.preview.turn(&timeline);
        match (self.place.definition().map(|it| it.table), &*so_far) {
            (Some(Table::Campaigns), Ok(it)) => !it.run.is_over() && (it.legs > 0 || it.run.session().is_some()),
            _ => {
                turn < timeline.last_turn()
                    && (turn > 0 || timeline.made.iter().any(|it| !matches!(it.action, Action::Curse { .. })))
            }
        }
    }
}
