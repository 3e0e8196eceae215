//! The answer to each request.

use halfgrid_compiler::{Diagnostic, Source, Workspace, json};
use serde_json::{Value, json};

use super::positions::{Lines, location, uri_of};

pub struct Asked<'a> {
    pub workspace: &'a Workspace,
    pub source: &'a Source,
    pub lines: Lines<'a>,
    pub offset: usize,
    pub params: &'a Value,
    /// Whether the client has said that it can rename a file.
    pub renames_files: bool,
}

type Answer = Result<Value, String>;

pub fn handler(method: &str) -> Option<fn(&Asked) -> Answer> {
    Some(match method.strip_prefix("textDocument/")? {
        "completion" => completions,
        "hover" => hover,
        "definition" => definition,
        "references" => references,
        "rename" => rename,
        "codeAction" => quick_fixes,
        "formatting" => formatting,
        _ => return None,
    })
}

impl Asked<'_> {
    fn key(&self) -> Option<halfgrid_compiler::Key> {
        self.workspace.definition_at(self.source.path(), self.offset).map(|(key, _)| key)
    }
}

pub fn diagnostic(workspace: &Workspace, lines: &Lines, it: &Diagnostic) -> Value {
    let related = it
        .related
        .iter()
        .map(|also| json!({ "location": location(workspace, &also.location), "message": also.message }));
    json!({
        "range": lines.range(&it.location.span), "severity": if it.is_error() { 1 } else { 2 }, "code": it.code, "source": "halfgrid",
        "message": it.sentence(), "relatedInformation": related.collect::<Value>(),
    })
}

fn completions(asked: &Asked) -> Answer {
    let Some(found) = asked.workspace.complete(asked.source.path(), asked.offset) else { return Ok(Value::Null) };
    let range = asked.lines.range(&found.span);
    let item = |(word, about): &(String, String)| {
        let text = if found.needs_quotes { format!("\"{word}\"") } else { word.clone() };
        json!({ "label": word, "detail": about, "textEdit": { "range": range, "newText": text } })
    };
    Ok(found.words.iter().map(item).collect())
}

fn hover(asked: &Asked) -> Answer {
    let text = asked.workspace.hover(asked.source.path(), asked.offset);
    Ok(text.map(|text| json!({ "contents": { "kind": "plaintext", "value": text } })).into())
}

fn definition(asked: &Asked) -> Answer {
    let found = asked.key().and_then(|key| asked.workspace.location(&key));
    Ok(found.map(|at| location(asked.workspace, &at)).into())
}

fn formatting(asked: &Asked) -> Answer {
    let formatted = json::format(asked.source.text()).filter(|_| !asked.source.is_script());
    Ok(formatted.map(|text| asked.lines.edit_to(&text)).into())
}

fn references(asked: &Asked) -> Answer {
    let Some(key) = asked.key() else { return Ok(Value::Null) };
    let declaration = asked.workspace.location(&key).filter(|_| asked.params["context"]["includeDeclaration"] == true);
    Ok(declaration
        .into_iter()
        .chain(asked.workspace.usages(&key).into_iter().map(|it| it.location))
        .map(|at| location(asked.workspace, &at))
        .collect())
}

fn rename(asked: &Asked) -> Answer {
    let key = asked.key().ok_or("there is no id here to rename")?;
    let mut change = asked.workspace.change();
    change.rename(&key, asked.params["newName"].as_str().unwrap_or("")).map_err(|error| error.to_string())?;
    let texts = change.into_texts();
    let mut edits = Vec::new();
    // A script's id is its file's name, so that file is renamed after it is edited.
    let moved = texts.iter().find(|(_, text)| text.is_none()).and_then(|(path, _)| asked.workspace.source(path));
    let mut moves = Vec::new();
    for (path, text) in texts.iter().filter_map(|(path, text)| Some((path, text.as_ref()?))) {
        let Some(source) = asked.workspace.source(path).or(moved) else { continue };
        edits.push((uri_of(source.path()), Lines::new(source.text()).edit_to(text)));
        moves.extend(
            (source.path() != path)
                .then(|| json!({ "kind": "rename", "oldUri": uri_of(source.path()), "newUri": uri_of(path) })),
        );
    }
    if moves.is_empty() {
        return Ok(json!({ "changes": Value::from_iter(edits) }));
    }
    if !asked.renames_files {
        return Err(
            "this script's id is its file's name, and this editor can't rename files: use `halfgrid rename`".into()
        );
    }
    let versioned = edits
        .into_iter()
        .map(|(uri, edits)| json!({ "textDocument": { "uri": uri, "version": null }, "edits": edits }));
    Ok(json!({ "documentChanges": versioned.chain(moves).collect::<Value>() }))
}

fn quick_fixes(asked: &Asked) -> Answer {
    let [start, end] = ["start", "end"].map(|key| asked.lines.offset(&asked.params["range"][key]));
    let here = |it: &&Diagnostic| {
        it.location.path == asked.source.path() && it.location.span.start <= end && start <= it.location.span.end
    };
    let action = |it: &Diagnostic| {
        let fix = it.fix.as_ref()?;
        let edit = json!({ uri_of(asked.source.path()): [{ "range": asked.lines.range(&it.location.span), "newText": fix.replacement }] });
        Some(json!({
            "title": format!("Change to {}", fix.replacement), "kind": "quickfix", "isPreferred": fix.sure,
            "diagnostics": [diagnostic(asked.workspace, &asked.lines, it)], "edit": { "changes": edit },
        }))
    };
    Ok(asked.workspace.diagnostics().iter().filter(here).filter_map(action).collect())
}
