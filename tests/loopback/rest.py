"""The REST routes, named as in Discord's OpenAPI description."""

import re
from dataclasses import dataclass, field

from discord import Permissions

from .commands import ON_MEMBERS_MENU
from .forms import check_command, check_member_command, require
from .messages import Message
from .refusals import Refusal, found

SEND = "POST /channels/{channel_id}/messages"
EDIT = "PATCH /channels/{channel_id}/messages/{message_id}"
DELETE = "DELETE /channels/{channel_id}/messages/{message_id}"
START_THREAD = "POST /channels/{channel_id}/threads"
ACTIVE_THREADS = "GET /guilds/{guild_id}/threads/active"
EDIT_THREAD = "PATCH /channels/{channel_id}"
GIVE_ROLE = "PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}"
OPEN_DM = "POST /users/@me/channels"
SYNC = "PUT /applications/{application_id}/commands"
CALLBACK = "POST /interactions/{interaction_id}/{interaction_token}/callback"
FOLLOW_UP = "POST /webhooks/{webhook_id}/{webhook_token}"
EDIT_REPLY = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"


@dataclass(slots=True)
class Request:
    """A request that arrived; `status` stays None if it was neither applied nor refused.

    `channel_id` is also known for an interaction's routes, and `host` tells processes apart.
    """

    route: str
    params: dict
    host: str
    arrived_at: float
    channel_id: int | None
    body: dict | list | None = None
    files: dict = field(default_factory=dict, repr=False)
    status: int | None = None
    code: int | None = None
    fault: int | str | None = None


def _me(world, request):
    return world.bot.payload()


def _application(world, request):
    return {
        "id": str(world.bot.id),
        "name": world.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": world.owner.payload(),
        "verify_key": "0" * 64,
        "flags": 0,
    }


def _gateway(world, request):
    remaining = 1000 - world.gateway.identifies
    limit = {"total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1}
    url = f"ws://{request.host}/gateway"
    return {"url": url, "shards": world.shards, "session_start_limit": limit}


def _commands(world, request):
    return world.commands


def _sync(world, request):
    ids = {command["name"]: command["id"] for command in world.commands}
    commands = []
    for command in request.body:
        (check_member_command if command.get("type") == ON_MEMBERS_MENU else check_command)(command)
        permissions = command.get("default_member_permissions")
        added = {
            "id": ids.get(command["name"]) or str(world.new_id()),
            "application_id": str(world.bot.id),
            "version": str(world.new_id()),
            "default_member_permissions": None if permissions is None else str(permissions),
        }
        commands.append({"description": ""} | command | added)
    world.commands = commands
    return commands


def _emojis(world, request):
    return {"items": list(world.emojis.values())}


def _add_emoji(world, request):
    name, image = request.body["name"], request.body["image"]
    require(re.fullmatch(r"\w{2,32}", name, re.ASCII), f"bad emoji name {name!r}")
    require(all(emoji["name"] != name for emoji in world.emojis.values()), "emoji name taken")
    require(image.startswith("data:image/") and len(image) * 3 / 4 <= 256 * 1024, "bad image")
    emoji_id = world.new_id()
    world.emojis[emoji_id] = {"id": str(emoji_id), "name": name, "roles": [], "available": True}
    return world.emojis[emoji_id]


def _guild(world, request):
    return found(world.guilds, request.params["guild_id"], 10004)


def _channels(world, request):
    channels = _guild(world, request).channels.values()
    return [channel.payload() for channel in channels if not (channel.parent or channel.hidden)]


def _set_role(world, request):
    guild, role_id = _guild(world, request), request.params["role_id"]
    held = found(guild.members, request.params["user_id"], 10007)
    found(guild.roles, role_id, 10011)
    if not Permissions(guild.roles[guild.bot_role]).manage_roles or role_id <= guild.bot_role:
        raise Refusal(50013)
    guild.check_moderating()
    held[:] = [other for other in held if other != role_id] + [role_id] * (
        request.route == GIVE_ROLE
    )


def _member(world, request):
    guild = _guild(world, request)
    found(guild.members, request.params["user_id"], 10007)
    return guild.member_payload(world.users[request.params["user_id"]])


def _open_dm(world, request):
    user = found(world.users, int(request.body["recipient_id"]), 10013)
    world.dm_limits.admit(user)
    return user.dm.payload()


def _channel(world, request):
    channel = found(world.channels, request.channel_id, 10003)
    channel.check_access(request.body, request.files)
    return channel


def _message(world, request):
    return found(_channel(world, request).messages.by_id, request.params["message_id"], 10008)


def _send(world, request):
    channel, nonce = _channel(world, request), request.body.get("nonce")
    channel.check_sending()
    require(len(str(nonce)) <= 25, "nonce over 25 characters")
    # A nonce belongs to its author, not to a channel.
    if request.body.get("enforce_nonce") and (earlier := world.nonces.get(str(nonce))):
        messages, message_id = earlier
        return found(messages.by_id, message_id, 10008).payload()
    message = Message(channel, request.body, request.files)
    if nonce is not None:
        world.nonces[str(nonce)] = channel.messages, message.id
    if channel.archived:
        channel.reopen()
    return message.payload()


def _edit(world, request):
    message = _message(world, request)
    message.edit(request.body, request.files)
    return message.payload()


def _delete(world, request):
    _message(world, request).delete()


def _start_thread(world, request):
    channel = _channel(world, request)
    if channel.parent or not channel.guild:
        raise Refusal(50024)
    if not channel.permissions_for(world.bot).create_public_threads:
        raise Refusal(50013)
    require(request.body.get("type") == 11, "only public threads are modelled")
    require(1 <= len(request.body["name"]) <= 100, "thread name length")
    return channel.add_thread(request.body["name"], owner=world.bot).payload()


def _active_threads(world, request):
    channels = found(world.guilds, request.params["guild_id"], 10004).channels.values()
    active = [channel for channel in channels if channel.parent and not channel.archived]
    seen = [thread for thread in active if not thread.hidden]
    return {"threads": [thread.payload() for thread in reversed(seen)], "members": []}


def _edit_thread(world, request):
    thread = _channel(world, request)
    changes = request.body
    modelled = changes.keys() <= {"archived", "name", "auto_archive_duration"}
    require(thread.parent and modelled, "only a thread's name and archiving are modelled")
    require(1 <= len(changes.get("name", thread.name)) <= 100, "thread name length")
    if thread.owner is not world.bot and not thread.permissions_for(world.bot).manage_threads:
        raise Refusal(50013)
    if thread.archived and changes.get("archived", True):
        raise Refusal(50083)
    if thread.locked and not thread.permissions_for(world.bot).manage_threads:
        raise Refusal(160005)
    thread.name, thread.archived = changes.get("name", thread.name), changes.get("archived", False)
    thread.announce("UPDATE")
    return thread.payload()


def _callback(world, request):
    interaction = found(world.interactions, request.params["interaction_token"], 10062)
    if interaction.id != request.params["interaction_id"]:
        raise Refusal(10062)
    return interaction.acknowledge(request.body, request.files, request.arrived_at)


def _webhook(world, request):
    interaction = found(world.interactions, request.params["webhook_token"], 10015)
    if request.params["webhook_id"] != world.bot.id:
        raise Refusal(10015)
    interaction.check_token()
    return interaction


def _follow_up(world, request):
    return _webhook(world, request).follow_up(request.body, request.files).payload()


def _reply(world, request):
    return _webhook(world, request).find(request.params["message_id"]).payload()


def _edit_reply(world, request):
    interaction = _webhook(world, request)
    message = interaction.find(request.params["message_id"])
    return interaction.edit(message, request.body, request.files).payload()


def _delete_reply(world, request):
    _webhook(world, request).find(request.params["message_id"]).delete()


ROUTES = {
    "GET /users/@me": _me,
    "GET /oauth2/applications/@me": _application,
    "GET /gateway/bot": _gateway,
    "GET /applications/{application_id}/commands": _commands,
    SYNC: _sync,
    "GET /applications/{application_id}/emojis": _emojis,
    "POST /applications/{application_id}/emojis": _add_emoji,
    "GET /guilds/{guild_id}/members/{user_id}": _member,
    "GET /guilds/{guild_id}": lambda *call: _guild(*call).summary(),
    "GET /guilds/{guild_id}/roles": lambda *call: _guild(*call).summary()["roles"],
    "GET /guilds/{guild_id}/channels": _channels,
    "GET /channels/{channel_id}": lambda *call: _channel(*call).payload(),
    GIVE_ROLE: _set_role,
    GIVE_ROLE.replace("PUT", "DELETE"): _set_role,
    OPEN_DM: _open_dm,
    SEND: _send,
    EDIT: _edit,
    DELETE: _delete,
    START_THREAD: _start_thread,
    ACTIVE_THREADS: _active_threads,
    EDIT_THREAD: _edit_thread,
    CALLBACK: _callback,
    FOLLOW_UP: _follow_up,
    EDIT_REPLY: _edit_reply,
    EDIT_REPLY.replace("PATCH", "GET"): _reply,
    EDIT_REPLY.replace("PATCH", "DELETE"): _delete_reply,
}
