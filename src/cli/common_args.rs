//! The arguments that commands of several kinds take.

use std::path::PathBuf;

use clap::Args;

#[derive(Args)]
pub struct LanguageChoice {
    /// A language's name or file ending [default: floodmark.toml's, else rust]
    #[arg(long)]
    pub lang: Option<String>,
}

#[derive(Args, Default)]
pub struct Targets {
    /// A problem, then files or folders. The problem may be left out where a file tells it
    #[arg(value_name = "PROBLEM|FILE")]
    pub words: Vec<PathBuf>,
}
