//! Asking what implements a trait, what holds a type, and where a type is.

use expect_test::expect;
use penguin_impact::uml::Source;

use crate::fixture::{Folder, check, manifest};

const SHOP: &str = r#"
mod store {
    /// Keeps things, e.g. `a. b`. It may forget them.
    #[doc(alias = "Depot")]
    pub trait Store {}
    pub trait Cache: Store {}
    impl<T: Store> Store for Box<T> {}
    impl<T> Cache for T where T: Store + Send {}
    impl std::fmt::Debug for dyn Store {}
    pub struct Unreachable;
}
pub use store::{Cache, Store as Keeper};

macro_rules! wrap { ($($item:item)*) => { $($item)* } }
wrap! {
    /** On a disk. */
    #[derive(Debug)]
    pub struct Disk;
}
impl Keeper for Disk {}
impl std::io::Write for Disk {}

use std::fmt::{self, Debug};
pub struct Cart<S> { pub main: S, spare: Option<Disk> }
impl<S: Keeper> Cart<S> { pub fn new() {} fn audit() {} }
impl<S> fmt::Write for Cart<S> {}
impl<S> Debug for Cart<S> {}
pub type Basket = Cart<Disk>;
struct Till<S: Keeper>(Cart<S>, Basket);
"#;

fn shop() -> Folder {
    Folder::with(&[("Cargo.toml", &manifest("")), ("src/lib.rs", SHOP)])
}

fn answers(questions: &[&str]) -> String {
    let folder = shop();
    let answer = |args: &&str| {
        format!(
            "$ {args}\n{}",
            folder.uml(&format!("{args} --format list")).success()
        )
    };
    questions.iter().map(answer).collect()
}

#[test]
fn implementors_and_holders_are_one_command_each() {
    expect![[r#"
        $ --implementors Store
        trait store::Store  src/lib.rs:5
          impl for Box<T>
          struct Disk  src/lib.rs:18
          trait store::Cache  src/lib.rs:6
        $ --implementors Cache
        trait store::Cache  src/lib.rs:6
          blanket impl for T: Store + Send
        $ --implementors Debug
        trait std::fmt::Debug
          struct Cart  src/lib.rs:24
          struct Disk  src/lib.rs:18
        $ --implementors std::io::Write
        trait std::io::Write
          struct Disk  src/lib.rs:18
        $ --implementors Write
        trait std::fmt::Write
          struct Cart  src/lib.rs:24
        trait std::io::Write
          struct Disk  src/lib.rs:18
        $ --holders Disk
        struct Disk  src/lib.rs:18
          struct Cart { spare }  src/lib.rs:24
          struct Till { 1 }  src/lib.rs:29
        $ --holders Store
        trait store::Store  src/lib.rs:5
          struct Cart { main }  src/lib.rs:24
        $ --focus Cart --arrows composition --direction out
        struct Cart  src/lib.rs:24
          struct Disk  src/lib.rs:18
    "#]]
    .assert_eq(&answers(&[
        "--implementors Store",
        "--implementors Cache",
        "--implementors Debug",
        "--implementors std::io::Write",
        "--implementors Write",
        "--holders Disk",
        "--holders Store",
        "--focus Cart --arrows composition --direction out",
    ]));
}

#[test]
fn each_of_several_names_gets_the_answer_that_it_gets_alone() {
    let source = "struct Wheel; struct Car(Wheel); struct Garage(Car);
        trait Part {} trait Round: Part {} impl Round for Wheel {} impl Debug for dyn Part {}
        trait Debug {}";
    let folder = Folder::with(&[("lib.rs", source)]);
    let answer = |args: String| {
        folder
            .uml(&format!("lib.rs {args} --format list"))
            .success()
    };
    for (question, [first, second]) in [
        ("--holders", ["Car", "Wheel"]),
        ("--implementors", ["Debug", "Part"]),
        ("--implementors", ["Part", "Wheel"]),
        ("--direction out --stubs none --focus", ["Car", "Garage"]),
    ] {
        assert_eq!(
            answer(format!("{question} {first},{second}")),
            answer(format!("{question} {first}")) + &answer(format!("{question} {second}")),
        );
    }
}

#[test]
fn a_name_may_be_a_re_export_an_alias_or_a_pattern() {
    let folder = shop();
    let found = |name| {
        folder.model(&format!(
            "--focus {name} --depth 0 --stubs none --arrows aggregation"
        ))
    };
    let names = ["shop::Keeper", "Depot", "Basket", "store::*", "?i*"];
    expect![[r#"
        types: store::Store
        types: store::Store
        types: Cart
        types: store::Cache store::Store store::Unreachable
        types: Disk Till
    "#]]
    .assert_eq(&names.map(found).concat());
    expect![[r#"
        error: there is no type `Zebra`. Choose from `Cart`, `Disk`, `Till`, `store::Cache`, `store::Store`, `store::Unreachable`
    "#]].assert_eq(&folder.uml("--focus Zebra").failure());
}

#[test]
fn public_keeps_only_what_another_crate_can_name() {
    let folder = shop();
    expect![[r#"
        types: Cart Disk store::Cache store::Store
        Cart Dependency store::Store main 1
        Disk Realization store::Store
        store::Cache Generalization store::Store
    "#]]
    .assert_eq(&folder.model("--public"));
    let text = folder.uml("--public").success();
    assert!(text.contains("+new()") && !text.contains("audit"), "{text}");
    assert!(
        folder
            .uml("--public --focus Till")
            .failure()
            .contains("not public")
    );
}

#[test]
fn each_type_has_its_place_and_the_first_sentence_of_its_docs() {
    let model = Source::new(shop().root()).read().unwrap().model;
    let documented = model.types.iter().filter(|it| it.docs.is_some());
    let facts =
        documented.map(|it| format!("{} {:?} {:?} {:?}\n", it.id, it.file, it.line, it.docs));
    expect![[r#"
        Disk Some("src/lib.rs") Some(18) Some("On a disk.")
        store::Store Some("src/lib.rs") Some(5) Some("Keeps things, e.g. `a. b`.")
    "#]]
    .assert_eq(&facts.into_iter().collect::<String>());
}

#[test]
fn places_and_docs_make_no_diagram_stale() {
    let folder = shop();
    folder.write(
        "uml/diagrams.toml",
        "[all]\nformats = ['json', 'svg', 'puml']",
    );
    folder.uml("--write").success();
    folder.uml("-o model.json").success();
    let before = folder.read("model.json");
    folder.write(
        "src/lib.rs",
        format!("\n\n{}", SHOP.replace("Keeps", "Holds")),
    );

    folder.uml("--check").success();
    folder.uml("--check -o model.json").success();
    assert_eq!(folder.uml("--write").stderr, "");
    folder.uml("-o model.json").success();
    assert_ne!(folder.read("model.json"), before);
}

#[test]
fn a_derive_is_an_arrow_only_if_the_macro_can_be_the_projects_own() {
    let source = "use thiserror::Error; use shop_derive::Priced;
        trait Error {} trait Priced {} trait Debug {}
        #[derive(Debug, Error, Priced)] struct Late;";
    check(
        source,
        expect![[r#"
        types: Debug Error Late Priced
        Late Realization Priced
    "#]],
    );
}

#[test]
fn no_answer_is_lost_behind_a_private_trait_a_glob_or_a_second_field() {
    let source = "pub trait Shape {} trait Mid: Shape {} pub trait Top: Mid {}
        pub struct Cache<S: Shape> { pub main: S, spare: Box<dyn Shape> }
        mod bytes { use std::io::prelude::*; pub struct Bytes; impl Write for Bytes {} }
        pub trait Show {} impl Show for dyn Shape {}";
    let folder = Folder::with(&[("lib.rs", source)]);
    let answer = |args: &str| folder.uml(&format!("lib.rs {args}"));
    assert!(
        answer("--implementors Shape --public")
            .success()
            .contains("  trait Top")
    );
    assert!(
        answer("--holders Shape")
            .success()
            .contains("Cache { spare, main }")
    );
    assert!(
        answer("--implementors io::Write")
            .success()
            .contains("bytes::Bytes")
    );
    assert!(
        answer("--implementors fmt::Write")
            .failure()
            .contains("there is no type")
    );
    assert!(
        answer("--implementors Show")
            .success()
            .contains("  impl for dyn Shape")
    );
}
