//! Two people's changes to one file are joined, and only a value that both changed is asked about.

use halfgrid_compiler::json;
use halfgrid_compiler::three_way::{Choice, Conflict, Site, Syntax, Versions, merge};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::rig::seeded;

fn merged(syntax: Syntax, [base, ours, theirs]: [&str; 3], choice: Choice) -> (String, Vec<Conflict>) {
    let mut asked = Vec::new();
    let text = merge(Versions { base, ours, theirs }, syntax, &mut |conflict| {
        asked.push(conflict.clone());
        choice
    });
    (text, asked)
}

/// Each side replaces one piece of `base`. The merge must have both replacements, with no question.
#[track_caller]
fn joins(base: &str, ours: (&str, &str), theirs: (&str, &str)) {
    let edit = |text: &str, (old, new): (&str, &str)| {
        assert!(text.contains(old), "no `{old}` in {text}");
        text.replacen(old, new, 1)
    };
    let both = edit(&edit(base, ours), theirs);
    gives([base, &edit(base, ours), &edit(base, theirs)], &both);
    gives([base, &edit(base, theirs), &edit(base, ours)], &both);
}

#[track_caller]
fn gives(versions: [&str; 3], wanted: &str) {
    assert_eq!(merged(Syntax::Json, versions, Choice::Ours), (wanted.into(), Vec::new()));
}

/// The one question that is asked: where, our text and theirs.
#[track_caller]
fn question(syntax: Syntax, versions: [&str; 3]) -> (Site, Option<String>, Option<String>) {
    let (_, asked) = merged(syntax, versions, Choice::Ours);
    let [Conflict { site, texts, .. }] = &asked[..] else { panic!("{asked:#?}") };
    (site.clone(), texts.ours.clone(), texts.theirs.clone())
}

fn at(pointer: &str) -> Site {
    Site::Value(json::split_pointer(pointer))
}

const CAST: &str = r#"// The cast.
{
  "characters": {
    // The healer.
    "mudang": { "hp": 70, "speed": 120 }, // frail
    "pojol": {
      "hp": 140,
      "tags": ["tank"]
    }
  }
}
"#;

const FIGHT: &str = r#"{ "encounters": { "it": {
  "placements": [
    { "unit": "pojol", "side": "ally", "col": 3, "row": 1 },
    { "unit": "wisp", "side": "enemy", "col": 1, "row": 1 },
    { "unit": "wisp", "side": "enemy", "col": 2, "row": 3 }
  ],
  "grid": 3
} } }"#;

#[test]
fn changes_to_different_values_are_joined_even_on_one_line() {
    joins(CAST, ("70", "75"), ("140", "150"));
    joins(CAST, ("70", "75"), ("120", "90"));
    joins(CAST, (", \"speed\": 120", ""), ("\"tank\"", "\"tank\", \"slow\""));
}

#[test]
fn comments_of_both_sides_survive() {
    joins(CAST, ("70", "75"), ("frail", "very frail"));
    joins(CAST, ("The cast.", "Heroes."), ("\"hp\": 140,", "\"hp\": 140, /* was 120 */"));
    let [ours, theirs] = ["Mine", "Theirs"].map(|whose| CAST.replace("The healer", whose));
    gives([CAST, &ours, &theirs], &CAST.replace("The healer.", "Theirs.\n    // Mine."));
}

#[test]
fn their_new_layout_and_line_ends_take_our_values() {
    let relaid = |text: &str| text.replace("  ", "\t").replace('\n', "\r\n");
    let ours = CAST.replace("70", "75");
    gives([CAST, &ours, &relaid(CAST)], &relaid(&ours));
}

#[test]
fn what_both_add_stands_side_by_side_with_theirs_first() {
    let with = |more: &str| CAST.replace("]\n    }\n", &format!("]\n    }},\n    {more}\n"));
    let (ours, theirs) = (r#""haenyeo": { "hp": 90 }"#, r#""gumiho": { "hp": 80 }"#);
    gives([CAST, &with(ours), &with(theirs)], &with(&format!("{theirs},\n    {ours}")));
    gives([r#"["a"]"#, r#"["a", "b", "c"]"#, r#"["a", "b"]"#], r#"["a", "b", "c"]"#);
    gives([r#"["a"]"#, r#"["b", "a"]"#, r#"["c", "a"]"#], r#"["c", "b", "a"]"#);
    gives(["{}", r#"{ "cards": ["a"] }"#, r#"{ "cards": ["b"] }"#], r#"{ "cards": ["b", "a"] }"#);
    gives([r#"["a", "b"]"#, r#"["a"]"#, r#"["b"]"#], "[]");
}

#[test]
fn a_placement_is_followed_though_others_come_and_go() {
    let pojol = "{ \"unit\": \"pojol\", \"side\": \"ally\", \"col\": 3, \"row\": 1 },\n    ";
    joins(FIGHT, (pojol, ""), ("\"col\": 2, \"row\": 3", "\"col\": 3, \"row\": 2"));
    joins(FIGHT, ("\"col\": 1, \"row\": 1", "\"col\": 1, \"row\": 2"), ("\"col\": 2", "\"col\": 3"));
    joins(FIGHT, ("\"pojol\"", "\"mudang\""), ("\"col\": 3", "\"col\": 2"));

    let moved_down =
        |text: &str| text.replace(pojol, "").replace("\"row\": 1 },\n    ", &format!("\"row\": 1 }},\n    {pojol}"));
    let theirs = FIGHT.replace("\"col\": 2", "\"col\": 3");
    gives([FIGHT, &moved_down(FIGHT), &theirs], &moved_down(&theirs));
}

#[test]
fn only_a_value_that_both_changed_is_asked_about() {
    let ours = CAST.replace("70", "75").replace("140", "141");
    let theirs = CAST.replace("70", "80").replace("120", "121");
    let versions = [CAST, &*ours, &*theirs];
    assert_eq!(question(Syntax::Json, versions), (at("/characters/mudang/hp"), Some("75".into()), Some("80".into())));
    assert_eq!(merged(Syntax::Json, versions, Choice::Ours).0, ours.replace("120", "121"));
    assert_eq!(merged(Syntax::Json, versions, Choice::Theirs).0, theirs.replace("140", "141"));
    gives([CAST, &CAST.replace("70", "75"), &CAST.replace("70", "70.0")], &CAST.replace("70", "75"));
}

#[test]
fn removing_what_the_other_side_changed_is_asked_about() {
    let without = json::set(CAST, &["characters", "pojol"], None).unwrap();
    let (site, ours, theirs) = question(Syntax::Json, [CAST, &without, &CAST.replace("140", "150")]);
    assert!(site == at("/characters/pojol") && ours.is_none() && theirs.unwrap().contains("150"));
}

#[test]
fn two_definitions_of_one_id_two_pairs_and_two_orders_are_not_blended() {
    let units = |inside: &str| format!("{{ \"units\": {{ {inside} }} }}");
    let [none, ours, theirs] = ["", r#""imp": { "hp": 5 }"#, r#""imp": { "hp": 5, "atk": 2 }"#].map(units);
    assert_eq!(question(Syntax::Json, [&none, &ours, &theirs]).0, at("/units/imp"));
    assert_eq!(question(Syntax::Json, ["{}", r#"{ "w": [1, 2] }"#, r#"{ "w": [3, 4] }"#]).0, at("/w"));
    assert_eq!(question(Syntax::Json, [r#"["a", "b", "c"]"#, r#"["c", "a", "b"]"#, r#"["b", "a", "c"]"#]).0, at(""));
}

#[test]
fn two_new_blocks_of_a_script_each_keep_their_last_line() {
    let script = |lines: &[&str]| json!({ "lines": lines }).to_string();
    let versions = [script(&["x"]), script(&["x", "a", "END"]), script(&["x", "b", "END"])];
    gives(versions.each_ref().map(String::as_str), &script(&["x", "b", "END", "a", "END"]));
    let text = merged(Syntax::Script, ["x", "x\na\nEND", "x\nb\nEND"], Choice::Ours);
    assert_eq!(text, ("x\nb\nEND\na\nEND".into(), Vec::new()));
}

#[test]
fn scripts_and_broken_json_are_merged_by_line() {
    assert_eq!(merged(Syntax::Script, ["a\nb\n", "A\nb\n", "a\nB\n"], Choice::Ours), ("A\nB\n".into(), Vec::new()));
    assert_eq!(merged(Syntax::Script, ["a\n", "b\nc\n", "new\na\n"], Choice::Ours), ("new\nb\nc\n".into(), Vec::new()));
    let asked = question(Syntax::Script, ["a\nb\n", "a\nmine\n", "a\ntheirs\n"]);
    assert_eq!(asked, (Site::Line(2), Some("mine".into()), Some("theirs".into())));
    joins(CAST, ("\"speed\": 120", "\"speed\": "), ("140", "150"));
}

/// Text with one edit in each of some members, and gaps that may hold comments marked with `side`.
fn version(side: char) -> impl Strategy<Value = (String, Vec<Option<u8>>)> {
    let gaps = prop::collection::vec(r"( |\n|\r\n|\r|/\* @ \*/|// @\n){0,2}", 14);
    let values = prop::collection::vec(prop::option::weighted(0.8, 0..3_u8), 4);
    (gaps, values, any::<bool>()).prop_map(move |(gaps, values, trailing_comma)| {
        let mut gaps = gaps.iter().map(|gap| gap.replace('@', &side.to_string()));
        let mut gap = || gaps.next().unwrap();
        let present = values.iter().enumerate().filter_map(|(key, value)| Some((key, (*value)?)));
        let members: Vec<_> = present.map(|(key, value)| format!("{}\"{key}\": {value}{}", gap(), gap())).collect();
        let comma = if trailing_comma && !members.is_empty() { "," } else { "" };
        (format!("{}{{{}{comma}{}}}{}", gap(), members.join(","), gap(), gap()), values)
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn each_value_is_merged_by_itself_whatever_stands_around_it(
        (base, old) in version('b'), (ours, mine) in version('o'), (theirs, other) in version('t'), keeps_ours: bool,
    ) {
        let choice = if keeps_ours { Choice::Ours } else { Choice::Theirs };
        let (text, asked) = merged(Syntax::Json, [&base, &ours, &theirs], choice);
        // A comment on a value that the other side removes is a question of its own.
        if asked.iter().any(|it| it.texts.winner().is_some()) {
            return Ok(());
        }
        let mut wanted = serde_json::Map::new();
        let mut disputes = 0;
        for key in 0..4 {
            let is_disputed = mine[key] != old[key] && other[key] != old[key] && mine[key] != other[key];
            let takes_mine = if is_disputed { keeps_ours } else { mine[key] != old[key] };
            disputes += usize::from(is_disputed);
            wanted.extend(if takes_mine { mine[key] } else { other[key] }.map(|value| (key.to_string(), value.into())));
        }
        prop_assert_eq!((json::value(&text), asked.len()), (Some(Value::Object(wanted)), disputes), "{:?}", text);
    }

    #[test]
    fn a_list_has_what_either_side_added_and_lacks_what_either_removed(
        ours in prop::sample::subsequence(Vec::from_iter("aUbVcdW".chars()), 0..=7),
        theirs in prop::sample::subsequence(Vec::from_iter("XabYcdZ".chars()), 0..=7),
    ) {
        let list = |units: &[char]| {
            let placement = |unit: &char| json!({ "unit": unit, "side": "ally", "col": *unit as u32, "row": 1 });
            format!("{:#}", json!({ "encounters": { "it": { "placements": Value::from_iter(units.iter().map(placement)) } } }))
        };
        let (text, asked) = merged(Syntax::Json, [&list(&['a', 'b', 'c', 'd']), &list(&ours), &list(&theirs)], Choice::Ours);
        let items = json::value(&text).unwrap()["encounters"]["it"]["placements"].take();
        let units: String = items.as_array().unwrap().iter().map(|it| it["unit"].as_str().unwrap()).collect();
        for (side, other) in [(&ours, &theirs), (&theirs, &ours)] {
            let wanted: String = side.iter().filter(|unit| unit.is_uppercase() || other.contains(unit)).collect();
            prop_assert_eq!(String::from_iter(units.chars().filter(|unit| side.contains(unit))), wanted);
        }
        prop_assert!(asked.is_empty());
    }
}
