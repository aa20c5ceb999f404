use floodmark::setter::Rng;

use std::collections::BTreeSet;

type Calls = (Vec<String>, Vec<Vec<String>>);

/// The root is the empty path.
#[derive(Default)]
struct Disk {
    directories: BTreeSet<String>,
    files: BTreeSet<String>,
}

impl Disk {
    /// Makes the call if it is valid, and returns whether it was.
    fn allows(&mut self, name: &str, arguments: &[String]) -> bool {
        let Some(path) = arguments.first() else {
            return true;
        };
        if path == "/" {
            return name == "ls";
        }
        if !path.starts_with('/') || path.ends_with('/') || path.contains("//") {
            return false;
        }
        let mut steps: Vec<String> = path
            .match_indices('/')
            .map(|(at, _)| path[..at].to_owned())
            .collect();
        let parent = &steps[steps.len() - 1];
        match name {
            "ls" => self.directories.contains(path) || self.files.contains(path),
            "readContentFromFile" => self.files.contains(path),
            "mkdir" => {
                steps.push(path.clone());
                let is_new = !self.directories.contains(path)
                    && steps.iter().all(|it| !self.files.contains(it));
                self.directories
                    .extend(steps.into_iter().filter(|_| is_new));
                is_new
            }
            _ => {
                let fits = (parent.is_empty() || self.directories.contains(parent))
                    && !self.directories.contains(path);
                self.files.extend(fits.then(|| path.clone()));
                fits
            }
        }
    }
}

/// Leaves out the calls that are not valid.
pub fn repair((names, arguments): Calls) -> Calls {
    let mut disk = Disk::default();
    names
        .into_iter()
        .zip(arguments)
        .filter(|(name, given)| disk.allows(name, given))
        .unzip()
}

pub fn validate(calls: Calls) -> Result<(), String> {
    if repair(calls.clone()) == calls {
        Ok(())
    } else {
        Err("a call has a path that is malformed, missing, or of the wrong kind".into())
    }
}

/// Calls on paths that are made from earlier ones, with names that are prefixes of one another.
pub fn shape_growing_tree(rng: &mut Rng, size: usize) -> Calls {
    let (mut disk, mut paths) = (Disk::default(), vec![String::new()]);
    let mut calls = vec![("FileSystem".to_owned(), vec![])];
    while calls.len() <= size.clamp(3, 300) {
        let mut path = rng.pick(&paths);
        for _ in 0..rng.below(3) {
            path = format!("{path}/{}", rng.pick(&["a", "ab", "b", "ba", "z"]));
        }
        let name = rng.pick(&["ls", "mkdir", "addContentToFile", "readContentFromFile"]);
        let mut given = vec![if path.is_empty() {
            "/".to_owned()
        } else {
            path.clone()
        }];
        if name == "addContentToFile" {
            given.push(rng.pick(&["x", "hi", "z"]).repeat(rng.pick(&[1, 1, 1, 25])));
        }
        if path.len() <= 100 && disk.allows(name, &given) {
            calls.push((name.to_owned(), given));
            paths.push(path);
        }
    }
    calls.into_iter().unzip()
}

/// A file and a directory whose paths are as long as they may be, and the shortest file.
pub fn shape_long_paths(rng: &mut Rng, _size: usize) -> Calls {
    let [directory, file] = ["d", "f"].map(|letter| format!("/{}", letter.repeat(99)));
    let content = "c".repeat(rng.pick(&[1, 50]));
    let calls = [
        ("FileSystem", vec![]),
        ("mkdir", vec![directory]),
        ("addContentToFile", vec![file.clone(), content]),
        ("readContentFromFile", vec![file]),
        ("ls", vec!["/".to_owned()]),
    ];
    calls
        .into_iter()
        .map(|(name, given)| (name.to_owned(), given))
        .unzip()
}
