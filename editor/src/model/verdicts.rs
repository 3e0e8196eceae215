//! Runs the project's expectations, away from the window.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use halfgrid_compiler::{Blocked, Build, Key, Workspace};
use halfgrid_game::Pack;
use halfgrid_jobs::JobError;
use halfgrid_lab::{Bench, misses};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Expectation;
use halfgrid_words::Language;
use serde::{Deserialize, Serialize};

use super::job::Errand;
use super::telling::reasons;

const MOST_KEPT: usize = 100_000;

/// What went wrong, by the hash of a pack, an expectation and a language. Nothing else decides it, in any project.
static KNOWN: LazyLock<Mutex<HashMap<blake3::Hash, Vec<String>>>> = LazyLock::new(Mutex::default);

/// An expectation that does not hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unmet {
    pub expectation: Key,
    pub encounter: Key,
    pub failures: Vec<String>,
}

fn failures(workspace: &Workspace, encounter: &Key, expected: &Expectation) -> Vec<String> {
    let bytes = match workspace.build(Build::for_play(Some(encounter), &expected.plays)) {
        Ok(bytes) => bytes,
        // The error that stands in the way is among the problems already.
        Err(Blocked::By(_)) => return Vec::new(),
        Err(why) => return vec![reasons::of_blocked(&why)],
    };
    let question = serde_json::json!([expected, Language::spoken().tag()]).to_string();
    let hash = blake3::Hasher::new().update(&bytes).update(question.as_bytes()).finalize();
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(failures) = known().get(&hash) {
        return failures.clone();
    }
    let failures = match Pack::open(bytes).map(|pack| misses(&pack, expected)) {
        Ok(Ok(misses)) => misses.iter().map(reasons::of_miss).collect(),
        Ok(Err(unplayable)) => vec![reasons::of_play(&unplayable)],
        Err(unreadable) => vec![unreadable.to_string()],
    };
    let mut known = known();
    if known.len() > MOST_KEPT {
        known.clear();
    }
    known.insert(hash, failures.clone());
    failures
}

#[derive(Serialize, Deserialize)]
pub struct Verifying;

impl Errand for Verifying {
    type Answer = Vec<Unmet>;

    fn run(self, workspace: &Workspace, bench: Bench) -> Result<Vec<Unmet>, JobError> {
        let judge = |definition: &halfgrid_compiler::Definition| {
            let expected = definition.body.as_ref()?.expectation()?;
            let encounter = workspace.definition(Table::Encounters, &expected.encounter)?.key.clone();
            let failures = failures(workspace, &encounter, expected);
            (!failures.is_empty()).then(|| Unmet { expectation: definition.key.clone(), encounter, failures })
        };
        Ok(workspace.definitions(Table::Expectations).take_while(|_| (bench.is_wanted)()).filter_map(judge).collect())
    }
}
