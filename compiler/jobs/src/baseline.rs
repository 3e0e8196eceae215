//! Tells new problems from those of an earlier check.

use std::collections::HashMap;

use halfgrid_compiler::Diagnostic;
use serde::Deserialize;

/// The output of an earlier `check --format json`.
#[derive(Default, Deserialize)]
pub struct Baseline {
    diagnostics: Vec<Known>,
}

/// A problem without its line, so that edits elsewhere in the file don't make it new.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
struct Known {
    code: String,
    file: String,
    message: String,
}

impl Baseline {
    /// Each known problem excuses one that is like it.
    pub fn new_among<'a>(&self, problems: impl Iterator<Item = &'a Diagnostic>) -> Vec<&'a Diagnostic> {
        let mut excuses = HashMap::<Known, usize>::new();
        for known in &self.diagnostics {
            *excuses.entry(known.clone()).or_default() += 1;
        }
        let is_new = |it: &&Diagnostic| {
            let known =
                Known { code: it.code.to_string(), file: it.location.file.clone(), message: it.message.clone() };
            let Some(left @ 1..) = excuses.get_mut(&known) else { return true };
            *left -= 1;
            false
        };
        problems.filter(is_new).collect()
    }
}
