//! Markdown as rustdoc shows it, but with nothing that could run, or load from the network.

use pulldown_cmark::{
    BrokenLink, CodeBlockKind, CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html,
};

use super::tags;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH);
/// The panel uses the larger headings itself.
const HEADING: HeadingLevel = HeadingLevel::H4;

pub fn to_html(markdown: &str) -> String {
    let markdown = tags::without_formatting(markdown);
    let events = Parser::new_with_broken_link_callback(&markdown, OPTIONS, Some(link_to_item));
    let events = events.flat_map(made_inert);
    let events = with_only_web_links(events);
    let events = without_hidden_lines(events);
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}

/// Takes ``[`Egg`]`` and `[nest::Egg]` for links, as rustdoc does, but not `[0]` or `[a, b]`.
fn link_to_item(link: BrokenLink<'_>) -> Option<(CowStr<'_>, CowStr<'_>)> {
    let name = &link.reference;
    let is_capitalised = name.starts_with(char::is_uppercase) && name.len() > 1;
    let is_item = name.starts_with('`') || name.contains("::") || is_capitalised;
    is_item.then(|| ("".into(), "".into()))
}

/// The events that stand for `event`. HTML becomes text, and an image becomes its description. A
/// footnote has no link, because the page's address names a type.
fn made_inert(event: Event<'_>) -> Vec<Event<'_>> {
    let label = |name| Event::Text(format!("[{name}]").into());
    match event {
        Event::Html(text) | Event::InlineHtml(text) => vec![Event::Text(text)],
        Event::Start(Tag::HtmlBlock) => vec![Event::Start(Tag::Paragraph)],
        Event::End(TagEnd::HtmlBlock) => vec![Event::End(TagEnd::Paragraph)],
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => vec![],
        Event::FootnoteReference(name) => vec![label(name)],
        Event::Start(Tag::FootnoteDefinition(name)) => {
            vec![Event::Start(Tag::BlockQuote(None)), label(name)]
        }
        Event::End(TagEnd::FootnoteDefinition) => vec![Event::End(TagEnd::BlockQuote(None))],
        Event::Start(Tag::Heading { .. }) => vec![Event::Start(Tag::Heading {
            level: HEADING,
            id: None,
            classes: Vec::new(),
            attrs: Vec::new(),
        })],
        Event::End(TagEnd::Heading(_)) => vec![Event::End(TagEnd::Heading(HEADING))],
        other => vec![other],
    }
}

/// Any other link, such as one to `javascript:` or to an item, leaves only its text.
fn with_only_web_links<'a>(
    events: impl Iterator<Item = Event<'a>>,
) -> impl Iterator<Item = Event<'a>> {
    let mut is_kept = Vec::new();
    events.filter(move |event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => {
            let is_web = dest_url.starts_with("https://") || dest_url.starts_with("http://");
            is_kept.push(is_web);
            is_web
        }
        Event::End(TagEnd::Link) => is_kept.pop() == Some(true),
        _ => true,
    })
}

/// Leaves out the lines of Rust that start with `# `.
fn without_hidden_lines<'a>(
    events: impl Iterator<Item = Event<'a>>,
) -> impl Iterator<Item = Event<'a>> {
    let is_shown = |line: &&str| line.split_whitespace().next() != Some("#");
    let mut is_in_rust = false;
    events.map(move |event| {
        match &event {
            Event::Start(Tag::CodeBlock(kind)) => is_in_rust = is_rust(kind),
            Event::End(TagEnd::CodeBlock) => is_in_rust = false,
            Event::Text(code) if is_in_rust => {
                let shown: String = code.split_inclusive('\n').filter(is_shown).collect();
                return Event::Text(shown.into());
            }
            _ => {}
        }
        event
    })
}

/// rustdoc takes a block for Rust unless it names another language.
fn is_rust(block: &CodeBlockKind<'_>) -> bool {
    let starts = [
        "rust",
        "no_run",
        "ignore",
        "should_panic",
        "compile_fail",
        "edition",
    ];
    match block {
        CodeBlockKind::Fenced(words) if !words.is_empty() => {
            starts.iter().any(|start| words.starts_with(start))
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use expect_test::{Expect, expect};

    #[track_caller]
    fn check(markdown: &str, expected: Expect) {
        expected.assert_eq(&super::to_html(markdown));
    }

    #[test]
    fn docs_look_as_they_do_in_rustdoc() {
        let markdown = "# Eggs\nSee [`Nest`], [a hen](crate::Hen), [more](https://example.com) or a[0].\n\n\
            | Egg | Days |\n|---|---|\n| hen | 21[^1] |\n\n[^1]: Or so.\n\n\
            ```\n# use nest::Egg;\n#[derive(Clone)]\n```\n\
            ```toml\n# a comment\n```";
        check(
            markdown,
            expect![[r#"
            <h4>Eggs</h4>
            <p>See <code>Nest</code>, a hen, <a href="https://example.com">more</a> or a[0].</p>
            <table><thead><tr><th>Egg</th><th>Days</th></tr></thead><tbody>
            <tr><td>hen</td><td>21[1]</td></tr>
            </tbody></table>
            <blockquote>
            [1]
            <p>Or so.</p>
            </blockquote>
            <pre><code>#[derive(Clone)]
            </code></pre>
            <pre><code class="language-toml"># a comment
            </code></pre>
        "#]],
        );
    }

    #[test]
    fn formatting_tags_leave_only_their_text() {
        let markdown = "<div class=\"warning\">\n      Eggs &amp; <b>hens</b> break.<!-- really -->\n</div>\n\n\
            <style>p { color: red }</style>\n\nA Vec<Egg>,<br>not a `<div>`.";
        check(
            markdown,
            expect![[r#"
            <p>Eggs &amp; hens break.</p>
            <p>A Vec&lt;Egg&gt;, not a <code>&lt;div&gt;</code>.</p>
        "#]],
        );
    }

    #[test]
    fn nothing_that_the_author_wrote_can_run_or_load() {
        let markdown = "<iframe src=x></iframe>\n\n<<b>svg onload=alert(1)> <img src=x onerror=alert(1)>\n\n\
            [click](javascript:alert(1)) <javascript:alert(1)> ![an egg](https://example.com/egg.png)\n\
            [quote](https://example.com/\"onclick=\"x)\n\n<script>alert(1)</script>";
        check(
            markdown,
            expect![[r#"
                <p>&lt;iframe src=x&gt;&lt;/iframe&gt;
                </p>
                <p>&lt;svg onload=alert(1)&gt; 
                </p>
                <p>click javascript:alert(1) an egg
                <a href="https://example.com/%22onclick=%22x">quote</a></p>
            "#]],
        );
    }
}
