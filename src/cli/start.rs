//! `init` and `start`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use serde_json::json;

use super::args::{Start, StarterFlags};
use super::{Context, Status, output};
use crate::disk;
use crate::error::{Error, IoContext};
use crate::language::rust::editor;
use crate::language::{self, Driver};
use crate::problem::{Problem, shown};
use crate::process::platform::{DEFAULT_EDITOR, Family};
use crate::report::command;
use crate::text::one_line;
use crate::workspace::CONFIG_FILE;
use crate::workspace::discover::files_under;

const CONFIG: &str = r#"version = 1

# What `floodmark start` writes: rust, python, cpp or java.
# language = "rust"

# Compilers that are not on PATH.
# [tools]
# python = "/path/to/python3"
"#;

const IGNORED: &str =
    "/.floodmark/editor/\n/.floodmark/*.lock\n/rust-project.json\n/floodmark-report.html\n";

pub fn make_folder(chosen: Option<PathBuf>) -> Result<PathBuf> {
    let folder = chosen.unwrap_or_else(|| ".".into());
    std::fs::create_dir_all(&folder).doing("create", &folder)?;
    Ok(folder)
}

pub fn init(context: &Context) -> Result<Status> {
    let (root, solutions) = (&context.workspace.root, context.workspace.solutions());
    let mut made = Vec::from_iter((!solutions.is_dir()).then_some("solutions/"));
    std::fs::create_dir_all(&solutions).doing("create", &solutions)?;
    for (name, text) in [(CONFIG_FILE, CONFIG), (".gitignore", IGNORED)] {
        made.extend(disk::create(&root.join(name), text)?.then_some(name));
    }
    refresh_editor(context, false);
    let what = if made.is_empty() {
        "This is a workspace already; nothing was changed".to_owned()
    } else {
        format!("Made {}", made.join(", "))
    };
    context.emit(
        || json!({"created": made}),
        || format!("{what}.\nNext: `floodmark list`, then `floodmark start 994`.\n"),
    )?;
    Ok(Status::Fine)
}

/// Lists the Rust solutions for rust-analyzer, with a warning if that fails and was `needed`.
fn refresh_editor(context: &Context, needed: bool) {
    let files = files_under(&context.workspace.solutions(), |file| {
        file.extension().is_some_and(|ending| ending == "rs")
    })
    .0;
    if files.is_empty() {
        return;
    }
    match context
        .tools()
        .and_then(|tools| Ok(editor::write_project(tools, &context.workspace, &files)?))
    {
        Ok(false) if needed => output::note(&format!(
            "{} is your own, so the new file was not added to it",
            editor::PROJECT_FILE
        )),
        Err(error) if needed => output::warn(&format!("rust-analyzer was not set up: {error}")),
        _ => {}
    }
}

pub fn language(context: &Context, chosen: Option<&str>) -> Result<&'static dyn Driver> {
    Ok(chosen
        .or(context.workspace.config.language.as_deref())
        .map_or(Ok(language::DRIVERS[0]), language::named)?)
}

pub fn edit(path: &Path) -> Result<()> {
    let editor = ["VISUAL", "EDITOR"]
        .iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.trim().is_empty())
        .unwrap_or(DEFAULT_EDITOR.to_owned());
    let words = if Path::new(&editor).is_file() {
        vec![editor.clone()]
    } else {
        shlex::split(&editor).unwrap_or_default()
    };
    let failure = |why: String| {
        Error::new(
            format!("cannot run the editor `{editor}`: {why}"),
            format!(
                "set EDITOR to your editor, or open {} yourself",
                shown(path)
            ),
        )
    };
    let (program, options) = words
        .split_first()
        .ok_or_else(|| failure("its quotes do not match".into()))?;
    Family::foreground(Command::new(program).args(options).arg(path))
        .map_err(|cause| failure(cause.to_string()))?;
    Ok(())
}

/// Writes a starter at `path`, unless a file is there.
pub fn write_starter(
    context: &Context,
    problem: &Problem,
    driver: &dyn Driver,
    path: &Path,
    flags: &StarterFlags,
) -> Result<Status> {
    let created = disk::create(
        path,
        language::starter_file(driver, problem, flags.leetcode),
    )?;
    refresh_editor(context, driver.facts().name == "rust");
    let (name, handle) = (shown(path), problem.handle());
    let what = if created {
        format!("Wrote {}", one_line(&name))
    } else {
        format!(
            "{} exists already, and was left as it is (--name starts another)",
            one_line(&name)
        )
    };
    let next = || {
        format!(
            "{what}\n  read   {}\n  judge  {}\n",
            command(&["show", &handle]),
            command(&["test", &handle, &name])
        )
    };
    context.emit(
        || json!({"file": context.workspace.relative(path), "created": created}),
        next,
    )?;
    if flags.edit {
        edit(path)?;
    }
    Ok(Status::Fine)
}

/// A name for a new file or folder, which must not lead anywhere else.
pub fn plain_name<'a>(name: &'a str, flag: &str) -> Result<&'a str> {
    if name.is_empty()
        || name.len() > 120
        || name.starts_with(['.', '-'])
        || !name
            .chars()
            .all(|c| c.is_alphanumeric() || "-_.".contains(c))
    {
        return Err(Error::new(
            format!("`{name}` cannot be used as a name"),
            format!("give {flag} up to 120 letters, digits, `-` and `_`"),
        )
        .into());
    }
    Ok(name)
}

pub fn start(context: &Context, args: &Start) -> Result<Status> {
    let (problem, driver) = (
        context.workspace.catalog.find(&args.problem)?,
        language(context, args.starter.lang.as_deref())?,
    );
    let ending = format!(".{}", driver.facts().extensions[0]);
    let file = format!(
        "{}{ending}",
        plain_name(args.name.trim_end_matches(&ending), "--name")?
    );
    write_starter(
        context,
        &problem,
        driver,
        &context
            .workspace
            .solutions()
            .join(problem.name())
            .join(file),
        &args.starter,
    )
}
