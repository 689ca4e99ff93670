//! One Rust file of the solution, and the edits that take its answers out.

use syn::spanned::Spanned;
use syn::{FnArg, Item, Pat};

use super::bodies::{Body, Closure, Impl, Survey};
use super::comments::todo_comments;
use super::examples::remove_examples;
use super::scope::{Part, Scope};
use super::stand_in::unwritten_value;
use crate::exam::assignment::settings::Settings;
use crate::exam::syntax::{self, Edits, file_of, folder_of_modules, module_path, names_in};
use crate::exam::tree::Tree;

const ALLOW_COMMENT: &str =
    "// Delete this line when the last body is written, to see what rustc thinks of your code.";

pub struct Module<'a> {
    pub path: &'a str,
    pub source: &'a str,
    pub syntax: &'a syn::File,
    pub survey: Survey<'a>,
    pub scope: Scope<'a>,
    /// Whether it is handed in, and not handed out whole.
    pub may_have_answers: bool,
}

impl Module<'_> {
    pub fn is_to_write(&self, body: &Body<'_>) -> bool {
        self.may_have_answers && self.scope.is_to_write(&self.part_of(body))
    }

    /// Whether the students write the type, the constant or the macro of this `name`.
    pub fn is_item_to_write(&self, modules: &[String], name: &str) -> bool {
        self.scope
            .is_to_write(&self.scope.item(self.path, modules, name))
    }

    fn part_of(&self, body: &Body<'_>) -> Part {
        self.scope
            .part(self.path, &body.modules, &body.names, &body.owners)
    }

    /// Everything in it that the settings can name.
    pub fn parts(&self) -> Vec<Part> {
        let Survey {
            bodies,
            closures,
            macros,
            types,
            ..
        } = &self.survey;
        let closures = closures
            .iter()
            .map(|closure| (&closure.modules, &closure.name));
        let macros = macros.iter().map(|call| (&call.modules, &call.name));
        let types = types.iter().map(|(modules, name)| (modules, name));
        let items = closures.chain(macros).chain(types);
        let items = items.map(|(modules, name)| self.scope.item(self.path, modules, name));
        bodies
            .iter()
            .map(|body| self.part_of(body))
            .chain(items)
            .collect()
    }

    /// The edits that put a `todo!()` in place of each of these `bodies` and `closures`, and remove
    /// the doc examples and the module's own tests.
    pub fn blanking(
        &self,
        bodies: &[&Body<'_>],
        closures: &[&Closure],
        settings: &Settings,
        impls: &[Impl],
    ) -> Edits {
        let mut edits = Edits::default();
        for Closure { name, body, .. } in closures {
            edits.replace(body.clone(), format!("{{ todo!({name:?}) }}"));
        }
        remove_examples(&mut edits, self.source, &self.survey.docs);
        for (_, test) in &self.survey.tests {
            edits.remove_item(self.source, test.span().byte_range());
        }
        for body in bodies {
            let before = &self.source[..body.signature.fn_token.span.byte_range().start];
            let line = before.rsplit('\n').next().unwrap_or_default();
            let indent = &line[..line.len() - line.trim_start().len()];

            let hint = body
                .names
                .iter()
                .find_map(|name| settings.hints.get(name.as_str()));
            let hint =
                hint.map(|hint| format!("// Hint: {}\n", hint.trim().replace('\n', "\n// ")));
            let value = unwritten_value(
                body.signature,
                Some(&body.names[0]),
                impls,
                &names_in(body.block),
            );
            let todos = todo_comments(&self.source[body.bytes()]);
            let todos: String = todos.iter().map(|line| format!("// {line}\n")).collect();
            let inside = todos + &hint.unwrap_or_default() + &value;
            let inside: String = inside
                .lines()
                .map(|it| format!("{indent}    {it}\n"))
                .collect();
            edits.replace(body.bytes(), format!("{{\n{inside}{indent}}}"));
        }

        if !bodies.is_empty() || !closures.is_empty() {
            let allow = format!(
                "{ALLOW_COMMENT}\n#![allow({}, reason = \"the bodies are not written\")]",
                self.silenced_lints(bodies).join(", ")
            );
            match self.syntax.attrs.last() {
                Some(last) => {
                    let end = syntax::whole_lines(self.source, last.span().byte_range()).end;
                    edits.insert(end, format!("\n{allow}\n"));
                }
                None => edits.insert(0, format!("{allow}\n\n")),
            }
        }
        edits
    }

    /// The lints to allow while these `bodies` are unwritten. Allowing the whole group `unused`
    /// would also hide a dropped result, or an arm that can never match.
    fn silenced_lints(&self, bodies: &[&Body<'_>]) -> Vec<&'static str> {
        let is_mut = |input: &FnArg| match input {
            FnArg::Typed(it) => matches!(&*it.pat, Pat::Ident(it) if it.mutability.is_some()),
            FnArg::Receiver(_) => input
                .span()
                .source_text()
                .is_some_and(|it| it.starts_with("mut")),
        };
        let has_mut = bodies
            .iter()
            .flat_map(|it| &it.signature.inputs)
            .any(is_mut);
        let mut lints = vec!["unused_imports", "unused_variables", "dead_code"];
        lints.extend(has_mut.then_some("unused_mut"));
        lints.extend(
            self.source
                .contains("#[expect(")
                .then_some("unfulfilled_lint_expectations"),
        );
        lints
    }

    /// The files of the test modules that this module declares.
    pub fn files_of_tests(&self, files: &Tree) -> Vec<String> {
        let file = |(modules, item): &(Vec<String>, &Item)| {
            let Item::Mod(module) = item else { return None };
            let inline = &modules[module_path(self.path).len()..];
            let folder = [folder_of_modules(self.path, false)]
                .into_iter()
                .chain(inline.iter().map(String::as_str));
            file_of(
                module,
                self.path,
                &folder.into_iter().collect::<Vec<_>>().join("/"),
                files,
            )
        };
        self.survey.tests.iter().filter_map(file).collect()
    }
}
