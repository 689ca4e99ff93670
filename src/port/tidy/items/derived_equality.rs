//! An `eq` that compares every field, and does nothing else, is what `#[derive(PartialEq)]` writes.

use crate::port::rust::{Expr, Field, Item, ItemKind, Operator, Root, Stmt, Type, variable};

pub fn tidy(module: &mut Vec<Item>) {
    for position in (0..module.len()).rev() {
        let Some((name, compared)) = compared_fields(&module[position]) else {
            continue;
        };
        for item in module.iter_mut() {
            if let ItemKind::Struct(head, fields) = &mut item.kind
                && head.name == name
                && head.generics.is_empty()
                && is_derivable(fields, &compared)
            {
                head.derives.push("PartialEq");
                module.remove(position);
                break;
            }
        }
    }
}

/// The struct that `item` implements `PartialEq` for, and the fields that this compares.
fn compared_fields(item: &Item) -> Option<(String, Vec<String>)> {
    let ItemKind::Impl(head, members) = &item.kind else {
        return None;
    };
    let (Type::Named(subject), ItemKind::Function(signature, Some(body))) =
        (&head.subject, &members.first()?.kind)
    else {
        return None;
    };
    head.implemented
        .as_ref()
        .filter(|implemented| implemented.is("PartialEq"))?;

    let other = variable(signature.parameters[0].0.as_variable()?);
    let code: Vec<&Stmt> = body
        .iter()
        .filter(|statement| !statement.is_comment())
        .collect();
    let (last, refusals) = code.split_last()?;
    let mut fields = Vec::new();
    for refusal in refusals {
        note_tests(
            refused_by(refusal)?,
            [Operator::Or, Operator::NotEqual],
            &other,
            &mut fields,
        )?;
    }
    if last.as_value()?.as_boolean() != Some(true) {
        note_tests(
            last.as_value()?,
            [Operator::And, Operator::Equal],
            &other,
            &mut fields,
        )?;
    }
    Some((subject.last_name().to_owned(), fields))
}

/// The `test` of `if test { return false; }`.
fn refused_by(statement: &Stmt) -> Option<&Expr> {
    let Expr::If(test, then, None) = statement.as_expression()? else {
        return None;
    };
    let [only] = &then[..] else { return None };
    matches!(only.as_expression()?, Expr::Return(Some(answer))
        if answer.as_boolean() == Some(false))
    .then_some(test)
}

/// Adds the `fields` of a `test` that only `joins` some comparisons of a field of `self` with that of `other`.
fn note_tests(
    test: &Expr,
    [joins, compares]: [Operator; 2],
    other: &Expr,
    fields: &mut Vec<String>,
) -> Option<()> {
    let Expr::Binary(left, operator, right) = test else {
        return None;
    };
    if *operator == joins {
        return [left, right]
            .into_iter()
            .try_for_each(|side| note_tests(side, [joins, compares], other, fields));
    }
    let (Expr::Field(ours, name), Expr::Field(theirs, their_name)) =
        (without_view(left), without_view(right))
    else {
        return None;
    };
    let is_pair = name == their_name && ours.as_variable() == Some("self") && **theirs == *other;
    (is_pair && *operator == compares).then(|| fields.push(name.clone()))
}

fn without_view(value: &Expr) -> &Expr {
    value
        .receiver_of("as_ref")
        .or(value.receiver_of("as_deref"))
        .unwrap_or(value)
}

fn is_derivable(fields: &[Field], compared: &[String]) -> bool {
    // The derived code cannot compare a pointer to a trait object.
    let points_to_trait = |field: &Field| {
        ["Box", "Rc"]
            .iter()
            .any(|pointer| matches!(field.ty.argument_of(pointer), Some(Type::Dyn(_))))
    };
    // An `eq` of the program may do anything, so those must run in the order of the Java.
    let own: Vec<&String> = fields
        .iter()
        .filter(|field| has_own_type(&field.ty))
        .map(|field| &field.name)
        .collect();
    fields
        .iter()
        .all(|field| compared.contains(&field.name) && !points_to_trait(field))
        && fields.len() == compared.len()
        && compared
            .iter()
            .filter(|name| own.contains(name))
            .eq(own.iter().copied())
}

fn has_own_type(ty: &Type) -> bool {
    let Type::Named(path) = ty else { return true };
    matches!(path.root, Root::TypeIn(_))
        || path
            .segments
            .iter()
            .flat_map(|segment| &segment.arguments)
            .any(has_own_type)
}
