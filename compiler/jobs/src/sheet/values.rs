//! The value that a cell means for its key, or why it can mean none.

use halfgrid_compiler::json;
use halfgrid_schemas::content::nfc;
use halfgrid_schemas::schema::{Kind, Shape};
use serde_json::Value;

use super::cell::{Sheet, Shown};
use super::columns::Column;
use super::number_format::NumberFormat;
use super::typed::{self, NoNumber};

/// What a spreadsheet writes into a CSV for a formula that failed.
const ERRORS: [&str; 9] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"];
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const DATE: &str = "the spreadsheet has made a date of it: format the cell as text or as a number, and type it again";

/// Whether a CSV's text is what Excel makes of something like `1-2`, in English or in Korean.
fn is_written_date(text: &str) -> bool {
    let is_day = |part: &str| (1..=2).contains(&part.len()) && part.bytes().all(|digit| digit.is_ascii_digit());
    let in_english =
        text.split_once('-').is_some_and(|(a, b)| is_day(a) && MONTHS.contains(&b) || MONTHS.contains(&a) && is_day(b));
    let in_korean = text.strip_suffix('일').and_then(|it| it.split_once("월 "));
    in_english || in_korean.is_some_and(|(month, day)| month.len() == 2 && is_day(month) && is_day(day))
}

/// Reads the cells of one column.
pub struct Reader<'a> {
    pub column: &'a Column,
    pub sheet: &'a Sheet,
}

/// The kinds of value that a key can have.
fn kinds(shape: Shape) -> Vec<Kind> {
    match shape.kind() {
        Kind::Choice(variants) => variants.iter().map(|(_, variant)| variant.kind()).collect(),
        kind => vec![kind],
    }
}

fn is_text(kind: &Kind) -> bool {
    matches!(kind, Kind::Text | Kind::Words(_) | Kind::Reference(_))
}

fn is_number(kind: &Kind) -> bool {
    matches!(kind, Kind::Number { .. })
}

/// 20.0 is 20.
fn json_number(number: f64) -> Value {
    json::value(&Value::from(number).to_string()).unwrap_or_default()
}

impl Reader<'_> {
    /// Whether a cell shows what an export writes for `flat`, which is `None` for an absent key.
    pub fn shows(&self, shown: &Shown, flat: Option<&Value>) -> bool {
        let plain = |text: &str| nfc(text.replace("\r\n", "\n").trim()).into_owned();
        match (shown, flat) {
            (Shown::Date | Shown::Error(_) | Shown::UnsavedFormula, _) | (Shown::Covered, Some(_)) => false,
            (_, None) => shown.is_blank(),
            (Shown::Number(stored, format), Some(Value::Number(old))) => {
                let is_in_its_unit = !format.is_percent || self.column.is_percent;
                is_in_its_unit
                    && old.as_f64().map(|old| NumberFormat::default().exact(old)) == Some(format.exact(*stored))
            }
            (_, Some(Value::String(old))) => plain(&shown.text()) == plain(old),
            (_, Some(old)) => plain(&shown.text()) == old.to_string().as_str(),
        }
    }

    /// `None` for an empty cell, which removes its key.
    pub fn value(&self, shown: &Shown) -> Result<Option<Value>, String> {
        let text = shown.text();
        let text = text.trim();
        match shown {
            Shown::UnsavedFormula => {
                Err("its formula has no saved value: open the workbook in a spreadsheet, and save it again".into())
            }
            Shown::Date => Err(DATE.into()),
            Shown::Covered => Err("it is part of a merged cell: split that, or save the workbook as .xlsx".into()),
            _ if self.sheet.is_csv && is_written_date(text) => Err(format!("`{text}`: {DATE}")),
            _ if matches!(shown, Shown::Error(_)) || ERRORS.contains(&text) => {
                Err(format!("it shows the error {text}"))
            }
            _ if text.is_empty() => Ok(None),
            Shown::Number(stored, format) => self.stored_number(*stored, *format).map(Some),
            _ => self.typed(text, self.column.shape).map(Some),
        }
    }

    fn stored_number(&self, stored: f64, format: NumberFormat) -> Result<Value, String> {
        let kinds = kinds(self.column.shape);
        /// As a share, 300%.
        const MOST_MISTAKEN: f64 = 3.0;
        if self.sheet.hides_percents && self.column.is_percent && stored != 0.0 && stored.abs() <= MOST_MISTAKEN {
            let percent = NumberFormat::default().exact(stored * 100.0);
            return Err(format!(
                "this kind of file does not tell {percent}% from {stored}: save the workbook as .xlsx"
            ));
        }
        if kinds.iter().any(is_number) {
            return self.number(format.rounded(stored), format.is_percent);
        }
        if format.is_decorated {
            return Err("it holds a number in a format of its own: format the cell as text, and type it again".into());
        }
        self.typed(&format.text(stored), self.column.shape)
    }

    fn number(&self, number: f64, is_percent: bool) -> Result<Value, String> {
        if is_percent && !self.column.is_percent {
            return Err(format!(
                "it shows {number}%, and this key is not known to be a percentage: write the plain number"
            ));
        }
        Ok(json_number(number))
    }

    /// `None` if the text is no number at all.
    fn typed_number(&self, text: &str) -> Option<Result<Value, String>> {
        let (digits, is_percent) = text.strip_suffix(['%', '％']).map_or((text, false), |digits| (digits, true));
        match typed::number(digits, self.sheet.has_decimal_comma) {
            Ok(number) => Some(self.number(number, is_percent)),
            Err(NoNumber::Text) => None,
            Err(NoNumber::Ambiguous) => {
                let advice = "write it with no thousands mark, and `,` before decimals";
                Some(Err(format!("`{text}` could have a decimal or a thousands mark; {advice}")))
            }
        }
    }

    /// A list of plain values, typed as `a, b`.
    fn typed_list(&self, text: &str, item: Shape) -> Option<Result<Value, String>> {
        let is_plain = kinds(item).iter().all(|kind| is_text(kind) || is_number(kind));
        let items = text.split([',', ';', '\n', '，', '、']).map(str::trim).filter(|item| !item.is_empty());
        (is_plain && !text.contains(['[', ']', '"'])).then(|| items.map(|text| self.typed(text, item)).collect())
    }

    fn typed(&self, text: &str, shape: Shape) -> Result<Value, String> {
        let kinds = kinds(shape);
        let as_json = json::value(text);
        let exact = |kind: &Kind| match (kind, &as_json) {
            (Kind::Number { .. }, _) => self.typed_number(text),
            (Kind::Switch, _) => text.to_lowercase().parse::<bool>().ok().map(|on| Ok(on.into())),
            (Kind::Anything, Some(value))
            | (Kind::List(_), Some(value @ (Value::Array(_) | Value::Object(_))))
            | (Kind::Record(_) | Kind::Dict { .. }, Some(value @ Value::Object(_))) => Some(Ok(value.clone())),
            _ => None,
        };
        let as_text = || {
            (kinds.iter().any(is_text) || self.column.is_inside_data()).then(|| Ok(text.replace("\r\n", "\n").into()))
        };
        let as_list = || {
            kinds.iter().find_map(|kind| if let Kind::List(item) = kind { self.typed_list(text, *item) } else { None })
        };
        kinds.iter().find_map(exact).or_else(as_text).or_else(as_list).unwrap_or_else(|| {
            Err(match kinds[0] {
                Kind::Number { .. } => format!("`{text}` is not a number"),
                Kind::Switch => format!("`{text}` is neither TRUE nor FALSE"),
                _ => format!("`{text}` is not JSON of the kind that this key takes"),
            })
        })
    }
}
