//! Taking the answers out of the solution's source.

use std::collections::BTreeSet;

use super::bodies::{Body, Closure, Impl, Macro, Survey};
use super::comments::{remove_code_in_comments, todo_comments};
use super::constants::{is_among, needed_by_constants};
use super::module::Module;
use super::scope::{Part, Scope};
use super::{Secret, Starter};
use crate::exam::assignment::mistakes::Mistakes;
use crate::exam::assignment::settings::{Name, Settings};
use crate::exam::syntax::{self, folder_of_modules, module_path};
use crate::exam::tree::is_below;
use crate::scaffold::origins::Origins;

/// Gives each of the student's functions its hints and a `todo!()` in place of its body.
pub fn take_out_answers(
    starter: &mut Starter,
    settings: &Settings,
    origins: &Origins,
    mistakes: &Mistakes<'_>,
) -> anyhow::Result<()> {
    let solution = starter.files.clone();
    let parse = |(path, source)| Ok((path, source, syntax::parse(path, source)?));
    let is_compiled = |(path, _): &(&str, &str)| is_below(path, "src") || is_below(path, "tests");
    let sources = solution.sources().filter(is_compiled);
    let parsed: Vec<_> = sources.map(parse).collect::<anyhow::Result<_>>()?;
    let modules: Vec<Module<'_>> = parsed
        .iter()
        .map(|(path, source, syntax)| Module {
            path,
            source,
            syntax,
            survey: Survey::of(syntax, module_path(path)),
            scope: Scope {
                settings: &settings.starter,
                origins,
            },
            may_have_answers: settings.is_handed_in(path) && !settings.is_whole(path),
        })
        .collect();

    let mut own: Vec<&Module<'_>> = modules
        .iter()
        .filter(|module| module.may_have_answers)
        .collect();
    let test_files: Vec<String> = own
        .iter()
        .flat_map(|module| module.files_of_tests(&solution))
        .collect();
    let is_of_a_test = |path: &str| {
        let has_it = |file: &String| file == path || is_below(path, folder_of_modules(file, false));
        test_files.iter().any(has_it)
    };
    starter.files.retain(|path| !is_of_a_test(path));
    own.retain(|module| !is_of_a_test(module.path));
    check_names(&own, settings, mistakes)?;

    let in_constants = needed_by_constants(&modules);
    let in_library = modules.iter().filter(|module| is_below(module.path, "src"));
    let impls: Vec<Impl> = in_library
        .flat_map(|module| module.survey.impls.clone())
        .collect();
    for module in &own {
        take_out_of(module, starter, settings, &in_constants, &impls);
    }
    starter.provided = provided_files(&own, settings, origins);
    Ok(())
}

fn take_out_of(
    module: &Module<'_>,
    starter: &mut Starter,
    settings: &Settings,
    in_constants: &BTreeSet<String>,
    impls: &[Impl],
) {
    let mut bodies: Vec<&Body<'_>> = module.survey.bodies.iter().collect();
    bodies.retain(|body| module.is_to_write(body));
    for body in bodies.extract_if(.., |body| is_among(body, in_constants)) {
        starter.doubts.push(format!(
            "the body of `{}` cannot be taken out, because rustc runs it to compile a constant; \
             add it to `written` to hand it out",
            body.names[0]
        ));
    }
    for Macro {
        name,
        modules,
        line,
    } in &module.survey.macros
    {
        if module.is_item_to_write(modules, name) {
            starter.doubts.push(format!(
                "{}:{line}: the code in this macro cannot be taken out; move it out of the macro, \
                 or add `{name}` to `written` to hand it out",
                module.path
            ));
        }
    }
    let mut closures: Vec<&Closure> = module.survey.closures.iter().collect();
    closures.retain(|closure| module.is_item_to_write(&closure.modules, &closure.name));

    let of_functions = bodies.iter().map(|body| (&body.names[..], body.bytes()));
    let of_closures = closures
        .iter()
        .map(|closure| (std::slice::from_ref(&closure.name), closure.body.clone()));
    let secrets = of_functions
        .chain(of_closures)
        .map(|(names, bytes)| Secret {
            name: names[0].clone(),
            full_name: names[names.len() - 1].clone(),
            file: module.path.to_owned(),
            hints: todo_comments(&module.source[bytes.clone()]),
            bytes,
        });
    starter.blanked.extend(secrets);

    let mut edits = module.blanking(&bodies, &closures, settings, impls);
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

/// The files among `own` that students have no reason to change.
fn provided_files(own: &[&Module<'_>], settings: &Settings, origins: &Origins) -> Vec<String> {
    let has_answers = |module: &Module<'_>| {
        module
            .parts()
            .iter()
            .any(|part| module.scope.is_to_write(part))
    };
    let answers: Vec<&str> = own
        .iter()
        .filter(|module| has_answers(module))
        .map(|module| module.path)
        .collect();
    // Students may add a module beside their own, so the file that declares those is theirs too.
    let is_theirs = |path: &str| {
        let declares = |answer: &str| {
            path != "src/main.rs" && is_below(answer, folder_of_modules(path, false))
        };
        answers
            .iter()
            .any(|&answer| answer == path || declares(answer))
    };
    let is_provided = |path: &&str| match settings.starter.to_write {
        Some(_) => !is_theirs(path),
        None => origins.helpers.contains(*path),
    };
    let paths = own.iter().map(|module| module.path);
    paths.filter(is_provided).map(str::to_owned).collect()
}

/// Returns an error unless each name in the settings means something that students could write.
fn check_names(
    own: &[&Module<'_>],
    settings: &Settings,
    mistakes: &Mistakes<'_>,
) -> anyhow::Result<()> {
    let check = |what: &str, name: &Name, known: &[&String]| match known.contains(&name.get_ref()) {
        true => Ok(()),
        false => Err(mistakes.unknown(what, name, known.iter().map(|name| name.as_str()))),
    };
    let parts: Vec<Part> = own.iter().flat_map(|module| module.parts()).collect();
    let names = parts.iter().flat_map(|part| &part.names);
    let mut known: Vec<&String> = names
        .chain(parts.iter().flat_map(|part| &part.owners))
        .collect();
    for name in &settings.starter.written {
        check("function or type", name, &known)?;
    }
    known.extend(parts.iter().flat_map(|part| &part.places));
    for name in settings.starter.to_write.iter().flatten() {
        check("module, type or function", name, &known)?;
    }
    let bodies = own.iter().flat_map(|module| &module.survey.bodies);
    let functions: Vec<&String> = bodies.flat_map(|body| &body.names).collect();
    settings
        .hints
        .keys()
        .try_for_each(|name| check("function", name, &functions))
}
