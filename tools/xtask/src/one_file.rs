//! Folds the page's style sheets, scripts and icon into one HTML file.

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::Regex;

/// Replaces every tag that loads a file with the text that `read` gives for it.
pub fn inline(html: &str, read: impl Fn(&str) -> Result<String>) -> Result<String> {
    let loaders = Regex::new(r"<link\b[^>]*>|<script\b[^>]*\bsrc=[^>]*>\s*</script>")?;
    let mut whole = String::new();
    let mut copied = 0;
    for tag in loaders.find_iter(html) {
        whole += &html[copied..tag.start()];
        whole += &inline_tag(tag.as_str(), &read)?;
        copied = tag.end();
    }
    Ok(whole + &html[copied..])
}

fn inline_tag(tag: &str, read: impl Fn(&str) -> Result<String>) -> Result<String> {
    match (attribute(tag, "src"), attribute(tag, "rel"), attribute(tag, "href")) {
        (Some(file), ..) => element("script", &read(file)?),
        (_, Some("stylesheet"), Some(file)) => element("style", &read(file)?),
        (_, Some("icon"), Some(file)) if file.strip_suffix(".svg").is_some() => {
            let svg = BASE64_STANDARD.encode(read(file)?);
            Ok(format!(r#"<link rel="icon" href="data:image/svg+xml;base64,{svg}">"#))
        }
        _ => bail!("cannot inline {tag}: only scripts, style sheets and SVG icons are known"),
    }
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = tag.split_once(&format!(" {name}=\""))?;
    Some(rest.split_once('"')?.0)
}

fn element(name: &str, text: &str) -> Result<String> {
    if text.to_ascii_lowercase().contains(&format!("</{name}")) {
        bail!("cannot inline a {name} that contains `</{name}`: it would end the element early");
    }
    Ok(format!("<{name}>\n{text}</{name}>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inlined(html: &str) -> Result<String> {
        inline(html, |name| match name {
            "a.css" => Ok("p{}".into()),
            "a.js" => Ok("go()".into()),
            "a.svg" => Ok("<svg/>".into()),
            "closing.js" => Ok("'</SCRIPT>'".into()),
            _ => bail!("no {name}"),
        })
    }

    #[test]
    fn files_replace_their_tags_in_place() {
        let html = r#"1<link href="a.css" rel="stylesheet" />2<script src="a.js"></script>3"#;
        assert_eq!(inlined(html).unwrap(), "1<style>\np{}</style>2<script>\ngo()</script>3");
    }

    #[test]
    fn the_icon_becomes_a_data_url() {
        assert_eq!(
            inlined(r#"<link rel="icon" href="a.svg">"#).unwrap(),
            r#"<link rel="icon" href="data:image/svg+xml;base64,PHN2Zy8+">"#
        );
    }

    #[test]
    fn what_would_break_the_single_file_is_refused() {
        for (html, reason) in [
            (r#"<script src="gone.js"></script>"#, "no gone.js"),
            (r#"<script src="closing.js"></script>"#, "end the element early"),
            (r#"<link rel="manifest" href="a.json">"#, "cannot inline"),
        ] {
            assert!(inlined(html).unwrap_err().to_string().contains(reason), "{html}");
        }
    }
}
