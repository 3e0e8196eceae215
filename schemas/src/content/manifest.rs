//! What only `halfgrid.json` may hold.

use super::{Dict, Id, Language, Whereabouts};

record! {
    /// What this project is, and what it needs.
    Package {
        /// What mods call this package in `depends`.
        id: Id = "game".into(),
        /// Its semantic version.
        version: String = "0.0.0".into(),
        /// The languages that every name and description should have.
        #[schemars(length(max = 100))]
        languages: Vec<Language>,
        /// The language of plain strings and spoken lines, from which the others are translated. The default is the first of
        /// `languages` into which no line is translated.
        #[serde(skip_serializing_if = "Option::is_none")]
        source_language: Option<Language>,
        /// For a mod: the version range of each package that it needs.
        depends: Dict<Id, String>,
        /// Files and folders that are not content, as paths or glob patterns from this folder.
        #[schemars(length(max = 500))]
        exclude: Vec<String>,
        /// In a packaged mod: for each encounter that it builds on, the unit, side, column and row that each placement's
        /// id meant. `package` writes it.
        #[serde(skip_serializing_if = "std::collections::BTreeMap::is_empty")]
        placement_names: Dict<Id, Dict<Id, Whereabouts>>,
    }
}

words! {
    /// How a code is reported.
    Level {
        /// It fails the check.
        Error = "error",
        /// It is shown.
        Warn = "warn",
        /// It is not shown.
        Allow = "allow",
    }
}
