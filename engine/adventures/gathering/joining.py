"""The pages in their order, under one title. Each is a scene, a person, or several scenes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .files import TABLES, File, LeftOut, is_zip, no_notes, unpack
from .page import (
    NotesFile,
    as_text,
    has_own_scenes,
    listed_names,
    name_of,
    placed,
    read_page,
    read_table,
    stem_of,
    table_of,
)

MAX_FOLDER_DEPTH = 20
_INDEX = re.compile(r"[\W\d_]*(?:index|readme|home|(?:table of )?contents|overview|start here|moc)")
_PEOPLE = re.compile(r"[\W\d_]*(?:npcs?|people|non-player characters|cast)")
_EXPORT = re.compile(r"(?:[0-9a-f-]{36}_)?Export(?:Block)?-[0-9a-f-]{20,}.*|Private & Shared")


class Gathered(NamedTuple):
    """`name` is what the GM chose, such as a folder's. `text` is for `read_adventure`."""

    name: str
    text: str
    left_out: tuple[LeftOut, ...]


@dataclass
class _Branch:
    """A page, a folder, or both: Notion keeps a page's subpages in a folder of the same name."""

    page: NotesFile
    rows: list[list[str]] = field(default_factory=list)
    below: dict[str, "_Branch"] = field(default_factory=dict)
    is_file: bool = False

    @property
    def key(self) -> str:
        return self.page.name.casefold()

    def everything(self) -> Iterator["_Branch"]:
        yield self
        for branch in self.below.values():
            yield from branch.everything()


def gather(chosen: Sequence[tuple[str, bytes]], passed_over: Sequence[LeftOut] = ()) -> Gathered:
    """`chosen` are the paths and bytes of what `sort_out` wanted. The rest are `passed_over`."""
    files, unread = unpack(chosen)
    left_out = tuple(sorted((*passed_over, *unread), key=lambda one: _naturally(one.path)))
    if not files:
        raise no_notes(left_out)
    if len(files) == 1 and not files[0].path.lower().endswith(TABLES):
        return Gathered(f"{name_of(files[0].path)}.md", files[0].text, left_out)
    zipped = name_of(chosen[0][0]) if is_zip(chosen[0][0]) else ""
    root = _tree(files, "" if _EXPORT.fullmatch(zipped) else zipped)
    _arrange(root, [])
    return Gathered(root.page.name or f"{len(files)} files", _written(root), left_out)


def _tree(files: Sequence[File], name: str) -> _Branch:
    root = _Branch(NotesFile(name, as_text(name)))
    # Shallow ones first, so that a folder finds the page that it belongs to.
    for path, text in sorted(files, key=lambda one: (one.path.count("/"), one.path)):
        *folders, last = (part for part in path.split("/") if part.strip(".") and not _EXPORT.fullmatch(part))
        parent = root
        for folder in folders[:MAX_FOLDER_DEPTH]:
            parent = _folder(parent, folder)
        branch = _Branch(NotesFile(name_of(last), as_text(name_of(last))), is_file=True)
        if last.lower().endswith(TABLES):
            titles, branch.rows = read_table(path, text)
            branch.page = branch.page._replace(body=titles)
        else:
            branch.page = read_page(name_of(last), text)
        # Notion writes a database twice: as its view shows it, and then with all its rows and columns.
        key = stem_of(last)
        if branch.rows and key.endswith("_all") and name_of(last) != key:
            parent.below[key.removesuffix("_all")] = branch
        else:
            parent.below[path if key in parent.below else key] = branch
    while not root.is_file and len(root.below) == 1:
        (only,) = root.below.values()
        if only.rows or _PEOPLE.fullmatch(only.key):
            break
        root = only
    return root


def _folder(parent: _Branch, folder: str) -> _Branch:
    if folder not in parent.below:
        name = name_of(f"{folder}.md")
        pages = (one for one in parent.below.values() if one.is_file and one.page.name == folder)
        return next(pages, None) or parent.below.setdefault(folder, _Branch(NotesFile(name, as_text(name))))
    return parent.below[folder]


def _arrange(branch: _Branch, listed_above: list[str]) -> None:
    """A folder's index becomes its own page. What that lists comes first, and the rest go by name."""
    if not branch.is_file and (key := _index_of(branch)):
        index, own = branch.below.pop(key).page, branch.page
        has_title = not _INDEX.fullmatch(index.title.casefold())
        branch.page = index._replace(
            name=own.name or index.name, title=index.title if has_title else own.title
        )
        branch.is_file = True
    listed = [*listed_names(branch.page), *(row[0].casefold() for row in branch.rows), *listed_above]
    rank = {name: at for at, name in reversed(list(enumerate(listed)))}

    def place(item: tuple[str, _Branch]) -> tuple[object, ...]:
        first = min(rank.get(one.key, len(listed)) for one in item[1].everything())
        return first, not item[1].is_file, _naturally(item[1].page.name)

    branch.below = dict(sorted(branch.below.items(), key=place))
    for one in branch.below.values():
        _arrange(one, listed)


def _index_of(folder: _Branch) -> str | None:
    """The page that is named as one, or else the only one that lists most of the others."""
    pages = {key: one for key, one in folder.below.items() if one.is_file and not (one.below or one.rows)}
    named = [key for key, one in pages.items() if one.key == folder.key or _INDEX.fullmatch(one.key)]
    if named:
        return max(named, key=lambda key: len(listed_names(pages[key].page)))
    names = {one.key for one in folder.everything() if one.is_file}
    listing = [
        key
        for key, one in pages.items()
        if not re.match(r"0*[1-9]", one.key)
        and len(names.intersection(listed_names(one.page))) >= max(2, len(names) // 2)
    ]
    return listing[0] if len(listing) == 1 and not _PEOPLE.fullmatch(folder.key) else None


def _naturally(name: str) -> list[tuple[int, str]]:
    """So that 2 comes before 10."""
    runs = re.findall(r"0*([0-9]+)|([^0-9]+)", name.casefold())
    return [(len(digits), digits) if digits else (1000, words.strip()) for digits, words in runs]


def _written(root: _Branch) -> str:
    sections = list(_sections(root))
    titles = {page.name.casefold(): page.title for _, page in reversed(sections)}
    parts = []
    for number, (level, page) in enumerate([(1, root.page), *sections], 1):
        inner = 4 if level == 3 else 2 if has_own_scenes(page) else 3
        parts += [page.title and f"{'#' * level} {page.title}", placed(page, inner, number, titles.get)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _sections(root: _Branch) -> Iterator[tuple[int, NotesFile]]:
    """Each page below this one, with the level of its heading."""
    repeats = Counter(one.page.title for one in root.everything() if one.is_file)

    def walk(parent: _Branch) -> Iterator[tuple[int, NotesFile]]:
        rows = {as_text(row[0]): row for row in parent.rows[1:]}
        for branch in parent.below.values():
            page = branch.page
            if _PEOPLE.fullmatch(branch.key) and (branch.below or branch.rows):
                yield 2, page._replace(title="People" if "people" in branch.key else "NPCs")
                yield from ((3, one) for one in _people(branch))
                continue
            if repeats[page.title] > 1 and parent is not root:
                page = page._replace(title=f"{parent.page.title}: {page.title}")
            if branch.is_file and not _only_repeats(branch.page, rows.get(branch.page.title), parent.rows):
                table = f"\n\n{table_of(branch.rows)}" if branch.rows else ""
                yield 2, page._replace(body=(page.body + table).lstrip("\n"))
            yield from walk(branch)

    return walk(root)


def _people(folder: _Branch) -> list[NotesFile]:
    """One for each page and each row of a table. A row adds to the page of the same name."""
    pages = [one.page for one in folder.everything() if one is not folder and one.is_file and not one.rows]
    at = {page.title: at for at, page in enumerate(pages)}
    for header, *rows in (one.rows for one in folder.everything() if one.rows):
        for name, *cells in rows:
            page = pages[at[as_text(name)]] if as_text(name) in at else NotesFile(name, as_text(name))
            unsaid = [
                f"- {as_text(key)}: {as_text(cell)}"
                for key, cell in zip(header[1:], cells, strict=True)
                if cell and f"{key}: {cell}" not in page.body
            ]
            told = page._replace(body="\n\n".join(filter(None, ["\n".join(unsaid), page.body])))
            if page.title in at:
                pages[at[page.title]] = told
            else:
                pages.append(told)
    return pages


def _only_repeats(page: NotesFile, row: Sequence[str] | None, table: Sequence[Sequence[str]]) -> bool:
    """Notion gives every row of a table a page, which often says nothing more."""
    if row is None:
        return False
    facts = {f"{key}: {cell}" for key, cell in zip(table[0], row, strict=True)}
    return facts.issuperset(filter(None, map(str.strip, page.body.splitlines())))
