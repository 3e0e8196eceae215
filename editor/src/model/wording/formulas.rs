//! Formulas and damage expressions, read for telling.

use halfgrid_schemas::Stat;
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

/// The formula that a designer means by `atk*1.5` or "Attack × 1.5". What is written as a formula already stays.
pub fn from_words(typed: &str) -> String {
    const SIGNS: [(&str, &str); 9] = [
        ("<=", "[<=]"),
        (">=", "[>=]"),
        ("≤", "[<=]"),
        ("≥", "[>=]"),
        ("<", "[<]"),
        (">", "[>]"),
        ("=", "[=]"),
        ("×", "*"),
        ("÷", "/"),
    ];
    let stats =
        Stat::ALL.iter().flat_map(|it| [it.word().into(), labels::word_of("StatId", it)].map(|word| (word, it.word())));
    let others = [("HP%", "this_hp_pct"), (say!("turn-query"), "turn"), ("turn", "turn")]
        .map(|(word, query)| (word.into(), query));
    let mut words: Vec<(String, String)> =
        stats.chain(others).map(|(word, query)| (word, format!("[%{query}%]"))).collect();
    words.extend(
        [(say!("and"), "&"), (say!("or"), "|")].into_iter().chain(SIGNS).map(|(word, sign)| (word.into(), sign.into())),
    );
    words.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));

    let is_letter = |c: char| c.is_alphabetic() || c == '_';
    let (mut rest, mut formula) = (typed.trim(), String::new());
    while let Some(first) = rest.chars().next() {
        let is_next = |word: &str| {
            let starts = rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
            starts && !(word.ends_with(is_letter) && rest[word.len()..].starts_with(is_letter))
        };
        let (length, meant) = match words.iter().find(|(word, _)| is_next(word)) {
            _ if first == '[' => (rest.find(']').map_or(rest.len(), |end| end + 1), None),
            Some((word, meant)) => (word.len(), Some(&**meant)),
            None if is_letter(first) => (rest.find(|c| !is_letter(c)).unwrap_or(rest.len()), None),
            None => (first.len_utf8(), first.is_whitespace().then_some("")),
        };
        formula += meant.unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    formula
}

/// A formula in words if they lead back to it, and else as it is written.
pub fn for_typing(formula: &str) -> String {
    Some(in_words(formula)).filter(|words| from_words(words) == formula).unwrap_or_else(|| formula.into())
}

/// One part of a damage expression, such as its `dmg`.
pub fn part_of<'a>(expression: &'a str, name: &str) -> Option<&'a str> {
    expression.split(';').find_map(|part| part.trim().strip_prefix(name)?.strip_prefix(':'))
}
