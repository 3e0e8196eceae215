//! Merges three versions of a file, as git asks a merge driver to.

use std::path::Path;

use halfgrid_compiler::storage::{Disk, Encoding, Files};
use halfgrid_compiler::three_way::{self, Choice, Conflict, Syntax, Versions};
use halfgrid_compiler::{disk, json, project_root};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::error::JobError;

pub struct Merged {
    /// With git's conflict markers round the lines of each conflict.
    pub text: String,
    pub conflicts: Vec<Conflict>,
}

/// `ours` and `theirs` both have every change that is not in conflict, so their lines differ only where one is.
fn marked(ours: &str, theirs: &str) -> String {
    let newline = if ours.contains("\r\n") { "\r\n" } else { "\n" };
    let [ours, theirs] = [ours, theirs].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let ended = |lines: &[&str]| {
        let text = lines.concat();
        if text.is_empty() || text.ends_with('\n') { text } else { text + newline }
    };
    let mut text = String::new();
    for operation in capture_diff_slices(Algorithm::Myers, &ours, &theirs) {
        let (our_lines, their_lines) = (&ours[operation.old_range()], &theirs[operation.new_range()]);
        text += &match operation.tag() {
            DiffTag::Equal => our_lines.concat(),
            _ => format!(
                "<<<<<<< ours{newline}{}======={newline}{}>>>>>>> theirs{newline}",
                ended(our_lines),
                ended(their_lines)
            ),
        };
    }
    text
}

/// After a criss-cross merge the base has conflicts of its own. Each becomes a value that neither side has, so that
/// the sides must agree on it.
fn without_markers(base: &str) -> Option<String> {
    let (mut sides, mut is_in) = ([String::new(), String::new()], [true, true]);
    for line in base.split_inclusive('\n') {
        match line.get(..7) {
            Some("<<<<<<<") => is_in = [true, false],
            Some("|||||||") => is_in = [false, false],
            Some("=======") => is_in = [false, true],
            Some(">>>>>>>") => is_in = [true, true],
            _ => sides.iter_mut().zip(is_in).filter(|it| it.1).for_each(|(side, _)| *side += line),
        }
    }
    let disputed = json::differences(&json::value(&sides[0])?, &json::value(&sides[1])?);
    disputed.iter().try_fold(sides[0].clone(), |text, path| json::set(&text, path, Some(&"<<<<<<<".into())))
}

/// JSON is merged by value, and anything else line by line.
pub fn merge_texts(versions: Versions<&str>) -> Merged {
    let base = versions.base.contains("<<<<<<<").then(|| without_markers(versions.base)).flatten();
    let mut versions = Versions { base: base.as_deref().unwrap_or(versions.base), ..versions };
    let is_object = |text: &str| json::value(text).is_some_and(|it| it.is_object());
    // Git gives an empty base for a file that both sides added.
    if versions.base.trim().is_empty() && is_object(versions.ours) && is_object(versions.theirs) {
        versions.base = "{}";
    }
    let mut conflicts = Vec::new();
    let ours = three_way::merge(versions, Syntax::Json, &mut |conflict| {
        conflicts.push(conflict.clone());
        Choice::Ours
    });
    if conflicts.is_empty() {
        return Merged { text: ours, conflicts };
    }
    let theirs = three_way::merge(versions, Syntax::Json, &mut |_| Choice::Theirs);
    Merged { text: marked(&ours, &theirs), conflicts }
}

/// Writes the result over `paths.ours`, in that file's encoding. `name` is what messages call the file.
pub fn merge_files(paths: Versions<&Path>, name: &Path) -> Result<Merged, JobError> {
    let read = |path: &Path| {
        let decoded = Encoding::decode(&disk::read(path, disk::MAX_FILE_BYTES).map_err(JobError::io("read", path))?);
        if decoded.is_malformed || decoded.text.contains('\0') {
            return Err(JobError::Content(format!("{} is not UTF-8 text, so nothing was merged", name.display())));
        }
        Ok(decoded)
    };
    let _lock =
        project_root(paths.ours).map(|root| Disk.lock(&root).map_err(JobError::io("write", &root))).transpose()?;
    let (base, ours, theirs) = (read(paths.base)?, read(paths.ours)?, read(paths.theirs)?);
    let merged = merge_texts(Versions { base: &base.text, ours: &ours.text, theirs: &theirs.text });
    disk::write(paths.ours, &ours.encoding.encode(&merged.text)).map_err(JobError::io("write", paths.ours))?;
    Ok(merged)
}
