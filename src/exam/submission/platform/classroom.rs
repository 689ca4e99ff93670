//! Google Classroom's names.
//!
//! Anybody may name a file `NAME - Student Name.zip`, so this form says nothing about whose a zip
//! is. It only shows which loose files belong together.

use std::collections::{BTreeMap, BTreeSet};

use super::Upload;
use crate::exam::picture_format::PICTURE_EXTENSIONS;
use crate::exam::submission::id::without_copy_mark;
use crate::exam::submission::kind::Kind;
use crate::exam::submission::node::Node;

/// The files whose names end in the same way.
#[derive(Default)]
struct Ending {
    /// Whether one is a Rust file of the assignment.
    has_source: bool,
    has_picture: bool,
    zips: BTreeSet<String>,
}

pub fn read_all(nodes: &[Node]) -> Vec<Option<Upload>> {
    let mut uploads: Vec<Option<Upload>> = nodes.iter().map(read).collect();
    let mut endings = BTreeMap::<String, Ending>::new();
    for (node, upload) in nodes.iter().zip(&uploads) {
        if let Some(Upload { sender, name, .. }) = upload {
            let ending = endings.entry(sender.clone()).or_default();
            ending.has_source |= node.shape.has_source(name);
            ending.has_picture |= node.has_extension(&PICTURE_EXTENSIONS);
            ending.zips.extend(node.is_archive().then(|| name.clone()));
        }
    }

    for upload in &mut uploads {
        upload.take_if(|upload| !endings[&upload.sender].is_one_students());
    }
    uploads
}

/// Reads `NAME - Student Name.rs`. A second file of that name ends in `(1)`.
fn read(node: &Node) -> Option<Upload> {
    let (stem, extension) = node.name.rsplit_once('.')?;
    let (name, student) = without_copy_mark(stem).rsplit_once(" - ")?;
    (node.kind == Kind::File).then(|| Upload {
        sender: student.trim().to_owned(),
        name: format!("{name}.{extension}"),
        account: None,
    })
}

impl Ending {
    /// Several zips are not gathered. `Al - Traits.zip` and `Bo - Traits.zip` are two students'.
    fn is_one_students(&self) -> bool {
        match self.zips.len() {
            0 => self.has_source,
            1 => self.has_source || self.has_picture,
            _ => false,
        }
    }
}
