//! What a host game reads from a pack, and does with a player's progress.

use halfgrid_game::{Cell, Progress, Scenario, Table, UnitIndex};
use serde_json::json;

use crate::rig::{content, pack};

#[test]
fn a_host_reads_names_tags_and_extras_from_the_pack() {
    let more = json!({
        "units": { "post": {
            "name": { "en": "Post", "ko": "말뚝" }, "tags": ["wood"], "color": "#102030", "extra": { "model": 7 },
        } },
        "items": { "rice": { "price": 3, "currency": "coins" } },
    });
    let pack = pack(&content("a post 1 1, e post 1 1", more));
    let about = pack.about(Table::Units, "post").unwrap();
    assert_eq!([about.name("ko"), about.name("fr"), &about.tags()[0]], ["말뚝", "Post", "wood"]);
    assert_eq!((about.extra(), about.description("en")), (Some(r#"{"model":7}"#), None));
    assert_eq!((pack.color("post"), pack.price("rice")), (Some([16, 32, 48]), Some((3, "coins"))));
    assert_eq!(pack.ids(Table::Units).unwrap(), ["post", "sword", "weak"]);
    assert!(pack.about(Table::Units, "nobody").is_none());
}

#[test]
fn an_attribute_gives_items_each_week() {
    let more = json!({
        "attributes": { "farm": { "trigger": "week_getitem", "condition": "rice" } },
        "units": { "post": { "attributes": { "farm": 3 } } },
        "items": { "rice": {} },
    });
    let mut progress = Progress::default();
    progress.pass_week(&pack(&content("a post 1 1, e post 1 1", more)), "post");
    assert_eq!(progress.items["rice"], 3);
}

#[test]
fn a_moved_scenario_has_the_unit_elsewhere_if_there_is_room() {
    let scenario =
        Scenario::new(&pack(&content("a sword 1 1, a post 2 2, e post 1 1", json!({}))), "it", None).unwrap();
    let cells = scenario.with_each_cell_for(UnitIndex::of_placement(0));
    assert_eq!(cells.len(), 15);
    for (cell, moved) in cells {
        assert_ne!(cell, Cell::new(2, 2));
        assert_eq!(moved.start(1, &mut ()).unit("a1").unwrap().footprint().core, cell);
    }
    assert!(scenario.with_each_cell_for(UnitIndex::of_placement(3)).is_empty());
}

#[test]
fn a_reseeded_battle_rolls_as_one_that_started_from_that_seed() {
    let game = content("a sword 1 1, e post 1 1", json!({ "units": { "post": { "dodge": 50 } } }));
    let scenario = Scenario::new(&pack(&game), "it", None).unwrap();
    let events = |seed, reseed: Option<u64>| {
        let (mut battle, mut events) = (scenario.start(seed, &mut ()), Vec::new());
        reseed.into_iter().for_each(|seed| battle.reseed(seed));
        while !battle.is_over() {
            battle.step(&mut events).unwrap();
        }
        events
    };
    assert_eq!(events(1, Some(2)), events(2, None));
    assert_ne!(events(1, None), events(2, None));
}
