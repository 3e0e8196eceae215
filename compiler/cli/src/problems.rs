//! Diagnostics for people, programs, SARIF readers and GitHub.

use std::collections::BTreeSet;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use halfgrid_compiler::{Diagnostic, Location, count};
use serde_json::{Value, json};

use crate::escape::{self, is_active, one_line};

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

pub fn summary(diagnostics: &[&Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|it| it.is_error()).count();
    format!("{}, {}", count(errors, "error"), count(diagnostics.len() - errors, "warning"))
}

/// CI services look for files from where the command runs, which is the repository's root.
fn from_here(location: &Location) -> String {
    let here = std::env::current_dir().and_then(std::fs::canonicalize).unwrap_or_default();
    location.path.strip_prefix(here).map_or(location.file.clone(), |path| {
        path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    })
}

pub fn github(diagnostics: &[&Diagnostic]) -> String {
    let line = |it: &&Diagnostic| {
        let Location { line, column, end_line, end_column, .. } = &it.location;
        let level = if it.is_error() { "error" } else { "warning" };
        let file = escape::github(&from_here(&it.location)).replace(':', "%3A").replace(',', "%2C");
        format!(
            "::{level} file={file},line={line},col={column},endLine={end_line},endColumn={end_column},title={}::{}\n",
            it.code,
            escape::github(&it.sentence())
        )
    };
    diagnostics.iter().map(line).collect()
}

pub fn sarif(diagnostics: &[&Diagnostic]) -> Value {
    let physical = |at: &Location| {
        let encode =
            |part: &str| url::form_urlencoded::byte_serialize(part.as_bytes()).collect::<String>().replace('+', "%20");
        json!({
            "artifactLocation": { "uri": from_here(at).split('/').map(encode).collect::<Vec<_>>().join("/") },
            "region": { "startLine": at.line, "startColumn": at.column, "endLine": at.end_line, "endColumn": at.end_column },
        })
    };
    let plain = |text: &str| json!({ "text": escape::sarif(text) });
    let result = |it: &&Diagnostic| {
        let related = it
            .related
            .iter()
            .map(|also| json!({ "physicalLocation": physical(&also.location), "message": plain(&also.message) }));
        json!({
            "ruleId": it.code, "level": it.severity, "message": plain(&it.sentence()),
            "locations": [{ "physicalLocation": physical(&it.location) }], "relatedLocations": related.collect::<Value>(),
        })
    };
    let codes: BTreeSet<_> = diagnostics.iter().map(|it| it.code).collect();
    let rules: Value =
        codes.iter().map(|code| json!({ "id": code, "shortDescription": { "text": code.about() } })).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "halfgrid", "version": env!("CARGO_PKG_VERSION"), "rules": rules } },
            "columnKind": "unicodeCodePoints",
            "results": diagnostics.iter().map(result).collect::<Value>(),
        }],
    })
}
