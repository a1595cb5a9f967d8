from tests.ui.device import Tester
from ui.kit.markup import h

NAME = "טרול\u202e"


def test_a_name_is_set_apart_where_it_is_read_and_untouched_where_it_is_edited_or_sent():
    assert h("p", f"{NAME} 2", aria_label=f"Hit {NAME}", data_do=NAME) == (
        f'<p aria-label="Hit \u2067טרול\u2069" data-do="{NAME}">\u2067טרול\u2069 2</p>'
    )
    assert h("input", value=NAME) == f'<input value="{NAME}">'
    assert h("textarea", "\n", f"<{NAME}") == f"<textarea>\n&lt;{NAME}</textarea>"


def test_a_text_area_holds_what_was_typed_and_no_more():
    note = Tester().tap("Try the dragon fight", "Add", "Journal note")
    note.type(next(iter(note.fields)), f"{NAME} & co")
    assert f">\n{NAME} &amp; co</textarea>" in note.markup
