//! The folders of `src/` are layers. Each imports only from those that `lib.rs` declares before it,
//! and the modules within one import each other in no circle.

#![allow(clippy::unwrap_used, reason = "a helper fails the test that called it")]
#![expect(clippy::disallowed_methods, reason = "the test reads the source")]

use std::collections::BTreeSet;
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;
use syn::visit::{self, Visit};
use syn::{Item, ItemMod, ItemUse, UseTree};
use walkdir::WalkDir;

/// From the crate's root: `["play", "run", "gates"]`.
type ModulePath = Vec<String>;

/// A path that one module's code names.
#[derive(Debug)]
struct Import {
    from: ModulePath,
    to: ModulePath,
}

/// Gathers the imports of one file, leaving out its tests, which may use anything.
struct Reader {
    module: ModulePath,
    children: Vec<String>,
    imports: Vec<Import>,
}

impl Reader {
    fn note(&mut self, path: &[String]) {
        let supers = path.iter().take_while(|&segment| segment == "super").count();
        let to = match path.split_first() {
            Some((first, rest)) if first == "crate" => rest.to_vec(),
            Some((first, rest)) if first == "self" => [&self.module, rest].concat(),
            Some((first, _)) if self.children.contains(first) => [&self.module, path].concat(),
            _ if supers > 0 => {
                [&self.module[..self.module.len() - supers], &path[supers..]].concat()
            }
            _ => return,
        };
        self.imports.push(Import { from: self.module.clone(), to });
    }

    fn note_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.note(&with(&name.ident)),
            UseTree::Rename(rename) => self.note(&with(&rename.ident)),
            UseTree::Glob(_) => self.note(prefix),
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.note_tree(prefix, tree))
            }
        }
    }
}

impl Visit<'_> for Reader {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.note(&Vec::from_iter(path.segments.iter().map(|it| it.ident.to_string())));
        }
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn modules_declared_in(file: &syn::File) -> Vec<String> {
    let name = |item: &Item| match item {
        Item::Mod(module) => Some(module.ident.to_string()),
        _ => None,
    };
    file.items.iter().filter_map(name).collect()
}

fn imports_of(module: ModulePath, code: &str) -> Vec<Import> {
    let file = syn::parse_file(code).unwrap();
    let mut reader = Reader { module, children: modules_declared_in(&file), imports: Vec::new() };
    reader.visit_file(&file);
    reader.imports
}

struct Source {
    /// The lowest first.
    layers: Vec<String>,
    imports: Vec<Import>,
}

impl Source {
    fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let text = |path: &Path| std::fs::read_to_string(path).unwrap();
        let mut layers =
            modules_declared_in(&syn::parse_file(&text(&root.join("lib.rs"))).unwrap());
        layers.retain(|layer| root.join(layer).is_dir());

        let mut imports = Vec::new();
        for entry in layers.iter().flat_map(|layer| WalkDir::new(root.join(layer))) {
            let path = entry.unwrap().into_path();
            let relative = path.strip_prefix(&root).unwrap().with_extension("");
            let mut module: ModulePath =
                relative.iter().map(|it| it.to_string_lossy().into()).collect();
            module.pop_if(|last| last == "mod");
            let is_code = path.extension().is_some_and(|extension| extension == "rs");
            if is_code && !module.iter().any(|segment| segment == "tests") {
                imports.extend(imports_of(module, &text(&path)));
            }
        }
        Self { layers, imports }
    }

    /// The same source with one more line in one module.
    fn with(mut self, module: &str, line: &str) -> Self {
        self.imports.extend(imports_of(module.split("::").map(String::from).collect(), line));
        self
    }

    /// The imports from a higher layer, or from the crate's root, which gathers them all.
    fn upward(&self) -> Vec<String> {
        let height =
            |path: &ModulePath| self.layers.iter().position(|layer| Some(layer) == path.first());
        let goes_up =
            |import: &&Import| height(&import.to).is_none_or(|to| Some(to) > height(&import.from));
        let describe =
            |import: &Import| format!("{} uses {}", import.from.join("::"), import.to.join("::"));
        self.imports.iter().filter(goes_up).map(describe).collect()
    }

    /// The module right below a layer that a path lies in, or is re-exported from: `play::run`.
    fn module_of(&self, path: &ModulePath) -> String {
        let [layer, name, ..] = path.as_slice() else { return path.join("::") };
        let re_exports =
            |import: &&Import| import.from == path[..1] && import.to.last() == Some(name);
        let origin = self.imports.iter().find(re_exports).and_then(|import| import.to.get(..2));
        origin.map_or_else(|| format!("{layer}::{name}"), |origin| origin.join("::"))
    }

    fn circles(&self) -> Vec<BTreeSet<String>> {
        let within_a_layer =
            self.imports.iter().filter(|it| it.from.len() > 1 && it.from.first() == it.to.first());
        let edges: BTreeSet<_> =
            within_a_layer.map(|it| (it.from[..2].join("::"), self.module_of(&it.to))).collect();
        let modules: Vec<_> = edges.iter().map(|(from, _)| from).collect();
        let used_by = |module: &&String| {
            Vec::from_iter(edges.iter().filter(|(from, _)| from == *module).map(|(_, to)| to))
        };
        let groups = strongly_connected_components(&modules, used_by).into_iter();
        groups
            .filter(|group| group.len() > 1)
            .map(|group| group.into_iter().cloned().collect())
            .collect()
    }
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let source = Source::read();
    assert!(source.layers.len() > 1 && !source.imports.is_empty());
    assert_eq!(source.upward(), [""; 0]);
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(Source::read().circles(), []);
}

#[test]
fn a_wrong_import_is_caught_however_it_is_spelt() {
    let source = Source::read()
        .with("base::units", "use crate::{base::rng, play::run::Run};")
        .with("place::map", "fn f(_: &super::super::content::Content) {}")
        .with("language::reader", "use crate::Save;")
        .with("play::wallet", "use super::run::Run;")
        .with("language::dictionary", "use super::Knowledge;");
    let upward = [
        "base::units uses play::run::Run",
        "place::map uses content::Content",
        "language::reader uses Save",
    ];
    assert_eq!(source.upward(), upward);
    for module in ["play::wallet", "language::knowledge"] {
        assert!(source.circles().iter().any(|circle| circle.contains(module)), "{module}");
    }
}
