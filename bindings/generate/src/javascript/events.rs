//! Which fields of C's one flat event each kind has. That is read from the code that fills them in.

use std::collections::BTreeSet;

use syn::visit::{self, Visit};
use syn::{Arm, Block, ExprCall, ExprMethodCall, FieldValue, Ident, ImplItemFn, ItemFn, Member};

use crate::Result;
use crate::interface::{Interface, Struct, Value, Variable};

/// A kind of event, with the fields that it has besides `kind`.
pub struct Variant<'a> {
    pub kind: &'a Value,
    pub fields: Vec<&'a Variable>,
}

impl<'a> Variant<'a> {
    /// `source` has `of_event`, which matches on the library's event. Each arm has the kinds that it names and the
    /// fields that it sets, by itself or through the functions beside it.
    pub fn all(source: &str, interface: &'a Interface) -> Result<Vec<Self>> {
        let (file, mut functions, mut arms) =
            (syn::parse_file(source)?, Functions::default(), Arms::default());
        functions.visit_file(&file);
        arms.visit_block(functions.body("of_event").ok_or("hitstop-c has no `of_event`")?);
        let mentions: Vec<_> = arms.0.iter().map(|arm| Mentions::of(arm, &functions)).collect();

        let event: &Struct = interface.structs.iter().find(|it| it.name == "HsEvent").ok_or("no HsEvent")?;
        let kinds =
            interface.enumerations.iter().find(|it| it.name == "HsEventKind").ok_or("no HsEventKind")?;
        let variant = |kind: &'a Value| {
            let arm = mentions.iter().find(|arm| arm.names.contains(&kind.constant));
            let arm = arm.ok_or(format!("no arm of `of_event` gives {}", kind.constant))?;
            let fields = event.fields.iter().filter(|it| it.name != "kind" && arm.fields.contains(&it.name));
            Ok(Self { kind, fields: fields.collect() })
        };
        kinds.values.iter().map(variant).collect()
    }
}

#[derive(Default)]
struct Functions<'a>(Vec<(&'a Ident, &'a Block)>);

impl<'a> Functions<'a> {
    fn body(&self, name: &str) -> Option<&'a Block> {
        self.0.iter().find(|function| function.0 == name).map(|function| function.1)
    }
}

impl<'a> Visit<'a> for Functions<'a> {
    fn visit_item_fn(&mut self, item: &'a ItemFn) {
        self.0.push((&item.sig.ident, &item.block));
    }

    fn visit_impl_item_fn(&mut self, item: &'a ImplItemFn) {
        self.0.push((&item.sig.ident, &item.block));
    }
}

/// Those of the outermost `match`.
#[derive(Default)]
struct Arms<'a>(Vec<&'a Arm>);

impl<'a> Visit<'a> for Arms<'a> {
    fn visit_arm(&mut self, arm: &'a Arm) {
        self.0.push(arm);
    }
}

struct Mentions<'a> {
    functions: &'a Functions<'a>,
    names: BTreeSet<String>,
    fields: BTreeSet<String>,
}

impl<'a> Mentions<'a> {
    fn of(arm: &'a Arm, functions: &'a Functions<'a>) -> Self {
        let mut mentions = Self { functions, names: BTreeSet::new(), fields: BTreeSet::new() };
        mentions.visit_expr(&arm.body);
        mentions
    }

    fn follow(&mut self, function: &Ident) {
        self.functions.body(&function.to_string()).into_iter().for_each(|body| self.visit_block(body));
    }
}

impl<'a> Visit<'a> for Mentions<'a> {
    fn visit_ident(&mut self, name: &'a Ident) {
        self.names.insert(name.to_string());
    }

    fn visit_field_value(&mut self, field: &'a FieldValue) {
        if let Member::Named(name) = &field.member {
            self.fields.insert(name.to_string());
        }
        visit::visit_field_value(self, field);
    }

    fn visit_expr_call(&mut self, call: &'a ExprCall) {
        if let syn::Expr::Path(function) = &*call.func {
            function.path.segments.last().into_iter().for_each(|last| self.follow(&last.ident));
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_expr_method_call(&mut self, call: &'a ExprMethodCall) {
        self.follow(&call.method);
        visit::visit_expr_method_call(self, call);
    }
}
