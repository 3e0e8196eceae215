//! The JSON that only the C interface gives. The schemas and the C# types are generated from these.

use std::collections::BTreeMap;

use halfgrid_game::campaign::{Companion, Fought, Next, Outline, Run, Visit};
use halfgrid_game::drill::{AttackKind, AttackView, Branch, Drill, Point};
use halfgrid_game::{
    Adjustment, Aim, Bearer, Idling, Num, Pack, Progress, Session, Table, TimerView, UnitIndex, UnitView,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::boundary::Attempt;

fn owned<'a>(ids: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    ids.into_iter().map(Into::into).collect()
}

/// What a game shows of a definition.
#[derive(Serialize, JsonSchema)]
pub struct About {
    id: String,
    /// In the language that was asked for, else in English or its first language, else its id.
    name: String,
    description: Option<String>,
    tags: Vec<String>,
    /// Its `extra`, as JSON text.
    extra: Option<String>,
    /// The path of a unit's image, from the folder of `sprite_package`.
    sprite: Option<String>,
    sprite_package: Option<String>,
    /// A unit's key colour, as `#RRGGBB`.
    color: Option<String>,
    /// An item's price, in its `currency`.
    price: Option<u32>,
    currency: Option<String>,
    /// Who carries an item that is a relic.
    bearer: Option<Bearer>,
    /// It is 1 for all but a character, weapon or soul that has levels.
    highest_level: usize,
}

impl About {
    pub(crate) fn of(pack: &Pack, table: Table, id: &str, language: &str) -> Attempt<Self> {
        let about = pack.about(table, id).ok_or(format!("the pack has no `{id}` in `{table}`"))?;
        let is_unit = table.namespace() == Table::Units;
        let (sprite, color) = (pack.sprite(id).filter(|_| is_unit), pack.color(id).filter(|_| is_unit));
        let price = pack.price(id).filter(|_| table == Table::Items);
        Ok(Self {
            id: about.id().into(),
            name: about.name(language).into(),
            description: about.description(language).map(Into::into),
            tags: about.tags().into(),
            extra: about.extra().map(Into::into),
            sprite: sprite.map(|it| it.path.into()),
            sprite_package: sprite.map(|it| it.package.into()),
            color: color.map(|[red, green, blue]| format!("#{red:02X}{green:02X}{blue:02X}")),
            price: price.map(|(price, _)| price),
            currency: price.map(|(_, currency)| currency.into()),
            bearer: pack.bearer(id).filter(|_| table == Table::Items),
            highest_level: pack.highest_level(table, id),
        })
    }
}

/// What a player can read off the board, beyond the state.
#[derive(Serialize, JsonSchema)]
pub struct Outlook {
    /// The number of rows and columns of each grid.
    grid: u8,
    turn_limit: u32,
    /// Whether allies can still be deployed.
    deploying: bool,
    paused: bool,
    hand: Vec<HeldCard>,
    /// The units that stand, in the order of the next turn.
    order: Vec<String>,
    /// For each of those that has an intent or weapon.
    forecasts: Vec<Forecast>,
    /// The units that the player can interact with.
    interactive: Vec<String>,
    collapsed_rows: Vec<i16>,
    fortified_rows: Vec<i16>,
    waves: Vec<ComingWave>,
    timers: Vec<TimerView>,
    /// How a resumed or reloaded battle differs from what was saved.
    adjustments: Vec<Adjustment>,
}

/// A card of the player's hand.
#[derive(Serialize, JsonSchema)]
struct HeldCard {
    card: String,
    cost: u32,
    aim: Aim,
    /// Why it can't be played now, in English.
    refusal: Option<String>,
}

/// What a unit would do if its count ran out now.
#[derive(Serialize, JsonSchema)]
struct Forecast {
    unit: String,
    /// Why it would do nothing.
    idles: Option<Idling>,
    /// The best first.
    targets: Vec<String>,
    /// The rows in which it looks for targets.
    reach: Vec<i16>,
    blows: Vec<Blow>,
}

/// What an action would do to one unit, on average. It gives none of the battle's dice away.
#[derive(Serialize, JsonSchema)]
struct Blow {
    unit: String,
    damage: f64,
    /// Healing and shields.
    aid: f64,
}

/// A wave that has not come yet.
#[derive(Serialize, JsonSchema)]
struct ComingWave {
    wave: u8,
    /// The turn for which it comes even if enemies still stand.
    turn: Option<u32>,
}

impl Outlook {
    pub(crate) fn of(session: &Session) -> Self {
        let battle = session.battle();
        let id = |unit: UnitIndex| battle.unit_at(unit).map(UnitView::id);
        let blow = |it: halfgrid_game::Blow| Some(Blow { unit: id(it.unit)?, damage: it.damage, aid: it.aid });
        let forecast = |unit: UnitIndex| {
            let forecast = battle.forecast(unit)?;
            Some(Forecast {
                unit: id(unit)?,
                idles: forecast.idles,
                targets: forecast.targets.into_iter().filter_map(id).collect(),
                reach: battle.reach(unit),
                blows: battle.blows(unit).into_iter().filter_map(blow).collect(),
            })
        };
        let hand = battle.hand().zip(0..).map(|(card, slot)| HeldCard {
            card: card.about.id().into(),
            cost: card.cost,
            aim: card.aim,
            refusal: battle.card_refusal(slot).map(|why| why.to_string()),
        });
        let (order, rows) = (battle.order(), 1..=i16::from(battle.grid()));
        Self {
            grid: battle.grid(),
            turn_limit: battle.turn_limit(),
            deploying: battle.is_deploying(),
            paused: battle.is_paused(),
            hand: hand.collect(),
            order: order.iter().copied().filter_map(id).collect(),
            forecasts: order.iter().copied().filter_map(forecast).collect(),
            interactive: order.into_iter().filter(|&unit| battle.is_interactive(unit)).filter_map(id).collect(),
            collapsed_rows: rows.clone().filter(|&row| battle.is_collapsed(row)).collect(),
            fortified_rows: rows.filter(|&row| battle.is_fortified(row)).collect(),
            waves: battle.coming_waves().map(|it| ComingWave { wave: it.wave, turn: it.turn }).collect(),
            timers: battle.timers(),
            adjustments: session.adjustments().into(),
        }
    }
}

/// A campaign, before a run.
#[derive(Serialize, JsonSchema)]
pub struct CampaignOutline {
    /// The most characters that a party may have.
    party_size: usize,
    /// The characters that set out if no party is given.
    offered_party: Vec<String>,
    curses: Vec<String>,
    /// Those of them that this player may take.
    open_curses: Vec<String>,
    /// For each stage, the encounters that it can be. A rest has none.
    stages: Vec<Vec<String>>,
    /// For each stage, the offers that it can be.
    offers: Vec<Vec<String>>,
}

impl CampaignOutline {
    pub(crate) fn of(outline: Outline, progress: &Progress) -> Self {
        Self {
            party_size: outline.party_size(),
            offered_party: outline.offered_party().members.iter().map(|it| it.character.to_string()).collect(),
            curses: owned(outline.curses()),
            open_curses: owned(outline.open_curses(progress)),
            stages: outline.stages().into_iter().map(owned).collect(),
            offers: (0..outline.stages().len()).map(|stage| owned(outline.offers(stage))).collect(),
        }
    }
}

/// What a run waits for: to enter a `fight`, to play and conclude a `battle`, to `rest`, to take one of several
/// `ways` of which some are offers, to answer an `offer`, or nothing more.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum RunStep {
    Fight,
    Battle,
    Rest,
    Cleared,
    Lost,
    Ways,
    Offer,
}

/// A member of a run's party.
#[derive(Serialize, JsonSchema)]
struct RunMember {
    character: String,
    /// There is none while it is unhurt.
    hp: Option<i64>,
    /// The rest of its build. What is absent is its own, or at level 1.
    weapon: Option<String>,
    second_weapon: Option<String>,
    soul: Option<String>,
    level: Option<u8>,
    weapon_level: Option<u8>,
    second_weapon_level: Option<u8>,
    soul_level: Option<u8>,
    relics: Vec<String>,
    /// It sits out every fight, until a rest revives it.
    fallen: bool,
}

/// A run as it stands.
#[derive(Serialize, JsonSchema)]
pub struct RunState {
    next: RunStep,
    /// The encounters that can be entered. There are several only if the player has the choice.
    offered: Vec<String>,
    /// The offers that can be visited.
    offers: Vec<String>,
    /// The currencies that last only for this run.
    purse: BTreeMap<String, u64>,
    visits: Vec<Visit>,
    /// The stage that is next or under way, from 0.
    stage: usize,
    party: Vec<RunMember>,
    /// The cards that the party brings to its next fight.
    cards: Vec<String>,
    /// The relics that the whole party carries.
    relics: Vec<String>,
    fought: Vec<Fought>,
    /// What resuming had to change, since the content has.
    adjustments: Vec<Adjustment>,
}

impl RunState {
    pub(crate) fn of(run: &Run) -> Attempt<Self> {
        let (next, offered) = match run.next() {
            Next::Fight(offered) => (RunStep::Fight, owned(offered)),
            Next::Ways { fights, .. } => (RunStep::Ways, owned(fights)),
            Next::Offer => (RunStep::Offer, Vec::new()),
            Next::Battle => (RunStep::Battle, Vec::new()),
            Next::Rest => (RunStep::Rest, Vec::new()),
            Next::Cleared => (RunStep::Cleared, Vec::new()),
            Next::Lost => (RunStep::Lost, Vec::new()),
            other => return Err(format!("halfgrid has a bug: the C interface has no word for {other:?}").into()),
        };
        let member = |Companion { member, fallen, .. }: &Companion| RunMember {
            character: member.character.to_string(),
            hp: member.hp.map(Into::into),
            weapon: member.weapon.as_ref().map(ToString::to_string),
            second_weapon: member.second_weapon.as_ref().map(ToString::to_string),
            soul: member.soul.as_ref().map(ToString::to_string),
            level: member.level,
            weapon_level: member.weapon_level,
            second_weapon_level: member.second_weapon_level,
            soul_level: member.soul_level,
            relics: owned(member.relics.iter().map(|it| &**it)),
            fallen: *fallen,
        };
        let party = run.party().iter().map(member).collect();
        Ok(Self {
            next,
            offered,
            offers: if let Next::Ways { offers, .. } = run.next() { owned(offers) } else { Vec::new() },
            purse: run.purse().clone(),
            visits: run.visits().into(),
            stage: run.stage(),
            party,
            cards: owned(run.cards()),
            relics: owned(run.relics()),
            fought: run.fought().into(),
            adjustments: run.adjustments().into(),
        })
    }
}

/// All that does not change in a drill.
#[derive(Serialize, JsonSchema)]
pub struct DrillLayout {
    /// How many frames it lasts at most.
    frames: u32,
    /// Their ids. Events and attacks name an enemy by its position here.
    enemies: Vec<String>,
    /// In order of impact. Events name an attack by its position here.
    attacks: Vec<DrillAttack>,
    /// The two ends of each.
    walls: Vec<[Point; 2]>,
}

/// One attack of a drill's timeline.
#[derive(Serialize, JsonSchema)]
struct DrillAttack {
    /// The frame of its impact.
    frame: u32,
    enemy: usize,
    kind: AttackKind,
    signal: Option<Branch>,
    /// In metres.
    reach: Num,
}

impl DrillLayout {
    pub(crate) fn of(drill: &Drill) -> Self {
        let attack =
            |AttackView { frame, enemy, kind, signal, reach, .. }| DrillAttack { frame, enemy, kind, signal, reach };
        Self {
            frames: drill.frames(),
            enemies: drill.arena().enemies.iter().map(|it| it.id.clone()).collect(),
            attacks: drill.attacks().into_iter().map(attack).collect(),
            walls: drill.walls().collect(),
        }
    }
}
