//! Reads and writes whole files, where `-` is a standard stream. A file that cannot be written in full is left as it was.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use dagsel::Assembly;
use memmap2::Mmap;

use crate::failure::{Failure, Outcome};

/// The path of standard input or output.
pub const STREAM: &str = "-";

/// How many symbolic links may follow one another.
const MOST_LINKS: usize = 40;

/// A smaller file is quicker to read than to map.
const LEAST_MAPPED: u64 = 64 << 10;

/// What messages call an input.
pub fn name(path: &Path) -> String {
    if path == STREAM { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = if path == STREAM { io::stdin().read_to_end(&mut bytes).map(|_| bytes) } else { fs::read(path) };
    outcome.map_err(|error| Failure::io(format_args!("read {}", name(path)), &error))
}

/// The bytes of an input, for the rest of the process. Mapping a large file saves a twentieth of a compilation.
pub fn map(path: &Path) -> Outcome<&'static [u8]> {
    let is_large = path != STREAM && fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() >= LEAST_MAPPED);
    if !is_large {
        return Ok(read(path)?.leak());
    }
    // SAFETY: as with any compiler that maps its input, nothing may write the file while it is being compiled.
    let mapped = fs::File::open(path).and_then(|file| unsafe { Mmap::map(&file) });
    Ok(Box::leak(Box::new(mapped.map_err(|error| Failure::io(format_args!("read {}", name(path)), &error))?)))
}

/// Writes to standard output.
pub fn print(bytes: &[u8]) -> Outcome {
    let mut out = io::stdout();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(|error| Failure::io("write to standard output", &error))
}

pub fn write(path: &Path, text: &Assembly) -> Outcome {
    if path == STREAM {
        return text.write_to(io::stdout()).map_err(|error| Failure::io("write to standard output", &error));
    }
    replace(path, text).map_err(|error| Failure::io(format_args!("write {}", path.display()), &error))
}

/// Writes a new file beside the one that `path` leads to, and renames it over that. A device, a pipe or an open
/// descriptor is written in place.
fn replace(path: &Path, text: &Assembly) -> io::Result<()> {
    let mut path = PathBuf::from(path);
    for _ in 0..MOST_LINKS {
        let is_descriptor = path.starts_with("/dev/fd") || path.starts_with("/proc");
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() && !is_descriptor => path = path.with_file_name(fs::read_link(&path)?),
            Ok(found) if found.is_file() && !is_descriptor => {
                return rename_over(&path, text, Some(found.permissions()));
            }
            Ok(_) => break,
            Err(_) => return rename_over(&path, text, None),
        }
    }
    text.write_to(fs::File::options().append(true).open(path)?)
}

fn rename_over(path: &Path, text: &Assembly, permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // Unlike a temporary file's, these permissions are the usual ones of a new file.
    let file = tempfile::Builder::new().prefix(".dagsel").make_in(folder, |path| fs::File::create_new(path))?;
    text.write_to(file.as_file())?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
