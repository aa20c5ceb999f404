//! Markdown as HTML that runs nothing and fetches nothing.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use floodmark_model::text::inert;

/// A page has its own first-level heading.
fn below_the_title(level: HeadingLevel) -> HeadingLevel {
    level.max(HeadingLevel::H2)
}

/// A lesson names another by the command that prints it. Here that becomes a link.
fn lesson_link(code: &str) -> Option<String> {
    let name = code.strip_prefix("floodmark lesson ")?;
    let is_name = name
        .chars()
        .all(|it| it.is_ascii_alphanumeric() || it == '-');
    let link =
        maud::html! { a href={ "#/lessons/" (name) } { "Lesson: " (name.replace('-', " ")) } };
    is_name.then(|| link.into_string())
}

/// Raw HTML stays text. A picture becomes its description, and a link its words.
pub fn markdown(text: &str) -> String {
    let text = inert(text);
    let harmless = Parser::new_ext(&text, Options::ENABLE_TABLES).filter_map(|event| {
        Some(match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Code(code) => match lesson_link(&code) {
                Some(link) => Event::InlineHtml(link.into()),
                None => Event::Code(code),
            },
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

#[test]
fn the_command_for_a_lesson_becomes_a_link_to_it() {
    assert_eq!(
        markdown("`floodmark lesson two-pointers` `floodmark lesson <b>`"),
        "<p><a href=\"#/lessons/two-pointers\">Lesson: two pointers</a> <code>floodmark lesson &lt;b&gt;</code></p>\n"
    );
}
