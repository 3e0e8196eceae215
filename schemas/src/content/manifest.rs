//! What only `halfgrid.json` may hold.

use super::{Dict, Id, Language};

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
        /// For a mod: the version range of each package that it needs.
        depends: Dict<Id, String>,
        /// Files and folders that are not content, as paths or glob patterns from this folder.
        #[schemars(length(max = 500))]
        exclude: Vec<String>,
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
