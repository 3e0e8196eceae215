//! What a spreadsheet does to text that nobody has touched, when it opens a CSV and saves it again.

/// A spreadsheet keeps 15 digits, and shows a long number as `1.23457E+17`.
const SHOWN_PRECISION: f64 = 1e-5;

pub fn as_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|it: &f64| it.is_finite())
}

/// Whether `new` is what is left of the text `old` once it has been taken for a number.
pub fn is_renumbered(old: &str, new: &str) -> bool {
    let Some((a, b)) = as_number(old).zip(as_number(new)).filter(|_| old != new) else { return false };
    let has_lost_digits = new.contains(['E', 'e']) && (a - b).abs() <= a.abs() * SHOWN_PRECISION;
    let is_cut =
        old.len() > 15 && new.get(15..).is_some_and(|it| it.ends_with('0')) && (a - b).abs() <= a.abs() * 1e-14;
    has_lost_digits || is_cut || a == b && new.len() < old.len() && old.len() <= 15
}

/// Whether `new` has `?` where a code page lacked letters. `old` is the text that it would replace.
pub fn is_garbled(old: Option<&str>, new: &str, is_translation: bool) -> bool {
    let has_marks = new.contains("??") && new.is_ascii();
    let lost_letters = |old: &str| {
        let is_same = |(a, b): (char, char)| a == b || b == '?' && !a.is_ascii();
        !old.is_ascii()
            && (has_marks
                || old != new
                    && old.chars().count() == new.chars().count()
                    && old.chars().zip(new.chars()).all(is_same))
    };
    new.contains(char::REPLACEMENT_CHARACTER) || old.map_or(has_marks && is_translation, lost_letters)
}
