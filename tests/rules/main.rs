//! The rules of battles and of content, as data: each `.toml` file here is one topic, and each table in it one test.
//!
//! [`case::Case`] lists the keys of a test. A file's `[shared]` table, and `stock.toml` before it, are merged under
//! each of its tests. A test with a list `each` runs once for each entry, merged over the rest.

mod case;
mod judge;
mod view;

use std::path::Path;

use libtest_mimic::{Arguments, Trial};
use serde_json::{Map, Value};

use case::{Case, merge};

fn read(path: &Path) -> Map<String, Value> {
    let text = std::fs::read_to_string(path).unwrap();
    toml::from_str(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn trial(name: String, layers: &[&Value]) -> Trial {
    let mut written = Value::Null;
    for &layer in layers {
        merge(&mut written, layer.clone());
    }
    Trial::test(name, move || Ok(judge::judge(&serde_json::from_value::<Case>(written)?)?))
}

fn trials_of(path: &Path, stock: &Value) -> Vec<Trial> {
    let topic = path.file_stem().unwrap().display();
    let mut tests = read(path);
    let shared = tests.remove("shared").unwrap_or(Map::new().into());
    let mut trials = Vec::new();
    for (title, mut test) in tests {
        match test.as_object_mut().and_then(|keys| keys.remove("each")) {
            Some(Value::Array(variants)) => trials.extend((1..).zip(&variants).map(|(number, variant)| {
                trial(format!("{topic}: {title} ({number})"), &[stock, &shared, &test, variant])
            })),
            Some(_) => panic!("{topic}: {title}: `each` must be a list"),
            None => trials.push(trial(format!("{topic}: {title}"), &[stock, &shared, &test])),
        }
    }
    trials
}

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/rules");
    let stock_file = folder.join("stock.toml");
    let stock = read(&stock_file).into();
    let mut topics = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    topics.retain(|path| path.extension().is_some_and(|it| it == "toml") && *path != stock_file);
    topics.sort();
    let trials = topics.iter().flat_map(|path| trials_of(path, &stock)).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
