//! The compiler knows each file by its real path. The client may reach it through a link, and must be answered that way.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gen_lsp_types::Uri;
use url::Url;

#[derive(Default)]
pub struct Uris {
    /// Each file that the client has named, as it spelt it.
    named: BTreeMap<PathBuf, Uri>,
    /// The client's path of each real folder that it reaches through a link.
    links: BTreeMap<PathBuf, PathBuf>,
}

impl Uris {
    /// The real path of a file, which need not be there any more.
    pub fn path_of(&mut self, uri: &Uri) -> Option<PathBuf> {
        let given = Url::parse(uri.as_ref()).ok()?.to_file_path().ok()?;
        let (folder, real_folder) =
            given.ancestors().skip(1).find_map(|it| Some((it, dunce::canonicalize(it).ok()?)))?;
        let real = real_folder.join(given.strip_prefix(folder).ok()?);
        let shared = real.iter().rev().zip(given.iter().rev()).take_while(|(a, b)| a == b).count();
        if let Some((target, link)) = real.ancestors().nth(shared).zip(given.ancestors().nth(shared)) {
            self.links.insert(target.into(), link.into());
        }
        self.named.insert(real.clone(), uri.clone());
        Some(real)
    }

    pub fn uri_of(&self, path: &Path) -> Uri {
        let linked = |folder: &Path| Some(self.links.get(folder)?.join(path.strip_prefix(folder).ok()?));
        self.named.get(path).cloned().unwrap_or_else(|| {
            let path = path.ancestors().find_map(linked).unwrap_or_else(|| path.into());
            Url::from_file_path(path).map(String::from).unwrap_or_default().into()
        })
    }
}
