//! Seeded properties of formulas, the compiler and the parsers.

use halfgrid_compiler::{Build, Key, Packages, Workspace, json};
use halfgrid_game::Table;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::{content, seeded, state_after};

/// A formula over tenths, with its value as an integer over a power of ten.
fn formula() -> impl Strategy<Value = (String, i128, u32)> {
    (0..200_i128).prop_map(|tenths| (format!("({}.{}+[%def%])", tenths / 10, tenths % 10), tenths, 1)).prop_recursive(
        2,
        4,
        2,
        |inner| {
            (inner.clone(), inner, 0..3_usize).prop_map(|((a, x, p), (b, y, q), op)| {
                let left = x * 10_i128.pow(q);
                let right = y * 10_i128.pow(p);
                (format!("({a}{}{b})", ["+", "-", "*"][op]), [left + right, left - right, x * y][op], p + q)
            })
        },
    )
}

fn value() -> impl Strategy<Value = Value> {
    prop_oneof![(0..9).prop_map(Value::from), "[a가\"/]{0,3}".prop_map(Value::from)].prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map("[a-d]", inner, 0..4).prop_map(Value::from_iter)
        ]
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn formulas_agree_with_decimal_arithmetic((text, value, places) in formula()) {
        let game = content("a post 1 1, e post 1 1", json!({ "scripts": { "s": format!("SET_DG_INTVAR*n#{text}/7*7") }, "encounters": { "it": { "on_start": "s" } } }));
        prop_assert_eq!(&state_after(&game, 0)["vars"]["n"], &json!((2 * value + 10_i128.pow(places)).div_euclid(2 * 10_i128.pow(places)) as i64));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_script_parsers_never_panic(line in r"(SKILL_CMD\*|0#dmg_check#0#|\[CMD_BEGIN\]#|\*|SPAWN\*)?(\[%|%\]|\[&|&\]|\[<=\]|rnd:|dmg:|buff:|@min\(|[#*;,:()%&|^/\-.019a가＃ ]){0,14}") {
        let workspace = Workspace::from_text(json!({ "scripts": { "s": line }, "attributes": { "a": { "trigger": "halo", "condition": line } } }).to_string());
        (0..=line.len()).filter(|&end| line.is_char_boundary(end)).for_each(|end| _ = workspace.complete_line(&line[..end]));
        prop_assert_eq!(workspace.build(Build::default()).is_err(), workspace.has_errors());
    }

    #[test]
    fn an_edit_gives_the_value_asked_for_and_keeps_comments(old in value(), new in value(), flat: bool) {
        let text = if flat { format!("{{ /* kept */ \"k\": {old} }}") } else { format!("{{\r\n\t// kept\r\n\t\"k\": {}, // too\r\n}}", format!("{old:#}").replace('\n', "\r\n")) };
        let edited = json::set(&text, &["k"], Some(&new)).unwrap();
        prop_assert_eq!(json::value(&edited), Some(json!({ "k": new })), "{}", edited);
        let formatted = json::format(&edited).unwrap();
        prop_assert!(formatted.contains("kept") && json::value(&formatted) == json::value(&edited) && json::format(&formatted).as_ref() == Some(&formatted));
    }

}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn file_names_and_order_never_change_a_pack(names in Just(Vec::from_iter(0..60)).prop_shuffle()) {
        let (folder, mut names) = (Folder::sample(), names.into_iter());
        folder.ok("build game -o a.hgpack");
        for file in ["units.json", "intents.json", "characters.json"] {
            for (table, definitions) in json::value(&folder.read(&format!("game/{file}"))).unwrap().as_object().unwrap().iter().skip(1) {
                for (id, definition) in definitions.as_object().unwrap() {
                    folder.write(&format!("game/{}/x.jsonc", names.next().unwrap()), format!("{:#}", json!({ table: { id: definition } })).replace('\n', "\r\n"));
                }
            }
            folder.write(&format!("game/{file}"), "{}");
        }
        folder.ok("build game -o b.hgpack");
        prop_assert!(folder.bytes("a.hgpack") == folder.bytes("b.hgpack"));
    }
}

/// A table whose positions an encounter holds.
fn table() -> impl Strategy<Value = Table> {
    prop::sample::select(vec![
        Table::Units,
        Table::Cards,
        Table::Scripts,
        Table::Intents,
        Table::Weapons,
        Table::Encounters,
    ])
}

/// What an edit may change in a unit that encounters place, summon or inherit from. Some of it is wrong.
fn unit_edit() -> impl Strategy<Value = (&'static str, Option<Value>)> {
    prop::sample::select(vec![
        ("hp", Some(json!(7))),
        ("hp", Some(json!("many"))),
        ("hp", None),
        ("sizes", Some(json!(["2x2"]))),
        ("sizes", None),
        ("intents", Some(json!(["nothing"]))),
        ("intents", None),
        ("extends", Some(json!("wisp"))),
        ("extends", None),
        ("color", Some(json!("#101010"))),
        ("tags", Some(json!(["boss"]))),
    ])
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_workspace_that_is_edited_agrees_with_one_that_is_opened_afresh(
        edits in prop::collection::vec((any::<prop::sample::Index>(), unit_edit(), 0..4, table()), 1..7),
    ) {
        let folder = Folder::sample();
        let more = json!({ "encounters": { "heir": {
            "extends": "05_reed_marsh", "grid": 3, "allow": { "density": "a test" },
            "placements": [
                { "unit": "secret_inspector", "side": "ally", "col": 1, "row": 1, "weapon": "claws" },
                { "unit": "wisp", "side": "enemy", "col": 1, "row": 1, "attached_script": "goblin_king" },
            ],
            "emitters": [{ "id": "spring", "side": "enemy", "row": 1, "unit": "reaper" }],
        } } });
        folder.write("game/heir.json", more.to_string());
        let packages = Packages::new(folder.0.path().join("game"));
        let mut edited = Workspace::open(&packages).unwrap();
        prop_assert!(!edited.has_errors(), "{:?}", edited.diagnostics());
        for (step, (which, (field, value), kind, table)) in edits.into_iter().enumerate() {
            let table = if kind == 3 { Table::Units } else { table };
            let keys: Vec<_> = edited.definitions(table).map(|it| it.key.clone()).collect();
            let key = which.get(&keys);
            let mut change = edited.change();
            match kind {
                0 => change.delete(key).unwrap(),
                1 | 2 => change.create(&Key::new(table, &format!("0_{step}")), edited.written_value(key)).unwrap(),
                _ => change.set(key, &[field], value.as_ref()).unwrap(),
            }
            let written = change.write().unwrap();
            edited.accept(edited.read_disk(&written).unwrap());
            let fresh = Workspace::open(&packages).unwrap();
            prop_assert_eq!(json!(edited.diagnostics()), json!(fresh.diagnostics()));
            let heir = Key::new(Table::Encounters, "heir");
            for build in [Build::default(), Build::for_play(Some(&heir), &[])] {
                prop_assert!(edited.build(build).ok() == fresh.build(build).ok());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// Fuzzing found an item that was added inside a line comment, and so was lost.
    #[test]
    fn a_list_is_edited_rightly_whatever_stands_between_its_items(
        gaps in prop::collection::vec(r"( |\n|\r|\r\n|\x0c|/\* b \*/|// a\n|// a\r){0,3}", 7),
        trailing_comma: bool,
        new in prop::collection::vec(0..5, 0..5),
    ) {
        let tokens = ["[", "1", ",", "2", ",", "3", if trailing_comma { "," } else { "" }];
        let old = tokens.iter().zip(&gaps).map(|(token, gap)| format!("{token}{gap}")).collect::<String>() + "]";
        let edited = json::set(&old, &[""; 0], Some(&json!(new))).unwrap();
        prop_assert_eq!(json::value(&edited), Some(json!(new)), "{:?}", edited);
        prop_assert_eq!(edited.matches(['a', 'b']).count(), old.matches(['a', 'b']).count());
    }
}
