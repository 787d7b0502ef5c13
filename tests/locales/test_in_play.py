"""Who is spoken to in which language. simcord has one locale, so this runs the real process."""

from bot.render.context import RenderContext
from tests.loopback import Loopback, until


async def test_players_get_their_own_language_and_the_table_the_servers():
    german, french, polish, japanese = map(RenderContext, ("de", "fr", "pl", "ja"))
    async with Loopback(rate_limits=False) as loopback:
        bot = await loopback.start("bot", "run")
        guild = loopback.add_guild(locale="de")
        channel = guild.add_channel()
        anne = guild.add_member(loopback.add_user("Anne", "fr"), manage_guild=True)
        somchai = guild.add_member(loopback.add_user("Somchai", "th"))

        def table_in(say):
            return channel.messages.wait_for(lambda m: say("Round {number}", number=1) in m.text)

        await anne.slash(channel, "crazy8 start").answer()
        assert "You're in" in await somchai.slash(channel, "crazy8 join").words()
        refusal = await anne.slash(channel, "crazy8 join").answer()
        assert refusal.text == french("You already have a seat at this table.")
        assert "already" not in refusal.text

        await bot.terminate()
        await bot.start()
        await anne.slash(channel, "crazy8 deal").answer()
        await until(lambda: len(anne.dm.messages) and len(somchai.dm.messages))
        assert french("Target {target}", target=100) in anne.dm.messages[-1].text
        assert "Target 100" in somchai.dm.messages[-1].text
        await table_in(german)

        await somchai.slash(channel, "crazy8 settings", language="ja").answer()
        hand = await somchai.slash(channel, "crazy8 hand").words()
        assert japanese("Target {target}", target=100) in hand
        await anne.slash(channel, "crazy8-admin defaults", language="fr").answer()
        await table_in(french)
        assert loopback.violations == []
    stock = [polish.plural("{count} card", "{count} cards", n).split()[1] for n in (1, 2, 5, 22)]
    assert stock == ["karta", "karty", "kart", "karty"]


async def test_a_damaged_game_does_not_keep_the_other_tables_in_the_old_language(
    world, errors_logged
):
    channels = [world.guild.create_text_channel(f"table-{n}") for n in range(3)]
    for channel in channels:
        await world.seat(2, channel)
    world.sql("UPDATE games SET state = 'nonsense' WHERE id = 2")
    await world.restart()
    await world.admin("defaults", language="de")
    errors_logged.append("Game 2 can't be read and has been set aside. Other games play on.")
    games = [await world.bot.core.games.get(game_id) for game_id in (1, 3)]
    assert [game.place.language for game in games] == ["de", "de"]
