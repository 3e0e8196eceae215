//! `missing-translation`.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::Text;

use super::rule::Subject;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// `package.languages` lists them. A plain string counts as the first.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "package": { "languages": ["en", "ko"] }, "items": { "orb": { "name": "Orb" } } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "package": { "languages": ["en", "ko"] }, "items": { "orb": { "name": { "en": "Orb", "ko": "구슬" } } } }
    /// ```
    MissingTranslation: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let common = &subject.entry.definition.common;
    let languages = &subject.catalog.packages[subject.entry.home.source.package].package.languages;
    let mut findings = Vec::new();
    for (key, text) in [("name", &common.name), ("description", &common.description)] {
        let missing: Vec<&str> = match text {
            // A plain string is in the first language.
            Some(Text::Plain(_)) => languages.iter().skip(1).map(|language| &**language).collect(),
            Some(Text::Translated(texts)) => languages
                .iter()
                .filter(|it| texts.get(*it).is_none_or(|text| text.trim().is_empty()))
                .map(|it| &**it)
                .collect(),
            None => continue,
        };
        if !missing.is_empty() {
            let message = format!("the {key} of `{}` has no text in {}", subject.id, missing.join(", "));
            findings.push(Finding::new(Code::MissingTranslation, At::top(key).value(), message));
        }
    }
    findings
}
