//! The files of one answer that count: the assignment's folder, and its diagram.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;

use super::Shape;
use super::fault::Fault;
use super::files::{Files, MOST_SOURCE_BYTES};
use super::kind::Kind;
use super::node::Node;
use crate::exam::tokens::{Token, tokens};

const DIAGRAM_EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "puml", "svg"];

/// Where one answer's files are.
#[derive(Debug)]
pub struct Project {
    shape: Arc<Shape>,
    /// The folder that is handed in: `src`, or that of one module.
    module: Option<Node>,
    /// The file `NAME.rs` beside the module's folder `NAME`, which Rust accepts in place of
    /// `mod.rs`.
    module_file: Option<Node>,
    uml: Option<Node>,
    /// The student's other files.
    strays: Vec<Node>,
}

/// Copies the files that count from the crate in `folder`.
pub fn copy_crate(folder: &Path, shape: &Arc<Shape>) -> anyhow::Result<Files> {
    let shown = folder.display();
    let node = Node::open(folder, shape, None).with_context(|| format!("cannot open {shown}"))?;
    let project = Project::at(&node).with_context(|| {
        let wanted = &shape.folder;
        format!("{shown} has no {wanted}; name the folder that `penguin exam new` made")
    })?;
    Ok(project.copy()?)
}

impl Project {
    /// The answer in `folder`, which may be a crate, its `src`, or only the files of the module.
    pub fn at(folder: &Node) -> Option<Self> {
        let src = folder.child("src");
        let mut project = match &src {
            Some(link) if link.kind == Kind::Link => Self::of_module(link.clone()),
            Some(src) if folder.shape.module().is_none() => {
                let has_rust = src.descendants().any(|file| file.has_extension(&["rs"]));
                has_rust.then(|| Self::of_module(src.clone()))?
            }
            Some(src) => Self::in_src(src, has_rust).or_else(|| Self::of_loose_files(src))?,
            None => Self::of_loose_files(folder).or_else(|| Self::in_src(folder, is_module))?,
        };
        project.uml = folder.child("uml").filter(|uml| uml.kind != Kind::File);
        project.strays = project.strays_in([Some(folder), src.as_ref(), project.uml.as_ref()]);
        Some(project)
    }

    /// The student's files that do not affect the grade. `copy` has the files of this answer, if
    /// they could be copied.
    pub fn strays(&self, copy: Option<&Files>) -> Vec<Node> {
        let Some(copy) = copy else {
            return self.strays.clone();
        };
        let sources: String = copy
            .sources()
            .map(|(_, text)| text.to_lowercase())
            .collect();
        let in_module = || self.module.iter().flat_map(Node::descendants);
        // A crate that was copied into itself has a second `src`.
        let nested = in_module().skip(1).filter(|node| node.name == "src");
        let nested: Vec<Node> = nested.flat_map(|folder| folder.descendants()).collect();
        let is_unused =
            |file: &Node| !is_used(file, &sources) || nested.iter().any(|it| it.is(file));
        let unused = in_module().filter(|node| node.kind == Kind::File && is_unused(node));
        self.strays.iter().cloned().chain(unused).collect()
    }

    pub fn copy(&self) -> Result<Files, Fault> {
        let mut files = Files::new()?;
        if let Some(module) = &self.module {
            files.add(module, &self.shape.folder)?;
        }
        if let Some(file) = &self.module_file {
            files.add(file, &format!("{}.rs", self.shape.folder))?;
        }
        for file in self.diagrams()? {
            files.add(&file, &format!("uml/{}", file.name))?;
        }
        Ok(files)
    }

    /// What these `folders` hold that is neither a part of this answer nor of the starter.
    fn strays_in(&self, folders: [Option<&Node>; 3]) -> Vec<Node> {
        let mut taken = self.diagrams().unwrap_or_default();
        taken.extend(self.module.iter().flat_map(Node::children).flatten());
        taken.extend(self.module.iter().chain(&self.module_file).cloned());
        taken.extend(folders.into_iter().flatten().cloned());

        let mut strays = Vec::new();
        for folder in folders.into_iter().flatten() {
            strays.extend(folder.children().unwrap_or_default());
        }
        let is_taken = |node: &Node| taken.iter().any(|own| own.is(node));
        strays.retain(|node| !is_taken(node) && !is_of_starter(node));
        strays
    }

    fn diagrams(&self) -> Result<Vec<Node>, Fault> {
        let Some(uml) = &self.uml else {
            return Ok(Vec::new());
        };
        let mut files = uml.enter()?.children()?;
        files.retain(|file| file.has_extension(&DIAGRAM_EXTENSIONS) && !file.is_hidden());
        Ok(files)
    }

    fn of_module(module: Node) -> Self {
        Self {
            shape: Arc::clone(&module.shape),
            module: Some(module),
            module_file: None,
            uml: None,
            strays: Vec::new(),
        }
    }

    /// Finds the module in `src`: its folder, if `is_rust` accepts that, and any file `NAME.rs`
    /// beside the folder.
    fn in_src(src: &Node, is_rust: fn(&Node) -> bool) -> Option<Self> {
        let name = src.shape.module()?;
        let module_file = src.child(&format!("{name}.rs"));
        let module = src.child(name).filter(|it| it.kind != Kind::File);
        let module = module.filter(|module| module_file.is_some() || is_rust(module));
        (module.is_some() || module_file.is_some()).then(|| Self {
            module,
            module_file,
            ..Self::of_module(src.clone())
        })
    }

    /// The module whose files lie directly in `folder`. Other students' work may lie there too.
    fn of_loose_files(folder: &Node) -> Option<Self> {
        if !is_module(folder) {
            return None;
        }
        let mut files = folder.children().ok()?;
        let (shape, modules) = (&folder.shape, declared_modules(&files));
        let has_root = folder.child(shape.root()).is_some();
        files.retain(|node| {
            let name = node.name.to_lowercase();
            match node.kind {
                Kind::Folder if node.is_skipped() || name == "uml" => false,
                Kind::Folder => {
                    shape.subfolders.contains(&name)
                        || modules.contains(&name)
                        || folder.child(&format!("{name}.rs")).is_some()
                        || has_root && !node.holds_code()
                }
                Kind::File if has_root => !node.is_archive(),
                _ => node.has_extension(&["rs"]) || node.has_extension(&DIAGRAM_EXTENSIONS),
            }
        });
        Some(Self::of_module(folder.as_folder_of(files)))
    }
}

/// The name after each `mod` in the Rust files among `nodes`, in lower case.
fn declared_modules(nodes: &[Node]) -> Vec<String> {
    let mut modules = Vec::new();
    for file in nodes.iter().filter(|node| node.has_extension(&["rs"])) {
        let mut bytes = Vec::new();
        // A file that cannot be read is reported when the answer is copied.
        let _ = file.copy_to(&mut bytes, MOST_SOURCE_BYTES);
        for pair in tokens(&String::from_utf8_lossy(&bytes)).windows(2) {
            if let [Token::Word("mod"), Token::Word(name)] = pair {
                modules.push(name.to_lowercase());
            }
        }
    }
    modules
}

/// Whether `file` of the module is a diagram, a file of the starter, or named in the `sources`.
fn is_used(file: &Node, sources: &str) -> bool {
    let name = file.name.to_lowercase();
    if name == "main.rs" {
        return file.shape.has_program;
    }
    file.has_extension(&DIAGRAM_EXTENSIONS)
        || is_of_starter(file)
        || ["mod.rs", "lib.rs"].contains(&name.as_str())
        || file.shape.answers.contains(&name)
        || file.shape.given.contains(&name)
        || sources.contains(name.trim_end_matches(".rs"))
}

/// Whether the folder `module` has Rust in it. Its name is not enough, because a Java project may
/// have a folder of the same name.
fn has_rust(module: &Node) -> bool {
    let files = module.children().unwrap_or_default();
    module.kind == Kind::Link || files.iter().any(|file| file.has_extension(&["rs"]))
}

/// Whether `folder` has the module's root, or a file that the student is asked to write.
fn is_module(folder: &Node) -> bool {
    let (shape, has) = (&folder.shape, |name: &String| folder.child(name).is_some());
    let has_rust_in = |name: &String| folder.child(name).is_some_and(|it| has_rust(&it));
    let is_ours = match shape.module() {
        Some(module) => folder.name.eq_ignore_ascii_case(module) || shape.given.iter().any(has),
        None => true,
    };
    is_ours && folder.child(shape.root()).is_some()
        || shape.answers.iter().any(has)
        || shape.subfolders.iter().any(has_rust_in)
}

fn is_of_starter(node: &Node) -> bool {
    let name = node.name.to_lowercase();
    node.is_skipped() || node.shape.others.contains(&name)
}
