//! The exercises in the order in which they are done, by chapter of the guide.

/// The guide's first page, which belongs to no chapter.
pub const INDEX: &str = include_str!(concat!(env!("OUT_DIR"), "/practice/README.md"));

#[derive(Debug)]
pub struct Chapter {
    /// The folder of its exercises, both here and in the learner's crate.
    pub folder: &'static str,
    /// Its page in `docs/guide`.
    pub page: &'static str,
    /// The text of that page, with links that work in the learner's folder.
    pub text: &'static str,
    /// The name and the text of each exercise's file.
    pub files: &'static [(&'static str, &'static str)],
}

/// Builds a chapter's files into the program. `include_str!` needs a literal, so this is a macro.
macro_rules! chapter {
    ($folder:literal, $page:literal, [$($name:literal),+]) => {
        Chapter {
            folder: $folder,
            page: $page,
            text: include_str!(concat!(env!("OUT_DIR"), "/practice/", $page)),
            files: &[$(($name, include_str!(concat!("exercises/", $folder, "/", $name, ".exercise")))),+],
        }
    };
}

#[rustfmt::skip]
pub static CHAPTERS: [Chapter; 19] = [
    chapter!("01_structs", "01-structs.md", ["structs1", "structs2", "structs3"]),
    chapter!("02_enums", "02-enums.md", ["enums1", "enums2", "enums3", "enums4"]),
    chapter!("03_traits", "03-traits.md", ["traits1", "traits2", "traits3"]),
    chapter!("04_extends", "04-extends.md", ["extends1", "extends2", "extends3"]),
    chapter!("05_polymorphism", "05-polymorphism.md", ["polymorphism1", "polymorphism2", "polymorphism3"]),
    chapter!("06_casts", "06-casts.md", ["casts1", "casts2", "casts3"]),
    chapter!("07_copies", "07-copies.md", ["copies1", "copies2", "copies3"]),
    chapter!("08_references", "08-references.md", ["references1", "references2", "references3"]),
    chapter!("10_alternatives", "10-alternatives.md", ["designs1", "designs2", "designs3"]),
    chapter!("11_patterns", "11-patterns.md", [
        "strategy", "template_method", "factory_method", "double_dispatch", "builder", "state",
        "observer", "singleton", "mvc", "factory", "visitor", "command"
    ]),
    chapter!("12_collections", "12-collections.md", ["collections1", "collections2", "collections3", "collections4"]),
    chapter!("13_lambdas", "13-lambdas.md", ["lambdas1", "lambdas2", "lambdas3", "lambdas4"]),
    chapter!("14_statics", "14-statics.md", ["statics1", "statics2", "statics3"]),
    chapter!("15_sharing", "15-sharing.md", ["sharing1", "sharing2", "sharing3"]),
    chapter!("16_this", "16-this.md", ["this1", "this2", "this3"]),
    chapter!("17_input", "17-input.md", ["input1", "input2", "input3"]),
    chapter!("18_tests", "18-tests.md", ["junit1", "junit2", "junit3"]),
    chapter!("19_porting", "19-porting.md", ["porting1", "porting2", "porting3"]),
    chapter!("20_exam", "09-exam.md", ["exam1", "exam2", "exam3"]),
];
