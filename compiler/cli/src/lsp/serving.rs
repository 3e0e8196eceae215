//! The server's life: it waits for the client and the disk, one event at a time.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use lsp_server::Message;

use super::projects::Projects;
use super::server::{Phase, Server};
use super::wire;
use crate::failure::{Done, Failure};
use crate::output;
use crate::project::Others;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    others: Others,
    /// Use standard input and output, as it always does; many clients pass this
    #[arg(long)]
    stdio: bool,
}

enum Incoming {
    Client(Message),
    Disk {
        root: PathBuf,
        paths: Vec<PathBuf>,
    },
    /// The client has gone, or its input can't be followed any more.
    End(io::Result<()>),
}

fn listen_to_client(inbox: &Sender<Incoming>) -> io::Result<()> {
    let input = &mut io::stdin().lock();
    while let Some(message) = wire::read(input)? {
        match message {
            Ok(message) => inbox.send(Incoming::Client(message)).map_err(io::Error::other)?,
            Err(error) => output::note(&format!("warning: a message is not JSON-RPC, and is skipped: {error}")),
        }
    }
    Ok(())
}

pub fn run(args: Args) -> Done {
    let (inbox, incoming) = mpsc::channel();
    let from_disk = inbox.clone();
    let listener = Arc::new(move |root, paths| _ = from_disk.send(Incoming::Disk { root, paths }));
    let mut server = Server::new(Projects::new(args.others, listener));
    std::thread::spawn(move || _ = inbox.send(Incoming::End(listen_to_client(&inbox))));
    for next in incoming {
        let replies = match next {
            Incoming::Client(Message::Request(request)) => server.answer(request),
            Incoming::Client(Message::Notification(note)) if note.method == "exit" => break,
            Incoming::Client(Message::Notification(note)) => server.hear(note).unwrap_or_else(|error| {
                output::note(&format!("warning: a notification is malformed, and is skipped: {error}"));
                Vec::new()
            }),
            Incoming::Client(Message::Response(_)) => continue,
            Incoming::Disk { root, paths } => {
                server.projects.disk_changed(&root, &paths);
                server.news(None)
            }
            Incoming::End(Ok(())) => break,
            Incoming::End(Err(error)) => return Err(Failure::call(error)),
        };
        replies.iter().try_for_each(|reply| reply.write(&mut io::stdout().lock())).map_err(Failure::call)?;
    }
    // The protocol asks for status 1 after an exit with no shutdown before it.
    if server.phase == Phase::ShutDown { Ok(()) } else { Err(Failure::TOLD) }
}
