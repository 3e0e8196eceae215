//! What each command, op, trigger and status does in a battle.

use serde_json::{Value, json};

use crate::rig::{content, expect, expect_with, merge, try_play};

const MARK: &str = "SET_DG_INTVAR*n#1#1";

fn scripted(lines: &str, more: Value) -> Value {
    let mut game = content(
        "a sword 4 1, e sword 1 1, e post 1 3",
        json!({
            "scripts": { "main": lines, "other": MARK },
            "buffs": { "big": { "max_stacks": 2, "add": { "atk": 5 } } },
            "commands": { "SHAKE": { "args": ["number", "unit"] }, "level": { "kind": "query", "args": ["text"], "preview": 4 } },
            "encounters": { "it": { "emitters": [{ "id": "trap", "unit": "sword" }] } },
        }),
    );
    merge(&mut game, more);
    game
}

fn on_start(lines: &str) -> Value {
    scripted(lines, json!({ "encounters": { "it": { "on_start": "main" } } }))
}

#[test]
fn commands_and_ops() {
    for (lines, turns, facts) in [
        ("PAUSE*\nDELAY*2\nRESUME*", 3, "e1.hp=90"),
        ("EVENT*other\r\nEVENT*other", 0, "vars.n=2"),
        ("SET_TIMER*t#1.5#other", 1, "vars.n=null"),
        ("SET_TIMER*t#1.5#other", 2, "vars.n=1"),
        ("SET_DG_INTVAR*단계#7##Phase", 0, "vars.단계=7 | Phase = 7"),
        ("B_TALK*PLAYER#I have [%unit_num:none%] of 100%", 0, "| a1 says: I have 0 of 100%"),
        ("BB*e2#Hey", 0, "| e2 shouts: Hey"),
        ("*Elder#One#Two", 0, "| Elder: One / Two"),
        ("KILL_ALL*0", 9, "outcome=\"defeat\" a1.hp=0"),
        ("CMD_RETREAT*1", 9, "outcome=\"victory\" e1.hp=100"),
        ("BATTLE_OVER*0", 9, "outcome=\"defeat\" turn=0"),
        ("SPAWN*weak#1#2#2#2x1", 0, "e3.hp=18"),
        ("SPAWN*weak#1#1#1", 0, "e3=null | Warning"),
        ("SHAKE*[%level:fire%]*2#RND_FRIEND_UNIT", 0, "| SHAKE(8, a1)"),
        ("SKILL_CMD*GM_A#a1#0#add_buff#big#target#1#5", 2, "e1.hp=70"),
        ("SKILL_CMD*GM_A#a1#0#add_buff#big##-1#5#3", 1, "e1.hp=75"),
        ("SKILL_CMD*a1#a1#0#add_buff#big\nSKILL_CMD*a1#a1#1#remove_buff#caster#1#big", 2, "e1.hp=75"),
        ("SKILL_CMD*EMITTER=trap#a1#0#dmg_check#0#dmg:[%atk%]#target", 0, "a1.hp=90"),
        ("SKILL_CMD*GM_B#post#0#down_unit#target", 0, "e2.hp=0"),
        ("SKILL_CMD*a1#a1#0#change_mp#caster#6", 0, "a1.mp=6"),
        ("SKILL_CMD*a1#a1#0#use_skill#strike", 0, "e1.hp=90"),
        ("SKILL_CMD*e2#e2#0#summon_unit#2#weak", 0, "e4.hp=10"),
        ("SKILL_CMD*e2#a1#0#taunt#caster#target", 1, "e1.hp=100 e2.hp=90"),
        ("SKILL_CMD*a1#a1#0.5#b_talk#caster#late\nBB*a1#early", 0, "| early\na1 says: late"),
        ("0#stop\nEVENT*other", 0, "vars.n=null"),
        ("SET_DG_INTVAR*n#5/[%turn%]", 0, "vars.n=0 | division by 0"),
        ("SKILL_CMD*GM_A#RND_ENEMY_UNIT#0#dmg_check#0#type:4;t_dmg:[%rnd:3,[%turn%]+3%]", 0, "| has 3 mana"),
    ] {
        expect(&on_start(lines), turns, facts);
    }
}

#[test]
fn attached_triggers() {
    for (header, turns, count) in [
        ("on_spawn#", 3, 1),
        ("enter_combat#", 3, 1),
        ("get_hurt#", 3, 3),
        ("dead#", 10, 1),
        ("on_timer##t", 3, 1),
        ("on_skill##strike", 3, 3),
        ("hp_pct##90", 1, 0),
        ("hp_pct##90", 5, 1),
        ("interactive#", 1, 1),
    ] {
        let lines = format!(
            "[CMD_BEGIN]#on_spawn#\nSET_UNIT_TIMER*THIS#t#2\n[CMD_END]\n[CMD_BEGIN]#{header}\n{MARK}\n[CMD_END]"
        );
        let game = scripted(
            &lines,
            json!({ "units": { "foe": { "extends": "sword", "attached_script": "main" } }, "encounters": { "it": content("a sword 4 1, e foe 1 1, e post 1 3", json!({}))["encounters"]["it"] } }),
        );
        let plays = if header == "interactive#" { json!([{ "turn": 1, "interact": "e1" }]) } else { json!([]) };
        expect_with(
            &game,
            turns,
            plays,
            &format!("vars.n={}", if count == 0 { "null".into() } else { count.to_string() }),
        );
    }
}

/// A hero with an attribute at 100 fights a foe. Both are `sword` with what `more` adds.
fn gifted(trigger: &str, condition: &str, script: &str, more: Value) -> Value {
    let mut game = content(
        "a hero 4 1, a weak 1 2, e foe 1 1, e post 1 4",
        json!({
            "attributes": { "gift": { "name": "Great", "trigger": trigger, "condition": condition, "script": script } },
            "units": { "hero": { "extends": "sword", "attributes": { "gift": 100 } }, "foe": { "extends": "sword" } },
            "buffs": { "mark": { "turns": 0, "status": "root" } },
            "items": { "rice": {} },
        }),
    );
    merge(&mut game, more);
    game
}

#[test]
fn attribute_triggers() {
    let none = json!({});
    let unit = |id: &str, keys: Value| json!({ "units": { id: keys } });
    let marks = json!({ "intents": { "strike": { "action": [{ "do": "damage", "expr": "dmg:10;buff:mark" }] } } });
    let wide = json!({ "intents": { "strike": { "range": { "rows": "adjacent" } } } });
    for (trigger, condition, more, turns, count) in [
        ("halo", "1#1", &none, 2, 2),
        ("halo", "2#9", &none, 1, 4),
        ("hit_chance", "0,2", &none, 2, 2),
        ("do_crit", "0", &unit("hero", json!({ "crit": 100 })), 2, 2),
        ("every_5hits", "", &none, 9, 1),
        ("hit_by", "1", &none, 2, 2),
        ("on_crit", "0", &unit("foe", json!({ "crit": 100 })), 2, 2),
        ("on_dodge", "0", &unit("hero", json!({ "dodge": 100 })), 2, 2),
        ("on_block", "0", &unit("hero", json!({ "block": 100 })), 2, 2),
        ("on_dead", "", &unit("foe", json!({ "atk": 999 })), 1, 1),
        ("on_skill", "", &none, 2, 2),
        ("in_abnormal", "2", &marks, 2, 2),
        ("out_abnormal", "0", &marks, 2, 2),
        ("defeat_tag", "", &unit("foe", json!({ "hp": 1 })), 2, 1),
        ("on_frienddown", "", &wide, 2, 1),
        ("on_enemydown", "", &unit("foe", json!({ "hp": 1 })), 2, 1),
        ("global_add_stat", "[%side%][=]1", &none, 0, 2),
    ] {
        expect(&gifted(trigger, condition, MARK, more.clone()), turns, &format!("vars.n={count}"));
    }
    expect(&gifted("hit_by", "2", MARK, none.clone()), 2, "vars.n=null");
    expect(
        &gifted(
            "by_code",
            "",
            "",
            json!({ "intents": { "strike": { "action": [{ "do": "damage", "amount": "[%gift%]/4" }] } } }),
        ),
        1,
        "e1.hp=75",
    );
    expect(&gifted("hit_chance", "0", "0#swallow_dmg", none.clone()), 1, "e1.hp=100");
    expect(&gifted("on_dead", "", "0#stop", unit("foe", json!({ "atk": 999 }))), 2, "a1.hp=1");
    let lasting = json!({ "intents": marks["intents"], "buffs": { "mark": { "turns": 9 } } });
    expect(&gifted("buff_weaken", "mark", "", lasting.clone()), 2, "e1.hp=70 a1.hp=80");
    expect(&gifted("buff_dmgadd", "mark", "", lasting), 2, "e1.hp=80 a1.hp=70");
    expect(
        &gifted("global_add_stat", "[%side%][=]0", "", json!({ "attributes": { "gift": { "add": { "hp": 5 } } } })),
        0,
        "a2.hp=15 e1.hp=100",
    );
    expect(&gifted("polymorph", "fox#RAW", "", none.clone()), 0, "| takes on the look gift");
    expect(&gifted("cmd", "", &format!("[CMD_BEGIN]#get_hurt#\n{MARK}\n[CMD_END]"), none.clone()), 2, "vars.n=2");
    let named = halfgrid_game::Session::start(
        &crate::rig::pack(&gifted("name_prefix", "FF8800#14", "", none.clone())),
        "it",
        1,
        &mut (),
    )
    .unwrap();
    assert_eq!(named.battle().unit("a1").unwrap().name("en"), "Great hero");
    let mut progress = halfgrid_game::Progress::default();
    progress.pass_week(&crate::rig::pack(&gifted("week_getitem", "rice", "", none)), "hero");
    assert_eq!(progress.items["rice"], 100);
}

#[test]
fn statuses() {
    let action = json!([{ "do": "damage", "expr": "type:2;dmg:10" }, { "do": "move", "dir": "back" }]);
    for (status, facts) in [
        ("stun", "e1.hp=100 a1.col=4"),
        ("root", "e1.hp=90 a1.col=4"),
        ("taunt", "e1.hp=100 e2.hp=90"),
        ("silence", "e1.hp=100 a1.col=3"),
        ("calm", "e1.hp=100 a1.col=4"),
        ("fear", "e1.hp=100 a1.col=3"),
        ("stealth", "a1.hp=100 a2.hp=90"),
        ("confusion", "e1.hp=100 a2.hp=90"),
    ] {
        let more = json!({ "intents": { "strike": { "action": action } }, "buffs": { "b": { "status": status } }, "scripts": { "s": "SKILL_CMD*e2#a1#0#add_buff#b" }, "encounters": { "it": { "on_start": "s" } } });
        expect(&content("a sword 4 1, a post 1 1, e sword 1 1, e post 1 3", more), 1, facts);
    }
}

#[test]
fn endless_scripts_and_trigger_loops_stop_and_name_the_chain() {
    let thorns = gifted(
        "hit_by",
        "0",
        "0#dmg_check#0#t_dmg:0#target",
        json!({ "units": { "foe": { "attributes": { "gift": 1 } } } }),
    );
    for (game, message) in [
        (on_start("EVENT*main"), "scripts/main > scripts/main"),
        (on_start("SET_TIMER*t#0#main"), "100,000 script steps"),
        (thorns, "16 deep. The chain: attributes/gift"),
    ] {
        let error = try_play(&game, 3, json!([])).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_manuals_examples_compile_and_it_lists_every_built_in() {
    let manual = include_str!("../docs/scripts.md");
    let examples: Vec<_> = manual.split("```hgs\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() >= 2);
    for lines in &examples {
        crate::rig::pack(&scripted(lines, json!({ "buffs": { "enraged": {} }, "units": { "wisp": { "hp": 1 } } })));
    }
    let workspace = halfgrid_compiler::Workspace::from_text("{}".into());
    let offered = ["", "0#", "[%"].into_iter().flat_map(|typed| workspace.complete_line(typed).words);
    let built_in: Vec<_> = offered.filter(|(word, _)| halfgrid_compiler::describe_built_in(word).is_some()).collect();
    assert!(built_in.len() > 35);
    for (word, usage) in built_in {
        assert!(manual.contains(&usage), "{word}");
    }
}
