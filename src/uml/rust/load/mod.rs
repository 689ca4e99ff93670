//! Builds the tree of modules. The work is done in waves, each of which is a batch of parallel
//! jobs.
//!
//! Every known file is read before any macro is expanded, because any file may define a macro.

mod job;
mod place;
mod type_macros;

use std::collections::VecDeque;
use std::sync::Arc;
use std::{iter, mem};

use la_arena::ArenaMap;

use super::macros::known;
use super::macros::scope::MacroScopes;
use super::outline::{Export, Item, MacroCall, ModuleItem, Reach, Syntax, TypeItem};
use super::tree::{CrateId, Module, ModuleId, Tree};
use crate::support::parallel;
use crate::uml::{Error, Fault};
pub use job::Context;
use job::{Job, Outcome};
use place::Place;

const MAX_FILES: usize = 20_000;
const MAX_SOURCE_MIB: usize = 256;
const MAX_EXPANSIONS: usize = 50_000;
const MAX_EXPANDED_MIB: usize = 16;
/// The deepest nesting of modules and macro calls. This is also rustc's default limit for macros.
const MAX_DEPTH: usize = 128;
/// The most jobs in a wave. Limits are checked only between waves, so a wave must be small enough
/// that it cannot go far past them.
const WAVE_SIZE: usize = 64;

/// Reads the crates of `tree`, which has no modules yet.
pub fn grow(tree: Tree, contexts: &ArenaMap<CrateId, Context>) -> Result<Tree, Error> {
    let mut grower = Grower {
        contexts,
        tree,
        jobs: VecDeque::new(),
        waiting: Vec::new(),
        expansions: 0,
        expanded_bytes: 0,
        source_bytes: 0,
    };
    for (home, _) in contexts.iter() {
        let root = grower.add_unnamed_module(home, None);
        grower.tree.roots.insert(home, root);
        let file = &grower.tree.crates[home].root_file;
        grower.jobs.push_back(Job::File(Place::root(root, file)));
    }
    while grower.run_wave() {
        if grower.tree.files.len() > MAX_FILES || grower.source_bytes > MAX_SOURCE_MIB << 20 {
            let message = format!(
                "the source is over the limit of {MAX_FILES} files or {MAX_SOURCE_MIB} MiB; \
                 name one crate, or the file of one module"
            );
            return Err(Error::input(&grower.tree.files[0], message));
        }
    }
    Ok(grower.tree)
}

struct Grower<'a> {
    contexts: &'a ArenaMap<CrateId, Context>,
    tree: Tree,
    jobs: VecDeque<Job>,
    /// The calls whose macros have not been found yet.
    waiting: Vec<(Place, MacroCall)>,
    expansions: usize,
    expanded_bytes: usize,
    source_bytes: usize,
}

impl Grower<'_> {
    /// Returns whether there was anything left to do.
    fn run_wave(&mut self) -> bool {
        if self.jobs.is_empty() {
            self.release_waiting_calls();
        }
        let wave: Vec<Job> = self.jobs.drain(..self.jobs.len().min(WAVE_SIZE)).collect();
        let outcomes = parallel::map(&wave, |job| job.run(self.context_of(job.place())));
        let has_worked = !wave.is_empty();
        for (job, outcome) in iter::zip(wave, outcomes) {
            self.finish(job, outcome);
        }
        has_worked
    }

    fn context_of(&self, place: &Place) -> &Context {
        &self.contexts[self.tree.modules[place.module].home]
    }

    /// Turns the waiting calls of the project's own macros into jobs. Their output may define more
    /// macros. So a call is taken to be of another crate's macro only when no such jobs are left.
    fn release_waiting_calls(&mut self) {
        if self.waiting.is_empty() {
            return;
        }
        let (tree, scopes) = (&self.tree, MacroScopes::new(&self.tree));
        for (mut place, call) in mem::take(&mut self.waiting) {
            match scopes.find(&call.path, place.module, &place.order, place.calls_from) {
                Some(found) => {
                    let has_inner = found.item.export == Export::WithInnerMacros;
                    place.calls_from = has_inner.then(|| tree.root_of(found.module));
                    let rules = Some(scopes.rules_for(found, place.module));
                    self.jobs.push_back(Job::Expand(place, call, rules));
                }
                None => self.waiting.push((place, call)),
            }
        }
        if self.jobs.is_empty() {
            let is_known = |call: &MacroCall| known::is_known(call.path.name());
            let any_known = self.waiting.iter().any(|(_, call)| is_known(call));
            let released = self
                .waiting
                .extract_if(.., |(_, call)| is_known(call) || !any_known);
            self.jobs
                .extend(released.map(|(place, call)| Job::Expand(place, call, None)));
        }
    }

    fn finish(&mut self, job: Job, outcome: Outcome) {
        self.tree.faults.extend(outcome.fault);
        self.jobs.extend(outcome.include.map(Job::File));
        match job {
            Job::File(place) => {
                self.source_bytes += outcome.bytes;
                self.tree.files.push(place.files.file.to_path_buf());
                self.adopt(&place, outcome.items);
            }
            Job::Expand(mut place, call, _) => {
                place
                    .written_call
                    .get_or_insert_with(|| Arc::new(call.clone()));
                self.expanded_bytes += outcome.bytes;
                if outcome.is_unexpanded {
                    self.tree.unexpanded.insert(call.path.name().to_owned());
                }
                self.adopt_expansion(&place, call.stands_for, outcome.items);
            }
        }
        if self.expanded_bytes > (MAX_EXPANDED_MIB << 20) * self.tree.crates.len() {
            self.abandon_expansions();
        }
    }

    fn abandon_expansions(&mut self) {
        self.jobs.retain(|job| match job {
            Job::File(_) => true,
            Job::Expand(_, call, _) => {
                self.tree.unexpanded.insert(call.path.name().to_owned());
                false
            }
        });
    }

    /// Adds the items of an expansion to the tree. A macro's type was parsed inside a stand-in
    /// alias, and its trait members inside a stand-in trait, so these are unwrapped here.
    fn adopt_expansion(&mut self, place: &Place, stands_for: Syntax, items: Vec<Item>) {
        for (number, item) in items.into_iter().enumerate() {
            let place = place.of_item(number);
            self.adopt_type_macros(&place, &item);
            match (&stands_for, item) {
                (Syntax::Type(cell), Item::Alias(stand_in)) => {
                    cell.get_or_init(|| stand_in.target);
                }
                (Syntax::Members(_), Item::Type(stand_in)) => self.extend_trait(&place, stand_in),
                (_, item) => self.adopt_item(place, item),
            }
        }
    }

    fn extend_trait(&mut self, place: &Place, stand_in: TypeItem) {
        let mut types = self.tree.types.values_mut();
        let original = types.find(|it| it.module == place.module && it.item.name == stand_in.name);
        if let Some(original) = original {
            original.item.members.extend(stand_in.members);
        }
    }

    fn adopt(&mut self, place: &Place, items: Vec<Item>) {
        self.adopt_expansion(place, Syntax::Items, items);
    }

    fn adopt_type_macros(&mut self, place: &Place, item: &Item) {
        for call in type_macros::calls_in(item) {
            self.adopt_call(place.clone(), call);
        }
    }

    fn adopt_item(&mut self, place: Place, item: Item) {
        match item {
            Item::Type(mut item) => {
                item.line = place.line_of(&item);
                self.tree.types.alloc(place.declare(item));
            }
            Item::Alias(item) => _ = self.tree.aliases.alloc(place.declare(item)),
            Item::Import(item) => _ = self.tree.imports.alloc(place.declare(item)),
            Item::Impl(item) => self.tree.impls.push(place.declare(item)),
            Item::MacroRules(item) => self.tree.macros.push(place.declare(item)),
            Item::MacroUse => self.tree.modules[place.module].is_macro_use = true,
            Item::MacroCall(call) => self.adopt_call(place, call),
            Item::Module(item) => self.adopt_module(place, item),
            Item::Block(items) => {
                let home = self.tree.modules[place.module].home;
                let module = self.add_unnamed_module(home, Some(place.module));
                self.adopt(&Place { module, ..place }, items);
            }
        }
    }

    fn adopt_module(&mut self, place: Place, mut item: ModuleItem) {
        if place.order.depth() > MAX_DEPTH {
            let message = format!("modules are nested past the limit of {MAX_DEPTH}. Flatten them");
            let fault = Fault::new(&*place.files.file, Some(item.position), message);
            return self.tree.faults.push(fault);
        }
        let module = self.tree.modules.alloc(Module {
            home: self.tree.modules[place.module].home,
            name: Some(item.name.clone()),
            parent: Some(place.module),
            reach: item.reach,
            is_macro_use: item.is_macro_use,
        });
        match item.items.take() {
            Some(items) => self.adopt(
                &Place {
                    module,
                    ..place.inline(&item)
                },
                items,
            ),
            None => match place.own_file(&item, self.context_of(&place)) {
                Ok(file) => self.jobs.push_back(Job::File(Place { module, ..file })),
                Err(fault) => self.tree.faults.push(fault),
            },
        }
    }

    fn adopt_call(&mut self, place: Place, call: MacroCall) {
        self.expansions += 1;
        if place.order.depth() > MAX_DEPTH
            || self.expansions > MAX_EXPANSIONS * self.tree.crates.len()
        {
            self.tree.unexpanded.insert(call.path.name().to_owned());
        } else {
            self.waiting.push((place, call));
        }
    }

    /// Adds a module with no name: the root of a crate, or a block inside a function.
    fn add_unnamed_module(&mut self, home: CrateId, parent: Option<ModuleId>) -> ModuleId {
        self.tree.modules.alloc(Module {
            home,
            name: None,
            parent,
            reach: Reach::PRIVATE,
            is_macro_use: false,
        })
    }
}
