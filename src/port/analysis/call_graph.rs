//! The call graph: which of the program's methods a piece of code can call, by name or through the
//! library.

use super::Facts;
use super::hierarchy::Hierarchy;
use crate::port::ir::*;
use crate::port::library::Slot;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Callee {
    Method(MethodId),
    /// Any of the lambdas that are kept as objects.
    Stored,
}

/// What `part` itself calls, apart from what the parts inside it do.
pub fn callees(facts: &Facts, part: Part<'_>) -> Vec<Callee> {
    let Facts {
        world, hierarchy, ..
    } = facts;
    let mut methods = Vec::new();
    let mut runs_stored = false;
    match part {
        Part::Stmt(statement) => match &statement.kind {
            StmtKind::Construct(constructor, _) => methods.push(*constructor),
            StmtKind::ForEach { items, .. } => runs_stored = items.ty.lib() == Some(Lib::Iterator),
            _ => {}
        },
        Part::Expr(value) => match &value.kind {
            ExprKind::New(constructor, _) => methods.push(*constructor),
            ExprKind::Static(field) => methods.extend(world.fields[*field].source),
            ExprKind::Call(call) => {
                methods = hierarchy.targets(call);
                runs_stored = facts
                    .hierarchy
                    .has_lambdas(world.methods[call.method].class);
            }
            ExprKind::Library(call) => {
                runs_stored = matches!(call.subject.lib(), Some(Lib::Function | Lib::Iterator))
            }
            _ => {}
        },
        Part::Block(_) => {}
    }

    methods.extend(implied_calls(world, hierarchy, part));
    methods
        .into_iter()
        .map(Callee::Method)
        .chain(runs_stored.then_some(Callee::Stored))
        .collect()
}

/// The `toString`, `equals`, `hashCode` and `compareTo` methods that `part` runs without naming them.
pub fn implied_calls(world: &World, hierarchy: &Hierarchy, part: Part<'_>) -> Vec<MethodId> {
    let roles: &[Role] = match part {
        Part::Expr(Expr {
            kind: ExprKind::Format(_) | ExprKind::Print { .. },
            ..
        }) => &[Role::ToString],
        Part::Expr(Expr {
            kind: ExprKind::Equals(..),
            ..
        }) => &[Role::Equals],
        Part::Expr(Expr {
            kind: ExprKind::Compare(..),
            ..
        }) => &[Role::CompareTo],
        _ => &[Role::Equals, Role::HashCode, Role::CompareTo],
    };
    let mut classes = Vec::new();
    for ty in inspected(part)
        .into_iter()
        .flat_map(|value| value.ty.parts())
    {
        match ty.kind {
            Kind::Class(class, _) => {
                classes.extend([class].iter().chain(hierarchy.descendants(class)))
            }
            Kind::Parameter(_) => classes.extend(hierarchy.type_arguments()),
            _ => {}
        }
    }
    let specials = |class| {
        roles
            .iter()
            .filter_map(move |role| world.special(class, role))
    };
    classes.into_iter().flat_map(specials).collect()
}

/// The values that `part` shows, compares or hashes, with all that is inside them.
pub fn inspected(part: Part<'_>) -> Vec<&Expr> {
    let Part::Expr(value) = part else {
        return Vec::new();
    };
    match &value.kind {
        ExprKind::Format(pieces) | ExprKind::Print { pieces, .. } => {
            pieces.iter().filter_map(Piece::value).collect()
        }
        ExprKind::Equals(left, right) | ExprKind::Compare(left, right) => vec![left, right],
        ExprKind::Library(call) if inspects_items(call, &value.ty) => call
            .receiver
            .as_deref()
            .into_iter()
            .chain(&call.arguments)
            .collect(),
        _ => Vec::new(),
    }
}

fn inspects_items(call: &LibraryCall, result: &Ty) -> bool {
    let has_object_keys = |ty: &Ty| {
        matches!(ty.lib(), Some(Lib::Set | Lib::Map))
            && !matches!(ty.arguments()[0].kind, Kind::Primitive(_) | Kind::Text)
    };
    let is_sorted = call.row.rust.contains("$order") || call.subject.lib() == Some(Lib::Queue);
    let is_in_list =
        !matches!(call.subject.lib(), Some(Lib::Set | Lib::Map)) && call.row.compares_items();
    is_sorted
        || is_in_list
        || matches!(call.row.name, "HashCode" | "HashSum")
        || call.row.parameters.contains(&Slot::SoughtValue)
        || has_object_keys(&call.subject)
        || has_object_keys(result)
}
