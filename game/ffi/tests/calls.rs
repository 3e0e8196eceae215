//! The C interface, called as C would, on the sample.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::ffi::{CStr, CString, c_char};
use std::ptr::null;

use halfgrid_compiler::{Build, Key, Packages, Workspace};
use halfgrid_ffi::battle::*;
use halfgrid_ffi::boundary::*;
use halfgrid_ffi::drill::*;
use halfgrid_ffi::drill_types::*;
use halfgrid_ffi::pack::*;
use halfgrid_ffi::play_log::*;
use halfgrid_ffi::progress::*;
use halfgrid_ffi::run::*;
use halfgrid_game::drill::{Drill, Input};
use halfgrid_game::{Pack, Table};
use heck::ToSnakeCase;
use rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn sample() -> Workspace {
    Workspace::open(&Packages::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content"))).unwrap()
}

fn opened(workspace: &Workspace) -> Box<HgPack> {
    let bytes = workspace.build(Build::default()).unwrap();
    unsafe { hg_pack_open(bytes.as_ptr(), bytes.len()) }.unwrap()
}

#[test]
fn a_game_answers_an_offer_reads_an_own_row_and_logs_its_play() {
    let pack = opened(&sample());
    let row = taken(unsafe { hg_pack_row(Some(&pack), c"bestiary".as_ptr(), c"wisp".as_ptr()) });
    assert_eq!(row["drops"], json!([{ "item": "ferry_coin", "percent": 10 }]));
    assert!(
        unsafe { hg_pack_row(Some(&pack), c"units".as_ptr(), c"wisp".as_ptr()) }.is_null()
            && last_error().contains("no own row")
    );

    let (mut progress, mut log) = unsafe { (hg_progress_open(null()).unwrap(), hg_log_open(null(), 7).unwrap()) };
    let mut run =
        unsafe { hg_run_start(Some(&pack), c"night_road".as_ptr(), null(), null(), Some(&progress), 1) }.unwrap();
    assert!(unsafe { hg_run_enter(Some(&mut run), c"01_village_gate".as_ptr()) });
    let (mut battle, mut clock) = (hg_run_battle(Some(&mut run)).unwrap(), 1_700_000_000_000);
    while hg_log_note_run(Some(&mut log), Some(&run), clock) && !hg_battle_is_over(Some(&battle)) {
        assert!(hg_battle_step(Some(&mut battle)));
        clock += 1000;
    }
    let turns = taken(hg_battle_state(Some(&battle)))["turn"].as_u64().unwrap();
    taken(hg_run_conclude(Some(&mut run), Some(&mut progress)));
    let option = taken(hg_run_offer(Some(&run), Some(&progress)))["options"][0]["id"].take();
    let id = CString::new(option.as_str().unwrap()).unwrap();
    assert!(unsafe { hg_run_choose(Some(&mut run), id.as_ptr(), null(), Some(&mut progress)) });
    assert!(!hg_run_leave(Some(&mut run), Some(&mut progress)) && hg_log_note_run(Some(&mut log), Some(&run), clock));
    let saved = taken(hg_log_save(Some(&log)));
    assert_eq!(
        [&saved["log"], &saved["time"], &saved["battles"][0]["run"], &saved["runs"][0]["stage"]],
        [7, turns * 1000, 0, 1]
    );
    assert_eq!(
        (saved["battles"].as_array().unwrap().len(), &saved["runs"][0]["visits"][0]["taken"]),
        (1, &json!([option]))
    );
}

fn last_error() -> String {
    unsafe { CStr::from_ptr(hg_last_error()) }.to_str().unwrap().into()
}

fn taken(reply: *mut c_char) -> Value {
    assert!(!reply.is_null(), "{}", last_error());
    let value = serde_json::from_slice(unsafe { CStr::from_ptr(reply) }.to_bytes()).unwrap();
    unsafe { hg_string_free(reply) };
    value
}

fn c(value: &Value) -> CString {
    CString::new(value.as_str().map_or_else(|| value.to_string(), Into::into)).unwrap()
}

/// Takes a reply that must fit a published schema.
fn fitting(file: &str, definition: Option<&str>) -> impl Fn(*mut c_char) -> Value + use<> {
    let path = format!("{}/schemas/{file}.schema.json", env!("CARGO_MANIFEST_DIR"));
    let mut schema: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    definition.into_iter().for_each(|name| schema["$ref"] = format!("#/$defs/{name}").into());
    let validator = jsonschema::validator_for(&schema).unwrap();
    move |reply| {
        let value = taken(reply);
        validator.validate(&value).unwrap();
        value
    }
}

#[test]
fn every_fight_tells_what_the_schemas_say() {
    let pack = opened(&sample());
    let (events, state, outlook) =
        (fitting("events", None), fitting("state", None), fitting("replies", Some("Outlook")));
    let mut kinds = BTreeSet::new();
    for id in taken(unsafe { hg_pack_ids(Some(&pack), c"encounters".as_ptr()) }).as_array().unwrap() {
        let mut battle = unsafe { hg_battle_start(Some(&pack), c(id).as_ptr(), 1) }.unwrap();
        if let Some(deployment) = taken(hg_battle_legal_deployments(Some(&battle))).get(0) {
            assert!(unsafe { hg_battle_play(Some(&mut battle), c(deployment).as_ptr()) }, "{}", last_error());
        }
        assert_ne!(outlook(hg_battle_outlook(Some(&battle)))["forecasts"], json!([]));
        while !hg_battle_is_over(Some(&battle)) {
            assert!(hg_battle_step(Some(&mut battle)));
            state(hg_battle_state(Some(&battle)));
        }
        kinds.extend(
            events(hg_battle_take_events(Some(&mut battle)))
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["kind"].to_string()),
        );
    }
    assert!(kinds.len() > 20, "{kinds:?}");
}

#[test]
fn a_battle_moves_to_a_rebuilt_pack_or_stays_as_it_is() {
    let mut workspace = sample();
    let mut battle = unsafe { hg_battle_start(Some(&opened(&workspace)), c"01_village_gate".as_ptr(), 1) }.unwrap();
    assert!(hg_battle_step(Some(&mut battle)));
    let mut change = workspace.change();
    change.set(&Key::new(Table::Units, "wisp"), &["hp"], Some(&999.into())).unwrap();
    workspace.set_texts(change.into_texts());
    assert!(hg_battle_reload(Some(&mut battle), Some(&opened(&workspace))));
    let state = taken(hg_battle_state(Some(&battle)));
    assert!(state["turn"] == 1 && state["units"].as_object().unwrap().values().any(|it| it["max_hp"] == 999));

    assert!(!hg_battle_reload(Some(&mut battle), Some(&opened(&Workspace::from_text("{}".into())))));
    assert!(last_error().contains("01_village_gate") && taken(hg_battle_state(Some(&battle))) == state);
}

#[test]
fn a_run_is_saved_at_every_step_and_its_battle_may_outlive_it() {
    let (pack, state) = (opened(&sample()), fitting("replies", Some("RunState")));
    let mut progress = unsafe { hg_progress_open(null()) }.unwrap();
    let start = |party: *const c_char| unsafe {
        hg_run_start(Some(&pack), c"night_road".as_ptr(), party, null(), Some(&progress), 1)
    };
    assert!(start(cr#"{"members":[{"character":"gumiho"}]}"#.as_ptr()).is_none() && last_error().contains("locked"));
    let mut run = start(null()).unwrap();
    assert!(hg_run_battle(Some(&mut run)).is_none());
    loop {
        let now = state(hg_run_state(Some(&run)));
        match now["next"].as_str().unwrap() {
            "fight" => assert!(unsafe { hg_run_enter(Some(&mut run), c(&now["offered"][0]).as_ptr()) }),
            "battle" => {
                let mut battle = hg_run_battle(Some(&mut run)).unwrap();
                while !hg_battle_is_over(Some(&battle)) {
                    assert!(hg_battle_step(Some(&mut battle)));
                }
                taken(hg_run_conclude(Some(&mut run), Some(&mut progress)));
                assert!(hg_battle_state(Some(&battle)).is_null() && last_error() == "no battle is under way");
            }
            "rest" => _ = taken(hg_run_rest(Some(&mut run), Some(&mut progress))),
            _ => break,
        }
        run = unsafe { hg_run_resume(Some(&pack), c(&taken(hg_run_save(Some(&run)))).as_ptr()) }.unwrap();
    }
    assert_ne!(fitting("replies", Some("Progress"))(hg_progress_save(Some(&progress)))["kills"], json!({}));
}

fn word(it: impl std::fmt::Debug) -> Value {
    Some(format!("{it:?}").to_snake_case()).filter(|word| word != "none").into()
}

/// What the struct has for a key of the same event's JSON.
fn value_of(event: &HgDrillEvent, key: &str, enemies: &Value) -> Option<Value> {
    Some(match key {
        "frame" => event.frame.into(),
        "kind" => word(event.kind),
        "branch" | "answer" => word(event.branch),
        "source" => word(event.source),
        "by" if event.kind == HgHappening::Avoided => word(event.defence),
        "by" => return None,
        "cause" => word(event.cause),
        "matched" => event.matched.into(),
        "precise" => event.precise.into(),
        "enemy" => enemies[event.enemy as usize].clone(),
        "attack" => Some(event.attack).filter(|it| *it >= 0).into(),
        "stage" => event.stage.into(),
        "frames" => event.frames.into(),
        "orbs" => event.orbs.into(),
        "until" => event.until.into(),
        "damage" => event.damage.into(),
        "hp" => event.hp.into(),
        "power" => event.power.into(),
        "metres" => event.metres.into(),
        "armor" => event.armor.into(),
        "part" => {
            str::from_utf8(unsafe { std::slice::from_raw_parts(event.part.data, event.part.length) }).unwrap().into()
        }
        _ => panic!("the struct has no `{key}`"),
    })
}

#[test]
fn a_tick_allocates_nothing_and_tells_all_that_the_runtime_does() {
    // Frail enemies, many attacks and an empty blaster, so that random buttons also kill, stun and run out of ammo.
    let mut workspace = sample();
    let attacks = (0..40).map(|it| {
        let (enemy, signal) = [("a", "chain"), ("b", "instant"), ("c", "transfer")][it % 3];
        json!({ "frame": 60 + 70 * it, "enemy": enemy, "signal": signal })
    });
    let mut change = workspace.change();
    for (table, id, path, value) in [
        (Table::Units, "night_thief", &["hp"][..], json!(1)),
        (Table::Drills, "chain", &["frames"], json!(3000)),
        (Table::Drills, "chain", &["attacks"], attacks.collect()),
        (Table::Drills, "parry", &["enemies", "0", "orbs"], json!(1)),
        (Table::Drills, "drift", &["hero", "ammo"], json!(0)),
    ] {
        change.set(&Key::new(table, id), path, Some(&value)).unwrap();
    }
    workspace.set_texts(change.into_texts());
    let (pack, in_rust) = (opened(&workspace), Pack::open(workspace.build(Build::default()).unwrap()).unwrap());
    let (mut dice, mut kinds) = (rand_pcg::Pcg32::seed_from_u64(1), BTreeSet::new());
    for (id, seed) in
        in_rust.ids(Table::Drills).unwrap().into_iter().flat_map(|id| (0..150).map(move |seed| (id, seed)))
    {
        let mut drill = unsafe { hg_drill_start(Some(&pack), c(&id.into()).as_ptr(), seed) }.unwrap();
        let (mut twin, enemies) =
            (Drill::start(&in_rust, id, seed).unwrap(), taken(hg_drill_layout(Some(&drill)))["enemies"].take());
        while !twin.is_over() {
            // Mostly nothing, and the attack button more than the rest, so that charges get to branch.
            let number = [0, dice.next_u32() as u8 % 16][usize::from(dice.next_u32() % 4 > 0)];
            let (count, mut told) = (usize::from(dice.next_u32() % 12 == 0), Vec::new());
            let was_played = twin.tick(&[Input::ALL[usize::from(number)]][..count], &mut told);

            let (before, mut played, mut state) = (ALLOCATIONS.get(), false, HgDrillState::default());
            let mut events = [HgDrillEvent::default(); 32];
            assert!(unsafe { hg_drill_tick(Some(&mut drill), (&raw const number).cast(), count, Some(&mut played)) });
            let events = &mut events[..hg_drill_event_count(Some(&drill))];
            assert!(events.iter_mut().enumerate().all(|(index, it)| hg_drill_event(Some(&drill), index, Some(it))));
            assert!(
                hg_drill_state(Some(&drill), Some(&mut state))
                    && hg_drill_enemy(Some(&drill), 0, Some(&mut Default::default()))
            );
            assert_eq!(ALLOCATIONS.get(), before, "{told:?}");

            assert_eq!((played, state.hp, events.len()), (was_played, twin.arena().hero.hp, told.len()));
            for (event, told) in events.iter().zip(told) {
                kinds.insert(event.kind as u8);
                for (key, wanted) in json!(told).as_object().unwrap() {
                    let is_same = |it: Value| it == *wanted || it.is_number() && it.as_f64() == wanted.as_f64();
                    assert!(value_of(event, key, &enemies).is_none_or(is_same), "{key} of {told:?} in {event:?}");
                }
            }
        }
    }
    assert_eq!(Vec::from_iter(kinds), Vec::from_iter(1..=HgHappening::Hurt as u8));
}

#[test]
fn inputs_are_numbered_as_the_header_says_and_other_numbers_are_refused() {
    let header = include_str!("../include/halfgrid.h");
    let named = header.split("HgInput_").skip(1).map(|rest| rest.split(',').next().unwrap().to_snake_case());
    assert_eq!(Vec::from_iter(named), Vec::from_iter(Input::ALL.iter().map(|it| it.word())));

    let pack = opened(&sample());
    let id = c(&taken(unsafe { hg_pack_ids(Some(&pack), c"drills".as_ptr()) })[0]);
    let mut drill = unsafe { hg_drill_start(Some(&pack), id.as_ptr(), 1) }.unwrap();
    for (count, why) in [(1, "200 is not an input"), (33, "a tick takes at most 32 inputs")] {
        assert!(!unsafe { hg_drill_tick(Some(&mut drill), [200u8; 33].as_ptr().cast(), count, Some(&mut false)) });
        assert_eq!(last_error(), why);
    }
}
