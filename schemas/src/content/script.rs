//! Scripts, the attributes that run them, and the commands that a host game adds.

use std::convert::identity;

use super::{Dict, Language, Lines, Reaction, StatId};

record! {
    /// Battle commands and attached blocks. A script may also be written as just its lines.
    Script requires ["lines"] {
        /// The script's text.
        lines: Lines,
    }
}

string_type! {
    /// Words that a unit says. They may hold queries, such as `[%hp%]`.
    Speech, identity, {}
}

record! {
    /// One spoken line in other languages. It serves every script and step that says exactly these words.
    Translation requires ["line"] {
        /// The words, as the script or step has them.
        line: Speech,
        /// The words in each other language. They may use the line's own queries, in any order.
        text: Dict<Language, String>,
    }
}

record! {
    /// A number that a unit or buff can have, and what it sets off.
    Attribute {
        /// When it fires, or what it does.
        trigger: Trigger,
        /// The trigger's argument.
        condition: String,
        /// Skill lines, in which `caster` is the holder and `target` the other party. For `cmd`, attached blocks.
        script: Lines,
        /// For `global_add_stat`: what is added to each stat of the units that meet the condition.
        add: Dict<StatId, f64>,
        /// What its holder does when something happens, with no script. Formulas read its value as `[%def_val%]`.
        #[schemars(length(max = 16))]
        reactions: Vec<Reaction>,
    }
}

words! {
    /// When an attribute fires, or what it does.
    Trigger in pack {
        /// Nothing: it is a number for formulas and the host game.
        ByCode = "by_code",
        /// At each turn's start, on units nearby. Condition: `KIND#CELLS`.
        Halo = "halo",
        /// When it lands a hit, with the value as the chance. Condition: damage types, as `0,2`.
        HitChance = "hit_chance",
        /// When it lands a crit. Condition: damage types.
        DoCrit = "do_crit",
        /// On every fifth attack, with the value as the chance.
        Every5Hits = "every_5hits",
        /// When it is hit. Condition: 0 any, 1 melee, 2 ranged.
        HitBy = "hit_by",
        /// When it takes a crit. Condition: 0 any, 1 melee, 2 ranged.
        OnCrit = "on_crit",
        /// When it dodges. Condition: 0 any, 1 melee, 2 ranged.
        OnDodge = "on_dodge",
        /// When it blocks. Condition: 0 any, 1 melee, 2 ranged.
        OnBlock = "on_block",
        /// As it would fall. `stop` leaves it standing.
        OnDead = "on_dead",
        /// When it uses an intent or soul. Condition: a tag of the skill, or empty.
        OnSkill = "on_skill",
        /// When it gains a status. Condition: 0 any, or the status's number.
        InAbnormal = "in_abnormal",
        /// When it loses a status. Condition: 0 any, or the status's number.
        OutAbnormal = "out_abnormal",
        /// Adds stacks × value to `damage_dealt` against a target with a buff. Condition: the buff.
        BuffWeaken = "buff_weaken",
        /// Adds stacks × value to `damage_taken` while it has a buff. Condition: the buff.
        BuffDmgadd = "buff_dmgadd",
        /// When it fells an enemy.
        DefeatTag = "defeat_tag",
        /// When an ally falls.
        OnFrienddown = "on_frienddown",
        /// When an enemy falls.
        OnEnemydown = "on_enemydown",
        /// Changes its look. Condition: `MODEL#ANIMATION#EFFECT_IN#EFFECT_OUT#PARTS`.
        Polymorph = "polymorph",
        /// Before the battle, gives `add` to each unit that meets the condition.
        GlobalAddStat = "global_add_stat",
        /// Gives the player items each week. Condition: `ITEM#ITEM…`.
        WeekGetitem = "week_getitem",
        /// Puts the attribute's name before the unit's. Condition: `COLOUR#SIZE`.
        NamePrefix = "name_prefix",
        /// Attaches the blocks in `script`, or those of the script that the condition names.
        Cmd = "cmd",
        /// When it enters the battle.
        BattleStart = "battle_start",
        /// At each turn's end.
        TurnEnd = "turn_end",
    }
}

record! {
    /// A command, skill op or query that the host game carries out.
    Command {
        /// Where scripts may use it.
        kind: CommandKind,
        /// The type of each argument.
        #[schemars(length(max = 32))]
        args: Vec<ArgumentType>,
        /// For a query: its value until the host game gives one.
        preview: Option<f64>,
    }
}

words! {
    /// Where scripts may use a host game's command.
    CommandKind {
        /// As a line: `NAME*ARG#ARG`.
        Command = "command",
        /// In a skill line: `DELAY#NAME#ARG`.
        Op = "op",
        /// In a formula: `[%NAME:ARG,ARG%]`.
        Query = "query",
    }
}

words! {
    /// The type of an argument of a host game's command.
    ArgumentType {
        /// A number or formula.
        Number = "number",
        /// Text, which may hold queries.
        Text = "text",
        /// A unit in the battle.
        Unit = "unit",
        /// The id of a buff.
        Buff = "buff",
        /// The id of an intent.
        Intent = "intent",
        /// The id of an item.
        Item = "item",
        /// The id of a script.
        Script = "script",
    }
}
