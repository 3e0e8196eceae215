//! Puts what a schema finds into a designer's words.

use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Code, Table};
use jsonschema::ValidationError;
use jsonschema::error::ValidationErrorKind as Fault;
use serde_json::Value;

use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::nearest::{is_slip, nearest};
use crate::diagnostic::pointer::{join_pointer, split_pointer};
use crate::diagnostic::wording::{count, either, excerpt};
use crate::parse::json;

/// How many unknown keys of one object are told. No definition that is salvaged has more.
const MOST_KEYS: usize = 10_000;

pub struct Described {
    pub finding: Finding,
    /// The value at fault, which may be missing.
    pub path: Vec<String>,
    /// For a misspelt key, the pointer of the key that it stands for.
    pub meant: Option<String>,
    /// The pointers of the keys of which one is missing.
    pub missing: Vec<String>,
}

impl Described {
    fn new(finding: Finding, path: Vec<String>) -> Self {
        Self { finding, path, meant: None, missing: Vec::new() }
    }
}

/// A value that its schema refuses.
struct Subject<'a> {
    value: &'a Value,
    pointer: &'a str,
    path: Vec<String>,
    shape: Option<Shape>,
    /// What a message calls it.
    name: String,
}

impl<'a> Subject<'a> {
    fn new(error: &'a ValidationError, root: Shape, whole: &Value) -> Self {
        let value = &**error.instance();
        let pointer = error.instance_path().as_str();
        let path = split_pointer(pointer);
        let in_list = || whole.pointer(&join_pointer(&path[..path.len() - 1])).is_some_and(Value::is_array);
        let name = match &path[..] {
            [] => "this".into(),
            [.., list, _] if in_list() => format!("each item of `{list}`"),
            [.., key] => format!("`{}`", excerpt(key)),
        };
        Self { value, pointer, shape: root.at(whole, &path).map(|shape| shape.narrowed(value)), path, name }
    }

    fn below(&self, key: &str) -> Vec<String> {
        [&self.path[..], &[key.to_owned()]].concat()
    }

    fn pointer_to(&self, key: &str) -> String {
        join_pointer(&self.below(key))
    }

    fn keys(&self) -> Vec<&'static str> {
        self.shape.map(Shape::fields).unwrap_or_default().into_iter().map(|field| field.key).collect()
    }

    fn must(&self, rule: &str) -> Finding {
        Finding::new(Code::Schema, Place::value(self.pointer), format!("{} must {rule}", self.name))
    }

    /// Like [`Subject::must`], and says what was found instead.
    fn must_instead(&self, rule: &str) -> Finding {
        self.must(&format!("{rule}, not {}", excerpt(&self.value.to_string())))
    }

    fn be_expected(&self) -> String {
        format!("be {}", self.shape.map_or(String::new(), expected))
    }

    fn have_one(&self) -> String {
        format!("have `{}`", self.shape.map(Shape::alternatives).unwrap_or_default().join("` or `"))
    }

    fn unknown_key(&self, key: &str) -> Described {
        let keys = self.keys();
        // The key that a slip stands for may be there already, inherited or from the definition that is patched.
        let meant =
            nearest(key, keys.iter().copied().filter(|known| self.value.get(known).is_none() || is_slip(key, known)));
        let message = format!("`{}` is not a key here", excerpt(key));
        let finding = Finding::new(Code::UnknownField, Place::key(self.pointer_to(key)), message)
            .help(format!("the keys are {}", keys.join(", ")))
            .suggest(key, meant)
            .sure(meant.is_some_and(|meant| self.surely_means(key, meant)));
        Described { meant: meant.map(|meant| self.pointer_to(meant)), ..Described::new(finding, self.below(key)) }
    }

    /// Whether an unknown key can be nothing but a slip for `meant`, and the only one.
    fn surely_means(&self, key: &str, meant: &str) -> bool {
        let is_only_match = self.keys().into_iter().filter(|known| is_slip(key, known)).eq([meant]);
        let written = self.value.as_object().into_iter().flat_map(|map| map.keys());
        let is_only_slip = || written.filter(|other| *other != meant && is_slip(other, meant)).take(2).count() == 1;
        let is_key_elsewhere =
            || Table::ALL.iter().any(|&table| Shape::of(table).fields().iter().any(|it| it.key == key));
        let suits =
            || self.shape.and_then(|it| it.child(self.value, meant)).is_some_and(|it| could_be(&self.value[key], it));
        is_only_match && is_only_slip() && !is_key_elsewhere() && suits()
    }

    /// Where a union can't tell its variant, the schema does not look at the keys. A misspelt one is the likely cause.
    fn unknown_keys(&self) -> Vec<Described> {
        let known = self.keys();
        let written = self.value.as_object().into_iter().flat_map(|map| map.keys());
        written.filter(|key| !known.contains(&key.as_str())).take(MOST_KEYS).map(|key| self.unknown_key(key)).collect()
    }

    fn missing_key(&self, key: &str) -> Described {
        let shape = self.shape.and_then(|shape| shape.child(self.value, key));
        let help = match shape.map(Shape::kind) {
            Some(Kind::Words(words)) if key == "do" => format!("say what the step does: {}", either(words)),
            _ => shape.map(Shape::description).unwrap_or_default().lines().next().unwrap_or("").into(),
        };
        let finding = Finding::new(Code::Schema, Place::key(self.pointer), format!("`{key}` is missing")).help(help);
        Described { missing: vec![self.pointer_to(key)], ..Described::new(finding, self.below(key)) }
    }

    fn missing_variant(&self, rule: &str) -> Described {
        let missing = self.keys().into_iter().map(|key| self.pointer_to(key)).collect();
        Described { missing, ..Described::new(self.must(rule), self.path.clone()) }
    }

    fn bad_key(&self, error: &ValidationError) -> Described {
        let key = error.instance().as_str().unwrap_or("");
        let finding = |message: String| Finding::new(Code::Schema, Place::key(self.pointer_to(key)), message);
        let finding = match error.kind() {
            Fault::Enum { .. } if Code::from_word(key).is_some() => {
                finding(format!("`{key}` can't be waived: the runtime could not run such content"))
            }
            Fault::Enum { .. } => finding(format!("`{}` is not a code", excerpt(key)))
                .suggest(key, nearest(key, Code::ALL.iter().map(|code| code.word()))),
            _ => finding(format!("`{}` can't be a key of {}", excerpt(key), self.name))
                .help("use letters, digits, `_`, `-` and `.`"),
        };
        Described::new(finding, self.below(key))
    }

    fn bad_value(&self, fault: &Fault) -> Finding {
        match fault {
            Fault::OneOfMultipleValid { .. } => self.must(&format!("{}, not both", self.have_one())),
            Fault::Enum { options } if options.as_array().is_some_and(|words| *words == ["error"]) => {
                self.must("stay \"error\": the runtime could not run such content")
            }
            Fault::Minimum { limit } => self.must_instead(&format!("be at least {limit}")),
            Fault::Maximum { limit } => self.must_instead(&format!("be at most {limit}")),
            Fault::MinItems { limit } => self.must(&format!("have at least {}", count(*limit as usize, "item"))),
            Fault::MaxItems { limit } => self.must(&format!("have at most {limit} items")),
            Fault::MaxLength { limit } => self.must(&format!("be at most {limit} characters long")),
            Fault::MinLength { .. } => self.must("not be empty"),
            Fault::Pattern { .. } => match self.shape.and_then(Shape::type_name) {
                Some("Color") => self.must_instead("be a colour such as \"#5EE9E9\""),
                Some(_) => self.must_instead("hold only letters, digits, `_`, `-` and `.`"),
                None => self.must("give a reason"),
            },
            _ => with_fix(self.must_instead(&self.be_expected()), self.shape, self.value),
        }
    }
}

/// `whole` is the value that was validated, and `root` its shape.
pub fn describe(error: &ValidationError, root: Shape, whole: &Value) -> Vec<Described> {
    let subject = Subject::new(error, root, whole);
    let is_record = subject.value.is_object() && !subject.keys().is_empty();
    match error.kind() {
        Fault::AdditionalProperties { unexpected } => {
            unexpected.iter().take(MOST_KEYS).map(|key| subject.unknown_key(key)).collect()
        }
        Fault::Required { property } if property == "do" => {
            std::iter::once(subject.missing_key("do")).chain(subject.unknown_keys()).collect()
        }
        Fault::Required { property } => vec![subject.missing_key(property.as_str().unwrap_or(""))],
        Fault::PropertyNames { error } => vec![subject.bad_key(error)],
        Fault::OneOfNotValid { .. } if is_record => vec![subject.missing_variant(&subject.have_one())],
        Fault::AnyOf { .. } if is_record => {
            subject.unknown_keys().into_iter().chain([subject.missing_variant(&subject.be_expected())]).collect()
        }
        fault => vec![Described::new(subject.bad_value(fault), subject.path.clone())],
    }
}

/// For a project's own schema, of which the shape may tell only a part. What we have no words for is said in the validator's.
pub fn describe_own(errors: &[ValidationError], root: Shape, whole: &Value) -> Vec<Finding> {
    let describe = |error: &ValidationError| {
        let subject = Subject::new(error, root, whole);
        let kind = subject.shape.map_or(Kind::Anything, Shape::kind);
        let finding = match (error.kind(), kind) {
            (Fault::AdditionalProperties { .. } | Fault::Required { .. }, _)
            | (Fault::Minimum { .. } | Fault::Maximum { .. } | Fault::MinItems { .. } | Fault::MaxItems { .. }, _)
            | (Fault::MaxLength { .. } | Fault::MinLength { limit: 1 }, _)
            | (Fault::Enum { .. }, Kind::Words(_)) => return describe(error, root, whole),
            (Fault::Type { .. }, kind) if !matches!(kind, Kind::Anything) => return describe(error, root, whole),
            (Fault::Pattern { .. }, _) if subject.shape.and_then(Shape::type_name) == Some("Color") => {
                subject.bad_value(error.kind())
            }
            (Fault::Pattern { pattern }, _) => subject.must_instead(&format!("match `{}`", excerpt(pattern))),
            _ => {
                subject.must("fit its schema").help(error.masked_with(excerpt(&subject.value.to_string())).to_string())
            }
        };
        vec![Described::new(finding, subject.path)]
    };
    let faults = Vec::from_iter(errors.iter().flat_map(describe));
    // A misspelt key is one problem, though the key that was meant is missing too.
    let meant = Vec::from_iter(faults.iter().filter_map(|it| it.meant.clone()));
    faults.into_iter().filter(|it| !it.missing.iter().any(|key| meant.contains(key))).map(|it| it.finding).collect()
}

/// Whether a value is of the kind that a shape asks for.
fn could_be(value: &Value, shape: Shape) -> bool {
    match shape.kind() {
        Kind::Choice(variants) => variants.iter().any(|&(_, variant)| could_be(value, variant)),
        Kind::Record(_) | Kind::Dict { .. } => value.is_object(),
        Kind::List(_) => value.is_array(),
        Kind::Number { .. } => value.is_number() || value.as_str().is_some_and(|text| text.parse::<f64>().is_ok()),
        Kind::Words(_) | Kind::Reference(_) | Kind::Text => value.is_string(),
        Kind::Switch => value.is_boolean(),
        _ => true,
    }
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
