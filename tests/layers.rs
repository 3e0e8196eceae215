//! Imports run one way: no file imports itself by way of others, and no layer imports one above it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;

use crate::rig::repository;

/// A path from the crate's root, such as `["model", "place"]`.
type Module = Vec<String>;

/// Collects the paths into its own crate that one file names.
struct Imports {
    module: Module,
    children: BTreeSet<String>,
    paths: Vec<Module>,
}

impl Imports {
    fn note(&mut self, path: &[String]) {
        let climbs = path.iter().take_while(|part| *part == "super").count();
        if path[0] == "crate" {
            self.paths.push(path[1..].to_vec());
        } else if climbs > 0 || self.children.contains(&path[0]) && path.len() > 1 {
            self.paths.push([&self.module[..self.module.len() - climbs], &path[climbs..]].concat());
        }
    }

    fn note_tree(&mut self, before: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.note(&with(&name.ident)),
            syn::UseTree::Rename(name) => self.note(&with(&name.ident)),
            syn::UseTree::Glob(_) => self.note(before),
            syn::UseTree::Group(group) => group.items.iter().for_each(|tree| self.note_tree(before, tree)),
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.children.insert(item.ident.to_string());
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(path.segments.iter().map(|part| part.ident.to_string())));
        syn::visit::visit_path(self, path);
    }
}

#[derive(Default)]
struct Crate {
    paths: BTreeMap<Module, Vec<Module>>,
}

impl Crate {
    fn read(folder: &str) -> Self {
        let mut read = Self::default();
        read.add_folder(&repository().join(folder), &[]);
        assert!(read.paths.len() > 10, "{folder} was not found");
        read
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let is_folders_own = ["mod", "lib", "main"].contains(&name);
            let module = if is_folders_own { module.to_vec() } else { [module, &[name.into()]].concat() };
            if path.is_dir() {
                self.add_folder(&path, &module);
            } else if path.extension().is_some_and(|it| it == "rs") {
                let mut imports = Imports { module: module.clone(), children: BTreeSet::new(), paths: Vec::new() };
                imports.visit_file(&syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap());
                self.paths.entry(module).or_default().extend(imports.paths);
            }
        }
    }

    /// The file that defines what a path names, past any file that only passes it on.
    fn home(&self, path: &[String]) -> Module {
        let length = (0..=path.len()).rfind(|&length| self.paths.contains_key(&path[..length])).unwrap();
        let (module, name) = (&path[..length], path.get(length));
        let passed_on = self.paths[module].iter().find(|it| name.is_some() && it.last() == name && it[..] != *path);
        passed_on.map_or(module.to_vec(), |path| self.home(path))
    }

    fn imports(&self, module: &Module) -> BTreeSet<Module> {
        // The root only passes names on, and what it has no file for comes from another crate.
        self.paths[module]
            .iter()
            .map(|path| self.home(path))
            .filter(|home| home != module && !home.is_empty())
            .collect()
    }

    /// The imports that `is_allowed` refuses.
    fn faults(&self, is_allowed: impl Fn(&Module, &Module) -> bool) -> Vec<String> {
        let pairs = self.paths.keys().flat_map(|from| self.imports(from).into_iter().map(move |to| (from, to)));
        let refused = pairs.filter(|(from, to)| !is_allowed(from, to));
        refused.map(|(from, to)| format!("{} imports {}", from.join("::"), to.join("::"))).collect()
    }

    fn leads(&self, from: &Module, to: &Module) -> bool {
        let mut seen = BTreeSet::new();
        let mut queue = vec![from.clone()];
        while let Some(module) = queue.pop() {
            queue.extend(self.imports(&module).into_iter().filter(|next| seen.insert(next.clone())));
        }
        seen.contains(to)
    }

    /// `layers` are all the modules of `parent`, from the lowest, with spaces between them.
    #[track_caller]
    fn assert_layers(&self, parent: &[&str], layers: &str) {
        let layers = Vec::from_iter(layers.split_whitespace());
        let layer = |module: &Module| module.get(parent.len()).filter(|_| module[..parent.len()] == *parent).cloned();
        let there = BTreeSet::from_iter(self.paths.keys().filter_map(layer));
        assert_eq!(there, layers.iter().map(|it| it.to_string()).collect(), "each module needs a layer");
        let height = |module: &Module| layer(module).and_then(|own| layers.iter().position(|layer| *layer == own));
        let upward = self.faults(|from, to| height(from).zip(height(to)).is_none_or(|(from, to)| from >= to));
        assert!(upward.is_empty(), "these go up a layer: {upward:#?}");
    }

    #[track_caller]
    fn assert_runs_one_way(&self, layers: &str) {
        self.assert_layers(&[], layers);
        let circular = self.faults(|from, to| !self.leads(to, from));
        assert!(circular.is_empty(), "these form a circle: {circular:#?}");
    }
}

#[test]
fn the_editor_runs_one_way_and_no_view_uses_another() {
    let editor = Crate::read("editor/src");
    editor.assert_runs_one_way("model kit views platform app");
    let model =
        "memo forecast wording notices host document editing tasks playback analysis commands project application";
    editor.assert_layers(&["model"], model);
    let view = |module: &Module| module.get(1).filter(|_| module[0] == "views").cloned();
    assert_eq!(editor.faults(|from, to| view(from).zip(view(to)).is_none_or(|(from, to)| from == to)), [""; 0]);
}

#[test]
fn the_editors_model_has_no_egui() {
    let mut folders = vec![repository().join("editor/src/model")];
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                let text = std::fs::read_to_string(&path).unwrap();
                assert!(!text.contains("egui::") && !text.contains("eframe"), "{}", path.display());
            }
        }
    }
}

#[test]
fn the_compilers_stages_run_one_way_and_no_rule_uses_another() {
    let compiler = Crate::read("compiler/src");
    compiler.assert_runs_one_way("diagnostic files parse catalog resolve rules check packing edit workspace");
    let is_one_rule = |module: &Module| matches!(&module[..], [stage, file] if stage == "rules" && file != "rule");
    assert_eq!(compiler.faults(|from, to| !is_one_rule(to) || *from == ["rules"]), [""; 0]);
}

#[test]
fn the_jobs_and_the_command_line_run_one_way() {
    Crate::read("compiler/jobs/src").assert_runs_one_way("error destination lookup packs players parties replays update simulation runs remembered lineup expectations baseline dps builds rename diff shifts reviews suggest tune pacing fix merge_file playtests id_constants own_columns report sheet");
    Crate::read("compiler/cli/src").assert_runs_one_way("failure output problems project watch commands lsp menu");
}

#[test]
fn the_runtime_and_the_lab_run_one_way() {
    Crate::read("game/lab/src").assert_runs_one_way("players measure review search");
    let game = Crate::read("game/src");
    game.assert_layers(
        &[],
        "dice formula block damage event error adjustment pack progress battle replay session campaign play_log drill",
    );
    game.assert_layers(&["battle"], "state effects turn plays view build seating scenario simulation");
}
