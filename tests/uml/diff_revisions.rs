//! `--diff` with a git revision.

use std::fs;
use std::process::Command;

use crate::diff::{AFTER, BEFORE, changed_to};
use crate::fixture::{Folder, manifest};
use crate::support::run;

fn git(folder: &Folder, args: &str) -> String {
    let mut git = Command::new("git");
    git.args([
        "-c",
        "user.name=A",
        "-c",
        "user.email=a@example.com",
        "-c",
        "commit.gpgsign=false",
    ]);
    run(git.args(args.split(' ')).current_dir(folder.root()), "").success()
}

#[test]
#[ignore = "needs git"]
fn a_revision_is_compared_and_the_work_tree_is_left_alone() {
    let folder = Folder::with(&[
        ("shop/Cargo.toml", &manifest("")),
        ("shop/src/lib.rs", BEFORE),
        (".gitattributes", "*.rs export-ignore"),
    ]);
    assert!(
        folder
            .uml("shop --diff HEAD")
            .failure()
            .contains("needs a git repository")
    );
    for args in ["init -q", "add .", "commit -qm first"] {
        git(&folder, args);
    }
    folder.write("shop/src/lib.rs", AFTER);
    let status = git(&folder, "status --porcelain");

    let expected = changed_to(AFTER).uml("--diff old.json").success();
    assert_eq!(folder.uml("shop --diff HEAD").success(), expected);
    assert_eq!(
        folder.uml("shop/src/lib.rs --diff HEAD").success(),
        expected
    );
    assert_eq!(
        (
            git(&folder, "status --porcelain"),
            folder.read("shop/src/lib.rs")
        ),
        (status, AFTER.to_owned())
    );
    assert!(
        folder
            .uml("shop --diff nowhere")
            .failure()
            .contains("no revision `nowhere`")
    );

    folder.write("shop/src/lib.rs", format!("{BEFORE} mod lost;"));
    assert!(
        folder
            .uml("shop --diff HEAD")
            .failure()
            .contains("in only one of the two versions")
    );
}

fn add_member(folder: &Folder, name: &str, more: &str, source: &str) {
    let manifest = format!("[package]\nname = '{name}'\n{more}");
    folder.write(&format!("crates/{name}/Cargo.toml"), manifest);
    folder.write(&format!("crates/{name}/src/lib.rs"), source);
}

fn workspace() -> Folder {
    let folder = Folder::with(&[("Cargo.toml", "[workspace]\nmembers = ['crates/*']")]);
    add_member(&folder, "shop", "version = '1.0.0'", "struct Cart;");
    add_member(&folder, "till", "", "struct Till;");
    for args in ["init -q", "add .", "commit -qm first"] {
        git(&folder, args);
    }
    folder
}

#[test]
#[ignore = "needs git"]
fn code_that_only_one_version_has_is_added_or_removed() {
    let folder = workspace();
    let more = "version = '2.0.0'\n[features]\ngifts = []";
    let source = "struct Cart; #[cfg(feature = \"gifts\")] struct Gift;";
    add_member(&folder, "shop", more, source);
    folder.write("crates/shop/src/bin/clerk.rs", "struct Clerk;");
    add_member(&folder, "stock", "", "struct Shelf;");
    fs::remove_dir_all(folder.path("crates/till")).unwrap();

    for (args, expected) in [
        ("-p stock", "added    Shelf: struct\n"),
        ("crates/stock", "added    Shelf: struct\n"),
        ("-p shop -p stock --lib", "added    stock::Shelf: struct\n"),
        ("-p s* --lib", "added    stock::Shelf: struct\n"),
        ("-p till", "removed  Till: struct\n"),
        ("-p shop@2", ""),
        ("-p shop -F gifts", "added    Gift: struct\n"),
        ("-p shop --bin clerk", "added    Clerk: struct\n"),
        (
            "-p shop --bin clerk --lib",
            "added    clerk::Clerk: struct\n",
        ),
    ] {
        let lines = folder.uml(&format!("--diff HEAD {args}")).success();
        assert_eq!(lines, expected, "{args}");
    }
    let warning = folder.uml("--diff HEAD -p stock").stderr;
    assert!(
        warning.contains("HEAD does not have this code"),
        "{warning}"
    );
    for (args, complaint) in [
        ("-p stok", "no package `stok`"),
        ("-p stock -p stok", "no package `stok`"),
        ("-p shop -F gift", "no feature `gift`"),
        ("-p shop --bin clark", "no binary `clark`"),
        ("crates/stok", "crates/stok"),
    ] {
        let error = folder.uml(&format!("--diff HEAD {args}")).failure();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
#[ignore = "needs git"]
fn a_crate_in_a_submodule_does_not_seem_new() {
    let folder = workspace();
    let commit = git(&folder, "rev-parse HEAD");
    let entry = format!("160000,{},crates/stock", commit.trim());
    git(&folder, &format!("update-index --add --cacheinfo {entry}"));
    git(&folder, "commit -qm second");
    add_member(&folder, "stock", "", "struct Shelf;");
    let error = folder.uml("--diff HEAD -p stock").failure();
    assert!(error.contains("is a submodule"), "{error}");
}
