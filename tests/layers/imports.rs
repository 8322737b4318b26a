//! Finds the paths in a source file. It reads tokens, so it sees into macros, and not into
//! comments or strings.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Names from the crate's root down.
pub type ModulePath = Vec<String>;

/// Every path that follows `use`, or begins with `crate::` or `super::`, in the file of `module`.
pub fn paths(module: &[String], text: &str) -> Vec<ModulePath> {
    let mut found = Vec::new();
    scan(text.parse().expect("a source file is Rust"), module, &mut found);
    found
}

fn scan(stream: TokenStream, module: &[String], found: &mut Vec<ModulePath>) {
    let tokens = Vec::from_iter(stream);
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            [] => return,
            [TokenTree::Ident(word), TokenTree::Ident(name), TokenTree::Group(body), rest @ ..]
                if word == "mod" =>
            {
                scan(body.stream(), &[module, &[name.to_string()]].concat(), found);
                rest
            }
            // `pub(in crate::a)` imports nothing.
            [TokenTree::Ident(word), TokenTree::Group(_), rest @ ..] if word == "pub" => rest,
            [TokenTree::Ident(word), rest @ ..] if word == "use" => {
                follow(rest, module.to_vec(), found)
            }
            [TokenTree::Ident(word), next @ ..]
                if (word == "crate" || word == "super") && after_colons(next).is_some() =>
            {
                follow(rest, module.to_vec(), found)
            }
            [TokenTree::Group(group), rest @ ..] => {
                scan(group.stream(), module, found);
                rest
            }
            [_, rest @ ..] => rest,
        };
    }
}

/// Reads one path on from `path`, with each branch in braces. Returns the tokens after it.
fn follow<'a>(
    tokens: &'a [TokenTree],
    mut path: ModulePath,
    found: &mut Vec<ModulePath>,
) -> &'a [TokenTree] {
    let Some((first, rest)) = tokens.split_first() else { return tokens };
    match first {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
            for branch in Vec::from_iter(group.stream()).split(|it| is(it, ',')) {
                follow(branch, path.clone(), found);
            }
            return rest;
        }
        TokenTree::Ident(word) if word == "crate" => path.clear(),
        TokenTree::Ident(word) if word == "super" => drop(path.pop()),
        TokenTree::Ident(word) if word == "self" => {}
        TokenTree::Ident(name) => path.push(name.to_string()),
        star if is(star, '*') => path.push("*".into()),
        _ => {}
    }
    if let Some(rest) = after_colons(rest) {
        return follow(rest, path, found);
    }
    found.push(path);
    rest
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    match tokens {
        [first, second, rest @ ..] if is(first, ':') && is(second, ':') => Some(rest),
        _ => None,
    }
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == mark)
}
