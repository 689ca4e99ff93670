//! Classes that extend a collection of the library. Such a class keeps that collection in a field.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::library::Owner;
use crate::port::library::{Effect, Row};
use crate::port::typing::{BodyTyper, Typed};

/// The name of that field.
pub const CONTENTS: &str = "inheritedContents";

/// For some classes, the methods that call no other method which a subclass can override.
#[rustfmt::skip]
const SELF_CONTAINED: [(&str, &str); 5] = [
    ("ArrayList", "add addAll clear get indexOf isEmpty remove set size"),
    ("LinkedList", "addFirst addLast clear get getFirst getLast indexOf removeFirst removeLast set size"),
    ("HashSet", "add clear contains isEmpty remove size"),
    ("TreeSet", "add clear contains isEmpty remove size"),
    ("HashMap", "clear containsKey get getOrDefault isEmpty put putAll remove size"),
];

impl<'a> BodyTyper<'a> {
    /// The collection that `object` is in Java, if its class extends one.
    pub fn contents_of(&self, object: &Expr) -> Option<Expr> {
        let root = self.world.root_class(object.ty.class()?);
        let field = self.world.find_field(root, CONTENTS, root)?;
        let ty = self
            .world
            .member_type(&self.world.fields[field].ty, &object.ty, root);
        Some(ExprKind::Field(Box::new(object.clone()), field).typed(ty))
    }

    /// Like [`Self::contents_of`], if using the collection by itself skips no method of the program.
    pub fn contents_unless_overridden(&self, object: &Expr) -> Option<Expr> {
        self.contents_of(object)
            .filter(|_| self.overridden_in(object).is_empty())
    }

    /// The methods of its collection that `object` may have a version of.
    fn overridden_in(&self, object: &Expr) -> Vec<&str> {
        let (Some(contents), Some(class)) = (self.contents_of(object), object.ty.class()) else {
            return Vec::new();
        };
        let root = self.world.root_class(class);
        let own = self
            .world
            .methods
            .values()
            .filter(|method| self.world.is_subtype(method.class, root));
        own.map(|method| method.name.as_str())
            .filter(|name| has_method(&contents.ty, name))
            .collect()
    }

    /// Returns a gap if the library's method `name` may call a method that `object` overrides.
    pub fn check_inherited_call(&self, object: &Expr, name: &str) -> Typed<()> {
        let Some((class, contents)) = object.ty.class().zip(self.contents_of(object)) else {
            return Ok(());
        };
        let extended = self.world.classes[self.world.root_class(class)]
            .library_superclass
            .as_deref();
        let changes = |name| rows_of(&contents.ty, name).any(|row| row.effect == Effect::Changes);
        let calls_nothing = SELF_CONTAINED.iter().any(|(class, names)| {
            Some(*class) == extended && names.split(' ').any(|own| own == name)
        });
        // A method that only reads never calls one that changes the collection.
        let mut overridden = self.overridden_in(object).into_iter();
        match overridden.find(|&other| other != name && (changes(name) || !changes(other))) {
            Some(other) if !calls_nothing => Err(Topic::Libraries.gap(format!(
                "Java's `{name}` may call the `{other}` of this class"
            ))),
            _ => Ok(()),
        }
    }

    /// Whether `class` extends a collection that has a method with this `name`.
    pub fn inherits_from_collection(&self, class: ClassId, name: &str) -> bool {
        self.contents_of(&self.world.this(class))
            .is_some_and(|contents| has_method(&contents.ty, name))
    }

    /// `super(..)`, which makes the `contents` as an object of the library's `class`.
    pub fn collection_start(
        &mut self,
        contents: Expr,
        class: &str,
        nodes: &[Node<'a>],
    ) -> Typed<StmtKind> {
        if self
            .world
            .methods
            .values()
            .any(|method| method.name == "removeEldestEntry")
        {
            return Err(unknown("LinkedHashMap.removeEldestEntry"));
        }
        if !nodes.is_empty() && class != "ArrayList" {
            self.check_inherited_call(&self.world.this(self.class), "addAll")?;
        }
        let arguments = self.arguments(nodes)?;
        let collection = self.new_library_object(class, contents.ty.clone(), &arguments, None)?;
        let store = self.assignment(contents, collection)?;
        Ok(StmtKind::Block(
            None,
            vec![self.implied(StmtKind::Expr(store))],
        ))
    }

    /// The result of the `equals`, `hashCode` or `toString` that the class has from its collection.
    pub fn inherited_result(&mut self, contents: Expr, id: MethodId) -> Typed {
        let Method {
            name, parameters, ..
        } = &self.world.methods[id];
        let (name, parameters) = (name.clone(), parameters.clone());
        self.check_inherited_call(&self.world.this(self.class), &name)?;
        let &[other] = &parameters[..] else {
            let value = self.call_on(contents, &name, &[], None)?;
            let result = self.result_type_for(&value);
            return self.convert(value, &result);
        };
        let (is_null, other) = (
            self.read_local(other).equal_to_null(),
            self.read_local(other),
        );
        let other = self
            .contents_of(&other)
            .ok_or_else(|| unknown("Collection.equals"))?;
        Ok(Expr::all([
            is_null.negated(),
            self.equals(contents, other)?,
        ]))
    }

    /// `new HashMap<>() {{ put(1, 2); }}`, in which the `block` fills the new `collection`.
    pub fn filled_by(&mut self, collection: Expr, block: Node<'a>) -> Typed {
        let (mut steps, name) = (
            Vec::new(),
            self.world.describe(&collection.ty).to_lowercase(),
        );
        let local = self.kept(collection, &name, &mut steps)?;
        let outer = self.filling.replace(local);
        steps.extend(self.block(block));
        self.filling = outer;
        Ok(self.read_local(local).after(steps))
    }

    /// The collection that such a block fills, if a call of `name` with no receiver is for it.
    pub fn being_filled(&mut self, name: &str) -> Option<Expr> {
        let local = self
            .filling
            .filter(|&local| has_method(&self.world.locals[local].ty, name))?;
        Some(self.read_local(local))
    }
}

fn rows_of<'n>(collection: &Ty, name: &'n str) -> impl Iterator<Item = &'static Row> + use<'n> {
    collection
        .lib()
        .into_iter()
        .flat_map(move |lib| library::rows(Owner::Library(lib), name))
}

fn has_method(collection: &Ty, name: &str) -> bool {
    rows_of(collection, name).next().is_some()
}
