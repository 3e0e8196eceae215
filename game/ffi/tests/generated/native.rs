//! The C interface as C# declares it: its functions, its plain structs and enums, and a safe handle for each other type.

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use syn::{Attribute, Expr, FnArg, GenericArgument, Item, Lit, Meta, Pat, PathArguments, ReturnType, Type};

use crate::types::{OPENING, summary};

fn doc(attributes: &[Attribute], indent: usize) -> String {
    let line = |attribute: &Attribute| match &attribute.meta {
        Meta::NameValue(syn::MetaNameValue { value: Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }), .. }) => {
            Some(text.value())
        }
        _ => None,
    };
    summary(&String::from_iter(attributes.iter().filter_map(line)), indent)
}

fn is_plain(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|it| it.path().is_ident("repr"))
}

/// Such as `Option<Box<HgPack>>`, `&mut bool` or `*const u8`.
fn spelt(of: &Type) -> String {
    match of {
        Type::Ptr(it) => format!("*{} {}", if it.mutability.is_some() { "mut" } else { "const" }, spelt(&it.elem)),
        Type::Reference(it) => format!("&{}", spelt(&it.elem)),
        Type::Path(it) => match &it.path.segments[0] {
            syn::PathSegment { ident, arguments: PathArguments::AngleBracketed(inner) } => match &inner.args[0] {
                GenericArgument::Type(inner) => format!("{ident}<{}>", spelt(inner)),
                _ => panic!("{ident} has an argument that is no type"),
            },
            segment => segment.ident.to_string(),
        },
        _ => panic!("C# has no word for one of the types"),
    }
}

fn plain(rust: &str) -> String {
    let known = [
        ("u8", "byte"),
        ("i32", "int"),
        ("u32", "uint"),
        ("i64", "long"),
        ("u64", "ulong"),
        ("f64", "double"),
        ("usize", "UIntPtr"),
    ];
    match known.into_iter().find(|(name, _)| *name == rust) {
        Some((_, csharp)) => csharp.into(),
        None if rust.starts_with('*') => "IntPtr".into(),
        // Unity has an Input of its own, and the schemas a Branch.
        None if ["HgBranch", "HgHappening", "HgInput", "HgSource"].contains(&rust) => rust.replace("Hg", "Drill"),
        None => rust.trim_start_matches("Hg").into(),
    }
}

fn inside<'a>(rust: &'a str, opening: &str) -> Option<&'a str> {
    Some(rust.strip_prefix(opening)?.trim_end_matches('>'))
}

fn parameter(rust: &str, handles: &[String]) -> String {
    match inside(rust, "Option<&") {
        Some(it) if handles.iter().any(|handle| handle == it) => format!("{}Handle", plain(it)),
        Some("bool") => "[MarshalAs(UnmanagedType.U1)] out bool".into(),
        Some(it) => format!("out {}", plain(it)),
        None if rust == "*const c_char" => "[MarshalAs(UnmanagedType.LPUTF8Str)] string?".into(),
        None if rust.starts_with("Option<Box<") => "IntPtr".into(),
        None => inside(rust, "*const ").map_or(plain(rust), |item| format!("ref {}", plain(item))),
    }
}

fn function(signature: &syn::Signature, handles: &[String]) -> String {
    let declared = |input: &FnArg| {
        let FnArg::Typed(syn::PatType { pat, ty, .. }) = input else { unreachable!() };
        let Pat::Ident(name) = &**pat else { unreachable!() };
        format!("{} @{}", parameter(&spelt(ty), handles), name.ident.to_string().to_lower_camel_case())
    };
    let rust = if let ReturnType::Type(_, it) = &signature.output { spelt(it) } else { "void".into() };
    let result = inside(&rust, "Option<Box<").map_or(plain(&rust), |it| format!("{}Handle", plain(it)));
    let marshal = if rust == "bool" { " [return: MarshalAs(UnmanagedType.U1)]" } else { "" };
    format!(
        "        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]{marshal}\n        public static extern {result} {}({});\n",
        signature.ident,
        Vec::from_iter(signature.inputs.iter().map(declared)).join(", ")
    )
}

/// A `bool` is kept as a byte, so that the struct crosses with no copy.
fn field(field: &syn::Field) -> String {
    let (name, rust, doc) = (field.ident.as_ref().unwrap().to_string(), spelt(&field.ty), doc(&field.attrs, 8));
    let (public, private) = (name.to_upper_camel_case(), name.to_lower_camel_case());
    match &*rust {
        "bool" => {
            format!("        private readonly byte {private};\n{doc}        public bool {public} => {private} != 0;\n")
        }
        _ => format!("{doc}        public readonly {} {public};\n", plain(&rust)),
    }
}

fn handle(rust: &str) -> String {
    let (name, prefix) = (plain(rust), rust.to_snake_case());
    format!(
        "    internal sealed class {name}Handle : Handle\n    {{\n        protected override void Free() => Native.{prefix}_free(handle);\n    }}\n\n"
    )
}

pub fn file(items: &[Item]) -> String {
    let (mut text, mut handles) = (OPENING.to_owned(), Vec::new());
    for item in items {
        match item {
            Item::Enum(it) if is_plain(&it.attrs) => {
                let words = String::from_iter(it.variants.iter().map(|word| format!("        {},\n", word.ident)));
                text += &format!(
                    "{}    public enum {} : byte\n    {{\n{words}    }}\n\n",
                    doc(&it.attrs, 4),
                    plain(&it.ident.to_string())
                );
            }
            Item::Struct(it) if is_plain(&it.attrs) => {
                let (name, fields) = (plain(&it.ident.to_string()), String::from_iter(it.fields.iter().map(field)));
                text += &format!("{}    [StructLayout(LayoutKind.Sequential)]\n", doc(&it.attrs, 4));
                text += &format!("    public readonly partial struct {name}\n    {{\n{fields}    }}\n\n");
            }
            Item::Struct(it) if it.ident.to_string().starts_with("Hg") => handles.push(it.ident.to_string()),
            _ => {}
        }
    }
    text.extend(handles.iter().map(|it| handle(it)));
    text += "    internal static partial class Native\n    {\n";
    text.extend(items.iter().filter_map(|item| match item {
        Item::Fn(it) if it.sig.abi.is_some() => Some(function(&it.sig, &handles)),
        _ => None,
    }));
    text + "    }\n}\n"
}
