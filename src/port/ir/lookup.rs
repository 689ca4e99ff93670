//! Finding the members of a class, and the types that they have.

use super::*;
use crate::port::library;

impl World {
    pub fn class_ids(&self) -> Vec<ClassId> {
        self.classes.iter().map(|(id, _)| id).collect()
    }

    /// The methods that `class` itself declares.
    pub fn methods_of(&self, class: ClassId) -> impl Iterator<Item = (MethodId, &Method)> {
        let methods = self.classes[class].methods.iter();
        methods.map(|&id| (id, &self.methods[id]))
    }

    /// The methods of `class` and of all its supertypes.
    pub fn all_methods(&self, class: ClassId) -> impl Iterator<Item = (MethodId, &Method)> {
        let ancestors = self.ancestors(class).into_iter();
        ancestors.flat_map(|ancestor| self.methods_of(ancestor))
    }

    pub fn constructors_of(&self, class: ClassId) -> Vec<MethodId> {
        self.methods_of(class)
            .filter(|(_, method)| method.role == Role::Constructor)
            .map(|(id, _)| id)
            .collect()
    }

    /// Whether `constructor` starts with `this(...)`.
    pub fn delegates(&self, constructor: MethodId) -> bool {
        let Method { class, body, .. } = &self.methods[constructor];
        matches!(body.first().map(|first| &first.kind),
    Some(StmtKind::Construct(other, _)) if self.methods[*other].class == *class)
    }

    pub fn instance_fields(&self, class: ClassId) -> Vec<FieldId> {
        let fields = self.classes[class].fields.iter().copied();
        fields.filter(|&id| !self.fields[id].is_static).collect()
    }

    /// The methods called `name` that `class` has and that the class `here` can see, except those
    /// that are overridden.
    pub fn candidates(&self, class: ClassId, name: &str, here: ClassId) -> Vec<MethodId> {
        let named: Vec<_> = self
            .all_methods(class)
            .filter(|(_, method)| {
                method.name == name
                    && (!method.is_private || self.are_nest_mates(method.class, here))
                    && !matches!(method.role, Role::Constructor | Role::Initializer(_))
            })
            .collect();
        let is_overridden =
            |id: &MethodId| named.iter().any(|(_, other)| other.overrides.contains(id));
        let ids = named.iter().map(|&(id, _)| id);
        ids.filter(|id| !is_overridden(id)).collect()
    }

    /// The field called `name` that `class` has, if the class `here` can see it. A private field is
    /// not inherited, and so hides nothing in a class further out.
    pub fn find_field(&self, class: ClassId, name: &str, here: ClassId) -> Option<FieldId> {
        let ancestors = self.ancestors(class).into_iter();
        let fields = ancestors.flat_map(|ancestor| &self.classes[ancestor].fields);
        fields.copied().find(|&id| {
            let field = &self.fields[id];
            field.name == name && (!field.is_private || self.are_nest_mates(field.class, here))
        })
    }

    /// Whether two classes can see each other's private members.
    fn are_nest_mates(&self, a: ClassId, b: ClassId) -> bool {
        self.classes[a].outermost == self.classes[b].outermost
    }

    /// `class`, the class of the object around it, and so on. After `desugar`, it is only `class`.
    pub fn outer_classes(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&inner| self.classes[inner].sugar.outer)
    }

    /// The type that `this` of `class` has as an `ancestor`.
    pub fn seen_as(&self, class: ClassId, ancestor: ClassId) -> Ty {
        let arguments = self.arguments_as(class, self.this_type(class).arguments(), ancestor);
        Ty::plain(Kind::Class(ancestor, arguments.unwrap_or_default()))
    }

    /// The type of a member of `owner`, as it is for a `receiver` with its own type arguments.
    pub fn member_type(&self, ty: &Ty, receiver: &Ty, owner: ClassId) -> Ty {
        let arguments = receiver
            .class()
            .and_then(|class| self.arguments_as(class, receiver.arguments(), owner));
        ty.substitute(
            &self.classes[owner].parameters,
            &arguments.unwrap_or_default(),
        )
    }

    /// The types of the parameters of `method` and then that of its result, for this `receiver`.
    pub fn signature_for(&self, method: MethodId, receiver: &Ty) -> Vec<Ty> {
        let method = &self.methods[method];
        let parameters = method.parameters.iter().map(|&id| &self.locals[id].ty);
        parameters
            .chain([&method.result])
            .map(|ty| self.member_type(ty, receiver, method.class))
            .collect()
    }

    /// The type that stands for `Object` in the `equals` of `class`: the one interface at the top
    /// of its hierarchy, or else the top class.
    pub fn comparison_class(&self, class: ClassId) -> ClassId {
        let root = self.root_class(class);
        let mut tops = self.ancestors(root);
        tops.retain(|&ancestor| self.classes[ancestor].supertypes.is_empty());
        match tops[..] {
            [only]
                if self.seen_as(root, only).is_same(&self.this_type(only))
                    && self.classes[root].kind != ClassKind::Record =>
            {
                only
            }
            _ => root,
        }
    }

    /// The names of the library's interfaces that `class` implements.
    pub fn library_interfaces(&self, class: ClassId) -> impl Iterator<Item = &str> {
        let ancestors = self.ancestors(class).into_iter();
        let all = ancestors.flat_map(|ancestor| &self.classes[ancestor].library_interfaces);
        all.map(|(name, _)| name.as_str())
    }

    /// The name of the interface that lets `class` be used as a `lib`, if there is exactly one.
    pub fn interface_for(&self, class: ClassId, lib: Lib) -> Option<String> {
        let fits = |name: &&str| match lib {
            Lib::Collection => *name == "Iterable",
            Lib::Iterator => *name == "Iterator",
            _ => lib == Lib::Function && library::function_named(name).is_some(),
        };
        let mut names: Vec<_> = self.library_interfaces(class).filter(fits).collect();
        names.dedup();
        let [only] = names[..] else { return None };
        Some(only.to_owned())
    }

    /// The name of a type, for use in a message.
    pub fn describe(&self, ty: &Ty) -> String {
        match &ty.kind {
            Kind::Primitive(primitive) if ty.null.is_some() => {
                library::boxed(*primitive).to_owned()
            }
            Kind::Primitive(primitive) => primitive.keyword().to_owned(),
            Kind::Text => "String".to_owned(),
            Kind::Class(class, _) if self.classes[*class].full_name == ANY_OBJECT => {
                "Object".to_owned()
            }
            Kind::Class(class, _) => self.classes[*class].name.clone(),
            Kind::Parameter(name) | Kind::Unknown(name) => name.clone(),
            Kind::Library(Lib::Builder, ..) => "StringBuilder".to_owned(),
            Kind::Library(lib, ..) => format!("{lib:?}"),
            Kind::Thrown => "Exception".to_owned(),
            Kind::Object => "Object".to_owned(),
            Kind::Null => "null".to_owned(),
        }
    }

    /// The type of what `value` compares, if that is a type parameter which does not extend `Comparable`. The
    /// `method` has then cast it to that.
    pub fn cast_to_comparable<'v>(&self, method: &Method, value: &'v Expr) -> Option<&'v Ty> {
        let ExprKind::Compare(left, _) = &value.kind else {
            return None;
        };
        let Kind::Parameter(name) = &left.ty.kind else {
            return None;
        };
        let mut parameters = method
            .type_parameters
            .iter()
            .chain(&self.classes[method.class].parameters);
        let parameter = parameters.find(|parameter| parameter.name == *name)?;
        (!parameter.is_comparable).then_some(&left.ty)
    }
}
