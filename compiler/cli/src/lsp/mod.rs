//! `halfgrid lsp`: the language server. It keeps one workspace for each project that has an open file.

mod answers;
mod positions;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use halfgrid_compiler::{Watcher, Workspace, project_root};
use lsp_server::{Connection, ErrorCode, Message, Notification, Response};
use serde_json::{Value, json};

use crate::{Done, Failure, project};
use positions::{Lines, path_of, uri_of};

/// The method under which the watcher's news joins the client's messages.
const DISK_CHANGED: &str = "halfgrid/diskChanged";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    others: project::Others,
    /// Use standard input and output, as it always does; many clients pass this
    #[arg(long)]
    stdio: bool,
}

struct Project {
    workspace: Workspace,
    _watcher: Option<Watcher>,
    /// The problems last sent for each file that has any.
    published: BTreeMap<PathBuf, Value>,
}

struct Server {
    others: project::Others,
    projects: BTreeMap<PathBuf, Project>,
    open: BTreeSet<PathBuf>,
    renames_files: bool,
    is_shut_down: bool,
    inbox: std::sync::mpsc::Sender<Option<Message>>,
}

pub fn run(args: Args) -> Done {
    let (connection, threads) = Connection::stdio();
    let capabilities = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": 1 },
        "completionProvider": { "triggerCharacters": ["\"", "#", "*", "%", ":"] },
        "hoverProvider": true, "definitionProvider": true, "referencesProvider": true, "renameProvider": true,
        "codeActionProvider": true, "documentFormattingProvider": true,
    });
    let client = connection.initialize(capabilities).map_err(Failure::call)?;
    let operations = client["capabilities"]["workspace"]["workspaceEdit"]["resourceOperations"].as_array();
    let Connection { sender, receiver } = connection;
    let (inbox, messages) = std::sync::mpsc::channel();
    let mut server = Server {
        others: args.others,
        projects: BTreeMap::new(),
        open: BTreeSet::new(),
        renames_files: operations.is_some_and(|all| all.contains(&"rename".into())),
        is_shut_down: false,
        inbox: inbox.clone(),
    };
    std::thread::spawn(move || {
        receiver.into_iter().map(Some).chain([None]).try_for_each(|message| inbox.send(message).ok())
    });
    for message in messages.into_iter().map_while(|message| message) {
        let replies = match message {
            Message::Request(request) => {
                vec![Message::Response(match server.answer(&request.method, &request.params) {
                    Ok(result) => Response::new_ok(request.id, result),
                    Err((code, message)) => Response::new_err(request.id, code as i32, message),
                })]
            }
            Message::Notification(note) if note.method == "exit" => break,
            Message::Notification(note) => server.hear(&note.method, &note.params),
            Message::Response(_) => continue,
        };
        replies.into_iter().try_for_each(|reply| sender.send(reply).map_err(Failure::call))?;
    }
    drop(sender);
    threads.join().map_err(Failure::call)?;
    // The protocol asks for status 1 after an exit with no shutdown before it.
    if server.is_shut_down { Ok(()) } else { Err(Failure::TOLD) }
}

fn notify(method: &str, params: Value) -> Message {
    Message::Notification(Notification::new(method.into(), params))
}

impl Server {
    fn project(&mut self, file: &Path) -> Option<&mut Project> {
        let root = file.ancestors().find_map(project_root)?;
        if !self.projects.contains_key(&root) {
            // A file of a base may be open too, and a base does not depend on itself.
            let mut others = project::Others { mods: Vec::new(), ..self.others.clone() };
            others.bases.retain(|base| !std::fs::canonicalize(base).is_ok_and(|base| base == root));
            let workspace = project::Args { path: Some(root.clone()), others }.open().map_err(Failure::report).ok()?;
            let inbox = self.inbox.clone();
            let key = root.clone();
            let tell = move |paths| {
                if let Ok(news) = serde_json::to_value((&key, paths)) {
                    _ = inbox.send(Some(notify(DISK_CHANGED, news)));
                }
            };
            let _watcher = Watcher::new(&workspace, tell).ok();
            self.projects.insert(root.clone(), Project { workspace, _watcher, published: BTreeMap::new() });
        }
        self.projects.get_mut(&root)
    }

    fn hear(&mut self, method: &str, params: &Value) -> Vec<Message> {
        let file = path_of(&params["textDocument"]["uri"]);
        let (file, stale) = match (method, file) {
            ("textDocument/didOpen" | "textDocument/didChange", Some(file)) => {
                let text = params["textDocument"]["text"]
                    .as_str()
                    .or(params["contentChanges"].as_array().and_then(|all| all.last()?["text"].as_str()));
                self.open.insert(file.clone());
                if let Some((project, text)) = self.project(&file).zip(text) {
                    project.workspace.set_texts([(file.clone(), Some(text.trim_start_matches('\u{feff}').into()))]);
                }
                (file, Vec::new())
            }
            ("textDocument/didClose", Some(file)) if self.open.remove(&file) => (file.clone(), vec![file]),
            (DISK_CHANGED, _) => serde_json::from_value(params.clone()).unwrap_or_default(),
            _ => return Vec::new(),
        };
        let open = self.open.clone();
        let Some(project) = self.project(&file) else { return Vec::new() };
        if let Some(files) = project.workspace.read_disk(&stale).ok().filter(|_| !stale.is_empty()) {
            project.workspace.accept(files.into_iter().filter(|(path, _)| !open.contains(path)).collect());
        }
        project.publish(open.contains(&file).then_some(file))
    }

    fn answer(&mut self, method: &str, params: &Value) -> Result<Value, (ErrorCode, String)> {
        if self.is_shut_down {
            return Err((ErrorCode::InvalidRequest, "the server has been shut down".into()));
        }
        if method == "shutdown" {
            self.is_shut_down = true;
            return Ok(Value::Null);
        }
        let answer =
            answers::handler(method).ok_or((ErrorCode::MethodNotFound, format!("{method} is not supported")))?;
        let renames_files = self.renames_files;
        let file = path_of(&params["textDocument"]["uri"]).unwrap_or_default();
        let Some((workspace, source)) =
            self.project(&file).map(|it| &it.workspace).and_then(|it| Some((it, it.source(&file)?)))
        else {
            return Ok(Value::Null);
        };
        let lines = Lines::new(source.text());
        answer(&answers::Asked {
            workspace,
            source,
            offset: lines.offset(&params["position"]),
            lines,
            params,
            renames_files,
        })
        .map_err(|message| (ErrorCode::RequestFailed, message))
    }
}

impl Project {
    /// Sends the problems of each file whose problems changed, and always those of the file just typed in.
    fn publish(&mut self, typed_in: Option<PathBuf>) -> Vec<Message> {
        let mut now = BTreeMap::new();
        for of_file in self.workspace.diagnostics().chunk_by(|a, b| a.location.path == b.location.path) {
            let path = &of_file[0].location.path;
            let lines = Lines::new(self.workspace.source(path).map_or("", |source| source.text()));
            now.insert(
                path.clone(),
                of_file.iter().map(|it| answers::diagnostic(&self.workspace, &lines, it)).collect::<Value>(),
            );
        }
        let changed: BTreeSet<_> = now
            .keys()
            .chain(self.published.keys())
            .filter(|path| now.get(*path) != self.published.get(*path))
            .cloned()
            .chain(typed_in)
            .collect();
        self.published = now;
        let params = |path: PathBuf| json!({ "uri": uri_of(&path), "diagnostics": self.published.get(&path).unwrap_or(&json!([])) });
        changed.into_iter().map(|path| notify("textDocument/publishDiagnostics", params(path))).collect()
    }
}
