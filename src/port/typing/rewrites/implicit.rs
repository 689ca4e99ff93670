//! The members that Java adds to a class although the source does not declare them.

use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::Typer;
use crate::port::typing::library::specials::MAKER;

impl Typer<'_> {
    pub fn add_implicit_members(&mut self, class: ClassId) {
        let declared = &self.world.classes[class];
        let has_constructor = declared
            .methods
            .iter()
            .any(|&it| self.world.methods[it].role == Role::Constructor);
        let is_exception_root =
            declared.superclass.is_none() && self.world.library_exception(class).is_some();
        match declared.kind {
            ClassKind::Record => self.add_record_members(class),
            ClassKind::Enum => {
                self.add_enum_accessors(class);
                self.add_enum_to_string(class);
            }
            ClassKind::Class if !has_constructor => {
                self.add_method(class, "new", Role::Constructor, Vec::new(), Ty::VOID);
            }
            _ => {}
        }
        if is_exception_root {
            let ty = self.reference(Kind::Text);
            let message = self.add_field(class, "detailMessage", ty);
            self.add_accessor(class, "getMessage", message);
        }
        if is_exception_root && self.anywhere.asks_for_cause {
            let ty = self.reference(Kind::Thrown);
            let cause = self.add_field(class, "cause", ty);
            self.add_accessor(class, "getCause", cause);
        }
        self.add_interface_methods(class);
    }

    fn add_record_members(&mut self, class: ClassId) {
        let components = self.instance_fields(class);
        let is_canonical = |method: &Method| {
            let types = method
                .parameters
                .iter()
                .map(|&it| &self.world.locals[it].ty);
            method.role == Role::Constructor
                && method.parameters.len() == components.len()
                && types
                    .zip(&components)
                    .all(|(ty, &field)| ty.is_same(&self.world.fields[field].ty))
        };
        if !self.world.classes[class]
            .methods
            .iter()
            .any(|&it| is_canonical(&self.world.methods[it]))
        {
            let parameters = components.iter().map(|&it| {
                let Field { name, ty, .. } = &self.world.fields[it];
                self.new_local(&name.clone(), ty.clone())
            });
            let parameters = parameters.collect();
            self.add_method(class, "new", Role::Constructor, parameters, Ty::VOID);
        }

        let mut pieces = vec![Piece::Text(format!("{}[", self.world.classes[class].name))];
        let other = self.new_local("other", self.this_type(class));
        self.world.locals[other].uses = 2;
        let mut all_equal = None;
        for (index, &field) in components.iter().enumerate() {
            let Field { name, ty, .. } = &self.world.fields[field];
            let (name, ty, ours) = (name.clone(), ty.clone(), self.own_field(field));
            self.add_accessor(class, &name, field);
            self.note_equated(&ty, self.world.classes[class].origin);
            pieces.push(Piece::Text(format!(
                "{}{name}=",
                if index == 0 { "" } else { ", " }
            )));
            pieces.push(Piece::Value(ours.clone(), Style::default()));

            let theirs = ExprKind::Field(
                Box::new(ExprKind::Local(other).typed(self.this_type(class))),
                field,
            )
            .typed(ty);
            let equal = match ours.ty.has_only_identity() {
                true => ExprKind::Unported(
                    Topic::Identity.gap(format!("Java compares `{name}` by identity")),
                ),
                false => ExprKind::Equals(Box::new(ours), Box::new(theirs)),
            };
            let equal = equal.typed(Ty::BOOLEAN);
            all_equal = Some(match all_equal {
                Some(before) => ExprKind::Binary(BinaryOp::And, Box::new(before), Box::new(equal))
                    .typed(Ty::BOOLEAN),
                None => equal,
            });
        }
        pieces.push(Piece::Text("]".to_owned()));
        self.add_unless_written(
            class,
            "toString",
            Role::ToString,
            Vec::new(),
            ExprKind::Format(pieces).typed(Ty::TEXT),
        );
        self.add_unless_written(
            class,
            "equals",
            Role::Equals,
            vec![other],
            all_equal.unwrap_or(Expr::boolean(true)),
        );
        if self.needs.hashed.contains(&class) {
            let hash = self.record_hash(&components);
            self.add_unless_written(class, "hashCode", Role::HashCode, Vec::new(), hash);
        }
    }

    /// The `hashCode` of a record. Java does not promise this formula, but the port copies it
    /// because it decides the order of a `HashMap` of records.
    fn record_hash(&mut self, components: &[FieldId]) -> Expr {
        let row = |name| library::rows(MAKER, name).next().expect("the row exists");
        let call = |name, subject, arguments| {
            let call = LibraryCall {
                row: row(name),
                subject,
                receiver: None,
                arguments,
            };
            ExprKind::Library(call).typed(Ty::INT)
        };
        components.iter().fold(Expr::int(0), |before, &field| {
            let value = self.own_field(field);
            self.note_hashed(&value.ty);
            let subject = self.library_type(Lib::Optional, vec![value.ty.clone()]);
            let hash = call("HashCode", subject, vec![value]);
            call("Combine", Ty::VOID, vec![before, hash])
        })
    }

    pub fn instance_fields(&self, class: ClassId) -> Vec<FieldId> {
        self.world.classes[class]
            .fields
            .iter()
            .copied()
            .filter(|&it| !self.world.fields[it].is_static)
            .collect()
    }

    /// `this.field`
    pub fn own_field(&self, field: FieldId) -> Expr {
        let Field { class, ty, .. } = &self.world.fields[field];
        ExprKind::Field(
            Box::new(ExprKind::This.typed(self.this_type(*class))),
            field,
        )
        .typed(ty.clone())
    }

    fn add_accessor(&mut self, class: ClassId, name: &str, field: FieldId) {
        self.add_unless_written(class, name, Role::Plain, Vec::new(), self.own_field(field));
    }

    /// Adds a method that returns `value`, unless the class has such a method already.
    pub fn add_unless_written(
        &mut self,
        class: ClassId,
        name: &str,
        role: Role,
        parameters: Vec<LocalId>,
        value: Expr,
    ) -> Option<MethodId> {
        let is_it = |method: &Method| {
            method.name == name
                && method.role == role
                && method.parameters.len() == parameters.len()
        };
        if self.world.classes[class]
            .methods
            .iter()
            .any(|&it| is_it(&self.world.methods[it]))
        {
            return None;
        }
        let id = self.add_method(class, name, role, parameters, value.ty.clone());
        let origin = self.world.classes[class].origin;
        self.world.methods[id].body.push(Stmt {
            kind: StmtKind::Return(Some(value)),
            origin,
            span: 0..0,
        });
        Some(id)
    }
}
