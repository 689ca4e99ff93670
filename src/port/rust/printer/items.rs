//! Printing items and their members.

use super::Printer;
use crate::port::rust::{
    Expr, Field, Generic, ImplHead, Item, ItemKind, Path, Receiver, Signature, Type, TypeHead,
    Variant,
};

impl Printer<'_> {
    pub(super) fn item_or_comment(&mut self, item: &Item) {
        self.variables.clear();
        if !self.left_out.iter().any(|other| other.is_same(item)) {
            self.output
                .types
                .extend(item.type_name().map(str::to_owned));
            return self.marked(item.origin, |printer| printer.item(item));
        }
        // It gets a printer of its own, so that nothing is imported for it.
        let mut apart = Printer {
            module: self.module,
            ..Printer::default()
        };
        apart.item(item);
        let code = apart.output.text;
        self.comment("//", &format!("This does not compile yet:\n{code}"));
    }

    fn item(&mut self, item: &Item) {
        if let ItemKind::ThreadLocal(..) = item.kind {
            self.write("thread_local! ");
            self.braced([item], Self::with_attributes);
        } else {
            self.with_attributes(item);
        }
    }

    fn with_attributes(&mut self, item: &Item) {
        self.doc(&item.doc);
        self.lint_attributes(item);
        match &item.kind {
            ItemKind::Test { ignored, .. } => {
                self.attribute("test");
                if let Some(reason) = ignored {
                    self.attribute(&format!("ignore = {reason:?}"));
                }
            }
            ItemKind::Struct(head, _) | ItemKind::Enum(head, _) if !head.derives.is_empty() => {
                self.attribute(&format!("derive({})", head.derives.join(", ")));
            }
            _ => {}
        }
        self.declaration(item);
    }

    fn lint_attributes(&mut self, item: &Item) {
        // rustc counts an item with either attribute as used, and so all that it uses. An `expect`
        // on one of those would then be a warning itself.
        let lints = item.expected_lints.iter().map(String::as_str);
        let (allowed, expected): (Vec<&str>, Vec<&str>) =
            lints.partition(|&lint| lint == "dead_code");
        for (level, lints) in [("allow", allowed), ("expect", expected)] {
            if !lints.is_empty() {
                self.attribute(&format!("{level}({})", lints.join(", ")));
            }
        }
    }

    fn doc(&mut self, text: &str) {
        if !text.is_empty() {
            self.comment("///", text);
            self.new_line();
        }
    }

    fn attribute(&mut self, text: &str) {
        self.write(&format!("#[{text}]"));
        self.new_line();
    }

    /// Prints an item without its documentation and its attributes.
    pub(super) fn declaration(&mut self, item: &Item) {
        self.write_if(item.is_public, "pub ");
        match &item.kind {
            ItemKind::Function(signature, None) => {
                self.signature(signature);
                self.write(";");
            }
            ItemKind::Function(signature, Some(body))
            | ItemKind::Test {
                signature, body, ..
            } => {
                self.signature(signature);
                self.write(" ");
                self.block(body);
            }
            ItemKind::Constant(name, ty, value) => self.named_value("const", name, ty, value),
            ItemKind::Static(name, ty, value) | ItemKind::ThreadLocal(name, ty, value) => {
                self.named_value("static", name, ty, value)
            }
            ItemKind::Struct(head, fields) => self.structure(head, fields),
            ItemKind::Enum(head, variants) => {
                self.head("enum", &head.name, &head.generics);
                self.write(" ");
                self.braced(variants, Self::variant);
            }
            ItemKind::Trait(head, members) => {
                self.head("trait", &head.name, &head.generics);
                self.bounds(": ", &head.supertraits);
                self.members(members);
            }
            ItemKind::Impl(head, members) => {
                self.impl_head(head);
                self.members(members);
            }
            ItemKind::CloneTraitObject(name, generics) => self.clone_trait_object(name, generics),
            ItemKind::ImplDowncast(name) => {
                self.value_path(&"downcast_rs::impl_downcast".into());
                self.write("!(");
                self.type_path(name);
                self.write(");");
            }
        }
    }

    fn head(&mut self, keyword: &str, name: &str, generics: &[Generic]) {
        self.write(&format!("{keyword} {name}"));
        self.generics(generics);
    }

    fn generics(&mut self, generics: &[Generic]) {
        self.write_if(!generics.is_empty(), "<");
        self.separated(generics, ", ", Self::generic);
        self.write_if(!generics.is_empty(), ">");
    }

    fn generic(&mut self, generic: &Generic) {
        self.write(&generic.name);
        self.bounds(": ", &generic.bounds);
    }

    fn signature(&mut self, signature: &Signature) {
        self.head("fn", &signature.name, &signature.generics);
        self.write("(");
        if let Some(receiver) = &signature.receiver {
            self.receiver(receiver);
            self.write_if(!signature.parameters.is_empty(), ", ");
        }
        self.separated(&signature.parameters, ", ", |printer, (pattern, ty)| {
            printer.annotated(pattern, Some(ty));
        });
        self.write(")");
        self.result(&signature.result);
    }

    fn receiver(&mut self, receiver: &Receiver) {
        match receiver {
            Receiver::Borrowed(access) => {
                self.reference(*access);
                self.write("self");
            }
            Receiver::Owned => self.write("self"),
            Receiver::Pointer(ty) => {
                self.write("self: ");
                self.ty(ty);
            }
        }
    }

    fn named_value(&mut self, keyword: &str, name: &str, ty: &Type, value: &Expr) {
        self.write(&format!("{keyword} {name}: "));
        self.ty(ty);
        self.write(" = ");
        self.expression(value);
        self.write(";");
    }

    fn structure(&mut self, head: &TypeHead, fields: &[Field]) {
        self.head("struct", &head.name, &head.generics);
        if fields.is_empty() {
            return self.write(";");
        }
        self.write(" ");
        self.braced(fields, |printer, field| {
            printer.doc(&field.doc);
            printer.write_if(field.is_public, "pub ");
            printer.write(&format!("{}: ", field.name));
            printer.ty(&field.ty);
            printer.write(",");
        });
    }

    fn variant(&mut self, variant: &Variant) {
        self.write(&variant.name);
        if let Some(payload) = &variant.payload {
            self.write("(");
            self.ty(payload);
            self.write(")");
        }
        self.write(",");
    }

    fn impl_head(&mut self, head: &ImplHead) {
        self.write("impl");
        self.generics(&head.generics);
        self.write(" ");
        if let Some(implemented) = &head.implemented {
            self.type_path(implemented);
            self.write(" for ");
        }
        self.ty(&head.subject);
    }

    fn members(&mut self, members: &[Item]) {
        if self.skips_members {
            return;
        }
        self.write(" ");
        self.braced(members.iter().enumerate(), |printer, (position, member)| {
            printer.place.member = Some(position);
            printer.start_section(Some((printer.place.item, Some(position))));
            printer.item_or_comment(member);
            printer.write_if(position + 1 < members.len(), "\n");
        });
        self.place.member = None;
        if !members.is_empty() {
            self.start_section(None);
        }
    }

    fn clone_trait_object(&mut self, name: &Path, generics: &[Generic]) {
        self.value_path(&"dyn_clone::clone_trait_object".into());
        self.write("!(");
        if !generics.is_empty() {
            let names: Vec<&str> = generics.iter().map(|generic| &*generic.name).collect();
            self.write(&format!("<{}> ", names.join(", ")));
        }
        self.type_path(name);
        self.write_if(!generics.is_empty(), " where ");
        self.separated(generics, ", ", Self::generic);
        self.write(");");
    }
}
