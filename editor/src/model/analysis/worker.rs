//! Answers tasks in a browser's worker, with a workspace of its own that it keeps like the editor's.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{Packages, Workspace};
use halfgrid_jobs::pacing::Pace;
use halfgrid_jobs::suggest::Wish;
use halfgrid_words::{Language, say};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::builds::ComparisonOfBuilds;
use super::campaign::{CampaignRuns, ReviewOfCampaign};
use super::changes::{Earlier, EffectsOfChanges};
use super::expectations::Expectations;
use super::fight::{ArrivingParties, HeatMap, ReviewOfFight, WinRate, WinningLine};
use super::playtests::{Fitting, TestersFiles};
use super::tuning::Tuning;
use crate::model::host::{Job, News};
use crate::model::tasks::{Listed, Task, carry_out};

/// Takes each piece of [`News`], as JSON.
pub type Tell<'a> = &'a (dyn Fn(String) + Sync);
type Answering = fn(Value, &Workspace, Tell) -> serde_json::Result<()>;
type Texts = BTreeMap<PathBuf, String>;

fn answer_in_json<T: Task>(task: Value, workspace: &Workspace, tell: Tell) -> serde_json::Result<()> {
    carry_out::<T>(serde_json::from_value(task)?, workspace, &|| true, &|news| tell(json!(news).to_string()));
    Ok(())
}

macro_rules! list_tasks {
    ($($task:ident),*) => {
        $(impl Listed for $task {
            const NAME: &str = stringify!($task);
        })*

        const KINDS: &[(&str, Answering)] = &[$(($task::NAME, answer_in_json::<$task>)),*];
    };
}

list_tasks!(
    ArrivingParties,
    Pace,
    WinRate,
    HeatMap,
    ReviewOfFight,
    WinningLine,
    Wish,
    Tuning,
    CampaignRuns,
    ReviewOfCampaign,
    ComparisonOfBuilds,
    Expectations,
    EffectsOfChanges,
    RateBefore,
    RunsBefore,
    TestersFiles,
    Fitting
);

pub type RateBefore = Earlier<WinRate>;
pub type RunsBefore = Earlier<CampaignRuns>;

fn own_texts(workspace: &Workspace) -> Texts {
    workspace.sources().filter(|it| workspace.owns(it)).map(|it| (it.path().into(), it.text().into())).collect()
}

/// A task, with all that a worker needs beside the stored files.
#[derive(Serialize, Deserialize)]
struct Letter {
    kind: String,
    task: Value,
    language: String,
    /// The bases, and last the project.
    packages: Vec<PathBuf>,
    /// The project's files as they stand, saved or not.
    texts: Texts,
}

pub fn letter(job: &dyn Job) -> String {
    let (workspace, (kind, task)) = (job.workspace(), job.task());
    let (language, packages) = (Language::spoken().tag().into(), workspace.watched().map(Into::into).collect());
    json!(Letter { kind: kind.into(), task, language, packages, texts: own_texts(workspace) }).to_string()
}

#[derive(Default)]
pub struct Worker {
    workspace: Option<Workspace>,
}

impl Worker {
    /// `files` are the stored ones. They come with the first letter, and again whenever they are other ones.
    pub fn answer(&mut self, letter: &str, files: Option<Arc<dyn Files>>, tell: Tell) {
        if let Err(said) = self.try_to_answer(letter, files, tell) {
            tell(json!(News::<()>::Failed(say!("halfgrid-has-fault-said", said))).to_string());
        }
    }

    fn try_to_answer(
        &mut self,
        letter: &str,
        files: Option<Arc<dyn Files>>,
        tell: Tell,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let Letter { kind, task, language, packages: mut paths, mut texts } = serde_json::from_str(letter)?;
        Language::find(&language).unwrap_or_else(Language::english).speak();
        if let Some(files) = files {
            let mut packages = Packages::new(paths.pop().unwrap_or_default());
            (packages.bases, self.workspace) = (paths, None);
            self.workspace = Some(Workspace::open_in(files, &packages)?);
        }
        let workspace = self.workspace.as_mut().ok_or("a task came before its files")?;
        let known = own_texts(workspace);
        let gone = Vec::from_iter(known.keys().filter(|path| !texts.contains_key(*path)).map(|it| (it.clone(), None)));
        texts.retain(|path, text| known.get(path) != Some(text));
        if !gone.is_empty() || !texts.is_empty() {
            workspace.set_texts(texts.into_iter().map(|(path, text)| (path, Some(text))).chain(gone));
        }
        let (_, answer) = KINDS.iter().find(|(name, _)| *name == kind).ok_or(format!("no worker knows {kind}"))?;
        Ok(answer(task, workspace, tell)?)
    }
}
