//! Taking the answers out of the solution's source.

use std::collections::BTreeSet;

use syn::spanned::Spanned;
use syn::{FnArg, Item, Pat};

use super::bodies::{Body, Closure, Impl, Survey};
use super::comments::remove_code_in_comments;
use super::examples::remove_examples;
use super::stand_in::unwritten_value;
use super::{Secret, Starter};
use crate::exam::assignment::mistakes::Mistakes;
use crate::exam::assignment::settings::Settings;
use crate::exam::syntax::{self, Edits, file_of, folder_of_modules, names_in};
use crate::exam::tree::{Tree, is_below};

const ALLOW_COMMENT: &str =
    "// Delete this line when the last body is written, to see what rustc thinks of your code.";

/// One Rust file of the crate.
struct Module<'a> {
    path: &'a str,
    source: &'a str,
    syntax: &'a syn::File,
    survey: Survey<'a>,
}

/// Gives each of the student's functions a hint and a `todo!()` in place of its body.
pub fn take_out_answers(
    starter: &mut Starter,
    settings: &Settings,
    mistakes: &Mistakes<'_>,
) -> anyhow::Result<()> {
    let solution = starter.files.clone();
    let parse = |(path, source)| Ok((path, source, syntax::parse(path, source)?));
    let is_compiled = |(path, _): &(&str, &str)| is_below(path, "src") || is_below(path, "tests");
    let sources = solution.sources().filter(is_compiled);
    let parsed: Vec<_> = sources.map(parse).collect::<anyhow::Result<_>>()?;
    let modules = Vec::from_iter(parsed.iter().map(|(path, source, syntax)| Module {
        path,
        source,
        syntax,
        survey: Survey::of(syntax, module_path(path)),
    }));

    let mut own = Vec::from_iter(&modules);
    own.retain(|it| settings.is_handed_in(it.path) && !settings.is_whole(it.path));
    let test_files = Vec::from_iter(own.iter().flat_map(|it| it.files_of_tests(&solution)));
    let is_of_a_test = |path: &str| {
        test_files
            .iter()
            .any(|it| it == path || is_below(path, folder_of_modules(it, false)))
    };
    starter.files.retain(|path| !is_of_a_test(path));
    own.retain(|it| !is_of_a_test(it.path));
    check_names(&own, settings, mistakes)?;

    let in_constants = needed_by_constants(&modules, &own, settings);
    let in_library = modules.iter().filter(|it| is_below(it.path, "src"));
    let impls = Vec::from_iter(in_library.flat_map(|it| it.survey.impls.clone()));
    for module in own {
        let mut bodies = Vec::from_iter(&module.survey.bodies);
        bodies.retain(|body| !is_written(body, settings));
        for body in bodies.extract_if(.., |body| is_among(body, &in_constants)) {
            starter.doubts.push(format!(
                "the body of `{}` cannot be taken out, because rustc runs it to compile a \
                 constant; add it to `written` to hand it out",
                body.names[0]
            ));
        }
        for (name, line) in &module.survey.macros {
            if !settings.is_written(name) {
                starter.doubts.push(format!(
                    "{}:{line}: the code in this macro cannot be taken out; move it out of the \
                     macro, or add `{name}` to `written` to hand it out",
                    module.path
                ));
            }
        }
        let mut closures: Vec<&Closure> = module.survey.closures.iter().collect();
        closures.retain(|closure| !settings.is_written(&closure.name));

        let of_functions = bodies.iter().map(|body| (&body.names[0], body.bytes()));
        let of_closures = closures
            .iter()
            .map(|closure| (&closure.name, closure.body.clone()));
        let secrets = of_functions.chain(of_closures).map(|(name, bytes)| Secret {
            name: name.clone(),
            file: module.path.to_owned(),
            bytes,
        });
        starter.blanked.extend(secrets);

        let mut edits = module.blanking(&bodies, &closures, settings, &impls);
        for line in remove_code_in_comments(&mut edits, module.source) {
            starter.warnings.push(format!(
                "{}:{line}: this comment is not handed out, because it holds code",
                module.path
            ));
        }
        starter
            .files
            .insert(module.path, edits.apply(module.source));
    }
    Ok(())
}

impl Module<'_> {
    /// The edits that put a `todo!()` in place of each of these `bodies` and `closures`, and remove
    /// the doc examples and the module's own tests.
    fn blanking(
        &self,
        bodies: &[&Body<'_>],
        closures: &[&Closure],
        settings: &Settings,
        impls: &[Impl],
    ) -> Edits {
        let mut edits = Edits::default();
        for Closure { name, body } in closures {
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
            let inside = hint.unwrap_or_default() + &value;
            let inside = String::from_iter(inside.lines().map(|it| format!("{indent}    {it}\n")));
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
    fn files_of_tests(&self, files: &Tree) -> Vec<String> {
        let file = |(modules, item): &(Vec<String>, &Item)| {
            let Item::Mod(module) = item else { return None };
            let inline = &modules[module_path(self.path).len()..];
            let folder = [folder_of_modules(self.path, false)]
                .into_iter()
                .chain(inline.iter().map(String::as_str));
            file_of(module, self.path, &Vec::from_iter(folder).join("/"), files)
        };
        self.survey.tests.iter().filter_map(file).collect()
    }
}

fn module_path(file: &str) -> Vec<String> {
    let folders = folder_of_modules(file, false).split('/').skip(1);
    folders.map(str::to_owned).collect()
}

fn is_written(body: &Body<'_>, settings: &Settings) -> bool {
    settings
        .starter
        .written
        .iter()
        .any(|name| body.is_called(name.get_ref()))
}

fn is_among(body: &Body<'_>, names: &BTreeSet<String>) -> bool {
    body.signature.constness.is_some() && names.contains(&body.signature.ident.to_string())
}

/// The names of the functions that a constant of the starter may call. rustc runs those functions
/// as it compiles, so a `todo!()` in one would be a compile error.
fn needed_by_constants(
    all: &[Module<'_>],
    own: &[&Module<'_>],
    settings: &Settings,
) -> BTreeSet<String> {
    let mut names = BTreeSet::from_iter(all.iter().flat_map(|it| it.survey.in_constants.clone()));
    for module in all {
        let is_own = own.iter().any(|it| it.path == module.path);
        let kept = module
            .survey
            .bodies
            .iter()
            .filter(|it| !is_own || is_written(it, settings));
        names.extend(kept.flat_map(|body| names_in_constants(body.block)));
        if is_below(module.path, "tests") {
            names.extend(
                module
                    .survey
                    .tests
                    .iter()
                    .flat_map(|(_, test)| names_in_constants(test)),
            );
        }
    }
    loop {
        let bodies = all.iter().flat_map(|it| &it.survey.bodies);
        let called = bodies
            .filter(|it| is_among(it, &names))
            .flat_map(|it| names_in(it.block));
        let called = BTreeSet::from_iter(called);
        if called.is_subset(&names) {
            return names;
        }
        names.extend(called);
    }
}

/// The names between each `const` or `static` in `code` and the semicolon after it.
fn names_in_constants(code: impl quote::ToTokens) -> BTreeSet<String> {
    let text = code.into_token_stream().to_string();
    let starts = text
        .match_indices(" const ")
        .chain(text.match_indices(" static "));
    let constants = starts.filter_map(|(at, _)| text[at..].split(" ; ").next());
    let words = constants.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
    words.map(str::to_owned).collect()
}

/// Returns an error unless each function that the settings name is one of the student's.
fn check_names(
    own: &[&Module<'_>],
    settings: &Settings,
    mistakes: &Mistakes<'_>,
) -> anyhow::Result<()> {
    let bodies = || own.iter().flat_map(|it| &it.survey.bodies);
    let names = || bodies().flat_map(|it| &it.names).map(String::as_str);
    let is_other_code = |name: &String| {
        own.iter().map(|module| &module.survey).any(|survey| {
            survey.closures.iter().any(|closure| closure.name == *name)
                || survey.macros.iter().any(|(own, _)| own == name)
        })
    };
    for name in &settings.starter.written {
        if !bodies().any(|body| body.is_called(name.get_ref())) && !is_other_code(name.get_ref()) {
            let owners = bodies().flat_map(|it| &it.owners).map(String::as_str);
            return Err(mistakes.unknown("function or type", name, names().chain(owners)));
        }
    }
    match settings
        .hints
        .keys()
        .find(|hinted| !names().any(|name| name == hinted.get_ref()))
    {
        Some(hinted) => Err(mistakes.unknown("function", hinted, names())),
        None => Ok(()),
    }
}
