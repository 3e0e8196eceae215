//! Which subschemas apply to which parts of a value. That tells what a check can cost, and which strings are references.

use std::collections::HashMap;
use std::sync::OnceLock;

use halfgrid_schemas::Table;
use halfgrid_schemas::schema::own::{REFERENCE_KEYWORD, TEXT_KEYWORD};
use jsonschema::Validator;
use jsonschema::json::{Array, Json, JsonText, JsonTextNode, Node as _, Object};
use serde_json::{Value, json};

use super::keywords::{self, Inner};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Place;

/// The most subschemas that one value may be held to.
const MOST_CHECKS: u64 = 1000;
/// No file nests deeper.
pub const DEEPEST: usize = 64;

/// A question about a value. It is compiled when it is first asked.
struct Guard(Value, OnceLock<Option<Validator<JsonText>>>);

fn guard(schema: Value) -> Guard {
    Guard(schema, OnceLock::new())
}

/// What a subschema applies to.
enum Edge {
    Same,
    SameIf(Guard),
    Key(String),
    KeysIf(Guard),
    Names,
    Item(usize),
    ItemsFrom(usize),
    ItemsIf(Guard),
    /// It only asks something of the value, and marks nothing.
    Asks,
    AsksInside,
}

impl Edge {
    fn of(holder: &Value, Inner { keyword, name, schema }: &Inner) -> Option<Self> {
        let name = name.clone().unwrap_or_default();
        Some(match *keyword {
            "allOf" => Self::Same,
            "anyOf" | "oneOf" => Self::SameIf(guard((*schema).clone())),
            "then" => Self::SameIf(guard(holder.get("if")?.clone())),
            "else" => Self::SameIf(guard(json!({ "not": holder.get("if")? }))),
            "dependentSchemas" => Self::SameIf(guard(json!({ "required": [name] }))),
            "properties" => Self::Key(name),
            "patternProperties" => Self::KeysIf(guard(json!({ "pattern": name }))),
            "additionalProperties" => {
                let keys = |keyword: &str| holder[keyword].as_object().into_iter().flat_map(|it| it.keys());
                let patterns = keys("patternProperties").map(|it| json!({ "pattern": it }));
                let named = Vec::from_iter(patterns.chain([json!({ "enum": Vec::from_iter(keys("properties")) })]));
                Self::KeysIf(guard(json!({ "not": { "anyOf": named } })))
            }
            "propertyNames" => Self::Names,
            "prefixItems" => Self::Item(name.parse().ok()?),
            "items" => Self::ItemsFrom(holder["prefixItems"].as_array().map_or(0, Vec::len)),
            "contains" => Self::ItemsIf(guard((*schema).clone())),
            "if" | "not" => Self::Asks,
            "unevaluatedItems" | "unevaluatedProperties" => Self::AsksInside,
            _ => return None,
        })
    }

    fn stays(&self) -> bool {
        matches!(self, Self::Same | Self::SameIf(_) | Self::Asks)
    }
}

#[derive(Default)]
struct Node {
    edges: Vec<(Edge, usize)>,
    reference: Option<Table>,
    is_text: bool,
    defaults: Vec<(String, Value)>,
    /// Whether it or anything that it leads to is one of the three above.
    has_marks: bool,
}

/// What a schema says of one part of a value, beyond whether it is valid.
pub enum Mark<'a> {
    Reference(Table, &'a str),
    Text(JsonTextNode<'a>),
    /// For a key that is absent.
    Default(&'a Value),
}

/// Is told of each mark. Few places are ever needed, so it is given the way to work one out.
pub type Finder<'a> = dyn FnMut(&dyn Fn() -> Place, Mark) + 'a;

pub struct Graph {
    /// The root is the first.
    nodes: Vec<Node>,
    parts: Value,
}

impl Graph {
    /// `schema` is a bundle.
    pub fn of(schema: &Value) -> Self {
        let all = keywords::all(schema);
        let numbers = HashMap::<_, _>::from_iter(all.iter().map(|(pointer, _)| &**pointer).zip(0..));
        let node = |(pointer, holder): &(String, &Value)| {
            let edge = |it: Inner| Some((Edge::of(holder, &it)?, numbers[&*(pointer.clone() + &it.pointer())]));
            let referred = holder["$ref"].as_str().map(|target| (Edge::Same, numbers[&target[1..]]));
            let default = |column: &Value| {
                column
                    .get("default")
                    .or(schema.pointer(&column["$ref"].as_str().unwrap_or("#/-")[1..]).and_then(|it| it.get("default")))
                    .cloned()
            };
            let columns = holder["properties"].as_object().into_iter().flatten();
            Node {
                edges: keywords::inner(holder).into_iter().filter_map(edge).chain(referred).collect(),
                reference: holder[REFERENCE_KEYWORD].as_str().and_then(Table::named),
                is_text: holder[TEXT_KEYWORD] == true,
                defaults: columns.filter_map(|(key, it)| Some((key.clone(), default(it)?))).collect(),
                has_marks: false,
            }
        };
        let mut nodes = Vec::from_iter(all.iter().map(node));
        let is_marked = |it: &Node| it.reference.is_some() || it.is_text || !it.defaults.is_empty();
        let leads_to_marks =
            |nodes: &[Node], it: &Node| is_marked(it) || it.edges.iter().any(|(_, to)| nodes[*to].has_marks);
        while let Some(at) = nodes.iter().rposition(|it| !it.has_marks && leads_to_marks(&nodes, it)) {
            nodes[at].has_marks = true;
        }
        Self { nodes, parts: schema["$defs"].clone() }
    }

    /// How many subschemas a value can be held to, by way of one node. `inside` has that for the values one level further
    /// out, and is empty for the node's own value.
    fn checks(&self, at: usize, inside: &[u64], known: &mut [Option<u64>]) -> u64 {
        if let Some(checks) = known[at] {
            return checks;
        }
        // If it is met again on the way, it refers to itself without end.
        known[at] = Some(MOST_CHECKS + 1);
        let (mut sum, mut of_one_key, mut repeats) = (u64::from(inside.is_empty()), 0, 1);
        for (edge, to) in &self.nodes[at].edges {
            let checks =
                if edge.stays() { self.checks(*to, inside, known) } else { inside.get(*to).copied().unwrap_or(0) };
            match edge {
                Edge::Key(_) | Edge::Item(_) => of_one_key = checks.max(of_one_key),
                _ => sum += checks,
            }
            // To learn what was evaluated, a validator goes through the rest again.
            repeats += u64::from(matches!(edge, Edge::AsksInside));
        }
        *known[at].insert((repeats * (sum + of_one_key)).min(MOST_CHECKS + 1))
    }

    /// How many levels a value may have, before a check could take too long.
    pub fn most_levels(&self) -> usize {
        let mut inside = Vec::new();
        let is_too_costly = |_: &usize| {
            let mut known = vec![None; self.nodes.len()];
            inside = Vec::from_iter((0..self.nodes.len()).map(|at| self.checks(at, &inside, &mut known)));
            inside[0] > MOST_CHECKS
        };
        (0..DEEPEST).find(is_too_costly).unwrap_or(DEEPEST)
    }

    /// The tables that its columns refer to.
    pub fn referred(&self) -> impl Iterator<Item = Table> {
        self.nodes.iter().filter_map(|it| it.reference)
    }

    fn holds(&self, Guard(schema, validator): &Guard, value: JsonTextNode) -> bool {
        let compiled = || keywords::compile(json!({ "allOf": [schema], "$defs": self.parts })).ok();
        validator.get_or_init(compiled).as_ref().is_some_and(|it| it.is_valid(value))
    }

    pub fn marks(&self, value: JsonTextNode, found: &mut Finder) {
        self.walk(0, value, At::Root, false, found);
    }

    fn walk(&self, node: usize, value: JsonTextNode, at: At, is_name: bool, found: &mut Finder) {
        let (node, object, array) = (&self.nodes[node], value.as_object(), value.as_array());
        if let Some(table) = node.reference
            && let Some(id) = value.as_string()
        {
            found(&|| if is_name { at.name() } else { at.value() }, Mark::Reference(table, &id));
        }
        if node.is_text && !is_name {
            found(&|| at.value(), Mark::Text(value));
        }
        for (key, default) in
            node.defaults.iter().filter(|(key, _)| object.as_ref().is_some_and(|it| it.get(key).is_none()))
        {
            found(&|| at.key(key).value(), Mark::Default(default));
        }
        let members = || object.iter().flat_map(|it| it.members());
        let items = || array.iter().flat_map(|it| it.elements()).enumerate();
        let name = &mut Default::default();
        for (edge, to) in node.edges.iter().filter(|(_, to)| self.nodes[*to].has_marks) {
            let mut go = |value: JsonTextNode, at: At, is_name| self.walk(*to, value, at, is_name, found);
            match edge {
                Edge::Same => go(value, at, is_name),
                Edge::SameIf(guard) if self.holds(guard, value) => go(value, at, is_name),
                Edge::Key(key) => object.iter().filter_map(|it| it.get(key)).for_each(|it| go(it, at.key(key), false)),
                Edge::KeysIf(guard) => members()
                    .filter(|(key, _)| JsonText::with_string_node(name, key, |key| self.holds(guard, key)))
                    .for_each(|(key, it)| go(it, at.key(&key), false)),
                Edge::Names => members()
                    .for_each(|(key, _)| JsonText::with_string_node(name, &key, |it| go(it, at.key(&key), true))),
                Edge::Item(index) => {
                    items().skip(*index).take(1).for_each(|(index, it)| go(it, at.index(index), false))
                }
                Edge::ItemsFrom(first) => items().skip(*first).for_each(|(index, it)| go(it, at.index(index), false)),
                Edge::ItemsIf(guard) => items()
                    .filter(|(_, it)| self.holds(guard, *it))
                    .for_each(|(index, it)| go(it, at.index(index), false)),
                Edge::SameIf(_) | Edge::Asks | Edge::AsksInside => {}
            }
        }
    }
}
