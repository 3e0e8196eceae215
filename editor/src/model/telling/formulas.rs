//! Formulas and damage expressions, read for telling.

use super::labels;

/// A formula with labels in place of its queries: "Attack × 1.5".
pub fn in_words(formula: &str) -> String {
    let mut parts = formula.split("[%");
    let mut words = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (query, rest) = part.split_once("%]").unwrap_or((part, ""));
        match query.split_once(':') {
            Some(("rnd", ends)) => words += &format!("a roll of {}", ends.replace(',', " to ")),
            Some((_, subject)) => words += subject,
            None => words += &labels::word_of("StatId", query.trim_start_matches("this_")).replace("Hp pct", "HP%"),
        }
        words += rest;
    }
    let signs = [
        ("*", " × "),
        ("+", " + "),
        ("[<=]", " ≤ "),
        ("[>=]", " ≥ "),
        ("[<]", " < "),
        ("[>]", " > "),
        ("[=]", " = "),
        ("&", " and "),
        ("|", " or "),
    ];
    signs.iter().fold(words, |words, (sign, shown)| words.replace(sign, shown))
}

/// One part of a damage expression, such as its `dmg`.
pub fn part_of<'a>(expression: &'a str, name: &str) -> Option<&'a str> {
    expression.split(';').find_map(|part| part.trim().strip_prefix(name)?.strip_prefix(':'))
}
