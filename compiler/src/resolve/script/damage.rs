//! Damage expressions: `key:value;key:value`.

use std::ops::RangeInclusive;

use halfgrid_schemas::pack::{AddBuff, Hit, HitKind, Term};
use halfgrid_schemas::{Code, Num, Table};

use super::compiler::Compiler;
use super::terms::known_value;
use super::text::Text;

const KEYS: [&str; 11] = ["type", "dmg", "t_dmg", "hit", "blk", "cri", "act", "eft", "trig", "attack_type", "buff"];

impl Compiler<'_, '_> {
    /// A whole number that must be known without a battle.
    pub fn whole(&mut self, code: Code, text: Text, what: &str, range: RangeInclusive<i64>) -> Option<i64> {
        let value = known_value(&self.formula(text)?).filter(|value| *value == value.round().into()).map(Num::round);
        let message = format!("{what} must be a whole number from {} to {}", range.start(), range.end());
        value.filter(|value| range.contains(value)).or_else(|| self.fail(code, text, message))
    }

    /// A formula that, if it is constant, must be within a range.
    pub fn bounded(&mut self, code: Code, text: Text, what: &str, range: RangeInclusive<i64>) -> Option<Vec<Term>> {
        let terms = self.number(text)?;
        match known_value(&terms).filter(|value| *value < (*range.start()).into() || *value > (*range.end()).into()) {
            Some(value) => {
                self.fail(code, text, format!("{what} must be from {} to {}, not {value}", range.start(), range.end()))
            }
            None => Some(terms),
        }
    }

    /// Each pair is checked, whatever is wrong with the others.
    pub fn damage(&mut self, text: Text) -> Hit {
        let mut hit = Hit::default();
        let mut seen = Vec::<Text>::new();
        for pair in text.parts(";").into_iter().filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_at_first(":");
            let _reported: Option<()> = match value {
                None => self.fail(
                    Code::Formula,
                    pair,
                    "each part of a damage expression is `key:value`, as in `dmg:[%atk%]`",
                ),
                Some(_) if !KEYS.contains(&key.str()) => {
                    self.unknown(Code::Formula, key, "a key of a damage expression", KEYS)
                }
                Some(_) if seen.iter().any(|seen| seen.str() == key.str()) => {
                    self.fail(Code::Formula, key, format!("`{}` is given twice", key.str()))
                }
                Some(value) => {
                    seen.push(key);
                    self.pair(key.str(), value, &mut hit)
                }
            };
        }
        if let Some(&key) = seen.iter().find(|key| key.str() == "dmg" && !hit.kind.is_attack()) {
            self.cx.no_effect(
                self.place(key),
                "types 3 and 4 use `t_dmg`, and type 5 deals nothing, so `dmg` is not used",
            );
        }
        hit
    }

    fn pair(&mut self, key: &str, value: Text, hit: &mut Hit) -> Option<()> {
        let what = format!("`{key}`");
        match key {
            "type" => hit.kind = HitKind::try_from(self.whole(Code::Formula, value, &what, 0..=5)? as u8).ok()?,
            "dmg" => hit.physical = self.formula(value)?,
            "t_dmg" => hit.fixed = self.formula(value)?,
            "hit" => hit.accuracy = self.bounded(Code::Formula, value, &what, -1000..=1000)?,
            "blk" => hit.block = self.bounded(Code::Formula, value, &what, -1000..=1000)?,
            "cri" => hit.crit = self.bounded(Code::Formula, value, &what, -1000..=1000)?,
            "act" => hit.flinch = self.whole(Code::Formula, value, &what, 0..=1)? == 1,
            "trig" => hit.triggers = self.whole(Code::Formula, value, &what, 0..=1)? == 1,
            "attack_type" => hit.weapon_class = self.whole(Code::Formula, value, &what, 0..=1_000_000)? as i32,
            "eft" if value.full_width().is_some() => return self.fail(Code::Formula, value, ""),
            "eft" => hit.effect = Some(self.label(value)?),
            "buff" => {
                let parts = value.parts(",");
                if let Some(&extra) =
                    parts.get(3).or(parts.first().filter(|id| id.is_empty() || id.full_width().is_some()))
                {
                    return self.fail(Code::Formula, extra, "`buff` is ID, then seconds and stacks if wanted");
                }
                let mut number = |index: usize| self.number(parts.get(index).copied().unwrap_or(value.end()));
                let seconds = number(1)?;
                let stacks = number(2)?;
                hit.buff = Some(Box::new(AddBuff {
                    buff: self.reference(Table::Buffs, parts[0])?,
                    seconds,
                    stacks,
                    ..AddBuff::default()
                }));
            }
            _ => unreachable!("`{key}` is among the keys, and has no arm"),
        }
        Some(())
    }
}
