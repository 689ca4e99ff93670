//! The site of `penguin uml --split`, on a desktop and on a phone.

use std::fs;

use expect_test::expect;
use tempfile::TempDir;

use crate::chromium::open_in_chromium;
use crate::support::{penguin, run};

const LIBRARY: &str = "
mod base {
    /// Is <svg onload=alert(1)> `alive`.
    pub trait Animal {}
}
pub use base::Animal as Creature;
pub mod zoo;
";

const COMMANDS: &str = r#"
/// Runs.
///
/// <div class="warning">It may <img src=x onerror="ran = 1">fail.</div>
///
/// | Flag | Effect |
/// |---|---|
/// | `-v` | <svg onload="ran = 1"> |
pub struct Command { name: String }
impl From<u8> for Command {}
impl From<char> for Command {}
impl Parse<str> for Command {}
pub trait Parse<T> {}
pub enum Voice { Quiet, Loud(u8) }
mod helpers { fn help() {} }
mod parser {
    mod lexer { struct Token; }
    mod syntax { struct Tree; }
}
"#;

#[test]
#[ignore = "needs Chromium"]
fn a_visitor_finds_each_type_on_the_screen() {
    let beast = |n| {
        format!(
            "pub struct Beast{n} {{ legs_and_paws: Vec<String>, name: String }} impl crate::Creature for Beast{n} {{}}\n"
        )
    };
    let zoo: String = (0..60).map(beast).collect();
    let seen = visit(
        &[("src/lib.rs", LIBRARY), ("src/zoo.rs", &zoo)],
        include_str!("visit.js"),
    );
    expect![[r#"
        open:  shows zoo, about shop
        search: #zoo::Beast40 shows Beast40, about Beast40
        public path: #base::Animal shows Animal, about Animal
        src/lib.rs:4 | Is <svg onload=alert(1)> alive. | Implementors (60)
        https://example.com/src/lib.rs#L4
        link: #zoo::Beast7 shows Beast7, about Beast7
        back: #base::Animal shows the link
        reload: #base::Animal shows the link
        top: #base::Animal shows Animal, about Animal
        zoom: 1.25, drag: 40
        too wide: false, dark text: rgb(230, 237, 243)"#]]
    .assert_eq(&seen);
}

#[test]
#[ignore = "needs Chromium"]
fn a_visitor_finds_members_and_modules_and_can_go_back() {
    let method = |n| format!("pub fn setting_{n}(self, value: Option<String>) -> Self {{}}\n");
    let methods: String = (0..150).map(method).collect();
    let long_docs = "///\n/// ***\n".repeat(80) + "pub struct Command";
    let source = COMMANDS.replace("pub struct Command", &long_docs);
    let source = format!("{source} impl Command {{ {methods} }}");
    let seen = visit(&[("src/lib.rs", &source)], include_str!("explore.js"));
    expect![[r#"
        wide box: #Command shows Command, about Command
        first field: true
        traits: Parse<str>, From<u8>, From<char>
        docs: Runs., It may fail. | -v, <svg onload="ran = 1"> | ran: false
        Command::name: name: String field, marked: true
        setting_149(): setting_149(self, value: Option<String>) -> Self method, marked: true
        Loud: Loud(u8) variant, marked: true
        back: moved: true, as it was left: true
        no types: #module=helpers shows There are no types here.
        in the tree: #module=parser shows Overview of parser
        lost: #parser::lexer::Token shows Try again The script beside parser.lexer.svg did not load.
        tried again: #parser::lexer::Token shows Token, about Token
        came back: #parser::syntax::Tree shows Tree, about Tree"#]]
    .assert_eq(&seen);
}

/// What the `script` sees on the site of a crate. A desktop and a phone must show the same.
fn visit(sources: &[(&str, &str)], script: &str) -> String {
    let room = TempDir::new().unwrap();
    fs::create_dir(room.path().join("src")).unwrap();
    let manifest = ("Cargo.toml", "[package]\nname = 'shop'\nedition = '2024'");
    for (path, text) in sources.iter().chain([&manifest]) {
        fs::write(room.path().join(path), text).unwrap();
    }
    let mut write = penguin(&["uml", "--split", "-o", "site", "--source-url"]);
    write.arg("https://example.com/{file}#L{line}");
    run(write.current_dir(&room), "").success();

    let [desktop, phone] = [1400, 390].map(|width| {
        let page = format!(
            r#"<iframe src="site/index.html" width="{width}" height="800"></iframe>
            <script>{}{script}</script>"#,
            include_str!("visitor.js")
        );
        let shown = open_in_chromium(room.path(), &page);
        shown[shown.find('(').unwrap() + 1..shown.rfind(')').unwrap()].to_owned()
    });
    assert_eq!(phone, desktop);
    desktop
}
