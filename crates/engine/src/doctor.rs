//! `doctor`: which languages work here, and what is contained.

use std::sync::Arc;

use super::Session;
use floodmark_judge::batch::{self, Group, Options, Selection, judge_all};
use floodmark_judge::{Judgement, Verdict};
use floodmark_languages::process::platform::{self, Containment};
use floodmark_languages::setup::SAMPLE_PROBLEM;
use floodmark_languages::{Driver, Toolbox};
use floodmark_model::error::Result;
use floodmark_model::problem::built_in::BuiltIn;
use floodmark_model::problem::{Folder, Problem, Source};

pub enum Health {
    Works,
    /// The language's tool is missing, and this command installs it.
    Missing(&'static str),
    /// floodmark could not judge a right solution, for this reason.
    Unusable(String),
    /// A right solution got this judgement.
    Misjudged(Box<Judgement>),
}

pub struct Examined {
    pub language: &'static str,
    pub tool: Option<String>,
    pub version: Option<String>,
    pub health: Health,
}

pub struct Diagnosis {
    pub languages: Vec<Examined>,
    pub containment: Containment,
    /// Whether some language works, and so does each that is installed or is the workspace's.
    pub is_ready: bool,
}

fn try_out(tools: &Toolbox, problem: &Arc<Problem>, driver: &dyn Driver, code: &str) -> Health {
    let source = Source {
        name: format!("solution.{}", driver.facts().extensions[0]),
        text: code.to_owned(),
        path: None,
        shipped: false,
    };
    let group = Group {
        problem: problem.clone(),
        sources: vec![Arc::new(source)],
    };
    let options = Options {
        selection: Selection::Examples,
        ..Options::default()
    };
    let mut health = Health::Works;
    judge_all(tools, &[group], &options, |event| match event {
        batch::Event::Progress(..) => {}
        batch::Event::Judged(judgement) if judgement.verdict == Verdict::Accepted => {}
        batch::Event::Judged(judgement) => health = Health::Misjudged(judgement),
        batch::Event::Failed(error) => health = Health::Unusable(error.to_string()),
    });
    health
}

fn examine(tools: &Toolbox, problem: &Arc<Problem>, driver: &dyn Driver) -> Examined {
    let (language, setup) = (driver.facts().name, driver.setup());
    let (tool, version) = setup.find(tools).ok().unzip();
    let health = if tool.is_none() && tools.chosen(language).is_none() {
        Health::Missing(setup.install())
    } else {
        try_out(tools, problem, driver, setup.solution)
    };
    Examined {
        language,
        tool: tool.map(|path| path.display().to_string()),
        version,
        health,
    }
}

pub fn doctor(session: &Session) -> Result<Diagnosis> {
    let tools = session.tools()?;
    let sample = BuiltIn::named(&session.workspace.shipped, SAMPLE_PROBLEM);
    let problem = Arc::new(Problem::load(Folder::shipped(sample))?);
    let task = session.task("trying each language");
    let mut languages = Vec::new();
    for &driver in floodmark_languages::DRIVERS {
        task.say(&format!("trying {}", driver.facts().title));
        languages.push(examine(tools, &problem, driver));
    }
    let chosen = session
        .workspace
        .config
        .language
        .as_deref()
        .map(floodmark_languages::named)
        .transpose()?;
    let is_fine = |it: &Examined| match it.health {
        Health::Works => true,
        Health::Missing(_) => chosen.is_none_or(|driver| driver.facts().name != it.language),
        Health::Unusable(_) | Health::Misjudged(_) => false,
    };
    let any_works = languages
        .iter()
        .any(|it| matches!(it.health, Health::Works));
    Ok(Diagnosis {
        is_ready: any_works && languages.iter().all(is_fine),
        containment: platform::containment(),
        languages,
    })
}
