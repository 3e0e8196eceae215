//! `halfgrid merge-file`, on files. `peers/test_git.py` has git itself drive it.

use crate::folder::Folder;
use crate::rig::UNITS;

/// The file `ours` after a merge that ends with `status`.
#[track_caller]
fn merged(status: i32, ours: &str, base: &str, theirs: &str) -> String {
    let folder = Folder::new();
    for (name, text) in [("ours", ours), ("base", base), ("theirs", theirs)] {
        folder.write(name, text);
    }
    folder.run(status, "merge-file ours base theirs");
    folder.read("ours")
}

#[test]
fn two_changes_to_one_line_merge() {
    let [hp, def] = [("\"hp\": 20", "\"hp\": 21"), ("\"def\": 2", "\"def\": 3")];
    let both = merged(0, &UNITS.replace(hp.0, hp.1), UNITS, &UNITS.replace(def.0, def.1));
    assert_eq!(both, UNITS.replace(hp.0, hp.1).replace(def.0, def.1));
}

#[test]
fn markers_stand_only_round_a_value_that_both_sides_changed() {
    let ours = UNITS.replace("\"hp\": 20", "\"hp\": 21");
    let theirs = UNITS.replace("\"hp\": 20", "\"hp\": 22").replace("\"hp\": 60", "\"hp\": 61");
    let imp = |text: &str| text.lines().find(|line| line.contains("\"imp\"")).unwrap().to_owned();
    let marked = format!("<<<<<<< ours\n{}\n=======\n{}\n>>>>>>> theirs", imp(&ours), imp(&theirs));
    assert_eq!(merged(1, &ours, UNITS, &theirs), theirs.replace(&imp(&theirs), &marked));
}

#[test]
fn a_file_that_both_sides_added_merges_by_value() {
    let both = merged(0, r#"{ "units": { "a": { "hp": 1 } } }"#, "", r#"{ "units": { "b": { "hp": 2 } } }"#);
    let value = serde_json::json!({ "units": { "a": { "hp": 1 }, "b": { "hp": 2 } } });
    assert_eq!(halfgrid_compiler::json::value(&both), Some(value));
}

#[test]
fn a_script_merges_by_line() {
    let base = "PAUSE*\nDELAY*1\nBB*a1#Hey\nRESUME*\n";
    let both = merged(0, &base.replace("PAUSE", "// hold\nPAUSE"), base, &base.replace("Hey", "Ho"));
    assert_eq!(both, "// hold\nPAUSE*\nDELAY*1\nBB*a1#Ho\nRESUME*\n");
}
