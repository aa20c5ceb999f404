//! What is compiled once for every solution: the headers, and the worker's loop.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::compiler::Compiler;
use crate::toolbox::{SETUP_LIMIT, write};
use crate::{Profile, Toolbox, cache};
use floodmark_model::error::{IoContext, Result};

/// Its name marks the files in it as ours in a compiler's messages.
const FOLDER: &str = "floodmark-runtime";

const OBJECT: &str = "worker.o";

const FILES: [(&str, &str); 11] = [
    ("runtime.hpp", include_str!("runtime.hpp")),
    ("common.hpp", include_str!("common.hpp")),
    ("codec.hpp", include_str!("codec.hpp")),
    ("nodes.hpp", include_str!("nodes.hpp")),
    ("wire.hpp", include_str!("wire.hpp")),
    ("wire.cpp", include_str!("wire.cpp")),
    ("worker.cpp", include_str!("worker.cpp")),
    ("floodmark-common.hpp", "#include \"runtime.hpp\"\n"),
    (
        "floodmark-all.hpp",
        "#include <bits/stdc++.h>\n#include \"runtime.hpp\"\n",
    ),
    ("first/bits/stdc++.h", ""),
    ("last/bits/stdc++.h", include_str!("standard.hpp")),
];

/// How much of the standard library stands before a solution.
#[derive(Clone, Copy, PartialEq)]
pub enum Headers {
    /// Those of `common.hpp`, and `<bits/stdc++.h>` adds nothing. Only success is believed.
    Common,
    /// As on LeetCode. Even precompiled, they add a third of a second to each build.
    All,
}

impl Headers {
    fn file(self) -> &'static str {
        match self {
            Self::Common => "floodmark-common.hpp",
            Self::All => "floodmark-all.hpp",
        }
    }
}

/// Whether a line of a compiler's output names one of the runtime's files.
pub fn names_runtime(line: &str) -> bool {
    let names = [FOLDER, Headers::Common.file(), Headers::All.file()];
    names.iter().any(|name| line.contains(name))
}

pub fn key() -> String {
    cache::key(&FILES.map(|(_, text)| text))
}

fn sources(tools: &Toolbox) -> Result<PathBuf> {
    let entry = tools.cache.product(&key(), |entry| {
        let folder = entry.join(FOLDER);
        for inner in ["first/bits", "last/bits"] {
            std::fs::create_dir_all(folder.join(inner)).doing("create", &folder)?;
        }
        let mut files = FILES.iter();
        files.try_for_each(|(name, text)| write(&folder, name, text))
    })?;
    Ok(entry.join(FOLDER))
}

fn object(tools: &Toolbox, compiler: &Compiler, sources: &Path) -> Result<PathBuf> {
    let key = cache::key(&[OBJECT, &compiler.identity, &key()]);
    let folder = tools.cache.product(&key, |folder| {
        let mut command = compiler.plain_command();
        command.args(["-std=gnu++17", "-O1", "-fPIC", "-c", "-xc++", "-", "-I"]);
        command.arg(sources).arg("-o").arg(folder.join(OBJECT));
        let both = "#include \"wire.cpp\"\n#include \"worker.cpp\"\n";
        tools.require(&mut command, both, SETUP_LIMIT).map(drop)
    })?;
    Ok(folder.join(OBJECT))
}

/// A command that builds a program from the solution on its standard input.
pub fn command(
    tools: &Toolbox,
    compiler: &Compiler,
    profile: Profile,
    headers: Headers,
) -> Result<Command> {
    let sources = sources(tools)?;
    let start = || {
        let mut command = compiler.command(profile);
        command.arg("-idirafter").arg(sources.join("last"));
        if headers == Headers::Common {
            command.arg("-I").arg(sources.join("first"));
        }
        command
    };
    let precompiled = format!("{}.gch", headers.file());
    let key = cache::key(&[&precompiled, &compiler.key(profile), &key()]);
    let folder = tools.cache.product(&key, |folder| {
        (tools.notify)("precompiling the C++ headers, once");
        let mut command = start();
        command.args(compiler.is_clang().then_some("-fpch-instantiate-templates"));
        command
            .args(["-c", "-xc++-header"])
            .arg(sources.join(headers.file()));
        command.arg("-o").arg(folder.join(&precompiled));
        tools.require(&mut command, "", SETUP_LIMIT).map(drop)
    })?;
    let mut command = start();
    if compiler.is_clang() {
        command.args(["-Xclang", "-fno-validate-pch", "-include-pch"]);
        command.arg(folder.join(precompiled));
    } else {
        command
            .arg("-I")
            .arg(folder)
            .arg("-idirafter")
            .arg(&sources);
        command.args(["-include", headers.file()]);
    }
    command.args(["-xc++", "-", "-xnone"]);
    command.arg(object(tools, compiler, &sources)?);
    Ok(command)
}
