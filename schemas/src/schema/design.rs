//! The design rules as JSON Schema, so that any validator enforces them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::partial::or_null;
use crate::content::Level;
use crate::{Code, Rules, Side, Size};

fn object(properties: Value) -> Value {
    json!({ "type": "object", "properties": properties })
}

/// An object in which `key` is written and matches `schema`.
fn with(key: &str, schema: Value) -> Value {
    json!({ "type": "object", "required": [key], "properties": { key: schema } })
}

fn each(item: Value) -> Value {
    json!({ "type": "array", "items": item })
}

fn on_each_grid(rule: impl Fn(u8) -> Value) -> Value {
    json!({ "allOf": Rules::GRIDS.map(|grid| json!({ "if": with("grid", json!({ "const": grid })), "then": object(rule(grid)) })) })
}

fn of_size(sizes: impl Iterator<Item = Size>) -> Value {
    let words: Vec<_> = sizes.flat_map(Size::spellings).collect();
    if words.is_empty() { false.into() } else { json!({ "enum": words }) }
}

fn inside(grid: u8, size: Size) -> Value {
    let last = |span: i16| json!({ "type": "integer", "maximum": i16::from(grid) + 1 - span });
    object(json!({ "col": last(size.cols()), "row": last(size.rows()) }))
}

fn bounds(grid: u8) -> Value {
    let by_size = Size::ALL[1..]
        .iter()
        .map(|&size| json!({ "if": with("size", of_size([size].into_iter())), "then": inside(grid, size) }));
    let cell = inside(grid, Size::default());
    json!({ "placements": each(json!({ "allOf": by_size.chain([cell.clone()]).collect::<Value>() })), "zones": or_null(each(cell)) })
}

fn sizes(rules: &Rules, grid: u8) -> Value {
    let allowed = |compressed| of_size(Size::ALL.into_iter().filter(|&size| rules.allows(size, compressed, grid)));
    let plain = if rules.allows(Size::default(), false, grid) {
        object(json!({ "size": allowed(false) }))
    } else {
        with("size", allowed(false))
    };
    json!({ "placements": each(json!({ "if": with("compressed", json!({ "const": true })), "then": with("size", allowed(true)), "else": plain })) })
}

fn density(rules: &Rules, grid: u8) -> Value {
    let counts = rules.unit_counts(grid);
    let (fewest, most) = counts.into_inner();
    let opening = object(json!({ "wave": false }));
    json!({ "placements": { "type": "array", "contains": opening, "minContains": fewest, "maxContains": most } })
}

/// One entry of the root's `allOf` for each design rule that is an error.
pub fn checks(rules: &Rules, lints: &BTreeMap<Code, Level>) -> Vec<Value> {
    let holds = |side: Side| json!({ "type": "array", "contains": with("side", json!({ "const": side })) });
    let starts_with = |side: Side| {
        let mut rule = holds(side);
        rule["contains"]["properties"]["wave"] = false.into();
        rule
    };
    let mut few_allies = holds(Side::Ally);
    few_allies["minContains"] = 0.into();
    few_allies["maxContains"] = rules.max_allies.into();
    let all = [
        (Code::Density, &["density"][..], on_each_grid(|grid| density(rules, grid))),
        (Code::SizeNotAllowed, &["sizes", "compressed"], on_each_grid(|grid| sizes(rules, grid))),
        (Code::OutOfBounds, &[], on_each_grid(bounds)),
        (Code::TooManyAllies, &["max_allies"], object(json!({ "placements": few_allies }))),
        (
            Code::EmptySide,
            &[],
            object(json!({ "placements": { "allOf": [starts_with(Side::Ally), starts_with(Side::Enemy)] } })),
        ),
    ];
    let is_error = |code: &Code| lints.get(code).is_none_or(|level| *level == Level::Error);
    all.into_iter().filter(|(code, ..)| is_error(code)).map(|(code, keys, rule)| check(code, keys, rule)).collect()
}

/// Applies `rule` to each encounter, unless it is waived or this very file changes the rule.
fn check(code: Code, rule_keys: &[&str], mut rule: Value) -> Value {
    let mut changed: Vec<_> = rule_keys.iter().map(|key| with("rules", with(key, true.into()))).collect();
    if code.can_be_lowered() {
        // An encounter may inherit its waiver.
        let waived = [with("allow", with(code.word(), true.into())), with("extends", true.into())];
        rule = json!({ "if": { "anyOf": waived }, "else": rule });
        changed.push(with("lints", with(code.word(), json!({ "enum": [Level::Warn, Level::Allow] }))));
    }
    let mut check = object(json!({ "encounters": { "type": "object", "additionalProperties": rule } }));
    if !changed.is_empty() {
        check = json!({ "if": { "anyOf": changed }, "else": check });
    }
    check["title"] = code.word().into();
    check["description"] = code.about().into();
    check
}
