//! `missing-translation`.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::Text;

use super::rule::{Charge, Project, Subject};
use crate::catalog::entry::Entry;
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::wording::excerpt;
use crate::parse::definition::Definition;
use crate::resolve::notes::Mentioned;
use crate::resolve::speech::texts;

rule! {
    /// `package.languages` lists them. A plain string counts as the source language, and so does a line that a script or step says.
    /// The table `translations` has such a line in the others, and `halfgrid export --names` lists them all.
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
    MissingTranslation: Definition(check), Project(in_speech)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let Definition { key, common, own, .. } = &*subject.entry.definition;
    let ours = [("/name", &common.name), ("/description", &common.description)];
    let ours =
        ours.into_iter().filter_map(|(pointer, text)| Some((pointer, text.as_ref().filter(|_| !key.table.is_own())?)));
    let own = own.iter().flat_map(|it| &it.found.texts).map(|(pointer, text)| (&**pointer, text));
    let package = || subject.entry.home.source.package;
    let mut findings = Vec::new();
    for (pointer, text) in ours.chain(own) {
        let missing: Vec<&str> = match text {
            Text::Plain(_) => subject.catalog.other_languages(package()).map(|it| &**it).collect(),
            Text::Translated(texts) => subject.catalog.packages[package()]
                .package
                .languages
                .iter()
                .filter(|it| texts.get(*it).is_none_or(|text| text.trim().is_empty()))
                .map(|it| &**it)
                .collect(),
        };
        if !missing.is_empty() {
            let key = pointer[1..].replace('/', ".");
            let message = format!("the {key} of `{}` has no text in {}", subject.id, missing.join(", "));
            findings.push(Finding::new(Code::MissingTranslation, Place::value(pointer), message));
        }
    }
    findings
}

fn in_speech<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let catalog = project.catalog;
    let untranslated = |(entry, line): (&'a Entry, &Mentioned)| {
        let others = catalog.other_languages(entry.home.source.package);
        let texts = texts(catalog, &line.name, entry.home.source.package);
        let missing = Vec::from_iter(others.filter(|it| !texts.contains_key(it)).map(|it| &**it));
        let message = format!("the line `{}` has no text in {}", excerpt(&line.name), missing.join(", "));
        let finding = Finding::new(Code::MissingTranslation, line.place.clone(), message);
        let help = "add it to `translations`, or fill in the sheet of `halfgrid export --names`";
        (!missing.is_empty()).then(|| (entry, finding.help(help)))
    };
    // A file that can't be read may hold the translations.
    let spoken = project.names.spoken(catalog, project.lowered).into_iter().filter(|_| catalog.stray_ids.is_empty());
    spoken.filter_map(untranslated).collect()
}
