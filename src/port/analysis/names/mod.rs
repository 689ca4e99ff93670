//! Java's names as Rust would spell them, made unique where Rust needs that.

mod pools;
mod spelling;

use std::collections::{HashMap, HashSet};

use super::hierarchy::Hierarchy;
use crate::port::ir::*;
pub use pools::Pool;
use pools::SharedPool;
pub use spelling::{camel, snake, without_marker};

const RESERVED_MODULES: &str = "java error lib main std core alloc test dyn_clone downcast_rs fmt i8 i16 i32 i64 u32 u64 f32 f64 str char bool usize";
const RESERVED_TYPES: &str = "Self Box Option Some None Result Ok Err String Vec VecDeque Rc Weak LazyLock RefCell Ref Clone Copy Default \
    Debug Display Drop Eq Ord Ordering PartialEq PartialOrd Hash HashMap HashSet BTreeMap BTreeSet Iterator Fn FnMut FnOnce \
    From Into FromIterator IntoIterator Send Sync Sized ToString ToOwned AsRef Extend Error Unported DynClone Downcast Exit";
/// A method with one of these names would be hidden by a method of `Rc`, of `Box` or of a trait of
/// std.
const RESERVED_METHODS: &str = "as_any as_any_mut into_any is as_mut as_ref as_deref blank borrow borrow_mut by_ref clamp class_name clone clone_from clone_into cmp \
    constant_name default deref drop eq fmt from ge gt hash into le lt max min ne new partial_cmp to_owned to_string try_into type_id \
    with_constant_name";

#[derive(Default)]
pub struct Names {
    /// The name of each class's type: a trait for an open class, and otherwise a struct or an enum.
    pub types: HashMap<ClassId, String>,
    pub structs: HashMap<ClassId, String>,
    /// The module of each top-level class.
    pub modules: HashMap<ClassId, String>,
    pub constants: HashMap<ClassId, Vec<String>>,
    pub fields: HashMap<FieldId, String>,
    pub methods: HashMap<MethodId, String>,
    /// The name that each method's body has if it becomes a free function in its class's module.
    pub functions: HashMap<MethodId, String>,
    of_any_method: HashSet<String>,
}

impl Names {
    pub fn new(world: &World, hierarchy: &Hierarchy) -> Self {
        let mut names = Self::default();
        names.name_types(world, hierarchy);
        names.name_modules(world);
        names.name_members(world, hierarchy);
        names.of_any_method = names.methods.values().cloned().collect();
        names
    }

    /// Whether any method of the program has this name in Rust.
    pub fn is_method(&self, name: &str) -> bool {
        self.of_any_method.contains(name)
    }

    /// Two types may have one name if their modules tell them apart. That is not enough within a
    /// hierarchy or for exceptions, whose names are also those of casts and of variants.
    fn name_types(&mut self, world: &World, hierarchy: &Hierarchy) {
        let is_exception = |class| {
            world.classes[world.root_class(class)]
                .library_superclass
                .is_some()
        };
        let must_differ = |one: ClassId, other: ClassId| {
            world.classes[one].outermost == world.classes[other].outermost
                || hierarchy.family(one) == hierarchy.family(other)
                || is_exception(one) && is_exception(other)
        };
        let mut types = SharedPool::with(RESERVED_TYPES, must_differ);
        let written: HashSet<String> = world
            .classes
            .values()
            .map(|class| {
                camel(
                    class
                        .merged
                        .as_ref()
                        .map_or(&class.name, |merged| &merged.name),
                )
            })
            .collect();
        let parameters = world.classes.values().flat_map(|class| &class.parameters);
        types
            .reserved
            .extend(parameters.map(|parameter| parameter.name.clone()));
        for (id, class) in world.classes.iter() {
            let java = class
                .merged
                .as_ref()
                .map_or(&class.name, |merged| &merged.name);
            let (name, bare) = (camel(java), camel(without_marker(java)));
            let is_free =
                !written.contains(&bare) && (class.is_abstract || class.kind.is_interface());
            let choices = [
                if is_free { &bare } else { &name },
                &name,
                &format!("{name}Class"),
            ];
            self.types
                .insert(id, types.claim(id, &choices.map(String::as_str)));
            let mut pool = Pool::with("Self ALL");
            let constants = class
                .constants
                .iter()
                .map(|constant| pool.claim(&[&camel(constant)]));
            self.constants.insert(id, constants.collect());
        }
        for (id, class) in world.classes.iter() {
            let name = &self.types[&id];
            let structure = match (hierarchy.is_open(id), class.is_abstract) {
                (false, _) => name.clone(),
                (true, false) => types.claim(id, &[&format!("Plain{name}")]),
                (true, true) => types.claim(id, &[&format!("{name}State")]),
            };
            self.structs.insert(id, structure);
        }
    }

    /// The modules of one package have different names. So have those of all the tests, which are
    /// in one folder.
    fn name_modules(&mut self, world: &World) {
        let package = |class: &'_ Class| {
            class
                .full_name
                .rsplit_once('.')
                .map(|(package, _)| package.to_owned())
        };
        let must_differ = |one: ClassId, other: ClassId| {
            let (one, other) = (&world.classes[one], &world.classes[other]);
            package(one) == package(other) || one.is_test && other.is_test
        };
        let mut modules = SharedPool::with(RESERVED_MODULES, must_differ);
        for (id, _) in world
            .classes
            .iter()
            .filter(|(id, class)| class.outermost == *id)
        {
            let name = snake(&self.types[&id]);
            self.modules.insert(
                id,
                modules.claim(id, &[&name, &other_module_name(&name, "class")]),
            );
        }
    }

    fn name_members(&mut self, world: &World, hierarchy: &Hierarchy) {
        // Each family has one set of methods, and each module one set of functions and constants.
        let (mut methods, mut items) = (HashMap::<_, Pool>::new(), HashMap::<_, Pool>::new());
        let mut siblings: HashMap<(ClassId, String), String> = HashMap::new();
        for (id, class) in world.classes.iter() {
            let in_module = items
                .entry(class.outermost)
                .or_insert_with(|| Pool::with(""));
            let in_family = methods
                .entry(hierarchy.family(id))
                .or_insert_with(|| Pool::with(RESERVED_METHODS));
            let (mut fields, mut constructors) = (Pool::with("base marker"), Pool::default());
            for &field in &class.fields {
                let Field {
                    name, is_static, ..
                } = &world.fields[field];
                let name = if *is_static {
                    in_module.claim(&[&snake(name).to_uppercase()])
                } else {
                    fields.claim_variable(if name == "detailMessage" {
                        "message"
                    } else {
                        name
                    })
                };
                self.fields.insert(field, name);
            }
            let mut own = class.methods.clone();
            own.sort_by_key(|&method| world.methods[method].parameters.len());
            let mut taken_here = HashSet::new();
            for method_id in own {
                let method = &world.methods[method_id];
                let choices = choices_for(world, method);
                let choices: Vec<&str> = choices.iter().map(String::as_str).collect();
                let signature = hierarchy.signature(method_id);
                let name = match method.role {
                    Role::Initializer(_) => continue,
                    Role::Constructor => constructors.claim(&choices),
                    _ if method.is_static && hierarchy.is_open(id) => in_module.claim(&choices),
                    _ if let Some(known) = self.methods.get(&signature) => known.clone(),
                    // No object belongs to two classes that have no subclasses, so their methods
                    // can use the same name.
                    _ if !hierarchy.is_open(id) && method.overrides.is_empty() => {
                        let key = (hierarchy.family(id), choices[0].to_owned());
                        let known = siblings
                            .get(&key)
                            .filter(|name| !taken_here.contains(*name))
                            .cloned();
                        let name = known.unwrap_or_else(|| in_family.claim(&choices));
                        siblings.entry(key).or_insert(name.clone());
                        taken_here.insert(name.clone());
                        name
                    }
                    _ => in_family.claim(&choices),
                };
                let function = match method.role {
                    Role::Constructor => in_module.claim(&[&name.replacen("new", "init", 1)]),
                    _ if method.is_static && hierarchy.is_open(id) => name.clone(),
                    _ => in_module.claim(&[&name]),
                };
                self.functions.insert(method_id, function);
                self.methods.insert(signature, name.clone());
                self.methods.insert(method_id, name);
            }
        }
    }
}

/// The name for a module that cannot have its own `name`. It is that of a `kind` of thing in the Java.
pub fn other_module_name(name: &str, kind: &str) -> String {
    match name {
        "main" => "app".to_owned(),
        _ => format!("{name}_{kind}"),
    }
}

/// The names that suit a method, the best first. An overload is named after some of its parameters.
fn choices_for(world: &World, method: &Method) -> Vec<String> {
    let name = match method.role {
        Role::Constructor => "new".to_owned(),
        Role::ToString => "describe".to_owned(),
        Role::HashCode => "java_hash".to_owned(),
        _ if method.name == "clone" => "duplicate".to_owned(),
        _ if method.name == "move" => "make_move".to_owned(),
        _ if method.name == "getType" => "get_kind".to_owned(),
        _ if method.name == "setType" => "set_kind".to_owned(),
        _ => snake(&method.name),
    };
    let short = name
        .strip_prefix("get_")
        .filter(|rest| !rest.starts_with(char::is_numeric));
    let long = match &distinguishing_parameters(world, method)[..] {
        [] => format!("do_{name}"),
        names => format!("{name}_with_{}", names.join("_and_")),
    };

    short
        .map(str::to_owned)
        .into_iter()
        .chain([name.clone(), long])
        .collect()
}

/// The parameters that the shortest overload of `method` lacks, if there are at most three. Otherwise it is the last one.
fn distinguishing_parameters(world: &World, method: &Method) -> Vec<String> {
    let names = |method: &Method| -> Vec<String> {
        method
            .parameters
            .iter()
            .map(|&local| snake(&world.locals[local].name))
            .collect()
    };
    let overloads = world
        .methods_of(method.class)
        .map(|(_, other)| other)
        .filter(|other| other.name == method.name);
    let shared = overloads
        .min_by_key(|other| other.parameters.len())
        .map(names)
        .unwrap_or_default();
    let mut own = names(method);
    let last = own.last().cloned();
    own.retain(|name| !shared.contains(name));
    if (1..=3).contains(&own.len()) {
        own
    } else {
        last.into_iter().collect()
    }
}
