import re

import pytest


def pages(phone, paper):
    return len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf(format=paper)))


@pytest.mark.parametrize(("sample", "parts"), [("Try the dragon fight", 3), ("Try a scene check", 2)])
def test_each_part_of_a_sample_prints_on_one_page_of_a4_or_letter(phone, sample, parts):
    phone.tap(sample, "Menu", "Prep", "Print").page.evaluate(
        "() => { window.print = () => window.printed = true; }"
    )
    assert [pages(phone, paper) for paper in ("A4", "Letter")] == [parts, parts]
    phone.tap("Hero sheets", "Print")
    assert phone.page.evaluate("window.printed")
    assert [pages(phone, paper) for paper in ("A4", "Letter")] == [parts - 1, parts - 1]
