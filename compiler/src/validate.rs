//! Runs the JSON Schemas, and puts what they find into a designer's words.

use std::sync::{LazyLock, OnceLock};

use halfgrid_schemas::schema::{self, Kind, Shape};
use halfgrid_schemas::{Code, Table};
use jsonschema::{ValidationError, Validator, error::ValidationErrorKind as Fault};
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::diagnostic::{Finding, Place, either, excerpt};
use crate::json::{self, join_pointer, split_pointer};
use crate::{Diagnostic, Source, nearest};

/// Each is compiled when it is first needed, since most projects use few of the tables.
static VALIDATORS: LazyLock<FxHashMap<&str, OnceLock<Validator>>> = LazyLock::new(|| {
    let names =
        Table::ALL.iter().map(|table| table.type_name()).chain(["Package", "Rules", "Lints", "Plays", "Inputs"]);
    names.map(|name| (name, OnceLock::new())).collect()
});

fn validator(name: &str) -> &'static Validator {
    VALIDATORS[name]
        .get_or_init(|| jsonschema::validator_for(&schema::of_type(name)).expect("the generated schemas are valid"))
}

/// Checks `value` against the type `name`, and mends it until it can be read, so that later checks can go on.
/// Gives the problems, and the pointers of the values that were made up.
pub fn salvage(name: &str, value: &mut Value) -> (Vec<Finding>, Vec<String>) {
    let (validator, mut findings, mut tainted) = (validator(name), Vec::<Finding>::new(), Vec::new());
    let Some(shape) = Shape::named(name).filter(|_| !validator.is_valid(value)) else { return (findings, tainted) };
    let mut faults: Vec<_> = validator.iter_errors(value).flat_map(|error| describe(&error, shape, value)).collect();
    // A misspelt key is one problem, though the key that was meant is missing too.
    let meant: rustc_hash::FxHashSet<_> = faults.iter().filter_map(|fault| fault.meant.clone()).collect();
    faults.iter_mut().for_each(|fault| fault.silent = fault.missing.iter().any(|key| meant.contains(key)));
    let mut seen = rustc_hash::FxHashSet::default();
    for Described { finding, path, silent, .. } in faults {
        let pointer = join_pointer(&path);
        if finding.code == Code::UnknownField || !silent && seen.insert(pointer.clone()) {
            findings.push(finding.clone());
        }
        let stand_in = shape.at(value, &path).filter(|_| {
            finding.code != Code::UnknownField && finding.place.part == crate::diagnostic::Part::Value
                || value.pointer(&pointer).is_none()
        });
        put(value, &path, stand_in.map(|shape| shape.skeleton(&|_| "?".into())));
        tainted.push(pointer);
    }
    tainted.extend(meant);
    (findings, tainted)
}

fn put(value: &mut Value, path: &[String], new: Option<Value>) {
    let Some((last, before)) = path.split_last() else { return *value = new.unwrap_or_default() };
    match (value.pointer_mut(&join_pointer(before)), new) {
        (Some(Value::Object(map)), Some(new)) => _ = map.insert(last.clone(), new),
        (Some(Value::Object(map)), None) => _ = map.swap_remove(last),
        (Some(Value::Array(list)), Some(new)) => {
            last.parse().ok().and_then(|at: usize| list.get_mut(at)).into_iter().for_each(|item| *item = new.clone())
        }
        _ => {}
    }
}

struct Described {
    finding: Finding,
    /// The value at fault, which may be missing.
    path: Vec<String>,
    /// The pointer of the key that a misspelt one stands for, and those of the keys of which one is missing.
    meant: Option<String>,
    missing: Vec<String>,
    silent: bool,
}

fn describe(error: &ValidationError, root: Shape, whole: &Value) -> Vec<Described> {
    let (pointer, value) = (error.instance_path().as_str(), &**error.instance());
    let path = split_pointer(pointer);
    let shape = root.at(whole, &path).map(|shape| shape.narrowed(value));
    let what = match &path[..] {
        [] => "this".into(),
        [.., list, index]
            if index.parse::<usize>().is_ok()
                && whole.pointer(&join_pointer(&path[..path.len() - 1])).is_some_and(Value::is_array) =>
        {
            format!("each item of `{list}`")
        }
        [.., key] => format!("`{}`", excerpt(key)),
    };
    let below = |key: &str| [&path[..], &[key.to_owned()]].concat();
    let plain = |finding, path| Described { finding, path, meant: None, missing: Vec::new(), silent: false };
    let wrong = |rule: String| Finding::new(Code::Schema, Place::value(pointer), format!("{what} must {rule}"));
    let keys = || shape.map(Shape::fields).unwrap_or_default().into_iter().map(|field| field.key);
    let unknown = |key: &str| {
        let meant = nearest(key, keys().filter(|known| value.get(known).is_none()));
        let finding = Finding::new(
            Code::UnknownField,
            Place::key(join_pointer(&below(key))),
            format!("`{}` is not a key here", excerpt(key)),
        );
        let finding =
            finding.help(format!("the keys are {}", keys().collect::<Vec<_>>().join(", "))).suggest(key, meant);
        Described { meant: meant.map(|meant| join_pointer(&below(meant))), ..plain(finding, below(key)) }
    };
    let strangers = || {
        value
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, _)| keys().all(|known| known != *key))
            .map(|(key, _)| unknown(key))
    };
    let found = excerpt(&value.to_string());
    let finding = match error.kind() {
        Fault::AdditionalProperties { unexpected } => return unexpected.iter().map(|key| unknown(key)).collect(),
        Fault::Required { property } => {
            let key = property.as_str().unwrap_or("");
            let about = shape.and_then(|shape| shape.child(value, key)).map(Shape::description).unwrap_or_default();
            let finding = Finding::new(Code::Schema, Place::key(pointer), format!("`{key}` is missing"));
            let missing = Described {
                missing: vec![join_pointer(&below(key))],
                ..plain(finding.help(about.lines().next().unwrap_or("")), below(key))
            };
            return std::iter::once(missing).chain(strangers().filter(|_| key == "do")).collect();
        }
        Fault::PropertyNames { error } => {
            let key = error.instance().as_str().unwrap_or("");
            let finding = |message: String| Finding::new(Code::Schema, Place::key(join_pointer(&below(key))), message);
            let finding = match error.kind() {
                Fault::Enum { .. } if Code::from_word(key).is_some() => {
                    finding(format!("`{key}` can't be waived: the runtime could not run such content"))
                }
                Fault::Enum { .. } => finding(format!("`{}` is not a code", excerpt(key)))
                    .suggest(key, nearest(key, Code::ALL.iter().map(|code| code.word()))),
                _ => finding(format!("`{}` can't be a key of {what}", excerpt(key)))
                    .help("use letters, digits, `_`, `-` and `.`"),
            };
            return vec![plain(finding, below(key))];
        }
        Fault::AnyOf { .. } | Fault::OneOfNotValid { .. } if value.is_object() && keys().next().is_some() => {
            let is_damage = matches!(error.kind(), Fault::OneOfNotValid { .. });
            let finding = wrong(if is_damage {
                "have `amount` or `expr`".into()
            } else {
                format!("be {}", shape.map_or(String::new(), expected))
            });
            let missing = Described {
                missing: keys().map(|key| join_pointer(&below(key))).collect(),
                ..plain(finding, path.clone())
            };
            return strangers().filter(|_| !is_damage).chain([missing]).collect();
        }
        Fault::OneOfMultipleValid { .. } => wrong("have `amount` or `expr`, not both".into()),
        Fault::Enum { options } if options.as_array().is_some_and(|words| *words == ["error"]) => {
            wrong("stay \"error\": the runtime could not run such content".into())
        }
        Fault::Minimum { limit } => wrong(format!("be at least {limit}, not {found}")),
        Fault::Maximum { limit } => wrong(format!("be at most {limit}, not {found}")),
        Fault::MinItems { limit } => wrong(format!("have at least {limit} item(s)")),
        Fault::MaxItems { limit } => wrong(format!("have at most {limit} items")),
        Fault::MaxLength { limit } => wrong(format!("be at most {limit} characters long")),
        Fault::MinLength { .. } => wrong("not be empty".into()),
        Fault::Pattern { .. } => wrong(match shape.and_then(Shape::type_name) {
            Some("Color") => format!("be a colour such as \"#5EE9E9\", not {found}"),
            Some(_) => format!("hold only letters, digits, `_`, `-` and `.`, not {found}"),
            None => "give a reason".into(),
        }),
        _ => with_fix(wrong(format!("be {}, not {found}", shape.map_or(String::new(), expected))), shape, value),
    };
    vec![plain(finding, path)]
}

fn with_fix(finding: Finding, shape: Option<Shape>, value: &Value) -> Finding {
    let (Some(shape), Some(text)) = (shape, value.as_str()) else { return finding };
    match (shape.kind(), json::value(text)) {
        (Kind::Words(words), _) => finding.suggest(text, nearest(text, words)),
        (Kind::Number { .. }, Some(bare @ Value::Number(_))) | (Kind::Switch, Some(bare @ Value::Bool(_))) => {
            finding.help(format!("write {bare} without the quotes")).fix(bare.to_string(), true)
        }
        _ => finding,
    }
}

fn expected(shape: Shape) -> String {
    match shape.kind() {
        Kind::Words(words) => either(words.iter().map(|word| format!("\"{word}\""))),
        Kind::Choice(variants) if shape.child(&Value::Null, "do").is_some() => {
            format!("a step, such as {{ \"do\": \"{}\" }}", variants[0].0)
        }
        Kind::Choice(variants) => either(variants.iter().map(|&(label, variant)| match variant.kind() {
            Kind::Record(_) => format!("{{ \"{label}\": … }}"),
            _ => expected(variant),
        })),
        Kind::Number { whole: true, .. } => "a whole number".into(),
        Kind::Number { .. } => "a number".into(),
        Kind::List(_) => "a list".into(),
        Kind::Switch => "true or false".into(),
        Kind::Reference(table) => format!("the id of one {}", table.noun()),
        Kind::Text => "a string".into(),
        _ => "an object".into(),
    }
}

/// Reads a file beside the content, such as plays or a player's progress. `type_name` is its schema, `Plays` or
/// `Inputs`, if it has one. With the problems comes the file, for showing them.
pub fn read_checked<T: serde::de::DeserializeOwned>(
    path: &std::path::Path,
    type_name: Option<&str>,
) -> std::io::Result<Result<T, (Source, Vec<Diagnostic>)>> {
    let mut source = Source::plain(path, &crate::disk::read(path, crate::disk::MAX_FILE_BYTES)?);
    let (value, problems) = if source.findings.is_empty() { json::parse(source.text()) } else { (None, Vec::new()) };
    source.findings.extend(problems);
    if let Some(mut value) = value {
        source.findings.extend(
            type_name
                .filter(|name| VALIDATORS.contains_key(name))
                .into_iter()
                .flat_map(|name| salvage(name, &mut value).0),
        );
        match T::deserialize(&value) {
            Ok(read) if source.findings.is_empty() => return Ok(Ok(read)),
            Err(error) if source.findings.is_empty() => {
                source.findings.push(Finding::new(Code::Schema, Place::value(""), error.to_string()))
            }
            _ => {}
        }
    }
    let diagnostics = crate::locate::in_one_file(&source);
    Ok(Err((source, diagnostics)))
}
