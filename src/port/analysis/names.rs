//! Java's names as Rust would spell them, made unique where Rust needs that.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::hierarchy::Hierarchy;
use crate::port::ir::*;

/// Rust's keywords, and the names that the generated code uses for itself.
const RESERVED: &str = "_ abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super \
    trait true try type typeof unsafe unsized use virtual where while yield this fixture formatter";
const RESERVED_MODULES: &str = "java error lib main std core alloc test dyn_clone fmt i8 i16 i32 i64 u32 u64 f32 f64 str char bool usize";
const RESERVED_TYPES: &str = "Self Box Option Some None Result Ok Err String Vec Rc Weak Cell RefCell Ref Clone Copy Default \
    Debug Display Drop Eq Ord Ordering PartialEq PartialOrd Hash HashMap HashSet BTreeMap BTreeSet Iterator Fn FnMut FnOnce \
    From Into FromIterator IntoIterator Send Sync Sized ToString ToOwned AsRef Extend Error Unported DynClone Exit";
/// A method with one of these names would be hidden by a method of `Rc`, of `Box` or of a trait of
/// std.
const RESERVED_METHODS: &str = "as_mut as_ref as_deref blank borrow borrow_mut by_ref clamp class_name clone clone_from clone_into cmp \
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

/// The names that are taken in one scope.
#[derive(Debug, Clone, Default)]
pub struct Pool(HashSet<String>);

fn is_reserved(name: &str) -> bool {
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| RESERVED.split(' ').collect());
    NAMES.contains(name)
}

impl Pool {
    /// A scope in which these names are taken, as well as those that are reserved everywhere.
    pub fn with(taken: &str) -> Self {
        Self(taken.split(' ').map(str::to_owned).collect())
    }

    /// Takes the first of `choices` that is free. If none is, it takes the last choice with a
    /// number added.
    pub fn claim(&mut self, choices: &[&str]) -> String {
        let last = choices[choices.len() - 1];
        let separator = if last.starts_with(char::is_uppercase) && last.contains(char::is_lowercase)
        {
            ""
        } else {
            "_"
        };
        let numbered = (2..).map(|number| format!("{last}{separator}{number}"));
        let mut names = choices.iter().map(|&it| it.to_owned()).chain(numbered);
        names
            .find(|name| !is_reserved(name) && self.0.insert(name.clone()))
            .expect("the numbers never run out")
    }

    pub fn claim_variable(&mut self, java: &str) -> String {
        match snake(java) {
            keyword if is_reserved(&keyword) => self.claim(&[&format!("{keyword}_value")
                .replace("__", "")
                .replace("type_value", "kind")]),
            name => self.claim(&[&name]),
        }
    }
}

impl Names {
    pub fn new(world: &World, hierarchy: &Hierarchy) -> Self {
        let mut names = Self::default();
        let (mut types, mut modules) = (Pool::with(RESERVED_TYPES), Pool::with(RESERVED_MODULES));
        types.0.extend(
            world
                .classes
                .values()
                .flat_map(|it| &it.parameters)
                .map(|it| it.name.clone()),
        );
        for (id, class) in world.classes.iter() {
            let name = camel(&class.name);
            let name = types.claim(&[&name, &format!("{name}Class")]);
            if class.outermost == id {
                names.modules.insert(
                    id,
                    modules.claim(&[&snake(&name), &format!("{}_class", snake(&name))]),
                );
            }
            let mut constants = Pool::with("Self ALL");
            names.constants.insert(
                id,
                class
                    .constants
                    .iter()
                    .map(|it| constants.claim(&[&camel(it)]))
                    .collect(),
            );
            names.types.insert(id, name);
        }
        for (id, class) in world.classes.iter() {
            let name = &names.types[&id];
            names.structs.insert(
                id,
                match (hierarchy.is_open(id), class.is_abstract) {
                    (false, _) => name.clone(),
                    (true, false) => types.claim(&[&format!("Plain{name}")]),
                    (true, true) => types.claim(&[&format!("{name}State")]),
                },
            );
        }
        names.name_members(world, hierarchy);
        names.of_any_method = names.methods.values().cloned().collect();
        names
    }

    /// Whether any method of the program has this name in Rust.
    pub fn is_method(&self, name: &str) -> bool {
        self.of_any_method.contains(name)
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
                    fields.claim_variable(name)
                };
                self.fields.insert(field, name);
            }
            let mut own = class.methods.clone();
            own.sort_by_key(|&it| world.methods[it].parameters.len());
            let mut taken_here = HashSet::new();
            for method_id in own {
                let method = &world.methods[method_id];
                let choices = choices_for(world, method);
                let choices = Vec::from_iter(choices.iter().map(String::as_str));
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
                            .filter(|it| !taken_here.contains(*it))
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

/// The names that suit a method, the best first. An overload is named after its last parameter.
fn choices_for(world: &World, method: &Method) -> Vec<String> {
    let name = match method.role {
        Role::Constructor => "new".to_owned(),
        Role::ToString => "describe".to_owned(),
        Role::HashCode => "java_hash".to_owned(),
        _ if method.name == "getType" => "get_kind".to_owned(),
        _ if method.name == "setType" => "set_kind".to_owned(),
        _ => snake(&method.name),
    };
    let short = name
        .strip_prefix("get_")
        .filter(|it| !it.starts_with(char::is_numeric));
    let long = match method.parameters.last() {
        Some(&last) => format!("{name}_with_{}", snake(&world.locals[last].name)),
        None => format!("do_{name}"),
    };
    short
        .map(str::to_owned)
        .into_iter()
        .chain([name.clone(), long])
        .collect()
}

/// The words of `maxHP`, `MAX_HP` or `MaxHp`.
fn words(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.chars());
    let mut words = vec![String::new()];
    for (at, &letter) in letters.iter().enumerate() {
        let is_lower = |at: usize| letters.get(at).is_some_and(|it| it.is_lowercase());
        let starts_word = letter.is_uppercase()
            && at > 0
            && (!letters[at - 1].is_uppercase() || is_lower(at + 1));
        if starts_word || !letter.is_alphanumeric() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| letter.is_alphanumeric()) {
            word.extend(letter.to_lowercase());
        }
    }
    words.retain(|word| !word.is_empty());
    if words
        .first()
        .is_none_or(|it| it.starts_with(char::is_numeric))
    {
        words.insert(0, "n".to_owned());
    }
    words
}

pub fn snake(name: &str) -> String {
    words(name).join("_")
}

pub fn camel(name: &str) -> String {
    let capitalised = |word: &String| {
        let mut letters = word.chars();
        String::from_iter(
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters),
        )
    };
    words(name).iter().map(capitalised).collect()
}
