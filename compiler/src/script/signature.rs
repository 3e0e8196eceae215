//! The built-in commands, skill ops and queries, for the compiler, completion and the manual.

use halfgrid_schemas::content::CommandKind;

/// How one command, op or query is written.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub name: &'static str,
    pub arguments: &'static [&'static str],
    pub about: &'static str,
}

macro_rules! signatures {
    ($($name:literal [$($argument:ident)*] $about:literal;)*) => {
        &[$(Signature { name: $name, arguments: &[$(stringify!($argument)),*], about: $about }),*]
    };
}

const COMMANDS: &[Signature] = signatures! {
    "PAUSE" [] "Units stop. Scripts and their timers keep running.";
    "RESUME" [] "Units go on.";
    "DELAY" [SECONDS] "Waits before the next line.";
    "EVENT" [SCRIPT] "Runs another script's commands.";
    "SET_TIMER" [NAME SECONDS SCRIPT] "Runs a script later. Setting a timer again moves it.";
    "SET_UNIT_TIMER" [UNIT NAME SECONDS] "Fires the unit's `on_timer` blocks later.";
    "SET_DG_INTVAR" [NAME VALUE MODE LABEL] "Mode 0 sets a variable, and mode 1 adds to it.";
    "B_TALK" [UNIT TEXT] "A speech bubble.";
    "BB" [UNIT TEXT] "A bark.";
    "SKILL_CMD" [CASTER TARGET DELAY OP ARG] "One skill line.";
    "KILL_ALL" [SIDE] "The side falls.";
    "CMD_RETREAT" [SIDE] "The side leaves with its HP as it is, and is beaten.";
    "BATTLE_OVER" [WON] "1 is victory, and 0 defeat.";
    "SPAWN" [UNIT SIDE COL ROW SIZE] "A new unit, if its cells are free.";
};

const OPS: &[Signature] = signatures! {
    "add_buff" [ID WHO SECONDS STACKS MAX] "Gives a buff. −1 seconds is the whole battle.";
    "remove_buff" [WHO ONE ID] "Removes a buff. The second argument is always 1.";
    "dmg_check" [ZERO EXPRESSION WHO] "Deals a damage expression. The first argument is always 0.";
    "change_mp" [WHO AMOUNT] "Adds or takes mana.";
    "use_skill" [INTENT] "The caster runs an intent's action now.";
    "summon_unit" [COUNT UNIT] "Brings units to the free cells nearest to the caster.";
    "down_unit" [WHO] "The unit loses all its HP.";
    "taunt" [WHO WHO] "The first taunts the second.";
    "b_talk" [WHO TEXT] "A speech bubble.";
    "swallow_dmg" [] "In `hit_chance`: cancels the hit and the triggers after this one.";
    "stop" [] "In `on_dead`: leaves the unit standing. Elsewhere: skips the remaining lines.";
};

const QUERIES: &[Signature] = signatures! {
    "stat" [FIELD] "A stat or attribute of the caster. `[%FIELD%]` is the same.";
    "aim_stat" [FIELD] "A stat or attribute of the target.";
    "rnd" [A B] "A whole number at random, both ends included.";
    "this_hp_pct" [] "The percent of its HP that the caster has.";
    "aim_hp_pct" [] "The percent of its HP that the target has.";
    "this_buff" [ID] "The caster's stacks of a buff.";
    "aim_buff" [ID] "The target's stacks of a buff.";
    "dg_int_val" [NAME] "A variable; 0 until it is set.";
    "hit_dmg_val" [] "The damage of the hit that fired this.";
    "overlay" [] "The stacks of the buff that is firing, or that gives the firing attribute.";
    "def_val" [] "The firing attribute's value.";
    "unit_num" [TAG] "How many standing units, on both sides, have a tag.";
    "turn" [] "The turn; 0 before the first.";
};

/// The triggers of attached blocks.
pub const BLOCK_TRIGGERS: [(&str, &str); 8] = [
    ("on_spawn", "when the unit is created"),
    ("enter_combat", "when the battle starts, or the unit joins it"),
    ("get_hurt", "after it loses HP and still stands"),
    ("dead", "when it falls"),
    ("on_timer", "when one of its timers is due"),
    ("on_skill", "when it uses an intent, a weapon or a soul"),
    ("hp_pct", "the first time that its HP is under a percentage"),
    ("interactive", "when the player interacts with it"),
];

/// The ids that stand for a unit in any battle.
pub const SPECIAL_UNITS: [&str; 6] = ["THIS", "PLAYER", "GM_A", "GM_B", "RND_ENEMY_UNIT", "RND_FRIEND_UNIT"];

/// What is built in of one kind.
pub fn signatures(kind: CommandKind) -> &'static [Signature] {
    match kind {
        CommandKind::Command => COMMANDS,
        CommandKind::Op => OPS,
        CommandKind::Query => QUERIES,
        _ => &[],
    }
}

impl Signature {
    /// The whole form, such as `B_TALK*UNIT#TEXT`.
    pub fn usage(&self, kind: CommandKind) -> String {
        match kind {
            CommandKind::Command => format!("{}*{}", self.name, self.arguments.join("#")),
            CommandKind::Op => {
                [&[self.name], self.arguments].concat().join("#").replace("#ONE", "#1").replace("#ZERO", "#0")
            }
            _ if self.arguments.is_empty() => format!("[%{}%]", self.name),
            _ => format!("[%{}:{}%]", self.name, self.arguments.join(",")),
        }
    }
}
