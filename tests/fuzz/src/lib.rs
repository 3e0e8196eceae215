//! What must hold of any input, beyond not panicking.

pub mod mutate;

use halfgrid_compiler::{Build, Workspace};
use halfgrid_game::drill::{Drill, Input, TimedInput};
use halfgrid_game::{Action, Battle, Event, Pack, Progress, Scenario, Table};
use serde_json::{Value, json};

const TURNS: usize = 6;

fn assert_sound(battle: &Battle) {
    let standing: Vec<_> = battle.units().filter(|unit| unit.stands()).collect();
    for (index, unit) in standing.iter().enumerate() {
        assert!(unit.footprint().fits(battle.grid()), "{} is off its grid", unit.id());
        assert!((0..=unit.max_hp()).contains(&unit.hp()), "{} has {} HP", unit.id(), unit.hp());
        for other in standing[..index].iter().filter(|other| other.side() == unit.side()) {
            assert!(!other.footprint().overlaps(unit.footprint()), "{} is on {}", unit.id(), other.id());
        }
    }
}

fn play_battle(scenario: &Scenario) {
    let mut events = Vec::<Event>::new();
    let mut battle = scenario.start(1, &mut events);
    for turn in 0..TURNS {
        let plays = battle.candidate_plays();
        if let Some(&play) = plays.get(turn * 7 % plays.len().max(1)) {
            let _may_be_refused = battle.play_card(play, &mut events);
        }
        let _may_be_refused = battle.play(&Action::Interact { interact: "e1".into() }, &mut events);
        let mut unheard = battle.clone();
        assert_eq!(battle.step(&mut events), unheard.step(&mut ()));
        assert_sound(&battle);
        let hp = |battle: &Battle| Vec::from_iter(battle.units().map(|unit| unit.hp()));
        assert_eq!(hp(&battle), hp(&unheard), "listening changed the battle");
    }
    for event in events.iter().take(50) {
        event.tell(&|id| battle.label(id, "en"));
    }
    battle.timers();
    serde_json::to_string(&battle).expect("a battle can be printed");
}

/// Plays the first encounters and drills of a pack, and its unlocks.
pub fn play(pack: &Pack) {
    for id in pack.ids(Table::Encounters).unwrap_or_default().iter().take(12) {
        if let Ok(scenario) = Scenario::new(pack, id, None) {
            play_battle(&scenario);
        }
    }
    let answers = [Input::Parry, Input::Release, Input::Left, Input::Aim];
    for (drill, answer) in pack.ids(Table::Drills).unwrap_or_default().into_iter().zip(answers) {
        let inputs = [(0, Input::Press), (95, answer), (96, Input::Fire), (110, Input::Skill), (120, Input::Jump)];
        if let Ok(mut drill) = Drill::start(pack, drill, 1) {
            drill.run(&inputs.map(|(frame, input)| TimedInput::new(frame, input)), 130, &mut Vec::new());
        }
    }
    for table in [Table::Units, Table::Weapons, Table::Buffs] {
        let _may_be_damaged = pack.ids(table);
    }
    Progress::default().unlocks(pack);
}

/// Each problem lies in the text, and whatever passes the check builds, opens and starts.
pub fn check_and_play(text: &str) -> Workspace {
    let workspace = Workspace::from_text(text.into());
    for problem in workspace.diagnostics() {
        assert!(text.get(problem.location.span.clone()).is_some(), "{problem:?} is not in the text");
    }
    if !workspace.has_errors() {
        let bytes = workspace.build(Build::for_play(None, &[])).expect("what passes the check builds");
        let pack = Pack::open(bytes).expect("a built pack opens");
        for id in pack.ids(Table::Encounters).expect("it has ids") {
            Scenario::new(&pack, id, None).expect("its encounters start");
        }
        play(&pack);
    }
    workspace
}

/// One encounter `e` of two wisps, with `more` added at the top.
pub fn duel(wisp: Value, more: Value) -> String {
    let place = |side: &str| json!({ "unit": "wisp", "side": side, "col": 1, "row": 1 });
    let mut content = more;
    content["lints"] = json!({ "density": "allow" });
    content["buffs"] = json!({ "enraged": { "add": { "atk": 1 }, "max_stacks": 9 }, "dazed": { "status": "stun" } });
    content["commands"] =
        json!({ "SHAKE": { "args": ["number", "unit"] }, "level": { "kind": "query", "args": ["text"] } });
    content["units"] = json!({ "wisp": wisp });
    content["encounters"]["e"]["grid"] = 3.into();
    content["encounters"]["e"]["placements"] = json!([place("ally"), place("enemy")]);
    content.to_string()
}
