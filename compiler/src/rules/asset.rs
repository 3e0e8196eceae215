//! `asset`.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use halfgrid_schemas::{Code, content::nfc};
use rustc_hash::FxHashMap;

use crate::diagnostic::{Finding, excerpt};
use crate::disk::MAX_FILE_BYTES;
use crate::locate::writer;
use crate::lower::{At, Cx};

const LONGEST_SIDE: usize = 4096;

/// The names in each folder that has been listed, by their lower case. Many sprites share a folder.
#[derive(Default)]
pub struct Folders(FxHashMap<PathBuf, FxHashMap<String, Vec<OsString>>>);

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("lies outside its package")]
    Outside,
    #[error("does not exist")]
    Missing,
    #[error("is not a file")]
    NoFile,
    /// With the path as it is on disk.
    #[error("differs in letter case from the file, so it is not found on Linux")]
    Case(String),
    #[error("is larger than 64 MiB")]
    Heavy,
    #[error("is {0}×{1}, and {LONGEST_SIDE} pixels a side is the most")]
    Large(usize, usize),
}

fn composed(name: &std::ffi::OsStr) -> String {
    nfc(&name.to_string_lossy()).into_owned()
}

impl Folders {
    /// The name in `folder` that is `wanted`, or else differs from it only in letter case.
    fn find(&mut self, folder: &Path, wanted: &str) -> Option<OsString> {
        let names = self.0.entry(folder.into()).or_insert_with(|| {
            let mut names = FxHashMap::<_, Vec<_>>::default();
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                names.entry(composed(&entry.file_name()).to_lowercase()).or_default().push(entry.file_name());
            }
            names
        });
        names.get(&wanted.to_lowercase())?.iter().max_by_key(|name| (composed(name) == wanted, *name)).cloned()
    }

    /// The file of a sprite. No link is followed out of `folder`.
    fn resolve(&mut self, folder: &Path, sprite: &str) -> Result<PathBuf, Fault> {
        let mut path = folder.to_owned();
        let mut spelt = Vec::<String>::new();
        let mut differs = false;
        for part in Path::new(sprite).components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if spelt.pop().is_some() => _ = path.pop(),
                Component::Normal(wanted) if !sprite.contains(':') => {
                    let wanted = composed(wanted);
                    let name = self.find(&path, &wanted).ok_or(Fault::Missing)?;
                    differs |= composed(&name) != wanted;
                    spelt.push(composed(&name));
                    path.push(name);
                }
                _ => return Err(Fault::Outside),
            }
            if path.is_symlink() && !path.canonicalize().is_ok_and(|real| real.starts_with(folder)) {
                return Err(Fault::Outside);
            }
        }
        if differs { Err(Fault::Case(spelt.join("/"))) } else { Ok(path) }
    }
}

/// Only the image's header is read.
fn measure(file: PathBuf) -> Result<PathBuf, Fault> {
    let metadata = file.metadata().ok().filter(|it| it.is_file()).ok_or(Fault::NoFile)?;
    if metadata.len() > MAX_FILE_BYTES as u64 {
        return Err(Fault::Heavy);
    }
    match imagesize::size(&file) {
        Ok(size) if size.width.max(size.height) > LONGEST_SIDE => Err(Fault::Large(size.width, size.height)),
        _ => Ok(file),
    }
}

/// Checks a sprite's path, and gives the id of the package that it is in.
pub fn check(cx: &mut Cx, sprite: &str) -> String {
    let layer = cx.catalog.lineage(cx.entry).find_map(|entry| writer(entry, "/sprite")).unwrap_or(&cx.entry.home);
    let loaded = &cx.catalog.packages[layer.source.package];
    if let Some(folder) = &loaded.folder {
        match cx.program.folders.resolve(folder, &sprite.replace('\\', "/")).and_then(measure) {
            Ok(file) => cx.note_sprite(file),
            Err(fault) => {
                let message = format!("the sprite `{}` {fault}", excerpt(sprite));
                let meant = if let Fault::Case(spelt) = &fault { Some(spelt.as_str()) } else { None };
                cx.report(Finding::new(Code::Asset, At::top("sprite").value(), message).suggest(sprite, meant));
            }
        }
    }
    loaded.package.id.to_string()
}
