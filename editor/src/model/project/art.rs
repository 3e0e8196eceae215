//! Images that are dropped on units. One that is copied into the project is there only while some text names it.

use std::path::{Path, PathBuf};

use halfgrid_compiler::storage::NewFile;
use halfgrid_compiler::{Key, Workspace, file_stem};
use halfgrid_words::say;

use crate::model::host::Host;
use crate::model::notices::{Outcome, Topic, Trouble};

const FOLDER: &str = "art";
const HEAVIEST_IMAGE: usize = 64 << 20;

struct Copied {
    root: PathBuf,
    /// Its path from `root`.
    name: String,
    bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Art(Vec<Copied>);

impl Art {
    /// Copies an image into the project, unless it is there already, and gives its path from the project's folder.
    pub fn adopt(
        &mut self,
        host: &dyn Host,
        workspace: &Workspace,
        unit: &Key,
        file: &Path,
    ) -> Result<String, Box<dyn std::error::Error>> {
        let (files, root) = (host.files(), workspace.root());
        let bytes = files.read(file, HEAVIEST_IMAGE)?;
        let format =
            image::guess_format(&bytes).ok().filter(|it| it.reading_enabled()).ok_or(say!("it-is-not-png-jpeg"))?;
        image::load_from_memory_with_format(&bytes, format)?;
        if let Ok(inside) = files.real_path(file)?.strip_prefix(root) {
            return Ok(inside.to_string_lossy().replace('\\', "/"));
        }
        // No file is ever replaced. In lower case, no two names are one on Windows.
        let (id, extension) = (file_stem(&unit.id.to_lowercase()).into_owned(), format.extensions_str()[0]);
        let endings = std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
        let is_free = |name: &String| match self.0.iter().find(|it| it.name == *name) {
            Some(undone) if !host.has(&root.join(name)) => undone.bytes == bytes,
            _ => {
                !host.has(&root.join(name)) || files.read(&root.join(name), HEAVIEST_IMAGE).is_ok_and(|it| it == bytes)
            }
        };
        let name = endings.map(|ending| format!("{FOLDER}/{id}{ending}.{extension}")).find(is_free).unwrap_or_default();
        if !host.has(&root.join(&name)) {
            host.write_inside(root, &name, &bytes)?;
            self.0.push(Copied { root: root.into(), name: name.clone(), bytes });
        }
        Ok(name)
    }

    /// Takes out the copies that none of `texts` names, unless someone has changed them, and puts back those that one does.
    /// Gives the files that came or went.
    pub fn keep_only<'a>(&self, host: &dyn Host, texts: impl Iterator<Item = &'a str>) -> Outcome<Vec<PathBuf>> {
        let (texts, mut changed) = (Vec::from_iter(texts.take_while(|_| !self.0.is_empty())), Vec::new());
        for Copied { root, name, bytes } in &self.0 {
            let (path, is_named) = (root.join(name), texts.iter().any(|text| text.contains(name)));
            let is_ours = || host.files().read(&path, HEAVIEST_IMAGE).is_ok_and(|it| it == *bytes);
            if if is_named { !host.has(&path) } else { is_ours() } {
                let file = NewFile { path: path.clone(), bytes: is_named.then(|| bytes.clone()), replaces: None };
                let failed = |error| Trouble::Failed(Topic::Image, say!("name-cant-be-written-error", name, error));
                host.files().replace(root, &[file]).map_err(|it| failed(it.error))?;
                changed.push(path);
            }
        }
        Ok(changed)
    }
}
