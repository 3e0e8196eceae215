//! Changes JSON as a tree. Changes to its bytes nearly always end at a syntax error.

use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// The pointer of every value, the root's included.
pub fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(map) => map.iter().map(|(key, inner)| (key.clone(), inner)).collect(),
        Value::Array(list) => list.iter().enumerate().map(|(index, inner)| (index.to_string(), inner)).collect(),
        _ => Vec::new(),
    };
    let mut all = vec![String::new()];
    for (key, inner) in children {
        let step = halfgrid_compiler::json::join_pointer(&[key]);
        all.extend(pointers(inner).into_iter().map(|rest| format!("{step}{rest}")));
    }
    all
}

fn mutated_text(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let most = text.len() + 32;
    bytes.resize(most, 0);
    let length = fuzzer_mutate(&mut bytes, text.len(), most);
    String::from_utf8_lossy(&bytes[..length]).into()
}

fn mutated_tree(mut tree: Value, seed: u32) -> Option<Value> {
    let mut dice = fastrand::Rng::with_seed(seed.into());
    let pointers = pointers(&tree);
    let donor_pointer = dice.choice(&pointers)?;
    let donor = tree.pointer(donor_pointer)?.clone();
    let donor_key = donor_pointer.rsplit('/').next()?;
    let edges = json!([null, true, "", [], {}, -1, 0, 0.001, 1, 2, 5, 25, 255, 256, 999, 1e9, -1e9, 1e300]);
    let target = tree.pointer_mut(dice.choice(&pointers)?)?;
    match (dice.u8(..4), target) {
        (0, target) => *target = donor,
        (1, Value::Object(map)) if !map.is_empty() => _ = map.remove(&dice.choice(map.keys())?.clone()),
        (2, Value::Object(map)) => _ = map.insert(mutated_text(""), donor),
        (_, Value::Object(map)) => _ = map.insert(donor_key.into(), donor),
        (1, Value::Array(list)) => _ = list.pop(),
        (2, Value::Array(list)) => list.push(dice.choice(list.iter())?.clone()),
        (_, Value::Array(list)) => list.push(donor),
        (1 | 2, Value::String(text)) => *text = mutated_text(text),
        (_, target) => *target = dice.choice(edges.as_array()?)?.clone(),
    }
    Some(tree)
}

/// A libFuzzer mutator. One change in four is still to the bytes, so that the parser is tried too.
pub fn json(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let tree = serde_json::from_slice(&data[..size]).ok().filter(|_| !seed.is_multiple_of(4));
    match tree.and_then(|tree| mutated_tree(tree, seed)).map(|tree| tree.to_string()) {
        Some(text) if text.len() <= most => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => fuzzer_mutate(data, size, most),
    }
}
