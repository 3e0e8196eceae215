//! Collects what an update does, as problems that the project's lints grade.

use std::path::Path;

use halfgrid_compiler::{Diagnostic, Location, MANIFEST, Workspace};
use halfgrid_schemas::Code;

pub struct Report<'a> {
    next: &'a Workspace,
    found: Vec<Diagnostic>,
}

/// For what is wrong with a whole file.
pub fn start_of(path: &Path, name: &str) -> Location {
    Location {
        file: name.into(),
        path: path.into(),
        line: 1,
        column: 1,
        end_line: 1,
        end_column: 1,
        ..Location::default()
    }
}

pub fn manifest_of(workspace: &Workspace) -> Location {
    let manifest = workspace.root().join(MANIFEST);
    start_of(&manifest, workspace.source(&manifest).map_or(MANIFEST, |it| it.name()))
}

impl<'a> Report<'a> {
    pub fn new(next: &'a Workspace) -> Self {
        Self { next, found: Vec::new() }
    }

    pub fn add(&mut self, code: Code, location: Location, message: String, help: Option<&str>) {
        let (help, fix, related, subject) = (help.map(Into::into), None, Vec::new(), None);
        let graded = self.next.severity(code);
        self.found.extend(graded.map(|severity| Diagnostic {
            code,
            severity,
            message,
            location,
            help,
            fix,
            related,
            subject,
        }));
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        self.found.sort_by_key(|it| it.severity);
        self.found
    }
}
