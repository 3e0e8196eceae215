//! Every command and example of the manual is run as its reader would, one page in one folder.
//!
//! A block of content starts with a comment that names its file, and is written there. A block of `sh` is run. A block of
//! `text` holds parts of what the last command printed.

use std::path::{Path, PathBuf};

use crate::folder::Folder;
use crate::rig::repository;

/// Commands that need more than the command line. `.ci/run` runs the tests, and `tests/peers` the rest.
const RUN_ELSEWHERE: [&str; 8] = [
    "halfgrid-editor",
    "cargo test",
    "cargo install",
    "cargo build",
    "cargo run -p halfgrid-game",
    "cc ",
    "LD_LIBRARY_PATH=",
    "git ",
];

fn pages() -> Vec<PathBuf> {
    let docs = repository().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|it| it == "md")).chain([repository().join("README.md")]).collect()
}

#[cfg(unix)]
#[track_caller]
pub fn shell(folder: &Folder, line: &str) -> (Option<i32>, String) {
    let programs = Path::new(env!("CARGO_BIN_EXE_halfgrid")).parent().unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", line]).current_dir(folder.path("")).env("HOME", folder.path(""));
    let output = shell.env("PATH", format!("{}:/usr/bin:/bin", programs.display())).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[cfg(unix)]
fn follow(page: &str) {
    let text = std::fs::read_to_string(repository().join(page)).unwrap();
    let folder = Folder::new();
    folder.ok("new content --sample");
    if !text.contains("halfgrid new my-game") {
        folder.ok("new my-game --sample");
        // The sample's own take minutes in a debug build, and `.ci/run` runs them.
        folder.write("my-game/expectations.json", "{}");
    }
    let mut printed = String::new();
    for (kind, block) in text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
        match kind.split_once(' ').unwrap_or((kind, "")) {
            ("jsonc" | "hgs", _) => folder.write(block.lines().next().unwrap().strip_prefix("// ").unwrap(), block),
            ("csv", file) => folder.write(file, block),
            ("text", _) => block.lines().for_each(|part| assert!(printed.contains(part), "no `{part}` in\n{printed}")),
            ("sh", _) => {
                for line in block.lines().filter(|line| !RUN_ELSEWHERE.iter().any(|start| line.starts_with(start))) {
                    let status;
                    (status, printed) = shell(&folder, &line.replace("cargo run -p halfgrid --", "halfgrid"));
                    assert_eq!(status, Some(line.ends_with("# exits with 1").into()), "{line}\n{printed}");
                }
            }
            // These need large programs, and `.ci/slow` has them.
            ("bash", _) => {}
            // Diagrams, and the settings of other programs.
            ("" | "lua" | "toml", _) => {}
            _ => panic!("nothing checks a block of `{kind}`"),
        }
    }
    folder.ok("check my-game");
}

#[cfg(unix)]
#[test]
fn each_pages_commands_run_and_its_examples_are_true() {
    std::thread::scope(|scope| {
        for page in pages() {
            let name = page.strip_prefix(repository()).unwrap().display().to_string();
            std::thread::Builder::new().name(name.clone()).spawn_scoped(scope, move || follow(&name)).unwrap();
        }
    });
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let slug = |title: &str| {
        title.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    let text = std::fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).any(|line| slug(line.trim_start_matches(['#', ' '])) == anchor)
}

#[test]
fn each_link_leads_somewhere() {
    for page in pages().into_iter().chain([repository().join("docs/reference/content.md")]) {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(
                target.exists() && (anchor.is_empty() || has_heading(&target, anchor)),
                "{link} in {}",
                page.display()
            );
        }
    }
}

#[test]
fn the_page_on_scripts_lists_every_built_in() {
    let manual = include_str!("../docs/scripts.md");
    let workspace = halfgrid_compiler::Workspace::from_text("{}".into());
    let offered = ["", "0#", "[%"].into_iter().flat_map(|typed| workspace.complete_line(typed).words);
    let is_built_in = |(word, usage): &(String, String)| {
        halfgrid_compiler::describe_built_in(word).is_some_and(|about| about.starts_with(usage))
    };
    let built_in: Vec<_> = offered.filter(is_built_in).collect();
    assert!(built_in.len() > 35);
    for (word, usage) in built_in {
        assert!(manual.contains(&usage), "{word}");
    }
}
