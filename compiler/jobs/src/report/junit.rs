//! Expectations as a JUnit report.

use halfgrid_compiler::Diagnostic;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::escape::harmless;
use crate::error::JobError;
use crate::expectations::Tested;

fn report(cases: impl Iterator<Item = TestCase>) -> Result<String, JobError> {
    let (mut report, mut suite) = (Report::new("halfgrid"), TestSuite::new("halfgrid"));
    suite.add_test_cases(cases);
    report.add_test_suite(suite).to_string().map_err(|error| JobError::Content(error.to_string()))
}

fn case(class: &str, name: &str, status: TestCaseStatus) -> TestCase {
    TestCase::new(harmless(name), status).set_classname(class).clone()
}

fn failed(kind: NonSuccessKind, message: &str) -> TestCaseStatus {
    TestCaseStatus::non_success(kind).set_message(harmless(message)).clone()
}

pub fn of_expectations(tested: &[Tested]) -> Result<String, JobError> {
    report(tested.iter().map(|it| {
        let failure = (!it.failures.is_empty()).then(|| failed(NonSuccessKind::Failure, &it.sentences().join("; ")));
        case("expectations", &it.expectation.id, failure.unwrap_or_else(TestCaseStatus::success))
    }))
}

/// For content whose errors keep any expectation from running. A service would take no report for no failure.
pub fn of_errors(errors: &[&Diagnostic]) -> Result<String, JobError> {
    report(errors.iter().map(|it| {
        let place = format!("{}:{}:{}", it.location.file, it.location.line, it.location.column);
        case("content", &place, failed(NonSuccessKind::Error, &it.message).set_type(it.code.word()).clone())
    }))
}
