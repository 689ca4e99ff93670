//! Ports a Java project and its JUnit tests to a Rust crate.
//!
//! | Stage | Makes |
//! |---|---|
//! | `typing`, with the tables of `library` | the `ir`: Java with every name and conversion resolved |
//! | `desugar` | the same, with no inner classes, initialisers or fields of enums |
//! | `analysis` | what can be null, what throws, and who owns what |
//! | `lower` | a tree of the types in `rust` |
//! | `tidy` | the same tree, in the idioms of Rust |
//! | `package`, with the printer in `rust` | the files of a crate |
//! | `check` | the same, once rustc accepts them |
//! | `report` | the README, the page and the diagrams |

mod analysis;
mod check;
mod data_files;
mod desugar;
mod ir;
mod library;
mod lower;
mod package;
mod report;
mod rust;
mod supplied;
#[cfg(test)]
mod tests;
mod tidy;
mod typing;

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, bail, ensure};

use crate::java::load::{Purpose, load};
use crate::java::program::Program;
use crate::scaffold::place::{check_is_free, copy_or_nothing};
use crate::support::parallel;
use crate::uml::{Source, Warning};
use analysis::Facts;
use analysis::names::{Pool, snake};
use analysis::ownership::{Plan, Reason, Wishes};
use check::Decisions;
use ir::{ClassId, UnitId};
use lower::{Lowering, Stubs};
use package::{Dependency, Package};
pub use report::Summary;

#[derive(Debug, Default)]
pub struct Options {
    /// The names of the classes that must stay plain.
    pub owned: Vec<String>,
    /// The names of the classes that must be in an `Rc`.
    pub shared: Vec<String>,
    pub is_skeleton: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Stage {
    Reading,
    /// The crate is being compiled, in the round with this number.
    Checking(usize),
    Explaining,
    Writing,
}

/// A Java project, read and analysed.
struct Project {
    warnings: Vec<Warning>,
    /// The name of its crate.
    name: String,
    program: Program,
    facts: Facts,
}

/// The crate for one set of decisions, as a tree and as files.
struct Draft<'a> {
    plan: Plan<'a>,
    lowering: Lowering,
    package: Package,
}

/// Writes the crate into `folder`, which must be new or empty. A failure leaves `folder` as it was.
/// `on_stage` is called before each stage, and can end the work by returning an error.
pub fn port(
    java: &Source,
    folder: &Path,
    options: &Options,
    on_stage: impl Fn(Stage) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<Summary> {
    check_is_free(folder)?;
    parallel::with_deep_stack(|| {
        on_stage(Stage::Reading)?;
        let ((), project) = parallel::join(package::parse_helpers, || Project::read(java, folder));
        let project = project?;
        let data = data_files::data_files(&project, &java.path)?;
        let decisions = Decisions {
            wishes: project.wishes(options)?,
            stubs: Stubs {
                is_skeleton: options.is_skeleton,
                ..Stubs::default()
            },
            left_out: Vec::new(),
        };
        let (picture, checked) = report::java_picture_during(&project.program, || {
            check::checked(&project, decisions, &on_stage)
        });
        let (draft, Decisions { left_out, .. }) = checked?;

        on_stage(Stage::Explaining)?;
        let finished = tempfile::tempdir().context("cannot make a temporary folder")?;
        let summary =
            report::write_crate(&project, &draft, &left_out, picture, &data, finished.path())?;
        on_stage(Stage::Writing)?;
        copy_or_nothing(finished.path(), folder)
            .with_context(|| format!("cannot write {}", folder.display()))?;
        Ok(summary)
    })
}

/// Does all the work of a port that comes before cargo's first check, and writes nothing.
pub fn draft_port(java: &Source) -> anyhow::Result<()> {
    parallel::with_deep_stack(|| {
        let project = Project::read(java, Path::new("draft"))?;
        Draft::new(&project, &Decisions::default());
        Ok(())
    })
}

impl<'a> Draft<'a> {
    fn new(project: &'a Project, decisions: &Decisions) -> Self {
        let plan = Plan::new(&project.facts, &decisions.wishes);
        let mut lowering = lower::lower(&project.program, &project.facts, &plan, &decisions.stubs);
        tidy::tidy(&mut lowering.modules);
        let package = Package::new(project, &lowering.modules, &decisions.left_out);
        Self {
            plan,
            lowering,
            package,
        }
    }
}

impl Project {
    fn read(java: &Source, folder: &Path) -> anyhow::Result<Self> {
        let java = Source {
            tests: true,
            ..java.clone()
        };
        let (program, warnings) = load(&java, Purpose::Translation)?;
        if let Some(Warning::Skipped(fault)) =
            warnings.iter().find(|it| matches!(it, Warning::Skipped(_)))
        {
            bail!("{fault}\nOnly Java that compiles can be ported, so nothing was written");
        }
        ensure!(
            !program.classes.is_empty(),
            "{} has no Java class. Name the folder of the project",
            java.path.display()
        );
        let (program, mut world) = supplied::typed_with_all_it_needs(&java, program)?;
        desugar::desugar(&mut world);
        let facts = Facts::new(world);

        let folder = std::path::absolute(folder)?;
        let name = snake(
            &folder
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .replace(|it: char| !it.is_ascii(), ""),
        );
        let modules = facts
            .names
            .modules
            .values()
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ");
        let crates = Dependency::ALL.map(Dependency::name).join(" ");
        let mut names = Pool::with(&format!(
            "std core alloc test build deps examples incremental junit java fmt error {crates} {modules}"
        ));
        Ok(Self {
            warnings,
            name: names.claim(&[&name, &format!("{name}_port")]),
            program,
            facts,
        })
    }

    fn wishes(&self, options: &Options) -> anyhow::Result<Wishes> {
        let families = |names: &[String]| {
            names
                .iter()
                .map(|it| self.family_named(it))
                .collect::<anyhow::Result<Vec<_>>>()
        };
        let (kept, shared) = (families(&options.owned)?, families(&options.shared)?);
        ensure!(
            !kept.iter().any(|it| shared.contains(it)),
            "--own and --share name classes of one hierarchy, which can have only one of them"
        );
        let shared = shared.into_iter().map(|it| (it, Reason::Asked)).collect();
        Ok(Wishes {
            shared,
            kept,
            ..Wishes::default()
        })
    }

    fn family_named(&self, name: &str) -> anyhow::Result<ClassId> {
        let has_name = |class: &ClassId| {
            self.program
                .full_name(*class)
                .ends_with(&name.split('.').collect::<Vec<_>>())
        };
        match self
            .program
            .classes
            .iter()
            .map(|(id, _)| id)
            .filter(has_name)
            .collect::<Vec<_>>()[..]
        {
            [named] => {
                let mut classes = self.facts.world.classes.iter();
                let host = classes.find(|(_, class)| {
                    class
                        .merged
                        .as_ref()
                        .is_some_and(|merged| merged.interface == named)
                });
                Ok(self
                    .facts
                    .hierarchy
                    .family(host.map_or(named, |(host, _)| host)))
            }
            [] => bail!("the project has no class called `{name}`. Spell it as the Java does"),
            _ => bail!("several classes are called `{name}`. Put its package before it"),
        }
    }
}

/// The text of a Java file.
fn text_of(program: &Program, unit: UnitId) -> &str {
    let syntax = program.units[unit].syntax.as_ref();
    syntax.map_or("", |syntax| &syntax.text)
}

/// A piece of a file, without the indentation of its first line.
fn excerpt(source: &str, span: &Range<usize>) -> String {
    let line = source[..span.start].rsplit('\n').next().unwrap_or_default();
    let indentation = &line[..line.len() - line.trim_start().len()];
    source[span.clone()].replace(&format!("\n{indentation}"), "\n")
}
