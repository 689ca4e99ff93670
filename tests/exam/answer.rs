//! Answers to the exam: our solution, and edits of it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Files by their path in the crate.
#[derive(Debug, Clone, Default)]
pub struct Answer(pub BTreeMap<String, Vec<u8>>);

impl Answer {
    /// This project's `src/penguin`, and its picture.
    pub fn solution() -> Self {
        let project = Path::new(env!("CARGO_MANIFEST_DIR"));
        let sources = fs::read_dir(project.join("src/penguin")).unwrap();
        let sources =
            sources.map(|file| format!("src/penguin/{}", file.unwrap().file_name().display()));
        let paths = sources.chain(["uml/penguin.png".to_owned()]);
        Self(
            paths
                .map(|path| (path.clone(), fs::read(project.join(path)).unwrap()))
                .collect(),
        )
    }

    /// An answer whose design has nothing in common with ours. It uses only the names that the task
    /// lists.
    pub fn from_scratch() -> Self {
        let exports = |names| format!("pub use super::base::{{{names}}};\n");
        Self::solution()
            .with("src/penguin/base.rs", include_str!("from_scratch.rs.in"))
            .with("src/penguin/fighter.rs", exports("Fighter, FighterPenguin"))
            .with(
                "src/penguin/elemental.rs",
                exports("Elemental, ElementalPenguin"),
            )
            .edit("mod", ", PenguinState}", "}")
            .edit("mod", ", FighterState}", "}")
    }

    pub fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.to_owned(), contents.into());
        self
    }

    pub fn without(mut self, path: &str) -> Self {
        self.0.remove(path).expect("the file is there");
        self
    }

    /// Replaces the first `old` in the file `module` of `src/penguin`.
    #[track_caller]
    pub fn edit(self, module: &str, old: &str, new: &str) -> Self {
        self.edit_file(&format!("src/penguin/{module}.rs"), old, new)
    }

    #[track_caller]
    pub fn edit_file(self, path: &str, old: &str, new: &str) -> Self {
        let text = str::from_utf8(&self.0[path]).unwrap();
        assert!(text.contains(old), "{path} no longer has `{old}`");
        let text = text.replacen(old, new, 1);
        self.with(path, text)
    }

    /// Runs `code` in `set_name` for an argument that only `test_set_name` gives.
    pub fn in_one_test(self, code: &str) -> Self {
        let line = "self.state_mut().name =";
        self.edit(
            "base",
            line,
            &format!("if name.len() > 40 {{ {code} }}\n{line}"),
        )
    }

    /// Adds `items` to the end of the file `module`.
    pub fn append(self, module: &str, items: impl AsRef<[u8]>) -> Self {
        let path = format!("src/penguin/{module}.rs");
        let bytes = [&self.0[&path], items.as_ref()].concat();
        self.with(&path, bytes)
    }

    /// Moves each file to the path that `new_path` returns for it. A file for which that is `None`
    /// is dropped.
    pub fn moved(self, new_path: impl Fn(&str) -> Option<String>) -> Self {
        let files = self.0.into_iter();
        Self(
            files
                .filter_map(|(path, bytes)| Some((new_path(&path)?, bytes)))
                .collect(),
        )
    }

    /// Adds `items` to the root of the module.
    pub fn declaring(self, items: &str) -> Self {
        self.edit("mod", "mod advantage;", &format!("{items}\nmod advantage;"))
    }

    /// Writes a zip if `path` is named like one, and otherwise a folder.
    pub fn save(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        if path
            .extension()
            .is_some_and(|kind| kind.eq_ignore_ascii_case("zip"))
        {
            let mut zip = ZipWriter::new(File::create(path).unwrap());
            for (name, bytes) in &self.0 {
                zip.start_file(name, SimpleFileOptions::default()).unwrap();
                zip.write_all(bytes).unwrap();
            }
            zip.finish().unwrap();
        } else {
            for (name, bytes) in &self.0 {
                fs::create_dir_all(path.join(name).parent().unwrap()).unwrap();
                fs::write(path.join(name), bytes).unwrap();
            }
        }
    }
}
