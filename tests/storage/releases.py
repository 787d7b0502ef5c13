"""A later release, for testing what its migration does to today's database."""

import shutil

from bot.storage import migrate

MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{today}"

def upgrade():
    with op.batch_alter_table("games", recreate="{recreate}") as games:
        games.add_column(sa.Column("later", sa.Integer))
    {then}
"""


def release_later(monkeypatch, folder, *, then="", recreate="auto"):
    """Add a migration that gives `games` a column, and return today's revision."""
    today, scripts = migrate.newest_revision(), folder / "migrations"
    shutil.copytree(migrate.SCRIPTS, scripts)
    source = MIGRATION.format(today=today, then=then, recreate=recreate)
    (scripts / "versions/9999_later.py").write_text(source)
    monkeypatch.setattr(migrate, "SCRIPTS", scripts)
    return today
