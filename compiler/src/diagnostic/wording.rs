//! The pieces that messages are made of.

/// A user's text, cut short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// `1 error` or `2 errors`, for a noun whose plural ends in `s`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn either(words: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let mut words: Vec<_> = words.into_iter().map(|word| word.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}

/// Whether a character takes no room or passes for a plain space, so that nobody can see it in a file.
pub fn is_invisible(c: char) -> bool {
    let is_odd_space = c.is_whitespace() && !c.is_ascii() && !c.is_control();
    let is_filler = matches!(c, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}');
    let has_no_width = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}');
    is_odd_space || is_filler || has_no_width
}

/// A message quotes users' text. Its line breaks could pass for further messages in a log, and its invisible
/// characters would make a wrong word look right.
pub fn revealed(text: String) -> String {
    if !text.contains(|c: char| c.is_control() || is_invisible(c)) {
        return text;
    }
    let show = |c: char| match c {
        _ if c.is_control() => c.escape_default().to_string(),
        _ if is_invisible(c) => format!("<invisible U+{:04X}>", u32::from(c)),
        _ => c.into(),
    };
    text.chars().map(show).collect()
}
