//! The page that checks an update.

use halfgrid_compiler::{Build, Key, disk};
use halfgrid_editor::model::commands::command::ProjectCommand;
use halfgrid_editor::model::editing::edit::Edit;
use halfgrid_jobs::update::Shipped;
use halfgrid_schemas::Table;

use crate::desk::Desk;

#[test]
fn a_rename_breaks_nothing_and_a_removal_is_named() {
    let mut desk = Desk::new();
    let pack = desk.storage.path().join("shipped.hgpack");
    disk::write(&pack, &desk.ui.state().workspace().unwrap().build(Build::default()).unwrap()).unwrap();
    desk.go("Check an update");
    assert!(desk.sees("Choose the shipped pack"));
    desk.run(ProjectCommand::SetShipped(Shipped { pack, ..Shipped::default() }));
    desk.run(Edit::Rename { key: Key::new(Table::Cards, "mend"), id: "first_aid".into() });
    desk.go("Check an update");
    assert!(desk.sees("Nobody loses anything"));
    desk.run(Edit::set(&Key::new(Table::Cards, "first_aid"), &["former_ids"], None));
    assert!(desk.sees("The card “mend” is gone"));
}
