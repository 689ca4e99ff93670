//! Grows a crate's tree of modules, a wave of parallel jobs at a time.

mod job;
mod place;

use std::path::Path;
use std::{iter, mem};

use super::macros::table::MacroTable;
use super::outline::{Item, MacroCall, ModuleItem, Reach};
use super::tree::{Module, Tree};
use crate::uml::{Error, Fault, parallel};
pub use job::Context;
use job::{Job, Outcome};
use place::Place;

const MAX_FILES: usize = 20_000;
const MAX_SOURCE_MIB: usize = 256;
const MAX_EXPANSIONS: usize = 50_000;
const MAX_EXPANDED_MIB: usize = 16;
/// Of modules and macro calls inside each other. rustc's default for macros is the same.
const MAX_DEPTH: usize = 128;
/// Limits are checked between waves, so one wave must not be able to go far past them.
const WAVE_SIZE: usize = 64;

pub fn grow(root: &Path, context: &Context) -> Result<Tree, Error> {
    let mut grower = Grower {
        context,
        tree: Tree::default(),
        jobs: vec![Job::File(Place::root(root))],
        waiting: Vec::new(),
        macros: MacroTable::default(),
        expansions: 0,
        expanded_bytes: 0,
        source_bytes: 0,
    };
    grower.add_module(None, None, Reach::Everywhere);
    while grower.run_wave() {
        if grower.tree.files.len() > MAX_FILES || grower.source_bytes > MAX_SOURCE_MIB << 20 {
            let message = format!(
                "the crate is over the limit of {MAX_FILES} files or {MAX_SOURCE_MIB} MiB; \
                     name the file of one of its modules"
            );
            return Err(Error::input(root, message));
        }
    }
    Ok(grower.tree)
}

struct Grower<'a> {
    context: &'a Context,
    tree: Tree,
    jobs: Vec<Job>,
    /// Calls of macros that a file not yet read may define.
    waiting: Vec<(Place, MacroCall)>,
    macros: MacroTable,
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
        let outcomes = parallel::map(&wave, |job| job.run(self.context));
        let has_worked = !wave.is_empty();
        for (job, outcome) in iter::zip(wave, outcomes) {
            self.finish(job, outcome);
        }
        has_worked
    }

    /// Expands the calls of macros that have turned up anywhere; if none has, gives up on them all.
    fn release_waiting_calls(&mut self) {
        let is_defined = |call: &MacroCall| self.macros.anywhere(&call.name).is_some();
        let any_defined = self.waiting.iter().any(|(_, call)| is_defined(call));
        let (released, waiting): (Vec<_>, Vec<_>) = mem::take(&mut self.waiting)
            .into_iter()
            .partition(|(_, call)| is_defined(call) || !any_defined);
        self.waiting = waiting;
        for (place, call) in released {
            let rules = self.macros.anywhere(&call.name);
            self.jobs.push(Job::Expand(place, call, rules));
        }
    }

    fn finish(&mut self, job: Job, mut outcome: Outcome) {
        let mut place = match job {
            Job::File(place) => {
                self.source_bytes += outcome.bytes;
                self.tree.files.push(place.file.clone());
                place
            }
            Job::Expand(place, call, _) => {
                self.expanded_bytes += outcome.bytes;
                if call.header.is_some() {
                    self.extend_trait(place.module, &mut outcome.items);
                }
                self.tree
                    .unexpanded
                    .extend(outcome.is_unexpanded.then_some(call.name));
                place
            }
        };
        place.depth += 1;
        self.tree.faults.extend(outcome.fault);
        self.jobs.extend(outcome.include.map(Job::File));
        self.adopt(&place, outcome.items);
        if self.expanded_bytes > MAX_EXPANDED_MIB << 20 {
            self.abandon_expansions();
        }
    }

    /// Moves the members that a macro gave a trait from their stand-in, in `items`, to that trait.
    fn extend_trait(&mut self, module: usize, items: &mut Vec<Item>) {
        let Some(Item::Type(stand_in)) = items.first_mut() else {
            return;
        };
        let mut known = self.tree.modules[module].items.iter_mut();
        let original = known.find_map(|item| match item {
            Item::Type(item) if item.name == stand_in.name => Some(item),
            _ => None,
        });
        if let Some(original) = original {
            original.members.append(&mut stand_in.members);
        }
        items.remove(0);
    }

    fn abandon_expansions(&mut self) {
        self.jobs.retain(|job| match job {
            Job::File(_) => true,
            Job::Expand(_, call, _) => {
                self.tree.unexpanded.insert(call.name.clone());
                false
            }
        });
    }

    fn adopt(&mut self, place: &Place, items: Vec<Item>) {
        for item in items {
            if let Item::Import(import) = &item {
                self.macros.note_rename(import);
            }
            match item {
                Item::Module(item) => self.adopt_module(place, item),
                Item::Block(items) => {
                    let module = self.add_module(None, Some(place.module), Reach::Module);
                    self.adopt(&place.clone().in_module(module), items);
                }
                Item::MacroRules { name, rules } => self.macros.define(name, place.module, rules),
                Item::MacroCall(call) => self.adopt_call(place, call),
                Item::TypeMacro(name) => {
                    self.tree.unexpanded.insert(name);
                }
                item => self.tree.modules[place.module].items.push(item),
            }
        }
    }

    fn adopt_module(&mut self, place: &Place, mut item: ModuleItem) {
        if place.depth > MAX_DEPTH {
            let message = format!("modules are nested past the limit of {MAX_DEPTH}. Flatten them");
            return self
                .tree
                .faults
                .push(Fault::new(&place.file, Some(item.position), message));
        }
        let module = self.add_module(Some(item.name.clone()), Some(place.module), item.reach);
        match item.items.take() {
            Some(items) => self.adopt(&place.inline(&item).in_module(module), items),
            None => match place.own_file(&item, self.context) {
                Ok(file) => self.jobs.push(Job::File(file.in_module(module))),
                Err(fault) => self.tree.faults.push(fault),
            },
        }
    }

    fn adopt_call(&mut self, place: &Place, call: MacroCall) {
        self.expansions += 1;
        if place.depth > MAX_DEPTH || self.expansions > MAX_EXPANSIONS {
            self.tree.unexpanded.insert(call.name);
            return;
        }
        let around = self.tree.ancestors(place.module);
        match self.macros.nearest(&call.name, around) {
            rules @ Some(_) => self.jobs.push(Job::Expand(place.clone(), call, rules)),
            None => self.waiting.push((place.clone(), call)),
        }
    }

    fn add_module(&mut self, name: Option<String>, parent: Option<usize>, reach: Reach) -> usize {
        self.tree.modules.push(Module {
            name,
            parent,
            reach,
            items: Vec::new(),
        });
        self.tree.modules.len() - 1
    }
}
