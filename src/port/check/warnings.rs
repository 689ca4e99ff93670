//! What to do about the warnings that are left when the crate compiles.

use super::Decisions;
use crate::port::package::Package;
use crate::port::rust::{Item, ItemKind};
use crate::port::{Draft, Project};
use crate::scaffold::diagnostic::Diagnostic;

/// The draft without its unused imports, and with an `#[expect]` on each item that has a warning.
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
                expect(&mut items[mark.item], member, warning.name());
            }
        }
    }
    let (modules, left_out) = (&draft.lowering.modules, &decisions.left_out);
    draft.package = Package::without_imports(project, modules, left_out, &unused_imports);
    draft
}

fn expect(item: &mut Item, member: Option<usize>, lint: &str) {
    let item = match member {
        Some(position) => &mut item.members_mut()[position],
        None => item,
    };
    // rustc ignores an attribute on the call of a macro.
    if !matches!(
        item.kind,
        ItemKind::CloneTraitObject(..) | ItemKind::ImplDowncast(_)
    ) {
        item.expected_lints.insert(lint.to_owned());
    }
}
