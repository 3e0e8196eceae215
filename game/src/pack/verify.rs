//! Checks every index and bound of a pack. A matching hash only shows that it is as its maker left it.

use halfgrid_schemas::content::MAX_ID_CHARS;
use halfgrid_schemas::pack::*;
use halfgrid_schemas::{Cell, Footprint, Num};

fn ensure(holds: bool, what: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Damaged(format!("{what} is out of range"))) }
}

fn within<T>(index: impl Into<Option<u32>>, list: &[T]) -> bool {
    index.into().is_none_or(|index| (index as usize) < list.len())
}

/// Events repeat ids, names and labels, so a long one would cost its length at every step.
fn short<'a>(names: impl IntoIterator<Item = &'a String>) -> bool {
    const LONGEST: usize = 4 * MAX_ID_CHARS + 32;
    names.into_iter().all(|name| name.len() <= LONGEST)
}

struct Checker<'a>(&'a Pack);

impl Checker<'_> {
    fn stat(&self, index: u32) -> bool {
        (index as usize) < self.0.stats.len() + self.0.attributes.len()
    }

    fn formulas(&self, formulas: &[&Vec<Term>]) -> bool {
        formulas.iter().copied().flatten().all(|term| match term.kind {
            TermKind::Stat | TermKind::AimStat => self.stat(term.index),
            TermKind::Variable => within(term.index, &self.0.variables),
            TermKind::Query => within(term.index, &self.0.queries),
            _ => true,
        })
    }

    fn template(&self, template: &Template) -> bool {
        template.pieces.iter().all(|piece| self.formulas(&[&piece.value]))
    }

    /// A speaker's name is repeated as ids are.
    fn name(&self, name: &Template) -> bool {
        let translated = name.wordings.iter().flatten().flat_map(|wording| &wording.phrases).map(|phrase| &phrase.text);
        name.pieces.len() == 1 && translated.clone().count() <= 1000 && short(translated.chain([&name.pieces[0].text]))
    }

    fn add_buff(&self, add: &AddBuff) -> bool {
        within(add.buff, &self.0.buffs) && self.formulas(&[&add.seconds, &add.stacks, &add.max_stacks])
    }

    fn hit(&self, hit: &Hit) -> bool {
        self.formulas(&[&hit.physical, &hit.fixed, &hit.accuracy, &hit.block, &hit.crit])
            && short(&hit.effect)
            && hit.buff.as_deref().is_none_or(|add| self.add_buff(add))
    }

    fn blocks(&self, blocks: &[Block]) -> bool {
        blocks
            .iter()
            .all(|block| within(block.routine, &self.0.routines) && self.formulas(&[&block.condition, &block.percent]))
    }

    fn op(&self, op: &Op) -> bool {
        use Op::*;
        let pack = self.0;
        match op {
            Hit(hit) => self.hit(hit),
            AddBuff(add) => self.add_buff(add),
            Heal(op) | Shield(op) | GainCost(op) | Capture(op) | ChangeMp(op) | Wait(op) | KillAll(op)
            | Retreat(op) | Finish(op) => self.formulas(&[&op.amount]),
            SwitchIntent(op) | UseSkill(op) => within(op.index, &pack.skills),
            RunLines(op) => within(op.index, &pack.routines),
            RunScript(op) => within(op.index, &pack.scripts),
            Summon(op) => within(op.unit, &pack.units) && self.formulas(&[&op.count]),
            Spawn(op) => within(op.unit, &pack.units) && self.formulas(&[&op.side, &op.col, &op.row]),
            LayZone(op) => self.formulas(&[&op.amount]),
            Say(say) => {
                short(&say.speaker)
                    && say.speaker_name.iter().all(|name| self.name(name))
                    && say.lines.iter().all(|line| self.template(line))
            }
            SetTimer(op) => {
                within(op.name, &pack.names) && within(op.script, &pack.scripts) && self.formulas(&[&op.seconds])
            }
            SetVariable(op) => {
                within(op.variable, &pack.variables) && short(&op.label) && self.formulas(&[&op.value, &op.add])
            }
            HostCall(call) => {
                let sound = |it: &Argument| {
                    self.formulas(&[&it.number]) && it.text.as_deref().is_none_or(|text| self.template(text))
                };
                within(call.command, &pack.commands) && call.arguments.iter().all(sound)
            }
            RemoveBuff(_) | Move(_) | Swap(_) | Push(_) | Fell(_) | Taunt(_) | Swallow(_) | Stop(_) | Pause(_)
            | Resume(_) => true,
        }
    }

    fn unit(&self, unit: &Unit) -> bool {
        let pack = self.0;
        unit.stats.len() <= pack.stats.len()
            && unit.attributes.iter().all(|modifier| self.stat(modifier.stat))
            && unit.intents.iter().all(|&skill| within(skill, &pack.skills))
            && within(unit.script, &pack.scripts)
            && unit
                .phases
                .iter()
                .flatten()
                .enumerate()
                .all(|(at, phase)| at < 16 && within(phase.routine, &pack.routines))
            && unit.character.as_ref().is_none_or(|it| within(it.soul, &pack.skills) && within(it.summon, &pack.units))
    }

    fn attribute(&self, attribute: &Attribute) -> bool {
        let is_item = |&item: &u32| within(item, &self.0.items);
        within(attribute.routine, &self.0.routines)
            && self.formulas(&[&attribute.condition])
            && self.blocks(&attribute.blocks)
            && attribute.words.len() <= 5
            && short(&attribute.words)
            && (attribute.trigger != Trigger::WeekGetitem || attribute.subjects.iter().all(is_item))
    }

    fn unlock(&self, unlock: &Unlock) -> bool {
        // The nesting depth of each goal that waits to be joined.
        let mut depths = Vec::<u32>::new();
        let sound = unlock.goals.iter().all(|goal| {
            let joined = if matches!(goal.kind, GoalKind::All | GoalKind::Any) { goal.count as usize } else { 0 };
            let Some(kept) = depths.len().checked_sub(joined) else { return false };
            let depth = depths.drain(kept..).max().unwrap_or(0) + 1;
            depths.push(depth);
            depth <= 64
                && match goal.kind {
                    GoalKind::Kill | GoalKind::Capture | GoalKind::Unlocked => within(goal.subject, &self.0.units),
                    GoalKind::Purchase => within(goal.subject, &self.0.items),
                    _ => true,
                }
        });
        sound && depths.len() == 1 && within(unlock.character, &self.0.units)
    }

    fn campaign(&self, campaign: &Campaign) -> bool {
        let pack = self.0;
        let cards = |cards: &[u32]| cards.iter().all(|&card| within(card, &pack.cards));
        let curses = |curses: &[u32]| curses.iter().all(|&curse| within(curse, &pack.curses));
        let reward = |reward: &Option<Box<Reward>>| {
            reward.iter().all(|it| {
                cards(&it.cards) && curses(&it.curses) && it.items.iter().all(|&item| within(item, &pack.items))
            })
        };
        let stage = |stage: &CampaignStage| {
            stage.routes.is_empty() == (stage.kind == StageKind::Rest)
                && stage.routes.iter().all(|route| route.weight > 0 && reward(&route.reward))
                && reward(&stage.reward)
        };
        campaign.stages.iter().all(stage)
            && campaign.party.iter().all(|&unit| within(unit, &pack.units))
            && cards(&campaign.cards)
            && curses(&campaign.curses)
    }

    fn drill(&self, drill: &Drill) -> bool {
        within(drill.style, &self.0.charge_styles)
            && within(drill.hero, &self.0.units)
            && drill.frames <= 216_000
            && drill.enemies.len() <= 64
            && drill.walls.len() <= 256
            && drill.attacks.len() <= 1024
            && drill
                .enemies
                .iter()
                .all(|foe| within(foe.unit, &self.0.units) && short(foe.parts.iter().chain([&foe.id])))
            && drill.attacks.iter().all(|attack| within(attack.enemy, &drill.enemies) && self.hit(&attack.damage))
    }
}

fn names_are_short(pack: &Pack) -> bool {
    short(pack.variables.iter().chain(&pack.names).chain(&pack.stats))
        && short(pack.units.iter().map(|unit| &unit.id))
        && short(pack.skills.iter().map(|skill| &skill.id))
        && short(pack.buffs.iter().map(|buff| &buff.id))
        && short(pack.cards.iter().map(|card| &card.id))
        && short(pack.attributes.iter().map(|attribute| &attribute.id))
        && short(pack.commands.iter().map(|command| &command.id))
        && short(pack.queries.iter().map(|query| &query.name))
        && short(pack.routines.iter().map(|routine| &routine.source))
}

pub fn tables(pack: &Pack) -> Result<(), Error> {
    ensure(names_are_short(pack), "the length of a name")?;
    let check = Checker(pack);
    let rules = &pack.rules;
    let routines = &pack.routines;
    let sized = rules.size_hp.len() == 6 && rules.size_grids.len() == 6 && rules.gauge_zones.len() == 5;
    ensure(sized && Num::from(rules.turn_seconds) > Num::ZERO, "a rule")?;
    let instruction = |it: &Instruction| check.op(&it.op) && check.formulas(&[&it.condition, &it.delay]);
    ensure(routines.iter().flat_map(|routine| &routine.instructions).all(instruction), "an instruction")?;
    ensure(pack.queries.iter().flat_map(|query| &query.arguments).all(|it| check.template(it)), "a query")?;
    ensure(pack.units.iter().all(|unit| check.unit(unit)), "a unit")?;
    let skill =
        |it: &Skill| within(it.action, routines) && within(it.idle, routines) && check.formulas(&[&it.condition]);
    ensure(pack.skills.iter().all(skill), "a skill")?;
    let buff =
        |it: &Buff| within(it.each_turn, routines) && it.add.iter().chain(&it.percent).all(|m| check.stat(m.stat));
    ensure(pack.buffs.iter().all(buff), "a buff")?;
    ensure(pack.cards.iter().all(|card| within(card.effect, routines)), "a card")?;
    ensure(pack.scripts.iter().all(|it| within(it.body, routines) && check.blocks(&it.blocks)), "a script")?;
    ensure(pack.attributes.iter().all(|attribute| check.attribute(attribute)), "an attribute")?;
    ensure(
        pack.curses.iter().all(|it| within(it.ally_buff, &pack.buffs) && within(it.enemy_buff, &pack.buffs)),
        "a curse",
    )?;
    ensure(pack.unlocks.iter().all(|unlock| check.unlock(unlock)), "an unlock")?;
    let style = |it: &ChargeStyle| {
        (1..=9).contains(&it.stages.len()) && [&it.strike, &it.shot, &it.skill].iter().all(|hit| check.hit(hit))
    };
    ensure(pack.charge_styles.iter().all(style), "a charge style")?;
    ensure(pack.campaigns.iter().flatten().all(|campaign| check.campaign(campaign)), "a campaign")?;
    ensure(pack.drills.iter().all(|drill| check.drill(drill)), "a drill")
}

pub fn encounter(encounter: &Encounter, pack: &Pack) -> Result<(), Error> {
    let grid = encounter.grid;
    let footprint = |col: u8, row: u8, size: Size| Footprint::new(Cell::new(col.into(), row.into()), size.into());
    ensure((3..=5).contains(&grid) && (1..=1000).contains(&encounter.turn_limit), "an encounter's grid or turn limit")?;
    ensure(encounter.cards.len() <= 64 && encounter.cards.iter().all(|&card| within(card, &pack.cards)), "a hand")?;
    let zone = |zone: &Zone| footprint(zone.col, zone.row, Size::Single).fits(grid);
    ensure(encounter.zones.len() <= 150 && encounter.zones.iter().all(zone), "a zone")?;
    let emitter = |it: &Emitter| short([&it.id]) && within(it.unit, &pack.units) && (1..=grid).contains(&it.row);
    ensure(encounter.emitters.len() <= 32 && encounter.emitters.iter().all(emitter), "an emitter")?;
    ensure(within(encounter.on_start, &pack.scripts), "a script")?;
    let waves = encounter.wave_turns.as_ref().map_or(0, Vec::len);
    ensure(waves <= 9 && encounter.placements.len() <= 200, "the number of waves or placements")?;
    for (index, it) in encounter.placements.iter().enumerate() {
        let at = footprint(it.col, it.row, it.size);
        let clear = |other: &Placement| {
            (other.side, other.wave) != (it.side, it.wave) || !at.overlaps(footprint(other.col, other.row, other.size))
        };
        let known = within(it.unit, &pack.units) && within(it.script, &pack.scripts) && within(it.weapon, &pack.skills);
        ensure(
            known
                && usize::from(it.wave) <= waves
                && (!it.slot || it.side == Side::Ally)
                && short(&it.id)
                && at.fits(grid)
                && encounter.placements[..index].iter().all(clear),
            "a placement",
        )?;
    }
    Ok(())
}
