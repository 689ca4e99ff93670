//! Which classes the type of a field names, and how many of each the field holds.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::java::program::{ClassId, Meaning, Named, Program, Type};
use crate::uml::Multiplicity::{self, Many, One, Optional};

/// The recursion limit for examining the fields of generic classes that hold each other.
const MAX_DEPTH: usize = 64;

/// A library's type is a collection if its name ends with one of these.
const COLLECTIONS: [&str; 25] = [
    "Array",
    "Bag",
    "Collection",
    "ComboBox",
    "ComboBoxModel",
    "ChoiceBox",
    "Deque",
    "Dictionary",
    "Enumeration",
    "Hashtable",
    "Iterable",
    "Iterator",
    "List",
    "ListModel",
    "ListProperty",
    "ListView",
    "TableView",
    "Map",
    "Multimap",
    "Multiset",
    "Queue",
    "Set",
    "Stack",
    "Stream",
    "Vector",
];

/// `None` is for a type that is named but not counted, as the `Egg` in `Comparator<Egg>` is.
pub type Count = Option<Multiplicity>;
pub type Counts = BTreeMap<Held, Count>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Held {
    Class(ClassId),
    /// A type parameter of this class, by its position.
    Parameter(ClassId, usize),
}

pub struct Counter<'a> {
    program: &'a Program,
    /// What each generic class holds. An entry is empty while it is being computed, which ends the
    /// recursion for a class that holds itself.
    insides: HashMap<ClassId, Rc<Counts>>,
    depth: usize,
}

impl<'a> Counter<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            insides: HashMap::new(),
            depth: 0,
        }
    }

    pub fn held_by(&mut self, written: &Type) -> Counts {
        let mut counts = Counts::new();
        self.collect(written, &Some(One), &mut counts);
        counts
    }

    fn collect(&mut self, written: &Type, count: &Count, counts: &mut Counts) {
        match written {
            Type::Array(element) => self.collect(element, &times(count, &Some(Many)), counts),
            Type::Wildcard(Some((_, bound))) => self.collect(bound, count, counts),
            Type::Named(named) => {
                match named.meaning() {
                    Meaning::Class(class) => add(counts, Held::Class(class), count),
                    Meaning::ClassParameter(class, at) => {
                        add(counts, Held::Parameter(class, at), count)
                    }
                    Meaning::MethodParameter(_) | Meaning::Library => {}
                }
                self.collect_arguments(named, count, counts);
            }
            Type::Primitive(_) | Type::Wildcard(None) => {}
        }
    }

    fn collect_arguments(&mut self, named: &Named, count: &Count, counts: &mut Counts) {
        for (position, argument) in named.arguments.iter().enumerate() {
            let each = match named.meaning() {
                // If the project is Java's own library, its classes are still judged by their
                // names.
                Meaning::Class(class) if self.program.full_name(class)[0] != "java" => self
                    .inside(class)
                    .get(&Held::Parameter(class, position))
                    .cloned()
                    .flatten(),
                _ => by_name(named.name()),
            };
            self.collect(argument, &times(count, &each), counts);
        }
    }

    /// What one object of a generic class holds, in its own fields and through its supertypes.
    fn inside(&mut self, id: ClassId) -> Rc<Counts> {
        if self.insides.contains_key(&id) || self.depth == MAX_DEPTH {
            return self.insides.get(&id).cloned().unwrap_or_default();
        }
        self.insides.insert(id, Rc::default());
        self.depth += 1;
        let (class, mut counts) = (&self.program.classes[id].declared, Counts::new());
        for field in class.fields.iter().filter(|it| !it.modifiers.is_static) {
            self.collect(&field.of_type, &Some(One), &mut counts);
        }
        for supertype in class.supertypes() {
            self.collect_arguments(supertype, &Some(One), &mut counts);
        }
        // A class that has a field of its own type, as the node of a list does, holds any number of
        // values. So does a type with no such values in its fields, such as an interface, if it has
        // the name of a collection.
        let is_chain = counts.contains_key(&Held::Class(id));
        for position in 0..class.type_parameters.len() {
            let count = counts.entry(Held::Parameter(id, position)).or_default();
            match count {
                Some(_) if is_chain => *count = Some(Many),
                None if by_name(&class.name) == Some(Many) => *count = Some(Many),
                _ => {}
            }
        }
        self.depth -= 1;
        let counts = Rc::new(counts);
        self.insides.insert(id, Rc::clone(&counts));
        counts
    }
}

/// How many values of its type argument a library's type holds, judged by the type's name.
fn by_name(name: &str) -> Count {
    match name {
        "Optional" | "SoftReference" | "WeakReference" => Some(Optional),
        "AtomicReference" | "Entry" | "Pair" | "SimpleEntry" | "ThreadLocal" => Some(One),
        _ if name.ends_with("ObjectProperty") => Some(One),
        _ => COLLECTIONS
            .iter()
            .any(|word| name.ends_with(word))
            .then_some(Many),
    }
}

fn times(outer: &Count, inner: &Count) -> Count {
    match (outer, inner) {
        (Some(outer), Some(inner)) => Some(outer.times(inner)),
        // A list holds any number of values, even inside a type whose own count is unknown.
        (None, Some(Many)) => Some(Many),
        _ => None,
    }
}

fn add(counts: &mut Counts, held: Held, count: &Count) {
    let known = counts.entry(held).or_default();
    *known = match (known.take(), count) {
        (Some(known), Some(count)) => Some(known.plus(count)),
        (known, count) => known.or(count.clone()),
    };
}
