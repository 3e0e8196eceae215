//! New definitions. Each is sound and changes no battle, even in an empty project: what it needs is made with it.

use std::cell::RefCell;

use halfgrid_compiler::{Change, ChangeError, Key, Workspace, color_distance};
use halfgrid_jobs::parties;
use halfgrid_schemas::content::{COINS, OfferKind, is_id};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Size, Table};
use halfgrid_words::say;
use serde_json::{Map, Value, json};

use super::board::{Template, able};
use super::cast::Cast;
use crate::model::document::proposal::Texts;
use crate::model::notices::Outcome;
use crate::model::wording::labels;

const KEY_COLORS: [[u8; 3]; 12] = [
    [0x38, 0xBD, 0xF8],
    [0xF4, 0x72, 0xB6],
    [0xA3, 0xE6, 0x35],
    [0xFB, 0x92, 0x3C],
    [0xA7, 0x8B, 0xFA],
    [0x2D, 0xD4, 0xBF],
    [0xFA, 0xCC, 0x15],
    [0xF8, 0x71, 0x71],
    [0xE8, 0x79, 0xF9],
    [0x94, 0xA3, 0xB8],
    [0x15, 0x9A, 0x6A],
    [0xC4, 0x9A, 0x6C],
];
const LONGEST_ID: usize = 48;

/// What a new definition starts as.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Usual,
    CopyOf(Key),
    /// With no boss named, a template that has one makes it.
    Fight {
        template: Template,
        boss: Option<String>,
    },
    /// An unlock for this character.
    UnlockOf(String),
    Value(Value),
}

/// A definition to make.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub key: Key,
    /// By language, in the project's order. One that is missing or empty is left for a translator.
    pub names: Vec<String>,
    pub start: Start,
}

/// An id that reads like `name`, and that nothing in the table has.
pub fn free_id(workspace: &Workspace, table: Table, name: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    let words = Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    let stem = Some(String::from_iter(words.join("_").chars().take(LONGEST_ID))).filter(|stem| is_id(stem));
    let stem = stem.unwrap_or_else(|| format!("new_{}", table.noun().replace(' ', "_")));
    let mut ids = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}_{number}")));
    // Under a built-in table's id stand that one's own columns.
    let is_new_table = |id: &str| table != Table::Tables || Table::named(id).is_some_and(Table::is_own);
    ids.find(|id| workspace.definition(table.namespace(), id).is_none() && is_new_table(id)).unwrap_or(stem)
}

impl Order {
    pub fn named(workspace: &Workspace, table: Table, name: &str) -> Self {
        // The editor's own names are in the language that it speaks.
        let languages = &workspace.package().languages;
        let own = languages.iter().position(|it| **it == *halfgrid_words::Language::spoken().tag()).unwrap_or(0);
        let names = std::iter::repeat_n(String::new(), own).chain([name.into()]).collect();
        Self { key: Key::new(table, &free_id(workspace, table, name)), names, start: Start::Usual }
    }

    /// For when something must refer to a table that is empty.
    pub fn placeholder(workspace: &Workspace, table: Table) -> Self {
        Self::named(workspace, table, &say!("new-noun", noun = labels::noun(table)))
    }

    fn first_name(&self) -> Option<&str> {
        self.names.iter().map(|name| name.trim()).find(|name| !name.is_empty())
    }

    fn name(&self, workspace: &Workspace) -> Option<Value> {
        let first = self.first_name()?;
        let languages = &workspace.package().languages;
        let given = languages.iter().zip(&self.names).filter(|(_, name)| !name.trim().is_empty());
        let by_language = given.map(|(language, name)| (language.to_string(), Value::from(name.trim())));
        let is_translated =
            workspace.shape(self.key.table).child(&Value::Null, "name").and_then(Shape::type_name) == Some("Text");
        Some(if languages.len() > 1 && is_translated { Value::from_iter(by_language) } else { first.into() })
    }
}

/// A value to add inside the definition `holder`, and the definitions that must be made for it to refer to.
pub fn part(workspace: &Workspace, shape: Shape, holder: &Value) -> (Value, Vec<Order>) {
    let orders = RefCell::new(Vec::<Order>::new());
    let mut value = shape.skeleton(&|table| match workspace.definitions(table).next() {
        _ if table == Table::Currencies => COINS.into(),
        Some(first) => first.key.id.to_string(),
        None => {
            let (order, mut orders) = (Order::placeholder(workspace, table), orders.borrow_mut());
            orders.retain(|earlier| *earlier != order);
            orders.push(order.clone());
            order.key.id.to_string()
        }
    });
    let count = |list: &str| holder[list].as_array().map_or(0, Vec::len);
    match shape.type_name() {
        Some("Phase") => value["hp_percent"] = (50 / (count("phases") + 1)).max(1).into(),
        Some("Foe") => value["id"] = format!("foe{}", count("enemies") + 1).into(),
        Some("Emitter") => value["id"] = format!("trap{}", count("emitters") + 1).into(),
        Some("Attack") => {
            value = json!({ "frame": 120 * (count("attacks") + 1), "enemy": holder["enemies"][0]["id"], "signal": "instant" })
        }
        Some("OfferOption") => value = json!({ "gives": [{ "heal_percent": 25 }] }),
        _ if value["heal_percent"] == 0 => value["heal_percent"] = 25.into(),
        Some("Wall") => value = json!({ "from": [-3, -3], "to": [-3, 3] }),
        _ if value["do"] == "say" => value["text"] = "…".into(),
        _ => {}
    }
    (value, orders.into_inner())
}

/// Gives a `fresh` value of one shape of a choice what it can hold of the `old` one, which has another.
pub fn carry_over(fresh: &mut Value, (name, shape): (&str, Shape), old: &Value, (old_name, was): (&str, Shape)) {
    let is_alike = |new: Shape, old: Shape| match (new.kind(), old.kind()) {
        (Kind::List(new), Kind::List(old)) => new.type_name() == old.type_name(),
        (Kind::Number { whole, min, max }, Kind::Number { whole: was_whole, min: least, max: most }) => {
            (whole, min, max) == (was_whole, least, most)
        }
        _ => new.type_name().is_some() && new.type_name() == old.type_name(),
    };
    for field in shape.fields().into_iter().filter(|it| !["do", "to"].contains(&it.key)) {
        let key = if field.key == name { old_name } else { field.key };
        if let Some(kept) = old.get(key).filter(|_| was.child(old, key).is_some_and(|it| is_alike(field.shape, it))) {
            fresh[field.key] = kept.clone();
        }
    }
}

/// Makes changes one after another, each on what the last has left.
pub struct Maker {
    pub workspace: Workspace,
    pub texts: Texts,
    /// The names of what had to be made beside what was asked for.
    pub companions: Vec<String>,
}

impl Maker {
    pub fn new(workspace: &Workspace) -> Self {
        Self { workspace: workspace.clone(), texts: Texts::new(), companions: Vec::new() }
    }

    pub fn apply(&mut self, make: impl FnOnce(&mut Change) -> Result<(), ChangeError>) -> Outcome {
        let mut change = self.workspace.change();
        make(&mut change)?;
        let texts = change.into_tidy_texts();
        self.texts.extend(texts.clone());
        self.workspace.set_texts(texts);
        Ok(())
    }

    pub fn make(&mut self, order: &Order) -> Outcome {
        // A taken id is refused before anything is made for it.
        self.workspace.change().create(&order.key, None)?;
        let body = match &order.start {
            Start::Usual => self.usual(order)?,
            Start::CopyOf(original) => self.workspace.written_value(original).unwrap_or_default(),
            Start::Fight { template, boss } => self.fight(order, *template, boss.clone())?,
            Start::UnlockOf(character) => self.unlock(character.clone())?,
            Start::Value(value) => value.clone(),
        };
        // A script with no name is a file of lines.
        let name =
            order.name(&self.workspace).filter(|_| ![Table::Scripts, Table::Translations].contains(&order.key.table));
        let mut value = Map::from_iter(name.map(|name| ("name".into(), name)));
        for (key, inner) in
            body.as_object().into_iter().flatten().filter(|(key, _)| *key != halfgrid_compiler::texts::RECORD)
        {
            value.entry(key).or_insert_with(|| inner.clone());
        }
        // Own columns that every definition must have.
        let own = self.workspace.shape(order.key.table).child(&Value::Null, "extra");
        if let Some(own) = own.filter(|it| it.fields().iter().any(|it| it.required)) {
            value.entry("extra").or_insert_with(|| self.workspace.skeleton(own));
        }
        self.apply(|change| change.create(&order.key, Some(value.into())))
    }

    fn companion(&mut self, table: Table, name: &str, start: Start) -> Outcome<String> {
        let order = Order { start, ..Order::named(&self.workspace, table, name) };
        self.make(&order)?;
        self.companions.push(say!("noun-name", noun = labels::noun(table), name));
        Ok(order.key.id.to_string())
    }

    /// The id of the first definition of a table, which is made if there is none.
    fn any(&mut self, table: Table) -> Outcome<String> {
        let first = self.workspace.definitions(table).next().map(|it| it.key.id.to_string());
        first.map_or_else(|| self.companion(table, &say!("new-noun", noun = labels::noun(table)), Start::Usual), Ok)
    }

    /// The key colour that is least like those of all units and characters.
    fn free_color(&self) -> String {
        let fighters = self.workspace.definitions(Table::Units).chain(self.workspace.definitions(Table::Characters));
        let taken = fighters.filter_map(|it| Some(it.body.as_ref()?.fighter()?.color.as_ref()?.rgb()));
        let room = |color: &[u8; 3]| taken.clone().map(|other| color_distance(*color, other)).fold(f64::MAX, f64::min);
        let [r, g, b] = KEY_COLORS.into_iter().rev().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default();
        format!("#{r:02X}{g:02X}{b:02X}")
    }

    fn hero_hp(&self) -> u32 {
        self.workspace.rules().balance.fragile_hp.saturating_add(30)
    }

    /// That of a weapon in the middle of the rules' band.
    fn hero_damage(&self) -> f64 {
        let rules = self.workspace.rules();
        let ([low, high], in_harmony) = (rules.balance.dps_band, 1.0 + rules.yin_yang.harmony.damage_dealt / 100.0);
        (low + high) / 2.0 * rules.turn_seconds / in_harmony
    }

    /// An enemy that takes so many of a new hero's hits, and fells one with so many of its own.
    fn unit(&mut self, hits_taken: f64, hits_to_fell: f64) -> Outcome<Value> {
        let [hp, atk] = [self.hero_damage() * hits_taken, f64::from(self.hero_hp()) / hits_to_fell]
            .map(|it| (it.round() as u32).max(1));
        Ok(json!({ "hp": hp, "atk": atk, "intents": [self.any(Table::Intents)?], "color": self.free_color() }))
    }

    fn usual(&mut self, order: &Order) -> Outcome<Value> {
        let name = order.first_name().unwrap_or(&order.key.id);
        Ok(match order.key.table {
            Table::Units => self.unit(2.0, 12.0)?,
            Table::Characters => {
                let weapon = self.companion(Table::Weapons, &say!("name-s-weapon", name), Start::Usual)?;
                json!({ "hp": self.hero_hp(), "weapon": weapon, "color": self.free_color() })
            }
            Table::Weapons => {
                json!({ "damage": self.hero_damage().round() as i64, "idle": [{ "do": "move", "dir": "chase" }] })
            }
            Table::Intents => {
                json!({ "action": [{ "do": "damage", "amount": "[%atk%]" }], "idle": [{ "do": "move", "dir": "chase" }] })
            }
            Table::Cards => json!({ "cost": 1, "effect": [{ "do": "move", "dir": "sideways" }] }),
            Table::Buffs => json!({ "turns": 2, "percent": { "atk": 10 } }),
            Table::Souls => json!({ "damage": 20, "period": 10 }),
            Table::ChargeStyles => json!({ "precise_window": [-6, -2] }),
            Table::Scripts => json!({ "lines": [] }),
            Table::Translations => json!({ "line": name }),
            Table::Formations => json!({ "cells": [{ "col": 3, "row": 2, "role": "tank" }] }),
            Table::Encounters => self.fight(order, Template::ALL[0], None)?,
            Table::Unlocks => {
                let character = self.companion(Table::Characters, name, Start::Usual)?;
                self.goal_for(character)?
            }
            Table::Offers => super::new_offer::starter(&self.workspace, OfferKind::Draft),
            Table::Campaigns => json!({ "stages": [{ "fight": self.any(Table::Encounters)? }] }),
            Table::Expectations => {
                json!({ "encounter": self.any(Table::Encounters)?, "policy": "regular", "win_rate": [0, 100] })
            }
            Table::Drills => json!({
                "style": self.any(Table::ChargeStyles)?,
                "hero": { "unit": self.any(Table::Units)? },
                "enemies": [{ "id": "foe", "unit": self.any(Table::Units)? }],
                "attacks": [{ "frame": 120, "enemy": "foe", "signal": "instant" }],
            }),
            Table::Tables => json!({ "schema": halfgrid_jobs::own_columns::empty_schema() }),
            table => self.workspace.skeleton(self.workspace.shape(table)),
        })
    }

    fn unlock(&mut self, character: String) -> Outcome<Value> {
        // Such a party would silently lose the character. One that is named gets a problem, which offers to mend it.
        let workspace = self.workspace.clone();
        for (campaign, party) in parties::unnamed(&workspace)?.into_iter().filter(|(_, it)| it.contains(&character)) {
            self.apply(|change| change.set(campaign, &["party"], Some(&party.into())))?;
        }
        self.goal_for(character)
    }

    /// An enemy of the first fight, which is a goal that play can reach.
    fn goal_for(&mut self, character: String) -> Outcome<Value> {
        let bodies = |table| self.workspace.definitions(table).filter_map(|it| it.body.as_ref());
        let staged = bodies(Table::Campaigns)
            .filter_map(|it| it.campaign())
            .flat_map(|it| &it.stages)
            .flat_map(|it| it.fights());
        let fights = staged.filter_map(|(id, _)| self.workspace.definition(Table::Encounters, id)?.body.as_ref());
        let placed =
            fights.chain(bodies(Table::Encounters)).filter_map(|it| it.encounter()).flat_map(|it| &it.placements);
        let enemy = placed.filter(|it| it.side == halfgrid_schemas::Side::Enemy).map(|it| it.unit.to_string()).next();
        let Some(enemy) = enemy else {
            if self.workspace.definitions(Table::Encounters).next().is_some() {
                return Ok(json!({ "character": character, "when": { "clear_with_curses": 1 } }));
            }
            self.any(Table::Encounters)?;
            return self.goal_for(character);
        };
        Ok(json!({ "character": character, "when": { "kill": enemy, "count": 10 } }))
    }

    fn fight(&mut self, order: &Order, template: Template, mut boss: Option<String>) -> Outcome<Value> {
        let cast = Cast::of(&self.workspace);
        if able(&self.workspace, &cast.heroes, Size::default()).is_empty() {
            self.companion(Table::Characters, say!("new-hero"), Start::Usual)?;
        }
        if able(&self.workspace, &cast.enemies, Size::default()).is_empty() {
            self.companion(Table::Units, say!("new-enemy"), Start::Usual)?;
        }
        if let Some(size) = template.leader_size().filter(|_| boss.is_none()) {
            let mut value = self.unit(2.5, 6.0)?;
            value["sizes"] = json!([size]);
            let name = say!("boss-of-fight", fight = order.first_name().unwrap_or(&order.key.id));
            boss = Some(self.companion(Table::Units, &name, Start::Value(value))?);
        }
        Ok(template.encounter(&self.workspace, &Cast::of(&self.workspace), boss.as_deref()))
    }
}
