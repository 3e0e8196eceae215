//! Finds logs in folders and zips. Each is read only when it is asked for, since all together may not fit in memory.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use halfgrid_compiler::disk::MAX_FILE_BYTES;
use halfgrid_compiler::storage::{Encoding, Files, Kind};
use zip::ZipArchive;

use crate::error::JobError;

const MOST_FILES: usize = 200_000;
const MOST_ZIP_BYTES: usize = 256 << 20;
/// The most that one zip may say that it holds.
const MOST_UNPACKED_BYTES: u128 = 4 << 30;

/// Texts with names.
pub trait Logs: Sync {
    fn count(&self) -> usize;
    fn name(&self, index: usize) -> &str;
    fn text(&self, index: usize) -> Result<String, String>;
}

/// Each name with its text, or with why that can't be read.
impl Logs for Vec<(String, Result<String, String>)> {
    fn count(&self) -> usize {
        self.len()
    }

    fn name(&self, index: usize) -> &str {
        &self[index].0
    }

    fn text(&self, index: usize) -> Result<String, String> {
        self[index].1.clone()
    }
}

enum Place {
    File(PathBuf),
    InZip(ZipArchive<Cursor<Arc<[u8]>>>, usize),
    Unreadable(String),
}

pub struct LogFiles<'a> {
    files: &'a dyn Files,
    found: Vec<(String, Place)>,
}

fn ends_in(name: &str, extensions: &[&str]) -> bool {
    Path::new(name).extension().is_some_and(|it| extensions.iter().any(|wanted| it.eq_ignore_ascii_case(wanted)))
}

/// Mail programs and browsers may add `.txt`.
fn may_be_log(name: &str) -> bool {
    let is_hidden = name.split(['/', '\\']).any(|part| part.starts_with('.') || part == "__MACOSX");
    !is_hidden && ends_in(name.strip_suffix(".txt").unwrap_or(name), &["json", "jsonl"])
}

impl<'a> LogFiles<'a> {
    /// Each path is a file, a folder or a zip. A folder's links are not followed.
    pub fn find(files: &'a dyn Files, paths: &[PathBuf]) -> Result<Self, JobError> {
        let mut logs = Self { files, found: Vec::new() };
        for path in paths {
            let real = files.real_path(path).and_then(|it| files.kind(&it)).map_err(JobError::io("read", path))?;
            logs.add(path, real)?;
        }
        Ok(logs)
    }

    fn add(&mut self, path: &Path, kind: Kind) -> Result<(), JobError> {
        let name = path.display().to_string();
        if kind == Kind::Folder {
            let mut children = self.files.list(path).map_err(JobError::io("read", path))?;
            children.sort_by(|a, b| a.name.cmp(&b.name));
            for child in children {
                let own = child.name.to_string_lossy();
                let is_wanted = child.kind == Kind::Folder || may_be_log(&own) || ends_in(&own, &["zip"]);
                if is_wanted && !own.starts_with('.') && own != "__MACOSX" {
                    self.add(&path.join(&child.name), child.kind)?;
                }
            }
        } else if !ends_in(&name, &["zip"]) {
            self.found.push((name, Place::File(path.into())));
        } else if let Err(why) = self.add_zip(path, &name) {
            self.found.push((name, Place::Unreadable(why.to_string())));
        }
        if self.found.len() > MOST_FILES {
            Err(JobError::Request("there are more than 200,000 files".into()))
        } else {
            Ok(())
        }
    }

    fn add_zip(&mut self, path: &Path, name: &str) -> io::Result<()> {
        let mut zip = ZipArchive::new(Cursor::new(Arc::from(self.files.read(path, MOST_ZIP_BYTES)?)))?;
        if zip.len() > MOST_FILES || zip.decompressed_size().is_some_and(|it| it > MOST_UNPACKED_BYTES) {
            return Err(io::Error::other("it holds more than 200,000 files or 4 GiB"));
        }
        for index in 0..zip.len() {
            let inner = String::from_utf8_lossy(zip.by_index_raw(index)?.name_raw()).into_owned();
            self.found
                .extend(may_be_log(&inner).then(|| (format!("{name}/{inner}"), Place::InZip(zip.clone(), index))));
        }
        Ok(())
    }

    fn bytes(&self, place: &Place) -> io::Result<Vec<u8>> {
        match place {
            Place::File(path) => self.files.read(path, MAX_FILE_BYTES),
            Place::Unreadable(why) => Err(io::Error::other(why.clone())),
            Place::InZip(zip, index) => {
                let (mut zip, mut bytes) = (zip.clone(), Vec::new());
                let entry = zip.by_index(*index)?;
                if entry.size() > MAX_FILE_BYTES as u64 {
                    return Err(io::Error::other("it is larger than 64 MiB"));
                }
                // The size that a zip states may be false.
                let size = entry.size();
                entry.take(size + 1).read_to_end(&mut bytes).map(|_| bytes)
            }
        }
    }
}

impl Logs for LogFiles<'_> {
    fn count(&self) -> usize {
        self.found.len()
    }

    fn name(&self, index: usize) -> &str {
        &self.found[index].0
    }

    fn text(&self, index: usize) -> Result<String, String> {
        self.bytes(&self.found[index].1).and_then(|it| Encoding::text(&it)).map_err(|it| it.to_string())
    }
}
