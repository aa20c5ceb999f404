//! Markdown as HTML that runs nothing and fetches nothing.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use floodmark_model::text::inert;

/// A page has its own first-level heading.
fn below_the_title(level: HeadingLevel) -> HeadingLevel {
    level.max(HeadingLevel::H2)
}

/// Raw HTML stays text. A picture becomes its description, and a link its words.
pub fn markdown(text: &str) -> String {
    let text = inert(text);
    let harmless = Parser::new_ext(&text, Options::ENABLE_TABLES).filter_map(|event| {
        Some(match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::Image { .. } | Tag::Link { .. })
            | Event::End(TagEnd::Image | TagEnd::Link) => return None,
            // An alignment would be written as an inline style, which the page's policy refuses.
            Event::Start(Tag::Table(_)) => Event::Start(Tag::Table(Vec::new())),
            Event::Start(Tag::Heading { level, .. }) => Event::Start(Tag::Heading {
                level: below_the_title(level),
                id: None,
                classes: Vec::new(),
                attrs: Vec::new(),
            }),
            Event::End(TagEnd::Heading(level)) => {
                Event::End(TagEnd::Heading(below_the_title(level)))
            }
            other => other,
        })
    });
    let mut out = String::new();
    html::push_html(&mut out, harmless);
    out
}

#[test]
fn markup_links_and_pictures_become_text() {
    let text = "<script>go()</script>\n\n*a* <img onerror=go()> [b](javascript:go()) ![c](/c.png)";
    assert_eq!(
        markdown(text),
        "<p>&lt;script&gt;go()&lt;/script&gt;\n</p>\n<p><em>a</em> &lt;img onerror=go()&gt; b c</p>\n"
    );
}
