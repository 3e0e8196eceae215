//! The name of a definition.

use std::fmt;
use std::sync::Arc;

use halfgrid_schemas::Table;

/// Names a definition.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Key {
    pub table: Table,
    pub id: Arc<str>,
}

impl Key {
    pub fn new(table: Table, id: &str) -> Self {
        Self { table, id: halfgrid_schemas::content::nfc(id).into() }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.table, self.id)
    }
}
