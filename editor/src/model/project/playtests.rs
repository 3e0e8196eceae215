//! The files that testers have sent.

use std::path::PathBuf;
use std::sync::Arc;

use halfgrid_compiler::Key;
use halfgrid_game::Replay;
use halfgrid_jobs::playtests::{LogFiles, Logs, Playtest, keep_player};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Player;
use halfgrid_words::say;

use super::state::Project;
use crate::model::analysis::{Fitting, TestersFiles};
use crate::model::commands::command::PlaytestsCommand;
use crate::model::document::place::{Page, Place};
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Notices, Outcome, refuse};
use crate::model::playback::battle::PreviewCommand;
use crate::model::tasks::State;
use crate::model::wording::reasons;

/// They are all held in memory. The command line has no such limit.
const MOST_BYTES: usize = 256 << 20;
/// The id of the player that is fitted. Fitting again brings that one up to date.
const FITTED: &str = "testers";

impl Project {
    pub fn playtest(&self) -> Option<State<Playtest>> {
        (!self.testers_files.texts.is_empty()).then(|| self.tasks.ask(self.workspace(), self.testers_files.clone()))
    }

    fn add_testers_files(&mut self, paths: &[PathBuf]) -> Outcome {
        let files = self.host.files();
        let found = LogFiles::find(&*files, paths).or_else(|why| refuse(reasons::of_job(why)))?;
        let mut texts = Vec::clone(&self.testers_files.texts);
        let mut bytes: usize = texts.iter().flat_map(|it| &it.1).map(String::len).sum();
        for index in 0..found.count() {
            let text = found.text(index);
            bytes += text.as_ref().map_or(0, String::len);
            if bytes > MOST_BYTES {
                return refuse(say!("too-many-testers-files"));
            }
            texts.push((found.name(index).into(), text));
        }
        if found.count() == 0 {
            return refuse(say!("no-testers-file-there"));
        }
        self.set_testers_files(texts);
        self.go(Place::new(Page::Playtests));
        Ok(())
    }

    fn set_testers_files(&mut self, texts: Vec<(String, Result<String, String>)>) {
        self.testers_files = TestersFiles { serial: self.testers_files.serial + 1, texts: Arc::new(texts) };
        self.tasks.cancel::<Fitting>();
    }

    /// Opens a replay after its `turn`, with the plays that follow it made.
    pub fn show_replay_at_its_turn(&mut self, replay: Replay) -> Outcome {
        let turn = replay.turn as usize;
        self.show_replay(replay).or_else(refuse)?;
        self.preview.run(PreviewCommand::ScrubTo(turn), &self.document)
    }

    fn keep_fitted(&mut self, settings: Player, notices: &mut Notices) -> Outcome {
        let after = Place::new(Page::Definition(Key::new(Table::Players, FITTED)));
        let change = keep_player(self.workspace(), FITTED, settings)?;
        let remark = Some(say!("kept-player-id", id = FITTED));
        let proposal =
            Proposal { after: after.clone(), remark, ..Proposal::new(say!("keep-this-player"), change, &self.place) };
        self.apply(proposal, notices);
        self.go(after);
        Ok(())
    }

    pub(super) fn on_playtests(&mut self, command: PlaytestsCommand, notices: &mut Notices) -> Outcome {
        match command {
            PlaytestsCommand::Add(paths) => self.add_testers_files(&paths)?,
            PlaytestsCommand::Clear => self.set_testers_files(Vec::new()),
            PlaytestsCommand::Watch(replay) => self.show_replay_at_its_turn(*replay)?,
            PlaytestsCommand::Fit => self.tasks.start(self.document.workspace(), Fitting(self.testers_files.clone())),
            PlaytestsCommand::Keep(settings) => self.keep_fitted(settings, notices)?,
        }
        Ok(())
    }
}
