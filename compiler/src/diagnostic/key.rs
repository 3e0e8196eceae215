//! The name of a definition.

use std::fmt;
use std::sync::Arc;

use halfgrid_schemas::Table;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Names a definition.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// As a list of its table and its id.
impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.table, &*self.id).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <(_, String)>::deserialize(deserializer).map(|(table, id)| Self::new(table, &id))
    }
}
