//! The skill ops that do what the steps of the same names do.

use std::ops::RangeInclusive;

use halfgrid_schemas::content::{Direction, ZoneKind};
use halfgrid_schemas::pack::{self, Instruction, Op, WhoKind};
use halfgrid_schemas::{Code, Num, Size, Table};

use super::compiler::Compiler;
use super::terms::{amount_of, constant, instruction};
use super::text::Text;
use crate::resolve::notes::Mention;

/// As for the step `capture`.
const USUAL_CAPTURE_PERCENT: u32 = 30;

impl Compiler<'_, '_> {
    pub fn size(&mut self, text: Text) -> Option<Size> {
        Size::parse(&text)
            .or(text.is_empty().then(Size::default))
            .or_else(|| self.fail(Code::ScriptSyntax, text, "a size is rows by columns, such as 2x1"))
    }

    /// A whole number that is written out, or the inner `None` if it is left out.
    fn plain_number(&mut self, text: Text, what: &str, range: RangeInclusive<u32>) -> Option<Option<u32>> {
        match text.parse::<u32>() {
            _ if text.is_empty() => Some(None),
            Ok(number) if range.contains(&number) => Some(Some(number)),
            _ => {
                let (least, most) = range.into_inner();
                self.fail(Code::ScriptSyntax, text, format!("{what} is a whole number from {least} to {most}"))
            }
        }
    }

    pub fn move_step(&mut self, [to, word, distance, col, row]: [Text; 5]) -> Option<Instruction> {
        let direction = Direction::from_word(&word).or_else(|| {
            self.unknown(Code::ScriptSyntax, word, "a direction", Direction::ALL.iter().map(|it| it.word()))
        })?;
        let distance = self.plain_number(distance, "a distance", 1..=25)?.unwrap_or(1);
        let cell = (self.plain_number(col, "a column", 1..=5)?, self.plain_number(row, "a row", 1..=5)?);
        if direction.needs_cell() && cell.0.zip(cell.1).is_none() {
            return self.fail(
                Code::ScriptSyntax,
                word,
                format!("a move in the direction `{direction}` needs a column and a row"),
            );
        }
        if !direction.needs_cell() && cell != (None, None) {
            self.cx.no_effect(self.place(col), format!("a move in the direction `{direction}` finds its own cell"));
        }
        let [col, row] = [cell.0, cell.1].map(|line| line.unwrap_or(0) as u8);
        let step = pack::Move { direction: direction.into(), distance: distance as u8, col, row };
        Some(instruction(Op::Move(Box::new(step)), self.party(to, WhoKind::Caster)?))
    }

    pub fn switch_step(&mut self, [to, intent]: [Text; 2]) -> Option<Instruction> {
        let index = if intent.is_empty() { None } else { Some(self.reference(Table::Intents, intent)?) };
        Some(instruction(Op::SwitchIntent(Box::new(pack::SkillReference { index })), self.party(to, WhoKind::Caster)?))
    }

    pub fn summon_step(&mut self, [unit, count, size]: [Text; 3]) -> Option<Op> {
        let summon =
            pack::Summon { unit: self.spawned(unit)?, count: self.number(count)?, size: self.size(size)?.into() };
        Some(Op::Summon(Box::new(summon)))
    }

    pub fn capture_step(&mut self, [to, percent]: [Text; 2]) -> Option<Instruction> {
        self.cx.mention(Mention::Captures, "", self.place(to));
        let most = if percent.is_empty() {
            vec![constant(Num::from(USUAL_CAPTURE_PERCENT))]
        } else {
            self.bounded(Code::ScriptSyntax, percent, "a percent", 1..=100)?
        };
        Some(instruction(Op::Capture(amount_of(most)), self.party(to, WhoKind::Target)?))
    }

    pub fn zone_step(&mut self, [to, word, amount, turns]: [Text; 4]) -> Option<Instruction> {
        let kind = ZoneKind::from_word(&word).or_else(|| {
            self.unknown(Code::ScriptSyntax, word, "a kind of zone", ZoneKind::ALL.iter().map(|it| it.word()))
        })?;
        if kind == ZoneKind::Slow && !amount.is_empty() {
            self.cx.no_effect(self.place(amount), "a slow zone has no amount");
        }
        let turns = self.plain_number(turns, "a number of turns", 0..=1_000_000_000)?;
        let zone = pack::LayZone { kind: kind.into(), amount: self.number(amount)?, turns };
        Some(instruction(Op::LayZone(Box::new(zone)), self.party(to, WhoKind::Caster)?))
    }
}
