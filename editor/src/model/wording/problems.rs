//! Problems in words, and where each is.

use halfgrid_compiler::Diagnostic;
use halfgrid_compiler::json::split_pointer;
use halfgrid_jobs::report::explanation;
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::Shape;
use halfgrid_words::say;

use super::teller::{Teller, capitalised};

/// A message as a sentence, with quotation marks where the terminal has backticks.
pub fn quoted(message: &str) -> String {
    let parts =
        message.split('`').enumerate().map(|(at, part)| if at % 2 == 1 { format!("“{part}”") } else { part.into() });
    let text = capitalised(&String::from_iter(parts));
    if text.ends_with(['.', '?']) { text } else { text + "." }
}

/// The message and its help, behind a headline where another language than theirs is spoken.
pub fn problem(problem: &Diagnostic) -> String {
    let details = std::iter::once(&problem.message).chain(&problem.help).map(|text| quoted(text));
    Vec::from_iter(explanation::headline(problem.code).map(String::from).into_iter().chain(details)).join(" ")
}

impl Teller<'_> {
    /// Such as "Village Gate › Units › Wisp", or a file and a line.
    pub fn so_far(self, problem: &Diagnostic) -> String {
        let subject = problem.subject.as_ref().filter(|(key, _)| key.table != Table::Scripts);
        match subject.and_then(|(key, pointer)| Some((self.workspace.definition(key.table, &key.id)?, pointer))) {
            Some((definition, pointer)) => {
                let inside = self.path(Shape::of(definition.key.table), &definition.value(), &split_pointer(pointer));
                [vec![definition.name(self.language).to_owned()], inside].concat().join(" › ")
            }
            None => say!("file-line-line", file = problem.location.file, line = problem.location.line),
        }
    }
}
