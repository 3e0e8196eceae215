//! One party's way through a campaign.

use crate::progress::add;
use halfgrid_schemas::RUNTIME_FORMAT;
use halfgrid_schemas::content::{COINS, nfc};
use halfgrid_schemas::pack::{Campaign, CampaignStage, Route, StageKind};

use super::migration::Migration;
use super::save::Ending;
use super::{Companion, Fought, Outline, Reward, Save, stages};
use crate::battle::build::{self, Build};
use crate::battle::seating;
use crate::dice::Dice;
use crate::{
    Action, Adjustment, Bearer, Error, Member, Outcome, Pack, Party, PartyError, Progress, Replay, RunError, Session,
    Sink, Table,
};

/// What a run asks for now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next<'a> {
    /// [`Run::enter`] one of these encounters. There are several only if the player has the choice.
    Fight(Vec<&'a str>),
    /// [`Run::enter`] one of `fights`, or [`Run::visit`] one of `offers`. There is at least one offer.
    Ways {
        fights: Vec<&'a str>,
        offers: Vec<&'a str>,
    },
    /// [`Run::offer`] is open: [`Run::choose`] from it, or [`Run::leave`] it.
    Offer,
    /// Play the battle, and once it is over, [`Run::conclude`] it.
    Battle,
    /// [`Run::rest`].
    Rest,
    Cleared,
    Lost,
}

/// A party on its way through a campaign. The pack, the seed and the player's choices decide all of it.
#[derive(Clone, Debug)]
pub struct Run {
    pub(super) pack: Pack,
    /// Without its `battle`, which `session` has.
    pub(super) state: Save,
    session: Option<Session>,
    adjustments: Vec<Adjustment>,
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
        if let Some(locked) = run.party().iter().map(|it| &it.member).find(|it| !roster.contains(&&*it.character)) {
            return Err(run.misfit(PartyError::Locked(locked.character.to_string())));
        }
        let open = run.outline().open_curses(progress);
        match run.state.curses.iter().find(|curse| !open.contains(&curse.as_str())) {
            Some(locked) => Err(RunError::LockedCurse(locked.clone()).into()),
            None => Ok(run),
        }
    }

    /// Starts a run with any characters and curses, locked or not, as previews and simulations do.
    pub fn rehearse(pack: &Pack, campaign: &str, seed: u64, party: &Party, curses: &[&str]) -> Result<Self, Error> {
        let outline = Outline::new(pack, campaign)?;
        let party = &*pack.followed(party, |party| pack.follow_party(party));
        let misfit = |reason| Error::Party { place: outline.campaign.id.clone(), reason };
        if party.members.is_empty() && !outline.offered_party().members.is_empty() {
            return Err(misfit(PartyError::Empty));
        }
        seating::find_all(pack, party, outline.party_size()).map_err(misfit)?;
        seating::cards(pack, party).map_err(misfit)?;
        let curses = Vec::from_iter(curses.iter().map(|curse| pack.current_id(Table::Curses, &nfc(curse)).to_owned()));
        for (position, curse) in curses.iter().enumerate() {
            if !outline.curses().contains(&curse.as_str()) {
                return Err(RunError::NoCurse(curse.clone()).into());
            }
            if curses[..position].contains(curse) {
                return Err(RunError::CurseTwice(curse.clone()).into());
            }
        }
        let own_cards = outline.campaign.cards.iter().map(|&card| pack.tables()[card].id.as_str().into());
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
            relics: party.relics.clone(),
            deck: party.deck.clone(),
            purse: Default::default(),
            fought: Vec::new(),
            visits: Vec::new(),
            battle: None,
            stages: stages::of(outline),
            ending: None,
        };
        Ok(Self { pack: pack.clone(), state, session: None, adjustments: Vec::new() })
    }

    /// Goes on from a save, on this or a later build of the pack. A battle under way is played again into `sink`.
    /// [`Run::adjustments`] then says what the build has changed.
    pub fn resume(pack: &Pack, save: &Save, sink: &mut dyn Sink) -> Result<Self, Error> {
        if save.format > RUNTIME_FORMAT {
            return Err(Error::NewerSave(save.format));
        }
        let (mut state, mut migration) = (save.clone(), Migration { pack, adjustments: Vec::new() });
        let has_its_stage = migration.save(&mut state, Outline::new(pack, &save.campaign)?);
        let battle = state.battle.take();
        state.ending = state.ending.filter(|_| battle.is_some());
        let mut run = Self { pack: pack.clone(), state, session: None, adjustments: migration.adjustments };
        if let Some(replay) = battle {
            run.resume_battle(replay.followed(pack).into_owned(), has_its_stage, sink)?;
        }
        if run.session.is_none() && !run.state.lost && run.is_stranded() {
            run.state.lost = true;
            run.adjustments.push(Adjustment::PartyGone);
        }
        Ok(run)
    }

    /// A battle is played again only if it is sure to go as it went.
    fn resume_battle(&mut self, replay: Replay, has_its_stage: bool, sink: &mut dyn Sink) -> Result<(), Error> {
        replay.check_format()?;
        let encounter = replay.encounter.clone();
        let goes_alike = Session::resume(&self.pack, &replay, &mut ())
            .is_ok_and(|it| it.adjustments().is_empty() && it.battle().turn() == replay.turn);
        let is_on_the_way = has_its_stage && self.state.stages[self.state.stage].fights.contains(&encounter);
        match &self.state.ending {
            ending if goes_alike && (is_on_the_way || ending.is_some()) => {
                self.session = Some(Session::resume(&self.pack, &replay, sink)?);
                self.note_ending()?;
            }
            Some(ending) => {
                self.session = Some(Session::ended(&self.pack, replay, ending.fought.outcome));
                self.adjustments.push(Adjustment::ResultKept { encounter });
            }
            None if is_on_the_way && !self.is_stranded() => {
                self.begin(&encounter, sink)?;
                self.adjustments.push(Adjustment::BattleRestarted { encounter });
            }
            None => self.adjustments.push(Adjustment::BattleDropped { encounter }),
        }
        Ok(())
    }

    /// What [`Run::resume`] had to change, for the game to tell the player.
    pub fn adjustments(&self) -> &[Adjustment] {
        &self.adjustments
    }

    /// The run so far, between fights or within one.
    pub fn save(&self) -> Save {
        Save { battle: self.session.as_ref().map(|session| session.replay().clone()), ..self.state.clone() }
    }

    pub(crate) fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn outline(&self) -> Outline<'_> {
        Outline::new(&self.pack, &self.state.campaign).expect("a run is made only of a campaign that its pack has")
    }

    /// The stage that is next or under way, from 0. In a lost run, the one at which it was lost.
    pub fn stage(&self) -> usize {
        self.open_visit().map_or(self.state.stage, |it| it.stage)
    }

    /// Gives the rest of the run other dice, for imagining how it might go.
    pub fn reseed(&mut self, seed: u64) {
        self.state.seed = seed;
    }

    pub fn party(&self) -> &[Companion] {
        &self.state.party
    }

    /// The cards that the party brings to its next fight.
    pub fn cards(&self) -> impl Iterator<Item = &str> {
        self.state.cards.iter().chain(&self.state.lent_cards).map(|card| &**card)
    }

    /// The relics that the whole party carries.
    pub fn relics(&self) -> impl Iterator<Item = &str> {
        self.state.relics.iter().map(|relic| &**relic)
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
            _ if self.open_visit().is_some() => Next::Offer,
            None => Next::Cleared,
            Some(stage) if stage.kind == StageKind::Rest => Next::Rest,
            Some(stage) => {
                let routes = match stage.kind {
                    StageKind::Pool => Vec::from_iter(self.draw(stage)),
                    _ => stage.routes.iter().collect(),
                };
                let offers = Vec::from_iter(routes.iter().filter_map(|it| it.offer.as_deref()));
                let mut fights = Vec::from_iter(routes.iter().filter(|it| it.offer.is_none()).map(|it| &*it.encounter));
                if offers.is_empty() {
                    return Next::Fight(fights);
                }
                fights.retain(|_| self.has_fighters());
                Next::Ways { fights, offers }
            }
        }
    }

    /// Whether it is cleared or lost.
    pub fn is_over(&self) -> bool {
        let is_busy = self.session.is_some() || self.open_visit().is_some();
        self.state.lost || !is_busy && self.state.stage >= self.campaign().stages.len()
    }

    /// Goes to an offer that is next, and opens it. The stage's reward is paid on arrival.
    pub fn visit(&mut self, offer: &str, progress: &mut Progress) -> Result<Reward, Error> {
        let offer = self.pack.current_id(Table::Offers, &nfc(offer)).to_owned();
        if !matches!(self.next(), Next::Ways { offers, .. } if offers.contains(&&*offer)) {
            return Err(RunError::NotOnTheWay(offer).into());
        }
        self.state.stages[self.state.stage].behind = true;
        self.pass(self.state.stage, Some(&offer), self.outline().reward_at_offer(self.state.stage, &offer), progress)
    }

    /// Starts the battle of a fight that is next. The standing members fill its slots, and any more sit it out.
    pub fn enter(&mut self, encounter: &str, sink: &mut dyn Sink) -> Result<(), Error> {
        let encounter = self.pack.current_id(Table::Encounters, &nfc(encounter)).to_owned();
        if !matches!(self.next(), Next::Fight(fights) | Next::Ways { fights, .. } if fights.contains(&&*encounter)) {
            return Err(RunError::NotOffered(encounter).into());
        }
        self.begin(&encounter, sink)
    }

    fn begin(&mut self, encounter: &str, sink: &mut dyn Sink) -> Result<(), Error> {
        let party = self.party_for(encounter)?;
        let mut session =
            Session::start_with(&self.pack, encounter, party.as_ref(), self.dice(self.state.stage).0, sink)?;
        for curse in &self.state.curses {
            if !session.battle().is_over() {
                session.play(Action::Curse { curse: curse.as_str().into() }, sink)?;
            }
        }
        self.session = Some(session);
        self.note_ending()
    }

    /// Does something before the battle's next turn.
    pub fn play(&mut self, action: Action, sink: &mut dyn Sink) -> Result<(), Error> {
        if matches!(action, Action::Curse { .. }) {
            return Err(RunError::LateCurse.into());
        }
        self.session.as_mut().ok_or(RunError::NoBattle)?.play(action, sink)?;
        self.note_ending()
    }

    /// Plays the battle's next turn.
    pub fn step(&mut self, sink: &mut dyn Sink) -> Result<(), Error> {
        self.session.as_mut().ok_or(RunError::NoBattle)?.step(sink)?;
        self.note_ending()
    }

    /// Enters a fight, has `play` take its battle to the end, and concludes it. No play is recorded.
    #[cfg(feature = "simulation")]
    pub fn fight(
        &mut self,
        encounter: &str,
        progress: &mut Progress,
        play: impl FnOnce(&mut crate::Battle) -> Result<(), crate::Halt>,
    ) -> Result<Reward, Error> {
        self.enter(encounter, &mut ())?;
        play(self.session.as_mut().ok_or(RunError::NoBattle)?.battle_mut())?;
        self.note_ending()?;
        self.conclude(progress)
    }

    /// From the moment that a battle ends its result is a fact, which no later content changes.
    fn note_ending(&mut self) -> Result<(), Error> {
        let Some(session) = self.session.as_ref().filter(|_| self.state.ending.is_none()) else { return Ok(()) };
        let (battle, encounter, stage) = (session.battle(), session.encounter(), self.state.stage);
        let Some(outcome) = battle.outcome() else { return Ok(()) };
        let (mut party, full_hp) = (self.state.party.clone(), self.full_hp()?);
        for unit in battle.units().filter(|unit| unit.member().is_some()) {
            if let Some(at) = party.iter().position(|it| *it.member.character == *unit.about().id()) {
                party[at].leave(unit.presence(), battle.wounds(unit.index()), self.campaign(), full_hp[at]);
            }
        }
        let is_won = outcome == Outcome::Victory;
        let reward = if is_won { self.outline().reward(stage, Some(encounter)) } else { Reward::default() };
        let fought = Fought { stage, encounter: encounter.into(), outcome, turns: battle.turn() };
        self.state.ending = Some(Ending { fought, spoils: battle.spoils(), reward, party });
        self.state.stages[stage].behind = is_won;
        Ok(())
    }

    /// Leaves a battle that is over. Its kills, captures and coins count even if it was lost, and then the reward is empty.
    pub fn conclude(&mut self, progress: &mut Progress) -> Result<Reward, Error> {
        let battle = self.session.as_ref().ok_or(RunError::NoBattle)?.battle();
        let stopped = || battle.halt().map_or(RunError::NotOver.into(), |halt| Error::from(halt.clone()));
        let Ending { fought, mut spoils, reward, party } = self.state.ending.take().ok_or_else(stopped)?;
        spoils.pack = Some(self.pack.clone());
        progress.add_battle(&spoils);
        self.add_to_purse(COINS, spoils.coins);
        let stage = fought.stage;
        self.state.lost = fought.outcome != Outcome::Victory;
        self.state.fought.push(fought);
        self.state.party = party;
        self.state.lent_cards.clear();
        self.session = None;
        if self.state.lost { Ok(reward) } else { self.pass(stage, None, reward, progress) }
    }

    /// Takes the rest that is next.
    pub fn rest(&mut self, progress: &mut Progress) -> Result<Reward, Error> {
        if self.next() != Next::Rest {
            return Err(RunError::NoRest.into());
        }
        let stage = self.state.stage;
        let CampaignStage { heal_percent, revives, .. } = self.campaign().stages[stage];
        self.recover(heal_percent, revives)?;
        self.state.stages[stage].behind = true;
        self.pass(stage, None, self.outline().reward(stage, None), progress)
    }

    pub(super) fn recover(&mut self, heal_percent: u32, revives: bool) -> Result<(), Error> {
        let mut party = self.state.party.clone();
        for (companion, full_hp) in party.iter_mut().zip(self.full_hp()?) {
            if revives {
                companion.revive(self.campaign(), full_hp);
            }
            companion.heal(heal_percent, full_hp);
        }
        self.state.party = party;
        Ok(())
    }

    /// Pays a stage's reward, opens its offers, and goes on to the first stage that is not behind the run.
    /// Cards, relics and the purse belong to the run, and all else to the player.
    fn pass(
        &mut self,
        stage: usize,
        own: Option<&str>,
        reward: Reward,
        progress: &mut Progress,
    ) -> Result<Reward, Error> {
        reward.currency.iter().for_each(|(currency, &amount)| self.earn(currency, amount, progress));
        progress.curses.extend(reward.curses.iter().cloned());
        if !reward.cards.is_empty() || !reward.items.is_empty() {
            self.take_things(&reward, progress)?;
        }
        let seed = self.dice(stage).0;
        for (number, offer) in (1..).zip(own.into_iter().chain(reward.drafts.iter().map(|it| &**it))) {
            self.open(stage, offer, Dice::new(seed + (number << 32)), progress);
        }
        self.state.stage = self.state.stages.iter().position(|it| !it.behind).unwrap_or(self.campaign().stages.len());
        self.settle(progress);
        Ok(reward)
    }

    fn take_things(&mut self, reward: &Reward, progress: &mut Progress) -> Result<(), Error> {
        let mut party = self.whole_party();
        party.cards.extend(reward.cards.iter().map(|card| card.as_str().into()));
        for item in &reward.items {
            match self.pack.bearer(item) {
                Some(Bearer::Party) if party.relics.len() < build::MOST_RELICS => {
                    party.relics.push(item.as_str().into())
                }
                _ => add(&mut progress.items, item, 1),
            }
        }
        self.become_party(party)
    }

    pub(super) fn settle(&mut self, progress: &mut Progress) {
        self.state.lost = self.is_stranded();
        self.credit(progress);
    }

    /// Notes in the progress all that the run has earned by now. Doing so twice changes nothing.
    pub(super) fn credit(&self, progress: &mut Progress) {
        let is_through = !self.state.lost && self.session.is_none() && self.state.stage >= self.campaign().stages.len();
        let curses = if is_through { self.state.curses.len() } else { 0 };
        progress.clear_run(&self.pack, curses as u64);
    }

    /// Only a project with no characters has runs with no party.
    fn has_fighters(&self) -> bool {
        self.state.party.iter().any(|it| !it.fallen)
            || self.state.party.is_empty() && self.outline().offered_party().members.is_empty()
    }

    /// Whether only fights are next, and nobody stands.
    fn is_stranded(&self) -> bool {
        !self.has_fighters() && matches!(self.next(), Next::Fight(_))
    }

    pub(super) fn campaign(&self) -> &Campaign {
        self.outline().campaign
    }

    fn misfit(&self, reason: PartyError) -> Error {
        Error::Party { place: self.state.campaign.clone(), reason }
    }

    fn builds<'a>(&self, members: impl Iterator<Item = &'a Member>) -> Result<Vec<Build<'_>>, Error> {
        let builds = build::relics(&self.pack, &self.state.relics, Bearer::Party)
            .and_then(|shared| members.map(|it| Build::of(&self.pack, it, &shared)).collect());
        builds.map_err(|reason| self.misfit(reason))
    }

    /// The HP that each of [`Run::party`] has when it is unhurt.
    pub fn full_hp(&self) -> Result<Vec<i64>, Error> {
        let all = build::relics(&self.pack, &self.state.relics, Bearer::Party)
            .and_then(|shared| self.party().iter().map(|it| build::full_hp(&self.pack, &it.member, &shared)).collect());
        all.map_err(|reason| self.misfit(reason))
    }

    /// The seed of a stage's battle and offers, and the dice for its pool. No choice at another stage changes them.
    fn dice(&self, stage: usize) -> (u64, Dice) {
        let number = self.state.stages.get(stage).map_or(0, |it| it.number);
        let mut dice = Dice::new(Dice::new(self.state.seed).between(0, i64::MAX) as u64 ^ number);
        (dice.between(0, u32::MAX.into()) as u64, dice)
    }

    fn draw<'a>(&self, stage: &'a CampaignStage) -> Option<&'a Route> {
        let is_new = |route: &&Route| match &route.offer {
            Some(offer) => self.state.visits.iter().all(|it| it.offer != *offer),
            None => self.state.fought.iter().all(|it| it.encounter != route.encounter),
        };
        let has_new = stage.routes.iter().any(|route| is_new(&route));
        let mut routes = stage.routes.iter().filter(|route| !has_new || is_new(route));
        let drawn = self.dice(self.state.stage).1.by_weight(routes.clone().map(|route| route.weight))?;
        routes.nth(drawn)
    }

    /// The party that would enter a fight now. `None` if no member fits a slot: the stand-ins then fight.
    pub fn party_for(&self, encounter: &str) -> Result<Option<Party>, Error> {
        let standing = Vec::from_iter(self.state.party.iter().filter(|it| !it.fallen).map(|it| &it.member));
        let found = self.builds(standing.iter().copied())?;
        let encounter = self.pack.encounter(encounter)?;
        let slots = seating::slots_for(&encounter, &found);
        let seated = standing.into_iter().zip(slots).filter_map(|(member, slot)| slot.map(|_| member.clone()));
        let cards = self.cards().take(seating::LARGEST_HAND.saturating_sub(encounter.cards.len()));
        let party = Party {
            members: seated.collect(),
            cards: cards.map(Into::into).collect(),
            relics: self.state.relics.clone(),
            deck: self.state.deck.clone().or(self.campaign().deck.map(Into::into)),
        };
        Ok((!party.members.is_empty() || encounter.placements.iter().all(|it| !it.slot)).then_some(party))
    }
}
