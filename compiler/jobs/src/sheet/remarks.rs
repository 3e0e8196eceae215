//! Rows that are only for people or for other tools: totals, comments, and the types or units under a header.

use halfgrid_schemas::content::is_id;
use halfgrid_schemas::schema::Kind;

use super::cell::{Row, SheetCell};
use super::columns::Column;
use super::typed;

/// What people write where a row of totals has its id.
const TOTALS: &str = "total,totals,subtotal,grand total,sum,average,avg,mean,합계,총계,소계,총합,평균,계";
const TYPES: &str = "string,str,text,varchar,int,integer,uint,long,short,byte,float,double,number,decimal,bool,boolean,enum,\
                     list,array,json,key,id,문자열,정수,실수";

fn is_totals_word(text: &str) -> bool {
    let word = text.trim().trim_end_matches(':').to_lowercase();
    TOTALS.split(',').any(|it| it == word)
}

/// Such as `int`, `int32`, `string[]` or `list<int>`.
fn is_type(text: &str) -> bool {
    let word = text.trim().to_lowercase();
    let word =
        word.split(['[', '<', '(', '?']).next().unwrap_or_default().trim_end_matches(|it: char| it.is_ascii_digit());
    TYPES.split(',').any(|it| it == word)
}

/// A row that names no definition.
pub struct Unknown<'a> {
    pub row: &'a Row,
    pub id: &'a str,
    pub columns: &'a [(usize, Column)],
    /// Whether no definition's row has come yet.
    pub is_under_header: bool,
    pub is_last: bool,
    /// Whether a new id adds a definition.
    pub adds: bool,
}

impl Unknown<'_> {
    fn filled(&self) -> impl Iterator<Item = &SheetCell> + Clone {
        self.row.cells.iter().filter(|cell| !cell.shown.is_blank())
    }

    fn under_keys(&self) -> impl Iterator<Item = (&Column, &SheetCell)> + Clone {
        let cells = self.columns.iter().filter_map(|(position, column)| Some((column, self.row.cells.get(*position)?)));
        cells.filter(|(_, cell)| !cell.shown.is_blank())
    }

    fn describes_columns(&self) -> bool {
        let mut numbers =
            self.under_keys().filter(|(column, _)| matches!(column.shape.kind(), Kind::Number { .. })).peekable();
        let has_words_for_numbers =
            numbers.peek().is_some() && numbers.all(|(_, cell)| !cell.shown.text().contains(char::is_numeric));
        let is_no_id = !is_id(self.id) || is_type(self.id) || self.row.id_column().is_some();
        let is_all_types = self.filled().nth(1).is_some() && self.filled().all(|cell| is_type(&cell.shown.text()));
        is_all_types || has_words_for_numbers && (is_no_id || !self.id.is_ascii())
    }

    pub fn is_remark(&self) -> bool {
        let is_comment = |text: &str| {
            text.starts_with("//") || text.starts_with('#') && !text.ends_with(['!', '?']) && text != "#N/A"
        };
        let opens_with_comment = self.row.cells.first().is_some_and(|cell| is_comment(cell.shown.text().trim()));
        if is_comment(self.id) || opens_with_comment || self.is_under_header && self.describes_columns() {
            return true;
        }
        let has_formula = self.row.cells.iter().any(|cell| cell.is_formula);
        if !self.id.is_empty() {
            // With --add, a designer may mean a definition of any id that can be one.
            return is_totals_word(self.id) && (!self.adds || has_formula) || !is_id(self.id) && has_formula;
        }
        let is_labelled = self.filled().any(|cell| is_totals_word(&cell.shown.text()));
        let is_figures = self.filled().all(|cell| typed::number(&cell.shown.text(), false).is_ok());
        is_labelled || has_formula || self.under_keys().next().is_none() || self.is_last && is_figures
    }
}
