//! Adding members, types and simple code to the [`World`].

use super::*;

impl World {
    pub fn add_field(&mut self, class: ClassId, name: &str, ty: Ty) -> FieldId {
        let id = self.fields.alloc(Field {
            class,
            name: name.to_owned(),
            ty,
            is_static: false,
            is_private: true,
            is_final: false,
            source: None,
            doc: String::new(),
            origin: self.classes[class].origin,
        });
        self.classes[class].fields.push(id);
        id
    }

    /// Makes a field static, and gives it an empty method for its first value.
    pub fn make_static(&mut self, id: FieldId) {
        let field = &self.fields[id];
        let (name, ty) = (field.name.clone(), field.ty.clone());
        let source = self.add_method(field.class, &name, Role::Initializer(id), Vec::new(), ty);
        self.methods[source].is_static = true;
        self.methods[source].origin = self.fields[id].origin;
        self.fields[id].is_static = true;
        self.fields[id].source = Some(source);
    }

    pub fn add_method(
        &mut self,
        class: ClassId,
        name: &str,
        role: Role,
        parameters: Vec<LocalId>,
        result: Ty,
    ) -> MethodId {
        let id = self.methods.alloc(Method {
            class,
            name: name.to_owned(),
            role,
            is_static: false,
            is_private: false,
            is_abstract: false,
            is_variadic: false,
            type_parameters: Vec::new(),
            parameters,
            result,
            declared_result: None,
            overrides: Vec::new(),
            body: Vec::new(),
            span: None,
            doc: String::new(),
            origin: self.classes[class].origin,
        });
        self.classes[class].methods.push(id);
        id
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
        let is_written = self.methods_of(class).any(|(_, method)| {
            method.name == name
                && method.role == role
                && method.parameters.len() == parameters.len()
        });
        if is_written {
            return None;
        }
        let id = self.add_method(class, name, role, parameters, value.ty.clone());
        self.methods[id].body = vec![StmtKind::Return(Some(value)).at(self.classes[class].origin)];
        Some(id)
    }

    pub fn new_local(&mut self, name: &str, ty: Ty) -> LocalId {
        self.locals.alloc(Local {
            name: name.to_owned(),
            ty,
            is_reassigned: false,
            uses: 0,
        })
    }

    /// A type of this kind that could be null. The analysis decides later whether a null really
    /// reaches it.
    pub fn reference(&mut self, kind: Kind) -> Ty {
        Ty::plain(kind).with_null(Some(self.flows.new_var()))
    }

    /// A type of this kind that is known to be null in some cases.
    pub fn nullable(&mut self, kind: Kind, origin: Origin) -> Ty {
        let ty = self.reference(kind);
        self.flows.add_null(ty.null, origin);
        ty
    }

    pub fn library_type(&mut self, lib: Lib, arguments: Vec<Ty>) -> Ty {
        let group = self.flows.new_group();
        self.reference(Kind::Library(lib, arguments, group))
    }

    /// The type of a variable that starts with a value of the type `ty`, and may be assigned other
    /// values later.
    pub fn variable_type(&mut self, ty: &Ty) -> Ty {
        match ty.primitive() {
            Some(_) if ty.null.is_none() => ty.clone(),
            _ => self.reference(ty.kind.clone()),
        }
    }

    /// If two types are the same in Java, makes them the same in Rust too, by joining their nulls
    /// and their groups. Returns whether they are the same.
    pub fn unify(&mut self, a: &Ty, b: &Ty) -> bool {
        if !a.is_same(b) {
            return false;
        }
        self.flows.add_flow(a.null, b.null);
        self.flows.add_flow(b.null, a.null);
        // A type with no variable is that of a string which the library makes.
        if a.is_text() && a.null.and(b.null).is_none() {
            self.flows.add_computed_text(a.null.or(b.null));
        }
        if let (Some(a), Some(b)) = (a.group(), b.group()) {
            self.flows.merge(a, b);
        }
        let mut pairs = a.arguments().iter().zip(b.arguments());
        pairs.all(|(a, b)| self.unify(a, b))
    }

    /// `value` as the type `to`, for a conversion that is known to be allowed.
    pub fn converted(&mut self, value: Expr, to: &Ty) -> Expr {
        self.flows.add_flow(value.ty.null, to.null);
        if value.is_computed_text() {
            self.flows.add_computed_text(to.null);
        }
        ExprKind::Convert(Box::new(value)).typed(to.clone())
    }

    /// `target = value`, for a conversion that is known to be allowed.
    pub fn assignment(&mut self, target: Expr, value: Expr) -> Expr {
        let ty = target.ty.clone();
        let assignment = Assign {
            target: Box::new(target),
            value: Box::new(self.converted(value, &ty)),
            is_postfix: false,
        };
        ExprKind::Assign(assignment).typed(ty)
    }

    pub fn this(&self, class: ClassId) -> Expr {
        ExprKind::This.typed(self.this_type(class))
    }

    pub fn local(&self, local: LocalId) -> Expr {
        ExprKind::Local(local).typed(self.locals[local].ty.clone())
    }

    /// `this.field`
    pub fn own_field(&self, field: FieldId) -> Expr {
        let Field { class, ty, .. } = &self.fields[field];
        ExprKind::Field(Box::new(self.this(*class)), field).typed(ty.clone())
    }

    pub fn static_field(&self, field: FieldId) -> Expr {
        ExprKind::Static(field).typed(self.fields[field].ty.clone())
    }

    /// A call of a method that has no parameters.
    pub fn call(&self, method: MethodId, receiver: Option<Expr>) -> Expr {
        let call = Call {
            method,
            receiver: receiver.map(Box::new),
            is_super: false,
            arguments: Vec::new(),
        };
        ExprKind::Call(call).typed(self.methods[method].result.clone())
    }

    /// Notes that values of this type may be asked for their `hashCode`.
    pub fn note_hashed(&mut self, ty: &Ty) {
        let classes = ty.parts().into_iter().filter_map(Ty::class);
        self.hashed.extend(classes);
    }

    /// Notes that values of this type are compared with `equals`.
    pub fn note_equated(&mut self, ty: &Ty, origin: Origin) {
        for part in ty.parts() {
            let class = part.class();
            self.equated.extend(class.map(|class| (class, origin)));
            self.equates_parameters |= matches!(part.kind, Kind::Parameter(_));
        }
    }

    /// If values of any type parameter are compared with `equals`, notes that every class that is
    /// used as a type argument may be compared too.
    pub fn note_equated_type_arguments(&mut self) {
        if self.equates_parameters {
            let classes: Vec<_> = (self.type_arguments().into_iter())
                .filter_map(|(ty, origin)| Some((ty.class()?, origin)))
                .collect();
            self.equated.extend(classes);
        }
    }

    /// Notes that a value of the type `ty` is made with this `class` of the library.
    pub fn note_class(&mut self, ty: &Ty, class: &str) {
        if let Some(group) = ty.group() {
            self.flows.facts_mut(group).classes.push(class.to_owned());
        }
    }
}

impl StmtKind {
    /// A statement that has no source of its own.
    pub fn at(self, origin: Origin) -> Stmt {
        Stmt {
            kind: self,
            origin,
            span: 0..0,
        }
    }
}
