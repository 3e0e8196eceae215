//! Takes each message of the client, and gives the messages that answer it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use gen_lsp_types::{
    self as lsp, CodeActionRequest, CompletionRequest, DefinitionRequest, DidChangeTextDocumentParams,
    DidCloseTextDocumentParams, DidOpenTextDocumentParams, DocumentFormattingRequest, HoverRequest, MessageType,
    PublishDiagnosticsNotification, PublishDiagnosticsParams, ReferencesRequest, RenameRequest,
    ShowMessageNotification, ShowMessageParams, TextDocumentContentChangeEvent, TextDocumentPositionParams, Uri,
};
use halfgrid_compiler::project_root;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::answers::Asked;
use super::projects::Projects;
use super::translation::Translator;
use super::uris::Uris;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Starting,
    Serving,
    ShutDown,
}

struct Refusal(ErrorCode, String);

type Answer = Result<Value, Refusal>;

pub struct Server {
    pub phase: Phase,
    pub projects: Projects,
    uris: Uris,
    renames_files: bool,
    /// The problems last sent for each file that has any.
    published: BTreeMap<PathBuf, Vec<lsp::Diagnostic>>,
    /// What the user has been told of, which is not told again.
    told: HashSet<String>,
}

fn notify<N: lsp::Notification>(params: N::Params) -> Message {
    Notification::new(N::METHOD.to_string(), params).into()
}

fn answered(result: impl Serialize) -> Answer {
    serde_json::to_value(result).map_err(|error| Refusal(ErrorCode::InternalError, error.to_string()))
}

/// Small clients leave out what this server has no use for, though the protocol requires it.
fn parse<P: DeserializeOwned>(mut params: Value) -> serde_json::Result<P> {
    let unused = [
        ("", "context", json!({})),
        ("", "options", json!({ "tabSize": 2, "insertSpaces": true })),
        ("/context", "diagnostics", json!([])),
        ("/context", "includeDeclaration", json!(false)),
        ("/context", "triggerKind", json!(1)),
        ("/textDocument", "languageId", json!("")),
        ("/textDocument", "version", json!(0)),
    ];
    for (holder, key, value) in unused {
        if let Some(Value::Object(keys)) = params.pointer_mut(holder) {
            keys.entry(key).or_insert(value);
        }
    }
    serde_json::from_value(params)
}

fn params_of<R: lsp::Request>(request: &Request) -> Option<Result<R::Params, Refusal>> {
    let invalid = |error: serde_json::Error| Refusal(ErrorCode::InvalidParams, error.to_string());
    (request.method == R::METHOD.as_str()).then(|| parse(request.params.clone()).map_err(invalid))
}

fn capabilities() -> lsp::ServerCapabilities {
    let sync = lsp::TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(lsp::TextDocumentSyncKind::Full),
        ..Default::default()
    };
    let trigger_characters = Some(["\"", "#", "*", "%", ":"].map(String::from).into());
    lsp::ServerCapabilities {
        position_encoding: Some(lsp::PositionEncodingKind::UTF16),
        text_document_sync: Some(sync.into()),
        completion_provider: Some(lsp::CompletionOptions { trigger_characters, ..Default::default() }),
        hover_provider: Some(true.into()),
        definition_provider: Some(true.into()),
        references_provider: Some(true.into()),
        rename_provider: Some(true.into()),
        code_action_provider: Some(true.into()),
        document_formatting_provider: Some(true.into()),
        ..Default::default()
    }
}

impl Server {
    pub fn new(projects: Projects) -> Self {
        let (uris, published, told) = Default::default();
        Self { phase: Phase::Starting, projects, uris, renames_files: false, published, told }
    }

    /// Asks about a file. Of one that is in no project, the answer is `null`.
    fn ask(&mut self, uri: &Uri, answer: impl FnOnce(&mut Asked) -> Answer) -> Answer {
        let Some(file) = self.uris.path_of(uri) else { return Ok(Value::Null) };
        self.projects.meet(&file);
        let Some((workspace, source)) = self.projects.find(&file) else { return Ok(Value::Null) };
        answer(&mut Asked { translator: Translator::new(workspace, &self.uris), source })
    }

    fn ask_at<T: Serialize>(
        &mut self,
        at: TextDocumentPositionParams,
        answer: impl FnOnce(&mut Asked, lsp::Position) -> T,
    ) -> Answer {
        self.ask(&at.text_document.uri, |asked| answered(answer(asked, at.position)))
    }

    fn serve(&mut self, request: &Request) -> Answer {
        if let Some(params) = params_of::<CompletionRequest>(request) {
            self.ask_at(params?.text_document_position_params, |asked, at| asked.completions(at))
        } else if let Some(params) = params_of::<HoverRequest>(request) {
            self.ask_at(params?.text_document_position_params, |asked, at| asked.hover(at))
        } else if let Some(params) = params_of::<DefinitionRequest>(request) {
            self.ask_at(params?.text_document_position_params, |asked, at| asked.definition(at))
        } else if let Some(params) = params_of::<ReferencesRequest>(request).transpose()? {
            self.ask_at(params.text_document_position_params, |asked, at| {
                asked.references(at, params.context.include_declaration)
            })
        } else if let Some(params) = params_of::<RenameRequest>(request).transpose()? {
            let (at, renames_files) = (params.text_document_position_params, self.renames_files);
            self.ask(&at.text_document.uri, |asked| {
                let edit = asked.rename(at.position, &params.new_name, renames_files);
                answered(edit.map_err(|why| Refusal(ErrorCode::RequestFailed, why))?)
            })
        } else if let Some(params) = params_of::<CodeActionRequest>(request).transpose()? {
            self.ask(&params.text_document.uri, |asked| answered(asked.quick_fixes(&params)))
        } else if let Some(params) = params_of::<DocumentFormattingRequest>(request) {
            self.ask(&params?.text_document.uri, |asked| answered(asked.formatting()))
        } else {
            Err(Refusal(ErrorCode::MethodNotFound, format!("{} is not supported", request.method)))
        }
    }

    fn initialize(&mut self, params: &Value) -> Answer {
        let edits =
            lsp::WorkspaceEditClientCapabilities::deserialize(&params["capabilities"]["workspace"]["workspaceEdit"]);
        let operations = edits.ok().and_then(|it| it.resource_operations).unwrap_or_default();
        self.renames_files = operations.contains(&lsp::ResourceOperationKind::Rename);
        self.phase = Phase::Serving;
        answered(lsp::InitializeResult { capabilities: capabilities(), server_info: None })
    }

    pub fn answer(&mut self, request: Request) -> Vec<Message> {
        let answer = match (self.phase, &*request.method) {
            (Phase::Starting, "initialize") => self.initialize(&request.params),
            (Phase::Starting, _) => {
                Err(Refusal(ErrorCode::ServerNotInitialized, "`initialize` must come first".into()))
            }
            (Phase::ShutDown, _) => Err(Refusal(ErrorCode::InvalidRequest, "the server has been shut down".into())),
            (Phase::Serving, "shutdown") => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Serving, _) => self.serve(&request),
        };
        let response = match answer {
            Ok(result) => Response::new_ok(request.id, result),
            Err(Refusal(code, message)) => Response::new_err(request.id, code as i32, message),
        };
        [response.into()].into_iter().chain(self.troubles()).collect()
    }

    fn typed(&mut self, uri: &Uri, text: &str) -> Vec<Message> {
        let Some(file) = self.uris.path_of(uri) else { return Vec::new() };
        self.projects.typed(&file, text);
        self.news(Some(file).filter(|file| file.ancestors().any(|it| project_root(it).is_some())))
    }

    pub fn hear(&mut self, Notification { method, params }: Notification) -> serde_json::Result<Vec<Message>> {
        Ok(match &*method {
            _ if self.phase != Phase::Serving => Vec::new(),
            "textDocument/didOpen" => {
                let DidOpenTextDocumentParams { text_document } = parse(params)?;
                self.typed(&text_document.uri, &text_document.text)
            }
            "textDocument/didChange" => {
                let DidChangeTextDocumentParams { text_document, content_changes } = parse(params)?;
                match content_changes.last() {
                    Some(TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument(whole)) => {
                        self.typed(&text_document.text_document_identifier.uri, &whole.text)
                    }
                    _ => Vec::new(),
                }
            }
            "textDocument/didClose" => {
                let DidCloseTextDocumentParams { text_document } = parse(params)?;
                if let Some(file) = self.uris.path_of(&text_document.uri) {
                    self.projects.closed(&file);
                }
                self.news(None)
            }
            _ => Vec::new(),
        })
    }

    fn troubles(&mut self) -> Vec<Message> {
        let untold = self.projects.troubles.drain(..).filter(|it| self.told.insert(it.clone()));
        let show = |trouble| ShowMessageParams { kind: MessageType::Error, message: format!("halfgrid: {trouble}") };
        untold.map(show).map(notify::<ShowMessageNotification>).collect()
    }

    /// The problems of each file whose problems changed, and always those of the file just typed in.
    pub fn news(&mut self, typed_in: Option<PathBuf>) -> Vec<Message> {
        let mut now = BTreeMap::<PathBuf, Vec<_>>::new();
        // A base's problem is found by its own project, and by each mod's.
        let mut seen = HashSet::new();
        for workspace in self.projects.workspaces() {
            let mut translator = Translator::new(workspace, &self.uris);
            for it in workspace
                .diagnostics()
                .iter()
                .filter(|it| seen.insert((&it.location.path, &it.location.span, &it.message)))
            {
                now.entry(it.location.path.clone()).or_default().push(translator.diagnostic(it));
            }
        }
        let changed =
            now.keys().chain(self.published.keys()).filter(|path| now.get(*path) != self.published.get(*path));
        let changed = BTreeSet::from_iter(changed.cloned().chain(typed_in));
        self.published = now;
        let mut messages = self.troubles();
        for path in changed {
            let diagnostics = self.published.get(&path).cloned().unwrap_or_default();
            let params = PublishDiagnosticsParams { uri: self.uris.uri_of(&path), version: None, diagnostics };
            messages.push(notify::<PublishDiagnosticsNotification>(params));
        }
        messages
    }
}
