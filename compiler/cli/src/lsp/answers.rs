//! The answer to each request.

use std::collections::HashMap;

use gen_lsp_types::{
    self as lsp, CodeAction, CodeActionKind, CodeActionParams, CompletionItem, CompletionItemTextEdit, Contents,
    DocumentChange, Hover, MarkupContent, MarkupKind, OptionalVersionedTextDocumentIdentifier, Position, RenameFile,
    TextDocumentEdit, TextDocumentIdentifier, TextEdit, WorkspaceEdit,
};
use halfgrid_compiler::{Diagnostic, Key, Source, json};

use super::positions::Lines;
use super::translation::Translator;

/// A request about one file.
pub struct Asked<'a> {
    pub translator: Translator<'a>,
    pub source: &'a Source,
}

impl<'a> Asked<'a> {
    fn lines(&mut self) -> &Lines<'a> {
        self.translator.lines(self.source)
    }

    fn key_at(&mut self, position: Position) -> Option<Key> {
        let offset = self.lines().offset(position);
        self.translator.workspace.definition_at(self.source.path(), offset).map(|(key, _)| key)
    }

    pub fn completions(&mut self, position: Position) -> Option<Vec<CompletionItem>> {
        let found = self.translator.workspace.complete(self.source.path(), self.lines().offset(position))?;
        let range = self.lines().range(&found.span);
        let item = |(word, about): (String, String)| {
            let new_text = if found.needs_quotes { format!("\"{word}\"") } else { word.clone() };
            let text_edit = Some(CompletionItemTextEdit::TextEdit(TextEdit { range, new_text }));
            CompletionItem { label: word, detail: Some(about), text_edit, ..CompletionItem::default() }
        };
        Some(found.words.into_iter().map(item).collect())
    }

    pub fn hover(&mut self, position: Position) -> Option<Hover> {
        let value = self.translator.workspace.hover(self.source.path(), self.lines().offset(position))?;
        Some(Hover {
            contents: Contents::MarkupContent(MarkupContent { kind: MarkupKind::PlainText, value }),
            range: None,
        })
    }

    pub fn definition(&mut self, position: Position) -> Option<lsp::Location> {
        let at = self.translator.workspace.location(&self.key_at(position)?)?;
        Some(self.translator.location(&at))
    }

    pub fn references(&mut self, position: Position, with_declaration: bool) -> Option<Vec<lsp::Location>> {
        let (workspace, key) = (self.translator.workspace, self.key_at(position)?);
        let declaration = workspace.location(&key).filter(|_| with_declaration);
        let places = declaration.into_iter().chain(workspace.usages(&key).into_iter().map(|it| it.location));
        Some(places.map(|at| self.translator.location(&at)).collect())
    }

    pub fn formatting(&mut self) -> Option<Vec<TextEdit>> {
        let formatted = json::format(self.source.text()).filter(|_| !self.source.is_script())?;
        Some(vec![self.lines().edit_to(&formatted)])
    }

    /// `renames_files` is whether the client has said that it can rename a file.
    pub fn rename(&mut self, position: Position, id: &str, renames_files: bool) -> Result<WorkspaceEdit, String> {
        let key = self.key_at(position).ok_or("there is no id here to rename")?;
        let Translator { workspace, uris, .. } = self.translator;
        let texts = halfgrid_jobs::rename::change(workspace, &key, id).map_err(|error| error.to_string())?.into_texts();
        // A script's id is its file's name, so that file is renamed after it is edited.
        let moved = texts.iter().find(|(_, text)| text.is_none()).and_then(|(path, _)| workspace.source(path));
        let mut edits = Vec::new();
        let mut moves = Vec::new();
        for (path, text) in texts.iter().filter_map(|(path, text)| Some((path, text.as_ref()?))) {
            let Some(source) = workspace.source(path).or(moved) else { continue };
            let uri = uris.uri_of(source.path());
            edits.push((uri.clone(), self.translator.lines(source).edit_to(text)));
            if source.path() != path {
                let moved = RenameFile { old_uri: uri, new_uri: uris.uri_of(path), options: None, annotation_id: None };
                moves.push(DocumentChange::RenameFile(moved));
            }
        }
        if moves.is_empty() {
            let changes = edits.into_iter().map(|(uri, edit)| (uri, vec![edit])).collect();
            return Ok(WorkspaceEdit { changes: Some(changes), ..WorkspaceEdit::default() });
        }
        if !renames_files {
            return Err(
                "this script's id is its file's name, and this editor can't rename files: use `halfgrid rename`".into(),
            );
        }
        let versioned = |(uri, edit)| {
            let text_document = OptionalVersionedTextDocumentIdentifier {
                version: None,
                text_document_identifier: TextDocumentIdentifier { uri },
            };
            DocumentChange::TextDocumentEdit(TextDocumentEdit { text_document, edits: vec![lsp::Edit::TextEdit(edit)] })
        };
        let changes = edits.into_iter().map(versioned).chain(moves).collect();
        Ok(WorkspaceEdit { document_changes: Some(changes), ..WorkspaceEdit::default() })
    }

    pub fn quick_fixes(&mut self, params: &CodeActionParams) -> Vec<CodeAction> {
        let is_wanted = |kind: &CodeActionKind| matches!(kind, CodeActionKind::QuickFix | CodeActionKind::Empty);
        if params.context.only.as_ref().is_some_and(|kinds| !kinds.iter().any(is_wanted)) {
            return Vec::new();
        }
        let [start, end] = [params.range.start, params.range.end].map(|position| self.lines().offset(position));
        let (workspace, path) = (self.translator.workspace, self.source.path());
        let is_here = |it: &&Diagnostic| {
            it.location.path == path && it.location.span.start <= end && start <= it.location.span.end
        };
        let action = |it: &Diagnostic| {
            let fix = it.fix.as_ref()?;
            let edit = TextEdit { range: self.translator.range(&it.location), new_text: fix.replacement.clone() };
            let changes = HashMap::from([(params.text_document.uri.clone(), vec![edit])]);
            Some(CodeAction {
                title: if fix.replacement.is_empty() {
                    "Remove it".into()
                } else {
                    format!("Change to {}", fix.replacement)
                },
                kind: Some(CodeActionKind::QuickFix),
                is_preferred: Some(fix.sure),
                diagnostics: Some(vec![self.translator.diagnostic(it)]),
                edit: Some(WorkspaceEdit { changes: Some(changes), ..WorkspaceEdit::default() }),
                ..CodeAction::default()
            })
        };
        workspace.diagnostics().iter().filter(is_here).filter_map(action).collect()
    }
}
