//! Problems in words, and where each is.

use halfgrid_compiler::Diagnostic;
use halfgrid_compiler::json::split_pointer;
use halfgrid_jobs::report::explanation;
use halfgrid_schemas::schema::Shape;
use halfgrid_schemas::{Code, Table};
use halfgrid_words::say;

use super::teller::{Teller, capitalised};

/// A message as a sentence, with quotation marks where the terminal has backticks.
pub fn quoted(message: &str) -> String {
    let parts =
        message.split('`').enumerate().map(|(at, part)| if at % 2 == 1 { format!("“{part}”") } else { part.into() });
    let text = capitalised(&String::from_iter(parts));
    if text.ends_with(['.', '?']) { text } else { text + "." }
}

/// What to do about a problem, where its help would speak of JSON or of the command line.
fn advice(code: Code) -> Option<&'static str> {
    Some(match code {
        Code::MissingDependency => say!("advice-missing-dependency"),
        Code::MissingTranslation => say!("advice-missing-translation"),
        Code::Unused => say!("advice-unused"),
        Code::Density => say!("advice-density"),
        Code::DpsBand => say!("advice-dps-band"),
        Code::Fragile => say!("advice-fragile"),
        Code::NeverActs => say!("advice-never-acts"),
        Code::CardCost => say!("advice-card-cost"),
        Code::UnlockCycle => say!("advice-unlock-cycle"),
        Code::SizeNotAllowed | Code::SizeMismatch => say!("advice-size"),
        Code::OutOfBounds => say!("advice-out-of-bounds"),
        _ => return None,
    })
}

/// The message and its help, behind a headline where another language than theirs is spoken.
pub fn problem(problem: &Diagnostic) -> String {
    let help = problem.help.iter().filter(|_| advice(problem.code).is_none());
    let details = std::iter::once(&problem.message).chain(help).map(|text| quoted(text));
    let details = details.chain(advice(problem.code).map(String::from));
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
