//! Inner, local and anonymous classes. Each outer object or variable that such a class uses becomes
//! one of its fields. Every constructor takes the values for these fields before its own
//! parameters.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{Typed, Typer, unsupported};

/// The name of the field for the outer object. No Java variable is likely to have this name. In
/// Rust it loses its `$`.
const OUTER: &str = "$outer";

#[derive(Default, Clone)]
pub struct Surroundings {
    /// The field for the outer object, if the class needs that, and then a field for each outer
    /// variable that it uses.
    fields: Vec<FieldId>,
    /// The constructor that an anonymous class passes its last parameters on to.
    forwarded: Option<(MethodId, Vec<LocalId>)>,
    /// Whether the code that declares the class has been typed, so that `fields` is complete.
    is_complete: bool,
}

impl<'a> Typer<'a> {
    /// The class of the outer object of `class`, if `class` is an inner class.
    pub fn outer_of(&self, class: ClassId) -> Option<ClassId> {
        let inner = &self.program.classes[class];
        let is_inner =
            inner.declared.kind == ClassKind::Class && !inner.declared.modifiers.is_static;
        inner.outer.filter(|_| is_inner)
    }

    pub fn add_outer_objects(&mut self) {
        // JUnit sets up the object around a `@Nested` test, whether or not the test uses it.
        let has_fixture = |class: ClassId| {
            let roles = [Role::BeforeAll, Role::BeforeEach, Role::AfterEach];
            roles
                .iter()
                .any(|role| self.world.special(class, role).is_some())
        };
        let is_nested_test = |&class: &ClassId| {
            self.class_node(class)
                .child("modifiers")
                .is_some_and(|it| it.text().contains("@Nested"))
                && self.program.enclosing(class).skip(1).any(has_fixture)
        };
        let nested = Vec::from_iter(
            self.world
                .classes
                .iter()
                .map(|(id, _)| id)
                .filter(is_nested_test),
        );
        self.needs.outer_objects.extend(nested);

        for class in self.needs.outer_objects.clone() {
            if let Some(outer) = self.outer_of(class) {
                self.add_surrounding(class, OUTER, self.this_type(outer));
            }
        }
    }

    fn add_surrounding(&mut self, class: ClassId, name: &str, ty: Ty) {
        let field = self.add_field(class, name, ty.clone());
        let fields = &mut self.surroundings.entry(class).or_default().fields;
        let position = fields.len();
        fields.push(field);
        for constructor in self.constructors_of(class) {
            let parameter = self.new_local(name, ty.clone());
            let parameters = &mut self.world.methods[constructor].parameters;
            parameters.insert(position, parameter);
        }
    }

    fn surrounding_fields(&self, class: ClassId) -> Vec<FieldId> {
        let known = self.surroundings.get(&class);
        known.map(|it| it.fields.clone()).unwrap_or_default()
    }

    /// The nearest object whose class `is_wanted` accepts. The search starts at `this`, and goes
    /// out through the outer objects.
    pub fn enclosing_object(&mut self, is_wanted: impl Fn(&World, ClassId) -> bool) -> Typed {
        let (mut class, mut object) = (self.body().class, self.this()?);
        while !is_wanted(&self.world, class) {
            let gap = || Topic::InnerClasses.gap("the object around this class is not known here");
            let outer = self.outer_of(class).ok_or_else(gap)?;
            self.needs.outer_objects.insert(class);
            object = match self.find_local(OUTER).filter(|_| object.is_this()) {
                Some(parameter) => self.read_local(parameter),
                None => {
                    let mut fields = self.surrounding_fields(class).into_iter();
                    let field = fields.find(|&it| self.world.fields[it].name == OUTER);
                    ExprKind::Field(Box::new(object), field.ok_or_else(gap)?)
                        .typed(self.this_type(outer))
                }
            };
            class = outer;
        }
        Ok(object)
    }

    /// The hidden arguments that a constructor of `class` gets before the written ones: the outer
    /// object and the captured variables.
    pub fn surrounding_arguments(&mut self, class: ClassId) -> Typed<Vec<Argument<'a>>> {
        let mut arguments = Vec::new();
        for field in self.surrounding_fields(class) {
            let name = self.world.fields[field].name.clone();
            let value = match self.outer_of(class).filter(|_| name == OUTER) {
                Some(outer) => self.enclosing_object(|world, it| world.is_subtype(it, outer)),
                None => self.variable(&name).unwrap_or_else(|| {
                    Err(Topic::InnerClasses.gap(format!("`{name}` is not known here")))
                }),
            };
            arguments.push(Argument::Typed(value?));
        }
        Ok(arguments)
    }

    /// The statements of `constructor` that store the hidden arguments in their fields.
    pub fn surrounding_stores(&mut self, constructor: MethodId) -> Vec<Stmt> {
        let fields = self.surrounding_fields(self.body().class);
        let parameters = self.world.methods[constructor].parameters.clone();
        let pairs = fields.into_iter().zip(parameters);
        pairs
            .map(|(field, local)| self.store(field, local))
            .collect()
    }

    /// The `super(...)` that an anonymous class has without writing it.
    pub fn forwarded_construction(&mut self) -> Option<StmtKind> {
        let known = self.surroundings.get(&self.body().class)?;
        let (constructor, locals) = known.forwarded.clone()?;
        let arguments = locals.into_iter().map(|it| self.read_local(it));
        Some(StmtKind::Construct(constructor, arguments.collect()))
    }

    /// The class that `node` declares, if it is one of the program's local or anonymous classes.
    pub fn class_declared_at(&self, node: Node<'_>) -> Option<ClassId> {
        let unit = self.program.classes[self.body().class].unit;
        self.classes_by_place.get(&(unit, node.span())).copied()
    }

    /// The declaration of a local class. It leaves no statement behind.
    pub fn local_class(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        let class = self.class_declared_at(node);
        self.capture_variables(class.ok_or_else(|| unsupported(node))?, node);
        Ok(StmtKind::Comment(String::new()))
    }

    pub fn anonymous_object(&mut self, class: ClassId, node: Node<'a>) -> Typed {
        let (ty, nodes) = (
            self.this_type(class),
            Vec::from_iter(node.list("arguments")),
        );
        let forwarded = match self.world.classes[class].superclass {
            Some(parent) => Some(self.pick_constructor(parent, &ty, &nodes)?),
            None if nodes.is_empty() => None,
            None => return Err(unsupported(node)),
        };
        let body = node.child("class_body").ok_or_else(|| unsupported(node))?;
        if self.capture_variables(class, body)
            && let Some((target, _)) = forwarded
        {
            let mut locals = Vec::new();
            for parameter in self.world.methods[target].parameters.clone() {
                let Local { name, ty: own, .. } = &self.world.locals[parameter];
                let own = self.member_type(own, &ty, self.world.methods[target].class);
                locals.push(self.new_local(&format!("${name}"), own));
            }
            let constructor = self.constructors_of(class)[0];
            self.world.methods[constructor].parameters.extend(&locals);
            self.surroundings.entry(class).or_default().forwarded = Some((target, locals));
        }
        let values = forwarded.into_iter().flat_map(|(_, values)| values);
        self.construct(ty, &Vec::from_iter(values.map(Argument::Typed)))
    }

    /// Gives `class` a field for each outer variable that `node` names. Returns `false` if that was
    /// already done.
    fn capture_variables(&mut self, class: ClassId, node: Node<'a>) -> bool {
        let known = self.surroundings.entry(class).or_default();
        if std::mem::replace(&mut known.is_complete, true) {
            return false;
        }
        for name in node.descendants().filter(|it| it.kind() == "identifier") {
            if let Some(local) = self.find_local(name.text())
                && !name.is_field("name")
                && !name.is_field("field")
                && self.find_field(class, name.text()).is_none()
            {
                self.add_surrounding(class, name.text(), self.world.locals[local].ty.clone());
            }
        }
        true
    }
}
