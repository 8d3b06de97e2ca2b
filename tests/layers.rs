//! The shape of `src/`: no file imports itself through others, and the layers look one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// A module's or an item's path from `src/`. The runner's begin with `runner`.
type Name = Vec<String>;

#[derive(Default)]
struct File {
    name: Name,
    /// Every path that it mentions, apart from what it only passes on.
    uses: Vec<Name>,
    passes_on: Vec<Name>,
    defines: BTreeSet<String>,
    /// How many inline modules deep the visit is.
    depth: usize,
}

impl File {
    fn absolute(&self, mut path: &[String]) -> Name {
        let mut name = self.name.clone();
        if path[0] == "crate" || path[0] == "meta_crush_saga" {
            let shared = path[0] != "crate" || ["engine", "files", "wire"].contains(&&*path[1]);
            name.truncate(usize::from(self.name[0] == "runner" && !shared));
            path = &path[1..];
        }
        let supers = path.iter().take_while(|part| *part == "super").count();
        name.truncate(name.len() - supers.saturating_sub(self.depth));
        name.extend(path[supers..].iter().filter(|part| *part != "self").cloned());
        name
    }
}

fn leaves(tree: &UseTree, above: &[String]) -> Vec<Name> {
    let then = |part: &dyn ToString| [above, &[part.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &then(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|it| leaves(it, above)).collect(),
        UseTree::Name(leaf) => vec![then(&leaf.ident)],
        UseTree::Rename(leaf) => vec![then(&leaf.ident)],
        UseTree::Glob(_) => vec![then(&"*")],
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(item) => {
                let paths =
                    Vec::from_iter(leaves(&item.tree, &[]).iter().map(|it| self.absolute(it)));
                let private = matches!(item.vis, Visibility::Inherited);
                if private { &mut self.uses } else { &mut self.passes_on }.extend(paths);
            }
            Item::Struct(it) => _ = self.defines.insert(it.ident.to_string()),
            Item::Enum(it) => _ = self.defines.insert(it.ident.to_string()),
            Item::Type(it) => _ = self.defines.insert(it.ident.to_string()),
            _ => {}
        }
        let inline = usize::from(matches!(item, Item::Mod(_)));
        self.depth += inline;
        visit::visit_item(self, item);
        self.depth -= inline;
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts = Vec::from_iter(path.segments.iter().map(|it| it.ident.to_string()));
        if parts.len() > 1 {
            self.uses.push(self.absolute(&parts));
        }
        visit::visit_path(self, path);
    }
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.with_extension("").ends_with("tests") && path.exists());
    let paths = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// The file that defines what `path` names, however many re-exports lie on the way.
fn home(files: &BTreeMap<Name, File>, path: &[String]) -> Option<Name> {
    let length = (1..=path.len()).rev().find(|&length| files.contains_key(&path[..length]))?;
    let (file, Some(item)) = (&files[&path[..length]], path.get(length)) else {
        return Some(path.into());
    };
    let passed = |wanted: &str| file.passes_on.iter().find(|it| it[it.len() - 1] == wanted);
    match (passed(item), passed("*").filter(|_| !file.defines.contains(item))) {
        (Some(target), _) if !target.starts_with(&path[..=length]) => home(files, target),
        (_, Some(glob)) => home(files, &[&glob[..glob.len() - 1], &path[length..]].concat()),
        _ => Some(file.name.clone()),
    }
}

fn files() -> BTreeMap<Name, File> {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), BTreeMap::new());
    for path in sources(&root) {
        let parts = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = parts.iter().map(|part| part.to_str().unwrap().to_owned());
        let mut file = File {
            name: parts.filter(|it| it != "mod" && it != "main").collect(),
            ..File::default()
        };
        file.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
        files.insert(file.name.clone(), file);
    }
    files
}

/// Each file, and the others that it takes something from.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let files = files();
    let taken = |file: &File| {
        let homes = file.uses.iter().filter_map(|path| home(&files, path));
        homes.filter(|home| *home != file.name).map(|home| home.join("/")).collect()
    };
    files.values().map(|file| (file.name.join("/"), taken(file))).collect()
}

#[test]
fn no_file_imports_itself_through_others() {
    let mut left = imports();
    assert!(left["runner/app/game"].contains("engine/board/square"), "re-exports are not followed");
    while let Some(leaf) = left.keys().find(|it| {
        left[*it].iter().all(|it| !left.contains_key(it))
            || left.values().all(|uses| !uses.contains(*it))
    }) {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "these lie on circles: {:?}", left.keys());
}

#[test]
fn each_part_uses_only_those_below_it() {
    let allowed: [(&str, &[&str]); 10] = [
        ("engine", &[]),
        ("wire", &["engine"]),
        ("bot", &["engine"]),
        ("files", &["engine"]),
        ("bake", &["engine", "wire"]),
        ("build", &["engine", "wire", "bot", "files", "bake"]),
        ("renderer", &["engine", "wire", "bake"]),
        ("runner", &["engine", "wire", "files"]),
        ("api", &["engine", "bot"]),
        ("lib", &["api"]),
    ];
    for (file, uses) in imports() {
        let (part, below) = allowed.iter().find(|(part, _)| file.starts_with(part)).unwrap();
        for used in uses.iter().filter(|used| !used.starts_with(part)) {
            assert!(below.iter().any(|part| used.starts_with(part)), "{file} uses {used}");
            let plays = ["engine/rules", "engine/draw", "engine/playback"]
                .iter()
                .any(|it| used.starts_with(it));
            assert!(!plays || !["runner", "wire", "files"].contains(part), "{file} uses {used}");
        }
        let does_io = |used: &String| {
            ["runner/host", "runner/stage", "runner/ui"].iter().any(|it| used.starts_with(it))
        };
        assert!(
            !file.starts_with("runner/app") || !uses.iter().any(does_io),
            "{file} uses {uses:?}"
        );
    }
}

#[test]
fn no_two_types_share_a_name_outside_the_api() {
    let (files, mut homes) = (files(), BTreeMap::new());
    for file in files.values().filter(|file| file.name[0] != "api") {
        for name in &file.defines {
            assert_eq!(homes.insert(name, &file.name), None, "{name} is also in {:?}", file.name);
        }
    }
}
