//! A Markdown page: its code blocks, links and headings.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use walkdir::WalkDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Page {
    pub path: PathBuf,
    pub blocks: Vec<Block>,
    pub links: Vec<String>,
    /// What a link's `#` may name.
    pub anchors: Vec<String>,
}

pub struct Block {
    /// What follows the opening fence, such as `rust,compile_fail,E0502`.
    pub info: String,
    pub code: String,
    /// From fence to fence, in the page's text.
    pub bytes: Range<usize>,
}

/// The README, and everything in `docs`.
pub fn all_pages() -> Vec<Page> {
    let docs = WalkDir::new(Path::new(ROOT).join("docs")).sort_by_file_name();
    let paths = docs.into_iter().map(|entry| entry.unwrap().into_path());
    paths
        .chain([Path::new(ROOT).join("README.md")])
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| Page::parse(&path, &fs::read_to_string(&path).unwrap()))
        .collect()
}

impl Page {
    /// The page of the guide that has this file name.
    pub fn of_guide(name: &str) -> Self {
        let path = Path::new(ROOT).join("docs/guide").join(name);
        Self::parse(&path, &fs::read_to_string(&path).unwrap())
    }

    pub fn parse(path: &Path, text: &str) -> Self {
        let mut page = Self {
            path: path.to_owned(),
            blocks: Vec::new(),
            links: Vec::new(),
            anchors: Vec::new(),
        };
        let mut inside = String::new();
        for (event, bytes) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    let lines: Vec<&str> = text[bytes.clone()].lines().collect();
                    let code = lines[1..lines.len() - 1]
                        .iter()
                        .map(|line| format!("{line}\n"))
                        .collect();
                    page.blocks.push(Block {
                        info: info.into_string(),
                        code,
                        bytes,
                    });
                }
                Event::Start(Tag::Heading { .. }) => inside.clear(),
                Event::Text(text) | Event::Code(text) => inside += &text,
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&inside)),
                _ => {}
            }
        }
        page
    }
}

/// As GitHub and rustdoc make it from a heading.
fn anchor(heading: &str) -> String {
    let words = heading.to_lowercase().replace(' ', "-");
    words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}
