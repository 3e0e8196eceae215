//! Standard output, standard error, and the files that commands write.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use halfgrid_jobs::destination::Guard;
use halfgrid_jobs::report::escape::{harmless, one_line};

use crate::failure::{Done, Failure};

/// Writes data as it is, unless a terminal would act on it.
pub fn print(text: &str) -> Done {
    let stdout = &mut io::stdout().lock();
    if stdout.is_terminal() { write(stdout, &harmless(text)) } else { write(stdout, text) }
}

/// A closed pipe is no failure.
pub fn write(stream: &mut dyn Write, text: &str) -> Done {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::call(format!("can't write the output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn say(text: &str) -> Done {
    print(&(harmless(text.trim_end()) + "\n"))
}

/// Writes one line to standard error.
pub fn note(text: &str) {
    let _nowhere_to_tell = writeln!(io::stderr(), "{}", one_line(text));
}

pub fn json(value: &impl serde::Serialize) -> Done {
    print(&(serde_json::to_string_pretty(value).map_err(Failure::call)? + "\n"))
}

/// Tells of a failure, unless that has been done.
pub fn report(failure: &Failure) {
    let (Failure::Content(message) | Failure::Call(message)) = failure;
    if !message.is_empty() {
        note(&format!("error: {message}"));
    }
}

/// Writes a file beside a command's main output, and says so.
pub fn save(guard: &mut Guard, path: &Path, bytes: &[u8]) -> Done {
    guard.write(path, bytes)?;
    note(&format!("Wrote {}", path.display()));
    Ok(())
}

/// The formats of a command that has no more than these.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Human,
    Json,
}
