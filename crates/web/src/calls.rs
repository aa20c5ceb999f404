//! Runs a call on a thread of its own, and streams its updates as one JSON object a line.
//!
//! The page cancels a call by closing its connection, so a tab that is closed leaves nothing running.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::Shared;
use crate::api::updates::Update;
use crate::api::{self, Job};
use crate::context::{Context, identity};
use crate::threads::spawn;
use floodmark_engine::{Session, Supervisor};

/// The header in which a page names the workspace that it was loaded from.
const WORKSPACE_HEADER: &str = "floodmark-workspace";

struct CancelOnDrop(Supervisor);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// glibc keeps what a judgement's large cases took, which would leave an idle server that large.
fn give_back_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and may be called from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}

fn send(lines: &UnboundedSender<String>, update: &Update) {
    if let Ok(line) = serde_json::to_string(update) {
        // The page may have gone.
        let _ = lines.send(line + "\n");
    }
}

fn work(shared: Arc<Shared>, job: Job, supervisor: Supervisor, lines: &UnboundedSender<String>) {
    let events = lines.clone();
    let sink = move |event| Update::of(event).iter().for_each(|it| send(&events, it));
    let outcome = shared.workspace.reopened().and_then(|workspace| {
        let session = Session::new(workspace, sink, supervisor);
        job(&Context { session, shared })
    });
    let last = match outcome {
        Ok(value) => Update::Done { value },
        Err(error) => Update::Error {
            message: error.to_string(),
        },
    };
    send(lines, &last);
}

pub async fn call(
    State(shared): State<Arc<Shared>>,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let meant = headers.get(WORKSPACE_HEADER);
    if meant.is_some_and(|it| *it != identity(&shared.workspace)) {
        return (
            StatusCode::CONFLICT,
            "This server is for another workspace.\n",
        )
            .into_response();
    }
    let job = match api::job(&name, &body) {
        Some(Ok(job)) => job,
        Some(Err(why)) => return (StatusCode::BAD_REQUEST, format!("{why}\n")).into_response(),
        None => return StatusCode::NOT_FOUND.into_response(),
    };
    let (sender, mut lines) = unbounded_channel();
    let supervisor = Supervisor::default();
    let canceller = CancelOnDrop(supervisor.clone());
    spawn(move || {
        work(shared, job, supervisor, &sender);
        drop(sender);
        give_back_memory();
    });
    let stream = futures_util::stream::poll_fn(move |waker| {
        let _dropped_with_the_stream = &canceller;
        lines
            .poll_recv(waker)
            .map(|line| line.map(Ok::<_, Infallible>))
    });
    (
        [(header::CONTENT_TYPE, "application/x-ndjson")],
        Body::from_stream(stream),
    )
        .into_response()
}
