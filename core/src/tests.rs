//! Checks the order of imports that `lib.rs` declares.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn list_files(directory: &Path) -> Vec<PathBuf> {
    let paths = directory.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { list_files(&path) } else { vec![path] }).collect()
}

#[test]
fn each_module_imports_only_the_modules_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let declarations = include_str!("lib.rs").lines().map(|line| line.trim_start_matches("pub "));
    let modules: Vec<_> = declarations.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(modules.contains(&"policy"));
    for (index, module) in modules.iter().enumerate().filter(|(_, module)| **module != "tests") {
        for path in list_files(&root.join(module)).iter().filter(|path| !path.ends_with("tests.rs")) {
            let source = fs::read_to_string(path).unwrap();
            let imports = source.split("use crate::").skip(1).filter_map(|tail| tail.split(';').next());
            let mut words = imports.flat_map(|import| import.split([' ', '{', ',']));
            let is_later =
                |word: &&str| modules.iter().skip(index + 1).any(|later| word.split("::").next() == Some(later));
            assert_eq!(words.find(is_later), None, "{}", path.display());
        }
    }
}
