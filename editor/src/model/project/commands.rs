//! Runs a project's commands, and keeps all that depends on its text in step.

use std::sync::Arc;

use halfgrid_compiler::Key;
use halfgrid_game::{Play, Replay};
use halfgrid_jobs::report::forum;
use halfgrid_jobs::sheet::Selection;
use halfgrid_jobs::suggest::Wish;
use halfgrid_lab::Solution;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::state::Project;
use crate::model::analysis::WinningLine;
use crate::model::commands::command::{Effect, ProjectCommand};
use crate::model::document::Travelled;
use crate::model::document::place::{Page, Place, Tab, Way};
use crate::model::document::proposal::Proposal;
use crate::model::editing::board::{BoardCommand, encounter};
use crate::model::editing::edit::Edit;
use crate::model::editing::variant::variant;
use crate::model::notices::{Notices, Outcome, Trouble, refuse};
use crate::model::playback::renames::Renames;

impl Project {
    /// Opens the list of problems, and the page of the first.
    pub fn show_first_problem(&mut self) {
        self.shows_problems = true;
        if let Some(problem) = self.workspace().diagnostics().first() {
            self.go(Place::of_problem(problem));
        }
    }

    pub fn run(&mut self, command: ProjectCommand, notices: &mut Notices, effects: &mut Vec<Effect>) -> Outcome {
        match command {
            ProjectCommand::Go(Page::Changes) => {
                self.changes.watched = None;
                self.refresh_baseline(notices);
                self.go(Place::new(Page::Changes));
            }
            ProjectCommand::Go(page) if page == self.place.page => {}
            ProjectCommand::Go(page) => self.go(Place::new(page)),
            ProjectCommand::GoTo(place) => self.go(place),
            ProjectCommand::OpenTab(tab) => self.place.open_tab(tab, self.document.workspace()),
            ProjectCommand::SetLanguage(language) => self.language = language,
            ProjectCommand::Retrace(way) => match self.trail.follow(way, &self.place, self.document.workspace()) {
                Some(place) => self.arrive(place),
                None => return refuse(say!("there-is-no-page")),
            },
            ProjectCommand::ToggleProblems => self.shows_problems = !self.shows_problems,
            ProjectCommand::CopyReport => {
                effects.push(Effect::Copy(forum::post(self.workspace(), &self.about_expectations())));
                notices.say(say!("copied-report"));
            }
            ProjectCommand::Edit(edit) => self.edit(edit, notices)?,
            ProjectCommand::EndWord => self.document.end_word(),
            ProjectCommand::Travel(way) => {
                self.travel(way, notices);
                self.follow_art(notices)?;
            }
            ProjectCommand::Save => self.save(notices)?,
            ProjectCommand::Build => self.build(notices)?,
            ProjectCommand::Package(file) => self.package(&file, notices)?,
            ProjectCommand::ExportTables(file) => self.export(&Selection::Tables(Vec::new()), &file, notices)?,
            ProjectCommand::ExportNames(file) => self.export(&Selection::Names, &file, notices)?,
            ProjectCommand::ExportIds(file) => self.write_out(
                &file,
                || halfgrid_jobs::id_constants::source(self.workspace(), &file).map(Vec::from),
                notices,
            )?,
            ProjectCommand::Import(incoming) => {
                let (proposal, import) = (self.import(&incoming)?, self.import_of(&incoming));
                if let Ok(import) = &*import {
                    import
                        .remember(&*self.host.files(), self.workspace())
                        .or_else(|why| refuse(crate::model::wording::reasons::of_job(why)))?;
                }
                self.apply(proposal, notices);
            }
            ProjectCommand::SetArt(unit, file) => {
                let proposal = self.set_art(unit, &file)?;
                self.apply(proposal, notices);
            }
            ProjectCommand::DiskChanged(paths) => _ = self.disk_changed(&paths, notices)?,
            ProjectCommand::Settle(choices) => self.settle(&choices, notices)?,
            ProjectCommand::RestoreBackup => self.restore_backup(notices)?,
            ProjectCommand::DiscardBackup => self.discard_backup(notices),
            ProjectCommand::ToggleThreats => self.board.shows_threats ^= true,
            ProjectCommand::Board(command) => self.on_board(command, notices, effects)?,
            ProjectCommand::SetPolicy(policy) => self.policy = policy,
            ProjectCommand::SeekLine => {
                let Wish { encounter, lineup, .. } = self.wish()?;
                let party = lineup.party().cloned();
                self.tasks
                    .start(self.document.workspace(), WinningLine { encounter, party, seed: self.preview.seed() });
            }
            ProjectCommand::Analysis(command) => self.on_analysis(command, notices)?,
            ProjectCommand::Changes(command) => self.on_changes(command, notices, effects)?,
            ProjectCommand::MakeVariant { is_harder } => {
                match self.place.definition().and_then(|key| variant(self.workspace(), key, is_harder)) {
                    Some(order) => self.edit(Edit::Create(order), notices)?,
                    None => return refuse(say!("open-a-fight-first")),
                }
            }
            ProjectCommand::Preview(command) => self.preview.run(command, &self.document)?,
            ProjectCommand::TryParty(party) => self.party = party,
            ProjectCommand::Campaign(command) => {
                self.campaign.run(command, &self.document, &self.preview.timeline(&self.document).made)?;
            }
            ProjectCommand::SaveReplay => self.save_replay(notices)?,
            ProjectCommand::OpenReplay(file) => self.open_replay(&file, notices)?,
            ProjectCommand::Tester(command) => self.on_tester(command, notices)?,
            ProjectCommand::Playtests(command) => self.on_playtests(command, notices)?,
            ProjectCommand::KeepAsExpectation => self.edit(self.as_expectation()?, notices)?,
            ProjectCommand::Drill(command) => match &*self.drill.setup(&self.document) {
                Ok(setup) => self.drill.run(command, setup),
                Err(why) => return refuse(say!("drill-cant-be-played-why", why)),
            },
            ProjectCommand::KeepInputs => self.keep_inputs(notices)?,
            ProjectCommand::KeepLog => self.keep_log(notices)?,
            // The same files may have been picked again because they have changed.
            ProjectCommand::SetShipped(shipped) => (self.shipped, self.update) = (shipped, Default::default()),
            ProjectCommand::ChartLogs(paths) => self.chart_logs(&paths, notices)?,
            ProjectCommand::Pretend(progress) => self.pretend = *progress,
        }
        Ok(())
    }

    pub(super) fn go(&mut self, place: Place) {
        if place.page != self.place.page {
            self.trail.leave(Place { target: None, ..self.place.clone() });
        }
        self.arrive(place);
    }

    fn arrive(&mut self, place: Place) {
        if place.page != self.place.page {
            self.board.clear_tools();
        }
        self.place = place;
        self.board.show_selection(self.document.workspace(), &self.place);
    }

    fn edit(&mut self, edit: Edit, notices: &mut Notices) -> Outcome {
        let leads_away = edit.leads_away();
        let proposal = edit.propose(self.teller(), &self.place)?;
        if leads_away {
            self.go(proposal.after.clone());
        }
        self.apply(proposal, notices);
        Ok(())
    }

    pub(super) fn apply(&mut self, mut proposal: Proposal, notices: &mut Notices) {
        notices.last = None;
        if let Some(remark) = proposal.remark.take() {
            notices.say(remark);
        }
        self.document.apply(proposal);
    }

    fn travel(&mut self, way: Way, notices: &mut Notices) {
        let Some(Travelled { name, place, changed_anything }) = self.document.travel(way) else { return };
        notices.say(match way {
            _ if !changed_anything => say!("nothing-is-left-of-name", name),
            Way::Back => say!("undid-name", name),
            Way::Forward => say!("redid-name", name),
        });
        self.go(place);
    }

    fn on_board(&mut self, command: BoardCommand, notices: &mut Notices, effects: &mut Vec<Effect>) -> Outcome {
        let Some(key) = self.place.on_tab(Tab::Board) else { return refuse(say!("open-fights-board-first")) };
        let done = self.board.run(command, self.document.workspace(), key, &self.place)?;
        effects.extend(done.copied.map(Effect::Copy));
        if let Some(selection) = done.selection {
            self.place.selection = selection;
        }
        if let Some(proposal) = done.proposal {
            self.apply(proposal, notices);
        }
        Ok(())
    }

    /// Brings all that depends on the text, the place or background work up to date.
    pub fn catch_up(&mut self, notices: &mut Notices) {
        if self.followed.0 != self.document.revision() {
            let before = std::mem::replace(&mut self.followed_content, self.document.workspace().clone());
            let renames = Renames { before: &before, now: self.document.workspace() };
            renames.party(&mut self.party);
            self.board.brush.iter_mut().for_each(|unit| renames.id(Table::Units, unit));
            self.policy = halfgrid_jobs::players::named(self.document.workspace(), self.policy.word())
                .unwrap_or(halfgrid_lab::Policy::Regular);
            self.preview.follow(renames);
            self.campaign.route.follow_ids(renames);
        }
        let basis = (self.document.revision(), self.party.clone());
        if std::mem::replace(&mut self.followed, basis) != self.followed {
            self.tasks.outdate();
            self.board.trial = None;
        }
        if self.place.on_tab(Tab::Board).is_none() {
            self.board.trial = None;
        }
        if let Some(shown) = self.place.definition().and_then(|key| encounter(self.document.workspace(), key)) {
            self.place.selection.retain(|&index| index < shown.placements.len());
            self.board.wave = self.board.wave.min(shown.last_wave().max(shown.waves.len() as u8));
            self.board.show_selection(self.document.workspace(), &self.place);
        }
        if self.document.clash().is_none() {
            self.is_saving = false;
        }
        self.take_line(notices);
        self.follow_preview();
        self.drill.follow(self.place.on_tab(Tab::Drill));
        self.follow_tester().unwrap_or_else(|trouble| notices.report(trouble));
    }

    /// Puts the battle that the page is about into the preview, unless it is there.
    fn follow_preview(&mut self) {
        let Some(key) = self.place.on_tab(Tab::Preview).cloned() else { return self.preview.is_playing = false };
        if key.table == Table::Campaigns {
            self.campaign.follow(&key, self.party.as_ref());
            let so_far = self.campaign.so_far(&self.document);
            match so_far.as_ref().as_ref().ok().and_then(|it| it.run.session()).map(|it| it.replay()) {
                Some(replay) if self.preview.is_of(&key, replay) && self.preview.seed() == replay.seed => {}
                Some(replay) => self.preview.resume(&key, replay.clone()),
                None => self.preview.unload(&key),
            }
        } else {
            let replay = self.fresh_replay(&key, Vec::new());
            if !self.preview.is_of(&key, &replay) {
                self.preview.resume(&key, replay);
            }
        }
    }

    fn fresh_replay(&self, encounter: &Key, plays: Vec<Play>) -> Replay {
        Replay::new(&encounter.id, self.preview.seed(), 0, plays).with_party(self.party_for(encounter).cloned())
    }

    /// The search for a winning line is given up once the designer no longer looks at its encounter.
    fn take_line(&mut self, notices: &mut Notices) {
        let Some((WinningLine { encounter, .. }, state)) = self.tasks.started() else { return };
        match state.best().map(|found| found.map(Arc::unwrap_or_clone)) {
            _ if self.place.definition() != Some(&encounter) => {}
            Ok(None) => return,
            Ok(Some(Solution::Won(plays))) => {
                self.preview.load(&encounter, self.fresh_replay(&encounter, plays));
                self.place.tab = Tab::Preview;
                notices.say(say!("found-winning-line-press-play"));
            }
            Ok(Some(Solution::Impossible)) => notices.say(say!("no-winning-line-exists")),
            Ok(Some(Solution::Halted(halt))) => notices.report(Trouble::Refused(say!("search-halted", halt))),
            Ok(Some(Solution::NotFound)) => notices.say(say!("no-winning-line-was-found")),
            Err(why) => notices.report(Trouble::Refused(say!("no-line-can-be-sought", why))),
        }
        self.tasks.cancel::<WinningLine>();
    }

    /// Lets go of what lasts only while it is drawn.
    pub fn frame_drawn(&mut self) {
        self.place.target = None;
        self.tasks.frame_drawn();
    }
}
