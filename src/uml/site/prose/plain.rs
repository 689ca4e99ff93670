//! Docs as they were written, in paragraphs.

pub fn to_html(docs: &str) -> String {
    let escaped = docs.replace('&', "&amp;").replace('<', "&lt;");
    escaped
        .split_terminator("\n\n")
        .map(|paragraph| format!("<p class=\"plain\">{paragraph}</p>"))
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn html_is_shown_as_text() {
        assert_eq!(
            super::to_html("<b>Eggs &lt;\n\nHens"),
            r#"<p class="plain">&lt;b>Eggs &amp;lt;</p><p class="plain">Hens</p>"#
        );
    }
}
