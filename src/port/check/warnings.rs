//! What to do about the warnings that are left when the crate compiles.

use super::Decisions;
use crate::port::package::Package;
use crate::port::rust::{Item, ItemKind, Node, Pattern, StmtKind};
use crate::port::{Draft, Project};
use crate::scaffold::diagnostic::Diagnostic;

/// The draft without its unused imports and `mut`s, and with an `#[expect]` on each item that has a warning.
pub fn silenced<'a>(
    project: &Project,
    mut draft: Draft<'a>,
    decisions: &Decisions,
    warnings: &[Diagnostic],
) -> Draft<'a> {
    if warnings.is_empty() {
        return draft;
    }
    let mut unused_imports = Vec::new();
    for warning in warnings.iter().filter(|warning| !warning.name().is_empty()) {
        // Several unused members get one attribute, on the item that has them all.
        let is_for_whole_item = warning.name() == "dead_code" && warning.places().count() > 1;
        for place in warning.places() {
            let file = &place.file_name;
            if warning.name() == "unused_imports" {
                unused_imports.extend(draft.package.import_ending_at(file, place.byte_end));
            } else if let Some((module, mark)) = draft.package.source_of(file, place.byte_start)
                && let Some(items) = draft.lowering.modules.get_mut(&module)
            {
                let member = mark.member.filter(|_| !is_for_whole_item);
                let item = match member {
                    Some(position) => &mut items[mark.item].members_mut()[position],
                    None => &mut items[mark.item],
                };
                let code = &draft.package.files[file][place.byte_start..place.byte_end];
                if warning.name() != "unused_mut"
                    || !drop_mut(item, code.trim_start_matches("mut "))
                {
                    expect(item, warning.name());
                }
            }
        }
    }
    let (modules, left_out) = (&draft.lowering.modules, &decisions.left_out);
    draft.package = Package::without_imports(project, modules, left_out, &unused_imports);
    draft
}

/// Takes the `mut` from `let mut variable;`, if `item` has just one of those. Returns whether it did.
fn drop_mut(item: &mut Item, variable: &str) -> bool {
    let (mut changed, mut count) = (item.clone(), 0);
    changed.for_each_node(|node| {
        let Node::Block(block) = node else { return };
        for statement in block {
            if let StmtKind::Let(declared) = &mut statement.kind
                && declared.pattern == Pattern::mutable_if(true, variable)
                && declared.value.is_none()
            {
                declared.pattern = Pattern::variable(variable);
                count += 1;
            }
        }
    });
    if count == 1 {
        *item = changed;
    }
    count == 1
}

fn expect(item: &mut Item, lint: &str) {
    // rustc ignores an attribute on the call of a macro.
    if !matches!(
        item.kind,
        ItemKind::CloneTraitObject(..) | ItemKind::ImplDowncast(_)
    ) {
        item.expected_lints.insert(lint.to_owned());
    }
}
