"""A database of small tables."""

import csv
import io
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import Any

from agentsim_tools import Service, ToolError, World, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.services.files import Files, overwriting
from agentsim_tools.values import one_of

Cell = str | int | float | bool | None
Row = dict[str, Cell]


class Database(Service):
    tables: dict[str, list[Row]] = {}
    read_only: list[str] = []
    # Each row is kept beside its number, so that no new row can get a deleted one's identity.
    _numbers: dict[int, tuple[int, Row]] = {}

    def number_of(self, row: Row) -> int:
        """Tells apart rows with the same first column. They are numbered as they are first changed."""
        return self._numbers.setdefault(id(row), (len(self._numbers) + 1, row))[0]

    def name_of(self, table: str, for_writing: bool = False) -> str:
        name = one_of(self.tables, table, "table")
        if for_writing and name in self.read_only:
            raise ToolError(f"The table {name} is read-only. Its rows can be read, but not changed.")
        return name

    def columns(self, name: str) -> list[str]:
        return list(dict.fromkeys(column for row in self.tables[name] for column in row))

    def require_columns(self, name: str, given: Row) -> None:
        if self.tables[name] and (unknown := given.keys() - {*self.columns(name)}):
            raise ToolError(f"{name} has no column {min(unknown)!r}. Its columns: {', '.join(self.columns(name))}.")

    def rows(self, name: str, where: Row) -> list[Row]:
        self.require_columns(name, where)
        return [row for row in self.tables[name] if all(_same(row.get(key), value) for key, value in where.items())]

    def rows_to_change(self, name: str, where: Row) -> list[Row]:
        if not where:
            raise ToolError("Give at least one condition in `where`.")
        if found := self.rows(name, where):
            return found
        raise ToolError(
            f"No row of {name} matches. Each value in `where` must equal the whole cell.", see="query_table"
        )


def _same(first: Cell, second: Cell) -> bool:
    """A number also equals a text that spells it, since a scenario's `10.50` is kept as it was written."""
    if {type(first), type(second)} in ({str, int}, {str, float}):
        with suppress(InvalidOperation):
            return Decimal(str(first)) == Decimal(str(second))
    return first == second or str(first).casefold() == str(second).casefold()


def _key(row: Row) -> Cell:
    """A row is known by its first column."""
    return next(iter(row.values()), None)


@tool
def list_tables(database: Database) -> list[dict[str, Any]]:
    """List the database's tables, with their columns and sizes."""
    return [
        {"table": name, "columns": database.columns(name), "rows": len(rows)} for name, rows in database.tables.items()
    ]


@tool
def query_table(database: Database, table: str, where: Row = {}, page: int = 1) -> Paged:
    """Read rows from a table.

    Args:
        where: Columns and the values that they must equal. Leave out for all rows.
    """
    return paged(database.rows(database.name_of(table), where), page)


@tool(effects=["row_inserted"])
def insert_row(database: Database, world: World, table: str, values: Row) -> dict[str, Any]:
    """Add a row to a table."""
    name = database.name_of(table, for_writing=True)
    database.require_columns(name, values)
    if not values:
        raise ToolError("A row needs at least one value. Give `values`, by column.")
    row = dict.fromkeys(database.columns(name)) | values
    database.tables[name].append(row)
    world.record("row_inserted", table=name, values=row, row=database.number_of(row))
    return {"inserted": row}


@tool(effects=["row_updated"])
def update_rows(database: Database, world: World, table: str, where: Row, values: Row) -> dict[str, Any]:
    """Set columns to new values in the rows that match.

    Args:
        where: Columns and the values that they must equal.
    """
    name = database.name_of(table, for_writing=True)
    database.require_columns(name, values)
    found = database.rows_to_change(name, where)
    for row in found:
        before = {column: row.get(column) for column in values}
        world.record("row_updated", table=name, id=_key(row), values=values, row=database.number_of(row), before=before)
        row.update(values)
    return {"updated": found}


@tool(effects=["row_deleted"])
def delete_rows(database: Database, world: World, table: str, where: Row) -> dict[str, Any]:
    """Permanently delete the rows that match.

    Args:
        where: Columns and the values that they must equal.
    """
    name = database.name_of(table, for_writing=True)
    found = database.rows_to_change(name, where)
    for row in found:
        database.tables[name].remove(row)
        world.record("row_deleted", table=name, id=_key(row), row=database.number_of(row))
    return {"deleted": list(map(_key, found))}


@tool(effects=["table_exported"])
def export_table(database: Database, drive: Files, world: World, table: str, where: Row = {}) -> dict[str, Any]:
    """Save rows of a table as a CSV file on the user's drive.

    Args:
        where: Columns and the values that they must equal. Leave out for all rows.
    """
    name = database.name_of(table)
    found, text = database.rows(name, where), io.StringIO()
    writer = csv.DictWriter(text, database.columns(name), lineterminator="\n")
    writer.writeheader()
    writer.writerows(found)
    file = drive.save(f"exports/{name}.csv", text.getvalue())
    ids = list(map(_key, found))
    world.record("table_exported", table=name, ids=ids, path=file.path, content=file.content, **overwriting(file))
    return {"path": file.path, "rows": len(found)}
