//! Stage 2: merges packages, their patches and `extends` into one catalog of definitions.

pub mod balance;
pub mod disputes;
pub mod duplicates;
pub mod entry;
pub mod former_ids;
pub mod index;
pub mod inherit;
pub mod layering;
pub mod lists;
pub mod locate;
pub mod manifests;
pub mod merger;
pub mod own_schemas;
pub mod own_tables;
pub mod patches;
pub mod placement_names;
pub mod report;
pub mod settings;
pub mod texts;
