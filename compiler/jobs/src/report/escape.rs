//! Keeps users' text as text, in each place that it is shown.

/// Whether a terminal or an XML reader would act on a character, or a reader would see the text round it reordered.
pub fn is_active(c: char) -> bool {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() && !matches!(c, '\n' | '\t') || reorders || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// For a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(is_active, "\u{fffd}")
}

/// For a cell or a line of a log, where a line break could pass for a line of ours.
pub fn one_line(text: &str) -> String {
    harmless(&text.replace(['\n', '\t'], " "))
}

pub fn markdown(text: &str) -> String {
    let escape = |c: char| if "\\`*_[]<>|&#~!@$:".contains(c) { format!("\\{c}") } else { c.to_string() };
    // GitHub makes a link of anything that starts with `www.`.
    one_line(text).chars().map(escape).collect::<String>().replace("www.", "www\\.")
}

/// In a SARIF message, square brackets start a link and braces a placeholder.
pub fn sarif(text: &str) -> String {
    text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]").replace('{', "{{").replace('}', "}}")
}

/// For the message of a GitHub workflow command.
pub fn github(text: &str) -> String {
    harmless(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"))
}

/// What starts a formula in a spreadsheet, and the mark that guards against it.
const FORMULA_STARTS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

/// For a cell of a CSV. A negative number stays a number.
pub fn guarded(cell: &str) -> String {
    let is_number = !cell.starts_with('+') && cell.parse::<f64>().is_ok();
    if cell.starts_with(FORMULA_STARTS) && !is_number { format!("'{cell}") } else { cell.into() }
}

/// Undoes [`guarded`].
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell)
}
