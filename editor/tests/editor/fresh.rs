//! Whatever + makes is sound, even in an empty project.

use halfgrid_compiler::{Key, MANIFEST, Packages, Workspace, disk};
use halfgrid_editor::model::editing::board::Template;
use halfgrid_editor::model::editing::new_definition::{self, Maker, Order, Start};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Code, Table};
use serde_json::json;

fn in_each_project(test: impl Fn(&Workspace)) {
    let folder = tempfile::tempdir().unwrap();
    disk::write(&folder.path().join("empty").join(MANIFEST), b"{}").unwrap();
    halfgrid_sample::Template::Game.create(&folder.path().join("game")).unwrap();
    halfgrid_sample::Template::Sample.create(&folder.path().join("sample")).unwrap();
    for name in ["empty", "game", "sample"] {
        test(&Workspace::open(&Packages::new(folder.path().join(name))).unwrap());
    }
}

/// Anything new is unused, and waits for its translator.
fn problems(maker: &Maker) -> Vec<String> {
    maker
        .workspace
        .diagnostics()
        .iter()
        .filter(|it| ![Code::Unused, Code::MissingTranslation].contains(&it.code))
        .map(|it| format!("{}: {}", it.code, it.message))
        .collect()
}

#[test]
fn a_new_definition_of_any_table_has_no_problem() {
    in_each_project(|workspace| {
        let templates = Template::ALL.map(|template| (Table::Encounters, Start::Fight { template, boss: None }));
        for (table, start) in Table::ALL.iter().map(|&table| (table, Start::Usual)).chain(templates) {
            let mut maker = Maker::new(workspace);
            maker.make(&Order { start: start.clone(), ..Order::named(workspace, table, "새 것") }).unwrap();
            // The sample has an unlock that needs every curse, and no reward gives the new one yet.
            if table == Table::Curses && workspace.root().ends_with("sample") {
                assert!(matches!(&problems(&maker)[..], [only] if only.contains("it needs 4 curses")));
                continue;
            }
            assert_eq!(problems(&maker), [""; 0], "{table} as {start:?} in {}", workspace.root().display());
        }
    });
}

#[test]
fn a_new_item_of_any_list_of_parts_has_no_error() {
    in_each_project(|workspace| {
        for (table, list) in [
            (Table::Cards, "effect"),
            (Table::Units, "phases"),
            (Table::Campaigns, "stages"),
            (Table::Encounters, "emitters"),
            (Table::Drills, "enemies"),
            (Table::Drills, "attacks"),
            (Table::Drills, "walls"),
        ] {
            let mut start = Maker::new(workspace);
            start.make(&Order::named(workspace, table, "thing")).unwrap();
            let (key, holder) = (Key::new(table, "thing"), start.workspace.definition(table, "thing").unwrap().value());
            let item = Shape::of(table).at(&holder, &[list, "0"]).unwrap();
            let shapes = if let Kind::Choice(variants) = item.kind() { variants } else { vec![(list, item)] };
            for (name, shape) in shapes {
                let mut maker = Maker::new(&start.workspace);
                let (value, orders) = new_definition::part(&start.workspace, shape, &holder);
                orders.iter().for_each(|order| maker.make(order).unwrap());
                maker.apply(|change| change.set(&key, &[list], Some(&json!([value])))).unwrap();
                let is_about_it =
                    |it: &&halfgrid_compiler::Diagnostic| it.is_error() && it.location.pointer.contains(list);
                assert_eq!(
                    maker.workspace.diagnostics().iter().find(is_about_it).map(|it| &it.message),
                    None,
                    "{name}: {value}"
                );
            }
        }
    });
}
