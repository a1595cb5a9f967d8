"""Notes from the real clipboard, and from a real folder."""

import pytest
from playwright.sync_api import expect

from tests.sample_notes import HOMEBREWERY, OBSIDIAN

COPY = """async ([html, plain]) => {
  document.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/html", html);
    event.clipboardData.setData("text/plain", plain);
    event.preventDefault();
  }, { once: true });
  document.execCommand("copy");
}"""


def _docs(text, weight=400, style="normal", size=11):
    return (
        f'<span style="font-size:{size}pt;font-family:Arial,sans-serif;font-weight:{weight};'
        f'font-style:{style};white-space:pre;white-space:pre-wrap;">{text}</span>'
    )


def _word(level, bullet, text):
    return (
        f"<p class=MsoListParagraphCxSpMiddle style='text-indent:-.25in;mso-list:\nl0 level{level} lfo1'>"
        f"<![if !supportLists]><span style='font-family:Symbol'><span\nstyle='mso-list:Ignore'>{bullet}"
        f"<span style='font:7.0pt \"Times New Roman\"'>&nbsp;&nbsp; </span></span></span>"
        f"<![endif]>{text}<o:p></o:p></p>\n"
    )


SOURCE = "# Mill\n\n## Loft\n> Flour_ hangs. %%A trap.%%\n\n- Wolf\n  Bonus **+1** & <b>"
PASTES = {
    "Google Docs": (
        '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1a">'
        f"<p>{_docs('Mill', size=26)}</p><h1>{_docs('1. Loft', 700)}</h1>"
        f"<p>{_docs('Read ', 700)}{_docs('aloud:&nbsp;', 700)}"
        f"{_docs('Flour ')}{_docs('hangs', style='italic')}</p><br>"
        f"<p>{_docs('He lies. %%Twice.%%')}</p>"
        f"<ul><li><p>{_docs('2x Bandit')}</p></li><ul><li><p>{_docs('Bonus +1')}</p></li></ul></ul>"
        f"<table><tr><td><p>{_docs('d6')}</p></td><td><p>{_docs('Find')}</p></td></tr>"
        f"<tr><td rowspan=2><p>{_docs('1')}</p></td><td><p>{_docs('a|b')}</p><p>{_docs('c')}</p></td></tr>"
        f"<tr><td><p>{_docs('d')}</p></td></tr></table></b>",
        "Mill\n1. Loft\nRead aloud: Flour hangs\n\nHe lies. %%Twice.%%\n2x Bandit\nBonus +1",
        "# Mill\n\n## 1. Loft\n\n**Read aloud:** Flour *hangs*\n\nHe lies. %%Twice.%%\n\n"
        "- 2x Bandit\n  - Bonus +1\n\n"
        "| d6 | Find |\n| --- | --- |\n| 1 | a\\|b<br>c |\n|  | d |",
    ),
    "Word": (
        "<html><head><link rel=File-List href='file:///C:/x.xml'>"
        "<style><!-- p {margin:0} --></style></head><body>"
        "<h2>Loft<o:p></o:p></h2><p class=MsoQuote>Flour\nhangs.</p><p class=MsoNormal><o:p>&nbsp;</o:p></p>"
        + _word(1, "·", "<b style='mso-bidi-font-weight:normal'>Wolf</b>")
        + _word(2, "o", "Bite 2")
        + _word(1, "·", "Rat")
        + "<p class=MsoNormal>Then:</p>"
        + _word(1, "3.", "Run")
        + _word(1, "4.", "Hide"),
        "Loft\r\nFlour hangs.",
        "## Loft\n\n> Flour hangs.\n\n- **Wolf**\n  - Bite 2\n- Rat\n\nThen:\n\n3. Run\n4. Hide",
    ),
    "the web": (
        "<h2><a href='#loft'>Loft</a></h2><script>console.error('ran')</script>"
        "<p><img src='map.png' alt='A map' onerror='console.error(1)'> 2*3 &lt;b&gt; "
        "<a href='https://example.test/a'>more</a></p>"
        "<div class=callout data-callout=secret><div>GM</div><blockquote>Hob lies.</blockquote></div>",
        "Loft\n2*3 <b> more\nGM\nHob lies.",
        "## Loft\n\n![A map]() 2\\*3 \\<b> [more](https://example.test/a)\n\n"
        "> [!secret] GM\n> \n> > Hob lies.",
    ),
    "VS Code": (
        '<div style="font-family: Consolas;white-space: pre;">'
        '<div><span style="font-weight: bold;">**Hob**</span></div>'
        "<div>  lies</div></div>",
        "**Hob**\n  lies",
        "**Hob**\n  lies",
    ),
    "Obsidian": (
        "<h1>Mill</h1><h2>Loft</h2><blockquote><p>Flour_ hangs.</p></blockquote><ul><li>Wolf</li></ul>",
        SOURCE,
        SOURCE,
    ),
}


@pytest.fixture
def importing(phone):
    phone.wait_until_offline_ready()
    phone.context.set_offline(True)
    return phone.reload().tap("Try the dragon fight", "Menu", "Prep", "Paste or open")


def test_a_paste_keeps_its_formatting_offline_and_can_be_undone(importing):
    page, asked = importing.page, []
    box = page.locator("textarea[data-markdown]")
    page.on("request", lambda request: asked.append(request.url))
    box.click()
    for html, plain, expected in PASTES.values():
        page.evaluate(COPY, [html, plain])
        page.keyboard.press("Control+v")
        expect(box).to_have_value(expected)
        expect(importing.button("Keep it")).to_be_enabled()
        page.keyboard.press("Control+z")
        expect(box).to_have_value("")
    assert [url for url in asked if not url.endswith(("markdown.js", ".xz"))] == []


@pytest.mark.parametrize(
    ("notes", "scene", "aloud", "enemies"),
    [
        (OBSIDIAN, "The toll bridge", "A chain hangs across the road.", 4),
        (HOMEBREWERY, "2. The brine pool", "The pool is perfectly still.", 3),
    ],
    ids=["Obsidian", "Homebrewery"],
)
def test_a_page_goes_from_the_clipboard_to_a_running_fight(phone, notes, scene, aloud, enemies):
    phone.tap("Run a whole one-shot", "Close", "Menu", "Prep", "Paste or open")
    phone.press(phone.page.locator("textarea[data-markdown]"))
    phone.page.evaluate(COPY, ["", notes])
    phone.page.keyboard.press("Control+v")
    phone.sees(scene).tap("Keep it", f"Start {scene}", "Scene notes", "Show the players")
    saved = phone.reload().saved()
    assert (saved.read_aloud, len(saved.table.enemies), bool(saved.table.scene)) == (aloud, enemies, True)


def test_a_folder_opens_as_one_adventure(importing, tmp_path):
    (folder := tmp_path / "Mill").mkdir()
    (folder / "1 Ford.md").write_text("> Rain.")
    (folder / "2 Loft.md").write_text("Enemies: 2 Bandits")
    with importing.page.expect_file_chooser() as chooser:
        importing.tap("Open a folder")
    chooser.value.set_files(folder)
    importing.sees("From Mill", "2 scenes", "Bandit × 2")
