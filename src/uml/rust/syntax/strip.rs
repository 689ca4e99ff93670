//! Removes the parameters that `#[cfg]` turns off, so that they are neither printed nor followed.

use std::mem;

use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, FnArg, GenericParam, Token};

use super::cfg::Cfg;

pub fn strip_parameters(cfg: &Cfg, file: &mut syn::File) {
    Stripper(cfg).visit_file_mut(file);
}

struct Stripper<'a>(&'a Cfg);

impl Stripper<'_> {
    fn strip<T>(&self, list: &mut Punctuated<T, Token![,]>, attributes: fn(&T) -> &[Attribute]) {
        let is_kept = |parameter: &T| self.0.keeps(attributes(parameter));
        if !list.iter().all(is_kept) {
            *list = mem::take(list).into_iter().filter(is_kept).collect();
        }
    }
}

impl VisitMut for Stripper<'_> {
    fn visit_generics_mut(&mut self, generics: &mut syn::Generics) {
        self.strip(&mut generics.params, |parameter| match parameter {
            GenericParam::Lifetime(it) => &it.attrs,
            GenericParam::Type(it) => &it.attrs,
            GenericParam::Const(it) => &it.attrs,
        });
        visit_mut::visit_generics_mut(self, generics);
    }

    fn visit_signature_mut(&mut self, signature: &mut syn::Signature) {
        self.strip(&mut signature.inputs, |input| match input {
            FnArg::Receiver(it) => &it.attrs,
            FnArg::Typed(it) => &it.attrs,
        });
        visit_mut::visit_signature_mut(self, signature);
    }

    fn visit_type_fn_ptr_mut(&mut self, pointer: &mut syn::TypeFnPtr) {
        self.strip(&mut pointer.inputs, |input| &input.attrs);
        visit_mut::visit_type_fn_ptr_mut(self, pointer);
    }
}
