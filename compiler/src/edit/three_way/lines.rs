//! Merges text line by line.

use similar::{MergeResolution, TextMerge};

use super::conflict::{Choice, Conflict, Site, Versions};

pub fn merge(texts: Versions<&str>, newline: &str, settle: &mut dyn FnMut(&Conflict) -> Choice) -> String {
    // A last line with no end would otherwise count as changed by whoever adds a line after it.
    let is_ended = texts.map(|text| text.is_empty() || text.ends_with('\n'));
    let ended = texts.zip(is_ended).map(|(text, is_ended)| [text, if is_ended { "" } else { newline }].concat());
    let merge = TextMerge::from_lines(&*ended.base, &*ended.ours, &*ended.theirs);

    let mut merged = String::new();
    for region in merge.regions() {
        let lines = Versions {
            base: Vec::from_iter(region.base_range().filter_map(|line| merge.base_line(line))),
            ours: Vec::from_iter(region.ours_range().filter_map(|line| merge.ours_line(line))),
            theirs: Vec::from_iter(region.theirs_range().filter_map(|line| merge.theirs_line(line))),
        };
        match region.resolution() {
            MergeResolution::Conflict => merged += &disputed(&lines, region.ours_range().start + 1, settle),
            MergeResolution::Theirs => merged.extend(lines.theirs),
            _ => merged.extend(lines.ours),
        }
    }
    match merged.strip_suffix(newline) {
        Some(unended) if is_ended.undisputed() == Some(false) => unended.into(),
        _ => merged,
    }
}

/// A stretch that both sides touched. `first` is the number of its first line in our text.
fn disputed(lines: &Versions<Vec<&str>>, first: usize, settle: &mut dyn FnMut(&Conflict) -> Choice) -> String {
    let mut choose = |texts: Versions<&str>, line: usize| {
        let shown = texts.map(|text| (!text.is_empty()).then(|| text.trim_end_matches(['\r', '\n'])));
        let choice = texts.winner().unwrap_or_else(|| settle(&Conflict::new(Site::Line(line), shown)));
        texts.take(choice).to_owned()
    };
    let count = lines.base.len();
    if let Some(joined) = around(&lines.theirs, &lines.base, &lines.ours) {
        joined
    } else if let Some(joined) = around(&lines.ours, &lines.base, &lines.theirs) {
        joined
    } else if lines.ours.len() == count && lines.theirs.len() == count {
        (0..count).map(|index| choose(lines.as_ref().map(|lines| lines[index]), first + index)).collect()
    } else {
        let texts = lines.as_ref().map(|lines| lines.concat());
        choose(texts.as_ref().map(String::as_str), first)
    }
}

/// If `grown` is `base` with lines added before or after it, those lines beside `other`.
fn around(grown: &[&str], base: &[&str], other: &[&str]) -> Option<String> {
    let before = grown.strip_suffix(base).map(|added| [added, other].concat());
    let after = || grown.strip_prefix(base).map(|added| [other, added].concat());
    before.or_else(after).map(|lines| lines.concat())
}
