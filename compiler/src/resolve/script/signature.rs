//! The built-in commands, skill ops and queries, for the compiler, completion and the manual.

use halfgrid_schemas::content::CommandKind;
use halfgrid_schemas::pack::{BlockTrigger, WhoKind};

/// How one command, op or query is written.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub name: &'static str,
    pub arguments: &'static [&'static str],
    pub about: &'static str,
}

/// A built-in word of one kind. Whatever compiles such words must match them all, so none can be half added.
pub trait Word: Copy + 'static {
    const KIND: CommandKind;
    const ALL: &'static [Self];
    /// For each of `ALL`.
    const SIGNATURES: &'static [Signature];

    fn named(name: &str) -> Option<(Self, &'static Signature)> {
        Self::ALL.iter().copied().zip(Self::SIGNATURES).find(|(_, signature)| signature.name == name)
    }
}

macro_rules! built_in {
    ($word:ident as $kind:ident { $($variant:ident $name:literal [$($argument:ident)*] $about:literal;)* }) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum $word { $($variant,)* }

        impl Word for $word {
            const KIND: CommandKind = CommandKind::$kind;
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const SIGNATURES: &'static [Signature] =
                &[$(Signature { name: $name, arguments: &[$(stringify!($argument)),*], about: $about }),*];
        }
    };
}

built_in! {
    CommandWord as Command {
        Pause "PAUSE" [] "Units stop. Scripts and their timers keep running.";
        Resume "RESUME" [] "Units go on.";
        Delay "DELAY" [SECONDS] "Waits before the next line.";
        Event "EVENT" [SCRIPT] "Runs another script's commands.";
        SetTimer "SET_TIMER" [NAME SECONDS SCRIPT] "Runs a script later. Setting a timer again moves it.";
        SetUnitTimer "SET_UNIT_TIMER" [UNIT NAME SECONDS] "Fires the unit's `on_timer` blocks later.";
        SetVariable "SET_DG_INTVAR" [NAME VALUE MODE LABEL] "Mode 0 sets a variable, and mode 1 adds to it.";
        Bubble "B_TALK" [UNIT TEXT] "A speech bubble.";
        Bark "BB" [UNIT TEXT] "A bark.";
        SkillLine "SKILL_CMD" [CASTER TARGET DELAY OP ARG] "One skill line.";
        KillAll "KILL_ALL" [SIDE] "The side falls.";
        Retreat "CMD_RETREAT" [SIDE] "The side leaves with its HP as it is, and is beaten.";
        BattleOver "BATTLE_OVER" [WON] "1 is victory, and 0 defeat.";
        Spawn "SPAWN" [UNIT SIDE COL ROW SIZE] "A new unit, if its cells are free.";
    }
}

built_in! {
    OpWord as Op {
        AddBuff "add_buff" [ID WHO SECONDS STACKS MAX] "Gives a buff. −1 seconds is the whole battle.";
        RemoveBuff "remove_buff" [WHO ONE ID] "Removes a buff. The second argument is always 1.";
        Damage "dmg_check" [ZERO EXPRESSION WHO] "Deals a damage expression. The first argument is always 0.";
        ChangeMp "change_mp" [WHO AMOUNT] "Adds or takes mana.";
        UseSkill "use_skill" [INTENT] "The caster runs an intent's action now.";
        SummonUnit "summon_unit" [COUNT UNIT] "Brings units to the free cells nearest to the caster.";
        DownUnit "down_unit" [WHO] "The unit loses all its HP.";
        Taunt "taunt" [WHO WHO] "The first taunts the second.";
        Bubble "b_talk" [WHO TEXT] "A speech bubble.";
        Swallow "swallow_dmg" [] "In `hit_chance`: cancels the hit and the triggers after this one.";
        Stop "stop" [] "In `on_dead`: leaves the unit standing. Elsewhere: skips the remaining lines.";
        Heal "heal" [WHO AMOUNT] "Restores HP.";
        Shield "shield" [WHO AMOUNT] "Adds a shield.";
        Move "move" [WHO DIRECTION DISTANCE COL ROW] "Moves a unit. `sideways`, `diagonal` and `any` need the cell.";
        Swap "swap" [] "The caster and the target, an ally of its size, change places.";
        Push "push" [WHO] "Moves a unit one cell back, if that is free.";
        GainCost "gain_cost" [AMOUNT] "Gives the player cost, if the caster is an ally.";
        SwitchIntent "switch_intent" [WHO INTENT] "Makes an intent active; with none, the next in the unit's list.";
        Summon "summon" [UNIT COUNT SIZE] "Like `summon_unit`, at any size.";
        Capture "capture" [WHO PERCENT] "Captures a unit that has this percent of its HP or less.";
        Zone "zone" [WHO KIND AMOUNT TURNS] "Lays a zone on a unit's core cell.";
    }
}

built_in! {
    QueryWord as Query {
        Stat "stat" [FIELD] "A stat or attribute of the caster. `[%FIELD%]` is the same.";
        AimStat "aim_stat" [FIELD] "A stat or attribute of the target.";
        Random "rnd" [A B] "A whole number at random, both ends included.";
        HpPercent "this_hp_pct" [] "The percent of its HP that the caster has.";
        AimHpPercent "aim_hp_pct" [] "The percent of its HP that the target has.";
        Stacks "this_buff" [ID] "The caster's stacks of a buff.";
        AimStacks "aim_buff" [ID] "The target's stacks of a buff.";
        Variable "dg_int_val" [NAME] "A variable; 0 until it is set.";
        HitDamage "hit_dmg_val" [] "The damage of the hit that fired this.";
        Overlay "overlay" [] "The stacks of the buff that is firing, or that gives the firing attribute.";
        AttributeValue "def_val" [] "The firing attribute's value.";
        UnitCount "unit_num" [TAG] "How many standing units, on both sides, have a tag.";
        Turn "turn" [] "The turn; 0 before the first.";
    }
}

pub struct BlockWord {
    pub name: &'static str,
    pub trigger: BlockTrigger,
    pub about: &'static str,
}

/// The triggers of attached blocks.
pub const BLOCK_TRIGGERS: &[BlockWord] = &[
    BlockWord { name: "on_spawn", trigger: BlockTrigger::OnSpawn, about: "when the unit is created" },
    BlockWord {
        name: "enter_combat",
        trigger: BlockTrigger::EnterCombat,
        about: "when the battle starts, or the unit joins it",
    },
    BlockWord { name: "get_hurt", trigger: BlockTrigger::GetHurt, about: "after it loses HP and still stands" },
    BlockWord { name: "dead", trigger: BlockTrigger::Dead, about: "when it falls" },
    BlockWord { name: "on_timer", trigger: BlockTrigger::OnTimer, about: "when one of its timers is due" },
    BlockWord { name: "on_skill", trigger: BlockTrigger::OnSkill, about: "when it uses an intent, a weapon or a soul" },
    BlockWord {
        name: "hp_pct",
        trigger: BlockTrigger::HpPct,
        about: "the first time that its HP is under a percentage",
    },
    BlockWord { name: "interactive", trigger: BlockTrigger::Interactive, about: "when the player interacts with it" },
];

/// The ids that stand for a unit in any battle.
const SPECIAL_UNITS: [(&str, WhoKind); 6] = [
    ("THIS", WhoKind::Caster),
    ("PLAYER", WhoKind::Player),
    ("GM_A", WhoKind::AllyMaster),
    ("GM_B", WhoKind::EnemyMaster),
    ("RND_ENEMY_UNIT", WhoKind::RandomEnemy),
    ("RND_FRIEND_UNIT", WhoKind::RandomFriend),
];

pub fn special_unit(id: &str) -> Option<WhoKind> {
    SPECIAL_UNITS.into_iter().find(|(name, _)| *name == id).map(|(_, kind)| kind)
}

pub fn special_unit_ids() -> [&'static str; 6] {
    SPECIAL_UNITS.map(|(name, _)| name)
}

/// What is built in of one kind.
pub fn signatures(kind: CommandKind) -> &'static [Signature] {
    match kind {
        CommandKind::Command => CommandWord::SIGNATURES,
        CommandKind::Op => OpWord::SIGNATURES,
        CommandKind::Query => QueryWord::SIGNATURES,
    }
}

impl Signature {
    /// Whether a project's own declaration of this name holds in its place. Format 1 has no ops from `heal` on,
    /// so its content may declare them for the host game.
    pub fn yields(&self) -> bool {
        OpWord::SIGNATURES[OpWord::Heal as usize..].iter().any(|op| op.name == self.name)
    }

    /// The whole form, such as `B_TALK*UNIT#TEXT`.
    pub fn usage(&self, kind: CommandKind) -> String {
        match kind {
            CommandKind::Command => format!("{}*{}", self.name, self.arguments.join("#")),
            CommandKind::Op => {
                [&[self.name], self.arguments].concat().join("#").replace("#ONE", "#1").replace("#ZERO", "#0")
            }
            CommandKind::Query if self.arguments.is_empty() => format!("[%{}%]", self.name),
            CommandKind::Query => format!("[%{}:{}%]", self.name, self.arguments.join(",")),
        }
    }
}
