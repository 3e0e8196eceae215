//! Whole scripts: lines, and the blocks that group them. One bad line does not hide the next.

use halfgrid_schemas::content::{Lines, nfc};
use halfgrid_schemas::pack::{self, Block, BlockTrigger, Instruction, Op};
use halfgrid_schemas::{Code, Num, Table};

use super::compiler::Compiler;
use super::signature::BLOCK_TRIGGERS;
use super::terms::known_value;
use super::text::Text;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::{Finding, Place};
use crate::resolve::context::Cx;
use crate::resolve::notes::Mention;

const BEGIN: &str = "[CMD_BEGIN]";
const END: &str = "[CMD_END]";

/// Calls `each` with every line that is neither blank nor a comment, and its number.
pub fn each_line(cx: &mut Cx, lines: &Lines, at: At, mut each: impl FnMut(&mut Compiler, Text, u32)) {
    let strings: Vec<_> = match lines {
        Lines::Text(text) => vec![(text, at)],
        Lines::List(list) => list.iter().enumerate().map(|(index, text)| (text, at.index(index))).collect(),
    };
    let mut number = 0;
    for (string, at) in strings {
        let mut rest = Some(Text::new(string));
        while let Some(text) = rest {
            let (line, after) = text.cut(text.find('\n').unwrap_or(text.len()));
            rest = after.after("\n");
            number += 1;
            if !line.trim().is_empty() && !line.trim().starts_with("//") {
                each(&mut Compiler::new(cx, at), line.trimmed(), number);
            }
        }
    }
}

/// The commands outside any block, and the blocks.
#[derive(Default)]
pub struct Parts {
    pub body: Vec<Instruction>,
    pub blocks: Vec<Block>,
    pub first_command: Option<Place>,
    pub first_block: Option<Place>,
}

/// `swallows` says whether `swallow_dmg` can work in these lines.
pub fn parts(cx: &mut Cx, lines: &Lines, at: At, swallows: bool) -> Parts {
    let mut parts = Parts::default();
    let mut open = None::<(Place, Option<Block>, Vec<Instruction>)>;
    let unclosed = |place: Place| {
        Finding::new(Code::ScriptSyntax, place, "this block is never closed").help("end it with a line [CMD_END]")
    };
    each_line(cx, lines, at, |compiler, line, number| {
        if let Some(header) = line.after(BEGIN) {
            let place = compiler.place(line.cut(BEGIN.len()).0);
            parts.first_block.get_or_insert(place.clone());
            if let Some((place, ..)) = open.replace((place, compiler.header(header.trimmed()), Vec::new())) {
                compiler.cx.report(unclosed(place));
            }
        } else if line.trim_end_matches('#') == END {
            match open.take() {
                Some((_, block, instructions)) => parts
                    .blocks
                    .extend(block.map(|block| Block { routine: compiler.cx.routine(instructions), ..block })),
                None => _ = compiler.fail::<()>(Code::ScriptSyntax, line, "no block is open here"),
            }
        } else if line.to_uppercase().starts_with("[CMD") {
            let marker = line.split_at_first("#").0;
            compiler.unknown::<()>(Code::ScriptSyntax, marker, "the start or end of a block", [BEGIN, END]);
            open = if open.is_some() { None } else { Some((compiler.place(marker), None, Vec::new())) };
        } else if let Some(instruction) = compiler.line(line) {
            if matches!(instruction.op, Op::Swallow(_)) && !swallows {
                compiler.cx.no_effect(
                    compiler.place(line),
                    "`swallow_dmg` works only in an attribute with the trigger `hit_chance`",
                );
            }
            let into = open.as_mut().map_or(&mut parts.body, |(.., instructions)| instructions);
            into.push(Instruction { line: number, ..instruction });
            if open.is_none() {
                parts.first_command.get_or_insert_with(|| compiler.place(line));
            }
        }
    });
    if let Some((place, ..)) = open {
        cx.report(unclosed(place));
    }
    parts
}

impl Compiler<'_, '_> {
    fn header(&mut self, header: Text) -> Option<Block> {
        let Some(fields) = header.after("#").map(|fields| fields.parts("#")) else {
            return self.fail(
                Code::ScriptSyntax,
                header,
                "a block starts with [CMD_BEGIN]#TRIGGER#CONDITION#PARAMETER",
            );
        };
        let [name, condition, parameter] = [0, 1, 2].map(|index| fields.get(index).copied().unwrap_or(header.end()));
        let Some(trigger) = BLOCK_TRIGGERS.iter().find(|it| it.name == name.str()).map(|it| it.trigger) else {
            return self.unknown(Code::ScriptSyntax, name, "a trigger", BLOCK_TRIGGERS.iter().map(|it| it.name));
        };
        let mut block = Block {
            trigger,
            condition: if condition.is_empty() { Vec::new() } else { self.condition(condition)? },
            ..Block::default()
        };
        let mut taken = 3;
        match trigger {
            BlockTrigger::HpPct if parameter.is_empty() => {
                return self.fail(Code::ScriptSyntax, name, "`hp_pct` needs its percent, as in [CMD_BEGIN]#hp_pct##50");
            }
            BlockTrigger::HpPct => block.percent = self.formula(parameter)?,
            BlockTrigger::OnTimer if parameter.is_empty() => {
                self.cx.mention(Mention::HandlesTimer, "", self.place(name));
            }
            BlockTrigger::OnTimer => {
                block.subject =
                    self.name(parameter, Mention::HandlesTimer).map(|name| self.cx.program.names.index(&name));
            }
            BlockTrigger::OnSkill if !parameter.is_empty() => {
                let table = [Table::Souls, Table::Weapons, Table::Intents]
                    .into_iter()
                    .rfind(|&table| self.cx.catalog.position(table, &nfc(&parameter)).is_some());
                block.subject = Some(self.reference(table.unwrap_or(Table::Intents), parameter)?);
            }
            BlockTrigger::OnSpawn
            | BlockTrigger::EnterCombat
            | BlockTrigger::GetHurt
            | BlockTrigger::Dead
            | BlockTrigger::OnSkill
            | BlockTrigger::Interactive => taken = 2,
        }
        if let Some(&extra) = fields.iter().skip(taken).find(|extra| !extra.is_empty()) {
            self.cx.report(Finding::new(
                Code::ExtraArgument,
                self.place(extra),
                format!("`{}` has no use for this argument", name.str()),
            ));
        }
        if known_value(&block.condition).is_some_and(Num::is_zero) {
            self.cx.report(Finding::new(
                Code::NeverFires,
                self.place(condition),
                "this condition never holds, so the block never fires",
            ));
        } else if known_value(&block.percent).is_some_and(|percent| percent <= Num::ZERO) {
            self.cx.report(Finding::new(
                Code::NeverFires,
                self.place(parameter),
                "a standing unit's HP is never below this, so the block never fires",
            ));
        }
        Some(block)
    }
}

pub fn script(cx: &mut Cx, lines: &Lines) -> pack::Script {
    let Parts { body, blocks, first_command, first_block } = parts(cx, lines, At::top("lines"), false);
    if let Some(place) = first_command {
        cx.mention(Mention::HasBody, cx.id(), place);
    }
    if let Some(place) = first_block {
        cx.mention(Mention::HasBlocks, cx.id(), place);
    }
    pack::Script { id: cx.id().into(), info: cx.info(), body: cx.routine(body), blocks }
}

pub fn without_blocks(cx: &mut Cx, parts: Parts) -> pack::RoutineIndex {
    if let Some(place) = parts.first_block {
        cx.report(
            Finding::new(Code::ScriptSyntax, place, "a block can't stand here")
                .help("put it in a script, or in an attribute with the trigger `cmd`"),
        );
    }
    cx.routine(parts.body)
}

pub fn skill_lines(cx: &mut Cx, lines: &Lines, at: At) -> pack::RoutineIndex {
    let parts = parts(cx, lines, at, false);
    without_blocks(cx, parts)
}
