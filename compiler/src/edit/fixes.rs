//! The fixes that are safe to apply unseen.

use halfgrid_schemas::Code;

use crate::check::checked::Checked;
use crate::diagnostic::problem::Diagnostic;
use crate::parse::json;
use crate::parse::spans::errors_in;

impl Checked {
    /// The project's own problems that have a sure fix. Of a file that does not parse it gives every stray quote and
    /// mark, though only the first is among the diagnostics.
    pub fn sure_fixes(&self) -> Vec<Diagnostic> {
        let mut fixes = Vec::new();
        for problem in self.diagnostics.iter().filter(|it| it.fix.as_ref().is_some_and(|fix| fix.sure)) {
            let Some(source) = self.source(&problem.location.path).filter(|source| self.owns(source)) else { continue };
            let all = if problem.code == Code::Syntax { json::punctuation_faults(source.text()) } else { Vec::new() };
            if all.is_empty() {
                fixes.push(problem.clone());
            } else {
                fixes.extend(errors_in(source, &all));
            }
        }
        fixes
    }
}
