"""The champion's role."""

import json

import discord
import pytest

from bot.delivery.permissions import NEEDED, OPTIONAL
from bot.features.club import results
from bot.features.club.refusals import MODERATING_PERMISSIONS
from bot.games.setup import DAY, MINUTE
from bot.storage import backup
from tests.features.club import organiser
from tests.features.club.organiser import close_season, results_channel, score, set_club
from tests.features.records.scoring import download
from tests.world import text_of


@pytest.fixture
async def club(world):
    """A world whose moderator may give roles below their own, such as `world.role`."""
    permissions = discord.Permissions(manage_guild=True, manage_roles=True)
    world.above = world.guild.create_role("Founders")
    world.staff = world.guild.create_role("Staff", permissions=permissions)
    world.role = world.guild.create_role("Champion")
    world.guild_manager = world.moderator
    world.moderator = world.guild.add_member(world.env.create_user("Olive"), roles=[world.staff])
    await world.env.settle()
    return world


def holders(world, role=None):
    members = world.env.backend.get_guild(world.guild.id).members
    wanted = (role or world.role).id
    return [p.name for p in world.people if p.id in members and wanted in members[p.id].role_ids]


async def season_won_by(world, winner, loser=None):
    await score(world, {winner: 100, loser or world.dave: 20})
    await close_season(world)


async def edit_role(world, role, **changes):
    await world.bot.get_guild(world.guild.id).get_role(role.id).edit(**changes)
    await world.env.settle()


@pytest.mark.parametrize("cached", [True, False], ids=["cached", "on another shard"])
async def test_the_role_passes_from_winner_to_winner(club, cached):
    assert f"<@&{club.role.id}>" in await set_club(club, champion=club.role)
    if not cached:
        club.monkeypatch.setattr(club.bot, "get_guild", lambda guild_id: None)
    await season_won_by(club, club.alice)
    assert holders(club) == ["Alice"]
    await season_won_by(club, club.bob)
    assert holders(club) == ["Bob"]
    await close_season(club)
    assert holders(club) == ["Bob"]


async def test_a_tournament_posts_its_podium_crowns_its_winner_and_archives_its_table(club, cup):
    results = await results_channel(club)
    await set_club(club, champion=club.role)
    await season_won_by(club, club.dave, club.alice)
    (table,) = (await cup.begin(3, stages=1)).tables
    await cup.play_stage()
    await club.wait(MINUTE)
    (winner,) = holders(club)
    _, line, podium = map(text_of, club.public(results))
    assert line.startswith(f"🥇\u00a0**{winner}**")
    assert podium.startswith(f"**{winner}** wins **Spring Cup**!")
    await club.wait(7 * DAY)
    assert organiser.is_archived(club, cup.thread(table))


async def test_a_hidden_tournament_is_not_announced(club, cup):
    results = await results_channel(club)
    club.channel = organiser.hidden_channel(club, seen_by=[club.moderator, *club.people])
    await cup.begin(3, stages=1)
    await cup.play_stage()
    await club.wait(MINUTE)
    assert ((await cup.get()).has_result, club.public(results)) == (True, [])


async def test_joint_winners_share_it(club):
    await set_club(club, champion=club.role)
    await score(club, {club.alice: 100, club.bob: 100})
    await close_season(club)
    assert holders(club) == ["Alice", "Bob"]


async def test_it_passes_though_the_last_holder_has_left_and_discord_fails_at_first(club):
    await set_club(club, champion=club.role)
    await season_won_by(club, club.alice)
    club.guild.remove_member(club.alice)
    path = f"/guilds/{club.guild.id}/members/{club.bob.id}/roles/{club.role.id}"
    club.env.inject_error("PUT", path, status=503, times=1)
    await season_won_by(club, club.bob)
    await club.restart()
    await club.wait(60)
    assert holders(club) == ["Bob"]
    assert club.sql("SELECT user_id FROM champions") == [(club.bob.id,)]


async def test_after_a_change_of_role_the_next_winner_ends_the_old_one(club):
    await set_club(club, champion=club.role)
    await season_won_by(club, club.alice)
    new = club.guild.create_role("Card Sharp")
    await set_club(club, champion=new)
    await season_won_by(club, club.bob)
    assert (holders(club), holders(club, new)) == ([], ["Bob"])


async def test_every_moderating_permission_is_refused_by_name(club):
    elevated = {name for name, held in discord.Permissions.elevated() if held}
    assert elevated <= MODERATING_PERMISSIONS.keys()
    for permission, name in MODERATING_PERMISSIONS.items():
        role = club.guild.create_role(name, permissions=discord.Permissions(**{permission: True}))
        assert f"has **{name}**" in await set_club(club, champion=role)
    assert club.sql("SELECT * FROM clubs") == []


async def test_a_role_that_moderates_one_channel_is_refused(club):
    overwrites = {club.role: discord.PermissionOverwrite(manage_messages=True)}
    club.guild.create_text_channel("lounge", overwrites=overwrites)
    assert "**Manage Messages**" in await set_club(club, champion=club.role)


async def test_roles_that_the_moderator_or_the_bot_could_not_give_are_refused(club):
    by_hand = "could give"
    assert by_hand in await set_club(club, club.guild_manager, champion=club.role)
    assert by_hand in await set_club(club, champion=club.above)
    for automatic in (club.guild.default_role, organiser.bot_role(club)):
        assert "Discord itself" in await set_club(club, champion=automatic)
    club.env.backend.edit_role(club.guild.id, organiser.bot_role(club).id, {"permissions": 0})
    assert "give my role **Manage Roles**" in await set_club(club, champion=club.role)
    assert club.sql("SELECT * FROM clubs") == []


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("role empowered", "**Ban Members**"),
        ("moderator demoted", "could give"),
        ("moderator left", "could give"),
        ("role deleted", "has been deleted"),
    ],
)
async def test_the_role_is_checked_again_before_it_is_given(club, change, reason):
    results = await results_channel(club)
    await set_club(club, champion=club.role)
    chooser, club.moderator = club.moderator, club.guild_manager
    if change == "role empowered":
        await edit_role(club, club.role, permissions=discord.Permissions(ban_members=True))
    elif change == "moderator demoted":
        await edit_role(club, club.staff, permissions=discord.Permissions.none())
    elif change == "moderator left":
        club.guild.remove_member(chooser)
    else:
        await club.bot.get_guild(club.guild.id).get_role(club.role.id).delete()
    await season_won_by(club, club.alice)
    assert holders(club) == []
    assert "couldn't pass on the champion's role" in text_of(club.public(results)[-1])
    assert reason in await set_club(club)


async def test_export_and_deletion_cover_the_champion_and_the_moderator(club):
    await set_club(club, champion=club.role)
    await season_won_by(club, club.alice)
    for person, table in ((club.alice, "champions"), (club.moderator, "clubs")):
        exported = json.loads(await download(await club.run(person, "privacy", action="export")))
        assert [row["role_id"] for row in exported[table]] == [club.role.id]
        asked = await club.run(person, "privacy", action="delete")
        await club.press(person, asked.response, custom_id=f"c8:erase:{person.id}")
    assert holders(club) == club.sql("SELECT * FROM champions") == []
    assert club.sql("SELECT role_chosen_by FROM clubs") == [(None,)]


async def test_a_removed_servers_club_is_deleted(club):
    await set_club(club, champion=club.role, monthly_seasons=True)
    await season_won_by(club, club.alice)
    await club.bot.get_guild(club.guild.id).leave()
    await club.wait(70 * DAY)
    assert [club.sql(f"SELECT * FROM {t}") for t in ("clubs", "champions", "jobs")] == [[], [], []]


async def test_a_champion_crowned_after_the_backup_does_not_keep_the_role(club, tmp_path):
    club.monkeypatch.setattr(results, "SWEPT", 2)
    await set_club(club, champion=club.role)
    await score(club, {club.bob: 100, club.dave: 20})
    await close_season(club)
    await score(club, {club.alice: 100, club.dave: 20})
    await back_up_and_lose(club, tmp_path, lambda: close_season(club))
    assert holders(club) == ["Bob"]


async def test_one_whom_the_backup_never_knew_loses_it_at_the_next_crowning(club, tmp_path):
    await set_club(club, champion=club.role)
    await back_up_and_lose(club, tmp_path, lambda: season_won_by(club, club.alice))
    assert "restored from a backup" in await set_club(club)
    await season_won_by(club, club.bob, club.alice)
    assert holders(club) == ["Bob"]


async def back_up_and_lose(club, folder, play):
    """Restore a backup that was made before `play`, in which Alice is crowned."""
    backup.back_up(club.path, folder / "copy")
    await play()
    assert holders(club) == ["Alice"]
    await club.bot.close()
    backup.restore(folder / "copy", club.path)
    await club.restart()
    await club.wait(1)


def test_the_invite_link_asks_for_no_moderating_permission():
    assert not any(getattr(NEEDED | OPTIONAL, name) for name in MODERATING_PERMISSIONS)


async def test_the_role_passes_on_after_being_turned_off_and_on(club):
    await set_club(club, champion=club.role)
    await season_won_by(club, club.alice)
    await set_club(club, turn_off="champion")
    await set_club(club, champion=club.role)
    await season_won_by(club, club.bob)
    assert holders(club) == ["Bob"]
