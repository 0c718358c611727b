//! Writes results without ever panicking, leaving half a file, or overwriting an input.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Done, progress};
use crate::analysis::Error;
use crate::fault::Fault;

/// The usual exit status after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// A message, on standard error.
pub fn tell(message: &str) {
    // If even this cannot be written, there is nobody left to tell.
    writeln!(io::stderr(), "{message}").ok();
}

pub fn print(text: &str) -> Done {
    progress::stop();
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| unwritable("the results", &error)),
    }
}

fn unwritable(what: &str, error: &io::Error) -> Error {
    Fault::input(format!("cannot write {what}: {error}"))
        .cure("check that the folder exists, may be written to and has room")
        .into()
}

/// A file's extension, in small letters.
pub fn ending(path: &Path) -> String {
    path.extension().map_or_else(String::new, |ending| ending.to_string_lossy().to_lowercase())
}

/// What a file's ending stands for. Any other ending is wrong usage, and ends the program.
pub fn by_ending<T: Copy>(path: &Path, endings: &[(&str, T)]) -> T {
    endings.iter().find(|(name, _)| *name == ending(path)).map(|(_, meaning)| *meaning).unwrap_or_else(|| {
        let known: Vec<String> = endings.iter().map(|(name, _)| format!(".{name}")).collect();
        wrong_usage(&format!("the ending of --output picks the format, and must be one of {}", known.join(", ")))
    })
}

pub fn wrong_usage(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{message}\n")).exit()
}

/// Writes what `work` gives to `path`. A bad destination is refused before the work is done.
pub fn save(path: &Path, inputs: &[&Path], work: impl FnOnce() -> Result<Vec<u8>, Error>) -> Done {
    let (shown, target) = (path.display().to_string(), path.canonicalize().unwrap_or_else(|_| path.into()));
    if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
        return Err(Fault::input(format!("{shown} is an input, and would be overwritten"))
            .cure("give --output another name")
            .into());
    }
    if target.is_dir() || !folder(&target).is_dir() {
        return Err(unwritable(
            &shown,
            &if target.is_dir() { ErrorKind::IsADirectory } else { ErrorKind::NotFound }.into(),
        ));
    }
    let bytes = work()?;
    progress::stop();
    // A device or a pipe cannot be replaced by renaming.
    let written =
        if path.exists() && !path.is_file() { std::fs::write(path, bytes) } else { write_whole(&target, &bytes, true) };
    written.map_err(|error| unwritable(&shown, &error))
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, text: &str) -> Done {
    write_whole(path, text.as_bytes(), false).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            Fault::input(format!("{} exists already", path.display())).cure("choose another name").into()
        }
        _ => unwritable(&path.display().to_string(), &error),
    })
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes under a temporary name and renames. Ctrl-C waits until that file is gone again.
fn write_whole(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    static STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| STOP.store(true, Relaxed)).ok();
    let mut file = tempfile::Builder::new()
        .prefix(".skillratio-")
        .make_in(folder(path), |name| std::fs::File::create_new(name))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    if STOP.load(Relaxed) {
        drop(file);
        std::process::exit(INTERRUPTED);
    }
    (if replace { file.persist(path) } else { file.persist_noclobber(path) }).map(drop).map_err(|failure| failure.error)
}
