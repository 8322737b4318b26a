//! Every link between the docs leads to a file, and to a heading in it.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    [root.join("docs"), root]
        .iter()
        .flat_map(|folder| fs::read_dir(folder).expect("a folder of the checkout"))
        .map(|entry| entry.expect("an entry").path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

/// What GitHub makes of a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, part) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name("").join(file) };
    if part.is_empty() {
        return target.exists();
    }
    fs::read_to_string(target)
        .is_ok_and(|text| text.lines().any(|line| line.starts_with('#') && anchor(line) == part))
}

#[test]
fn links_resolve() {
    // With no colon, so not to another site.
    let link = Regex::new(r"\]\(([^):]+)\)").expect("a pattern");
    let mut links = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).expect("a page");
        links.extend(link.captures_iter(&text).map(|found| (page.clone(), found[1].to_owned())));
    }
    assert!(!links.is_empty());
    links.retain(|(page, link)| !resolves(page, link));
    assert!(links.is_empty(), "broken links: {links:#?}");
}
