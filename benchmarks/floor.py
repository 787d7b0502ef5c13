"""The cost floor: a bare discord.py bot that makes a move's three calls and nothing else.

`/table rival:` opens a table for two. Each click on a DM's button is answered by updating that
DM, then the table is edited and the other player is sent a DM with buttons. There are no rules,
storage or pictures. It runs only against the address in CRAZY8_DISCORD_API_URL.
"""

import os

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

MOVES = ("7♥", "K♥", "7♣", "Draw")


class Floor(discord.AutoShardedClient):
    """A client with only the guilds intent and its caches trimmed."""

    def __init__(self, shard_count: int | None, shard_ids: list[int] | None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(table)

    async def setup_hook(self) -> None:
        """Register the command and find the gateway."""
        await self.tree.sync()
        # discord.py uses this address when given a shard count, and after an invalid session.
        _, url, _ = await self.http.get_bot_gateway()
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Skip the five seconds between shards, which the loopback Discord doesn't ask for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Make a move's three calls."""
        if interaction.type is not discord.InteractionType.component:
            return
        custom_id = interaction.data["custom_id"]  # type: ignore[index, typeddict-item]
        channel_id, message_id, next_dm_id, step, choice = map(int, custom_id.split(":"))
        move = f"Move {step + 1}: {MOVES[choice]}"
        await interaction.response.edit_message(content=move, view=None)
        message = self.get_partial_messageable(channel_id).get_partial_message(message_id)
        await message.edit(embed=discord.Embed(title="Crazy Eights", description=move))
        buttons = move_buttons(message, interaction.channel_id, step + 1)
        await self.get_partial_messageable(next_dm_id).send(f"Your turn. {move}", view=buttons)


@app_commands.command(description="Open a table for two")
async def table(interaction: discord.Interaction, rival: discord.User) -> None:
    """Post a table and send the first turn."""
    await interaction.response.send_message(embed=discord.Embed(title="Crazy Eights"))
    message = await interaction.original_response()
    rival_dm = await rival.create_dm()
    await interaction.user.send("Your turn.", view=move_buttons(message, rival_dm.id, 0))


def move_buttons(
    message: discord.PartialMessage, next_dm_id: int | None, step: int
) -> discord.ui.View:
    """Buttons whose ids hold all that the next move needs."""
    view = discord.ui.View(timeout=None)
    for choice, label in enumerate(MOVES):
        custom_id = f"{message.channel.id}:{message.id}:{next_dm_id}:{step}:{choice}"
        view.add_item(discord.ui.Button(label=label, custom_id=custom_id))
    # discord.py keeps every view that is sent without being stopped.
    view.stop()
    return view


def main() -> None:
    """Run the floor with the bot's own environment variables; shard ids are a plain list."""
    discord.http.Route.BASE = os.environ["CRAZY8_DISCORD_API_URL"]
    count, ids = os.environ.get("CRAZY8_SHARD_COUNT"), os.environ.get("CRAZY8_SHARD_IDS")
    floor = Floor(int(count) if count else None, list(map(int, ids.split(","))) if ids else None)
    floor.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
