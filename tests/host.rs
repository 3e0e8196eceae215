//! What a host game reads from a pack, and does with a player's progress.

use halfgrid_game::{Progress, Table};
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
