//! Diagnostics for people at a terminal.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use halfgrid_compiler::{Diagnostic, Location, count};
use halfgrid_jobs::report::checkout::Checkout;
use halfgrid_jobs::report::escape::{is_active, one_line};
use halfgrid_jobs::report::{github, sarif};

use crate::failure::{Done, Failure};
use crate::output;

/// Past this many, a person is better served by a count.
const MOST_SHOWN: usize = 200;
/// A longer line is not quoted, and nor is one that a terminal would act on.
const LONGEST_LINE: usize = 2000;

fn snippet<'a>(
    location: &'a Location,
    text: &'a str,
    kind: AnnotationKind,
    label: Option<&'a str>,
) -> Option<Snippet<'a, annotate_snippets::Annotation<'a>>> {
    // A whole file may be one line, so only the text near the problem is searched.
    let near = text.floor_char_boundary(location.span.start.saturating_sub(LONGEST_LINE + 1));
    let start = near + text.get(near..location.span.start)?.rfind('\n').map_or(0, |end| end + 1);
    let end = text.ceil_char_boundary(start + LONGEST_LINE + 2);
    let line =
        text[start..end].lines().next().filter(|line| line.len() <= LONGEST_LINE && !line.contains(is_active))?;
    let span = (location.span.start - start).min(line.len())..(location.span.end - start).min(line.len());
    Some(
        Snippet::source(line)
            .line_start(location.line)
            .path(one_line(&location.file))
            .annotation(kind.span(span).label(label)),
    )
}

/// With colour codes, which `anstream` takes out where they are not wanted.
pub fn human<'a>(diagnostics: &[&'a Diagnostic], text_of: impl Fn(&Path) -> &'a str) -> String {
    let mut shown = diagnostics.to_vec();
    if shown.len() > MOST_SHOWN {
        shown.sort_by_key(|it| it.severity);
    }
    let one = |it: &&'a Diagnostic| {
        let level = if it.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group =
            annotate_snippets::Group::with_title(level.primary_title(one_line(&it.message)).id(it.code.word()));
        let places = it.related.iter().map(|also| (&also.location, AnnotationKind::Context, Some(&*also.message)));
        for (at, kind, label) in [(&it.location, AnnotationKind::Primary, None)].into_iter().chain(places) {
            group = match snippet(at, text_of(&at.path), kind, label) {
                Some(snippet) => group.element(snippet),
                None => group
                    .element(annotate_snippets::Origin::path(one_line(&at.file)).line(at.line).char_column(at.column)),
            };
        }
        Renderer::styled()
            .term_width(160)
            .render(&[group.elements(it.help.iter().map(|help| Level::HELP.message(one_line(help))))])
            + "\n\n"
    };
    let more = shown
        .len()
        .checked_sub(MOST_SHOWN)
        .filter(|&more| more > 0)
        .map(|more| format!("… and {more} more; --format json lists them all\n"));
    shown.iter().take(MOST_SHOWN).map(one).chain(more).collect()
}

#[derive(clap::Args)]
pub struct Reporting {
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Sarif,
    Github,
}

impl Reporting {
    /// Prints problems, and fails if they call for it.
    pub fn report<'a>(&self, found: &[&'a Diagnostic], text_of: impl Fn(&Path) -> &'a str) -> Done {
        let checkout = || dunce::canonicalize(".").map(Checkout::new).map_err(Failure::io("read", Path::new(".")));
        match self.format {
            Format::Human => {
                output::write(&mut anstream::stdout(), &format!("{}{}\n", human(found, text_of), summary(found)))
            }
            Format::Json => output::json(&std::collections::HashMap::from([("diagnostics", found)])),
            Format::Sarif => output::json(&sarif::log(found, &checkout()?)),
            Format::Github => output::print(&github::annotations(found, &checkout()?)),
        }?;
        if found.iter().any(|it| it.is_error() || self.deny_warnings) { Err(Failure::TOLD) } else { Ok(()) }
    }
}

pub fn summary(diagnostics: &[&Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|it| it.is_error()).count();
    format!("{}, {}", count(errors, "error"), count(diagnostics.len() - errors, "warning"))
}
