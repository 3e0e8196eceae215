//! Refuses a pack that would grow beyond its own size when read.
//!
//! A FlatBuffer may point at one string or vector many times, so a small file can stand for a huge value. The compiler
//! shares nothing, so in a sound pack the lengths add up to less than the file.

use halfgrid_schemas::pack::*;
use planus::Vector;

type Weighed = Result<(), Error>;

pub struct Scale {
    left: usize,
}

/// Adds the length of each named vector of plain values.
macro_rules! flat {
    ($scale:ident, $table:ident: $($field:ident),*) => { $($scale.add($table.$field()?.len())?;)* };
}

/// Weighs the id and info of each definition of a table, and whatever else the block adds.
macro_rules! definitions {
    ($scale:ident, $list:expr, |$item:ident| $rest:block) => {
        for $item in $scale.list($list)? {
            let $item = $item?;
            $scale.text($item.id()?)?;
            $scale.info($item.info()?)?;
            $rest
        }
    };
}

impl Scale {
    pub fn new(bytes: usize) -> Self {
        Self { left: bytes }
    }

    fn add(&mut self, bytes: usize) -> Weighed {
        self.left = self
            .left
            .checked_sub(bytes)
            .ok_or_else(|| Error::Damaged("it refers to its own parts over and over".into()))?;
        Ok(())
    }

    pub fn text<'a>(&mut self, text: &'a str) -> Result<&'a str, Error> {
        self.add(text.len()).map(|()| text)
    }

    fn optional(&mut self, text: Option<&str>) -> Weighed {
        self.add(text.map_or(0, str::len))
    }

    fn list<'a, T>(&mut self, list: planus::Result<Vector<'a, T>>) -> Result<Vector<'a, T>, Error> {
        let list = list?;
        self.add(list.len() * 4).map(|()| list)
    }

    /// A list that the first format lacks.
    fn added_list<'a, T>(&mut self, list: planus::Result<Option<Vector<'a, T>>>) -> Result<Vector<'a, T>, Error> {
        self.list(list.map(|list| list.unwrap_or(Vector::new_empty())))
    }

    fn texts(&mut self, texts: planus::Result<Vector<planus::Result<&str>>>) -> Weighed {
        self.list(texts)?.iter().try_for_each(|text| self.optional(Some(text?)))
    }

    fn info(&mut self, info: Option<InfoRef>) -> Weighed {
        let Some(info) = info else { return Ok(()) };
        for translation in self.list(info.name())?.iter().chain(self.list(info.description())?) {
            let translation = translation?;
            flat!(self, translation: language, text);
        }
        self.texts(info.tags())?;
        self.optional(info.extra()?)
    }

    fn template(&mut self, template: planus::Result<TemplateRef>) -> Weighed {
        let template = template?;
        for piece in self.list(template.pieces())? {
            let piece = piece?;
            flat!(self, piece: text, value);
        }
        for wording in self.added_list(template.wordings())? {
            let wording = wording?;
            flat!(self, wording: language);
            self.list(wording.phrases())?.iter().try_for_each(|phrase| self.optional(Some(phrase?.text()?)))?;
        }
        Ok(())
    }

    fn reward(&mut self, reward: Option<RewardRef>) -> Weighed {
        let Some(reward) = reward else { return Ok(()) };
        flat!(self, reward: items, cards, curses);
        self.list(reward.payments())?.iter().try_for_each(|payment| self.optional(Some(payment?.currency()?)))
    }

    fn campaign(&mut self, campaign: CampaignRef) -> Weighed {
        flat!(self, campaign: id, party, cards, curses);
        self.info(campaign.info()?)?;
        for stage in self.list(campaign.stages())? {
            let stage = stage?;
            self.reward(stage.reward()?)?;
            for route in self.list(stage.routes())? {
                let route = route?;
                flat!(self, route: encounter);
                self.reward(route.reward()?)?;
            }
        }
        Ok(())
    }

    fn who(&mut self, who: Option<WhoRef>) -> Weighed {
        who.map_or(Ok(()), |who| self.optional(who.name()?))
    }

    fn add_buff(&mut self, buff: AddBuffRef) -> Weighed {
        flat!(self, buff: seconds, stacks, max_stacks);
        Ok(())
    }

    fn hit(&mut self, hit: HitRef) -> Weighed {
        flat!(self, hit: physical, fixed, accuracy, block, crit);
        self.optional(hit.effect()?)?;
        hit.buff()?.map_or(Ok(()), |buff| self.add_buff(buff))
    }

    fn blocks(&mut self, blocks: planus::Result<Vector<planus::Result<BlockRef>>>) -> Weighed {
        for block in self.list(blocks)? {
            let block = block?;
            flat!(self, block: condition, percent);
        }
        Ok(())
    }

    fn op(&mut self, op: OpRef) -> Weighed {
        use OpRef::*;
        match op {
            Hit(hit) => self.hit(hit),
            AddBuff(buff) => self.add_buff(buff),
            Heal(op) | Shield(op) | GainCost(op) | Capture(op) | ChangeMp(op) | Wait(op) | KillAll(op)
            | Retreat(op) | Finish(op) => self.add(op.amount()?.len()),
            Summon(op) => self.add(op.count()?.len()),
            LayZone(op) => self.add(op.amount()?.len()),
            SetTimer(op) => self.add(op.seconds()?.len()),
            Spawn(op) => self.add(op.side()?.len() + op.col()?.len() + op.row()?.len()),
            SetVariable(op) => self.add(op.value()?.len() + op.add()?.len() + op.label()?.map_or(0, str::len)),
            Taunt(who) => self.who(Some(who)),
            Say(say) => {
                self.optional(say.speaker()?)?;
                say.speaker_name()?.map_or(Ok(()), |name| self.template(Ok(name)))?;
                self.list(say.lines())?.iter().try_for_each(|line| self.template(line))
            }
            HostCall(call) => self.list(call.arguments())?.iter().try_for_each(|argument| {
                let argument = argument?;
                flat!(self, argument: number);
                self.who(argument.unit()?)?;
                argument.text()?.map_or(Ok(()), |text| self.template(Ok(text)))
            }),
            RemoveBuff(_) | Move(_) | Swap(_) | Push(_) | SwitchIntent(_) | RunLines(_) | UseSkill(_) | Fell(_)
            | Swallow(_) | Stop(_) | Pause(_) | Resume(_) | RunScript(_) => Ok(()),
        }
    }

    pub fn encounter(&mut self, encounter: EncounterRef) -> Weighed {
        self.info(encounter.info()?)?;
        self.list(encounter.placements())?.iter().try_for_each(|placement| self.optional(placement?.id()?))?;
        self.list(encounter.emitters())?.iter().try_for_each(|emitter| self.optional(Some(emitter?.id()?)))
    }

    /// Encounters are read only when they are played. A word that a newer halfgrid put in one is found now, though.
    pub fn words_of_encounters(&mut self, root: PackRef) -> Weighed {
        for encounter in self.list(root.encounters())? {
            let encounter = encounter?;
            for placement in self.list(encounter.placements())? {
                let placement = placement?;
                placement.side().and(placement.size())?;
            }
            for zone in self.list(encounter.zones())? {
                zone.kind().and(zone.side())?;
            }
            for emitter in self.list(encounter.emitters())? {
                emitter?.side()?;
            }
            self.add(encounter.options()?.len())?;
            for option in encounter.options()? {
                option?;
            }
        }
        Ok(())
    }

    pub fn tables(&mut self, root: PackRef) -> Weighed {
        [root.stats(), root.variables(), root.names()].into_iter().try_for_each(|texts| self.texts(texts))?;
        for package in self.list(root.packages())? {
            let package = package?;
            flat!(self, package: id, version);
        }
        for query in self.list(root.queries())? {
            let query = query?;
            flat!(self, query: name);
            self.list(query.arguments())?.iter().try_for_each(|argument| self.template(argument))?;
        }
        for routine in self.list(root.routines())? {
            let routine = routine?;
            flat!(self, routine: source);
            for instruction in self.list(routine.instructions())? {
                let instruction = instruction?;
                flat!(self, instruction: condition, delay);
                [Some(instruction.to()?), instruction.caster()?, instruction.target()?]
                    .into_iter()
                    .try_for_each(|who| self.who(who))?;
                self.op(instruction.op()?)?;
            }
        }
        definitions!(self, root.units(), |unit| {
            flat!(self, unit: stats, attributes, intents, tags);
            self.added_list(unit.phases())?;
            self.optional(unit.sprite()?)?;
            self.optional(unit.sprite_package()?)?;
        });
        definitions!(self, root.skills(), |skill| {
            flat!(self, skill: condition);
        });
        definitions!(self, root.buffs(), |buff| {
            flat!(self, buff: add, percent);
        });
        definitions!(self, root.items(), |item| {
            flat!(self, item: currency);
        });
        definitions!(self, root.unlocks(), |unlock| {
            flat!(self, unlock: goals);
        });
        definitions!(self, root.scripts(), |script| { self.blocks(script.blocks())? });
        definitions!(self, root.cards(), |card| {});
        definitions!(self, root.curses(), |curse| {});
        definitions!(self, root.commands(), |command| {});
        definitions!(self, root.expectations(), |expectation| {});
        definitions!(self, root.translations().map(|list| list.unwrap_or(Vector::new_empty())), |translation| {});
        self.added_list(root.campaigns())?.iter().try_for_each(|campaign| self.campaign(campaign?))?;
        definitions!(self, root.formations(), |formation| {
            self.list(formation.cells())?.iter().try_for_each(|post| self.optional(Some(post?.role()?)))?;
        });
        definitions!(self, root.attributes(), |attribute| {
            flat!(self, attribute: subjects, condition);
            self.texts(attribute.words())?;
            self.blocks(attribute.blocks())?;
        });
        definitions!(self, root.charge_styles(), |style| {
            flat!(self, style: stages);
            [style.strike()?, style.shot()?, style.skill()?].into_iter().try_for_each(|hit| self.hit(hit))?;
        });
        definitions!(self, root.drills(), |drill| {
            flat!(self, drill: walls);
            self.list(drill.attacks())?.iter().try_for_each(|attack| self.hit(attack?.damage()?))?;
            for foe in self.list(drill.enemies())? {
                let foe = foe?;
                flat!(self, foe: id);
                self.texts(foe.parts())?;
            }
        });
        Ok(())
    }
}
