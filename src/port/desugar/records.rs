//! Writes out the `toString`, `equals` and `hashCode` that Java gives to a record.

use crate::port::ir::*;
use crate::port::library::{self, Owner};

pub fn desugar(world: &mut World) {
    let mut records = world.class_ids();
    records.retain(|&class| world.classes[class].kind == ClassKind::Record);
    for &record in &records {
        let text = text(world, record);
        world.add_unless_written(record, "toString", Role::ToString, Vec::new(), text);
        let other = world.new_local("other", world.this_type(record));
        let equal = all_equal(world, record, other);
        world.add_unless_written(record, "equals", Role::Equals, vec![other], equal);
    }
    // Only a record that may be asked for its hash gets one. It then asks its components.
    while let Some(position) = records.iter().position(|&record| is_hashed(world, record)) {
        let record = records.remove(position);
        let hash = hash(world, record);
        world.add_unless_written(record, "hashCode", Role::HashCode, Vec::new(), hash);
    }
}

fn text(world: &World, record: ClassId) -> Expr {
    let mut pieces = vec![Piece::Text(format!("{}[", world.classes[record].name))];
    for (index, field) in world.instance_fields(record).into_iter().enumerate() {
        let (comma, name) = (
            if index == 0 { "" } else { ", " },
            &world.fields[field].name,
        );
        pieces.push(Piece::Text(format!("{comma}{name}=")));
        pieces.push(Piece::Value(world.own_field(field), Style::default()));
    }
    pieces.push(Piece::Text("]".to_owned()));
    ExprKind::Format(pieces).typed(Ty::TEXT)
}

fn all_equal(world: &World, record: ClassId, other: LocalId) -> Expr {
    let is_equal = |field| {
        let Field { name, ty, .. } = &world.fields[field];
        let kind = if ty.has_only_identity() {
            ExprKind::Unported(Topic::Identity.gap(format!(
                "Rust's `==` on `{name}` is not the same as Java's `equals`"
            )))
        } else {
            let theirs = ExprKind::Field(Box::new(world.local(other)), field).typed(ty.clone());
            ExprKind::Equals(Box::new(world.own_field(field)), Box::new(theirs))
        };
        kind.typed(Ty::BOOLEAN)
    };
    let both = |a, b| ExprKind::Binary(BinaryOp::And, Box::new(a), Box::new(b)).typed(Ty::BOOLEAN);
    let tests = world.instance_fields(record).into_iter().map(is_equal);
    tests.reduce(both).unwrap_or(Expr::boolean(true))
}

fn is_hashed(world: &World, record: ClassId) -> bool {
    let ancestors = world.ancestors(record);
    world.hashed.iter().any(|class| ancestors.contains(class))
}

/// Java does not promise this formula, but the port copies it because it decides the order of a
/// `HashMap` of records.
fn hash(world: &mut World, record: ClassId) -> Expr {
    let row = library::rows(Owner::Static("new"), "Combine")
        .next()
        .expect("the library has this function");
    let mut hash = Expr::int(0);
    for field in world.instance_fields(record) {
        let arguments = vec![hash, super::hash_of(world, world.own_field(field))];
        hash = ExprKind::Library(LibraryCall {
            row,
            subject: Ty::VOID,
            receiver: None,
            arguments,
        })
        .typed(Ty::INT);
    }
    hash
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn a_record_is_shown_and_compared_by_its_components() {
        check(
            PASSES,
            "record Point(int x, int y) {}",
            expect![[r#"
            class Point {
                int x;
                int y;
                new(int x, int y) {
                    this.x = x;
                    this.y = y;
                }
                x() { return this.x; }
                y() { return this.y; }
                toString() {
                    return "Point[x={this.x}, y={this.y}]";
                }
                equals(Point other) {
                    return Equals(this.x, other.x) && Equals(this.y, other.y);
                }
            }
        "#]],
        );
    }

    #[test]
    fn a_hashed_record_hashes_its_components() {
        check(
            PASSES,
            "record Id(int n) {}
            record Key(Id id) { int hash() { return this.hashCode(); } }",
            expect![[r#"
                class Id {
                    int n;
                    new(int n) { this.n = n; }
                    n() { return this.n; }
                    toString() {
                        return "Id[n={this.n}]";
                    }
                    equals(Id other) { return Equals(this.n, other.n); }
                    hashCode() {
                        return library.Combine(0, library.HashCode(this.n));
                    }
                }
                class Key {
                    Id id;
                    hash() { return library.HashCode(this); }
                    new(Id id) { this.id = id; }
                    id() { return this.id; }
                    toString() {
                        return "Key[id={this.id}]";
                    }
                    equals(Key other) { return Equals(this.id, other.id); }
                    hashCode() {
                        return library.Combine(0, library.HashCode(this.id));
                    }
                }
            "#]],
        );
    }
}
