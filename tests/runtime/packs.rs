//! Packs that this version did not write: damaged ones, and those of other versions.

use halfgrid_compiler::{Build, Workspace};
use halfgrid_game::{Pack, PackError, Replay, Session, Table};
use halfgrid_schemas::pack::{self as packed, Op, TermKind};
use halfgrid_schemas::{Num, Stat};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::rig::{content, sample, seeded};

const HASH_BYTES: usize = 32;

fn play(pack: &Pack, encounter: &str) -> Result<Session, halfgrid_game::Error> {
    Session::resume(pack, &Replay::new(encounter, 1, u32::MAX, Vec::new()), &mut ())
}

#[test]
fn a_forged_pack_is_refused_or_played_to_its_end() {
    let sample = sample().build(Build::for_play(None, &[])).unwrap();
    let [played, refused] = [const { std::cell::Cell::new(0) }; 2];
    let changes = prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4);
    let property = |changes: Vec<(prop::sample::Index, u8)>| {
        let mut bytes = sample[..sample.len() - HASH_BYTES].to_vec();
        changes.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        let unsealed = [&bytes, &sample[bytes.len()..]].concat();
        prop_assert!(unsealed == sample || matches!(Pack::open(unsealed), Err(PackError::Hash)));
        let Ok(pack) = Pack::open(packed::seal(&bytes)) else {
            refused.update(|count| count + 1);
            return Ok(());
        };
        for session in pack.ids(Table::Encounters).unwrap_or_default().into_iter().flat_map(|id| play(&pack, id)) {
            prop_assert!(session.battle().is_over());
            played.update(|count| count + 1);
        }
        Ok(())
    };
    TestRunner::new(seeded(400)).run(&changes, property).unwrap();
    assert!(played.get() > 500 && refused.get() > 50, "{played:?} {refused:?}");
}

/// A fight that reads a stat and an attribute in a formula, and changes both with a buff.
fn fight() -> packed::Pack {
    let more = json!({
        "attributes": { "might": {} },
        "buffs": { "fury": { "add": { "might": 2, "atk": 1 } } },
        "units": { "sword": { "attributes": { "might": 3 } }, "post": { "def": 1 } },
        "intents": { "strike": { "action": [{ "do": "buff", "buff": "fury" }, { "do": "damage", "amount": "[%atk%]+[%might%]" }] } },
    });
    let bytes = Workspace::from_text(content("a sword 1 1, e post 1 1", more).to_string()).build(Build::default());
    packed::unseal(&bytes.unwrap()).unwrap().try_into().unwrap()
}

fn sealed(pack: &packed::Pack) -> Vec<u8> {
    packed::seal(planus::Builder::new().finish(pack, None))
}

fn ending(pack: &packed::Pack) -> Value {
    json!(play(&Pack::open(sealed(pack)).unwrap(), "it").unwrap().battle())
}

/// As a version with one more stat, listed first, would write it.
fn with_luck(mut pack: packed::Pack) -> packed::Pack {
    pack.stats.insert(0, "luck".into());
    for unit in &mut pack.units {
        unit.stats.insert(0, Num::ZERO.into());
        unit.attributes.iter_mut().for_each(|modifier| modifier.stat += 1);
    }
    pack.buffs.iter_mut().flat_map(|buff| &mut buff.add).for_each(|modifier| modifier.stat += 1);
    for instruction in pack.routines.iter_mut().flat_map(|routine| &mut routine.instructions) {
        if let Op::Hit(hit) = &mut instruction.op {
            hit.physical.iter_mut().filter(|term| term.kind == TermKind::Stat).for_each(|term| term.index += 1);
        }
    }
    pack
}

#[test]
fn stats_are_matched_by_name_so_another_versions_list_plays_the_same() {
    assert_eq!(ending(&fight())["turn"], 7);
    assert_eq!(ending(&with_luck(fight())), ending(&fight()));
}

#[test]
fn a_pack_that_uses_an_unknown_stat_is_called_newer() {
    let mut pack = with_luck(fight());
    pack.units[0].stats[0] = Num::ONE.into();
    let error = Pack::open(sealed(&pack)).unwrap_err().to_string();
    assert!(error.contains("newer halfgrid") && error.contains("`luck`"), "{error}");
}

#[test]
fn an_unknown_word_in_any_encounter_is_called_newer_when_the_pack_opens() {
    let with_option = |option: &str| {
        let more = json!({ "encounters": { "it": { "options": [option] } } });
        let workspace = Workspace::from_text(content("a sword 1 1, e post 1 1", more).to_string());
        workspace.build(Build::for_play(None, &[])).unwrap()
    };
    let [mut bytes, other] = ["cross_fire", "row_fortify"].map(with_option);
    bytes.truncate(bytes.len() - HASH_BYTES);
    let word = bytes.iter().zip(&other).position(|(a, b)| a != b).unwrap();
    bytes[word] = u8::MAX;
    assert!(matches!(Pack::open(packed::seal(&bytes)), Err(PackError::NewerWord(_))));
}

/// The compiler can't tell that a new key of a unit was meant to be a stat.
#[test]
fn each_stat_that_is_a_key_of_units_reaches_the_battle() {
    let keys = halfgrid_schemas::schema::Shape::of(Table::Units).fields();
    for &stat in Stat::ALL.iter().filter(|stat| keys.iter().any(|field| field.key == stat.word())) {
        let more = json!({ "units": { "post": { stat.word(): 37 } } });
        let pack = crate::rig::pack(&content("a post 1 1, e post 1 1", more));
        let session = Session::start(&pack, "it", 1, &mut ()).unwrap();
        assert_eq!(session.battle().unit("a1").unwrap().stat(stat), Num::from(37_u32), "{stat}");
    }
}
