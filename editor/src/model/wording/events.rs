//! The battle log's lines, with names where the runtime's own have ids.

use halfgrid_game::{Arithmetic, Battle, Event, EventKind, Num, Outcome, Warning as Trouble};
use halfgrid_jobs::report::mends;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::steps::stacked;
use super::teller::Teller;
use super::{labels, reasons};

/// How a hit's damage came about.
pub fn arithmetic(it: &Arithmetic) -> String {
    let raised = |percent: Num| (!percent.is_zero()).then(|| Num::ONE.raised_by(percent));
    let parts = [
        Some(say!("damage-defence-defence-at-least", damage = it.physical, defence = it.defence)),
        it.crit.map(|factor| say!("factor-crit", factor)),
        it.block.map(|factor| say!("factor-block", factor)),
        raised(it.dealt).map(|factor| say!("factor-dealt", factor)),
        raised(it.taken).map(|factor| say!("factor-taken", factor)),
        (!it.fixed.is_zero()).then(|| say!("damage-fixed", damage = it.fixed)),
        Some(match (it.exact(), it.total()) {
            (exact, total) if exact == total.into() => format!("= {total}"),
            (exact, total) => say!("exact-so-total", exact, total),
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

fn hit(attacker: String, unit: String, [damage, absorbed, hp]: [i64; 3], arithmetic: &Arithmetic) -> String {
    let mut parts = vec![match arithmetic.crit {
        Some(_) => say!("attacker-crits-unit-for-damage", attacker, unit, damage),
        None => say!("attacker-hits-unit-for-damage", attacker, unit, damage),
    }];
    parts.extend(arithmetic.block.map(|_| say!("blocked").into()));
    parts.extend((absorbed > 0).then(|| say!("absorbed-on-shield", absorbed)));
    say!("what-hp-hp-left", what = parts.join(", "), hp)
}

/// `None` for an event that is about some unit.
fn of_the_field(kind: &EventKind) -> Option<String> {
    use EventKind::*;
    Some(match kind {
        Retreated { side, .. } => say!("side-retreat", side = labels::word_of("Side", side)),
        ZoneLaid { zone, cell, .. } => {
            say!("zone-is-laid-at-cell", zone = mends::zone(*zone), cell = mends::cell(*cell))
        }
        RowCollapsed { row, .. } => say!("row-row-collapses", row),
        RowFortified { row, .. } => say!("row-row-is-fortified", row),
        TimerSet { name, due, .. } => say!("timer-name-is-set", name, due),
        WaveArrived { wave, .. } => say!("wave-wave-arrives", wave),
        Reshuffled => say!("discards-are-shuffled").into(),
        Paused => say!("units-are-paused").into(),
        Resumed => say!("units-go-on").into(),
        HostCommand { command, arguments, .. } => {
            say!("for-game-command-arguments", command, arguments = arguments.join(", "))
        }
        HostQuery { query, value, .. } => say!("from-game-query-value", query, value),
        Warning { warning: Trouble::Undefined, .. } => say!("warning-division-by-0").into(),
        Warning {
            warning: Trouble::SpawnBlocked { definition, .. } | Trouble::NoRoomToSummon { definition, .. },
            ..
        } => say!("warning-there-is-no-room", definition),
        Ended { outcome: Outcome::Draw, .. } => say!("battle-ends-in-draw").into(),
        Ended { outcome, .. } => {
            say!("battle-ends-in-outcome", outcome = labels::outcome(outcome))
        }
        _ => return None,
    })
}

impl Teller<'_> {
    /// A unit's name. Where several share it, each has its number among them.
    pub fn unit(self, battle: &Battle, id: &str) -> String {
        if id == "GM_A" {
            return say!("your-side").into();
        }
        let Some(unit) = battle.unit(id) else { return self.name(Table::Units, id).into() };
        let mut alike = battle.units().filter(|it| it.about().id() == unit.about().id());
        match (alike.clone().count(), alike.position(|it| it.index() == unit.index())) {
            (2.., Some(position)) => format!("{} {}", unit.name(self.language), position + 1),
            _ => unit.name(self.language),
        }
    }

    /// An intent, a weapon and a soul can share an id.
    fn skill_name(self, battle: &Battle, unit: &str, id: &str) -> String {
        let unit = battle.unit(unit);
        let own = unit.and_then(|it| self.skill(it)).filter(|key| *key.id == *id).map(|key| key.table);
        let soul = unit
            .and_then(|it| it.build())
            .map(|it| if it.second_weapon == Some(id) { Table::Weapons } else { Table::Souls });
        let mut tables = own.into_iter().chain(soul).chain([Table::Intents, Table::Weapons, Table::Souls]);
        let named = tables.find_map(|it| self.workspace.definition(it, id));
        named.map_or(id, |it| it.name(self.language)).into()
    }

    /// Such as "survive 6 turns".
    pub fn battle_goal(self, battle: &Battle, goal: &halfgrid_game::GoalView) -> String {
        let unit = goal.unit.as_ref().map(|id| self.unit(battle, id)).unwrap_or_default();
        halfgrid_jobs::report::findings::goal(goal.kind, &unit, goal.turn.unwrap_or_default())
    }

    /// Why a play is refused.
    pub fn refusal(self, battle: &Battle, refusal: &halfgrid_game::Refusal) -> String {
        let name =
            |id: &str| battle.unit(id).map_or_else(|| self.name(Table::Cards, id).into(), |_| self.unit(battle, id));
        reasons::of_refusal(refusal, &name)
    }

    /// `battle` is one in which all the event's units have appeared.
    pub fn event(self, battle: &Battle, event: &Event) -> String {
        use EventKind::*;
        let name = |id: &str| self.unit(battle, id);
        let status = |status| labels::word_of("Status", status).to_lowercase();
        let mut event = event.clone();
        event.translate(self.language);
        match &event.kind {
            CardPlayed { card, unit, .. } => {
                say!("you-play-card-on-unit", card = self.name(Table::Cards, card), unit = name(unit))
            }
            CardAimed { card, cell, .. } => {
                say!("you-aim-card-at-cell", card = self.name(Table::Cards, card), cell = mends::cell(*cell))
            }
            CardDrawn { card, .. } => say!("you-draw-card", card = self.name(Table::Cards, card)),
            Reacted { unit, source, .. } => {
                let (table, id) = source.split_once('/').unwrap_or_default();
                say!(
                    "unit-sets-off-source",
                    unit = name(unit),
                    source = Table::from_key(table).map_or(id, |it| self.name(it, id))
                )
            }
            Acted { unit, skill, .. } => {
                say!("unit-uses-skill", unit = name(unit), skill = self.skill_name(battle, unit, skill))
            }
            Idled { unit, reason, .. } => say!("unit-idles-why", unit = name(unit), why = reasons::of_idling(*reason)),
            Weakened { unit, .. } => say!("unit-is-weakened-by-idling", unit = name(unit)),
            Moved { unit, to, .. } => say!("unit-moves-to-cell", unit = name(unit), cell = mends::cell(*to)),
            Hit { attacker, unit, damage, absorbed, hp, arithmetic, .. } => {
                hit(name(attacker), name(unit), [*damage, *absorbed, *hp], arithmetic)
            }
            Dodged { attacker, unit, .. } => say!("unit-dodges-attacker", unit = name(unit), attacker = name(attacker)),
            Cancelled { attacker, unit, by, .. } => {
                let cause = if *by == "silence" {
                    status(halfgrid_game::Status::Silence)
                } else {
                    labels::word_of("StatId", by)
                };
                say!("hit-of-attacker-on-unit", attacker = name(attacker), unit = name(unit), cause)
            }
            Burned { unit, damage, hp, .. } => say!("unit-burns-for-damage-hp", unit = name(unit), damage, hp),
            Healed { unit, amount, hp, .. } => say!("unit-heals-amount-hp-hp", unit = name(unit), amount, hp),
            Shielded { unit, amount, shield, .. } => {
                say!("unit-gains-amount-shield-shield", unit = name(unit), amount, shield)
            }
            ManaChanged { unit, mp, .. } => say!("unit-has-mp-mana", unit = name(unit), mp),
            BuffGained { unit, buff, stacks, .. } => {
                say!("unit-gains-buff", unit = name(unit), buff = stacked(self.name(Table::Buffs, buff), *stacks))
            }
            BuffLost { unit, buff, .. } => {
                say!("unit-loses-buff", unit = name(unit), buff = self.name(Table::Buffs, buff))
            }
            StatusGained { unit, status: it, .. } => say!("unit-is-status", unit = name(unit), status = status(*it)),
            StatusLost { unit, status: it, .. } => {
                say!("unit-is-no-longer-status", unit = name(unit), status = status(*it))
            }
            IntentSwitched { unit, intent, .. } => {
                say!("unit-changes-to-intent", unit = name(unit), intent = self.name(Table::Intents, intent))
            }
            Spawned { unit, cell, .. } => say!("unit-joins-at-cell", unit = name(unit), cell = mends::cell(*cell)),
            Survived { unit, hp, .. } => say!("unit-stays-standing-with-hp", unit = name(unit), hp),
            Fell { unit, .. } => say!("unit-falls", unit = name(unit)),
            Captured { unit, .. } => say!("unit-is-captured", unit = name(unit)),
            Resonating { unit, until, .. } => say!("unit-resonates-until-end", unit = name(unit), until),
            LookChanged { unit, attribute, on, .. } => {
                let (unit, look) = (name(unit), self.name(Table::Attributes, attribute));
                if *on { say!("unit-takes-on-look-look", unit, look) } else { say!("unit-drops-look-look", unit, look) }
            }
            Bubble { unit, text, .. } => say!("unit-says-text", unit = name(unit), text),
            Bark { unit, text, .. } => say!("unit-shouts-text", unit = name(unit), text),
            PhaseEntered { unit, hp_percent, .. } => {
                say!("unit-enters-its-phase", unit = name(unit), share = hp_percent)
            }
            // Dialogue and variables have no words but the content's own.
            other => of_the_field(other).unwrap_or_else(|| event.tell(&name)),
        }
    }
}
