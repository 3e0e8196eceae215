//! Problems in words, and where each is.

use halfgrid_compiler::Diagnostic;
use halfgrid_compiler::json::split_pointer;
use halfgrid_jobs::report::explanation;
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

impl Teller<'_> {
    /// A message with names in place of ids, where it is about the design and not about how something is written.
    fn with_names(self, problem: &Diagnostic) -> String {
        let is_about_design = advice(problem.code).is_some()
            || [Code::Overlap, Code::PartyUnfit, Code::ColorClash, Code::UnlockUnreachable].contains(&problem.code);
        let Some((key, _)) = problem.subject.as_ref().filter(|_| is_about_design) else {
            return problem.message.clone();
        };
        let name = |id| [key.table, Table::Units].into_iter().find_map(|table| self.workspace.definition(table, id));
        let parts = problem.message.split('`').enumerate();
        Vec::from_iter(
            parts.map(|(at, part)| name(part).filter(|_| at % 2 == 1).map_or(part, |it| it.name(self.language))),
        )
        .join("`")
    }

    /// The message and its help, behind a headline where another language than theirs is spoken.
    pub fn problem(self, problem: &Diagnostic) -> String {
        let help = match advice(problem.code) {
            Some(advice) => vec![advice.into()],
            None => problem.help.iter().map(|it| quoted(it)).collect(),
        };
        let headline = explanation::headline(problem.code).map(String::from);
        Vec::from_iter(headline.into_iter().chain([quoted(&self.with_names(problem))]).chain(help)).join(" ")
    }

    /// Such as "Village Gate › Units › Wisp", or a file and a line.
    pub fn so_far(self, problem: &Diagnostic) -> String {
        let subject = problem.subject.as_ref().filter(|(key, _)| key.table != Table::Scripts);
        match subject.and_then(|(key, pointer)| Some((self.workspace.definition(key.table, &key.id)?, pointer))) {
            Some((definition, pointer)) => {
                let inside =
                    self.path(self.workspace.shape(definition.key.table), &definition.value(), &split_pointer(pointer));
                [vec![definition.name(self.language).to_owned()], inside].concat().join(" › ")
            }
            None => say!("file-line-line", file = problem.location.file, line = problem.location.line),
        }
    }
}
