//! `debug`: one case in the foreground, with no limits.

use anyhow::Result;

use super::args::Debug;
use super::{Context, Status, output, targets};
use crate::judge::batch::{Selection, select};
use crate::judge::panel::Panel;
use crate::judge::runner::{Runner, explain};
use crate::judge::{Judgement, Verdict};
use crate::language::{self, Job, Profile};
use crate::report::{draw, indent, verdict};
use crate::text::one_line;

pub fn debug(context: &Context, args: &Debug) -> Result<Status> {
    let (problem, source) = targets::one_file(context, &args.targets)?;
    let (tools, driver) = (context.tools()?, language::for_source(&source)?);
    let mut panel = Panel::new(tools, &problem, problem.limits)?;
    let case = select(&mut panel, &args.one.selection(Selection::Examples))?
        .cases
        .remove(0);
    let runner = match Runner::build(tools, &problem, &source, Profile::Debug, problem.limits)? {
        Ok(runner) => runner,
        Err(rejection) => {
            let judgement = Judgement {
                message: Some(explain(&rejection, driver, &problem)),
                ..Judgement::new(&problem, &source, Verdict::CompileError, 1)
            };
            return output::print(&verdict::judgement(&judgement)).map(|()| Status::Found);
        }
    };
    let mut launch = runner.program.launch.clone();
    if let Some(debugger) = &args.debugger {
        launch = driver.debugger(
            tools,
            &Job {
                source: &source,
                problem: &problem,
                profile: Profile::Debug,
                memory_mb: problem.limits.memory_mb,
            },
            launch,
            debugger,
        )?;
    }
    output::print(&format!(
        "case {}\n{}\n",
        one_line(&case.name),
        indent(&draw::input(&problem, &case.input(), None), 2)
    ))?;
    let mut status = Status::Fine;
    for runner in runner.each_entry() {
        let name = runner.solver().unwrap_or_else(|| source.name.clone());
        let outcome = runner.call_in_foreground(&launch, &case.arguments)?;
        let answer = outcome
            .result
            .as_ref()
            .map(|reply| draw::short(&reply.value, 200))
            .unwrap_or_default();
        match panel.grade(&case, outcome)? {
            None => output::print(&format!(
                "\n{}  {}  it returned {answer}\n",
                verdict::badge(Verdict::Accepted),
                one_line(&name)
            ))?,
            Some(failure) => {
                status = Status::Found;
                output::print(&format!(
                    "\n{}  {}\n\n{}",
                    verdict::badge(failure.verdict),
                    one_line(&name),
                    indent(&verdict::outcome(&problem, &failure), 2)
                ))?;
            }
        }
    }
    Ok(status)
}
