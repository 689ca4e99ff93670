//! From syn's `use` trees to flat lists of imports.

use syn::UseTree;

use super::members::reach;
use super::print::name;
use crate::uml::rust::outline::{Import, Path, Reach};

/// One import for each name or glob that `item` brings in.
pub fn of_use(item: &syn::ItemUse) -> Vec<Import> {
    let start = Path {
        is_global: item.leading_colon.is_some(),
        segments: Vec::new(),
    };
    flatten(&item.tree, start, reach(&item.vis))
}

/// `extern crate a as b` is like `use ::a as b`.
pub fn of_extern_crate(item: &syn::ItemExternCrate) -> Import {
    let is_this_crate = item.ident == "self";
    let first = if is_this_crate {
        "crate".to_owned()
    } else {
        name(&item.ident)
    };
    Import {
        path: Path {
            is_global: !is_this_crate,
            segments: vec![first],
        },
        name: Some(name(item.rename.as_ref().map_or(&item.ident, |(_, it)| it))),
        reach: if is_this_crate {
            Reach::CRATE
        } else {
            reach(&item.vis)
        },
    }
}

/// The imports of `tree`, which stands after `path`.
fn flatten(tree: &UseTree, mut path: Path, reach: Reach) -> Vec<Import> {
    let (last, rename) = match tree {
        UseTree::Path(step) => {
            path.segments.push(name(&step.ident));
            return flatten(&step.tree, path, reach);
        }
        UseTree::Group(group) => {
            let branches = group.items.iter();
            return branches
                .flat_map(|tree| flatten(tree, path.clone(), reach))
                .collect();
        }
        UseTree::Glob(_) => {
            return vec![Import {
                path,
                name: None,
                reach,
            }];
        }
        UseTree::Name(leaf) => (&leaf.ident, None),
        UseTree::Rename(leaf) => (&leaf.ident, Some(name(&leaf.rename))),
    };
    if last != "self" || path.segments.is_empty() {
        path.segments.push(name(last));
    }
    let name = rename.or_else(|| path.segments.last().cloned());
    vec![Import { path, name, reach }]
}
