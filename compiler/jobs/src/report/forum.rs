//! A project's problems as text for a forum post. It is in English, so that anyone can search for its words.

use halfgrid_compiler::{Diagnostic, Workspace, count};

use super::escape::one_line;

/// Forums refuse long posts.
const MOST_LISTED: usize = 100;

fn entry(problem: &Diagnostic) -> String {
    let (at, severity) = (&problem.location, if problem.is_error() { "error" } else { "warning" });
    let headline = format!("{}:{}:{}: {severity}[{}]: {}", at.file, at.line, at.column, problem.code, problem.message);
    let help = problem.help.iter().map(|help| format!("  help: {help}"));
    std::iter::once(headline).chain(help).map(|line| one_line(&line) + "\n").collect()
}

/// In a block of code that no text in it can end. Errors come first, and last the `remarks`, a line each.
pub fn post(workspace: &Workspace, remarks: &[String]) -> String {
    let (package, mut problems) = (workspace.package(), Vec::from_iter(workspace.diagnostics()));
    problems.sort_by_key(|it| it.severity);
    let errors = problems.iter().filter(|it| it.is_error()).count();
    let bases = workspace.packages().bases.into_iter();
    let on = String::from_iter(bases.map(|it| format!(", on {}", it.file_name().unwrap_or_default().display())));
    let title = format!("halfgrid {} checked {} {}{on}", env!("CARGO_PKG_VERSION"), package.id, package.version);
    let mut text =
        format!("{}\n{}, {}\n", one_line(&title), count(errors, "error"), count(problems.len() - errors, "warning"));
    text.extend(problems.iter().take(MOST_LISTED).map(|it| entry(it)));
    if problems.len() > MOST_LISTED {
        text += &format!("… and {} more\n", problems.len() - MOST_LISTED);
    }
    text.extend(remarks.iter().take(MOST_LISTED).map(|it| one_line(it) + "\n"));
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}\n{text}{fence}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modders_text_cannot_end_the_block() {
        let post = post(&Workspace::from_text(r#"{ "units": { "imp": { "hp": 1, "\n````": 1 } } }"#.into()), &[]);
        let fence = post.lines().next().unwrap();
        assert!(post.contains("halfgrid.json:1:32: error[") && fence.len() > 4, "{post}");
        assert_eq!(post.matches(fence).count(), 2, "{post}");
    }
}
