//! Formulas and damage expressions, read for telling.

use halfgrid_words::say;

use super::labels;

/// A formula with labels in place of its queries: "Attack × 1.5".
pub fn in_words(formula: &str) -> String {
    let mut parts = formula.split("[%");
    let mut words = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (query, rest) = part.split_once("%]").unwrap_or((part, ""));
        match query.split_once(':') {
            Some(("rnd", ends)) => {
                let (lowest, highest) = ends.split_once(',').unwrap_or((ends, ends));
                words += &say!("roll-of-lowest-to-highest", lowest, highest);
            }
            Some((_, subject)) => words += subject,
            None if query == "this_hp_pct" => words += "HP%",
            None if query == "turn" => words += say!("turn-query"),
            None => words += &labels::word_of("StatId", query),
        }
        words += rest;
    }
    let [and, or] = [say!("and"), say!("or")].map(|word| format!(" {word} "));
    let signs = [
        ("*", " × "),
        ("+", " + "),
        ("[<=]", " ≤ "),
        ("[>=]", " ≥ "),
        ("[<]", " < "),
        ("[>]", " > "),
        ("[=]", " = "),
        ("&", &and),
        ("|", &or),
    ];
    signs.iter().fold(words, |words, (sign, shown)| words.replace(sign, shown))
}

/// One part of a damage expression, such as its `dmg`.
pub fn part_of<'a>(expression: &'a str, name: &str) -> Option<&'a str> {
    expression.split(';').find_map(|part| part.trim().strip_prefix(name)?.strip_prefix(':'))
}
