"""Posts as Jekyll, Hugo, Zola, Astro and Gatsby keep them."""

import pytest

from generator.importing.formats.markup import markdown_to_text
from generator.records import Person

TEXT = "Lovely acting from start to finish."
YAML = f'---\ntitle: "Don\'t Row"\nrelease_year: 2011\npublished: true\nrating: 8/10\n{{}}---\n\n{TEXT}\n'
TOML = '+++\ntitle = "Don\'t Row"\ndate = 2024-03-01T09:00:00Z\n{}\n+++\n\n' + TEXT


@pytest.mark.parametrize(
    "saved",
    [str, lambda text: "\ufeff" + text.replace("\n", "\r\n"), lambda text: text.replace("title", "Title")],
)
@pytest.mark.parametrize(
    ("path", "post"),
    [
        ("_posts/2024-03-01-row.md", YAML.format("")),
        ("src/content/reviews/row.MDX", YAML.format("publishDate: 2024-03-01\nexcerpt: Other words.\n")),
        ("content/row-2020/index.md", YAML.format("date: 2024-03-01\nname: Row\n")),
        ("christmas-2024/row.md", TOML.format('year = 2011\nrating = "8/10"')),
        ("movies/2024/row.md", TOML.format("draft = false\nextra.movie.year = 2011\nextra.movie.rating = 8")),
        (
            "row.markdown",
            f"---\ntitle: 'Review: Don''t Row (2011)'\nrating: 8\ndate: 2024-03-01\n---\n{TEXT}",
        ),
    ],
)
def test_the_front_matter_gives_the_film_the_rating_and_the_date(project, path, post, saved):
    project.file(f"blog/{path}", saved(post))
    project.imports(project.root / "blog")
    assert project.reviews("headline", "rating", "date", "text") == [
        ("dont-row-2011", "", 8, "2024-03-01", TEXT)
    ]


def test_only_published_reviews_are_read(project):
    project.file("blog/_config.yml", "title: Mine")
    project.file("blog/package.json", "{")
    project.file("blog/about.md", "---\ntitle: About\n---\nMe.")
    project.file(
        "blog/_posts/2024-03-01-row.md", YAML.format("director: Joel and Ethan Varga\ntags: [sea]\n")
    )
    for name, line in {
        "_posts/a.md": "published: false",
        "_posts/b.md": "draft: true",
        "_posts/c.md": "date: 2199-01-01",
        "_posts/d.md": "type: book",
        "_posts/_TEMPLATE.md": "",
        "_drafts/e.md": "",
        "archetypes/default.md": "date: {{ .Date }}",
    }.items():
        project.file(f"blog/{name}", f"---\ntitle: Secret\nrating: 8/10\n{line}\n---\nNot for posting.")
    assert "1 added, 0 updated, 0 already there, 6 skipped" in project.imports(project.root / "blog")
    assert project.reviews("tags") == [("dont-row-2011", ("sea",))]
    directors = (Person("Joel Varga", "director"), Person("Ethan Varga", "director"))
    assert project.movies()["dont-row-2011"].film.people == directors


def test_a_blog_has_one_scale_whatever_its_folders(project):
    for n in range(12):
        project.file(f"blog/film-{n:02}/index.md", f"---\ntitle: Film {n:02}\nrating: {n % 6}\n---\n{TEXT}")
    project.imports(project.root / "blog")
    assert [rating for _, rating in project.reviews("rating")] == [0, 2, 4, 6, 8, 10] * 2


def test_a_title_is_a_headline_where_something_else_names_the_film(project):
    project.file("blog/a.md", f"---\ntitle: Oars up\nfilm: Salt Road (2012)\n---\n{TEXT}")
    project.file("blog/Jaws (1975)/b.md", f"---\ntitle: Teeth\npublishDate: 2024-03-01\n---\n**{TEXT}**")
    project.imports(project.root / "blog")
    assert project.reviews("headline", "date", "text") == [
        ("jaws-1975", "Teeth", "2024-03-01", TEXT),
        ("salt-road-2012", "Oars up", "None", TEXT),
    ]


def test_posts_that_show_no_sign_of_a_film_are_asked_about(project):
    project.file("blog/posts/a.md", f"---\ntitle: Salt Road\n---\n{TEXT}")
    assert '--column "film=title"' in project.refuses(project.root / "blog")
    project.imports(project.root / "blog", "--column", "film=title")
    assert list(project.movies()) == ["salt-road"]


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        (
            "![poster](/h.jpg)\n\n## The cast\n\n**Mara** is *fine* in <cite>Row</cite>.<!-- more -->",
            "The cast\n\nMara is fine in Row.",
        ),
        ('As I said [last week][1] {{< youtube x >}}\n\n[1]: https://example.org "A"', "As I said last week"),
        (
            "<figure><img src=a><figcaption>A still</figcaption></figure>\n\n- Tom & Viv\n- 2 < 3",
            "Tom & Viv\n\n2 &lt; 3",
        ),
        ("> The worst film.\n\nI differ.", "<blockquote>The worst film.</blockquote>\n\nI differ."),
        (">!She dies.!< Sad.", "<spoiler>She dies.</spoiler> Sad."),
        ("Sad. {{< spoiler >}}She dies.{{< /spoiler >}}", "Sad. <spoiler>She dies.</spoiler>"),
        ('Sad. <span class="spoiler">She dies.</span>', "Sad. <spoiler>She dies.</spoiler>"),
        ("&gt; Bad.\n\n&gt;!She dies.!&lt;", "<blockquote>Bad.</blockquote>\n\n<spoiler>She dies.</spoiler>"),
        ("1984. What a year.", "1984. What a year."),
        ("Fine.{% comment %}Note to self{% endcomment %}", "Fine."),
    ],
)
def test_markdown_becomes_text_with_its_quotations_and_spoilers(markdown, text):
    assert markdown_to_text(markdown) == text


@pytest.mark.parametrize(
    ("folder", "files"),
    [
        ("notes", {"_config.yml": "exclude: [notes/, docs/**/*.md]"}),
        ("_later", {"astro.config.mjs": ""}),
        ("next", {"next/_index.md": "+++\ndraft = true\n+++\n"}),
        ("next", {"next/_index.md": "---\ncascade: {draft: true}\n---\n"}),
        ("Unpublished", {"_index.md": "+++\nrender = false\n+++\n"}),
    ],
)
def test_a_folder_that_its_blog_does_not_publish(project, folder, files):
    posts = {"films/row.md": YAML.format(""), f"{folder}/a.md": "---\ntitle: Up (2009)\n---\nSecret."}
    for name, text in (posts | files).items():
        project.file(f"blog/{name}", text)
    project.imports(project.root / "blog")
    assert project.reviews("text") == [("dont-row-2011", TEXT)]


def test_no_post_is_passed_over_without_a_word(project):
    project.file("blog/_posts/2024-03-01-row.md", YAML.format(""))
    project.file("blog/_posts/2024-03-02-up.md", f"---\nrating: 7/10\n---\n{TEXT}")
    project.file("blog/_posts/2024-03-03-heat.html", TEXT)
    project.file("blog/Jaws (1975)/1.md", TEXT)
    told = project.imports(project.root / "blog")
    assert "1 skipped: no film named" in told
    assert "heat.html: left out" in told
    assert list(project.movies()) == ["dont-row-2011", "jaws-1975"]


def test_a_certificate_is_no_rating(project):
    project.file("blog/a.md", f"---\ntitle: Up (2009)\nrating: PG\nstars: 4/5\n---\n{TEXT}")
    table = project.csv("a.csv", "film,rating,score,review", ["Heat", "R", 9, TEXT])
    project.imports(project.root / "blog", table)
    assert project.reviews("rating") == [("heat", 9), ("up-2009", 8)]


@pytest.mark.parametrize(
    "quotation",
    [
        "{{< quote >}}Awful.{{< /quote >}}",
        "{% blockquote Ann %}Awful.{% endblockquote %}",
        "<figure><blockquote>Awful.</blockquote></figure>",
    ],
)
def test_a_blogs_own_ways_to_quote(quotation):
    assert markdown_to_text(f"{quotation}\n\nI differ.") == "<blockquote>Awful.</blockquote>\n\nI differ."
