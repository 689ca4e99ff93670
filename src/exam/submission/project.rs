//! The files of one answer that count: the module `penguin`, and its diagram.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Context;

use super::fault::Fault;
use super::files::Files;
use super::id::Id;
use super::node::{Kind, Node};
use crate::exam::handout::ANSWERS;

const DIAGRAM_EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "puml", "svg"];

/// What a starter has besides the answer. The grader brings its own, so leaving it out is no news.
const STARTER_NAMES: &str =
    "build.rs cargo.lock cargo.toml examples impact lib.rs main.rs readme.md tests";

/// The module's own files, which count even where only the starter's `mod.rs` names them.
const MODULE_NAMES: &str =
    "advantage.rs base.rs elemental.rs fighter.rs mod.rs penguin_type.rs util.rs";

/// Where one answer's files are.
#[derive(Debug, Default)]
pub struct Project {
    /// The folder `penguin`.
    module: Option<Node>,
    /// A `penguin.rs` beside that folder, in place of its `mod.rs`.
    module_file: Option<Node>,
    uml: Option<Node>,
    /// The student's other files.
    strays: Vec<Node>,
}

/// Copies the files that count from the crate in `folder`.
pub fn copy_crate(folder: &Path) -> anyhow::Result<Files> {
    let shown = folder.display();
    let node = Node::open(folder, None).with_context(|| format!("cannot open {shown}"))?;
    let project = Project::at(&node).with_context(|| {
        format!("{shown} has no src/penguin; name the folder that `penguin exam new` made")
    })?;
    Ok(project.copy()?)
}

impl Project {
    /// The answer in `folder`, which may be a crate, its `src`, or only the files of the module.
    pub fn at(folder: &Node) -> Option<Self> {
        let src = folder.child("src");
        let mut project = match &src {
            Some(link) if link.kind == Kind::Link => Self::of_module(link.clone()),
            Some(src) => Self::in_src(src, has_rust).or_else(|| Self::of_loose_files(src))?,
            None => Self::of_loose_files(folder).or_else(|| Self::in_src(folder, is_module))?,
        };
        project.uml = folder.child("uml").filter(|uml| uml.kind != Kind::File);
        project.strays = project.strays_in([Some(folder), src.as_ref(), project.uml.as_ref()]);
        Some(project)
    }

    /// Whether `folder` is one student's project, in any language, and so holds no class.
    pub fn fills(folder: &Node) -> bool {
        folder.child("src").is_some() || Self::at(folder).is_some()
    }

    /// The student's files that have no part in the grade, given the `copy` of this answer.
    pub fn strays(&self, copy: &Files) -> Vec<Node> {
        let sources: String = copy
            .sources()
            .map(|(_, text)| text.to_lowercase())
            .collect();
        let in_module = self.module.iter().flat_map(Node::descendants);
        let unused = in_module.filter(|node| node.kind == Kind::File && !is_used(node, &sources));
        self.strays.iter().cloned().chain(unused).collect()
    }

    pub fn copy(&self) -> Result<Files, Fault> {
        let mut files = Files::new()?;
        if let Some(module) = &self.module {
            files.add(module, "src/penguin")?;
        }
        if let Some(file) = &self.module_file {
            files.add(file, "src/penguin.rs")?;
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
            module: Some(module),
            ..Self::default()
        }
    }

    /// The folder `penguin` in `src`, if it is Rust, and any `penguin.rs` beside it.
    fn in_src(src: &Node, is_rust: fn(&Node) -> bool) -> Option<Self> {
        let module_file = src.child("penguin.rs");
        let module = src.child("penguin").filter(|it| it.kind != Kind::File);
        let module = module.filter(|module| module_file.is_some() || is_rust(module));
        (module.is_some() || module_file.is_some()).then(|| Self {
            module,
            module_file,
            ..Self::default()
        })
    }

    /// The module whose files lie in `folder` itself, unless other students' work lies there too.
    ///
    /// A part of the module also gives way to a whole answer beside it, such as the student's zip.
    fn of_loose_files(folder: &Node) -> Option<Self> {
        if !is_module(folder) {
            return None;
        }
        let children = folder.children().ok()?;
        let has_root = folder.child("mod.rs").is_some();
        let belongs = |node: &Node| match node.kind {
            Kind::Folder if node.is_skipped() || node.name.eq_ignore_ascii_case("uml") => false,
            Kind::Folder => has_root || folder.child(&format!("{}.rs", node.name)).is_some(),
            Kind::File if has_root => !node.is_archive(),
            _ => node.has_extension(&["rs"]) || node.has_extension(&DIAGRAM_EXTENSIONS),
        };
        let (files, others): (Vec<Node>, Vec<Node>) = children.into_iter().partition(belongs);

        let is_work = |node: &&Node| node.holds_code() && !is_of_starter(node);
        let work: Vec<&Node> = others.iter().filter(is_work).collect();
        let is_in_a_class = work.len() > 1 || work.iter().any(|node| Id::of(node).is_likely());
        let is_whole = has_root
            || ANSWERS
                .iter()
                .all(|it| folder.child(it.file_name()).is_some());
        if is_in_a_class || !is_whole && work.into_iter().any(may_hold_an_answer) {
            return None;
        }
        Some(Self::of_module(
            folder.as_folder_of(last_of_each_name(files)),
        ))
    }
}

/// A platform lets a student hand in one name twice, and the later file comes last.
pub fn last_of_each_name(mut files: Vec<Node>) -> Vec<Node> {
    let mut names = HashSet::new();
    files.reverse();
    files.retain(|file| names.insert(file.name.to_lowercase()));
    files
}

/// Whether the folder or zip `node` has the module in it, or another zip.
fn may_hold_an_answer(node: &Node) -> bool {
    let is_answer = |node: Node| is_module(&node) || node.is_archive();
    node.enter()
        .is_ok_and(|folder| folder.descendants().any(is_answer))
}

/// Whether `file` of the module is a diagram, a file of the starter, or named in the `sources`.
fn is_used(file: &Node, sources: &str) -> bool {
    let name = file.name.to_lowercase();
    file.has_extension(&DIAGRAM_EXTENSIONS)
        || is_of_starter(file)
        || MODULE_NAMES.split(' ').any(|known| known == name)
        || sources.contains(name.trim_end_matches(".rs"))
}

/// The Java handout has a `src/penguin` too.
fn has_rust(module: &Node) -> bool {
    let files = module.children().unwrap_or_default();
    module.kind == Kind::Link || files.iter().any(|file| file.has_extension(&["rs"]))
}

/// Whether `folder` has the module's root, or a file that the student is asked to write.
fn is_module(folder: &Node) -> bool {
    let has = |name| folder.child(name).is_some();
    let is_root =
        has("mod.rs") && (has("penguin_type.rs") || folder.name.eq_ignore_ascii_case("penguin"));
    is_root || ANSWERS.iter().any(|answer| has(answer.file_name()))
}

fn is_of_starter(node: &Node) -> bool {
    let name = node.name.to_lowercase();
    node.is_skipped() || STARTER_NAMES.split(' ').any(|known| known == name)
}
