//! Changing users' files so that a crash, a full disk or a second run loses nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::error::{IoContext, Result};

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn staged(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    // Opened by hand, because tempfile's own files are private to their owner.
    let mut file = tempfile::Builder::new()
        .prefix(".floodmark-")
        .make_in(folder_of(path), |at| File::create_new(at))?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Writes `path` whole or not at all, keeping its permissions and any link to it.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || {
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|meta| !meta.is_file()) {
            // A device or a pipe is written to, not replaced.
            return fs::write(path, content);
        }
        let file = staged(&target, content.as_ref())?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(&target)
            .map(drop)
            .map_err(|failure| failure.error)
    };
    write().doing("write", path)
}

/// As [`replace`], for text with `\n` in place of the file's own line ends, which are kept.
pub fn replace_text(path: &Path, text: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old.contains(&b'\r')) {
        replace(path, text.replace('\n', "\r\n"))
    } else {
        replace(path, text)
    }
}

/// Writes a new file. Returns false, changing nothing, if there is one already.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<bool> {
    match staged(path, content.as_ref())
        .doing("write", path)?
        .persist_noclobber(path)
    {
        Ok(_) => Ok(true),
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(failure) => Err(failure.error).doing("write", path),
    }
}

/// Makes the new folder `path` with all of `files`, or makes nothing.
pub fn create_folder(path: &Path, files: &[(String, String)]) -> Result<()> {
    let write = || {
        if path.symlink_metadata().is_ok() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        fs::create_dir_all(folder_of(path))?;
        let stage = tempfile::Builder::new()
            .prefix(".floodmark-")
            .tempdir_in(folder_of(path))?;
        let whole = stage.path().join("whole");
        for (name, content) in files {
            let file = whole.join(name);
            fs::create_dir_all(folder_of(&file))?;
            fs::write(file, content)?;
        }
        fs::rename(whole, path)
    };
    write().doing("create", path)
}

/// Waits for sole use of the lock file `path`, which lasts until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let take = || {
        fs::create_dir_all(folder_of(path))?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(path)?;
        file.lock()?;
        Ok(file)
    };
    take().doing("lock", path)
}
