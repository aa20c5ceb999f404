//! Serves the page's files, which the build script has embedded.

use std::borrow::Cow;
use std::path::PathBuf;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, html};

use crate::{guard, markup};
use floodmark_model::error::{Error, Result};

/// Each file's name and contents, or else why the page could not be built.
static BUILT: Result<&[(&str, &[u8])], &str> = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// Names a folder with a build of the page, to serve in place of the embedded one.
const FOLDER_VARIABLE: &str = "FLOODMARK_PAGE_DIR";

fn file(name: &str) -> Option<Cow<'static, [u8]>> {
    if name == "markup.css" {
        return Some(markup::STYLE.as_bytes().into());
    }
    let Some(folder) = std::env::var_os(FOLDER_VARIABLE).map(PathBuf::from) else {
        let (_, bytes) = BUILT.ok()?.iter().find(|(known, _)| *known == name)?;
        return Some(Cow::Borrowed(bytes));
    };
    // The name is looked for among the folder's own, so that it cannot lead elsewhere.
    let entry = folder
        .read_dir()
        .ok()?
        .flatten()
        .find(|it| it.file_name() == name)?;
    std::fs::read(entry.path()).ok().map(Cow::Owned)
}

pub fn require() -> Result<()> {
    if file("main.js").is_some() {
        return Ok(());
    }
    Err(match BUILT {
        Err(why) if std::env::var_os(FOLDER_VARIABLE).is_none() => Error::new(
            format!("this floodmark was built without the workbench's page, because {why}"),
            "with Node.js 20 or later and a network, run `cargo clean --release -p floodmark-web` \
             and build it again; or install the wheel, the archive or the crate, which carry the page",
        ),
        _ => Error::new(
            format!("the folder that {FOLDER_VARIABLE} names has no main.js"),
            "run `npm run build` in web/, or unset the variable",
        ),
    })
}

pub async fn index() -> Response {
    let Ok(nonce) = guard::secret() else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    // The editor writes a style sheet of its own, for which it is given the nonce.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self' data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "floodmark" }
                link rel="icon" href="/assets/icon.svg";
                link rel="stylesheet" href="/assets/markup.css" nonce=(nonce);
                link rel="stylesheet" href="/assets/main.css";
                script type="module" src="/assets/main.js" {}
            }
            body { noscript { "The workbench needs JavaScript." } }
        }
    };
    (
        [(header::CONTENT_SECURITY_POLICY, policy)],
        Html(page.into_string()),
    )
        .into_response()
}

pub async fn asset(Path(name): Path<String>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    // A part's name holds a digest of its contents.
    let keeping = match name.starts_with("part-") {
        true => "private, max-age=31536000, immutable",
        false => "no-cache",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, keeping),
    ];
    match file(&name) {
        Some(bytes) => (headers, bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
