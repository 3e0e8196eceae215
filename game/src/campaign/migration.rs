//! Brings a saved run to the content of the pack that it is resumed on.

use std::collections::BTreeSet;
use std::ops::Deref;

use halfgrid_schemas::content::{GoodsKind, RelicId};
use halfgrid_schemas::pack::BuffIndex;
use halfgrid_schemas::{RUNTIME_FORMAT, Table};

use super::company::Companion;
use super::outline::Outline;
use super::save::{Save, Visit};
use super::stages::{self, KnownStage, OFFER};
use crate::battle::build::{self, Build};
use crate::progress::add;
use crate::{Adjustment, Bearer, Member, Pack, PartyError};

/// Far more than a campaign's 200, for those that are gone. Matching them takes the square of it.
const MOST_KNOWN_STAGES: usize = 1000;

pub struct Migration<'a> {
    pub pack: &'a Pack,
    pub adjustments: Vec<Adjustment>,
}

impl Migration<'_> {
    /// All of it but the battle that is under way. Says whether the stage that it was at is still there.
    pub fn save(&mut self, save: &mut Save, outline: Outline) -> bool {
        self.follow(Table::Campaigns, &mut save.campaign);
        save.curses.retain_mut(|id| self.keeps(Table::Curses, id, |curse| Adjustment::CurseDropped { curse }));
        let mut seen = BTreeSet::new();
        save.curses.retain(|id| seen.insert(id.clone()));
        save.cards.retain_mut(|id| self.keeps_card(id));
        save.lent_cards.retain_mut(|id| self.keeps_card(id));
        let shared = self.relics(&mut save.relics, Bearer::Party);
        self.party(&mut save.party, &shared);
        if let Some(ending) = &mut save.ending {
            self.party(&mut ending.party, &shared);
            ending.reward.follow(self.pack);
            ending.reward.cards.retain_mut(|id| self.keeps_card(id));
        }
        for fought in save.fought.iter_mut().chain(save.ending.as_mut().map(|it| &mut it.fought)) {
            self.pack.follow(Table::Encounters, &mut fought.encounter);
        }
        for (currency, amount) in std::mem::take(&mut save.purse) {
            add(&mut save.purse, self.pack.current_id(Table::Currencies, &currency), amount);
        }
        save.visits.iter_mut().for_each(|visit| self.visit(visit));
        let is_still_there = self.stages(save, stages::of(outline));
        save.format = RUNTIME_FORMAT;
        is_still_there
    }

    pub fn note(&mut self, adjustment: Adjustment) {
        if !self.adjustments.contains(&adjustment) {
            self.adjustments.push(adjustment);
        }
    }

    fn follow<I: Deref<Target = str> + for<'a> From<&'a str>>(&mut self, table: Table, id: &mut I) {
        let former = id.to_string();
        self.pack.follow(table, id);
        if former != **id {
            self.note(Adjustment::Renamed { former, id: id.to_string() });
        }
    }

    fn keeps<I>(&mut self, table: Table, id: &mut I, dropped: fn(String) -> Adjustment) -> bool
    where
        I: Deref<Target = str> + for<'a> From<&'a str>,
    {
        self.follow(table, id);
        let is_there = self.pack.about(table, id).is_some();
        if !is_there {
            self.note(dropped(id.to_string()));
        }
        is_there
    }

    fn keeps_card<I: Deref<Target = str> + for<'a> From<&'a str>>(&mut self, id: &mut I) -> bool {
        self.keeps(Table::Cards, id, |card| Adjustment::CardDropped { card })
    }

    /// What was drawn is never drawn again: an open offer only loses the options that are gone.
    fn visit(&mut self, visit: &mut Visit) {
        let pack = self.pack;
        pack.follow(Table::Offers, &mut visit.offer);
        let Some(offer) = pack.offer(&visit.offer) else {
            if std::mem::take(&mut visit.is_open) {
                self.note(Adjustment::OfferDropped { offer: visit.offer.clone() });
            }
            return;
        };
        let has = |id: &str| offer.options.iter().any(|it| it.id == id);
        for id in visit.shown.iter_mut().chain(&mut visit.taken).filter(|id| !has(id)) {
            // An option that is known by what it gives is renamed with that.
            let mut renamed = GoodsKind::ALL.iter().filter_map(|kind| Some(pack.current_id(kind.table()?, id)));
            *id = renamed.find(|id| has(id)).unwrap_or(id).to_owned();
        }
        if visit.is_open {
            for option in visit.shown.extract_if(.., |id| !has(id)).filter(|id| !visit.taken.contains(id)) {
                self.note(Adjustment::OptionDropped { offer: offer.id.clone(), option });
            }
            visit.is_open = !visit.shown.is_empty();
        }
    }

    /// Keeps those that can still be carried so, and gives them as the pack has them.
    fn relics(&mut self, relics: &mut Vec<RelicId>, bearer: Bearer) -> Vec<BuffIndex> {
        let mut kept = Vec::new();
        relics.retain_mut(|id| {
            self.follow(Table::Items, id);
            let found = self.pack.relic(id).filter(|it| it.1 == bearer && kept.len() < build::MOST_RELICS);
            match found {
                Some((buff, _)) => kept.push(buff),
                None => self.note(Adjustment::RelicDropped { relic: id.to_string() }),
            }
            found.is_some()
        });
        kept
    }

    fn party(&mut self, party: &mut Vec<Companion>, shared: &[BuffIndex]) {
        let mut seen = BTreeSet::new();
        party.retain_mut(|it| {
            let was = it.member.character.to_string();
            // Two characters may have become one.
            let stays = self.fits(&mut it.member, shared) && seen.insert(it.member.character.to_string());
            if !stays {
                self.note(Adjustment::MemberDropped { character: was });
            }
            stays
        });
    }

    /// Takes from a build what is gone, and the levels that are.
    fn trim(&mut self, member: &mut Member) {
        let (pack, character) = (self.pack, member.character.to_string());
        let is_gone = |table, id: &str| pack.about(table, id).is_none();
        for (weapon, level) in [
            (&mut member.weapon, &mut member.weapon_level),
            (&mut member.second_weapon, &mut member.second_weapon_level),
        ] {
            if let Some(weapon) = weapon.take_if(|id| is_gone(Table::Weapons, id)) {
                *level = None;
                self.note(Adjustment::WeaponDropped { character: character.clone(), weapon: weapon.to_string() });
            }
        }
        if let Some(soul) = member.soul.take_if(|id| is_gone(Table::Souls, id)) {
            member.soul_level = None;
            self.note(Adjustment::SoulDropped { character: character.clone(), soul: soul.to_string() });
        }
        self.relics(&mut member.relics, Bearer::Member);
        for (table, id, level) in [
            (Table::Characters, Some(&*character), &mut member.level),
            (
                Table::Weapons,
                member.weapon.as_deref().or(pack.own_skill(&character, Table::Weapons)),
                &mut member.weapon_level,
            ),
            (Table::Weapons, member.second_weapon.as_deref(), &mut member.second_weapon_level),
            (Table::Souls, member.soul.as_deref().or(pack.own_skill(&character, Table::Souls)), &mut member.soul_level),
        ] {
            let most = id.map_or(1, |id| pack.highest_level(table, id));
            if level.is_some_and(|level| usize::from(level) > most) {
                *level = Some(most as u8);
                let (character, id) = (character.clone(), id.unwrap_or(&character).into());
                self.note(Adjustment::LevelLowered { character, id, level: most });
            }
        }
    }

    fn fits(&mut self, member: &mut Member, shared: &[BuffIndex]) -> bool {
        member.rename_ids(&mut |table, id| {
            let mut id = id.to_owned();
            self.follow(table, &mut id);
            id
        });
        if self.pack.about(Table::Characters, &member.character).is_none() {
            return false;
        }
        self.trim(member);
        while let Err(why) = Build::of(self.pack, member, shared) {
            let character = member.character.to_string();
            if let PartyError::Hp { most, .. } = why {
                member.hp = None;
                self.note(Adjustment::HpLowered { character, hp: most });
            } else if let Some(weapon) = member.weapon.take() {
                member.weapon_level = None;
                self.note(Adjustment::WeaponDropped { character, weapon: weapon.to_string() });
            } else {
                return false;
            }
        }
        true
    }

    fn stages(&mut self, save: &mut Save, mut new: Vec<KnownStage>) -> bool {
        let knows_the_rest = !save.stages.is_empty();
        let mut old = std::mem::take(&mut save.stages);
        if !knows_the_rest {
            old = self.stages_so_far(save, &new);
        }
        old.truncate(MOST_KNOWN_STAGES);
        for it in &mut old {
            let current = |id: &String| match id.strip_prefix(OFFER) {
                Some(offer) => format!("{OFFER}{}", self.pack.current_id(Table::Offers, offer)),
                None => self.pack.current_id(Table::Encounters, id).into(),
            };
            it.fights = it.fights.iter().map(current).collect();
            it.reward.follow(self.pack);
        }
        let found = stages::find_each(&old, &new);
        let position = |was: usize| found.get(was).copied().flatten();
        let is_cleared = knows_the_rest && save.ending.is_none() && old.iter().all(|it| it.behind);
        // A cleared run is at no stage. What its number finds is one that is gone.
        let own = position(save.stage).filter(|_| !is_cleared);

        // If its own stage is gone, whatever follows the one before it takes its place.
        let before = (0..save.stage.min(old.len())).rev().find_map(position);
        let first_ahead = if is_cleared { new.len() } else { own.or(before.map(|at| at + 1)).unwrap_or(0) };
        let mut numbers = old.iter().map(|it| it.number.saturating_add(1)).max().unwrap_or(0)..=u64::MAX;
        for (stage, it) in new.iter_mut().enumerate() {
            if let Some(was) = found.iter().position(|at| *at == Some(stage)) {
                (it.behind, it.number) = (old[was].behind, old[was].number);
            } else {
                (it.behind, it.number) = (stage < first_ahead, numbers.next().unwrap_or(0));
                if knows_the_rest || it.behind {
                    self.note(Adjustment::StageAdded { stage, ahead: !it.behind });
                }
            }
        }
        for fought in save.fought.iter_mut().chain(save.ending.as_mut().map(|it| &mut it.fought)) {
            fought.stage = position(fought.stage).unwrap_or(fought.stage);
        }
        save.visits.iter_mut().for_each(|visit| visit.stage = position(visit.stage).unwrap_or(visit.stage));
        if let Some(to) = own.filter(|&to| to != save.stage) {
            self.note(Adjustment::StageMoved { from: save.stage, to });
        }
        save.stage = own.or(new.iter().position(|it| !it.behind)).unwrap_or(new.len());

        // A stage that was paid for stays known, since a later version may bring it back.
        for (stage, it) in old.into_iter().enumerate().filter(|(was, _)| position(*was).is_none()) {
            if !it.behind {
                let encounters = it.fights.into_iter().filter(|id| !id.starts_with(OFFER)).collect();
                self.note(Adjustment::StageRemoved { stage, encounters });
            } else if !it.fights.is_empty() || it.reward != Default::default() {
                new.push(it);
            }
        }
        save.stages = new;
        own.is_some()
    }

    /// A save of format 2 knows only the fights that it has had, and the one under way. Its other stages were rests.
    fn stages_so_far(&self, save: &Save, new: &[KnownStage]) -> Vec<KnownStage> {
        let under_way = save.battle.as_ref().map(|it| (save.stage, &it.encounter));
        let fights = Vec::from_iter(save.fought.iter().map(|it| (it.stage, &it.encounter)).chain(under_way));
        let known = |stage: usize| {
            let fights =
                fights.iter().filter(|(at, _)| *at == stage).map(|(_, id)| self.pack.current_id(Table::Encounters, id));
            let (fights, behind) = (fights.map(Into::into).collect(), stage < save.stage);
            KnownStage { fights, behind, number: stage as u64, ..KnownStage::default() }
        };
        let count = save.stage.min(MOST_KNOWN_STAGES) + usize::from(fights.iter().any(|(at, _)| *at == save.stage));
        let so_far = Vec::from_iter((0..count).map(known));
        if count <= new.len() && so_far.iter().zip(new).all(|(was, is)| was.likeness(is) > 0) {
            return new
                .iter()
                .enumerate()
                .map(|(at, it)| KnownStage { behind: at < save.stage, ..it.clone() })
                .collect();
        }
        so_far
    }
}
