//! Problems as SARIF 2.1.0, with all that GitHub's code scanning requires.

use std::collections::{BTreeSet, HashMap};

use halfgrid_compiler::{Diagnostic, Location, Related, Severity, explain};
use halfgrid_schemas::Code;
use halfgrid_schemas::pack::digest;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::checkout::Checkout;
use super::escape;

/// GitHub refuses a run with more.
const MOST_RESULTS: usize = 25_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'*');

fn message(text: &str) -> Value {
    json!({ "text": escape::sarif(text) })
}

fn physical(at: &Location, checkout: &Checkout) -> Value {
    json!({
        "artifactLocation": { "uri": utf8_percent_encode(&checkout.path_of(&at.path), ESCAPED).to_string() },
        "region": { "startLine": at.line, "startColumn": at.column, "endLine": at.end_line, "endColumn": at.end_column },
    })
}

fn rule(code: Code) -> Value {
    let manual = explain(code);
    let summary = manual.split("\n\n").nth(1).unwrap_or(code.about()).replace('\n', " ");
    json!({
        "id": code,
        "shortDescription": { "text": code.about() },
        "fullDescription": message(&summary),
        "help": { "text": escape::sarif(&summary), "markdown": manual.replace('{', "{{").replace('}', "}}") },
        "defaultConfiguration": { "level": if code.is_warning() { Severity::Warning } else { Severity::Error } },
    })
}

pub fn log(problems: &[&Diagnostic], checkout: &Checkout) -> Value {
    let mut shown = problems.to_vec();
    if shown.len() > MOST_RESULTS {
        shown.sort_by_key(|it| it.severity);
        shown.truncate(MOST_RESULTS);
    }
    let mut seen = HashMap::<String, usize>::new();
    let result = |it: &&Diagnostic| {
        // It leaves out the line, so that an edit above a problem does not make that a new alert.
        let hash = digest(format!("{} {} {}", it.code, it.location.file, it.location.pointer));
        let occurrence = seen.entry(hash.clone()).and_modify(|count| *count += 1).or_insert(1);
        let related = |(id, also): (usize, &Related)| {
            let place = physical(&also.location, checkout);
            json!({ "id": id, "physicalLocation": place, "message": message(&also.message) })
        };
        json!({
            "ruleId": it.code,
            "level": it.severity,
            "message": message(&it.sentence()),
            "locations": [{ "physicalLocation": physical(&it.location, checkout) }],
            "relatedLocations": (1..).zip(&it.related).map(related).collect::<Value>(),
            "partialFingerprints": { "primaryLocationLineHash": format!("{hash}:{occurrence}") },
        })
    };
    let rules: Value = BTreeSet::from_iter(shown.iter().map(|it| it.code)).into_iter().map(rule).collect();
    let mut run = json!({
        "tool": { "driver": { "name": "halfgrid", "version": env!("CARGO_PKG_VERSION"), "rules": rules } },
        "columnKind": "unicodeCodePoints",
        "results": shown.iter().map(result).collect::<Value>(),
    });
    if let left_out @ 1.. = problems.len() - shown.len() {
        let sentence = format!("{left_out} more problems are left out; --format json lists them all");
        let note = json!({ "message": message(&sentence) });
        run["invocations"] = json!([{ "executionSuccessful": true, "toolExecutionNotifications": [note] }]);
    }
    json!({ "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run] })
}
