//! Finds the known word that a misspelt one most likely stands for.

use halfgrid_schemas::content::MAX_ID_CHARS;

use super::wording::is_invisible;

/// A word without its letter case, the space around it, and what can't be seen in it.
pub(crate) fn folded(word: &str) -> String {
    word.trim().replace(is_invisible, "").to_lowercase()
}

/// Whether the key `written` is a slip of the fingers for `meant`: two letters swapped, or one dropped or added.
/// One letter in place of another is not, and nor is a slip in a short key or a number at its end:
/// each may be a word of its own.
pub fn is_slip(written: &str, meant: &str) -> bool {
    const SHORTEST: usize = 4;
    let [written, meant] = [written, meant].map(|key| folded(key).replace(['_', '-', ' '], ""));
    let is_one_step = strsim::osa_distance(&written, &meant) == 1;
    let is_swap = is_one_step && strsim::levenshtein(&written, &meant) == 2;
    let starts_alike = written.chars().next() == meant.chars().next();
    let is_numbered = written.ends_with(|c: char| c.is_ascii_digit());
    let is_drop = is_one_step
        && starts_alike
        && !is_numbered
        && written.chars().count() != meant.len()
        && meant.len() >= SHORTEST;
    written == meant || is_drop || is_swap && meant.len() > 2
}

/// The nearest of `known` to `word`, if any is near enough to be meant.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = folded(word);
    let length = word.chars().count();
    let most = (length / 3).max(1) + usize::from(length > 4);
    let close =
        known.into_iter().filter(|known| length <= MAX_ID_CHARS && known.chars().count().abs_diff(length) <= most);
    let scored = close.map(|known| (strsim::osa_distance(&word, &known.to_lowercase()), known));
    scored.filter(|&(distance, _)| distance <= most && distance < length.max(1)).min().map(|(_, known)| known)
}

/// A set of ids in which the nearest is found in logarithmic time, so that many mistakes in a large project stay fast.
#[derive(Debug)]
pub struct Speller {
    forward: Vec<String>,
    /// Each id backwards, with its position in `forward`.
    backward: Vec<(String, usize)>,
}

impl Speller {
    const NEIGHBOURS: usize = 6;
    const FEW: usize = 100;

    pub fn new(mut forward: Vec<String>) -> Self {
        forward.retain(|id| id.chars().count() <= MAX_ID_CHARS);
        forward.sort_by_cached_key(|id| id.to_lowercase());
        let mut backward: Vec<_> = forward.iter().map(|id| reversed(id)).zip(0..).collect();
        backward.sort();
        Self { forward, backward }
    }

    /// A slip leaves the start or the end of an id intact, so the id sorts near the slip one way or the other.
    pub fn nearest(&self, word: &str) -> Option<&str> {
        if self.forward.len() <= Self::FEW {
            return nearest(word, self.forward.iter().map(String::as_str));
        }
        let around = |at: usize| at.saturating_sub(Self::NEIGHBOURS)..(at + Self::NEIGHBOURS).min(self.forward.len());
        let lower = word.to_lowercase();
        let back = reversed(word);
        let by_start = around(self.forward.partition_point(|id| id.to_lowercase() < lower));
        let by_end = around(self.backward.partition_point(|(id, _)| *id < back)).map(|at| self.backward[at].1);
        nearest(word, by_start.chain(by_end).map(|at| self.forward[at].as_str()))
    }
}

fn reversed(word: &str) -> String {
    word.to_lowercase().chars().rev().collect()
}
