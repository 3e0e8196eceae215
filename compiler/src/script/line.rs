//! One command or skill line.

use halfgrid_schemas::content::{Command, CommandKind};
use halfgrid_schemas::pack::{self, Instruction, Op, Voice, WhoKind};
use halfgrid_schemas::{Code, Size, Table};

use super::{Compiler, SPECIAL_UNITS, Text, amount_of, instruction, who};
use crate::lower::Mention;

fn index(index: u32) -> Box<pack::Index> {
    Box::new(pack::Index { index: Some(index) })
}

fn by_caster(op: Op) -> Instruction {
    instruction(op, who(WhoKind::Caster))
}

impl Compiler<'_, '_> {
    fn say(&mut self, voice: Voice, speaker: Option<String>, lines: &[Text]) -> Option<Op> {
        Some(Op::Say(Box::new(pack::Say {
            voice,
            speaker,
            lines: lines.iter().map(|line| self.template(*line)).collect::<Option<_>>()?,
        })))
    }

    fn host_call(&mut self, (command, declared): (u32, &Command), given: &[Text]) -> Option<Instruction> {
        let arguments = declared
            .args
            .iter()
            .zip(given)
            .map(|(kind, text)| self.host_argument(*kind, *text))
            .collect::<Option<_>>()?;
        Some(by_caster(Op::HostCall(Box::new(pack::HostCall { command, arguments }))))
    }

    /// A line that starts with a number or a bracket is a skill line.
    pub fn line(&mut self, line: Text) -> Option<Instruction> {
        if line.starts_with(|c: char| c.is_ascii_digit() || ".[(#@".contains(c)) {
            return self.skill_line(&line.parts("#"));
        }
        let (name, rest) = line.split_at_first("*");
        let given = rest.map_or(Vec::new(), |rest| rest.parts("#"));
        if name.contains('#') || rest.is_none() && name.contains(' ') {
            return self.fail(Code::ScriptSyntax, name, "a command is NAME*ARG#ARG, and a skill line is DELAY#OP#ARG");
        }
        if let Some((speaker, lines)) = given.split_first().filter(|_| name.is_empty()) {
            let special = SPECIAL_UNITS.contains(&speaker.str()) || speaker.starts_with("EMITTER=");
            let to = if special { self.unit(*speaker)? } else { who(WhoKind::Caster) };
            if lines.is_empty() {
                return self.fail(Code::ScriptSyntax, *speaker, "dialogue is *SPEAKER#TEXT#TEXT");
            }
            let speaker = if special { None } else { Some(self.label(*speaker)?) };
            return Some(instruction(self.say(Voice::Dialogue, speaker, lines)?, to));
        }
        match self.arguments(CommandKind::Command, name, given)? {
            (Some(declared), given) => self.host_call(declared, &given),
            (None, given) => self.command(name.str(), &given),
        }
    }

    fn command(&mut self, name: &str, given: &[Text]) -> Option<Instruction> {
        const SIDE: &str = "a side (0 allies, 1 enemies)";
        Some(by_caster(match (name, given) {
            ("PAUSE", _) => Op::Pause(Box::default()),
            ("DELAY", &[seconds]) => Op::Wait(amount_of(self.seconds(seconds)?)),
            ("EVENT", &[script]) => Op::RunScript(index(self.script(script)?)),
            ("SET_TIMER", &[name, seconds, script]) => {
                let name = self.label(name)?;
                let name = self.cx.program.names.index(&name);
                Op::SetTimer(Box::new(pack::SetTimer {
                    name,
                    seconds: self.seconds(seconds)?,
                    script: Some(self.script(script)?),
                }))
            }
            ("SET_UNIT_TIMER", &[unit, name, seconds]) => {
                let unit = self.unit(unit)?;
                let name = self.name(name, Mention::SetsUnitTimer)?;
                let timer = pack::SetTimer {
                    name: self.cx.program.names.index(&name),
                    seconds: self.seconds(seconds)?,
                    script: None,
                };
                return Some(instruction(Op::SetTimer(Box::new(timer)), unit));
            }
            ("SET_DG_INTVAR", &[name, value, mode, label]) => {
                let name = self.name(name, Mention::SetsVariable)?;
                let label = Some(self.label(label)?).filter(|label| !label.is_empty());
                let variable = self.cx.program.variables.index(&name);
                Op::SetVariable(Box::new(pack::SetVariable {
                    variable,
                    value: self.number(value)?,
                    add: self.switch(mode, "the mode (0 sets, 1 adds)")?,
                    label,
                }))
            }
            ("B_TALK" | "BB", &[unit, text]) => {
                let unit = self.unit(unit)?;
                let voice = if name == "BB" { Voice::Bark } else { Voice::Bubble };
                return Some(instruction(self.say(voice, None, &[text])?, unit));
            }
            ("SKILL_CMD", &[caster, target, ref line @ ..]) => {
                let caster = self.unit(caster);
                let target = if target.is_empty() { Some(None) } else { self.unit(target).map(Some) };
                let line = self.skill_line(line)?;
                return Some(Instruction { caster: Some(caster?), target: target?, ..line });
            }
            ("KILL_ALL", &[side]) => Op::KillAll(amount_of(self.switch(side, SIDE)?)),
            ("CMD_RETREAT", &[side]) => Op::Retreat(amount_of(self.switch(side, SIDE)?)),
            ("BATTLE_OVER", &[won]) => Op::Finish(amount_of(self.switch(won, "the result (1 victory, 0 defeat)")?)),
            ("SPAWN", &[unit, side, col, row, size]) => {
                let unit = self.spawned(unit)?;
                let side = self.switch(side, SIDE)?;
                let col = self.bounded(Code::ScriptSyntax, col, "a column", 1..=5)?;
                let row = self.bounded(Code::ScriptSyntax, row, "a row", 1..=5)?;
                let size = Size::parse(&size)
                    .or(size.is_empty().then(Size::default))
                    .or_else(|| self.fail(Code::ScriptSyntax, size, "a size is rows by columns, such as 2x1"))?;
                Op::Spawn(Box::new(pack::Spawn { unit, side, col, row, size: size.into() }))
            }
            _ => Op::Resume(Box::default()),
        }))
    }

    fn skill_line(&mut self, fields: &[Text]) -> Option<Instruction> {
        let &[timing, name, ref given @ ..] = fields else {
            return self.fail(
                Code::ScriptSyntax,
                *fields.first()?,
                "a skill line is DELAY#OP#ARG, as in `0#add_buff#guarded#caster`",
            );
        };
        let (delay, condition) = timing.split_at_first("*");
        let delay = self.seconds(delay);
        let condition = condition.filter(|it| !it.is_empty()).map_or(Some(Vec::new()), |it| self.condition(it));
        let line = match self.arguments(CommandKind::Op, name, given.to_vec())? {
            (Some(declared), given) => self.host_call(declared, &given),
            (None, given) => self.op(name.str(), &given),
        };
        Some(Instruction { delay: delay?, condition: condition?, ..line? })
    }

    fn fixed(&mut self, text: Text, always: &str) -> Option<()> {
        if text.is_empty() || text.str() == always {
            Some(())
        } else {
            self.fail(Code::ScriptSyntax, text, format!("this argument is always {always}"))
        }
    }

    fn op(&mut self, name: &str, given: &[Text]) -> Option<Instruction> {
        use WhoKind::{Caster, Target};
        let (op, to) = match (name, given) {
            ("add_buff", &[id, to, seconds, stacks, most]) => {
                let buff = self.reference(Table::Buffs, id)?;
                let seconds = self.number(seconds)?;
                let add = pack::AddBuff {
                    buff,
                    turns: None,
                    seconds,
                    stacks: self.number(stacks)?,
                    max_stacks: self.number(most)?,
                };
                (Op::AddBuff(Box::new(add)), self.party(to, Target)?)
            }
            ("remove_buff", &[to, one, id]) => (
                Op::RemoveBuff(index(self.fixed(one, "1").and_then(|()| self.reference(Table::Buffs, id))?)),
                self.party(to, Target)?,
            ),
            ("dmg_check", &[zero, expression, to]) => {
                (Op::Hit(Box::new(self.fixed(zero, "0").map(|()| self.damage(expression))?)), self.party(to, Target)?)
            }
            ("change_mp", &[to, amount]) => (Op::ChangeMp(amount_of(self.number(amount)?)), self.party(to, Caster)?),
            ("use_skill", &[intent]) => (Op::UseSkill(index(self.reference(Table::Intents, intent)?)), who(Caster)),
            ("summon_unit", &[count, unit]) => (
                Op::Summon(Box::new(pack::Summon {
                    count: self.number(count)?,
                    unit: self.spawned(unit)?,
                    size: Size::default().into(),
                })),
                who(Caster),
            ),
            ("down_unit", &[to]) => (Op::Fell(Box::default()), self.party(to, Target)?),
            ("taunt", &[by, to]) => (Op::Taunt(self.party(by, Caster)?), self.party(to, Target)?),
            ("b_talk", &[to, text]) => (self.say(Voice::Bubble, None, &[text])?, self.party(to, Caster)?),
            ("swallow_dmg", _) => (Op::Swallow(Box::default()), who(Caster)),
            _ => (Op::Stop(Box::default()), who(Caster)),
        };
        Some(instruction(op, to))
    }
}
