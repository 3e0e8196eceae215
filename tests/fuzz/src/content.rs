//! Any text as a content file.
#![no_main]

use halfgrid_compiler::{Build, Key, Workspace};
use halfgrid_game::Pack;
use halfgrid_schemas::Table;

/// The editor previews what it can of content that has errors.
fn preview(workspace: &Workspace, key: &Key) {
    if let Ok(bytes) = workspace.build(Build::for_play(Some(key), &[])) {
        halfgrid_fuzz::play(&Pack::open(bytes).expect("a preview's pack opens"));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let workspace = halfgrid_fuzz::check_and_play(text);
    if workspace.has_errors() {
        for table in [Table::Encounters, Table::Drills] {
            if let Some(definition) = workspace.definitions(table).next() {
                preview(&workspace, &definition.key);
            }
        }
        let _may_be_unreadable = workspace.change().fix(workspace.diagnostics());
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    halfgrid_fuzz::mutate::json(data, size, most, seed)
});
