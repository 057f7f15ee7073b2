//! The declarations of the C library, in the few forms that it uses. Any other form is an error.

use cbindgen::Bindings;
use cbindgen::ir::{self, Documentation, ItemContainer, Literal};
use heck::ToShoutySnakeCase;

use crate::Result;

#[derive(Default)]
pub struct Interface {
    pub ids: Vec<Id>,
    pub enumerations: Vec<Enumeration>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
    /// The name, type and value of each constant that is of no enumeration, such as `HS_NONE`.
    pub numbers: Vec<(String, String, String)>,
}

/// A typedef whose name ends in `Id`.
pub struct Id {
    pub name: String,
    pub docs: Vec<String>,
}

/// Any other typedef, with the constants of its type.
pub struct Enumeration {
    pub name: String,
    pub docs: Vec<String>,
    pub number: Type,
    pub values: Vec<Value>,
}

pub struct Value {
    pub constant: String,
    /// The constant without its enumeration's prefix.
    pub name: String,
    pub docs: Vec<String>,
    pub number: String,
}

pub struct Struct {
    pub name: String,
    pub docs: Vec<String>,
    pub fields: Vec<Variable>,
}

pub struct Function {
    pub name: String,
    pub docs: Vec<String>,
    pub parameters: Vec<Variable>,
    pub result: Type,
}

/// A field or a parameter.
pub struct Variable {
    pub name: String,
    pub docs: Vec<String>,
    pub of: Type,
}

pub struct Type {
    /// As in Rust, without any pointer or array.
    pub name: String,
    pub form: Form,
}

#[derive(PartialEq)]
pub enum Form {
    Value,
    Array(String),
    /// A pointer to constant data.
    In,
    /// A pointer to data that may change.
    Out,
    /// A pointer to a pointer, where a new handle is put.
    New,
}

impl Interface {
    pub fn read(bindings: &Bindings) -> Result<Self> {
        let mut interface = Self::default();
        for item in &bindings.items {
            match item {
                // Each wrapper declares the one callback by hand.
                ItemContainer::Typedef(typedef) if typedef.export_name == "HsRead" => {}
                ItemContainer::Typedef(typedef) => {
                    let (name, docs) = (typedef.export_name.clone(), lines(&typedef.documentation));
                    if name.ends_with("Id") {
                        interface.ids.push(Id { name, docs });
                    } else {
                        let number = Type::read(&typedef.aliased)?;
                        interface.enumerations.push(Enumeration { name, docs, number, values: Vec::new() });
                    }
                }
                ItemContainer::Struct(item) => {
                    let fields = item.fields.iter().map(|field| {
                        let (name, docs) = (field.name.clone(), lines(&field.documentation));
                        Ok(Variable { name, docs, of: Type::read(&field.ty)? })
                    });
                    let (name, docs) = (item.export_name.clone(), lines(&item.documentation));
                    interface.structs.push(Struct { name, docs, fields: fields.collect::<Result<_>>()? });
                }
                ItemContainer::OpaqueItem(_) => {}
                other => return Err(format!("cannot bind {other:?}").into()),
            }
        }
        for constant in &bindings.constants {
            interface.add_constant(constant)?;
        }
        for function in &bindings.functions {
            let parameters = function.args.iter().map(|argument| {
                let name = argument.name.clone().ok_or("a parameter has no name")?;
                Ok(Variable { name, docs: Vec::new(), of: Type::read(&argument.ty)? })
            });
            interface.functions.push(Function {
                name: function.path.name().into(),
                docs: lines(&function.documentation),
                parameters: parameters.collect::<Result<_>>()?,
                result: Type::read(&function.ret)?,
            });
        }
        Ok(interface)
    }

    fn add_constant(&mut self, from: &ir::Constant) -> Result<()> {
        let (constant, of) = (from.export_name.clone(), Type::read(&from.ty)?.name);
        let Literal::Expr(number) = from.value.clone() else {
            return Err(format!("{constant} is not a plain number").into());
        };
        if !of.starts_with("Hs") {
            self.numbers.push((constant, of, number));
            return Ok(());
        }
        let enumeration = self.enumerations.iter_mut().find(|enumeration| enumeration.name == of);
        let name = constant.strip_prefix(&format!("{}_", of.to_shouty_snake_case())).map(String::from);
        let (enumeration, name) =
            enumeration.zip(name).ok_or(format!("{constant} is not named after an enumeration"))?;
        enumeration.values.push(Value { constant, name, docs: lines(&from.documentation), number });
        Ok(())
    }

    pub fn number(&self, constant: &str) -> &str {
        self.numbers.iter().find(|number| number.0 == constant).map_or("", |number| &number.2)
    }

    /// The function that gives a struct its defaults, if it has one.
    pub fn init_of(&self, item: &Struct) -> Option<&str> {
        let mut inits = self.functions.iter().filter(|function| function.name.ends_with("_init"));
        inits.find(|init| init.parameters[0].of.name == item.name).map(|init| init.name.as_str())
    }
}

impl Struct {
    /// The `has_` field that says whether this one counts.
    pub fn flag_of(&self, field: &Variable) -> Option<&Variable> {
        self.fields.iter().find(|flag| flag.name.strip_prefix("has_") == Some(&field.name))
    }

    /// The field that says how many items the pointer or array at this place has.
    pub fn count_of(&self, place: usize) -> Option<&Variable> {
        let next = self.fields.get(place + 1).filter(|next| next.name.ends_with("_count"));
        match self.fields[place].of.form {
            Form::In => next,
            Form::Array(_) => self.fields[..place].last(),
            _ => None,
        }
    }
}

impl Type {
    fn read(from: &ir::Type) -> Result<Self> {
        Ok(match from {
            ir::Type::Primitive(primitive) => {
                Self { name: primitive.to_repr_rust().into(), form: Form::Value }
            }
            ir::Type::Path(path) => Self { name: path.export_name().into(), form: Form::Value },
            ir::Type::Array(item, length) => {
                Self { form: Form::Array(length.as_str().into()), ..Self::read(item)? }
            }
            ir::Type::Ptr { ty, is_const, .. } => {
                let target = Self::read(ty)?;
                let form = match (&target.form, is_const) {
                    (Form::Value, true) => Form::In,
                    (Form::Value, false) => Form::Out,
                    (Form::Out, false) => Form::New,
                    _ => return Err(format!("cannot bind {from:?}").into()),
                };
                Self { form, ..target }
            }
            ir::Type::FuncPtr { .. } => return Err("cannot bind a callback".into()),
        })
    }

    pub fn is_handle(&self) -> bool {
        matches!(self.name.as_str(), "HsWorld" | "HsSnapshot" | "HsFile")
    }
}

/// A name without the prefix that C needs.
pub fn bare(name: &str) -> &str {
    name.strip_prefix("Hs").or(name.strip_prefix("hs_")).unwrap_or(name)
}

fn lines(documentation: &Documentation) -> Vec<String> {
    documentation.doc_comment.iter().map(|line| line.trim().into()).collect()
}
