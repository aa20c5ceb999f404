//! JUnit XML: a suite for each problem, and a test for each solution.

use std::time::Duration;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::passage::Terminal;
use super::verdict;
use floodmark_judge::{Judgement, Verdict};
use floodmark_model::error::{Error, Result};
use floodmark_model::text::{inert, one_line};

fn test(judgement: &Judgement) -> TestCase {
    let mut status = match judgement.verdict {
        Verdict::Accepted => TestCaseStatus::success(),
        Verdict::NotStarted => TestCaseStatus::skipped(),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    status
        .set_type(judgement.verdict.code())
        .set_message(judgement.verdict.words())
        .set_description(verdict::body(judgement).plain());
    let mut test = TestCase::new(one_line(&judgement.name()), status);
    test.set_classname(one_line(judgement.problem.name()))
        .set_time(Duration::from_nanos(judgement.nanos));
    test
}

#[derive(Default)]
pub struct Junit {
    suites: Vec<TestSuite>,
}

impl Junit {
    /// A problem's judgements must come one after another.
    pub fn add(&mut self, judgement: &Judgement) {
        let problem = one_line(judgement.problem.name());
        let begun = self.suites.pop_if(|suite| suite.name.as_str() == problem);
        let mut suite = begun.unwrap_or_else(|| TestSuite::new(problem));
        suite.add_test_case(test(judgement));
        self.suites.push(suite);
    }

    /// `errors` are what kept other solutions from being judged.
    pub fn finish(self, errors: &[String]) -> Result<String> {
        let mut report = Report::new("floodmark");
        report.add_test_suites(self.suites);
        for error in errors {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
            status.set_description(inert(error).into_owned());
            let mut suite = TestSuite::new("floodmark");
            suite.add_test_case(TestCase::new(
                one_line(error.lines().next().unwrap_or_default()),
                status,
            ));
            report.add_test_suite(suite);
        }
        report.to_string().map_err(|cause| {
            Error::new(
                format!("cannot write the JUnit report: {cause}"),
                "use --json instead",
            )
        })
    }
}
