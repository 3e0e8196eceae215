//! Compares the content with its baseline, and acts on the differences.

use std::path::PathBuf;
use std::sync::Arc;

use halfgrid_compiler::{Key, Packages, Workspace};
use halfgrid_jobs::diff::{self, Difference};
use halfgrid_jobs::lineup::Lineup;
use halfgrid_jobs::runs::Runs;
use halfgrid_lab::Estimate;
use halfgrid_words::say;

use super::state::Project;
use crate::model::analysis::{
    CampaignRuns, Comparison, Earlier, Effects, EffectsOfChanges, OneChange, RateBefore, RunsBefore, Version, WinRate,
};
use crate::model::commands::command::{Baseline, ChangesCommand, Effect};
use crate::model::document::place::{Page, Place};
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Notices, Outcome, Trouble, refuse};
use crate::model::playback::side_by_side::SideBySide;
use crate::model::tasks::State;
use crate::model::wording::{changes::patch_notes, reasons};

impl Project {
    pub fn comparison(&self) -> Arc<Comparison> {
        let before = &self.changes.before;
        let compare = || Comparison::new(before.clone(), self.workspace());
        self.changes.comparison.get((self.document.revision(), before.serial), compare)
    }

    /// The change to one value, if it has been changed.
    pub fn change_at(&self, key: Option<&Key>, at: &[String]) -> Option<OneChange> {
        let is_it = |it: &&OneChange| {
            it.key.as_ref() == key && matches!(&it.difference, Difference::Value { path, .. } if path == at)
        };
        self.comparison().changes.iter().find(is_it).cloned()
    }

    pub fn effects(&self) -> State<Effects> {
        self.tasks.ask(self.workspace(), EffectsOfChanges { before: self.changes.before.clone(), policy: self.policy })
    }

    /// What a fight or a campaign was called, if it was there and a change can affect it.
    fn reached(&self, key: &Key) -> Option<Key> {
        let comparison = self.comparison();
        comparison
            .earlier(self.workspace(), key)
            .filter(|_| !comparison.reaching(self.workspace(), key).is_empty())
            .cloned()
    }

    /// `None` if no change reaches it.
    pub fn rate_before(&self, key: &Key, lineup: Lineup) -> Option<State<Estimate>> {
        let task = WinRate { encounter: self.reached(key)?, lineup, policy: self.policy };
        Some(self.tasks.ask(self.workspace(), Earlier { version: self.changes.before.clone(), task }))
    }

    /// `None` if no change reaches it, and while it is being played.
    pub fn runs_before(&self, key: &Key) -> Result<Option<Arc<Runs>>, String> {
        let Some(campaign) = self.reached(key) else { return Ok(None) };
        let task = CampaignRuns { campaign, party: self.party.clone(), policy: self.policy };
        self.tasks.ask(self.workspace(), Earlier { version: self.changes.before.clone(), task }).best()
    }

    pub fn side_by_side(&self, key: &Key, seed: u64) -> Arc<Result<SideBySide, String>> {
        let play = || {
            let was = self.comparison().earlier(self.workspace(), key).cloned().unwrap_or_else(|| key.clone());
            SideBySide::play([(&self.changes.before.workspace, &was), (self.workspace(), key)], self.policy, seed)
                .map_err(reasons::of_job)
        };
        let question = (self.document.revision(), self.changes.before.serial, key.clone(), seed, self.policy);
        self.changes.side_by_side.get(question, play)
    }

    fn with_texts(&self, texts: impl IntoIterator<Item = (PathBuf, Option<String>)>) -> Version {
        let mut workspace = self.workspace().clone();
        workspace.set_texts(texts);
        Version::new(workspace)
    }

    fn version(&self, baseline: &Baseline) -> Outcome<Version> {
        let now = self.workspace();
        let refused = |why: String| Trouble::Refused(say!("cant-compare-why", why));
        Ok(match baseline {
            Baseline::Opened => self.changes.opened.clone(),
            Baseline::Saved => self.with_texts(self.document.saved_texts()),
            Baseline::Commit => {
                let is_content =
                    |path: &std::path::Path| now.source(path).map_or_else(|| now.would_hold(path), |it| now.owns(it));
                let committed = self.host.committed(now.root(), &is_content).map_err(|why| refused(why.to_string()))?;
                let own = now.sources().filter(|it| now.owns(it)).map(|it| (it.path().to_owned(), None));
                let committed = committed.into_iter().map(|(path, text)| (path, Some(text)));
                self.with_texts(std::collections::BTreeMap::from_iter(own.chain(committed)))
            }
            Baseline::Pack(path) => Version::new(
                Workspace::open_in(self.host.files(), &Packages::new(path))
                    .map_err(|why| refused(reasons::of_open(&why)))?,
            ),
        })
    }

    fn compare_with(&mut self, baseline: Baseline) -> Outcome {
        (self.changes.before, self.changes.baseline) = (self.version(&baseline)?, baseline);
        self.tasks.cancel::<RateBefore>();
        self.tasks.cancel::<RunsBefore>();
        Ok(())
    }

    /// For when the files on disk, or git's last commit, may have become other ones.
    pub(super) fn refresh_baseline(&mut self, notices: &mut Notices) {
        if matches!(self.changes.baseline, Baseline::Saved | Baseline::Commit) {
            self.compare_with(self.changes.baseline.clone()).unwrap_or_else(|trouble| notices.report(trouble));
        }
    }

    /// `before` is the content as it was until files came from disk.
    pub(super) fn note_theirs(&mut self, before: Workspace, notices: &mut Notices) {
        self.changes.theirs.extend(Comparison::new(Version::new(before), self.document.workspace()).changes);
        self.refresh_baseline(notices);
    }

    pub(super) fn on_changes(
        &mut self,
        command: ChangesCommand,
        notices: &mut Notices,
        effects: &mut Vec<Effect>,
    ) -> Outcome {
        match command {
            ChangesCommand::CompareWith(baseline) => {
                self.compare_with(baseline)?;
                self.changes.watched = None;
                self.go(Place::new(Page::Changes));
            }
            ChangesCommand::TakeBack(change) => {
                let comparison = self.comparison();
                if !comparison.changes.contains(&change) {
                    return refuse(say!("that-change-is-gone"));
                }
                let (old, OneChange { key, difference }) = (&comparison.before.workspace, &*change);
                let name = say!("take-back-change", change = self.teller().change(old, key.as_ref(), difference));
                let proposal =
                    Proposal::new(name, diff::take_back(old, self.workspace(), key.as_ref(), difference)?, &self.place);
                self.apply(proposal, notices);
            }
            ChangesCommand::Watch(watched) => self.changes.watched = watched,
            ChangesCommand::CopyNotes => {
                let comparison = self.comparison();
                if comparison.changes.is_empty() {
                    return refuse(say!("nothing-has-changed"));
                }
                let changes = comparison.changes.iter().map(|it| (it.key.as_ref(), &it.difference));
                effects.push(Effect::Copy(patch_notes(self.teller(), &comparison.before.workspace, changes)));
                notices.say(say!("copied-patch-notes"));
            }
        }
        Ok(())
    }
}
