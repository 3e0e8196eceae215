//! Changing content as text: edits, renames, fixes, merges, and help while typing.

pub mod assist;
pub mod change;
pub mod definitions;
pub mod error;
pub mod fixes;
pub mod list_patch;
pub mod placement_ids;
pub mod rename;
pub mod store;
pub mod texts;
pub mod three_way;
pub mod usages;
