//! Compiles and runs the examples, to hold them against what the pages say of them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

use crate::page::{Block, Page, ROOT, all_pages};
use crate::support::{Run, run};

#[test]
fn rust_prints_what_the_page_says() {
    let mut count = 0;
    for page in all_pages() {
        for (example, output) in with_text(&page).filter(|(example, _)| example.info == "rust") {
            let folder = TempDir::new().unwrap();
            rustc(&example.code, folder.path()).success();
            let printed = run(&mut Command::new(folder.path().join("main")), "").success();
            assert_eq!(printed, output.code, "in {}", page.path.display());
            count += 1;
        }
    }
    assert!(count >= 20);
}

/// Stable rustdoc accepts any error at all, even a misspelling.
#[test]
fn what_must_not_compile_gives_its_error_code() {
    let pages = all_pages()
        .into_iter()
        .chain(["base.rs", "fighter.rs"].map(doc_comments));
    let mut count = 0;
    for block in pages
        .flat_map(|page| page.blocks)
        .filter(|block| block.info.contains("compile_fail"))
    {
        let code = block.info.rsplit(',').next().unwrap();
        let program = match block.code.contains("fn main") {
            true => block.code,
            false => format!("fn main() {{\n{}}}", block.code),
        };
        let error = first_error(&program);
        assert!(
            error.starts_with(&format!("error[{code}]")),
            "{program}\n{error}"
        );
        count += 1;
    }
    assert!(count >= 12);
}

#[test]
#[ignore = "rustc words its errors differently in each release"]
fn errors_are_quoted_word_for_word() {
    for page in all_pages() {
        let old = fs::read_to_string(&page.path).unwrap();
        let mut new = old.clone();
        let failures: Vec<_> = with_text(&page)
            .filter(|(example, _)| example.info.contains("compile_fail"))
            .collect();
        for (example, quote) in failures.into_iter().rev() {
            new.replace_range(
                quote.bytes.clone(),
                &format!("```text\n{}```", first_error(&example.code)),
            );
        }
        if env::var_os("UPDATE_EXPECT").is_some() {
            fs::write(&page.path, new).unwrap();
        } else {
            assert!(new == old, "{} misquotes an error", page.path.display());
        }
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_prints_what_its_rust_twin_prints() {
    let mut count = 0;
    for page in all_pages() {
        let is_program = |block: &&Block| block.info == "java" && !is_junit(block);
        for java in page.blocks.iter().filter(is_program) {
            let twin = with_text(&page).find(|(example, _)| example.bytes.start > java.bytes.start);
            let folder = TempDir::new().unwrap();
            fs::write(folder.path().join("Main.java"), &java.code).unwrap();
            run(
                Command::new("javac").arg("Main.java").current_dir(&folder),
                "",
            )
            .success();
            let printed = run(Command::new("java").arg("Main").current_dir(&folder), "").success();
            assert_eq!(printed, twin.unwrap().1.code, "in {}", page.path.display());
            count += 1;
        }
    }
    assert!(count >= 40);
}

#[test]
#[ignore = "needs a JDK, and Debian's junit5"]
fn junit_passes_as_many_tests_as_its_rust_twin_has() {
    const JUNIT: &str = "/usr/share/java/junit-platform-console-standalone.jar:.";

    let page = Page::of_guide("18-tests.md");
    let pairs = page.blocks.array_windows();
    let twins: Vec<_> = pairs.filter(|[java, _]| is_junit(java)).collect();
    assert_eq!(twins.len(), 2);
    for [java, rust] in twins {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("Main.java"), &java.code).unwrap();
        let tool = |name, args: &[&str]| {
            let mut command = Command::new(name);
            command.args(["-cp", JUNIT]).args(args);
            run(command.current_dir(&folder), "").success()
        };
        tool("javac", &["Main.java"]);
        let report = tool(
            "java",
            &["org.junit.platform.console.ConsoleLauncher", "-c", "Main"],
        );
        let count = rust.code.matches("#[test]").count();
        assert!(
            report.contains(&format!(" {count} tests successful")),
            "{report}"
        );
    }
}

fn is_junit(block: &Block) -> bool {
    block.code.contains("import org.junit")
}

/// Each Rust block that has a `text` block after it, with that block.
fn with_text(page: &Page) -> impl Iterator<Item = (&Block, &Block)> {
    let pairs = page
        .blocks
        .array_windows()
        .map(|[first, second]| (first, second));
    pairs.filter(|(first, second)| first.info.starts_with("rust") && second.info == "text")
}

fn doc_comments(file: &str) -> Page {
    let path = Path::new(ROOT).join("src/penguin").join(file);
    let source = fs::read_to_string(&path).unwrap();
    let comments = source
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix("///"));
    Page::parse(
        &path,
        &comments
            .map(|line| format!("{}\n", line.trim()))
            .collect::<String>(),
    )
}

/// The first error, without the notes that follow it.
fn first_error(program: &str) -> String {
    let errors = rustc(program, TempDir::new().unwrap().path())
        .failure()
        .replace("src\\", "src/");
    let mut lines = errors.lines();
    let headline = lines.next().unwrap();
    let snippet = lines
        .take_while(|line| line.starts_with(|c: char| c == ' ' || c == '.' || c.is_ascii_digit()));
    let error: Vec<&str> = [headline].into_iter().chain(snippet).collect();
    format!("{}\n", error.join("\n").trim_end_matches([' ', '|', '\n']))
}

/// Compiles `program` as the `src/main.rs` of a crate in `folder`.
fn rustc(program: &str, folder: &Path) -> Run {
    fs::create_dir(folder.join("src")).unwrap();
    fs::write(folder.join("src/main.rs"), program).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args([
        "src/main.rs",
        "--edition=2024",
        "--cap-lints=allow",
        "--color=never",
    ]);
    rustc.arg("-L").arg(LIBRARIES.join("deps"));
    for name in ["penguin_impact", "downcast_rs", "dyn_clone"] {
        rustc.arg(format!(
            "--extern={name}={}",
            LIBRARIES.join(format!("lib{name}.rlib")).display()
        ));
    }
    run(rustc.current_dir(folder), "")
}

/// The folder where the hierarchy and its two dependencies lie compiled.
static LIBRARIES: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("guide");
    let manifest = r#"
        package = { name = "penguin-impact", edition = "2024" }
        lib.path = "lib.rs"
        dependencies = { dyn-clone = "1", downcast-rs = "2" }
        [workspace]"#;
    let hierarchy = Path::new(ROOT).join("src/penguin/mod.rs");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(
        folder.join("lib.rs"),
        format!("#[path = {hierarchy:?}] pub mod penguin;"),
    )
    .unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--offline",
        "--target-dir=target",
        "-ppenguin-impact",
        "-pdyn-clone",
        "-pdowncast-rs",
    ]);
    run(cargo.current_dir(&folder), "").success();
    folder.join("target/debug")
});
