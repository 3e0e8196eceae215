//! A project's own tables and columns, from end to end.

use halfgrid_compiler::{Build, Key, Workspace};
use halfgrid_game::Pack;
use halfgrid_jobs::own_columns::{self, ColumnEdit, ColumnKind, Effect};
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::merge;

fn drops() -> Value {
    let entry = json!({ "item": { "type": "string", "x-reference": "items" }, "weight": { "type": "integer", "minimum": 1, "default": 1 } });
    let columns = json!({
        "rarity": { "enum": ["common", "rare"] },
        "lore": { "type": "string", "x-text": true, "description": "What is told of it." },
        "entries": { "type": "array", "items": { "type": "object", "properties": entry, "required": ["item"], "additionalProperties": false } },
    });
    json!({
        "tables": {
            "drops": { "schema": { "type": "object", "properties": columns, "additionalProperties": false } },
            "units": { "schema": { "properties": { "loot": { "type": "string", "x-reference": "drops" } } } },
        },
        "items": { "fang": {}, "pelt": {} },
        "drops": { "beast": { "rarity": "common", "lore": "Teeth", "entries": [{ "item": "fang" }] } },
        "units": { "wolf": { "hp": 5, "extra": { "loot": "beast", "model": 7 } } },
    })
}

fn game(more: Value) -> Folder {
    let (folder, mut content) = (Folder::small(), drops());
    merge(&mut content, more);
    folder.write("game/own.json", format!("{content:#}\n"));
    folder
}

fn row(folder: &Folder, project: &str, table: &str, id: &str) -> Value {
    folder.ok(&format!("build {project} -o out.hgpack"));
    serde_json::from_str(Pack::open(folder.bytes("out.hgpack")).unwrap().row(table, id).unwrap()).unwrap()
}

fn problems(schema: Value, row: Value) -> Vec<String> {
    let content = json!({ "tables": { "t": { "schema": schema } }, "t": { "a": row }, "items": { "orb": {} } });
    let workspace = Workspace::from_text(content.to_string());
    workspace.diagnostics().iter().map(|it| format!("{}: {}", it.location.pointer, it.message)).collect()
}

#[test]
fn a_game_reads_rows_with_defaults_and_texts_by_language() {
    let folder = game(json!({ "drops": { "boss": { "extends": "beast", "name": "Boss", "rarity": "rare" } } }));
    let wanted = json!({ "entries": [{ "item": "fang", "weight": 1 }], "lore": { "en": "Teeth" }, "rarity": "rare" });
    assert_eq!(row(&folder, "game", "drops", "boss"), wanted);
    let pack = Pack::open(folder.bytes("out.hgpack")).unwrap();
    let table = pack.table("drops").unwrap();
    assert_eq!(
        (pack.ids(table).unwrap(), pack.about(table, "boss").unwrap().name("en")),
        (vec!["beast", "boss"], "Boss")
    );
    assert_eq!(pack.about(Table::Units, "wolf").unwrap().extra(), Some(r#"{"loot":"beast","model":7}"#));
    assert_eq!((pack.table("quests"), pack.row("drops", "nothing")), (None, None));
    assert_eq!(folder.ok("inspect out.hgpack"), folder.ok("inspect game"));
}

#[test]
fn each_fault_of_a_row_is_told_where_it_is() {
    let cases = [
        (
            json!({ "drops": { "beast": { "entries": [{ "item": "fnag" }] } } }),
            ["there is no item `fnag`", "did you mean `fang`?"],
        ),
        (
            json!({ "drops": { "beast": { "rarity": "rar" } } }),
            ["must be \"common\" or \"rare\"", "did you mean `rare`?"],
        ),
        (json!({ "drops": { "beast": { "entries": [{ "itme": "fang" }] } } }), ["`itme` is not a key here", "1 error"]),
        (
            json!({ "drops": { "beast": { "entries": [{ "item": "fang", "weight": 0 }] } } }),
            ["at least 1, not 0", "own.json:"],
        ),
        (
            json!({ "units": { "wolf": { "extra": { "loot": "baest" } } } }),
            ["there is no drops row `baest`", "did you mean `beast`?"],
        ),
        (json!({ "dorps": { "bird": {} } }), ["`dorps` is not a table", "did you mean `drops`?"]),
        (json!({ "drops": { "no id": {} } }), ["can't be an id", "1 error"]),
    ];
    cases.into_iter().for_each(|(more, parts)| _ = game(more).says(1, "check game", &parts));
    let folder = game(json!({ "drops": { "spare": {} } }));
    folder.replace("game/halfgrid.json", "\"unused\":\"allow\"", "\"unused\":\"warn\"");
    assert!(!folder.says(0, "check game", &["nothing uses the drops row `spare`"]).contains("`beast`"));
}

fn with_rows(rows: &str) -> Workspace {
    Workspace::from_text(format!(r#"{{ "tables": {{ "t": {{ "schema": {{}} }} }},{}"t": {{ {rows} }} }}"#, "\n"))
}

#[test]
fn a_row_is_the_same_however_it_is_typed_and_wherever_it_stands() {
    let typed = "\"\u{1100}\u{1161}\": { /* note */ \"z\": [2.0, -0.5, null,], \"\u{1102}\u{1161}\": \"\u{1102}\u{1161}\\t\\\"\", \"a\": { \"y\": true, \"x\": 1e2 }, }";
    let clean = r#"{"a":{"x":100,"y":true},"z":[2,-0.5,null],"나":"\u1102\u1161\t\""}"#;
    // A row with a patch is read as values, and any other straight from its text.
    let patched = format!(r#""가": {{}} }}, "patch": {{ "t": {{ {typed} }}"#);
    let all = [typed.into(), format!(r#""가": {clean}"#), patched].map(|rows| with_rows(&rows));
    let [first, rest @ ..] = all.each_ref().map(|it| it.definition(Table::named("t").unwrap(), "가").unwrap());
    assert_eq!(first.value().to_string(), serde_json::from_str::<Value>(clean).unwrap().to_string());
    assert!(rest.iter().all(|it| it.is_like(first)));
}

#[test]
fn a_rows_syntax_is_held_to_the_rules_of_any_file() {
    let told = |rows: &str| {
        Vec::from_iter(with_rows(rows).diagnostics().iter().map(|it| format!("{} {}", it.location.column, it.message)))
    };
    assert_eq!(told(r#""a": { "y": 1, "x": 1, "y": 2 }"#), ["31 `y` stands twice in this object"]);
    assert_eq!(told(r#""a": {}, "b": {}, "a": {}"#), ["26 `a` stands twice in this object"]);
    assert!(told(r#""a": 5"#)[0].starts_with("13 "), "{:?}", told(r#""a": 5"#));
    let nested = |levels: usize| told(&format!(r#""a": {{ "x": {}{} }}"#, "[".repeat(levels), "]".repeat(levels)));
    assert!(nested(61).is_empty() && nested(62)[0].ends_with("values are nested more than 64 deep"));
}

#[test]
fn a_text_in_decomposed_letters_reaches_the_game_composed() {
    let folder = game(json!({ "drops": { "beast": { "lore": { "ko": "\u{110b}\u{1175}" } } } }));
    assert_eq!(row(&folder, "game", "drops", "beast")["lore"], json!({ "ko": "이" }));
}

#[test]
fn a_table_is_renamed_whatever_stands_beside_it() {
    let folder = Folder::new();
    let tables = json!({ "drops": { "schema": {} }, "quests": { "schema": {} } });
    let rows = json!({ "tables": tables, "drops": { "beast": { "former_ids": ["brute"] } }, "quests": { "well": {} } });
    folder.write("game/halfgrid.json", rows.to_string());
    folder.says(0, "rename game tables drops loot", &["Renamed `drops` to `loot`"]);
    let (workspace, was) = (folder.workspace("game"), Key::new(Table::named("drops").unwrap(), "brute"));
    assert_eq!(Vec::from_iter(workspace.dependencies(&was).map(|it| it.key.to_string())), ["loot/beast"]);
}

#[test]
fn a_patch_is_blamed_only_for_the_warnings_that_it_causes() {
    let folder = Folder::new();
    let game = json!({
        "package": { "id": "game", "languages": ["en", "ko"] },
        "tables": { "drops": { "schema": {} } },
        "drops": { "beast": { "name": "Beast" } },
        "cards": { "zap": { "name": "Zap", "cost": 1 } },
    });
    folder.write("game/halfgrid.json", game.to_string());
    folder.ok("build game -o game.hgpack");
    let codes = |patch: Value| {
        folder.write("mod/halfgrid.json", json!({ "package": { "id": "mod" }, "patch": patch }).to_string());
        let told = folder.json("check mod --base game.hgpack");
        Vec::from_iter(told["diagnostics"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap().to_owned()))
    };
    assert!(codes(json!({ "drops": { "beast": { "gold": 2 } }, "cards": { "zap": { "cost": 2 } } })).is_empty());
    assert_eq!(codes(json!({ "cards": { "zap": { "cost": 99 } } })), ["card-cost"]);
}

#[test]
fn a_row_of_a_renamed_table_is_known_by_what_it_was() {
    let folder = game(json!({}));
    let old = folder.workspace("game");
    folder.ok("rename game tables drops loot");
    let (new, key) = (folder.workspace("game"), Key::new(Table::named("loot").unwrap(), "beast"));
    assert_eq!(halfgrid_jobs::diff::earlier(&old, &new, &key).unwrap().key.to_string(), "drops/beast");
}

#[test]
fn references_are_found_through_every_kind_of_subschema() {
    let item = json!({ "type": "string", "x-reference": "items" });
    let of_kind = |kind: &str, id: &Value| json!({ "properties": { "kind": { "const": kind }, "id": id } });
    let schema = json!({
        "$defs": { "tree": { "properties": { "gives": item, "next": { "$ref": "#/$defs/tree" } } } },
        "properties": {
            "tree": { "$ref": "#/$defs/tree" },
            "counts": { "propertyNames": item, "additionalProperties": { "type": "integer" } },
            "gifts": { "items": { "oneOf": [of_kind("item", &item), of_kind("word", &json!(true))] } },
        },
        "patternProperties": { "^slot": item },
    });
    let row = json!({
        "tree": { "next": { "next": { "gives": "a" } } }, "counts": { "b": 1, "orb": 2 },
        "gifts": [{ "kind": "word", "id": "c" }, { "kind": "item", "id": "d" }], "slot1": "e", "other": "f",
    });
    let wanted = [("tree/next/next/gives", "a"), ("counts/b", "b"), ("gifts/1/id", "d"), ("slot1", "e")];
    assert_eq!(problems(schema, row), wanted.map(|(at, id)| format!("/t/a/{at}: there is no item `{id}`")));
}

#[test]
fn a_broken_or_costly_schema_is_an_error_at_its_place() {
    let column = |schema: Value| json!({ "properties": { "x": schema } });
    let twice = |level: usize| json!({ "allOf": [{ "$ref": format!("#/$defs/{level}") }, { "$ref": format!("#/$defs/{level}") }] });
    let doubling = Value::from_iter(
        (0..40).map(|level| (level.to_string(), if level < 39 { twice(level + 1) } else { json!({}) })),
    );
    let chain = |links: usize| {
        let link = |at: usize| (at.to_string(), column(json!({ "$ref": format!("#/$defs/{}", (at + 1) % links) })));
        json!({ "$defs": Value::from_iter((0..links).map(link)), "$ref": "#/$defs/0" })
    };
    let cases = [
        (column(json!({ "type": "strng" })), "/properties/x/type: in JSON Schema, `type` can't be \"strng\""),
        (column(json!({ "maxmum": 3 })), "/properties/x/maxmum: `maxmum` is not a keyword"),
        (column(json!({ "x-reference": "itmes" })), "/properties/x/x-reference: there is no table `itmes`"),
        (column(json!({ "type": "array", "x-text": true })), "/properties/x: only a plain string"),
        (
            column(json!({ "$ref": "https://example.com/a.json" })),
            "/properties/x/$ref: `https://example.com/a.json` is no schema",
        ),
        (column(json!({ "$ref": "../secret.json" })), "/properties/x/$ref: `../secret.json` is no schema"),
        (column(json!({ "$dynamicRef": "#a" })), "/properties/x/$dynamicRef: `$dynamicRef` can't be used"),
        (column(json!({ "pattern": "(a)\\1" })), "/properties/x/pattern: `(a)\\1` can't be a pattern"),
        (json!({ "properties": { "extends": {} } }), "/properties/extends: every row has `extends`"),
        (json!({ "$ref": "#" }), ": this schema refers to itself without end"),
        (
            json!({ "$defs": doubling, "$ref": "#/$defs/0" }),
            ": this schema refers to itself without end, or holds one value to more",
        ),
        (chain(300), ": with all that it refers to"),
        (json!({ "required": Vec::from_iter((0..2001).map(|it| it.to_string())) }), ": a schema may have"),
    ];
    for (schema, wanted) in cases {
        let found = problems(schema, json!({ "x": 1 }));
        assert!(found.len() == 1 && found[0].starts_with(&format!("/tables/t/schema{wanted}")), "{wanted}: {found:?}");
    }
    assert_eq!(problems(chain(60), json!({ "x": { "x": {} } })), [""; 0]);
    assert_eq!(problems(column(json!({ "pattern": "^(a+)+$" })), json!({ "x": "a".repeat(5000) + "!" })).len(), 1);
    let deep = (0..50).fold(json!({}), |inner, _| json!({ "x": inner }));
    let again = column(json!({ "$ref": "#" }));
    assert!(
        problems(json!({ "allOf": [again, again] }), deep)[0]
            .starts_with("/t/a: its schema can check values that are nested")
    );
}

#[test]
fn mods_add_rows_columns_and_tables_and_survive_renames() {
    let folder = game(json!({}));
    let schema = json!({ "properties": { "reward": { "type": "string", "x-reference": "drops" }, "rank": { "$ref": "drops#/properties/rarity" } } });
    folder.write_mod(
        "extra",
        json!({
            "tables": { "quests": { "schema": schema } },
            "quests": { "hunt": { "reward": "beast", "rank": "rare" } },
            "drops": { "bird": { "entries": [{ "item": "pelt" }], "shiny": true } },
            "patch": {
                "tables": { "drops": { "schema": { "properties": { "shiny": { "type": "boolean" } } } } },
                "drops": { "beast": { "lore": { "ko": "이빨" } } },
            },
        }),
    );
    folder.ok("build game -o game.hgpack");
    assert_eq!(
        row(&folder, "extra --base game.hgpack", "drops", "beast")["lore"],
        json!({ "en": "Teeth", "ko": "이빨" })
    );
    ["items pelt hide", "drops beast animal", "tables drops loot"]
        .into_iter()
        .for_each(|it| _ = folder.ok(&format!("rename game {it}")));
    assert!(!folder.says(0, "check game", &["0 errors"]).contains("former-id"));
    folder.says(
        0,
        "check extra --base game",
        &["the table `drops` is now called `loot`", "the item `pelt` is now called `hide`"],
    );
    assert_eq!(row(&folder, "game --mod extra", "quests", "hunt")["reward"], "animal");
    assert_eq!(row(&folder, "game --mod extra", "drops", "bird")["entries"][0]["item"], "hide");
    assert_eq!(row(&folder, "game --mod extra", "drops", "beast")["lore"]["ko"], "이빨");
    folder.says(0, "check-update game.hgpack game --mod extra", &["0 errors"]);
    assert!(!folder.ok("diff game.hgpack game").contains("removed"));
    folder.replace("extra/halfgrid.json", "pelt", "hied");
    folder.says(1, "check extra --base game", &["halfgrid.json:27:19", "did you mean `hide`?"]);
}

#[test]
fn rows_are_merged_compared_completed_and_explained() {
    let folder = game(json!({}));
    folder.ok("build game -o game.hgpack");
    let base = folder.read("game/own.json");
    folder.write("base.json", &base);
    folder.write("theirs.json", base.replace("\"Teeth\"", "\"Claws\""));
    folder.replace("game/own.json", "\"rarity\": \"common\"", "\"rarity\": \"rare\"");
    folder.ok("merge-file game/own.json base.json theirs.json");
    folder.says(0, "diff game.hgpack game", &["drops row beast", "rare", "Claws"]);
    let (workspace, text, path) =
        (folder.workspace("game"), folder.read("game/own.json"), folder.path("game/own.json"));
    let words = |at: &str| {
        Vec::from_iter(
            workspace.complete(&path, text.rfind(at).unwrap() + at.len()).unwrap().words.into_iter().map(|it| it.0),
        )
    };
    assert_eq!(
        [words("\"item\": \""), words("\"rarity\": \""), words("\"loot\": \"")],
        [&["fang", "pelt"][..], &["common", "rare"], &["beast"]]
    );
    assert_eq!(workspace.hover(&path, text.rfind("lore").unwrap()).unwrap(), "What is told of it.");
}

#[test]
fn own_texts_go_to_translators_and_come_back() {
    let step = json!({ "type": "object", "properties": { "say": { "type": "string", "x-text": true } } });
    let steps = json!({ "schema": { "properties": { "steps": { "type": "array", "items": step } } } });
    let folder = game(
        json!({ "tables": { "quests": steps }, "quests": { "hunt": { "steps": [{ "say": "Go" }, { "say": "Return" }] } } }),
    );
    folder.replace("game/halfgrid.json", "\"id\":\"game\"", "\"id\":\"game\",\"languages\":[\"en\",\"ko\"]");
    folder.says(
        0,
        "check game",
        &["the lore of `beast` has no text in ko", "the steps.1.say of `hunt` has no text in ko"],
    );
    folder.ok("export game --names -o names.csv");
    folder.replace("names.csv", "Teeth,", "Teeth,이빨");
    folder.replace("names.csv", "Return,", "Return,돌아가라");
    folder.ok("import game names.csv");
    assert_eq!(row(&folder, "game", "quests", "hunt")["steps"][1]["say"], json!({ "en": "Return", "ko": "돌아가라" }));
    folder.replace("game/own.json", "\"en\": \"Teeth\"", "\"en\": \"Claws\"");
    folder.says(0, "check game", &["the lore of `beast` in ko was translated from `Teeth`"]);
}

#[test]
fn a_table_goes_to_a_sheet_and_back() {
    let folder = game(json!({}));
    folder.ok("export game -o all.xlsx");
    folder.says(0, "import game all.xlsx", &["Changed 0 files"]);
    folder.ok("export game --table drops -o drops.csv");
    folder.replace("drops.csv", "beast,common", "beast,rare");
    folder.ok("import game drops.csv");
    folder.write("units.csv", "id,Loot\nimp,beast\n");
    folder.ok("import game units.csv");
    assert_eq!(
        [&row(&folder, "game", "drops", "beast")["rarity"], &folder.built("game", "units", "imp")["extra"]["loot"]],
        ["rare", "beast"]
    );
}

#[test]
fn a_studios_workbook_comes_in_whole() {
    let folder = Folder::small();
    folder.write("game/items.json", r#"{ "items": { "fang": {}, "pelt": {}, "gem": {} } }"#);
    let write = |slip: &str| {
        let monsters = format!(
            "enemy_id,name,hp,rarity,exp,drop_table\nbat,Bat,8,common,5,small\nrat,Rat,6,common,3,{slip}\nwolf,Wolf,20,rare,12,big"
        );
        let mut book = rust_xlsxwriter::Workbook::new();
        for (name, rows) in
            [("Monsters", &*monsters), ("Drop tables", "id,item,chance\nsmall,fang,0.5\nbig,pelt,1\nbig,gem,0.1")]
        {
            let sheet = book.add_worksheet().set_name(name).unwrap();
            let cells = (0..)
                .zip(rows.lines())
                .flat_map(|(row, line)| (0..).zip(line.split(',')).map(move |(column, it)| (row, column, it)));
            cells.for_each(|(row, column, text)| _ = sheet.write(row, column, text).unwrap());
        }
        folder.write("book.xlsx", book.save_to_buffer().unwrap());
    };
    write("smal");
    folder.says(1, "import game book.xlsx", &["--declare would make 6 own columns"]);
    folder.says(1, "import game book.xlsx --declare", &["Monsters, row 3, cell F3", "did you mean `small`?"]);
    write("small");
    folder.says(
        0,
        "import game book.xlsx --declare",
        &["one of common, rare", "whole numbers", "ids of drop_tables", "ids of items"],
    );
    let wolf = json!({ "name": "Wolf", "hp": 20, "extra": { "rarity": "rare", "exp": 12, "drop_table": "big" } });
    assert_eq!(folder.built("game", "units", "wolf"), wolf);
    assert_eq!(
        row(&folder, "game", "drop_tables", "big"),
        json!({ "entries": [{ "item": "pelt", "chance": 1 }, { "item": "gem", "chance": 0.1 }] })
    );
    folder.says(0, "import game book.xlsx", &["Changed 0 files"]);
}

#[test]
fn a_column_is_renamed_retyped_and_removed_with_no_loss_to_the_rest() {
    let mut content = drops();
    merge(&mut content, json!({ "drops": { "bird": { "entries": [{ "item": "pelt", "weight": 2 }] } } }));
    let mut workspace =
        Workspace::from_text(format!("{content:#}").replace("\"minimum\": 1", "/* at least */ \"minimum\": 1"));
    let table = workspace.table("drops").unwrap();
    let mut edit = |path: &[&str], edit: ColumnEdit| {
        let plan =
            own_columns::plan(&workspace, table, &Vec::from_iter(path.iter().map(|it| it.to_string())), &edit).unwrap();
        workspace.set_texts(plan.texts);
        (Vec::from_iter(plan.effects.into_iter().map(|it| it.2)), workspace.has_errors())
    };
    let change = |key: &str, kind| ColumnEdit::Change { key: key.into(), kind };
    assert_eq!(edit(&["entries", "item"], change("thing", None)), (vec![Effect::Moves; 2], false));
    assert_eq!(edit(&["entries", "weight"], change("odds", Some(ColumnKind::Text))), (vec![Effect::Moves], false));
    assert_eq!(
        edit(&["rarity"], change("tiers", Some(ColumnKind::List(Box::default())))),
        (vec![Effect::Becomes(json!(["common"]))], false)
    );
    assert_eq!(edit(&["lore"], change("lore", Some(ColumnKind::Switch))), (vec![Effect::Misfits], true));
    assert_eq!(edit(&["lore"], ColumnEdit::Remove), (vec![Effect::Goes], false));
    let pack = Pack::open(workspace.build(Build::default()).unwrap()).unwrap();
    assert_eq!(pack.row("drops", "beast"), Some(r#"{"entries":[{"odds":1,"thing":"fang"}],"tiers":["common"]}"#));
    assert!(workspace.home(&Key::new(Table::Tables, "drops")).unwrap().text().contains("/* at least */"));
}

#[test]
fn the_schemas_that_are_written_hold_the_content_and_the_packs_rows() {
    let folder = game(json!({}));
    folder.ok("schema game -o game/schemas");
    folder.ok("check game");
    let holds = |name: &str, value: &Value| {
        jsonschema::is_valid(
            &serde_json::from_str(&folder.read(&format!("game/schemas/{name}.schema.json"))).unwrap(),
            value,
        )
    };
    let with = |more: Value| Some(drops()).map(|mut content| (merge(&mut content, more), content).1).unwrap();
    assert!(
        holds("content", &with(json!({ "drops": { "beast": { "name": "Beast" } } })))
            && holds("drops.row", &row(&folder, "game", "drops", "beast"))
    );
    assert!(!holds("content", &with(json!({ "drops": { "beast": { "rarity": "epic" } } }))));
    assert!(!holds("content", &with(json!({ "units": { "wolf": { "extra": { "loot": 1 } } } }))));
}

#[test]
fn a_renamed_id_breaks_the_games_build() {
    let folder = game(json!({ "items": { "1st-여의주": {} } }));
    folder.write("main.rs", "mod ids; fn main() { print!(\"{} {}\", ids::units::WOLF, ids::items::ID_1ST_여의주); }");
    let compiles = || {
        folder.ok("build game -o game.hgpack --ids ids.rs --ids ids.h");
        std::process::Command::new("rustc")
            .args(["--emit=metadata", "main.rs"])
            .current_dir(folder.path(""))
            .output()
            .unwrap()
            .status
            .success()
    };
    assert!(compiles() && folder.read("ids.h").contains("#define HG_ID_DROPS_BEAST \"beast\"\n"));
    folder.ok("rename game units wolf hound");
    assert!(!compiles());
    folder.write("game/more.json", r#"{ "items": { "Fang": {} } }"#);
    folder.says(
        1,
        "build game -o game.hgpack --ids ids.cs",
        &["`Fang` and `fang` of `items` would both be the constant Fang"],
    );
}
