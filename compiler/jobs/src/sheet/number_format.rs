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

/// One of the parts of a format's code that stand between semicolons.
#[derive(Default)]
struct Section {
    /// Without its quoted text, escapes and colours.
    bare: String,
    has_text: bool,
    /// Such as `>=10`.
    condition: Option<String>,
}

fn sections(code: &str) -> Vec<Section> {
    let (mut all, mut it) = (Vec::new(), Section::default());
    let mut rest = code.chars();
    while let Some(c) = rest.next() {
        match c {
            ';' => all.push(std::mem::take(&mut it)),
            '"' => it.has_text |= rest.by_ref().take_while(|&c| c != '"').count() > 0,
            '[' => match String::from_iter(rest.by_ref().take_while(|&c| c != ']')) {
                inside if inside.starts_with(['<', '>', '=']) => it.condition = Some(inside),
                inside => it.has_text |= inside.starts_with('$'),
            },
            '\\' => it.has_text |= rest.next() != Some(' '),
            '_' | '*' => _ = rest.next(),
            ' ' => {}
            c => it.bare.push(c),
        }
    }
    all.push(it);
    all
}

fn holds(condition: &str, number: f64) -> bool {
    let (signs, bound) = condition.split_at(condition.find(|it| !"<>=".contains(it)).unwrap_or(0));
    let order = bound.trim().parse::<f64>().ok().and_then(|bound| number.partial_cmp(&bound));
    order.is_some_and(|order| signs.contains(['<', '=', '>'][(order as i8 + 1) as usize]))
}

/// The section that shows a number. With no conditions, they are for above 0, below 0, and 0.
fn section_for(code: &str, number: f64) -> Section {
    let mut all = sections(code);
    all.truncate(3);
    let usual: &[&str] = if all.len() == 3 {
        &[">0", "<0"]
    } else if all.len() == 2 {
        &[">=0"]
    } else {
        &[]
    };
    let shows_it = |(at, it): &(usize, Section)| {
        it.condition.as_deref().or(usual.get(*at).copied()).is_none_or(|it| holds(it, number))
    };
    all.into_iter().enumerate().find(shows_it).map(|it| it.1).unwrap_or_default()
}

impl NumberFormat {
    /// `code` is like `0.0%`.
    pub fn new(code: &str, stored: f64) -> Self {
        let Section { bare, has_text, .. } = section_for(code, stored);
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
