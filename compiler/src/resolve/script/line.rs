//! One command or skill line.

use halfgrid_schemas::content::{Command, MAX_ID_CHARS, nfc};
use halfgrid_schemas::pack::{self, Instruction, Op, Voice, WhoKind};
use halfgrid_schemas::{Code, Size, Table};

use super::arguments::{Call, Callee, first};
use super::compiler::Compiler;
use super::signature::{CommandWord, OpWord, special_unit};
use super::terms::{amount_of, instruction, who};
use super::text::Text;
use crate::resolve::notes::Mention;
use crate::resolve::speech;

const SIDE: &str = "a side (0 allies, 1 enemies)";

fn by_caster(op: Op) -> Instruction {
    instruction(op, who(WhoKind::Caster))
}

impl Compiler<'_, '_> {
    pub fn say(&mut self, voice: Voice, speaker: Option<Text>, lines: &[Text]) -> Option<Op> {
        let speaker_name = speaker.and_then(|name| self.speaker_name(name));
        Some(Op::Say(Box::new(pack::Say {
            voice,
            speaker: speaker.map_or(Some(None), |name| self.label(name).map(Some))?,
            lines: lines.iter().map(|line| self.spoken(*line)).collect::<Option<_>>()?,
            speaker_name,
        })))
    }

    /// A speaker's name in other languages, if it has any.
    fn speaker_name(&mut self, name: Text) -> Option<Box<pack::Template>> {
        let text = nfc(&name).into_owned();
        self.cx.mention(Mention::NamesSpeaker, &text, self.place(name));
        let wordings = speech::wordings(self.cx, &text, self.at)?;
        let length = |wording: &pack::Wording| wording.phrases.iter().map(|it| it.text.chars().count()).sum::<usize>();
        if wordings.iter().any(|wording| length(wording) > MAX_ID_CHARS) {
            return self.fail(Code::ScriptSyntax, name, "a speaker's name has 200 characters at most, in any language");
        }
        Some(Box::new(pack::Template {
            pieces: vec![pack::Piece { text, value: Vec::new() }],
            wordings: Some(wordings),
        }))
    }

    fn host_call(&mut self, command: pack::CommandIndex, declared: &Command, given: &[Text]) -> Option<Instruction> {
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
            let special = special_unit(speaker).is_some() || speaker.starts_with("EMITTER=");
            let to = if special { self.unit(*speaker)? } else { who(WhoKind::Caster) };
            if lines.is_empty() {
                return self.fail(Code::ScriptSyntax, *speaker, "dialogue is *SPEAKER#TEXT#TEXT");
            }
            let speaker = (!special).then_some(*speaker);
            return Some(instruction(self.say(Voice::Dialogue, speaker, lines)?, to));
        }
        let Call { callee, arguments } = self.call(name, given)?;
        match callee {
            Callee::Host { index, declared } => self.host_call(index, declared, &arguments),
            Callee::BuiltIn(word) => self.command(word, &arguments),
        }
    }

    fn command(&mut self, word: CommandWord, given: &[Text]) -> Option<Instruction> {
        Some(by_caster(match word {
            CommandWord::Pause => Op::Pause(Box::default()),
            CommandWord::Resume => Op::Resume(Box::default()),
            CommandWord::Delay => Op::Wait(amount_of(self.seconds(given[0])?)),
            CommandWord::Event => {
                Op::RunScript(Box::new(pack::ScriptReference { index: Some(self.script(given[0])?) }))
            }
            CommandWord::SetTimer => self.set_timer(first(given))?,
            CommandWord::SetUnitTimer => return self.set_unit_timer(first(given)),
            CommandWord::SetVariable => self.set_variable(first(given))?,
            CommandWord::Bubble => return self.remark(Voice::Bubble, first(given)),
            CommandWord::Bark => return self.remark(Voice::Bark, first(given)),
            CommandWord::SkillLine => return self.skill_command(first(given), &given[2..]),
            CommandWord::KillAll => Op::KillAll(amount_of(self.switch(given[0], SIDE)?)),
            CommandWord::Retreat => Op::Retreat(amount_of(self.switch(given[0], SIDE)?)),
            CommandWord::BattleOver => {
                Op::Finish(amount_of(self.switch(given[0], "the result (1 victory, 0 defeat)")?))
            }
            CommandWord::Spawn => self.spawn(first(given))?,
        }))
    }

    fn set_timer(&mut self, [name, seconds, script]: [Text; 3]) -> Option<Op> {
        let name = self.label(name)?;
        let name = self.cx.program.names.index(&name);
        let timer = pack::SetTimer { name, seconds: self.seconds(seconds)?, script: Some(self.script(script)?) };
        Some(Op::SetTimer(Box::new(timer)))
    }

    fn set_unit_timer(&mut self, [unit, name, seconds]: [Text; 3]) -> Option<Instruction> {
        let unit = self.unit(unit)?;
        let name = self.name(name, Mention::SetsUnitTimer)?;
        let name = self.cx.program.names.index(&name);
        let timer = pack::SetTimer { name, seconds: self.seconds(seconds)?, script: None };
        Some(instruction(Op::SetTimer(Box::new(timer)), unit))
    }

    fn set_variable(&mut self, [name, value, mode, label]: [Text; 4]) -> Option<Op> {
        let name = self.name(name, Mention::SetsVariable)?;
        let label = Some(self.label(label)?).filter(|label| !label.is_empty());
        let variable = self.cx.program.variables.index(&name);
        let value = self.number(value)?;
        let add = self.switch(mode, "the mode (0 sets, 1 adds)")?;
        Some(Op::SetVariable(Box::new(pack::SetVariable { variable, value, add, label })))
    }

    fn remark(&mut self, voice: Voice, [unit, text]: [Text; 2]) -> Option<Instruction> {
        let unit = self.unit(unit)?;
        Some(instruction(self.say(voice, None, &[text])?, unit))
    }

    fn skill_command(&mut self, [caster, target]: [Text; 2], line: &[Text]) -> Option<Instruction> {
        let caster = self.unit(caster);
        let target = if target.is_empty() { Some(None) } else { self.unit(target).map(Some) };
        let line = self.skill_line(line)?;
        Some(Instruction { caster: Some(caster?), target: target?, ..line })
    }

    fn spawn(&mut self, [unit, side, col, row, size]: [Text; 5]) -> Option<Op> {
        let unit = self.spawned(unit)?;
        let side = self.switch(side, SIDE)?;
        let col = self.bounded(Code::ScriptSyntax, col, "a column", 1..=5)?;
        let row = self.bounded(Code::ScriptSyntax, row, "a row", 1..=5)?;
        let size = self.size(size)?;
        Some(Op::Spawn(Box::new(pack::Spawn { unit, side, col, row, size: size.into() })))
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
        let Call { callee, arguments } = self.call(name, given.to_vec())?;
        let line = match callee {
            Callee::Host { index, declared } => self.host_call(index, declared, &arguments),
            Callee::BuiltIn(word) => self.op(word, &arguments),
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

    fn op(&mut self, word: OpWord, given: &[Text]) -> Option<Instruction> {
        use WhoKind::{Caster, Target};
        Some(match word {
            OpWord::AddBuff => {
                let [id, to, seconds, stacks, most] = first(given);
                let add = pack::AddBuff {
                    buff: self.reference(Table::Buffs, id)?,
                    turns: None,
                    seconds: self.number(seconds)?,
                    stacks: self.number(stacks)?,
                    max_stacks: self.number(most)?,
                };
                instruction(Op::AddBuff(Box::new(add)), self.party(to, Target)?)
            }
            OpWord::RemoveBuff => {
                let [to, one, id] = first(given);
                self.fixed(one, "1")?;
                let buff = pack::BuffReference { index: Some(self.reference(Table::Buffs, id)?) };
                instruction(Op::RemoveBuff(Box::new(buff)), self.party(to, Target)?)
            }
            OpWord::Damage => {
                let [zero, expression, to] = first(given);
                self.fixed(zero, "0")?;
                instruction(Op::Hit(Box::new(self.damage(expression))), self.party(to, Target)?)
            }
            OpWord::ChangeMp => {
                let [to, amount] = first(given);
                instruction(Op::ChangeMp(amount_of(self.number(amount)?)), self.party(to, Caster)?)
            }
            OpWord::UseSkill => {
                let skill = pack::SkillReference { index: Some(self.reference(Table::Intents, given[0])?) };
                by_caster(Op::UseSkill(Box::new(skill)))
            }
            OpWord::SummonUnit => {
                let [count, unit] = first(given);
                let summon = pack::Summon {
                    count: self.number(count)?,
                    unit: self.spawned(unit)?,
                    size: Size::default().into(),
                };
                by_caster(Op::Summon(Box::new(summon)))
            }
            OpWord::DownUnit => instruction(Op::Fell(Box::default()), self.party(given[0], Target)?),
            OpWord::Taunt => {
                let [by, to] = first(given);
                instruction(Op::Taunt(self.party(by, Caster)?), self.party(to, Target)?)
            }
            OpWord::Bubble => {
                let [to, text] = first(given);
                instruction(self.say(Voice::Bubble, None, &[text])?, self.party(to, Caster)?)
            }
            OpWord::Swallow => by_caster(Op::Swallow(Box::default())),
            OpWord::Stop => by_caster(Op::Stop(Box::default())),
            OpWord::Heal | OpWord::Shield => {
                let [to, amount] = first(given);
                let op = if word == OpWord::Heal { Op::Heal } else { Op::Shield };
                instruction(op(amount_of(self.formula(amount)?)), self.party(to, Caster)?)
            }
            OpWord::Move => self.move_step(first(given))?,
            OpWord::Swap => by_caster(Op::Swap(Box::default())),
            OpWord::Push => instruction(Op::Push(Box::default()), self.party(given[0], Target)?),
            OpWord::GainCost => by_caster(Op::GainCost(amount_of(self.formula(given[0])?))),
            OpWord::SwitchIntent => self.switch_step(first(given))?,
            OpWord::Summon => by_caster(self.summon_step(first(given))?),
            OpWord::Capture => self.capture_step(first(given))?,
            OpWord::Zone => self.zone_step(first(given))?,
        })
    }
}
