//! The C++ driver.

mod argument_order;
mod code;
mod compile;
mod compiler;
mod glue;
mod long_width;
mod reports;
mod runtime;
mod setup;

use floodmark_syntax::Language;

use self::code::STYLE;
use super::{Built, Crash, Driver, Facts, Job, Outline, Profile, Toolbox, debugger};
use crate::process::worker::Launch;
use floodmark_model::error::Result;
use floodmark_model::problem::{Problem, Source};

pub struct Cpp;

impl Driver for Cpp {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "cpp",
            title: "C++",
            extensions: &["cpp", "cc", "cxx"],
            line_comment: "//",
            syntax: Language::Cpp,
            time_scale: 2,
            extra_memory_mb: 128,
            profiles: &[
                Profile::Timed,
                Profile::Heap,
                Profile::Debug,
                Profile::Traced,
            ],
        }
    }

    fn preamble(&self, problem: &Problem) -> String {
        code::preamble(&problem.interface)
    }

    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        let body = " {\n        throw logic_error(\"not written yet\");\n    }";
        STYLE.class(problem, body)
    }

    fn setup(&self) -> &'static super::setup::Setup {
        &setup::SETUP
    }

    fn wanted(&self, problem: &Problem) -> String {
        STYLE.class(problem, ";")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        super::outline::read(Language::Cpp, code, code::read_type)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        compile::build(tools, job)
    }

    fn read_crash(&self, prints: &str, source: &Source) -> Option<Crash> {
        reports::read_crash(prints, source)
    }

    fn debugger(
        &self,
        _tools: &Toolbox,
        job: &Job,
        launch: Launch,
        debugger: &str,
    ) -> Result<Launch> {
        let name = &job.problem.interface.entry().name;
        let declared = floodmark_syntax::outline(Language::Cpp, &job.source.text);
        let spelt =
            super::outline::find_function(&declared, name).map_or(name.as_str(), |it| it.name);
        debugger::wrap(launch, debugger, spelt)
    }
}
