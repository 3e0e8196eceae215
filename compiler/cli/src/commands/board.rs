//! A battle as text.

use halfgrid_game::{Battle, Cell, Event, EventKind, GoalState, GoalView, Presence, Side};
use halfgrid_jobs::report::escape::one_line;
use halfgrid_jobs::report::findings;
use halfgrid_jobs::report::rows::Rows;

pub fn board(battle: &Battle) -> String {
    let lines = 1..=i16::from(battle.grid());
    let cell = |side: Side, cell: Cell| match battle
        .units()
        .find(|unit| unit.stands() && unit.side() == side && unit.footprint().covers(cell))
    {
        Some(unit) if unit.footprint().core == cell => {
            format!("{} {}", unit.id().chars().take(5).collect::<String>(), unit.hp())
        }
        Some(unit) => format!("({})", unit.id().chars().take(5).collect::<String>()),
        None => battle
            .zones()
            .find(|zone| zone.side == side && zone.cell == cell)
            .map_or("·".into(), |zone| format!("~{}", zone.kind)),
    };
    let titles = |side: Side| lines.clone().map(move |col| format!("{side} {col}"));
    let mut rows = Rows::new(&Vec::from_iter(titles(Side::Ally).chain(["| row |".into()]).chain(titles(Side::Enemy))));
    for row in lines.clone() {
        let half = |side| lines.clone().map(move |col| cell(side, Cell::new(col, row)));
        rows.push(half(Side::Ally).chain([format!("|  {row}  |")]).chain(half(Side::Enemy)));
    }
    let goal = |it: GoalView| {
        let unit = it.unit.map(|id| battle.label(&id, "en")).unwrap_or_default();
        let state = match it.state {
            GoalState::Open => "",
            GoalState::Met => " (met)",
            GoalState::Missed => " (missed)",
        };
        format!("Goal: {}{state}\n", one_line(&findings::goal(it.kind, &unit, it.turn.unwrap_or_default())))
    };
    let hand =
        battle.deck().map(|_| format!("Hand: {}\n", Vec::from_iter(battle.hand().map(|it| it.about.id())).join(", ")));
    rows.text() + &String::from_iter(battle.goals().into_iter().map(goal).chain(hand))
}

pub fn roster(battle: &Battle, language: &str) -> String {
    let mut rows = Rows::new(&["id", "name", "HP", "intent"]);
    for unit in battle.units() {
        let intent = unit
            .intent()
            .filter(|_| unit.stands())
            .map_or(String::new(), |intent| format!("{} in {}", intent.id, intent.countdown));
        let intent =
            if unit.presence() == Presence::Waiting { format!("comes with wave {}", unit.wave()) } else { intent };
        rows.push([unit.id(), unit.name(language), format!("{}/{}", unit.hp(), unit.max_hp()), intent]);
    }
    rows.text()
}

pub fn tell(battle: &Battle, events: &[Event], language: &str) -> String {
    let line = |event: &Event| {
        let mut event = event.clone();
        event.translate(language);
        match (&event.kind, event.tell(&|id| battle.label(id, language))) {
            (EventKind::TurnStarted, text) => format!("\n{text}\n"),
            (EventKind::GaugeMoved { .. } | EventKind::CostChanged { .. }, _) => String::new(),
            (_, text) => format!("  {}\n", one_line(&text)),
        }
    };
    events.iter().map(line).collect()
}
