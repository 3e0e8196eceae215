//! Numbers and rows as people type them. A CSV, a workbook's text and the editor's tables are all read by this.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoNumber {
    Text,
    /// Its mark could stand before decimals or between thousands.
    Ambiguous,
}

/// Korean keyboards have a mode that types full-width digits and signs.
pub fn narrow(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '−' => '-',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// A comma or a space before each three digits parts thousands, and any other comma stands before decimals.
/// With `has_decimal_comma` every comma does.
pub fn number(text: &str, has_decimal_comma: bool) -> Result<f64, NoNumber> {
    let text = narrow(text);
    let text = text.trim();
    let is_grouped = |whole: &str, mark: char| {
        let mut groups = whole.trim_start_matches(['-', '+']).split(mark);
        let leads = groups.next().is_some_and(|it| (1..=3).contains(&it.len()) && !it.starts_with('0'));
        whole.contains(mark)
            && leads
            && groups.all(|it| it.len() == 3 && it.bytes().all(|digit| digit.is_ascii_digit()))
    };
    let point = match text.rfind([',', '.']) {
        Some(_) if has_decimal_comma && is_grouped(text, '.') => return Err(NoNumber::Ambiguous),
        Some(at) if has_decimal_comma || !is_grouped(text, ',') => at,
        _ => text.len(),
    };
    let (whole, fraction) = text.split_at(point);
    let mark = [',', '.', ' '].into_iter().find(|&mark| is_grouped(whole, mark) && !fraction.starts_with(mark));
    let plain = whole.replace(mark.as_slice(), "") + &fraction.replace(',', ".");
    plain.parse().ok().filter(|number: &f64| number.is_finite()).ok_or(NoNumber::Text)
}

/// The rows of a text, each with the line that it starts on.
pub struct Records {
    pub rows: Vec<(u64, Vec<String>)>,
    /// The line of a quote that is never closed. `rows` are those before it.
    pub unclosed: Option<u64>,
}

/// The text inside the quotes that `text` starts with, and what follows them.
fn unquoted(text: &str) -> Option<(&str, &str)> {
    let mut end = 1;
    loop {
        end += text[end..].find('"')?;
        if !text[end + 1..].starts_with('"') {
            return Some((&text[1..end], &text[end + 1..]));
        }
        end += 2;
    }
}

/// The `csv` crate lets an open quote run on through the rows after it, with no way to tell, and passes over empty lines.
pub fn records(text: &str, delimiter: char) -> Records {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut rows, mut cells, mut rest) = (Vec::new(), Vec::new(), &text[..]);
    let (mut first_line, mut line) = (1, 1);
    while !rest.is_empty() || !cells.is_empty() {
        let plain = rest.split_at(rest.find([delimiter, '\n']).unwrap_or(rest.len()));
        let (cell, after) = match rest.starts_with('"').then(|| unquoted(rest)) {
            None => (plain.0.into(), plain.1),
            Some(Some((inside, after)))
                if after.trim_start_matches(' ').chars().next().is_none_or(|it| it == delimiter || it == '\n') =>
            {
                (inside.replace("\"\"", "\""), after.trim_start_matches(' '))
            }
            // Such as `"Big" Imp`, whose quotes are part of it.
            Some(Some((inside, _))) if inside.len() < plain.0.len() => (plain.0.into(), plain.1),
            Some(_) => return Records { rows, unclosed: Some(line) },
        };
        line += cell.matches('\n').count() as u64;
        cells.push(cell);
        rest = after.get(1..).unwrap_or_default();
        if !after.starts_with(delimiter) {
            rows.push((first_line, std::mem::take(&mut cells)));
            line += 1;
            first_line = line;
        }
    }
    Records { rows, unclosed: None }
}

#[cfg(test)]
mod tests {
    use super::{NoNumber, number, records};

    #[test]
    fn a_number_has_one_reading_or_none() {
        let plain = [
            ("1,500", 1500.0),
            ("１，５００", 1500.0),
            ("1,5", 1.5),
            ("0,500", 0.5),
            ("1.500", 1.5),
            ("−1,200.5", -1200.5),
            ("1 200,5", 1200.5),
        ];
        plain.into_iter().for_each(|(text, value)| assert_eq!(number(text, false), Ok(value), "{text}"));
        assert_eq!(
            ["1,500", "1.200,5", "1.500"].map(|it| number(it, true)),
            [Ok(1.5), Ok(1200.5), Err(NoNumber::Ambiguous)]
        );
        ["1,50,000", "1 5", "1.2.3", "inf", ""]
            .into_iter()
            .for_each(|text| assert_eq!(number(text, false), Err(NoNumber::Text), "{text}"));
    }

    #[test]
    fn a_quote_holds_line_breaks_only_if_it_is_closed() {
        let read = records("a,\"b\r\n\"\"c\"\"\",\n\n\"Big\" Imp", ',');
        assert_eq!(format!("{:?}", read.rows), r#"[(1, ["a", "b\n\"c\"", ""]), (3, [""]), (4, ["\"Big\" Imp"])]"#);
        assert_eq!(["x\n\"a\nb", "x\n\"a\nb,\"c\""].map(|it| records(it, ',').unclosed), [Some(2); 2]);
    }
}
