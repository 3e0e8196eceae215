//! Reads files as git's last commit has them. Only objects are read, so no filter, hook or fetch of the repository runs.

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use halfgrid_compiler::storage::Encoding;

pub fn is_in_repository(folder: &Path) -> bool {
    folder.ancestors().any(|it| it.join(".git").exists())
}

fn git(folder: &Path, arguments: &[&str], input: &str) -> io::Result<Vec<u8>> {
    let mut command = Command::new("git");
    command.arg("-C").arg(folder).args(["-c", "core.fsmonitor=false"]).args(arguments);
    command.env("GIT_NO_LAZY_FETCH", "1").env("GIT_ALLOW_PROTOCOL", "");
    let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = started.map_err(|error| io::Error::other(format!("git: {error}")))?;
    let mut stdin = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    // Git answers while it is being asked, and would wait for a full pipe.
    let (written, output) = std::thread::scope(|scope| {
        let writer = scope.spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output();
        (writer.join().unwrap_or_else(|_| Err(io::ErrorKind::BrokenPipe.into())), output)
    });
    match output? {
        output if output.status.success() => written.map(|()| output.stdout),
        output => Err(io::Error::other(format!("git: {}", String::from_utf8_lossy(&output.stderr).trim()))),
    }
}

pub fn committed(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> io::Result<Vec<(PathBuf, String)>> {
    let listing = git(folder, &["ls-tree", "-r", "-z", "HEAD"], "")?;
    let listing = String::from_utf8_lossy(&listing);
    let file = |entry| {
        let (about, name) = str::split_once(entry, '\t')?;
        // The modes of links and submodules begin otherwise.
        let object = about.rsplit(' ').next().filter(|_| about.starts_with("100"))?;
        Some((name.split('/').fold(folder.to_owned(), |path, part| path.join(part)), format!("{object}\n")))
    };
    let (paths, objects): (Vec<_>, String) = listing.split('\0').filter_map(file).filter(|it| is_wanted(&it.0)).unzip();
    let contents = git(folder, &["cat-file", "--batch=%(objectsize)"], &objects)?;
    let mut rest = &contents[..];
    let text = |path: PathBuf| {
        let mut size = String::new();
        rest.read_line(&mut size)?;
        let bytes = size.trim().parse::<usize>().ok().and_then(|size| rest.split_off(..size + 1)?.split_last());
        let (_, bytes) = bytes.ok_or_else(|| io::Error::other(format!("git: {}", size.trim())))?;
        Ok((path, Encoding::decode(bytes).text))
    };
    paths.into_iter().map(text).collect()
}
