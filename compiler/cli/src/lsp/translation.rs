//! Puts a workspace's places and problems into the protocol's terms.

use std::collections::HashMap;
use std::path::Path;

use gen_lsp_types::{self as lsp, DiagnosticRelatedInformation, DiagnosticSeverity};
use halfgrid_compiler::{Diagnostic, Location, Related, Source, Workspace};

use super::positions::Lines;
use super::uris::Uris;

/// It indexes each file's lines once, however many places are in it.
pub struct Translator<'a> {
    pub workspace: &'a Workspace,
    pub uris: &'a Uris,
    lines: HashMap<&'a Path, Lines<'a>>,
}

impl<'a> Translator<'a> {
    pub fn new(workspace: &'a Workspace, uris: &'a Uris) -> Self {
        Self { workspace, uris, lines: HashMap::new() }
    }

    pub fn lines(&mut self, source: &'a Source) -> &Lines<'a> {
        self.lines.entry(source.path()).or_insert_with(|| Lines::new(source.text()))
    }

    pub fn range(&mut self, at: &Location) -> lsp::Range {
        self.workspace.source(&at.path).map_or(lsp::Range::default(), |source| self.lines(source).range(&at.span))
    }

    pub fn location(&mut self, at: &Location) -> lsp::Location {
        lsp::Location { uri: self.uris.uri_of(&at.path), range: self.range(at) }
    }

    pub fn diagnostic(&mut self, it: &Diagnostic) -> lsp::Diagnostic {
        let related = |also: &Related| DiagnosticRelatedInformation {
            location: self.location(&also.location),
            message: also.message.clone(),
        };
        lsp::Diagnostic {
            related_information: Some(it.related.iter().map(related).collect()),
            range: self.range(&it.location),
            severity: Some(if it.is_error() { DiagnosticSeverity::Error } else { DiagnosticSeverity::Warning }),
            code: Some(lsp::Code::String(it.code.to_string())),
            code_description: None,
            source: Some("halfgrid".into()),
            message: lsp::Message::String(it.sentence()),
            tags: None,
            data: None,
        }
    }
}
