"""The buttons and fields in the app's markup, which is regular enough to read without a parser's cost."""

import html
import re
from functools import lru_cache

_TAG = re.compile(r'<(button(?=[ >])|\w+(?=[^>]* data-(?:pad|field)=))((?:[^>"]+|"[^"]*")*+)>')
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


class Controls:
    """A button is its name, its intent and any die face."""

    def __init__(self, markup):
        self.buttons, self.fields = [], {}
        markup, pad = str(markup), None
        for tag in _TAG.finditer(markup):
            attrs = _attributes(tag[2])
            pad = attrs.get("data-pad", pad)
            if "data-field" in attrs:
                self.fields[attrs["data-field"]] = attrs.get("value")
            face = int(attrs["data-face"]) if "data-face" in attrs else None
            if tag[1] == "button" and (intent := pad if face else attrs.get("data-do")):
                inside = markup[tag.end() : markup.index("</button>", tag.end())]
                name = attrs.get("aria-label") or html.unescape(re.sub("<[^>]*>", "", inside)).strip()
                self.buttons.append((name, intent, face))


@lru_cache(maxsize=4096)
def _attributes(text):
    return {name: html.unescape(value.replace("&#34;", '"')) for name, value in _ATTRIBUTE.findall(text)}
