//! One party's way through a campaign.

use halfgrid_schemas::RUNTIME_FORMAT;
use halfgrid_schemas::content::nfc;
use halfgrid_schemas::pack::{Campaign, CampaignStage, Route, StageKind};

use super::{Companion, Fought, Outline, Reward, Save};
use crate::battle::seating;
use crate::dice::Dice;
use crate::{Action, Error, Member, Misfit, Outcome, Pack, Party, Progress, Session, Sink};

/// What a run asks for now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next<'a> {
    /// [`Run::enter`] one of these encounters. There are several only if the player has the choice.
    Fight(Vec<&'a str>),
    /// Play the battle, and once it is over, [`Run::conclude`] it.
    Battle,
    /// [`Run::rest`].
    Rest,
    Cleared,
    Lost,
}

/// Why a run can't do what it was asked to. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misstep {
    #[error("`{0}` is not one of this campaign's curses")]
    NoCurse(String),
    #[error("the curse `{0}` is still locked")]
    LockedCurse(String),
    #[error("the curse `{0}` is taken twice")]
    CurseTwice(String),
    #[error("curses are taken at the start of a run, not in one of its fights")]
    LateCurse,
    #[error("`{0}` is not a fight that is next")]
    NotOffered(String),
    #[error("a rest is not next")]
    NoRest,
    #[error("no battle is under way")]
    NoBattle,
    #[error("the battle is not over")]
    NotOver,
    #[error("the save is at stage {stage}, and the campaign now has only {stages}")]
    Shortened { stage: usize, stages: usize },
}

/// A party on its way through a campaign. The pack, the seed and the player's choices decide all of it.
#[derive(Clone, Debug)]
pub struct Run {
    pack: Pack,
    /// Without its `battle`, which `session` has.
    state: Save,
    session: Option<Session>,
}

impl Run {
    /// Starts a run for a player. A character or curse that they have not unlocked is refused.
    pub fn start(
        pack: &Pack,
        campaign: &str,
        seed: u64,
        party: &Party,
        curses: &[&str],
        progress: &Progress,
    ) -> Result<Self, Error> {
        let run = Self::rehearse(pack, campaign, seed, party, curses)?;
        let roster = progress.roster(pack);
        if let Some(locked) = party.members.iter().find(|it| !roster.contains(&&*it.character)) {
            return Err(run.misfit(Misfit::Locked(locked.character.to_string())));
        }
        let open = run.outline().open_curses(progress);
        match run.state.curses.iter().find(|curse| !open.contains(&curse.as_str())) {
            Some(locked) => Err(Misstep::LockedCurse(locked.clone()).into()),
            None => Ok(run),
        }
    }

    /// Starts a run with any characters and curses, locked or not, as previews and simulations do.
    pub fn rehearse(pack: &Pack, campaign: &str, seed: u64, party: &Party, curses: &[&str]) -> Result<Self, Error> {
        let outline = Outline::new(pack, campaign)?;
        let misfit = |reason| Error::Party { place: outline.campaign.id.clone(), reason };
        if party.members.is_empty() && !outline.offered_party().members.is_empty() {
            return Err(misfit(Misfit::Empty));
        }
        seating::find_all(pack, party, outline.party_size()).map_err(misfit)?;
        seating::cards(pack, party).map_err(misfit)?;
        let curses = Vec::from_iter(curses.iter().map(|curse| nfc(curse).into_owned()));
        for (position, curse) in curses.iter().enumerate() {
            if !outline.curses().contains(&curse.as_str()) {
                return Err(Misstep::NoCurse(curse.clone()).into());
            }
            if curses[..position].contains(curse) {
                return Err(Misstep::CurseTwice(curse.clone()).into());
            }
        }
        let own_cards =
            outline.campaign.cards.iter().map(|&card| pack.tables().cards[card as usize].id.as_str().into());
        let state = Save {
            format: RUNTIME_FORMAT,
            campaign: outline.campaign.id.clone(),
            seed,
            curses,
            stage: 0,
            lost: false,
            party: party.members.iter().map(|member| Companion { member: member.clone(), fallen: false }).collect(),
            cards: own_cards.chain(party.cards.iter().cloned()).collect(),
            lent_cards: Vec::new(),
            fought: Vec::new(),
            battle: None,
        };
        Ok(Self { pack: pack.clone(), state, session: None })
    }

    /// Goes on from a save, on this or a later build of the pack. A battle under way is played again into `sink`.
    pub fn resume(pack: &Pack, save: &Save, sink: &mut dyn Sink) -> Result<Self, Error> {
        if save.format > RUNTIME_FORMAT {
            return Err(Error::NewerSave(save.format));
        }
        let stages = Outline::new(pack, &save.campaign)?.campaign.stages.len();
        if save.stage > stages || save.stage == stages && save.battle.is_some() {
            return Err(Misstep::Shortened { stage: save.stage.saturating_add(1), stages }.into());
        }
        let mut run = Self { pack: pack.clone(), state: save.clone(), session: None };
        let full_hp = run.full_hp()?;
        run.state.party.iter_mut().zip(&full_hp).for_each(|(companion, &full)| companion.fit(full));
        if let Some(mut replay) = run.state.battle.take() {
            for member in replay.party.iter_mut().flat_map(|party| &mut party.members) {
                member.hp = run.position_of(&member.character).and_then(|at| run.state.party[at].member.hp);
            }
            run.session = Some(Session::resume(pack, &replay, sink)?);
        }
        Ok(run)
    }

    /// The run so far, between fights or within one.
    pub fn save(&self) -> Save {
        Save { battle: self.session.as_ref().map(|session| session.replay().clone()), ..self.state.clone() }
    }

    pub fn outline(&self) -> Outline<'_> {
        Outline::new(&self.pack, &self.state.campaign).expect("a run is made only of a campaign that its pack has")
    }

    /// The stage that is next or under way, from 0. In a lost run, the one at which it was lost.
    pub fn stage(&self) -> usize {
        self.state.stage
    }

    pub fn party(&self) -> &[Companion] {
        &self.state.party
    }

    /// The cards that the party brings to its next fight.
    pub fn cards(&self) -> impl Iterator<Item = &str> {
        self.state.cards.iter().chain(&self.state.lent_cards).map(|card| &**card)
    }

    pub fn fought(&self) -> &[Fought] {
        &self.state.fought
    }

    /// The battle that is under way.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn next(&self) -> Next<'_> {
        match self.campaign().stages.get(self.state.stage) {
            _ if self.state.lost => Next::Lost,
            _ if self.session.is_some() => Next::Battle,
            None => Next::Cleared,
            Some(stage) => match stage.kind {
                StageKind::Rest => Next::Rest,
                StageKind::Fight | StageKind::Choice => {
                    Next::Fight(stage.routes.iter().map(|it| &*it.encounter).collect())
                }
                StageKind::Pool => Next::Fight(Vec::from_iter(self.draw(stage))),
            },
        }
    }

    /// Starts the battle of a fight that is next. The standing members fill its slots, and any more sit it out.
    pub fn enter(&mut self, encounter: &str, sink: &mut dyn Sink) -> Result<(), Error> {
        let encounter = &*nfc(encounter);
        if !matches!(self.next(), Next::Fight(offered) if offered.contains(&encounter)) {
            return Err(Misstep::NotOffered(encounter.into()).into());
        }
        let party = self.party_for(encounter)?;
        let mut session = Session::start_with(&self.pack, encounter, Some(&party), self.dice().0, sink)?;
        for curse in &self.state.curses {
            if !session.battle().is_over() {
                session.play(Action::Curse { curse: curse.as_str().into() }, sink)?;
            }
        }
        self.session = Some(session);
        Ok(())
    }

    /// Does something before the battle's next turn.
    pub fn play(&mut self, action: Action, sink: &mut dyn Sink) -> Result<(), Error> {
        if matches!(action, Action::Curse { .. }) {
            return Err(Misstep::LateCurse.into());
        }
        self.session.as_mut().ok_or(Misstep::NoBattle)?.play(action, sink)
    }

    /// Plays the battle's next turn.
    pub fn step(&mut self, sink: &mut dyn Sink) -> Result<(), Error> {
        self.session.as_mut().ok_or(Misstep::NoBattle)?.step(sink)
    }

    /// Leaves a battle that is over. Its kills, captures and coins count even if it was lost, and then the reward is empty.
    pub fn conclude(&mut self, progress: &mut Progress) -> Result<Reward, Error> {
        let session = self.session.as_ref().ok_or(Misstep::NoBattle)?;
        let battle = session.battle();
        let stopped = || battle.halt().map_or(Misstep::NotOver.into(), |halt| Error::from(halt.clone()));
        let outcome = battle.outcome().ok_or_else(stopped)?;
        let mut party = self.state.party.clone();
        let full_hp = self.full_hp()?;
        for unit in battle.units().filter(|unit| unit.member().is_some()) {
            if let Some(at) = self.position_of(unit.about().id()) {
                party[at].leave(unit, self.campaign(), full_hp[at]);
            }
        }
        progress.add_battle(&battle.spoils());
        let encounter = session.replay().encounter.clone();
        let turns = battle.turn();
        self.state.fought.push(Fought { stage: self.state.stage, encounter: encounter.clone(), outcome, turns });
        self.state.party = party;
        self.state.lent_cards.clear();
        self.session = None;
        self.state.lost = outcome != Outcome::Victory;
        Ok(if self.state.lost { Reward::default() } else { self.pass(Some(&encounter), progress) })
    }

    /// Takes the rest that is next.
    pub fn rest(&mut self, progress: &mut Progress) -> Result<Reward, Error> {
        if self.next() != Next::Rest {
            return Err(Misstep::NoRest.into());
        }
        let campaign = self.campaign();
        let CampaignStage { heal_percent, revives, .. } = campaign.stages[self.state.stage];
        let mut party = self.state.party.clone();
        for (companion, full_hp) in party.iter_mut().zip(self.full_hp()?) {
            if revives {
                companion.revive(campaign, full_hp);
            }
            companion.heal(heal_percent, full_hp);
        }
        self.state.party = party;
        Ok(self.pass(None, progress))
    }

    /// Pays the stage's reward, and goes on to the next.
    fn pass(&mut self, encounter: Option<&str>, progress: &mut Progress) -> Reward {
        let reward = self.outline().reward(self.state.stage, encounter);
        reward.pay(progress);
        let cards = if self.campaign().carries_cards { &mut self.state.cards } else { &mut self.state.lent_cards };
        cards.extend(reward.cards.iter().map(|card| card.as_str().into()));
        self.state.stage += 1;
        let party = &self.state.party;
        let is_wiped_out = !party.is_empty() && party.iter().all(|it| it.fallen);
        match self.campaign().stages.get(self.state.stage) {
            None => progress.clear_run(self.state.curses.len() as u64),
            Some(next) => self.state.lost = is_wiped_out && next.kind != StageKind::Rest,
        }
        reward
    }

    fn campaign(&self) -> &Campaign {
        self.outline().campaign
    }

    fn misfit(&self, reason: Misfit) -> Error {
        Error::Party { place: self.state.campaign.clone(), reason }
    }

    fn position_of(&self, character: &str) -> Option<usize> {
        self.state.party.iter().position(|it| *it.member.character == *character)
    }

    /// For each member.
    fn full_hp(&self) -> Result<Vec<i64>, Error> {
        let full_hp = |companion: &Companion| {
            let mut unhurt = companion.member.clone();
            unhurt.hp = None;
            seating::find(&self.pack, &unhurt).map(|found| found.full_hp()).map_err(|reason| self.misfit(reason))
        };
        self.state.party.iter().map(full_hp).collect()
    }

    /// The seed of this stage's battle, and the dice for its pool. No choice at another stage changes them.
    fn dice(&self) -> (u64, Dice) {
        let mut dice = Dice::new(Dice::new(self.state.seed).between(0, i64::MAX) as u64 ^ self.state.stage as u64);
        (dice.between(0, u32::MAX.into()) as u64, dice)
    }

    fn draw<'a>(&self, stage: &'a CampaignStage) -> Option<&'a str> {
        let is_new = |route: &&Route| self.state.fought.iter().all(|it| it.encounter != route.encounter);
        let has_new = stage.routes.iter().any(|route| is_new(&route));
        let mut routes = stage.routes.iter().filter(|route| !has_new || is_new(route));
        let mut ticket = self.dice().1.between(1, routes.clone().map(|route| i64::from(route.weight)).sum());
        let drawn = routes.find(|route| {
            ticket -= i64::from(route.weight);
            ticket <= 0
        });
        drawn.map(|route| &*route.encounter)
    }

    fn party_for(&self, encounter: &str) -> Result<Party, Error> {
        let standing = Vec::from_iter(self.state.party.iter().filter(|it| !it.fallen).map(|it| &it.member));
        let find = |member: &&Member| seating::find(&self.pack, member).map_err(|reason| self.misfit(reason));
        let found = standing.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let slots = seating::slots_for(&self.pack.encounter(encounter)?, &found);
        let mut party = Party::default();
        party.members =
            standing.into_iter().zip(slots).filter_map(|(member, slot)| slot.map(|_| member.clone())).collect();
        party.cards = self.cards().map(Into::into).collect();
        Ok(party)
    }
}
