//! Expectations as a JUnit report.

use halfgrid_compiler::Diagnostic;

use super::escape::html;
use crate::expectations::Verdict;

fn suite(cases: &[String], failures: usize, errors: usize) -> String {
    let errors = if errors > 0 { format!(" errors=\"{errors}\"") } else { String::new() };
    let head = format!("<testsuite name=\"halfgrid\" tests=\"{}\" failures=\"{failures}\"{errors}>", cases.len());
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{head}\n{}</testsuite>\n", cases.concat())
}

fn case(class: &str, name: &str, inside: &str) -> String {
    format!("  <testcase classname=\"{class}\" name=\"{}\">{inside}</testcase>\n", html(name))
}

pub fn of_verdicts(verdicts: &[Verdict]) -> String {
    let case = |Verdict { id, failures }: &Verdict| {
        let failure = format!("<failure message=\"{}\"/>", html(&failures.join("; ")));
        case("expectations", id, if failures.is_empty() { "" } else { &failure })
    };
    let failed = verdicts.iter().filter(|it| !it.failures.is_empty()).count();
    suite(&Vec::from_iter(verdicts.iter().map(case)), failed, 0)
}

/// For content whose errors keep any expectation from running. A service would take no report for no failure.
pub fn of_errors(errors: &[&Diagnostic]) -> String {
    let case = |it: &&Diagnostic| {
        let place = format!("{}:{}:{}", it.location.file, it.location.line, it.location.column);
        case("content", &place, &format!("<error type=\"{}\" message=\"{}\"/>", it.code, html(&it.message)))
    };
    suite(&Vec::from_iter(errors.iter().map(case)), 0, errors.len())
}
