//! What formulas and text can see of a battle.

use halfgrid_schemas::pack::{QueryIndex, Term, TermKind, VariableIndex};
use halfgrid_schemas::{Num, Stat};

use crate::battle::state::{BattleMut, BattleRef, Frame, UnitIndex};
use crate::formula::{Scope, evaluate};
use crate::{EventKind, Limit, Warning, damage::Parties, dice::Dice};

/// A long formula counts as one script step for each so many terms.
pub const TERMS_PER_STEP: usize = 32;

pub struct BattleScope<'r, 'a> {
    run: &'r mut BattleMut<'a>,
    frame: &'r Frame,
}

impl BattleRef<'_> {
    /// 0 until it is set.
    fn variable(self, index: VariableIndex) -> i64 {
        self.state.extras.as_ref().and_then(|extras| extras.variables.get(&index)).copied().unwrap_or(0)
    }
}

impl<'a> BattleMut<'a> {
    #[inline]
    pub fn scope<'r>(&'r mut self, frame: &'r Frame) -> BattleScope<'r, 'a> {
        BattleScope { run: self, frame }
    }

    #[inline]
    pub fn evaluate(&mut self, terms: &[Term], frame: &Frame) -> Num {
        evaluate(terms, &mut self.scope(frame))
    }

    /// `None` for an argument that was left to its default.
    #[inline]
    pub fn optional(&mut self, terms: &[Term], frame: &Frame) -> Option<Num> {
        (!terms.is_empty()).then(|| self.evaluate(terms, frame))
    }

    fn ask_host(&mut self, index: QueryIndex, frame: &Frame) -> Num {
        let query = &self.tables[index];
        self.spend(1);
        if usize::from(self.query_depth) >= Limit::QueryDepth.most() {
            self.stop(Limit::QueryDepth);
        }
        if self.state.halt.is_some() {
            return Num::ZERO;
        }
        self.query_depth += 1;
        let arguments: Vec<_> = query.arguments.iter().map(|argument| self.fill(argument, frame)).collect();
        self.query_depth -= 1;
        let key =
            if arguments.is_empty() { query.name.clone() } else { format!("{}:{}", query.name, arguments.join(",")) };
        let answer = |key: &str| {
            self.state
                .extra_list(|extras| &extras.answers)
                .iter()
                .find(|(known, _)| known == key)
                .map(|(_, value)| *value)
        };
        let value = answer(&key).or_else(|| answer(&query.name)).unwrap_or(query.preview.into());
        self.emit(|_| EventKind::HostQuery { query: key, value });
        value
    }
}

impl BattleScope<'_, '_> {
    #[inline(never)]
    fn read_rarer(&mut self, kind: TermKind, index: u32) -> Num {
        use TermKind::*;
        let field = self.run.read();
        let Frame { caster, target, value, damage, stacks } = *self.frame;
        let aimed = |read: &dyn Fn(UnitIndex) -> Num| target.map_or(Num::ZERO, read);
        match kind {
            Stat => field.formula_stat(caster, index),
            AimStat => aimed(&|target| field.formula_stat(target, index)),
            HpPercent => field.hp_percent(caster),
            AimHpPercent => aimed(&|target| field.hp_percent(target)),
            Stacks => field.stacks(caster, index.into()).into(),
            AimStacks => aimed(&|target| field.stacks(target, index.into()).into()),
            Variable => field.variable(index.into()).into(),
            HitDamage => damage.into(),
            Overlay => stacks.into(),
            AttributeValue => value,
            UnitCount => {
                let tagged = field.state.standing().filter(|&(unit, _)| field.has_tag(unit, index.into()));
                (tagged.count() as u32).into()
            }
            Turn => field.state.turn.into(),
            Query => self.run.ask_host(index.into(), self.frame),
            // `evaluate` works these out itself.
            Constant | Add | Subtract | Multiply | Divide | Remainder | Power | Negate | Min | Max | Random | Equal
            | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | And | Or | Attack => Num::ZERO,
        }
    }
}

impl Scope for BattleScope<'_, '_> {
    #[inline(always)]
    fn read(&mut self, kind: TermKind, index: u32) -> Num {
        if kind == TermKind::Stat && index == Stat::Atk as u32 {
            self.attacker(Stat::Atk)
        } else {
            self.read_rarer(kind, index)
        }
    }

    fn attack(&mut self, bonus: Num) -> Num {
        self.run.read().modified(self.frame.caster, Stat::Atk as u32, bonus)
    }

    #[inline]
    fn dice(&mut self) -> &mut Dice {
        &mut self.run.state.dice
    }

    fn undefined(&mut self) {
        self.run.emit(|_| Warning::Undefined.into());
    }

    #[inline]
    fn affords(&mut self, terms: usize) -> bool {
        self.run.spend(terms / TERMS_PER_STEP);
        self.run.state.halt.is_none()
    }
}

impl Parties for BattleScope<'_, '_> {
    #[inline(always)]
    fn attacker(&mut self, stat: Stat) -> Num {
        self.run.read().stat(self.frame.caster, stat)
    }

    #[inline(always)]
    fn defender(&mut self, stat: Stat) -> Num {
        let Some(target) = self.frame.target else { return Num::ZERO };
        self.run.read().stat(target, stat)
    }
}
