//! Writes expressions and statements, by choosing forms and filling their holes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::forms;
use super::holes::{Block, Hole, Piece, pieces};
use super::scope::{Access, Need, Scope};
use super::types::Type;

/// The source of all choices in one program.
pub struct Writer {
    dice: Xoshiro256PlusPlus,
    /// How many names have been made.
    names: usize,
    order: &'static str,
}

impl Writer {
    /// A writer whose choices depend only on `seed`.
    pub fn new(seed: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let order = ["Hash", "LinkedHash", "Tree"].choose(&mut dice).unwrap();
        Self {
            dice,
            names: 0,
            order,
        }
    }

    /// Says yes with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.dice.random_bool(probability)
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.dice).unwrap()
    }

    /// A name that the program does not have yet.
    fn name(&mut self, start: &str) -> String {
        self.names += 1;
        format!("{start}{}", self.names)
    }

    /// One of `forms`, with its holes filled.
    pub fn fill_any(&mut self, forms: &[&str], scope: &Scope) -> String {
        let form = self.pick(forms);
        self.fill(form, scope)
    }

    /// `form`, with its holes filled.
    pub fn fill(&mut self, form: &str, scope: &Scope) -> String {
        let (mut java, mut it, mut same) = (String::new(), String::new(), String::new());
        let mut inner = scope.clone();
        for piece in pieces(form) {
            let hole = match piece {
                Piece::Java(text) => {
                    java += text;
                    continue;
                }
                Piece::Hole(hole) => hole,
            };
            java += &match hole {
                Hole::Value(ty) => self.value(ty, scope),
                Hole::Variable(ty) => {
                    let variable = scope.variables_of(ty).choose(&mut self.dice).unwrap();
                    same = variable.name.clone();
                    same.clone()
                }
                Hole::Place(ty) => self.place(ty, scope),
                Hole::Fresh(ty) => {
                    it = self.name(&ty.name());
                    inner.declare(&it, ty, Access::Read);
                    it.clone()
                }
                Hole::It => it.clone(),
                Hole::Same => same.clone(),
                Hole::Other => scope.others().choose(&mut self.dice).unwrap().name.clone(),
                Hole::Any => {
                    let ty = self.pick(&Type::VALUES);
                    self.value(ty, scope)
                }
                Hole::Digit => self.dice.random_range(1..=9).to_string(),
                Hole::Small => self.fill_any(&["#digit", "(#int % 1000)", "(#int % 10)"], scope),
                Hole::Index => self.fill_any(&["0", "1", "2", "Math.floorMod(#int, 3)"], scope),
                Hole::Family => scope.family.to_string(),
                Hole::Order => self.order.to_owned(),
                Hole::Lambda(from, to) => self.lambda(from, to, scope),
                Hole::Block(kind) => self.block(kind, &inner),
                Hole::Label if self.chance(0.5) => String::new(),
                Hole::Label => {
                    let label = self.name("loop");
                    inner.labels.push(label.clone());
                    label + ":"
                }
                Hole::Outer => scope.labels.choose(&mut self.dice).unwrap().clone(),
                Hole::Return => match scope.result {
                    Some(Type::Int) => self.fill("return #small;", scope),
                    Some(Type::Text) => self.fill("return Util.cut(#text);", scope),
                    _ => "return;".to_owned(),
                },
            };
        }
        java
    }

    /// An expression of this type.
    fn value(&mut self, ty: Type, scope: &Scope) -> String {
        let mut inner = scope.clone();
        inner.depth = scope.depth.saturating_sub(1);
        if scope.depth > 0
            && self.chance(0.7)
            && let Some(form) = forms::choose(ty, scope, &mut self.dice)
        {
            return self.fill(form, &inner);
        }
        let may_repeat = match ty {
            Type::Object => scope.allows(Need::Shares) || !scope.allows(Need::Changes),
            Type::Objects => scope.allows(Need::Shares),
            _ => Type::VALUES.contains(&ty) || scope.allows(Need::Aliases),
        };
        match scope.variables_of(ty).choose(&mut self.dice) {
            Some(variable) if may_repeat && self.chance(0.7) => variable.name.clone(),
            _ => self.fill_any(ty.literals(), &inner),
        }
    }

    /// A variable, a field or an item to assign to.
    fn place(&mut self, ty: Type, scope: &Scope) -> String {
        let has = |ty| Hole::Variable(ty).fits(scope);
        if ty == Type::Int && has(Type::Array) && self.chance(0.25) {
            return self.fill("$array[#index]", scope);
        }
        if ty == Type::Int && has(Type::Object) && scope.allows(Need::Changes) && self.chance(0.3) {
            return self.fill("$object.count", scope);
        }
        let variable = scope.assignable(ty).choose(&mut self.dice).unwrap();
        variable.name.clone()
    }

    /// Writes a lambda. It has no effects, since Java does not say how often the library calls it.
    fn lambda(&mut self, from: Type, to: Type, scope: &Scope) -> String {
        let (mut inner, parameter) = (scope.quiet(), self.name("item"));
        // A list that is being sorted has no defined order, so the lambda must not be able to read
        // any list.
        let has_list = |ty| matches!(ty, Type::List | Type::Object | Type::Objects);
        inner
            .variables
            .retain(|it| it.access == Access::Capture && !has_list(it.ty));
        // A boxed `Integer` cannot stand everywhere that an `int` can, so only the forms below use it.
        if from == Type::Object {
            inner.declare(&parameter, from, Access::Capture);
        }
        let body = match (from, to) {
            (Type::Object, _) => format!("({parameter}.count + #int) % #digit"),
            (_, Type::Bool) => format!("{parameter} % #digit != 0 == #bool"),
            (_, Type::Text) => format!("#text + {parameter}"),
            _ => format!("({parameter} + #int) % 100"),
        };
        format!("{parameter} -> {}", self.fill(&body, &inner))
    }

    fn block(&mut self, kind: Block, scope: &Scope) -> String {
        let mut inner = match kind {
            Block::Plain => scope.clone(),
            Block::Loop => scope.with(Need::Loop),
            Block::Visit => scope.quiet().with(Need::Loop),
            Block::Guarded => scope.with(Need::Guard),
        };
        inner.nesting -= 1;
        let count = self.dice.random_range(1..=2);
        format!("{{\n{}}}", self.statements(count, &mut inner))
    }

    /// Statements, each on a line of its own. Their variables are added to `scope`.
    pub fn statements(&mut self, count: usize, scope: &mut Scope) -> String {
        let mut java = String::new();
        for _ in 0..count {
            if self.chance(0.1) {
                let ty = self.pick(&Type::VALUES);
                java += &self.declaration(ty, scope);
            }
            let form = forms::choose(Type::Void, scope, &mut self.dice).unwrap();
            java += &self.fill(form, scope);
            java.push('\n');
        }
        java
    }

    /// Declares a new variable, and adds it to `scope`.
    pub fn declaration(&mut self, ty: Type, scope: &mut Scope) -> String {
        let name = self.name(&ty.name());
        let value = match ty {
            Type::Int => "#small".to_owned(),
            _ => format!("#{}", ty.name()),
        };
        let java = self.fill(&format!("{} {name} = {value};\n", ty.java()), scope);
        let access = self.pick(&[Access::Capture, Access::Assign, Access::Assign]);
        scope.declare(&name, ty, access);
        java
    }
}
