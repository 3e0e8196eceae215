//! Files that are named after ids can be checked out on every system.

use halfgrid_compiler::{Key, Packages, Workspace};
use halfgrid_schemas::Table;
use serde_json::json;

use crate::folder::Folder;

fn names_in(folder: &Folder, inner: &str) -> Vec<String> {
    let mut names =
        Vec::from_iter(folder.path(inner).read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn ids_that_windows_would_refuse_or_confuse_get_other_files() {
    let folder = Folder::new();
    folder.ok("new game");
    let open = || Workspace::open(&Packages::new(folder.path("game"))).unwrap();
    let workspace = open();
    let (mut change, fight) = (workspace.change(), workspace.own_value(&Key::new(Table::Encounters, "first_fight")));
    for id in ["con", "boss.", "Boss.", "First_Fight"] {
        change.create(&Key::new(Table::Encounters, id), fight.clone()).unwrap();
        change.create(&Key::new(Table::Scripts, id), Some(json!({ "lines": ["// Soon."] }))).unwrap();
    }
    change.write().unwrap();
    let fights = ["Boss.-2.json", "First_Fight-2.json", "_con.json", "boss..json", "first_fight.json"];
    assert_eq!(names_in(&folder, "game/encounters"), fights);
    assert_eq!(names_in(&folder, "game/scripts"), ["First_Fight.hgs", "boss..hgs"]);

    folder.ok("rename game scripts First_Fight first_fight");
    folder.ok("rename game scripts boss. nul");
    assert_eq!(names_in(&folder, "game/scripts"), ["first_fight.hgs"]);
    let workspace = open();
    assert_eq!([Table::Encounters, Table::Scripts].map(|table| workspace.definitions(table).count()), [5, 4]);
    assert_eq!(
        workspace.definition(Table::Scripts, "nul").unwrap().value()["lines"],
        json!(["// Soon.", "// former_ids: boss."])
    );
}
