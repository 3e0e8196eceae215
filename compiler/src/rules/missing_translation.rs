//! `missing-translation`.

use halfgrid_schemas::{Code, content::Text};

use crate::diagnostic::Finding;
use crate::lower::{At, Cx};

pub fn check(cx: &mut Cx) {
    let common = &cx.definition.common;
    let languages = &cx.catalog.packages[cx.entry.home.source.package].package.languages;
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
            let message = format!("the {key} of `{}` has no text in {}", cx.id(), missing.join(", "));
            cx.report(Finding::new(Code::MissingTranslation, At::top(key).value(), message));
        }
    }
}
