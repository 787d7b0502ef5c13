"""Which tables hold a person's data or a server's, read from the schema that all features share.

A feature's table joins the export and both kinds of deletion by how its columns are declared:

- A name that ends in `user_id`: the person's rows are in their export, and are deleted with their
  data.
- A nullable column with `info=anonymised(name="")`: their rows are in the export too, but stay
  after a deletion, with that column null and any other columns set as given.
- `guild_id`: the rows are deleted with the server's data. A table without that column needs a
  foreign key with `ondelete="CASCADE"` to one that has it.
"""

from typing import Any

from sqlalchemy import Column, Table

from bot.storage.schema import games, metadata, seats

_ANONYMISED = "anonymised"


def anonymised(**blanks: object) -> dict[str, object]:
    """The `info` of a column that names a person in a row that must outlive their data."""
    return {_ANONYMISED: blanks}


def blanks_for(column: Column[Any]) -> dict[str, object] | None:
    """The values that take a person out of a row, or None if the row is to be deleted."""
    if _ANONYMISED not in column.info:
        return None
    return {column.name: None, **column.info[_ANONYMISED]}


def person_columns() -> list[Column[Any]]:
    """Every column that names a person, except in `seats`, which follows from their games."""
    return [
        column
        for table in reversed(metadata.sorted_tables)
        for column in table.c
        if table is not seats and (column.name.endswith("user_id") or _ANONYMISED in column.info)
    ]


def server_tables() -> list[Table]:
    """Every table that names a server, except `games`. Each comes before any that it refers to."""
    return [t for t in reversed(metadata.sorted_tables) if t is not games and "guild_id" in t.c]
