//! `stale-translation`.

use halfgrid_schemas::Code;
use serde_json::Value;

use super::rule::Subject;
use crate::catalog::texts;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::wording::excerpt;

rule! {
    /// The editor and `import` note in `translated_from` which words a translation was made from. Translate the new words,
    /// or confirm that the translation still holds by applying this problem's fix.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "items": { "orb": { "name": { "en": "Ring", "ko": "구슬" }, "translated_from": { "name": { "ko": "Orb" } } } } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "items": { "orb": { "name": { "en": "Ring", "ko": "반지" }, "translated_from": { "name": { "ko": "Ring" } } } } }
    /// ```
    StaleTranslation: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let definition = &subject.entry.definition;
    if definition.common.translated_from.is_empty() {
        return Vec::new();
    }
    let (value, source) = (definition.value(), subject.catalog.source_language(subject.entry.home.source.package));
    let mut findings = Vec::new();
    for (key, records) in definition.common.translated_from.iter() {
        let path = Vec::from_iter(key.split('.'));
        let Some(now) = texts::source_words(definition.key.table, &value, &path, source.unwrap_or("en")) else {
            continue;
        };
        for (language, was) in
            records.iter().filter(|(language, was)| *was != now && texts::at(&value, &path)[&***language].is_string())
        {
            let (id, old, new) = (subject.id, excerpt(was), excerpt(now));
            let message =
                format!("the {key} of `{id}` in {language} was translated from `{old}`, which is now `{new}`");
            let finding =
                Finding::new(Code::StaleTranslation, At::top(texts::RECORD).key(key).key(language).value(), message);
            findings.push(
                finding
                    .help("translate it again, or confirm it by putting the new words here")
                    .fix(Value::from(now).to_string(), false),
            );
        }
    }
    findings
}
