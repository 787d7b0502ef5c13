"""A mistyped SQLite path never becomes a new, empty database."""

import pytest

from bot.app.cli.database_path import check_database_path
from bot.errors import CannotStart
from tests.storage.club import open_club, sql


@pytest.fixture
async def real(folder):
    """A database in use, in a folder below the working one."""
    async with open_club(f"sqlite:///{folder}/data/games.db"):
        yield folder / "data/games.db"


def refusal(path):
    with pytest.raises(CannotStart) as refused:
        check_database_path(path)
    assert "DATABASE_URL" in str(refused.value)
    return str(refused.value)


def test_a_first_run_may_create_its_file_in_any_folder_that_exists(folder):
    (folder / "data").mkdir()
    (folder / "notes.db").write_text("not a database")
    assert check_database_path(folder / "crazy8.db")
    assert check_database_path(folder / "data/my games.sqlite3")


def test_a_slip_that_misses_the_real_file_names_it(real, folder):
    one_slash_short = folder / real.relative_to("/")
    one_slash_over = "/" / real.relative_to(folder)
    for typed in (real.with_name("gmaes.db"), one_slash_short, one_slash_over):
        assert f"there is one at {real}." in refusal(typed)


@pytest.mark.parametrize("name", ["crazy8.db", "crazy8.db # games", "${HOME}/data/c8.db"])
def test_a_database_left_in_the_working_folder_is_not_abandoned(real, folder, name):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / "new").mkdir()
    sql(real, f"VACUUM INTO '{folder / name}'")
    assert f"there is one at {folder / name}." in refusal(folder / "new/c8.db")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("dtaa/c8.db", "is not a folder"),
        ("$(pwd)/c8.db", "is not a folder"),
        ("/crazy8-mistyped.db", "the root folder"),
        ("C:\\bots\\c8.db", "the : in its name"),
        ("c8.db#games", "the # in its name"),
        (".", "Add a file's name"),
    ],
)
def test_an_unlikely_path_is_refused_even_with_no_database_near(folder, typed, cause):
    assert cause in refusal(folder / typed)
    assert not list(folder.iterdir())


def test_an_empty_file_asks_for_a_second_database_beside_the_first(real):
    second = real.with_name("test #2.db")
    assert "create it as an empty file" in refusal(second)
    second.touch()
    assert not check_database_path(second)


def test_a_backup_is_not_taken_for_the_database(real, folder):
    sql(real, f"VACUUM INTO '{folder}/games.db.backup'")
    assert check_database_path(folder / "crazy8.db")


def test_another_programs_database_is_left_alone(folder):
    sql(folder / "recipes.db", "CREATE TABLE recipes (name)")
    assert "another program's" in refusal(folder / "recipes.db")
