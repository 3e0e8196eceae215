//! `asset`.

use std::path::{Component, Path};

use halfgrid_schemas::{Code, content::nfc};

use crate::diagnostic::{Finding, excerpt};
use crate::locate::writer;
use crate::lower::{At, Cx};

const LONGEST_SIDE: usize = 4096;

/// Checks a sprite's path, and gives the id of the package that it is in.
pub fn check(cx: &mut Cx, sprite: &str) -> String {
    let lineage = std::iter::successors(Some(cx.entry), |entry| cx.catalog.parent(entry));
    let layer = lineage.take(65).find_map(|entry| writer(entry, "/sprite")).unwrap_or(&cx.entry.home);
    let (package, folder, _) = &cx.catalog.packages[layer.source.package];
    if let Some(Err((reason, spelling))) = folder.as_ref().map(|folder| inspect(folder, &sprite.replace('\\', "/"))) {
        let finding =
            Finding::new(Code::Asset, At::top("sprite").value(), format!("the sprite `{}` {reason}", excerpt(sprite)));
        cx.report(finding.suggest(sprite, spelling.as_deref()));
    }
    package.id.to_string()
}

/// The error is what is wrong, and the path as it is on disk if only its letter case differs.
fn inspect(folder: &Path, sprite: &str) -> Result<(), (String, Option<String>)> {
    let fault = |reason: &str| (reason.to_owned(), None);
    let (outside, mut path, mut spelt, mut differs) =
        ("lies outside its package", folder.to_owned(), Vec::<String>::new(), false);
    for part in Path::new(sprite).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if spelt.pop().is_some() => _ = path.pop(),
            Component::Normal(wanted) if !sprite.contains(':') => {
                let wanted = nfc(&wanted.to_string_lossy()).into_owned();
                let names = path
                    .read_dir()
                    .into_iter()
                    .flatten()
                    .flatten()
                    .map(|entry| entry.file_name().to_string_lossy().into_owned());
                let alike = names.filter(|name| nfc(name).to_lowercase() == wanted.to_lowercase());
                let name = alike.max_by_key(|name| nfc(name) == wanted).ok_or(fault("does not exist"))?;
                differs |= nfc(&name) != wanted;
                path.push(&name);
                spelt.push(name);
            }
            _ => return Err(fault(outside)),
        }
        if path.is_symlink() && !path.canonicalize().is_ok_and(|real| real.starts_with(folder)) {
            return Err(fault(outside));
        }
    }
    if differs {
        return Err((
            "differs in letter case from the file, so it is not found on Linux".into(),
            Some(spelt.join("/")),
        ));
    }
    if !path.is_file() {
        return Err(fault("is not a file"));
    }
    match imagesize::size(&path) {
        Ok(size) if size.width.max(size.height) > LONGEST_SIDE => {
            Err(fault(&format!("is {}×{}, and {LONGEST_SIDE} pixels a side is the most", size.width, size.height)))
        }
        _ => Ok(()),
    }
}
