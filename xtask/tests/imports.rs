//! No crate has modules that import each other, directly or through others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

type ItemPath = Vec<String>;

/// The paths that each module's file mentions, from the crate's root.
#[derive(Default)]
struct Modules(BTreeMap<ItemPath, Vec<ItemPath>>);

/// The path that starts here, or the paths, if it ends in a list.
fn paths_at(tokens: &[TokenTree]) -> Vec<ItemPath> {
    match tokens {
        [
            TokenTree::Ident(name),
            TokenTree::Punct(a),
            TokenTree::Punct(b),
            rest @ ..,
        ] if [a.as_char(), b.as_char()] == [':'; 2] => paths_at(rest)
            .into_iter()
            .map(|path| [vec![name.to_string()], path].concat())
            .collect(),
        [TokenTree::Group(list), ..] if list.delimiter() == Delimiter::Brace => {
            let items = list.stream().into_iter().collect_vec();
            items
                .split(|token| token.to_string() == ",")
                .filter(|item| !item.is_empty())
                .flat_map(paths_at)
                .collect()
        }
        [last, ..] => vec![vec![last.to_string()]],
        [] => Vec::new(),
    }
}

fn all_paths(stream: TokenStream) -> Vec<ItemPath> {
    let tokens = stream.into_iter().collect_vec();
    let follows = |at: usize, signs: &str| {
        at > 0
            && matches!(&tokens[at - 1], TokenTree::Punct(sign) if signs.contains(sign.as_char()))
    };
    let is_inside_path = |at: usize| follows(at, "$") || follows(at, ":") && follows(at - 1, ":");
    let starts = (0..tokens.len()).filter(|&at| !is_inside_path(at));
    let found = starts.flat_map(|at| match &tokens[at] {
        TokenTree::Group(group) if !group.to_string().starts_with("(in ") => {
            all_paths(group.stream())
        }
        TokenTree::Ident(_) => paths_at(&tokens[at..]),
        _ => Vec::new(),
    });
    found.filter(|path| path.len() > 1).collect()
}

impl Modules {
    fn read(&mut self, module: &[String], file: &Path, folder: &Path) {
        let text = fs::read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
        let children = code.lines().filter_map(|line| {
            line.strip_suffix(';')?
                .split_once("mod ")
                .map(|(_, name)| name.to_owned())
        });
        let children = children
            .filter(|name| folder.join(format!("{name}.rs")).exists())
            .collect_vec();
        let from_root = |path: ItemPath| {
            let ups = path.iter().take_while(|part| *part == "super").count();
            match path[0].as_str() {
                "crate" => Some(path[1..].to_vec()),
                "self" => Some([module, &path[1..]].concat()),
                _ => (ups > 0 || children.contains(&path[0]))
                    .then(|| [&module[..module.len() - ups], &path[ups..]].concat()),
            }
        };
        self.0.insert(
            module.into(),
            all_paths(code.parse().unwrap())
                .into_iter()
                .filter_map(from_root)
                .collect(),
        );
        for child in children {
            self.read(
                &[module, std::slice::from_ref(&child)].concat(),
                &folder.join(format!("{child}.rs")),
                &folder.join(child),
            );
        }
    }

    /// The module that defines an item, past those that only pass it on. `None` for a macro.
    fn home(&self, path: &[String]) -> Option<ItemPath> {
        let depth = (0..=path.len())
            .rev()
            .find(|&depth| self.0.contains_key(&path[..depth]))?;
        let (module, Some(item)) = (&path[..depth], path.get(depth)) else {
            return Some(path.into());
        };
        let mentioned = self.0[module]
            .iter()
            .filter(|other| other.len() > depth + 1 || !other.starts_with(module));
        let mentioned = mentioned.filter(|other| *other != path);
        let passed_on = mentioned.filter_map(|other| match other.split_last()? {
            (last, _) if last == item => self.home(other),
            (last, parent) if last == "*" && self.0.contains_key(parent) => self
                .home(&[parent, std::slice::from_ref(item)].concat())
                .filter(|home| home != parent),
            _ => None,
        });
        passed_on.chain((depth > 0).then(|| module.into())).next()
    }

    /// Those that lie on a circle, each with what it imports there.
    fn circles(&self) -> Vec<String> {
        let imports = |(module, paths): (&ItemPath, &Vec<ItemPath>)| {
            let homes: BTreeSet<_> = paths.iter().filter_map(|path| self.home(path)).collect();
            homes
                .into_iter()
                .filter(|home| home != module)
                .map(|home| (module.join("::"), home.join("::")))
                .collect_vec()
        };
        let mut edges = self.0.iter().flat_map(imports).collect_vec();
        loop {
            let before = edges.clone();
            edges.retain(|(from, to)| {
                before.iter().any(|edge| edge.1 == *from) && before.iter().any(|edge| edge.0 == *to)
            });
            if edges == before {
                return edges
                    .iter()
                    .map(|(from, to)| format!("{from} -> {to}"))
                    .collect();
            }
        }
    }
}

fn circles(source: &Path) -> Vec<String> {
    let root = ["lib.rs", "main.rs"]
        .map(|name| source.join(name))
        .into_iter()
        .find(|file| file.exists());
    let mut modules = Modules::default();
    modules.read(&[], &root.unwrap(), source);
    modules.circles()
}

#[test]
fn no_crate_has_a_circle() {
    let crates = fs::read_dir("../crates")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([".".into()]);
    let found = crates
        .map(|folder| (circles(&folder.join("src")), folder))
        .filter(|(circles, _)| !circles.is_empty())
        .collect_vec();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_is_seen_through_a_parent() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("lib", "mod a;\nmod b;\npub use a::A;"),
        ("a", "use super::b::{self, B};"),
        ("b", "fn f() { crate::A::new() }"),
    ] {
        fs::write(folder.path().join(format!("{name}.rs")), text).unwrap();
    }
    assert_eq!(circles(folder.path()), ["a -> b", "b -> a"]);
}
