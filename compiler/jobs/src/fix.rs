//! Applies the fixes that are sure.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use halfgrid_compiler::{Change, Diagnostic, Location, Workspace};

use crate::error::JobError;

/// One fix that was made.
pub struct Fixed {
    /// Where it was, before the fixes of its round.
    pub location: Location,
    pub old: String,
    pub new: String,
}

pub struct Fixing {
    pub fixed: Vec<Fixed>,
    /// The new text of each file that changed.
    texts: BTreeMap<PathBuf, String>,
}

impl Fixing {
    /// One fix can uncover the next, so it goes round until none is left. Only problems that are `wanted` are fixed.
    pub fn of(workspace: &Workspace, wanted: impl Fn(&Diagnostic) -> bool) -> Result<Self, JobError> {
        let mut now = workspace.clone();
        let mut fixing = Self { fixed: Vec::new(), texts: BTreeMap::new() };
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        loop {
            let problems = apart(now.sure_fixes().into_iter().filter(&wanted));
            let mut change = now.change();
            change.fix(&problems)?;
            let texts = change.into_texts();
            // Two fixes might undo each other for ever.
            if texts.is_empty() || !seen.insert(hasher.hash_one(&texts)) {
                return Ok(fixing);
            }
            fixing.fixed.extend(problems.into_iter().filter_map(|problem| fixed(&now, problem)));
            fixing.texts.extend(texts.iter().filter_map(|(path, text)| Some((path.clone(), text.clone()?))));
            now.set_texts(texts);
        }
    }

    /// All the fixes, as one change to the workspace that they were found in.
    pub fn change<'a>(&self, workspace: &'a Workspace) -> Result<Change<'a>, JobError> {
        let mut change = workspace.change();
        self.texts.iter().try_for_each(|(path, text)| change.set_text(path, text.clone()))?;
        Ok(change)
    }
}

/// Of two fixes that overlap, the second waits for the next round.
fn apart(problems: impl Iterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    let mut problems = Vec::from_iter(problems);
    problems.dedup_by(|next, last| {
        next.location.path == last.location.path && next.location.span.start < last.location.span.end
    });
    problems
}

fn fixed(workspace: &Workspace, problem: Diagnostic) -> Option<Fixed> {
    let old = workspace.source(&problem.location.path)?.text().get(problem.location.span.clone())?.into();
    Some(Fixed { location: problem.location, old, new: problem.fix?.replacement })
}
