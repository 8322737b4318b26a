//! A crate's sources, and the checks of what imports what. Each check returns its faults.

use crate::imports::{ModulePath, paths};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Sources(Vec<File>);

struct File {
    name: String,
    module: ModulePath,
    imports: Vec<ModulePath>,
}

/// A file in one child of a folder names another child.
struct Link<'a> {
    file: &'a str,
    from: &'a str,
    to: &'a str,
}

impl Sources {
    /// A crate's source folder, given from the repository's root.
    pub fn read(folder: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        Self::of(rust_files(&root).iter().map(|file| {
            let name = file.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            (name, fs::read_to_string(file).unwrap())
        }))
    }

    /// Files by their names within the source folder. The crate's root may import anything.
    pub fn of(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Self {
        let read = |name: &str, text: &str| {
            let module = split(name.trim_end_matches(".rs").trim_end_matches("/mod"));
            File { name: name.to_owned(), imports: paths(&module, text), module }
        };
        let files = files.into_iter().map(|(name, text)| read(name.as_ref(), text.as_ref()));
        Self(files.filter(|file| !matches!(&*file.name, "lib.rs" | "main.rs")).collect())
    }

    /// A top-level module may import only from lower floors, and the table must name each one.
    pub fn against_floors(&self, floors: &[&[&str]]) -> Vec<String> {
        let floor = |module: &str| floors.iter().position(|it| it.contains(&module));
        let modules = self.children(&[]);
        let unlisted = modules.iter().filter(|it| floor(it).is_none());
        let mut faults: BTreeSet<_> = unlisted.map(|it| format!("{it} is on no floor")).collect();
        let gone = floors.concat().into_iter().filter(|it| !modules.contains(it));
        faults.extend(gone.map(|it| format!("{it} is no module")));
        for File { name, module, imports } in &self.0 {
            let Some(own) = floor(&module[0]) else { continue };
            // What the root defines or re-exports is on no floor, and so counts as above.
            let others = imports.iter().map(|path| path.first().map_or("crate", String::as_str));
            let barred =
                others.filter(|&to| to != module[0] && floor(to).is_none_or(|it| it >= own));
            faults.extend(barred.map(|to| format!("{name} imports {to}, which is not below it")));
        }
        Vec::from_iter(faults)
    }

    /// The direct children of a folder such as `app/dialogs` may not import each other.
    pub fn between_siblings_in(&self, folder: &str) -> Vec<String> {
        describe(self.links(folder).iter(), "its sibling")
    }

    /// The direct children of a folder may import each other, but not in a circle.
    pub fn circles_in(&self, folder: &str) -> Vec<String> {
        let links = self.links(folder);
        let leads_back = |link: &&Link| {
            let (mut seen, mut next) = (BTreeSet::new(), vec![link.to]);
            while let Some(child) = next.pop() {
                if seen.insert(child) {
                    next.extend(links.iter().filter(|it| it.from == child).map(|it| it.to));
                }
            }
            seen.contains(link.from)
        };
        describe(links.iter().filter(leads_back), "which leads back to it")
    }

    fn children(&self, folder: &[String]) -> BTreeSet<&str> {
        self.0.iter().filter_map(|file| child(&file.module, folder)).collect()
    }

    fn links(&self, folder: &str) -> Vec<Link<'_>> {
        let folder = &split(folder)[..];
        let children = self.children(folder);
        assert!(!children.is_empty(), "{folder:?} holds no module");
        // `super::Name` is a sibling's if the folder's own file takes it from there.
        let own = self.0.iter().filter(|file| file.module == folder).flat_map(|it| &it.imports);
        let hands_on = |from: &str, name: &str| {
            own.clone().any(|it| child(it, folder) == Some(from) && it[it.len() - 1] == name)
        };
        let mut links = Vec::new();
        for file in &self.0 {
            let Some(from) = child(&file.module, folder) else { continue };
            for name in file.imports.iter().filter_map(|path| child(path, folder)) {
                let is_named = |to| name == to || name == "*" || hands_on(to, name);
                let named = children.iter().filter(|&&to| to != from && is_named(to));
                links.extend(named.map(|to| Link { file: &file.name, from, to }));
            }
        }
        links
    }
}

fn describe<'a>(links: impl Iterator<Item = &'a Link<'a>>, why: &str) -> Vec<String> {
    let faults = links.map(|Link { file, to, .. }| format!("{file} imports {to}, {why}"));
    Vec::from_iter(faults.collect::<BTreeSet<_>>())
}

fn child<'a>(path: &'a [String], folder: &[String]) -> Option<&'a str> {
    path.strip_prefix(folder)?.first().map(String::as_str)
}

fn split(path: &str) -> ModulePath {
    path.split('/').map(str::to_owned).collect()
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then(|| path.into()));
    }
    fs::read_dir(path).unwrap().flat_map(|entry| rust_files(&entry.unwrap().path())).collect()
}
