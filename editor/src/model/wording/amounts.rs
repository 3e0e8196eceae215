//! The lowest and highest value of a formula. The runtime is asked, so that a battle can't disagree.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_jobs::packs;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Unit;
use halfgrid_words::say;
use serde_json::json;

/// The queries whose answers depend on nothing but the caster's own figures and the dice.
const FORESEEABLE: [&str; 7] = ["atk", "def", "magic_def", "speed", "mp", "max_hp", "rnd"];
const MOST_KEPT: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub lowest: i64,
    pub highest: i64,
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { lowest, highest } = self;
        if lowest == highest { write!(f, "{lowest}") } else { f.write_str(&say!("lowest-to-highest", lowest, highest)) }
    }
}

/// Answers, by the text of the small battle that gave them.
#[derive(Default)]
pub struct Amounts(RefCell<HashMap<String, Option<Span>>>);

fn queries(formula: &str) -> impl Iterator<Item = &str> {
    formula.split("[%").skip(1).filter_map(|rest| rest.split(['%', ':']).next())
}

/// A caster that hits a defenceless dummy for the formula.
fn duel(formula: &str, caster: &Unit) -> String {
    let Unit { hp, atk, def, magic_def, speed, mp, .. } = caster;
    let placed = |unit: &str, side: &str| json!({ "unit": unit, "side": side, "col": 1, "row": 1 });
    let content = json!({
        "units": {
            "caster": { "hp": hp, "atk": atk, "def": def, "magic_def": magic_def, "speed": speed, "mp": mp, "intents": ["hit"] },
            "dummy": { "hp": 1_000_000 },
        },
        "intents": { "hit": { "action": [{ "do": "damage", "amount": formula }] } },
        "encounters": { "duel": { "grid": 3, "placements": [placed("caster", "ally"), placed("dummy", "enemy")] } },
    });
    content.to_string()
}

/// `None` for a formula that has an error, which the check tells of.
fn fight(duel: &str) -> Option<Span> {
    let scenario =
        packs::scenario(&Workspace::from_text(duel.into()), &Key::new(Table::Encounters, "duel"), None).ok()?;
    let [caster, dummy] = [0, 1].map(halfgrid_game::UnitIndex::of_placement);
    let spread = scenario.start(1, &mut ()).spread(caster, dummy)?;
    Some(Span { lowest: spread.lowest, highest: spread.highest })
}

impl Amounts {
    /// Before defence, from the weakest of `casters` to the strongest. `None` if it depends on the battle.
    pub fn span(&self, formula: &str, casters: &[&Unit]) -> Option<Span> {
        if !queries(formula).all(|query| FORESEEABLE.contains(&query)) {
            return None;
        }
        let mut known = self.0.borrow_mut();
        if known.len() > MOST_KEPT {
            known.clear();
        }
        let by_attack = |a: &&&Unit, b: &&&Unit| a.atk.total_cmp(&b.atk);
        let mut of = |caster: &Unit| *known.entry(duel(formula, caster)).or_insert_with_key(|duel| fight(duel));
        let (weak, strong) = (of(casters.iter().min_by(by_attack)?)?, of(casters.iter().max_by(by_attack)?)?);
        Some(Span { lowest: weak.lowest.min(strong.lowest), highest: weak.highest.max(strong.highest) })
    }
}
