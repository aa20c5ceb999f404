//! `web`.

use clap::Args;
use serde_json::json;

use super::{Context, Status, output};
use floodmark_model::error::Result;
use floodmark_model::text::one_line;
use floodmark_model::viewpoint::Viewpoint;
use floodmark_study::Workspace;
use floodmark_web::Server;

#[derive(Args)]
pub struct Web {
    /// 0 takes any that is free [default: 4627, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

pub fn web(context: &Context, args: &Web) -> Result<Status> {
    let Workspace { root, shipped, .. } = &context.workspace;
    // The page names files from the workspace, whichever folder the command was typed in.
    let workspace = Workspace::open(root, shipped.clone(), Viewpoint::at(root))?;
    let server = Server::bind(workspace, args.port)?;
    let url = server.url();
    context.emit(json!({ "url": url }), || {
        let folder = one_line(&root.to_string_lossy());
        format!("The workbench for {folder} is at\n\n  {url}\n\nCtrl-C stops it.\n")
    })?;
    if !args.no_open && server.open_browser().is_err() {
        output::note("no browser could be started, so open that address yourself");
    }
    server.serve().map(|()| Status::Fine)
}
