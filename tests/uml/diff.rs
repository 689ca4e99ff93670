//! `--diff`

use expect_test::expect;

use crate::fixture::{Folder, manifest};

pub const BEFORE: &str = "
pub trait Priced { fn price(&self) -> u32; }
pub mod cart { pub struct Coupon; }
mod metric { pub struct Weight; }
mod imperial { pub struct Weight; }
use metric::Weight;
#[derive(Clone)]
pub struct Cart { items: Vec<Item>, weight: Weight }
impl Cart { pub fn total(&self) -> u32 { 1 } fn log(&self) {} }
pub struct Item;
pub struct Voucher;
pub struct Far;
";

pub const AFTER: &str = "
pub trait Priced { fn price(&self) -> u32; }
pub mod deals { pub struct Coupon; }
mod metric { pub struct Weight; }
mod imperial { pub struct Weight; }
use imperial::Weight;
#[derive(Debug)]
pub struct Cart { items: Vec<Item>, weight: Weight, gift: Option<Gift> }
impl Cart { pub fn total(&self) -> u64 { 2 } }
impl Clone for Cart {}
pub struct Item;
impl Priced for Item {}
pub enum Gift {}
pub struct Far;
";

pub fn changed_to(source: &str) -> Folder {
    let folder = Folder::with(&[("Cargo.toml", &manifest("")), ("src/lib.rs", BEFORE)]);
    folder.uml("-o old.json").success();
    folder.write("src/lib.rs", source);
    folder
}

#[test]
fn each_change_has_a_line() {
    let folder = changed_to(AFTER);
    expect![[r#"
        added    Cart: implements Debug
        added    Cart: field `private gift: Option<Gift>`
        changed  Cart: method `public total(&self) -> u32` became `public total(&self) -> u64`
        removed  Cart: method `private log(&self)`
        removed  Cart: `weight` holds metric::Weight (composition, 1)
        added    Cart: `weight` holds imperial::Weight (composition, 1)
        added    Gift: enum
        added    Item: implements Priced
        removed  Voucher: struct
        changed  deals::Coupon: moved from cart::Coupon
    "#]]
    .assert_eq(&folder.uml("--diff old.json").success());
    assert_eq!(
        folder.uml("--diff old.json --focus Voucher").success(),
        "removed  Voucher: struct\n"
    );
}

#[test]
fn code_that_only_moved_has_none() {
    let lines: Vec<_> = BEFORE
        .lines()
        .rev()
        .filter(|it| !it.starts_with("#["))
        .collect();
    let moved = lines.join("\n\n").replace(
        "pub struct Cart",
        "/// New docs.\n#[derive(Clone)] pub struct Cart",
    );
    let folder = changed_to(&moved.replace("{ 1 }", "{ 7 }"));
    assert_eq!(folder.uml("--diff old.json -o diff.svg").success(), "");
    assert!(
        folder
            .read("diff.svg")
            .contains("Nothing in the design has changed")
    );
}

#[test]
fn a_picture_marks_changes_with_words_and_has_only_the_neighbours() {
    let folder = changed_to(AFTER);
    for file in ["diff.svg", "diff.puml", "diff.mmd"] {
        folder.uml(&format!("--diff old.json -o {file}")).success();
        let text = folder.read(file);
        let words = [
            "«added»",
            "«removed»",
            "«changed»",
            "Priced",
            "Voucher",
            "moved from",
        ];
        assert!(
            words.iter().all(|it| text.contains(it)) && !text.contains("Far"),
            "{text}"
        );
    }
}

#[test]
fn a_model_of_the_first_release_shows_no_change_for_what_it_could_not_know() {
    let source = "trait Store {} impl<T> Store for Box<T> {} #[derive(Clone, Store)] struct Cart<S: Store>(S);";
    let old = r#"{"version": 1, "types": [
        {"id": "Cart", "kind": "struct", "visibility": "private", "generics": "<S: Store>",
         "members": [{"name": "0", "kind": "field", "visibility": "private", "signature": "0: S"}]},
        {"id": "Store", "kind": "trait", "visibility": "private"}],
        "relations": [{"from": "Cart", "to": "Store", "kind": "dependency"}]}"#;
    let folder = Folder::with(&[("lib.rs", source), ("old.json", old)]);
    assert_eq!(folder.uml("lib.rs --diff old.json").success(), "");
}

#[test]
fn a_saved_part_is_refused() {
    let folder = changed_to(BEFORE);
    for flags in [
        "--focus Cart",
        "--members none",
        "--module cart",
        "--public",
    ] {
        folder.uml(&format!("{flags} -o part.json")).success();
        let complaint = folder.uml("--diff part.json").failure();
        assert!(complaint.contains("only a part"), "{flags}");
    }
}

#[test]
fn what_no_box_shows_is_compared_too() {
    let folder = changed_to(
        "pub trait Convert<T> {}
        pub struct Bag<S>(S) where S: Copy;
        impl<S> Bag<S> { pub fn new() {} pub fn sum(&self) where S: Ord {} }
        impl<S> Convert<u8> for Bag<S> {}
        pub struct Walk;
        impl Iterator for Walk { type Item = u8; }
        impl From<u8> for Walk {}
        impl std::fmt::Display for Walk {}
        pub enum Kind {}",
    );
    folder.uml("-o old.json").success();
    folder.write(
        "src/lib.rs",
        "use std::fmt::Display;
        pub trait Convert<T> {}
        pub struct Bag<S>(S) where S: Copy + Send;
        impl<S> Bag<S> { pub const fn new() {} pub fn sum(&self) {} }
        impl<S: Eq> Convert<u8> for Bag<S> {}
        pub struct Walk;
        impl Iterator for Walk { type Item = String; }
        impl From<u16> for Walk {}
        impl From<u8> for Walk {}
        impl IntoIterator for &Walk { type Item = u8; }
        impl Display for Walk {}
        #[non_exhaustive] pub enum Kind {}",
    );
    expect![[r#"
        changed  Bag: `public struct Bag<S> where S: Copy` became `public struct Bag<S> where S: Copy + Send`
        changed  Bag: `Convert<u8> for Bag<S>` became `Convert<u8> for Bag<S> where S: Eq`
        changed  Bag: method `public static new()` became `public static const new()`
        changed  Bag: method `public sum(&self) where S: Ord` became `public sum(&self)`
        changed  Kind: `public enum Kind` became `public #[non_exhaustive] enum Kind`
        added    Walk: implements From<u16>
        added    Walk: implements IntoIterator<Item = u8> for &Walk
        changed  Walk: `Iterator<Item = u8>` became `Iterator<Item = String>`
    "#]].assert_eq(&folder.uml("--diff old.json").success());
    assert!(
        folder
            .uml("--implementors IntoIterator")
            .success()
            .contains("struct Walk")
    );
}

/// The changes from `old` to `new`, as each of the `views` lists them.
fn changes<const N: usize>(old: &str, new: &str, views: [&str; N]) -> [String; N] {
    let folder = changed_to(old);
    folder.uml("-o old.json").success();
    folder.write("src/lib.rs", new);
    views.map(|view| folder.uml(&format!("--diff old.json {view}")).success())
}

#[test]
fn an_alias_is_compared_wherever_the_view_names_it() {
    let old = "mod units { type Raw = u32; pub type Cents = Raw; }
        use units::Cents as Price;
        pub struct Cart { pub total: Price }
        pub type Trolley = Cart;
        pub type Old<T> = Vec<T>;
        type Log = String;
        fn run() { type Local = u8; }";
    let new = old
        .replace("u32", "u64")
        .replace("Old", "New")
        .replace("String", "Box<str>")
        .replace("u8", "i8");
    let views = [
        "",
        "--public",
        "--focus Cart",
        "--focus Trolley",
        "--focus Log",
    ];
    let [all, public, cart, trolley, log] = changes(old, &new, views);
    let raw = "changed  units::Raw: `private type Raw = u32` became `private type Raw = u64`\n";
    let of_log = "changed  Log: `private type Log = String` became `private type Log = Box<str>`\n";
    let renamed = "added    New: `public type New<T> = Vec<T>`\n\
                   removed  Old: `public type Old<T> = Vec<T>`\n";
    assert_eq!(all, [of_log, renamed, raw].concat());
    assert_eq!(public, [renamed, raw].concat());
    assert_eq!([cart, trolley, log], [raw, raw, of_log]);
}

#[test]
fn an_impl_for_a_trait_object_is_no_supertrait() {
    let old = "trait Show {} trait Shape: std::fmt::Debug {}";
    let new = "trait Show {} trait Shape {}
        impl std::fmt::Debug for dyn Shape {}
        impl std::fmt::Display for dyn Shape + Send {}
        impl Clone for Box<dyn Shape> {}
        impl Show for dyn Shape {}";
    let [lines] = changes(old, new, [""]);
    expect![[r#"
        removed  Shape: requires Debug
        added    Shape: implements Clone for Box<dyn Shape>
        added    Shape: implements Debug for dyn Shape
        added    Shape: implements Display for dyn Shape + Send
        added    Shape: implements Show for dyn Shape
    "#]]
    .assert_eq(&lines);
}
