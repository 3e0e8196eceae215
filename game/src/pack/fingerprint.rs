//! Tells whether all that a battle uses is the same in two packs.
//!
//! What the battle can reach is copied into a pack of its own, numbered in the order in which it is met and without
//! ids, names or art. So neither a rename nor a change to anything else shows.

use std::collections::HashMap;

use halfgrid_schemas::Stat;
use halfgrid_schemas::pack::{self, Info, List, Op, Walk};

/// The part of a pack that is in use.
pub struct Excerpt<'a> {
    whole: &'a pack::Pack,
    used: pack::Pack,
    /// The new index of each item that has been met, and those that have yet to be copied.
    numbers: HashMap<(List, u32), u32>,
    counts: HashMap<List, u32>,
    waiting: std::collections::VecDeque<(List, u32)>,
}

/// Only its tags can change a battle.
fn anonymous(id: &mut String, info: &mut Option<Box<Info>>) {
    id.clear();
    let tags = info.take().map(|it| it.tags).filter(|tags| !tags.is_empty());
    *info = tags.map(|tags| Box::new(Info { tags, ..Info::default() }));
}

impl<'a> Excerpt<'a> {
    pub fn new(whole: &'a pack::Pack) -> Self {
        let used = pack::Pack { rules: whole.rules.clone(), ..pack::Pack::default() };
        let (numbers, counts, waiting) = Default::default();
        Self { whole, used, numbers, counts, waiting }
    }

    /// Notes all that `part` refers to, and gives it with the indices of the excerpt.
    pub fn include<T: Walk + Clone>(&mut self, part: &T) -> T {
        let mut part = part.clone();
        part.renumber(&mut |list, index| {
            let (list, old, first) = match (list, pack::AttributeIndex::of_stat(*index)) {
                (List::Stats, None) => return,
                // From the top, so that a later version's new stat changes no number.
                (List::Stats, Some(attribute)) => (List::Attributes, attribute.into(), 1 << 16),
                _ => (list, *index, 0),
            };
            *index = first
                + *self.numbers.entry((list, old)).or_insert_with(|| {
                    self.waiting.push_back((list, old));
                    let count = self.counts.entry(list).or_default();
                    std::mem::replace(count, *count + 1)
                });
        });
        part
    }

    fn copy(&mut self, list: List, at: usize) {
        macro_rules! definition {
            ($field:ident $(, $tidy:expr)?) => {{
                let mut it = self.include(&self.whole.$field[at]);
                anonymous(&mut it.id, &mut it.info);
                $($tidy(&mut it);)?
                self.used.$field.push(it);
            }};
        }
        match list {
            List::Units => definition!(units, |unit: &mut pack::Unit| {
                (unit.color, unit.sprite, unit.sprite_package) = (None, None, None);
                let last_given = unit.stats.iter().rposition(|it| it.numerator != 0).unwrap_or(Stat::Hp as usize);
                unit.stats.truncate(last_given + 1);
            }),
            List::Skills => definition!(skills),
            List::Buffs => definition!(buffs),
            List::Cards => definition!(cards),
            List::Scripts => definition!(scripts),
            List::Attributes => definition!(attributes),
            List::Commands => definition!(commands),
            List::Items => definition!(items),
            List::Curses => definition!(curses),
            List::Routines => {
                let mut instructions = self.include(&self.whole.routines[at].instructions);
                instructions.iter_mut().for_each(without_wording);
                self.used.routines.push(pack::Routine { source: String::new(), instructions });
            }
            List::Queries => {
                let query = self.include(&self.whole.queries[at]);
                self.used.queries.push(query);
            }
            List::Variables | List::Names | List::Stats | List::ChargeStyles => {}
        }
    }

    pub fn fingerprint(mut self, encounters: &[pack::Encounter]) -> String {
        for encounter in encounters {
            let mut encounter = self.include(encounter);
            anonymous(&mut encounter.id, &mut encounter.info);
            self.used.encounters.push(encounter);
        }
        while let Some((list, at)) = self.waiting.pop_front() {
            self.copy(list, at as usize);
        }
        // Attributes fire in the pack's order, which a rename can change.
        let mut order = Vec::from_iter(self.numbers.iter().filter(|((list, _), _)| *list == List::Attributes));
        order.sort();
        self.used.names = order.into_iter().map(|(_, number)| number.to_string()).collect();
        pack::digest(planus::Builder::new().finish(&self.used, None))
    }
}

/// Takes out what an edit can change with no effect on the battle.
fn without_wording(instruction: &mut pack::Instruction) {
    instruction.line = instruction.line.min(1);
    let parties = [Some(&mut instruction.to), instruction.caster.as_mut(), instruction.target.as_mut()];
    let taunter = if let Op::Taunt(who) = &mut instruction.op { Some(who) } else { None };
    for who in parties.into_iter().chain([taunter]).flatten().filter(|who| who.unit.is_some()) {
        who.name = None;
    }
    if let Op::Say(say) = &mut instruction.op {
        (say.speaker, say.speaker_name) = (None, None);
        for line in &mut say.lines {
            line.wordings = None;
            line.pieces.iter_mut().for_each(|piece| piece.text.clear());
        }
    }
}
