//! Every language has every message, and none that nothing says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use halfgrid_editor::model::wording::labels;
use halfgrid_schemas::content::{Policy, ZoneKind};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Code, Stat, Table};
use halfgrid_words::Language;
use regex::Regex;

type Ids = BTreeSet<String>;

fn matches(pattern: &str, text: &str) -> Ids {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| it[1].to_owned()).collect()
}

fn sources() -> String {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = [
        "editor/src",
        "editor/web/page",
        "compiler/src",
        "compiler/jobs/src",
        "compiler/cli/src",
        "compiler/words/src",
    ];
    let files = folders.into_iter().flat_map(|it| walkdir::WalkDir::new(repository.join(it))).map(Result::unwrap);
    files.filter(|it| it.file_type().is_file()).map(|it| std::fs::read_to_string(it.path()).unwrap()).collect()
}

/// Each message that the code says, with the text after its id at each such place.
fn said(sources: &str) -> BTreeMap<&str, Vec<&str>> {
    let mut said = BTreeMap::<_, Vec<_>>::new();
    for call in Regex::new(r#"(?:\bsay!?|\.own)\(\s*"([\w-]+)""#).unwrap().captures_iter(sources) {
        let rest = &sources[call.get(0).unwrap().end()..];
        let mut depth = 1;
        let closes_call = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        };
        said.entry(call.get(1).unwrap().as_str()).or_default().push(&rest[..rest.find(closes_call).unwrap()]);
    }
    said
}

fn collect_keys(shape: Shape, seen: &mut BTreeSet<&'static str>, ids: &mut Ids) {
    let form = shape.annotation();
    ids.extend(form.id.map(|id| format!("key-{id}")));
    ids.extend([form.group, form.unit, form.absent].into_iter().flatten().filter_map(labels::phrase_id));
    let words_of = |it: Shape| if let Kind::Words(words) = it.kind() { words } else { Vec::new() };
    let mut words = words_of(shape);
    if shape.type_name().is_none_or(|name| seen.insert(name)) {
        match shape.kind() {
            Kind::Record(fields) => fields.into_iter().for_each(|field| {
                ids.extend(field.shape.annotation().id.map(|id| format!("key-{id}.about")));
                collect_keys(field.shape, seen, ids);
            }),
            Kind::Choice(variants) => variants.into_iter().for_each(|(_, variant)| {
                words.extend(words_of(variant));
                collect_keys(variant, seen, ids);
            }),
            Kind::List(inner) | Kind::Dict { value: inner, .. } => collect_keys(inner, seen, ids),
            _ => {}
        }
    }
    ids.extend(words.into_iter().filter_map(|word| shape.word_id(word)).map(|id| format!("key-{id}")));
}

/// The messages whose English is not in Fluent, but in the schemas and the compiler.
fn of_the_content(sources: &str) -> Ids {
    let (mut seen, mut ids) = (BTreeSet::new(), Ids::new());
    for name in Table::ALL.iter().map(|table| table.type_name()).chain(["Package", "Rules", "Level", "Input"]) {
        collect_keys(Shape::named(name).unwrap(), &mut seen, &mut ids);
    }
    ids.extend(Stat::ALL.iter().map(|stat| format!("key-StatId-{stat}")));
    ids.extend(Policy::ALL.iter().map(|it| format!("key-Policy-{it}.about")));
    ids.extend(ZoneKind::ALL.iter().map(|it| format!("key-ZoneKind-{it}.about")));
    let tables = Table::ALL.iter().map(|table| format!("table-{}", table.key()));
    let problems = Code::ALL.iter().map(|code| format!("problem-{code}"));
    ids.extend(tables.chain(problems).flat_map(|id| [format!("{id}.about"), id]));
    let quoted = matches(r#""(\w+)""#, sources).into_iter();
    ids.extend(
        quoted.filter(|it| halfgrid_compiler::describe_built_in(it).is_some()).map(|it| format!("built-in-{it}")),
    );
    ids
}

#[test]
fn each_language_has_what_is_said_and_nothing_else() {
    let sources = sources();
    let (said, of_the_content) = (said(&sources), of_the_content(&sources));
    for language in Language::all() {
        let mut wanted = Ids::from_iter(said.keys().map(|id| id.to_string()));
        if language != Language::english() {
            wanted.extend(of_the_content.clone());
        }
        let own = Ids::from_iter(language.messages().map(|(id, _)| id.to_owned()));
        let [missing, unused] = [&wanted - &own, &own - &wanted];
        assert!(missing.is_empty() && unused.is_empty(), "{language:?} lacks {missing:?}, and never says {unused:?}");
    }
}

#[test]
fn each_message_is_given_the_arguments_that_it_has() {
    let sources = sources();
    let (said, argument) = (said(&sources), Regex::new(r"\{\$(\w+)\}").unwrap());
    for (id, text) in Language::all().flat_map(Language::messages) {
        for name in argument.captures_iter(text) {
            let is_given = |call: &&str| call.split(',').any(|it| it.split('=').next().unwrap().trim() == &name[1]);
            assert!(said[id].iter().all(is_given), "`{id}` is not given `{}`", &name[1]);
        }
    }
}
