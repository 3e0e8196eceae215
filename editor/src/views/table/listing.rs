//! Which rows and columns of a sheet are shown, and in what order.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use halfgrid_words::hangul::folded;

use crate::kit::context::Context;
use crate::model::editing::search::Search;
use crate::model::editing::table::{Entry, Sheet, Shown};

use super::selection::At;

#[derive(Clone, Copy, PartialEq)]
pub struct Sort {
    /// Among all the sheet's.
    pub column: usize,
    pub is_reversed: bool,
}

/// What the designer has asked to see.
#[derive(Clone, Default, PartialEq)]
pub struct Wish {
    pub typed: String,
    pub only_missing: bool,
    pub sort: Option<Sort>,
    /// The columns that are shown though they are not usual, or hidden though they are.
    pub toggled: BTreeSet<usize>,
    pub language: String,
}

pub struct Listing {
    pub sheet: Arc<Sheet>,
    wish: Wish,
    /// Positions in the sheet. They stay as they are during edits, so that a row does not jump from under the cursor.
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    cells: HashMap<usize, Vec<Shown>>,
}

impl Listing {
    fn new(cx: Context, sheet: Arc<Sheet>, wish: &Wish) -> Self {
        let is_shown = |index: &usize| sheet.columns[*index].is_usual != wish.toggled.contains(index);
        let columns = Vec::from_iter((0..sheet.columns.len()).filter(is_shown));
        let (search, teller) = (Search::new(&wish.typed), cx.teller());
        let is_found = |row: &usize| {
            if search.is_empty() && !wish.only_missing {
                return true;
            }
            let cells = sheet.cells(teller, *row);
            let mut shown = columns.iter().map(|&column| &cells[column]);
            (!wish.only_missing || shown.clone().any(|cell| cell.is_missing || cell.is_stale))
                && (search.finds(&sheet.rows[*row].key.id)
                    || search.finds(&sheet.rows[*row].title(teller))
                    || shown.any(|cell| search.finds(&cell.text)))
        };
        let mut rows = Vec::from_iter((0..sheet.rows.len()).filter(is_found));
        rows.sort_by_cached_key(|&row| (sheet.rows[row].line.is_some(), teller.order(sheet.rows[row].home())));
        if let Some(Sort { column, is_reversed }) = wish.sort.filter(|sort| sort.column < sheet.columns.len()) {
            rows.sort_by_cached_key(|&row| {
                let cell = sheet.cells(teller, row).swap_remove(column);
                (cell.number.map(halfgrid_schemas::Num::from_f64), folded(&cell.text))
            });
            if is_reversed {
                rows.reverse();
            }
        }
        Self { sheet, wish: wish.clone(), rows, columns, cells: HashMap::new() }
    }

    /// The listing of `sheet`, which keeps the order of `earlier` if that has the same rows.
    pub fn following(earlier: Option<Self>, cx: Context, sheet: Arc<Sheet>, wish: &Wish) -> Self {
        match earlier.filter(|it| it.wish == *wish && it.sheet.subject == sheet.subject) {
            Some(same) if Arc::ptr_eq(&same.sheet, &sheet) => same,
            Some(edited) if edited.sheet.rows == sheet.rows && edited.sheet.columns.len() == sheet.columns.len() => {
                Self { sheet, cells: HashMap::new(), ..edited }
            }
            _ => Self::new(cx, sheet, wish),
        }
    }

    /// `None` if it shows no cell.
    pub fn last(&self) -> Option<At> {
        Some(At { row: self.rows.len().checked_sub(1)?, column: self.columns.len().checked_sub(1)? })
    }

    pub fn cell(&mut self, cx: Context, at: At) -> &Shown {
        &self.cells.entry(self.rows[at.row]).or_insert_with_key(|&row| self.sheet.cells(cx.teller(), row))
            [self.columns[at.column]]
    }

    /// `None` beyond the cells that are shown.
    pub fn entry(&self, at: At, text: &str) -> Option<Entry> {
        Some(Entry { row: *self.rows.get(at.row)?, column: *self.columns.get(at.column)?, text: text.into() })
    }
}
