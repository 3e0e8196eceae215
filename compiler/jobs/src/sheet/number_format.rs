//! What a cell's number format does to the number that its user sees.

/// A spreadsheet keeps this many digits. Beyond them is only the noise of binary fractions.
const DIGITS: usize = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NumberFormat {
    pub is_percent: bool,
    /// How many decimals it shows, if it rounds.
    decimals: Option<usize>,
    /// How many digits it pads a whole number to.
    width: usize,
    /// Whether it shows more than the digits, such as a currency or thousands marks.
    pub is_decorated: bool,
}

fn without_noise(number: f64) -> f64 {
    format!("{number:.*e}", DIGITS - 1).parse().unwrap_or(number)
}

/// The part of a format's code for positive numbers, without its quoted text, escapes and colours.
fn bare(code: &str) -> (String, bool) {
    let mut bare = String::new();
    let mut has_text = false;
    let mut rest = code.chars();
    while let Some(c) = rest.next() {
        match c {
            ';' => break,
            '"' => has_text |= rest.by_ref().take_while(|&c| c != '"').count() > 0,
            '[' => has_text |= String::from_iter(rest.by_ref().take_while(|&c| c != ']')).starts_with('$'),
            '\\' => has_text |= rest.next() != Some(' '),
            '_' | '*' => _ = rest.next(),
            ' ' => {}
            c => bare.push(c),
        }
    }
    (bare, has_text)
}

impl NumberFormat {
    /// `code` is like `0.0%`.
    pub fn new(code: &str) -> Self {
        let (bare, has_text) = bare(code);
        if bare.is_empty() || bare == "@" || bare.eq_ignore_ascii_case("general") {
            return Self { is_decorated: has_text, ..Self::default() };
        }
        let (whole, fraction) = bare.split_once('.').unwrap_or((&bare, ""));
        let rounds = bare.contains(['0', '#']) && !bare.contains(['E', 'e', '/']);
        Self {
            is_percent: bare.contains('%'),
            decimals: rounds.then(|| fraction.matches(['0', '#', '?']).count().min(DIGITS)),
            width: whole.matches('0').count(),
            is_decorated: has_text || bare.contains(|c| !"0#.%".contains(c)),
        }
    }

    /// The number in the cell, with 15 for 15%.
    pub fn exact(self, stored: f64) -> f64 {
        without_noise(if self.is_percent { stored * 100.0 } else { stored })
    }

    /// The same, rounded as it is shown.
    pub fn rounded(self, stored: f64) -> f64 {
        let scale = self.decimals.map(|decimals| 10_f64.powi(decimals as i32));
        scale.map_or(self.exact(stored), |scale| without_noise(self.exact(stored) * scale).round() / scale)
    }

    pub fn text(self, stored: f64) -> String {
        let number = self.rounded(stored);
        let digits = match self.decimals {
            Some(0) => format!("{number:0width$}", width = self.width),
            Some(decimals) => format!("{number:.decimals$}"),
            None => number.to_string(),
        };
        digits + if self.is_percent { "%" } else { "" }
    }
}
