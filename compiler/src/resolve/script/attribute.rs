//! Attributes: each trigger reads its `condition` in its own way.

use halfgrid_schemas::content::{Attribute, Trigger, is_id, nfc};
use halfgrid_schemas::{Code, Table, pack};

use super::blocks::{each_line, parts, without_blocks};
use super::compiler::Compiler;
use super::text::Text;
use crate::diagnostic::at::At;
use crate::resolve::context::Cx;
use crate::resolve::notes::Mention;

impl Compiler<'_, '_> {
    fn choice(&mut self, text: Text, what: &str, most: i64) -> Option<usize> {
        if text.is_empty() {
            Some(0)
        } else {
            self.whole(Code::ScriptSyntax, text, what, 0..=most).map(|choice| choice as usize)
        }
    }

    fn labels(&mut self, fields: &[Text]) -> Option<Vec<String>> {
        fields.iter().map(|&field| self.label(field)).collect()
    }

    fn attached(&mut self, id: Text, packed: &mut pack::Attribute) -> Option<()> {
        self.cx.mention(Mention::Attaches, &nfc(&id), self.place(id));
        packed.subjects.push(self.reference(Table::Scripts, id)?);
        Some(())
    }

    fn trigger_argument(&mut self, trigger: Trigger, text: Text, packed: &mut pack::Attribute) -> Option<()> {
        use pack::Trigger::*;
        let fields = text.parts("#");
        match trigger.into() {
            Halo if fields.len() != 2 => {
                return self.fail(Code::ScriptSyntax, text, "a halo's condition is KIND#CELLS, as in `0#2`");
            }
            Halo => {
                packed.mask = [1, 2, 3, 4][self.choice(fields[0], "the kind of halo", 3)?];
                packed.cells = self.whole(Code::ScriptSyntax, fields[1], "the number of cells", 0..=1000)? as u32;
            }
            HitChance | DoCrit if !text.is_empty() => {
                packed.mask = text
                    .parts(",")
                    .into_iter()
                    .try_fold(0, |mask, kind| Some(mask | 1 << self.choice(kind, "a damage type", 5)?))?;
            }
            HitChance | DoCrit => {}
            HitBy | OnCrit | OnDodge | OnBlock => {
                packed.mask =
                    [u32::MAX, 1, 2][self.choice(text, "the kind of attack (0 any, 1 melee, 2 ranged)", 2)?];
            }
            InAbnormal | OutAbnormal => {
                packed.mask = self.choice(text, "the status", 8)?.checked_sub(1).map_or(u32::MAX, |status| 1 << status);
            }
            BuffWeaken | BuffDmgadd => packed.subjects.push(self.reference(Table::Buffs, text)?),
            WeekGetitem => {
                packed.subjects = fields.iter().filter_map(|item| self.reference(Table::Items, *item)).collect();
            }
            Polymorph if text.is_empty() || fields.len() > 5 || text.full_width().is_some() => {
                return self.fail(
                    Code::ScriptSyntax,
                    text,
                    "a polymorph's condition is MODEL#ANIMATION#EFFECT_IN#EFFECT_OUT#PARTS",
                );
            }
            NamePrefix if text.is_empty() => {}
            NamePrefix => {
                // The colour may itself start with `#`.
                let fields = text.after("#").unwrap_or(text).parts("#");
                let is_color =
                    matches!(fields[0].len(), 6 | 8) && fields[0].bytes().all(|digit| digit.is_ascii_hexdigit());
                if !is_color
                    || fields.len() > 2
                    || fields.get(1).is_some_and(|size| !size.is_empty() && size.parse::<f32>().is_err())
                {
                    return self.fail(
                        Code::ScriptSyntax,
                        text,
                        "a name prefix's condition is COLOUR#SIZE, as in `FF8800#14`",
                    );
                }
                packed.words = self.labels(&fields)?;
            }
            _ if text.is_empty() => {}
            Polymorph => packed.words = self.labels(&fields)?,
            OnSkill => packed.words = self.labels(&[text])?,
            GlobalAddStat => packed.condition = self.condition(text)?,
            Cmd => self.attached(text, packed)?,
            ByCode | Every5Hits | OnDead | DefeatTag | OnFrienddown | OnEnemydown | BattleStart | TurnEnd => {
                self.cx.no_effect(self.place(text), format!("the trigger `{trigger}` has no condition"))
            }
        }
        Some(())
    }
}

pub fn attribute(cx: &mut Cx, attribute: &Attribute) -> pack::Attribute {
    use Trigger::*;
    let trigger = attribute.trigger;
    let at = At::top("script");
    let mut packed = pack::Attribute {
        id: cx.id().into(),
        info: cx.info(),
        trigger: trigger.into(),
        mask: u32::MAX,
        ..Default::default()
    };
    if cx.is_tainted(At::top("trigger")) {
        return packed;
    }
    Compiler::new(cx, At::top("condition")).trigger_argument(
        trigger,
        Text::new(&attribute.condition).trimmed(),
        &mut packed,
    );
    if !attribute.add.is_empty() && trigger != GlobalAddStat {
        cx.no_effect(At::top("add").name(), "only the trigger `global_add_stat` uses `add`");
    } else if !attribute.add.is_empty() {
        let buff = pack::Buff {
            id: cx.id().into(),
            max_stacks: 50,
            add: cx.modifiers(&attribute.add, At::top("add")),
            ..Default::default()
        };
        packed.subjects.push(cx.extra_buff(buff).into());
    }
    let mut ids = Vec::new();
    each_line(cx, &attribute.script, at, |_, line, _| ids.push(is_id(&line)));
    if trigger == Cmd && ids == [true] {
        each_line(cx, &attribute.script, at, |compiler, id, _| _ = compiler.attached(id, &mut packed));
        return packed;
    }
    let parts = parts(cx, &attribute.script, at, trigger == HitChance);
    if let Some(place) = parts
        .first_command
        .clone()
        .filter(|_| matches!(trigger, ByCode | BuffWeaken | BuffDmgadd | Polymorph | WeekGetitem | NamePrefix | Cmd))
    {
        cx.no_effect(
            place,
            format!("the trigger `{trigger}` runs no lines{}", if trigger == Cmd { " outside blocks" } else { "" }),
        );
    }
    if trigger == Cmd {
        packed.blocks = parts.blocks;
    } else {
        packed.routine = Some(without_blocks(cx, parts));
    }
    packed
}
