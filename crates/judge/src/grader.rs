//! What judges one problem: its reference, which supplies answers, and its setter, which has the
//! last word on validity.

use std::sync::Arc;

use super::fault::Cause;
use super::runner::{Outcome, Runner, explain};
use super::setter::Setter;
use super::{Failure, Verdict};
use crate::rounding::differs_by_rounding;
use floodmark_languages::{Profile, Toolbox};
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::method::Enforcement;
use floodmark_model::problem::rulings::Rulings;
use floodmark_model::problem::{Case, Limits, Problem, Source};
use floodmark_model::value::Value;
use floodmark_model::value::conform::conform_strictly;
use floodmark_model::value::input::Names;

/// What is wrong with an answer.
pub enum Objection {
    /// It is not the one expected, and no other is right.
    Differs,
    /// The checker refuses the answer, for this reason.
    Refused(String),
}

pub struct Grader<'a> {
    pub tools: &'a Toolbox,
    pub problem: Arc<Problem>,
    /// For solutions. The reference keeps the problem's own.
    pub limits: Limits,
    pub enforcement: Enforcement,
    pub setter: Setter<'a>,
    pub rulings: Rulings,
    pub reference_source: Option<Arc<Source>>,
    reference: Option<Runner<'a>>,
}

impl<'a> Grader<'a> {
    pub fn new(tools: &'a Toolbox, problem: &Arc<Problem>, limits: Limits) -> Result<Self> {
        let reference_source = problem
            .reference(floodmark_languages::is_code)?
            .map(Arc::new);
        Ok(Self {
            tools,
            problem: problem.clone(),
            limits,
            enforcement: Enforcement::default(),
            setter: Setter::new(tools, problem)?,
            rulings: problem.rulings()?,
            reference_source,
            reference: None,
        })
    }

    /// Builds one of the problem's own solutions, whose failure to compile is no verdict.
    pub fn build_own(&self, source: &Arc<Source>, profile: Profile) -> Result<Runner<'a>> {
        let (driver, problem) = (floodmark_languages::for_source(source)?, &self.problem);
        let built = Runner::build(self.tools, problem, source, profile, problem.limits)?;
        built.map_err(|rejection| {
            let complaint = explain(&rejection, driver, problem);
            let what = format!("{} does not compile\n{complaint}", source.name);
            Error::new(what, "correct it")
        })
    }

    /// The reference, for a `job` that cannot be done without one.
    pub fn reference(&mut self, job: &str) -> Result<&mut Runner<'a>> {
        let Some(source) = &self.reference_source else {
            return Err(self.problem.needs_reference(job));
        };
        let runner = match self.reference.take() {
            Some(runner) => runner,
            None => self.build_own(source, Profile::Timed)?,
        };
        Ok(self.reference.insert(runner))
    }

    #[cfg(all(test, unix))]
    pub(super) fn take_reference(&mut self, runner: Runner<'a>) {
        self.reference_source = Some(runner.source.clone());
        self.reference = Some(runner);
    }

    /// The reference's answer to `case`, or why it has none.
    pub fn answer(&mut self, case: &Case, job: &str) -> Result<Result<Value, String>> {
        let outcome = self.reference(job)?.call(&case.arguments)?;
        Ok(self.typed_answer(case, outcome))
    }

    /// An outcome of the reference as an expected value. Where order is free it is sorted, so that
    /// it is the same on every run.
    pub fn typed_answer(&self, case: &Case, outcome: Outcome) -> Result<Value, String> {
        let mut value = outcome
            .result
            .map_err(|fault| format!("{}: {}", fault.verdict.words(), fault.cause))?
            .value;
        let signature = self.problem.signature();
        let fit = match signature.answer_type() {
            Some(ty) => conform_strictly(&mut value, ty),
            None => signature.conform_answer(&case.input(), &mut value),
        };
        fit.map_err(|misfit| misfit.describe("its answer"))?;
        match self.problem.constraints.promise_broken_by(&value) {
            Some(promise) => Err(format!("the input breaks the promise `{promise}`")),
            None => Ok(self.problem.comparison.sorted(value)),
        }
    }

    /// Has the setter validate the cases that floodmark did not ship, and the reference fill in
    /// missing answers.
    pub fn complete(&mut self, cases: &mut [Case]) -> Result<()> {
        let own: Vec<&Case> = cases.iter().filter(|case| !case.origin.shipped).collect();
        let arguments: Vec<&str> = own.iter().map(|case| case.arguments.as_str()).collect();
        for (case, objection) in own.iter().zip(self.setter.validate(&arguments)?) {
            if let Some(why) = objection {
                let what = format!("the input is not valid: {why}");
                return Err(self.problem.case_error(case, &what, "correct the input"));
            }
        }
        for case in cases.iter_mut().filter(|case| case.expected.is_none()) {
            let job = format!("case `{}` has no expected value, so it", case.name);
            let answer = self.answer(case, &job)?.map_err(|why| {
                let what = format!("the reference fails on it ({why})");
                let help = "give its `expected` value, or correct the input";
                self.problem.case_error(case, &what, help)
            })?;
            case.expected = Some(answer.into());
        }
        Ok(())
    }

    /// A valid case, without its answer, from input as LeetCode shows it. `origin` names the text in
    /// an error.
    pub fn case_from_text(&mut self, text: &str, origin: &str) -> Result<Case> {
        let (problem, signature) = (&self.problem, self.problem.signature());
        let show = floodmark_model::advice::command(&["show", &problem.handle()]);
        let help = format!("`{show}` has the types, the constraints and examples");
        let refuse = |why: String| Error::new(format!("{origin}: {why}"), &help);
        let input = signature
            .parse_input(text, Names::MustMatch)
            .map_err(|flaw| Error::at(origin, text, flaw.at..flaw.at + 1, flaw.what, &help))?;
        if let Err(misfit) = problem.constraints.check(&input) {
            return Err(refuse(signature.describe(&misfit)));
        }
        let case = Case::new(signature, "input", &input);
        match self.setter.validate(&[&case.arguments])?.remove(0) {
            Some(why) => Err(refuse(format!("the input is not valid: {why}"))),
            None => Ok(case),
        }
    }

    /// What is wrong with `actual`, or nothing if it is as right as `expected`.
    pub fn objection(
        &mut self,
        case: &Case,
        expected: &Value,
        actual: &Value,
    ) -> Result<Option<Objection>> {
        let comparison = &self.problem.comparison;
        if comparison.matches(expected, actual)
            || case.origin.unvetted && differs_by_rounding(expected, actual, comparison)
        {
            return Ok(None);
        }
        if !comparison.checker {
            return Ok(Some(Objection::Differs));
        }
        let reason = match self.problem.signature().answer_type() {
            Some(ty) => {
                let mut typed = actual.clone();
                if let Err(misfit) = conform_strictly(&mut typed, ty) {
                    return Ok(Some(Objection::Refused(misfit.describe("the answer"))));
                }
                self.setter.check(&case.arguments, expected, &typed)?
            }
            None => {
                let (expected, actual) = (as_literals(expected), as_literals(actual));
                self.setter.check(&case.arguments, &expected, &actual)?
            }
        };
        Ok(reason.map(Objection::Refused))
    }

    /// The failure, if `outcome` is not right for `case`. With no expected value, any answer is.
    pub fn grade(&mut self, case: &Case, outcome: Outcome) -> Result<Option<Failure>> {
        let line = outcome.line();
        let (actual, cause) = match (outcome.result, &case.expected) {
            (Ok(_), None) => return Ok(None),
            (Ok(reply), Some(expected)) if expected.is_exactly(&reply.value) => return Ok(None),
            (Ok(reply), Some(expected)) => {
                match self.objection(case, &expected.value(), &reply.value)? {
                    None => return Ok(None),
                    Some(Objection::Differs) => (Some(reply.value), None),
                    Some(Objection::Refused(reason)) => {
                        (Some(reply.value), Some(Cause::Refused(reason)))
                    }
                }
            }
            // Nothing says that the right answer is any smaller.
            (Err(fault), None) if matches!(fault.cause, Cause::HugeAnswer { .. }) => {
                return Ok(None);
            }
            (Err(fault), _) => (None, Some(fault.cause)),
        };
        Ok(Some(Failure {
            case: case.clone(),
            verdict: cause.as_ref().map_or(Verdict::WrongAnswer, Cause::verdict),
            actual,
            cause,
            line,
            prints: outcome.prints,
        }))
    }

    /// Runs and grades one case.
    pub fn try_case(&mut self, runner: &mut Runner, case: &Case) -> Result<Option<Failure>> {
        let outcome = runner.call(&case.arguments)?;
        self.grade(case, outcome)
    }
}

/// A class's answers are of many types, so its checker gets each as a literal.
fn as_literals(answers: &Value) -> Value {
    let literal = |answer: &Value| Value::text(&answer.to_string());
    Value::List(answers.items().iter().map(literal).collect())
}
