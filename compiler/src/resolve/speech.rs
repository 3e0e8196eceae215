//! Spoken lines, and their translations.

use std::collections::BTreeMap;

use halfgrid_schemas::content::{Language, Translation, nfc};
use halfgrid_schemas::{Code, pack};

use super::context::Cx;
use super::script::text::Text;
use crate::catalog::index::Catalog;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::wording::excerpt;

/// Literal text, and the query that follows it if one does.
fn pieces(text: &str) -> Vec<(Text<'_>, Option<Text<'_>>)> {
    let mut pieces = Vec::new();
    let mut rest = Text::new(text).trimmed();
    while !rest.is_empty() {
        let (literal, after) = rest.cut(rest.find("[%").unwrap_or(rest.len()));
        let length = after.after("[%").map(|inside| inside.find_outside("%]").map_or(after.len(), |end| end + 4));
        let (query, after) = after.cut(length.unwrap_or(0));
        pieces.push((literal, length.map(|_| query)));
        rest = after;
    }
    pieces
}

/// `text` in terms of the queries of `line`, or else the query that `line` lacks.
fn phrases<'t>(line: &str, text: &'t str) -> Result<Vec<pack::Phrase>, Text<'t>> {
    let own = pieces(line);
    let mut used = Vec::new();
    let phrase = |(literal, query): (Text, Option<Text<'t>>)| {
        let find = |query: Text<'t>| {
            let same = (0..).zip(&own).filter(|(_, (_, it))| it.is_some_and(|it| nfc(&it) == nfc(&query)));
            // Where a line has one query twice, each may have rolled its own dice.
            let piece = same.map(|(piece, _)| piece).min_by_key(|piece| used.contains(piece)).ok_or(query)?;
            used.push(piece);
            Ok(piece)
        };
        Ok(pack::Phrase { text: nfc(&literal).into(), piece: query.map(find).transpose()? })
    };
    pieces(text).into_iter().map(phrase).collect()
}

/// A line in each language that it has. Where two translations give one language, the first holds.
pub fn texts<'a>(catalog: &'a Catalog, line: &str, package: usize) -> BTreeMap<&'a Language, &'a str> {
    let mut texts = BTreeMap::new();
    for (language, text) in catalog.translations(line, package).into_iter().flat_map(|(_, it)| it.text.iter()) {
        if !text.trim().is_empty() {
            texts.entry(language).or_insert(&**text);
        }
    }
    texts
}

pub fn wordings(cx: &Cx, line: &str, at: At) -> Option<Vec<pack::Wording>> {
    // What is wrong with a translation is reported there, and keeps the pack from being built.
    let wording = |(language, text): (&Language, &str)| {
        Some(pack::Wording { language: language.to_string(), phrases: phrases(line, text).ok()? })
    };
    Some(Vec::from_iter(texts(cx.catalog, line, cx.author(at)).into_iter().filter_map(wording)))
        .filter(|all| !all.is_empty())
}

pub fn translation(cx: &mut Cx, it: &Translation) {
    let texts = At::top("text");
    for (language, text) in it.text.iter() {
        let at = texts.key(language);
        if let Err(query) = phrases(&it.line, text) {
            let message = format!("the line has no query `{}`, so its translation can't have it", excerpt(&query));
            let finding = Finding::new(Code::Formula, at.inside(query.span()), message);
            cx.report(finding.help("copy each query from the line exactly"));
        }
        let has = |query: &Text| pieces(text).iter().any(|(_, it)| it.is_some_and(|it| nfc(&it) == nfc(query)));
        let lost = pieces(&it.line).into_iter().filter_map(|(_, query)| query).find(|query| !has(query));
        if let Some(query) = lost.filter(|_| !text.trim().is_empty() && phrases(&it.line, text).is_ok()) {
            let message = format!("the text in {language} lacks the line's query `{}`", excerpt(&query));
            cx.report(
                Finding::new(Code::MissingTranslation, at.value(), message)
                    .help("copy each query from the line exactly"),
            );
        }
        let has_it = |other: &Translation| other.text.get(language).is_some_and(|text| !text.trim().is_empty());
        let first = cx
            .catalog
            .translations(&it.line, cx.entry.home.source.package)
            .into_iter()
            .find(|(_, other)| has_it(other));
        if let Some(first) =
            first.map(|(entry, _)| &entry.definition.key.id).filter(|id| has_it(it) && ***id != *cx.id())
        {
            cx.no_effect(
                at.name(),
                format!("`{first}` translates the same line into {language}, and is the one that holds"),
            );
        }
    }
}
