//! A merge is the true one, or it is a conflict.

use std::cell::Cell;

use halfgrid_compiler::json;
use halfgrid_compiler::three_way::Versions;
use halfgrid_jobs::merge_file::merge_texts;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::seeded;

/// `None` for a conflict.
fn merged_text([base, ours, theirs]: [&str; 3]) -> Option<String> {
    let merged = merge_texts(Versions { base, ours, theirs });
    merged.conflicts.is_empty().then_some(merged.text)
}

/// Merges three versions of the value at a pointer, both ways round.
fn merged(pointer: &str, versions: [Value; 3]) -> Option<Value> {
    let nested = |value| json::split_pointer(pointer).into_iter().rev().fold(value, |inner, key| json!({ key: inner }));
    let [base, ours, theirs] = versions.map(|value| format!("{:#}", nested(value)));
    let text = merged_text([&base, &ours, &theirs]);
    assert_eq!(text.is_some(), merged_text([&base, &theirs, &ours]).is_some());
    json::value(&text?)?.pointer(pointer).cloned()
}

const STAGES: &str = "/campaigns/road/stages";

/// Such as `gate rest well+`, where `+` gives a reward.
fn stages(list: &str) -> Value {
    let stage = |word: &str| {
        let name = word.trim_end_matches('+');
        let mut stage = if name == "rest" { json!({ "rest": {} }) } else { json!({ "fight": name }) };
        if word != name {
            stage["reward"] = json!({ "cards": ["mend"] });
        }
        stage
    };
    list.split(' ').map(stage).collect()
}

#[test]
fn stages_are_followed_or_are_in_conflict() {
    for (versions, wanted) in [
        (["gate well keep", "gate rest well keep", "gate well rest keep"], Some("gate rest well rest keep")),
        (["gate well", "gate bridge well", "gate well+"], Some("gate bridge well+")),
        (["gate well keep", "first gate keep", "gate rest well keep"], Some("first gate rest keep")),
        (["gate well keep", "keep well gate", "gate well keep+"], Some("keep+ well gate")),
        (["gate well keep cave", "well gate keep cave", "gate keep cave"], Some("gate keep cave")),
        (["gate rest well rest", "rest well rest", "gate rest well rest+"], Some("rest well rest+")),
        (["gate rest rest", "gate rest", "gate rest rest+"], None),
        (["gate well", "gate bridge", "gate well+"], None),
        (["gate well", "gate cave well", "gate rest well"], None),
        (["gate well keep", "well gate keep", "gate rest well keep"], None),
    ] {
        assert_eq!(merged(STAGES, versions.map(stages)), wanted.map(stages), "{versions:?}");
    }
}

#[test]
fn values_that_belong_together_are_not_blended() {
    let imp = |col: u8, row: u8| json!([{ "unit": "imp", "side": "enemy", "col": col, "row": row }]);
    assert_eq!(merged("/encounters/gate/placements", [imp(1, 1), imp(3, 1), imp(1, 3)]), None);
    assert_eq!(merged("/patch/encounters/gate/placements/add", [imp(1, 1), imp(3, 1), imp(1, 3)]), None);
    assert_eq!(
        merged(
            "/patch/encounters/gate/placements/change/e1",
            [(1, 1), (3, 1), (1, 3)].map(|(col, row)| imp(col, row)[0].take())
        ),
        None
    );
    assert_eq!(merged("/expectations/it/win_rate", [json!([40, 60]), json!([55, 60]), json!([40, 50])]), None);
    let goals = [
        json!({ "kill": "imp", "count": 1 }),
        json!({ "capture": "imp", "count": 1 }),
        json!({ "kill": "imp", "count": 9 }),
    ];
    assert_eq!(merged("/unlocks/it/when", goals), None);
    assert_eq!(merged("/units/imp/intents", [json!(["jab"]), json!(["kick"]), json!(["bite"])]), None);
    assert_eq!(
        merged("/units/imp/tags", [json!(["a"]), json!(["a", "b"]), json!(["b", "a", "c"])]),
        Some(json!(["b", "a", "c"]))
    );
}

#[test]
fn no_comment_is_lost() {
    let base = "{ \"units\": { \"imp\": {\n  \"hp\": 20,\n  \"def\": 1\n} } }\n";
    let [ours, theirs] = ["mine", "yours"].map(|why| base.replace(": 1", &format!(": 1,\n  \"speed\": 90 // {why}")));
    assert!(
        merged_text([base, &ours, &theirs])
            .is_some_and(|it| it.contains("mine") && it.contains("yours") && json::value(&it).is_some())
    );
    assert_eq!(merged_text([base, &base.replace("\"hp\": 20,", ""), &base.replace("20,", "20, // keep this")]), None);

    let list = "{ \"a\": [\n  // first\n  1, // one\n  2 // two\n] }";
    assert_eq!(
        json::set(list, &["a"], Some(&json!([2, 1]))).unwrap(),
        "{ \"a\": [\n  2, // two\n  // first\n  1 // one\n] }"
    );
}

#[test]
fn the_driver_is_silent_names_the_real_file_and_copes_with_markers_in_the_base() {
    let units = |hp: &str, def: u8| format!("{{ \"units\": {{ \"imp\": {{\n{hp}\n\"def\": {def} }} }} }}\n");
    let folder = Folder::new();
    folder.write("base", units("<<<<<<< ours\n\"hp\": 1,\n=======\n\"hp\": 2,\n>>>>>>> theirs", 1));
    folder.write("ours", units("\"hp\": 2,", 1));
    folder.write("theirs", units("\"hp\": 2,", 5));
    assert_eq!(folder.says(0, "merge-file ours base theirs units.json", &[]), "");
    assert_eq!(folder.read("ours"), units("\"hp\": 2,", 5));
    folder.write("theirs", units("\"hp\": 1,", 5));
    folder.says(
        1,
        "merge-file ours base theirs units.json",
        &["conflict in units.json: both sides changed /units/imp/hp"],
    );
}

/// Each item has a number that the merge can't see.
type Marked = Vec<(usize, Value)>;

/// A side only adds or only removes, since removing an item and adding its like can't be told from an edit.
fn edited(base: &Marked, side: usize, adds: bool, edits: &[(u8, Index, Index)], kinds: &[Value]) -> Marked {
    let mut list = base.clone();
    for (number, (kind, one, other)) in edits.iter().enumerate() {
        let (at, to) = (one.index(list.len()), other.index(list.len()));
        match kind {
            0 if adds => list.insert(one.index(list.len() + 1), (100 * side + number, other.get(kinds).clone())),
            0 => _ = list.remove(at),
            // Nor can a swap of two items of one kind, beside other changes.
            1 if edits.len() == 1 && list[at].1 != list[to].1 => list.swap(at, to),
            _ => list[at].1["reward"]["currency"][format!("side{side}")] = (number + 1).into(),
        }
    }
    list
}

fn is_true(merged: &[Value], base: &Marked, sides: [&Marked; 2]) -> bool {
    let find = |list: &Marked, mark: usize| list.iter().find(|it| it.0 == mark).map(|it| it.1.clone());
    let value = |mark: usize| match (find(base, mark), sides.map(|it| find(it, mark))) {
        (None, [ours, theirs]) => Ok(ours.or(theirs)),
        (Some(_), [Some(mut ours), Some(theirs)]) => {
            crate::rig::merge(&mut ours, theirs);
            Ok(Some(ours))
        }
        (was, [ours, theirs]) => ours.or(theirs).filter(|it| Some(it) != was.as_ref()).map_or(Ok(None), Err),
    };
    let Ok(orders) =
        sides.iter().map(|side| side.iter().map(|it| value(it.0)).collect()).collect::<Result<Vec<Vec<_>>, _>>()
    else {
        return false;
    };
    let is_moved =
        sides.map(|side| !side.iter().map(|it| it.0).filter(|&it| it < 100 && value(it) != Ok(None)).is_sorted());
    let holds = |order: &Vec<Option<Value>>| {
        let mut rest = merged.iter();
        order.iter().flatten().all(|item| rest.any(|it| it == item))
    };
    let count = orders[0].iter().flatten().count() + sides[1].iter().filter(|it| it.0 >= 100).count();
    count == merged.len() && (0..2).all(|side| is_moved[1 - side] && !is_moved[side] || holds(&orders[side]))
}

#[test]
fn random_edits_of_stages_merge_truly_and_at_least_half_of_them_merge() {
    const PAIRS: u32 = 1500;
    let kinds = stages("rest rest rest gate well keep cave bridge tower").as_array().unwrap().clone();
    let side = || (any::<bool>(), prop::collection::vec((0..3_u8, any::<Index>(), any::<Index>()), 1..3));
    let clean = Cell::new(0);
    let cases = (prop::sample::subsequence(kinds.clone(), 4..8).prop_shuffle(), side(), side());
    let property = |(base, ours, theirs): (Vec<Value>, (bool, Vec<_>), (bool, Vec<_>))| {
        let base = Marked::from_iter(base.into_iter().enumerate());
        let new =
            [1, 2].map(|side| Vec::from(["rest".into(), format!("new{side}")].map(|it: String| stages(&it)[0].take())));
        let (ours, theirs) =
            (edited(&base, 1, ours.0, &ours.1, &new[0]), edited(&base, 2, theirs.0, &theirs.1, &new[1]));
        let versions = [&base, &ours, &theirs].map(|list| Value::from_iter(list.iter().map(|it| it.1.clone())));
        // A side whose edits leave no trace, or that equal the other's, tells a merge nothing.
        let tells = versions[1] != versions[2] && !versions[1..].contains(&versions[0]);
        if let Some(Value::Array(items)) = merged(STAGES, versions.clone()).filter(|_| tells) {
            clean.update(|count| count + 1);
            prop_assert!(
                is_true(&items, &base, [&ours, &theirs]),
                "{}\n{}\n{}\n{}",
                versions[0],
                versions[1],
                versions[2],
                json!(items)
            );
        }
        Ok(())
    };
    TestRunner::new(seeded(PAIRS)).run(&cases, property).unwrap();
    println!("{} of {PAIRS} merged", clean.get());
    assert!(clean.get() * 2 > PAIRS, "{clean:?}");
}
