//! What keys, words and tables are called on screen. English comes from the schema's annotations, and any other
//! language from its own messages.

use halfgrid_jobs::own_columns::ColumnKind;
use halfgrid_jobs::report::explanation;
use halfgrid_lab::Policy;
use halfgrid_schemas::content::ZoneKind;
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Code, Table};
use halfgrid_words::{Language, say};
use serde_json::Value;

use super::teller::{Teller, all_of, capitalised};

fn translated(id: String) -> Option<&'static str> {
    Language::spoken().own(&id)
}

/// For a key or word that the schema has no label for. The codes of problems are such.
fn humanised(word: &str) -> String {
    let headline = Code::from_word(word).and_then(explanation::headline);
    headline.map_or_else(|| capitalised(&word.replace('_', " ")), |it| it.trim_end_matches('.').into())
}

pub fn key(key: &str, shape: Shape) -> String {
    let form = shape.annotation();
    form.id.and_then(|id| translated(format!("key-{id}"))).or(form.label).map_or_else(|| humanised(key), String::from)
}

/// What a key is for.
pub fn about(key: &str, shape: Shape) -> String {
    let id = shape.annotation().id.map_or(format!("problem-{key}.about"), |id| format!("key-{id}.about"));
    translated(id).map_or_else(|| shape.description().replace('`', ""), String::from)
}

/// The id of the message for a form's group, unit or word for no value. `None` for a sign or a figure.
pub fn phrase_id(english: &str) -> Option<String> {
    let lower = english.to_lowercase().replace("% ", "percent ");
    let words = Vec::from_iter(lower.split(|c: char| !c.is_ascii_lowercase()).filter(|word| !word.is_empty()));
    (!words.is_empty()).then(|| format!("form-{}", words.join("-")))
}

pub fn phrase(english: &'static str) -> &'static str {
    phrase_id(english).and_then(translated).unwrap_or(english)
}

/// `None` for what is not one of the shape's words.
pub fn known_word(shape: Shape, word: &str) -> Option<&'static str> {
    shape.word_id(word).and_then(|id| translated(format!("key-{id}"))).or(shape.word_label(word))
}

pub fn word(shape: Shape, word: &str) -> String {
    // Each lint has its own set of levels.
    let level = || known_word(Shape::named("Level")?, word);
    known_word(shape, word).or_else(level).map_or_else(|| humanised(word), String::from)
}

/// A word of the type of this name, such as `Status`.
pub fn word_of(type_name: &str, of: impl ToString) -> String {
    let of = of.to_string();
    Shape::named(type_name).map_or_else(|| humanised(&of), |shape| word(shape, &of))
}

pub fn file_names(paths: &[std::path::PathBuf]) -> String {
    all_of(&Vec::from_iter(paths.iter().map(|it| it.file_name().unwrap_or_default().display().to_string())))
}

/// How a battle ends, as it reads inside a sentence.
pub fn outcome(outcome: impl ToString) -> String {
    word_of("Outcome", outcome).to_lowercase()
}

pub fn about_policy(policy: Policy) -> &'static str {
    translated(format!("key-Policy-{policy}.about"))
        .unwrap_or(policy.built_in().map_or(say!("about-own-player"), |it| it.about()))
}

pub fn about_zone(kind: ZoneKind) -> &'static str {
    translated(format!("key-ZoneKind-{kind}.about")).unwrap_or(kind.about())
}

/// A zone of the yin-yang gauge, by the name that the rules give it.
pub fn gauge_zone(name: &'static str) -> &'static str {
    translated(format!("key-GaugeZones-{}", name.replace(' ', "_"))).unwrap_or(name)
}

/// How a word of scripts is written, and on a second line what it does.
pub fn built_in(word: &str) -> Option<String> {
    let english = halfgrid_compiler::describe_built_in(word)?;
    let usage = english.lines().next().unwrap_or_default();
    Some(translated(format!("built-in-{word}")).map_or(english.clone(), |about| format!("{usage}\n{about}")))
}

/// One definition of a table, in lower case.
pub fn noun(table: Table) -> &'static str {
    if table.is_own() {
        return say!("own-row");
    }
    translated(format!("table-{}", table.key())).unwrap_or(match table {
        Table::Encounters => "fight",
        Table::Players => "simulated player",
        Table::Souls => "soul skill",
        Table::Commands => "game command",
        _ => table.noun(),
    })
}

impl Teller<'_> {
    /// An own table is called what its definition is.
    pub fn table(self, table: Table) -> String {
        capitalised(&match table {
            Table::Own(_) => match self.name(Table::Tables, table.key()) {
                id if id == table.key() => id.replace('_', " "),
                name => name.into(),
            },
            _ => say!("plural-of-noun", noun = noun(table)),
        })
    }
}

/// What a table is for, in its schema's first sentence.
pub fn purpose(table: Table) -> String {
    if table.is_own() {
        return say!("about-own-table").into();
    }
    translated(format!("table-{}.about", table.key()))
        .map_or_else(|| Shape::of(table).description().replace('`', ""), String::from)
}

/// The tables that a value names a definition of. `own` is the table of the definition that it is in.
pub fn referred_tables(shape: Shape, own: Option<Table>) -> Vec<Table> {
    match (shape.type_name(), shape.kind()) {
        (Some("ParentId"), _) => Vec::from_iter(own),
        (Some("StatId"), _) => vec![Table::Attributes],
        (_, Kind::Reference(Table::Units)) => vec![Table::Units, Table::Characters],
        (_, Kind::Reference(table)) => vec![table],
        _ => Vec::new(),
    }
}

/// What a column holds. `None` is one whose schema is written by hand.
pub fn column_kind(teller: Teller, kind: Option<&ColumnKind>) -> String {
    match kind {
        None => say!("written-by-hand").into(),
        Some(ColumnKind::Text) => say!("column-text").into(),
        Some(ColumnKind::Translated) => say!("column-translated").into(),
        Some(ColumnKind::Number { is_whole, least, most }) => {
            let number = if *is_whole { say!("column-whole-number") } else { say!("column-number") };
            let [least, most] = [least, most].map(|it| it.map_or("…".into(), |it| it.to_string()));
            if least == most && least == "…" { number.into() } else { format!("{number} ({least} – {most})") }
        }
        Some(ColumnKind::Switch) => say!("column-switch").into(),
        Some(ColumnKind::Choice(words)) => format!("{}: {}", say!("column-choice"), words.join(", ")),
        Some(ColumnKind::Color) => say!("column-colour").into(),
        Some(ColumnKind::Reference(to)) => format!("{}: {}", say!("column-reference"), teller.table(*to)),
        Some(ColumnKind::List(item)) => format!("{}: {}", say!("column-list"), column_kind(teller, Some(item))),
        Some(ColumnKind::Group) => say!("column-group").into(),
    }
}

impl Teller<'_> {
    /// A value on one line, with names in place of ids.
    pub fn value(self, shape: Shape, value: &Value) -> String {
        let narrowed = shape.narrowed(value);
        let part =
            |step: &str, inner: &Value| shape.child(value, step).map_or(inner.to_string(), |it| self.value(it, inner));
        match value {
            Value::Null => String::new(),
            Value::Bool(is_on) => if *is_on { say!("yes") } else { say!("no") }.into(),
            Value::Number(number) => number.to_string(),
            Value::String(text) => match (known_word(shape, text), referred_tables(narrowed, None).first()) {
                (Some(label), _) => label.into(),
                (None, Some(&table)) => self.name(table, text).into(),
                (None, None) => text.clone(),
            },
            Value::Array(items) => Vec::from_iter(items.iter().map(|item| part("0", item))).join(", "),
            Value::Object(keys) => {
                let member = |(step, inner): (&String, &Value)| match step.as_str() {
                    "do" => key("", narrowed),
                    _ => format!("{} {}", self.step_label(shape, value, step), part(step, inner)),
                };
                Vec::from_iter(keys.iter().map(member)).join(", ")
            }
        }
    }

    /// What one key or item of `value` is called.
    pub fn step_label(self, shape: Shape, value: &Value, step: &str) -> String {
        match (shape.narrowed(value).kind(), step.parse::<usize>()) {
            (Kind::Dict { key, .. }, _) => self.value(key, &step.into()),
            (Kind::List(_), Ok(index)) => match value[index]["unit"].as_str() {
                Some(unit) => self.name(Table::Units, unit).into(),
                None => say!("no-number", number = index + 1),
            },
            _ => shape.child(value, step).map_or_else(|| humanised(step), |child| key(step, child)),
        }
    }

    /// What each step of a path into `value` is called.
    pub fn path(self, mut shape: Shape, mut value: &Value, path: &[String]) -> Vec<String> {
        let mut labels = Vec::new();
        for step in path {
            labels.push(self.step_label(shape, value, step));
            let Some(child) = shape.child(value, step) else { break };
            value = step.parse::<usize>().ok().and_then(|index| value.get(index)).unwrap_or(&value[step]);
            shape = child;
        }
        labels
    }
}
