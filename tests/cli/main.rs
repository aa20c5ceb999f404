//! Drives the real binary and the real compilers, each test in a folder of its own.

mod advice;
mod authoring;
mod cache;
mod cases;
mod checkers;
#[cfg(target_os = "linux")]
mod containment;
mod cpp;
mod debuggers;
mod doctor;
mod editorials;
mod editors;
mod generating;
mod go;
mod history;
mod importing;
mod java;
mod javascript;
mod kinds;
mod known_slips;
mod languages;
mod method;
mod naming;
mod networks;
mod node_kinds;
mod objects;
#[cfg(unix)]
mod own_language;
mod past;
mod plan;
mod planning;
mod practice;
mod promises;
mod python;
mod release;
mod replays;
mod runaways;
mod running;
mod rust_files;
mod search;
mod setters;
mod starters;
mod strength;
mod support;
mod teaching;
mod trace;
#[cfg(unix)]
mod trust;
mod verdicts;
mod watch;
